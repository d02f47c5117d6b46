"""The boots have come home. Their shadow has not, and a slipper is taking no chances."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Plane,
    Print,
    arch,
    below,
    bricks,
    carve,
    contours,
    eye,
    fade,
    flow,
    frayed,
    fur,
    gouges,
    heading,
    model,
    noise,
    points,
    poly,
    radiate,
    shape,
    sky,
    sprig,
    stroke,
    tree,
    tube,
    union,
    whole,
)
from cards.studio.hands.prints.people import person_shape
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "Two old boots on a doorstep cast the long shadow of a wanderer striding over the hills "
        "with stick and bundle, while a slipper holds on to one lace."
    ),
    hero="object",
    mood="lonely",
    light="dusk",
    viewpoint="level",
    props=("boots",),
    themes=("journey", "memory"),
)

SHADE = "#201838"


def boot(p: Print, at: Frame) -> None:
    leather = "#a85c30"
    carve(
        p,
        at.shape("-84 -16!, 40 -10, 170 -26!, 166 4, 60 18, -10 8!, -14 22!, -82 20!"),
        "#f2cb84",
        shine=0.5,
    )
    upper = at.shape(
        "-84 -220!, -10 -206, 50 -226!, 44 -140, 76 -92, 144 -76, 170 -24!, 50 -4, "
        "-84 -10!, -88 -70, -70 -130"
    )
    model(
        p,
        upper,
        leather,
        flow([at("-70 -150, -10 -130, 44 -150"), at("-80 -30, 40 -30, 160 -46")], 10),
        line=4.5,
        tone=0.08,
    )
    p.lay(at.disc(-17, -222, 66, 19), key=1)
    model(p, at.disc(-17, -222, 70, 23) - at.disc(-17, -223, 58, 13), "#e0a060", line=2.4)
    p.ink(
        at.stroke(
            "110 -84, 96 -50, 104 -12; 8 -200, 6 -130, 40 -74, 10 -30, -30 -8; -74 -120, "
            "-44 -110, -20 -116; -78 -96, -50 -90",
            5,
        ),
        key=1,
    )
    for u, v in ((18, -184), (16, -156), (22, -128), (36, -104), (56, -86)):
        p.lay(at.tube(f"{u} {v}, {u + 32} {v - 14}", 8), "#fce8b8", line=1.6)


def slipper(p: Print) -> None:
    at = Frame(650, 1140, 1.2, -6, -1)
    model(p, at.shape("-110 0, -90 -26, 0 -24, 90 -10, 90 26, -20 28"), "#fce8c8", line=3.4)
    toe = at.shape("-14 -52!, 50 -46, 104 -6, 84 22, -14 22!, -4 -14")
    model(p, toe, "#48b8b0", line=3.4)
    p.lay(
        gouges(toe.shrunk(4), heading(40), 0.25, 16)
        | gouges(toe.shrunk(4), heading(130), 0.25, 16),
        "#c8f0e0",
    )
    p.lay(tube("480 920, 540 990, 530 1080, 548 1116, 500 1150, 470 1140", 9), "#fce8b8", line=2)
    fur(p, at.disc(64, -48, 24), "", radiate(*at.at(64, -48)), length=14)
    eye(p, at.frame(56, -8, 0.7), "#8672ac", (0.6, -0.8), 0.1)


def downs(p: Print) -> None:
    sky(p, "#504890 #d88888 #fcd088", 300, cut=0.16)
    for skyline, colours in (
        ("-20 290, 200 230, 480 290, 820 220", "#7868a0 #e0a890"),
        ("-20 340, 260 370, 560 310, 820 350", "#d88860 #fcd898"),
        ("-20 500, 200 450, 520 520, 820 460", "#e09858 #fce0a4"),
        ("-20 650, 300 700, 620 630, 820 670", "#e8a060 #fce4b0"),
    ):
        land = below(skyline)
        top = float(points(skyline)[:, 1].min())
        p.lay(land, fade(colours, top, top + 170), line=2)
        p.ink(
            gouges(
                land, flow(skyline, 8), land.lit(0, -70) * 0.5 + noise(160, 40) * 0.15 + 0.04, 8, 60
            ),
            clay=0.55,
            violet=0.25,
        )
    road = stroke(
        "360 950, 500 760, 360 600, 420 470, 660 390, 720 326", (300, 190, 110, 64, 30, 8)
    )
    p.lay(frayed(road, heading(-10), 5), "#fdf0cc", amount=0.85)
    for x, y, height in ((190, 470, 110), (250, 456, 70), (720, 660, 130)):
        tree(p, x, y, height, "#508078")


def wanderer(p: Print) -> None:
    person = Person("lanky", "coat", "tousled", "long", "pointed", hat="brimmed", scarf=True)
    posed = figure(
        500,
        770,
        620,
        person,
        "stride",
        "song",
        view="profile",
        lean=8,
        nod=-12,
        wind=(-0.9, -0.2),
        near_hand=(570, 350),
        far_hand=(680, 430),
        near_foot=(350, 750),
        far_foot=(540, 770),
    )
    x, y = posed.far_hand
    kit = union(
        [
            tube([[(x + 6, y - 50), (x - 30, y + 300)]], 10),
            tube("590 360, 350 220", 10),
            shape("366 236!, 404 300, 380 352, 310 348, 300 290"),
            poly("366 244, 330 196, 364 206, 398 192"),
        ]
    )
    stretched = stroke(
        [
            np.array([posed.near_foot - (0, 30), (300, 830), (230, 960)]),
            np.array([posed.far_foot - (0, 30), (490, 850), (450, 940)]),
        ],
        (36, 50, 110),
    )
    silhouette = union([person_shape(posed.without("shoes")), kit, stretched])
    p.lay(silhouette, fade(f"#483870 {SHADE}", 200, 800))
    p.lay(gouges(silhouette, heading(-8, 14, 200), 0.07, 9, 70), "#b88888")


def doorstep(p: Print) -> None:
    step = Plane("-20 960, 820 930, 1000 1230, -200 1230")
    bricks(p, step.area, "#e8b888", (0.25, 0.5), mortar="#604058", plane=step, joint=6)
    p.outline(step.area, 5)
    p.lay(stroke("200 1130, 240 940; 430 1070, 456 930", (190, 100)), SHADE)
    doorway = whole() - arch(96, 50, 900, 1400)
    carve(p, doorway, "#b87858", contours(doorway), shine=0.6, length=140)
    for twig in (
        "70 420, 130 300, 200 170, 330 90",
        "300 70, 420 50, 540 70",
        "80 760, 120 660, 100 540",
    ):
        sprig(p, twig, "#489888", 9, 48)


def draw() -> Print:
    p = Print("desert", light=(-1, 0.2))
    downs(p)
    wanderer(p)
    doorstep(p)
    boot(p, Frame(440, 1080, 1.05, -8))
    boot(p, Frame(170, 1160, 1.3, -3))
    slipper(p)
    return p
