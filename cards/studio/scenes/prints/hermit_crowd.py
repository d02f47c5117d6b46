"""Everybody has come to the desert to be alone. One of them has made too much tea."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Print,
    around,
    between,
    carve,
    flow,
    gouges,
    heading,
    hills,
    jitter,
    lerp,
    mix,
    model,
    noise,
    part,
    pick,
    poly,
    rect,
    shape,
    sky,
    spiral,
    stroke,
    tube,
    wipe,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Person, figure, head

CARD = Card(
    description=(
        "A cross hermit sits on a pillar among hundreds of hermits on pillars, all with backs "
        "turned, while one neighbour holds a kettle out to him on a pole."
    ),
    hero="person",
    mood="lonely",
    light="pale",
    viewpoint="crowd",
    props=("kettle",),
    themes=("solitude", "neighbours"),
)

ROBES = ("#a87858", "#788ca8", "#d8a860", "#685860")


def desert(p: Print) -> None:
    sky(p, "#88b8dc #d8e8e8 #fcf0cc", 620, around(620, 130), 0.16)
    dunes = hills(p, "-20 620, 300 606, 820 616", "#f8e8c0 #f0cc88 #e0a868", 600)
    p.ink(gouges(dunes, heading(-6, 20, 90), noise(160, 40) * 0.2 + 0.2, 10), peach=0.8)


def pillar(p: Print, at: Frame, foot: float, haze: float) -> None:
    """A column with its top at the origin, 140 wide."""
    x, y = at.at(0, 0)
    half, stone = 46 * at.size, mix("#fcf0d4", "#e8dcd0", haze)
    p.shade(
        poly(
            [
                (x - half, foot),
                (x + half, foot),
                (x - half * 6, foot + half * 1.6),
                (x - half * 8, foot + half * 1.4),
            ]
        ),
        0.5 - haze * 0.3,
    )
    shaft = rect(x - half, y, x + half, foot)
    line = lerp(3.6, 1.2, haze)
    p.lay(shaft, stone)
    p.shade(shaft, wipe(x + half / 2, 0, x - half, 0, 0, 0.7 - haze * 0.3))
    p.outline(shaft, line, 1 - haze * 0.5)
    if at.size > 0.3:
        flutes = [
            [(x + u * half, y), (x + u * half, foot)] for u in (-0.75, -0.5, -0.15, 0.25, 0.65)
        ]
        p.ink(stroke(flutes, (at.size * 5, at.size * 4)), key=0.8)
    p.lay(
        at.rect(-74, 0, 74, 22)
        | at.disc(-56, 40, 22)
        | at.disc(56, 40, 22)
        | at.rect(-56, 20, 56, 48),
        stone,
        line=line,
        amount=1 - haze * 0.3,
    )
    if at.size > 0.3:
        p.ink(stroke([at(spiral(u, 40, 16, u / 34)) for u in (-56, 56)], 3.4 * at.size), key=1)


def turned_back(p: Print, at: Frame, haze: float) -> None:
    robe = at.shape("-56 0!, -44 -50, -24 -86, -22 -116, 4 -132, 28 -112, 26 -84, 44 -44, 58 0!")
    colour = mix(pick(ROBES), "#d8d4d8", haze * 0.6)
    if at.size > 0.3:
        model(p, robe, colour, 1j, line=2.6, length=24)
        p.ink(at.stroke("-24 -88, 0 -62!, 26 -88", 5), key=1)
    else:
        p.lay(robe, colour, line=1.2)
        p.lay(at.disc(10, -106, 22), "#e0a878", line=1)


def multitude(p: Print) -> None:
    for size, count in ((0.1, 24), (0.16, 15), (0.26, 9), (0.42, 4), (0.62, 3)):
        left, haze = (20 if size < 0.4 else 380), 1 - size / 0.62
        for x in np.linspace(left, 770, count).tolist():
            top = 610 + size * (between(-1500, 200) if size < 0.4 else between(120, 460))
            at = Frame(x + jitter(14), top, size, 0, pick((-1, 1)))
            pillar(p, at, 612 + size * 900, haze)
            turned_back(p, at, haze)


def neighbour(p: Print) -> None:
    pillar(p, Frame(690, 440, 0.8), 1240, 0)
    woman = figure(
        700,
        440,
        340,
        Person("plump", "robe", "braid", "round", "button", age=0.6),
        "kneel_low",
        "smile",
        facing=-1,
        gaze=(-1, 0.2),
        near_hand=(660, 350),
        far_hand=(620, 330),
        grips=("hold", "hold"),
    )
    print_person(
        p,
        woman,
        lambda: p.lay(stroke("720 376, 600 320, 420 290", (10, 6)), "#c89058", line=2),
        skin="brown",
        top="#5890c8",
        hair="#e8e8e8",
    )
    at = Frame(430, 400)
    p.ink(at.tube("0 -108, 0 -66; -32 -20, -26 -56, 0 -68, 26 -56, 32 -20", 5), key=1)
    model(
        p,
        at.shape("-46 30!, -40 -14, 0 -34, 40 -14, 46 30!")
        | at.stroke("-40 14, -64 0, -76 -26", (20, 12, 8))
        | at.disc(0, -36, 7),
        "#3888d8",
    )
    p.lay(stroke("352 364, 340 336, 356 310, 340 276", 12), line=1.2)


def hermit(p: Print) -> None:
    pillar(p, Frame(200, 780, 2.0), 1260, 0)
    man = Person(
        "lanky",
        "robe",
        "balding",
        "gaunt",
        "long",
        "hooded",
        beard="long",
        footwear="bare",
        age=0.9,
    )
    carve(
        p,
        shape("60 782!, 50 720, 110 670, 120 560, 190 500, 280 530, 316 650, 336 782!"),
        "#b8b0c0",
        flow("190 500, 130 620, 70 760; 260 520, 300 660, 316 780"),
        shine=0.8,
    )
    for path in ("270 570, 270 660, 140 650", "134 580, 130 680, 250 690"):
        sleeve = tube(path, 56, 60, 50)
        part(p, sleeve & rect(0, 610, 400, 780), 3, "#d8d0d8")
        carve(p, sleeve, "#b8b0c0", shine=0.8)
    model(
        p,
        tube("110 770, 60 776", 30, 24) | tube("50 764, 40 760; 48 776, 36 776", 10),
        "#d8a070",
        shade=0.4,
    )
    face = head(196, 440, 150, man, "stern", facing=-1, gaze=(1, -0.2), tilt=4)
    print_person(p, face, skin="tan", hair="#f0f0e8", beard="#f0f0e8")


def draw() -> Print:
    p = Print("linen", light=(1, -0.6), dove="#7ca4d0", key="#282228")
    desert(p)
    multitude(p)
    neighbour(p)
    hermit(p)
    return p
