"""A well has been drawn out like a telescope, and its frog sees the sea."""

from itertools import pairwise

import numpy as np

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Line,
    Print,
    between,
    carve,
    cloud,
    cumulus,
    disc,
    eye,
    flow,
    glow,
    gouges,
    hatch,
    heading,
    hills,
    model,
    pick,
    poly,
    radiate,
    ragged,
    rect,
    rope,
    scatter,
    shadow,
    sky,
    stroke,
    swallow,
    tube,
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
    light="pale",
    viewpoint="below",
    props=("bucket", "tower"),
    themes=("water", "curiosity"),
)

WELL = Frame(220, 1130, 1, 13)


def plain(p: Print) -> None:
    sky(p, "#5c90d0 #a8cce8 #e4ecdc #f8dc98", 900, radiate(700, 880), 0.14)
    glow(p, 690, 880, 190, "#fff8dc")
    water(p, rect(380, 880, 800, 990), "#3c6cb8 #68b8d0", swell=4)
    p.lay(poly("680 872, 706 820, 708 872; 712 872, 712 830, 732 872"), line=1.6)
    p.ink(poly("674 876, 740 876, 730 888, 684 888"), key=1)
    land = hills(p, "-20 840, 160 820, 400 876, 560 950, 820 976", "#f0d8a0 #e8bc68 #d09848", 380)
    for x, y in ((820, 1030), (820, 1130), (700, 1220), (480, 1230), (-20, 980), (-20, 1100)):
        crack = ragged([(260, 1110), (x, y)], 9, 13)
        p.ink(stroke([crack], (22, 10, 2)) & land, key=0.95)
    shadow(p, poly("100 1090, 300 1160, 100 1220, -20 1220, -20 1130"), -20)


def drum(p: Print, base: float, top: float, radius: float) -> None:
    """One length of the telescope, in courses of stone that bow upwards."""
    turn = np.linspace(-np.pi / 2, np.pi / 2, 40)

    def course(v: float, reach: float = radius) -> Line:
        bow = reach * np.clip(-v / 2000 - 0.1, -0.2, 0.3)
        return WELL(np.column_stack([np.sin(turn) * reach, v - np.cos(turn) * bow]))

    wall = poly(np.vstack([course(base), course(top)[::-1]]))
    model(p, wall, "#e0c8a0", flow([course(base), course(top)]), shade=0, shine=0, line=4)
    levels = np.linspace(base, top, int((base - top) / 30) + 1).tolist()
    for row, (low, high) in enumerate(pairwise(levels)):
        under, over = course(low), course(high)
        for start, end in pairwise([0, *range(7 + row % 2 * 3, 36, 6), 39]):
            stone = poly(np.vstack([under[start : end + 1], over[start : end + 1][::-1]]))
            p.lay(stone, pick(("#f8ecd0", "#e8d0a0", "#d0c0a8", "#e8c888")), line=2)
    dark = wipe(*WELL.at(radius * 0.2, 0), *WELL.at(-radius, 0), 0, 1)
    p.shade(wall, dark * 0.6)
    p.ink(gouges(wall, heading(103), dark * 0.65, 7, 60), key=0.9)
    model(p, tube([course(top, radius + 3)], 24), "#f0c040", shade=0.8)


def windlass(p: Print) -> None:
    at = WELL.frame(0, -690)
    for u in (-64, 64):
        wood(p, at.rect(u - 9, -170, u + 9, 0), "#a87848", 103, line=2.6)
    model(p, at.tube("-70 -90, 70 -90", 24), "#c0946c")
    p.ink(at.tube("-72 -90, -104 -90!, -104 -56!, -130 -56", 8), key=1)
    rope(p, [at.at(0, -90), (480, 322), (590, 310), (640, 270)], 11, "#f0d484")
    roof = at.poly("-116 -150, -70 -236, 70 -236, 116 -150")
    carve(p, roof, "#88b0dc", heading(13), shine=0.4)
    hatch(p, roof.shrunk(5), "#88b0dc", heading(103), 0.3, 12, 24)


def bucket(p: Print) -> None:
    cloud(p, "520 110, 660 130, 840 120", (44, 84, 70), "", "#6c90c4")
    at = Frame(650, 214, 1.05, 188)
    p.ink(at.stroke("-44 0, -30 -46, 0 -58, 30 -46, 44 0", (5, 5)), key=1)
    pail = at.poly("-48 0, 48 0, 36 84, -36 84")
    wood(p, pail, "#d09848", 98, gap=8)
    p.ink(at.stroke("-46 14, 46 14; -38 66, 38 66", (8, 8)), key=1)
    p.lay(cumulus("590 128, 660 124, 740 140", (16, 24, 16)))
    for x, y in ((560, 230), (730, 270), (580, 290), (750, 340)):
        p.lay(Frame(x, y).shape("0 -20!, 8 4, 0 12, -8 4"), "#4c84d0", line=1.6)


def frog(p: Print) -> None:
    at, green = Frame(452, 462, 1.2, 14), "#58b858"
    model(p, at.tube("-10 -56, -52 -66, -66 -40", 14, 10), green, line=2.6)
    model(
        p,
        at.tube("-14 -16, -40 -10, -30 8, -50 12; 6 -16, 20 -8, 6 6, 28 10", 20, 12, 8),
        green,
        line=2.6,
    )
    model(
        p,
        at.shape("-28 -14, -26 -60, -10 -100, 30 -106, 62 -88, 36 -60, 20 -14")
        | at.disc(8, -108, 16),
        green,
        length=14,
        shade=0.7,
    )
    p.lay(at.shape("60 -86!, 14 -84!, 34 -68"), "#583820", line=2)
    p.lay(at.shape("26 -58, 14 -18, -2 -26, 6 -56"), "#f0ecb0")
    eye(p, at.frame(10, -108, 0.62), "#f0c040", (0.9, 0.5), 0)
    model(
        p,
        at.tube("4 -52, 44 -44, 84 -56", 14, 9)
        | at.stroke("82 -56, 102 -66; 82 -56, 104 -52; 82 -56, 92 -74", (7, 6)),
        green,
        line=2.4,
    )


def draw() -> Print:
    p = Print("ocean", light=(1, -0.3), sand="#f8d860")
    plain(p)
    cloud(p, "-40 560, 120 540, 220 570", (50, 56, 24))
    cloud(p, "560 680, 700 650, 840 670", (18, 44, 30))
    windlass(p)
    for base, top, radius in (
        (-500, -680, 86),
        (-340, -510, 108),
        (-170, -350, 132),
        (0, -180, 158),
    ):
        drum(p, base, top, radius)
    for x, y in scatter(14, 40, 1110, 400, 1190):
        model(p, disc(x, y, between(16, 34), between(12, 20), 0.1), "#d0b080", line=2.6)
    bucket(p)
    frog(p)
    for x, y, size in ((660, 560, 0.5), (720, 610, 0.36), (600, 760, 0.3)):
        p.ink(swallow(Frame(x, y, size, -30)), key=1)
    return p
