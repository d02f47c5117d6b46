"""The bridge has found that masts reach just the right spot. The traffic will have to wait."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Print,
    Shape,
    beside,
    between,
    bricks,
    carve,
    cloth,
    contours,
    curve,
    disc,
    gouges,
    heading,
    house,
    model,
    rect,
    ripples,
    shape,
    sky,
    spaced,
    tube,
    water,
    wood,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "A stone bridge in the shape of a cat arches its back in bliss as a sailing boat's mast "
        "tickles its belly, tipping a carter and his apple cart down its sides."
    ),
    hero="place",
    mood="funny",
    light="day",
    viewpoint="level",
    props=("bridge", "boat"),
    themes=("friendship", "journey"),
    interaction=True,
)


def river(p: Print) -> None:
    sky(p, "#6898c0 #d0e0d8 #fce8b8", 860, cut=0.16)
    for x in range(250, 640, 56):
        house(p, Frame(x, 860, 0.62), "#e8d0a8", "#b87050", tall=between(70, 130))
    water(p, rect(0, 856, 800, 1200), "#a8d0d8 #204878")


def ship(p: Print) -> None:
    at = Frame(430, 1010, 1, 5)
    p.cut(ripples(430, 1040, 220, 0.14, 3))
    wood(p, at.tube("0 0, 0 -500", 14, 9), "#785030")
    cloth(
        p, at.shape("8 -440!, 90 -270, 130 -80!, 8 -70!"), "", "460 640, 500 900; 480 700, 540 920"
    )
    cloth(p, at.shape("-8 -400!, -70 -240, -130 -80!, -8 -74!"), "#d86038", "440 680, 380 920")
    carve(
        p, at.shape("-170 -66!, 0 -44, 160 -60!, 110 30, -110 30"), "#d8b880", heading(5), shine=0.7
    )


def masonry(p: Print, area: Shape) -> None:
    bricks(p, area, "#e0b878", (52, 30), joint=2.6)
    p.ink(gouges(area, contours(area), area.lit(30, 26) * 0.5, 7, 40), key=0.9)
    p.outline(area, 5)


def bridge(p: Print) -> None:
    masonry(p, tube("680 560, 736 400, 700 260, 690 170, 730 110", 70, 56, 50))
    body = shape(
        "60 1090!, 84 800, 120 620, 230 410, 400 304, 580 360, 710 580, 750 800, 770 1060!, "
        "640 1060!, 620 820, 570 620, 460 510, 340 560, 240 760, 210 1090!"
    )
    masonry(p, body)
    soffit = "216 1000, 240 760, 340 560, 460 510, 570 620, 620 820, 636 1000"
    for x, y, angle in spaced(soffit, 25):
        p.lay(Frame(x, y, 1, angle).poly("-20 4, -24 -50, 24 -50, 20 4"), "#f4e0b0", line=3)
    for x, y in ((130, 1090), (704, 1066)):
        for toe in (-56, 56, 0):
            model(p, disc(x + toe, y, 38, 36), "#f4e0b0")
        p.cut(ripples(x, y + 40, 130, 0.14, 2))
    rail = "250 384, 400 296, 580 352, 690 530"
    for x, y, angle in spaced(rail, 15):
        p.lay(Frame(x, y, 1, angle).tube("0 0, 0 -36", 8, 15, 8), "#f4e0b0", line=2.5)
    p.lay(tube([beside(curve(rail), -42)], 12), "#c89858", line=3)


def face(p: Print) -> None:
    at = Frame(186, 600, 0.98, -10)
    skull = at.shape(
        "-120 -150!, -50 -92, 0 -98, 50 -92, 120 -150!, 128 -30, 136 30, 70 96, -70 96, "
        "-136 30, -128 -30"
    )
    model(p, skull, "#ecc888", shade=0.7, line=5)
    p.lay(at.poly("-106 -118, -66 -80, -108 -56; 106 -118, 66 -80, 108 -56"), "#b87050", line=2)
    p.ink(
        at.stroke("-50 -70, 50 -70; -20 -96, -20 -70; 24 -70, 24 -44; -40 -44, 40 -44", (2.5, 2.5)),
        key=0.8,
    )
    p.ink(
        at.stroke(
            "-92 0, -62 -22, -28 -2; 92 0, 62 -22, 28 -2; 0 36, -14 60, -48 48; 0 36, 14 60, 48 48",
            10,
        ),
        key=1,
    )
    p.lay(at.poly("-18 18, 18 18, 0 40"), "#d86038", line=3)
    p.ink(
        at.stroke("-70 34, -170 20; -70 46, -166 62; 70 34, 180 16; 70 46, 176 60", (5, 1)), key=1
    )


def traffic(p: Print) -> None:
    at = Frame(520, 250, 1, 26)
    wood(p, at.poly("-70 -70, 70 -70, 56 -20, -56 -20"), "#785030", 26)
    for x in (-36, 36):
        p.lay(at.disc(x, -10, 26), "#d8b880", line=5)
        p.ink(at.stroke(f"{x - 24} -10, {x + 24} -10; {x} -34, {x} 14", (3, 3)), key=1)
    for x, y in ((520, 160), (556, 176), (600, 170), (640, 220), (668, 300), (660, 380)):
        model(p, disc(x, y, 16), "#d84830", line=2.5)
    carter = figure(
        350,
        236,
        190,
        Person("stout", "waistcoat", "short", hat="cap"),
        "fall",
        "fear",
        anchor="hips",
        facing=-1,
    )
    print_person(p, carter, top="#305890", skin="tan")


def draw() -> Print:
    p = Print("daybreak")
    river(p)
    ship(p)
    bridge(p)
    face(p)
    traffic(p)
    return p
