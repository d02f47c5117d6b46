"""Shadows are only grey because nobody washes them."""

from math import sin

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.hands.gouache.people import paint_person
from cards.studio.kit import (
    Drawing,
    Point,
    between,
    ellipse,
    fill,
    glow,
    linear,
    place,
    rect,
    ribbon,
    solid,
    stroke,
)
from cards.studio.kit.anatomy import Light
from cards.studio.people import Person, Pose, figure

CARD = Card(
    description=(
        "At a misty river, a washerwoman pegs up a man's dark shadow as it turns rose pink; "
        "coloured shadows, one with rabbit ears, dry above a distant queue."
    ),
    hero="person",
    mood="joyful",
    light="pale",
    viewpoint="crowd",
    themes=("work", "change", "secret", "disguise"),
    interaction=True,
)

INK = "#2c2850"
# The right half of each shadow from crown to hem, with its shoulders on y = 0.
GENTLEMAN = (
    "0 -92 17 -91 18 -66 34 -63 33 -58 19 -56 20 -38 11 -20 11 -11 44 0 58 40 68 90 72 132 76 150 "
    "66 160 58 138 50 92 38 50 35 100 48 190 33 194 28 250 23 306 40 320 38 328 8 326 6 250 0 196"
)
LADY = (
    "0 -84 11 -78 11 -66 20 -52 18 -32 9 -20 10 -10 38 0 52 40 68 84 82 116 88 134 77 140 69 120 "
    "52 88 32 48 22 88 48 150 72 244 26 254 20 294 31 308 9 308 6 256 0 256"
)
RABBIT = (
    "0 -62 6 -64 8 -110 22 -146 31 -112 19 -60 25 -40 13 -20 12 -10 44 0 60 44 68 96 72 134 62 142 "
    "54 100 42 56 46 130 58 236 28 242 24 290 42 304 40 311 9 310 7 244 0 242"
)
SUN = Light((1, -0.6), "#ffe8c0", INK, 0.8)
WASHERWOMAN = Person(
    "curvy",
    "gown",
    "bun",
    "round",
    "straight",
    "lashes",
    sleeves="short",
    footwear="bare",
    scarf=True,
    lips=True,
)
STRETCH = Pose(
    (16, -4),
    ((130, 150), (120, 140)),
    ((14, 0), (-22, -56)),
    -26,
    58,
    ("pinch", "pinch"),
    drift=0.3,
)


def morning() -> Drawing:
    yield kit.backdrop(linear("#6494ac #c0d0c4@.22 #fcecc8@.5 #f8d8b8@.68"))
    yield kit.wisps(14, 20, 420, "#fff4dc #f4d8c4", 0.4, 8), glow(330, 640, 480, "#fffce8")
    for x, top, half in (
        (30, 690, 44),
        (120, 730, 30),
        (560, 740, 28),
        (650, 670, 42),
        (760, 620, 52),
    ):
        dome = (
            f"M{x - half} 850V{top}h8C{x - half - 8} {top - half} {x - 8} {top - half} {x} "
            f"{top - half * 2}C{x + 8} {top - half} {x + half + 8} {top - half} {x + half - 8} "
            f"{top}h8V850Z"
        )
        yield fill(dome, linear("#b8a4bc #f0d4c0"), 0.7)
        yield fill(kit.arch(x, top + 66, half * 0.6, 46), "#fcecd0", 0.7)
    for step in range(6):
        yield rect(0, 806 + step * 13, 800, 14, linear("#f8e0c4 #d0b0b4"), 0.8)


def customer(colour: str, parasol: bool) -> Drawing:
    yield fill(
        "M-5-74Q-15-72-15-52L-13-12-7-10-7 0H-1V-10H3V0H9V-10L14-12 12-54Q13-72 4-74Z", colour
    )
    yield (
        ellipse(-1, -82, 7, 9, colour),
        ribbon("0 0 -12 6 -30 14", [12, 8, 0], INK, 0.25),
    )
    if parasol:
        yield stroke("M-10-52L-6-110", colour, 2), fill("M-34-100Q-8-130 24-94Z", colour)


def queue() -> Drawing:
    for index in range(13):
        x = 12 + index * 17 if index < 7 else 580 + (index - 7) * 41
        y = 826 + index * 7 if index < 7 else 872 - (index - 7) * 8
        colour = kit.any_of("#9c88a8 #b0909c #8890ac")
        yield kit.contact_shadow(x, y, 22, 0.3)
        yield place(customer(colour, index % 4 == 0), x, y, between(0.68, 0.88), flip=index < 7)


