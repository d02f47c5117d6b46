"""The seeds are too busy quarrelling to see who has come to the debate."""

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
    place,
    ribbon,
    stroke,
)

CARD = Card(
    description=(
        "Inside a cracking pomegranate, rows of scowling seeds shout while two duel with "
        "toothpicks; only one pale, sprouting seed sees the hoopoe peering in."
    ),
    hero="object",
    mood="angry",
    light="day",
    viewpoint="cut-away",
    indoors=True,
    themes=("quarrel", "hunger", "power", "growth"),
    interaction=True,
)

INK = "#2c0820"
FRUIT = (
    "400 412 590 452 730 580 774 770 720 970 580 1098 400 1132 210 1098 74 970 26 "
    "770 74 580 210 452"
)
CHAMBER = (
    "M362 490Q220 480 130 610Q60 740 104 900Q170 1060 366 1066Q378 980 290 920Q190 "
    "790 290 660Q376 570 362 490Z"
)
CRACK = "400 380 388 450 412 490 392 540 408 590 398 650"


def tiled_wall() -> Drawing:
    yield kit.backdrop("#c8e8dc")
    for row in range(12):
        for column in range(8):
            x, y = column * 108 + 22, row * 108 + 10
            yield fill(kit.box(x - 52, y - 52, 104, 104, 6), kit.any_of("#28a0a8 #30acb0 #2494a4"))
            petals = [kit.leaf(x, y, 44, angle, "#b4ecdc", 0.5) for angle in range(0, 360, 45)]
            yield petals, circle(x, y, 8, "#14648c"), circle(x - 54, y - 54, 15, "#14648c", 0.7)
    yield kit.backdrop(kit.linear("#f0ffd8/.5 #40b0b0/.2@.3 #082848/.7", 0, 0, 0.7, 1))
    yield kit.rect(0, 1070, 800, 130, kit.linear("#14506c #0c3050"))
    yield ellipse(400, 1122, 400, 70, "#88a8c0"), ellipse(400, 1112, 396, 64, "#f4ecdc")
    yield stroke(kit.oval(400, 1112, 372, 54), "#2060a0", 8, dash="2 14")
    yield kit.contact_shadow(430, 1124, 350, 1, "#401030")


def rind() -> Drawing:
    sepals = (
        "M330 450Q340 390 284 336L346 356L352 300L394 362L386 450ZM410 450L406 362L452 "
        "304L456 360L516 344Q462 392 472 450Z"
    )
    yield kit.shaded(sepals, "#c82c38", depth=14)
    freckles = kit.speckles(700, 20, 400, 780, 1140, "#ff9868 #701028", 3)
    yield kit.solid(
        kit.blob(FRUIT),
        kit.linear("#e84838 #a01030"),
        "#500828",
        "#ffb080",
        depth=16,
        texture=freckles,
    )
    pith = [(400 + (x - 400) * 0.925, 772 + (y - 772) * 0.925) for x, y in kit.points(FRUIT)]
    grain = kit.speckles(900, 50, 430, 750, 1110, "#e8b878 #ffffff", 3.5)
    yield kit.solid(kit.blob(pith), kit.radial("#fffbe4 #fce4ac@.7 #f4b880"), texture=grain)
    yield stroke(kit.blob(pith), "#f08860", 5, 0.7)
    yield fill(kit.taper(CRACK, [18, 26, 14, 0], 1), INK)
    yield fill(kit.taper("402 1134 388 1090 408 1050 394 1010 402 970", [24, 12, 0], 1), INK)
    yield stroke("M410 490l26-20 14-30M390 450l-22-8M406 1052l20 20", INK, 3)


def seed_body(colour: str) -> Drawing:
    shape = "M0-34Q26-34 28-4Q26 26 8 36H-8Q-28 24-28-4Q-26-34 0-34Z"
    stops = f"{kit.mix(colour, '#ffb0a0', 0.6)} {colour}@.5 {kit.mix(colour, '#400020', 0.6)}"
    yield fill(shape, kit.radial(stops, 0.55, 0.4, 0.68)), stroke(shape, "#580828", 1.4, 0.7)
    yield ellipse(-12, -23, 8, 3.6, "#ffffff", 0.85, -38)


def scowl(*, shouting: bool) -> Drawing:
    for x, side in ((-3, 1), (16, -1)):
        yield fill(f"M{x - 7 * side}-13L{x + 7 * side}-7Q{x} 6 {x - 7 * side}-3Z", "#fff8ec")
        yield circle(x + 2, -5, 3, INK), stroke(f"M{x - 8 * side}-16L{x + 8 * side}-8", INK, 3)
    if shouting:
        drop = between(20, 28)
        yield fill(f"M-5 {drop}Q-4 4 8 5Q20 4 19 {drop - 3}Q8 {drop - 3}-5 {drop}Z", INK)
        yield stroke("M3 8h10", "#fff8ec", 3)
    else:
        yield stroke("M-2 16Q8 5 18 15", INK, 2.8)


def backbencher(colour: str) -> Drawing:
    yield seed_body(colour), scowl(shouting=kit.sometimes(0.65))
    if kit.sometimes(0.35):
        yield stroke("M22 12L37 0L38-20", INK, 4), circle(38, -23, 6, "#ffb0a0")
    elif kit.sometimes(0.25):
        yield stroke(kit.oval(-3, -5, 9) + kit.oval(17, -5, 9), "#ffd878", 1.8)


