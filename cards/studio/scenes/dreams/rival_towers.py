"""Two neighbours build ever higher, each with what he has stolen from the other's foundations."""

import math

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    between,
    circle,
    fill,
    glow,
    jitter,
    linear,
    place,
    ribbon,
    stroke,
)
from cards.studio.kit.geometry import Point

CARD = Card(
    description=(
        "Against a stormy sunset, a brick tower and a blue timber tower twist together, "
        "balanced on a few bricks and planks, while their owners fence with weathervanes on "
        "top."
    ),
    hero="place",
    mood="angry",
    light="dusk",
    viewpoint="below",
    themes=("quarrel", "home", "pride", "danger"),
    interaction=True,
)

INK = "#1c1428"
COURSES = 66
FOOT = 960


def axis(height: float, side: int) -> Point:
    """The middle of a tower, from 0 at its foot to 1 at its top."""
    sway = math.cos(height * 2 * math.pi) * kit.lerp(158, 92, height**0.6)
    return 400 + side * sway, FOOT - 760 * height + 130 * height**2


def wall(height: float, across: float, side: int) -> Point:
    """A point on a tower's face; courses bow upwards because we stand below them."""
    x, y = axis(height, side)
    half = kit.lerp(92, 44, height)
    lean = (axis(height + 0.01, side)[0] - x) / 26 * min(1, height * 8)
    return x + across * half, y + across * half * lean - (1 - across**2) * half * 0.16


def sky() -> Drawing:
    yield kit.backdrop(linear("#282040 #684058@.25 #c86850@.55 #f8b860@.8 #ffe8a0@.9"))
    yield glow(400, 230, 330, "#f8b870", 0.95, 260), glow(400, 220, 170, "#fff0c0", 0.9)
    for x, y, reach in ((20, 190, 190), (800, 260, 190), (-20, 520, 170), (830, 620, 160)):
        yield kit.blurred(kit.cloud(x, y, reach, 150, "#38284c", "#a85858", 0.8), 7)
    yield (
        kit.wisps(22, 560, 1000, "#f8c080 #a85058", 0.4, 6),
        glow(400, 1060, 420, "#fff4c0", 1, 170),
    )
    yield kit.hill("-20 1060 150 1045 400 1085 640 1050 820 1065", "#c88070")
    for x in (24, 62, 100, 372, 410, 690, 730, 770):
        yield kit.house(x, 1100, 26, between(20, 32), "#905464", "#68405c")
    yield [
        kit.bird(x, y, 0.5, INK, jitter(25))
        for x, y in kit.points("640 420 690 385 668 465 130 620")
    ]


def window() -> Drawing:
    yield glow(0, -18, 46, "#ffb050", 0.5), fill(kit.arch(0, 3, 28, 44), INK)
    yield (
        fill(kit.arch(0, 0, 21, 38), linear("#ffe8a0 #f8a040")),
        stroke("M0 0v-38M-11-18h22", INK, 2),
    )
    yield stroke("M-17 4h34", "#d8b090", 4)


