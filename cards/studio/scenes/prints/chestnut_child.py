"""One of the hedgehog's babies is a chestnut. She tucks it in all the same."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Direction,
    Form,
    Frame,
    Graded,
    Print,
    Shape,
    around,
    below,
    between,
    branches,
    carve,
    disc,
    distance,
    eye,
    flame,
    flow,
    fur,
    glow,
    gouges,
    halo,
    heading,
    jitter,
    leaf,
    model,
    polar,
    radiate,
    rect,
    scales,
    shape,
    stroke,
    tube,
    whole,
    wipe,
    wood,
)

CARD = Card(
    description=(
        "By candlelight a hedgehog kisses a spiky chestnut husk tucked in bed between her "
        "babies; a glossy face smiles out of it and sprouts a leaf."
    ),
    hero="animal",
    mood="tender",
    light="lamplit",
    viewpoint="close-up",
    indoors=True,
    props=("bed", "candle"),
    themes=("family", "disguise"),
    interaction=True,
)


def burrow(p: Print) -> None:
    p.lay(whole(), Graded("#fbdc88 #e0a048 #8a5430 #402820", distance(170, 430) * (1 / 800)))
    p.ink(gouges(whole(), around(170, 430), (1 - halo(170, 430, 700, 120)) * 0.5, 11, 80), key=0.8)
    for x in (40, 170, 300):
        p.lay(branches(x, -20, between(260, 340), between(75, 100), 4), "#3a241c")
    glow(p, 110, 400, 200, "#fdeeb0")
    model(p, rect(94, 424, 128, 500), "#fcf0d0", shade=0.4)
    flame(p, 110, 420, 66)
    cup = shape("56 490!, 166 490!, 146 536, 110 548, 74 534") | stroke(
        "110 540, 104 600, 70 650", (16, 12, 18)
    )
    model(p, cup, "#a06c38")
    scales(p, cup, 15)


def bed(p: Print) -> None:
    wood(p, shape("-20 680!, 150 600, 420 600, 820 720!, 820 1000!, -20 1000!"), "#8a5830", 5)
    for x, y, turn in ((140, 780, -8), (670, 850, 12), (390, 790, 4)):
        at = Frame(x, y, 1, turn)
        model(
            p,
            at.shape("-150 -124!, 0 -134, 150 -124!, 140 0, 150 120!, -150 120!, -140 0"),
            "#fcf2d8",
            shade=0.5,
            shine=0,
        )


def spines(p: Print, area: Shape, along: Direction, length: float, glint: str) -> None:
    gap = 5 + length / 9
    coat = area | gouges(
        area.grown(length * 0.3), along * heading(0, 12, 14), 0.6, gap, length, spill=True
    )
    p.lay(coat, key=1, brick=0.5)
    tone = Form(area).facing(p.light) * 0.2 + 0.3
    p.lay(
        gouges(
            area.grown(length * 0.15),
            along * heading(0, 12, 18),
            tone,
            gap + 1,
            length * 0.8,
            0.5,
            spill=True,
        ),
        glint,
    )


def baby(p: Print, at: Frame, awake: bool) -> None:
    spines(p, at.disc(0, -6, 84), radiate(*at.at(0, 30)), 34, "#e8c890")
    for side in (-1, 1):
        model(p, at.disc(side * 56, -26, 15), "#e8a880", line=2.6)
    model(
        p,
        at.shape("0 -34!, 34 -46, 62 -6, 50 44, 0 76, -50 44, -62 -6, -34 -46"),
        "#f8e0b0",
        radiate(*at.at(0, 44)),
        shade=0.5,
        length=18,
    )
    for side in (-1, 1):
        p.ink(at.disc(side * 38, 28, 13), brick=0.4)
        eye(p, at.frame(side * 27, 2, 0.66), "#70401c", (-1, 0), 0.3 if awake and side < 0 else 1)
    p.ink(at.disc(0, 40, 12, 9) | at.stroke("-14 56, 0 60, 14 56", 3), key=1)


def chestnut(p: Print) -> None:
    at = Frame(386, 790, 1.12, 6)
    husk = at.disc(0, 0, 104)
    prickles = stroke(
        [
            [
                at.at(*polar(0, 0, reach, turn)),
                at.at(*polar(0, 0, reach + between(30, 44), turn + jitter(5))),
            ]
            for reach in (98, 80)
            for turn in range(0, 360, 9)
        ],
        (15, 8, 1),
    )
    model(p, husk | prickles, "#9cb840", radiate(386, 790), line=2.6, tone=0.14, length=30)
    p.lay(
        at.shape("0 -98!, 60 -62, 86 10, 60 84, 0 104!, -60 84, -86 10, -60 -62"), "#fcf4dc", line=3
    )
    nut = at.shape("0 -78!, 46 -48, 72 10, 54 70, 0 88, -54 70, -72 10, -46 -48")
    model(p, nut, "#c05424", shade=0.6, shine=0.4)
    p.cut(at.stroke("-20 -50, -44 -26, -54 6", 13) | at.disc(-54, 20, 4))
    for side in (-1, 1):
        eye(p, at.frame(side * 27, 4, 0.85), "#402010", (0.7, -0.9), 0)
    p.ink(at.stroke("-22 40, 0 54, 24 38", 6), key=1)
    p.lay(stroke("394 706, 380 650, 340 606", (10, 8, 6)), "#b0d048", line=2)
    for turn, size in ((-200, 0.7), (-160, 0.95), (-120, 1.1), (-78, 0.85)):
        leaf(p, Frame(342, 608, size, turn), "#b8dc50", 20)


def quilt(p: Print) -> None:
    cover = below("-20 850, 140 842, 260 900, 390 880, 530 940, 670 920, 820 960")
    model(p, cover, "#d0a040", heading(70, 20), shade=0.5)
    colours = ("#c8582c", "#e8b440", "#8a9c48", "#a87038")
    with p.only(cover):
        for row in (2, 1, 0):
            for column in range(7):
                at = Frame(
                    column * 136 - row % 2 * 66, 860 + row * 105 + column * 14, 2.1, 92 + jitter(16)
                )
                leaf(p, at, colours[(column + row * 2) % 4], 32)
        p.shade(cover, wipe(0, 1000, 100, 1220, 0, 0.6))
    hem = "-20 860, 140 852, 260 906, 390 890, 530 946, 670 930, 820 970"
    model(p, tube(hem, 44), "#fcf2d8", flow(hem), shade=0.6)


def mother(p: Print) -> None:
    coat = shape("420 330, 450 170, 570 50, 860 -20!, 860 660!, 740 620, 600 480")
    along = radiate(440, 640)
    spines(p, coat, along, 100, "#e8c488")
    face = shape(
        "470 640, 466 560, 440 440, 456 340, 530 300, 640 340, 720 450, 710 550, 620 596, "
        "540 640, 500 664"
    )
    fur(p, face, "#f4d8a4", along, length=36, tone=0.05)
    p.ink(face, amber=face.lit(40, 20) * 0.7, brick=face.lit(40, 20) * 0.2)
    spines(p, stroke("440 380, 480 300, 580 290, 690 370, 740 500", 70), along, 60, "#e8c488")
    model(p, shape("650 390, 664 330, 716 322, 734 370, 700 416"), "#e0a078")
    p.ink(stroke("674 390, 684 350, 712 346", 9), key=0.9)
    p.ink(disc(620, 510, 50), brick=halo(620, 510, 50) * 0.7)
    p.ink(
        stroke("520 462, 552 478, 590 452", 10)
        | stroke(
            "530 470, 526 490; 552 478, 556 498; 574 466, 586 484; 512 424, 540 404, 574 408", 5
        )
        | stroke("516 640, 570 596, 616 566, 618 548", 6)
        | stroke("480 610, 420 570, 380 566; 530 622, 600 640, 640 668", 3),
        key=1,
    )
    carve(p, disc(478, 654, 29, 25), "", shine=0.8, tone=0)


def draw() -> Print:
    p = Print("hearth", light=(-1, -0.5), moss="#88b450")
    burrow(p)
    bed(p)
    baby(p, Frame(140, 776, 1, -12), False)
    baby(p, Frame(662, 846, 1, 14), True)
    chestnut(p)
    quilt(p)
    mother(p)
    for x, y in ((100, 846), (190, 860), (620, 924), (710, 926)):
        p.lay(disc(x, y, 17, 13), "#e8b088", line=2.4)
        p.ink(stroke([[(x + u, y), (x + u, y + 13)] for u in (-6, 5)], 2.6), key=1)
    return p
