"""The cathedral came out of the mountain in one piece, and the mountain has not forgotten."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Graded,
    Print,
    around,
    beam,
    bricks,
    carve,
    curve,
    disc,
    distance,
    eye,
    flow,
    frayed,
    gouges,
    halo,
    heading,
    hills,
    house,
    jitter,
    noise,
    part,
    polar,
    poly,
    radiate,
    ragged,
    shape,
    sky,
    slope,
    stroke,
)

CARD = Card(
    description=(
        "Sunset shines through a cathedral-shaped hole in a sad mountain, where goats gather, "
        "and the mountain looks down at the same cathedral in the town below."
    ),
    hero="place",
    mood="lonely",
    light="dusk",
    viewpoint="wide",
    themes=("memory", "making"),
)

OUTLINE = (
    "-130 0, -130 -190, -112 -190, -112 -240, -80 -400, -48 -240, -48 -190, -40 -190, 0 -250, "
    "40 -190, 48 -190, 48 -240, 80 -400, 112 -240, 112 -190, 130 -190, 130 0"
)
HOLE = Frame(250, 760, 0.95, -3)
STONE = "#786c9c"


def evening(p: Print) -> None:
    sky(p, "#b888a8 #f0a878 #fcd898 #fcecc0", 900, around(250, 640), 0.2)
    hills(p, "400 800, 640 700, 820 660", "#b090b0 #f0c8a0", 160, 3)


def mountain(p: Print) -> None:
    mass = poly(
        ragged(
            curve(
                "-20 440!, 90 300, 230 170, 400 70!, 520 130, 610 250!, 600 330!, 660 430!, "
                "596 456!, 600 520, 560 580!, 600 720, 700 900!, 700 1000!, -20 1000!",
                True,
            ),
            2.6,
            4,
        )
    )
    strata = flow("400 80, 160 300, 0 520; 410 90, 440 400, 420 900; 560 600, 680 900", 16)
    carve(
        p,
        mass,
        Graded("#8c80b8 #f0b890", slope(200, 0, 620, 0)),
        strata,
        ground="#282040",
        tone=noise(110, 40, 110) * 0.2 + 0.14,
        gap=9,
        length=70,
    )
    cap = mass & poly(
        "200 160, 400 40, 640 230, 560 220, 520 190, 470 240, 420 180, 350 250, 310 200, 220 250"
    )
    p.lay(frayed(cap, radiate(400, 30), 6) & mass.shrunk(2), "#fcecd8")
    face = shape(
        "440 290, 540 260, 600 300, 600 340!, 654 428!, 594 454!, 596 520, 540 570, 450 480"
    )
    p.lay(frayed(face, heading(100), 12) & mass.shrunk(3), "#c8a0a8")
    p.ink(gouges(face, around(560, 400), 0.14, 8), violet=1, key=0.3)
    eye(p, Frame(536, 350, 2, 14), "#5cc0b8", (0.6, 1), 0.4)
    p.ink(
        stroke("476 318, 530 306, 580 276", (5, 16, 9))
        | stroke(
            "596 496, 556 496, 520 524; 604 440, 584 430, 584 410; 500 384, 536 392, 566 384", 8
        ),
        key=1,
    )
    p.lay(
        stroke("510 366, 494 450, 490 600, 470 760, 480 900", (8, 12, 18, 16, 26)),
        "#a8e0dc",
        line=1.4,
    )


def hole(p: Print) -> None:
    gap = HOLE.poly(OUTLINE)
    p.lay(gouges(gap.grown(60), radiate(250, 640), gap.soft(26) * 0.8, 9, 40), "#f8c080")
    p.lay(gap, "#c07868", line=3)
    through = gap & gap.moved(-12, -6)
    p.lay(through, Graded("#fffbe8 #fcd878 #f4a060", distance(250, 660) * (1 / 280)))
    p.cut(gouges(through, radiate(250, 660), halo(250, 660, 300) * 0.5, 9) | disc(250, 660, 46))
    for x, size, flip in ((166, 0.9, 1), (236, 0.7, 1), (320, 1, -1)):
        at = Frame(x, 758, size, 0, flip)
        p.ink(
            at.tube("-22 -30, 14 -32, 24 -56, 38 -54", 24, 20, 10)
            | at.stroke(
                "-26 -30, -28 0; -16 -30, -14 0; 8 -30, 8 0; 16 -30, 20 0; 24 -60, 12 -80, "
                "-6 -76; 34 -52, 34 -36; -30 -36, -40 -46",
                (7, 4),
            ),
            key=1,
        )


def cathedral(p: Print) -> None:
    at = Frame(590, 1120, 0.95, 1)
    front = at.poly(OUTLINE)
    part(p, front, 5, "#fce0a8")
    bricks(p, front, "#c8b8d4", (30, 16), mortar=STONE, joint=2)
    p.shade(front, front.lit(20, 0) * 0.6)
    p.ink(
        at.stroke(
            "-48 -190, -48 0; 48 -190, 48 0; -130 -190, -48 -190; 130 -190, 48 -190; "
            "-112 -240, -48 -240; 112 -240, 48 -240; -130 -96, 130 -96",
            (5, 5),
        ),
        key=1,
    )
    p.outline(front, 4.5)
    for u, v, size in (
        (0, 0, 1.5),
        (-88, 0, 1),
        (88, 0, 1),
        (-88, -110, 1),
        (88, -110, 1),
        (-80, -196, 0.6),
        (80, -196, 0.6),
    ):
        p.lay(
            at.frame(u, v, size).shape("-16 0!, -16 -34, 0 -58!, 16 -34, 16 0!"), "#fcc848", line=4
        )
    p.lay(at.disc(0, -146, 34), "#fcc848", line=4)
    p.ink(
        at.stroke(
            [[polar(0, -146, 32, a), polar(0, -146, -32, a)] for a in range(0, 180, 30)], (3.4, 3.4)
        ),
        key=1,
    )


def town(p: Print) -> None:
    hills(p, "-20 880, 300 860, 600 900, 820 870", "#e8b088 #786890", 300)
    beam(p, "130 762, 370 750, 760 1060, 300 1130", "#fce0a0", 0.7)
    for x, y, size in (
        (40, 1000, 0.5),
        (120, 1030, 0.55),
        (220, 1050, 0.55),
        (330, 1090, 0.6),
        (740, 1090, 0.6),
    ):
        house(p, Frame(x, y, size), "#e8c8b0", "#885068", "#fcc848", 64)
    cathedral(p)
    for x in range(10, 800, 112):
        house(
            p,
            Frame(x, 1220 + jitter(14) - (x < 380) * 30, 0.85),
            "#a090b0",
            "#382848",
            "#fcc848",
            64,
        )


def draw() -> Print:
    p = Print("desert", light=(1, -0.3))
    evening(p)
    mountain(p)
    hole(p)
    town(p)
    return p
