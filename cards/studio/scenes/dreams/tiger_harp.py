"""Dinner is playing the tiger's stripes, and the rest of dinner is leaving."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    between,
    blob,
    circle,
    ellipse,
    fill,
    glow,
    jitter,
    place,
    ribbon,
    solid,
    stroke,
)

CARD = Card(
    description=(
        "A white mouse plays a blissful tiger's stripes like harp strings, while more mice "
        "tiptoe off the plate below his checked napkin."
    ),
    hero="animal",
    mood="tender",
    light="dusk",
    viewpoint="close-up",
    themes=("music", "hunger", "escape"),
    interaction=True,
)

INK = "#24141f"
SHADE = "#7a2630"
RIM = "#ffe9a0"
COAT = "#ffc24a #f59a26 #e0701c #b4481c"
CREAM = "#fff6e0 #fbe8c6 #ecd0b0"
HEAD = (
    "0 -205 90 -196 170 -152 220 -72 250 20 252 95 205 165 120 205 0 215 -120 205 -205 165 "
    "-252 95 -250 20 -220 -72 -170 -152 -90 -196 0 -205"
)
SHOULDER = "560 330 760 300 900 420 900 1000 720 985 590 860 560 640 560 330"
FORELEG = (
    "860 700 700 720 560 815 400 868 270 872 160 866 92 915 84 985 150 1018 330 1012 560 1010 "
    "860 1000 860 700"
)
STRINGS = [
    (230, 300),
    (262, 345),
    (294, 385),
    (328, 490),
    (364, 512),
    (404, 536),
    (446, 530),
    (490, 530),
]


def jungle() -> Drawing:
    yield kit.backdrop(kit.linear("#0c3030 #1d5a44@.4 #17483c@.75 #081e24"))
    yield glow(370, 660, 520, "#f0b040"), glow(380, 680, 340, "#ffe090")
    yield glow(385, 690, 220, "#fff8d0")
    for x, y in kit.points("40 620 120 760 520 740 600 700 -10 480"):
        yield kit.faded(
            kit.frond([(x + 40, 960), (x + 20, y + 110), (x - 30, y)], 70, "#4f8a48 #2f6e48"), 0.6
        )
    for stem in (
        "-30 330 70 170 230 60",
        "-20 120 140 30 330 10",
        "830 260 740 110 590 20",
        "-30 520 40 380 170 290",
        "840 60 700 10 480 -10",
    ):
        yield kit.frond(stem, 105, "#0f3c36 #1c5c44 #2f7a4c #0a2c2e", 7)
    yield kit.hill("-20 950 400 940 820 950", kit.linear("#1c5040 #071a20"))


def pelt(outline: str, count: int, angle: float) -> str:
    return kit.fur(
        outline,
        count,
        lambda x, y: angle,
        lambda x, y: kit.ramp(COAT, (x + y) / 1900 + jitter(0.22)),
        36,
        0.2,
    )


def tail() -> Drawing:
    spine = "110 940 62 780 66 600 100 470 92 385 42 375 36 425"
    shape = kit.taper(spine, [58, 52, 46, 40, 34, 20])
    rings = [
        place(ribbon("0 -34 5 0 0 34", [5, 17, 9], INK), x, y, 1, a)
        for x, y, a in kit.along(spine, 3)
    ]
    yield solid(shape, "#ee8e26", SHADE, RIM, (1, 0), 16, rings)


def body() -> Drawing:
    stripes = [
        ribbon([(840, y), (760, y + 10), (700, y + 60), (672, y + 120)], [44, 30, 14, 0], INK)
        for y in range(340, 720, 76)
    ]
    yield solid(
        blob(SHOULDER), "#d86a1c", SHADE, RIM, (-1, -0.4), 50, [pelt(SHOULDER, 600, 115), stripes]
    )
    bands = [
        ribbon([(x, 1080 - x * 0.48), (x + 38, 1120 - x * 0.4), (x + 34, 985)], [4, 34, 0], INK)
        for x in (590, 665, 740)
    ]
    toes = glow(120, 970, 150, "#fff2d4")
    yield glow(400, 1020, 460, "#030c12", 1, 60)
    yield solid(
        blob(FORELEG),
        kit.across("#ffc456 #f09228 #c85a1c"),
        SHADE,
        RIM,
        (-0.2, -1),
        42,
        [pelt(FORELEG, 900, 165), bands, toes],
    )


def napkin() -> Drawing:
    cloth = "M440 500Q580 520 715 440Q720 600 610 770Q520 680 440 500Z"
    checks = [
        stroke(f"M{n} 400l-60 400M400 {n}l400-60", "#2f6aa8", 17, 0.42) for n in range(440, 860, 38)
    ]
    folds = [
        ribbon("540 540 570 640 605 740", [16, 9, 0], "#28386a", 0.35),
        ribbon("680 500 660 610 620 720", [18, 9, 0], "#28386a", 0.35),
    ]
    yield place(fill(cloth, "#4a1420", 0.5, 9), 14, 14)
    yield solid(cloth, "#fff6e4", "#6a6aa0", None, (-1, 0.4), 26, [checks, folds])
    for angle in (-58, 14):
        yield kit.leaf(712, 452, 92, angle, kit.across("#9ab0d0 #fff6e4 #6a94c4 #fff6e4"))
    yield kit.ball(714, 452, 20, "#c8d4e8")


def half_face() -> Drawing:
    ruff = "150 60 215 20 262 60 250 140 180 200 90 215 110 130 150 60"
    yield fill(blob(ruff), "#f8e4c4")
    yield kit.fur(ruff, 330, lambda x, y: 15 + y * 0.3, lambda x, y: kit.any_of(CREAM), 52, 0.2)
    patch = "52 -30 70 -78 120 -84 158 -40 150 12 100 22 52 -30"
    yield glow(105, -28, 85, "#fff4dc")
    yield kit.fur(patch, 130, lambda x, y: -20, lambda x, y: kit.any_of(CREAM), 24)
    for line, width in [
        ("0 -178 45 -186 100 -168", 17),
        ("0 -142 40 -152 88 -136 125 -150", 16),
        ("0 -108 30 -118 58 -106", 13),
        ("135 -128 182 -98 208 -40", 22),
        ("66 -76 92 -84 132 -58", 12),
        ("190 -128 222 -70 246 10", 14),
    ]:
        yield ribbon(line, [3, width, width * 0.8, 0], INK)
    yield ribbon("58 -18 82 4 118 4 156 -22", [3, 12, 11, 1], INK)
    yield stroke("M108 8l5 13M126 2l9 11M141-8l12 8", INK, 3), glow(135, 52, 56, "#f0584a", 0.6)


def muzzle() -> Drawing:
    yield glow(0, 130, 170, SHADE, 0.55, 120)
    yield fill(
        blob("0 -70 34 -30 50 60 0 90 -50 60 -34 -30"), kit.linear("#ffc456/0 #ffc860 #e88028")
    )
    yield ellipse(0, 188, 72, 46, kit.linear("#b88a88 #fff2dc@.6 #ecd0b0"))
    yield kit.fur(
        "-60 200 0 195 60 200 0 232 -60 200",
        70,
        lambda x, y: 90 - x / 2,
        lambda x, y: kit.any_of(CREAM),
        28,
    )
    pad = [
        fill(
            blob("0 90 50 72 104 92 116 128 76 166 28 170 0 150"),
            kit.radial("#fffcee #fbecd0@.6 #e4bea4", 0.4, 0.35, 0.7),
        )
    ]
    pad.append(ribbon("0 146 34 170 84 160 120 118", [6, 7, 6, 2], INK))
    pad += [
        circle(42 + i * 17, 122 + j * 15 - i * 4, 2.6, SHADE) for i in range(3) for j in range(2)
    ]
    pad += [
        ribbon(
            [(90, 116 + i * 10), (190, 104 + i * 24), (290, 122 + i * 42)], [3, 2.4, 0], "#fffbe8"
        )
        for i in range(3)
    ]
    yield kit.mirrored(pad), stroke("M0 110V148", INK, 6)
    yield fill("M-46 66Q0 52 46 66Q40 92 8 114H-8Q-40 92-46 66Z", kit.linear("#f09a8c #b8484c"))
    yield (
        stroke("M-40 80q16-2 26 18M40 80q-16-2-26 18", INK, 6),
        ellipse(-10, 68, 18, 4, "#ffd8c8", 0.8),
    )


def head() -> Drawing:
    fluff = kit.fur(
        "-24 -16 0 -28 24 -16 26 34 -26 34 -24 -16",
        60,
        lambda x, y: x * 2 - 90,
        lambda x, y: kit.any_of(CREAM),
        26,
    )
    ear = [
        ellipse(0, 0, 60, 66, INK),
        ellipse(-3, 8, 52, 56, "#e8862a"),
        ellipse(-4, 10, 36, 42, "#6a2c30"),
        fluff,
    ]
    yield kit.mirrored(place(ear, 174, -172, 1, 34))
    coat = kit.fur(
        HEAD,
        1500,
        lambda x, y: kit.heading((0, 50), (x, y)),
        lambda x, y: kit.ramp(COAT, 0.33 + x / 800 + jitter(0.2)),
        30,
        0.2,
    )
    yield fill(blob(HEAD), "#ee9028"), coat, kit.mirrored(half_face())
    yield (
        ribbon("160 -18 205 10 226 70", [3, 22, 17, 0], INK),
        ribbon("128 62 176 62 200 112 176 160", [3, 20, 16, 0], INK),
    )
    yield kit.clip(blob(HEAD), glow(270, -20, 300, SHADE, 0.55)), muzzle()


def leg_top(x: float) -> float:
    return 872 - float(max(0, x - 360) ** 1.5) * 0.02


def strings() -> Drawing:
    for index, (x, top) in enumerate(STRINGS):
        foot = leg_top(x)
        pluck = -16 if index == 0 else 0
        if index < 3:
            yield ribbon(
                [(x + 30, top - 60), (x + 5, top - 10), (x, top + 50), (x, top + 150)],
                [0, 19, 10, 4],
                INK,
            )
        yield stroke(
            kit.polyline([(x, top), (x + pluck / 4, top + 150), (x + pluck, 745), (x, foot - 50)]),
            INK,
            4.5,
        )
        yield ribbon(
            [
                (x, foot - 70),
                (x + 1, foot - 5),
                (x + 16, foot + 50),
                (x + 12, foot + between(85, 130)),
            ],
            [4, 11, between(15, 24), 0],
            INK,
        )


def paw() -> Drawing:
    for x, y, angle in [(128, 912, 14), (108, 954, 0), (128, 994, -12)]:
        toe = [
            ellipse(2, 5, 54, 27, SHADE, 0.5),
            ellipse(8, 0, 62, 26, kit.across("#fff4d8 #ffd890@.5 #f8b050/0")),
        ]
        yield place(toe, x, y, 1, angle)


def mouse(hands: str, legs: str, *, dreaming: bool) -> Drawing:
    pink = "#f0a09c"
    yield ribbon("-24 -22 -62 -14 -84 -44 -70 -78", [7, 5, 3, 1], pink), stroke(legs, pink, 6)
    yield fill(
        blob("-8 -104 18 -96 30 -50 20 -16 -12 -12 -32 -34 -26 -72"),
        kit.across("#aaa4c8 #fffaf0@.55 #ffffff"),
    )
    yield circle(10, -146, 17, "#dcc4cc")
    yield fill(
        blob("-18 -116 -4 -138 22 -136 56 -128 34 -106 4 -98"),
        kit.linear("#ffffff #fffaf0 #c8c0d8"),
    )
    yield (
        circle(-18, -140, 23, "#fffaf0"),
        circle(-17, -139, 16, pink),
        circle(56, -128, 5, "#e0606c"),
    )
    yield (
        stroke("M16-124q6 5 12-1", INK, 2.6)
        if dreaming
        else [circle(22, -124, 7, "#ffffff"), circle(20, -124, 4.4, INK)]
    )
    yield stroke("M26-110q8 2 14-5", "#8a4a58", 1.8), glow(12, -112, 12, "#f06a6a", 0.7)
    for x, y in kit.points(hands):
        yield (
            ribbon([(2, -84), (x / 2 + 2, y / 2 - 32), (x, y)], [15, 10, 6], "#f4eef0"),
            circle(x, y, 5.5, pink),
        )
    if dreaming:
        yield (
            ribbon("-18 -100 0 -95 20 -98", [9, 11, 8], "#d8303c"),
            ribbon("-16 -100 -38 -100 -56 -84", [6, 13, 0], "#d8303c"),
        )


def dinner() -> Drawing:
    yield glow(560, 1135, 270, "#020a10", 1, 70)
    yield ellipse(545, 1112, 205, 62, kit.across("#fff0c8 #a8b4c8"))
    yield stroke(kit.oval(545, 1112, 188, 53), "#2f5aa0", 6, dash="1 13")
    yield ellipse(545, 1114, 150, 40, kit.linear("#28488a #5a8ac0"))
    yield kit.frond("560 1130 620 1120 670 1098", 22, "#78b04a #a8cc58")
    for x, y, size in [(535, 1122, 0.66), (420, 1126, 0.7), (290, 1160, 0.76), (170, 1166, 0.56)]:
        yield kit.contact_shadow(x, y, 44)
        yield place(
            mouse("52 -108 44 -72", "M-8-18l-12 16 12 2M12-20l24-10 8 16 10-2", dreaming=False),
            x,
            y,
            size,
            -8,
            flip=True,
        )
    yield (
        kit.frond("830 1230 770 1120 780 1010", 70, "#0a2c2e #1c5c44"),
        kit.frond("-20 1230 40 1150 30 1060", 60, "#0a2c2e #1c5c44"),
    )


def draw() -> Drawing:
    yield jungle(), tail(), body(), paw(), napkin(), place(head(), 462, 305, 1.04, 13), strings()
    yield glow(170, 770, 130, "#0c3030", 0.7), kit.contact_shadow(168, 876, 60, 0.6, SHADE)
    yield place(
        mouse("46 -98 76 -74", "M-8-18l-4 16h16M12-18l4 16h16", dreaming=True), 166, 876, 1.3, -4
    )
    yield [kit.star(x, y, between(3, 7), "#ffe9a0") for x, y in kit.scatter(14, 130, 500, 520, 800)]
    yield dinner()
