"""A river has come to the edge of the cliff and cannot bring itself to jump."""

from math import cos, sin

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
    linear,
    place,
    ribbon,
    solid,
    stroke,
)

CARD = Card(
    description=(
        "A worried old river peeps over a tall cliff, clinging to a palm, his waterfall beard "
        "curling back up; one drop dangles above flamingos holding a handkerchief."
    ),
    hero="place",
    mood="funny",
    light="day",
    viewpoint="below",
    interaction=True,
    themes=("fear", "water", "friendship"),
)

DEEP = "#14506c"
FOAM = "#f8fff4"
RIM = "-20 486 120 470 260 476 400 484 540 474 680 460 820 476"


def sky() -> Drawing:
    yield kit.backdrop(linear("#88b4c0 #f4e4c4@.25 #ffe8b8@.42")), glow(170, 300, 420, "#fffce8")
    yield kit.cloud(60, 480, 170, 130, "#fffcf0", "#f0c8a8", 0.8), kit.wisps(9, 30, 260, "#fff8e4")
    yield kit.bird(110, 230, 0.6, "#887888"), kit.bird(150, 196, 0.4, "#887888")


def coil(x: float, y: float, radius: float, side: int) -> list[Point]:
    """A spiral that is entered going down at (x, y) and winds up towards one side."""
    return [
        (x + side * radius * (1 - cos(k * 0.7) * 0.87**k), y + radius * sin(k * 0.7) * 0.87**k)
        for k in range(13)
    ]


def water(path: str, marks: Drawing = "") -> Drawing:
    paint = linear("#d0f4e0 #58b8bc@.5 #20708c", 200, 150, 560, 520)
    yield solid(path, paint, DEEP, FOAM, (-1, -1), 22, marks)


def river() -> Drawing:
    currents = [
        stroke(
            f"M-20 {428 + k * 7}C80 {456 + k * 5} 200 {240 + k * 24} 620 {380 + k * 12}",
            FOAM,
            2.5,
            0.35,
        )
        for k in range(10)
    ]
    yield water("M-40 500V420C60 450 140 340 300 334H480C520 340 560 420 570 500Z", currents)
    for k in range(19):
        angle = -200 + k * 12.2
        x, y = kit.polar(384, 306, 132, angle)
        yield circle(x, y, between(27, 38), linear(f"{FOAM} #a8d8d8"))
        yield stroke(kit.curve(coil(x - 22, y, 22, 1)), "#68b0bc", 2.5, 0.7)
    ripples = [
        stroke(
            (
                f"M{300 - k * 6} {222 + k * 17}Q350 {214 + k * 15} 384 {200 + k * 17}Q420 "
                f"{214 + k * 15} {468 + k * 6} {222 + k * 17}"
            ),
            FOAM,
            2.5,
            0.45,
        )
        for k in range(4)
    ]
    marks = [
        kit.streaks(70, 250, 180, 520, 490, "#d8f8ec #2888a0", 90, 90, 4, 0.25),
        ripples,
        kit.speckles(50, 250, 180, 520, 490, FOAM, 3, 0.5),
    ]
    yield water("M254 490C236 380 250 176 384 176C518 176 532 380 514 490Z", marks)
    yield kit.mirrored(eye(), 384), place(boat(), 104, 402, 1, -22)
    yield [
        circle(*kit.polar(384, 306, between(150, 196), between(-190, 10)), between(1, 4), FOAM)
        for _ in range(130)
    ]
    for x, y, turn in ((330, 250, 10), (444, 268, 30), (410, 222, -10), (196, 420, -40)):
        fish = fill("M-12 0Q2-11 16 0Q2 9-12 0L-22 8V-8Z", "#f89858")
        yield place([fish, circle(10, -1, 1.3, DEEP)], x, y, 1, turn, opacity=0.85)


def boat() -> Drawing:
    yield fill("M-32-10H34Q24 8 0 8T-32-10Z", "#a84838"), stroke("M0-10V-66", "#5c3c40", 2.5)
    yield fill("M3-66Q30-40 30-15H3ZM-3-56L-24-15H-3Z", "#e89868")


