"""The giant is sure that the birch hides him. The village is too kind to find him."""

from dataclasses import replace

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Print,
    Shape,
    bricks,
    cloud,
    disc,
    gouges,
    grass,
    heading,
    hills,
    house,
    model,
    poly,
    radiate,
    rect,
    shadow,
    sky,
    sprig,
    stripes,
    stroke,
    tube,
    wood,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import POSES, Mood, Person, figure

CARD = Card(
    description=(
        "A huge giant kneels with his eyes shut behind one thin birch, while tiny villagers "
        "look for him under a bucket, down a well and the other way."
    ),
    hero="person",
    mood="funny",
    light="pale",
    viewpoint="crowd",
    props=("birch", "well"),
    themes=("play", "friendship"),
    interaction=True,
)

TRUNK = "420 1090, 436 800, 424 500, 440 240, 430 110"


def meadow(p: Print) -> None:
    sky(p, "#bcd8d0 #f8f0d0", 800, radiate(430, 400), 0.2)
    cloud(p, "600 190, 820 150", (40, 56, 40))
    hills(p, "-20 800, 200 760, 500 810, 820 740", "#b8cca8 #d8dcb0")
    for x, y in ((40, 830), (730, 810)):
        house(p, Frame(x, y, 0.6), "#f8f0d8", "#c86838")
    ground = hills(p, "-20 900, 400 880, 820 910", "#c8d488 #98b868", 300)
    grass(p, ground, "#689050", 0.12)
    shadow(p, disc(420, 985, 370, 44))


def giant(p: Print) -> None:
    person = Person(
        "stout",
        "jumper",
        "tousled",
        "round",
        "bulb",
        beard="full",
        footwear="bare",
        age=0,
        head_size=1.45,
    )
    huddle = replace(POSES["kneel_low"], spine=(6, 24), nod=4, turn=48, grips=("hold", "hold"))
    hopeful = Mood(0, 0.75, 2, 0.7, 0.9)
    posed = figure(
        250,
        985,
        1060,
        person,
        huddle,
        hopeful,
        near_hand=(440, 740),
        far_hand=(600, 560),
        grips=("hold", "pinch"),
    )

    def patches(role: str, area: Shape) -> None:
        if role == "top":
            p.ink(area.where(stripes(0, 46, 3)), "#e8a070", amount=0.8)

    print_person(
        p,
        posed,
        skin="rosy",
        hair="#b85424",
        top="#e0b058",
        trim="#b85424",
        legs="#24302c",
        decorate=patches,
    )
    sprig(p, "618 580, 630 500, 664 420", "#88b850", 7, 38)


def birch(p: Print) -> None:
    trunk = tube(TRUNK, 30, 24, 20, 14, 6)
    boughs = (
        "434 200, 380 160, 300 130; 438 190, 500 140, 590 110; 434 160, 400 90, 360 60; "
        "432 140, 470 70, 520 46"
    )
    p.ink(stroke(boughs, (7, 4, 2)), key=1)
    p.lay(trunk, "", line=3)
    grass(p, disc(420, 1106, 36, 10), "#486c38", 0.6, 34)
    p.ink(gouges(trunk, heading(0, 10), 0.24, 20, 16), key=1)
    for twig in (
        "340 144, 290 100, 240 104",
        "500 140, 560 160, 600 196",
        "540 122, 600 76, 650 80",
        "400 90, 340 50, 290 50",
        "470 70, 530 60, 570 36",
    ):
        sprig(p, twig, "#88b850", 7, 34)


def well(p: Print) -> None:
    wood(p, rect(628, 930, 640, 1070) | rect(740, 930, 752, 1070), "#98683c")
    model(p, poly("606 944, 690 884, 774 944"), "#c86838")
    p.ink(stroke("690 944, 690 1060", (3, 3)), key=1)
    bricks(p, rect(620, 1056, 760, 1146), "#b8b8a8", (36, 22))
    p.lay(disc(690, 1056, 72, 15), "key 1")
    p.outline(rect(620, 1056, 760, 1146), 3)


def seekers(p: Print) -> None:
    well(p)
    woman = Person(
        "plump", "dress", "bun", "round", "button", hat="kerchief", apron=True, head_size=1.2
    )
    print_person(
        p,
        figure(
            570,
            1156,
            250,
            woman,
            "peer",
            "song",
            near_hand=(630, 1056),
            far_hand=(650, 1050),
            nod=30,
        ),
        skin="tan",
        top="#4888b0",
        hat="#d84c30",
        halo=2,
    )
    boy = Person("child", "shirt", "curls", "round", "broad", legwear="shorts")
    lifter = figure(250, 1160, 220, boy, "crouch", "sly", far_hand=(330, 1100), gaze=(0.4, -1))
    print_person(p, lifter, skin="brown", top="#d84c30", halo=2)
    p.ink(stroke("330 1096, 364 1066, 380 1112", (3, 3)), key=1)
    model(p, Frame(350, 1124, 1, 24).poly("-24 -30, 24 -30, 34 28, -34 28"), "#88a8b8")
    watchman = Person(
        "lanky",
        "coat",
        "short",
        "long",
        "pointed",
        hat="brimmed",
        beard="moustache",
        head_size=1.25,
    )
    lookout = figure(
        140,
        1150,
        270,
        watchman,
        "stand",
        "curious",
        facing=-1,
        view="profile",
        lean=6,
        near_hand=(92, 926),
        far_hand=(72, 924),
        grips=("hold", "hold"),
    )
    print_person(
        p,
        lookout,
        lambda: p.lay(stroke("108 916, 36 904", (9, 13, 19)), "#e8b840", line=2),
        skin="pale",
        top="#38604c",
        halo=2,
    )


def draw() -> Print:
    p = Print("orchard")
    meadow(p)
    giant(p)
    birch(p)
    seekers(p)
    return p
