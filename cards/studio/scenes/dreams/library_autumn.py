"""Autumn has come to the library, and the librarian is putting one page back."""

from math import cos, hypot, radians, sin

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    any_of,
    between,
    blob,
    circle,
    fill,
    glow,
    jitter,
    linear,
    place,
    polar,
    radial,
    rect,
    ribbon,
    stroke,
)
from cards.studio.kit.figures import Face, Light, Outfit, Person, figure

CARD = Card(
    description=(
        "Round bookcases rise like trees into a canopy of copper books shedding their pages, "
        "while an old librarian on a tall ladder sews one page back on."
    ),
    hero="place",
    mood="calm",
    light="lamplit",
    viewpoint="below",
    indoors=True,
    themes=("time", "memory", "books", "work"),
)

AUTUMN = "#6a2420 #b0441c #e07820 #f8b040 #ffe8a8"
SPINES = "#a83828 #286858 #d89838 #384878 #e8d0a0 #783050 #c86028"
WOOD = "#5c3020"
LAMP = Light((1, -0.4), "#ffe0a0", "#1c2830", 0.8)


def vault() -> Drawing:
    yield kit.backdrop(radial("#58946c #1c5848@.45 #08242c", 0.62, 0.46, 0.75))
    yield [
        stroke(kit.polyline([(470, 330), polar(470, 330, 1100, a)]), "#0c3030", 7, 0.4)
        for a in range(0, 360, 15)
    ]
    yield [stroke(kit.oval(470, 330, r), "#a8c080", 3, 0.22) for r in (150, 260, 400, 570, 770)]


def shelf(half: float, height: float) -> Drawing:
    """One ring of books, bowed upwards because we stand beneath it."""
    angle = -84.0
    while angle < 84:
        step = between(5, 9)
        x, y = half * sin(radians(angle)), -half * 0.36 * cos(radians(angle))
        width, tall = (
            half * (sin(radians(angle + step)) - sin(radians(angle))),
            height * between(0.6, 0.84),
        )
        colour = kit.darker(any_of(SPINES), abs(angle - 30) / 170)
        if kit.sometimes(0.93):
            yield (
                rect(x, y - tall, width * 0.92, tall + 4, colour),
                stroke(
                    "".join(
                        f"M{x + 2:.0f} {y - tall * k:.0f}h{width * 0.6:.0f}" for k in (0.3, 0.8)
                    ),
                    "#f8d888",
                    height / 34,
                    0.6,
                ),
            )
        angle += step
    board = f"M{-half} 0A{half} {half * 0.36} 0 0 1 {half} 0"
    yield stroke(board, kit.across("#301818 #784028 #d89050@.75 #784028"), height * 0.2)


def trunk(line: str, foot: float, crown: float, haze: float = 0) -> Drawing:
    outline = kit.taper(line, [foot, crown])
    marks = kit.along(line, 40)
    yield fill(outline, "#20100f")
    index = 0
    while index < len(marks):
        x, y, angle = marks[index]
        width = kit.lerp(foot, crown, index / len(marks))
        yield place(shelf(width / 2, width * 0.31), x, y, 1, angle + 90)
        index = next(
            (
                k
                for k in range(index, len(marks))
                if hypot(marks[k][0] - x, marks[k][1] - y) > width * 0.3
            ),
            len(marks),
        )
    yield stroke(outline, WOOD, foot / 22), fill(outline, "#1c5848", haze)


def bough(line: str, width: float) -> Drawing:
    yield (
        ribbon(line, [width, width * 0.55, 4], "#40201c"),
        place(
            ribbon(line, [width * 0.2, width * 0.15, 1], "#d08848", 0.8), width * 0.2, width * 0.14
        ),
    )
    marks = kit.along(line, 13)
    for index, (x, y, angle) in enumerate(marks[:-8] if width > 40 else []):
        half = width * 0.3 * (1 - index / len(marks))
        yield place(
            rect(-4, -half, 8, half * 1.7, kit.darker(any_of(SPINES), 0.15)),
            x,
            y,
            1,
            angle + jitter(6),
        )


def open_book(x: float, y: float, size: float, angle: float, ripeness: float) -> str:
    page = kit.ramp(AUTUMN, ripeness)
    parts = [
        fill("M0 15L-27 10V-14H27V10Z", kit.darker(page, 0.55)),
        fill("M0 11Q-10 3-24 6V-18Q-10-22 0-13Z", page),
        fill("M0 11Q10 3 24 6V-18Q10-22 0-13Z", kit.lighter(page, 0.22)),
        fill("M0 11Q4-4 15-6L13-28Q2-24 0-13Z", kit.lighter(page, 0.42)),
    ]
    return place(parts, x, y, size, angle)


def canopy(clumps: str, count: int, ripeness: float, size: float) -> Drawing:
    for x, y in kit.points(clumps):
        for _ in range(count):
            bx, by = polar(x, y, between(10, 105), jitter(180))
            yield open_book(
                bx,
                by,
                size * between(0.7, 1.2),
                jitter(70),
                ripeness + (by - y) / 420 + jitter(0.14),
            )


