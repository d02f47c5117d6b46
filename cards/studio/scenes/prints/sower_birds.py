"""What he sows does not come down. One seed did, and it has sprouted a feather."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Print,
    below,
    between,
    carve,
    cloth,
    disc,
    fade,
    frayed,
    glow,
    gouges,
    heading,
    jitter,
    leaf,
    part,
    polar,
    radiate,
    shape,
    sky,
    spaced,
    stroke,
    swallow,
    union,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Person, Pose, figure

CARD = Card(
    description=(
        "A striding sower flings seed that turns into a great black flock of birds overhead, "
        "while a single feather sprouts from the furrow."
    ),
    hero="person",
    mood="joyful",
    light="day",
    viewpoint="below",
    props=("feather",),
    themes=("freedom", "work"),
)

FLIGHT = "470 560, 590 510, 670 400, 620 260, 450 170, 230 150, 0 200"
TEAL = "#388890"


def field(p: Print) -> None:
    sky(p, "#68b0a8 #f4ecc8 #f8d878", 980, radiate(620, 900), 0.26)
    glow(p, 620, 900, 190, "#fce8a0")
    p.lay(disc(620, 900, 74), "", line=0)
    land = below("-20 930, 300 950, 820 960")
    p.lay(land, fade("#e0b050 #a87840", 930, 1200), line=3)
    for x in range(-1300, 1500, 170):
        furrow = (
            stroke(
                f"{620 + (x - 620) * 0.16} 940, {620 + (x - 620) * 0.45} 1050, {x} 1260",
                (3, 22, 64),
            )
            & land
        )
        p.ink(frayed(furrow, radiate(620, 900), 8), key=0.95)
    p.ink(gouges(land, radiate(620, 900), 0.12, 8, 30), key=0.7)


def flock(p: Print) -> None:
    top = shape("-40 -40!, 840 -40!, 840 60, 560 50, 300 50, -40 110!")
    carve(p, frayed(top, heading(-6), 40), TEAL, heading(-6), shine=0.2, line=0)
    grains, birds = [], []
    for index, (x, y, angle) in enumerate(spaced(FLIGHT, 34)):
        share = index / 33
        for lane in (-1, 0, 1) if index > 8 else (-1, -0.3, 0.4, 1):
            bx, by = polar(
                x + jitter(8 + share * 40),
                y + jitter(8 + share * 50),
                lane * (8 + share * 150) + jitter(10),
                angle + 90,
            )
            if index < 6:
                grains.append(Frame(bx, by, 1, angle + jitter(30)).disc(0, 0, 8, 4.5))
            elif index < 10:
                grains.append(swallow(Frame(bx, by, 0.36, angle + jitter(20))))
            elif (index + round(lane)) % (2 if index < 20 else 3) == 0:
                birds.append(
                    swallow(
                        Frame(bx, by, 0.15 + share * 1.5 * between(0.8, 1.15), angle + jitter(34))
                    )
                )
    p.lay(union(grains), "#e8b030", line=1.6)
    for bird in birds:
        part(p, bird, 2)
        p.lay(bird, key=1)


def sower(p: Print) -> None:
    man = Person(
        "average",
        "waistcoat",
        "curls",
        "square",
        "broad",
        beard="short",
        hat="straw",
        sleeves="rolled",
        footwear="boots",
        legwear="baggy",
    )
    pose = Pose(
        (12, -14),
        ((-14, 62), (104, 122)),
        ((-22, -36), (36, 14)),
        -22,
        40,
        ("hold", "open"),
        drift=0.4,
    )
    posed = figure(235, 1130, 700, man, pose, "joy", far_hand=(450, 572), gaze=(0.8, -0.8))

    def seed_bag() -> None:
        x, y = posed.near_hand
        p.lay(
            stroke(
                f"{x} {y}, {x - 30} {y - 80}, {posed.chest[0] - 50} {posed.chest[1] - 60}", (12, 12)
            ),
            "#e8d098",
            line=2,
        )
        at = Frame(x, y)
        cloth(
            p,
            at.shape("-56 -6!, 60 -12!, 74 70, 10 116, -60 80"),
            "#e8c880",
            [at("-30 0, -34 60, -10 100"), at("30 0, 40 50, 26 96")],
        )
        p.lay(at.disc(2, -10, 58, 13), "#e8b030", line=2.5)

    print_person(
        p,
        posed,
        seed_bag,
        skin="brown",
        hair="#201820",
        top=TEAL,
        legs="#202028",
        hat="#f0d070",
        band=TEAL,
        shoes="#704828",
        halo=2.5,
    )


def feather(p: Print) -> None:
    at = Frame(640, 1150, 1.15, 12)
    vane = at.shape(
        "0 -40!, -22 -70, -26 -110!, -10 -106!, -24 -126!, -10 -180, 26 -220!, 36 -170!, "
        "20 -152!, 34 -152!, 26 -80"
    )
    part(p, vane, 4)
    p.lay(vane, "", line=3)
    p.ink(gouges(vane, radiate(*at.at(0, -20)), 0.3, 7, 50), TEAL)
    p.ink(at.stroke("0 6, 0 -110, 22 -206", (7, 4, 1)), key=1)
    for angle in (-150, -30):
        leaf(p, at.frame(0, 0, 0.45, angle), "#70b880")


def draw() -> Print:
    p = Print("brass", light=(1, 0.2), verdigris="#48a8a4")
    field(p)
    flock(p)
    sower(p)
    feather(p)
    return p
