"""The houses have not agreed for a hundred years. The attics get on very well."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Plane,
    Point,
    Print,
    bricks,
    carve,
    cloth,
    cumulus,
    disc,
    heading,
    house,
    model,
    pieces,
    radiate,
    rect,
    scales,
    sky,
    star,
    stroke,
    tube,
    whole,
    wood,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "An ochre house and a blue house lean across an alley and shout, with shutters for "
        "teeth and tiles flying, while children in their attics pass a cake along a string."
    ),
    hero="place",
    mood="angry",
    light="day",
    viewpoint="below",
    motifs=("child",),
    props=("cake",),
    themes=("quarrel", "neighbours"),
    interaction=True,
)

LEFT, RIGHT = Frame(0, 1190, 1.12, 6), Frame(806, 1200, 1.1, -6, -1)


def alley(p: Print) -> None:
    sky(p, "#88b8d8 #f8f0d0 #f8d888", 1000, radiate(400, 720), 0.25)
    burst = pieces([star(400, 730, 250, 11)])
    p.lay(burst, "#fff8dc")
    for x, colour in ((330, "#e0c088"), (440, "#a0b8d0")):
        house(p, Frame(x, 1050, 0.85), colour, "#807888", tall=130)
    street = Plane("200 1040, 600 1040, 1100 1230, -300 1230")
    bricks(p, street.area, "#c8b8a8", (0.08, 0.11), plane=street, joint=4)


def shutters(p: Print, at: Frame) -> None:
    for u, v, turn in (
        (104, -470, -10),
        (150, -480, -12),
        (196, -490, -14),
        (112, -338, 200),
        (156, -320, 202),
        (198, -302, 204),
    ):
        tooth = at.frame(u, v, 1, turn)
        p.lay(tooth.rect(-20, 0, 20, 56), line=3.6)
        p.ink(
            tooth.stroke([[(-13, slat), (13, slat)] for slat in range(12, 50, 10)], (3, 3)), key=0.8
        )


def shouter(p: Print, at: Frame, wall: str, roof: str) -> None:
    p.lay(at.poly("20 -450, 210 -500, 180 -400, 210 -280, 20 -350"), "#301c28")
    cloth(
        p,
        at.shape("50 -390!, 150 -404, 240 -390, 290 -420!, 286 -376, 230 -356, 50 -368!"),
        "#d85838",
        [at("70 -380, 200 -380, 280 -392")],
    )
    shutters(p, at)
    front = at.poly(
        "-150 60, -150 -720, 60 -930, 216 -720, 214 -600, 272 -530, 222 -520, 226 -494, "
        "60 -452, 30 -400, 60 -352, 228 -286, 206 -230, 196 0"
    )
    model(p, front, wall, heading(90 + at.angle), line=5, shade=0.9, tone=0.04, length=90)
    timbers = (
        "-150 -700, 214 -700; -150 -220, 204 -220; -40 -700, -40 20; -40 -220, 60 -20; "
        "-150 -400, -40 -400; -40 -400, -150 -240"
    )
    carve(p, at.tube(timbers, 20) & front, "#c49a78", shine=0.5)
    wood(p, at.shape("90 10!, 90 -120, 130 -160, 170 -120, 170 4!"), roof, line=5)
    pane = at.shape("50 -636!, 184 -590!, 180 -544!, 56 -544!")
    p.lay(pane, "#fff8e0", line=6)
    p.ink(
        at.disc(146, -578, 21) & pane | at.tube("108 -616, 108 -544; 54 -580, 182 -570", 4), key=1
    )
    awning = at.poly("30 -680, 210 -616, 200 -586, 30 -640")
    carve(p, awning, "#c49a78", 1j, tone=0.15)
    eaves = at.stroke("-180 -690!, 60 -940!, 226 -710", (56, 56))
    model(p, eaves, roof, line=4)
    scales(p, eaves, 22)


def attic(p: Print, at: Frame, child: Person, skin: str, top: str) -> Point:
    window = at.shape("16 -716!, 16 -810, 74 -862, 132 -810, 132 -716!")
    p.lay(window, "#fce8a0", line=5)
    x, y = at.at(74, -706)
    body = figure(
        x,
        y,
        240,
        child,
        "offer",
        "joy",
        facing=int(at.flip),
        anchor="hips",
        lean=14,
        far_hand=at.at(170, -770),
    )
    with p.only(whole() - at.rect(-20, -720, 190, -500)):
        print_person(p, body.without("legs", "shoes"), skin=skin, top=top, hair="#382418")
    return float(body.far_hand[0]), float(body.far_hand[1])


def cake(p: Print, start: Point, end: Point) -> None:
    p.ink(
        stroke([[start, (400, 370), end]], (4, 4))
        | stroke("400 370, 362 492; 400 370, 438 492", (3, 3)),
        key=1,
    )
    model(p, rect(372, 458, 428, 492), "#f098a0", line=2.6, shade=0.4)
    p.lay(cumulus("376 458, 424 458", (8,)) | tube("358 496, 442 496", 8), line=2)
    p.lay(disc(400, 443, 8), "#d83830", line=2)


def draw() -> Print:
    p = Print("indigo", ochre="#f4b840", red="#ec6858")
    alley(p)
    p.light = (1, -0.4)
    shouter(p, LEFT, "#f0b848", "#c05838")
    p.light = (-1, -0.4)
    shouter(p, RIGHT, "#6c98d0", "#384880")
    girl = attic(
        p, LEFT, Person("child", "shirt", "pigtails", "round", "button"), "brown", "#6c98d0"
    )
    boy = attic(p, RIGHT, Person("child", "jumper", "tousled", "heart", "snub"), "rosy", "#f0b848")
    cake(p, girl, boy)
    for x, y, colour in (
        (330, 190, "#c05838"),
        (420, 100, "#384880"),
        (480, 200, "#384880"),
        (380, 260, "#c05838"),
        (270, 90, "#c05838"),
        (540, 90, "#384880"),
        (390, 900, "#c05838"),
    ):
        model(
            p, Frame(x, y, 1, x * 3).shape("-18 -22!, 18 -22!, 18 10, 0 26, -18 10"), colour, line=3
        )
    p.ink(
        stroke(
            "376 640, 400 690!, 384 700!, 410 750; 430 650, 424 690; 366 790, 392 810!, "
            "382 826!, 420 850",
            (8, 6, 2),
        ),
        key=1,
    )
    return p
