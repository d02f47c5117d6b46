"""An apple's peel is a road, and the knife is still making it."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "The long red peel of a huge apple winds down as a road with trees, houses and a "
        "cyclist, while a knife goes on peeling and a worm watches from a balcony."
    ),
    hero="object",
    mood="wondrous",
    light="day",
    viewpoint="close-up",
    props=("apple", "bicycle", "knife"),
    themes=("journey", "time"),
)

PEEL = "#f04830 #d82830 #b01c30"
FLESH = "#fff0c4"
APPLE = (
    "0 -150, 90 -186, 190 -120, 206 10, 150 150, 60 196, 0 184, -66 196, -156 146,"
    "-208 0, -186 -124, -90 -186"
)
ROAD = (
    "330 330, 170 400, 130 490, 260 574, 480 590, 650 630, 670 740, 480 810, 240 820,"
    "110 880, 120 980, 280 1050, 520 1080, 700 1150, 780 1290"
)


def orchard(box: Box) -> None:
    kit.backdrop(box, kit.wash("#68a070 #286050 #103038", (420, 380), radius=850), 0.1)
    for z, palette, stems in (
        (
            8,
            "#387058 #2c6050",
            (
                "-30 330, 120 180, 300 40",
                "830 560, 740 420, 760 240",
                "-30 760, 200 690, 420 700",
                "830 980, 620 930, 420 940",
            ),
        ),
        (
            20,
            "#1c4840 #285840",
            (
                "-30 120, 90 60, 180 -20",
                "-40 1200, 120 1150, 330 1190",
                "850 800, 790 880, 800 1040",
            ),
        ),
    ):
        box.sheet(z)
        for stem in stems:
            kit.frond(box, stem, palette, 120, 52, 0.25)


def apple(box: Box) -> None:
    box.sheet(50)
    with box.at((490, 290), -10):
        box.cut(
            APPLE, kit.wash("#fff8d8 #f8e4a8 #d8b870", (-60, 40), radius=280), puff=0.5, glow=0.12
        )
        for y in (130, 80, 30):
            box.cut(
                kit.above(f"-230 {y - 30}, -80 {y + 26}, 90 {y + 20}, 230 {y - 60}"),
                FLESH,
                inside=APPLE,
                relief=kit.roll((0, 0), 210),
                gap=0.8,
                shadow=0.5,
                glow=0.1,
            )
        skin = kit.below("-230 30, -80 50, 90 20, 230 -60", -220)
        box.cut(
            APPLE,
            kit.wash("#f8a040 #e83828 #a81830", (-80, -110), radius=300, bleed=0.09),
            inside=skin,
            relief=kit.dome((0, -10), 200, 0.7),
            gap=3,
        )
        kit.spots(box, "-160 -100, 0 -120, 160 -110, 150 -40, -150 10", "#f8c878", 34, 2, shadow=0)
        box.lines("-44 -142, 0 -122, 48 -144", "#781428", 2, 10, 2)
        box.strip("0 -128, 4 -190, 28 -236", "#583020", 12, 14, 22)
        kit.leaf(box, (8, -196), -165, 170, 70, "#58a040 #a8d058", 0.12, 12)
        worm(box)


def worm(box: Box) -> None:
    box.mark(kit.arch(84, -24, 66, 92), "#401820")
    for x in (32, 118):
        box.cut(kit.rect(x, -100, 19, 74), "#389080", relief=kit.concertina(90, 9, 0.9))
    for x, y in kit.evenly("88 -30, 92 -56, 78 -80", 6):
        box.cut(kit.oval(x, y, 15), "#f8b8b0", emboss=3, gap=0.8)
    box.mark(
        [kit.oval(69, -81, 2.6), kit.oval(81, -82, 2.6), kit.limb("70 -73, 75 -71, 81 -74", 1.6)],
        "#301820",
    )
    box.cut([kit.oval(77, -93, 23, 4), kit.arch(77, -93, 24, 14)], "#f8d868")
    rails = [kit.rect(x, -46, 4, 30) for x in range(42, 128, 12)]
    box.cut([*rails, kit.rect(36, -49, 98, 5), kit.rect(32, -20, 106, 9)], "#f8f0e0", gap=3)


def knife(box: Box) -> None:
    box.sheet(74)
    with box.at((330, 345), 52):
        box.cut(
            "-180 -30!, 40 -30, 150 14!, 40 30, -180 30!",
            "#f0f4f8 #98a8c0",
            score="-180 12, 40 12, 150 14",
            fold=0.6,
            edge=1,
        )
        box.cut(kit.rect(-420, -34, 236, 62, 22), kit.woodgrain("#885030 #a06038"), emboss=8)
        box.cut(kit.rect(-196, -36, 22, 68, 4), "#e0b050", emboss=3)
        for x in (-240, -310):
            box.bead((x, -3), 8, "#e0b050")


def roadside(box: Box) -> None:
    box.sheet(56)
    kit.tree(box, (330, 570), 90, "#c8e070 #78b050")
    kit.pine(box, (610, 596), 90, "#98c868 #58a058")
    kit.house(box, (680, 640), 54, 60, FLESH, "#e8a030", "spire", 1, 16)
    kit.house(box, (300, 786), 96, 84, FLESH, "#389080", lit=1)
    kit.house(box, (385, 786), 70, 62, "#f8d8a0", "#e8a030", "hip", 1)
    kit.tree(box, (190, 805), 150, "#c8e070 #78b050")
    kit.tree(box, (520, 780), 120, "#f8d8d0 #f0a0a8")
    kit.tree(box, (680, 1100), 230, "#f8d860 #e09030", lean=6)
    kit.house(box, (530, 1036), 104, 90, FLESH, "#4868a0", lit=1, lean=7)


def road(box: Box) -> None:
    box.sheet(70)
    widths = (70, 44, 70, 76, 56, 92, 96, 70, 120, 132, 140)
    box.cut(kit.limb(kit.placed(kit.line(ROAD), (0, 17)), *widths), FLESH, torn=3, glow=0.1)
    peel = kit.marbled("#e03028 #d82830 #c82030 #ec4830", 8, 50, 0.3)
    box.strip(ROAD, peel, *widths, fold=-0.3, gap=1)
    kit.stitches(box, ROAD, FLESH, 25, 5)


def cyclist(box: Box) -> None:
    box.sheet(84)
    with box.at((350, 1062), 9):
        for x in (-62, 62):
            box.lines(
                [
                    [kit.polar((x, -44), 42, a), kit.polar((x, -44), -42, a)]
                    for a in range(0, 180, 30)
                ],
                "#e8e8e0",
                1.4,
            )
            box.cut(kit.oval(x, -44, 46), "#202838", holes=kit.oval(x, -44, 39))
        box.lines(
            [
                "62 -44!, 26 -118!, -42 -112!, 4 -44!, 62 -44!",
                "4 -44, 30 -130",
                "-62 -44!, -38 -140!, -54 -146",
            ],
            "#58c8c0",
            6,
        )
        rider = Person("lanky", "jumper", "ponytail", scarf=True, legwear="shorts")
        pose = figure(
            30,
            -130,
            250,
            rider,
            "ride",
            "joy",
            facing=-1,
            lean=22,
            near_hand=(-48, -144),
            far_hand=(-52, -146),
            near_foot=(-8, -34),
            far_foot=(20, -60),
            wind=(0.9, -0.1),
        )
        cut_person(
            box, pose, skin="tan", top="#f8c838", legs="#284878", scarf="#ffffff", hair="#402028"
        )


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-135, power=1.25, spot=(400, 520, 900)))
    orchard(box)
    apple(box)
    roadside(box)
    road(box)
    knife(box)
    cyclist(box)
