"""A vacuum cleaner swallows every pattern in the room, and keeps a jungle in its belly."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "A vacuum cleaner with a jungle in its glass belly sucks the stripes off the wall, "
        "the flowers off the rug and the spots off an alarmed dalmatian."
    ),
    hero="object",
    mood="eerie",
    light="pale",
    viewpoint="level",
    indoors=True,
    props=("vacuum cleaner",),
    themes=("hunger", "change"),
    interaction=True,
)

STRIPES = ("#1860b8", "#f08020", "#109068")
NOZZLE = (352, 742)
WHITE = "#f4f0e8"


def bleached_room(box: Box) -> None:
    kit.backdrop(box, WHITE, 0.04, 0.1)
    box.cut([kit.rect(x, -20, 40, 900) for x in range(-10, 820, 74)], "#e4e0dc", gap=1.2)
    box.sheet(6)
    box.cut(kit.rect(70, 90, 170, 200), WHITE, holes=kit.rect(92, 112, 126, 156), emboss=5, gap=4)
    for x, y in ((134, 210), (176, 226)):
        box.cut([(x - 42, 268), (x, y - 30), (x + 42, 268)], WHITE, score=[(x, y - 30), (x, 268)])
    box.cut(kit.rect(-30, 830, 860, 50), WHITE, relief=kit.concertina(90, 25))
    box.sheet(12)
    kit.floor(box, 876, "#e0dcd8 #d8d4d4")
    rug = "330 960!, 840 950!, 840 1230!, 240 1230!"
    box.cut(
        rug, kit.wash("#f4f0e8 #f4f0e8 #78a8d8 #1850a8", (380, 960), (760, 1200)), gap=3, fibre=2
    )
    box.lines([[(x, y), (x - 24, y + 2)] for x, y in kit.evenly("330 962, 244 1210", 22)], WHITE, 4)


def stripes(box: Box) -> None:
    for index, x in enumerate(range(306, 900, 74)):
        box.sheet(12 + index * 2)
        peel = 20 + index * 42
        spine = [
            (x, -40),
            (x, peel * 0.5),
            (x, peel),
            (x - 12 - index * 13, peel + 230 - index * 12),
            (430 + index * 9, 600 + index * 9),
            NOZZLE,
        ]
        box.strip(
            kit.curve(spine),
            STRIPES[index % 3],
            42,
            42,
            42,
            36,
            22,
            6,
            lift=((x, 0), NOZZLE, 26),
            fold=0.3,
        )


def dalmatian(box: Box) -> None:
    box.sheet(50)
    with box.at((640, 1000)):
        box.strip("100 -60, 140 -120, 128 -190", WHITE, 24, 16, 4)
        for leg in (
            "-10 -120, -70 -40, -110 20",
            "70 -40, 30 16, -16 22",
            "20 -110, -30 -30, -60 34",
        ):
            box.strip(leg, "#e8e4e0", 56, 30, 24, 30)
        box.cut(
            "-30 -230, 40 -240, 70 -160, 124 -70, 116 10, 40 16, -30 -80, -44 -150",
            WHITE,
            puff=0.7,
            gap=3,
        )
        box.cut(kit.oval(70, -24, 52, 44), WHITE, puff=0.7)
        box.mark(
            [
                kit.oval(x, y, r)
                for x, y, r in (
                    (96, -30, 14),
                    (66, -6, 10),
                    (100, -74, 10),
                    (60, -44, 8),
                    (132, -140, 6),
                    (70, -120, 9),
                )
            ],
            "#202030",
        )
        box.lines("-34 -196, 6 -192, 52 -214", "#e83828", 15)
        with box.at((16, -268), -8):
            box.cut("-36 18, -80 34, -72 50, -10 46", "#e0dcd8")
            box.cut(
                "50 0, 28 -44, -22 -42, -46 -16, -92 -8, -98 16, -50 26, 10 48",
                WHITE,
                puff=0.6,
                gap=3,
            )
            box.bead((-94, -2), 11, "#202030")
            kit.eye(box, (-14, -14), 15, "#583020", (-0.8, 0.5), 0, "#d8d4d0", -26, True, "#ffffff")
            box.lines("-32 -44, -16 -42, 0 -32", "#202030", 2, 5, 2)
            kit.leaf(box, (26, -34), 72, 82, 42, "#202030", 0.1, belly=1.4)


def loot(box: Box) -> None:
    box.sheet(60)
    for path in (
        "640 850, 520 830, 380 760",
        "630 900, 500 870, 380 770",
        "610 790, 500 780, 390 748",
    ):
        blots = [
            kit.oval(x, y + kit.jitter(12), 15 + t * 2, 14 - t * 9, angle)
            for (x, y), angle, t in kit.along(path, 5)
        ]
        box.cut(blots, "#202030", shadow=0.6)
    for (x, y), angle, t in kit.along("760 1150, 590 1130, 460 1020, 410 880, 372 790", 8):
        for turn in (150, 210):
            kit.leaf(box, (x, y), angle + turn, 78 - t * 56, 28 - t * 18, "#109068")
        kit.flower(box, (x, y), 52 - t * 38, "#e04018 #ffb040", 8, 2)


def belly(box: Box) -> None:
    glass = kit.oval(0, 0, 136, 176)
    with box.inside(glass):
        box.cut(glass, kit.wash("#f8f090 #58c070 #086858", (0, -20), radius=190), glow=0.5)
        for stem in ("-40 180, -90 40, -60 -130", "30 180, 90 40, 70 -120"):
            kit.frond(box, stem, "#087050 #20a060 #1860b8", 74, 26, glow=0.15)
        kit.bird(box, (0, -20), 110, "#1860d8 #f8a020", flying=True)
        for x, y in ((-60, 100), (50, 116), (70, 40)):
            kit.flower(box, (x, y), 38, "#e02818 #ffb040", 7, 2)
    box.quill(glass, "#d8f0f0", 7, 3)
    box.lines(kit.arc(0, 0, 114, 190, 240, 152), "#ffffff", 2, 12, 2, shadow=0, glow=0.3)


def cleaner(box: Box) -> None:
    box.sheet(74)
    for at, angle, _ in kit.along(
        "110 800, 50 640, 70 480, 170 450, 190 540, 150 650, 230 710", 46
    ):
        with box.at(at, angle):
            box.cut(
                kit.rect(-9, -27, 18, 54, 8),
                "#505868",
                relief=kit.roll((0, 0), 27, 0),
                gap=1,
                edge=0.9,
            )
    with box.at((236, 712), 14):
        box.cut(
            "-20 -30!, 50 -40, 116 -96!, 116 96!, 50 40, -20 30!",
            "#c82828",
            relief=kit.fan((-40, 0), 30),
            gap=4,
        )
        box.cut(kit.oval(116, 0, 26, 98), "#d8dce0", emboss=3)
        box.mark(kit.oval(119, 0, 17, 86), "#181420")
    box.sheet(86)
    with box.at((142, 990), -6, 0.88):
        belly(box)
        box.cut(
            "-124 -110!, -100 -200, 0 -244, 100 -200, 124 -110!, 0 -132",
            "#e03830 #a82028",
            puff=0.7,
            gap=4,
        )
        for x, flip in ((0, False), (70, True)):
            kit.eye(box, (x, -178), 25, "#f8c020", (0.8, 0), 0.35, "#c82828", 16, flip, slit=True)
        box.cut(
            "-130 120!, 0 150, 130 120!, 110 196!, -110 196!",
            "#c82828",
            relief=kit.concertina(0, 22),
            gap=4,
        )
        for x in (-80, 80):
            kit.gear(box, (x, 196), 36, "#505868", 20)


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-130, power=1.0, spot=(400, 680, 1100)))
    bleached_room(box)
    stripes(box)
    dalmatian(box)
    loot(box)
    cleaner(box)
