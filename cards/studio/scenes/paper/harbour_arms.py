"""A harbour gathers one battered boat out of the storm. Another stays outside, with its stern
turned.
"""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import Person, head

CARD = Card(
    description=(
        "A headland with a gentle face and houses for hair wraps stone arms in knitted cuffs "
        "round a battered red boat, while another boat stays out in the storm."
    ),
    hero="place",
    mood="tender",
    light="dusk",
    viewpoint="above",
    props=("boat",),
    themes=("home", "care"),
    interaction=True,
)

STONE = "#d8b080 #c89868 #e4c498 #b88860"
SKIN = "#e0b888"
STORM = "#182450 #243c70 #30588c"


def sky(box: Box) -> None:
    kit.backdrop(box, kit.wash("#ffd8a0 #d88878 #4c4078 #202450", (300, 290), radius=560), 0.25)
    box.sheet(8)
    kit.cloud(box, (700, 130), 420, "#505888 #282c58")
    kit.cloud(box, (760, 290), 300, "#606898 #303868")
    box.cut(
        kit.limb("716 140, 680 216!, 706 226!, 660 300!, 676 308!, 640 390", 13, 8, 1),
        "#fff0b0",
        glow=1,
    )
    kit.sea(box, "-40 400, 840 380", "-40 820, 840 760", "#38507c #182450", 4, 120, 5)
    kit.rain(box, kit.rect(600, 260, 220, 520), "#a0b4d8", 46, 112)


def headland(box: Box) -> None:
    box.sheet(40)
    kit.cover(
        box,
        "130 470, 120 280, 200 140, 350 110, 470 190, 510 340, 520 470",
        "#78985c #285848",
        "leaf",
        62,
    )
    for angle, size in (
        (-84, 74),
        (-108, 70),
        (-60, 70),
        (-132, 66),
        (-36, 64),
        (-156, 62),
        (-12, 58),
        (-180, 56),
    ):
        foot, wall = kit.polar((318, 305), 165, angle), kit.any_of("#f8e8c8 #f0c0a0 #c0d8d8")
        kit.house(
            box,
            foot,
            size,
            size * kit.between(0.8, 1.1),
            wall,
            kit.any_of("#c84838 #a83838"),
            lit=0.9,
            lean=(angle + 90) * 0.45,
        )
    box.sheet(50)
    kit.bricks(
        box, "70 560, 170 450, 320 420, 480 450, 600 540, 560 640, 120 660", STONE, 40, corner=6
    )
    box.sheet(62)
    face = head(
        326,
        335,
        270,
        Person("plump", head="round", nose="broad"),
        "bliss",
        view="front",
        tilt=14,
        features_only=True,
    )
    box.cut(kit.oval(326, 335, 128, 142, 14), "#ecc898 #d8a878", puff=0.4, crumple=0.12, glow=0.1)
    cut_person(box, face, skin=SKIN, hair="#586040")
    kit.cover(
        box,
        "190 310, 220 210, 340 172, 440 220, 470 320, 400 260, 350 226, 280 262",
        "#88a860 #386850",
        "leaf",
        44,
    )
    kit.blossoms(
        box, "200 290, 230 200, 340 170, 440 210, 460 290, 350 210", "#fff0d8 #f8a8a0", 36, 11
    )


def basin(box: Box) -> None:
    box.sheet(56)
    pool = "150 640, 240 560, 400 545, 560 600, 620 760, 480 920, 240 920, 120 780"
    box.cut(pool, kit.wash("#d8f0c0 #68c0a0 #288888", (380, 700), radius=280), glow=0.3, torn=5)
    for radius in (150, 195, 240):
        box.cut(
            kit.oval(380, 780, radius, radius * 0.55),
            "#b8e8c8",
            holes=kit.oval(380, 777, radius - 7, radius * 0.55 - 3),
            inside=pool,
            gap=0.6,
            glow=0.3,
            shadow=0.4,
        )


