"""A heron fishes the lit windows out of a town. Her chicks are afraid of the dark."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Direction,
    Frame,
    Line,
    Print,
    Shape,
    around,
    between,
    contours,
    curve,
    disc,
    flow,
    gouges,
    halo,
    heading,
    jitter,
    noise,
    open_hand,
    poly,
    profile_head,
    radiate,
    scatter,
    seed,
    shape,
    stroke,
    whole,
    wipe,
    woodgrain,
)

CARD = Card(
    description=(
        "A giant heron wades through a foggy town and swallows its lit windows, while a child "
        "on a roof reaches after one."
    ),
    hero="animal",
    mood="eerie",
    light="night",
    viewpoint="level",
    motifs=("child",),
    props=("nest",),
    themes=("hunger", "care"),
)


def window(p: Print, at: Frame, glow: float = 0) -> None:
    if glow:
        x, y = at.at(0, 0)
        p.cut(disc(x, y, glow), "blue teal key", halo(x, y, glow) * 0.95)
        p.ink(disc(x, y, glow), lamp=halo(x, y, glow) * 0.5)
    pane = at.shape("-10 14!, -10 -7, 0 -16, 10 -7, 10 14!")
    p.lay(pane, line=1.5 * at.size**0.7, lamp=1, rust=wipe(*at.at(0, 16), *at.at(0, -10), 0.6, 0))
    p.ink(at.stroke("0 -15, 0 14; -10 -1, 10 -1", (1.7, 1.7)), key=1)


def sky(p: Print) -> None:
    p.ink(
        whole(),
        teal=wipe(0, 450, 0, 900, 1, 0.38),
        blue=wipe(0, 150, 0, 860, 1.15, 0.05),
        key=wipe(0, -60, 0, 520, 0.45, 0),
        lamp=wipe(0, 520, 0, 850, 0, 0.2),
    )
    grain = woodgrain(4, 11, [(330, 290, 34), (110, 60, 24)])
    p.cut(
        whole().where(grain - 0.74 + noise(200, 50) * 0.2, 0.25),
        "key blue",
        wipe(0, 200, 0, 600, 0.3, 0),
    )
    drift = flow(
        "0 330, 300 400, 560 470, 800 420; 0 760, 400 740, 800 770; 0 60, 400 20, 800 60", 4
    )
    p.cut(
        gouges(
            whole(),
            drift,
            (noise(330, 46, 5) * 0.42 + wipe(0, 200, 0, 820, -0.1, 0.33)) * wipe(0, 820, 0, 900),
            8,
            120,
        ),
        "blue key",
    )


def nest(p: Print) -> None:
    seed("nest")
    p.cut(disc(440, 660, 140), "blue teal", halo(440, 660, 140) * 0.8)
    p.ink(disc(440, 660, 140), lamp=halo(440, 660, 140) * 0.35)
    p.lay(gouges(disc(440, 660, 120), around(440, 668), halo(440, 660, 125) * 0.8, 7, 40), lamp=0.4)
    tower = poly(
        "406 900, 415 748, 404 740, 404 730, 412 728, 414 700, 468 700, 470 728, 478 730, "
        "478 740, 467 748, 476 900"
    )
    p.lay(tower, line=2, teal=0.8, blue=wipe(0, 720, 0, 900, 0.7, 0.2))
    p.ink(
        gouges(tower, heading(0), tower.lit(22, 0) * 0.6 + 0.08, 5.5, 16)
        | shape("428 800!, 428 770, 440 756, 452 770, 452 800!")
        | stroke("404 741, 478 741", (3, 3)),
        key=0.8,
    )
    for at in (Frame(404, 698, 1, 0), Frame(480, 698, 0.84, -6, -1)):
        chick = at.shape(
            "-26 0, -24 -22, -8 -36, -12 -56, -10 -76, 2 -84, 14 -78!, 46 -56!, 10 -64!, "
            "2 -60, 8 -40, 18 -22, 16 0"
        )
        p.lay(
            chick,
            line=2.2,
            teal=chick.lit(*(np.subtract(at.at(-12, 0), at.at(0, 0)))) * 0.6,
            lamp=0.12,
        )
        p.ink(at.shape("12 -78!, 46 -56!, 9 -65!"), rust=0.5, lamp=0.6)
        p.ink(gouges(chick - at.disc(14, -70, 20), contours(chick), 0.3, 4.5, 14), blue=1)
        p.ink(
            at.disc(2, -73, 2.8)
            | at.stroke(
                "-4 -82, -12 -92, -24 -94; -8 -78, -18 -84, -28 -82; 0 -83, -3 -96; "
                "-18 -24, -4 -20, 2 -4; -20 -16, -10 -4; -12 -20, -4 -4",
                2.6,
            ),
            key=1,
        )
    window(p, Frame(443, 680, 1.2, 8))
    p.ink(
        stroke(
            [
                [(x - 26, y - between(-9, 9)), (x, y + 4), (x + 26, y - between(-9, 9))]
                for x, y in scatter(44, 392, 696, 488, 716)
            ],
            3,
        ),
        key=1,
    )


def house(p: Print, x: float, y: float, size: float, near: float, lit: bool = False) -> None:
    at = Frame(x, y, size, between(-4, 4))
    rise, long = between(52, 74), between(58, 88)
    gable = at.poly(f"0 0, 38 {rise}, 36 260, -36 260, -38 {rise}")
    side = at.poly(f"36 {rise}, {long + 36} {rise - 14}, {long + 36} 260, 36 260")
    roof = at.shape(
        f"0 -2!, {long / 2} -5, {long} -15!, {long + 18} {rise / 2 - 8}, "
        f"{long + 45} {rise - 11}!, 43 {rise + 5}!, 18 {rise / 2 + 4}"
    )
    p.lay(side, teal=0.9, blue=0.35 + near * 0.7, key=near * 0.5)
    p.cut(gouges(side, heading(-8), 0.16, 7, 40), "key blue", 0.7)
    p.lay(gable, line=1 + near * 1.8, teal=0.55, blue=0.12 + near * 0.38, lamp=0.1)
    p.ink(
        gouges(gable, 1j, wipe(x, y, x, y + 150 * size, 0.45, 0.05) + noise(20) * 0.15, 5.5, 40),
        key=0.25 + near * 0.6,
    )
    p.lay(
        roof | at.poly(f"{long - 30} -32, {long - 17} -33, {long - 16} 0, {long - 30} 0"),
        teal=0.8,
        blue=0.5 + near * 0.4,
        key=0.1 + near * 0.85,
        rust=0.3 * near,
    )
    if near > 0.3:
        tiles = [
            at(
                f"{u - 4 + v * 38} {v * rise - u * 0.17}, "
                f"{u + 1 + v * 39} {v * rise + 4 - u * 0.17}, "
                f"{u + 6 + v * 38} {v * rise - 1 - u * 0.17}"
            )
            for v in np.arange(0.1, 1, 0.15)
            for u in np.arange(8, long, 10) + between(-3, 3)
            if between(0, 1) > v * 0.5
        ]
        p.cut(stroke(tiles, 1.7 * size) & roof, "key blue")
    p.ink(at.stroke(f"2 -3, -18 {rise / 2 + 3}, -45 {rise + 6}", (5, 6, 3)), key=0.3 + near * 0.7)
    for i, (u, v) in enumerate(((0, rise - 6), (-17, rise + 36), (17, rise + 36))):
        spot = Frame(*at.at(u, v), size * 0.85)
        if lit and i:
            window(p, spot, 36 * size)
        else:
            p.lay(
                spot.shape("-10 14!, -10 -7, 0 -16, 10 -7, 10 14!"),
                blue=0.9,
                teal=0.8,
                key=0.1 + near * 0.9,
            )


def fog(p: Print, y: float, tilt: float) -> None:
    bank = poly(f"0 {y - 130}, 800 {y - 130}, 800 {y + 230}, 0 {y + 230}")
    thick = wipe(400, y - 50, 400 - tilt, y + 45, 0, 1)
    p.cut(bank, "key blue rust", thick * 0.93)
    wisps = gouges(
        bank, heading(tilt * 0.5, 11, 150), thick * 0.62 + noise(190, 26) * 0.42 - 0.14, 7, 130
    )
    p.lay(wisps, teal=wipe(0, 850, 0, 1200, 0.13, 0.42))


def legs(p: Print) -> None:
    lifted = (
        stroke("720 330, 752 440, 772 530", (44, 20, 17))
        | disc(771, 535, 15)
        | stroke("772 535, 680 556, 590 572", (19, 12, 14))
    )
    lifted |= stroke(
        "594 570, 560 600, 548 664; 594 570, 574 612, 580 676; 594 570, 548 584, 522 630; "
        "590 570, 612 590, 620 622",
        (13, 9, 7, 1),
    )
    standing = (
        stroke("640 350, 660 480, 676 620", (52, 22, 19))
        | disc(677, 630, 17, 23)
        | stroke("677 630, 655 850, 618 1170", (21, 15, 16, 19))
    )
    for leg in (lifted, standing):
        p.cut(leg.grown(2), "blue key")
        p.lay(leg, key=1, blue=0.7, rust=0.4)
        p.cut(gouges(leg, heading(12), leg.lit(-6, 0) * 0.6 - 0.08, 7, 14), "key blue")


def heron(p: Print) -> None:
    seed("heron")
    spine = curve("590 270, 470 236, 360 150, 250 118, 168 180, 172 290, 238 384, 266 480")
    neck = stroke([spine], (190, 128, 92, 78, 76, 78, 66, 56, 58))
    head = shape("238 450, 222 510, 226 565, 236 612!, 280 612!, 296 555, 298 500, 284 445")
    body = shape(
        "470 215, 540 125, 660 62, 840 30!, 840 300!, 740 372, 672 410, 640 440!, 600 392, 520 350"
    )
    bird = neck | head | body
    along = flow(
        [spine, "266 480, 258 620", "520 200, 660 110, 830 70", "540 330, 680 370, 830 290"], 3
    )
    p.lay(bird, line=3, teal=bird.lit(16, -24) * 0.6 + 0.03, blue=bird.lit(10, -14) * 0.25)
    p.ink(
        gouges(
            bird,
            along,
            bird.lit(16, -22) * 0.6
            + noise(30) * 0.1
            + wipe(420, 0, 600, 0, 0.0, 0.12)
            + bird.lit(0, 40) * wipe(480, 0, 600, 0, 0, 0.45),
            6,
            60,
        ),
        blue=0.9,
        key=0.35,
    )
    p.ink(bird, teal=wipe(470, 0, 700, 0, 0, 0.45))
    wing(p)
    swallowed(p, bird, spine, along)
    face(p)


def wing(p: Print) -> None:
    for row, (count, length) in enumerate(((6, 260), (6, 200), (6, 150), (6, 104), (5, 72))):
        for k in range(count):
            t = 1 - k / (count - 1)
            at = Frame(
                680 - row * 44 + 190 * (t - 0.55) ** 2 + between(-12, 12),
                86 + row * 19 + t * (225 - row * 29) + between(-5, 5),
                length / 100,
                -24 + t * 20 + between(-4, 4),
            )
            wide = 2100 / length
            feather = at.shape(
                f"0 0, 22 {-wide}, 66 {-wide * 0.75}, 104 0!, 66 {wide * 0.9}, 22 {wide}"
            )
            root = wipe(*at.at(4, 0), *at.at(40, 0), 0, 1)
            p.cut(feather, depth=root)
            p.ink(
                feather,
                teal=root * 0.55,
                blue=wipe(*at.at(10, 0), *at.at(100, 0), 0, 0.95 - row * 0.14),
            )
            p.ink(feather.edge(3, (0, 1)) | at.stroke("12 0, 50 1, 96 0", 230 / length), key=root)
            p.ink(
                gouges(feather, radiate(*at.at(5, 0)), root * feather.lit(0, 12) * 0.4, 5, 40),
                key=0.85,
            )
    for k in range(20):
        x, y = 424 + k * 6 + between(-10, 10), 228 + k * 4.4
        fall = between(80, 250)
        p.lay(
            stroke(
                [
                    [
                        (x, y),
                        (x - 16, y + fall * 0.35),
                        (x - 10, y + fall * 0.7),
                        (x + between(0, 22), y + fall),
                    ]
                ],
                between(3, 8),
            ),
            teal=between(0, 0.5),
        )


def swallowed(p: Print, bird: Shape, spine: Line, along: Direction) -> None:
    for t, size in ((0.2, 1.7), (0.37, 1.5), (0.53, 1.4), (0.68, 1.45), (0.84, 1.2)):
        x, y = spine[int(t * len(spine))].tolist()
        p.ink(bird & disc(x, y, 75), lamp=halo(x, y, 75) * 0.75, rust=halo(x, y, 50) * 0.2)
        window(p, Frame(x, y, size, 60 * np.sin(t * 19)))
        p.lay(gouges(disc(x, y, 34), along, 0.17, 8, 34), lamp=0.3)


def face(p: Print) -> None:
    crest = stroke(
        "240 585, 228 520, 226 470, 190 425, 120 408, 56 440; 230 490, 190 452, 130 456, "
        "84 506; 230 500, 196 480, 160 494, 140 530",
        (3, 13, 8, 5, 3, 1),
    )
    p.cut(crest.grown(1.6), "key blue")
    p.lay(crest, key=1, blue=1)
    window(p, Frame(226, 838, 2.3, 20), 150)
    p.cut(
        gouges(
            disc(226, 838, 135) - disc(226, 838, 50),
            radiate(226, 838),
            halo(226, 838, 160) * 0.6,
            9,
            40,
        ),
        "key blue teal",
    )
    beak = shape(
        "235 598!, 222 700, 210 826!, 238 720, 258 620, 266 566!",
        "268 566!, 256 640, 244 720, 234 824!, 262 715, 284 596!",
    )
    p.lay(beak, line=3, lamp=0.55, rust=wipe(0, 580, 0, 820, 0.1, 0.8), teal=0.15)
    p.ink(
        gouges(beak, heading(98), beak.lit(-8, 0) * 0.5 - 0.05, 5, 70)
        | stroke("268 560, 258 630, 244 710; 244 626, 238 664", 3.6),
        key=1,
    )
    p.lay(shape("246 480!, 270 526, 270 560, 252 612!, 243 560, 238 526"), key=1, blue=0.5)
    p.lay(disc(257, 545, 10), lamp=0.8)
    p.ink(disc(257, 547, 4.6), key=1)


def child(p: Print) -> None:
    at = Frame(134, 1003, 1.08, 6)
    p.lay(
        at.stroke("6 -40, 8 -18, 2 0, 12 3; -8 -40, -26 -22, -50 -24, -56 -12", (12, 8, 5, 4)),
        key=1,
    )
    face = Frame(*at.at(14, -101), 0.27, -30)
    p.lay(profile_head(face), line=1.3, lamp=0.45, rust=0.15)
    p.lay(
        face.shape(
            "34 -32!, 4 -58, -40 -46, -84 -44, -130 -76!, -104 -22, -134 -12!, -70 16, "
            "-24 22!, -6 -10"
        ),
        key=1,
    )
    p.ink(face.disc(22, -2, 5), key=1)
    coat = at.shape(
        "0 -86, 20 -84, 22 -60, 22 -30!, -4 -28, -24 -38, -46 -40!, -20 -58"
    ) | at.stroke("16 -80, 40 -90, 62 -108; 2 -80, -20 -76, -42 -84", (13, 10, 7))
    p.lay(
        open_hand(Frame(*at.at(60, -106), 0.52, -38))
        | open_hand(Frame(*at.at(-40, -83), 0.48, 205)),
        key=1,
    )
    p.lay(coat, line=2, rust=1.2, lamp=0.6)
    p.ink(gouges(coat, heading(115), coat.lit(-10, 4) * 0.5 - 0.1, 4.5, 24), key=1)


def draw() -> Print:
    p = Print("fog")
    sky(p)
    nest(p)
    for far in range(-20, 800, 52):
        house(p, far, 835 - far * 0.05 + jitter(18), between(0.45, 0.6), 0.08, far < 120)
    fog(p, 895, -6)
    for x, y, size in (
        (505, 850, 0.7),
        (720, 820, 0.8),
        (318, 925, 0.74),
        (402, 880, 0.98),
        (540, 930, 0.8),
        (690, 905, 1.05),
    ):
        house(p, x, y, size, 0.5)
    legs(p)
    clearing = disc(110, 950, 130, 80)
    p.lay(gouges(clearing, heading(-4), clearing.soft(18) * 1.2 - 0.15, 7, 90), teal=0.25)
    fog(p, 1030, -14)
    for x, y, size, lit in (
        (-30, 1010, 1.15, True),
        (330, 1050, 1.25, False),
        (515, 1085, 1.35, False),
        (705, 1020, 1.45, False),
        (132, 1005, 1.42, True),
    ):
        house(p, x, y, size, 1, lit)
    heron(p)
    child(p)
    return p
