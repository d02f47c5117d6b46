"""An old woman knits the sea out of the moon, and the boats sail on what she has finished."""

from math import exp, sin

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import Drawing, between, ellipse, fill, glow, stroke
from cards.studio.kit.figures import Face, Light, Outfit, Person, figure

CARD = Card(
    description=(
        "An old woman in a rocking chair on a cliff knits the sea, with boats sailing on it, "
        "from a moon that is a ball of wool."
    ),
    hero="person",
    mood="calm",
    light="night",
    viewpoint="level",
    motifs=("moon", "stars"),
    themes=("making", "time", "water", "waiting"),
)

SEA = (
    "M305 660L365 655Q400 760 520 775Q680 790 820 760V1220H-20V1120"
    "Q200 1100 270 960Q320 830 305 660Z"
)
MOONLIGHT = Light((1, -1), "#ffe6b0", "#1d1838", 0.8)
KNITTER = Person(
    "elder",
    Face("#d9a070", "bun", "#e8ece8", "old", glasses=True),
    Outfit("dress", "#c9483a", "#5a3560", "#ffd9a0", pattern="dots"),
)


def night() -> Drawing:
    yield kit.backdrop(kit.linear("#0d1636 #17365c@.4 #3c7c8a@.7")), kit.stars(170, 0, 700)
    yield glow(530, 250, 400, "#bfe0cf", 0.6)
    yield kit.cloud(700, 470, 260, 110, "#8fb8b8", "#1f4568", 0.7)
    yield kit.cloud(60, 330, 200, 90, "#557f9c", "#16305a", 0.6)


def winding(middle: float, strands: int) -> Drawing:
    for strand in range(strands):
        offset = strand - strands / 2
        end = middle + offset * 11
        wool = f"M-170 {end}Q0 {middle * 1.3 + offset * 15} 170 {end}"
        yield stroke(wool, "#c9a468", 13), stroke(wool, "#fff0bd", 8)


def moon() -> Drawing:
    layers = [(20, 0, 26), (-50, -70, 11), (75, -85, 9), (-15, 95, 7)]
    wool = [kit.place(winding(at, count), 530, 250, 1, angle) for angle, at, count in layers]
    yield kit.solid(kit.oval(530, 250, 135), "#f8e3a8", "#7f8a8a", "#ffffff", (0.7, -0.7), 30, wool)
    yield glow(560, 220, 190, "#fff6d0", 0.4)
    thread = kit.curve("500 380 470 450 520 500 545 465 500 455 430 540 350 600 335 655")
    yield stroke(thread, "#ffe9a8", 10, 0.4, 5), stroke(thread, "#fff0bd", 3.2)


def cliff() -> Drawing:
    rock = "M-20 770Q120 750 290 775L305 830 280 880 300 940 270 1000L300 1220H-20Z"
    facets = [
        fill(f"M{x} {y}l{between(20, 50)} -8 8 {between(30, 90)} -44 22z", colour, 0.45)
        for x, y in kit.scatter(60, 0, 790, 300, 1100)
        for colour in [kit.any_of("#48607c #161c38")]
    ]
    yield kit.solid(rock, "#2b3556", "#0b0e24", "#6c93a0", (1, -1), 30, facets)
    yield kit.grass(200, -10, 768, 285, 800, 26, "#3c6a70 #6a9a8c #244458")
    for x, y in kit.points("40 960 78 985 120 1000 160 1030 60 1040 110 1065"):
        yield kit.house(x, y, 30, between(40, 64), "#8a90a8", "#a8483f")


def knitter() -> Drawing:
    chair = "M132 780L116 530M126 694H236M222 694L230 776M80 764Q170 800 265 764"
    yield stroke(chair, "#3a2028", 12), kit.place(stroke(chair, "#9a6448", 4), 2, -2)
    woman = figure(
        172,
        690,
        400,
        KNITTER,
        "sit",
        "tender",
        near_hand=(280, 640),
        far_hand=(298, 614),
        lean=10,
        nod=8,
        light=MOONLIGHT,
    )
    yield woman.svg


def stitch_colour(x: float, depth: float, swell: float) -> str:
    shade = depth * 0.95 + swell * 0.16 + kit.jitter(0.05)
    water = kit.ramp("#fff0bd #8fd0bd #2f8c9c #1a4f80 #142a5a", shade)
    moonlit = exp(-(((x - 540) / 70) ** 2)) * between(0.1, 0.8) * (1 - depth * 0.7)
    return kit.mix(water, "#ffeab0", moonlit)


def stitches() -> Drawing:
    for row in range(40):
        depth = row / 39
        size = 6 + depth * 21
        rx, ry = size * 0.27, size * 0.66
        for column in range(int(860 / size / 1.2)):
            x = column * size * 1.2 - 20
            swell = sin(x / 70 + row * 0.33)
            y = 650 + depth**1.45 * 590 + swell * depth * 26
            colour = stitch_colour(x, depth, swell)
            yield ellipse(x - rx, y, rx, ry, colour, 1, -24)
            yield ellipse(x + rx, y, rx, ry, kit.mix(colour, "#12305a", 0.2), 1, 24)


def knitting() -> Drawing:
    yield fill(SEA, kit.linear("#b9c9a0 #1f5f7a@.3 #0c1a40")), kit.clip(SEA, stitches())
    yield stroke("M288 602L378 682M268 636L392 668", "#ffe2a0", 4)


def boat() -> Drawing:
    yield glow(0, -30, 130, "#ffd98a", 0.4)
    yield fill("M-62-14Q0 0 66-22Q50 22 0 22Q-48 20-62-14", kit.linear("#d9603f #5a2434"))
    yield stroke("M0-8V-140", "#3a2230", 3), fill("M0-140l-26 5 26 7", "#d9483a")
    yield fill("M4-134Q58-80 54-28L4-20Z", kit.linear("#fff6dc #e2b48a"))
    yield fill("M-4-120Q-24-60-52-24L-4-20Z", "#e8cfae")


def draw() -> Drawing:
    yield night(), moon(), cliff(), knitter(), knitting()
    yield kit.place(boat(), 710, 800, 0.5, 6), kit.place(boat(), 590, 940, 1.25, -9)
