"""A well has been drawn out like a telescope, and its frog sees the sea."""

from itertools import pairwise

import numpy as np

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Line,
    Print,
    around,
    below,
    carve,
    cumulus,
    eye,
    glow,
    gouges,
    heading,
    hills,
    house,
    model,
    part,
    pick,
    poly,
    radiate,
    ragged,
    rope,
    scales,
    sky,
    stroke,
    swallow,
    tube,
    union,
    water,
    wipe,
    wood,
)

CARD = Card(
    description=(
        "A stone well rises from a cracked plain like a telescope and lets its bucket up into a "
        "cloud, while a frog on the rim gazes at the distant sea."
    ),
    hero="place",
    mood="triumphant",
    light="day",
    viewpoint="above",
    props=("bucket", "tower"),
    themes=("water", "curiosity"),
)

WELL = Frame(320, 600, 1, 9)


def plain(p: Print) -> None:
    sky(p, "#3868b0 #98c0e0 #f8e8b0", 760, radiate(700, 740), 0.16)
    glow(p, 700, 740, 190, "#fff8dc")
    water(p, below("-20 770, 400 740, 820 760"), "#2858a8 #68b8d0", swell=3)
    land = hills(p, "-20 740, 200 750, 480 850, 820 900", "#f0d8a0 #e8bc68 #c88840", 380)
    for x, y in (
        (820, 990),
        (820, 1150),
        (560, 880),
        (560, 1230),
        (-20, 900),
        (-20, 1080),
        (60, 1220),
    ):
        p.ink(stroke([ragged([(240, 1150), (x, y)], 11, 13)], (18, 8, 2)) & land, key=0.95)
    p.shade(poly("220 1160, -20 1130, -20 1010, 240 1130"), 0.7)
    for x, y in ((470, 1100), (540, 1130), (610, 1090), (400, 1170)):
        house(p, Frame(x, y, 0.36), "#f8ecd0", "#a06838", tall=50)


def drum(p: Print, top: float, base: float, radius: float) -> None:
    """One length of the telescope, seen from above, so that its courses sag."""
    turn = np.linspace(-np.pi / 2, np.pi / 2, 40)

    def course(v: float) -> Line:
        reach = radius * (1 - (v - top) / (base - top) * 0.14)
        return WELL(np.column_stack([np.sin(turn) * reach, v + np.cos(turn) * reach * 0.36]))

    wall = poly(np.vstack([course(base), course(top)[::-1]]))
    p.lay(wall, "#e0c8a0", line=4)
    for row, (high, low) in enumerate(pairwise(np.linspace(top, base, 5).tolist())):
        under, over = course(low), course(high)
        for start, end in pairwise([0, *range(7 + row % 2 * 3, 36, 6), 39]):
            p.lay(
                poly(np.vstack([under[start : end + 1], over[start : end + 1][::-1]])),
                pick(("#f8ecd0", "#e8d0a0", "#b8b8b0", "#e8c888")),
                line=2.4,
            )
    dark = wipe(*WELL.at(radius * 0.3, 0), *WELL.at(-radius, 0), 0, 1)
    p.shade(wall, dark * 0.7)
    p.ink(gouges(wall, heading(99), dark * 0.75, 7, 60), key=0.9)
    model(p, tube([course(base)], radius / 8), "#f0c040", shade=0.8)


def mouth(p: Print) -> None:
    at = WELL
    model(p, at.disc(0, 0, 222, 84), "#f0e0b8", radiate(320, 600), tone=0.1, line=4)
    carve(p, at.disc(0, -2, 172, 56), "#5888c0", around(320, 640), shine=0.5)
    for u in (-190, 170):
        wood(p, at.rect(u - 14, -300, u + 14, 0), "#a87848", 99, line=3)
    model(p, at.tube("-190 -190, 170 -190", 40), "#c0946c")
    p.ink(at.tube("-200 -190, -246 -190!, -246 -130!, -286 -130", 12), key=1)
    for u in (-50, -30, -10, 10):
        rope(p, at(f"{u} -214, {u + 4} -190, {u} -166"), 16, "#f0d484")
    roof = at.poly("-250 -270, -170 -400, 150 -400, 226 -270")
    p.lay(roof, "#305080", line=5)
    scales(p, roof, 32)


def bucket(p: Print) -> None:
    carve(
        p,
        cumulus("400 30, 620 70, 840 110", (60, 110, 130)),
        "#a8c8e8",
        heading(0, 30),
        ground="#203058",
        shine=0.9,
    )
    rope(p, "370 420, 520 470, 640 440, 676 350", 13, "#f0d484")
    at = Frame(676, 280, 1.3, 184)
    p.ink(at.stroke("-44 0, -30 -46, 0 -58, 30 -46, 44 0", (5, 5)), key=1)
    wood(p, at.poly("-48 0, 48 0, 36 84, -36 84"), "#d09848", 94, gap=8)
    p.ink(at.stroke("-46 14, 46 14; -38 66, 38 66", (8, 8)), key=1)
    for x, y in ((590, 230), (760, 290), (600, 340), (750, 390), (720, 470)):
        p.lay(Frame(x, y, 1.3).shape("0 -20!, 8 4, 0 12, -8 4"), "#e0f0f8", line=1.6)


def frog(p: Print) -> None:
    at, green = Frame(400, 690, 2.3, 12), "#58b858"
    model(
        p,
        at.tube("16 -44, 36 -22, 34 0", 13, 8)
        | at.stroke("34 0, 50 2; 34 0, 42 10; 34 0, 26 10", (7, 6)),
        "#388848",
    )
    body = (
        at.shape("-52 -8, -46 -46, -12 -78, 10 -100, 44 -100, 76 -80, 52 -56, 28 -26, -6 -2")
        | at.disc(16, -102, 17)
        | at.disc(40, -104, 13)
    )
    part(p, body, 3)
    model(p, body, green, length=18, shade=0.8)
    p.lay(at.shape("62 -66, 40 -40, 14 -12, 4 -26, 24 -60"), "#f0ecb0")
    p.lay(at.shape("75 -80!, 44 -78, 20 -80!, 34 -64, 56 -64"), "#583820", line=2)
    model(
        p,
        at.tube("-38 -16, -10 -30, -34 4, -8 8", 32, 22, 11, 8)
        | at.stroke("-10 8, 10 4; -10 8, 8 14", (7, 6)),
        green,
    )
    p.ink(
        union([at.disc(u, v, 4) for u, v in ((-30, -48), (-16, -62), (-14, -48), (-2, -74))]),
        key=0.6,
    )
    eye(p, at.frame(16, -102, 0.7), "#f0c040", (0.9, 0.3), 0)
    model(
        p,
        at.tube("4 -52, 50 -42, 90 -36", 14, 9)
        | at.stroke("88 -36, 112 -34; 88 -36, 102 -24; 88 -36, 100 -48", (7, 6)),
        green,
    )


def draw() -> Print:
    p = Print("ocean", light=(1, -0.3), sand="#f8d860")
    plain(p)
    for top, base, radius in (
        (490, 550, 44),
        (410, 496, 68),
        (310, 416, 102),
        (180, 320, 150),
        (0, 170, 220),
    ):
        drum(p, top, base, radius)
    mouth(p)
    bucket(p)
    frog(p)
    for x, y, size in ((560, 950, 0.6), (640, 990, 0.4)):
        p.ink(swallow(Frame(x, y, size, -30)), key=1)
    return p
