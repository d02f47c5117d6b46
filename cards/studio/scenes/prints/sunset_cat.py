"""The sun goes down because the cat pushes it. Somebody has to glue it together by morning."""

from itertools import pairwise

import numpy as np

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Direction,
    Field,
    Frame,
    Print,
    Shape,
    Tone,
    around,
    band,
    between,
    chips,
    curve,
    disc,
    fir,
    flow,
    frayed,
    gouges,
    halo,
    heading,
    noise,
    pieces,
    points,
    poly,
    profile_head,
    radiate,
    ragged,
    ring,
    seed,
    shape,
    stroke,
    swallow,
    whole,
    wipe,
)

CARD = Card(
    description=(
        "A giant black cat nudges a worried sun off a cliff, above a tiny man with a broom, "
        "glue and the shards of earlier suns."
    ),
    hero="animal",
    mood="funny",
    light="dusk",
    viewpoint="level",
    props=("sun", "broom"),
    themes=("time", "work"),
)

SUN = (652, 566, 112)


def sky(p: Print) -> None:
    x, y, _ = SUN
    p.ink(
        whole(),
        gold=wipe(0, 60, 0, 560, 0, 0.85),
        rose=wipe(0, 200, 60, 620, 0.72, 0.05) * wipe(0, -60, 0, 220, 0.2, 1)
        + wipe(0, 760, 0, 1000, 0, 0.55),
        teal=wipe(0, -60, 20, 320, 1.15, 0),
    )
    p.cut(whole(), "gold", halo(x, y, 330) * 0.6)
    rays = gouges(
        poly("0 0, 800 0, 800 930, 0 930"),
        around(x, y),
        halo(x, y, 560) * (noise(70) * 0.3 + 0.56) - 0.04,
        11,
        110,
    )
    p.cut(rays, "rose gold", 0.85)
    for path, w in (
        ("420 196, 560 190, 700 204, 840 190", 34),
        ("520 232, 680 236, 840 226", 20),
        ("440 70, 620 84, 840 66", 20),
    ):
        streak = gouges(
            stroke(path, w * 2), heading(0, 2), stroke(path, w * 1.4).soft(7) * 0.75, 7, 170, 0.1
        )
        p.lay(streak, rose=0.35, gold=0.45)
    for top, ink in ((905, 0.3), (950, 0.55), (1000, 0.8)):
        ridge = ragged(curve([(u, top + between(-34, 20)) for u in range(200, 900, 70)]), 2, 3)
        hills = poly(np.vstack([ridge, [(900, 1200), (200, 1200)]]))
        p.lay(
            hills,
            teal=wipe(0, top - 30, 0, top + 80, ink, 0.08),
            rose=wipe(0, top, 0, top + 90, 0.7, 0.35),
            gold=wipe(0, top, 0, top + 90, 0, 0.3),
        )
        p.ink(
            gouges(hills, flow([ridge]), wipe(0, top - 30, 0, top + 50, 0.45, 0), 6, 40), teal=0.6
        )
    for at in (Frame(735, 400, 0.5, -50), Frame(690, 352, 0.38, -30), Frame(748, 318, 0.3, -60)):
        p.ink(swallow(at), key=1)


