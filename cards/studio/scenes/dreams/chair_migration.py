"""The school's chairs remember that they were trees, and gallop home."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    between,
    circle,
    clip,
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
from cards.studio.kit.anatomy import path_of, tube
from cards.studio.kit.expressions import features
from cards.studio.kit.figures import Face, Light, Outfit, Person, distant_figure, figure

CARD = Card(
    description=(
        "A herd of wooden chairs gallops from a distant school into a forest, led by one with"
        " leafy antlers; another carries a professor who keeps reading."
    ),
    hero="object",
    mood="joyful",
    light="dusk",
    viewpoint="crowd",
    themes=("escape", "home", "journey", "school"),
)

HAZE = "#f9c878"
LEAVES = "#2c7040 #58983c #9cc048 #d8dc68"
SUNSET = Light((-1, -0.5), "#ffe0a0", "#38203c", 0.8)


def fields() -> Drawing:
    yield (
        kit.backdrop(linear("#4c8480 #d8c888@.22 #ffe8a8@.42 #ffb868@.62")),
        glow(330, 520, 470, "#fffbe0"),
        circle(380, 716, 64, "#fffdf0"),
    )
    yield kit.wisps(16, 160, 680, "#fff0c0 #f0a070", 0.5)
    yield (
        kit.hill("-20 720 200 736 480 720 820 670", "#dc9c68"),
        kit.hill(
            "-20 756 140 750 400 770 820 760", linear("#f6cc78 #e0b058@.3 #6c8038@.62 #1c4830@.85")
        ),
    )
    yield (
        kit.streaks(160, 0, 780, 800, 1100, "#ffe8a8 #a89040", 110, 8, 5),
        kit.grass(360, 0, 900, 800, 1130, 22, "#a8a448 #789440 #f0d478", 3),
    )


def school() -> Drawing:
    yield (
        kit.house(130, 404, 44, 96, "#c87858", "#8a5058"),
        rect(50, 352, 170, 56, "#c87858"),
        fill("M40 354L62 324H208L230 354Z", "#8a5058"),
    )
    yield (
        [fill(kit.arch(x, 392, 13, 26), "#fff0b8") for x in (68, 94, 170, 198)],
        fill(kit.arch(132, 408, 26, 42), "#5a3040"),
        circle(130, 312, 9, "#fff6dc"),
        stroke("M130 306v6h5", "#5a3040", 1.5),
    )
    yield distant_figure(92, 426, 42, "#4c3858", "cheer")


def forest() -> Drawing:
    for x, foot, width, colour in (
        (640, 780, 14, "#c8a068"),
        (684, 800, 22, "#a08454"),
        (734, 850, 30, "#6c6044"),
        (800, 1060, 76, "#302830"),
    ):
        trunk = kit.taper(
            [(x, foot), (x + 6, foot * 0.8), (x + 14, foot / 2), (x + 40, -20)],
            [width * 1.6, width, width * 0.9, width * 0.8, width * 0.7],
        )
        yield solid(
            trunk,
            colour,
            None,
            "#ffd088",
            (-1, 0),
            width / 3,
            kit.streaks(50, x - width, 0, x + width, foot, "#201828 #a88050", 80, 90, 3, 0.35),
        )
        yield kit.grass(30, x - width, foot, x + width, foot + 12, width, "#789440 #58803c")
    yield (
        kit.foliage(
            kit.spline("620 0 700 110 740 260 790 420", 14), 56, 34, "#788c40 #58783c #a0a048", 9
        ),
        kit.foliage(kit.spline("660 -10 760 80 820 260", 14), 56, 46, "#1c4830 #2c6038 #40783c", 9),
    )


def timber(line: str, widths: list[float], colour: str) -> Drawing:
    through = kit.points(line)
    yield fill(path_of(tube(through, widths)), kit.darker(colour, 0.42))
    yield (
        place(fill(path_of(tube(through, [w * 0.68 for w in widths])), colour), -2, -2.5),
        place(ribbon(line, [w * 0.18 for w in widths], kit.lighter(colour, 0.65), 0.85), -4, -5),
    )


def legs(colour: str, stretched: bool) -> Drawing:
    far = (
        ("-36 -36 -140 14 -236 0", "136 -36 216 -20 206 62")
        if stretched
        else ("-36 -36 -10 50 -40 140", "136 -36 150 50 110 130")
    )
    near = (
        ("-116 18 -140 76 -220 70", "40 22 140 62 240 116")
        if stretched
        else ("-116 18 -140 96 -110 180", "40 22 76 100 50 184")
    )
    for lines, tone in ((far, kit.darker(colour, 0.25)), (near, colour)):
        for line in lines:
            _, knee, foot = kit.points(line)
            yield (
                timber(line, [34, 24, 16, 12], tone),
                place(
                    ellipse(0, 0, 5, 15, kit.darker(tone, 0.3)), *knee, 1, kit.heading(knee, foot)
                ),
                kit.ball(*foot, 11, kit.darker(tone, 0.4)),
            )


def seat(colour: str) -> Drawing:
    top = "M-134 4L-44-60L152-56L52 8Z"
    rush = (
        [stroke(f"M{x} 12l104-74", "#ffe0a0", 5, 0.85) for x in range(-150, 70, 13)],
        [stroke(f"M-140 {y}h300", colour, 2.5, 0.7) for y in range(-56, 8, 10)],
    )
    yield (
        fill("M-138 4V32L52 38L154-28V-56Z", kit.darker(colour, 0.2)),
        stroke("M-124 18L40 23", kit.darker(colour, 0.45), 2),
        fill(top, kit.lighter(colour, 0.15)),
        clip(top, rush),
        stroke(top, colour, 11),
    )


def chair(colour: str, stretched: bool) -> Drawing:
    yield (
        legs(colour, stretched),
        timber("146 -50 172 -160 218 -280", [25, 22, 19], kit.darker(colour, 0.15)),
        seat(colour),
    )
    yield [
        timber(
            f"{74 + n * 30} {-62 - n * 15} {90 + n * 31} {-130 - n * 15} {112 + n * 31} "
            f"{-200 - n * 15}",
            [8, 15, 8],
            colour,
        )
        for n in range(3)
    ]
    yield (
        timber("54 -50 106 -80 158 -104", [16, 18, 16], colour),
        timber("92 -192 146 -238 204 -246", [30, 48, 30], colour),
    )
    yield (
        timber("46 10 64 -110 98 -230", [29, 25, 21], colour),
        kit.ball(100, -238, 16, colour),
        kit.ball(220, -286, 15, colour),
    )


def antlers() -> Drawing:
    tines = (
        "100 -240 56 -300 -14 -330 -70 -390",
        "62 -294 66 -350 40 -404",
        "10 -320 -44 -308 -96 -322",
        "-14 -332 -6 -380 -20 -424",
        "220 -286 232 -340 206 -400 156 -440",
        "230 -326 272 -352 286 -400",
        "220 -372 180 -368 144 -390",
    )
    yield [timber(line, [16, 10, 4], "#6a3018") for line in tines]
    for line in tines:
        for x, y, angle in kit.along(line, 4)[-6:]:
            yield [
                kit.leaf(x, y, between(20, 38), angle + jitter(95), kit.any_of(LEAVES))
                for _ in range(3)
            ]
        yield kit.flower(*kit.points(line)[-1], 11, "#ffffff #ffb0b0", "#f0a030", 5)


def stool(colour: str) -> Drawing:
    yield [
        timber(line, [28, 20, 15], colour)
        for line in ("-40 0 -80 70 -150 100", "0 0 20 70 -20 130", "40 0 110 40 150 110")
    ]
    yield (
        ellipse(0, 4, 84, 32, kit.darker(colour, 0.35)),
        ellipse(0, -12, 84, 28, kit.lighter(colour, 0.3)),
        stroke(kit.oval(0, -12, 54, 16) + kit.oval(0, -12, 24, 7), colour, 4),
    )


def armchair() -> Drawing:
    plush = "#b83848"
    yield [
        timber(line, [34, 24, 20], "#6a3420")
        for line in ("-90 40 -110 100 -160 120", "-50 40 -40 100 -70 140", "80 40 130 80 140 130")
    ]
    yield (
        kit.shaded(kit.box(-136, -230, 96, 270, 44), plush, depth=18),
        kit.shaded(kit.box(-120, -30, 250, 90, 26), plush, depth=16),
    )
    person = Person(
        "elder",
        Face("peach", "bald", "#f4f0e8", "old", "long", glasses=True),
        Outfit("coat", "#345470", "#4c4050"),
    )
    professor = figure(
        -10,
        -34,
        400,
        person,
        "sit",
        "calm",
        near_hand=(70, -130),
        far_hand=(100, -150),
        gaze=(1, 0.8),
        light=SUNSET,
    )
    yield (
        professor.body,
        fill("M56-190L96-166L146-204L136-130L90-104L54-126Z", "#287058"),
        stroke("M58-192L96-168L144-206", "#fffbe8", 8),
        professor.near_arm,
    )
    yield (
        kit.shaded(kit.box(-120, -70, 170, 62, 30), plush, depth=12),
        stroke("M-110 56H120", "#ffc860", 12, dash=".1 13"),
    )


def herd() -> Drawing:
    far = (
        "150 754 196 762 246 760 300 772 356 768 420 784 490 782 566 798 130 790 214 806 300 "
        "822 396 836 500 858 620 872"
    )
    for index, (x, y) in enumerate(kit.points(far)):
        colour = kit.mix(kit.any_of("#7a3420 #9c4c24 #5a2c20 #38685c"), HAZE, (860 - y) / 330)
        yield runner(
            x,
            y,
            0.05 + (y - 740) / 680,
            stool(colour) if index % 5 == 4 else chair(colour, index % 2 == 0),
        )
    yield (
        runner(350, 950, 0.36, chair("#2c6860", True)),
        runner(560, 972, 0.3, stool("#8a4424")),
        runner(130, 1010, 0.62, armchair()),
    )
    yield runner(420, 1092, 0.44, stool("#d98838"))


def stump() -> Drawing:
    yield kit.contact_shadow(0, 70, 150)
    yield [
        timber(line, [36, 22, 6], "#6a4430")
        for line in (
            "-44 20 -104 -6 -130 -70",
            "44 20 96 0 112 -64",
            "-36 54 -76 80 -120 82",
            "36 54 70 84 110 84",
        )
    ]
    yield kit.shaded(
        "M-56-50H56Q52 30 70 76Q0 94-70 76Q-52 30-56-50Z",
        "#8a5c3c",
        depth=14,
        texture=kit.streaks(50, -70, -50, 70, 80, "#3c2420 #c8945c", 50, 90, 3),
    )
    yield (
        ellipse(0, -50, 56, 19, "#f6d498"),
        stroke(kit.oval(0, -50, 40, 13) + kit.oval(0, -50, 22, 7), "#b8804c", 2),
        features(-8, 4, 92, "laughing", turn=-16),
    )


def runner(x: float, y: float, scale: float, drawing: Drawing) -> Drawing:
    yield glow(x - 170 * scale, y + 120 * scale, 260 * scale, "#fff0c0", 0.8, 130 * scale)
    yield (
        glow(x + 30 * scale, y + 200 * scale, 280 * scale, "#4c3028", 0.6, 44 * scale),
        place(drawing, x, y, scale, between(-18, 6)),
    )


def draw() -> Drawing:
    yield fields(), place(school(), -26, 452, 0.78), forest(), herd()
    yield place([chair("#9c4020", True), antlers()], 380, 566, 1.14, -7)
    yield (
        kit.grass(420, 0, 1150, 800, 1215, 50, "#1c4830 #40783c #789440"),
        place(stump(), 668, 1090, 0.92, -5),
    )
    yield (
        [
            kit.leaf(x, y, 24, jitter(180), kit.any_of(LEAVES))
            for x, y in kit.scatter(14, 20, 280, 220, 520)
        ],
        kit.speckles(90, 0, 500, 800, 1100, "#fff6d0", 3, 0.8),
    )
