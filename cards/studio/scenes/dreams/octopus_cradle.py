"""An octopus rocks the boats above the storm, and not everyone feels rescued."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    any_of,
    between,
    blob,
    circle,
    ellipse,
    fill,
    glow,
    jitter,
    linear,
    place,
    polar,
    radial,
    ribbon,
    solid,
    stroke,
)
from cards.studio.kit.faces import head
from cards.studio.kit.figures import Face, Light, Outfit, Person, figure

CARD = Card(
    description=(
        "A vast, sleepy coral octopus lifts three boats above a stormy sea, tucking one "
        "fisherman under his sail while a captain jabs her with a mop."
    ),
    hero="animal",
    mood="tender",
    light="night",
    viewpoint="cut-away",
    interaction=True,
    themes=("sleep", "water", "care", "fear"),
)

SHADE = "#5a1c4c"
LAMP = Light((0.4, -1), "#ffe0a0", "#1c2448", 0.8)
MANTLE = "262 900 226 810 206 690 236 570 330 504 450 514 534 600 550 730 540 820 520 900 400 940"


def storm() -> Drawing:
    yield kit.backdrop(linear("#0a1428 #1c3c54@.22 #3a7078@.36"))
    for x, y in kit.points("60 130 720 110 400 60 180 330 640 370"):
        yield kit.cloud(x, y, 220, 130, "#35566c", "#0c1830", 0.7, 22)
    yield stroke("M700 60L668 120L694 126L660 200", "#d8f0f0", 3, 0.7)
    yield kit.streaks(200, 0, 0, 800, 440, "#8ab8c4 #5a8898", 60, 112, 1.8, 0.55)


def waves(y: float, shift: float) -> str:
    crests = "".join(
        f"c40 8 62-{h} 104-{h + 4}c-26 16-14 {h + 4} 36 {h + 4}"
        for h in (44, 60, 36, 54, 66, 40, 56)
    )
    return f"M{shift} {y}{crests}"


def deep() -> Drawing:
    yield (
        fill(waves(430, -120) + "V600H-120Z", "#17505c"),
        stroke(waves(430, -120), "#7ab8b8", 3, 0.6),
    )
    yield fill(waves(462, -50) + "V1200H-50Z", linear("#1f8088 #0c4454@.3 #06182c"))
    yield (
        kit.streaks(130, 0, 470, 800, 1150, "#2a8c90 #0a2c40", 140, -6, 5, 0.3),
        glow(390, 740, 460, "#ff8a6a", 0.28),
    )
    for x in (20, 70, 740, 785):
        yield kit.frond(
            f"{x} 1210 {x + 24} 1080 {x - 14} 960 {x + 12} 830", 52, "#0c4048 #14585a", 6
        )


def arm(line: str, width: float, side: int = 1, colour: str = "#f2705a") -> Drawing:
    widths = [width, width * 0.78, width * 0.55, width * 0.36, 7]
    marks = kit.along(line, 6)
    spots = [
        circle(
            x + jitter(width * 0.4),
            y + jitter(width * 0.4),
            between(1.5, 5),
            any_of("#ffb890 #b83850"),
            0.55,
        )
        for x, y, _ in marks * 4
    ]
    yield solid(
        kit.taper(line, widths, 10),
        linear(
            f"{kit.lighter(colour, 0.15)} {colour}@.5 {kit.darker(colour, 0.4)}", 0, 200, 0, 1200
        ),
        SHADE,
        "#ffd8a8",
        (0.6, -0.8),
        width * 0.2,
        spots,
    )
    for index, (x, y, angle) in enumerate(marks[4:-1], 4):
        girth = kit.lerp(width * 0.96, 10, index / len(marks))
        at = polar(x, y, girth * 0.4, angle + 90 * side)
        yield ellipse(
            *at, girth * 0.16 + 1, girth * 0.13 + 1, kit.mix("#ffe0c0", colour, y / 2000), 1, angle
        )
        yield ellipse(*at, girth * 0.08, girth * 0.06, "#b84858", 0.9, angle)


def eye() -> Drawing:
    """Heavy-lidded, and rolled up towards the sleeper."""
    white = "M-50 6C-40-34 40-34 52 4Q4 48-50 6Z"
    iris = circle(16, 2, 23, "#c88828"), circle(17, 0, 14, "#281028"), circle(24, 4, 4, "#ffffff")
    lid = fill("M-60-40H60V-2Q0-22-60 4Z", "#e8685c")
    yield glow(0, 0, 84, "#9c2c54", 0.6), fill(white, "#fff0d8"), kit.clip(white, iris, lid)
    yield ribbon("-56 8 -20 -8 22 -10 58 0", [2, 9, 9, 2], "#481430")
    yield ribbon("-44 -52 0 -66 42 -56", [1, 7, 1], "#a03048", 0.7)


def mother() -> Drawing:
    mottle = [
        kit.speckles(420, 200, 500, 560, 960, "#ffc8a0 #c84058 #ff9878", 6, 0.45),
        glow(420, 570, 150, "#ffe0b0", 0.7),
        [
            ellipse(x, y, r, r * 0.75, "#ffd8b4", 0.55)
            for x, y in kit.scatter(26, 260, 530, 520, 680)
            for r in [between(5, 15)]
        ],
    ]
    yield (
        solid(
            blob(MANTLE),
            linear("#ff9470 #f2705a@.55 #cc4c54"),
            SHADE,
            "#ffe0b0",
            (0.6, -0.5),
            34,
            mottle,
        ),
    )
    yield (
        glow(396, 930, 200, "#dc5c58", 1, 84),
        glow(396, 930, 150, "#dc5c58", 1, 50),
        kit.speckles(70, 290, 890, 500, 980, "#ffc8a0 #b83850", 5, 0.45),
    )
    face = [
        place(eye(), 84, 0, 0.85),
        place(eye(), -66, 0, 1.05),
        glow(-104, 66, 46, "#ff3860", 0.5),
        glow(104, 66, 46, "#ff3860", 0.5),
        ribbon("-24 66 6 90 40 88 66 62", [2, 7, 7, 2], "#601838"),
    ]
    yield place(face, 392, 790, 1, -7)


def hull(colour: str) -> Drawing:
    shape = "M-135-34Q0 6 142-46Q120 52 0 54Q-118 54-135-34Z"
    planks = [
        stroke(f"M-140 {y - 26}Q0 {y + 26} 145 {y - 38}", kit.darker(colour), 2.2)
        for y in (6, 22, 38)
    ]
    yield (
        solid(shape, colour, "#14183c", None, (0, -1), 14, planks),
        stroke("M-135-34Q0 6 142-46", "#f8e4b8", 8),
    )


def sleeping_boat() -> Drawing:
    yield (
        stroke("M30-10L34-190M32-176Q-10-204-52-178V-164", "#8a5838", 6),
        kit.lantern(-52, -140, 1.7),
    )
    yield kit.shaded(blob("-140 -40 -138 -84 -80 -80 -40 -30 -90 -10"), "#c8d4dc", depth=9)
    yield head(
        -88,
        -66,
        76,
        Face("tan", "short", "#483030", "adult", "moustache", "beanie", "#2c5890"),
        "asleep",
        turn=25,
        tilt=-48,
        light=LAMP,
    )
    stripes = [stroke(f"M{x} -100q-24 50-10 100", "#d8a850", 9, 0.7) for x in range(-20, 130, 30)]
    yield (
        solid(
            blob("-70 -10 -48 -56 0 -76 56 -56 104 -78 128 -36 40 0"),
            "#fff0cc",
            "#8a6880",
            None,
            (-1, -1),
            14,
            stripes,
        ),
        hull("#3a8cb0"),
    )


def captains_boat() -> Drawing:
    captain = Person(
        "stout",
        Face("peach", "short", "#c8602c", beard="short", hat="cap", hat_colour="#f4f0e0"),
        Outfit("coat", "#f4c030"),
    )
    jab = figure(
        30,
        30,
        235,
        captain,
        "pull",
        "shouting",
        facing=-1,
        near_hand=(10, -86),
        far_hand=(-24, -78),
        light=LAMP,
        shadow=False,
    )
    yield stroke("M110-30V-120", "#8a5838", 5), kit.lantern(110, -130, 1.2), jab.body
    yield stroke("M50-96L-124-56", "#d8a868", 6), jab.near_arm, hull("#3c9070")
    yield [
        ribbon(
            [(-120, -57), (-146, -54 + k * 4), (-156 + jitter(6), -46 + k * 8)],
            [5, 6, 2],
            any_of("#f4ecd8 #c0c4c0"),
        )
        for k in range(-4, 5)
    ]


def small_boat() -> Drawing:
    yield (
        stroke("M0 0V-220", "#8a5838", 7),
        kit.shaded("M8-214Q110-130 104-56L8-40Z", "#d8c8a8", depth=14),
    )
    yield kit.lantern(-70, -60, 1.8), hull("#c89038")


def eggs() -> Drawing:
    yield glow(400, 1120, 200, "#ffe0a0", 0.7, 130)
    for row, count in enumerate((3, 4, 5)):
        for k in range(count):
            x, y = 400 + (k - (count - 1) / 2) * 42, 1078 + row * 33 + jitter(4)
            yield (
                ellipse(x, y, 21, 26, radial("#fffbe0 #ffe0b0@.6 #d89890")),
                circle(x, y - 3, 9, "#f88870"),
            )
            yield (
                stroke(f"M{x - 6} {y}q0 10-5 11m11-11v13m6-13q0 10 5 11", "#f88870", 2.5),
                stroke(f"M{x - 4} {y - 3}h.1m8 0h.1", "#481430", 2.5),
            )


def spray() -> Drawing:
    crest = waves(462, -50)
    yield (
        stroke(crest, "#d0f4e8", 16, 0.25),
        stroke(crest, "#e8fff4", 6, 0.9),
        stroke(crest, "#e8fff4", 13, 0.8, dash="1 17 2 31"),
    )
    yield [
        place(stroke(crest, "#80d0c8", 3, 0.5 - drop / 120, dash="70 26"), -drop / 2, drop)
        for drop in (14, 28, 42)
    ]
    for x in (60, 205, 520, 640):
        yield (
            glow(x, 452, 70, "#d0f4e8", 0.6, 30),
            kit.speckles(60, x - 52, 425, x + 52, 470, "#e8fff4 #b0e8e0", 5.5, 0.9),
        )


def sea() -> Drawing:
    yield place(kit.turned(deep(), 12, 400, 460), -90, 0, 1.24)


def draw() -> Drawing:
    yield place(storm(), 0, 0, 1.5), sea(), glow(520, 280, 360, "#ffc060", 0.55)
    yield arm("240 1000 70 900 30 720 80 560 50 400 90 300 170 290", 84, -1, "#c8505a")
    yield arm("400 1000 600 960 730 860 750 740 690 640 710 580 770 566", 80, 1, "#c8505a")
    yield place(small_boat(), 728, 540, 0.52, 8)
    yield arm("380 980 520 860 520 700 440 570 480 460 610 420 730 350", 112, 1)
    yield place(sleeping_boat(), 560, 340, 1.5, -10)
    yield arm("300 900 400 720 350 540 310 340 350 150 490 70 620 130 600 244", 84, -1, "#e06058")
    yield place(captains_boat(), 124, 250, 1.0, 14, flip=True)
    yield place(kit.turned(spray(), 12, 400, 460), -90, 0, 1.24)
    yield arm("340 1020 250 1130 120 1170 30 1120 50 1060", 110, 1)
    yield arm("400 1000 560 1020 700 1000 770 1070 730 1170 620 1190", 110, -1)
    yield place(eggs(), 220, 0), arm("370 1020 440 1120 500 1190 620 1210", 116, -1)
    yield place(kit.turned(mother(), -27, 400, 900), -24, 110, 1)
    for x, y in kit.scatter(34, 0, 700, 800, 1150):
        yield stroke(kit.oval(x, y, between(2, 7)), "#b0f0e8", 1.4, 0.4)