def eye() -> Drawing:
    opening = "M300 370Q326 364 356 354Q354 380 330 382Q312 382 300 370Z"
    yield (
        glow(328, 356, 62, DEEP, 0.6),
        glow(296, 424, 52, "#f8a898", 0.7),
        fill(opening, "#c8ece4"),
    )
    yield kit.clip(opening, circle(335, 372, 15, "#0c2c44"), circle(330, 367, 3.5, FOAM))
    yield (
        stroke("M294 371Q326 364 357 353", "#0c3c54", 4),
        stroke("M302 390q26 14 52-4M298 362Q318 336 354 342", DEEP, 2, 0.5),
    )
    for k in range(5):
        yield ribbon(
            [
                (366, 296 + k * 4),
                (334, 316 + k * 2),
                (300, 324 + k * 3),
                (268 + k * 4, 338 + k * 6),
            ],
            [4, 12, 0],
            FOAM,
            0.9,
        )


def cliff() -> Drawing:
    face = kit.curve(RIM) + "V1200H-20Z"
    columns = []
    for _ in range(90):
        x, top, width = between(-20, 820), between(440, 980), between(18, 60)
        foot, drop = x + (x - 390) * 0.14, between(120, 320)
        slab = [
            (x, top),
            (x + width, top + jitter(16)),
            (foot + width, top + drop),
            (foot, top + drop),
        ]
        tone = kit.any_of("#e8a070 #5c3858 #b86858 #74405c")
        columns.append(fill(kit.polygon(slab), linear(f"{tone} {tone}/0"), 0.55))
    dry_bed = ribbon(
        "384 480 388 800 390 1100", [230, 200, 300], linear("#342848 #4c3858/.7 #4c3858/0"), 0.85
    )
    strata = kit.streaks(130, 0, 490, 800, 1050, "#f0b888 #442848", 110, -2, 3, 0.25)
    yield solid(
        face,
        linear("#b86850 #7c4860@.35 #b88488@.66 #f8d4b0@.85"),
        None,
        "#ffdca0",
        (0, -1),
        30,
        [columns, strata, dry_bed],
    )
    yield kit.grass(170, -10, 468, 800, 484, 20, "#6c8450 #385c50 #a8a860")


def beard() -> Drawing:
    locks = (
        (-96, 560, 34),
        (96, 570, 36),
        (-66, 650, 42),
        (68, 664, 44),
        (-34, 730, 38),
        (36, 752, 36),
        (-6, 790, 22),
    )
    for offset, foot, radius in locks:
        side = 1 if offset > 0 else -1
        for strand in range(7):
            x = 384 + offset + (strand - 3) * 6 * side
            line = [
                (x + offset * 0.12, 456),
                (x + 9 * sin(foot + strand * 0.5), 456 + (foot - 456) * 0.45),
                (x, foot - 24),
                *coil(x, foot, radius - strand * 2.4 + 12, side),
            ]
            tint = kit.ramp(f"#2888a8 #88d0d8 {FOAM}", strand / 6 + jitter(0.3))
            yield ribbon(line, [14, 8, 6, 4, 1], tint, 0.8, 4)
        spray = 384 + offset + side * radius
        yield glow(spray, foot, 70, "#d8fcf4", 0.35)
        yield [
            circle(
                *kit.polar(spray, foot, between(30, 76), jitter(180)), between(0.8, 3), FOAM, 0.8
            )
            for _ in range(46)
        ]
    yield kit.streaks(90, 310, 500, 460, 690, FOAM, 70, 90, 2.5, 0.8)
    moustache = [
        ribbon(
            [
                (384, 436 + k * 4),
                (340, 438 + k * 7),
                (296, 462 + k * 8),
                (250 + k * 7, 456 + k * 13),
            ],
            [12, 18, 10, 0],
            kit.ramp(f"{FOAM} #a8dcdc", k / 6),
        )
        for k in range(5, -1, -1)
    ]
    yield ellipse(384, 474, 20, 14, DEEP), kit.mirrored(moustache, 384)
    nose = "M372 350Q370 392 354 418Q350 442 384 448Q418 442 414 418Q398 392 396 350Z"
    yield fill(nose, linear("#80ccc8/0 #98dcd0@.5 #2c88a0")), glow(376, 414, 16, FOAM, 0.8)


def palm() -> Drawing:
    trunk = "676 474 672 390 644 300 604 226"
    yield water(kit.taper("490 390 570 424 624 408 660 380", [110, 76, 48, 54]))
    yield (
        ribbon(trunk, [26, 17, 12], "#5c3c40"),
        stroke(kit.curve(trunk), "#c89060", 8, 0.6, dash="1 14"),
    )
    for angle in (-190, -150, -115, -80, -45, -10, 25):
        x, y = kit.polar(604, 226, 62, angle)
        tip = kit.polar(604, 256, 112, angle)
        yield kit.frond([(604, 226), (x, y), tip], 38, "#24544c #3c7454 #789858")
    for k in range(4):
        yield (
            stroke(f"M{640 + k * 4} {358 + k * 14}q16-10 32-6", DEEP, 19),
            stroke(f"M{648 + k * 4} {351 + k * 16}q16-10 32-6", "#70c4c4", 15),
        )


