"""The old house has a bad shutter, and the neighbours have come to pull it."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Plane,
    Print,
    bricks,
    carve,
    cloth,
    heading,
    house,
    model,
    pieces,
    radiate,
    scales,
    sky,
    star,
    stroke,
    wood,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "A bandaged ochre house roars with toothache, with shutters for teeth, while two "
        "neighbours heave on a rope tied to the one red shutter."
    ),
    hero="place",
    mood="angry",
    light="day",
    viewpoint="below",
    themes=("care", "neighbours", "fear"),
    interaction=True,
)

PATIENT = Frame(135, 1190, 1.2, -3)


def alley(p: Print) -> None:
    sky(p, "#88b8d8 #f8f0d0 #f8d888", 1000, radiate(400, 720), 0.25)
    for x, colour in ((420, "#e0c088"), (580, "#a0b8d0"), (740, "#6c98d0")):
        house(p, Frame(x, 1050, 0.8), colour, "#807888", tall=130)
    street = Plane("200 1040, 900 1040, 1300 1230, -300 1230")
    bricks(p, street.area, "#c8b8a8", (0.08, 0.11), plane=street, joint=4)


def shutters(p: Print, at: Frame) -> None:
    for u, v, turn in (
        (104, -470, -10),
        (150, -480, -12),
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


def bandage(p: Print, at: Frame) -> None:
    band = at.stroke("204 -236, 10 -290, -24 -480, 0 -680, 70 -840", (64, 76, 60))
    ears = at.shape(
        "70 -830!, 130 -920, 210 -920!, 160 -850; 70 -830!, 170 -830, 230 -770!, 130 -780"
    )
    for piece in (band, ears, at.disc(74, -830, 30)):
        model(p, piece, "#fff8e8", line=4, shade=0.35)
    for u, v in (
        (90, -250),
        (10, -300),
        (-26, -390),
        (-16, -480),
        (-24, -570),
        (4, -660),
        (30, -750),
    ):
        p.lay(at.disc(u, v, 12), "#d83830")


def dentists(p: Print) -> None:
    p.lay(stroke("380 650, 470 860, 620 960", (11, 11)), "#e0c088", line=3)
    for x, y, person, skin, top, near, far in (
        (
            655,
            1165,
            Person("lanky", "waistcoat", "wild", nose="long"),
            "rosy",
            "#d85838",
            (610, 956),
            (590, 946),
        ),
        (
            510,
            1120,
            Person("burly", "overalls", "bun", "round"),
            "brown",
            "#384880",
            (478, 870),
            (460, 842),
        ),
    ):
        posed = figure(x, y, 370, person, "pull", "effort", facing=-1, near_hand=near, far_hand=far)
        print_person(p, posed, skin=skin, top=top, halo=3)


def bad_tooth(p: Print) -> None:
    tooth = Frame(367, 596, 1.7, -26)
    p.lay(pieces([star(395, 650, 110, 9)]), "#fff8dc", line=3)
    p.lay(tooth.rect(-20, 0, 20, 62), "#d83830", line=4)
    p.ink(tooth.stroke([[(-13, slat), (13, slat)] for slat in range(12, 56, 10)], (3, 3)), key=0.8)


def draw() -> Print:
    p = Print("indigo", ochre="#f4b840", red="#ec6858")
    alley(p)
    p.light = (1, -0.4)
    shouter(p, PATIENT, "#f0b848", "#c05838")
    bandage(p, PATIENT)
    bad_tooth(p)
    dentists(p)
    for x, y in ((430, 190), (520, 110), (560, 260), (470, 350), (660, 180), (680, 360)):
        tile = Frame(x, y, 1.2, x * 3).shape("-18 -22!, 18 -22!, 18 10, 0 26, -18 10")
        model(p, tile, "#c05838", line=3)
    return p
