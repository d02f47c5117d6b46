"""Somebody has to wind up the fog each morning. Today the steeple has got caught in it."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Print,
    arch,
    around,
    carve,
    cloud,
    cumulus,
    disc,
    flow,
    frayed,
    gouges,
    grass,
    heading,
    hills,
    house,
    mist,
    model,
    noise,
    rect,
    ring,
    shape,
    sky,
    stroke,
    wood,
)

CARD = Card(
    description=(
        "A spinning wheel on a hilltop spins the fog into thread by itself, uncovering a town, "
        "whose saffron church spire is being drawn out into yarn too."
    ),
    hero="object",
    mood="eerie",
    light="pale",
    viewpoint="wide",
    props=("thread",),
    themes=("making", "change"),
)

WHEEL = Frame(580, 330, 1, 5)
FUNNEL = (
    "-40 620, 120 560, 200 400, 300 290",
    "-40 860, 180 700, 240 440, 300 290",
    "240 1000, 330 720, 270 460, 300 290",
)
SAFFRON = "#f8b828"


def valley(p: Print) -> None:
    sky(p, "#8c9cb4 #d0d0d0 #fce8b8", 700, around(580, 330), 0.16)
    hills(p, "-20 700, 200 660, 500 720, 820 740", "#8c9cb4 #687890", 400)


def fog(p: Print) -> None:
    bank = shape(
        "-60 500!, 80 480, 190 370, 300 280!, 274 400, 300 560, 420 720, 400 860, 160 880, -60 960!"
    )
    cloud(p, "-40 430, 60 440, 130 470", (70, 54, 30))
    bank |= cumulus("-20 900, 150 850, 400 820", (60, 50, 56))
    along = flow(FUNNEL, 5)
    p.lay(frayed(bank, along, 9, 8, 120))
    p.ink(gouges(bank, along, noise(200, 40, -60) * 0.2 + 0.13, 10, 140), dove=0.6)
    p.lay(stroke("210 370, 270 306, 340 286", (50, 22, 12)))


def town(p: Print) -> None:
    for x, y in ((60, 1000), (350, 960), (430, 1010)):
        house(p, Frame(x, y, 0.6), "#e4e4e0", "#a0acc0", "#8c9cb4", 64)
    mist(p, "-40 1000, 200 960, 500 980", 70)
    model(p, rect(170, 880, 260, 1140), "#f8d880", 1j)
    p.lay(arch(198, 904, 232, 964), key=1)
    p.lay(disc(215, 1010, 24), line=3.6)
    p.ink(stroke("215 994, 215 1010!, 228 1016", (4, 4)), key=1)
    path = "215 884, 226 760, 190 640, 226 490, 262 360, 330 290"
    spire = stroke(path, (116, 56, 26, 15, 11, 9))
    model(p, spire, SAFFRON, heading(-24), line=3, tone=0.14, gap=10)
    p.lay(
        stroke(
            "190 780, 150 740, 160 690, 130 670; 250 760, 290 720, 270 680; 210 640, "
            "244 610, 240 580",
            (7, 6, 3),
        ),
        SAFFRON,
        line=1.4,
    )
    for x, y, size in (
        (310, 1130, 0.8),
        (60, 1150, 0.9),
        (440, 1170, 0.8),
        (180, 1230, 0.9),
        (330, 1260, 1),
    ):
        house(p, Frame(x, y, size), "#f8e4c0", "#586078", SAFFRON, 64)


def hilltop(p: Print) -> None:
    crag = shape(
        "370 690!, 480 650, 660 650, 820 690!, 820 1220!, 560 1220!, 580 1040, 500 900, 470 770"
    )
    carve(p, crag, "#c8ccd0", heading(75, 24, 80), tone=noise(100, 30, 75) * 0.2 + 0.06, gap=9)
    turf = shape("360 690!, 480 640, 660 640, 820 680!, 820 760!, 600 740")
    p.lay(turf, "#c0c890", line=3)
    grass(p, turf, "#485848", 0.25)
    for x, y, r, colour in ((700, 690, 44, ""), (630, 720, 32, "#d0d8e0"), (750, 740, 30, "")):
        model(p, disc(x, y, r), colour, around(x - r, y + r), tone=0.22, hatch="dove 1.2", line=3)


def wheel(p: Print) -> None:
    at, timber = WHEEL, "#b88858"
    for path in (
        "-170 210, -160 366",
        "90 230, 120 326",
        "-40 220, -30 340",
        "0 0, 10 220",
        "-200 10, -170 210",
    ):
        model(p, at.stroke(path, (18, 30, 16, 30, 16, 28, 18)), timber, heading(0))
    wood(p, at.tube("-200 206, 120 232", 36), timber, 10)
    p.lay(at.tube("-200 -30, -40 -168; -200 0, -70 156", 5), line=1.4)
    for turn in range(0, 360, 30):
        p.lay(
            at.frame(0, 0, 1, turn).stroke("0 0, 150 0", (8, 10, 20, 9, 14, 9)), "#e0b070", line=2.4
        )
    carve(
        p,
        at.disc(0, 0, 178) - at.disc(0, 0, 142) | at.disc(0, 0, 26),
        "#f0c880",
        around(580, 330),
        tone=0.12,
    )
    model(
        p,
        at.tube("-256 -20, -150 -20", 12) | at.disc(-244, -20, 9, 50) | at.disc(-162, -20, 9, 50),
        timber,
    )
    model(
        p,
        at.shape("-238 -56!, -204 -66, -168 -56!, -168 16!, -204 26, -238 16!"),
        "",
        1j,
        tone=0.2,
        hatch="dove 1.2",
    )
    p.lay(at.stroke("-226 -60, -216 22; -206 -64, -198 24", (7, 7)), SAFFRON, line=1.2)
    p.cut(
        stroke(
            [
                ring(580, 330, r)[start : start + 50]
                for r, start in ((198, 130), (214, 170), (200, 4))
            ],
            8,
        )
    )


def draw() -> Print:
    p = Print("linen", wheat="#fcd050", key="#282428")
    valley(p)
    fog(p)
    town(p)
    hilltop(p)
    wheel(p)
    return p
