"""There is a horse in the plank. The plane is letting it out, and one nail is not."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Print,
    Shape,
    between,
    carve,
    curve,
    flow,
    heading,
    model,
    noise,
    polar,
    shadow,
    spaced,
    spiral,
    stripes,
    stroke,
    union,
    whole,
    wood,
)

CARD = Card(
    description=(
        "A wild horse gallops inside the grain of a plank, with a knot for an eye; a plane's "
        "shavings curl off as its mane, and one nail pins its tail."
    ),
    hero="animal",
    mood="angry",
    light="pale",
    viewpoint="close-up",
    indoors=True,
    props=("nail",),
    themes=("freedom", "making"),
)

HORSE = Frame(420, 690, 1.02, -30)
BOARD = Frame(400, 600, 1, 22)
STEEL = "#6890b8"


def silhouette() -> Shape:
    at = HORSE
    return union(
        [
            at.shape(
                "-220 -50, -130 -84, -20 -60, 60 -96, 130 -200, 200 -250!, 206 -300!, "
                "236 -252!, 290 -200, 346 -110, 336 -84!, 310 -104!, 314 -70!, 286 -76, "
                "230 -140!, 196 -60, 170 40, 90 90, -40 80, -130 70, -216 40"
            ),
            at.tube(
                "130 30, 230 40!, 240 130!, 216 160; 100 60, 170 130!, 120 200!, 90 206",
                70,
                38,
                26,
                32,
            ),
            at.tube(
                "-150 10, -150 120!, -250 170!, -290 270; -180 0, -230 80!, -330 90!, -390 150",
                100,
                50,
                28,
                32,
            ),
            at.stroke("-210 -40, -270 -110, -330 -100, -350 -40", (26, 84, 70, 8)),
        ]
    )


def bench(p: Print) -> None:
    carve(
        p,
        whole(),
        STEEL,
        heading(-10),
        ground="#283c58",
        shine=0,
        tone=noise(200, 40) * 0.1 + 0.14,
        length=120,
        gap=10,
        line=0,
    )
    wood(p, BOARD.rect(-370, -800, 400, 800), "#b88040", 112)


def plank(p: Print) -> None:
    board, horse = BOARD.rect(-380, -800, 366, 800), silhouette()
    p.lay(board, "#fcecc0", line=5)
    swell = (
        horse.soft(14) * 26
        + horse.soft(60) * 110
        + noise(300, 90, 112) * 14
        + noise(40, 14, 112) * 1.4
    )
    years = stripes(112, 19, swell)
    p.ink(board.where(years + 0.1, 1), ochre=0.45)
    p.ink(board.where(years - 0.72 + noise(80, 24, 112) * 0.3, 0.25), tan=1.1, key=0.12)
    p.lay(horse, "#b87038")
    rings = stripes(-30, 15, horse.soft(10) * 30 + horse.soft(30) * 90 + noise(90, 30, -30) * 5)
    p.ink(horse.where(rings - 0.6 + noise(60) * 0.3, 0.3), tan=1, key=0.4)
    p.lay(horse.where(-rings - 0.85, 0.2), "#e8b060")
    p.shade(horse, horse.lit(8, 16) * 0.5)
    p.outline(horse, 5)
    p.lay(HORSE.shape("186 -246!, 176 -320!, 222 -256"), "#b87038", line=4)
    for u, v, r in ((252, -190, 22), (324, -118, 6)):
        p.lay(HORSE.disc(u, v, r * 1.2, r), "#fcecc0", line=3.4)
        p.ink(HORSE.disc(u + 2, v, r * 0.55), key=1)
    p.ink(HORSE.stroke("224 -226, 256 -214, 284 -190", 10), key=1)


def shaving(p: Print, at: Frame) -> None:
    curl = at(
        np.vstack([curve("20 30, 10 -20, -12 -50, -16 -80")[:-1], spiral(-50, -84, 34, -1.5, 0)])
    )
    ribbon = stroke([curl], (4, 26, 24, 16, 6))
    p.shade(ribbon.moved(9, 12), 0.8)
    model(p, ribbon, "#fce8b0", flow([curl]), line=3, shade=0.5, hatch="tan 1.2")


def plane(p: Print) -> None:
    at = Frame(330, 190, 1, -24)
    body = at.shape("-170 20!, -160 -20, -60 -26, 20 -60, 100 -24, 170 -14!, 170 20!")
    shadow(p, body.moved(16, 22), -24)
    model(p, at.poly("40 -20, -50 -130, -20 -146, 66 -30"), "#d8e4ec")
    model(
        p,
        at.tube("-110 -20, -96 -70, -130 -120", 44, 32, 40)
        | at.disc(126, -66, 28)
        | at.tube("126 -60, 126 -20", 24),
        "#905028",
    )
    model(p, body, STEEL, heading(-24), line=4.5)
    p.lay(at.disc(14, -22, 13), "#f0c850", line=3)


def nail(p: Print) -> None:
    x, y = HORSE.at(-322, -90)
    p.shade(stroke([[(x, y), (x + 90, y + 20)]], (12, 16)), 0.9)
    model(p, stroke([[(x, y), (x - 10, y - 90)]], (12, 20)), STEEL)
    model(p, Frame(x - 10, y - 96, 1, -8).disc(0, 0, 36, 16), "#b8d0e4", line=4)
    p.ink(
        stroke(
            [[polar(x, y, 14, turn), polar(x, y, 54, turn + 8)] for turn in (20, 80, 140)], (6, 1)
        ),
        key=1,
    )


def draw() -> Print:
    p = Print("indigo")
    bench(p)
    plank(p)
    for n, (x, y, _) in enumerate(spaced(HORSE("30 -76, 90 -140, 130 -200, 166 -230"), 6)):
        shaving(p, Frame(x, y, between(0.9, 1.15), -74 + n * 8))
    plane(p)
    nail(p)
    shaving(p, Frame(700, 1130, 0.9, 20))
    shaving(p, Frame(560, 1120, 0.7, 120))
    return p
