"""One ice cream has fallen, so the sky must come down too."""

from itertools import pairwise
from math import pi, sin

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    Point,
    between,
    circle,
    ellipse,
    fill,
    glow,
    jitter,
    ribbon,
    stroke,
)
from cards.studio.kit.birds import posed_bird
from cards.studio.kit.faces import Face, Light, features, head
from cards.studio.kit.figures import Outfit, Person, figure

CARD = Card(
    description=(
        "Beside a dropped ice cream, a furious girl pulls the sky down like a tablecloth, and a "
        "lanky man lunges to catch the sliding sun in his hat."
    ),
    hero="person",
    mood="angry",
    light="dusk",
    viewpoint="below",
    motifs=("child",),
    themes=("family", "quarrel", "loss", "weather"),
    interaction=True,
)

FIST = (318, 872)
FOLDS = (0, 0.1, 0.19, 0.33, 0.43, 0.56, 0.68, 0.8, 0.9, 1)
SUNSET = Light((1, -1), "#ffd890", "#3a1c5c", 0.7)
HAIR = "#1c1428"


def fold(share: float) -> list[Point]:
    """A line from the fist out through the sky; `share` runs from the left hem to the right."""
    edge = kit.spline("-160 330 -120 -120 420 -260 940 -120 960 560", 50)
    end = edge[round(share * 200)]
    knee = kit.polar(*FIST, kit.lerp(420, 330, share), kit.lerp(-80, -44, share))
    return [
        (
            kit.lerp(kit.lerp(FIST[0], knee[0], t), kit.lerp(knee[0], end[0], t), t),
            kit.lerp(kit.lerp(FIST[1], knee[1], t), kit.lerp(knee[1], end[1], t), t),
        )
        for t in (step / 12 for step in range(13))
    ]


def rafters() -> Drawing:
    yield kit.backdrop(kit.linear("#0c1428@.3 #1c3848@.5 #588878@.7 #c8d8a0@.86"))
    yield kit.streaks(160, 0, 350, 800, 1050, "#487068 #101c30", 200, 88, 4, 0.3)
    yield [
        stroke(f"M{400 + x * 0.7} 300L{400 + x} 1100", "#101c30", 3, 0.4)
        for x in range(-560, 600, 86)
    ]


def street() -> Drawing:
    walls = "#8868a0 #a86070 #6a5890 #a87080"
    for left, width, height in (
        (430, 70, 80),
        (350, 70, 100),
        (510, 76, 110),
        (270, 76, 120),
        (600, 84, 130),
        (180, 90, 100),
        (700, 100, 170),
        (90, 104, 110),
        (800, 120, 240),
        (-10, 110, 150),
    ):
        yield kit.house(
            left + (left - 400) / 14,
            1075,
            width,
            height,
            kit.darker(kit.any_of(walls), 0.3),
            "#54305c",
            angle=(400 - left) / 26,
        )
    yield kit.rect(0, 1050, 800, 150, "#2c1c3c")
    y, size = 1052.0, 9.0
    while y < 1230:
        x = jitter(size)
        while x < 850:
            tone = kit.ramp("#f0a868 #a86868 #54386c", abs(x - 420) / 480 + jitter(0.2))
            yield ellipse(
                x, y, size * 1.05, size * 0.42, kit.linear(f"{tone} {kit.darker(tone, 0.4)}")
            )
            x += size * 2.2
        y, size = y + size * 0.85, size * 1.19


