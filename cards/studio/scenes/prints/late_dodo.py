"""The dodo has both tickets and has missed the ark. There may be another way to travel."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Print,
    carve,
    cloud,
    cumulus,
    curve,
    disc,
    eye,
    flow,
    fur,
    gouges,
    heading,
    model,
    pieces,
    poly,
    ragged,
    rain,
    rect,
    ring,
    ripples,
    scales,
    shape,
    sky,
    stripes,
    stroke,
    tube,
    water,
    wood,
)

CARD = Card(
    description=(
        "A dodo with two tickets and a hatbox stands on the last rock as the ark sails away in "
        "the rain, while behind it a sea serpent politely raises its cap."
    ),
    hero="animal",
    mood="lonely",
    light="pale",
    viewpoint="wide",
    props=("ship", "luggage"),
    themes=("waiting", "luck"),
)

DODO = Frame(450, 800, 1.08, 0)
YELLOW = "#f8cc38"


def flood(p: Print) -> None:
    sky(p, "#98a8b8 #dce4dc #fcf4d0", 480)
    cloud(p, "-40 60, 300 40, 600 70, 840 40", (70, 56, 80, 60), "#c8d0d4", "#687890")
    water(p, rect(0, 470, 800, 1200), "#e4ecd8 #a8c8b0 #689890", swell=14)
    p.cut(gouges(poly("150 480, 260 480, 330 720, 60 720"), heading(0, 10, 40), 0.45, 9), depth=0.9)
    rain(p, rect(0, 100, 800, 500), 104, "#687890", 0.08)


def ark(p: Print) -> None:
    at = Frame(150, 466, 0.78, 3)
    for u, top in ((40, -190), (70, -170)):
        p.lay(
            at.tube(f"{u} -40, {u + 6} {top}!, {u + 26} {top + 6}", 13, 10, 14)
            | at.tube(f"{u + 4} {top}, {u} {top - 16}", 4),
            YELLOW,
            line=2,
        )
        p.ink(pieces(at(ring(u + 3, v, 3.4)) for v in range(top + 20, -50, 17)), key=0.8)
    wood(p, at.rect(-70, -104, 30, -40), "#e0b880", 4, gap=8)
    carve(p, at.poly("-90 -100, -60 -140, 20 -140, 50 -100"), "#c8d0d4", shine=0.6)
    p.lay(at.disc(-42, -76, 9) | at.disc(0, -76, 9), YELLOW, line=2)
    model(
        p,
        at.shape("-150 -90!, -100 -50, 100 -50, 146 -84!, 110 10, -110 10"),
        "#a07850",
        heading(4),
        tone=0.2,
        length=110,
    )


def serpent(p: Print) -> None:
    green = "#68b080"
    for path in ("430 600, 470 540, 520 600", "560 640, 600 560, 650 640"):
        model(p, tube(path, 36), green)
    neck = tube("740 800, 750 640, 730 480, 680 400", 76, 62, 56) | shape(
        "710 400, 670 360, 610 374, 560 410, 580 440, 660 444"
    )
    model(p, neck, green)
    scales(p, neck & rect(600, 460, 800, 840), 20)
    eye(p, Frame(650, 394, 0.8), YELLOW, (-0.6, 0.9), 0.3)
    p.ink(stroke("566 424, 620 430, 660 418", 5), key=1)
    model(p, tube("716 560, 764 440, 724 320", 24, 14), green, line=2.6)
    cap = Frame(690, 316, 1, -14)
    carve(p, cap.shape("-62 10!, -34 -4!, -40 -36, 36 -40, 40 8!"), "#c8d0d4", shine=0.6)
    p.lay(cap.disc(-14, -18, 8), YELLOW)
    p.cut(ripples(740, 826, 80) | ripples(540, 636, 130, 0.2))


def luggage(p: Print) -> None:
    stone = poly(
        ragged(curve("110 1220!, 150 1100, 300 1050, 560 1040, 690 1100, 750 1220!", True), 4, 4)
    )
    carve(p, stone, "#b8c8c0", heading(20, 30), tone=0.1)
    p.lay(cumulus("70 1180, 150 1190", (18,)) | cumulus("690 1180, 790 1170", (20,)), line=1.6)
    box = shape("180 990!, 310 990!, 310 1076!, 245 1092, 180 1076!")
    model(p, box, "", 1j)
    p.ink(box.shrunk(3).where(stripes(90, 26)), wheat=1.2)
    model(p, disc(245, 988, 72, 22), "#f0d070")
    p.ink(stroke("216 984, 224 950, 266 950, 274 984", (6, 6)), key=1)


def dodo(p: Print) -> None:
    at = DODO
    for u in (-20, 60):
        model(
            p,
            at.tube(f"{u} 140, {u} 232", 30, 22)
            | at.tube([[(u, 234), (u + toe, 250 + toe % 7)] for toe in (-52, -20, 28)], 18, 9),
            YELLOW,
            heading(0),
            line=3,
        )
    for turn in (-20, -60, -100):
        plume = at.frame(160, -20, 1, turn)
        fur(p, plume.shape("0 0, 50 -34, 100 -20, 96 20, 50 16"), "", heading(turn), tone=0)
    body = at.shape(
        "-110 -250, -50 -290, 10 -250, 0 -160, 80 -110, 176 -30, 170 100, 50 170, -90 140, "
        "-150 20, -110 -100, -84 -170"
    )
    fur(
        p,
        body,
        "#a8a8b0",
        flow([at("-40 -280, -50 -140, 60 -80, 180 20"), at("-110 -100, -130 40, 0 160")], 10),
        length=34,
    )
    scales(p, body.shrunk(14) & at.rect(-200, -110, 200, 200), 34, 70, "key .6")
    model(
        p,
        at.shape(
            "-90 -270!, -170 -256, -230 -262, -268 -220, -250 -170!, -230 -200!, -170 -190, "
            "-80 -190!"
        ),
        YELLOW,
        line=4,
        shade=0.7,
    )
    model(
        p,
        at.shape("-130 -262, -60 -276, -36 -230, -70 -186, -126 -194"),
        "#f8ecd0",
        shade=0.4,
        line=3,
    )
    eye(p, at.frame(-80, -236, 1.05, -8), "#a07850", (-0.8, -0.5), 0.15)
    p.ink(
        at.stroke(
            "-236 -206, -170 -214, -110 -204, -96 -194; -104 -270, -80 -264, -54 -250; "
            "-214 -256, -204 -230, -210 -208",
            6,
        ),
        key=1,
    )
    for turn in (-152, -118):
        ticket = at.frame(-120, 0, 1, turn)
        p.lay(ticket.rect(0, -26, 120, 26) - ticket.disc(120, 0, 10), "#fcec90", line=3.4)
        p.ink(ticket.stroke("90 -20, 90 20; 30 -9, 76 -9; 30 9, 66 9", (3.4, 3.4)), key=1)
    carve(
        p,
        at.shape("70 -30, 0 -40, -130 -16!, -96 4!, -124 20!, -84 30!, -96 50!, 20 60"),
        "#d8d8dc",
        heading(-6),
        tone=0.15,
        ground="#484450",
    )


def draw() -> Print:
    p = Print("linen", key="#2c282c", wheat="#f8d458", sage="#90c4a0")
    flood(p)
    ark(p)
    serpent(p)
    luggage(p)
    dodo(p)
    return p
