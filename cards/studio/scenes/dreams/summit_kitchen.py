"""Whoever reaches the summit finds that his mother got there first."""

from math import sin

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    across,
    between,
    circle,
    ellipse,
    fill,
    glow,
    linear,
    place,
    rect,
    ribbon,
    solid,
    stroke,
)

CARD = Card(
    description=(
        "A glowing tiled kitchen perches on a sharp snowy peak above the clouds, where a woman "
        "in slippers hands a lunch down to a frosted, roped climber."
    ),
    hero="place",
    mood="funny",
    light="pale",
    viewpoint="wide",
    interaction=True,
    themes=("home", "journey", "family", "hunger"),
)

TOMATO = "#d84030"
TIMBER = "#6c3c30"
SNOW = "#fffaf0"
WEST = "400 540 290 556 274 610 256 690 176 706 160 770 122 822 104 900 50 970 20 1060 -40 1140"
EAST = "800 1210 740 1080 690 1020 640 910 586 850 560 740 520 680 496 560"
RIDGE = "430 560 396 640 424 700 362 790 400 860 330 950 366 1040 300 1210"


def sky() -> Drawing:
    yield kit.backdrop(linear("#5878ac #88a0cc@.28 #a8acd4@.55 #d8b4c4@.72 #a0a0cc"))
    yield kit.wisps(16, 60, 700, "#f8e0dc #c8d0e8", 0.35, 8), glow(800, 800, 300, "#ffd8b8", 0.7)
    for x, y, size in ((40, 770, 0.3), (740, 730, 0.42), (640, 800, 0.24)):
        far = [
            fill("M0 0L-90 150-130 170-300 440H300L150 200 90 160Z", linear("#fff0e4 #f4d8d0/0")),
            fill("M0 0L-20 130 30 200-30 440H300L150 200 90 160Z", linear("#98a0cc #b0b0d4/0")),
        ]
        yield place(far, x, y, size)
    yield [kit.cloud(x, 950, 220, 90, "#f0d4d4", "#a8a0cc", 0.7) for x in (60, 740)]


def peak() -> Drawing:
    outline = kit.polygon(f"{WEST} -40 1210 {EAST}")
    gullies = [
        fill(kit.polygon(gully), linear("#8890c4 #b8b0d4/.2"), 0.75)
        for gully in (
            "290 570 310 660 270 740 286 800 220 930 246 790 236 730 262 690",
            "180 712 236 706 200 770 204 830 130 980 164 830",
            "350 600 372 690 320 800 330 860 260 1040 296 850 290 790 344 690",
        )
    ]
    crags = []
    for x, y in kit.scatter(130, 40, 600, 760, 1150):
        size, away = between(14, 66), 1 if x > 400 else -1
        shard = [
            (x, y),
            (x + away * size * 0.55, y + size),
            (x + away * size * 0.16, y + size * 0.7),
            (x, y + size * 1.3),
            (x - away * 5, y + size * 0.4),
        ]
        tone = kit.any_of("#303c70 #44548c #90a0d0" if x > 390 else "#a8a0c4 #d0c0d4 #8888b4")
        crags.append(fill(kit.polygon(shard), linear(f"{tone} {tone}/.1"), 0.8))
    shade = fill(kit.polygon(f"{RIDGE} {EAST}"), linear("#384884 #7c88bc"))
    yield solid(
        outline,
        linear(f"{SNOW} #fce4d0 #d8c0d4"),
        texture=[gullies, shade, crags, glow(400, 580, 170, "#ffc070", 0.5)],
    )


def clouds() -> Drawing:
    for x, y, reach in (
        (700, 1110, 240),
        (600, 1190, 220),
        (60, 1140, 250),
        (400, 1230, 360),
        (540, 1250, 220),
        (760, 1270, 240),
        (40, 1290, 260),
    ):
        yield kit.blurred(kit.cloud(x, y, reach, 120, "#fff0e8", "#98a0cc", 0.92, 60), 4)
    yield kit.wisps(16, 900, 1150, "#fff0e8", 0.35, 12)


