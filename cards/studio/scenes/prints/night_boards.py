"""The night was only boarded up, and the stars are its nails. An owl already has the hammer out."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Print,
    around,
    band,
    between,
    chips,
    contours,
    cumulus,
    curve,
    disc,
    fir,
    flow,
    frayed,
    gouges,
    halo,
    heading,
    noise,
    normals,
    open_hand,
    pieces,
    points,
    poly,
    profile_head,
    radiate,
    ring,
    seed,
    shape,
    sometimes,
    star,
    stroke,
    swallow,
    tube,
    whole,
    wipe,
    woodgrain,
)

CARD = Card(
    description=(
        "A woman heaves up the starry boards of the night sky and lets in a spring day, while "
        "an owl holds a hammer."
    ),
    hero="person",
    mood="wondrous",
    light="night",
    viewpoint="level",
    motifs=("moon", "stars"),
    props=("hammer",),
    themes=("secret", "escape"),
)

GLARE = (500, 660)


def seam(k: float, y: float) -> float:
    """Where the k-th joint between boards crosses height y. They lean together overhead."""
    return 668 + k * 112 + (960 - y) * (40 - k * 26) / 960


def day(p: Print) -> None:
    p.ink(whole(), gold=1 - halo(*GLARE, 340, 30) * 0.92, coral=(1 - halo(*GLARE, 680, 190)) * 0.7)
    p.cut(
        gouges(
            poly("160 0, 760 0, 760 960, 160 960"),
            radiate(*GLARE),
            halo(*GLARE, 760) * 0.5,
            11,
            170,
        )
    )
    for path, cool in (
        ("180 850!, 270 820, 380 866, 520 880, 700 836!", 0.1),
        ("180 890!, 330 900, 480 916, 600 886, 700 890!", 0.22),
    ):
        hill = shape(path + ", 700 980!, 180 980!")
        top = float(points(path)[:, 1].min())
        p.lay(hill, gold=0.7, blue=wipe(0, top, 0, top + 100, cool + 0.12, 0))
        p.ink(gouges(hill, flow(path), wipe(0, top, 0, top + 90, 0.35, 0), 6, 30), blue=0.3)
    for x, y, r in ((282, 900, 26), (330, 912, 17), (632, 896, 20)):
        at = Frame(x, y, r / 22)
        for u, v in ((-26, -34), (-10, -54), (14, -50), (30, -32), (2, -34)):
            p.lay(
                chips(22, *at.at(u - 14, v - 9), *at.at(u + 14, v + 7), r / 6.5),
                coral=between(0.2, 0.55),
                plum=0.12,
            )
        p.ink(
            at.stroke(
                "0 8, 2 -14, -10 -28, -28 -34; 0 8, 3 -20, 12 -34, 14 -52; 2 -12, 16 -24, "
                "32 -30; 3 -22, -6 -38, -10 -54",
                (4.5, 2.6, 0.8),
            ),
            key=0.7,
            plum=0.6,
        )


def nail(p: Print, x: float, y: float, r: float) -> None:
    p.cut(disc(x, y, r * 2), "key blue plum", halo(x, y, r * 2) * 0.55)
    p.lay(poly(star(x, y, r * 1.7)) | disc(x, y, r * 0.5), gold=0.65)


def boards(p: Print) -> None:
    seed("boards")
    for k in (-9, -8, -7, -6, -5, 0, 1):
        board = poly(
            [
                (seam(k, -20), -20),
                (seam(k + 1, -20), -20),
                (seam(k + 1, 1040), 1040),
                (seam(k, 1040), 1040),
            ]
        )
        knots = [
            (seam(k + between(0.3, 0.7), y), y, between(16, 26))
            for y in (between(0, 900), between(0, 900))
        ]
        grain = woodgrain(94 - k * 2, 10, knots)
        p.lay(
            board,
            blue=between(0.8, 1.05),
            plum=wipe(0, 200, 0, 950, 0.45, 0.9),
            key=wipe(0, 0, 0, 800, between(0.4, 0.6), 0),
        )
        p.ink(board.where(grain - 0.62 + noise(90, 30, 90) * 0.25, 0.2), key=0.6)
        p.cut(board.where(grain * -1 + 0.08 + noise(110, 40, 90) * 0.16, 0.12), "key blue", 0.5)
        p.ink(board.edge(4), key=1)
        y = between(100, 800)
        p.ink(stroke([[(seam(k, y), y), (seam(k + 1, y), y + 8)]], (4, 4)), key=1)
        p.lay(
            stroke([[(seam(k, v) + 1, v) for v in (y - 200, y, y + 240)]], 3), gold=0.8, coral=0.5
        )
        for v in (y - 22, y + 30, y - 380, y + 400, between(0, 900)):
            for u in (0.28, 0.72):
                if sometimes(0.8):
                    nail(p, seam(k + u, v), v + between(-8, 8), between(4, 8))


def moon_and_jamb(p: Print) -> None:
    moon = disc(130, 170, 56) - disc(154, 152, 50)
    p.lay(moon.moved(-5, 6), key=1)
    p.lay(moon, gold=0.3)
    p.ink(gouges(moon, around(140, 162), moon.lit(-6, 6) * 0.4, 5.5, 40), blue=0.6)
    p.ink(disc(92, 164, 4) | disc(132, 212, 4), key=1)
    p.lay(
        stroke([[(seam(0, v) + 3, v) for v in (0, 480, 960)]], (5, 12, 16)),
        line=2,
        coral=0.9,
        gold=1,
    )


def sprung(p: Print) -> None:
    """The boards that bend out, showing their unpainted edges."""
    seed("sprung")
    for path, end in (
        ("400 -40, 376 180, 310 400, 210 580, 50 690", 112),
        ("490 -40, 470 170, 400 370, 280 520, 90 590", 114),
        ("580 -40, 556 170, 484 340, 364 462, 190 510", 116),
        ("668 -40, 646 150, 586 300, 484 412, 320 478", 112),
    ):
        line = curve(path) - (0, 6)
        board = poly(band(line, np.linspace(88, end, len(line))))
        p.lay(board.moved(5, 13), line=2.4, gold=1, coral=wipe(0, 100, 0, 600, 0.9, 0.35))
        p.lay(
            board,
            line=4,
            blue=wipe(0, 100, 0, 620, 1, 0.62),
            plum=wipe(0, 100, 0, 620, 0.55, between(0.1, 0.4)),
            key=wipe(0, 0, 0, 420, between(0.2, 0.5), 0),
        )
        p.lay(
            stroke(
                [line + normals(line) * np.linspace(46, end / 2 + 1, len(line))[:, None]],
                (1, 3, 6, 6, 3),
            ),
            gold=0.85,
            coral=0.15,
        )
        side, t = normals(line), np.linspace(0, 1, len(line))
        knot, at = between(0.3, 0.8), between(-20, 20)
        grain = []
        for offset in np.arange(-54, 56, 7.5):
            part = (
                np.sign(offset - at)
                * 15
                * np.exp(-(((t - knot) / 0.055) ** 2) - abs(offset - at) / 26)
            )
            vein = (
                line
                + side
                * (offset * (0.8 + t * 0.2) + part + np.sin(t * 11 + offset / 30 + at) * 3)[:, None]
            )
            cuts = sorted(int(between(0, len(line))) for _ in range(3))
            grain += [v for v in np.split(vein, cuts) if len(v) > 8]
        p.ink(stroke(grain, 3) & board, key=0.85)
        p.cut(
            stroke([np.add(g, (2, 3)) for g in grain[::2]], 2.4) & board,
            "key blue plum",
            board.lit(20, 24) * 0.8 + 0.15,
        )
        knot_x, knot_y = (line + side * at)[int(knot * len(line))]
        p.ink(disc(knot_x, knot_y, 8, 9), key=0.9)
        for share in (between(0.1, 0.3), between(0.4, 0.6), 0.93):
            for u in (-22, 24):
                i = int((share + between(-0.02, 0.02)) * len(line))
                x, y = line[i] + side[i] * u
                nail(p, x, y, between(4, 8))


def flying_nails(p: Print) -> None:
    for x, y, turn, k in ((84, 420, 30, 1.2), (196, 330, 10, 1), (196, 740, 150, 0.9)):
        at = Frame(x, y, k, -turn)
        p.lay(at.stroke("0 0, 1 26, 10 50", (7, 6, 1)), gold=0.5)
        p.lay(at.stroke("16 60, 34 84, 60 104; 2 62, 14 88, 30 104", 2.4), gold=0.6, blue=0.2)
        nail(p, x, y, 13 * k)


def land(p: Print) -> None:
    hill = shape("-20 1010!, 150 975, 340 950, 520 936, 680 944, 820 980!, 820 1220!, -20 1220!")
    p.lay(hill, line=3, blue=wipe(0, 940, 0, 1200, 0.25, 0.6), plum=0.22)
    slope = flow("-20 1010, 340 950, 680 944, 820 980; 0 1200, 400 1120, 800 1170", 8)
    p.ink(
        gouges(hill, slope, noise(150, 34) * 0.3 + wipe(0, 950, 0, 1200, 0.04, 0.3), 7, 70),
        blue=0.7,
        plum=0.4,
    )
    beam = poly(f"{seam(-4, 940) + 70} 900, 670 900, 700 1260, -40 1260, -20 1180")
    lit = frayed(beam, heading(-5), 15, 6.5, 50) & hill
    p.lay(lit, gold=wipe(0, 930, 0, 1080, 0.6, 1.1), blue=wipe(0, 960, 0, 1220, 0, 0.36))
    p.ink(
        gouges(
            lit,
            heading(-95, 26, 50),
            wipe(0, 950, 0, 1200, 0.08, 0.36) + noise(60, 24) * 0.2,
            7.5,
            20,
        ),
        blue=0.7,
    )
    p.ink(
        gouges(
            shape(
                "420 950!, 444 950!, 440 1010!, 610 942!, 640 944!, 450 1060, 330 1200!, "
                "200 1200!, 370 1030"
            ),
            slope,
            0.72,
            6.5,
            70,
        ),
        blue=0.8,
        plum=0.3,
    )
    for _ in range(60):
        x, y = between(40, 680), between(1000, 1190)
        if x > 290 - (y - 940) * 1.05:
            r = 2 + (y - 960) / 26 * between(0.6, 1.1)
            p.lay(
                pieces(
                    [
                        ring(x + r * 0.7 * np.cos(a), y + r * 0.55 * np.sin(a), r * 0.5)
                        for a in np.arange(5) * 1.257 + x
                    ]
                ),
                line=r / 9,
                coral=1.2 * sometimes(0.6),
            )
            p.ink(disc(x, y, r * 0.25), key=1)
    for x, y, h in ((28, 1060, 130), (182, 992, 64), (770, 1100, 250), (712, 1000, 110)):
        tree = fir(x, y, h)
        p.lay(tree.moved(2 if x < 400 else -2, -3), blue=0.2, gold=0.3)
        p.lay(tree, key=1, blue=0.6)


def carpenter(p: Print) -> None:
    seed("carpenter")
    dark, skin = "key 1 plum .8", "coral .42 gold .6 plum .3"
    tails = shape("492 636, 530 690, 580 712, 640 704!, 628 744, 646 782!, 590 796, 520 780")
    p.lay(tails, line=2.8, coral=1.25, gold=0.7)
    p.ink(
        gouges(
            tails,
            flow("500 660, 560 720, 640 716; 520 730, 570 776, 640 780"),
            wipe(600, 700, 560, 780, 0.08, 0.55),
            6,
            60,
        ),
        key=0.9,
    )
    legs = shape(
        "500 722, 440 760, 404 792, 402 820, 416 880, 420 926!, 446 926!, 456 868, "
        "448 818!, 512 796!, 556 846, 584 868, 630 924!, 650 908!, 620 856, 594 822, 560 744"
    )
    legs |= shape(
        "448 916, 452 950!, 388 952!, 396 938, 420 924",
        "632 900, 664 902, 664 920, 640 946!, 608 946!, 628 926",
    )
    p.lay(legs, dark)
    cuts = gouges(
        legs,
        flow("520 752, 426 800, 436 938; 536 760, 640 916"),
        legs.lit(8, -14) * 0.62 + 0.06,
        6,
        44,
    ) - legs.edge(1.6)
    p.lay(cuts, gold=0.6, coral=0.4)
    p.lay(tube("456 632, 398 604, 352 552", 34, 35, 31, 32, 27, 20), line=2.6, coral=1.1, plum=0.5)
    for path in (
        "480 612, 530 610, 570 622, 612 596, 650 600",
        "480 614, 516 640, 560 662, 606 648",
    ):
        scarf = stroke(path, (14, 20, 12, 20, 16))
        p.lay(scarf, line=2.2, blue=0.7)
        p.cut(gouges(scarf - scarf.edge(3), 1j, 0.45, 11, 90))
    at = Frame(492, 572, 0.68, 46, -1)
    p.lay(profile_head(at), skin, line=2.2)
    hair = cumulus(at("16 -44, -20 -42, -42 -14, -34 14"), (9, 16, 16, 9))
    p.lay(hair, dark)
    p.cut(
        gouges(hair, contours(hair), hair.lit(5, -3) * 0.5 - 0.1, 5, 14) - hair.edge(1.5),
        "key plum",
    )
    p.ink(
        at.stroke("12 -2, 21 -9, 31 -3; 10 -19, 22 -24, 33 -19", 4)
        | at.shape("41 22!, 12 17!, 22 32, 38 34!")
        | at.stroke("-6 0, -14 6, -8 18", 3),
        key=1,
    )
    p.cut(at.stroke("38 23, 16 20", (5, 3)))
    coat = shape(
        "436 626, 468 606, 496 626, 508 672, 548 724!, 520 748, 480 762!, 472 724, 444 680"
    )
    p.lay(coat, line=3, coral=1.25, gold=0.7)
    p.lay(
        shape("508 680, 540 706, 584 730, 634 724!, 622 752, 630 776!, 580 772, 530 740"),
        coral=1.25,
        gold=0.7,
    )
    p.ink(
        stroke(
            "496 660, 540 716, 584 736, 630 728; 504 696, 550 740, 620 752; 500 720, "
            "560 764, 634 780",
            4.5,
        ),
        key=1,
    )
    p.ink(
        gouges(
            coat,
            flow("450 620, 466 690, 490 750; 490 630, 510 690, 540 730"),
            coat.lit(-18, 10) * 0.7 + 0.02,
            5.5,
            44,
        ),
        key=0.95,
    )
    arm = tube("468 636, 440 576, 428 508", 38, 40, 35, 36, 30, 23)
    p.lay(arm, coral=1.25, gold=0.7)
    p.ink(arm.edge(2.8), key=wipe(462, 618, 470, 638))
    p.ink(
        gouges(arm, heading(72), arm.lit(-8, 4) * 0.55 - 0.02, 5, 34)
        | stroke("426 580, 440 574, 452 580; 428 590, 442 586, 452 592", 2.4),
        key=0.95,
    )
    p.lay(
        open_hand(Frame(428, 510, 1.15, -80)) | open_hand(Frame(354, 554, 1.1, -116)),
        skin,
        line=1.5,
    )


def birds(p: Print) -> None:
    for x, y, k, turn in (
        (652, 400, 0.7, -70),
        (596, 500, 0.5, -40),
        (330, 690, 0.85, 165),
        (286, 776, 0.5, 190),
        (372, 756, 0.34, 170),
    ):
        bird = swallow(Frame(x, y, k, turn))
        p.lay(bird, key=1, blue=0.6)


def owl(p: Print) -> None:
    at = Frame(86, 890, 1.05, -4, -1)
    post = at.shape("-22 52!, 22 50!, 26 130!, 0 134, -24 130!")
    p.lay(post, key=1, blue=0.6)
    p.lay(gouges(post, 1j, post.lit(14, 0) * 0.5, 6, 50), gold=0.7)
    body = at.shape(
        "-32 -62!, -12 -47, 12 -47, 32 -62!, 33 -28, 38 10, 32 46, 26 80!, 8 52, -16 46, "
        "-30 18, -33 -26"
    )
    p.lay(body, line=3, gold=body.lit(-30, 0) * 0.6 + 0.1, plum=0.15, blue=body.lit(20, 0) * 0.4)
    p.ink(
        at.stroke(
            ";".join(
                f"{u - 4} {v}, {u} {v + 5}, {u + 4} {v}"
                for v in (0, 11, 22, 33)
                for u in np.arange(-20, 16, 11) + v % 2 * 5
            ),
            2.4,
        )
        | at.stroke("-10 42, -12 58; -4 44, -4 58; 6 44, 7 57", 4),
        key=1,
    )
    wing = at.shape("30 -12!, 40 14, 28 74!, 12 34, 14 4") | at.shape(
        "-32 -62!, -12 -47, 12 -47, 32 -62!, 24 -40, 0 -22!, -24 -40"
    )
    for s in (-1, 1):
        p.lay(at.disc(s * 14, -26, 15), line=1.8)
        p.lay(at.disc(s * 14, -27, 9), line=1.6, gold=1.2, coral=0.3)
        p.ink(at.disc(s * 14 - 3, -27, 4.6) | at.poly("-4 -22, 4 -22, 0 -7"), key=1)
    p.lay(wing.grown(1.2), gold=0.5)
    p.lay(wing, key=1)
    p.lay(gouges(wing - wing.edge(2), 1j, 0.3, 5.5, 22), gold=0.4, blue=0.2)
    p.lay(at.stroke("-34 22, -58 -44", (7, 6)), line=1.6, gold=0.9, coral=0.5)
    p.lay(
        at.shape("-84 -42!, -56 -56!, -40 -58, -26 -52!, -42 -49, -52 -42!, -78 -28!"),
        line=2,
        blue=0.15,
    )
    p.lay(at.shape("-24 -8!, -48 -4, -48 8, -36 20, -20 26!"), line=2, gold=0.6, plum=0.2)
    p.ink(at.stroke("-46 2, -26 6; -42 11, -24 15", 2), key=1)


def draw() -> Print:
    p = Print("daybreak", grain=90)
    day(p)
    boards(p)
    moon_and_jamb(p)
    sprung(p)
    flying_nails(p)
    seed("land")
    land(p)
    carpenter(p)
    birds(p)
    owl(p)
    return p
