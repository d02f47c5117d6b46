"""At night the chimneys put out their necks and graze. Half the sky is bare already."""

from itertools import pairwise

import numpy as np

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Line,
    Print,
    band,
    between,
    carve,
    chips,
    curve,
    disc,
    eye,
    fade,
    flow,
    gouges,
    halo,
    heading,
    house,
    jitter,
    model,
    noise,
    normals,
    pick,
    pieces,
    polar,
    poly,
    radiate,
    rect,
    ring,
    scales,
    scatter,
    shape,
    spaced,
    star,
    stroke,
    tube,
    union,
    whole,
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

BITES = ((50, 230, 70), (290, 200, 80), (380, 236, 66), (690, 520, 60), (790, 640, 60))
# Where the sky is pulled down into a bill: the two edges of each strand.
STRANDS = (
    "440 250!, 480 420, 416 606!, 440 622!, 540 500, 660 440!",
    "100 200!, 122 250, 118 310!, 130 310!, 160 240, 230 200!",
    "690 470!, 700 590, 634 690!, 646 698!, 710 640, 790 600!",
)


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


def night(p: Print) -> None:
    p.lay(whole(), fade("#e8e4c0 #a8c8b0 #488088", 250, 1100))
    p.ink(gouges(whole(), heading(-8, 10), noise(300, 60) * 0.2 + 0.1, 9, 130), teal=0.4)
    pasture = shape("-20 -20!, 820 -20!, 820 640!, 660 480, 520 380, 380 240, -20 220!")
    for x, y, reach in BITES:
        teeth = [ring(*polar(x, y, reach * 0.8, turn), 22, 22) for turn in range(0, 360, 36)]
        pasture = pasture - disc(x, y, reach * 0.8) - pieces(teeth)
    pasture = union([pasture, *map(shape, STRANDS)])
    p.shade(pasture.moved(-8, 14), 0.5)
    p.lay(pasture, "#0e2038", line=4)
    p.lay(gouges(pasture, radiate(380, 600), 0.05 + halo(400, 560, 360) * 0.3, 10, 90), "#3c7c90")
    p.lay(
        pieces(star(x, y, 9 + 20 * between(0, 1) ** 3, 5) for x, y in scatter(170, 0, 0, 800, 800))
        & pasture,
        "#fff0a0",
    )
    p.cut(chips(260, 0, 0, 800, 800, 3) & pasture)
    for x, y in ((430, 690), (460, 760), (190, 400)):
        p.lay(poly(star(x, y, 15, 5)), "#ffd860", line=2)


def goose(p: Print, at: Frame) -> None:
    """A head whose bill is shut on a mouthful of sky."""
    model(
        p,
        at.shape("96 -36!, 140 -28, 192 -14!, 184 2!, 176 18!, 140 26, 96 30!"),
        "#fca828",
        line=3,
        shade=0.6,
    )
    p.lay(at.poly("108 2, 200 -10, 200 10"), "#0e2038")
    model(
        p,
        at.shape("0 -28!, 36 -50, 84 -54, 114 -34!, 102 0!, 112 30!, 70 54, 30 48, 0 28!"),
        "#f8ecd4",
        heading(at.angle),
        length=26,
    )
    p.ink(at.stroke("98 4, 78 8, 66 24", 4), key=1)
    model(p, at.rect(-18, -38, 6, 38), "#c8a888", line=3)
    eye(p, at.frame(70, -22, 0.75), "#fcb830", (0.8, 0), 0.3)
    p.lay(poly(star(*at.at(184, 0), 24 * at.size, 5)), "#fff0a0", line=1.4)


def roofs(p: Print) -> None:
    p.lay(rect(0, 1100, 800, 1200), "#142434")
    for x in range(380, 840, 62):
        house(p, Frame(x, 1110 + jitter(16), 0.7), "#387078", "#204858", "#ffd860")
    for x, y, size in ((560, 1270, 1.4), (740, 1290, 1.5)):
        house(p, Frame(x, y, size, 4), "#40707c", "#182c44", "#ffd040")
    roof = poly("-20 1010, 270 1070, 470 1220, -20 1220")
    carve(p, roof, "#58989c", heading(12), shine=0.6)
    scales(p, roof, 34)
    house(p, Frame(150, 1250, 1.2, 6), "#40707c", "#182c44", "#ffd040")


def sweep(p: Print) -> None:
    rider = figure(
        270,
        990,
        330,
        Person("lanky", "tailcoat", "tousled", "long", "snub", hat="top", scarf=True),
        "ride",
        "joy",
        facing=-1,
        wind=(0.7, 0.1),
        far_hand=(190, 890),
        near_hand=(360, 850),
        tilt=12,
    )
    x, y = rider.near_hand
    p.lay(
        tube([[(x - 6, y + 40), (x + 24, y - 60)]], 5)
        | stroke(
            [[(x + 24, y - 60), polar(x + 24, y - 60, 34, turn)] for turn in range(0, 360, 20)],
            (6, 2),
        ),
        key=1,
    )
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
    neck(p, "730 1060, 740 980, 690 920, 700 880, 730 860", 44)
    neck(p, "520 1100, 530 980, 470 880, 500 830, 560 786", 66)
    neck(p, "60 1060, 50 800, 40 600, 80 520, 96 420", 56)
    neck(p, "230 1120, 236 960, 130 880, 100 780, 140 720, 196 700", 130)
    roofs(p)
    sweep(p)
    return p