def cliff(p: Print) -> None:
    seed("cliff")
    brink = points(
        "600 676, 588 706, 540 722, 522 760, 462 778, 448 836, 396 862, 384 936, 344 960, "
        "338 1040, 312 1060, 322 1210"
    )
    rock = poly(np.vstack([[(-20, 742), (300, 700)], brink, [(-20, 1210)]]))
    p.lay(rock, key=1, teal=0.8, rose=0.6)
    for x, y in sorted(
        ((between(-20, 560), between(660, 1130)) for _ in range(64)), key=lambda s: -s[1]
    ):
        w, h = between(24, 58), between(90, 260)
        at = Frame(x, y, 1, between(6, 16))
        face = (
            poly(
                ragged(
                    at(
                        f"0 0!, {w} -14!, {w} {h * 0.45}!, {w * 0.7} {h * 0.5}!, "
                        f"{w * 0.6} {h * 0.85}!, 0 {h}!",
                        True,
                    ),
                    1.1,
                    3,
                )
            )
            & rock
        )
        p.lay(at.poly(f"0 0, 0 {h}, {-w * 0.7} {h * 0.8}, {-w * 0.7} -10") & rock, key=1, teal=0.8)
        p.cut(
            gouges(
                at.poly(f"-4 0, -4 {h}, {-w * 0.7} {h * 0.8}, {-w * 0.7} -10") & rock,
                heading(100, 6),
                0.13,
                8,
                70,
            ),
            "key",
        )
        warm = float(np.clip((x + (y - 700) * 0.55) / 470, 0, 1)) ** 1.5
        p.lay(
            face,
            line=2.6,
            gold=0.15 + warm * 0.75,
            rose=0.6,
            red=warm * wipe(0, y, 0, y + h, 0, 0.5),
            teal=0.9 - warm * 0.9,
        )
        p.ink(
            gouges(
                face,
                heading(100, 8),
                wipe(0, y + h * 0.7, 0, y, 0, 0.38)
                + wipe(0, 700, 0, 830, 0.35, 0)
                + noise(40, 14, 100) * 0.22
                + 0.14
                - warm * 0.14,
                6,
                60,
            ),
            key=1,
        )
    p.ink(rock.edge(4), key=1)


def stairs(p: Print) -> None:
    flights = points("330 1110, 170 1040, 300 960, 130 880, 270 800, 190 750")
    for a, b in pairwise(flights):
        steps = np.linspace(a, b, 13)
        zigzag = np.array(
            [q for u, v in pairwise(steps) for q in (u, (u[0], v[1]))]
            + [b, np.add(b, (0, 11)), np.add(a, (0, 8))]
        )
        p.lay(poly(zigzag).moved(0, 6), key=1)
        p.lay(poly(zigzag), gold=0.5, rose=0.2)


def clifftop(p: Print) -> None:
    turf = shape(
        "-20 660!, 300 660, 540 662, 606 674!, 570 686, 440 716, 300 735, 120 756, -20 770!"
    )
    turf |= gouges(turf, heading(85, 25, 40), 0.7, 6, 22, spill=True)
    p.lay(turf, line=2, gold=1, teal=wipe(600, 0, 100, 0, 0.1, 0.9))
    p.ink(gouges(turf, heading(-4, 10, 40), wipe(600, 0, 200, 0, 0.12, 0.55), 6, 30), key=1)
    p.ink(fir(500, 680, 44) | fir(522, 678, 32) | fir(484, 690, 28), key=1)
    for path, depth in (
        ("-80 1112, 60 1106, 160 1116, 250 1112", 30),
        ("-60 1010, 20 1006, 120 1012", 13),
    ):
        p.lay(
            frayed(stroke(path, depth), heading(-1), 8, 6.5, 130)
            & poly("0 900, 370 900, 320 1200, 0 1200"),
            rose=0.38,
            gold=0.3,
            teal=0.08,
        )