def boat(box: Box, hull: str, cabin: str, lit: bool) -> None:
    box.lines(["-40 -10, -46 -150!, -14 -176", "-44 -110, -112 -24"], "#483030", 6, 3)
    box.cut(
        "-50 -142!, -50 -40!, -72 -52!, -82 -36!, -108 -42!",
        "#f0e4c8",
        torn=3,
        holes=kit.oval(-66, -78, 7, 10),
    )
    box.cut(kit.rect(36, -112, 20, 40), "#383040")
    box.cut(kit.rect(-14, -78, 88, 80, 6), cabin, score="50 -78, 50 0")
    box.cut(kit.rect(-22, -86, 104, 12, 4), "#383850")
    box.mark(
        [kit.oval(x, -48, 11) for x in (8, 38)],
        "#ffc858" if lit else "#283050",
        glow=0.9 if lit else 0,
    )
    outline = "-138 -46!, -60 -14, 40 -8, 122 -22!, 104 44, 0 60, -96 40"
    box.cut(outline, kit.darker(hull))
    for down in (60, 40, 20, 0):
        strake = kit.placed(kit.line("-150 -44, -60 -6, 40 0, 130 -14"), (0, down))
        box.cut(kit.limb(strake, 21), hull if down else cabin, inside=outline)


def arm(box: Box, spine: str, wrist: kit.Point, angle: float, flip: bool) -> None:
    kit.bricks(box, kit.limb(spine, 130, 124, 104, 90), STONE, 38, angle=angle * 0.6, corner=6)
    box.tint(kit.limb(kit.placed(kit.line(spine), (0, 50)), 10, 36, 30), "#487060", 0.35, 12)
    with box.at(wrist, angle, 1, flip):
        box.strip("30 -24, 60 -58, 96 -72", SKIN, 36, 28, 22)
        for y, length in ((34, 126), (14, 150), (-8, 158), (-28, 144)):
            box.strip(f"30 {y * 0.7}, 96 {y}, {length} {y - 22}", SKIN, 32, 25, 20, fold=0.25)
        box.cut(kit.oval(40, 2, 56, 42), SKIN, edge=0, shadow=0, gap=0.2)
        box.cut(kit.rect(-64, -56, 76, 112, 14), "#286890", gap=4)
        for y in range(-46, 50, 18):
            knit = [kit.blade((x, y), turn, 19, 8) for x in range(-62, 0, 12) for turn in (-24, 24)]
            box.cut(knit, "#f4ead8" if y % 36 == 8 else "#4890b8", gap=0.8)


def storm(box: Box) -> None:
    box.sheet(84)
    kit.water(box, "-40 960, 200 1020, 500 1030, 700 930, 840 800", STORM, 110, seed=1)
    for at, size, flip in (
        ((60, 975), 36, False),
        ((745, 870), 40, True),
        ((400, 1030), 26, False),
    ):
        kit.breaker(box, at, size, "#243c70 #5888b0 #d0e4e8", flip=flip)
    box.sheet(98)
    with box.at((630, 1085), -20, 0.72, True):
        boat(box, "#c8a040", "#a8b0c0", False)
    box.sheet(108)
    kit.water(box, "-40 1080, 250 1130, 520 1150, 840 1090", "#101838 #182858 #243c70", 150, seed=2)
    kit.breaker(box, (200, 1150), 46, "#243c70 #5888b0 #d0e4e8")
    kit.rain(box, kit.rect(420, 980, 400, 200), "#a0b4d8", 60, 112)


def draw(box: Box) -> None:
    box.light(
        kit.Light(toward=-120, key="#ffe4c0", fill="#98a0d8", power=1.2, spot=(370, 580, 640))
    )
    sky(box)
    headland(box)
    basin(box)
    box.sheet(68)
    with box.at((385, 775), -12, 1.15):
        boat(box, "#e03828", "#f8f0dc", True)
        box.lines(["30 18, 66 42", "32 44, 64 16"], "#f0d8b0", 12)
    box.sheet(76)
    arm(box, "540 530, 660 660, 680 790, 580 870", (560, 878), -8, True)
    box.sheet(80)
    arm(box, "140 540, 70 690, 90 840, 200 900", (230, 906), 4, False)
    kit.bird(box, (640, 555), 62, "#b8c0d0 #ffffff", flip=True)
    storm(box)
