"""The soup is so thin that he can see to the bottom of the sea. There is one pea."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Graded,
    Plane,
    Print,
    around,
    bricks,
    carve,
    disc,
    distance,
    hatch,
    heading,
    model,
    planks,
    rect,
    ripples,
    scatter,
    shadow,
    shape,
    stroke,
    tube,
    wipe,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Mood, Person, figure, hand

CARD = Card(
    description=(
        "A thin boy gazes into a bowl of soup as deep as an ocean, with a whale, an anchor and "
        "one pea for an island, while his spoon sails on it like a boat."
    ),
    hero="person",
    mood="lonely",
    light="day",
    viewpoint="above",
    indoors=True,
    motifs=("child",),
    props=("bowl", "whale", "spoon"),
    themes=("hunger", "dream"),
)

CENTRE = (430, 850)


def refectory(p: Print) -> None:
    bricks(p, rect(0, 0, 800, 520), "#989ca0", (120, 56), mortar="key .6")
    p.shade(rect(0, 0, 800, 520), wipe(200, 200, 800, 300, 0.1, 0.6))


def boy(p: Print) -> None:
    child = Person(
        "child", "jumper", "tousled", "heart", "snub", "round", freckles=True, head_size=1.05
    )
    posed = figure(
        340,
        250,
        1150,
        child,
        "stand",
        Mood(1.05, 0, 3, 0.7, 0, 0.22, 0.45),
        anchor="head",
        nod=14,
        bend=10,
        gaze=(0.4, 1),
        near_hand=(200, 640),
        far_hand=(470, 640),
    )
    print_person(
        p,
        posed.without("legs", "shoes"),
        skin="#e8c4a0",
        hair="#282028",
        top="#24242c",
        trim="#b8b8b0",
        iris="#2898a0",
        halo=2,
    )


def table(p: Print) -> None:
    planks(p, Plane("-20 540, -20 1240, 840 1240, 840 420"), "#8c8478", 6, 0.28)
    for x, y, size in ((610, 490, 0.9), (746, 470, 0.75)):
        at = Frame(x, y, size)
        model(p, at.shape("-66 0!, 66 0!, 40 44, -40 44"), "#d8d8d0")
        p.lay(at.disc(0, 0, 66, 24), "#b8bcb8", line=3)
    shadow(p, disc(470, 910, 350, 280))


def hands(p: Print) -> None:
    for at, elbow, mirrored in (((250, 556), (50, 524), True), ((470, 534), (340, 450), False)):
        print_person(
            p,
            hand(at, 96, "flat", elbow, mirrored=mirrored),
            skin="#e8c4a0",
            top="#24242c",
            trim="#b8b8b0",
        )


def whale(p: Print, at: Frame) -> None:
    body = at.shape(
        "-150 0, -120 -44, -30 -52, 70 -20, 130 -24, 150 -50!, 140 -88!, 170 -64!, "
        "206 -72!, 170 -36, 130 20, 20 50, -100 42"
    ) | at.shape("-50 36!, -20 90!, 0 42!")
    carve(p, body, "#68ccc0", heading(at.angle), shine=0.5)
    p.lay(
        at.stroke("-146 8, -100 18, -66 8; -130 26, -60 36, 20 36", 4) | at.disc(-82, -8, 5),
        "#c8f0e0",
    )


def anchor(p: Print, at: Frame) -> None:
    flukes = at.poly("-62 -44, -66 -8, -34 -22; 62 -44, 66 -8, 34 -22")
    iron = at.tube("0 -84, 0 18; -28 -62, 28 -62; -54 -22, -34 8, 0 20, 34 8, 54 -22", 11)
    p.ink(flukes | iron | at.disc(0, -96, 15) - at.disc(0, -96, 7), key=0.85)


def ocean(p: Print) -> None:
    x, y = CENTRE
    model(p, disc(x, y + 34, 336, 272), "#d8dcd8", around(x, y))
    p.lay(disc(x, y, 344, 270), "", line=4)
    p.ink(disc(x, y, 330, 257).edge(3), "cobalt 1")
    soup = disc(x, y + 4, 304, 232)
    p.lay(
        soup,
        Graded("#123868 #2078a8 #38b0b8 #a8e4d0", distance(x + 20, y + 50) * (1 / 320)),
        line=3,
    )
    with p.only(soup):
        hatch(
            p,
            soup,
            "#d8f4e4",
            around(x + 20, y + 50),
            (distance(x + 20, y + 50) * (1 / 300)) ** 2 * 0.2,
            9,
            70,
        )
        whale(p, Frame(340, 900, 1.05, -14))
        anchor(p, Frame(570, 990, 0.9, -22))
        for fish_x, fish_y in scatter(12, 560, 820, 700, 920):
            p.lay(
                Frame(fish_x, fish_y, 1, 160).shape(
                    "14 0!, 0 -5, -10 0!, -16 -5!, -16 5!, -10 0!, 0 5"
                ),
                "#f8e8a8",
            )
        p.cut(ripples(570, 740, 90, 0.4, 3) | ripples(280, 730, 110, 0.3, 3))


def pea_island(p: Print) -> None:
    model(p, disc(570, 716, 40, 36), "#88cc40")
    p.ink(stroke("570 684, 578 650, 572 620", (8, 5)), key=1)
    p.lay(
        stroke(
            "572 620, 546 606, 524 622; 572 620, 598 602, 622 620; 572 620, 560 596, "
            "542 588; 572 620, 586 594, 604 586",
            13,
        ),
        "#58b048",
        line=1.8,
    )


def spoon(p: Print) -> None:
    model(p, tube("230 716, 150 660, 60 640", 14, 16, 28), "#d0d8dc", line=3)
    model(p, shape("216 706!, 290 708, 360 700!, 330 744, 256 746"), "#d0d8dc")
    p.ink(stroke("288 712, 288 600", (4, 4)), key=1)
    p.lay(shape("293 604!, 334 650, 346 692!, 293 696!"), "", line=2.5)


def draw() -> Print:
    p = Print("ocean", sand="#f0dc58", tan="#dc9470")
    refectory(p)
    boy(p)
    table(p)
    hands(p)
    ocean(p)
    pea_island(p)
    spoon(p)
    return p
