"""Two halves of one nut have corresponded for years. Neither has mentioned the squirrel."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Graded,
    Print,
    Shape,
    around,
    between,
    carve,
    cumulus,
    distance,
    eye,
    fur,
    glow,
    halo,
    heading,
    model,
    noise,
    pick,
    radiate,
    ring,
    shaggy,
    stripes,
    stroke,
    tube,
    whole,
    wood,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "Two old scholars sit in tiny lamplit studies in the halves of an open walnut and send "
        "each other letters, while a huge squirrel peers in from above."
    ),
    hero="object",
    mood="calm",
    light="lamplit",
    viewpoint="cut-away",
    indoors=True,
    props=("letter",),
    themes=("friendship", "thought"),
    interaction=True,
)

LAMP = "#58c070"


def hollow(p: Print) -> None:
    carve(
        p,
        whole(),
        "#a87848",
        around(400, 760),
        shine=0,
        tone=halo(400, 760, 800) * 0.22 + 0.05,
        gap=11,
        length=110,
        line=0,
    )


def squirrel(p: Print) -> None:
    at, coat = Frame(490, 230, 1.1, 18), "#d87830"
    fur(
        p,
        at.shape("60 -100, 260 -200, 340 100, 280 260, 250 290, 190 250, 60 130"),
        "#b86028",
        heading(60),
        length=40,
    )
    fur(p, tube("420 300, 350 410; 740 400, 690 580", 70, 46), "#b86028")
    for side in (-1, 1):
        fur(
            p,
            at.shape(f"{side * 50} -90!, {side * 96} -190!, {side * 124} -60!"),
            coat,
            heading(-70),
        )
    fur(
        p,
        at.shape("0 -116, 110 -76, 140 30, 80 120, 0 160, -80 120, -140 30, -110 -76"),
        coat,
        radiate(*at.at(0, 100)),
    )
    p.lay(at.rect(-15, 140, 15, 182), line=3)
    model(
        p,
        shaggy(at.disc(-30, 120, 42, 32) | at.disc(30, 120, 42, 32), radiate(*at.at(0, 100)), 12),
        "#fcecc8",
        shade=0.4,
    )
    p.ink(
        at.shape("-20 88!, 20 88!, 0 112")
        | at.stroke(
            "0 110, 0 180; -50 116, -150 96; -50 128, -146 140; 50 116, 150 96; 50 128, 146 140",
            3.4,
        ),
        key=1,
    )
    for side in (-1, 1):
        p.lay(at.disc(side * 72, 14, 42, 36), "#fcecc8")
        eye(p, at.frame(side * 72, 14, 1.6, side * -16), "#70401c", (-0.2, 1), 0)


def shell(p: Print, at: Frame) -> Shape:
    outline = at.shape(
        "0 -270!, 110 -210, 186 -70, 180 110, 90 226, 0 246, -90 226, -180 110, -186 -70, -110 -210"
    )
    husk = outline | cumulus(at(ring(0, 0, 176, 236)), (30,))
    model(p, husk, "#e0b070", heading(40, 120, 40), tone=0.24, gap=10, length=30, line=4.5)
    inside = outline.shrunk(30)
    p.lay(inside.grown(8), "#fcecc8", line=2.4)
    p.lay(inside, Graded("#fff4c0 #f0c878 #b07840", distance(*at.at(60, 0)) * (1 / 260)), line=4)
    p.ink(inside.where(stripes(0, 30, noise(60) * 60) - 0.7, 0.3), brick=0.35, dusk=0.15)
    return inside


def study(p: Print, at: Frame, scholar: Person, robe: str, skin: str) -> None:
    with p.only(shell(p, at)):
        wood(p, at.rect(-200, 160, 200, 260), "#905830", at.angle)
        for v in (-150, -90):
            for u in range(-130, -10, 17):
                p.lay(
                    at.rect(u, v - between(32, 48), u + 16, v),
                    pick(("#c05838", "#68884c", "#586890", "#f0d090")),
                    line=1.8,
                )
            p.ink(at.tube(f"-160 {v}, 0 {v}", 7), key=1)
        glow(p, *at.at(96, 10), 80, "#fffad0")
        model(p, at.tube("-112 0, -108 160; -108 100, -40 100; -44 100, -44 160", 12), "#704020")
        body = figure(
            *at.at(-66, 94),
            310,
            scholar,
            "sit",
            "smile",
            facing=int(at.flip),
            tilt=at.angle,
            lean=10,
            gaze=(at.flip, -0.4),
            near_hand=at.at(30, 44),
            far_hand=at.at(50, -50),
        )
        print_person(p, body, skin=skin, top=robe, hair="#f4f4f0", beard="#f4f4f0", hat="#302830")
        wood(
            p,
            at.poly("6 56, 150 56, 150 160, 126 160, 126 80, 40 80, 40 160, 22 160, 22 80, 6 76"),
            "#804824",
            at.angle,
        )
        p.lay(at.stroke("34 52, 24 20, 6 -6", (2, 12, 3)), line=1.6)
        p.ink(at.tube("104 56, 104 0", 6), key=1)
        model(p, at.shape("68 6!, 84 -22, 122 -22, 138 6!"), LAMP, line=3)


def letter(p: Print, at: Frame) -> None:
    p.lay(at.rect(-30, -20, 30, 20), line=2.6)
    p.ink(at.stroke("-29 -19, 0 4!, 29 -19", (3, 3)), key=1)
    p.lay(at.disc(0, 4, 6), "#d04828")


def whole_nut(p: Print) -> None:
    nut = Frame(110, 1110, 1, 60).shape(
        "0 -84!, 50 -50, 66 10, 40 66, 0 78, -40 66, -66 10, -50 -50"
    )
    model(p, nut, "#e0b070", heading(40, 120, 30), tone=0.24, gap=10, length=24)
    p.lay(stroke("182 1068, 116 1116, 44 1148", 11), "#fcecc8", line=2)


def paws(p: Print) -> None:
    for x, y in ((330, 440), (670, 610)):
        paw = tube(
            [[(x + 20, y - 30), (x + u, y + 10), (x + u * 1.2 - 8, y + 54)] for u in (-24, 0, 24)],
            30,
            20,
            12,
        )
        fur(p, paw, "#d87830", heading(100), length=14)


def draw() -> Print:
    p = Print("hearth", light=(-0.6, -1), moss="#68c078")
    hollow(p)
    squirrel(p)
    study(
        p,
        Frame(216, 720, 1.04, -7),
        Person("elder", "robe", "balding", "long", "hooked", beard="long"),
        "#405888",
        "rosy",
    )
    study(
        p,
        Frame(586, 900, 1.04, 7, -1),
        Person("ancient", "robe", "bun", "round", "broad", glasses=True),
        "#b04830",
        "brown",
    )
    paws(p)
    whole_nut(p)
    for x, y, turn in (
        (330, 600, -20),
        (420, 530, 6),
        (510, 570, 30),
        (550, 670, 60),
        (380, 1010, -10),
        (290, 1060, 14),
        (220, 1020, 40),
    ):
        letter(p, Frame(x, y, 1, turn))
    return p
