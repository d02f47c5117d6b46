"""At night the chimneys put out their necks and graze. Half the sky is bare already."""

from itertools import pairwise

import numpy as np

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Line,
    Print,
    around,
    band,
    between,
    chips,
    curve,
    eye,
    fade,
    flow,
    glow,
    gouges,
    heading,
    house,
    jitter,
    model,
    noise,
    normals,
    part,
    pick,
    pieces,
    polar,
    poly,
    rect,
    scatter,
    shape,
    spaced,
    star,
    stroke,
    tube,
    whole,
    wipe,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "At night a town's brick chimneys stretch into long-necked geese and graze on the "
        "stars, leaving half the sky bare, while a sweep rides up one neck."
    ),
    hero="place",
    mood="eerie",
    light="night",
    viewpoint="below",
    motifs=("stars",),
    themes=("hunger", "home"),
)


def night(p: Print) -> None:
    p.lay(whole(), fade("#0e2438 #1c5064 #58988c #b8c890", 0, 1100))
    p.cut(
        gouges(
            whole(),
            flow("0 500, 300 380, 800 420; 0 900, 800 820", 8),
            noise(300, 60) * 0.25 + wipe(0, 200, 0, 1000, -0.04, 0.2),
            9,
            130,
        ),
        depth=0.35,
    )
    pasture = shape("300 -20!, 820 -20!, 820 800!, 740 600, 720 420, 600 300, 500 140")
    p.lay(gouges(pasture.grown(40), around(800, 0), pasture.soft(40) * 0.4, 10, 40), "#5c9ca0")
    spots = [(x, y) for x, y in scatter(210, 380, 20, 790, 760) if x > 400 + y * 0.56]
    p.lay(pieces(star(x, y, 8 + 17 * between(0, 1) ** 3, 5) for x, y in spots), "#fff4c0")
    p.cut(chips(260, 400, 0, 800, 700, 3) & pasture)


def neck(p: Print, path: str, width: float) -> None:
    line = curve(path)
    half = np.linspace(width, width * 0.58, len(line)) / 2
    column = poly(band(line, half * 2))
    p.lay(column, "#f0d0a8", line=3)
    side, step = normals(line), max(4, int(width / 13))
    courses: list[list[Line]] = [[], [], []]
    for row, index in enumerate(range(0, len(line) - step, step)):
        joints = (-1, -0.33, 0.33, 1) if row % 2 else (-1, -0.66, 0, 0.66, 1)
        for a, b in pairwise(joints):
            ends = (
                (index, a + 0.04),
                (index, b - 0.04),
                (index + step - 1, b - 0.04),
                (index + step - 1, a + 0.04),
            )
            pick(courses).append(np.array([line[i] + side[i] * half[i] * u for i, u in ends]))
    for course, colour in zip(courses, ("#d05830", "#b84828", "#e07c44"), strict=True):
        p.lay(pieces(course), colour)
    dark = column.lit(-width / 3, width / 8)
    p.shade(column, dark * 0.5)
    p.ink(gouges(column, flow([line]), dark * 0.5 - 0.05, 7, 60), key=0.9)
    p.outline(column, 3.6)
    x, y, angle = spaced(line, 2)[-1]
    goose(p, Frame(x, y, width / 92, angle))


def goose(p: Print, at: Frame) -> None:
    glow(p, *at.at(190, 0), 70 * at.size, "#fff0a0")
    model(
        p,
        at.shape("96 -34!, 150 -30, 196 -34!, 176 -14, 112 0!, 176 22!, 150 32, 96 30!"),
        "#fcb830",
        line=3,
        shade=0.6,
    )
    model(
        p,
        at.shape("0 -28!, 40 -44, 84 -48, 112 -30!, 100 0!, 110 30!, 60 38, 0 28!"),
        "#f8ecd4",
        heading(at.angle),
        length=26,
    )
    model(p, at.rect(-18, -38, 6, 38), "#c8a888", line=3)
    eye(p, at.frame(70, -18, 0.7), "#fcb830", (0.8, 0), 0.25)
    p.lay(poly(star(*at.at(182, -4), 32 * at.size, 5)), "#fffbe0", line=1.4)


def roofs(p: Print) -> None:
    p.lay(rect(0, 1080, 800, 1200), "#142434")
    for x in range(360, 840, 66):
        house(p, Frame(x, 1110 + jitter(16), 0.7), "#387078", "#204858", "#ffd860")
    for x, y, size in ((520, 1260, 1.5), (60, 1200, 1.8), (290, 1290, 1.9), (720, 1300, 1.5)):
        house(p, Frame(x, y, size, 4), "#40707c", "#182c44", "#ffd040")


def sweep(p: Print) -> None:
    rider = figure(
        318,
        590,
        250,
        Person("lanky", "tailcoat", "tousled", "long", "snub", hat="top", scarf=True),
        "ride",
        "joy",
        wind=(-0.7, 0.2),
        near_hand=(372, 520),
        far_hand=(360, 420),
        tilt=-14,
    )
    x, y = rider.far_hand
    brush = tube([[(x + 6, y + 40), (x - 14, y - 70)]], 4) | stroke(
        [[(x - 14, y - 70), polar(x - 14, y - 70, 30, turn)] for turn in range(0, 360, 20)], (5, 2)
    )
    part(p, brush, 2)
    p.lay(brush, key=1)
    print_person(
        p,
        rider,
        halo=2.5,
        skin="rosy",
        top="#20202c",
        legs="#20202c",
        hat="#20202c",
        scarf="#ffd040",
    )


def draw() -> Print:
    p = Print("fog", light=(1, -0.6))
    night(p)
    neck(p, "700 1060, 690 940, 620 860, 620 780, 670 750", 50)
    neck(p, "110 980, 70 760, 110 540, 110 360, 190 230, 300 170", 76)
    neck(p, "570 1100, 560 960, 470 840, 470 700, 560 620", 70)
    neck(p, "330 1060, 300 900, 250 760, 330 620, 420 540, 430 430, 470 360", 104)
    roofs(p)
    sweep(p)
    return p
