"""This time the rat has the pipe, and it is the aldermen who follow."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Print,
    arch,
    below,
    bricks,
    carve,
    cloth,
    disc,
    eye,
    fade,
    flow,
    fur,
    gouges,
    grass,
    heading,
    house,
    jitter,
    leaf,
    model,
    part,
    pieces,
    poly,
    radiate,
    rect,
    ring,
    scatter,
    shadow,
    shape,
    sky,
    spaced,
    stripes,
    tube,
    union,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "A black rat plays a pipe, and a line of stout aldermen dances after it out of the "
        "town gate, dropping coins and keys, while a cat waves from the wall."
    ),
    hero="animal",
    mood="funny",
    light="day",
    viewpoint="crowd",
    props=("pipe",),
    themes=("music", "power"),
    interaction=True,
)

PLUM = "#783868"
GOLD = "#e8b830"


def town(p: Print) -> None:
    sky(p, "#d8a868 #f4dc98 #fcf0c8", 420, radiate(420, 380), 0.16)
    for x, y, size in ((230, 230, 0.9), (730, 256, 0.8), (110, 260, 0.8)):
        house(p, Frame(x, y, size), "#f0d8a0", PLUM, GOLD)
    merlons = union([rect(x, 216, x + 30, 250) for x in range(0, 800, 54)])
    bricks(p, rect(-10, 244, 810, 430) | merlons, "#b090a0", (46, 22))
    bricks(p, rect(330, 150, 500, 430), "#c8a8a8", (40, 22))
    model(p, poly("312 154, 415 40, 518 154"), PLUM, radiate(415, 40))
    p.lay(arch(362, 270, 468, 432), "key 1")
    ground = below("-20 420, 400 426, 820 416")
    p.lay(ground, fade("#b09838 #887828", 420, 1200))
    grass(p, ground, "key .7", 0.12, 22)
    road = shape(
        "364 428!, 468 428!, 500 500, 380 610, 330 720, 520 860, 820 960!, 820 1220!, "
        "300 1220!, 60 1020, 10 780, 120 600, 320 500"
    )
    p.lay(road, "#f8e8b0", line=3)
    p.ink(
        gouges(road, flow("420 430, 380 520, 180 700, 220 940, 600 1140"), 0.09, 11, 60), "#b08848"
    )


def cat(p: Print) -> None:
    at = Frame(606, 244, 0.95)
    carve(p, at.tube("30 -8, 66 10, 60 60", 13, 9), "")
    body = at.shape("-36 0!, -28 -56, 0 -70, 30 -50, 38 0!") | at.shape(
        "-32 -90, -34 -132!, -10 -112, 10 -112, 32 -132!, 32 -88, 0 -64"
    )
    model(p, body | at.tube("-22 -50, -56 -66, -62 -104", 15), "#e8a030", tone=0.12)
    p.ink(
        at.stroke("-22 -94, -14 -100, -6 -94; 6 -94, 14 -100, 22 -94; -12 -82, 0 -74, 12 -82", 4),
        key=1,
    )
    p.lay(at.shape("-62 -110!, -110 -146!, -104 -116, -120 -92!"), "", line=2)


def aldermen(p: Print) -> None:
    steps = (
        (420, 456, 110),
        (372, 520, 140),
        (290, 580, 180),
        (200, 640, 220),
        (130, 880, 330),
        (290, 1030, 420),
    )
    for index, (x, y, height) in enumerate(steps):
        man = Person(
            "stout",
            "robe" if index % 2 else "coat",
            "balding",
            "pear",
            "bulb",
            beard=("handlebar", "full", "goatee")[index % 3],
            hat="top" if index % 2 == 0 else "beret",
        )
        pose = figure(
            x,
            y,
            height,
            man,
            ("jig", "dance")[index % 2],
            "bliss",
            facing=-1 if index < 3 else 1,
            wind=(-0.4, 0),
        )
        gown = (PLUM, "#a85060", "#484070")[index % 3]
        print_person(
            p,
            pose,
            skin=("rosy", "tan", "brown")[index % 3],
            top=gown,
            trim="",
            hair="#d8d0c8",
            beard="#e8e0d0",
            hat="key 1",
        )
        chest_x, chest_y = pose.chest[0], pose.chest[1] + height * 0.07
        links = [
            ring(chest_x + dx * height, chest_y + dy * height, height * 0.014)
            for dx, dy, _ in spaced("-0.06 -0.05, 0 0.04, 0.06 -0.05", 7)
        ]
        p.lay(
            pieces(links) | disc(chest_x, chest_y + height * 0.07, height * 0.028), GOLD, line=1.5
        )


def leavings(p: Print) -> None:
    coins = [
        ring(x, y, 6 + y / 150, 4 + y / 220)
        for x, y in (*scatter(9, 60, 1010, 260, 1150), *scatter(5, 300, 1050, 400, 1120))
    ]
    p.lay(pieces(coins), GOLD, line=2)
    at = Frame(200, 1130, 1, -16)
    key = (
        (at.disc(0, 0, 28) - at.disc(0, 0, 14)) | at.rect(24, -6, 130, 6) | at.rect(100, 0, 126, 30)
    )
    p.lay(key, GOLD, line=3)


def rat(p: Print) -> None:
    shadow(p, disc(590, 1140, 150, 22))
    model(
        p,
        tube("520 1020, 430 1090, 420 1150, 520 1166, 640 1160", 26, 16, 4),
        "#e8a8a0",
        heading(90),
        tone=0.15,
    )
    for leg, foot in (
        ("560 990, 530 1070, 540 1120", "530 1124, 596 1130"),
        ("610 980, 690 980, 700 1050", "696 1054, 756 1024"),
    ):
        fur(p, tube(leg, 100, 44, 24), "#c8a8b8", dark=True)
        model(p, tube(foot, 22, 14), "#e8a8a0")
    fur(
        p,
        shape("530 700, 620 710, 660 860, 650 990, 560 1040, 490 970, 490 820"),
        "#c8a8b8",
        heading(95),
        dark=True,
    )
    cape = shape(
        "520 700!, 590 730!, 540 820, 470 930!, 440 880!, 400 890!, 410 840!, 380 820!, 450 760"
    )
    cloth(p, cape, GOLD, "530 730, 470 800, 410 860; 550 750, 500 830, 466 900")
    p.ink(cape.where(stripes(-50, 46)), PLUM)
    at = Frame(560, 640, 1.1, -16)
    fur(
        p,
        at.shape("-70 10, -40 -52, 30 -52, 136 -4!, 130 14, 40 56, -40 62"),
        "#c8a8b8",
        radiate(*at.at(150, 0)),
        dark=True,
        length=18,
    )
    model(p, at.disc(-54, -52, 40, 44), "#e8a8a0")
    model(p, at.shape("-20 -48!, 0 -128!, 56 -44!, 84 -34!"), PLUM)
    leaf(p, at.frame(4, -64, 1.3, -125), GOLD)
    eye(p, at.frame(40, -12, 1, 14), GOLD, (-0.9, 0), 0.35)
    p.lay(at.disc(138, 2, 12), "#e8a8a0", line=2)
    p.ink(at.stroke("120 0, 150 -60; 116 2, 176 -34", 2.5), key=1)
    model(p, tube("662 650, 760 790", 12, 16, 34), GOLD)
    for arm, x, y in (
        ("560 760, 640 790, 690 706", 696, 700),
        ("560 790, 660 850, 724 756", 728, 748),
    ):
        part(p, tube(arm, 46, 28, 20) - disc(540, 770, 70), 3)
        carve(p, tube(arm, 46, 28, 20), "#c8a8b8", shine=0.5)
        model(p, disc(x, y, 15), "#e8a8a0", line=2.5)


def tune(p: Print) -> None:
    for x, y, size in ((740, 560, 1.2), (680, 480, 1), (590, 460, 0.8)):
        at = Frame(x, y, size, jitter(15))
        p.lay(at.disc(0, 0, 13, 10) | at.tube("10 0, 10 -46!, 28 -30", 5), "", line=2.5)


def draw() -> Print:
    p = Print("daybreak")
    town(p)
    cat(p)
    aldermen(p)
    leavings(p)
    rat(p)
    tune(p)
    return p
