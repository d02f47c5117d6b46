"""The well goes down to the sky, and today the rope has brought up more than blue."""

from itertools import pairwise

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    between,
    blob,
    circle,
    clip,
    ellipse,
    fill,
    glow,
    linear,
    place,
    rect,
    solid,
    stroke,
)
from cards.studio.kit.figures import Face, Light, Outfit, Person, figure

CARD = Card(
    description=(
        "Zigzag stairs descend to a square of open sky, where women carry up jars of blue and"
        " two haul out the crescent moon on a rope."
    ),
    hero="place",
    mood="wondrous",
    light="dusk",
    viewpoint="above",
    interaction=True,
    motifs=("moon",),
    themes=("water", "work", "friendship", "luck"),
)

CENTRE = (420, 440)
TWIST = 11
TIERS = (165, 208, 264, 338, 436, 566, 740, 960)
SARIS = "#f9a820 #e02c58 #18a078 #ff7830 #fff0d0"
LAPIS = "#2468e0"
MOONLIGHT = Light((0.8, -0.8), "#fff4d0", "#40204c", 0.8)


def sky_below() -> Drawing:
    yield kit.backdrop(kit.radial("#a8e4ff #3c94f0@.45 #1c48c0", 350, 330, 360))
    yield (
        kit.cloud(310, 400, 100, 70, "#ffffff", "#f4b0c8"),
        kit.cloud(520, 340, 70, 40, "#ffffff", "#f4b0c8"),
        kit.cloud(300, 570, 90, 50, "#ffffff", "#f4b0c8"),
    )
    yield [kit.bird(x, y, 0.5, "#ffffff", 20) for x, y in kit.points("410 312 440 340 290 450")]


def flight(x: float, foot: float, rise: float, reach: float, stone: str) -> Drawing:
    """Two stairs that meet at a landing, on the wall above the centre."""
    run, step = reach / 6, rise / 5
    outline = (
        f"M{x - reach:.1f} {foot}"
        + f"v{-step:.1f}h{run:.1f}" * 5
        + f"h{run:.1f}"
        + f"h{run:.1f}v{step:.1f}"
        + f"h{run:.1f}v{step:.1f}" * 4
        + f"h{run:.1f}Z"
    )
    yield (
        place(fill(outline, "#2c1440", 0.5), rise * 0.16, -rise * 0.04),
        stroke(outline, kit.lighter(stone, 0.65), rise / 17),
        fill(outline, linear(f"{kit.lighter(stone, 0.4)} {stone}")),
    )
    yield (
        fill(kit.arch(x, foot, reach * 0.4, rise * 0.6), kit.lighter(stone, 0.5)),
        fill(kit.arch(x, foot, reach * 0.29, rise * 0.53), "#40204c"),
    )
    if kit.sometimes(0.4):
        yield (
            glow(x, foot - rise * 0.15, rise * 0.45, "#ffb840"),
            ellipse(x, foot - rise * 0.14, rise / 24, rise / 11, "#fff6c8"),
        )


def jar(x: float, y: float, radius: float) -> Drawing:
    yield (
        glow(x, y - radius, radius * 3, "#58b0ff", 0.8),
        kit.ball(x, y, radius, "#e09c38"),
        ellipse(x, y - radius * 0.7, radius * 0.8, radius * 0.5, "#ffe0a0"),
        ellipse(x, y - radius * 0.7, radius * 0.64, radius * 0.38, LAPIS),
    )


def bearer(x: float, y: float, height: float, colour: str) -> Drawing:
    person = Person(
        "slim",
        Face("brown", "bun", "#1c1428"),
        Outfit("robe", colour, trim="#ffe090", cloak=colour),
    )
    woman = figure(x, y, height, person, "lift", "joy", shadow=False, wind=-0.4)
    yield (
        glow(x, y, height * 0.9, "#2888ff", 0.85, height * 0.5),
        woman.svg,
        jar(x, y - height * 1.06, height * 0.15),
    )


def wall(shade: float) -> Drawing:
    for tier, (inner, outer) in enumerate(pairwise(TIERS)):
        stone = kit.mix(
            kit.ramp("#7c94e0 #d898b0 #ffac90 #ffb884 #f09868", tier / 5), "#48285c", shade
        )
        face = kit.polygon([(-inner, -inner), (-outer, -outer), (outer, -outer), (inner, -inner)])
        rise, reach = (outer - inner) * 0.84, inner / 3.6
        masonry = kit.bricks(
            -min(outer, 620),
            -outer,
            min(outer, 620),
            -inner,
            f"{kit.darker(stone, 0.25)} {kit.darker(stone, 0.36)}",
            rise / 1.2,
            rise / 3,
        )
        stairs = [
            flight((n + tier % 2 / 2) * reach * 2.1, -inner, rise, reach, stone)
            for n in range(-3, 3)
        ]
        yield (
            fill(face, kit.darker(stone, 0.45)),
            clip(
                face,
                masonry,
                stairs,
                rect(-outer, -outer, outer * 2, (outer - inner) * 0.14, kit.lighter(stone, 0.45)),
            ),
        )
    yield (
        stroke(f"M{-TIERS[0]} {-TIERS[0]}H{TIERS[0]}", "#c8e8ff", 4),
        stroke("M165-165L960-960", "#2c1440", 3, 0.5),
    )


