"""It is too cold to point. The roads have come in to sleep, and the traveller can wait till
spring.
"""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Print,
    around,
    below,
    curve,
    eye,
    fir,
    flow,
    glow,
    gouges,
    heading,
    hills,
    model,
    part,
    pieces,
    rect,
    shape,
    sky,
    spaced,
    spiral,
    stars,
    stripes,
    stroke,
    tapered,
    union,
    wipe,
    wood,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "On a snowy night a shivering signpost hugs itself with its pointing arms while the "
        "roads coil up at its foot, and a traveller with a lantern offers it a scarf."
    ),
    hero="object",
    mood="lonely",
    light="night",
    viewpoint="level",
    motifs=("stars",),
    props=("signpost", "lantern"),
    themes=("choice", "sleep"),
)


def night(p: Print) -> None:
    sky(p, "#182050 #384888 #98b0d0", 720, around(330, 330), 0.16)
    p.cut(stars(34, 20, 20, 780, 520, 8))
    hills(p, "-20 700, 300 720, 600 660, 820 690", "#c8d8e8 #f8f8f0", 160)
    for x, height in ((640, 90), (690, 130), (750, 100), (50, 110)):
        p.ink(fir(x, 700, height), key=1)
    p.ink(
        gouges(below("-20 780, 820 760"), heading(4, 14), wipe(0, 760, 0, 1200, 0.06, 0.2), 11, 90),
        "#6880b8",
    )
    glow(p, 620, 820, 190, "#f8c860")


def road(p: Print, lead: str, x: float, y: float, radius: float, start: float) -> None:
    coil = spiral(x, y, radius, 1.7, start) * (1, 0.66) + (0, y * 0.34)
    for track, widths in ((curve(lead), (6, 24, 28)), (coil, (radius * 0.22, radius * 0.22))):
        p.lay(stroke([track], widths), "#384060", line=3)
        dashes = [
            Frame(dx, dy, 1, angle).stroke("-9 0, 9 0", (5, 5))
            for dx, dy, angle in spaced(track, 22 if track is coil else 7)
        ]
        p.cut(union(dashes))


def arm(p: Print, path: str, tip: Frame, colour: str) -> None:
    board = stroke(path, (70, 74, 70)) | tip.poly(
        "-6 -35, 40 -35, 40 -62, 130 0, 40 62, 40 35, -6 35"
    )
    part(p, board, 2.5)
    model(p, board, colour, flow(path), length=130, tone=0.06, line=4.5, shade=0.5)


def signpost(p: Print) -> None:
    for at in (Frame(410, 340, 1, 14), Frame(280, 420, 1, -18, flip=-1)):
        board = at.poly("0 -36, 190 -36, 250 0, 190 36, 0 36")
        model(p, board, "#e8c878", heading(0), length=130, tone=0.08, line=4.5, shade=0.5)
        p.lay(
            at.tube("10 -42, 180 -42", 20)
            | at.poly("60 36, 68 84, 76 36; 110 36, 116 70, 122 36; 160 36, 168 96, 176 36"),
            "",
            line=2.5,
        )
    post = shape("270 1000!, 290 700, 270 420, 280 200!, 420 190!, 416 420, 400 700, 390 1000!")
    part(p, post, 3)
    wood(p, post, "#b08850", 88, line=5)
    model(
        p,
        shape("250 210, 270 150, 340 112, 420 140, 450 200, 350 212"),
        "",
        hatch="#6880b8",
        shade=0.6,
    )
    for x, turn in ((314, -16), (382, 16)):
        eye(p, Frame(x, 280, 1.3, turn), "#5878b8", (1, 0.8), 0.3)
    p.ink(stroke("288 254, 330 234; 408 252, 368 234", 8), key=1)
    p.lay(rect(310, 338, 390, 368), "", line=4)
    p.ink(
        stroke("310 353, 390 353; 330 338, 330 368; 350 338, 350 368; 370 338, 370 368", (3, 3)),
        key=1,
    )
    p.lay(pieces([tapered("348 300, 348 334", (12, 1))]), "#c8e0f0", line=1.5)
    arm(p, "400 640, 520 670, 500 750, 330 760", Frame(330, 760, 1, -4, flip=-1), "")
    arm(p, "280 540, 150 580, 180 660, 370 650", Frame(370, 650, 1, -8), "#e8c878")
    arm(p, "410 450, 550 480, 520 550, 340 540", Frame(340, 540, 1, 8, flip=-1), "")
    p.cut(
        stroke(
            "230 260, 214 300, 230 340; 200 270, 186 304, 200 330; 476 200, 494 240, "
            "478 280; 508 212, 522 244, 510 272",
            7,
        )
    )


def traveller(p: Print) -> None:
    person = Person("slim", "coat", "bob", "heart", "snub", hat="beanie", footwear="boots")
    she = figure(
        690,
        1130,
        400,
        person,
        "offer",
        "tender",
        facing=-1,
        far_hand=(590, 830),
        near_hand=(730, 950),
        gaze=(-1, -1),
        nod=-14,
    )
    print_person(p, she, skin="golden", hair="#201820", top="#283868", hat="#e8a030", halo=2)
    x, y = she.far_hand
    scarf = stroke(
        f"{x - 50} {y + 130}, {x - 30} {y + 30}, {x} {y - 6}, {x + 14} {y + 50}, {x} {y + 110}",
        (28, 28),
    )
    p.lay(scarf, "#f0a828", line=3)
    p.lay(scarf.shrunk(2).where(stripes(0, 24)), "#985020")
    at = Frame(she.near_hand[0], she.near_hand[1] + 50)
    p.lay(at.poly("-22 -22, 22 -22, 26 34, -26 34"), "#ffe070", line=5)
    p.ink(at.poly("-26 -20, 0 -46, 26 -20") | at.rect(-2, -20, 2, 34), key=1)


def draw() -> Print:
    p = Print("indigo", light=(1, 0.2))
    night(p)
    road(p, "600 690, 520 780, 540 850, 470 900", 480, 930, 80, 0)
    signpost(p)
    road(p, "110 710, 40 790, 90 860, 60 960", 160, 980, 120, 180)
    road(p, "-20 1110, 120 1150, 230 1140, 272 1086", 400, 1090, 130, 180)
    traveller(p)
    return p
