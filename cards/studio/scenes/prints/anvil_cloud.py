"""The anvil has floated off, and the feather is too heavy for the ground."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Print,
    beside,
    between,
    branches,
    carve,
    chips,
    cloud,
    contours,
    curve,
    fade,
    flow,
    gouges,
    halo,
    heading,
    hills,
    house,
    jitter,
    model,
    part,
    radiate,
    ragged,
    scatter,
    sky,
    stroke,
)

CARD = Card(
    description=(
        "A huge black anvil floats among clouds with a lark nesting on it, while below one "
        "white feather has split a tree stump and cracked the ground."
    ),
    hero="object",
    mood="wondrous",
    light="pale",
    viewpoint="below",
    props=("anvil", "feather"),
    themes=("freedom", "power"),
)

ANVIL = Frame(420, 340, 1.12, -13)
IMPACT = (500, 1070)


def air(p: Print) -> None:
    sky(
        p,
        "#70c0c0 #a8dcd4 #e4f0dc #fae8a8",
        900,
        flow("0 200, 400 60, 800 100; 0 700, 400 640, 800 520", 6),
        0.16,
    )
    cloud(p, "520 150, 700 200, 860 170", (26, 56, 60))
    cloud(p, "-40 760, 200 790", (60, 24))
    cloud(p, "560 700, 840 650", (20, 54))
    cloud(p, "-40 520, 120 540, 260 560", (70, 60, 50), "", "#a8d0d4")


def anvil(p: Print) -> None:
    at, steel = ANVIL, "#a8dcd4"
    carve(
        p,
        at.shape("-160 190!, 0 140!, 200 190!, 246 216!, -100 224!"),
        steel,
        heading(-13),
        shine=0.3,
        tone=0.1,
    )
    carve(
        p,
        at.shape(
            "270 -90!, 306 -56!, 306 -14!, 190 40, 150 110, 240 176!, 246 216!, 200 190!, "
            "40 100!, 60 -20!"
        ),
        steel,
        heading(30),
        shine=0,
        tone=0.16,
    )
    body = at.shape(
        "-330 -78!, -220 -70, -130 -68!, -128 -90!, 270 -90!, 270 -44!, 150 -2, 104 70, "
        "130 126, 200 152!, 200 190!, 96 190!, 20 160, -56 190!, -160 190!, -160 152!, "
        "-84 124, -56 66, -100 14, -240 -18"
    )
    along = flow(
        [
            at(guide)
            for guide in (
                "-320 -70, 0 -66, 270 -70",
                "-300 -50, -100 0, -46 66, -150 170",
                "260 -50, 130 0, 96 70, 190 170",
            )
        ]
    )
    part(p, body, 2.5, steel)
    carve(p, body, steel, along, shine=0.95, gap=8, length=90)
    p.cut(
        at.stroke("-122 -82, 70 -83, 266 -82; -310 -72, -220 -62, -134 -60", 7)
        | at.stroke("-120 -52, 70 -52, 262 -52", 3.4)
    )
    p.lay(chips(16, 330, 300, 560, 400, 4) & body, steel)
    cloud(p, "500 620, 620 590, 760 570", (22, 46, 30), "", "#b4dcdc")


def lark(p: Print) -> None:
    at = ANVIL.frame(20, -92, 1.15)
    p.ink(
        at.stroke("-44 -92, -76 -108; -46 -84, -76 -84", (10, 1))
        | at.stroke(
            "-24 -102, -8 -118, 10 -122; -18 -100, 0 -110, 16 -110; 30 -34, 70 -52, "
            "104 -80; 34 -28, 76 -42, 110 -62",
            (10, 8, 1),
        ),
        key=1,
    )
    bird = at.shape(
        "56 -42!, 16 -60, -6 -76, -14 -98, -34 -104, -50 -90, -50 -66, -52 -36, -10 -6, 34 -16"
    )
    model(p, bird, fade("#d0a060 #fcf0c8", 110, 200), heading(60), shade=0.5, length=14, tone=0.08)
    carve(
        p, at.shape("-20 -52, 14 -58, 72 -40!, 14 -22"), "#f0d088", heading(4), tone=0.25, length=30
    )
    p.ink(at.disc(-32, -88, 3.8), key=1)
    straws = [
        at(f"{x - 34} {y + jitter(9)}, {x} {y + 5}, {x + 34} {y + jitter(9)}")
        for x, y in scatter(26, -44, -24, 44, -4)
    ]
    for some in (straws[::2], straws[1::2]):
        p.lay(stroke(some, 7), "#f0cc60", line=1.4)


def ground(p: Print) -> None:
    hills(p, "-20 880, 200 850, 460 890, 820 846", "#90c0bc #d8e8d0", 60)
    house(p, Frame(90, 915, 0.62), "#f8f0d8", "#506070", tall=56)
    earth = hills(p, "-20 910, 400 904, 820 916", "#f8e8a8 #e4bc78", 280)
    p.ink(gouges(earth, radiate(*IMPACT), halo(*IMPACT, 440) * 0.4, 8, 50), fawn=1)
    for x, y in (
        (-20, 1040),
        (60, 1220),
        (340, 1240),
        (700, 1230),
        (830, 1100),
        (830, 950),
        (170, 930),
        (-20, 1150),
    ):
        crack = ragged([IMPACT, (x, y)], 9, 14)
        p.lay(stroke([np.add(crack, (0, 5))], (34, 18, 4)), "#fcf4d0")
        p.ink(
            stroke([crack], (30, 14, 2))
            | branches(crack[3][0], crack[3][1], 120, between(150, 220), 2),
            key=1,
        )


def block(p: Print) -> None:
    for at in (Frame(470, 1090, 1.1, -24), Frame(530, 1090, 1.1, 22, -1)):
        half = at.shape(
            "0 0!, -60 10, -130 0!, -104 -40, -100 -150!, 0 -160!, -12 -120!, 4 -90!, -12 -50!"
        )
        carve(p, half, "#d4ac8c", heading(90 + at.angle, 12), tone=0.2, shine=0.6, gap=9)
        top = at.shape("2 -182!, -70 -176, -102 -152, -70 -132, 0 -128!, -10 -156!")
        p.lay(top, "#f8dc98", line=3)
        p.ink(gouges(top, contours(top), 0.25, 7), key=0.8)
    p.lay(chips(26, 300, 820, 720, 960, 8), "#d4ac8c", line=1.6)


def feather(p: Print) -> None:
    shaft = curve("498 1060, 494 920, 470 800, 404 690")
    vane = stroke([shaft[14:]], (10, 70, 104, 106, 84, 6))
    vane -= stroke("420 860, 484 900; 540 790, 480 836; 396 760, 458 790", (12, 1))
    barbs = flow(
        [
            beside(shaft, 0),
            "410 800, 480 870",
            "550 790, 500 880",
            "440 930, 490 990",
            "540 920, 504 990",
            "380 720, 440 760",
            "470 680, 456 760",
        ]
    )
    p.ink(vane.grown(3), key=1)
    p.lay(vane)
    p.ink(gouges(vane, barbs, vane.lit(12, 6) * 0.3 + 0.1, 7, 50), ice=1, key=0.2)
    p.lay(stroke([shaft], (12, 9, 3)), line=2)


def draw() -> Print:
    p = Print("frost", key="#1c2434")
    air(p)
    anvil(p)
    lark(p)
    ground(p)
    block(p)
    feather(p)
    return p
