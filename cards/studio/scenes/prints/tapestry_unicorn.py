"""The moths have eaten the fence, and the unicorn walks out of the tapestry."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Plane,
    Print,
    Shape,
    between,
    bricks,
    disc,
    eye,
    flow,
    fur,
    gouges,
    heading,
    jitter,
    model,
    pieces,
    polar,
    poly,
    radiate,
    ragged,
    rect,
    ring,
    shadow,
    shape,
    spaced,
    stripes,
    stroke,
    tiles,
    tube,
    whole,
    wipe,
)

CARD = Card(
    description=(
        "Moths eat through the fence in a flowered tapestry, and a unicorn steps out into the "
        "hall trailing threads, one of which a woven hound holds in its teeth."
    ),
    hero="animal",
    mood="triumphant",
    light="lamplit",
    viewpoint="level",
    indoors=True,
    props=("thread",),
    themes=("escape", "hunger"),
    interaction=True,
)

MADDER, CREAM = "#dc6878", "#f8e4b8"


def hall(p: Print) -> None:
    bricks(p, whole(), "#c8a888", (120, 60))
    tiles(p, Plane("-100 930, 900 930, 1200 1210, -400 1210"), "#f0d8b0", "#a05868", 9, 4)
    p.ink(stroke("0 930, 800 930", (6, 6)), key=1)
    shadow(p, disc(340, 1110, 200, 34))


def hound(p: Print) -> None:
    at = Frame(600, 290, 1, -4)
    body = at.shape(
        "-120 20!, -84 -14, -56 -28, -20 -20, 50 -40, 96 -24, 96 20, 70 10, 20 4, -30 30, -66 14"
    ) | at.tube(
        "-30 10, -60 70!, -84 76; -10 10, -26 74!, -46 80; 80 0, 56 40!, 70 76!, 50 80; "
        "94 -20, 126 -50, 116 -86",
        20,
        11,
        9,
    )
    p.lay(body, "#e0a850", line=3)
    p.lay(at.shape("-62 -26, -36 -24, -30 10, -52 0"), "#905030", line=2)
    p.ink(at.disc(-80, -4, 4) | at.disc(-118, 18, 5), key=1)


def tapestry(p: Print) -> Shape:
    hanging = shape("150 70!, 780 56!, 786 500, 780 880!, 460 892, 150 876!, 158 480")
    p.shade(hanging.moved(-16, 18), 0.9)
    p.lay(hanging, MADDER, line=4)
    p.lay(hanging.shrunk(10).where(stripes(45, 30) * stripes(135, 30) - 0.45), CREAM)
    p.lay(hanging.shrunk(36), "#283878", line=3)
    with p.only(hanging.shrunk(40)):
        spots = [
            (x + jitter(12), y + x % 2 * 32 + jitter(10))
            for x in range(200, 770, 59)
            for y in range(120, 880, 66)
        ]
        p.lay(
            stroke(
                [
                    [(x, y + 30), (x + u * 0.4, y + 14), (x + u, y + abs(u) * 0.6)]
                    for x, y in spots
                    for u in (-20, 0, 20)
                ],
                6,
            ),
            "#78a8b0",
        )
        for start, colour in enumerate((MADDER, CREAM, "#f0b848")):
            p.lay(
                pieces(
                    ring(*polar(x, y, 7, turn), 5)
                    for x, y in spots[start::3]
                    for turn in range(0, 360, 72)
                ),
                colour,
            )
        rails = tube([ring(500, 640 + v, 250, 170) for v in (0, -44)], 15)
        posts = tube(
            [[(x, y + 22), (x, y - 74)] for x, y, _ in spaced(ring(500, 640, 250, 170), 19)], 17
        )
        p.lay(rails | posts, MADDER, line=2.6)
        hound(p)
    model(p, tube("120 66, 800 50", 20) | disc(116, 66, 20), "#f0b848")
    return hanging


def hole(p: Print) -> None:
    gap = poly(ragged(ring(290, 740, 170, 170), 9, 3))
    bricks(p, gap & rect(160, 0, 800, 886), "#584860", (120, 60))
    loose = [
        [(x, y), (x + jitter(10), y + 30), (x + jitter(20), y + between(50, 110))]
        for x, y, _ in spaced(ring(290, 740, 170), 56)
        if x > 150
    ]
    for start, colour in enumerate((MADDER, "#7890c8", CREAM)):
        p.lay(stroke(loose[start::3], (6, 5, 2)), colour)


def unicorn(p: Print, hanging: Shape) -> None:
    fur(
        p,
        shape("660 540, 720 530, 744 620, 716 740!, 700 630"),
        "#f0c868",
        heading(85, 14),
        length=60,
    )
    model(
        p,
        tube("590 640, 580 730!, 610 780!, 596 846; 330 820, 220 850!, 210 950", 66, 34, 24, 26),
        "#e8dcd0",
    )
    body = shape(
        "176 456, 250 440, 330 510, 400 620, 500 590, 590 530, 664 550, 676 640, 660 710!, "
        "692 766!, 684 846!, 656 846!, 654 776!, 596 700!, 500 770, 400 850!, 374 960, "
        "366 1080!, 330 1080!, 332 960, 316 860!, 262 770, 250 660, 226 580!, 160 610, "
        "110 650, 70 630, 72 590, 120 520"
    )
    model(
        p,
        body,
        "",
        flow("200 460, 330 600, 350 800, 350 1060; 420 680, 600 600; 650 600, 670 840"),
        line=4.5,
        shade=0.75,
    )
    woven = wipe(420, 0, 560, 0, 0, 1)
    p.lay(body.shrunk(4), CREAM, amount=woven)
    p.ink(
        gouges(hanging, heading(0, 2), 0.3, 9, 40)
        - body.where(0.3 - woven, 0.3)
        - disc(290, 740, 190)
        - rect(0, 420, 420, 900),
        indigo=0.35,
        key=0.1,
    )
    p.lay(
        poly("326 1074, 370 1074, 376 1110, 310 1110; 194 946, 226 946, 236 982, 192 986"),
        "#f0b848",
        line=3,
    )
    for x, y, _ in spaced("390 610, 330 506, 240 436", 9):
        at = Frame(x, y, 1, jitter(10))
        model(
            p,
            at.stroke("-14 6, 30 -18, 64 4, 104 -12", (30, 30, 16, 1)),
            "#f8d070",
            heading(0, 20),
            line=2.4,
            tone=0.08,
        )
    model(p, shape("200 462!, 206 410, 232 380!, 238 424, 226 460!"), "", line=3)
    horn = poly("146 490, 176 466, 50 240")
    p.lay(horn, "#f8c840", line=3)
    p.ink(horn.where(stripes(10, 22) - 0.75), key=0.9)
    eye(p, Frame(166, 526, 0.9, -30), "#40589c", (-0.6, 0), 0.2)
    p.ink(
        stroke("84 590, 94 600, 88 612; 90 636, 124 620, 140 598; 226 580, 214 560, 212 534", 5),
        key=1,
    )
    for path, colour in (
        ("484 310, 470 400, 500 500, 490 640, 440 720", "#fc8090"),
        ("480 770, 500 900, 600 980, 560 1050, 700 1090", MADDER),
        ("440 810, 430 960, 480 1060, 440 1140, 560 1160", "#6880c8"),
        ("540 730, 620 900, 720 950, 700 1010", "#f0b848"),
    ):
        p.lay(tube(path, 9), colour, line=1.6)


def moth(p: Print, at: Frame) -> None:
    for side in (-1, 1):
        wing = at.shape(
            f"0 -10!, {side * 40} -36, {side * 72} -28!, {side * 56} 8!, {side * 44} 40, 0 20!"
        )
        model(p, wing, "#e8c898", radiate(*at.at(0, 0)), tone=0.15, line=2.6)
        p.lay(at.disc(side * 42, -12, 9), MADDER, line=2)
        p.lay(at.stroke(f"0 -22, {side * 8} -44, {side * 26} -54", 8), CREAM, line=1)
    fur(p, at.disc(0, 6, 13, 32), "#b08868", heading(at.angle), length=10)


def draw() -> Print:
    p = Print("indigo", light=(-1, -0.4), madder="#ec7890")
    hall(p)
    hanging = tapestry(p)
    hole(p)
    unicorn(p, hanging)
    for x, y, size, turn in (
        (110, 780, 0.95, 70),
        (500, 880, 0.8, -30),
        (310, 290, 0.85, 160),
        (110, 1050, 0.6, 20),
    ):
        moth(p, Frame(x, y, size, turn))
    return p
