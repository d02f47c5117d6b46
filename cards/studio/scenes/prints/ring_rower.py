"""The rings of a stump are a lake. The woodcutter paddles the last leaf back to the first year."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Line,
    Print,
    between,
    chips,
    curve,
    disc,
    flow,
    frayed,
    gouges,
    halo,
    heading,
    noise,
    pick,
    pieces,
    poly,
    profile_head,
    radiate,
    ragged,
    ring,
    seed,
    shape,
    stroke,
    tapered,
    whole,
    wipe,
)

CARD = Card(
    description=(
        "In a snowy field of stumps, a woodcutter paddles a red leaf across tree rings that "
        "have become a lake, towards a seedling."
    ),
    hero="person",
    mood="lonely",
    light="day",
    viewpoint="above",
    props=("boat", "axe"),
    themes=("time", "memory"),
)

TOP = Frame(470, 590, 1, -13)
HEART = TOP.at(120, -70)
TURN = np.linspace(0, 6.283, 420)


def year(t: float) -> Line:
    """The growth ring a share `t` of the way from the heart to the bark."""
    r = (
        1
        + t * (0.026 * np.sin(5 * TURN + 1) + 0.018 * np.sin(9 * TURN) + 0.008 * np.sin(17 * TURN))
        + 0.025 * np.sin(3 * TURN + t * 3)
    )
    return TOP(
        np.c_[
            120 * (1 - t) + 415 * t * r * np.cos(TURN), -70 * (1 - t) + 292 * t * r * np.sin(TURN)
        ]
    )


def snowfield(p: Print) -> None:
    p.ink(
        whole(),
        blush=wipe(0, 0, 0, 130, 0.35, 0.9),
        buff=wipe(0, 20, 0, 130, 0, 0.7),
        ice=wipe(0, 0, 0, 90, 0.6, 0),
    )
    p.cut(
        gouges(poly("0 0, 800 0, 800 170, 0 170"), heading(-3), noise(200, 20) * 0.4 + 0.1, 6, 120),
        "ice blush",
    )
    seed("far")
    ridge = ragged(
        curve("-20 140!, 110 84!, 200 122, 290 104!, 350 116, 470 56!, 590 108, 700 84!, 820 100!"),
        2.2,
        4,
    )
    hills = poly(np.vstack([ridge, [(820, 260), (-20, 260)]]))
    p.lay(hills, ice=wipe(0, 60, 0, 175, 0.9, 0.1), blush=0.35)
    p.cut(gouges(hills, heading(40, 25, 50), hills.lit(20, -8) * 0.8 - 0.15, 6, 30), "ice")
    snow = shape("-20 190!, 200 160, 500 150, 820 112!, 820 1220!, -20 1220!")
    p.lay(snow, ice=wipe(0, 200, 0, 1200, 0.03, 0.1), blush=wipe(0, 120, 0, 420, 0.2, 0.04))
    p.ink(gouges(snow, heading(-12, 22, 260), noise(240, 50, -10) * 0.34 - 0.02, 8, 110), ice=0.45)


def stumps(p: Print) -> None:
    far = [(between(0, 800), between(0, 1) ** 2) for _ in range(26)]
    spots = [(x, 196 - x * 0.08 + t * 50, 5 + t * 10) for x, t in far] + [
        (330, 262, 24),
        (180, 290, 30),
        (560, 228, 20),
        (62, 388, 42),
        (715, 222, 24),
    ]
    for x, y, r in sorted(spots, key=lambda s: s[1]):
        at, h = Frame(x, y, r / 40, between(-7, 7), pick((-1, 1))), between(36, 84)
        p.ink(
            Frame(x, y, r / 40).stroke(
                "10 4, -190 64; 30 8, -130 66; -20 0, -200 50; 0 4, -240 74", (16, 9, 1)
            ),
            ice=0.5,
            blush=0.12,
        )
        stump = at.shape(
            f"-66 10!, -38 -12, -31 {-h}!, 10 {-h - 6}!, 16 {-h - 34}!, 22 {-h - 16}!, "
            f"28 {-h - 44}!, 32 {-h}!, 38 -16, 64 8!, 26 2!, 4 18!, -18 4!"
        )
        p.lay(stump, key=min(1, 0.15 + r / 32), ice=0.6, blush=0.3)
        if r > 15:
            p.cut(gouges(stump, 1j, stump.lit(r * 0.5, 0) * 0.5 + 0.08, 5.5, 24), "key ice")
        p.lay(at.disc(-5, -h - 2, 28, 10), line=r / 26, buff=0.5)


def trunk(p: Print) -> None:
    side = shape(
        "70 640!, 84 800, 56 920, -10 1010!, 80 996, 140 972, 186 930!, 160 1040, 110 1120, "
        "30 1190!, 160 1146, 250 1070, 318 1010!, 400 1046, 500 1090, 590 1160, 700 1196!, "
        "646 1110, 626 1040, 632 980!, 730 1020, 830 1080!, 830 600!"
    )
    p.ink(
        gouges(
            side.moved(-40, 30).grown(14),
            heading(-14, 8),
            side.moved(-30, 22).soft(16) * 1.1,
            8,
            110,
        ),
        ice=0.6,
        blush=0.2,
    )
    p.lay(side, key=1, ice=0.7)
    along = flow(
        "80 660, 88 820, 10 1000; 220 840, 216 1000, 140 1140; 380 880, 372 1040; 500 880, "
        "510 1020, 560 1170; 700 780, 716 930, 820 1060",
        13,
    )
    cuts = gouges(
        side, along, wipe(100, 0, 760, 0, 0.2, 0.42) + noise(220, 34, 92) * 0.4 - 0.07, 12, 80, 0.5
    )
    p.cut(cuts)
    p.ink(
        cuts, buff=wipe(200, 0, 700, 0, 0.25, 0.9), blush=0.5, ice=wipe(200, 0, 700, 0, 0.8, 0.15)
    )
    p.lay(
        gouges(
            side,
            heading(-12, 14),
            wipe(0, 1060, 0, 1190, 0, 1) + wipe(0, 1040, 0, 1100, 0, 1) * noise(60, 20) * 0.15,
            8,
            50,
        ),
        ice=0.12,
    )


def lake(p: Print) -> None:
    p.lay(poly(ragged(year(1.06), 3.4, 3)), key=1, ice=0.6)
    top = poly(year(1))
    p.cut(gouges(poly(year(1.05)) - top, radiate(*HEART), 0.3, 9, 16), "key")
    p.lay(top, buff=0.6, blush=0.2)
    water = poly(year(0.8)).soft(20)
    p.cut(top, depth=water)
    deep = wipe(560, 330, 330, 830, 0.25, 1.2) * (1 - halo(*HEART, 190) * 0.9)
    p.ink(
        top,
        ice=water * (deep + 0.15),
        key=water * wipe(470, 520, 280, 850, 0, 0.42),
        blush=water * wipe(560, 330, 480, 560, 0.5, 0),
        buff=halo(*HEART, 170) * 0.55,
    )


def rings(p: Print) -> None:
    t = 0.07
    dark: list[Line] = []
    light: list[Line] = []
    timber: list[Line] = []
    while t < 0.99:
        circuit, i = np.roll(year(t)[:-1], int(between(0, 400)), 0), 0
        if t < 0.8:
            circuit = (
                circuit
                + np.c_[0 * TURN[1:], np.sin(circuit[:, 0] / 13 + t * 40) * 1.9 * np.sin(t * 3.9)]
            )
        while i < 410:
            j = i + int(between(26, 80) / (t + 0.25))
            (timber if t > 0.8 else dark).append(tapered(circuit[i:j], between(1.6, 3.8)))
            if t < 0.8 and between(0, 1) < 0.75:
                light.append(
                    tapered(
                        np.add(circuit[i : i + max(5, (j - i) * 2 // 3)], (0, 4)), between(2, 5.5)
                    )
                )
            i = j - 3
        t += between(0.016, 0.026) if t > 0.78 else between(0.026, 0.044)
    p.cut(pieces(light), "ice key")
    p.ink(pieces(dark), ice=0.7, key=wipe(560, 400, 330, 800, 0.25, 0.8))
    p.ink(pieces(timber), key=0.72, blush=0.6)
    for k, start in (
        (20, 0.7),
        (58, 0.8),
        (168, 0.76),
        (205, 0.82),
        (250, 0.72),
        (300, 0.84),
        (338, 0.78),
    ):
        p.ink(
            stroke(
                [ragged(np.array([year(t)[k] for t in np.linspace(start, 1.03, 8)]), 1.6, 1)],
                (0.5, 4, 10),
            ),
            key=1,
        )
    for a, b in ((186, 262), (250, 330), (310, 390)):
        snow_on(p, year(1.045)[a:b], 30)


def seedling(p: Print) -> None:
    x, y = HEART
    at = Frame(x, y)
    p.ink(at.stroke("0 12, -5 20, 4 28, -5 38, 3 48, -3 60, 2 74", (4, 3, 1)), key=0.6)
    p.cut(
        gouges(at.disc(0, -66, 84), radiate(x, y - 60), halo(x, y - 66, 96) * 1.1, 7, 30),
        "ice key blush",
    )
    p.lay(at.disc(0, 0, 24, 11), line=2, buff=0.9, blush=0.4)
    p.ink(
        at.disc(0, 0, 13, 6).edge(1.4)
        | at.stroke("0 0, -6 -40, 2 -84, -2 -118", (5, 4, 2.6, 1.4))
        | at.stroke("-5 -44, -20 -62, -34 -70; 0 -70, 16 -84, 30 -88", (2.8, 1.6)),
        key=1,
    )
    for u, v, turn in (
        (-2, -116, -100),
        (0, -98, -30),
        (0, -92, -160),
        (30, -88, -16),
        (16, -84, 34),
        (-34, -70, -150),
        (-22, -62, 160),
        (-5, -30, -20),
    ):
        leaf = Frame(x + u, y + v, between(0.85, 1.1), turn)
        p.lay(leaf.shape("0 0!, 12 -9, 32 0!, 12 9"), line=1.5, sap=between(0.7, 1.1))
        p.ink(leaf.stroke("0 0, 26 0", 1.6), key=0.9)


def rower(p: Print) -> None:
    seed("rower")
    at = Frame(366, 668, 1.02, -20)
    p.cut(
        at.stroke(
            "150 6, 70 60, -40 84, -170 96; 60 76, -50 104, -140 122; -90 -20, -140 -30, -180 -44",
            6,
        ),
        "ice key",
    )
    p.ink(gouges(at.disc(-4, 46, 116, 36), heading(-14), 0.62, 7, 50), red=0.9, key=0.2)
    inside = at.shape(
        "-112 -2!, -104 -30!, -84 -24, -62 -52!, -40 -36, 0 -62!, 22 -42, 68 -56!, 84 -38, "
        "116 -44, 158 -70!, 100 10, -20 30"
    )
    p.lay(inside, line=2.4, red=0.62, buff=1.1)
    p.ink(
        at.stroke(
            "-60 10, -66 -20, -62 -50; -20 10, -6 -20, 0 -60; 30 8, 56 -20, 68 -54; 40 4, "
            "110 -26, 156 -68",
            2.8,
        ),
        key=1,
    )
    p.ink(
        gouges(inside, heading(-80), wipe(*at.at(0, -36), *at.at(0, 10), 0, 0.5), 5.5, 24),
        red=0.8,
        key=0.3,
    )
    man = Frame(344, 684, 1.1, -4)
    coat = man.shape(
        "-54 14!, -52 -30, -28 -74, 8 -96, 34 -88, 32 -62, 22 -40!, 52 -38, 66 -6!, 10 20"
    )
    p.lay(coat, key=1, ice=0.6)
    p.cut(
        gouges(
            coat,
            flow([man("14 -96, -26 -62, -42 0"), man("20 -70, 0 -30, 50 -20")]),
            coat.lit(-8, -12) * 0.55 + 0.08,
            5.5,
            30,
        ),
        "key",
    )
    p.lay(man.stroke("-46 -44, -28 -76, 2 -96", 10))
    p.lay(man.stroke("20 -92, -10 -106, -40 -98, -70 -112", (12, 11, 9, 3)), line=1.5, buff=1.2)
    face = Frame(*man.at(42, -104), 0.46, 18)
    p.lay(profile_head(face), line=1.8, buff=0.55, blush=0.5)
    beard = face.shape("-16 0!, 12 24, 44 18!, 46 50, 28 76!, -6 52")
    p.lay(beard, line=1.4, buff=0.9, key=0.3)
    p.ink(gouges(beard, heading(95), 0.35, 4.5, 16), key=1)
    p.lay(
        face.shape("56 -16!, 34 -34!, 18 -62, -28 -60, -48 -20, -40 26, -18 36, -6 8, 0 -16!"),
        line=1.8,
        red=1.1,
        buff=0.6,
    )
    p.ink(face.stroke("34 -32, 0 -30, -22 -14, -26 20; 4 -58, -12 -44, -16 -28", 3.4), key=1)
    p.ink(face.stroke("16 -4, 25 2, 34 -2", 4.4), key=1)
    hull = at.shape(
        "-118 -6!, -84 4, -58 -8!, -34 10, 4 -4!, 26 10, 72 -14!, 88 -6, 124 -30, 158 -70!, "
        "136 -4, 76 40, -10 54, -84 36"
    )
    p.lay(hull, line=3, red=1.15, buff=1)
    p.ink(gouges(hull, heading(-30), hull.lit(0, 14) * 0.55 - 0.08, 5.5, 30), key=0.9)
    p.lay(
        at.stroke(
            "-70 36, -66 14, -58 -4; -24 48, -6 24, 4 0; 34 44, 58 18, 71 -10; 90 26, "
            "126 -12, 154 -62",
            3,
        ),
        buff=1,
    )
    p.lay(at.stroke("-96 22, -128 -4, -150 -40, -142 -70", (9, 6, 6, 9)), line=2, red=0.9, key=0.3)
    p.lay(man.stroke("80 -80, 34 -22, -16 56", (7, 8, 8)), line=1.8, buff=0.9)
    p.lay(
        man.shape("-20 40!, 0 50!, 34 52!, 28 74, 12 90!, -10 68!, -28 60!"),
        line=2.6,
        ice=wipe(*man.at(20, 70), *man.at(-20, 50), 0, 0.7),
    )
    arm = man.stroke("8 -78, -2 -44, 30 -24", (24, 18, 12)) | man.stroke(
        "26 -72, 48 -54, 68 -66", (16, 13, 10)
    )
    p.cut(arm.grown(1.5) & coat, "key")
    p.lay(arm, key=1, ice=0.6)
    p.lay(man.disc(34, -22, 7) | man.disc(70, -67, 7), line=1.4, buff=0.55, blush=0.6)
    p.cut(man.stroke("-40 70, -14 92, 28 96, 54 76; -48 88, -8 108, 44 104", 4))


def robin(p: Print) -> None:
    at = Frame(176, 404, 1, 10)
    bird = at.shape(
        "-64 -4!, -28 -26, -6 -46, 10 -66, 30 -64, 38 -54!, 52 -48!, 38 -45!, 36 -24, "
        "12 -4, -20 -8!, -60 6!"
    )
    p.lay(bird, line=2.8, buff=0.3)
    p.ink(bird & at.disc(32, -32, 22, 26), red=0.85, buff=0.6)
    back = bird & at.shape("-70 8, -60 -30, 10 -74, 30 -62!, 12 -48, 4 -24, -24 -12")
    p.ink(
        back
        | at.disc(27, -54, 2.6)
        | at.stroke("2 -6, 2 14; 12 -6, 16 12; 40 -76, 48 -48, 66 -20; 50 -44, 68 -44", (2.6, 2.2)),
        key=1,
    )
    p.lay(gouges(back - back.edge(2), heading(-24), 0.25, 6, 26) - at.disc(27, -54, 8), buff=1)


def snow_on(p: Print, line: Line, depth: float) -> None:
    """A cap of snow along a curve: smooth above, crumbling below."""
    cap = stroke([line], depth) | pieces(
        [ring(x, y + between(2, depth * 0.45), between(3, depth * 0.3)) for x, y in line[4:-4:3]]
    )
    p.lay(cap, line=1.2, ice=cap.lit(-2, 6) * 0.25)
    p.ink(gouges(cap, flow([line]), cap.lit(-3, 8) * 0.45 - 0.06, 5, 24), ice=0.8)


def overflow(p: Print) -> None:
    x, y = year(0.78)[112]
    pool = disc(x - 36, y + 296, 118, 36, 0.05)
    pool = frayed(pool, heading(-3), 7, 6, 60)
    p.lay(pool, ice=1.1, key=0.2)
    p.cut(
        pieces(
            [
                tapered(ring(x - 22, y + 288, r, r * 0.3)[int(between(0, 9)) :], 3.6)
                for r in (34, 52, 72, 94, 118)
            ]
        )
        & pool
    )
    path = curve(
        [(x + 14, y - 20), (x + 2, y + 20), (x - 10, y + 62), (x - 18, y + 110), (x - 22, y + 288)]
    )
    stream = stroke([path], (60, 22, 26, 28, 30, 32, 36))
    p.lay(stream.grown(3.5) - poly(year(0.81)), key=1)
    p.lay(stream - poly(year(0.77)), ice=1.1, key=wipe(0, y, 0, y + 80, 0.35, 0))
    p.cut(gouges(stream, flow([path]), wipe(0, y - 30, 0, y + 150, 0.1, 0.75), 6, 80))
    p.cut(
        chips(60, x - 58, y + 250, x + 14, y + 296, 4.6)
        | gouges(disc(x - 22, y + 274, 42, 24), radiate(x - 22, y + 304), 0.5, 6, 22, spill=True)
    )
    for u, v in year(1.06)[np.r_[92:110:3, 121:150:3]]:
        p.lay(stroke([[(u, v - 4), (u + 1, v + between(16, 70))]], (8, 5, 1)), ice=0.15)


def draw() -> Print:
    p = Print("winter")
    snowfield(p)
    stumps(p)
    trunk(p)
    lake(p)
    rings(p)
    overflow(p)
    seedling(p)
    rower(p)
    robin(p)
    p.cut(chips(330, 0, 0, 800, 1200, 4))
    return p
