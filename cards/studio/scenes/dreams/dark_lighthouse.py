"""At white noon a lighthouse shines night, and a lost ship shows only where the dark falls."""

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
from cards.studio.kit.figures import Face, Light, Outfit, Person, figure

CARD = Card(
    description=(
        "On a white coast, a lighthouse casts a beam of starry night that reveals owls and "
        "half a ghostly ship, while a woman waits with two cups."
    ),
    hero="place",
    mood="eerie",
    light="pale",
    viewpoint="wide",
    motifs=("stars",),
    themes=("waiting", "water", "memory", "secret"),
)

BEAM = "M640 236L-10 20V1210H10L646 266Z"
TOWER = "M584 322Q578 600 528 800Q640 830 756 800Q704 600 696 322Z"
HULL = "M14 672Q250 730 540 660Q500 740 480 830H70Q20 770 14 672Z"
HORIZON = 700
INK = "#0e1233"


def noon() -> Drawing:
    yield kit.backdrop(linear("#f8f4e8 #fffef8@.35 #ffecc8@.6"))
    yield (
        kit.cloud(470, 690, 150, 130, "#ffffff", "#d5d6dc"),
        kit.cloud(790, 560, 120, 150, "#ffffff", "#d9d8dc"),
    )
    yield kit.wisps(9, 20, 200, "#ffffff #d5d9de", 0.6)
    yield rect(0, HORIZON, 800, 500, linear("#b4d4d8 #f6f8ec@.3 #94bcc8"))
    yield kit.streaks(260, 0, 705, 800, 930, "#ffffff #a9c0c8", 50, 0, 2.5, 0.7)
    yield kit.streaks(200, 0, 930, 800, 1200, "#ffffff #8aaab8", 110, 0, 5, 0.7)


def owl(x: float, y: float, scale: float, angle: float) -> Drawing:
    wing = [
        ribbon(
            [(14, -6), (30 + n * 5, -26 - n * 3), kit.polar(20, -10, 52 + n * 8, 38 - n * 8)],
            [18, 19, 14, 2],
            kit.ramp("#7186bb #c9d8ee #f6f4ea", n / 9 + jitter(0.15)),
        )
        for n in range(10)
    ]
    tail = [kit.leaf(0, 24, 46, turn, "#9fb2d8") for turn in range(62, 122, 14)]
    body = (
        ellipse(0, 8, 22, 34, linear("#f6f4ea #8fa4d0")),
        kit.speckles(22, -13, 4, 13, 32, "#4a5a96", 2),
    )
    face = (
        ellipse(0, -20, 24, 21, "#b9a98e"),
        kit.mirrored(
            [
                ellipse(9, -19, 12, 15, "#fffcf0", 1, 16),
                ellipse(9, -20, 4.4, 5, INK),
                circle(10, -22, 1.2, "#ffffff"),
            ]
        ),
    )
    beak = fill("M-3-15H3L0-4Z", "#d9a050")
    yield place(
        [glow(0, 0, 150, "#6f8fe0", 0.35), kit.mirrored(wing), tail, body, face, beak],
        x,
        y,
        scale,
        angle,
    )


def ship() -> Drawing:
    yield glow(230, 660, 330, "#58d6d0", 0.45)
    yield stroke(
        "M16 672L72 440L330 400L538 660M72 440V690M330 400V700M72 470L40 678M72 470L104 "
        "640M330 430L290 630",
        "#b6f0e6",
        2,
        0.8,
    )
    yield [
        [glow(x, y + 5, 13, "#ffd77a", 0.7), circle(x, y + 5, 3, "#fff0b8")]
        for x, y in kit.spline("20 660 46 556 72 444 200 440 330 402", 5)
    ]
    for x in (128, 204, 280):
        yield ribbon(
            [(x + 8, 510), (x - 24, 474), (x - 76, 470), (x - 130, 430)],
            [22, 36, 26, 0],
            "#9fe0e0",
            0.2,
        )
        yield (
            fill(f"M{x} 612l-10-102h40l12 102Z", kit.across("#3f8ea6 #d4fbee")),
            fill(f"M{x - 8} 532l-2-22h40l3 22Z", "#22406e"),
        )
    for left, top, width in [(110, 604, 260), (76, 648, 350)]:
        yield (
            rect(left, top, width, 62, linear("#c6f4e8 #4a94ac")),
            stroke(f"M{left - 8} {top}h{width + 16}", "#f0fff6", 5),
        )
        yield [
            fill(kit.arch(x, top + 36, 12, 24), kit.any_of("#ffe08a #ffe08a #22406e"))
            for x in range(left + 16, left + width, 24)
        ]


def hull() -> Drawing:
    plates = kit.bricks(0, 660, 540, 840, "#2f7896 #3a8aa2 #2a6488", 62, 26)
    yield (
        fill(HULL, "#7fd0cc"),
        clip(HULL, plates, rect(0, 660, 540, 175, linear("#a6f0e0/.6 #16285a/.8"))),
    )
    yield stroke("M14 672Q250 730 540 660", "#e6fff4", 7)
    for x, y in [
        *kit.spline("48 716 250 735 480 712", 6),
        *kit.spline("72 764 250 778 460 762", 6),
    ]:
        yield glow(x, y, 26, "#ffc860", 0.7), circle(x, y, 8, "#fff2b8")
    yield [
        kit.leaf(x, 700, between(20, 50), 90 + jitter(14), "#1d5a6a", 0.7)
        for x, _ in kit.scatter(14, 30, 0, 300, 1)
    ]
    yield kit.streaks(90, 50, 835, 300, 980, "#ffd77a #7fd0cc #4a94ac", 44, 0, 4, 0.75)
    yield kit.streaks(26, 40, 824, 300, 836, "#d4fbee", 60, 0, 7, 0.9)


