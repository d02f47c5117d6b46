"""A prospector pans the Milky Way. She throws the stars back and keeps one blue pebble."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "An old prospector kneels by a river of stars and lets them pour from her pan, "
        "gazing at the one small blue Earth that she holds up in her fingers."
    ),
    hero="person",
    mood="wondrous",
    light="night",
    viewpoint="level",
    motifs=("stars",),
    props=("pan", "globe"),
    themes=("search", "home"),
)

LEFT_BANK = "330 -140, 130 150, 10 420, -50 760, -120 1500"
RIGHT_BANK = "500 -140, 280 170, 220 440, 340 800, 700 1500"
EARTH = (322, 420)


def sparkle(box: Box, at: kit.Point, radius: float, glow: float = 0.7) -> None:
    x, y = at[0], at[1]
    with box.at((x, y), kit.between(0, 70)):
        creases = [
            np.array([(0, 0), kit.polar((0, 0), radius, angle - 90)]) for angle in range(0, 360, 72)
        ]
        box.cut(
            kit.star(0, 0, radius),
            kit.any_of("#ffe080 #f8c040 #fff4c8"),
            score=creases,
            fold=0.7,
            glow=glow,
        )


def heavens(box: Box) -> None:
    box.sheet(30)
    box.cut(kit.WHOLE, kit.marbled("#10143c #181c50 #241c54", -60, 110, seed=4), shadow=0)
    kit.stars(box, kit.WHOLE, 80)
    box.cut(kit.oval(690, 190, 40), "#d88858 #8c4858", puff=0.9, glow=0.2)
    box.lines(kit.placed(kit.arc(0, 0, 74, -50, 230, 16), (690, 190), -20), "#e8c898", 3, 8, 3)
    box.sheet(44)
    kit.strands(
        box,
        LEFT_BANK,
        RIGHT_BANK,
        "#201c58 #403c90 #7878c8 #c8c8f0 #6868b8 #282468",
        15,
        62,
        vein="#ffffff",
        glow=0.3,
    )
    box.forward(10)
    left, right = kit.evenly(LEFT_BANK, 60), kit.evenly(RIGHT_BANK, 60)
    for _ in range(120):
        row, share = int(kit.between(0, 60)), kit.between(0.05, 0.95)
        spot = left[row] * (1 - share) + right[row] * share
        if np.hypot(*(spot - EARTH)) > 110:
            sparkle(box, spot, kit.between(5, 10) + row * 0.18)
    box.quill(
        [
            kit.coil(at, radius, 2.6)
            for at, radius in (
                ((120, 560), 36),
                ((110, 1060), 50),
                ((300, 1130), 40),
                ((210, 220), 24),
            )
        ],
        "#e0e0fc",
        6,
    )


def bank(box: Box) -> None:
    box.sheet(78)
    box.cut(
        "290 1000, 420 950, 700 930, 860 880!, 860 1240!, 520 1240!, 420 1110",
        "#6c5c90 #201840",
        torn=6,
        crumple=0.6,
    )
    for x, y, radius in ((600, 1130, 40), (740, 1090, 30), (690, 1180, 24)):
        box.cut(kit.oval(x, y, radius, radius * 0.45), "#100c28 #342c5c", edge=0)
        box.quill(kit.oval(x, y, radius, radius * 0.45), "#5c548c", 6)


def pan(box: Box) -> None:
    with box.at((372, 752), -20):
        box.cut(
            "-136 0!, -92 62, 0 76, 92 62, 136 0!", "#a8683c #5c3428", relief=kit.roll((0, 0), 136)
        )
        box.cut(kit.oval(0, 0, 136, 44), "#482838 #c88c48", relief=kit.dome((0, 0), 136, -0.5))
        box.quill(kit.oval(0, 0, 136, 44), "#e8b878", 5, 4)
        for x, y in kit.scatter(kit.oval(-30, 4, 104, 34), 27):
            sparkle(box, (x, y), kit.between(15, 22), 0.55)
    for (x, y), _, share in kit.along("250 800, 216 870, 206 1000", 13):
        sparkle(box, (x + kit.between(-40, 40) * (0.3 + share), y), kit.between(12, 24))


def prospector(box: Box) -> None:
    box.sheet(100)
    woman = Person(
        "curvy",
        "overalls",
        "braid",
        "heart",
        "hooked",
        "round",
        hat="brimmed",
        footwear="boots",
        age=0.7,
        head_size=1.15,
    )
    posed = figure(
        650,
        1000,
        900,
        woman,
        "kneel",
        "joy",
        facing=-1,
        lean=10,
        far_hand=(EARTH[0] + 22, EARTH[1] + 44),
        near_hand=(490, 738),
        grips=("hold", "pinch"),
        gaze=(-1, 0.1),
        wind=(0.4, 0),
    )
    cut_person(
        box,
        posed,
        lambda: pan(box),
        skin="tan",
        hair="#d8d8e4",
        shirt=kit.printed("#d89830", "#8c3c20", "checks", 26),
        legs="#38588c",
        hat="#8c5c34",
        band="#38241c",
        shoes="#5c3420",
        glow=0.08,
    )
    box.lamp(EARTH, 120, "#70d0ff", 0.55)


def earth(box: Box) -> None:
    box.forward(4)
    with box.at(EARTH, -16, 1.1):
        globe = kit.oval(0, 0, 50)
        box.cut(
            globe,
            kit.wash("#68d0f8 #1868c8", (-10, -14), radius=64),
            puff=0.8,
            glow=0.7,
            halo=("#60c0ff", 1.0, 24),
            shadow=0,
        )
        lands = [
            "-44 -30, -14 -40, -8 -22, -24 -6, -10 8, -16 40, -30 14, -34 -6",
            "10 -38, 44 -34, 50 -4, 34 0, 28 30, 16 8, 4 -4, 16 -18",
        ]
        box.cut(lands, "#80d858 #38a048", inside=globe, glow=0.55, gap=1)
        box.lines(["-46 22, -30 26, -8 22", "0 -24, 16 -28, 34 -22"], "#ffffff", 1, 6, 1, glow=0.6)


def draw(box: Box) -> None:
    box.light(
        kit.Light(toward=-160, spot=(420, 560, 720), key="#f0ecff", power=1.15, fill="#9090d8")
    )
    heavens(box)
    bank(box)
    prospector(box)
    earth(box)
