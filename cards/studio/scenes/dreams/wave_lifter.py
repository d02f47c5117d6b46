"""A grandmother holds up the tide for the sake of one sandcastle."""

from math import sin

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    Point,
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
from cards.studio.kit.anatomy import modelled, tube
from cards.studio.kit.faces import head
from cards.studio.kit.figures import Face, Light

CARD = Card(
    description=(
        "A grinning grandmother in a yellow swimming dress holds a huge wave full of fish above her"
        " head, over a sandcastle where a crowned crab salutes."
    ),
    hero="person",
    mood="triumphant",
    light="day",
    viewpoint="below",
    themes=("water", "strength", "home", "time"),
)

UNDERSIDE = (
    "-30 1000 40 860 50 680 96 520 168 448 216 390 290 432 400 462 510 428 586 382 636 440 "
    "672 520 676 600"
)
CREST = "-60 400 40 230 200 130 400 104 590 150 730 270 782 430 750 560 690 620"
WAVE = kit.polygon([*kit.spline(UNDERSIDE), *reversed(kit.spline(CREST)), (-60, 1000)])
SKIN = "#96593a"
SUN = Light((0.8, -0.8), "#d8ffe0", "#3a1838", 0.6)


def beach() -> Drawing:
    yield kit.backdrop(linear("#e8695c #f89a7c@.35 #ffd2a4@.65 #fff0c8@.8"))
    yield (
        kit.cloud(700, 930, 190, 170, "#fff6e0", "#f4a890"),
        kit.cloud(190, 950, 150, 120, "#fff6e0", "#f4a890"),
        kit.wisps(8, 20, 200, "#ffc0a0"),
    )
    yield (
        rect(0, 960, 800, 70, linear("#3fa8a8 #b0ecd4")),
        kit.streaks(50, 0, 966, 800, 1020, "#ffffff"),
    )
    yield kit.hill("-20 1030 300 1016 820 1024", linear("#fbe0a4 #d99a5c@.7"))
    yield (
        kit.speckles(600, 0, 1030, 800, 1200, "#fff6d8 #a8683c", 2.6),
        kit.streaks(50, 0, 1040, 800, 1200, "#fff0c0 #b97c50", 120, 0, 5),
    )
    yield glow(330, 1130, 430, "#2a6a74", 0.55, 76)


def flow(depth: float) -> list[Point]:
    """A line of current, from the wave's underside at 0 to its crest at 1."""
    inner = kit.points("-30 1000 44 700 120 470 250 404 400 440 570 384 660 480 680 610")
    outer = kit.points("-200 900 -90 450 30 230 210 124 420 104 640 180 780 400 720 600")
    return kit.spline(
        [
            (kit.lerp(a[0], b[0], depth), kit.lerp(a[1], b[1], depth))
            for a, b in zip(inner, outer, strict=True)
        ],
        8,
    )


def fish(colour: str) -> Drawing:
    body = "M-44 0Q0-46 50-4L44 3L49 9Q0 40-44 0Z"
    yield fill(
        "M-36 0Q-56-28-74-26Q-62 0-74 24Q-54 22-36 0M-16-16Q0-44 22-20M-6 16Q-6 36 16 18",
        kit.darker(colour, 0.12),
    )
    yield (
        fill(body, linear(f"{colour} #fff0c0")),
        clip(body, stroke("M-22-30q10 30 0 60M-2-30q10 30 0 60", "#fffbe8", 7, 0.8)),
    )
    yield (
        circle(26, -7, 10, "#ffffff"),
        circle(27, -4, 4, "#14283a"),
        ellipse(46, 5, 4, 5, "#7a2430"),
    )


def wave() -> Drawing:
    currents = []
    for _ in range(260):
        start = int(between(0, 48))
        currents.append(
            ribbon(
                flow(between(-0.05, 1))[start : start + 15 : 2],
                [0, between(3, 13), 0],
                kit.any_of("#0a5a62 #1c9a94 #8cf0d0 #3cc4b0"),
                0.36,
                2,
            )
        )
    water = linear("#0a4a56 #12827e@.45 #34c4b0", 0, 0.6, 0.9, 0.2)
    bubbles = [
        stroke(kit.oval(x, y, between(2, 7)), "#e0fff0", 1.5, 0.7)
        for x, y in kit.scatter(110, 0, 130, 780, 800)
    ]
    yield solid(
        WAVE,
        water,
        "#9cfcd8",
        None,
        (0.2, -1),
        26,
        [glow(500, 250, 270, "#f0ffb0", 0.85), currents, bubbles],
    )
    yield stroke(kit.curve(UNDERSIDE), "#e8fff0", 4, 0.8)
    yield [
        place(fish(c), x, y, s, a, flip=f)
        for x, y, s, a, f, c in [
            (392, 350, 1.3, 18, False, "#ff6a3c"),
            (170, 310, 0.8, 14, False, "#ffb030"),
            (650, 320, 0.85, -30, True, "#f0506a"),
            (300, 222, 0.55, -8, False, "#ffb030"),
            (42, 490, 0.55, -50, False, "#ff6a3c"),
        ]
    ]


