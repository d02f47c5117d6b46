"""A bell is an egg, and what hatches from it is its first note."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Field,
    Frame,
    Print,
    arch,
    around,
    bricks,
    carve,
    contours,
    distance,
    flow,
    heading,
    hills,
    model,
    part,
    poly,
    radiate,
    ring,
    sky,
    stroke,
    tube,
    whole,
)

CARD = Card(
    description=(
        "A great bell cracks like an egg and a golden fledgling made of rings puts out its head "
        "and sings, bending the belfry's beams, while a pigeon offers a worm."
    ),
    hero="object",
    mood="joyful",
    light="day",
    viewpoint="below",
    indoors=True,
    props=("bell",),
    themes=("music", "birth"),
)

BELL = Frame(330, 170, 1.08, -14)
VOICE = (560, 470)
BRONZE = "#489c88"


def belfry(p: Print) -> None:
    bricks(p, whole(), "#587870", (110, 52), joint=4)
    opening = arch(330, 250, 760, 1000)
    model(p, opening.grown(34), "#d0c8a0", radiate(545, 470), tone=0.1)
    with p.only(opening):
        sky(p, "#a8d4c4 #fcf4d8", 1000)
        hills(p, "300 960, 500 930, 780 960", "#88b8a8 #d0e0c0", 60)
    for radius in range(130, 820, 62):
        ripple = ring(*VOICE, radius, wobble=0.008)
        arcs = stroke(np.array_split(np.roll(ripple[:-1], radius, 0), 4), 20 - radius / 70)
        p.lay(arcs, "#f8d050" if radius < 450 else "#e8d898", amount=0.9)
    for path in (
        "60 -20, 30 300, 50 640, 130 940, 120 1220",
        "-20 1000, 240 1060, 520 1110, 820 1040",
        "-20 130, 300 100, 560 50, 820 90",
    ):
        carve(p, tube(path, 86), "#d0a060", flow(path, 7), tone=0.12, length=120, gap=9)


def bell(p: Print) -> None:
    at = BELL
    model(p, at.tube("-30 10, -34 -70, 30 -70, 30 10", 26), BRONZE)
    body = at.shape(
        "0 0, 110 24, 150 130, 170 340, 214 480, 276 570!, 0 520, -276 570!, -214 480, "
        "-170 340, -150 130, -110 24"
    )
    part(p, body, 4, "#f8ecc0")
    model(
        p,
        body,
        BRONZE,
        flow([at("-150 100, 0 70, 150 100"), at("-270 560, 0 500, 270 560")]),
        line=5,
        shade=1.3,
        gap=8,
        length=110,
    )
    for v, reach in ((90, 140), (130, 148), (470, 208)):
        model(p, at.tube(f"{-reach} {v}, 0 {v - 34}, {reach} {v}", 13), "#c8d890", line=2.4)
    model(p, at.disc(0, 580, 280, 96), "#a8d0a0", line=4)
    carve(p, at.disc(0, 584, 252, 76), BRONZE, shine=0.3, tone=0.1)
    for u in (-50, 60):
        leg = at.tube(f"{u} 560, {u * 1.3} 660!, {u} 740", 30, 15, 14) | at.tube(
            [[(u, 740), (u + toe, 790 - abs(toe) / 3)] for toe in (-44, 0, 44)], 14, 7
        )
        model(p, leg, "#f8c030", heading(-14), line=3)
    hole = at.poly(
        "30 150, 70 180, 100 130, 126 170, 152 160, 170 340, 190 410, 130 380, 100 420, "
        "60 370, 0 390, 4 330, -50 300, -10 250, -36 196, 10 204"
    )
    p.lay(hole.grown(7) & body, "#e8f0c8", line=2)
    p.ink(
        hole
        | at.stroke(
            "-40 300, -90 330!, -100 380!, -150 400!, -160 460; -30 200, -76 190!, "
            "-96 150!, -130 160; 60 376, 40 430!, 66 470!, 46 516",
            (13, 7, 2),
        ),
        key=1,
    )


def fledgling(p: Print) -> None:
    at = Frame(530, 370, 1.15, -10)
    wing = at.shape("-40 80, 50 70, 150 70!, 116 100!, 140 124!, 94 132!, 100 164!, 0 156")
    chick = at.shape(
        "-130 110, -110 30, -70 -40, -10 -76, 50 -56, 70 0, 40 60, 0 120, -60 150"
    ) | at.stroke(
        "-20 -70, -40 -120, -24 -144; 0 -70, 4 -110, 24 -130; -40 -60, -76 -96", (16, 10, 2)
    )
    p.lay(at.poly("50 -34, 150 -76, 78 -8, 146 16, 50 26"), "#e09030", line=3.4)
    for piece in (wing, chick):
        model(p, piece, "#fcd848", around(*at.at(10, -18)), shade=0.3, shine=0, line=4)
        rings = Field(lambda x, y: np.sin(distance(*at.at(10, -18)).at(x, y) / 3.2))
        p.lay(piece.shrunk(4).where(rings - 0.3, 0.3), "#fffbe8")
        p.ink(piece.shrunk(4).where(-rings - 0.8, 0.3), sepia=0.9)
    p.lay(at.disc(10, -18, 22), line=3)
    p.ink(at.disc(13, -19, 13), key=1)
    p.cut(at.disc(9, -24, 4))
    lip = poly("380 480, 410 530, 440 490, 470 550, 510 500, 540 560, 580 520, 590 600, 420 640")
    model(p, lip, BRONZE, heading(-14), line=0, shade=0.3, tone=0.1)
    p.lay(
        stroke("380 480!, 410 530!, 440 490!, 470 550!, 510 500!, 540 560!, 580 520", (10, 10)),
        "#e8f0c8",
        line=2,
    )
    for x, y, turn in ((470, 200, -20), (730, 640, 60), (650, 200, 140)):
        model(
            p,
            Frame(x, y, 0.9, turn).poly("-44 10, -30 -30, 20 -36, 46 0, 22 -2, 10 22, -12 2"),
            BRONZE,
            line=3,
        )


def pigeon(p: Print, at: Frame) -> None:
    p.ink(at.stroke("-6 -20, -8 8; 14 -20, 14 8", (6, 6)), sepia=1, key=0.4)
    model(
        p,
        at.shape(
            "-116 -10!, -50 -64, 0 -92, 6 -136, 34 -154, 56 -140!, 80 -150!, 58 -124!, "
            "66 -70, 36 -20, -40 -14"
        ),
        "#e0e4dc",
        length=24,
    )
    model(
        p,
        at.shape("20 -76, -24 -78, -100 -30!, -10 -34"),
        "#90a0ac",
        heading(at.angle - 20 * at.flip),
        tone=0.2,
    )
    p.ink(at.disc(38, -136, 4.6) | at.stroke("8 -108, 34 -98, 58 -104", 8), key=0.9)


def draw() -> Print:
    p = Print("brass", light=(1, -0.2), brass="#fccc38")
    belfry(p)
    bell(p)
    fledgling(p)
    pigeon(p, Frame(220, 1024, 0.9, 4))
    pigeon(p, Frame(700, 1140, 1.1, 10, -1))
    worm = tube("270 850, 300 860, 304 896, 290 926, 310 954", 12)
    model(p, worm, "#d8a078", contours(worm) * 1j, line=2.2)
    return p
