"""A violin still holds the winter forest that it was cut from."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Graded,
    Plane,
    Print,
    Shape,
    around,
    below,
    between,
    carve,
    chips,
    cumulus,
    disc,
    distance,
    fade,
    fir,
    glow,
    gouges,
    halo,
    heading,
    jitter,
    model,
    noise,
    planks,
    poly,
    radiate,
    rect,
    shadow,
    shape,
    slope,
    spiral,
    stroke,
    tube,
    whole,
    wipe,
    wood,
)

CARD = Card(
    description=(
        "In a warm workshop, a violin's front opens on a snowy spruce forest, where its strings "
        "become sledge tracks and a wolf howls beside a stump."
    ),
    hero="object",
    mood="lonely",
    light="lamplit",
    viewpoint="cut-away",
    indoors=True,
    props=("violin",),
    themes=("music", "memory"),
)

VIOLIN = Frame(370, 770, 1, 13)
HALF = (
    (110, -376),
    (200, -310),
    (218, -210),
    (196, -140),
    (214, -106),
    (160, -78),
    (146, 0),
    (178, 64),
    (244, 84),
    (232, 126),
    (272, 240),
    (240, 344),
    (130, 400),
)
CORNERS = (4, 8)


def body() -> Shape:
    right = [(x, y, "!" * (index in CORNERS)) for index, (x, y) in enumerate(HALF)]
    outline = [(0, -388, ""), *right, (0, 408, ""), *((-x, y, mark) for x, y, mark in right[::-1])]
    return VIOLIN.shape(", ".join(f"{x} {y}{mark}" for x, y, mark in outline))


def workshop(p: Print) -> None:
    planks(
        p,
        Plane("-20 0, 820 0, 820 1020, -20 1020"),
        Graded("#fbd060 #d88c38 #683820", distance(180, 280) * (1 / 850)),
        7,
        0.14,
    )
    wood(p, poly("0 1010, 800 990, 800 1200, 0 1200"), "#8c5428", 0)
    shadow(p, body().moved(70, 10), 80, 1.2)
    p.ink(tube("170 -10, 170 190", 6), key=1)
    glow(p, 170, 280, 190)
    p.lay(disc(170, 272, 30), line=2)
    carve(
        p,
        shape("70 264!, 120 210, 170 186, 220 210, 270 264!"),
        "#fbc34a",
        radiate(170, 150),
        shine=0.7,
    )
    for x, length in ((680, 190), (740, 240)):
        model(
            p,
            poly(f"{x - 8} 330, {x + 8} 330, {x + 13} {260 + length}, {x - 13} {250 + length}"),
            "#c0c0c8",
        )
        model(p, tube(f"{x} 240, {x} 330", 34, 24), "#e0a048")


def forest(p: Print) -> None:
    p.lay(whole(), fade("#24406c #6094c0 #dcecf0", 380, 760))
    p.cut(
        gouges(rect(100, 360, 700, 760), around(290, 620), halo(290, 620, 300) * 0.5, 9), depth=0.6
    )
    for base, height, colour in ((690, 130, "#88b0cc"), (750, 200, "#406088")):
        for x in range(170, 640, 44):
            if not 230 < x < 400 or height < 150:
                p.lay(fir(x + jitter(10), base + jitter(14), height * between(0.8, 1.2)), colour)
    snow = below("60 790, 300 730, 460 744, 700 790")
    p.lay(snow, ice=wipe(0, 760, 0, 1200, 0, 0.3))
    p.ink(gouges(snow, heading(-6, 20), noise(150, 40) * 0.3 + 0.05, 8), ice=0.6)
    for x, y, height in ((560, 1050, 330), (570, 720, 280), (120, 940, 120), (480, 850, 190)):
        spruce = fir(x, y, height)
        p.lay(spruce, key=1, ice=0.6)
        p.lay(spruce - spruce.moved(2, 6))
    p.cut(chips(170, 80, 380, 680, 1000, 4.5))


def wolf(p: Print) -> None:
    at = Frame(250, 1010, 1.2)
    p.ink(at.disc(0, 4, 70, 10), ice=0.7)
    carve(
        p,
        at.shape(
            "62 -190!, 70 -180!, 48 -160!, 70 -166!, 56 -138, 46 -100, 38 -56, 38 -10!, "
            "50 2!, 22 2!, 16 -44!, 4 -12!, 14 2!, -46 2!, -80 4, -104 -20!, -72 -14, "
            "-52 -22!, -38 -66, -8 -104, 2 -130!, -20 -136!, 6 -152!, -4 -166!, 24 -164"
        ),
        "#c8e0f0",
        heading(-70, 20, 30),
        shine=0.7,
        length=20,
    )
    p.cut(at.stroke("26 -154, 34 -156, 38 -163", 3))
    stump = Frame(450, 1085, 0.9)
    carve(
        p,
        stump.shape("-50 14!, -34 -10, -32 -50!, 32 -50!, 36 -10, 54 14!"),
        "#c89058",
        1j,
        tone=0.15,
    )
    p.lay(stump.disc(0, -50, 33, 13), "#fbc34a", line=2.4)
    p.ink(stump.disc(0, -50, 18, 7).edge(1.6), key=1)


def neck(p: Print) -> None:
    at = VIOLIN
    for side, v in ((-1, -640), (1, -610), (-1, -590), (1, -660)):
        carve(
            p,
            at.tube(f"0 {v}, {side * 60} {v}", 11) | at.disc(side * 70, v, 16, 21),
            "#fbc34a",
            shine=0.7,
        )
    model(p, at.tube("0 -380, 0 -690", 62, 54) | at.disc(0, -706, 46), "#d87828")
    p.ink(stroke([at(spiral(0, -706, 38, 2.2, 120))], (6, 4)), key=1)
    carve(
        p,
        at.shape("-27 -570!, 27 -570!, 44 -200!, 0 -190, -44 -200!"),
        "#fbc34a",
        heading(103),
        shine=0.4,
        tone=0,
    )
    for n in (-3, -1, 1, 3):
        p.lay(at.stroke(f"{n * 6} -570, {n * 10} -196", (3.4, 3.4)))
        run = (
            f"{n * 10} -196!, {n * 11} -20, {n * 12 + 30} 70, {n * 14 + 50} 170, {n * 16} 270, "
            f"{n * 20 - 60} 400"
        )
        p.lay(
            at.stroke(run, (4, 4, 6, 8, 10)) & body().shrunk(20),
            Graded("#ffffff #ffffff #34548c", slope(0, 680, 0, 770)),
        )


def draw() -> Print:
    p = Print("hearth", ice="#68a4d4")
    workshop(p)
    outline = body()
    model(p, outline.moved(24, 12), "#a04c1c", heading(13), tone=0.2)
    model(p, outline, "#ec9430", shade=0.6, line=5)
    with p.only(outline.shrunk(26)):
        forest(p)
        wolf(p)
    p.outline(outline.shrunk(23), 4)
    neck(p)
    p.lay(cumulus("190 1170, 300 1176, 420 1186", (12, 30, 14)), line=2)
    for x, y in ((670, 1120), (730, 1070), (70, 1150)):
        p.lay(stroke([spiral(x, y, 34, 1.8, x)], (14, 10, 6)), "#fbd888", line=2)
    return p