def kitchen() -> Drawing:
    room = "M270 556V320L440 200 610 320V556Z"
    tiles = [
        rect(270, 430, 340, 84, "#fff4d8"),
        [
            kit.flower(x, y, 7, "#4878a8 #6898b8", SNOW, 4)
            for x in range(282, 610, 21)
            for y in (442, 462, 482, 502)
        ],
    ]
    floor = [
        fill(
            kit.polygon(
                [
                    (440 + (column + c) * (30 + (row + r) * 4), 514 + (row + r) * 14)
                    for c, r in ((0, 0), (1, 0), (1, 1), (0, 1))
                ]
            ),
            TOMATO if (row + column) % 2 else "#fff0d0",
        )
        for row in range(3)
        for column in range(-6, 6)
    ]
    yield (
        glow(440, 410, 380, "#ffdc98", 0.8),
        stroke("M560 300V196", "#383450", 17),
        fill("M542 196L560 180 578 196Z", "#383450"),
    )
    yield kit.blurred(ribbon("560 180 540 140 470 124 400 90 290 96", [8, 26, 38, 0], SNOW, 0.6), 6)
    yield solid(
        room,
        kit.radial("#fff4b8 #f8b850@.55 #c86834", 420, 370, 240),
        texture=[tiles, floor, furniture(), kit.inner_edge(room, "#8c3820", 0, 8, 12, 0.6)],
    )
    yield stroke(room, TIMBER, 9), stroke("M246 340L440 202 634 340", TIMBER, 16)
    yield solid(
        kit.blob(
            "228 338 250 304 340 238 440 170 540 238 630 304 652 340 616 326 530 264 "
            "440 204 350 264 264 326"
        ),
        SNOW,
        "#a8b0d8",
        depth=8,
    )
    for x in range(272, 616, 9):
        yield ribbon(
            [(x, 560), (x, 566 + between(8, 24 if x < 540 else 70))], [8, 0], "#e8f0fc", 0.9
        )
    yield ribbon("256 564 350 566 500 565 624 563", [9, 17, 15, 9], SNOW)


def furniture() -> Drawing:
    yield (
        stroke("M440 204V286", TIMBER, 2),
        glow(440, 312, 90, "#fffce8"),
        circle(440, 306, 9, "#ffffff"),
        fill("M414 304Q440 266 466 304Z", "#387870"),
    )
    yield (
        rect(410, 346, 64, 70, "#a8b8dc"),
        stroke("M410 346h64v70h-64ZM442 346v70M410 380h64", SNOW, 4),
    )
    yield kit.mirrored(fill("M402 340H434Q428 376 410 388L414 420H402Z", TOMATO), 442)
    yield stroke("M560 450V280", "#383040", 15), stroke("M530 520v14M586 520v14", "#383040", 7)
    yield (
        fill(kit.box(520, 452, 76, 72, 6), across("#584858 #282438")),
        rect(514, 448, 88, 7, "#282438"),
    )
    yield (
        glow(556, 496, 60, "#ff9030", 0.8),
        fill(kit.arch(556, 512, 38, 40), linear("#f87828 #fff0a0")),
        stroke("M549 474v38M563 474v38", "#383040", 2.5),
    )
    yield (
        fill("M518 448Q516 424 534 424T550 448Z", TOMATO),
        stroke("M520 440l-11-12M524 426q10-18 20 0", TOMATO, 3.5),
    )
    for x, length in ((494, 30), (520, 20)):
        yield stroke(f"M{x} 340v{length}", TIMBER, 3), kit.ball(x, 350 + length, 11, "#c86830")
    yield (
        stroke("M430 486v52M486 486v52", TIMBER, 5),
        fill("M424 470H492L498 498H418Z", "#4c9088"),
        ellipse(456, 466, 17, 8, "#b86828"),
    )


