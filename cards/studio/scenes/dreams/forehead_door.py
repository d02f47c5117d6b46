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
    "M400 250C250 250 165 380 168 580C170 790 290 975 400 978"
    "C510 975 630 790 632 580C635 380 550 250 400 250Z"
)
LODGER = Person(
    "tall",
    Face("#8a5636", "curls", "#22161e"),
    Outfit("shirt", "#d8382c", "#2a2448"),
)


def evening() -> Drawing:
    yield kit.backdrop(kit.linear("#b8502c #e99a3c@.3 #f6d27a@.6 #c9742f"))
    yield kit.cloud(60, 330, 240, 150, "#fbd890", "#d9803a", 0.7)
    yield kit.cloud(790, 420, 200, 150, "#fbd890", "#d9803a", 0.7)


def shoulders() -> Drawing:
    mane = (
        "M400 170C120 170 40 420 60 700Q40 950-60 1400H860Q750 950 745 700C760 420 680 170 400 170Z"
    )
    neck = "M305 880Q315 1040 280 1080Q160 1120 100 1210H700Q640 1120 520 1080Q485 1040 495 880Z"
    dress = "M40 1400L90 1210Q150 1110 275 1075Q400 1200 525 1075Q650 1110 710 1210L760 1400Z"
    under_chin = glow(390, 950, 210, "#6a3858", 0.9, 130)
    yield fill(mane, HAIR), kit.solid(neck, "#e9b898", "#8a5068", None, (1, 0), 36, under_chin)
    yield fill(dress, kit.linear("#c9402f #6a1c30@.45"))
    for x, y in kit.spline("275 1078 335 1124 400 1139 465 1124 525 1078", 4):
        yield kit.ball(x, y, 9, "#fbe8c0", (1, -1))


def complexion() -> Drawing:
    yield glow(262, 750, 105, "#e8604f", 0.6), glow(540, 750, 105, "#ee705a", 0.55)
    yield glow(305, 610, 95, "#a5687a", 0.5, 62), glow(495, 610, 95, "#b9787a", 0.4, 62)
    for _ in range(60):
        x = 400 + kit.jitter(between(30, 170))
        yield circle(x, between(695, 760), between(1, 2.4), "#b0603f", 0.55)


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
    yield ribbon("-82 -56 -40 -86 15 -96 60 -90", [1, 7, 10, 7], "#4a3448")


def nose() -> Drawing:
    yield kit.blurred(ribbon("366 600 376 680 362 760", [6, 16, 24], "#b9707a", 0.55), 7)
    yield glow(400, 788, 46, "#9a5468", 0.6, 15), glow(402, 758, 38, "#ee806a", 0.55)
    yield stroke("M364 762q-4 16 14 16q22 16 44 0q18 0 14-16", "#a5585c", 3)
    yield glow(408, 745, 14, "#ffffff", 0.8)


def lips() -> Drawing:
    lower = "M340 850Q400 846 460 850Q436 892 400 890Q364 892 340 850"
    upper = "M338 850Q368 842 384 828L400 835 416 828Q432 842 462 850Q400 862 338 850"
    yield glow(398, 900, 52, "#a5607a", 0.5, 14)
    yield fill(lower, kit.linear("#c9383a #ea7060")), fill(upper, "#b02c38")
    yield ribbon("330 843 365 853 400 856 435 853 470 841", [2, 4, 2], "#5a1a2c")
    yield glow(410, 871, 18, "#ffe0c8", 0.7, 6)


def face() -> Drawing:
    skin = kit.radial("#fdebd0 #f3c9a5@.7 #e0a088", 0.58, 0.42, 0.65)
    yield kit.solid(FACE, skin, "#a5607a", "#fff6dc", (1, -0.2), 42, complexion())
    yield kit.place(eye(1), 298, 635), kit.place(eye(-1), 502, 635, flip=True), nose(), lips()
    yield kit.clip(FACE, kit.inner_edge(FACE, "#6a3858", 10, 34, 16, 0.55))


def strand(side: int) -> str:
    outer = between(0, 1)
    line = [
        (between(0, 8), 275 - outer * 105),
        (120 + outer * 60, 315 - outer * 105),
        (205 + outer * 95, 470 - outer * 70),
        (232 + outer * 115, 660),
    ]
    for wave in range(kit.pick([3, 4, 5])):
        sway = sin(wave * 1.9 + outer * 2.2) * 30 - wave * 8 * (1 - outer)
        line.append((225 + outer * 135 + sway, 800 + wave * 115))
    sheen = between(0, 1) ** 2 * (1 if side > 0 else 0.75)
    colour = kit.ramp("#141a3a #1f3560 #2f5f84 #6aa5ac", sheen)
    widths = [2, between(4, 13), between(4, 13), 1]
    return ribbon([(400 + side * x, y) for x, y in line], widths, colour, 0.85, 5)


def hair() -> Drawing:
    yield fill("M340 200H460L440 285 400 272 360 285Z", HAIR)
    for side in (-1, 1):
        yield [strand(side) for _ in range(190)]
        for x, y in kit.scatter(18, 250, 480, 340, 1150):
            yield kit.star(400 + side * x, y, between(2, 8))
    for x, y, radius in [(165, 440, 50), (205, 365, 36), (135, 515, 30)]:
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
    leaving = [(425, 372, 0.4, -30), (492, 312, 0.6, -35), (590, 320, 0.7, -10)]
    away = [(520, 195, 0.85, -55), (660, 200, 1.2, -25), (600, 90, 0.75, -40)]
    gone = [(735, 80, 0.6, -20), (410, 100, 0.5, -65)]
    return [kit.place(swallow(), *where) for where in [*leaving, *away, *gone]]


def draw() -> Drawing:
    portrait = [shoulders(), face(), hair(), doorway(), flight()]
    yield evening(), kit.place(kit.turned(portrait, -8, 400, 700), -15, 30)
