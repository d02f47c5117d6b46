"""Under the wolf's pelt there is lamb's wool. Under the shearer's fleece, there is a grey tail."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Plane,
    Print,
    Shape,
    below,
    between,
    carve,
    cloth,
    cumulus,
    curve,
    disc,
    eye,
    fade,
    flow,
    fur,
    gouges,
    heading,
    hills,
    jitter,
    model,
    part,
    planks,
    poly,
    radiate,
    rect,
    shadow,
    shape,
    sky,
    spiral,
    stroke,
    tube,
    whole,
    wipe,
    wood,
)

CARD = Card(
    description=(
        "In a barn, a ewe with a grey, bushy tail shears a huge black wolf, who clutches his head "
        "as curly white wool appears under his pelt."
    ),
    hero="animal",
    mood="funny",
    light="day",
    viewpoint="level",
    indoors=True,
    props=("scissors",),
    themes=("disguise", "secret"),
    interaction=True,
)


def barn(p: Print) -> None:
    planks(p, Plane("-20 0, 820 0, 820 960, -20 960"), "#7c9c70", 8, 0.16)
    p.shade(whole(), wipe(300, 300, 800, 900, 0, 0.5))
    door = poly("90 60, 610 90, 610 560, 90 560")
    with p.only(door):
        sky(p, "#f2dc70 #faf2cc", 500, radiate(200, 250), 0.25)
        hills(p, "60 500, 300 470, 640 520", "#b0cc78 #d8dc80")
    for beam_outline, angle in (
        ("60 40, 100 40, 100 580, 60 580", 90),
        ("600 0, 650 0, 656 960, 600 960", 90),
        ("0 24, 800 66, 800 112, 0 70", 3),
        ("40 556, 604 556, 604 596, 40 596", 0),
    ):
        wood(p, poly(beam_outline), "#94703c", angle)
    floor = below("-20 950, 400 930, 820 950")
    p.lay(floor, fade("#c8a848 #f0d870", 930, 1150))
    p.ink(gouges(floor, heading(-8, 50, 40), 0.2, 9, 44, spill=True), "#907040")
    shadow(p, disc(380, 1090, 300, 40))


def fleece(p: Print, area: Shape, size: float) -> None:
    left, top, right, bottom = area.bounds
    spots = [
        (x + jitter(size / 2) + y % 3 * size / 2, y + jitter(size / 2))
        for y in range(int(top), int(bottom), int(size * 2))
        for x in np.arange(left, right, size * 2.2)
    ]
    model(p, area, "", shade=0.55, shine=0, hatch="pine .6", length=20)
    p.ink(
        stroke(
            [spiral(x, y, size * between(0.65, 0.9), 1.3, between(0, 360)) for x, y in spots], 3.2
        )
        & area.shrunk(4),
        key=0.8,
    )


def woolly(outline: str, size: float) -> Shape:
    return shape(outline) | cumulus(curve(outline, True), (size,))


def wolf(p: Print) -> None:
    for leg in ("180 930, 130 1110", "340 930, 380 1110", "260 930, 256 1070"):
        model(p, tube(leg, 30, 22), "#a07840")
    wood(p, tube("130 930, 390 930", 44), "#b08850", 0)
    tail = "170 860, 90 850, 56 760, 76 660"
    p.lay(tube(tail, 22, 14), line=3)
    fur(
        p,
        shape("70 750!, 30 680, 50 600, 104 550!, 104 630, 112 690"),
        "#a8c8b8",
        heading(-85),
        dark=True,
    )
    for leg, x, y in (
        ("430 880, 440 960, 420 1050", 450, 1066),
        ("330 900, 330 990, 290 1080", 316, 1100),
    ):
        model(p, tube(leg, 50, 30, 26), "#f4ecd0")
        fur(
            p,
            shape(
                [
                    (x - 56, y - 56),
                    (x - 10, y - 44),
                    (x + 56, y - 4),
                    (x + 44, y + 22),
                    (x - 50, y + 20),
                ]
            ),
            "#a8c8b8",
            heading(20),
            dark=True,
        )
    fleece(
        p, woolly("190 560, 400 540, 430 680, 470 800, 450 880, 330 910, 180 890, 140 740", 20), 17
    )
    pelt = shape(
        "200 330, 340 330, 420 440, 440 570!, 400 600!, 370 570!, 330 640!, 296 606!, "
        "250 690!, 220 650!, 160 750!, 140 700!, 108 720!, 110 560, 140 430"
    )
    fur(
        p,
        pelt,
        "#c8d8a8",
        flow("240 330, 160 480, 130 700; 340 350, 380 460, 380 600", 10),
        dark=True,
        length=50,
    )
    head(p, Frame(300, 310, 1.12, -14))
    arm = tube("190 520, 240 560, 310 480, 336 330", 96, 78, 62, 54) | shape(
        "296 340, 292 270, 320 236, 366 232, 384 270, 368 340"
    )
    arm = arm.moved(-56, 10)
    part(p, arm - rect(0, 400, 190, 680), 8, "#d8e4c0")
    fur(p, arm, "#c8d8a8", flow("190 520, 240 560, 310 480, 336 250"), dark=True, length=34)
    p.cut(stroke("266 250, 260 276, 264 300; 294 246, 288 272, 290 300", 4.5))
    p.lay(
        stroke(
            "250 260, 252 236, 264 222; 280 248, 284 224, 296 212; 308 250, 316 230, 328 222",
            (11, 8, 1),
        ),
        line=1.4,
    )
    eye(p, Frame(362, 268, 1.35, -30), "#e8c838", (0.7, 0.8), 0)
    p.cut(stroke("330 258, 352 240, 372 226", 6))
    p.lay(shape("352 296!, 364 324, 353 340, 341 324"), "#a8d8d8", line=2)


def head(p: Print, at: Frame) -> None:
    p.lay(at.poly("50 30, 190 6, 160 80, 60 70"), "#8a6040")
    p.lay(
        at.poly(
            "96 26, 106 48, 114 22; 124 20, 134 42, 142 16; 156 12, 170 46, 178 8; 116 72, "
            "128 54, 134 78; 142 78, 152 58, 158 82"
        ),
        line=1.5,
    )
    skull = at.shape(
        "-110 30!, -96 -30, -150 -110!, -64 -84!, -50 -160!, 4 -84!, 50 -66, 84 -40, "
        "200 -40, 216 -10, 190 14, 100 28, 56 48!, 100 68, 168 78, 160 102, 60 110, "
        "-10 124!, -30 100!, -84 104!, -76 70"
    )
    fur(p, skull, "#d8dc98", radiate(*at.at(230, 0)), dark=True)
    p.lay(at.shape("-46 -130!, -16 -82!, -48 -76!"), "#c8a878")
    carve(p, at.disc(204, -28, 22, 18), "", shine=0.7, tone=0)


def ewe(p: Print) -> None:
    fur(
        p,
        shape("690 930, 750 900, 764 800!, 796 900, 770 1010, 700 1000"),
        "#d0d4c8",
        flow("690 970, 770 940, 770 810"),
        length=36,
        tone=0.3,
    )
    carve(
        p,
        tube("606 980, 596 1060, 600 1120; 672 980, 684 1060, 676 1128", 34, 20, 22)
        | poly("574 1140, 588 1112, 612 1112, 614 1140; 650 1148, 664 1120, 688 1120, 690 1148"),
        "#c8d8a8",
    )
    fleece(p, woolly("610 700, 690 720, 720 850, 700 970, 600 980, 560 860", 15), 13)
    cloth(
        p,
        shape("580 770!, 630 770!, 650 860, 650 1000!, 590 1010, 540 990!, 552 870"),
        "#e8c838",
        "590 800, 572 900, 566 990; 620 850, 616 930, 622 1000",
    )
    p.lay(stroke("640 850, 690 860, 730 846", (12, 12)), "#e8c838", line=2)
    at = Frame(636, 636, 1, 4)
    model(p, at.shape("30 -20, 80 -24, 122 10!, 70 16"), "#e0d0a8")
    model(
        p,
        at.shape("30 -40, -20 -46, -56 -16, -96 14, -96 46, -60 58, 0 56, 44 20"),
        "#f4e8c8",
        shade=0.6,
    )
    fleece(p, cumulus(at("-20 -50, 14 -54, 42 -34"), (20, 24, 18)), 11)
    eye(p, at.frame(-22, -4, 0.9, 8), "#e8c838", (-0.8, 0), 0.45)
    p.ink(at.stroke("-94 38, -60 42, -34 28; -98 16, -86 24, -76 18", 4.5), key=1)
    p.lay(at.poly("-56 41, -50 56, -44 36"), line=1.2)
    shears = Frame(500, 690, 1.15, 42)
    model(
        p,
        shears.shape(
            "20 -12!, -40 -34, -136 -36!, -60 -8, 20 4!; 20 12!, -40 34, -136 30!, -60 8, 20 -4!"
        ),
        "#a8ccc8",
        heading(42),
        line=3,
    )
    p.ink(shears.tube("16 -8, 70 -22, 96 0, 70 22, 16 8", 8), key=1)
    arm = tube("660 780, 600 800, 546 742", 44, 28, 28)
    part(p, arm, 2)
    carve(p, arm, "#c8d8a8")


def clippings(p: Print) -> None:
    for x, y, size, turn in (
        (90, 1150, 1.3, 0),
        (210, 1170, 1.1, 20),
        (470, 1160, 1, -10),
        (500, 830, 0.4, 70),
        (496, 930, 0.5, 110),
        (50, 1070, 0.8, -30),
    ):
        at = Frame(x, y, size, turn)
        fur(
            p,
            at.shape("-80 14!, -40 -26, 20 -30, 84 4!, 40 6!, 50 26!, -10 18"),
            "#c8d8a8",
            flow([at("-80 14, -10 -20, 80 10")]),
            dark=True,
            length=40,
        )


def draw() -> Print:
    p = Print("forest")
    barn(p)
    wolf(p)
    ewe(p)
    clippings(p)
    return p
