"""The throne has outgrown the king. The court bows to it all the same."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Graded,
    Plane,
    Point,
    Print,
    carve,
    cloth,
    disc,
    distance,
    eye,
    flow,
    glow,
    gouges,
    heading,
    jitter,
    lerp,
    model,
    noise,
    radiate,
    scatter,
    shape,
    stroke,
    tiles,
    tube,
    whole,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "Courtiers bow to the legs of a golden throne so tall that a stork nests on its seat "
        "among the rafters, while the little king plays marbles under it."
    ),
    hero="object",
    mood="funny",
    light="lamplit",
    viewpoint="below",
    indoors=True,
    motifs=("child",),
    props=("crown", "nest"),
    themes=("power", "play"),
)

GOLD, PURPLE = "#f4c038", "#7c3890"


def hall(p: Print) -> None:
    p.lay(whole(), Graded("#e8b070 #9c5890 #48306c #201838", distance(420, 900) * (1 / 950)))
    p.ink(gouges(whole(), radiate(480, -700), noise(400, 40, 90) * 0.2 + 0.16, 10, 170), key=0.7)
    glow(p, 470, 200, 300, "#f8d890", rings=True)
    for path in (
        "-20 240, 470 -40",
        "820 200, 440 -40",
        "-20 430, 820 380",
        "20 940, 120 -20",
        "800 940, 750 -20",
    ):
        carve(p, stroke(path, (60, 46)), "#b878a8", flow(path), length=120, shine=0.6)
    tiles(p, Plane("-60 920, 860 920, 1300 1230, -500 1230"), "#f4dca8", "#684880", 10, 5)
    glow(p, 410, 1030, 190, "#fff0b8")


def leg(p: Print, top: Point, foot: Point, width: float, colour: str) -> None:
    knobs = [
        width * lerp(0.5, 1, n / 30) * (1.45 if n % 5 == 1 else 0.72 if n % 5 in (0, 2) else 0.9)
        for n in range(31)
    ]
    x, y = foot
    paw = tube(
        [[(x, y - width * 0.5), (x + u * width, y + 4)] for u in (-0.6, -0.2, 0.2, 0.6)],
        width * 0.5,
    )
    model(p, stroke([[top, foot]], knobs) | paw, colour, heading(0), length=30)
    p.ink(
        stroke(
            [
                [(x + u * width, y - 8), (x + u * width * 1.1, y + width * 0.26)]
                for u in (-0.4, 0, 0.4)
            ],
            4,
        ),
        key=1,
    )


def throne(p: Print) -> None:
    leg(p, (410, 380), (310, 980), 40, "#c08838")
    leg(p, (530, 380), (540, 980), 40, "#c08838")
    back = shape("380 340!, 388 130, 420 100!, 470 40!, 520 100!, 556 130, 570 340!")
    model(p, back | disc(384, 112, 18) | disc(560, 112, 18), GOLD)
    cloth(p, back.shrunk(22), "#c83858", "430 140, 426 320; 470 110, 474 320; 516 140, 524 320")
    model(p, tube("380 250, 336 262!, 342 350; 568 250, 610 262!, 606 350", 22), GOLD)
    stork(p)
    leg(p, (360, 380), (220, 1090), 60, GOLD)
    leg(p, (590, 380), (610, 1090), 60, GOLD)
    p.lay(tube([[(x, 380), (x, 420)] for x in range(336, 620, 14)], 10), GOLD, line=2)
    model(p, tube("340 366, 608 366", 52), "#c83858")


def stork(p: Print) -> None:
    at = Frame(480, 310, 1.05)
    p.lay(at.poly("-52 -142, -160 -104, -50 -122"), "#f07830", line=2.4)
    model(
        p,
        at.shape(
            "-70 -20, -50 -70, -40 -110, -56 -136, -34 -154, -12 -130, -20 -76, 40 -66, "
            "110 -20!, 30 16"
        ),
        "",
        shade=0.6,
        length=30,
    )
    carve(p, at.shape("20 -44, 70 -50, 136 -4!, 50 -6"), "", heading(20), shine=0.4)
    eye(p, at.frame(-36, -134, 0.45), GOLD, (-0.5, 1), 0.45)
    for colour in ("#70482c", "#d0a060"):
        p.lay(
            stroke(
                [
                    [(x - 44, y + jitter(14)), (x, y + 4), (x + 44, y + jitter(14))]
                    for x, y in scatter(14, 400, 310, 560, 340)
                ],
                9,
            ),
            colour,
            line=1.3,
        )


def court(p: Print) -> None:
    people = (
        (
            90,
            1010,
            330,
            1,
            Person("lanky", "tailcoat", "long", "long", "pointed"),
            "#4070b0",
            "rosy",
        ),
        (730, 1010, 320, -1, Person("plump", "gown", "bun", "round", "snub"), "#e06868", "brown"),
        (
            40,
            1200,
            400,
            1,
            Person("stout", "robe", "balding", "pear", "bulb", beard="goatee"),
            PURPLE,
            "golden",
        ),
        (790, 1210, 420, -1, Person("elder", "robe", "wild", "gaunt", "hooked"), "#283060", "tan"),
    )
    for x, y, height, facing, person, top, skin in people:
        print_person(
            p,
            figure(x, y, height, person, "bow", "bliss", facing=facing),
            halo=2,
            top=top,
            skin=skin,
            hair="#e8e4e0",
            trim=top,
        )


def king(p: Print) -> None:
    boy = figure(
        370,
        1110,
        330,
        Person("child", "tunic", "curls", "round", "button", hat="crown"),
        "kneel_low",
        "joy",
        gaze=(1, 0.8),
        far_hand=(480, 1096),
        lean=14,
        grips=("relaxed", "point"),
    )
    print_person(
        p, boy, halo=2, skin="olive", top="#d03848", hat=GOLD, trim="#ffffff", hair="#402818"
    )
    for x, y, colour in (
        (506, 1120, "#4890e0"),
        (470, 1156, "#f07830"),
        (530, 1164, "#58b878"),
        (420, 1160, "#e8e8f0"),
    ):
        p.lay(disc(x, y, 14), colour, line=2.6)
        p.cut(disc(x - 4, y - 5, 4))


def draw() -> Print:
    p = Print("daybreak")
    hall(p)
    throne(p)
    court(p)
    king(p)
    return p
