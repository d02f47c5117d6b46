"""A raven writes with its own black, and the words fly off. One brings a drop back."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Graded,
    Print,
    around,
    carve,
    chips,
    disc,
    distance,
    eye,
    flow,
    fur,
    glow,
    gouges,
    halo,
    heading,
    model,
    noise,
    poly,
    radiate,
    rect,
    shadow,
    shaggy,
    shape,
    stroke,
    whole,
    wipe,
    wood,
)

CARD = Card(
    description=(
        "A raven, drained white up to its neck, writes with a black quill, and the flourishes "
        "fly off as small ravens, one of which brings back a blue drop."
    ),
    hero="animal",
    mood="tender",
    light="pale",
    viewpoint="close-up",
    indoors=True,
    props=("quill",),
    themes=("making", "family"),
)


def study(p: Print) -> None:
    p.lay(whole(), Graded("#f8f0dc #f2dca4 #dcaa54 #a87840", distance(230, 420) * (1 / 760)))
    p.cut(
        gouges(whole(), around(250, 420), halo(250, 420, 760) * 0.3 + noise(160) * 0.12, 11, 130),
        depth=0.6,
    )
    p.shade(
        gouges(whole(), around(250, 420), (1 - halo(250, 420, 900, 300)) * 0.5 - 0.04, 9, 100), 0.5
    )
    wood(p, poly("0 960, 800 900, 800 1200, 0 1200"), "#8a6038", -5)
    p.shade(rect(0, 900, 800, 1200), wipe(0, 1000, 0, 1200, 0, 0.7))
    for turn, colour in ((0.4, "#e8d0a0"), (0, "")):
        page = shape(
            "70 930!, 230 938, 400 912!, 450 1020, 540 1120!, 300 1150, 50 1180!, 74 1060"
        ).moved(turn * 50, turn * 30)
        p.lay(page, colour, line=2.6)
        p.shade(gouges(page, heading(-6), page.lit(14, 14) * 0.3), 0.35)
    shadow(p, disc(640, 1050, 150, 26), -5)


def flourishes(p: Print) -> None:
    for row in range(3):
        t = np.linspace(0, 1, 220)
        x = 110 + t * (270 + row * 30) + np.sin(t * 50 + row) * 13
        y = 1046 + row * 38 - t * 34 + np.cos(t * 50 + row) * (8 + 5 * np.sin(t * 17 + row * 2))
        p.ink(stroke([np.column_stack([x, y])], (2, 4, 3, 5, 2)), key=1)
    p.ink(
        stroke(
            "214 992, 130 980, 70 900, 110 820, 170 850, 130 890, 66 800, 70 670, 150 600, "
            "200 650, 150 690, 96 600, 110 470, 200 380",
            (3, 8, 18, 5, 4, 20, 22, 5, 4, 16, 24, 4),
        ),
        key=1,
    )
    p.ink(
        stroke(
            "110 480, 150 440, 230 450, 262 400, 230 366, 216 400, 290 400, 350 330; "
            "104 520, 62 430, 80 350, 124 350, 110 384, 84 330, 130 270",
            (3, 12, 4, 3, 12, 2),
        ),
        key=1,
    )
    p.ink(chips(40, 60, 260, 340, 620, 4), key=1)


def fledgling(p: Print, at: Frame, beat: float) -> None:
    wing = (
        "14 -2!, 18 -30, 4 -62, -22 -86!, -16 -66!, -34 -76!, -25 -55!, -42 -60!, -29 -42!, "
        "-42 -42!, -26 -24, -18 0!"
    )
    body = at.shape(
        "62 0!, 40 -10, 28 -13, 10 -7, -26 -4, -66 -10!, -74 4!, -64 16!, -24 11, 10 15, 38 6"
    )
    wings = at.frame(0, 0, 1, beat).shape(wing) | Frame(
        *at.at(0, 4), at.size * 0.8, at.angle + 180 - 20 * at.flip, -at.flip
    ).shape(wing)
    carve(p, body | wings, "#b8c8d8", radiate(*at.at(16, 0)), shine=0.35, tone=0, length=24)
    p.cut(at.disc(33, -4, 2.8))


def raven(p: Print) -> None:
    for x, y in ((560, 1040), (660, 1024)):
        at = Frame(x, y)
        leg = at.tube("34 -150, 28 -90, 0 -8", 26, 16, 15) | at.stroke(
            "0 -8, -40 -8, -74 10; 0 -8, -24 10, -44 32; 0 -8, 26 -4, 48 12", (15, 12, 2)
        )
        model(p, leg, "#d8d0c0", heading(10), tone=0.2, line=3)
    model(p, shape("680 780, 860 900!, 860 1030!, 660 900"), "", heading(32), tone=0.12, length=140)
    body = shape(
        "346 590, 380 520, 450 490, 540 506, 640 540, 730 640, 790 800, 740 890, 680 930!, "
        "650 905!, 590 940!, 550 890, 480 800, 440 720, 380 680"
    )
    along = flow("360 580, 480 520, 660 570, 780 780; 400 680, 480 780, 600 910", 8)
    fur(p, body, "", along, length=44, tone=0.04)
    for row, (length, count) in enumerate(((300, 5), (200, 6), (130, 6), (80, 5))):
        for n in range(count):
            at = Frame(
                640 - row * 22 + n * 17 - 20, 740 - row * 26 - n * 26, length / 100, 46 + n * 2.5
            )
            wide = 2300 / length
            feather = at.shape(f"0 0, 20 {-wide}, 70 {-wide}, 100 0, 70 {wide}, 20 {wide}")
            root = wipe(*at.at(0, 0), *at.at(36, 0), 0, 1)
            p.lay(feather, line=3, amount=root)
            p.shade(
                gouges(feather, heading(at.angle + 24), feather.lit(-8, 10) * root * 0.55, 6, 30),
                0.7,
            )
            p.ink(at.stroke("20 0, 92 0", 240 / length), key=0.7)
    black = wipe(455, 630, 600, 700, 1, 0)
    coat = shaggy(body, along, 36)
    hood = coat.where(black - 0.8) | gouges(coat, along, black * 1.15, 9, 60)
    hood |= stroke(
        [[(x, 660), (x + 6, 710), (x + 26, 740 + (x - 380) * 0.7)] for x in range(384, 470, 14)],
        (20, 14, 1),
    )
    p.lay(hood, key=1, indigo=0.6)
    p.lay(gouges(body.where(black - 0.7), along, body.lit(-8, -30) * 0.4 + 0.06, 7, 30), "#9cb8d8")


def beak_and_quill(p: Print) -> None:
    carve(p, shape("386 640!, 320 676, 240 716!, 330 706, 400 680!"), "#9cb8d8", heading(-24))
    at = Frame(214, 992, 1, 11)
    vane = at.shape("0 -330!, -30 -390, -34 -470, 10 -570!, 32 -470, 24 -410!, 12 -400!, 22 -384")
    carve(
        p,
        vane,
        "#c8d4e0",
        flow([at("-4 -380, -40 -440"), at("6 -380, 40 -450")]),
        tone=0.1,
        length=26,
    )
    p.lay(at.stroke("0 0, -3 -200, 0 -400, 8 -550", (3, 13, 12, 9, 2)), line=2.4)
    p.ink(at.stroke("0 2, -1 -60", (3, 11)), key=1)
    carve(
        p,
        shape("366 566!, 290 606, 244 660, 230 704!, 300 668, 396 636!"),
        "#b8cce0",
        flow("366 570, 280 620, 232 700"),
        length=80,
    )
    p.cut(stroke("270 684, 340 660, 410 642", 4))
    p.lay(disc(420, 574, 27, 22), "#7890b8")
    eye(p, Frame(420, 574, 1.25, -14), "#e6b450", (0.5, -0.8), 0.1)


def drop(p: Print) -> None:
    glow(p, 560, 400, 96, "", rings=True)
    fledgling(p, Frame(628, 320, 1.15, -32, -1), -10)
    bead = shape("566 356!, 586 404, 580 432, 556 436, 542 410")
    model(p, bead, "#2870e0", shade=0.4, line=2.6)
    p.cut(stroke("556 398, 552 414, 558 426", 5))


def draw() -> Print:
    p = Print("indigo", blue="#3890f0")
    study(p)
    flourishes(p)
    for x, y, size, turn, beat in (
        (225, 340, 0.8, -50, 0),
        (380, 290, 0.95, -42, 14),
        (170, 225, 0.55, -60, -10),
        (300, 170, 0.8, -30, 20),
        (470, 140, 0.66, -24, -14),
        (585, 84, 0.42, -14, 10),
        (390, 66, 0.36, -20, 0),
    ):
        fledgling(p, Frame(x, y, size, turn), beat)
    raven(p)
    beak_and_quill(p)
    drop(p)
    return p