def sky_cloth() -> Drawing:
    left, right = fold(0), fold(1)
    outline = kit.polygon([*left, (-160, -200), (960, -200), *right[::-1]])
    yield glow(200, 830, 260, "#f8f0b8", 0.6)
    for hem in (left, right):
        for x, y in kit.spline(hem[1:], 3):
            size = min(19, (FIST[1] - y) / 13)
            yield (
                circle(x, y + size * 0.3, size, "#fff0d0"),
                circle(
                    x + (size if hem is right else -size) * 0.25,
                    y + size * 0.75,
                    size * 0.2,
                    "#a06880",
                ),
            )
    yield fill(
        outline,
        kit.radial("#ffd060 #ff9430@.25 #f0603c@.46 #b03c70@.66 #58309c@.88 #382880", *FIST, 950),
    )
    pleats = [pleat(first, last) for first, last in pairwise(FOLDS)]
    shades = [
        ribbon(fold(share - 0.02), [4, 34, 80, 120], "#58145c", 0.5, 2) for share in FOLDS[1:]
    ]
    valleys = [ribbon(fold(share), [2, 10, 18, 20], "#481050", 0.5, 2) for share in FOLDS[1:-1]]
    crests = [
        ribbon(fold(share + 0.025), [2, 14, 30, 30], "#ffc890", 0.4, 2) for share in FOLDS[:-1]
    ]
    creases = [
        ribbon(fold(between(0, 1))[: kit.pick((3, 4, 6))], [2, 5, 0], "#801c48", 0.5, 2)
        for _ in range(22)
    ]
    yield kit.clip(outline, pleats, kit.blurred([shades, crests], 11), valleys, creases)
    yield stroke(kit.curve(left) + kit.curve(right), "#ffe8c0", 4)


def crockery_cloud() -> Drawing:
    yield glow(8, 50, 150, "#301048", 0.8, 40)
    yield (
        ellipse(0, 34, 66, 14, "#c8b0d0"),
        ellipse(0, 20, 122, 22, kit.linear("#ffffff #e0d0e8")),
        stroke(kit.oval(0, 20, 110, 17), "#68b090", 3.4),
    )
    for x, y, r in puffs():
        yield circle(x, y, r, kit.radial("#fffaf0 #ffe0d0@.55 #c890b8", 0.55, 0.25, 0.8))


def puffs() -> list[tuple[float, float, float]]:
    return [
        (x + jitter(5), y + jitter(4), r)
        for x, y, r in (
            (-6, -52, 42),
            (40, -30, 36),
            (-46, -24, 34),
            (74, 0, 24),
            (-76, 4, 22),
            (-30, 0, 28),
            (8, -6, 34),
            (44, 4, 24),
        )
    ]


def sliding_things() -> Drawing:
    for x, y, size, angle in (
        (210, 250, 1.05, 32),
        (480, 150, 0.72, -14),
        (660, 300, 0.8, -38),
        (400, 430, 0.58, 48),
    ):
        yield kit.place(crockery_cloud(), x, y, size, angle)
    yield [
        kit.bird(x, y, 1.1, "#2a1440", between(90, 220))
        for x, y in kit.points("370 280 420 320 520 350")
    ]
    yield glow(566, 610, 240, "#ffe070", 0.9)
    for angle in range(0, 360, 20):
        yield ribbon(
            [
                kit.polar(566, 610, 70, angle),
                kit.polar(566, 606, 100, angle + 5),
                kit.polar(568, 596, 128 - angle % 40, angle),
            ],
            [28, 14, 0],
            "#ffe468",
        )
    yield circle(566, 610, 84, kit.radial("#fffce0 #ffe460@.7 #ffb830"))
    yield features(560, 606, 124, "afraid", tilt=-22, gaze=(0, 1), ink="#7a2c20")


def father() -> Drawing:
    man = Person(
        "tall",
        Face("golden", "tousled", HAIR, beard="moustache", glasses=True, nose=1.3),
        Outfit("shirt", "#fff4e0", "#384888", "#c8a8d0", pattern="checks", scarf="#f05840"),
    )
    body = figure(
        690,
        1112,
        420,
        man,
        "run",
        "afraid",
        facing=-1,
        near_hand=(556, 848),
        far_hand=(540, 828),
        lean=-6,
        nod=-26,
        gaze=(-0.6, -1),
        wind=1,
        light=SUNSET,
    )
    hat = [
        fill("M-40 0L-34 58Q0 70 34 58L40 0Z", kit.across("#8068a0 #34284c")),
        fill("M-39 10H39L37 26H-37Z", "#f05840"),
        ellipse(0, 0, 62, 13, "#b890a8"),
        ellipse(0, -1, 38, 7, "#ffd868"),
    ]
    yield (
        kit.contact_shadow(650, 1112, 120),
        body.body,
        kit.place(hat, 532, 786, 1, 4),
        body.near_arm,
    )


