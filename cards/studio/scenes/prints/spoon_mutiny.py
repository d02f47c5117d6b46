"""The cutlery storms the soup. The one with an edge has overslept."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Plane,
    Print,
    around,
    cloth,
    disc,
    eye,
    fade,
    flow,
    gouges,
    halo,
    hatch,
    heading,
    jitter,
    mist,
    model,
    part,
    planks,
    radiate,
    rect,
    ripples,
    stroke,
    tube,
    whole,
    wipe,
)

CARD = Card(
    description=(
        "Ranks of forks and spoons march across a table on a blue-and-white tureen with "
        "battlements, whose ladle catapults peas, while a knife sleeps in a napkin."
    ),
    hero="object",
    mood="angry",
    light="day",
    viewpoint="crowd",
    indoors=True,
    props=("spoon",),
    themes=("quarrel", "hunger"),
    interaction=True,
)

PEWTER, COBALT, PEA = "#c4ccd0", "#3058b0", "#78c038"


def tureen(p: Print) -> None:
    at = Frame(550, 440, 1.08, 3)
    mist(p, "520 300, 480 200, 560 110, 520 10", 70, "#d0dce8")
    model(
        p, at.tube("-180 -40, -250 -40, -240 40, -170 60; 180 -40, 250 -40, 240 40, 170 60", 22), ""
    )
    model(p, at.shape("-60 130!, 60 130!, 120 196!, 0 210, -120 196!"), "")
    p.lay(at.disc(0, -110, 190, 36), "#e8c858", line=4)
    p.ink(ripples(550, 322, 120, 0.16), tan=1)
    bowl = at.shape(
        "-196 -100!, 0 -70, 196 -100!, 190 30, 110 134, 0 156, -110 134, -190 30"
    ) | at.poly(
        [
            [
                (u, -60),
                (u, -116 - abs(u + 20) ** 2 / 1100),
                (u + 42, -116 - abs(u + 20) ** 2 / 1100),
                (u + 42, -60),
            ]
            for u in range(-196, 170, 70)
        ]
    )
    model(
        p,
        bowl,
        "",
        flow([at("-190 -60, 0 -30, 190 -60"), at("-150 90, 0 150, 150 90")]),
        line=5,
        hatch=COBALT,
    )
    p.lay(at.stroke("-194 -58, 0 -32, 194 -58", (14, 18, 14)), COBALT)
    for side in (-1, 1):
        for u, v, turn in (
            (90, 60, -60),
            (90, 60, -10),
            (90, 60, 40),
            (130, 20, -50),
            (80, 70, 90),
        ):
            p.lay(
                Frame(*at.at(side * u, v), 0.6, side * turn, side).shape(
                    "0 0!, 40 -18, 90 0!, 40 18"
                ),
                COBALT,
            )
    gate = at.shape("-44 140!, -44 50, 0 4, 44 50, 44 140!")
    p.lay(gate, key=1)
    p.lay(
        at.stroke(
            "-24 26, -24 140; 0 8, 0 144; 24 26, 24 140; -42 64, 42 64; -42 104, 42 104", (6, 6)
        ),
        "#f0d060",
    )


def barrage(p: Print) -> None:
    model(p, tube("560 320, 470 230, 370 190", 22, 16), PEWTER)
    model(p, Frame(330, 190, 1, -50).shape("-62 -10!, 62 -10!, 40 46, 0 58, -40 46"), PEWTER)
    for x, y, r in (
        (270, 150, 20),
        (210, 210, 22),
        (250, 270, 18),
        (140, 300, 25),
        (190, 390, 22),
        (80, 450, 28),
        (300, 400, 17),
    ):
        p.lay(stroke([[(x + 14, y - 20), (x + 36, y - 50), (x + 66, y - 72)]], r / 3), "#d8e8c8")
        model(p, disc(x, y, r), PEA, line=3, length=12)


def knife(p: Print) -> None:
    at = Frame(620, 1110, 0.9, -36)
    model(p, at.disc(120, 0, 50, 60), "#e0b060")
    model(
        p,
        at.shape("-150 -20!, 100 -26, 160 -14!, 110 26, -20 30!, -150 16!"),
        PEWTER,
        heading(-32),
        shade=0.5,
    )
    p.ink(
        at.stroke("66 -10, 78 -2, 90 -10; 100 -10, 112 -2, 122 -10", 5) | at.disc(92, 13, 6), key=1
    )
    cloth(
        p,
        at.shape("-170 -44!, -60 -56, 44 -50!, 30 10, 50 66!, -60 70, -180 56!"),
        "#68c0b8",
        [at("30 -30, -60 -24, -160 -30"), at("30 44, -60 40, -160 44")],
    )
    p.lay(at.tube("40 -48, 28 10, 46 64", 22), line=3)


def table(p: Print) -> None:
    p.lay(whole(), fade("#101830 #284078", 0, 520))
    hatch(p, rect(0, 0, 800, 620), "#6888c0", radiate(560, 420), halo(560, 380, 560) * 0.4, 11, 110)
    top = Plane("-300 640, 1100 470, 1700 1260, -900 1500")
    planks(p, top, "#f8d890", 14, 0.0)
    p.ink(gouges(top.area, heading(-10), wipe(600, 650, 100, 1200, 0, 0.4), 9, 90), tan=1)
    model(p, disc(570, 650, 270, 62), "", shade=0.4, hatch=COBALT)


def soldier(p: Print, at: Frame, fork: bool) -> None:
    """A piece of cutlery, 320 tall, that charges along x with its handle bent."""
    p.shade(at.disc(-30, 4, 70, 8), 0.7)
    limbs = at.tube(
        "-20 -76, -56 -44!, -96 -52!, -100 -32; -20 -76, 28 -66!, 22 -8!, 44 -6; 6 -160, "
        "56 -150!, 84 -190; 2 -160, -44 -168!, -62 -134",
        9,
        7,
    )
    model(p, limbs | at.disc(86, -196, 11) | at.disc(-63, -130, 10), "#485878", line=2.4)
    face = at.frame(22, -244, 1, 14)
    bowl = (
        face.shape("0 58, 36 40, 42 -16!, -42 -16!, -36 40")
        | face.stroke([[(u, -10), (u, -96)] for u in (-33, -11, 11, 33)], (17, 14, 4))
        if fork
        else face.shape("0 58, 42 30, 46 -26, 0 -74, -46 -26, -42 30")
    )
    metal = bowl | at.tube("10 -200, 4 -140, -22 -76", 13, 16, 36)
    part(p, metal, 2, "key 1")
    model(
        p, metal, PEWTER if fork else "#f0e0a8", around(*face.at(0, 0)), line=2 + at.size, shade=0.9
    )
    for u in (-8, 23):
        eye(p, face.frame(u, -2, 0.56), COBALT, (0.9, -0.5), 0.15)
    p.ink(face.stroke("-24 -22, 4 -9; 38 -22, 12 -9", (3, 7)), key=1)
    p.lay(face.shape("-12 18!, 28 14!, 20 38, 0 42"), key=1)
    p.cut(face.poly("-8 19, 25 16, 23 23, -6 25"))


def army(p: Print) -> None:
    for x, y, size, count in ((50, 690, 0.45, 4), (340, 850, 0.6, 5), (450, 1030, 0.8, 3)):
        for place in range(count):
            soldier(
                p,
                Frame(x + place * 150 * size, y - place * 10 + jitter(8), size, 6 + jitter(9)),
                place % 3 != 1,
            )


def leader(p: Print) -> None:
    at = Frame(220, 1160, 1.95, -2)
    cape = at.shape("6 -186!, -40 -200, -100 -190, -120 -150!, -84 -140, -90 -100!, -40 -130")
    cloth(p, cape, COBALT, [at("0 -184, -50 -176, -100 -150")])
    soldier(p, at, False)


def draw() -> Print:
    p = Print("ocean", light=(1, -0.6), sand="#f8dc58")
    table(p)
    tureen(p)
    barrage(p)
    army(p)
    knife(p)
    leader(p)
    return p