def foam() -> Drawing:
    claw = "M-16 8Q-14-24 14-24Q34-22 34-2Q24-14 14-8Q6-2 14 10Z"
    for colour, inward, size in (("#8cdccc", 24, 1), ("#d4f6e6", 10, 1.05), ("#fffef2", -6, 1)):
        for x, y, angle in kit.along(CREST, 7):
            swell = 0.45 + max(x, 0) / 900
            at = kit.polar(x + jitter(7), y + jitter(7), inward * swell * 1.5, angle + 90)
            yield (
                circle(*at, 17 * swell, colour),
                place(
                    fill(claw, colour), *at, size * swell * between(0.7, 1.25), angle + jitter(26)
                ),
            )
    yield [
        circle(x + jitter(46), y - between(10, 64), between(1.5, 5.5), "#fffef2")
        for x, y in kit.spline(CREST, 18)
    ]
    yield [
        place(fill("M0-16Q11 6 0 7Q-11 6 0-16", "#f0fff6"), x, y, between(0.5, 1.1))
        for x, y in kit.scatter(14, 668, 640, 760, 800)
    ]
    yield [
        circle(x, y + x / 5, between(5, 18), kit.any_of("#fffef2 #d4f6e6"))
        for x, y in kit.scatter(60, -10, 960, 80, 1020)
    ]


def hand(x: float, y: float, side: int) -> list[list[Point]]:
    fingers = [
        tube(
            [
                (x + n * 7, y),
                kit.polar(x + n * 8, y, 28, -90 + n * 17 + side * 26),
                kit.polar(x + n * 8, y, 48, -90 + n * 19 + side * 38),
            ],
            [17, 14, 11],
        )
        for n in (-1.5, -0.5, 0.5, 1.5)
    ]
    return [
        *fingers,
        tube([(x, y + 14), (x - side * 24, y), (x - side * 42, y - 12)], [26, 17, 12]),
    ]


def limbs() -> Drawing:
    for leg, foot in (
        ("350 850 274 892 222 950 200 1030 186 1112", "194 1120 156 1132 116 1140"),
        ("456 850 534 886 590 944 610 1026 622 1112", "614 1120 654 1132 696 1138"),
    ):
        (heel, _, toe) = kit.points(foot)
        yield kit.contact_shadow((heel[0] + toe[0]) / 2, 1154, 110, 0.8, "#4a2838")
        yield modelled(
            [tube(kit.points(leg), [132, 116, 90, 82, 44]), tube(kit.points(foot), [54, 44, 26])],
            SKIN,
            SUN,
            26,
            kit.join(
                glow(heel[0] + (400 - heel[0]) / 7, 950, 60, "#e8a068", 0.7),
                glow(heel[0] + 6, 1040, 30, "#e8a068", 0.5, 70),
            ),
        )
        yield (
            [
                kit.ball(toe[0] + (heel[0] - toe[0]) * n / 7, toe[1] + 7 + n, 7, SKIN)
                for n in range(3)
            ],
            circle(toe[0], toe[1] + 2, 4, "#f0506a"),
        )
    arms = [
        tube(kit.points(line), [84, 88, 62, 58, 34])
        for line in (
            "330 660 254 640 196 586 196 510 214 432",
            "470 656 548 632 604 578 604 502 588 426",
        )
    ]
    sheen = (
        [glow(x, y, 52, "#e8a068", 0.65) for x, y in kit.points("256 620 204 530 548 610 604 524")],
        glow(400, 644, 80, "#3a1838", 0.8, 40),
    )
    shoulders = tube(kit.points("320 668 400 660 480 664"), [84, 110, 84])
    yield modelled(
        [*arms, shoulders, *hand(214, 424, -1), *hand(588, 418, 1)], SKIN, SUN, 20, kit.join(sheen)
    )
    yield stroke("M190 458q20 14 42 6M188 470q20 14 42 6M570 458q22 6 44-8", "#ffd040", 6)