def furious_head(x: float, y: float, height: float) -> str:
    bunches = []
    for side in (-1, 1):
        root = (x + side * height * 0.4 - 8, y - height * 0.34 - side * 12)
        for spread in range(-36, 37, 9):
            bunches.append(
                kit.leaf(
                    *root,
                    between(62, 86),
                    -104 + side * 52 + spread,
                    kit.across(f"{HAIR} {kit.any_of('#302048 #48306c')}"),
                )
            )
        bunches.append(circle(*kit.polar(*root, 14, -104 + side * 52), 12, "#ff6840"))
    face = Face("#f4a880", "short", HAIR, age="child")
    return kit.join(
        bunches, head(x, y, height * 1.12, face, "shouting", turn=24, tilt=-14, light=SUNSET)
    )


def girl() -> Drawing:
    child = Person(
        "child",
        Face("#f4a880", age="child"),
        Outfit("dress", "#f86830", "#f8e8d0", "#fffbe8", "#e03c30", "dots"),
    )
    body = figure(
        250,
        1140,
        430,
        child,
        "pull",
        near_hand=(FIST[0] - 20, FIST[1] + 40),
        far_hand=(FIST[0] - 4, FIST[1] + 10),
        light=SUNSET,
        custom_head=furious_head,
    )
    yield kit.contact_shadow(250, 1142, 170, 0.9), body.body
    yield ribbon(
        [(FIST[0] + 10, FIST[1] - 24), (FIST[0] - 16, FIST[1] + 34), (FIST[0] - 10, FIST[1] + 96)],
        [20, 16, 44, 4],
        "#ffc458",
    )
    yield (
        body.near_arm,
        kit.ball(FIST[0] - 4, FIST[1] + 8, 15, "#f4a880"),
        kit.ball(FIST[0] - 17, FIST[1] + 38, 15, "#f4a880"),
    )


def ice_cream() -> Drawing:
    cone = "M-25 0L0-78 25 0Z"
    wafer = stroke(
        "".join(f"M-30 {y}l60-34M30 {y}l-60-34" for y in range(-50, 30, 14)), "#a86428", 1.8
    )
    yield (
        glow(440, 1140, 110, "#fff0c0", 0.5, 60),
        fill(kit.blob("376 1164 410 1146 480 1148 504 1166 462 1172 440 1184 410 1174"), "#b8eca0"),
    )
    yield (
        kit.ball(438, 1140, 29, "#c4f4a8"),
        kit.place([fill(cone, "#f8c070"), kit.clip(cone, wafer)], 441, 1126, 1, 12),
    )
    yield posed_bird(566, 1172, 84, "dove", "perch", "curious", facing=-1, nod=30, light=SUNSET).svg


def pleat(first: float, last: float) -> Drawing:
    """One rounded fold, with the cloth's check sagging across it."""
    ribs = [kit.spline(fold(kit.lerp(first, last, step / 8)), 4) for step in range(9)]
    for row in (6, 9, 12, 15, 18, 22, 26, 30, 34, 38, 42):
        band = [
            (rib[row][0], rib[row][1] + sin(step * pi / 8) * row * 1.1)
            for step, rib in enumerate(ribs)
        ]
        yield ribbon(band, [row * 0.7, row * 1.05, row * 0.7], "#ffe0c8", 0.3, 2)
    yield ribbon(ribs[4], [1, 22, 44], "#ffe0c8", 0.22, 1)


def draw() -> Drawing:
    yield rafters(), street(), sky_cloth(), sliding_things(), father(), girl(), ice_cream()