def river() -> Drawing:
    yield rect(0, 882, 800, 320, linear("#f8e4c4 #a8c4bc@.35 #386c80"))
    yield glow(330, 930, 260, "#fffce8", 0.9, 170)
    yield kit.streaks(190, 0, 890, 800, 1200, "#fff0d4 #6898a4 #c8dcd0", 120, 0, 3, 0.5)


def shadow(half: str, paint: str, wind: float, phase: float) -> Drawing:
    def blown(x: float, y: float) -> Point:
        drop = max(y, 0) / 300
        return x + wind * drop**2 + 13 * drop * sin(y / 42 + phase), y - x * drop * wind / 260

    right = kit.points(half)
    whole = [*right, *[(-x, y) for x, y in right[-2:0:-1]]]
    outline = kit.blob([blown(x, y) for x, y in whole])
    creases = [
        ribbon(
            [blown(peg + spread * y / 300, y) for y in range(0, 330, 40)], [0, 7, 3, 0], tint, 0.2
        )
        for peg in (-32, 32)
        for spread, tint in ((-34, "#fff8e0"), (-8, INK), (20, "#fff8e0"))
    ]
    yield fill(outline, paint, 0.9), kit.clip(outline, creases, glow(-10, 50, 90, "#fff0c0", 0.45))
    yield [stroke(f"M{peg}-13v22", "#6c4434", 6) for peg in (-34, 34)]


def washing_lines() -> Drawing:
    yield stroke("M-10 330Q400 250 810 40", "#5c4858", 3)
    yield place(shadow(LADY, linear("#f0a020 #f8c860"), 130, 1), 70, 315, 0.5, -14)
    yield place(shadow(GENTLEMAN, linear("#209098 #78c8b8"), 170, 3), 270, 256, 0.56, -24)
    yield place(shadow(RABBIT, linear("#e86838 #f8a868"), 170, 5), 540, 164, 0.8, -28)


def fresh_shadow() -> Drawing:
    yield kit.streaks(70, 520, 1080, 800, 1200, f"#e8688c {INK}", 90, 0, 6, 0.5)
    yield stroke("M-10 640Q430 590 810 400", "#5c4858", 4)
    paint = linear(f"#e02c68 #f0608c@.42 #84407c@.62 {INK}@.78")
    yield place(shadow(GENTLEMAN, paint, 30, 2.4), 500, 530, 1.75, -17)
    yield kit.streaks(30, 560, 880, 790, 1130, f"{INK} #fff8e8", 22, 80, 5, 0.8)


def washerwoman() -> Drawing:
    grit = kit.speckles(260, 0, 1100, 470, 1200, "#585070 #f8e4c8", 2.5, 0.4)
    yield solid("M-10 1070L380 1110 480 1210H-10Z", linear("#e8ccb4 #887090"), INK, texture=grit)
    yield kit.contact_shadow(240, 1160, 190, 0.8)
    posed = figure(
        262,
        1160,
        680,
        WASHERWOMAN,
        STRETCH,
        "joy",
        near_hand=(430, 690),
        far_hand=(436, 566),
        gaze=(1, -0.8),
        wind=(-0.3, 0),
    )
    sprigs = kit.speckles(600, 0, 560, 460, 1180, "#f8dca0", 3, 0.8)
    yield paint_person(
        posed,
        SUN,
        patterns={"skirt": sprigs, "top": sprigs},
        skin="#96593a",
        hair="#1c1830",
        top="#34508c",
        skirt="#34508c",
        trim="#f0b850",
        scarf="#f0b850",
    )


def basket() -> Drawing:
    weave = kit.bricks(110, 1030, 210, 1096, "#b88450 #8c5c3c", 14, 8)
    yield (
        ellipse(160, 1032, 44, 17, INK),
        solid("M112 1034H208L196 1090Q160 1098 124 1090Z", "#5c3c34", INK, texture=weave),
    )
    yield ribbon("140 1026 124 1040 120 1076", [16, 14, 8], INK), ellipse(120, 1080, 6, 10, INK)


def draw() -> Drawing:
    yield morning(), river(), queue(), kit.wisps(10, 800, 900, "#fff4dc", 0.3, 10)
    yield washing_lines(), fresh_shadow(), washerwoman(), place(basket(), -190, -440, 1.5)
