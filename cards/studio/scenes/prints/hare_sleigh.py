"""The hare has found a use for the hounds, and for the hunter's hat."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Print,
    below,
    between,
    carve,
    chips,
    cloth,
    cloud,
    cumulus,
    eye,
    fir,
    fur,
    gouges,
    heading,
    hills,
    jitter,
    mix,
    model,
    noise,
    pick,
    sky,
    spiral,
    stroke,
    tube,
    wipe,
)

CARD = Card(
    description=(
        "A hare in a hunter's green hat drives a sleigh pulled by three hounds, who chase a "
        "stuffed toy hare that it dangles before them on a pole."
    ),
    hero="animal",
    mood="triumphant",
    light="pale",
    viewpoint="level",
    props=("sleigh",),
    themes=("power", "trick"),
    interaction=True,
)

SLEIGH = Frame(610, 640, 1, -20)
GREEN = "#388850"


def slope_and_sky(p: Print) -> None:
    sky(p, "#90c4cc #e8f0dc #f8e0a0", 620, heading(-20, 8, 300), 0.16)
    cloud(p, "-40 250, 120 220, 260 250", (30, 50, 18), "", "#b8d0e0")
    cloud(p, "280 110, 460 90", (20, 40, 22), "", "#b8d0e0")
    hills(p, "-20 560, 120 440, 260 490, 420 380, 820 420", "#a8c0d8 #f4f4e8", 160, 3)
    for x in range(20, 480, 36):
        p.lay(
            fir(x, 770 - x * 0.36 + jitter(10), between(90, 170)),
            pick(("#507878", "#304c58", "#88a8b0")),
        )
    snow = below("-20 770, 400 610, 820 480")
    p.lay(snow, ice=wipe(0, 600, 200, 1200, 0, 0.2))
    p.ink(gouges(snow, heading(-22, 5), noise(300, 40, -22) * 0.3 + 0.12, 9, 160), ice=0.65)


def hare(p: Print) -> None:
    at, coat = Frame(620, 300, 1.15, 10), "#d0a068"
    cloth(
        p,
        at.shape("20 40, 90 20, 170 -10!, 150 30!, 176 60!, 90 66"),
        GREEN,
        [at("40 50, 100 42, 156 26")],
    )
    fur(p, at.shape("-30 50, 40 40, 74 140, 100 260, -30 280, -56 150"), coat, heading(95))
    fur(p, at.shape("-30 80, 0 110, 6 260, -34 270, -52 150"), "", heading(95), tone=0)
    for ear in (
        "0 -30!, 20 -130, 84 -210!, 70 -116, 26 -26!",
        "-20 -34!, -26 -140, 10 -230!, 24 -130, 8 -34!",
    ):
        model(p, at.shape(ear), coat, line=3.4)
        p.ink(at.shape(ear), key=wipe(0, 90, 0, 130))
    model(
        p,
        at.shape("44 0, 20 -44, -30 -40, -84 0, -84 28, -30 52, 26 42"),
        coat,
        length=18,
        shade=0.7,
    )
    p.lay(at.poly("-68 30, -50 32, -52 54, -68 52"), line=2.2)
    p.ink(
        at.disc(-85, 6, 8)
        | at.stroke("-80 26, -46 32, -14 16; -60 14, -124 0; -60 18, -122 34", 4),
        key=1,
    )
    eye(p, at.frame(-22, -10, 0.85), "#e8b040", (-0.8, 0.3), 0.42)
    model(p, at.tube("-30 54, 4 62, 40 48", 22), GREEN)
    p.lay(at.stroke("20 -70, 70 -100, 120 -100", 20), line=2.4)
    model(p, at.shape("-76 -38!, -36 -58!, -24 -106!, 26 -100!, 36 -56!, 66 -44!, 0 -36"), GREEN)
    p.ink(at.stroke("-36 -62, 0 -58, 36 -60", (9, 9)), key=1)
    p.lay(stroke("560 470, 400 330, 220 330, 100 460", (13, 9, 5)), "#c89050", line=2.4)
    model(p, tube("630 410, 580 450, 530 440", 40, 28, 30), coat, length=18)


def sleigh(p: Print) -> None:
    at = SLEIGH
    p.ink(
        at.tube("190 90, -130 90, -190 50, -180 0, -150 10; -70 40, -80 90; 90 40, 100 90", 12),
        key=1,
    )
    hull = at.shape(
        "-150 -120, -110 -110!, -70 -60, 40 -60, 110 -110, 176 -140!, 150 -20, 110 46!, "
        "-90 46, -150 -30"
    )
    carve(p, hull, "#a8dcd4", shine=0.6)
    p.lay(
        hull.shrunk(10) - hull.shrunk(17)
        | stroke([at(spiral(u, -4, 28, turns)) for u, turns in ((-70, 1.7), (80, -1.7))], 8),
        "#f8dc80",
    )
    p.lay(cumulus("640 760, 730 700, 830 640", (12, 34, 50)), line=1.6)
    p.lay(chips(40, 660, 560, 800, 800, 8), line=1.2)


def hound(p: Print, at: Frame, coat: str) -> None:
    p.shade(gouges(at.disc(30, 100, 170, 16), heading(-22), 0.6), 0.8)
    model(
        p,
        at.tube("-50 20, -100 70!, -150 70; 120 0, 150 56!, 220 60", 40, 18, 17),
        mix(coat, "#504050", 0.4),
        line=3,
    )
    body = (
        at.shape("-110 -50, -40 -46, 40 -44, 120 -54, 156 -20, 130 20, 70 10, -20 50, -76 30")
        | at.tube("-50 10, -110 34!, -176 30; 126 -16, 184 20!, 246 10", 50, 22, 20)
        | at.stroke("140 -40, 196 -70, 216 -120", (20, 12, 2))
    )
    model(p, body, coat, length=30)
    saddle = body & at.shape("-30 -70, 110 -80, 110 -20, 40 -8, -20 -10")
    carve(p, saddle, "#d4ac8c", heading(at.angle), shine=0.6)
    p.lay(at.stroke("-164 -36, -170 -8, -146 10", (16, 22, 10)), "#e89880", line=2)
    model(
        p,
        at.shape(
            "-80 -40, -96 -86, -140 -92, -166 -72, -220 -64!, -216 -40!, -156 -38!, "
            "-196 -18!, -150 -12, -106 -14"
        ),
        "#fcf4e0",
        shade=0.6,
    )
    carve(p, at.shape("-116 -86, -70 -104, -30 -96, -60 -64, -104 -58"), "#d4ac8c", shine=0.6)
    p.ink(at.disc(-218, -58, 10), key=1)
    eye(p, at.frame(-144, -66, 0.62), "#a06830", (-1, 0), 0)
    p.lay(at.tube("-64 -46, -60 -4, -74 28", 14), GREEN, line=2.4)


def decoy(p: Print) -> None:
    p.ink(stroke("100 460, 96 620, 84 740", (3.4, 3.4)), key=1)
    at = Frame(84, 830, 0.95, 8)
    toy = (
        at.disc(0, 30, 30, 40)
        | at.disc(0, -26, 27)
        | at.tube(
            "-10 -44, -22 -96; 10 -44, 4 -98; -22 10, -48 30; 22 10, 48 24; -14 60, -26 94; "
            "14 60, 24 92",
            16,
            20,
        )
    )
    model(p, toy, "#f8d060", shade=0.6, length=14)
    p.ink(
        at.stroke(
            "-18 -36, -6 -24; -6 -36, -18 -24; -8 14, 8 14; -8 28, 8 28; -8 42, 8 42; 0 4, "
            "0 54; -8 -12, 8 -12",
            3.6,
        )
        | at.disc(12, -30, 5),
        key=1,
    )


def draw() -> Print:
    p = Print("frost", key="#1c2030", fawn="#d89c6c", green="#58b070")
    slope_and_sky(p)
    hare(p)
    sleigh(p)
    for at, coat in (
        (Frame(340, 700, 0.78, -16), "#e0b078"),
        (Frame(400, 870, 0.98, -14), "#fcf4e0"),
        (Frame(400, 1060, 1.15, -6), "#d89858"),
    ):
        hound(p, at, coat)
        x, y = at.at(-62, -44)
        p.lay(tube([[(x, y), ((x + 530) / 2 + 16, (y + 446) / 2), (530, 446)]], 6), GREEN, line=1.2)
    decoy(p)
    return p
