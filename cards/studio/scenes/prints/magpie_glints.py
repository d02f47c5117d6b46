"""The magpie unravels the river's shine to line a nest, where the one egg stays grey."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Print,
    around,
    between,
    carve,
    chips,
    curve,
    disc,
    eye,
    fade,
    flow,
    fur,
    glow,
    gouges,
    grass,
    heading,
    hills,
    jitter,
    model,
    noise,
    part,
    pieces,
    radiate,
    scatter,
    shape,
    sky,
    spaced,
    star,
    stroke,
    tube,
    wipe,
)

CARD = Card(
    description=(
        "At dusk a magpie pulls the shine off a river in one long bright thread, and its nest "
        "blazes with stolen gleams around a single grey egg."
    ),
    hero="animal",
    mood="eerie",
    light="dusk",
    viewpoint="level",
    props=("nest", "thread"),
    themes=("greed", "light"),
)

MAGPIE = Frame(500, 350, 1.12, -8)
SHEEN = "#78c8b8"


def valley(p: Print) -> None:
    sky(p, "#786498 #b49cb8 #e8d0b0", 640, around(630, 720), 0.2)
    hills(p, "-20 590, 160 550, 420 610, 820 560", "#7c6c98 #a898b0", 80)
    hills(p, "-20 640, 820 636", "#5c5078 #302844", 400)
    for x, height in ((40, 110), (76, 80), (108, 56)):
        carve(p, stroke([[(x, 650), (x, 650 - height)]], (4, 26, 22, 2)), "#9080b0", 1j, shine=0.4)
    river = shape(
        "300 638!, 340 638!, 300 680, 400 750, 450 870, 600 1020, 760 1220!, -20 1220!, "
        "-20 900!, 60 800, 190 730, 200 676"
    )
    p.lay(river, fade("#8c80a4 #5c5078", 640, 1000), line=3)
    p.ink(gouges(river, heading(0, 6, 40), noise(100, 20) * 0.2 + 0.16, 9, 80), key=0.5)
    bright = river.where(wipe(0, 940, 0, 1200, -0.01, 1), 0.02)
    p.lay(
        gouges(
            bright,
            heading(0, 16, 40),
            noise(120, 20) * 0.2 + wipe(0, 900, 0, 1150, 0.2, 0.6),
            13,
            120,
        ),
        "#fcf8c8",
    )
    grass(p, shape("460 860, 820 800, 820 1220, 760 1200, 600 1000"), "key 1", 0.3, 60)


def thread(p: Print) -> None:
    path = curve(
        "60 972, 260 968, 470 954, 480 934, 280 926, 70 912, 76 890, 240 880, 380 860, "
        "370 836, 230 824, 120 790, 170 750, 290 716, 270 660, 170 600, 190 520, 250 450, "
        "268 322, 236 300, 214 340, 300 520, 450 660, 560 690"
    )
    line = stroke([path], (11, 10, 8, 7, 6))
    p.lay(line.grown(26), "#f0e080", amount=line.soft(10) * 1.3)
    p.lay(line)
    p.lay(pieces(star(x, y, between(14, 30)) for x, y, _ in spaced(path, 17)))


def nest(p: Print) -> None:
    carve(
        p,
        tube("840 900, 700 810, 560 790, 470 830", 70, 44, 26, 8)
        | tube("840 600, 700 560, 520 550, 400 590", 60, 36, 26, 8),
        "#b49cb8",
        shine=0.6,
    )
    glow(p, 630, 720, 210, "#fcf4a0")
    p.lay(disc(630, 706, 112, 34), "#f0e060", line=2)
    model(p, shape("630 616, 672 670, 664 730, 600 730, 590 670"), "#8c8898", tone=0.1)
    p.ink(chips(20, 600, 640, 660, 710, 3), key=0.8)
    bowl = shape("510 706!, 630 732, 750 706!, 716 780, 630 806, 544 780")
    p.lay(bowl, "#c8a838", line=3)
    for colour in ("#f0e060", "", ""):
        strands = [
            [(x - 50, y - 14 + jitter(16)), (x, y + 4), (x + 50, y - 14 + jitter(16))]
            for x, y in scatter(11, 550, 728, 710, 790)
        ]
        p.lay(stroke(strands, 10), colour, line=1.3)
    p.lay(
        pieces(
            star(x, y, r)
            for x, y, r in ((520, 690, 38), (740, 680, 44), (690, 770, 28), (560, 780, 24))
        ),
        line=1.2,
    )


def magpie(p: Print) -> None:
    at = MAGPIE
    p.ink(
        at.tube("0 90, -10 140!, -40 190; 50 90, 56 140!, 30 192", 16, 8, 8)
        | at.stroke("-70 200, -40 188, -14 198; 0 202, 30 190, 58 200", 10),
        key=1,
    )
    for turn, length in ((-26, 300), (-44, 270), (-35, 340)):
        quill = at.frame(90, 0, 1, turn)
        carve(
            p,
            quill.shape(f"0 -20, {length * 0.7} -26, {length} 0, {length * 0.7} 22, 0 24"),
            SHEEN,
            heading(quill.angle),
            tone=0.14,
            length=130,
        )
    body = at.shape(
        "-226 -52!, -170 -80!, -140 -112, -84 -112, -44 -66, 40 -50, 130 -30, 130 40, "
        "60 110, -40 110, -110 50, -140 -24, -170 -44!"
    )
    along = flow([at("-200 -60, -100 -90, 0 -40, 130 0"), at("-140 -20, -60 90, 100 70")])
    part(p, body, 3, "#e8d0b0")
    carve(p, body, "#a090d0", along, shine=0.5, tone=0.02, length=36)
    fur(p, at.shape("-76 20, -10 30, 96 56!, 54 106, -36 106, -76 70"), "", along, tone=0)
    for n in range(6):
        wing = at.frame(-10 + n * 8, -10 - n * 7, 1, -22 - n * 13)
        feather = wing.shape("0 -16, 120 -24, 236 0!, 120 20, 0 20")
        carve(p, feather, SHEEN, heading(wing.angle), shine=0.5)
        p.lay(wing.shape("110 -12, 210 0!, 110 10"))
    carve(
        p,
        at.shape("-50 -20, -50 -110, -20 -160, 40 -110, 84 -40, 40 14"),
        SHEEN,
        radiate(*at.at(-40, 10)),
        tone=0.12,
    )
    fur(p, at.shape("-60 -50, -10 -50, 40 0!, -30 0"), "", heading(20), tone=0, length=18)
    p.cut(at.stroke("-218 -53, -180 -58, -150 -56", 3.4))
    p.lay(at.disc(-126, -78, 18, 14), "#8878b0")
    eye(p, at.frame(-126, -78, 0.8, -10), "#f0e060", (-0.4, 0.4), 0.3)


def draw() -> Print:
    p = Print("violet", light=(-0.5, 1))
    valley(p)
    nest(p)
    for x in range(640, 800, 22):
        top = between(900, 1040)
        p.lay(
            stroke([[(x, 1200), (x - 6, top + 90), (x - 34, top)]], (9, 6, 1)), "#84ccb0", line=1.4
        )
    thread(p)
    magpie(p)
    return p
