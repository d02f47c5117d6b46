"""A robot stopped mid-stride because a wren nested in its hand. The nest is empty now, and it
still holds still.
"""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "A giant rusty robot overgrown with ivy stands mid-stride at sunset, gazing at an "
        "empty nest in its open hand while birds fly away in the distance."
    ),
    hero="object",
    mood="lonely",
    light="dusk",
    viewpoint="below",
    props=("robot", "nest"),
    themes=("waiting", "care"),
)

RUST = "#d88048 #984830"
PATINA = "#70b0a0 #387078"


def evening(box: Box) -> None:
    kit.backdrop(box, kit.wash("#fff4c0 #f8d088 #d89888 #686898", (90, 880), radius=1100), 0.25)
    box.sheet(6)
    kit.wisp(box, "-100 330, 120 300, 380 320", "#ffe8c8", 46)
    kit.wisp(box, "-100 900, 140 880, 360 900", "#fff0d0", 36)
    kit.far_birds(box, [(210, 230, 70), (130, 160, 52), (190, 110, 40), (70, 90, 30)], "#503850")
    kit.hills(box, "-40 1010, 300 1040, 840 980", "-40 1090, 840 1100", "#c8a088 #888870", 8)
    kit.tree(box, (90, 1100), 110, "#787860 #585850")
    kit.house(box, (190, 1104), 50, 40, "#d8c0a0", "#885048", lit=1)


def plate(box: Box, outline: kit.Outline, paper: str, rivets: float = 34) -> None:
    box.cut(outline, paper, puff=0.5, crumple=0.2, gap=3, edge=0.9)
    for at in kit.scatter(outline, 95, 6, 0.5):
        patch = [kit.polar(at, kit.between(10, 32), angle) for angle in range(0, 360, 50)]
        box.mark(
            kit.curve(patch, closed=True),
            "#a85838" if paper == PATINA else "#68a090",
            inside=outline,
            torn=1.5,
            crumple=0.5,
        )
    for rim in kit.inset(outline, 11):
        box.cut([kit.oval(x, y, 3.6) for x, y in kit.evenly(rim, step=rivets)], "#f0c890", gap=0.6)


def hose(box: Box, spine: str, width: float) -> None:
    for at, angle, _ in kit.along(spine, 12):
        with box.at(at, angle):
            box.cut(
                kit.rect(-13, -width / 2, 26, width, 10),
                "#585060",
                relief=kit.roll((0, 0), width / 2, 0),
                gap=1.5,
                edge=0.9,
            )


def legs(box: Box) -> None:
    box.sheet(40)
    plate(box, "640 780!, 760 770!, 850 1000!, 740 1040!", RUST)
    plate(box, "730 1010!, 850 990!, 880 1230!, 740 1230!", PATINA)
    box.sheet(50)
    plate(box, "500 760!, 630 810!, 520 990!, 420 940!", RUST)
    plate(box, "410 970!, 520 980!, 560 1200!, 380 1200!", PATINA)
    kit.gear(box, (466, 966), 62, "#c89048")


def trunk(box: Box) -> None:
    box.sheet(58)
    hose(box, "560 330, 590 440", 96)
    plate(box, "450 440!, 600 400, 790 410!, 790 640, 750 810!, 620 830, 500 800!, 460 620", PATINA)
    box.mark(kit.oval(640, 570, 78), "#402830", glow=0.1)
    kit.gear(box, (610, 596), 44, "#b88040")
    kit.gear(box, (676, 590), 34, "#985838")
    box.cut(
        "640 596!, 596 548, 610 516, 640 534!, 670 516, 684 548",
        "#ffa048 #e83828",
        glow=0.9,
        halo=("#ff6830", 0.7, 18),
        score="640 534, 640 596",
    )
    box.cut(kit.oval(640, 570, 90), "#d8a050", holes=kit.oval(640, 570, 74), emboss=4)
    box.cut(kit.rect(560, 700, 140, 66, 8), "#305058", relief=kit.concertina(0, 16, 1))
    plate(box, kit.oval(800, 470, 76), RUST)


