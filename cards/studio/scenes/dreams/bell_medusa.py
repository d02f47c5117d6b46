"""A bell leaves its tower to swim up the night, and the ringer has not let go."""

from math import cos, pi, radians, sin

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
    linear,
    place,
    polar,
    radial,
    ribbon,
    solid,
    stroke,
)
from cards.studio.kit.figures import Face, Light, Outfit, Person, figure

CARD = Card(
    description=(
        "A huge green-bronze bell swims up the night sky like a jellyfish, trailing glowing "
        "ropes and little bells; a monk holding one rope lifts off the roof."
    ),
    hero="object",
    mood="eerie",
    light="night",
    viewpoint="below",
    motifs=("stars",),
    themes=("music", "escape", "water", "faith"),
)

GLOW = "#8ff5d0"
INK = "#0a1028"
BELL = (
    "M-238 84C-170 20-160-40-146-130C-138-215-80-248 0-248C80-248 138-215 146-130C160-40 "
    "170 20 238 84Z"
)
BELL_AT = (455, 345)
TILT = 17


def sky() -> Drawing:
    yield kit.backdrop(linear("#090c2a #12244c@.4 #1c5a6c@.75 #5aa898"))
    yield kit.stars(70, 0, 800, "#d8f4ec"), glow(420, 470, 560, "#2fb8a0", 0.6)
    yield kit.wisps(16, 640, 1150, "#6ac8b4 #1a3a60", 0.3, 9)
    for radius in (330, 385, 455):
        yield stroke(
            kit.oval(460, 330, radius, radius * 0.86),
            GLOW,
            2.5,
            0.5 - radius / 1200,
            dash="190 26 40 30",
        )


def on_wall(x: float, rise: float) -> Point:
    """Uprights lean towards one point overhead."""
    return kit.lerp(x, 430, rise / 2300), 1220 - rise


def wall_patch(left: float, right: float, low: float, high: float) -> str:
    return kit.polygon(
        [on_wall(left, low), on_wall(right, low), on_wall(right, high), on_wall(left, high)]
    )


def town_house(left: float, right: float, top: float, colour: str) -> Drawing:
    wall = wall_patch(left, right, 0, top)
    (x0, y), (x1, _) = on_wall(left, top), on_wall(right, top)
    bricks = kit.faded(
        kit.bricks(min(x0, left), y, max(x1, right), 1200, "#3c6478 #101838 #2a3a64", 30, 14), 0.35
    )
    yield fill(wall, linear(f"{colour} {INK}")), kit.clip(wall, bricks)
    gable = kit.polyline(
        [(x0 - 12, y + 6), ((x0 + x1) / 2 + (430 - x0) * 0.05, y - 80), (x1 + 12, y + 6)]
    )
    yield fill(gable, colour), stroke(gable, INK, 14), place(stroke(gable, GLOW, 3, 0.6), 0, -7)
    for rise in range(int(top) - 50, 20, -105):
        for share in (0.3, 0.7):
            x, sill = on_wall(kit.lerp(left, right, share), rise - 30)
            lit = kit.sometimes(0.4)
            pane = [
                fill(kit.arch(0, 0, 28, 52), linear("#ffe6a0 #e8853c") if lit else INK),
                stroke("M0 0V-52M-14-28H14", INK, 3),
                stroke("M-18 2H18", "#4a8a90", 4),
            ]
            yield (
                glow(x, sill - 24, 70, "#ffa850", 0.45 * lit),
                place(pane, x, sill, 1, (430 - x) / 36),
            )


def tower() -> Drawing:
    shaft = "M-95 620L-72 0H72L95 620Z"
    yield solid(
        shaft,
        linear("#4a7c8c #141c40"),
        INK,
        GLOW,
        (1, -0.5),
        26,
        kit.faded(kit.bricks(-100, 0, 100, 620, "#6a9ca0 #22345c #3a5a78", 34, 18), 0.5),
    )
    spire = "M-92 0Q-30-60 0-190Q30-60 92 0Z"
    yield solid(
        spire,
        "#1c3050",
        INK,
        GLOW,
        (1, -0.5),
        16,
        kit.scales(-90, -190, 90, 0, "#22405c #2c5468", INK, 20),
    )
    yield (
        fill(kit.arch(0, 170, 88, 140), linear("#1c7078 #8fe0c0")),
        stroke(kit.arch(0, 170, 92, 144), INK, 9),
    )
    yield stroke("M-44 78H44M0 78v16q-12 12 2 16M-86 2H86M-86 190H86", INK, 9)
    yield circle(0, 270, 30, INK), kit.flower(0, 270, 28, "#ffe6a0 #d87038", INK, 8)