def swimsuit() -> Drawing:
    suit = (
        "M312 622L338 616Q350 690 400 692Q452 688 462 612L490 618Q486 670 510 706Q524 736 512"
        " 764Q548 820 520 862Q462 876 432 936Q402 946 372 936Q340 880 282 868Q256 820 290 "
        "768Q276 736 292 708Q316 672 312 622Z"
    )
    dots = [
        circle(x + y % 80 / 2 + jitter(3), y + 12 * sin((x - 270) / 82), 8, "#fffbe8")
        for x in range(250, 540, 40)
        for y in range(640, 950, 40)
    ]
    form = (
        glow(420, 820, 110, "#fff6b0", 0.6),
        stroke("M296 762Q346 786 398 756Q454 784 508 758", "#c8741c", 7, 0.5, 3),
    )
    yield solid(suit, "#ffc820", "#c0581c", "#fffbd0", (0.8, -0.8), 26, [dots, form])


def sandcastle() -> Drawing:
    for x, top, width, lean in ((-68, -72, 48, -7), (68, -84, 46, 10), (0, -104, 72, 4)):
        half, tooth = width / 2, width / 5
        tower = (
            f"M{-half - 9} 0L{-half} "
            f"{top}h{tooth}v12h{tooth}v-12h{tooth}v12h{tooth}v-12h{tooth}L{half + 9} 0Z"
        )
        grains = kit.speckles(70, -half, top, half, 0, "#fff6d8 #8a4c2c", 2)
        yield place(
            [
                solid(tower, "#eeb060", "#8a4438", "#fff6d0", (1, -0.6), 12, grains),
                fill(kit.arch(0, -4 if x == 0 else -30, width / 3, width / 2), "#5a2c30"),
            ],
            x,
            0,
            1,
            lean,
        )
    yield stroke("M82-82l8-44", "#5a2c30", 3), fill("M90-126l34 14l-38 10Z", "#12827e")
    yield [kit.ball(x, 2, 7, kit.any_of("#fff0e0 #f8a898")) for x in range(-100, 110, 25)]


def crab_king() -> Drawing:
    red = "#e03a28"
    yield kit.mirrored(
        [
            stroke("M14-10l16 2l4 10M14-14l24-2l8 14M7-24v-12", red, 4),
            circle(7, -37, 6, "#ffffff"),
            circle(7, -39, 3, "#14283a"),
        ]
    )
    yield (
        stroke("M20-20L40-30L30-44M-20-20L-38-22", red, 5),
        ellipse(25, -46, 11, 7, red, 1, 20),
        ellipse(-44, -20, 11, 7, red),
    )
    yield ellipse(0, -16, 25, 15, linear(f"#ff7a4c {red}")), stroke("M-6-16q6 6 12 0", "#5a1420", 2)
    yield fill("M-11-44l-4-18l9 8l6-12l6 12l9-8l-4 18Z", "#f0a810")


def skirt() -> Drawing:
    hem = "226 896 300 936 400 954 506 930 586 878"
    shape = kit.curve(hem) + "Q560 820 518 792Q400 830 284 796Q246 836 226 896Z"
    nodes = kit.spline(hem, 3)
    pleats = [
        ribbon([(400 + (x - 400) * 0.6, 810), (x, y)], [0, 16], "#d87818", 0.5) for x, y in nodes
    ]
    dots = [
        circle(400 + (x - 384) * spread, 810 + (y - 810) * drop, 8, "#fffbe8")
        for spread, drop in ((0.74, 0.4), (0.9, 0.76))
        for x, y in nodes
    ]
    yield [kit.ball(x, y + 3, 13, "#f0506a") for x, y in kit.spline(hem, 5)]
    yield (
        solid(shape, "#ffc820", "#d07020", "#fffbd0", (0.8, -0.4), 16, [pleats, dots]),
        ribbon("282 796 400 816 520 792", [12, 18, 12], "#f0506a"),
    )


def draw() -> Drawing:
    yield beach(), wave(), foam(), limbs(), swimsuit(), skirt()
    yield head(
        400,
        572,
        164,
        Face("#a0623e", "curls", "#f2eeea", "old"),
        "laughing",
        turn=10,
        tilt=-7,
        light=SUN,
    )
    yield [stroke(kit.oval(x, y, 11, 14), "#ffd040", 4) for x, y in kit.points("332 622 470 606")]
    yield (
        kit.contact_shadow(400, 1160, 170),
        place(sandcastle(), 400, 1156, 1.05),
        place(crab_king(), 406, 1048, 1.15, 4),
    )
