"""Mother shears feeds her brood, and has not forgotten what the odd one likes."""

from math import cos, sin

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    Point,
    across,
    between,
    circle,
    ellipse,
    fill,
    glow,
    jitter,
    linear,
    place,
    rect,
    ribbon,
    solid,
    stroke,
)

CARD = Card(
    description=(
        "Bird-shaped shears bend over a nest of tape measures, dangling red ribbon for three "
        "gaping baby scissors, while a spoon beside them has a sugar lump."
    ),
    hero="object",
    mood="tender",
    light="pale",
    viewpoint="close-up",
    indoors=True,
    themes=("family", "hunger", "home", "disguise"),
    interaction=True,
)

INK = "#30303c"
STEEL = "#e8f0f4 #98acbc@.35 #586c88@.6 #38445c"
GILT = "#fff0b8 #e0a848@.4 #8c5428"
RED = "#d02c38"


def sewing_room() -> Drawing:
    yield kit.backdrop(kit.radial("#e8e4c8 #90aca4@.45 #38545c", 500, 480, 860))
    sprigs = [
        kit.leaf(x, row * 90, 20, angle, "#f8f4dc", 0.2)
        for row in range(12)
        for x in range(row % 2 * 45, 820, 90)
        for angle in (-130, -90, -50)
    ]
    window = kit.arch(480, 900, 480, 810)
    garden = [kit.cloud(x, 900, 200, 260, "#e0e8c0", "#b8d0b8", 0.7) for x in (280, 700)]
    bars = stroke("M480 90V900M240 330H720M240 620H720", "#c8ccb8", 9)
    yield (
        sprigs,
        fill(window, linear("#c0dcd4 #fcecc4@.6")),
        kit.clip(window, kit.blurred([garden, bars], 4)),
        stroke(window, "#dcdcc4", 16),
    )
    yield glow(500, 700, 420, "#fff0c0", 0.7)
    yield (
        rect(0, 990, 800, 210, linear("#c8a078 #6c4c44")),
        kit.streaks(110, 0, 996, 800, 1200, "#58382c #e8c898", 200, 0, 2.5, 0.3),
    )
    yield glow(390, 1085, 400, "#30242c", 0.9, 80)


def blade(length: float, angle: float) -> Drawing:
    path = "M-8-9Q30-12 100 0L-8 3Z" if angle < 0 else "M-8 9Q30 12 100 0L-8-3Z"
    yield place(
        [fill(path, linear(STEEL)), stroke(path, "#44506c", 0.7)], 0, 0, length / 100, angle
    )


def mother() -> Drawing:
    for x, y, shank in (
        (86, 962, "150 600 112 720 104 800 88 890"),
        (190, 944, "190 600 176 700 190 790 190 872"),
    ):
        loop = kit.oval(x, y, 40, 70)
        yield kit.contact_shadow(x, y + 80, 64)
        yield solid(kit.taper(shank, [44, 18, 24, 16, 26]), across("#8c5428 #e0a848 #fff0b8"))
        yield (
            stroke(loop, "#8c5428", 21),
            place(stroke(loop, "#d8a048", 13), 2, -1),
            place(stroke(loop, "#fff0b8", 3), 5, -3),
        )
    body = (
        "M40 716C40 600 80 490 176 440C216 416 190 360 196 296C204 190 320 140 392 "
        "196C430 226 446 266 430 300C400 330 366 320 346 290C320 240 268 250 266 312C266 "
        "380 316 430 296 520C274 620 150 660 40 716Z"
    )
    down = [
        stroke(f"M{x:.0f} {y:.0f}q3 9 10 1", "#8c5428", 1.4, 0.45)
        for x, y in kit.scatter(330, 150, 170, 340, 640)
    ]
    yield place([blade(350, 1.6), blade(350, -0.8)], 388, 272, 1, 57)
    yield solid(body, linear(GILT, 1, 0, 0, 1), "#7c4428", "#fffce0", (1, -1), 20, down)
    for row in range(4):
        for k in range(6):
            x, y = 150 + k * 15 + row * 9, 528 + k * 11 - row * 27
            plume = "M0 0Q40-16 100 0Q40 12 0 0"
            tone = kit.ramp("#34485c #70909c #c8d4cc", row / 3.4 + jitter(0.08))
            yield place(
                [
                    fill(plume, tone),
                    stroke(plume, "#f8e0a0", 0.9),
                    stroke("M8 0H84", "#f8e0a0", 0.6),
                ],
                x,
                y,
                2.15 - row * 0.36,
                124 + k * 2.5,
            )
    yield (
        kit.ball(384, 252, 23, "#b8c4d0"),
        stroke(kit.oval(384, 252, 24), "#7c4428", 2.5),
        ribbon("368 244 379 260 399 260", [2, 6, 2], INK),
    )