def street() -> Drawing:
    yield town_house(230, 400, 130, "#235468"), town_house(560, 740, 250, "#25486a")
    yield place(tower(), 120, 660, 1, 9)
    yield town_house(720, 950, 470, "#22305c"), town_house(-120, 90, 200, "#1c2450")
    roof = "M250 1210L330 1100L600 1124L690 1210Z"
    yield (
        fill(roof, INK),
        kit.clip(roof, kit.scales(240, 1090, 700, 1210, "#2a3c60 #34526c #3c3460", INK, 28)),
    )
    yield stroke("M330 1100L600 1124", "#7ad0bc", 7), glow(440, 1112, 110, GLOW, 0.4, 30)


def rippled_rim(rx: float, ry: float, ripple: float, phase: float = 0) -> str:
    return kit.polygon(
        [
            (
                cos(radians(a)) * rx,
                84 + sin(radians(a)) * ry + ripple * sin(radians(a * 13) + phase),
            )
            for a in range(0, 360, 2)
        ]
    )


def ornament() -> Drawing:
    yield kit.streaks(170, -220, -240, 220, 60, "#58d0b0 #2a8a84 #9af0d0 #1c5058", 90, 90, 7, 0.4)
    yield kit.speckles(260, -220, -250, 220, 60, "#a8f5d8 #3a3020 #e0b060", 4, 0.5)
    for level in (-150, -138, -84, -72, 30):
        band = f"M-220 {level + 34}Q0 {level - 92} 220 {level + 34}"
        yield stroke(band, "#20303a", 8, 0.7), place(stroke(band, "#f0c878", 3.5, 0.85), 0, 3)
    for x in range(-140, 141, 35):
        y = -139 + x * x / 760
        yield kit.flower(x, y, 17, "#ffe8a8 #b88440", GLOW, 6)
        yield (
            kit.leaf(x * 1.05, y + 44, 50, 90 - x / 12, "#e8c478", 0.6),
            circle(x * 1.12, y + 104, 4.5, "#d8fff0"),
        )
    yield glow(-70, -150, 50, "#fff4c8", 0.6, 130)


def great_bell() -> Drawing:
    yield stroke(
        "M-16-240C-80-250-60-305-20-280M16-240C80-250 60-305 20-280M-14-244C-34-320 34-320 14-244",
        "#a88848",
        14,
    )
    yield solid(
        BELL,
        kit.across("#3a7a70 #c89848@.3 #6a8450@.6 #1c5a60"),
        "#10203c",
        GLOW,
        (-1, -0.3),
        34,
        ornament(),
    )
    yield (
        fill(rippled_rim(272, 108, 14, 2), GLOW, 0.3),
        stroke(rippled_rim(272, 108, 14, 2), GLOW, 2, 0.7),
    )
    rim = rippled_rim(244, 84, 10)
    ribs = [
        stroke(f"M0 120Q{x * 0.8} 100 {x} -10", "#e8fff0", 2.5, 0.5) for x in range(-300, 301, 30)
    ]
    yield (
        fill(rim, radial("#fffde0 #a8f8d4@.35 #2a9c90@.75 #145060", 0.5, 0.7, 0.62)),
        kit.clip(rim, ribs),
    )
    yield stroke(rim, "#b08c48", 13), stroke(rim, "#e4ffe0", 4.5)
    yield ribbon("0 60 -4 100 -12 140", [10, 14, 22], "#b08c48"), kit.ball(-14, 152, 27, "#e8b858")