def storeys(side: int, first: int, last: int) -> Drawing:
    palette = "#301428 #7c2c2c #b84c34 #f8a860" if side < 0 else "#141830 #203c60 #38688c #b8c4b8"
    tall, columns = (1, 7) if side < 0 else (6, 10)
    edges = [wall(n / COURSES, -1, side) for n in range(first, last + 1)]
    edges += [wall(n / COURSES, 1, side) for n in range(last, first - 1, -1)]
    yield stroke(kit.polyline(edges[: last - first + 1]), INK, 3)
    for course in range(first, last):
        low, high = course / COURSES, (course + 1.15) / COURSES
        stagger = course % 2 / 2 if side < 0 else 0
        for column in range(-1, columns):
            left, right = (
                -math.cos(math.pi * min(1, max(0, (column + stagger + n) / columns)))
                for n in (0, 1)
            )
            corners = [
                wall(low, left, side),
                wall(low, right, side),
                wall(high, right, side),
                wall(high, left, side),
            ]
            grain = jitter(0.09) if side < 0 else math.sin(column * 7 + course // tall * 3) * 0.08
            tone = 0.45 + left * 0.33 + max(0, left) ** 4 * 0.25 + grain
            yield (
                fill(kit.polygon(corners), kit.ramp(palette, tone)),
                stroke(kit.polyline(corners[1:3]), INK, 1, 0.5),
            )
        if course % tall == 0:
            yield stroke(
                kit.curve([wall(low, n / 2, side) for n in range(-2, 3)]),
                INK,
                0.6 + tall * 0.6,
                0.6,
            )
    for course in range(first + 3, last - 4, 10):
        height = course / COURSES
        angle = kit.heading(wall(height, -1, side), wall(height, 1, side))
        yield [
            place(window(), *wall(height, n, side), 1 - height * 0.45, angle) for n in (-0.38, 0.34)
        ]


def turret(wall_colour: str, roof: str) -> Drawing:
    yield fill(
        "M-24 0V-62H24V0L40 44Q-10 30-24 0Z", kit.across(f"{kit.darker(wall_colour)} {wall_colour}")
    )
    yield fill("M-34-60Q-8-88-2-132Q8-88 34-60Z", roof), stroke("M-26 0H26M-2-132v-12", INK, 3)
    yield place(window(), -3, -14, 0.7)


def washing() -> Drawing:
    for line in ("250 690 120 770 -10 780", "550 690 680 750 810 745"):
        yield stroke(kit.curve(line), INK, 1.5)
        for x, y, angle in kit.along(line, 4)[2:-1]:
            shirt = fill("M-14 0H14l3 11-8 1v20H-9V12l-8-1z", kit.any_of("#ffe8c0 #f8d0a8 #68405c"))
            yield place(shirt, x, y, 0.9, (angle + 90) % 180 - 90)


def foundations() -> Drawing:
    for row, xs in enumerate(
        (
            (214, 262),
            (240,),
            (232,),
            (246,),
            (238,),
            (218, 262),
            (196, 240, 284),
            (174, 218, 262, 306),
        )
    ):
        for x in xs:
            yield place(
                fill(kit.box(-21, -10, 42, 20, 2), kit.across("#401828 #984030")),
                x,
                1102 - row * 20,
                1,
                jitter(4),
            )
    yield stroke("M566 1115L552 955M560 1030L490 958M560 1030l68-72", "#1c2844", 15)
    yield stroke("M572 1110L560 1040M566 1032l62-66", "#88a0b0", 2)
    yield kit.hill("-20 1125 200 1106 420 1118 620 1106 820 1128", linear("#38243c #140e20"))
    yield kit.grass(320, 0, 1116, 800, 1210, 24, "#1c1428 #402840 #58344c", 3)
    for x, y in ((320, 1112), (352, 1120), (140, 1116)):
        yield place(kit.rect(-13, -6, 26, 12, "#7c3030"), x, y, 1, jitter(40))


def duellist(coat: str, *, skirted: bool) -> Drawing:
    yield fill("M-58 0H58L44 20H-44Z", INK), stroke("M-56 1H56", "#f8b870", 2)
    yield (
        ribbon("0 -54 26 -36 28 -2", [18, 12, 7], INK),
        ribbon("-4 -54 -20 -26 -40 -2", [18, 11, 7], INK),
    )
    yield stroke("M27-3h11M-42-3h8", INK, 6)
    yield ribbon("8 -98 -20 -96 -28 -120", [12, 9, 6], coat), circle(-28, -123, 5, INK)
    hem = "L34-30Q-6-20-48-36" if skirted else "L20-48L-8-46L-46-40"
    yield fill(f"M4-106Q22-110 26-94L16-66{hem}Q-14-70 4-106Z", coat)
    yield circle(20, -118, 11, INK), fill("M28-123l10 7-9 3zM12-112h12v10H12z", INK)
    yield (
        circle(8, -128, 7, INK)
        if skirted
        else fill("M4-122l3-5-3-20 18-3 3 20 8 1zM20-110l14 12-2-14z", INK)
    )
    yield ribbon("16 -98 38 -92 56 -106", [13, 9, 7], coat), circle(58, -108, 5, INK)
    cock = "M-14-12Q-30-34-10-30Q-4-16 4-18L6-32l5-5 3 6 7 3-7 3Q18-6 2-4V2H-2V-4Z"
    yield place(
        [
            stroke("M0 8V-112M-17-84h34M-9-8h18", INK, 3),
            fill("M24-84l-10-6v12zM-14-84l-10-7v14z", INK),
            place(fill(cock, INK), 0, -112),
        ],
        58,
        -108,
        0.95,
        40,
    )


def draw() -> Drawing:
    yield sky(), foundations(), washing()
    yield place(turret("#38688c", "#1c2844"), 226, 560, 0.95, -8)
    yield place(turret("#a84430", "#401828"), 572, 570, 0.95, 8, flip=True)
    yield storeys(1, 0, 33), storeys(-1, 0, 33), storeys(-1, 33, COURSES), storeys(1, 33, COURSES)
    for x in (305, 495):
        yield (
            kit.rect(x - 52, 318, 104, 20, "#281830"),
            stroke(f"M{x - 42} 340h90", "#281830", 9, dash="1 16"),
        )
    yield place(duellist("#7c2028", skirted=False), 305, 314, 0.95)
    yield place(duellist("#203c68", skirted=True), 495, 314, 0.95, flip=True)
    yield kit.star(400, 165, 15)
