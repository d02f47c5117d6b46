"""In a town without a single tree, shade is sold off the roll."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Graded,
    Print,
    between,
    bricks,
    carve,
    cloth,
    disc,
    distance,
    glow,
    gouges,
    heading,
    house,
    model,
    noise,
    pieces,
    polar,
    poly,
    rect,
    scatter,
    shape,
    sky,
    spiral,
    stripes,
    stroke,
    tapered,
    tube,
    union,
    wood,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "In a scorching, treeless market, a merchant unrolls the shadow of a leafy tree like a "
        "carpet; a stout customer dozes in it, and a boy runs up with a coin."
    ),
    hero="place",
    mood="joyful",
    light="pale",
    viewpoint="level",
    motifs=("child",),
    props=("shadow",),
    themes=("work", "sleep"),
    interaction=True,
)

SHADE = "#201840"
BOUGHS = ((170, 610), (250, 500), (410, 460), (570, 490), (660, 590), (540, 660), (300, 680))


def square(p: Print) -> None:
    sky(p, "#58b0b8 #f8e8b8", 330)
    glow(p, 420, 90, 230, "#f8d070", rings=True)
    p.lay(disc(420, 90, 56), "", line=3)
    for x, size in ((40, 1.0), (150, 0.8), (270, 0.6), (560, 0.6), (660, 0.85), (770, 1.0)):
        house(p, Frame(x, 320, size), "#f8e0b8", "#c86838", tall=150)
    ground = rect(-20, 315, 820, 1220)
    p.lay(ground, Graded("#fff8e0 #fce0a0 #e09858", distance(400, 620) * (1 / 720)), line=3)
    p.ink(gouges(ground, heading(0), noise(120, 40) * 0.2 + 0.08, 10, 50), clay=0.6)
    bricks(p, shape("380 1220, 480 1130, 640 1140, 820 1090!, 820 1220!"), "#e8b078", (70, 26))


def stall(p: Print, at: Frame, colour: str) -> None:
    p.ink(at.stroke("-66 -70, -66 40; 66 -70, 66 40", (5, 5)), key=1)
    wood(p, at.rect(-72, 8, 72, 44), "#c88850", 0)
    for x in (-44, -15, 14, 43):
        carve(p, at.tube([[(x, 4), (x + 4, -36)]], 21, 21), "#8888d0", heading(90))
    awning = at.poly("-56 -104, 56 -104, 88 -56, -88 -56")
    p.lay(awning, "", line=3)
    p.ink(awning.where(stripes(90, 26)), colour)


def tree_shadow(p: Print) -> None:
    trunk = shape("250 1050!, 350 900, 370 760, 340 640!, 480 640!, 456 780, 470 920, 490 1090!")
    limbs = stroke("400 830, 290 730, 170 620; 420 830, 540 730, 660 600", (54, 30, 14))
    leaves = []
    for x, y in BOUGHS:
        for _ in range(70):
            angle = between(0, 360)
            root = polar(x, y, between(40, 86), angle)
            leaves.append(
                tapered([root, polar(root[0], root[1], 44, angle + between(-40, 40))], 19)
            )
    crown = union(disc(x, y, 68) for x, y in BOUGHS) | disc(410, 580, 220, 110) | pieces(leaves)
    area = trunk | limbs | crown
    p.lay(area, SHADE)
    p.lay(gouges(area.shrunk(7), heading(0), 0.08, 9, 40), "#5868b0")
    dapples = [tapered([(x, y), (x + 20, y - 9)], 8) for x, y in scatter(50, 120, 420, 700, 730)]
    p.lay(pieces(dapples) & crown, "#fce8b0")


def roll(p: Print) -> None:
    p.shade(disc(400, 1120, 190, 34), 0.6)
    carve(p, tube("270 1040, 490 1074", 116, 124), "#8890d8", heading(98), shine=1.2)
    p.lay(disc(506, 1076, 52, 62), "#a8b0e0", line=4)
    p.ink(stroke([spiral(506, 1076, 46, 3.5, 0)], (8, 8)), key=1)
    p.ink(stroke("550 1090, 590 1090, 612 1110", (3, 3)), key=1)
    model(p, poly("600 1112, 626 1096, 680 1126, 660 1160, 606 1138"), "#c84828")
    p.lay(disc(618, 1116, 5), "", line=2)


def customer(p: Print) -> None:
    cloth(
        p,
        shape("200 560!, 260 556, 310 530!, 316 590, 330 640!, 270 640, 210 660!, 214 610"),
        "#e8a838",
        "220 580, 260 600; 230 640, 270 610",
    )
    sleeper = Person(
        "stout", "waistcoat", "balding", "round", "bulb", beard="handlebar", footwear="bare"
    )
    posed = figure(450, 590, 450, sleeper, "lie", "bliss", anchor="hips", tilt=6)
    print_person(p, posed, top="#d85030", shirt="#fff8e8", legs="#70c0c0", skin="tan", halo=3)


def traders(p: Print) -> None:
    merchant = Person("plump", "gown", "braid", "round", "broad", hat="kerchief", apron=True)
    posed = figure(
        110,
        1170,
        520,
        merchant,
        "push",
        "joy",
        near_hand=(250, 990),
        far_hand=(300, 980),
        gaze=(0.7, -0.5),
        nod=-14,
    )
    print_person(p, posed, top="#208888", hat="#d04828", apron="#f8d888", skin="olive", halo=3)
    boy = figure(
        680,
        1040,
        320,
        Person("child", hair="curls", legwear="shorts"),
        "run",
        "joy",
        facing=-1,
        far_hand=(580, 850),
    )
    print_person(p, boy, top="#d85030", legs="#287888", skin="tan", halo=3)
    model(p, disc(boy.far_hand[0] - 10, boy.far_hand[1] - 16, 19), "#f8c038")


def draw() -> Print:
    p = Print("desert", light=(0.1, -1))
    square(p)
    stall(p, Frame(110, 370, 1.1), "#d04828")
    stall(p, Frame(700, 366, 1.0), "#209090")
    tree_shadow(p)
    customer(p)
    roll(p)
    traders(p)
    return p
