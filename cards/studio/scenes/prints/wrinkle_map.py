"""Her face is the country that she has come through. A pilgrim has got as far as the smile."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Plane,
    Print,
    around,
    between,
    carve,
    disc,
    fir,
    flow,
    gouges,
    halo,
    hatch,
    heading,
    house,
    model,
    noise,
    pieces,
    poly,
    ring,
    shape,
    sky,
    spaced,
    star,
    stroke,
    union,
    water,
)
from cards.studio.hands.prints.people import print_extra
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "The wrinkles of a smiling old woman's face are rivers and roads with villages and "
        "woods, where a tiny pilgrim leads a donkey and a boat sails on a tear."
    ),
    hero="person",
    mood="tender",
    light="day",
    viewpoint="close-up",
    props=("map", "donkey"),
    themes=("age", "journey"),
)

SKIN = "#d09c68"
RIVER = "#78b4dc"


def portrait(p: Print) -> None:
    sky(p, "#78a8d0 #e8ecd8", 1000, around(400, 540), 0.22)
    shawl = shape(
        "-60 200, 120 30, 420 10, 660 110, 756 380, 750 760, 690 1000, 860 1240!, -60 1240!"
    )
    carve(p, shawl, "#88a8d0", around(420, 600), shine=0.6)
    p.lay(
        pieces(
            [star(x, y, 17, 6) for x, y, _ in spaced("40 700, 110 1020, 380 1150, 660 1090", 11)]
        ),
        "#e6b450",
    )
    hair = shape("60 520, 90 250, 260 110, 470 90, 650 190, 716 420, 400 500")
    model(
        p,
        hair,
        "",
        flow("470 90, 240 190, 80 480; 470 90, 640 230, 710 420"),
        tone=0.22,
        shade=0.4,
        length=120,
    )
    face = shape(
        "470 160!, 610 230, 684 380, 690 520, 722 680, 670 860, 590 1010, 480 1060, "
        "320 1010, 170 870, 100 680, 110 460, 240 250"
    )
    swells = (
        disc(250, 700, 110).soft(36) + disc(640, 690, 60).soft(26) + disc(500, 980, 70, 50).soft(24)
    )
    land = flow(
        "130 380, 400 290, 660 350; 200 560, 300 610, 400 560; 150 640, 230 810, 340 720; "
        "330 800, 380 960, 520 1040, 650 860; 560 600, 640 610, 700 560",
        8,
    )
    model(
        p,
        face,
        SKIN,
        land,
        shade=0.35,
        shine=0.8,
        tone=noise(70) * 0.08 + 0.1 - swells * 0.14 - halo(490, 900, 220) * 0.14,
        gap=9,
        length=110,
        hatch="tan 1 key .35",
    )
    p.ink(face, "#e0a070", amount=swells * 0.5)


def features(p: Print) -> None:
    for at in (Frame(310, 520, 3.6, 3), Frame(590, 516, 2.9, -3)):
        p.shade(at.disc(0, -3, 30, 17), at.disc(0, -3, 24, 12).soft(12) * 0.45)
        white = at.shape("-20 2!, -8 -7, 8 -7, 20 2!, 0 5")
        p.lay(white, "")
        p.lay(at.disc(0, -1.5, 7.4) & white, "#58402c", line=2)
        p.ink(at.disc(0, -1.5, 3.8), key=1)
        p.cut(at.disc(2.5, -3.5, 1.5))
        p.ink(
            at.stroke("-22 3, -8 -7, 8 -7, 22 3", 2.8)
            | at.stroke("-22 -4, -6 -14, 10 -13, 22 -5; -18 4, 0 6, 18 4", 1.2),
            key=1,
        )
    for brow in ("210 452, 300 416, 392 440", "530 440, 600 416, 668 450"):
        p.ink(union(fir(x, y + 12, between(34, 52)) for x, y, _ in spaced(brow, 10)), key=1)
    nose = shape("452 500, 496 510, 530 630, 578 710, 540 758, 470 756, 410 740, 416 690, 452 630")
    p.lay(nose, SKIN, amount=nose.soft(8))
    hatch(p, nose, "key .8", heading(70), nose.lit(-22, 10) * 0.4, 7, 50)
    p.ink(
        stroke("500 540, 534 636, 578 710, 540 758, 480 758; 430 680, 406 720, 436 748", 7)
        | disc(470, 742, 20, 8),
        key=1,
    )
    model(
        p,
        shape("370 820!, 470 826, 500 834, 530 824, 612 806!, 560 876, 490 892, 420 870"),
        "#b86c48",
        heading(90),
        line=0,
        shade=0.6,
    )
    p.ink(stroke("350 806, 410 842, 496 856, 570 838, 624 796", 10), key=1)


def river(p: Print, course: str, *widths: float) -> None:
    p.lay(stroke(course, widths), RIVER, line=2)


def road(p: Print, course: str) -> None:
    p.lay(stroke(course, (5, 15, 15, 6)), "#f8ecc8", line=2)
    p.ink(pieces([ring(x, y, 2.2) for x, y, _ in spaced(course, 16)]), key=1)


def forehead(p: Print) -> None:
    river(p, "150 410, 240 356, 330 366, 420 330, 520 352, 600 336, 672 370", 2, 12, 20, 14, 3)
    river(p, "230 300, 320 276, 400 286, 480 254, 560 280, 630 280", 2, 12, 14, 2)
    river(p, "440 336, 464 390, 450 440, 466 490; 400 286, 386 314, 400 336", 11, 9, 6, 2)
    for x, y, tall in ((400, 250, 50), (450, 236, 60), (360, 256, 36)):
        model(
            p,
            poly([(x - tall * 0.7, y), (x, y - tall), (x + tall * 0.7, y)]),
            "",
            heading(60),
            line=2.5,
        )
    p.lay(stroke("500 372, 522 332, 544 372", (9, 11, 9)), "#f8ecc8", line=2)


def cheeks(p: Print) -> None:
    river(
        p,
        "234 522, 190 500, 136 460; 232 530, 180 536, 116 526; 236 540, 190 574, 124 596",
        11,
        9,
        2,
    )
    river(p, "260 572, 320 590, 392 562; 540 562, 600 580, 670 552", 2, 10, 2)
    field = Plane("190 820, 270 836, 330 970, 256 930")
    for index, colour in enumerate(("#e8c060", "#98a878", "#f0dca0")):
        strip = field.part(0, index / 3, 1, (index + 1) / 3).area
        p.lay(strip, colour, line=2)
        p.ink(gouges(strip, heading(10 + index * 60), 0.22, 7, 60), key=0.8)
    river(p, "246 536, 244 590, 230 650", 6, 10, 18)
    tear = shape("232 620!, 274 700, 282 752, 230 788, 174 752, 184 696")
    water(p, tear, "#a8d4e8 #4880c0", swell=4)
    p.outline(tear, 3)
    p.lay(poly("194 740, 264 740, 252 760, 206 760"), key=1)
    p.lay(poly("230 734, 230 672, 262 734; 225 734, 225 690, 200 734"), "", line=1.8)
    road(p, "404 690, 336 750, 312 840, 350 940, 440 1000, 570 990")
    road(p, "590 716, 650 760, 654 840, 610 920, 570 990")
    road(p, "340 750, 330 690, 366 630")
    for x, y, tall in ((612, 690, 60), (644, 700, 170), (670, 712, 60), (350, 660, 70)):
        house(p, Frame(x, y, 0.38), "#f8f0dc", "#40589c", tall=tall)


def pilgrim(p: Print) -> None:
    at = Frame(420, 996, 0.9, 18)
    body = at.tube("-26 -34, 16 -36", 26) | at.tube("16 -40, 30 -60, 46 -52", 14, 13, 10)
    p.lay(
        body
        | at.stroke(
            "-30 -30, -34 0; -20 -28, -18 0; 12 -28, 8 0; 20 -30, 26 0; 28 -62, 20 -86; "
            "33 -62, 34 -86; -38 -40, -48 -18",
            (7, 5),
        ),
        "#f8f0dc",
        line=1.6,
    )
    p.lay(at.rect(-18, -56, 6, -30), "#e6b450", line=1.5)
    walker = figure(
        510,
        1004,
        116,
        Person("average", "tunic", hat="straw", cloak=True, head_size=1.2),
        "walk",
        far_hand=(542, 944),
    )
    p.ink(stroke("546 904, 540 1004", (4, 4)) | stroke("496 956, 484 968, 472 962", (2, 2)), key=1)
    print_extra(p, walker, top="#f8f0dc", cloak="#40589c", hat="#e6b450", skin="pale")


def draw() -> Print:
    p = Print("indigo", light=(1, -1), tan="#cc8850")
    portrait(p)
    features(p)
    forehead(p)
    cheeks(p)
    pilgrim(p)
    return p
