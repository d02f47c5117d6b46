"""The rug has waited years for him to nod off with the door unlatched."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Plane,
    Print,
    eye,
    fir,
    fur,
    gloom,
    gouges,
    model,
    part,
    pieces,
    planks,
    poly,
    radiate,
    rect,
    ring,
    shadow,
    shape,
    sky,
    stars,
    stripes,
    wipe,
    wood,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "A flat bearskin rug creeps across the floorboards towards an open moonlit door, "
        "carrying an armchair and a sleeping hunter on its back."
    ),
    hero="animal",
    mood="funny",
    light="night",
    viewpoint="above",
    indoors=True,
    props=("rug", "armchair"),
    themes=("escape", "sleep"),
)


def lodge(p: Print) -> None:
    planks(p, Plane("-20 -20, 820 -20, 820 460, -20 400"), "#385040", 9, 0.3)
    planks(p, Plane("-20 400, 820 460, 1100 1220, -400 1220"), "#b08850", 10, 0.2)
    doorway = poly("480 60, 730 70, 730 454, 480 436")
    with p.only(doorway):
        sky(p, "#285888 #b8e0e8", 400)
        p.cut(stars(10, 480, 60, 730, 250, 8))
        p.lay(rect(470, 370, 740, 470), "")
        p.ink(fir(530, 390, 200) | fir(690, 400, 260) | fir(610, 380, 120), key=1)
    p.outline(doorway, 10)
    wood(p, poly("730 70, 810 20, 810 540, 730 454"), "#785030")
    gloom(p, 480, 700, 900, 0.45)
    p.lay(
        poly("480 440, 730 458, 700 800, 280 700"),
        "#d8ece8",
        amount=wipe(600, 440, 500, 780, 0.9, 0),
    )
    wood(p, shape("250 130!, 320 116, 390 130!, 374 220, 320 262!, 266 220"), "#886038")
    for side in (-1, 1):
        at = Frame(320, 180, 1, flip=side)
        p.lay(
            at.stroke("6 0, 60 -30, 100 -110; 46 -22, 40 -90; 74 -50, 130 -60", (14, 9, 2)),
            "#f0e8c8",
            line=2,
        )


def rug(p: Print) -> None:
    pelt = shape(
        "520 620, 600 650, 700 640, 770 690!, 740 760, 620 780, 560 900, 600 1010, "
        "640 1100!, 550 1130, 430 1040, 260 1070, 190 1130!, 170 1050, 50 1040!, 40 950, "
        "130 900, 200 760, 170 660, 180 560!, 270 550, 320 630, 420 610"
    )
    shadow(p, pelt.moved(-10, 30))
    felt = pelt.grown(20)
    p.lay(felt, "#e8d8a0", line=3)
    p.ink((felt - pelt).where(stripes(40, 16)), "#b84030")
    p.lay(pelt, "#885028", line=3)
    p.ink(gouges(pelt, radiate(600, 540), 0.4, 8, 40), key=1)
    for x, y, turn in ((756, 716, 10), (600, 1116, 70), (44, 996, 170), (222, 556, -90)):
        claws = Frame(x, y, 1, turn).stroke(
            "-10 -30, 20 -36, 40 -28; -4 -10, 26 -14, 46 -4; -4 10, 26 10, 44 20; -10 30, "
            "18 34, 34 46",
            (13, 9, 1),
        )
        p.lay(claws, "#f8f0d8", line=2)
    at = Frame(560, 560, 1.1, -14)
    skull = (
        at.shape("-90 -10, -70 -70, 0 -90, 60 -60, 90 -30, 150 -16, 156 30, 100 56, 20 84, -60 60")
        | at.disc(-64, -76, 30)
        | at.disc(6, -98, 26)
    )
    part(p, skull, 4, "#e8d8a8")
    fur(p, skull, "#885028", radiate(720, 520), tone=0.25)
    model(p, at.shape("70 -20, 150 -16, 156 30, 100 56, 50 40"), "#e0b878", line=0)
    p.ink(at.disc(146, -6, 20, 15) | at.stroke("150 32, 90 36, 50 14", 7), key=1)
    eye(p, at.frame(22, -26, 1.4), "#e8b838", (-1, -0.3), 0.35)
    p.ink(at.stroke("-8 -60, 24 -62, 50 -44", 9), key=1)


def armchair(p: Print) -> None:
    at = Frame(330, 900, 1, -6)
    for x in (-110, 110):
        model(p, at.tube(f"{x} 20, {x * 1.1} 80", 24, 14), "#c89858")
    back = at.shape("-130 0!, -150 -300, -90 -380, 40 -384, 96 -310, 110 0!")
    part(p, back, 3, "key 1")
    model(p, back, "#c84830", tone=0.05)
    p.ink(pieces([ring(*at.at(x, y), 5) for x in (-100, -40, 20) for y in (-330, -270)]), key=1)
    model(p, at.tube("-110 0, 120 0", 70), "#c84830")
    person = Person(
        "stout",
        "jacket",
        "balding",
        "pear",
        "bulb",
        beard="handlebar",
        hat="brimmed",
        footwear="boots",
    )
    hunter = figure(
        310,
        866,
        480,
        person,
        "sit",
        "sleep",
        lean=-14,
        nod=10,
        near_hand=(340, 810),
        near_foot=(470, 980),
        far_foot=(500, 940),
    )
    print_person(
        p, hunter, skin="rosy", hair="#e8e0d0", top="#88a058", legs="#d8c898", hat="#486040", halo=2
    )
    model(p, at.tube("-140 -90, -130 10", 70, 56), "#c84830")


def draw() -> Print:
    p = Print("hearth", light=(1, -1))
    lodge(p)
    rug(p)
    armchair(p)
    return p