def page_leaf(colour: str) -> Drawing:
    sheet = "M-70-96Q0-70 72-104Q50 0 84 84Q10 70-58 108Q-84 0-70-96Z"
    veins = "".join(f"M4 {y}q-30-10-62-44M4 {y}q30-14 60-50" for y in range(-40, 100, 30))
    yield fill(sheet, linear(f"#fff0c8 {colour}@.55 {kit.mix(colour, '#902818', 0.6)}", 0, 0, 1, 1))
    yield (
        kit.clip(
            sheet,
            stroke(veins, "#983818", 1.6, 0.55),
            kit.speckles(16, -70, -90, 80, 100, "#983818", 4, 0.3),
        ),
        ribbon("2 -84 4 20 10 90 24 130", [1, 4, 5], "#883018"),
    )
    yield fill("M84 84Q60 70 44 78Q62 54 70 40Z", "#fff0c8")


def lamp(x: float, y: float, size: float) -> Drawing:
    yield (
        stroke(f"M{x} {y}L{kit.lerp(x, 470, 0.2)} {y - 260}", "#20140f", 2.5),
        glow(x, y, 170 * size, "#ffc860", 0.8),
    )
    yield place(
        [
            circle(0, 6, 24, radial("#ffffff #fff0b0 #ffc050")),
            fill("M-34 0Q-30-32 0-32Q30-32 34 0Q0-16-34 0Z", "#b88030"),
        ],
        x,
        y,
        size,
    )


def librarian() -> Drawing:
    for share in range(12):
        t = (share / 11) ** 0.8
        yield stroke(
            kit.polyline(
                [
                    (kit.lerp(340, 432, t), kit.lerp(1210, 690, t)),
                    (kit.lerp(470, 492, t), kit.lerp(1210, 690, t)),
                ]
            ),
            kit.mix("#683424", "#e8a858", t),
            11 - t * 5,
        )
    yield (
        ribbon("338 1220 440 640", [17, 8], linear("#f8c070 #c88040 #703828")),
        ribbon("472 1220 494 640", [17, 8], linear("#f8c070 #c88040 #703828")),
    )
    old = Person(
        "elder",
        Face("deep", "bun", "#f8f4ec", "old", glasses=True),
        Outfit("dress", "#b83038", "#283858", pattern="checks", scarf="#e8d0a0"),
    )
    sewing = figure(
        468,
        806,
        320,
        old,
        "offer",
        "calm",
        far_hand=(590, 566),
        near_hand=(560, 650),
        near_foot=(486, 764),
        far_foot=(456, 804),
        nod=-16,
        lean=-2,
        gaze=(1, -0.7),
        light=LAMP,
        shadow=False,
    )
    yield (
        bough("760 470 690 462 620 476 560 456", 26),
        place(page_leaf("#f8d070"), 622, 530, 0.5, 172),
        sewing.svg,
    )
    x, y = sewing.near_hand
    yield (
        stroke("M596 466l4 22l8-24l5 24l8-24l5 22l8-22l5 22", "#e02828", 3),
        stroke(f"M640 486C700 560 680 690 {x + 24} {y - 8}", "#e02828", 3),
        stroke(f"M{x} {y}l30-10", "#ffffff", 3),
    )


def squirrel() -> Drawing:
    tail = "-20 -10 -56 -30 -50 -84 -74 -104 -90 -86"
    yield (
        ribbon(tail, [14, 40, 36, 8], "#d86828"),
        [
            kit.leaf(x, y, 26, a + jitter(70), any_of("#f09848 #b04818"))
            for x, y, a in kit.along(tail, 10)
        ],
    )
    yield (
        kit.ball(-4, -24, 25, "#d86828"),
        kit.leaf(6, -66, 26, -100, "#d86828"),
        fill(blob("-2 -52 6 -72 24 -68 38 -54 18 -44"), "#e88038"),
        circle(20, -60, 3, "#20100f"),
    )
    yield (
        place(rect(0, 0, 20, 26, "#58b8d0"), 22, -46, 1, 14),
        stroke("M6-32l20 2M-6 0h22", "#b04818", 7),
    )


def draw() -> Drawing:
    yield (
        vault(),
        trunk("620 1230 570 760 505 230", 130, 50, 0.72),
        trunk("330 1230 380 760 420 230", 110, 44, 0.78),
    )
    yield canopy(
        "60 80 220 60 400 40 580 70 740 90 60 260 740 250 330 140 520 220 660 330 500 250",
        26,
        0.16,
        0.8,
    )
    yield glow(570, 580, 290, "#ffd878", 0.95)
    yield (
        bough("200 490 140 340 30 250", 70),
        bough("225 470 270 280 230 90", 70),
        bough("240 490 350 350 500 260 560 130", 74),
        bough("735 450 640 300 500 170", 46),
        bough("735 450 760 280 700 110", 46),
    )
    yield (
        trunk("850 1280 770 820 735 440", 230, 84, 0.12),
        trunk("90 1320 160 860 222 460", 370, 128),
    )
    yield canopy("10 300 130 150 300 100 470 110 640 150 790 290 250 130 610 220", 15, 0.54, 1.3)
    yield (
        lamp(340, 560, 0.8),
        lamp(716, 700, 0.9),
        lamp(50, 560, 0.7),
        librarian(),
        place(squirrel(), 350, 322, 0.95, -36),
    )
    for x, y in kit.scatter(22, 20, 420, 780, 1180):
        if hypot(x - 520, y - 620) > 170:
            yield place(
                page_leaf(kit.ramp(AUTUMN, between(0.5, 0.85))),
                x,
                y,
                between(0.12, 0.3),
                jitter(180),
                squash=between(0.6, 1),
            )
    yield glow(640, 1060, 220, "#08181c", 0.7), place(page_leaf("#f09830"), 620, 1030, 1.25, 38)