def mother() -> Drawing:
    skin = "#e8a880"
    yield kit.contact_shadow(340, 546, 50, 0.5), stroke("M330 520v20M352 520v20", skin, 8)
    yield ellipse(324, 543, 14, 6, "#285858"), ellipse(348, 544, 14, 6, "#285858")
    dress = (
        "M296 412Q310 394 332 406Q362 424 366 456Q384 490 382 524Q344 534 306 524Q304 "
        "486 316 460Q294 440 296 412Z"
    )
    apron = [
        kit.speckles(60, 296, 400, 384, 530, SNOW, 1.8),
        fill("M300 460L338 454Q326 490 332 516L300 518Z", SNOW),
        stroke("M316 460L364 450", SNOW, 4),
    ]
    yield (
        stroke("M308 410L298 392", skin, 12),
        solid(dress, "#2c706c", "#183848", "#ffe8a8", (1, -1), 10, apron),
    )
    head = [
        circle(17, -15, 10, "#b8b4c4"),
        fill("M-15-12Q0-24 15-10Q20 10 2 18Q-12 22-15 9L-21 5-16-2Z", skin),
        fill("M-17-9Q-10-26 10-20Q26-8 15 11Q2 4 0-9Z", "#e0dce4"),
        stroke("M-13 0q3 3 7 0M-12 12q4 1 7-2", TIMBER, 1.5),
        glow(-3, 7, 7, TOMATO, 0.6),
    ]
    yield place(head, 295, 385, 1.1, -22)
    yield (
        ribbon("294 448 268 464 250 470", [12, 10, 8], skin),
        stroke("M316 420L294 448", "#204f54", 17),
    )
    bundle = "M246 476Q216 492 218 514Q246 534 274 514Q276 492 246 476Z"
    checks = [stroke(f"M{x} 470v60M210 {x + 260}h70", SNOW, 3.5, 0.65) for x in range(224, 275, 11)]
    yield (
        solid(bundle, TOMATO, "#882030", depth=8, texture=checks),
        kit.leaf(246, 478, 22, -150, TOMATO),
        circle(248, 471, 7, skin),
    )


def climber() -> Drawing:
    coat, navy = "#e88c28", "#283458"
    yield stroke(kit.curve("190 630 166 690 180 760 148 830 150 890 100 950 30 990"), TOMATO, 3)
    yield [stroke(f"M{x} {y}l-7-8", navy, 4) for x, y in ((180, 760), (150, 890))]
    yield fill("M166 704L262 690 250 730 222 722 196 764 184 730Z", linear("#485490 #8890c4"))
    yield fill(kit.blob("162 708 182 699 222 694 262 686 256 704 214 714"), SNOW)
    yield kit.contact_shadow(212, 701, 46, 0.7, navy)
    yield (
        ribbon("196 630 196 664 186 696", [22, 17, 13], navy),
        ribbon("202 630 230 648 228 688", [22, 18, 13], navy),
    )
    yield stroke("M185 700l13-2M227 691l14-2", TIMBER, 12)
    yield (
        stroke("M166 606L148 496", TIMBER, 3),
        fill("M148 496Q126 490 104 512Q130 512 153 526Z", "#305c9c"),
    )
    yield (
        kit.shaded(kit.box(156, 572, 36, 54, 12), "#487060", depth=8),
        stroke("M162 570h22", SNOW, 11),
    )
    yield kit.shaded(
        "M186 570Q202 560 216 574Q222 606 220 638Q200 646 180 636Q180 600 186 570Z", coat, depth=9
    )
    yield (
        stroke("M182 626Q200 632 220 626", TOMATO, 4),
        stroke("M190 572Q204 592 186 612", TIMBER, 3),
    )
    head = [
        circle(0, 0, 15, "#e8a880"),
        circle(15, 0, 4, "#e07860"),
        fill("M-8 2Q4 10 15 6Q14 24 0 20Q-10 14-8 2Z", "#e8ecf4"),
        fill("M-17 6Q-20-22 2-19Q12-18 15-9Z", navy),
        circle(-9, -22, 6, SNOW),
        circle(9, -3, 1.6, navy),
    ]
    yield place(head, 196, 552, 1, -24)
    yield (
        ribbon("204 584 232 566 242 538", [19, 15, 12], kit.darker(coat, 0.12)),
        ellipse(244, 531, 8, 10, navy),
    )


def tea_towels() -> Drawing:
    line = "612 420 690 520 810 566"
    yield stroke(kit.curve(line), TIMBER, 1.8)
    for x, y, angle in kit.along(line, 5)[2:9:2]:
        hem = 34 * sin(angle / 57)
        towel = f"M{x} {y}l22 {hem * 0.75}q2 24 14 42l-24-4q-12-20-12-{38 + hem * 0.75}Z"
        yield solid(towel, SNOW, texture=stroke(f"M{x} {y + 32 + hem * 0.6}l40 8", TOMATO, 5))


def draw() -> Drawing:
    yield (
        sky(),
        place([peak(), tea_towels(), kitchen(), mother(), climber()], -44, -50, 1.12),
        clouds(),
    )
    yield (
        kit.speckles(130, 0, 0, 800, 1200, SNOW, 2.2),
        kit.bird(690, 900, 0.6, "#44548c"),
        kit.bird(730, 870, 0.4, "#44548c"),
    )