def sun(p: Print) -> None:
    x, y, r = SUN
    face = disc(x, y, r, wobble=0.006)
    p.lay(face, red=wipe(x - 60, y - 100, x + 60, y + 110, 0.7, 1.1), gold=1)
    at = Frame(x + 4, y + 2, 1, 26)
    swell = (
        halo(*at.at(-48, 30), 36)
        + halo(*at.at(52, 30), 36)
        + halo(*at.at(0, -72), 50) * 0.7
        + halo(*at.at(2, 86), 22)
    )
    p.cut(gouges(face, around(*at.at(0, 10)), swell * 0.5, 6, 40), "red", 0.85)
    p.ink(gouges(face, around(x + 8, y - 8), face.lit(-16, 18) * 0.55 - 0.06, 6, 60), key=0.8)
    p.cut(
        pieces(
            [
                band(at(points(c)), 3.4)
                for c in (
                    "14 -112, 26 -90, 10 -76, 22 -62",
                    "-116 30, -88 44, -80 66, -54 72, -44 104",
                    "112 -10, 88 4, 92 30, 70 52, 76 84",
                )
            ]
        )
        & face,
        "red key",
    )
    for s in (-1, 1):
        eye = at.shape(f"{s * 18} -8!, {s * 30} -23, {s * 48} -22, {s * 62} -6!, {s * 42} 1")
        p.lay(eye, gold=0.25)
        p.ink(
            at.disc(s * 39 - 10, -12, 8.5) & eye
            | at.stroke(f"{s * 15} -6, {s * 29} -24, {s * 48} -23, {s * 68} -3", 4.6),
            key=1,
        )
        p.ink(
            at.stroke(
                f"{s * 18} -22, {s * 34} -33, {s * 60} -23; {s * 24} 3, {s * 42} 9, "
                f"{s * 60} 2; {s * 20} 36, {s * 34} 48, {s * 38} 66",
                2.4,
            ),
            key=0.9,
        )
        p.ink(at.stroke(f"{s * 12} -54, {s * 30} -46, {s * 54} -40, {s * 76} -24", 5), key=1)
    p.ink(at.stroke("-10 -36, -7 -6, -16 24, -14 33, 0 37, 15 31", 4), key=1)
    p.ink(
        at.shape("-15 68!, -8 56, 8 56, 15 68!, 0 67") | at.stroke("-10 77, 0 75, 10 77", 3), key=1
    )
    p.ink(chips(7, 592, 686, 612, 770, 4.5), key=1)


def fur(
    p: Print, area: Shape, along: Direction, light: Tone, gap: float = 6.5, length: float = 34
) -> None:
    coat = area | gouges(
        area.grown(2) - area.shrunk(9), along * heading(0, 32, 14), 0.65, 5, 20, spill=True
    )
    p.lay(coat, key=1, teal=0.7, rose=0.4)
    glints = gouges(area, along, light + noise(26) * 0.1, gap, length)
    p.cut(glints)
    warm = halo(*SUN[:2], 620, 200)
    p.ink(glints, gold=warm * 0.9, red=warm * 0.45, teal=(1 - warm) * 0.75, rose=0.25)


def sock(p: Print, area: Shape, along: Direction, white: Field) -> None:
    """White fur, which the gouge frays into the black as `white` falls to nothing."""
    white = white + noise(20) * 0.05
    coat = area.where(white - 0.62) | gouges(area, along, white * 1.25, 6, 26, spill=True)
    p.lay(coat, rose=area.lit(-10, 14) * 0.3, gold=area.lit(14, -4) * 0.3)
    p.ink(gouges(area, along, area.lit(-12, 16) * 0.5 - 0.08, 5.5, 24), teal=0.8, key=0.45)


def cat(p: Print) -> None:
    seed("cat")
    line = curve("10 420, 44 290, 62 180, 130 92, 235 78, 300 128, 370 122, 410 76")
    tail = stroke([line], (90, 66, 62, 62, 60, 56, 48, 34)) | disc(410, 76, 18)
    fur(p, tail, flow([line], 14), tail.lit(10, 12) * 0.55 + 0.05)
    sock(p, tail & disc(410, 76, 80), heading(-45, 20, 20), halo(410, 76, 80))
    body = shape("-30 340!, 70 322, 170 366, 280 400, 400 450, 420 560, 380 670, 260 700, -30 722!")
    fur(
        p,
        body,
        flow("300 420, 150 370, -20 350; 330 480, 300 600, 260 690; 200 470, 130 560, 110 700", 8),
        body.lit(8, -30) * 0.55 + 0.1,
    )
    thigh = shape(
        "-30 450!, 70 440, 150 510, 166 610, 140 670, 180 692, 184 718, 100 724, -30 722!"
    )
    fur(p, thigh, around(10, 610), thigh.lit(26, -22) * 0.6 + 0.05)
    sock(p, thigh & poly("60 684, 200 670, 200 730, 60 730"), heading(4), wipe(70, 0, 160, 0, 0, 1))
    arm = shape(
        "330 480, 410 520, 462 516, 500 474, 536 452, 568 454, 586 468!, 580 478!, "
        "588 492!, 574 498!, 572 513!, 544 512, 514 556, 460 594, 390 610, 320 590"
    )
    along = flow("340 540, 450 556, 520 496, 580 480", 8)
    fur(p, arm, along, arm.lit(12, 16) * 0.6 + 0.05)
    sock(p, arm & disc(570, 480, 110), along, halo(575, 478, 112))
    p.ink(arm.edge(2.6) | stroke("548 470, 566 470, 583 480; 546 488, 562 490, 576 500", 3), key=1)
    bib = shape("296 440, 400 440, 406 520, 376 590, 330 660!, 290 580, 276 510")
    sock(
        p,
        bib,
        flow("270 460, 290 560, 326 640; 400 460, 380 560, 334 640", 22),
        bib.soft(26) * (noise(60, 12, 95) * 0.3 + 0.78),
    )
    arm = shape(
        "170 540, 250 520, 268 600, 300 646, 380 656, 430 652, 458 672, 456 702, 400 710, "
        "260 716, 196 696, 174 630"
    )
    along = flow("215 520, 222 640, 280 684, 450 684", 8)
    fur(p, arm, along, arm.lit(14, -12) * wipe(0, 540, 0, 620, 0.1, 0.6) + 0.05)
    sock(p, arm & disc(450, 684, 140), along, halo(450, 684, 150))
    p.ink(
        arm.edge(2.6) & disc(450, 684, 90)
        | stroke(
            "424 668, 444 676, 452 700; 408 682, 426 688, 434 708; 152 692, 168 700, "
            "172 720; 136 700, 148 708, 150 724",
            3,
        ),
        key=1,
    )
    head(p, Frame(340, 366, 1.04, -13))


