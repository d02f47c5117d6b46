"""Nobody in the square is on speaking terms. Their shadows have never cared about that."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Graded,
    Plane,
    Print,
    Shape,
    bricks,
    carve,
    distance,
    gouges,
    heading,
    house,
    noise,
    poly,
    shape,
    sky,
    stroke,
    wipe,
)
from cards.studio.hands.prints.people import person_shape, print_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "Three stern townsfolk ignore each other in a pale square while their tall shadows join "
        "hands in a wild dance, along with a child's shadow that has no owner."
    ),
    hero="place",
    mood="joyful",
    light="pale",
    viewpoint="level",
    props=("shadow",),
    themes=("dance", "secret"),
    interaction=True,
)

TOWNSFOLK = (
    (
        Person("lanky", "tailcoat", "short", "gaunt", "hooked", hat="top", beard="handlebar"),
        "#287878",
        "rosy",
        (110, 1170, 420),
    ),
    (Person("slim", "dress", "bun", "round", "pointed"), "#c85830", "brown", (400, 1150, 370)),
    (Person("average", "jacket", hat="bowler", nose="bulb"), "#d8a038", "tan", (680, 1180, 400)),
)
CLASPS = ((40, 330), (262, 230), (484, 280), (676, 500))
SHADE = "#241838"


def square(p: Print) -> None:
    sky(p, "#58a8b8 #f8e0b0", 700)
    for x, y, size in ((790, 720, 1.0), (720, 730, 1.2)):
        house(p, Frame(x, y, size), "#b8a0b8", "#584878", tall=260)
    wall = poly("-20 -20, 420 -20, 760 220, 760 750, -20 850")
    p.lay(wall, Graded("#fff8e0 #fce0a0 #e8a068", distance(330, 480) * (1 / 620)), line=4)
    p.ink(gouges(wall, heading(-4), noise(120, 40) * 0.2 + 0.03, 11, 50), clay=0.5)
    for patch in (
        "-20 640, 90 660, 130 760, 60 850, -20 850",
        "640 230, 760 230!, 760 400!, 700 340",
    ):
        bricks(p, shape(patch) & wall, "#e09868", (44, 20))
    carve(p, poly("380 -20, 500 -20, 810 200, 790 250"), "#d88858", heading(126), shine=0.8)
    ground = Plane("-200 873, 900 732, 1500 1260, -700 1400")
    bricks(p, ground.area, "#f0c890", (0.05, 0.085), mortar="#986858", plane=ground, joint=3)
    p.shade(ground.area, wipe(0, 900, 0, 1200, 0, 0.5))
    p.ink(stroke("-20 850, 820 742", (7, 4)), key=1)


def cast(p: Print, area: Shape) -> None:
    p.lay(area, SHADE)
    p.lay(gouges(area.shrunk(6), heading(-6), 0.06, 9, 40), "#6868b0")


def shadows(p: Print) -> None:
    steps = (
        ((160, 510), 600, -6, (150, 826), (300, 640)),
        ((380, 510), 560, -4, (370, 796), (480, 720)),
        ((580, 530), 470, -4, (590, 770), (660, 720)),
    )
    for n, ((person, _, _, (x, y, _)), (hips, height, tilt, down, up)) in enumerate(
        zip(TOWNSFOLK, steps, strict=True)
    ):
        dancer = figure(
            *hips,
            height,
            person,
            "cheer",
            "laugh",
            anchor="hips",
            tilt=tilt,
            near_hand=CLASPS[n],
            far_hand=CLASPS[n + 1],
            near_foot=down,
            far_foot=up,
            view="profile",
            nod=-20,
            wind=(-0.5, 0),
        )
        cast(p, person_shape(dancer))
        p.shade(stroke([np.array([dancer.near_foot, (x, y)])], (30, 70, 90)), 0.9)
    stray = figure(
        720,
        610,
        210,
        Person("child", "dress", "pigtails"),
        "jump",
        "joy",
        anchor="hips",
        facing=-1,
        far_hand=CLASPS[-1],
        view="profile",
        wind=(0.5, 0),
    )
    cast(p, person_shape(stray))


def townsfolk(p: Print) -> None:
    for n, (person, coat, skin, place) in enumerate(TOWNSFOLK):
        posed = figure(
            *place,
            person,
            ("akimbo", "arms_crossed", "akimbo")[n],
            ("proud", "stern", "stern")[n],
            facing=1 if n == 2 else -1,
            nod=-20,
            lean=-7,
        )
        print_person(p, posed, top=coat, skin=skin, halo=3.5)


def draw() -> Print:
    p = Print("desert", light=(0.4, 0.6))
    square(p)
    shadows(p)
    townsfolk(p)
    return p
