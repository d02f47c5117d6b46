"""The cutlery storms the soup. The one with an edge has overslept."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Plane,
    Print,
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
    radiate,
    rect,
    ripples,
    shadow,
    shape,
    stroke,
    tube,
    whole,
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


def table(p: Print) -> None:
    p.lay(whole(), fade("#142040 #30508c", 0, 420))
    hatch(p, rect(0, 0, 800, 420), "#6888c0", radiate(560, 420), halo(560, 380, 560) * 0.4, 11, 110)
    top = Plane("-300 420, 1100 360, 1700 1260, -900 1260")
    p.lay(top.area, "#fcf4d8")
    for n in range(16):
        p.ink(gouges(top.rect(n / 16, 0, (n + 0.45) / 16, 1), heading(50), 0.6), sand=0.7)
    for n in range(9):
        p.ink(top.rect(0, n / 9, 1, (n + 0.45) / 9), sand=0.45)
    shadow(p, disc(600, 650, 220, 46))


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


def soldier(p: Print, at: Frame, fork: bool) -> None:
    """A piece of cutlery, 300 tall, that strides along x."""
    p.shade(at.disc(10, 2, 56, 9), 0.6)
    p.ink(
        at.tube(
            "0 -70, -20 -34, -44 -8!, -26 0; 0 -70, 34 -54!, 30 -12!, 50 -12; 4 -150, "
            "40 -140!, 62 -176",
            7,
        )
        | at.disc(64, -182, 9),
        key=1,
    )
    handle = at.shape("-7 -200!, 7 -200!, 10 -130, 19 -80, 0 -56, -19 -80, -10 -130")
    top = (
        at.shape("0 -190, 34 -210, 40 -256!, -40 -256!, -34 -210")
        | at.stroke([[(u, -250), (u, -326)] for u in (-33, -11, 11, 33)], (15, 13, 4))
        if fork
        else at.shape("0 -190, 38 -216, 42 -270, 0 -316, -42 -270, -38 -216")
    )
    model(
        p,
        handle | top,
        PEWTER if fork else "#f0e8d0",
        heading(90 + at.angle),
        line=2 + at.size * 1.6,
        shade=0.5,
    )
    face = at.frame(6, -232 if fork else -252)
    for u in (-13, 15):
        eye(p, face.frame(u, 0, 0.52), COBALT, (0.8, -0.5), 0.1)
    p.ink(
        face.stroke("-28 -20, -2 -8; 30 -20, 4 -8", (4, 7))
        | face.stroke("-16 28, 2 18, 20 28", (3, 5, 3)),
        key=1,
    )


def army(p: Print) -> None:
    for rank, (x, y, size) in enumerate(
        ((150, 690, 0.55), (90, 830, 0.72), (80, 1000, 0.95), (90, 1210, 1.3))
    ):
        for place in range(4 if rank < 3 else 3):
            at = Frame(
                x + place * 112 * size, y + place * 14 * size + jitter(6), size, 9 + jitter(5)
            )
            soldier(p, at, (place + rank) % 2 == 0)
    p.lay(tube("584 860, 600 690", 6), "#c0946c", line=1.6)
    cloth(
        p,
        shape("590 690!, 660 700, 740 690!, 710 730!, 736 770!, 650 776, 580 764!"),
        COBALT,
        "600 720, 660 730, 710 720",
    )
    soldier(p, Frame(510, 990, 0.95, 6), True)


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


def draw() -> Print:
    p = Print("ocean", sand="#f8dc58")
    table(p)
    tureen(p)
    barrage(p)
    army(p)
    knife(p)
    return p
