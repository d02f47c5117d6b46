"""A pedlar carries away other people's rain clouds. He alone is wet, and he alone is in flower."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Print,
    between,
    carve,
    contours,
    cumulus,
    disc,
    frayed,
    gouges,
    grass,
    heading,
    hills,
    house,
    model,
    part,
    pick,
    polar,
    poly,
    radiate,
    rain,
    ripples,
    rope,
    shape,
    sky,
    tube,
    union,
    wood,
)
from cards.studio.hands.prints.people import print_extra, print_person
from cards.studio.people import Person, figure, stranger

CARD = Card(
    description=(
        "A bent pedlar carries a towering pack of roped and labelled rain clouds away from a "
        "sunny village; it rains only on him, and flowers sprout from his hat and coat."
    ),
    hero="person",
    mood="lonely",
    light="day",
    viewpoint="level",
    props=("pack",),
    themes=("care", "weather"),
)

YELLOW = "#f8d040"
# Each bundle's middle, size, tilt and colour, from the top of the pile.
BUNDLES = (
    (610, 130, 0.62, 16, "#98a8b8"),
    (470, 200, 0.8, -8, "#687890"),
    (610, 290, 0.9, 14, ""),
    (430, 380, 1.1, -6, "#8898b0"),
    (520, 520, 1.25, 10, ""),
    (400, 650, 1.1, -14, "#586880"),
    (410, 800, 0.95, -44, "#8898b0"),
)


def village(p: Print) -> None:
    sky(p, "#f4d050 #fcf0b8", 860, radiate(120, 560), 0.3)
    p.lay(disc(120, 560, 62), "", line=3)
    hills(p, "-20 760, 140 740, 420 840, 820 800", "#b8c860 #e0d870")
    for x, y, size in ((60, 790, 0.62), (210, 810, 0.55), (136, 826, 0.7)):
        house(p, Frame(x, y, size), "", "#c88838", YELLOW)
    for index, x in enumerate((70, 124, 190)):
        print_extra(
            p,
            figure(x, 900, 74, stranger(index + 2), "cheer"),
            top=("#e8a030", "#5888a8", "")[index],
        )
    ground = hills(p, "-20 950, 300 930, 820 980", "#90b050 #487838")
    grass(p, ground, "key .7", 0.15, 24)
    road = shape("100 940!, 200 934!, 420 1020, 820 1050!, 820 1190!, 420 1160, 200 1040")
    p.lay(road, "#f0e0a8", line=2.5)
    p.ink(gouges(road, heading(14, 8), 0.1, 10, 50), "#a88848")
    p.lay(
        disc(480, 1120, 200, 30) | disc(280, 1040, 50, 9) | disc(200, 984, 26, 5), "#7898b8", line=2
    )
    p.cut(ripples(480, 1120, 190, 0.15) & disc(480, 1120, 196, 28))


def downpour(p: Print) -> None:
    shower = poly("260 640, 700 560, 690 1110, 290 1110")
    p.lay(frayed(shower, heading(90), 30), "#a8b8c8", amount=0.75)
    rain(p, shower, 92, "#385070", 0.2)


def bundle(p: Print, at: Frame, colour: str) -> None:
    puff = cumulus(
        at("-120 24, -70 -20, 0 -40, 70 -20, 120 24, 50 44, -50 44"),
        tuple(radius * at.size for radius in (44, 56, 48)),
    ) | at.disc(0, 10, 120, 50)
    if colour:
        model(p, puff, colour, contours(puff), tone=0.08)
    else:
        part(p, puff, 2)
        carve(p, puff, "#a8c0d8", contours(puff), shine=0.7)
        p.lay(at.poly("110 30, 150 70, 132 76, 176 140, 108 76, 126 68, 90 44"), YELLOW, line=2)
    cords = at.tube(
        "-40 -100, -24 0, -40 104; 50 -96, 40 0, 54 104; -170 4, 0 18, 170 4", 8
    ) & puff.grown(3)
    p.lay(cords, "#e8c880", line=2)
    tag = at.frame(-26, 14, 1, between(10, 50))
    p.lay(tag.poly("0 6, 15 24, 15 64, -15 64, -15 24"), "", line=2)
    p.ink(tag.stroke("-4 28, -6 40, -3 56; 6 30, 4 50", 2.5), key=0.8)


def bloom(p: Print, x: float, y: float, angle: float, size: float) -> None:
    at = Frame(x, y, size, angle)
    p.lay(
        at.stroke("0 0, 4 -24, 0 -50", (5, 4)) | at.shape("2 -14!, 14 -30, 28 -28!, 18 -14"),
        "#68a040",
        line=1.3,
    )
    p.lay(
        union([at.disc(*polar(0, -56, 12, turn), 8) for turn in range(0, 360, 60)]),
        pick(["", YELLOW]),
        line=1.6,
    )
    p.lay(at.disc(0, -56, 6), "#d88020")


def pedlar(p: Print) -> None:
    man = Person(
        "elder",
        "coat",
        "balding",
        "gaunt",
        "hooked",
        beard="short",
        hat="brimmed",
        footwear="boots",
    )
    pose = figure(
        450,
        1124,
        520,
        man,
        "trudge",
        "tender",
        lean=12,
        gaze=(0.5, 0.6),
        far_hand=(670, 900),
        grips=("hold", "hold"),
    )
    wood(p, tube("676 830, 664 1126", 13), "#886030", 90)
    print_person(
        p, pose, halo=2.5, skin="tan", top="#487048", legs="#404858", hat="#886030", beard="#f0e8d8"
    )
    rope(p, "420 770, 520 770, 560 820, 510 880, 430 870", 10, "#e8c880")
    x, y = pose.crown.tolist()
    for turn in (-6, 24, 54):
        bloom(p, x + turn * 0.6, y + 14, turn, 1.05)
    x, y = pose.hips.tolist()
    for dx, dy, turn in (
        (-56, 60, -74),
        (10, 40, 10),
        (-70, 200, -20),
        (130, 230, 20),
    ):
        bloom(p, x + dx, y + dy, turn, 0.9)


def draw() -> Print:
    p = Print("orchard")
    village(p)
    downpour(p)
    for x, y, size, tilt, colour in BUNDLES:
        bundle(p, Frame(x, y, size, tilt), colour)
    pedlar(p)
    return p