def well() -> Drawing:
    for side, shade in enumerate((0, 0.22, 0.46, 0.05)):
        yield place(wall(shade), *CENTRE, 1, TWIST + side * 90)
    yield (
        glow(*CENTRE, 420, "#a8d8ff", 0.3),
        kit.backdrop(kit.radial("#200c38/0@.45 #200c38/.8", 420, 400, 780)),
    )
    for index, (x, y, height) in enumerate(
        [
            (330, 254, 84),
            (440, 226, 96),
            (560, 194, 110),
            (232, 384, 90),
            (150, 500, 116),
            (70, 660, 146),
            (680, 420, 104),
        ]
    ):
        yield bearer(x, y, height, SARIS.split()[index % 5])


def moon() -> Drawing:
    crescent = "M20-124A126 126 0 1 0 112 58A102 102 0 0 1 20-124Z"
    craters = [
        circle(x, y, between(4, 12), "#e0b868", 0.4)
        for x, y in kit.scatter(60, -130, -130, 120, 130)
    ]
    yield (
        glow(-20, 20, 290, "#fff0b8", 0.75),
        place(fill(crescent, "#142878", 0.5, 8), 12, 12),
        solid(crescent, "#fff4c0", "#f0b050", "#ffffff", depth=18, texture=craters),
    )
    yield (
        stroke("M-100-26q14 14 28 2M-86 26q16 12 30 0", "#9c5c30", 4),
        glow(-98, 2, 24, "#ff8868", 0.7),
    )


def ledge() -> Drawing:
    slab = "M-10 1030L810 1090V1210H-10Z"
    yield place(fill(slab, "#1c0c30", 0.7, 16), 0, -22)
    yield solid(
        slab,
        "#8a4c50",
        None,
        "#ffe0b0",
        (0, -1),
        40,
        kit.turned(
            kit.bricks(-40, 1030, 860, 1260, "#e09478 #cf8470 #eaa884", 170, 66), 4.2, 0, 1030
        ),
    )
    yield kit.speckles(300, 0, 1090, 800, 1200, "#ffd8b0 #8a4c50", 2.5)
    yield (
        fill(
            blob("560 1140 620 1110 720 1120 770 1160 690 1190 600 1176"),
            linear(f"#58b0ff {LAPIS}"),
        ),
        kit.cloud(650, 1166, 44, 24, "#ffffff", "#a8d4ff"),
        jar(724, 1086, 46),
        jar(626, 1076, 30),
    )


def sari(x: float, y: float, colour: str) -> Drawing:
    line = [(x + 14, y - 34), (x - 40, y - 10), (x - 96, y - 44), (x - 160, y - 20)]
    yield kit.shaded(
        kit.taper(line, [24, 44, 52, 60]),
        colour,
        (1, -1),
        9,
        stroke(kit.curve(line), "#fff0b0", 6, dash=".1 14"),
    )


def haulers() -> Drawing:
    first = Person(
        "slim",
        Face("brown", "braids", "#1c1428"),
        Outfit("robe", "#f9a820", trim="#c8203c", pattern="dots"),
    )
    second = Person(
        "stout",
        Face("tan", "bun", "#1c1428"),
        Outfit("robe", "#d42458", trim="#ffd870", pattern="flowers"),
    )
    hauler = figure(
        366,
        1120,
        430,
        first,
        "pull",
        "surprised",
        near_hand=(368, 858),
        far_hand=(398, 806),
        gaze=(1, -1),
        nod=-6,
        light=MOONLIGHT,
        wind=-0.4,
    )
    friend = figure(
        214,
        1150,
        410,
        second,
        "pull",
        "laughing",
        near_hand=(280, 944),
        far_hand=(284, 924),
        light=MOONLIGHT,
    )
    rope = (
        kit.polyline([(470, 640), hauler.far_hand, hauler.near_hand])
        + "Q440 1000 440 1110q70 10 50 36t-70 0t60-14"
    )
    yield (
        sari(*hauler.chest, "#18a078"),
        friend.body,
        hauler.body,
        stroke(rope, "#5a3020", 9),
        stroke(rope, "#f6d498", 6, dash="5 7"),
        hauler.near_arm,
        friend.near_arm,
    )
    yield (
        stroke("M470 646Q492 596 536 574M482 652Q506 606 550 582", "#8a5430", 8),
        kit.ball(468, 648, 10, "#c8945c"),
    )


def draw() -> Drawing:
    yield sky_below(), well(), place(moon(), 520, 530, 1, -6), ledge(), haulers()
