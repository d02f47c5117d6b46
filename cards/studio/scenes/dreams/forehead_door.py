"""Someone who lives behind her forehead has opened the door and is letting the birds go."""

from math import sin

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import Drawing, between, circle, fill, glow, ribbon, stroke
from cards.studio.kit.figures import Face, Outfit, Person, figure

CARD = Card(
    description=(
        "A woman with long blue hair looks up at an open door in her forehead, where a tiny man "
        "waves off a flight of white swallows."
    ),
    hero="person",
    mood="wondrous",
    light="dusk",
    viewpoint="close-up",
    themes=("escape", "memory", "home", "farewell"),
)

HAIR = "#1a2444"
FACE = (
    "M330 250C440 215 570 260 600 390C612 450 606 510 592 560C584 600 614 650 608 710"
    "C602 800 550 895 500 940C460 972 395 955 325 915C230 865 160 780 140"
    " 660C110 480 170 300 330 250Z"
)
LODGER = Person(
    "tall",
    Face("#8a5636", "curls", "#22161e"),
    Outfit("shirt", "#d8382c", "#2a2448"),
)


def evening() -> Drawing:
    yield kit.backdrop(kit.linear("#8c3038 #d8702c@.3 #f6c868@.7 #c9742f"))
    yield kit.cloud(60, 300, 200, 150, "#fbd890", "#d9803a", 0.7)
    yield kit.cloud(760, 960, 260, 220, "#fbd890", "#d9803a", 0.7)


def shoulders() -> Drawing:
    mane = (
        "M430 180C200 120 40 300-40 470Q-160 640-320 700V1400H300L560 900Q680"
        " 600 632 380Q590 210 430 180Z"
    )
    neck = "M220 820Q250 990 170 1070L100 1250H600Q560 1130 440 1080Q410 1020 440 900Z"
    dress = "M-200 1500Q-80 1120 170 1060Q300 1200 450 1084Q620 1130 680 1500Z"
    under_chin = glow(370, 950, 210, "#6a3858", 0.9, 130)
    yield fill(mane, HAIR), kit.solid(neck, "#e9b898", "#8a5068", None, (1, 0), 36, under_chin)
    yield fill(dress, kit.linear("#c9402f #6a1c30@.55"))
    for x, y in kit.spline("190 1050 250 1104 320 1126 390 1116 440 1076", 4):
        yield kit.ball(x, y, 9, "#fbe8c0", (1, -1))


def complexion() -> Drawing:
    yield glow(300, 750, 125, "#e8604f", 0.65), glow(590, 720, 80, "#ee705a", 0.55)
    yield glow(345, 600, 95, "#a5687a", 0.5, 62), glow(530, 596, 70, "#b9787a", 0.4, 56)
    for _ in range(60):
        x = 430 + kit.jitter(between(30, 170))
        yield circle(x, between(685, 750), between(1, 2.4), "#b0603f", 0.55)


def eye(side: int) -> Drawing:
    white = "M-66 8Q-30-36 14-32Q50-28 66 12Q30 32-8 30Q-44 26-66 8Z"
    iris = [
        circle(12 * side, -17, 31, kit.radial("#a8d8c0 #3a8a94@.65 #16344c")),
        circle(13 * side, -19, 14, "#14142a"),
        kit.inner_edge(white, "#5a3450", 0, 10, 4, 0.6),
        circle(23 * side, -14, 5, "#ffffff"),
    ]
    yield fill(white, "#f6f0e0"), kit.clip(white, iris)
    yield ribbon("-78 2 -58 0 -25 -27 15 -33 48 -20 67 13", [1, 8, 8, 6, 2], "#2c1a2c")
    yield stroke("M-62-14Q-20-62 30-50Q56-40 66-12", "#a5606a", 2.5, 0.7)
    yield stroke("M-60 13Q0 48 62 15", "#b0686a", 2, 0.7)
    yield ribbon("-82 -46 -40 -70 15 -76 60 -62", [1, 7, 10, 7], "#4a3448")


def nose() -> Drawing:
    yield kit.blurred(ribbon("440 600 462 680 444 750", [6, 20, 26], "#b9707a", 0.5), 8)
    yield glow(490, 776, 50, "#9a5468", 0.6, 15), glow(508, 738, 40, "#ee806a", 0.6)
    yield ribbon("478 610 496 670 536 726 526 756 498 764", [0, 3, 5, 4, 1], "#a5585c")
    yield (
        stroke("M452 738q-10 24 14 24q10-6 20 0", "#a5585c", 3.5),
        glow(512, 726, 14, "#ffffff", 0.8),
    )


