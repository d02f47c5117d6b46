"""So this is where it has been. It would be a pity to wake it."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Graded,
    Print,
    around,
    below,
    carve,
    curve,
    disc,
    distance,
    flow,
    gouges,
    heading,
    house,
    model,
    pieces,
    poly,
    radiate,
    ragged,
    rect,
    shape,
    sky,
    star,
    stars,
    stripes,
    stroke,
    tube,
    wipe,
    wood,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "Far below a moonless village, two miners have uncovered a huge sleeping crescent moon "
        "in the coal; one lifts his pick while the other begs him to hush."
    ),
    hero="place",
    mood="funny",
    light="night",
    viewpoint="cut-away",
    motifs=("moon", "stars"),
    props=("pick", "ladder"),
    themes=("greed", "light"),
)

CAVE = "130 560, 330 440, 600 420, 750 600, 750 900, 700 1120!, 110 1130!, 60 850"


def surface(p: Print) -> None:
    sky(p, "#182050 #385890 #78a0b8", 290, cut=0.14)
    p.cut(stars(26, 20, 20, 780, 200, 8))
    gap = disc(560, 110, 62) - disc(592, 92, 54)
    p.lay(gap.grown(6), "key 1")
    p.cut(gap.edge(6).where(stripes(40, 18)))
    for x in (380, 450, 650, 720):
        house(p, Frame(x, 282 - (x - 380) / 14, 0.7), "#384878", "key 1", "#f8d060")
    p.ink(
        stroke("170 300, 214 170; 290 300, 226 170; 186 250, 266 250; 186 250, 280 290", (10, 10)),
        key=1,
    )
    p.ink(disc(220, 170, 40).edge(8) | stroke("180 170, 260 170; 220 130, 220 210", (5, 5)), key=1)


def earth(p: Print) -> None:
    ground = below("-20 300, 400 280, 820 250")
    carve(
        p,
        ground,
        "#6880b0",
        flow("-20 320, 400 300, 820 260; -20 600, 300 420, 820 420; -20 1180, 820 1150"),
        shine=0,
        tone=0.17,
        gap=10,
        length=90,
    )
    hollow = shape(ragged(curve(CAVE, True), 12, 26)) | rect(176, 296, 262, 560)
    p.lay(hollow, Graded("#f8e8a8 #98a8b8 #384878", distance(520, 740) * 0.002), line=4)
    p.ink(gouges(hollow, radiate(520, 740), wipe(400, 740, 60, 740, 0.05, 0.3), 9, 60), "#283868")
    p.ink(
        stroke("196 290, 190 760; 242 290, 236 760", (6, 6))
        | stroke([[(192, y), (240, y)] for y in range(310, 760, 26)], (5, 5)),
        key=1,
    )


def moon(p: Print) -> None:
    at = Frame(500, 740, 1, -14)
    crescent = at.shape(
        "-110 -290!, 80 -280, 230 -140, 260 40, 170 220, 0 296, -200 240!, -60 200, 24 140, "
        "10 112!, 40 92!, 6 74!, 24 50!, -44 26!, 20 -50, 34 -130, -10 -220"
    )
    model(p, crescent, "#fff4c8", around(400, 740), line=5, shade=0.6, hatch="#b08840")
    p.ink(
        at.stroke("66 -62, 98 -38, 138 -52; 62 -108, 104 -124, 150 -100; 40 92, 76 92, 96 72", 8),
        key=1,
    )
    p.ink(at.stroke("80 -46, 72 -28; 100 -38, 98 -18; 122 -42, 128 -24", 5), key=1)
    p.ink(at.disc(130, 30, 38), "#e8a860", amount=0.6)
    for x, y, r in ((170, -130, 18), (206, 70, 20), (80, 210, 24), (70, -220, 14)):
        p.outline(at.disc(x, y, r), 3)
    for lump in (
        "640 420, 780 440, 790 760, 730 720, 700 660, 716 590, 650 540, 620 480",
        "500 1140, 520 1040, 590 1010, 620 950, 700 930, 730 860, 790 850, 790 1140",
    ):
        carve(p, poly(lump), "#98b0d0", heading(-40), shine=0.7)
    p.cut(
        pieces(
            [
                star(x, y, 14)
                for x, y in (
                    (740, 500),
                    (700, 1010),
                    (610, 1080),
                    (750, 930),
                    (50, 500),
                    (90, 1170),
                )
            ]
        )
    )


def miners(p: Print) -> None:
    digger = figure(
        170,
        1130,
        430,
        Person(
            "burly",
            "overalls",
            "cropped",
            "square",
            "broad",
            beard="full",
            hat="helmet",
            sleeves="rolled",
            footwear="boots",
        ),
        "lift",
        "surprise",
        near_hand=(150, 660),
        far_hand=(200, 664),
        gaze=(1, -0.5),
    )

    def pick_axe() -> None:
        wood(p, tube("130 660, 340 620", 14), "#b08850", 0)
        model(p, stroke("290 540, 336 618, 326 716", 30), "#c8d0d8")

    print_person(
        p,
        digger,
        pick_axe,
        skin="tan",
        hair="#201820",
        top="#283860",
        legs="#283860",
        shirt="#d8d0b8",
        hat="#e8b838",
        halo=2.5,
    )
    mate = figure(
        380,
        1136,
        340,
        Person("lanky", "jacket", "tousled", "gaunt", "long", hat="helmet", footwear="boots"),
        "think",
        "worry",
        facing=-1,
        far_hand=(250, 890),
        lean=10,
    )
    print_person(p, mate, skin="pale", top="#a87038", legs="#202840", hat="#e8b838", halo=2.5)


def draw() -> Print:
    p = Print("violet", light=(-1, -0.4))
    surface(p)
    earth(p)
    moon(p)
    miners(p)
    return p
