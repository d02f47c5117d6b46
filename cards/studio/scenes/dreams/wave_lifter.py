"""A grandmother holds up the tide for the sake of one sandcastle."""

from math import sin

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.hands.gouache.people import paint_person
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
from cards.studio.kit.anatomy import Light
from cards.studio.people import Person, Pose, figure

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

UNDERSIDE = "-30 1130 46 1010 44 800 62 620 140 486 250 462 390 392 490 396 610 372 690 430 706 540"
CREST = "-80 330 30 150 220 40 450 14 660 80 800 230 830 400 790 520 724 580"
WAVE = kit.polygon([*kit.spline(UNDERSIDE), *reversed(kit.spline(CREST)), (-80, 1130)])
SKIN = "#96593a"
SUN = Light((0.8, -0.8), "#d8ffe0", "#3a1838", 0.6)
GRANDMOTHER = Person(
    "plump",
    "leotard",
    "curls",
    "round",
    "broad",
    sleeves="none",
    legwear="bare",
    footwear="bare",
    age=0.8,
    lips=True,
    head_size=1.1,
)
HEAVE = Pose(
    (26, 12), ((-140, -186), (120, 165)), ((-38, -48), (66, -4)), -22, 24, ("open", "open")
)


def beach() -> Drawing:
    yield kit.backdrop(linear("#e8695c #f89a7c@.35 #ffd2a4@.6 #fff0c8@.75"))
    yield kit.cloud(700, 860, 220, 190, "#fff6e0", "#f4a890")
    shore = [
        rect(-100, 900, 1000, 80, linear("#3fa8a8 #b0ecd4")),
        kit.streaks(60, -50, 906, 850, 970, "#ffffff"),
        rect(-100, 970, 1000, 340, linear("#fbe0a4 #d99a5c@.7")),
        kit.speckles(800, -50, 980, 850, 1280, "#fff6d8 #a8683c", 2.6),
        kit.streaks(70, -50, 990, 850, 1280, "#fff0c0 #b97c50", 120, 0, 5),
    ]
    yield kit.turned(shore, -8, 400, 960), glow(260, 1130, 460, "#2a6a74", 0.6, 90)


def flow(depth: float) -> list[Point]:
    """A line of current, from the wave's underside at 0 to its crest at 1."""
    inner = kit.points("20 1130 44 780 130 490 270 450 420 390 600 370 690 440 710 560")
    outer = kit.points("-200 1000 -120 420 20 150 220 36 450 12 680 90 830 330 760 560")
    pairs = zip(inner, outer, strict=True)
    return kit.spline(
        [(kit.lerp(a[0], b[0], depth), kit.lerp(a[1], b[1], depth)) for a, b in pairs], 8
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
            (470, 262, 1.9, 24, False, "#ff6a3c"),
            (190, 340, 1.1, -24, False, "#ffb030"),
            (700, 290, 0.95, -30, True, "#f0506a"),
            (310, 170, 0.75, -8, False, "#ffb030"),
            (50, 490, 0.55, -50, False, "#ff6a3c"),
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
        circle(x, y + 100 - x / 5, between(5, 18), kit.any_of("#fffef2 #d4f6e6"))
        for x, y in kit.scatter(60, -10, 960, 80, 1020)
    ]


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


def grandmother() -> Drawing:
    posed = figure(
        345,
        850,
        740,
        GRANDMOTHER,
        HEAVE,
        "laugh",
        facing=-1,
        look_back=True,
        anchor="hips",
        near_hand=(388, 412),
        far_hand=(136, 500),
    )
    dots = [
        circle(x + y % 80 / 2, y + 12 * sin(x / 82), 8, "#fffbe8")
        for x in range(100, 640, 40)
        for y in range(520, 1080, 40)
    ]
    for x, y in (posed.near_foot, posed.far_foot):
        yield kit.contact_shadow(x - 10, y + 26, 120, 0.8, "#4a2838")
    yield paint_person(
        posed,
        SUN,
        skirt(dots),
        {"top": dots, "legs": dots},
        legs="#ffc820",
        skin=SKIN,
        hair="#f2eeea",
        top="#ffc820",
        trim="#f0506a",
        shoes=SKIN,
    )


def skirt(dots: Drawing) -> Drawing:
    hem = "176 912 260 940 370 936 470 892 530 820"
    shape = kit.curve(hem) + "Q460 800 408 744Q320 800 218 806Q190 850 176 912Z"
    pleats = [
        ribbon([(320 + (x - 350) * 0.5, 800), (x, y)], [0, 16], "#d87818", 0.5)
        for x, y in kit.spline(hem, 3)
    ]
    yield [kit.ball(x, y + 3, 12, "#f0506a") for x, y in kit.spline(hem, 5)]
    yield solid(shape, "#ffc820", "#d07020", "#fffbd0", (0.8, -0.4), 16, [pleats, dots])
    yield ribbon("218 806 320 790 408 746", [14, 20, 14], "#f0506a")


def draw() -> Drawing:
    yield beach(), wave(), foam(), grandmother()
    yield kit.contact_shadow(690, 998, 160), place(sandcastle(), 690, 990, 1.05, -6)
    yield place(crab_king(), 680, 880, 1.6, -10)
