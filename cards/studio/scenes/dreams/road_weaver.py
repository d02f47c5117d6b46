"""A father weaves the road that takes his daughter away, out of the robe on his own back."""

from itertools import pairwise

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
from cards.studio.kit.faces import Face, Light, head
from cards.studio.kit.figures import Outfit, Person, figure

CARD = Card(
    description=(
        "An old man weaves thread from his unravelling robe into a bright striped road across a "
        "gorge, and a young woman with a suitcase waves from its far end."
    ),
    hero="person",
    mood="tender",
    light="dusk",
    viewpoint="above",
    themes=("family", "leaving", "journey", "work"),
    interaction=True,
)

GOLD, GREEN, CRIMSON, BLACK = "#ffc030", "#20985c", "#d82840", "#28183c"
THREADS = f"{GOLD} {GREEN} {CRIMSON} {GOLD}"
SKIN = "#8a5234"
DUSK = Light((1, -1), "#ffd090", "#381c50", 0.8)
ROAD = "530 990 570 830 560 700 440 590 360 490 420 400 520 340 540 270 500 210"


def cliff(rim: str, drop: float, palette: str) -> Drawing:
    """A wall of rock falling from its rim into the mist."""
    for (x0, y0), (x1, y1) in pairwise(kit.spline(rim, 5)):
        fall, tone = drop * between(0.75, 1.15), kit.any_of(palette)
        slab = [
            (x0 - 2, y0),
            (x1 + 2, y1),
            (kit.lerp(x1, 400, 0.16), y1 + fall),
            (kit.lerp(x0, 400, 0.16), y0 + fall),
        ]
        yield fill(kit.polygon(slab), kit.linear(f"{tone} {kit.darker(tone, 0.5)}@.45 #281c50/0"))
    for ledge in range(24, int(drop * 0.6), 30):
        yield stroke(
            kit.polyline([(x, y + ledge + jitter(5)) for x, y in kit.spline(rim, 5)]),
            "#281840",
            2.5,
            0.3,
            dash="70 30",
        )


def acacia(x: float, y: float, size: float) -> Drawing:
    yield kit.tree(x, y, size * 0.4, size * 0.1, "#502848", 2, spread=50)
    yield [
        ellipse(
            x + jitter(size * 0.5),
            y - size * between(0.75, 0.95),
            size * 0.3,
            size * 0.08,
            kit.any_of("#585040 #787040 #483848"),
        )
        for _ in range(12)
    ]


def gorge() -> Drawing:
    rim = "-20 290 110 250 220 276 330 226 460 232 600 226 700 290 820 270"
    yield kit.backdrop(kit.linear("#584080 #382868@.5 #7858a0@.72"))
    yield ribbon("-20 660 140 630 300 690 520 640 680 620 820 650", [10, 18, 12], "#8890e0", 0.3)
    yield cliff(rim, 380, "#b05868 #884868 #683c68 #c87068")
    yield (
        fill(kit.curve(rim) + "V-20H-20Z", kit.radial("#ffe8a0 #f8a860@.35 #b05878", 540, 60, 600)),
        stroke(kit.curve(rim), "#ffc890", 4, 0.8),
    )
    fields = [
        fill(
            kit.polygon([(x, y), (x + 90, y - 6), (x + 120, y + y / 7), (x + 16, y + y / 6)]),
            kit.any_of("#a85068 #ffd890 #a89050"),
            0.3,
        )
        for x, y in kit.scatter(70, -60, 10, 800, 260)
    ]
    yield kit.clip(
        kit.curve(rim) + "V-20H-20Z",
        fields,
        kit.grass(400, 0, 150, 800, 290, 13, "#a85860 #ffd890", 2.4),
    )
    yield [acacia(x, y, 26) for x, y in kit.points("180 80 320 60 350 130 660 120 60 130")]
    yield ribbon("500 232 470 186 530 150 500 120", [40, 22, 8], "#fff0c0", 0.8)
    for x, y in kit.scatter(16, 400, 86, 620, 126):
        yield kit.house(
            x, y, between(16, 24), between(18, 44), "#f8c098", "#c86868", "#fffbe0", shade="#a05878"
        )
    yield acacia(110, 220, 90), acacia(260, 170, 60), acacia(690, 236, 76)
    yield (
        kit.wisps(22, 480, 800, "#8868b8 #a878b8 #584898", 0.35, 9),
        [
            kit.bird(x, y, 0.6, "#f0d8f0", jitter(20))
            for x, y in kit.points("660 520 710 560 690 480 170 520")
        ],
    )
    yield kit.hill(
        "-20 850 200 880 420 900 640 880 820 920", kit.linear("#b86050 #582c48@.25 #281838")
    )
    yield kit.grass(420, 0, 890, 800, 1200, 26, "#c87858 #683850 #382040", 3)