def lips() -> Drawing:
    laugh = "M378 806Q440 826 474 814L486 818Q510 816 534 800Q520 884 462 886Q404 880 378 806Z"
    teeth = fill("M380 800H540V822Q470 858 384 826Z", "#fff8e8")
    yield fill(laugh, "#5a1a2c"), kit.clip(laugh, teeth, kit.ellipse(456, 886, 40, 22, "#e0605c"))
    yield stroke(laugh, "#c9383a", 11), stroke("M378 788q-16 8-14 26", "#b0686a", 3)


def face() -> Drawing:
    skin = kit.radial("#fdebd0 #f3c9a5@.7 #e0a088", 0.68, 0.42, 0.7)
    yield kit.solid(FACE, skin, "#a5607a", "#fff6dc", (1, -0.2), 42, complexion())
    yield kit.place(eye(1), 340, 628, 1, 0, squash=1.15)
    yield kit.place(eye(-1), 540, 620, 0.68, flip=True, squash=1.55), nose(), lips()


def strand() -> str:
    """From the parting, round the cheek and away on the wind."""
    outer = between(0, 1)
    line = [
        (470 + between(0, 20), 262 - outer * 70),
        (320 - outer * 30, 290 - outer * 130),
        (200 - outer * 110, 440 - outer * 170),
        (170 - outer * 210, 650 - outer * 230),
    ]
    for wave in range(kit.pick([2, 3, 4])):
        sway = sin(wave * 1.9 + outer * 3) * 34
        line.append((150 - outer * 290 - wave * 100 + sway, 830 - outer * 320 + wave * 110))
    return ribbon(line, [2, between(5, 15), between(5, 15), 1], sheen(), 0.85, 5)


def far_locks() -> Drawing:
    """The hair on the far side of her face."""
    for _ in range(60):
        out = between(0, 40)
        line = [
            (476, 256 - out * 1.5),
            (570 + out * 0.5, 300 - out),
            (612 + out * 0.7, 440),
            (604 + out, 600),
            (570 + out, 820),
            (500 + out, 1040),
        ]
        yield ribbon(line, [2, 10, 8, 1], sheen(), 0.85)


def hair() -> Drawing:
    yield [strand() for _ in range(340)]
    yield [kit.star(x, y, between(2, 8)) for x, y in kit.scatter(30, -100, 560, 110, 1000)]
    for x, y, radius in [(150, 540, 56), (190, 450, 38), (120, 620, 32)]:
        yield kit.flower(x, y, radius, "#fff4dc #f0a070", "#d9682c")


def doorway() -> Drawing:
    opening = kit.arch(400, 500, 112, 172)
    beyond = [
        fill(opening, kit.linear("#2f84c0 #c9f0e8")),
        kit.cloud(385, 470, 60, 44, "#ffffff", "#b9d4e8", 1, 20),
        kit.hill("335 492 400 478 465 488", "#7ab05a"),
        kit.inner_edge(opening, "#2a2448", 6, 5, 3, 0.6),
    ]
    yield glow(400, 420, 130, "#ffffff", 0.6), kit.clip(opening, beyond)
    yield stroke(opening, "#9a5448", 5)
    yield fill("M344 500L294 520V384Q300 332 344 366Z", kit.across("#b0302f #e8664a"))
    yield circle(304, 450, 4, "#ffd870"), kit.rect(334, 498, 132, 10, "#b9785a")
    yield figure(388, 499, 108, LODGER, "reach", "laughing", shadow=False).svg


def swallow() -> Drawing:
    yield fill("M0-4Q-4-40-40-66Q-22-30-20-2Z", "#e9dcc8")
    yield fill("M34-4Q22-16 8-8Q-16-6-32 0L-72-12-44 6-70 24-28 10Q10 18 26 2L42-1Z", "#fffaf0")
    yield fill("M10 2Q4 40-38 62Q-18 30-16 4Z", kit.linear("#ffffff #c9c4cc"))
    yield circle(25, -4, 2, "#222233"), circle(24, 3, 5, "#e0503a")


def flight() -> Drawing:
    leaving = [
        (372, 462, 0.55, -30),
        (470, 420, 0.8, -20),
        (585, 440, 0.9, -5),
        (540, 300, 1.2, -45),
    ]
    away = [(700, 320, 1.4, -20), (650, 130, 2.3, -38), (440, 150, 0.9, -65), (750, 520, 0.6, -10)]
    birds = kit.join([kit.place(swallow(), *where) for where in [*leaving, *away]])
    yield kit.blurred(kit.beam(330, 540, 760, -46, 34, "#fff8d8", 0.55), 8), birds


def sheen() -> str:
    return kit.ramp("#141a3a #1f3560 #2f5f84 #6aa5ac", between(0, 1) ** 1.6)


def draw() -> Drawing:
    door = kit.place(doorway(), -40, -100, 1.22)
    portrait = kit.turned([shoulders(), far_locks(), face(), hair(), door], -20, 400, 700)
    yield evening(), kit.place(portrait, 0, 200, 0.9), flight()