def head(box: Box) -> None:
    box.sheet(74)
    with box.at((510, 260), -20):
        box.lines("20 -110, 24 -170!, -10 -200", "#585060", 8, 5)
        box.bead((-14, -204), 14, "#d84830")
        kit.gear(box, (140, 0), 42, "#c89048", 10)
        plate(box, kit.rect(-136, -116, 270, 226, 52), RUST)
        for x, side in ((-76, -1), (34, 1)):
            box.cut(kit.oval(x, -8, 46), "#405058", emboss=4)
            box.mark(
                kit.oval(x, -8, 35), kit.wash("#fff8d0 #f8b848", (x - 8, 6), radius=44), glow=0.8
            )
            box.bead((x - 10, 10), 15, "#302838")
            box.cut(
                kit.placed(kit.arc(0, -6, 42, 180, 360), (x, -8), side * 18), PATINA, gap=3, edge=1
            )
        box.mark(kit.limb("-52 76, -20 68, 14 76", 12), "#302030")
        box.tint(kit.limb("50 36, 56 100", 16, 4), "#58a898", 0.9, 2)


def hand(box: Box) -> None:
    box.sheet(84)
    plate(box, kit.limb("470 500, 420 690", 104, 90), RUST)
    plate(box, kit.oval(470, 490, 68), RUST)
    box.sheet(96)
    plate(box, "420 660!, 430 750!, 280 790!, 260 690!", PATINA)
    kit.gear(box, (424, 704), 50, "#c89048")
    box.sheet(104)
    finger(box, "290 690, 300 630, 280 580")
    nest(box)
    plate(box, "90 700!, 290 690!, 300 780, 210 806, 110 776", RUST)
    for spine in (
        "110 730, 50 690, 36 620",
        "140 750, 86 716, 78 650",
        "180 764, 134 736, 126 684",
    ):
        finger(box, spine)


def finger(box: Box, spine: str) -> None:
    joints = kit.evenly(spine, 4)
    for index in (2, 1, 0):
        box.cut(kit.limb(joints[index : index + 2], 40 - index * 4), PATINA, puff=0.8, edge=1)
        box.bead(joints[index], 5, "#f0c890", 0.5)


def nest(box: Box) -> None:
    box.lamp((180, 600), 90, "#ffd890", 0.35)
    box.cut(kit.oval(180, 650, 96, 60), "#a87038")
    box.cut(kit.oval(180, 622, 88, 32), "#482820")
    for layer in range(7):
        twigs = [
            kit.arc(
                180 + kit.jitter(12),
                620 + layer * 9,
                98 - layer * 3,
                start,
                start + kit.between(50, 110),
                34 + kit.jitter(12),
            )
            for start in range(-30 + layer * 7, 330 if layer < 2 else 140, 28)
        ]
        box.lines(twigs, kit.any_of("#f0c870 #d8a050 #b87838 #f8e0a0"), 2, 7, 2, gap=1.5)
        if layer == 1:
            for x, angle in ((152, -24), (206, 20)):
                box.cut(
                    kit.placed(
                        "-22 -14!, -12 -4!, -5 -18!, 4 -5!, 13 -17!, 22 -10!, 16 18, -16 18",
                        (x, 622),
                        angle,
                    ),
                    "#c0ecf0",
                    puff=0.6,
                    glow=0.2,
                )
    kit.leaf(box, (140, 540), -50, 64, 19, "#fff0d8 #b88050", 0.2, belly=1.3)


def ivy(box: Box) -> None:
    box.sheet(92)
    for stem in (
        "400 1220, 520 1100, 420 1040, 500 880, 580 800",
        "560 1220, 470 1150, 380 1080",
        "780 1220, 760 1060, 790 900, 720 800, 760 660",
        "660 190, 600 130, 520 140",
    ):
        kit.frond(box, stem, "#387848 #589848 #285840", 50, 36)
    box.sheet(112)
    kit.hill(box, "-40 1170, 400 1180, 840 1160", "#284838")
    kit.grass(box, "-20 1190, 820 1180", "#305840 #204030", 90)


def draw(box: Box) -> None:
    box.light(
        kit.Light(toward=-170, key="#ffe8c0", power=1.25, fill="#a8a8d8", spot=(300, 520, 860))
    )
    evening(box)
    legs(box)
    trunk(box)
    head(box)
    hand(box)
    ivy(box)
