"""The jungle has stood up and is going dancing in its glasshouse. The box trees are getting
ideas.
"""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "A jungle in the shape of a woman dances across a formal park, wearing its white "
        "glasshouse as a crinoline, and little clipped trees run after her in their pots."
    ),
    hero="place",
    mood="joyful",
    light="day",
    viewpoint="wide",
    props=("greenhouse",),
    themes=("escape", "dance"),
)

SKIRT = "-50 -330!, -170 -250, -270 -60, -310 150!, 0 200, 310 150!, 270 -60, 170 -250, 50 -330!"
LEAVES = "#88d050 #289058 #145848"


def park(box: Box) -> None:
    box.sheet(6)
    kit.backdrop(box, "#68b0c8 #d8e8d8 #fce0c8")
    kit.cloud(box, (110, 420), 300)
    kit.cloud(box, (740, 500), 220)
    box.sheet(14)
    for x in range(20, 820, 90):
        box.cut(
            f"{x - 34} 720!, {x} 560!, {x + 34} 720!", "#88b0a0 #689888", score=[(x, 560), (x, 720)]
        )
    box.sheet(24)
    box.cut(kit.below("-40 710, 840 710"), "#f8d8c8 #e0a098", fibre=2)
    for plot in (
        "-40 740!, 200 740!, 100 860!, -40 860!",
        "620 740!, 840 740!, 840 880!, 720 880!",
        "640 1130!, 840 1080!, 840 1240!, 560 1240!",
    ):
        box.cut(plot, "#78a868")
        box.lines(kit.shape(plot), "#386848", 22, emboss=4, gap=4)


def gown(box: Box) -> None:
    for spine in ("-50 150, -90 240, -70 310", "80 150, 190 200, 280 180"):
        box.strip(spine, kit.printed("#986038", "#684028", "stripes", 14), 50, 34, 20)
    kit.leaf(box, (-70, 306), 170, 80, 36, "#f04860")
    kit.leaf(box, (276, 180), -20, 80, 36, "#f04860")
    box.forward(6)
    box.cut(SKIRT, "#185040")
    for point in kit.scatter(np.add(kit.shape(SKIRT), (0, -60)), 62, 36)[::-1]:
        kit.leaf(
            box,
            point,
            kit.heading((0, -400), point) + kit.jitter(40),
            kit.between(100, 150),
            60,
            kit.any_of(LEAVES),
            kit.jitter(0.2),
        )
    for x, y in kit.points("-170 40, 30 -130, 150 60, -30 100, -110 -130"):
        kit.flower(box, (x, y), 42, "#ffd048 #f04860", 7, 2)
    box.forward(12)
    box.tint(SKIRT, "#a8e8e8", 0.1)
    box.lines(
        ["-230 60, -130 -130", "-190 80, -120 -50", "110 0, 170 -110"],
        "#ffffff",
        2,
        18,
        2,
        sheer=0.5,
    )
    right = "50 -330, 170 -250, 270 -60, 310 150"
    ribs = [
        kit.line(right) * (share, 1)
        + np.outer(np.linspace(0, 1, len(kit.line(right))), (0, 50 * (1 - share**2)))
        for share in np.linspace(-1, 1, 9)
    ]
    hoops = [np.array([rib[int((len(rib) - 1) * t)] for rib in ribs]) for t in (0.3, 0.52, 0.76, 1)]
    box.lines([*ribs, *hoops], "#fffcf0", 9, gap=3, edge=0.8)
    box.cut(
        kit.joined(hoops[-1], kit.scalloped(hoops[-1][::-1], 38, 26)),
        "#fffcf0",
        holes=[kit.oval(x, y + 12, 5) for x, y in kit.evenly(hoops[-1], 34)],
    )
    box.cut(
        kit.arch(0, 196, 84, 160),
        "#fffcf0",
        holes=[kit.arch(0, 120, 56, 68), kit.rect(-28, 132, 56, 50)],
        gap=4,
    )


def dancer(box: Box) -> None:
    box.forward(6)
    for stem in ("-30 -470, -140 -500, -230 -610", "40 -470, 160 -470, 270 -540"):
        box.strip(stem, "#287848 #68b850", 40, 24, 14)
        kit.frond(box, stem, LEAVES, 46, 18)
        for turn in (-50, -25, 0, 25, 50):
            kit.leaf(
                box, kit.line(stem)[-1], (-125 if stem[0] == "-" else -40) + turn, 58, 15, "#88d050"
            )
    kit.cover(
        box, "-40 -320, -70 -440, -50 -490, 60 -490, 76 -430, 44 -320", LEAVES, "leaf", 50, -90
    )
    box.strip("-56 -326, 0 -316, 56 -326", "#fffcf0", 24)
    for angle in range(-200, 40, 24):
        kit.frond(
            box, [(10, -590), tuple(kit.polar((30, -590), 170, angle))], "#289058 #145848", 52, 15
        )
    box.forward(8)
    box.strip("4 -480, 6 -540", "#78c058", 34)
    box.cut(kit.oval(4, -574, 54, 64, -10), "#c8e878 #78c058", puff=0.5)
    for x in (-22, 22):
        kit.eye(box, (x, -582 - x / 6), 13, lid=1)
    box.cut("-20 -548!, 4 -544, 28 -556!, 8 -528", "#d82848")
    box.tint([kit.oval(-34, -556, 14), kit.oval(42, -568, 14)], "#f87870", 0.6, 5)
    kit.flower(box, (54, -626), 44, "#ffd048 #f04860", 6, 2)
    kit.bird(box, (-236, -680), 110, "#e82830 #f8c030", angle=8)


def box_tree(box: Box, x: float, y: float, size: float, angle: float) -> None:
    with box.at((x, y), angle, size):
        box.lines(["-10 0!, -40 30!, -66 20", "10 0!, 36 16!, 40 52!, 58 52"], "#684028", 9)
        box.lines("0 -50, 0 -120", "#684028", 9)
        kit.cover(box, kit.oval(0, -150, 54), "#68a850 #285838", "scale", 20)
        box.cut(
            ["-36 -56!, 36 -56!, 24 6!, -24 6!", "-44 -70!, 44 -70!, 44 -52!, -44 -52!"],
            "#e87848 #b84828",
            relief=kit.roll((0, 0), 40),
        )


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-130, spot=(440, 560, 1000), focus=66))
    park(box)
    box.sheet(36)
    box_tree(box, 50, 900, 0.7, 14)
    box.tint(kit.oval(460, 1110, 240, 36), "#885860", 0.5, 14)
    box.sheet(46)
    with box.at((440, 790), 9, 0.95):
        gown(box)
        dancer(box)
    box.sheet(100)
    box_tree(box, 100, 1140, 0.9, 16)
