"""It took her roof off once too often. The miller would like a word."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Print,
    around,
    below,
    carve,
    cloth,
    cumulus,
    disc,
    eye,
    fade,
    flow,
    gouges,
    grass,
    hills,
    leaf,
    model,
    poly,
    radiate,
    shape,
    sky,
    spiral,
    stroke,
    tube,
    wipe,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "A small stout woman has seized the huge, howling wind by its beard and is stuffing it "
        "into a sack, while a miller pleads beside his motionless mill."
    ),
    hero="person",
    mood="angry",
    light="day",
    viewpoint="level",
    props=("sack", "windmill"),
    themes=("weather", "power"),
    interaction=True,
)


def moor(p: Print) -> None:
    sky(p, "#384860 #8098a8 #e8e4c8", 950, radiate(330, 980), 0.25)
    hills(p, "-20 930, 400 950, 660 890, 820 900", "#98a878 #586848", 200)
    at = Frame(670, 900, 0.9)
    model(p, at.poly("-44 0, -26 -130, 26 -130, 44 0"), "#e8dcc0")
    p.ink(at.shape("-32 -128!, 0 -166, 32 -128!"), key=1)
    for turn in (20, 110, 200, 290):
        sail = at.frame(0, -134, 1, turn)
        p.lay(sail.rect(16, -3, 110, 24), "", line=3)
        p.ink(sail.stroke("0 0, 112 0; 40 0, 40 24; 64 0, 64 24; 88 0, 88 24", (3, 3)), key=1)
    ground = below("-20 1040, 400 1060, 820 1030")
    p.lay(ground, fade("#788858 #303c38", 1040, 1200), line=3)
    grass(p, ground, "key 1")


def wind(p: Print) -> None:
    mane = cumulus("300 250, 400 110, 580 70, 740 160, 770 360, 700 500", (70, 90, 100, 90)) | disc(
        540, 290, 220
    )
    carve(p, mane, "#a8c0d0", radiate(440, 520), shine=0.9, tone=0.12)
    for x, y, r in ((330, 170, 44), (470, 70, 50), (650, 90, 52), (750, 250, 46), (740, 420, 44)):
        p.cut(stroke([spiral(x, y, r, 1.8, x)], 7))
    at = Frame(520, 320, 1.1, 20)
    face = at.shape(
        "0 -160, 120 -120, 150 0, 170 70, 100 150, -100 150, -170 70, -150 0, -120 -120"
    )
    model(p, face, "#c8dce0", shade=0.7, hatch="#385878")
    for side in (-1, 1):
        model(
            p,
            at.disc(side * 104, 58, 62, 56),
            "#d8e4e0",
            around(*at.at(side * 104, 58)),
            shade=0.7,
            hatch="#385878",
            line=3,
        )
        eye(p, at.frame(side * 62, -40, 1.9, side * 10), "#5890b8", (-0.3, 1), 0)
        p.ink(at.stroke(f"{side * 16} -108, {side * 60} -84, {side * 122} -66", 18), key=1)
    model(p, at.shape("-14 -50, 14 -50, 40 36, 0 54, -40 36"), "#c8dce0", hatch="#385878", line=3)


def beard(p: Print) -> None:
    left, right = (
        "330 370, 290 520, 350 680, 350 800, 430 960",
        "650 500, 560 620, 420 720, 384 800, 500 950",
    )
    mass = shape(
        "330 370!, 400 420, 490 400, 570 470, 650 500!, 560 630, 430 724, 388 800, "
        "510 960!, 420 970!, 344 800, 340 680, 286 520"
    )
    p.lay(mass, "", line=4)
    p.ink(
        gouges(mass, flow(f"{left}; {right}"), wipe(300, 500, 600, 560, 0.15, 0.4), 9, 220),
        "#284868",
    )
    p.lay(disc(480, 456, 34, 46), "key 1", line=3)
    for lock in ("490 396, 420 390, 350 430, 270 400", "500 400, 560 440, 590 510, 660 550"):
        model(p, stroke(lock, (30, 44, 26, 2)), "", flow(lock), hatch="#385878", shade=0.6, line=3)
    p.ink(stroke([spiral(250, 390, 30, 1.5, 20), spiral(680, 560, 28, 1.5, 200)], 5), key=1)


def sack(p: Print) -> None:
    cloth(
        p,
        shape(
            "400 950!, 470 966, 540 940!, 530 990, 600 1060, 580 1150, 440 1166, 370 1100, 410 1000"
        ),
        "#c8a868",
        "440 980, 400 1080, 440 1160; 480 980, 490 1160; 516 980, 570 1080",
    )
    p.lay(tube("398 952, 470 974, 542 944", 22), "#a88448", line=3)
    p.lay(poly("500 1060, 550 1050, 558 1100, 506 1110"), "#586878", line=2.5)


def housewife(p: Print) -> None:
    person = Person(
        "plump",
        "dress",
        "braid",
        "square",
        "snub",
        "narrow",
        hat="kerchief",
        apron=True,
        sleeves="rolled",
        footwear="boots",
    )
    she = figure(
        226,
        1150,
        540,
        person,
        "pull",
        "anger",
        near_hand=(364, 810),
        far_hand=(366, 756),
        far_foot=(400, 1060),
        gaze=(1, -1),
        nod=-14,
        wind=(-0.9, -0.2),
    )
    print_person(
        p, she, skin="rosy", hair="#402820", top="#e86820", hat="#f0e0b8", apron="#f8f0dc", halo=3
    )


def miller(p: Print) -> None:
    he = figure(
        680,
        1150,
        290,
        Person("lanky", "shirt", "short", "long", "long", hat="nightcap", apron=True),
        "kneel",
        "cry",
        facing=-1,
        near_hand=(640, 950),
        far_hand=(632, 944),
    )
    print_person(p, he, skin="tan", top="#e8e0c8", legs="#485868", hat="#f8f0dc", halo=2.5)


def draw() -> Print:
    p = Print("fog")
    moor(p)
    wind(p)
    for x, y, turn in (
        (120, 330, 50),
        (170, 480, 80),
        (70, 560, 30),
        (640, 680, 150),
        (560, 790, 130),
    ):
        leaf(p, Frame(x, y, 0.7, turn), "#e88830")
    beard(p)
    sack(p)
    housewife(p)
    miller(p)
    return p
