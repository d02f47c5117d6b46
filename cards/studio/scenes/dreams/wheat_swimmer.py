"""The harvest is deep enough to swim in, and the scarecrow is working up the nerve."""

from math import sin

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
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
from cards.studio.kit.animals import animal
from cards.studio.kit.faces import head
from cards.studio.kit.figures import Face

CARD = Card(
    description=(
        "A farmer in a striped costume swims under a huge curling wave of wheat and poppies, "
        "behind two leaping hares; a scarecrow waits on a tractor's diving board."
    ),
    hero="place",
    mood="joyful",
    light="day",
    viewpoint="above",
    themes=("water", "harvest", "holiday"),
)

GOLD = "#fff4c4 #f8d470 #e0a038 #a86428 #5c3c2c #2c3438"
CREST = "-420 1000 -160 560 60 250 280 140 470 180 575 310 540 440"
HOLLOW = "760 1010 340 900 185 700 205 490 320 375 440 362 520 440"
SKIN = "#eeb088"


def ear(x: float, y: float, length: float, angle: float, colour: str) -> str:
    grains = "".join(f"M{at} 0q2-6 10-6q-2 6-10 6q2 6 10 6q-2-6-10-6" for at in range(0, 30, 6))
    whiskers = stroke("M-26 3Q-10 0 50 0M26-4l22-6M26 4l22 6", colour, 0.9)
    return place([whiskers, fill(grains, colour)], x, y, length / 36, angle)


def poppy(x: float, y: float, size: float) -> Drawing:
    yield ellipse(x, y, size, size * 0.7, "#c42c24", 1, jitter(40))
    yield ellipse(x + size * 0.3, y - size * 0.3, size * 0.7, size * 0.55, "#ec5434")
    yield circle(x, y, size * 0.2, "#3c2024")


def distance() -> Drawing:
    yield kit.backdrop(linear("#1c4c60 #3c8490@.2 #a8ccb8@.36 #fff0c4@.44"))
    yield kit.wisps(9, 260, 480, "#fff4d8", 0.35), glow(600, 490, 360, "#fffadc", 0.9, 200)
    for x, y in kit.points("660 250 700 300 640 330"):
        yield kit.bird(x, y, 0.5, "#fff4d8", -12)
    for row in range(9):
        level = 520 + row * 7 + row**2 * 4
        line = [(x, level + sin(x / 90 + row * 2) * (2 + row * 2)) for x in range(-20, 860, 40)]
        lit = kit.ramp("#f8e8b8 #f0cc78 #d89c40", row / 8)
        shade = kit.ramp("#d8cc9c #b89858 #70502c", row / 8)
        yield kit.hill(line, linear(f"{lit} {shade}", 0, level, 0, level + 20 + row * 9))
        for x, y in kit.spline(line, 7):
            yield ear(x, y + between(0, row * 5), 4 + row * 1.7, -45 + jitter(14), lit)


def tractor() -> Drawing:
    yield kit.hill("500 800 590 712 700 694 830 686", linear("#b0a050 #5c5434@.15"))
    yield kit.contact_shadow(690, 712, 110, 0.8)
    yield stroke("M506 622Q600 612 700 616", "#5c3c2c", 6), rect(626, 618, 6, 26, "#3c3030")
    body = "M612 680V646q0-8 10-8h72V616h52q26 10 24 50l-30 18Z"
    yield solid(body, "#b83828", "#602428", "#ffc890", depth=7)
    yield stroke("M694 616V572H748V616M686 570h70M654 638V596", "#4c2c2c", 5)
    yield stroke("M620 650v20M627 650v20M634 650v20", "#602428", 2)
    for x, y, radius in ((638, 692, 20), (732, 666, 38)):
        yield circle(x, y, radius, "#2c3034"), circle(x, y, radius * 0.55, "#e8c070")
        yield stroke(kit.oval(x, y, radius), "#2c3034", 5, dash="2 8"), circle(x, y, 5, "#b83828")
    yield kit.grass(520, 590, 716, 800, 800, 20, "#8c8c48 #c8b058 #606038", 2)


def scarecrow() -> Drawing:
    yield stroke("M-5 0V-50M6 0V-50M-42-70L42-78", "#5c3c2c", 4)
    coat = "M-34-77L34-83 36-68 14-66 22-26 12-32 6-22-2-31-12-23-19-28-13-64-34-62Z"
    yield fill(coat, "#2c4c58"), rect(2, -52, 9, 9, "#d89c40")
    yield stroke("M-36-70l-12-6m12 6l-12 7M37-76l12-8m-12 8l12 5", "#b87c2c", 2)
    yield kit.ball(-3, -91, 11, "#dcb878"), circle(-9, -91, 1.6, "#3c2024")
    yield (
        circle(-1, -91, 1.6, "#3c2024"),
        fill("M-25-95L-12-101-7-120 6-116 8-103 20-101Z", "#4c3430"),
    )
    yield stroke(kit.oval(0, -46, 24, 7), "#fff4dc", 8)
    yield stroke(kit.oval(0, -46, 24, 7), "#d0402c", 8, dash="6 20")