def head(p: Print, at: Frame) -> None:
    skull = at.shape(
        "-166 34!, -144 -30, -134 -74!, -156 -140, -156 -200!, -96 -168, -52 -118!, 0 -124, "
        "52 -118!, 106 -156, 178 -172!, 164 -116, 134 -66!, 146 -24, 168 36!, 120 90, "
        "55 120, 0 130, -55 120, -120 88"
    )
    fur(
        p,
        skull,
        radiate(*at.at(0, 36)),
        skull.lit(24, -6) * 0.5
        + 0.07
        + halo(*at.at(62, -62), 48) * 0.3
        + halo(*at.at(-62, -62), 48) * 0.25
        + halo(*at.at(-84, 44), 50) * 0.2
        + halo(*at.at(84, 44), 50) * 0.25,
        6,
        28,
    )
    ears = at.shape(
        "-122 -86!, -140 -130, -142 -176!, -104 -150, -76 -112!",
    ) | at.shape("122 -80!, 146 -116, 158 -152!, 112 -138, 78 -108!")
    p.lay(ears, rose=0.8, gold=0.3)
    p.ink(gouges(ears, radiate(*at.at(0, -40)), 0.42, 7, 34), key=1)
    sock(
        p,
        at.shape("2 -52!, 16 4, 46 34, 66 66, 44 102, 0 118, -44 102, -66 66, -46 34, -14 4"),
        radiate(*at.at(0, 44)),
        halo(*at.at(0, 56), 135),
    )
    for s in (-1, 1):
        eye = at.shape(
            f"{s * 28} -2!, {s * 40} -20!, {s * 72} -24, {s * 112} -27!, {s * 98} 4, {s * 66} 18"
        )
        p.lay(eye, gold=1, teal=wipe(*at.at(s * 66, -24), *at.at(s * 66, 6), 0.7, 0.08))
        p.ink(at.disc(s * 66 - 3, -14, 8, 25) & eye, key=1)
        p.cut(at.disc(s * 66 + 10, -11, 4))
        p.cut(at.stroke(f"{s * 34} -27, {s * 70} -37, {s * 116} -34", 3), "key rose")
        p.ink(at.stroke(f"0 60, {s * 4} 74, {s * 22} 83, {s * 46} {82 - s * 5}", 4), key=1)
        p.ink(
            pieces([at(ring(s * u, v, 1.7)) for u, v in ((30, 58), (42, 56), (36, 68), (50, 63))]),
            key=1,
        )
        p.cut(
            at.stroke(
                ";".join(
                    f"{s * 56} {58 + k * 5}, {s * 130} {42 + k * 19}, "
                    f"{s * (226 - k * 12)} {46 + k * 36}"
                    for k in range(4)
                ),
                3.4,
            )
        )
    p.lay(at.shape("-18 40!, 0 37, 18 40!, 12 50, 0 62!, -12 50"), line=2.6, red=0.25, rose=0.7)


