"""One candle holds off the snuffers, for long enough that a stub can light another."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Graded,
    Print,
    around,
    below,
    carve,
    chips,
    disc,
    distance,
    eye,
    flame,
    flow,
    glow,
    gouges,
    halo,
    model,
    part,
    radiate,
    shadow,
    shape,
    tube,
    whole,
    wood,
)

CARD = Card(
    description=(
        "A tall candle lunges with a sword of flame at a ring of puffing snuffers, while behind "
        "it one small stub lights another."
    ),
    hero="object",
    mood="triumphant",
    light="night",
    viewpoint="close-up",
    indoors=True,
    props=("candle", "sword"),
    themes=("courage", "light"),
    interaction=True,
)

WAX = "#fcf4d4"


def darkness(p: Print) -> None:
    p.lay(whole(), Graded("#f4e878 #b89cc0 #6c50a4 #302050", distance(400, 500) * (1 / 640)))
    p.ink(gouges(whole(), around(400, 500), (1 - halo(400, 500, 760, 200)) * 0.5, 11, 110), key=0.8)
    table = below("-20 900, 400 850, 820 870")
    wood(p, table, Graded("#e8d078 #9c7880 #402c58", distance(340, 1000) * (1 / 520)), -3)


def snuffer(p: Print, at: Frame, lid: float = 0.35) -> None:
    """A bell 340 tall that stands on the origin and faces against x."""
    handle = at.tube("20 -250, 110 -290, 200 -420, 230 -700", 13) | at.disc(120, -300, 15)
    model(p, handle, "#a08860", line=2.6)
    bell = at.shape(
        "-14 -318, 52 -290, 80 -190, 92 -80, 126 -10!, 0 20, -126 -10!, -94 -80, -88 -190, -70 -286"
    )
    part(p, bell, 2.5, "#b8a0d0")
    carve(
        p,
        bell,
        Graded("#f4e470 #9070c0", distance(400, 520) * (1 / 620)),
        radiate(*at.at(-14, -440)),
        shine=0.8,
        length=90,
    )
    model(
        p,
        at.tube("-122 -14, 0 14, 122 -14", 17) | at.disc(-14, -332, 18) - at.disc(-14, -334, 8),
        "#c0a050",
        line=2.6,
    )
    model(p, at.tube("-90 -86, 0 -66, 92 -86", 9), "#c0a050", line=2)
    for u, turn in ((-52, -16), (6, 16)):
        eye(p, at.frame(u, -222, 1.05, -turn), "#84ccb0", (-0.8, 0.2), lid)
    p.lay(at.stroke("-84 -262, -32 -238; 40 -262, -14 -238", (6, 14)), "#e0c860", line=1.4)
    model(p, at.disc(20, -160, 36), "#8870a8", line=2.6)
    model(p, at.shape("-24 -226!, -84 -184, -72 -172, -20 -178!"), "#c0a050", line=2.6)
    p.lay(at.disc(-50, -140, 19, 16), "#c0a050", line=2.4)
    p.ink(at.disc(-53, -140, 8), key=1)
    p.lay(
        at.stroke(
            "-70 -144, -120 -156, -170 -182; -72 -138, -130 -138, -190 -146; -70 -132, "
            "-120 -120, -160 -104",
            6,
        ),
        "#d0ecdc",
    )


def sword(p: Print) -> None:
    glow(p, 480, 440, 250, "#fcf090")
    at = Frame(430, 590, 1, 22)
    p.lay(
        at.shape(
            "0 10, -44 -50, -30 -150!, -44 -186!, -14 -250, 14 -440!, 34 -290, 28 -210!, "
            "48 -236!, 46 -70"
        ),
        "#f0b838",
        line=3,
    )
    p.lay(at.shape("0 4, -28 -60, -8 -220, 12 -380!, 28 -80"), "#f8e850")
    p.cut(at.shape("0 0, -15 -50, 6 -260!, 17 -54"))
    p.ink(at.tube("0 -20, 0 70; -46 16, -20 24, 20 24, 46 16", 10), key=1)
    p.lay(chips(26, 400, 180, 640, 520, 5), "#fcf090")


def candle(p: Print) -> None:
    shadow(p, disc(330, 1066, 200, 26))
    model(p, tube("190 700, 110 730, 70 680", 40, 28, 30), WAX)
    body = shape(
        "220 500!, 300 506, 372 550!, 320 720, 300 830, 400 870, 440 920, 440 1030, "
        "490 1060, 440 1076, 386 1060, 374 950!, 270 930!, 230 1000, 170 1060, 110 1064, "
        "160 1010, 176 900, 176 720"
    )
    model(
        p,
        body,
        WAX,
        flow("280 520, 240 760, 200 1000; 290 870, 400 910, 414 1040"),
        shade=0.6,
        length=90,
    )
    drips = tube(
        "222 510, 200 600; 246 516, 234 560; 204 640, 186 760; 366 556, 360 590", 20, 26
    ) | Frame(298, 518, 1, 18).disc(0, 0, 86, 26)
    model(p, drips, "", shade=0.4, line=3)
    p.ink(tube("298 516, 304 484, 296 462", 8), key=1)
    flame(p, 298, 480, 130, -22)
    face = Frame(300, 610, 1, 14)
    for u, turn in ((-24, 14), (26, -14)):
        eye(p, face.frame(u, 0, 0.9, turn), "#8062b4", (0.8, -0.5), 0.2)
    p.ink(
        face.stroke("-48 -30, -6 -14; 48 -32, 10 -14", (5, 9))
        | face.shape("-22 44!, 4 34, 30 40!, 20 66, -8 68"),
        key=1,
    )
    p.cut(face.stroke("-14 46, 4 41, 24 44", (6, 6)))
    model(p, tube("300 740, 370 720, 410 640", 46, 32, 34) | disc(412, 636, 24), WAX, shade=0.6)


def stubs(p: Print) -> None:
    glow(p, 160, 1040, 90, "#fcf090", rings=True)
    for at, lit in ((Frame(90, 1170, 1, 22), True), (Frame(236, 1176, 0.9, -24, -1), False)):
        model(
            p,
            at.shape("-34 -96!, 34 -100!, 36 -14, 52 0, 0 8, -50 0, -36 -16")
            | at.tube("-26 -96, -28 -60", 14),
            WAX,
            shade=0.6,
            line=3,
        )
        p.ink(
            at.tube("2 -98, 6 -114, 22 -126", 5)
            | at.disc(0, -62, 4.5)
            | at.disc(22, -64, 4.5)
            | at.stroke("0 -44, 12 -38, 24 -46", 4),
            key=1,
        )
        if lit:
            flame(p, *at.at(22, -120), 56, 30)


def draw() -> Print:
    p = Print("violet", light=(-1, -0.3))
    darkness(p)
    snuffer(p, Frame(60, 560, 0.85, 22, -1))
    snuffer(p, Frame(290, 270, 0.62, 12, -1))
    snuffer(p, Frame(710, 480, 0.95, 12), 0.05)
    snuffer(p, Frame(700, 900, 1.1, -12))
    sword(p)
    p.light = (1, -0.6)
    candle(p)
    p.light = (-1, -0.3)
    snuffer(p, Frame(700, 1230, 1.15, -14))
    stubs(p)
    return p
