"""Two halves of a bridge will not speak, but their reflection has made up."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.hands.gouache.people import paint_person
from cards.studio.kit import (
    Drawing,
    between,
    circle,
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
from cards.studio.kit.anatomy import Light
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "Two halves of a stone bridge scowl at each other between a red town and a blue one; "
        "their reflection is whole, and two rowers meet inside it."
    ),
    hero="place",
    mood="angry",
    light="day",
    viewpoint="wide",
    interaction=True,
    themes=("conflict", "love", "pride", "reflection"),
)

WATERLINE = 730
HALF = (
    "M-20 452Q120 410 214 366Q262 322 322 340Q350 356 352 392L362 408 348 422 380 470"
    "Q374 482 352 482L358 498 348 506 356 516Q344 524 350 538Q352 562 322 564"
    "Q280 558 250 566Q150 610 136 730H-20Z"
)
WHOLE = "M-140 730H126C150 1060 650 1060 672 730H820V940Q620 1070 400 1076Q150 1070-140 890Z"
DAY = Light((0, -1), "#fff0c8", "#283048", 0.6)


def storm() -> Drawing:
    yield kit.backdrop(linear("#202c40 #586878@.25 #e8d4a8@.48 #fcecc0@.6"))
    yield glow(400, 470, 330, "#fff4d0")
    for x, y, reach in ((90, 240, 260), (720, 220, 260), (400, 110, 340)):
        yield kit.blurred(kit.cloud(x, y, reach, 130, "#68748c", "#283048", 0.85), 7)
    bolt = "M420 120L392 200 414 214 388 290 406 298 398 364M392 200l-34 28"
    yield stroke(bolt, "#fff0b8", 12, 0.6, 8), stroke(bolt, "#fffce8", 3)
    yield kit.hill("-20 610 200 650 380 704 560 660 820 620", "#c8c4ac")
    yield kit.hill("-20 670 240 700 420 726 600 690 820 680", "#a4b0a4")


def town(wall: str, roof: str) -> Drawing:
    for row in range(3):
        for x in range(-4 + row * 9, 130 + row * 22, 36):
            colour = kit.mix(wall, "#586078", 0.55 - row * 0.25 + jitter(0.05))
            yield kit.house(
                x, 350 + row * 46 + x * (0.2 - row * 0.25), 34, between(50, 80), colour, roof
            )


def half(stone: str, banner: str) -> Drawing:
    dark = kit.darker(stone, 0.75)
    palette = f"{stone} {kit.darker(stone, 0.14)} {kit.lighter(stone, 0.1)}"
    courses = kit.bricks(-20, 320, 390, 740, palette, 34, 17)
    soffit = "126 740 142 660 184 594 246 556"
    ring = [
        place(
            fill(kit.box(-9, -34, 18, 42, 2), kit.lighter(stone, 0.2))
            + stroke("M-10-34v42", dark, 2),
            x,
            y,
            1,
            angle,
        )
        for x, y, angle in kit.along(soffit, 4)
    ]
    yield solid(
        HALF,
        kit.darker(stone, 0.35),
        dark,
        "#ffe8b8",
        (1, -0.2),
        22,
        [courses, ring, glow(320, 450, 110, stone), glow(0, 720, 260, "#182434", 0.8)],
    )
    yield glow(322, 424, 36, dark, 0.8, 22), fill("M302 416L340 428Q318 440 302 416Z", "#fff0c8")
    yield circle(329, 428, 5.5, "#201c2c"), ribbon("286 396 320 408 356 424", [3, 16, 9], dark)
    yield (
        ribbon("350 506 326 506 308 526", [4, 6, 1], dark),
        stroke("M350 478q-18 0-12-16M326 464q-22 14-28 40M336 384l8 18", dark, 2.5, 0.7),
    )
    deck = "-20 450 110 410 220 360 282 312 288 252 244 226 208 254 222 286 248 276"
    for x, y, angle in kit.along(deck, 5)[:32]:
        yield stroke(kit.polyline([(x, y), kit.polar(x, y, 20, angle + (-90))]), dark, 3)
    rail = [kit.polar(x, y, 20, angle - 90) for x, y, angle in kit.along(deck, 5)[:32]]
    yield stroke(kit.polyline(rail), dark, 4)
    yield kit.shaded(kit.taper(deck, [20, 24, 24, 16, 7]), kit.lighter(stone, 0.15), (1, 0), 6)
    yield fill("M40 480L88 466V580L64 562 40 592Z", banner), stroke("M34 482l60-18", dark, 4)


def river() -> Drawing:
    yield rect(-150, WATERLINE, 1100, 560, linear("#fcecc0 #e8d8a8@.35 #88a8a0@.7 #2c4c5c"))
    courses = kit.bricks(-140, 730, 820, 1090, "#587078 #4c646c #647c7c", 34, 17)
    yield (
        fill(WHOLE, "#3c545c"),
        kit.clip(WHOLE, courses, glow(0, 780, 340, "#7c4444"), glow(800, 780, 340, "#2c446c")),
    )
    yield stroke("M122 734C146 1080 654 1080 678 734", "#a0ac9c", 22, 0.5)
    rail = "-140 912 180 1062 400 1098 620 1062 820 962"
    yield stroke(kit.curve(rail), "#30485c", 5)
    for index, (x, y, _) in enumerate(kit.along(rail, 12)):
        yield stroke(f"M{x:.0f} {y:.0f}v-26", "#30485c", 4)
        if index % 8 == 0:
            yield (
                stroke(f"M{x:.0f} {y:.0f}v36", "#30485c", 3),
                glow(x, y + 42, 36, "#ffe090"),
                circle(x, y + 42, 6, "#fff4c8"),
            )
    yield kit.streaks(170, 0, 736, 800, 1200, "#e8e0b8 #88a8a0", 100, 0, 2.6, 0.5)
    yield kit.streaks(30, 0, 730, 800, 738, "#fff4d0", 120, 0, 3, 0.8)


def boat(colour: str, rower: Person, skin: str) -> Drawing:
    yield glow(-80, 24, 110, "#3c545c", 0.7, 20)
    seated = figure(
        -66, -8, 190, rower, "sit", "joy", near_hand=(2, -62), far_hand=(-2, -70), lean=24
    )
    painted = paint_person(seated, DAY, skin=skin, top=colour)
    yield kit.clip(kit.box(-160, -190, 200, 176), painted)
    yield kit.streaks(26, -120, 24, -24, 56, colour, 44, 0, 3, 0.45)
    hull = "M-140-24Q-70-10-2-22Q-10 14-36 20H-106Q-130 12-140-22Z"
    yield fill(hull, linear(f"{colour} {kit.darker(colour, 0.6)}"))
    yield stroke("M-140-24Q-70-10-2-22", "#f8e8c8", 2.5), stroke("M-76-20L-132 30", "#48343c", 3)


def reeds() -> Drawing:
    yield kit.grass(70, -20, 1190, 190, 1240, 260, "#14242c #24403c #3c5848", 11, 0.35)


def draw() -> Drawing:
    red = town("#c86850", "#7c2c30"), half("#b87458", "#b0302c")
    blue = town("#6890b8", "#283c68"), half("#6c88a8", "#284888")
    valley = [
        place(red, -56, -365, 1.5),
        place(blue, 880, 66, 0.92, flip=True),
        place(river(), 10, -80, 1.11),
        place(boat("#c04034", Person("average", hair="curls"), "brown"), 470, 900, 1.15),
        place(boat("#3860a0", Person("slim", hair="ponytail"), "pale"), 470, 900, 1.15, flip=True),
    ]
    yield place(storm(), 0, -60, 1.56), kit.turned(valley, 9, 400, 730), reeds()
