"""The ancestors all know how the soup should be. The dog is getting it."""

from collections.abc import Callable

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Graded,
    Plane,
    Print,
    cloth,
    disc,
    distance,
    eye,
    fur,
    gouges,
    halo,
    heading,
    jitter,
    model,
    pieces,
    planks,
    poly,
    rect,
    ring,
    shadow,
    shape,
    star,
    tube,
    whole,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "Ancestors lean out of their gold frames to salt, stir and quarrel over a young man's "
        "soup, while he slips a spoonful to the dog."
    ),
    hero="person",
    mood="angry",
    light="lamplit",
    viewpoint="crowd",
    indoors=True,
    props=("soup",),
    themes=("family", "quarrel"),
    interaction=True,
)

GOLD = "#f0c040"


def dining_room(p: Print) -> None:
    p.lay(whole(), Graded("#88b070 #306850 #10302c", distance(420, 760) * (1 / 700)))
    p.lay(
        pieces(
            star(x + y % 160 / 2, y, 20) for x in range(0, 800, 80) for y in range(40, 1000, 80)
        ),
        "#a8c078",
        amount=0.45,
    )
    p.ink(gouges(whole(), 1j, (1 - halo(420, 760, 800, 200)) * 0.3, 10, 130), key=0.7)
    planks(p, Plane("-20 1080, 820 1080, 1000 1220, -200 1220"), "#604828", 8)


def portrait(p: Print, box: tuple[float, float, float, float], sitter: Callable[[], None]) -> None:
    left, _, right, bottom = box
    canvas = rect(*box)
    model(p, canvas.grown(26), GOLD, tone=0.1)
    p.lay(
        canvas,
        Graded("#c8a868 #503820", distance((left + right) / 2, bottom - 170) * (1 / 200)),
        line=4,
    )
    p.ink(gouges(canvas, heading(-50), canvas.lit(-30, -40) * 0.3 + 0.14, 8), key=0.6)
    with p.only(whole() - rect(left - 60, bottom, right + 30, bottom + 400)):
        sitter()
    model(
        p,
        tube([[(left - 14, bottom + 12), (right + 14, bottom + 12)]], 28),
        GOLD,
        heading(90),
        tone=0.12,
    )


def general(p: Print) -> None:
    man = Person("stout", "tailcoat", "balding", "square", "bulb", beard="handlebar")
    body = figure(
        400,
        366,
        560,
        man,
        "point",
        "shout",
        anchor="hips",
        lean=10,
        gaze=(1, 0.6),
        far_hand=(660, 300),
        near_hand=(290, 150),
        grips=("hold", "point"),
    )
    print_person(
        p,
        body.without("legs", "shoes"),
        halo=2,
        skin="rosy",
        top="#284868",
        hair="#f0f0e8",
        beard="#f0f0e8",
        trim=GOLD,
        button=GOLD,
    )


def salter(p: Print) -> None:
    man = Person("lanky", "jacket", "long", "gaunt", "hooked", beard="goatee", hat="beret")
    body = figure(
        120,
        640,
        620,
        man,
        "offer",
        "anger",
        anchor="hips",
        lean=28,
        gaze=(1, -0.2),
        far_hand=(400, 600),
        near_hand=(230, 630),
        grips=("flat", "hold"),
    )
    x, y = body.far_hand
    p.lay(
        pieces(ring(x + 30 + jitter(4 + drop / 8), y + 70 + drop, 3.4) for drop in range(0, 230, 3))
    )
    model(p, Frame(x + 16, y + 14, 1, 160).shape("-24 40!, -16 -30, 0 -52, 16 -30, 24 40!"), "")
    print_person(
        p,
        body.without("legs", "shoes"),
        halo=2,
        skin="golden",
        top="#20201c",
        hair="#805028",
        beard="#805028",
        hat="#c8a030",
    )


def stirrer(p: Print) -> None:
    woman = Person("plump", "jumper", "topknot", "pear", "pointed", "hooded", glasses=True, age=0.8)
    body = figure(
        690,
        730,
        600,
        woman,
        "offer",
        "stern",
        facing=-1,
        anchor="hips",
        lean=22,
        gaze=(-1, 0),
        far_hand=(500, 690),
        near_hand=(590, 700),
        grips=("point", "hold"),
    )
    x, y = body.far_hand
    model(p, tube([[(x + 10, y - 60), (480, 900)]], 13), "#e0b070", line=2.4)
    print_person(
        p, body.without("legs", "shoes"), halo=2, skin="tan", top="#b89030", hair="#d8d8d0"
    )


def table(p: Print) -> None:
    model(p, tube("700 1000, 700 1170", 40, 26), "#805030")
    cloth(
        p,
        shape("300 900!, 820 890!, 820 1010!, 600 1020, 310 1010!"),
        "",
        "380 940, 374 1010; 560 950, 566 1016; 720 940, 730 1010",
    )
    shadow(p, disc(470, 950, 120, 14))
    model(p, shape("344 870!, 566 870!, 530 936, 456 956, 380 936"), "#78b0b0")
    p.lay(disc(455, 870, 112, 26), line=3.4)
    p.lay(disc(455, 872, 96, 18), GOLD, line=2)
    p.lay(poly("400 876, 436 836, 470 876"), line=2)


def dog(p: Print) -> None:
    at = Frame(470, 1090, 1, 0)
    fur(
        p,
        at.shape("-80 -6, -40 -20, 0 -44, 46 -30, 70 20, 170 30, 220 110!, 0 110!, 0 40, -70 24"),
        "#e8c078",
        heading(30),
        length=20,
    )
    fur(p, at.shape("20 -36, 60 -26, 70 40, 36 40"), "#c89050", heading(80), dark=True)
    p.lay(at.stroke("-56 22, -76 36, -100 30", (14, 18, 12)), "#e89880", line=2)
    p.ink(at.disc(-78, -2, 10), key=1)
    eye(p, at.frame(-10, -14, 0.65), "#805030", (-1, 0), 0.1)


def heir(p: Print) -> None:
    model(p, tube("50 800, 66 1190; 60 1070, 250 1070; 240 1070, 250 1190", 24), "#805030")
    lad = figure(
        160,
        1056,
        560,
        Person("teen", "jumper", "quiff", "oval", "snub", freckles=True),
        "sit",
        "sly",
        gaze=(0.4, -1),
        lean=12,
        near_hand=(290, 1070),
        far_hand=(300, 880),
        grips=("hold", "flat"),
    )
    x, y = lad.near_hand
    print_person(
        p,
        lad,
        lambda: model(
            p, tube([[(x, y), (350, 1124)]], 8) | disc(362, 1126, 22, 11), "#f8e890", line=2.4
        ),
        halo=3,
        skin="golden",
        top="#f4ecd0",
        legs="#305060",
        hair="#a86020",
        trim=GOLD,
    )


def draw() -> Print:
    p = Print("forest", light=(0, 1), lemon="#f8cc48", bark="#c08058")
    dining_room(p)
    p.light = (0.6, -1)
    portrait(p, (310, 60, 530, 330), lambda: general(p))
    portrait(p, (46, 330, 230, 620), lambda: salter(p))
    portrait(p, (590, 410, 760, 720), lambda: stirrer(p))
    dog(p)
    table(p)
    heir(p)
    return p