def rope(line: list[Point], width: float, tufted: bool) -> Drawing:
    yield stroke(kit.curve(line), GLOW, width * 3.2, 0.1)
    yield ribbon(
        line, [width, width * 0.9, width * 0.7, 1], linear("#f0ffe8 #8ff5d0 #5ab8e0"), 0.9, 10
    )
    marks = kit.along(line, 13)
    yield [
        place(stroke("M-2-3L2 3", "#1c7078", 1.3, 0.7), x, y, width / 7, a)
        for x, y, a in marks[:-14]
    ]
    if tufted:
        for index, (x, y, angle) in enumerate(marks[56:66]):
            yield ellipse(
                x,
                y,
                7,
                5 + 6 * sin(index / 9 * pi),
                "#ff8a8c" if index % 3 else "#fff4e0",
                1,
                angle,
            )


def tentacles() -> Drawing:
    for index in range(17):
        offset = kit.lerp(-215, 215, index / 16)
        x, y = polar(428, 470 - abs(offset) * 0.12, offset, TILT)
        step, phase = between(58, 92), index * 0.55
        line = [
            (x - k * (14 + offset * 0.035) + sin(k * 1.25 + phase) * min(k * 13, 34), y + k * step)
            for k in range(7)
        ]
        yield rope(line, 9 if index % 2 else 4, index % 4 == 1)


def handbell(x: float, y: float, size: float, angle: float) -> Drawing:
    trails = [
        stroke(f"M{k * 8} 18q-12 18 0 34t-4 {between(24, 46):.0f}", "#ffe8b0", 1.6, 0.8)
        for k in range(-2, 3)
    ]
    body = [
        ribbon("0 -20 0 -40 0 -52", [4, 7, 10], "#c87848"),
        fill(
            "M-26 18C-12 4-20-24 0-24C20-24 12 4 26 18Z", kit.across("#a86830 #ffe098@.35 #8a6030")
        ),
        ellipse(0, 18, 26, 7, "#fff8d0"),
        circle(0, 22, 4, "#a86830"),
    ]
    yield glow(x, y + 10, 90 * size, "#ffc870", 0.5), place([trails, body], x, y, size, angle)


def monk() -> Drawing:
    ringer = Person(
        "stout",
        Face("peach", "bald", "#e8e0d0", "old"),
        Outfit("robe", "#a8502c", "#f4c7a1", "#f0d898", "#e8486a"),
    )
    lifted = figure(
        462,
        1086,
        250,
        ringer,
        "reach",
        "asleep",
        far_hand=(545, 845),
        near_hand=(420, 990),
        turn=14,
        head_turn=25,
        near_foot=(452, 1084),
        far_foot=(420, 1064),
        tilt=6,
        wind=-0.5,
        light=Light((0, -1), GLOW, INK, 0.9),
        shadow=False,
    )
    x, y = lifted.far_hand
    yield glow(455, 960, 190, GLOW, 0.5)
    yield rope(
        [
            (490, 490),
            (520, 620),
            (548, 740),
            (x, y),
            (x + 26, y + 80),
            (x + 16, y + 150),
            (x + 50, y + 190),
        ],
        11,
        False,
    )
    yield lifted.svg


def frills() -> Drawing:
    for line in (
        "400 500 340 620 366 740 290 860 300 980",
        "430 510 420 640 380 760 396 860 350 950",
    ):
        marks = kit.along(line, 16)
        for side in (-90, 90):
            hem = [
                polar(x, y, (34 + 13 * sin(k * 1.1 + side)) * (1 - k / len(marks)), a + side)
                for k, (x, y, a) in enumerate(marks)
            ]
            yield (
                fill(
                    kit.polygon(hem + kit.spline(line)[::-1]),
                    linear("#fff0c8 #f898b8 #a888e8"),
                    0.5,
                ),
                stroke(kit.curve(hem), "#ffe0e0", 2, 0.85),
            )


def draw() -> Drawing:
    yield sky(), street(), place(great_bell(), *BELL_AT, 1.02, TILT), frills(), tentacles(), monk()
    yield handbell(672, 690, 1.05, -14), handbell(725, 560, 0.65, -20), handbell(620, 850, 0.7, -10)
    yield handbell(110, 350, 0.8, 34), handbell(275, 1010, 0.6, 12), handbell(60, 500, 0.5, 26)