def shards(p: Print) -> None:
    seed("mender")
    ground = shape("-20 1170!, 200 1140, 400 1118, 600 1100, 820 1110!, 820 1220!, -20 1220!")
    p.lay(ground, key=1, teal=0.6, gold=0.8)
    p.cut(gouges(ground, heading(-4, 12), halo(600, 1100, 360) * 0.5, 7, 36), "key")
    for x, y, r, turn in (
        (756, 1030, 84, 62),
        (660, 1050, 70, -28),
        (726, 1150, 34, 170),
        (606, 1146, 20, 40),
        (664, 1160, 13, 0),
    ):
        at = Frame(x, y, r / 100, turn)
        shard = at.shape(
            "-98 -20!, -60 -4!, -50 -26!, -8 -8!, 10 -40!, 46 -20!, 96 -28!, 86 52, 0 100, -82 58"
        )
        p.lay(shard | shard.moved(-3, -r / 9), line=2, gold=0.5)
        p.lay(shard, line=2.6, red=between(0.6, 1), gold=1)
        p.ink(gouges(shard, around(x, y), shard.lit(-8, 14) * 0.55 - 0.05, 5.5, 40), key=0.9)
        if r > 60:
            p.ink(
                at.stroke(
                    "-66 14, -44 28, -20 14; 66 10, 44 24, 20 10; -4 6, -12 44, 8 46; "
                    "-22 72, 0 64, 22 72",
                    7,
                ),
                key=1,
            )


def mender(p: Print) -> None:
    at = Frame(492, 1116, 1.12)
    p.lay(
        at.stroke("4 -52, -16 -30, -28 0; 10 -52, 30 -34, 34 0", (20, 14, 7))
        | at.stroke("-26 -2, -42 0; 34 -2, 22 1; 50 -150, 62 -30", (5, 4)),
        key=1,
    )
    p.lay(at.shape("57 -40!, 65 -40!, 78 -2!, 50 0!"), line=1.6, gold=1)
    coat = at.shape("-16 -44!, -10 -74, 0 -98, 20 -102, 24 -76, 44 -48!, 14 -38") | at.stroke(
        "4 -92, -22 -104, -26 -134; 18 -94, 36 -80, 54 -92", (15, 12, 8)
    )
    p.lay(coat, line=2.2, gold=0.12)
    p.ink(gouges(coat, heading(95), coat.lit(8, 0) * 0.5, 5, 30), key=1)
    face = Frame(*at.at(16, -116), 0.32, 36, -1)
    p.lay(
        profile_head(face) | at.disc(-27, -139, 6) | at.disc(55, -93, 5),
        line=1.5,
        rose=0.5,
        gold=0.4,
    )
    p.lay(
        face.shape("36 -28!, 10 -66, -50 -70, -110 -30, -130 26!, -84 -14, -42 4!"),
        line=1.6,
        teal=1.1,
    )
    p.ink(
        face.disc(24, -4, 4.5)
        | face.shape("42 22!, 14 24!, 38 38!")
        | face.stroke("10 -20, 36 -8", 7),
        key=1,
    )
    p.lay(shape("408 1100!, 442 1098!, 438 1132!, 412 1133!"), line=2.4, teal=0.5)
    p.lay(disc(425, 1099, 17, 5) | stroke("416 1100, 415 1120", (7, 5, 6)), line=1, gold=1.2)
    p.ink(stroke("428 1100, 440 1066", (4, 3)), key=1)
    for x, y, h in ((40, 1190, 170), (96, 1180, 110), (200, 1160, 84), (166, 1170, 60)):
        p.lay(fir(x, y, h), key=1, teal=0.8)


def draw() -> Print:
    p = Print("sunset")
    sky(p)
    cliff(p)
    stairs(p)
    clifftop(p)
    shards(p)
    mender(p)
    sun(p)
    cat(p)
    return p
