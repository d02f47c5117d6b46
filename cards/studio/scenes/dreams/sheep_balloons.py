"""The flock is lighter than air: it is carrying the shepherd off, and the black one is free."""

from math import sqrt

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import Drawing, between, circle, ellipse, glow, jitter, ribbon, stroke
from cards.studio.kit.figures import Face, Outfit, Person, figure

CARD = Card(
    description=(
        "Six sheep floating on strings lift a laughing shepherd off a poppy field while his dog "
        "leaps after him and a black sheep drifts away."
    ),
    hero="animal",
    mood="joyful",
    light="day",
    viewpoint="level",
    themes=("escape", "flight", "sleep", "belonging"),
    interaction=True,
)

STRING = "#b0453a"
FIST = (380, 770)
# Each sheep's x, y, scale and tilt, and whether it faces left.
FLOCK = (
    (330, 150, 0.7, -12, True),
    (130, 340, 0.8, 8, True),
    (640, 460, 0.82, 12, False),
    (400, 350, 1.4, -8, False),
    (180, 560, 0.72, -10, False),
    (470, 570, 0.5, 6, True),
)
SHEPHERD = Person(
    "stout",
    Face("#9a6240", "short", "#f4f0ea", "old", "short", "straw", "#f0c860"),
    Outfit("coat", "#f0a820", "#3a4a78", scarf="#e0452f"),
)


def morning() -> Drawing:
    yield kit.backdrop(kit.linear("#2a8cc4 #6fc8d8@.4 #d9f2d8@.72 #fff6c8@.8"))
    yield glow(60, 80, 520, "#fffbd8", 0.9)
    yield kit.cloud(640, 900, 300, 190, "#ffffff", "#a8d0dc", 0.85, 70)
    yield kit.cloud(80, 900, 200, 110, "#ffffff", "#b5d8dc", 0.8)
    yield kit.wisps(8, 100, 700, "#ffffff", 0.25, 9)


def pasture() -> Drawing:
    yield kit.hill("-20 905 180 880 420 925 640 895 820 915", "#8fc4b0")
    yield kit.hill("-20 930 200 950 500 945 820 985", kit.linear("#c9dc7a #6fae6a"))
    for x, y in kit.points("60 940 82 944 100 948 690 972"):
        yield ribbon([(x, y), (x, y - 20), (x + 1, y - 48)], [6, 14, 0], "#3f8468")
    yield kit.house(140, 955, 30, 24, "#fff4dc", "#d9583a", "#4a5a78", 0, "#5a7a98")
    meadow = kit.linear("#e4dc5a #86b43f@.3 #2a6a48")
    yield kit.hill("-20 1060 200 1010 420 1005 820 1090", meadow)
    yield kit.grass(500, -10, 1050, 810, 1210, 40, "#a8c84a #6fa83f #d9dc6a #3f844a")


def fleece(lit: str, shade: str, left: bool) -> Drawing:
    yield ellipse(0, 0, 96, 60, kit.mix(lit, shade, 0.6))
    curls = [kit.polar(0, 0, 96 * sqrt(between(0, 1)), between(0, 360)) for _ in range(120)]
    for x, y in sorted(curls, key=lambda curl: -curl[1]):
        dusk = (y * 0.58 + x * (-0.35 if left else 0.35) + 50) / 135
        stops = f"{kit.mix(lit, shade, dusk - 0.25)} {kit.mix(lit, shade, dusk + 0.18)}"
        yield circle(x, y * 0.58, between(13, 23), kit.linear(stops, 0.3, 0, 0.6, 1))


def sheep(lit: str, shade: str, face: str, left: bool = False) -> Drawing:
    for x in (-56, -32, 30, 52):
        yield ribbon([(x, 30), (x + 4, 70), (x - 6 + jitter(8), 104)], [14, 9, 7], face)
    head = "M86-30Q118-46 134-14Q154 18 138 28Q116 34 96 8Z"
    yield fleece(lit, shade, left)
    yield kit.leaf(92, -22, 44, 150, face), kit.leaf(124, -28, 34, -15, face)
    yield kit.solid(head, face, None, "#c9a8a8", (-0.5, -1), 12)
    yield stroke("M112-6q6 7 13 1", "#fbe8d0", 2.2), glow(116, 10, 11, "#f0887a", 0.7)
    yield [circle(x, -36 + jitter(4), 11, lit) for x in (98, 107, 116)]


def flock() -> Drawing:
    for x, y, *_ in FLOCK:
        sag = kit.lerp(x, FIST[0], 0.35), kit.lerp(y, FIST[1], 0.6)
        yield stroke(f"M{x} {y}Q{sag[0]} {sag[1]} {FIST[0]} {FIST[1]}", STRING, 1.8, 0.9)
    for x, y, scale, tilt, left in FLOCK:
        yield kit.place(sheep("#fffdf0", "#9aa8d0", "#4a3a50", left), x, y, scale, tilt, flip=left)
    yield stroke("M660 140q-30 60-5 90t-30 70", STRING, 1.8)
    yield kit.place(sheep("#6a6484", "#1f1c38", "#1c1628"), 660, 110, 0.62, -24)


def shepherd() -> Drawing:
    yield kit.contact_shadow(310, 1078, 90, 0.6, "#1f5040")
    yield figure(
        300,
        1030,
        260,
        SHEPHERD,
        "leap",
        "laughing",
        far_hand=FIST,
        near_foot=(310, 1000),
        far_foot=(225, 965),
        wind=-0.9,
    ).svg


def dog() -> Drawing:
    coat = "#3a2c34"
    for leg in ("-20 0 -34 12 -40 28", "-14 0 -20 16 -26 32", "6 -20 26 -22 38 -32"):
        yield ribbon(leg, [10, 6, 5], coat)
    yield ribbon("-22 -4 -40 -14 -46 -32", [8, 9, 1], coat)
    yield ribbon("-24 4 -4 -12 12 -38", [20, 24, 16], coat), circle(-20, 0, 11, coat)
    yield ribbon("17 -32 8 -12", [8, 2], "#fff4dc"), ribbon("2 -16 20 -10 34 -16", [9, 6], coat)
    yield circle(13, -42, 11, coat), ribbon("14 -44 34 -57", [14, 6], coat)
    yield ribbon("16 -37 34 -44", [7, 3], "#fff4dc"), circle(15, -47, 1.8, "#fff4dc")
    yield kit.leaf(9, -48, 24, 165, "#1c1628"), stroke("M3-35l14 6", "#e0452f", 3)


def wildflower() -> Drawing:
    yield stroke("M0 0q-4 20 2 44", "#2f6a40")
    if kit.sometimes(0.6):
        yield ellipse(-6, 0, 11, 9, "#d92f28"), ellipse(6, -2, 11, 10, "#f6583a")
        yield circle(0, 0, 3.4, "#2c1a2c")
    else:
        yield kit.flower(0, 0, 12, "#fffdf0 #fffdf0", "#f6b830")


def draw() -> Drawing:
    yield morning(), pasture(), flock(), shepherd()
    yield kit.contact_shadow(140, 1098, 60, 0.6, "#1f5040"), kit.place(dog(), 150, 1046, 1.35)
    for x, y in kit.scatter(110, 0, 1085, 800, 1215):
        yield kit.place(wildflower(), x, y, (y - 1000) / 200 * between(0.7, 1.2), jitter(20))