def chamber(palette: str) -> Drawing:
    yield stroke(CHAMBER, "#e8a070", 12), fill(CHAMBER, "#48081f")
    for radius, first, last in [(296, 104, 256), (240, 106, 254), (186, 120, 240)]:
        count = round((last - first) * radius / 3500)
        yield stroke(
            kit.polyline([kit.polar(400, 790, radius - 30, a) for a in range(first + 4, last, 5)]),
            "#a03848",
            3,
            0.6,
        )
        for index in range(count + 1):
            angle = kit.lerp(last, first, index / count)
            x, y = kit.polar(400, 780, radius, angle)
            x, y = x + 8, 780 + (y - 780) * 0.9
            yield place(backbencher(kit.any_of(palette)), x, y, between(0.98, 1.1), 10 + jitter(14))


def leader(colour: str, *, wigged: bool) -> Drawing:
    yield kit.contact_shadow(0, 56, 44, 0.6, "#904030")
    yield stroke("M-8 32L-24 54h-9M6 32L22 40L20 55h9M-24 4L-38-6L-34-22", INK, 4)
    yield seed_body(colour), scowl(shouting=True)
    if wigged:
        curls = kit.spline("-27 6 -28 -20 -8 -37 16 -35", 3)
        yield [kit.ball(x, y, 7, "#f4f0f8") for x, y in curls]
    else:
        yield fill("M-28-24L22-36L21-40L12-39L8-64L-24-57L-18-32L-29-28Z", INK)
    yield ribbon("24 8 50 -36 72 -74", [2.5, 5, 0.5], "#a06428")
    yield stroke("M20 14L30 12L31-2", INK, 4), circle(30, -2, 4.5, "#ffb0a0")


def duel() -> Drawing:
    yield glow(400, 790, 170, "#fffce8"), kit.flower(400, 730, 44, "#ffffff #ff9020", "#ffffff", 8)
    yield place(leader("#e81c38", wigged=True), 326, 812, 1.6, 6)
    yield place(leader("#a81458", wigged=False), 476, 812, 1.6, -6, flip=True)


def sprouted_seed() -> Drawing:
    yield glow(0, 0, 70, "#f8ffc0", 0.9), ribbon("0 -30 -6 -60 6 -92", [6, 3], "#58a030")
    yield kit.leaf(4, -84, 46, -25, "#90d048"), kit.leaf(-2, -70, 40, -150, "#68b838")
    yield seed_body("#fff0d4")
    for x in (-10, 10):
        yield (
            circle(x, -8, 9, "#ffffff"),
            stroke(kit.oval(x, -8, 9), INK, 1),
            circle(x, -12, 4, INK),
        )
    yield ellipse(0, 14, 4, 6, INK)


def hoopoe() -> Drawing:
    """Leaning in from the right, its head at the origin."""
    breast = "-50 20 20 -60 120 -40 260 40 330 260 170 340 60 210 10 90"
    palette = "#f8b878 #e08848 #ffd8a8 #c87040"
    down = kit.fur(breast, 600, lambda x, y: 50, lambda x, y: kit.any_of(palette), 34)
    for angle in range(-128, -10, 13):
        feather = [
            ribbon("40 0 110 -4 176 0", [12, 30, 26], kit.across("#d87030 #ffc078")),
            ellipse(166, 0, 13, 14, "#fff8e8"),
            ellipse(182, 0, 14, 13, "#241828"),
            stroke("M60 0L150-2", "#a85028", 1.5),
        ]
        yield place(feather, 0, 0, between(0.92, 1.04), angle)
    yield kit.solid(kit.blob(breast), "#eca060", "#984848", depth=30, texture=down)
    wing = kit.blob("130 30 220 10 340 120 380 360 250 290 160 170")
    bars = [
        ribbon(f"100 {y + 60} 200 {y + 20} 320 {y - 80}", [12, 26, 20], "#fff4e0")
        for y in range(40, 340, 52)
    ]
    yield fill(wing, "#241828"), kit.clip(wing, bars)
    skull = "-74 20 -60 -44 0 -72 60 -40 70 30 10 68 -44 58"
    cheeks = kit.fur(skull, 240, lambda x, y: -10, lambda x, y: kit.any_of(palette), 22)
    yield fill(kit.blob(skull), "#f4b070"), cheeks
    yield ribbon("-50 24 -130 70 -200 150 -232 236", [34, 18, 10, 1], "#382838")
    yield ribbon("-40 44 -112 96 -160 160 -186 236", [22, 13, 7, 1], "#584050")
    yield stroke("M-62 22Q-150 66-196 136", "#c8b0b8", 2.5)
    yield circle(-14, -2, 25, "#fff8e8"), circle(-20, 6, 16, INK), circle(-25, 1, 5, "#ffffff")
    yield ribbon("-44 -8 -16 -24 16 -18", [3, 9, 2], "#582830")


def draw() -> Drawing:
    yield tiled_wall(), kit.beam(-100, -60, 1100, 52, 20, "#fffbc8", 0.5), rind()
    yield chamber("#e81c38 #f03848 #d81430")
    yield place(chamber("#b01858 #c82060 #a01048"), 800, flip=True)
    yield duel(), place(sprouted_seed(), 506, 570, 1.3, -10)
    yield place(hoopoe(), 622, 246, 0.9, -27)
