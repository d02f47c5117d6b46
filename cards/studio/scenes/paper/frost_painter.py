"""The frost paints the warm cat that he can never stroke, and the candle melts his fingers."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import Person, head

CARD = Card(
    description=(
        "A pale stranger with icicle hair draws a sleeping cat in frost ferns on a window, "
        "copying the ginger cat on the sill inside, while his fingers drip beside a candle."
    ),
    hero="person",
    mood="eerie",
    light="night",
    viewpoint="close-up",
    indoors=True,
    props=("candle", "window", "cat"),
    themes=("winter", "love"),
)

ICE = "#b8d8ec"
PANE = kit.arch(400, 990, 740, 1010)
CAT_BACK = "-70 -40, -20 -96, 70 -108, 144 -64, 158 10, 110 62"
CAT_TAIL = "150 20, 110 66, 20 80, -70 76, -120 56"
CAT_HEAD = "-166 -30, -170 -108!, -122 -78!, -84 -80!, -42 -114!, -34 -34, -60 18, -104 32, -148 14"
CAT_FACE = (
    "-148 -30, -134 -20, -118 -28",
    "-88 -30, -72 -22, -56 -34",
    "-120 8, -110 12, -103 0!, -96 12, -84 6",
)
WHISKERS = ("-140 -2, -200 -8", "-140 6, -196 18", "-64 -4, -8 -12", "-64 4, -12 14")


def night(box: Box) -> None:
    box.sheet(24)
    kit.backdrop(box, kit.wash("#24508c #102450 #080e28", (520, 360), radius=640))
    box.mark(
        [kit.star(x, y, kit.between(3, 7), 6, 0.5) for x, y in kit.scatter(PANE, 70)],
        "#a8c8e8",
        glow=0.3,
    )
    box.sheet(34)
    for x, height in ((90, 260), (220, 190), (340, 150)):
        kit.pine(box, (x, 1000), height, "#204878 #142c54", snow="#88acd4")


def long_hand(box: Box, wrist: kit.Point, fingers: tuple[str, ...]) -> None:
    with box.at(wrist):
        for finger in fingers:
            box.strip(finger, f"{ICE} #f4fcff", 30, 19, 15, 3, glow=0.2, gap=2)
        box.cut(kit.oval(-8, -22, 38, 48, -20), ICE, puff=0.6, glow=0.2, shadow=0, edge=0)


def stranger_outside(box: Box) -> None:
    box.sheet(48)
    kit.cover(
        box,
        "520 460, 660 420, 820 500, 820 1000!, 520 1000!, 470 700",
        "#4878b8 #1c3468",
        "feather",
        100,
        95,
    )
    kit.row(
        box,
        "530 490, 590 500, 690 440",
        "#e8f8ff #78b0e0",
        "leaf",
        (90, 110),
        (110, 20),
        9,
        glow=0.15,
    )
    box.forward(8)
    for index in range(15):
        angle = -128 + index * 11
        with box.at(kit.polar((566, 270), 80, angle), angle + 14):
            reach = 130 + index * 37 % 80
            box.cut(
                [(0, -28), (reach, 0), (0, 28)],
                "#e8f8ff #88bce8",
                score=[(0, 0), (reach, 0)],
                fold=0.7,
                glow=0.25,
            )
    frost = Person("lanky", hair="bald", head="gaunt", nose="pointed", eyes="narrow", age=0.3)
    face = head(545, 320, 300, frost, "tender", facing=-1, tilt=-14, gaze=(-0.8, 0.9))
    cut_person(
        box,
        face,
        skin=ICE,
        nose="#98c0e4",
        cheek="#98b0e8",
        hair="#f4fcff",
        brow="#f4fcff",
        iris="#2890d8",
        shade="#7898c8",
        wrinkle="#6888b8",
        mouth="#284078",
        glow=0.2,
    )
    kit.row(
        box,
        "440 220, 520 176, 620 196, 668 280",
        "#f4fcff #a8d0f0",
        "leaf",
        (60, 70),
        (110, 70),
        9,
        glow=0.25,
    )
    box.forward(8)
    box.strip("640 720, 560 700, 506 664", "#284c88 #4878b8", 110, 84, 56)
    long_hand(
        box,
        (500, 668),
        (
            "-20 -40, -80 -92, -152 -104",
            "-26 -26, -84 -46, -112 -14",
            "-24 -10, -70 -12, -86 18",
            "0 -50, -14 -96, -48 -124",
        ),
    )
    box.strip("790 1010, 730 960, 704 906", "#284c88 #6898d0", 100, 76, 58)
    long_hand(
        box,
        (700, 900),
        (
            "-20 -40, -60 -100, -84 -160",
            "-4 -50, -20 -120, -26 -190",
            "12 -46, 22 -110, 30 -166",
            "-26 -14, -70 -36, -110 -70",
        ),
    )
    for x, y in ((614, 770), (610, 812), (588, 856), (668, 742)):
        kit.leaf(
            box, (x, y - 14), 90, 30, 14, "#ffffff #78c8f0", belly=1.9, blunt=0.6, glow=0.5, curl=1
        )


def fern(box: Box, stem: kit.Outline, length: float) -> None:
    leaves = [kit.limb(stem, 4, 3, 2)]
    for point, angle, share in kit.along(
        stem, max(int(float(np.ptp(kit.line(stem), axis=0).sum()) / 15), 5)
    ):
        leaves += [
            kit.blade(point, angle + side * 48, length * (1 - share * 0.6), 6, side * -0.2)
            for side in (-1, 1)
        ]
    box.cut(leaves, "#e8f8ff", glow=0.55, gap=0.5, shadow=0.3)


def portrait(box: Box) -> None:
    box.sheet(70)
    for stem in (
        "30 420, 70 300, 170 220",
        "60 250, 160 130, 300 80",
        "30 900, 60 800, 130 750",
        "240 60, 330 50, 400 90",
    ):
        fern(box, stem, 44)
    with box.at((232, 620), -8, 0.98):
        box.cut([f"{CAT_BACK}, -90 50", CAT_HEAD], "#88c8f0", sheer=0.6, glow=0.5)
        for stem in (CAT_BACK, CAT_TAIL, "0 40, 10 -20, 50 -60", "50 44, 70 0, 110 -30"):
            fern(box, stem, 28)
        outline = kit.shape(CAT_HEAD)
        box.lines(
            [
                outline[: len(outline) // 2 + 1],
                np.vstack([outline[len(outline) // 2 :], outline[:1]]),
                *map(kit.line, CAT_FACE),
            ],
            "#ffffff",
            6,
            6,
            glow=0.7,
        )
        box.lines(list(WHISKERS), "#ffffff", 3, 1, glow=0.6)
    box.cut(
        kit.star(348, 562, 24, 6, 0.3), "#ffffff", glow=1.2, halo=("#a0e0ff", 0.9, 14), shadow=0
    )


def casement(box: Box) -> None:
    box.sheet(86)
    box.cut(kit.WHOLE, kit.printed("#40242c", "#583038", "flowers", 40), holes=PANE)
    box.cut(
        kit.arch(400, 1000, 784, 1042), kit.woodgrain("#7c4830 #5c3424", 90), holes=PANE, emboss=4
    )
    box.lines(["30 740, 770 740", "400 740, 400 990"], "#6c4028", 14, 14, gap=3)
    box.sheet(98)
    box.cut(kit.rect(-40, 980, 900, 150), kit.woodgrain("#b87840 #8c5430"), edge=1)
    box.cut(kit.rect(-40, 1120, 900, 34), "#5c3424", emboss=4)


def cat(box: Box) -> None:
    box.sheet(112)
    with box.at((270, 1010), 0, 1.2):
        kit.cover(
            box, f"{CAT_BACK}, -90 50", "#f8b058 #c05820", "fur", 36, "-70 -60, 80 -80, 140 50"
        )
        box.lines(
            ["10 -96, 20 -60, 10 -30", "60 -102, 64 -60, 50 -24", "110 -84, 104 -46, 86 -16"],
            "#a04418",
            3,
            14,
            2,
        )
        kit.cover(
            box,
            kit.limb(CAT_TAIL, 40, 46, 40, 26),
            "#d87028 #fce0b0",
            "fur",
            26,
            CAT_TAIL,
            shade=180,
        )
        box.cut(CAT_HEAD, "#f09840 #fcd090", puff=0.7, gap=4)
        box.cut(
            [
                "-162 -92!, -134 -74!, -158 -58!",
                "-48 -98!, -74 -76!, -46 -62!",
                "-112 -10!, -94 -10!, -103 1!",
            ],
            "#e07868",
            gap=0.4,
        )
        box.lines(list(CAT_FACE), "#502418", 3, 5, 3)
        box.lines(list(WHISKERS), "#fff4e0", 2, 1)


def candle(box: Box) -> None:
    box.cut([kit.oval(610, 1084, 74, 18)], "#d8a040", puff=0.6)
    box.cut(kit.rect(588, 950, 44, 130, 5), "#fcf0d0", relief=kit.roll((610, 0), 22), glow=0.3)
    box.lamp((610, 930), 150, "#ffa040", 0.8)
    kit.flame(box, (610, 950), 76)


def draw(box: Box) -> None:
    box.light(
        kit.Light(
            toward=60, slant=0.7, spot=(420, 760, 760), key="#ffecd8", power=1.05, fill="#90a8e8"
        )
    )
    night(box)
    stranger_outside(box)
    portrait(box)
    casement(box)
    cat(box)
    candle(box)
