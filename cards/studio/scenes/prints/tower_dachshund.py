"""The guard dog has been all the way round, and has met an intruder at last."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Graded,
    Plane,
    Print,
    arch,
    around,
    below,
    bricks,
    carve,
    curve,
    distance,
    eye,
    flow,
    fur,
    gouges,
    heading,
    hills,
    model,
    pick,
    pieces,
    points,
    poly,
    radiate,
    ring,
    scales,
    shadow,
    shape,
    sky,
    spaced,
    stroke,
    tapered,
    tube,
    whole,
    wipe,
)

CARD = Card(
    description=(
        "A very long dachshund stretches right round a castle tower and snarls at its own tail, "
        "while birds perch on its back and a ladder leans on it."
    ),
    hero="animal",
    mood="angry",
    light="day",
    viewpoint="above",
    props=("tower", "ladder"),
    themes=("quarrel", "fear"),
)

RUST = "#d06c30"
SPINE = curve("250 900, 130 800, 80 660, 150 530, 400 470, 650 530, 730 680, 700 840, 620 930")


def courtyard(p: Print) -> None:
    p.lay(whole(), Graded("#fcf0c8 #ecd8a4 #a8b0b8", distance(380, 900) * (1 / 950)))
    for radius in range(190, 1000, 46):
        circle = ring(410, 720, radius, radius * 0.7, 0.004)
        cobbles = [tapered(circle[n : n + 9], 6) for n in range(radius % 7, len(circle) - 9, 10)]
        p.ink(pieces(cobbles), dove=0.6, key=0.1)
    p.shade(gouges(whole(), around(410, 600), wipe(0, 1020, 0, 1220, 0, 0.45), 9), 0.7)
    yard = below("-20 300, 400 220, 820 300")
    with p.only(whole() - yard):
        sky(p, "#88b0cc #f0ecd0", 150)
        hills(p, "-20 130, 200 100, 500 140, 820 90", "#a4bc90 #789868", 140)
    wall = stroke("-20 300, 400 220, 820 300", (80, 80)) | pieces(
        Frame(x, y, 1, a)(points("-20 -66, 20 -66, 20 0, -20 0"))
        for x, y, a in spaced("-20 300, 400 220, 820 300", 13)
    )
    bricks(p, wall, "#b8c0c8", (44, 22))
    p.outline(wall)
    shadow(p, stroke([np.add(SPINE, (20, 80))], (110, 90, 110)), 0, 0.8)


def body(p: Print) -> None:
    for path in (
        "640 930, 690 1020!, 650 1036",
        "570 950, 590 1050!, 546 1064",
        "190 880, 160 990!, 200 1004",
        "260 920, 270 1030!, 312 1040",
    ):
        model(p, tube(path, 70, 38, 34), "#b05428")
    length = tube([SPINE], 150, 132, 110, 100, 116, 136, 150)
    model(p, length, RUST, flow([SPINE], 6), line=4.5, tone=0.08, length=34)
    tail = stroke("590 930, 540 900, 520 840, 536 760", (52, 36, 24, 3))
    model(p, tail - length.shrunk(8), RUST, line=3.6)
    p.ink(stroke("566 760, 580 800, 574 836; 594 770, 604 800, 600 826", 5), key=1)


def tower(p: Print) -> None:
    shadow(p, poly("400 740, 540 640, 660 640, 600 760"), -20)
    wall = shape("250 270!, 570 270!, 540 700!, 410 750, 280 700!")
    p.lay(wall, key=1)
    for v in range(270, 740, 34):
        reach = 160 - (v - 270) * 0.07
        for turn in range(-90 - v % 4 * 7, 90, 28):
            a, b = np.radians(np.clip((turn + 1, turn + 27), -90, 90))
            corners = [
                (410 + reach * np.sin(t), v + drop + 44 * np.cos(t))
                for t, drop in ((a, 2), (b, 2), (b, 32), (a, 32))
            ]
            p.lay(poly(corners) & wall.shrunk(3), pick(("#c0ccd8", "#a0b4cc", "#dce0dc")))
    p.shade(wall, wipe(400, 0, 570, 0, 0, 0.8))
    p.ink(gouges(wall, 1j, wipe(420, 0, 570, 0, 0, 0.55)), key=0.9)
    p.lay(arch(350, 440, 390, 520), key=1)
    roof = shape("410 50!, 480 190, 610 290!, 410 366, 210 290!, 340 190")
    model(p, roof, "#5878a8", radiate(410, 40), line=4.5)
    scales(p, roof, 30)
    p.ink(tube("410 60, 410 30", 6), key=1)
    model(p, shape("412 30!, 470 36, 540 60!, 470 70, 414 66!"), RUST, line=2.6)


def snarl(p: Print) -> None:
    at = Frame(290, 850, 1.12, -4)
    model(p, at.tube("-96 -30, -90 40, -40 96", 26), "#5878a8")
    p.lay(at.poly("30 10, 170 -10, 150 70, 30 60"), "#602828")
    p.lay(
        at.poly(
            "70 16, 80 40, 90 12; 96 10, 104 30, 114 8; 134 4, 146 44, 156 0; 84 62, 96 40, "
            "104 62; 116 64, 128 40, 136 66"
        ),
        line=1.6,
    )
    model(
        p,
        at.shape(
            "-80 0, -60 -70, 10 -90, 64 -56, 170 -50, 184 -20, 160 4, 80 14, 40 40!, 90 60, "
            "150 62, 140 86, 40 96, -50 70"
        ),
        "#e08440",
        radiate(*at.at(200, 0)),
        length=24,
        line=4.5,
        shade=0.8,
    )
    carve(p, at.disc(174, -38, 20, 17), "", shine=0.7, tone=0)
    fur(
        p,
        at.shape("-16 -76, -70 -90, -140 -30, -150 50, -100 56, -50 0"),
        "#e08440",
        heading(120),
        dark=True,
    )
    eye(p, at.frame(30, -36, 1.15, 18), "#f0c040", (0.9, -0.3), 0.1)
    p.ink(
        at.stroke("-4 -72, 30 -60, 64 -36", (5, 14, 6))
        | at.stroke(
            "84 -50, 92 -34, 84 -18; 104 -48, 112 -34, 104 -18; 124 -46, 130 -34, 124 -20", 5
        ),
        key=1,
    )


def settlers(p: Print) -> None:
    ladder = Plane("70 560, 120 570, 96 790, 34 776")
    p.lay(
        ladder.tube(
            [*([(u, 0), (u, 1)] for u in (0, 1)), *([(0, v / 7), (1, v / 7)] for v in range(1, 7))],
            9,
        ),
        "#f8e0a0",
        line=2,
    )
    for x, y, flip in (
        (150, 470, 1),
        (206, 444, -1),
        (610, 456, 1),
        (664, 478, -1),
        (716, 526, -1),
    ):
        at = Frame(x, y, 0.9, 0, flip)
        model(
            p,
            at.shape("-44 -26!, -12 -28, 2 -52, 20 -50!, 34 -44!, 20 -38!, 16 -10, -10 2"),
            "",
            line=2.6,
            shade=0.5,
        )
        p.ink(at.disc(11, -44, 3) | at.stroke("4 -24, -10 -14, -28 -20", 5), key=1)
    model(
        p,
        tube("360 1130, 470 1110", 18) | tube("350 1120, 352 1142; 478 1098, 482 1120", 24),
        "",
        line=3,
    )


def draw() -> Print:
    p = Print("linen", peach="#ec8448", dove="#7898c4", key="#2a2024")
    courtyard(p)
    body(p)
    tower(p)
    snarl(p)
    settlers(p)
    return p