def gripping_hand() -> Drawing:
    yield fill(
        kit.blob("118 484 126 450 168 430 208 448 216 484 168 490"), linear("#58b8bc/0 #88d0cc@.6")
    )
    for k, length in enumerate((34, 52, 58, 46)):
        finger = f"M{132 + k * 24} 474q-5 20-3 {length * 0.8}"
        yield (
            place(stroke(finger, DEEP, 22, 0.5), 1, 9),
            stroke(f"M{129 + k * 24} 510v{length * 1.4}", "#a8e0e0", 3, 0.7, dash="26 8 2 8"),
            stroke(finger, linear("#88d0cc #48a8b4", 0, 474, 0, 530), 22),
        )


def drop() -> Drawing:
    yield stroke("M392 780V870", "#c8f0ec", 2), glow(392, 900, 80, "#e8fff4", 0.7)
    yield fill(
        "M392 856C396 884 410 892 410 906a18 18 0 0 1-36 0C374 892 388 884 392 856Z",
        linear(f"{FOAM} #38a8c0"),
    )
    yield ellipse(385, 903, 3, 6, FOAM)


def flamingo(colour: str) -> Drawing:
    yield stroke("M0-70L3-34 0 0h9M-6-70L-26-42 2-38", kit.darker(colour, 0.25), 2.6)
    yield fill(
        "M-50-68Q-30-110 8-104Q32-98 22-78Q0-60-30-72Z", linear(f"{kit.lighter(colour)} {colour}")
    )
    yield kit.leaf(10, -90, 56, 166, kit.darker(colour, 0.15))
    yield (
        ribbon("16 -88 32 -106 20 -134 22 -158 38 -162", [15, 8, 7, 9], colour),
        ellipse(40, -160, 9, 7, colour),
    )
    yield ribbon("46 -160 55 -155 59 -143", [9, 7, 1], "#342438"), circle(41, -162, 1.6, "#342438")


def dry_pool() -> Drawing:
    yield kit.hill("-20 1060 400 1050 820 1064", linear("#f8dcb8 #c8907c@.6 #8c5c68"))
    yield kit.wisps(14, 1010, 1070, "#fce4c4", 0.5, 10), glow(392, 1110, 300, "#fff4d4", 0.8, 90)
    yield kit.streaks(70, 0, 1080, 800, 1200, "#8c5c68 #fce4c4", 70, 0, 2.5, 0.4)
    yield (
        place(flamingo("#e8909c"), 292, 1124, 0.84),
        place(flamingo("#e8909c"), 492, 1124, 0.84, flip=True),
    )
    cloth = (
        "M341 1002Q392 1030 443 1002Q462 1022 497 1022Q450 1072 392 1072Q334 1072 287 "
        "1022Q322 1022 341 1002Z"
    )
    yield (
        kit.contact_shadow(392, 1150, 120, 0.3),
        solid(
            cloth,
            "#fffcf0",
            "#c8b4c0",
            depth=9,
            texture=[
                [
                    stroke(f"M{x} 1000L{x + (x - 392) * 0.2} 1090", "#5890b8", 7, 0.35)
                    for x in range(300, 500, 18)
                ],
                [
                    stroke(f"M280 {y}q112 16 224 0", "#5890b8", 6, 0.35)
                    for y in range(1006, 1080, 16)
                ],
            ],
        ),
    )
    yield stroke("M287 1022Q392 1062 497 1022", "#48688c", 3, 0.8)
    for x in (230, 554):
        yield (
            kit.contact_shadow(x, 1166, 50, 0.5),
            place(flamingo("#e8607c"), x, 1166, flip=x > 400),
        )
    crag = "M-20 700L30 730 44 860 84 920 92 1060 140 1130 160 1210H-20Z"
    for x, y in ((0, 0), (800, 70)):
        rock = solid(
            crag,
            linear("#5c3850 #38284c"),
            None,
            "#d88c70",
            (1, -1),
            20,
            kit.streaks(40, 0, 700, 150, 1200, "#8c5460 #241c38", 90, 80),
        )
        yield place(rock, x, y, flip=x > 0)


def draw() -> Drawing:
    yield sky(), palm(), river(), cliff(), gripping_hand(), dry_pool(), drop(), beard()