def kente(rows: list[list[Point]]) -> Drawing:
    """Woven blocks over a mesh: bands of bars alternate with lengthwise stripes and diamonds."""
    for row, (near, far) in enumerate(pairwise(rows)):
        for column in range(len(near) - 1):
            block = (row // 4 + column // 4) % 2
            bars, stripes = (GOLD, CRIMSON, GOLD, BLACK), (GREEN, GOLD, GREEN, CRIMSON)
            colour = bars[row % 4] if block else stripes[column % 4]
            cell = kit.polygon([near[column], near[column + 1], far[column + 1], far[column]])
            yield f'<path d="{cell}" fill="{colour}" stroke="{colour}"/>'
            if not block and row % 4 == 2 and column % 4 == 2 and row + 2 < len(rows):
                yield fill(
                    kit.polygon(
                        [rows[row - 2][column], near[column - 1], far[column], near[column + 1]]
                    ),
                    "#fff0c0",
                )


def road() -> Drawing:
    nodes = kit.along(ROAD, 10)
    rows = []
    for index, (x, y, angle) in enumerate(nodes):
        width = kit.lerp(34, 220, (1 - index / len(nodes)) ** 1.25)
        rows.append(
            [
                kit.polar(x, y, width * (column / 12 - 0.5), -2 + (angle + 90) * 0.55)
                for column in range(13)
            ]
        )
    outline = kit.polygon([row[0] for row in rows] + [row[-1] for row in reversed(rows)])
    yield fill(outline, "#ffa040", 0.55, 26), kit.place(fill(outline, "#601838"), 0, 9), kente(rows)
    yield (
        fill(outline, kit.linear("#fff0b0/.5 #ffd070/0@.35 #401850/.25@.6 #401850/0")),
        stroke(outline, GOLD, 3),
    )


def loom() -> Drawing:
    yield [stroke(f"M{x} 986L{x - 26} 1150", kit.any_of(THREADS), 2.6) for x in range(426, 640, 7)]
    for beam, width in (
        ("424 850 376 1190", 20),
        ("700 860 664 1200", 20),
        ("400 876 724 890", 17),
        ("396 990 700 1000", 22),
        ("356 1146 700 1160", 28),
    ):
        yield (
            kit.place(stroke(kit.polyline(beam), BLACK, width, 0.5), -5, 9),
            stroke(kit.polyline(beam), "#98582c", width),
            kit.place(stroke(kit.polyline(beam), "#f0b070", width / 4), 3, -width / 4),
        )
    yield [
        stroke(f"M{x}l14 14m0-14l-14 14", "#f8e8c0", 3)
        for x in ("413 870", "690 882", "397 984", "678 992")
    ]


def skin(outline: str) -> str:
    return kit.solid(
        outline, kit.linear(f"#a86840 {SKIN} #603430"), "#381c38", "#ffc080", (1, -1), 22
    )


def hand(x: float, y: float, angle: float) -> Drawing:
    fingers = [
        ribbon(
            [(10, at * 0.8), (40, at), (56 - abs(at) / 2, at + 6)],
            [16, 13, 9],
            kit.linear("#b87848 #804830"),
        )
        for at in (-16, -5, 6, 17)
    ]
    yield kit.place(
        [
            fingers,
            ellipse(10, 0, 28, 23, "#985c38"),
            ribbon("4 -14 20 -32 38 -36", [18, 13, 9], "#b07044"),
        ],
        x,
        y,
        1,
        angle,
    )


def weaver() -> Drawing:
    yield skin(kit.taper("260 880 360 930 450 900", [84, 62, 38])), hand(458, 896, -18)
    yield skin(
        "M-30 1220C-40 1000 10 880 150 846L170 780 250 790 256 850"
        "C340 880 372 960 350 1060L330 1220Z"
    )
    yield stroke("M190 900Q170 1040 190 1200M230 960q30 50 6 96", "#482434", 5, 0.4)
    yield head(
        224,
        738,
        200,
        Face(SKIN, "bald", "#d8d0d0", age="old", beard="short"),
        "tender",
        turn=58,
        tilt=-14,
        light=DUSK,
    )
    yield skin(kit.taper("290 900 330 1010 390 1076 500 1050", [40, 104, 80, 60, 40]))
    yield (
        kit.place(
            [fill("M-70 0Q0-30 70 0Q0 30-70 0Z", "#f0c078"), ellipse(14, 0, 28, 9, CRIMSON)],
            566,
            1040,
            1,
            -8,
        ),
        hand(508, 1048, -8),
    )


def robe() -> Drawing:
    rows = [
        [
            (-60 + column * 16 + row * 1.2, 880 + row * 15 - column * 4.5 + (column - 9) ** 2 * 0.3)
            for column in range(28)
        ]
        for row in range(-2, 26)
    ]
    outline = (
        "M-30 1190C-30 960 20 870 150 832Q200 856 256 846Q330 866 352 940"
        "L292 966 296 992 228 996V1046H164V1092H104V1140H40V1190Z"
    )
    folds = [
        ribbon(line, [0, 30, 4], BLACK, 0.35)
        for line in (
            "170 840 70 950 10 1170",
            "220 860 150 950 100 1120",
            "270 860 270 920 240 1000",
        )
    ]
    for x, y in kit.spline("346 940 270 990 200 1040 130 1090 20 1180", 9):
        yield stroke(
            (
                f"M{x:.0f} {y - 12:.0f}q{jitter(16):.0f} 24 0 "
                f"{between(24, 44):.0f}t{jitter(16):.0f} {between(10, 36):.0f}"
            ),
            kit.any_of(THREADS),
            3,
        )
    yield kit.solid(
        outline,
        GOLD,
        "#381850",
        "#ffe0a0",
        (1, -0.6),
        22,
        [kente(rows), folds, glow(0, 1100, 260, BLACK, 0.6)],
    )
    for colour, line in (
        (GOLD, "228 1040 250 1120 350 1160 470 1110 570 1044"),
        (CRIMSON, "164 1088 210 1160 340 1186 490 1126 574 1044"),
    ):
        yield stroke(kit.curve(line), colour, 5)


def daughter() -> Drawing:
    woman = Person(
        "tall", Face(SKIN, "bun", "#201428"), Outfit("dress", "#fff4e0", SKIN, GOLD, scarf=CRIMSON)
    )
    body = figure(
        446,
        394,
        262,
        woman,
        "wave",
        "joy",
        facing=-1,
        gaze=(-0.6, 0.8),
        nod=8,
        wind=0.6,
        light=DUSK,
    )
    x, y = body.near_hand
    yield glow(446, 290, 150, "#ffe0a0", 0.6), body.svg
    yield (
        stroke(f"M{x - 8:.0f} {y + 10:.0f}q8-18 16 0", BLACK, 3),
        fill(kit.box(x - 24, y + 8, 54, 38, 5), kit.linear("#38a8a0 #186070")),
        stroke(f"M{x - 10:.0f} {y + 10:.0f}v34m26 0v-34", GOLD, 3),
    )


def weaverbird() -> Drawing:
    yield stroke("M-40 4Q-60 50-10 70T70 60", CRIMSON, 3.4), kit.leaf(16, 4, 48, 16, "#a88020")
    yield [
        kit.leaf(0, -6, 62 - abs(angle + 62) * 0.5, angle, kit.across(f"{GOLD} #786020"))
        for angle in range(-95, -15, 12)
    ]
    yield (
        ellipse(0, 2, 27, 15, kit.linear("#ffe050 #e89820"), 1, 10),
        circle(-23, -5, 13, "#ffd840"),
        ellipse(-30, -2, 8, 9, BLACK),
    )
    yield fill("M-35-6L-49 2-35 4Z", "#e8d8c8"), circle(-28, -6, 2.4, "#ff6040")


def draw() -> Drawing:
    yield gorge(), road(), loom(), daughter(), weaver(), robe(), kit.place(weaverbird(), 700, 690)
