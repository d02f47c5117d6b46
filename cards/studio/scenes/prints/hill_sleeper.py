"""The well-digger has chosen a spot, and the hill has opened one eye."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Print,
    arch,
    around,
    below,
    cloud,
    cumulus,
    disc,
    eye,
    fade,
    flow,
    foliage,
    heading,
    hills,
    house,
    model,
    pick,
    poly,
    shape,
    sky,
    stroke,
    tree,
    tube,
    wipe,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "A hill with a village on its brow opens one angry eye and grips its blanket of fields, "
        "as a tiny man swings a pick on its nose and sheep tumble off."
    ),
    hero="place",
    mood="angry",
    light="day",
    viewpoint="wide",
    themes=("sleep", "work"),
    interaction=True,
)

FACE = Frame(450, 640, 1.05, 8)
MOSS = "#a4b450"


def horizon(p: Print) -> None:
    sky(p, "#78acc8 #c8e0d8 #f8e8b0", 700)
    cloud(p, "-40 330, 90 310, 190 340", (50, 46, 20))
    cloud(p, "600 130, 840 100", (22, 56))
    hills(p, "-20 620, 100 580, 300 680", "#88a8a8 #d0dcb8", 140)


def village(p: Print) -> None:
    model(p, poly("470 300, 472 150, 516 150, 518 300"), "#f8ecd0", 1j, shade=0.7)
    model(p, poly("462 154, 496 50, 526 154"), "#b06838", 1j)
    p.ink(arch(484, 172, 504, 206), key=1)
    for x, y, turn in (
        (250, 372, -34),
        (330, 318, -18),
        (410, 300, -6),
        (540, 306, 10),
        (630, 336, 24),
    ):
        house(p, Frame(x, y, 0.6, turn), "#f8ecd0", "#b06838", tall=64)
    for x, y in ((740, 420), (780, 450)):
        tree(p, x, y, 100, "#688c40")


def hill(p: Print) -> None:
    at = FACE
    dome = shape(
        "-20 900!, 80 740, 130 520, 260 350, 470 290, 700 370, 840 560!, 840 1100!, -20 1100!"
    )
    along = flow(
        [
            at(path)
            for path in (
                "-320 -80, 0 -320, 320 -160",
                "-260 -60, -150 -110, -30 -40",
                "30 -40, 160 -130, 280 -60",
                "-300 130, -170 60, -60 140",
                "60 140, 180 70, 320 130",
            )
        ],
        5,
    )
    model(p, dome, fade("#78a048 #c8c868 #d8b860", 300, 850), along, tone=0.1, gap=8, line=4.5)
    p.ink(
        at.stroke(
            "-130 -220, 0 -200, 150 -236; -90 -180, 0 -160, 100 -190; -16 -130, -6 -70; "
            "24 -136, 16 -70; -240 30, -150 62, -70 34; 90 66, 170 80, 250 40",
            8,
        ),
        key=0.9,
    )
    p.ink(at.stroke("-250 -30, -160 14, -64 -16", 20), key=1)
    p.ink(
        at.stroke(
            [
                [(u, 4 - abs(u + 160) * 0.3), (u - 10, 34 - abs(u + 160) * 0.3)]
                for u in range(-230, -70, 22)
            ],
            7,
        ),
        key=1,
    )
    p.shade(at.disc(166, -6, 130, 84), at.disc(166, -6, 110, 66).soft(14) * 0.6)
    eye(p, at.frame(166, 0, 4.8, -4), "#88c0e0", (-0.85, 0.3), 0.1)
    for brow in ("-270 -110, -160 -96, -54 -64", "56 -66, 160 -110, 290 -150"):
        foliage(p, at(brow), (22, 34, 22), "#4c7c38")
    nose = at.shape(
        "-22 -30!, -50 50, -104 110, -90 164, -40 170, 0 190, 44 170, 92 160, 96 106, "
        "44 50, 26 -30!"
    )
    p.shade(nose.moved(14, 18), 0.6)
    model(p, nose, "#e0b858", around(*at.at(-10, 100)), line=0, tone=0.04)
    p.ink(nose.edge(5), key=wipe(0, 620, 0, 700, 0, 1))


def blanket(p: Print) -> None:
    hem = "-20 800, 130 770, 300 870, 520 890, 820 850"
    cover = below(hem)
    colours = ("#e8c850", "#88a848", "#b88848", "#c8cc70", "#608c44")
    with p.only(cover):
        p.lay(cover, MOSS)
        for row in range(3):
            for column in range(5):
                corners = [
                    (u * 190 - 60 + v * (u - 1) * 22, 740 + v * 160 + 56 * np.sin(u * 0.9 - 0.7))
                    for u, v in (
                        (column, row),
                        (column + 1, row),
                        (column + 1, row + 1),
                        (column, row + 1),
                    )
                ]
                model(
                    p,
                    poly(corners),
                    colours[(column + row * 3) % 5],
                    heading(pick((10, 80, 50, -30))),
                    tone=0.14,
                    gap=11,
                    length=150,
                    shade=0.6,
                )
        p.shade(
            cover,
            stroke("140 800, 100 1000, 20 1200; 170 800, 260 1000, 300 1200", 70).soft(14) * 0.7,
        )
    model(p, tube(hem, 40), "#f8ecc0", flow(hem), shade=0.7)
    for n, (x, y) in enumerate(((78, 748), (132, 734), (186, 748), (236, 780))):
        finger = tube([[(x, y), (x - 8, y + 60), (x - 6, y + 116 - abs(n - 1) * 8)]], 60, 56, 48)
        model(p, finger, "#c8c060", heading(4), line=4)
        model(p, disc(x - 6, y + 110 - abs(n - 1) * 8, 16, 19), "#c8c8c0", line=2.4)


def sheep(p: Print, at: Frame) -> None:
    p.ink(at.tube("-16 10, -24 40; -6 12, -6 42; 12 12, 14 42; 20 10, 32 36", 5), key=1)
    model(p, cumulus(at("-14 0, 14 0"), (22 * at.size,)), "", shade=0.4, line=2.4, length=12)
    p.lay(at.shape("26 -16, 44 -18, 58 0, 44 8, 28 0") | at.stroke("32 -14, 20 -30", 8), key=1)
    p.cut(at.disc(43, -8, 3))


def digger(p: Print) -> None:
    man = figure(
        424,
        724,
        210,
        Person("stout", "shirt", "short", "round", "bulb", hat="cap"),
        "lift",
        "bliss",
        lean=-8,
        near_hand=(392, 508),
        far_hand=(408, 516),
        grips=("hold", "hold"),
    )
    x, y = man.far_hand

    def pick_axe() -> None:
        at = Frame(x, y, 1.3, -20)
        p.lay(at.tube("0 14, 0 -76", 8), "#f8e0a0", line=2)
        p.lay(at.stroke("-50 -58, 0 -78, 50 -58", 17), "#485868", line=2.4)

    print_person(p, man, pick_axe, halo=2, skin="tan", top="#e04830", legs="#30405c", hat="#30405c")


def draw() -> Print:
    p = Print("orchard")
    horizon(p)
    village(p)
    hill(p)
    blanket(p)
    digger(p)
    for x, y, turn in ((150, 440, -70), (76, 550, -160), (70, 668, 110), (560, 1040, 0)):
        sheep(p, Frame(x, y, 0.95, turn))
    return p
