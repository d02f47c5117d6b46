"""A cow's patches are the known world. Her calf is still blank, and a magpie is claiming it."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "A white cow whose patches are continents, with a tiny ship sailing between them, "
        "looks down at her blank calf, on which a magpie plants a red flag."
    ),
    hero="animal",
    mood="wondrous",
    light="pale",
    viewpoint="level",
    props=("map", "flag"),
    themes=("journey", "family"),
)

MILK = "#fffaf0 #e8e0d8"
BODY = (
    "170 400, 290 330, 480 345, 660 318, 750 350, 772 480, 750 660, 660 760, 470 790,"
    "290 740, 200 620"
)
LANDS = (
    (
        (
            "286 392, 330 362, 400 372, 436 396!, 410 420, 426 446!, 392 478, 388 506!,"
            "362 492, 356 520, 380 548!, 346 532, 318 484, 312 430"
        ),
        "#d86850 #e89068 #f8c090",
    ),
    (
        "376 548, 408 540, 460 584!, 446 634, 414 672, 398 738!, 382 690, 386 626, 364 582",
        "#388860 #68b068 #b0d080",
    ),
    (
        (
            "526 446, 548 420!, 560 380, 620 364, 720 360, 772 390, 770 470, 730 492,"
            "722 540!, 696 500, 676 532!, 660 488, 636 510!, 612 466, 580 452, 556 468"
        ),
        "#388888 #60b0a0 #b0d8b8",
    ),
    (
        (
            "512 520, 544 484, 604 494, 626 546!, 652 548!, 624 600, 616 650, 586 686,"
            "566 620, 562 570!, 526 562"
        ),
        "#d89030 #e8b848 #f8e090",
    ),
    ("676 640, 706 612, 742 626, 746 670, 716 676, 684 674", "#c85870 #e08890 #f8c0b0"),
    ("452 366, 496 362, 490 392, 468 410", "#8878b8 #b0a0d0"),
)


def pasture(box: Box) -> None:
    kit.backdrop(box, "#68a8d0 #a8d8e0 #f0f0d0 #f0f0d0")
    box.sheet(8)
    kit.cloud(box, (620, 170), 340)
    with box.at((400, 110), 12):
        box.cut(kit.star(0, 0, 50, 4, 0.3, 45), "#e8a848", relief=kit.fan((0, 0), 4, 0.6, angle=45))
        box.cut(kit.star(0, 0, 80, 4, 0.2), "#f8d868", relief=kit.fan((0, 0), 4, 0.6), glow=0.3)
    kit.hills(
        box,
        "-40 700, 300 760, 840 720",
        "-40 1000, 400 960, 840 1010",
        "#a0c8a8 #88b878 #60a060 #488850",
    )
    kit.blossoms(box, kit.rect(0, 960, 800, 220), "#ffffff #f8d860", 64, 11)


def leg(box: Box, spine: str, paper: str, width: float) -> None:
    box.strip(spine, paper, width, width * 0.6, width * 0.36, width * 0.3, width * 0.34, fold=0.3)
    with box.at(kit.points(spine)[-1], scale=width / 130):
        box.cut(
            ["-24 -8!, -2 -8!, -4 34!, -34 34!", "1 -8!, 23 -8!, 27 34!, 1 34!"],
            "#483840",
            emboss=2,
        )


def body(box: Box) -> None:
    box.sheet(60)
    leg(box, "380 700, 384 860, 400 980", "#a8a8b8 #d0c8c8", 116)
    leg(box, "620 700, 640 860!, 610 975", "#a8a8b8 #d0c8c8", 124)
    box.cut(
        [
            kit.oval(570, 780, 72, 56),
            *(kit.limb([(x, 800), (x - 3, 856)], 20, 13) for x in (536, 570, 600)),
        ],
        "#f8b8b0 #e89090",
        puff=0.6,
    )
    box.sheet(72)
    leg(box, "690 660, 730 860!, 716 1010", MILK, 150)
    leg(box, "290 660, 292 860, 296 1000", MILK, 136)
    box.cut(BODY, kit.wash("#fffcf0 #f0e8d8 #b8c8d0", (440, 480), radius=380), puff=0.6)
    meridians = [kit.oval(500, 550, rx, 290) for rx in (4, 100, 190, 266)]
    parallels = [f"160 {y - 24}, 500 {y + 8}, 800 {y - 24}" for y in range(400, 760, 82)]
    box.lines([*meridians, *parallels], "#90b8d0", 1.8, inside=BODY, shadow=0, edge=0)


def continents(box: Box) -> None:
    for coast, _ in LANDS:
        box.mark(kit.inset(coast, -10), "#b0dce8", inside=BODY)
    for coast, palette in LANDS:
        for level, colour in enumerate(palette.split()):
            box.cut(
                kit.inset(coast, level * 12) if level else coast,
                colour,
                inside=BODY,
                gap=1.5,
                torn=0 if level else 1.6,
            )
    kit.stitches(box, "530 470, 490 500, 496 560, 500 650, 450 740, 380 756", "#c83038", 8, 3)
    with box.at((470, 508), -8, 1.1):
        box.cut("-26 -6!, 0 0, 28 -10!, 18 12!, -16 12!", "#683828")
        box.cut(
            ["-16 -38!, 2 -40!, -2 -22, 2 -6!, -16 -7!, -21 -22", "6 -32!, 22 -12!, 6 -6!"],
            "#d83838",
        )


def head(box: Box, grown: bool) -> None:
    for side in (-1, 1):
        kit.leaf(
            box,
            (side * 56, -56),
            90 - side * 78,
            118,
            64,
            "#58a890" if grown else "#f4ece4",
            side * 0.1,
            fold=-0.6,
        )
        kit.leaf(box, (side * 72, -52), 90 - side * 76, 82, 32, "#f0a8a0", side * 0.1, 1, fold=-0.6)
        if grown:
            box.strip(
                f"{side * 44} -92, {side * 90} -120, {side * 92} -172", "#c89858 #fff0d0", 34, 26, 2
            )
    face = "-62 -92, 0 -108, 62 -92, 76 -20, 54 70, 0 110, -54 70, -76 -20"
    box.cut(face, MILK, score="0 -100, 0 100", fold=0.25, puff=0.3, gap=4)
    if grown:
        box.cut(
            "20 -110, 90 -90, 90 30, 44 26, 20 -10, 28 -50", "#e08060", inside=face, torn=2, gap=1
        )
    for side in (-1, 1):
        kit.eye(
            box,
            (side * 43, -16),
            20 if grown else 24,
            "#70401c",
            (-0.2, 0.8) if grown else (0.7, -0.7),
            0.1 if grown else 0,
            "#e08060" if grown and side > 0 else "#e8dcd0",
            6,
            side > 0,
        )
    box.cut("-56 66, 0 48, 56 66, 60 116, 0 140, -60 116", "#fcc8b8 #e89890", puff=0.7, gap=3)
    box.mark(
        [
            *(kit.oval(x, 82, 8, 12, -x) for x in (-26, 26)),
            kit.limb("-30 114, 0 123, 30 114", 1, 4, 1),
        ],
        "#904858",
    )
    kit.row(box, "-30 -108, 0 -114, 30 -108", "#fff4e0 #e0c8a0", "fur", (56, 56), (112, 68), 9)


def bell(box: Box) -> None:
    box.strip("130 430, 200 500, 268 470", "#b83838", 26)
    box.cut("176 506, 212 506, 226 560, 236 588!, 156 590!, 164 560", "#f8d060 #c88828", puff=0.7)
    box.bead((196, 592), 9, "#885020")


def calf(box: Box) -> None:
    box.sheet(100)
    for spine in (
        "190 1010, 178 1090, 160 1150",
        "380 1000, 410 1080!, 404 1146",
        "230 1010, 236 1090, 240 1156",
        "340 1000, 350 1084!, 330 1150",
    ):
        leg(box, spine, "#d8d4d4 #f4ece4", 70)
    box.strip("410 950, 450 970, 464 1030", MILK, 12, 8, 18, 2)
    box.cut("160 930, 260 920, 390 916, 420 980, 380 1040, 270 1052, 170 1030", MILK, puff=0.7)
    with box.at((138, 880), -14, 0.66):
        head(box, False)
    box.lines("300 940, 318 760", "#483030", 5)
    box.cut(
        "318 762!, 280 756, 240 776, 204 768!, 226 800!, 206 826!, 250 830, 312 822!",
        "#e83030",
        relief=kit.concertina(10, 38),
    )
    with box.at((362, 878), -14):
        kit.leaf(box, (20, 6), 8, 120, 22, "#182838 #186878", belly=1.5)
        kit.bird(box, (0, 0), 112, "#182030 #182030 #ffffff", flip=True, beak="#303040")
        kit.leaf(box, (-8, -2), 18, 38, 11, "#ffffff")
        box.mark(kit.oval(-34, -22, 4.6), "#ffffff")
        box.bead((-35, -22), 2.8, "#101018")


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-130, power=1.05, spot=(420, 520, 1050)))
    pasture(box)
    body(box)
    continents(box)
    box.strip("742 350, 786 420, 776 560", MILK, 18, 12)
    kit.row(box, "772 548, 782 548", "#d86850", "fur", (90, 90), (102, 80), 5)
    box.sheet(90)
    bell(box)
    with box.at((176, 330), 12, 1.12):
        head(box, True)
    calf(box)
    box.sheet(116)
    kit.grass(box, "-20 1210, 450 1200, 820 1150", "#286040 #387848", 80)
