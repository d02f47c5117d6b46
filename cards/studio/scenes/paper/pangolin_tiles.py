"""A pangolin gives its own scales away as roofs. One mouse brings a quilt for its bare back."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "In the rain a pangolin sets one of its scales on a mouse's house as a roof, while "
        "another mouse climbs a ladder to lay a quilt on its bare back."
    ),
    hero="animal",
    mood="tender",
    light="dusk",
    viewpoint="level",
    props=("ladder", "quilt"),
    themes=("care", "home"),
    interaction=True,
)

COPPER = "#f8b868 #d87838 #984030"
SKIN = "#f0c0a8 #c88880"


def downpour(box: Box) -> None:
    kit.backdrop(box, kit.wash("#88b8a8 #387880 #183850", (200, 640), radius=760), 0.14)
    box.sheet(8)
    for x in (40, 190, 330):
        kit.frond(
            box,
            f"{x} 900, {x - 20} 650, {x + 30} {380 + x / 2}",
            "#408080 #489088",
            90,
            22,
            shadow=0.5,
        )
    kit.cloud(box, (130, 110), 520, "#385878 #203858")
    kit.cloud(box, (660, 70), 480, "#385878 #203858")
    kit.rain(box, kit.rect(0, 110, 820, 800), "#b0d8d8", 48, 104)
    box.sheet(30)
    kit.hill(box, "-40 860, 200 840, 500 930, 840 900", "#286058 #183840")


def scale(box: Box, at: kit.Point, angle: float, size: float, paper: str) -> None:
    kit.leaf(
        box,
        at,
        angle,
        size,
        size * 0.82,
        paper,
        0,
        7,
        1.1,
        0.6,
        relief=kit.fan(kit.polar(at, -size * 0.3, angle), 44, 0.55, 0.1),
        edge=1,
    )


def tail(box: Box) -> None:
    box.sheet(56)
    spine = "660 740, 720 920, 670 1070, 530 1120, 440 1080"
    box.strip(spine, "#783830", 190, 150, 100, 60, 10)
    for at, angle, t in kit.along(spine, 15)[::-1]:
        size = 104 - 62 * t
        for side in (-1, 1, 0):
            root = kit.polar(kit.polar(at, -size / 2, angle), side * (62 - 56 * t), angle + 90)
            scale(
                box,
                root,
                angle + side * 14,
                size,
                kit.ramp(COPPER, 0.55 + side * 0.2 + kit.jitter(0.15)),
            )


def body(box: Box) -> None:
    box.sheet(62)
    box.strip("420 560, 340 660, 262 668", "#b07870", 80, 54, 36)
    box.strip("570 760, 520 880, 550 970!, 486 990", "#c88880 #905860", 150, 96, 56, 34)
    back = (
        "330 380, 440 290, 600 310, 720 450, 750 650, 700 810, 560 830, 470 720, 430 590, 350 520"
    )
    box.cut(back, kit.wash(SKIN, (480, 320), (700, 820)), puff=0.8, crumple=0.12)
    scars = [kit.arc(x, y, 24, 20, 150) for x, y in kit.scatter(back, 58, 34)]
    box.lines(scars, "#c08078", 1, 3.5, 1, shadow=0, edge=0)
    for x, y, angle, size in (
        (500, 850, 95, 64),
        (560, 830, 100, 76),
        (530, 800, 95, 72),
        (700, 720, 85, 108),
        (630, 740, 80, 104),
        (560, 720, 88, 90),
        (716, 640, 82, 104),
        (650, 660, 78, 100),
        (520, 620, 70, 76),
        (490, 410, 45, 84),
        (480, 340, 20, 90),
        (470, 290, 0, 90),
        (430, 290, -4, 84),
        (430, 360, 20, 84),
        (420, 420, 40, 80),
        (380, 322, -8, 80),
        (376, 380, 20, 76),
    ):
        scale(box, (x, y), angle, size, kit.ramp(COPPER, kit.between(0.1, 0.7)))


def face(box: Box) -> None:
    box.sheet(76)
    box.cut(
        "400 380, 400 490, 320 530, 230 560, 168 590, 152 566, 210 490, 280 390, 340 350",
        "#f0c8a8 #d89880",
        score="380 430, 270 490, 162 574",
        fold=0.25,
        puff=0.4,
    )
    box.bead((160, 578), 13, "#482830")
    kit.cover(
        box,
        "226 466, 286 380, 350 344, 408 380, 396 440, 330 430, 276 456",
        COPPER,
        "scale",
        46,
        -24,
        20,
        edge=1,
    )
    kit.eye(box, (288, 486), 21, "#482820", (-0.6, 0.8), 0.2, "#d8a088", -22, True, "#fff4e4")
    box.tint(kit.oval(320, 512, 20, 12), "#f08878", 0.6, 5)
    box.lines("190 578, 232 556, 258 538, 262 530", "#804848", 2, 3, 2)
    kit.leaf(box, (350, 476), -20, 36, 26, "#d89080", fold=-0.7)


def hut(box: Box, x: float, y: float, size: float, roofed: bool = True) -> None:
    box.lamp((x, y), 60 * size, "#ffb040", 0.5)
    with box.at((x, y), kit.jitter(4), size):
        kit.bricks(box, "-40 0!, -38 -76!, 38 -76!, 40 0!", "#e8d8b8 #d0b898", 22, corner=4)
        box.mark(
            [kit.arch(-12, 0, 26, 42), kit.oval(21, -34, 9)],
            "#ffd060",
            glow=1.1,
            halo=("#ffa030", 0.5, 8),
        )
        if roofed:
            roof(box, (0, -52))


def roof(box: Box, eaves: kit.Point) -> None:
    with box.at(eaves):
        box.cut(
            "-60 0!, -44 -44, 0 -84!, 44 -44, 60 0!, 0 6",
            "#f8b060 #c86030",
            relief=kit.fan((0, 50), 44, 0.55),
            puff=0.4,
            edge=1,
            gap=3,
            glow=0.1,
        )


def mouse(box: Box, at: kit.Point, size: float, angle: float = 0, flip: bool = False) -> None:
    with box.at(at, angle, size, flip):
        box.lines("-12 -8, -40 -4, -50 -30, -66 -34", "#e8a8a0", 4, 1.5)
        box.cut(kit.oval(0, -26, 19, 28), "#e0d8d0 #988c98", puff=0.6, glow=0.1)
        box.lines(["6 -40, 26 -46, 34 -62", "0 -2, 16 0"], "#d8c8c0", 7, 4)
        box.cut("-16 -58, 0 -76, 30 -78!, 12 -52", "#e8e0d8", puff=0.4, glow=0.1)
        box.cut(kit.oval(-15, -72, 13), "#d8d0c8")
        box.mark([kit.oval(-14, -72, 8), kit.oval(29, -78, 3)], "#f09898")
        box.bead((8, -69), 2.8, "#201820")


def gift(box: Box) -> None:
    hut(box, 236, 900, 1.5, False)
    box.sheet(84)
    with box.at((240, 770), -10, 1.6):
        roof(box, (0, 0))
    box.strip("480 560, 430 690, 330 724", "#e8b098 #d89880", 104, 66, 44)
    for at, angle, t in kit.along("482 520, 462 600, 436 660", 5)[::-1]:
        scale(box, at, angle, 84 - t * 30, kit.ramp(COPPER, kit.between(0.1, 0.6)))
    for turn in (-24, 0, 24):
        kit.leaf(box, (326, 724), 176 + turn, 58, 15, "#fff0d8", -0.2)


def quilt(box: Box) -> None:
    box.sheet(82)
    cloth = "-96 -70!, 0 -84, 100 -62!, 108 10, 92 80!, 0 70, -100 84!, -90 10"
    with box.at((620, 420), 34):
        box.cut(kit.placed(cloth, (0, 0), scale=1.08), "#f8f0d8", gap=4)
        for x in range(-104, 104, 52):
            for y in range(-84, 84, 56):
                patch = kit.printed(
                    kit.any_of("#d84858 #389890 #f0c040 #5868b0"),
                    "#f8f0d8",
                    "dots" if (x + y) % 3 else "flowers",
                    15,
                )
                box.cut(kit.rect(x, y, 50, 54), patch, inside=cloth, puff=0.6, gap=0.5)
    kit.ladder(box, "780 1000, 716 500", "#e0c890", 34)
    mouse(box, (730, 530), 1.25, -10, True)


def draw(box: Box) -> None:
    box.light(
        kit.Light(toward=-145, key="#ffe8d0", fill="#90b8d0", power=1.2, spot=(380, 620, 740))
    )
    downpour(box)
    hut(box, 60, 880, 0.9)
    hut(box, 410, 940, 0.85)
    box.sheet(46)
    kit.hill(box, "-40 910, 240 890, 500 980, 840 1000", "#387058 #183838")
    tail(box)
    body(box)
    face(box)
    gift(box)
    quilt(box)
    box.sheet(96)
    hut(box, 90, 1110, 1.45)
    hut(box, 330, 1150, 1.15)
    mouse(box, (214, 1040), 1.15, -8)
    mouse(box, (146, 912), 0.9)
    kit.grass(box, "-20 1200, 400 1210, 820 1190", "#143030 #205040", 90)
    kit.rain(box, kit.rect(0, 120, 820, 300), "#c8e8e8", 110, 104)