def red_ribbon() -> Drawing:
    yield ribbon(
        "610 540 586 516 552 534 536 574 540 616 496 650 490 700 470 740",
        [16, 7, 20, 5, 19, 6, 14],
        linear(f"{RED} #f06050 #a82030"),
    )


def chick(gape: float, colour: str) -> Drawing:
    yield [place(blade(130, side), angle=side * gape, squash=1.8) for side in (-1, 1)]
    for side in (-1, 1):
        handle = f"M0 0Q-30 {side * 2} -54 {side * 20}" + kit.oval(-80, side * 29, 29, 21)
        yield stroke(handle, kit.darker(colour, 0.45), 13), place(stroke(handle, colour, 8), 1, 1)
    yield [
        ribbon([(0, 0), kit.polar(0, 0, between(23, 31), angle)], [12, 0], "#d8a048")
        for angle in range(0, 360, 14)
    ]
    yield kit.ball(0, 0, 21, "#e8b048"), circle(2, 0, 8, INK), circle(5, 2, 2.6, "#ffffff")


def spoon() -> Drawing:
    yield ribbon("0 130 0 70 0 30", [20, 9, 13], across(STEEL)), ellipse(0, 0, 37, 52, "#60748c")
    yield ellipse(1, -1, 33, 48, linear("#70849c #d8e4e8@.6 #ffffff", 1, 0, 0, 1))
    yield (
        stroke("M-20-14q6 7 13 0M7-14q6 7 13 0", INK, 2.4),
        glow(-19, 0, 11, RED, 0.4),
        glow(19, 0, 11, RED, 0.4),
    )
    yield (
        stroke("M-6 0q6 6 12 0", INK, 2),
        fill("M-18 14L2 8 20 15V36L0 44-18 35Z", "#fffcf4"),
        fill("M0 22L20 15V36L0 44Z", "#d8d4d4"),
        stroke("M-18 14L2 8 20 15V36L0 44-18 35Z", "#8894a8", 1.2),
    )


def tape(line: list[Point], colour: str) -> Drawing:
    path = kit.curve(line)
    yield stroke(path, "#4c3024", 23, 0.5), stroke(path, colour, 19)
    for index, (x, y, angle) in enumerate(kit.along(line, 8)):
        yield place(
            stroke(f"M0-8v{11 if index % 4 == 0 else 5}", "#4c3024", 1.3, 0.7), x, y, 1, angle
        )


def nest(start: int, rows: int) -> Drawing:
    for row in range(rows, -1, -1):
        for _ in range(2):
            tilt, reach = jitter(26), 226 - row**2 * 1.7 + jitter(10)
            turns = [(start + k * 31) / 57.3 for k in range(7)]
            line = [
                (470 + cos(t) * reach, 916 + row * 17 + sin(t) * 46 + cos(t) * tilt) for t in turns
            ]
            yield tape(line, kit.darker(kit.any_of("#f0c058 #f8e8b8 #e0a040 #f8d880"), row * 0.055))


def notions() -> Drawing:
    yield tape(kit.points("660 980 720 1030 700 1090 620 1120 540 1150 450 1146"), "#e8c068")
    yield kit.contact_shadow(150, 1150, 70), ellipse(160, 1144, 36, 11, "#a87848")
    yield solid(
        kit.box(134, 1080, 52, 62, 5),
        across(f"#701c2c {RED} #f06050"),
        texture=kit.streaks(30, 134, 1080, 186, 1142, "#701c2c", 60, -4, 1.5),
    )
    yield (
        ellipse(160, 1078, 36, 11, "#e0b880"),
        ellipse(160, 1078, 7, 3, INK),
        stroke("M186 1120Q240 1180 290 1156T380 1176", RED, 2),
    )


def draw() -> Drawing:
    yield (
        sewing_room(),
        red_ribbon(),
        mother(),
        fill("M250 916C250 860 690 860 690 916Q680 1070 470 1080Q260 1070 250 916Z", "#583828"),
        nest(177, 1),
    )
    for x, y, scale, angle, colour in (
        (366, 862, 0.86, -72, "#58989c"),
        (462, 846, 1, -84, "#d87060"),
        (556, 876, 0.78, -104, "#58989c"),
    ):
        yield place(chick(19, colour), x, y, scale, angle)
    yield place(spoon(), 652, 812, 1, 12), nest(-3, 7), notions()
