"""Seven years he wondered what the chain was for. He pulled it on the day the ship came."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "A castaway hauls on a chain and his desert island tips up like a bath plug; the sea "
        "spirals down the hole, dragging in the ship that came to rescue him."
    ),
    hero="place",
    mood="funny",
    light="day",
    viewpoint="above",
    props=("ship", "plug"),
    themes=("water", "luck"),
)

DRAIN = (400, 790)


def swirl(start: float, turn: float, inner: float, outer: float) -> kit.Array:
    return np.array(
        [
            np.add(DRAIN, kit.way(start + turn * t) * (inner + (outer - inner) * t**1.4) * (1, 0.8))
            for t in np.linspace(0, 1, 50)
        ]
    )


def whirlpool(box: Box) -> None:
    box.sheet(6)
    box.cut(kit.WHOLE, kit.wash("#081430 #104870 #2090a8 #78d0c8", DRAIN, radius=800))
    for z, inner, outer, width, palette in (
        (14, 90, 330, 44, "#14487c #1c6898"),
        (28, 200, 580, 76, "#1880a8 #30a8b8"),
        (42, 420, 980, 110, "#38b0b8 #70d4c8"),
    ):
        for n in range(11):
            box.sheet(z + n % 3 * 3)
            colour = kit.any_of(palette)
            paper = (
                kit.marbled(
                    f"{colour} {kit.lighter(colour, 0.2)}", n * 33, 50, vein="#e0f8f0", seed=n
                )
                if n % 3 == 0
                else colour
            )
            spine = swirl(n * 360 / 11 + z, 170, inner, outer)
            box.strip(spine, paper, 2, width * 0.7, width, width * 0.8, 4, fold=0.5)
            box.strip(spine[8:40], "#f0fcf4", 1, width * 0.1, 1, gap=0.5)
    box.sheet(20)
    box.cut(kit.oval(400, 790, 112, 88), "#f0f4f8 #8898b0", emboss=6, edge=1)
    box.cut(kit.oval(400, 790, 90, 68), "#080c20")
    box.lines([[kit.polar(DRAIN, r, a) for r in (-72, 72)] for a in (10, 70, 130)], "#a8b4c8", 12)


def ship(box: Box) -> None:
    box.sheet(66)
    with box.at((590, 250), 32, 1.0):
        for x, y, r in ((70, -190, 34), (120, -216, 44)):
            box.cut(kit.scalloped(kit.arc(x, y, r, 0, 360), r, 8), "#fffaf0", emboss=3)
        for x in (-30, 40):
            box.cut(
                f"{x} -80!, {x + 10} -160!, {x + 50} -160!, {x + 44} -80!",
                "#202028 #e83828 #e83828",
                relief=kit.roll((x + 24, 0), 26),
            )
        box.cut(
            [kit.rect(-90, -86, 200, 44, 8), kit.rect(-130, -46, 270, 46, 6)], "#fffaf0", emboss=3
        )
        box.mark(
            [
                kit.oval(x, y, 7)
                for y, first in ((-64, -70), (-24, -108))
                for x in range(first, 110, 26)
            ],
            "#285078",
        )
        box.cut(
            "-180 -14!, 0 0, 200 -30!, 150 66!, -150 66!",
            "#283050 #181c30 #c83028",
            score="-170 20, 180 10",
        )
    kit.strands(
        box,
        "400 150, 490 236, 620 320, 790 370",
        "380 210, 480 320, 640 400, 800 450",
        "#f0fcf4 #38b0b8",
        4,
        40,
    )


def island(box: Box) -> None:
    box.sheet(92)
    with box.at((270, 560), -24):
        box.cut(
            "-200 0!, 200 0!, 166 110!, 0 140, -166 110!",
            "#383040 #181420",
            relief=kit.roll((0, 0), 200),
            emboss=4,
        )
        box.lines(["-190 46, 0 78, 190 46", "-178 84, 0 114, 178 84"], "#585068", 6)
        box.cut(kit.oval(0, 0, 222, 62), "#c8d0d8 #788098", emboss=5, edge=1)
        box.cut(
            "-200 0, -110 -62, 20 -84, 140 -52, 200 0, 0 44", "#fce8a8 #e8b060", puff=0.6, fibre=2
        )
        box.cut(kit.star(-110, -4, 20), "#f06040", relief=kit.fan((-110, -4), 5))
        box.strip(
            "-30 -60, -20 -200, 40 -330", kit.printed("#a86838", "#684028", "stripes", 18), 38, 22
        )
        for stem in (
            "40 -330, -60 -370, -140 -300",
            "40 -330, 130 -380, 210 -320",
            "40 -330, 0 -420, -70 -450",
            "40 -330, 90 -420, 150 -450",
            "40 -330, 110 -310, 140 -240",
            "40 -330, -40 -310, -70 -240",
        ):
            box.strip(stem, "#1c6840 #58b048", 10, 44, 36, 2)
            kit.frond(box, stem, "#58b048 #1c6840", 52, 14)
        for x in (26, 52):
            box.bead((x, -314), 15, "#684028")
        box.cut(kit.oval(150, -34, 24), "#e8c050", holes=kit.oval(150, -34, 14), emboss=3)
    for x, y in ((230, 730), (300, 716), (170, 750)):
        kit.leaf(box, (x, y), 80, 40, 18, "#e8fcff #78d0e0", belly=1.9)


def castaway(box: Box) -> None:
    box.sheet(104)
    with box.at((590, 1110), 6):
        kit.planks(box, kit.rect(-190, -20, 380, 110), "#b88048 #986038", 26)
        kit.stitches(box, "-150 -20, -150 90", "#f8e8b8", 14, 9)
        kit.stitches(box, "150 -20, 150 90", "#f8e8b8", 14, 9)
    box.sheet(116)
    person = Person(
        "lanky",
        "shirt",
        "tousled",
        "gaunt",
        "hooked",
        "round",
        beard="long",
        sleeves="short",
        legwear="shorts",
        footwear="bare",
    )
    he = figure(
        650,
        1130,
        500,
        person,
        "pull",
        "fear",
        facing=-1,
        near_hand=(574, 800),
        far_hand=(552, 756),
        gaze=(0, -1),
    )
    for n, (x, y) in enumerate(kit.evenly("400 476, 552 756, 590 840, 540 980, 480 1120", 44)):
        box.bead((x, y), 10 + n % 2, "#f0c850", 3)
    cut_person(
        box,
        he,
        skin="tan",
        hair="#482818",
        top=kit.printed("#fff4e0", "#d83838", "stripes", 16),
        legs="#685848",
    )
    kit.fish(box, (140, 1020), 120, "#f89038 #ffe0a0", 40)


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-120, slant=0.85, spot=(400, 600, 950), focus=92))
    whirlpool(box)
    ship(box)
    island(box)
    castaway(box)