def night() -> Drawing:
    yield kit.backdrop(kit.radial("#05061a #121848@.45 #25367a", 630, 250, 800))
    yield kit.stars(420, 20, HORIZON)
    yield rect(0, HORIZON + 40, 800, 500, linear("#1b3466 #0b1030"))
    yield kit.streaks(120, 0, 750, 380, 1130, "#3f62a6 #22407c", 70, 0, 4)
    yield ship(), hull(), sailor(), owl(190, 270, 1.05, -14), owl(440, 300, 0.5, 16)


def lighthouse() -> Drawing:
    masonry = kit.bricks(520, 320, 760, 830, "#fffaf0 #efe6d4 #e4dccb", 34, 17)
    bands = [
        stroke(f"M500 {y + 40}Q640 {y + 30} 780 {y - 70}", "#283058", 58, 0.92)
        for y in (410, 560, 710)
    ]
    yield solid(TOWER, "#c9c0b4", "#6a6f9c", "#ffffff", (1, -0.2), 44, [masonry, bands])
    yield [
        [fill(kit.arch(x, y, w + 9, w * 2 + 6), "#fffaf0"), fill(kit.arch(x, y - 2, w, w * 2), INK)]
        for x, y, w in [(646, 388, 17), (650, 535, 20), (654, 812, 34)]
    ]
    yield fill("M560 304H720L698 338H582Z", kit.across("#4a5072 #b9b4b4"))
    yield rect(596, 206, 88, 98, kit.across("#0e1233 #3a4680")), glow(638, 252, 110, INK, 0.7)
    yield circle(638, 252, 30, "#8fa8f0"), circle(638, 252, 27, "#02030c")
    yield stroke("M596 206V304M618 206V304M662 206V304M684 206V304", "#d9d6d0", 3)
    yield stroke(
        "M560 276H720M560 304H720" + "".join(f"M{x} 276v28" for x in range(560, 721, 16)),
        "#6a7090",
        3.5,
    )
    yield kit.shaded("M580 210Q598 150 640 140Q682 150 700 210Z", "#a8443c", (1, -1), 16)
    yield stroke("M640 142V104", "#39425f", 4), kit.ball(640, 132, 9, "#39425f")


def chalk_rocks() -> Drawing:
    for outline in (
        "M700 790L760 760L820 780V930H660Z",
        "M420 900L462 826L520 790L590 814L700 812L750 850L800 840V950L640 962L500 940Z",
    ):
        cracks = kit.streaks(90, 420, 780, 800, 960, "#8c8cac #ffffff #c0b0a0", 70, 100, 7)
        yield solid(outline, "#f6e8cc", "#646c9c", "#ffffff", (1, -1), 22, cracks)
    yield kit.streaks(50, 410, 925, 800, 970, "#ffffff", 80, 6, 8, 0.9)
    yield [
        kit.bird(x, y, s, "#7f88a6")
        for x, y, s in [(750, 400, 0.6), (770, 450, 0.4), (520, 560, 0.5)]
    ]


def jetty() -> Drawing:
    deck = "M290 1066L470 1040L830 1150V1210H520Z"
    yield fill("M280 1100L480 1220H560L300 1070Z", "#4a5f84", 0.5)
    yield [
        ribbon([(x, y - 34), (x, y + 90)], [w, w], linear("#b9a890 #4a4a66"))
        for x, y, w in [
            (294, 1066, 18),
            (380, 1124, 23),
            (480, 1190, 28),
            (600, 1056, 18),
            (730, 1092, 23),
        ]
    ]
    planks = [
        stroke(f"M{250 + n * 19} {1062 + n * 12}l560-90", kit.any_of("#8a7f80 #6f6878"), 2.5, 0.7)
        for n in range(17)
    ]
    yield solid(
        deck,
        linear("#f0e2c6 #b5a08a"),
        "#6a6484",
        None,
        (1, -1),
        8,
        [planks, kit.streaks(70, 300, 1040, 800, 1200, "#fff8e8 #94847c", 70, -9)],
    )


def widow() -> Drawing:
    person = Person(
        "tall", Face("pale", "bun", "#4a4458"), Outfit("robe", "#2c3358", scarf="#c2382f")
    )
    woman = figure(
        430,
        1098,
        280,
        person,
        "offer",
        "sad",
        facing=-1,
        near_hand=(398, 944),
        far_hand=(350, 896),
        nod=-14,
        wind=0.8,
        light=Light((1, -1)),
    )
    yield woman.svg
    for x, y in (woman.near_hand, woman.far_hand):
        cup = (
            fill("M-13-22H13Q12-3 0-3Q-12-3-13-22", "#c2382f"),
            stroke("M-15-2H15M12-18q10 2-2 10", "#c2382f", 3),
            stroke("M0-28q-8-9 0-16t0-16", "#8f9cb8", 2.5, 0.7),
        )
        yield place(cup, x - 4, y - 3)


def sailor() -> Drawing:
    ghost = Person(
        "tall",
        Face("#e0fff4", "short", "#7fd0cc", hat="cap", hat_colour="#ffffff"),
        Outfit("coat", "#e0fff4", "#9fe0e0"),
    )
    yield (
        glow(348, 550, 70, "#b6f0e6", 0.6),
        figure(344, 602, 100, ghost, "wave", "calm", shadow=False).svg,
    )


def draw() -> Drawing:
    yield noon(), stroke(HULL, "#9fb2bc", 2, 0.7, dash="3 9")
    yield fill(BEAM, "#56629c", 0.55, 12), clip(BEAM, night())
    yield chalk_rocks(), lighthouse(), jetty(), widow()
