"""He has got the whale just as he likes it, and now somebody wants to rescue him."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Plane,
    Print,
    below,
    carve,
    disc,
    eye,
    fade,
    flow,
    glow,
    hatch,
    heading,
    model,
    part,
    pieces,
    planks,
    polar,
    poly,
    rect,
    ring,
    rope,
    shape,
    sky,
    sprig,
    star,
    stroke,
    tube,
    wood,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "Inside a whale with papered walls, an armchair and a bed of sunflowers, a cross old "
        "sailor uses a broom to push back the lifebuoy that a rescuer lowers from a boat."
    ),
    hero="person",
    mood="angry",
    light="lamplit",
    viewpoint="cut-away",
    indoors=True,
    props=("whale", "lifebuoy", "broom"),
    themes=("home", "rescue"),
    interaction=True,
)

WHALE = (
    "30 800, 50 560, 180 420, 400 390, 600 450, 690 430, 700 340!, 610 290, 590 220!, 680 250, "
    "726 290!, 760 230, 830 210!, 800 330, 790 600, 720 900, 520 1080, 260 1100, 90 990"
)
PARLOUR = "200 620, 280 490, 430 466, 600 540, 696 680, 670 880, 560 990, 330 1000, 220 900"
BUOY = (372, 548)


def sea(p: Print) -> None:
    sky(p, "#f0b890 #fce8c0", 220)
    deep = below("-20 190, 140 170, 300 196, 480 172, 660 192, 820 170")
    p.lay(deep, fade("#78b8b8 #3878a0 #284878", 180, 1200), line=3)
    hatch(
        p,
        deep,
        "#c8e8dc",
        flow(["-20 300, 400 270, 820 320", "-20 1060, 400 1160, 820 1040"], 12),
        0.14,
        10,
        110,
    )


def whale(p: Print) -> None:
    body = shape(WHALE) | shape("300 1060!, 400 1160, 510 1176!, 460 1060!")
    part(p, body, 3)
    carve(
        p, body, "#78b0c8", flow("50 600, 400 400, 720 440; 60 900, 400 1090, 760 760"), shine=0.6
    )
    p.cut(stroke("36 860, 110 900, 180 890, 196 860", 8))
    eye(p, Frame(122, 760, 2.1, -6), "#e8b848", (0.6, -0.3), 0.25)


def parlour(p: Print) -> None:
    room = shape(PARLOUR)
    p.lay(room.grown(12) | tube("372 396, 372 480", 44), "#f0dcc0", line=3)
    with p.only(room):
        p.lay(room, "#f8c490")
        p.ink(
            pieces(
                [
                    star(x + y % 100 / 2, y, 10, 5)
                    for x in range(200, 720, 50)
                    for y in range(450, 900, 50)
                ]
            ),
            "#e07850",
        )
        for rib in (
            "300 470, 236 660, 256 900",
            "540 490, 590 680, 570 900",
            "620 540, 664 700, 640 900",
        ):
            model(p, tube(rib, 20, 28, 22), "#fcf4e0", line=2.5, shade=0.5)
        planks(p, Plane("180 890, 180 1010, 720 1010, 720 890"), "#c08850", 4)
        p.lay(disc(440, 950, 130, 26), "#58987c", line=2.5)
    p.outline(room, 4)


def comforts(p: Print) -> None:
    glow(p, 490, 556, 90)
    p.ink(stroke("490 484, 490 530", (3, 3)), key=1)
    model(p, poly("474 524, 506 524, 524 560, 456 560"), "#f8d860")
    model(
        p,
        shape("580 900!, 590 760, 630 730, 668 760, 660 900!") | rect(540, 840, 656, 916),
        "#488870",
    )
    model(p, tube("548 836, 640 836", 30), "#68a888")
    for x, top in ((250, 760), (290, 700), (326, 780)):
        sprig(p, f"{x + 6} 920, {x} 840, {x} {top}", "#68a860", 4, 30)
        p.lay(
            pieces([ring(*polar(x, top, 19, turn), 10) for turn in range(0, 360, 45)]),
            "#fcd030",
            line=1.6,
        )
        p.ink(disc(x, top, 11), key=0.9)
    wood(p, poly("232 900, 352 906, 344 950, 256 944"), "#a86838", 0)


def sailor(p: Print) -> None:
    man = Person(
        "stout",
        "jumper",
        "balding",
        "round",
        "bulb",
        beard="full",
        hat="peaked",
        footwear="bare",
        age=0.8,
        head_size=1.2,
    )
    posed = figure(
        500,
        960,
        330,
        man,
        "throw",
        "shout",
        facing=-1,
        view="quarter",
        nod=-6,
        near_hand=(446, 800),
        far_hand=(414, 716),
        grips=("hold", "hold"),
        gaze=(-0.6, -1),
    )

    def broom() -> None:
        wood(p, tube("466 850, 388 640", 10), "#c89050")
        model(p, poly("376 650, 402 640, 412 584, 340 606"), "#e8c060", heading(70), tone=0.2)

    print_person(
        p,
        posed,
        broom,
        skin="rosy",
        hair="#f0f0e8",
        top="#284878",
        legs="#e8e0c8",
        hat="#f8f4e8",
        band="#203050",
        halo=2,
    )


def rescuer(p: Print) -> None:
    x, y = BUOY
    rope(p, f"392 96, 376 190, 400 280, 350 340, 372 400, {x} {y - 40}", 9, "#f0d898")
    buoy = disc(x, y, 48) - disc(x, y, 24)
    p.lay(buoy, "", line=3)
    p.ink(
        buoy & (rect(x - 12, y - 50, x + 12, y + 50) | rect(x - 50, y - 12, x + 50, y + 12)),
        "#e05030",
    )
    woman = Person("curvy", "coat", "braid", hat="souwester", head_size=1.2)
    with p.only(rect(0, 0, 800, 190)):
        print_person(
            p,
            figure(
                490,
                172,
                210,
                woman,
                "sit",
                "surprise",
                facing=-1,
                lean=20,
                far_hand=(394, 98),
                near_hand=(420, 110),
                grips=("hold", "hold"),
            ).without("legs", "shoes"),
            skin="brown",
            top="#fcd030",
            hat="#fcd030",
        )
    wood(p, shape("410 146!, 520 160, 640 140!, 600 204, 450 206"), "#d86840", 0)


def draw() -> Print:
    p = Print("fog")
    sea(p)
    whale(p)
    parlour(p)
    comforts(p)
    rescuer(p)
    sailor(p)
    return p