def wave() -> Drawing:
    outer, inner = kit.spline(CREST, 12), kit.spline(HOLLOW, 12)
    yield fill(kit.polygon(outer + inner[::-1]), linear("#d89c40 #70482c@.4 #2c3438"))
    for row in range(34, -1, -1):
        depth = row / 34
        line = [
            (kit.lerp(a[0], b[0], depth), kit.lerp(a[1], b[1], depth))
            for a, b in zip(outer, inner, strict=True)
        ]
        tone = depth * 0.78 + sin(row * 0.9) * 0.09
        yield stroke(kit.polyline(line), kit.ramp(GOLD, tone + 0.22), 7, 0.8)
        for x, y, angle in kit.along(line[::3], 4):
            if x > -40 and kit.sometimes(0.75):
                colour = kit.ramp(GOLD, tone + (y - 400) / 2600 + jitter(0.1))
                yield ear(
                    x + jitter(9), y + jitter(9), between(20, 34), angle - 8 + jitter(9), colour
                )
    for x, y, angle in kit.along(outer[24::3], 5):
        colour = kit.ramp(GOLD, between(0, 0.2))
        yield ear(x + jitter(8), y + jitter(8), between(28, 46), angle - between(0, 40), colour)
        if kit.sometimes(0.5):
            yield poppy(x + jitter(26), y + jitter(30), between(4, 11))
    yield kit.speckles(90, 440, 400, 600, 500, "#fff4c4 #e0a038 #e04830", 3.4, 1)


def swell(level: float, phase: float, size: float, tone: float) -> Drawing:
    line = [(x, level + sin(x / 150 + phase) * 34) for x in range(-60, 900, 60)]
    paint = f"{kit.ramp(GOLD, tone + 0.25)} {kit.ramp(GOLD, tone + 0.7)}"
    yield kit.hill(line, linear(paint, 0, level - 30, 0, level + 130))
    for row in range(7, -1, -1):
        for x, y, angle in kit.along(line, 4):
            colour = kit.ramp(GOLD, tone + row * 0.075 + abs(x - 500) / 2600 + jitter(0.08))
            yield ear(
                x + jitter(9),
                y + row * size * 0.6 + jitter(7),
                size,
                angle - 28 + jitter(12),
                colour,
            )
            if kit.sometimes(0.025):
                yield poppy(x, y + row * 16, size * 0.3)


def limb(line: str, widths: list[float]) -> str:
    return solid(kit.taper(line, widths), SKIN, "#b06850", "#fff0cc", (1, -1), 5)


def farmer() -> Drawing:
    yield (
        limb("-90 14 -128 4 -150 -34", [30, 21, 12]),
        limb("-146 -30 -160 -42 -178 -44", [13, 14, 6]),
    )
    yield limb("-90 22 -150 20 -192 2", [30, 21, 12]), limb("-188 4 -204 -4 -220 0", [13, 14, 6])
    yield limb("40 6 100 14 150 2", [26, 19, 12]), limb("146 3 160 -2 178 -2", [12, 15, 5])
    stripes = [stroke(f"M{x} -40q12 36 0 80", "#c8342c", 9) for x in range(-112, 50, 20)]
    suit = "M-116 2Q-96-18-62-14Q-10-36 36-28Q60-10 50 40H-112Z"
    yield solid(suit, "#fff8e8", "#a07870", None, (1, -1), 8, stripes)
    face = Face("peach", "short", "#8c5030", beard="moustache", hat="straw", hat_colour="#f8e0a0")
    yield head(70, -36, 60, face, "proud", turn=65, tilt=6)
    yield solid(
        "M10-14L-6-84Q-6-96 6-100L74-117 78-106 16-80 36-18Z", SKIN, "#b06850", None, (1, -1), 5
    )
    yield (
        limb("72 -112 88 -111 104 -102", [11, 15, 5]),
        ribbon("24 -4 18 -22 13 -40", [26, 29, 25], "#fff8e8"),
    )
    yield stroke("M5-22l25-7", "#c8342c", 8)
    yield kit.speckles(70, -240, -80, -130, 10, "#fff4c4 #f8d470", 3.4, 1)


def draw() -> Drawing:
    yield distance(), tractor(), place(scarecrow(), 528, 618, 0.92, -7), swell(800, 2.4, 19, 0.2)
    yield wave(), glow(330, 860, 300, "#243038", 0.7, 110), place(farmer(), 350, 876, 0.92, 1)
    yield swell(878, -0.9, 24, 0.08)
    for x, y, tilt in ((590, 905, -8), (705, 868, 6)):
        yield animal(x, y, 72, "hare", "leap", "calm", coat="#a07858", tilt=tilt, shadow=False).svg
    yield swell(1060, 2.9, 34, 0.25), swell(1170, 0.4, 50, 0.45)
