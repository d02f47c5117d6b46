"""A mole studies the heavens he has, and one of his planets is about to be harvested."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    between,
    blob,
    circle,
    ellipse,
    fill,
    glow,
    jitter,
    place,
    ribbon,
    solid,
    stroke,
)
from cards.studio.kit.faces import Face
from cards.studio.kit.figures import Outfit, Person, figure

CARD = Card(
    description=(
        "Underground, a mole in a dressing gown aims a telescope at a glowing beetroot ringed "
        "by a worm, while a gardener above pulls its leaves."
    ),
    hero="animal",
    mood="wondrous",
    light="lamplit",
    viewpoint="cut-away",
    themes=("discovery", "hunger", "home"),
)

SURFACE = 205
BEET = (480, 430)
ROOT = "#f8e4c0"
INK = "#1c101c"
BURROW = "M-20 1170V860Q30 700 230 690Q440 690 580 780Q760 840 820 980V1170Z"


def garden() -> Drawing:
    yield (
        kit.rect(0, 0, 800, SURFACE + 10, kit.linear("#8cc8d8 #f8f0c8")),
        kit.cloud(110, 170, 130, 70, "#ffffff", "#d8e8e0"),
    )
    yield [fill(kit.arch(x, SURFACE, 16, 58), "#fffbe8", 0.8) for x in range(10, 800, 30)]
    yield [
        beet_leaf(x, SURFACE, 54, angle)
        for x in (40, 130, 220, 660, 745)
        for angle in (-140, -40, -110, -75)
    ]
    for x, y in kit.points("476 116 510 126 530 152 534 184"):
        yield (
            ribbon([(460, 260), (472, 186), (x, y)], [12, 5], "#c02860"),
            beet_leaf(x, y, 108, kit.heading((462, 200), (x, y))),
        )
    woman = Person(
        "stout",
        Face("brown", "bun", hat="straw", hat_colour="#e8c060"),
        Outfit("shirt", "#e86838", "#38689c", pattern="checks"),
    )
    pulling = figure(365, SURFACE, 205, woman, "pull", "straining", shadow=False)
    x, y = pulling.near_hand
    yield (
        pulling.body,
        [
            ribbon([(458 + n * 7, 260), (440 + n * 7, 170), (x, y)], [10, 5], "#c02860")
            for n in (-1, 0, 1)
        ],
        beet_leaf(x, y, 80, -70),
        pulling.near_arm,
    )


def soil() -> Drawing:
    yield kit.rect(0, SURFACE, 800, 1000, kit.linear("#5c3424 #2c1620@.12 #1c0e1c@.5 #341c20"))
    yield kit.blurred(
        ribbon("-40 640 200 470 520 420 840 260", [120, 300, 140], "#882858", 0.45), 40
    )
    yield kit.streaks(240, 0, SURFACE + 10, 800, 1200, "#5c3430 #120810 #48243c", 110, -8, 6, 0.45)
    yield kit.speckles(900, 0, SURFACE + 10, 800, 1200, "#a87858 #6c4438 #f0d0a0", 2.6, 0.7)
    yield [
        kit.faded(kit.tree(x, SURFACE, between(18, 40), 3, ROOT, 4, 90), 0.5)
        for x in range(20, 800, 62)
    ]
    yield [
        stroke(kit.oval(*BEET, radius, radius * 0.72), ROOT, 1.6, 0.4, dash="2 9")
        for radius in (320, 420)
    ]
    yield (
        ribbon([(-10, SURFACE), (400, SURFACE + 2), (810, SURFACE)], [12, 12], "#4c8838"),
        kit.grass(400, 0, SURFACE, 800, SURFACE + 8, 20, "#78b048 #4c8838 #a8c858"),
    )


def worm(spine: str) -> Drawing:
    path = kit.curve(spine)
    yield (
        stroke(path, "#a84858", 27),
        place(stroke(path, "#ffb8a8", 19), 0, -3),
        place(stroke(path, "#fff0dc", 5, 0.8), 0, -7),
    )
    yield [
        place(stroke("M0-11q4 11 0 22", "#c06068", 1.8), x, y, 1, angle)
        for x, y, angle in kit.along(spine, 7)
    ]


def beetroot() -> Drawing:
    shape = (
        "M0-165C100-165 162-95 162-5C162 90 70 138 24 168Q0 200-8 240Q-10 196-28 "
        "166C-80 136-162 90-162-5C-162-95-100-165 0-165Z"
    )
    bands = [
        ribbon(
            [(-170, y), (0, y + 34), (170, y)],
            [2, between(5, 22), 2],
            kit.any_of("#ff90b8 #8c1050 #f85c98"),
            0.45,
        )
        for y in range(-170, 150, 17)
    ]
    yield (
        glow(0, 0, 380, "#f83888", 0.8),
        worm("-240 10 -225 -22 -140 -48 0 -56 140 -48 225 -22 244 8"),
    )
    yield (
        kit.tree(-8, 226, 24, 4, "#ffb8d0", 3, 100),
        ribbon("0 -150 14 -200 20 -230", [44, 26], "#b82058"),
    )
    yield solid(
        shape,
        kit.radial("#ffa8c8 #f03888@.35 #a01458@.8", 0.36, 0.3, 0.7),
        "#480c44",
        "#ffd8e0",
        depth=34,
        texture=[bands, ellipse(60, 70, 30, 15, "#ff98b0", 0.6)],
    )
    yield (
        worm("-240 10 -200 44 -90 68 60 70 170 54 208 34"),
        kit.ball(212, 30, 17, "#ffb8a8"),
        circle(214, 24, 3.2, INK),
        stroke("M214 37q7 1 11-6", INK, 2),
    )


def onion(x: float, y: float, size: float, colour: str) -> Drawing:
    shape = "M0-74Q8-48 32-36C66-12 50 46 0 46C-50 46-66-12-32-36Q-8-48 0-74Z"
    bulb = [
        glow(0, 0, 130, colour, 0.55),
        fill(shape, kit.radial(f"#fffbe0 {colour}@.5 {kit.darker(colour, 0.6)}", 0.6, 0.45, 0.6)),
    ]
    bulb += [
        stroke(f"M0-62Q{n * 26} 0 {n * 3} 45", kit.darker(colour), 1.5, 0.6)
        + stroke(f"M{n * 3} 46q{n * 3} 10 {n * 8} {between(14, 26):.0f}", ROOT, 1.5)
        for n in range(-3, 4)
    ]
    yield place(bulb, x, y, size, jitter(22))


def carrot() -> Drawing:
    yield glow(0, 0, 130, "#ff9030", 0.6)
    yield [
        kit.frond([(40, 0), (110, n * 9), (190, n * 26)], 14, "#a8d868 #e8f0a0 #68b058", 2)
        for n in (-1, 0, 1)
    ]
    yield (
        fill("M-90 0Q-20-24 36-24Q58 0 36 24Q-20 22-90 0Z", kit.linear("#ffd078 #f88020 #b8401c")),
        stroke("M-40-10v9M-14 4v12M8-20v14M26 6v12", "#a8401c", 2),
    )


def burrow() -> Drawing:
    marks = [
        kit.streaks(200, 0, 720, 800, 1120, "#ffd890 #8c4428", 40, -20, 5, 0.3),
        kit.rect(0, 1105, 800, 70, kit.linear("#a85c30 #542c24")),
    ]
    yield (
        stroke(BURROW, "#5c3428", 26),
        solid(
            BURROW,
            kit.radial("#fff0b0 #f0a848@.35 #a85430@.8 #6c3428", 480, 960, 540),
            "#401c24",
            None,
            (0, 1),
            24,
            marks,
        ),
    )
    yield (
        ellipse(260, 1132, 220, 26, "#8c2444"),
        stroke(kit.oval(260, 1132, 200, 19), "#f0c070", 3, dash="8 7"),
    )
    for index, colour in enumerate(["#2c6870", "#a83048", "#d8a040", "#48407c"]):
        x, y = 610 + jitter(10), 1108 - index * 24
        yield fill(kit.box(x, y, 120, 23, 5), colour), kit.rect(x + 10, y + 5, 110, 12, "#f8e8c8")
    yield (
        place(sky_chart(), 590, 930, 0.95, 6),
        stroke("M716 900V950", INK, 2),
        kit.lantern(716, 980, 2.2),
    )
    yield (
        fill("M640 1008h40q0 28-20 28t-20-28Z", "#fff4e0"),
        stroke("M680 1014q16 4-4 14", "#fff4e0", 4),
    )
    yield [
        kit.faded(kit.tree(x, y, 14, 3, "#6c3820", 3, 90), 0.7)
        for x, y in kit.points("20 790 90 726 520 752 590 790 680 830")
    ]


def telescope() -> Drawing:
    brass = kit.linear("#fff4b8 #f0b840@.3 #a05c1c@.8 #f0a040")
    yield (
        stroke(
            "M440 860L356 1125M440 860L530 1128M440 860L452 1104M394 1010L490 1014", "#542824", 11
        ),
        stroke("M440 860Q460 750 396 716", "#c88428", 13),
        kit.ball(440, 860, 17, "#d89830"),
    )
    tube = []
    for start, length, width in [(0, 50, 20), (44, 70, 38), (108, 80, 56), (180, 74, 78)]:
        tube += [
            kit.rect(start, -width / 2, length, width, brass),
            fill(kit.box(start + length - 9, -width / 2 - 4, 13, width + 8, 4), brass),
            stroke(f"M{start + length - 10} {-width / 2}v{width}", "#6c3818", 2),
        ]
    tube += [
        kit.rect(122, -28, 44, 56, kit.linear("#58a8a0 #184048")),
        ellipse(260, 0, 9, 39, "#ffc8e0"),
    ]
    yield place(tube, 280, 794, 0.88, -44)


def digging_hand(x: float, y: float, angle: float) -> str:
    fingers = [
        ribbon([(4, n * 8), (26, n * 13), (46, n * 14)], [13, 11, 1], "#f8b0a0")
        for n in (-1.5, -0.5, 0.5, 1.5)
    ]
    return place([ellipse(2, 0, 22, 23, "#f09890"), fingers], x, y, 1, angle)


def mole() -> Drawing:
    yield (
        kit.contact_shadow(210, 1134, 170),
        ellipse(180, 1128, 50, 15, "#e8b848"),
        ellipse(280, 1124, 50, 15, "#d8a038"),
        kit.ball(222, 1116, 10, "#fff0d0"),
        kit.ball(320, 1112, 10, "#fff0d0"),
    )
    gown = "M130 890Q60 980 78 1110Q200 1138 322 1102Q336 980 270 900Z"
    quilt = [
        stroke(f"M{x} 880l240 260M{x + 240} 880l-240 260", "#78c8b8", 1.8, 0.55)
        for x in range(-180, 340, 34)
    ]
    yield (
        solid(gown, "#1c7880", "#102848", "#ffe0a0", (1, -0.5), 36, quilt),
        stroke(
            "M82 1040Q210 1072 324 1032M270 1052q-16 30-8 54M270 1052q22 20 20 48", "#f0c050", 8
        ),
    )
    yield ribbon("112 896 190 938 284 914", [22, 40, 20], "#c83060"), mole_head()
    sleeve = blob("150 974 190 952 260 966 330 944 350 990 270 1026 180 1020")
    yield (
        solid(sleeve, "#24888c", "#102848", "#ffe0a0", (1, -1), 16),
        digging_hand(364, 958, -18),
        stroke("M330 944l16 46", "#c83060", 15),
    )


def beet_leaf(x: float, y: float, length: float, angle: float) -> str:
    blade = fill(
        blob("0 0 16 -17 34 -19 48 -26 68 -18 84 -14 100 0 82 14 66 22 48 19 30 22 14 12"),
        kit.linear("#88c058 #246c40"),
    )
    veins = stroke(
        "M0 0H90M18 0l18-14M18 0l16 15M42 0l18-15M42 0l18 14M66 0l12-9M66 0l12 9", "#c02860", 2.4
    )
    return place([blade, veins], x, y, length / 100, angle)


def sky_chart() -> Drawing:
    yield kit.rect(-62, -48, 124, 96, "#28305c"), stroke(kit.box(-62, -48, 124, 96), "#74401c", 6)
    yield (
        [stroke(kit.oval(0, 0, radius, radius * 0.7), ROOT, 1.4) for radius in (30, 52)],
        kit.ball(0, 0, 13, "#f03888"),
        kit.ball(-28, 9, 6, "#f0b050"),
        kit.ball(40, -24, 7, "#b878d8"),
        kit.leaf(14, 32, 26, -14, "#f88020"),
    )


def mole_head() -> Drawing:
    skull = (
        "118 900 112 830 160 774 232 764 296 806 344 832 386 842 350 874 296 904 250 "
        "926 190 930 118 900"
    )
    velvet = kit.fur(
        skull,
        520,
        lambda x, y: 170,
        lambda x, y: kit.ramp("#302844 #544868 #90809c", (x - 100) / 260 + jitter(0.2)),
        18,
    )
    blush = [glow(376, 846, 80, "#f8a098"), glow(226, 866, 38, "#f07888", 0.8)]
    yield (
        solid(blob(skull), "#483c58", "#181024", "#ffd8b0", (1, -0.6), 20, [velvet, blush]),
        kit.ball(384, 842, 17, "#f0587c"),
    )
    yield (
        stroke("M346 852l-44 4M348 860l-34 26M354 864l-8 36", "#fff0d8", 1.8),
        fill("M254 878Q284 892 312 884Q296 914 274 906Q258 898 254 878Z", "#48102c"),
        kit.rect(286, 887, 13, 10, "#ffffff"),
    )
    yield (
        circle(258, 816, 28, "#fff4d8"),
        circle(266, 808, 14, INK),
        kit.star(270, 803, 8, "#ffd0e8"),
        stroke(kit.oval(258, 816, 28) + "M230 818L166 832", "#f0c050", 4.5),
    )


def draw() -> Drawing:
    yield garden(), soil(), place(beetroot(), *BEET, 1, -12)
    yield (
        onion(110, 560, 1, "#f0b050"),
        onion(720, 660, 0.85, "#b878d8"),
        onion(735, 290, 0.45, "#f0e0c0"),
        onion(250, 615, 0.42, "#d8e890"),
    )
    yield place(carrot(), 120, 370, 0.85, -30), burrow(), telescope(), mole()
