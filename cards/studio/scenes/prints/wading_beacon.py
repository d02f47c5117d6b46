"""The lighthouse has left its post to fetch one boat, and a candle must manage."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Graded,
    Print,
    beam,
    carve,
    cloth,
    cloud,
    cumulus,
    curve,
    disc,
    distance,
    eye,
    flame,
    flow,
    glow,
    gouges,
    heading,
    model,
    part,
    points,
    poly,
    rect,
    ripples,
    rock,
    rope,
    shape,
    sky,
    stroke,
    tube,
    water,
)

CARD = Card(
    description=(
        "A lighthouse wades out to sea with its skirt of rocks hitched up and leads one small "
        "boat by a rope, while a candle stands in for it on the dark shore."
    ),
    hero="place",
    mood="tender",
    light="night",
    viewpoint="wide",
    props=("lighthouse", "boat", "candle"),
    themes=("care", "duty"),
    interaction=True,
)

SPINE = curve("600 800, 620 600, 580 400, 470 270")
LANTERN = Frame(456, 260, 1.05, -48)
LEMON = "#fcec70"


def night(p: Print) -> None:
    sky(p, "#0c2028 #1c5058 #68a890", 700, cut=0.04)
    cloud(p, "560 110, 700 150, 840 120", (30, 56, 44), "#387070")
    carve(p, poly("-20 600, 40 584, 150 596, 190 660, 290 710, -20 720"), "#68a890", shine=0.5)
    glow(p, 96, 470, 90, LEMON)
    model(p, rect(50, 574, 142, 600) | rect(80, 494, 112, 580), "", line=2.5)
    flame(p, 96, 494, 56, 0)
    water(p, rect(0, 700, 800, 1200), "#489080 #143840", "#a8dcc0", 14)


def tower(p: Print) -> None:
    for path in ("560 860, 510 960!, 520 1080", "660 860, 670 970!, 720 1060"):
        model(p, tube(path, 76, 52, 42), "#e8e4c8", heading(0))
        x, y = points(path)[-1]
        p.lay(cumulus([(x - 50, y + 14), (x + 50, y + 14)], (16,)), line=1.4)
        p.cut(ripples(x, y + 24, 110, 0.25))
    shaft = stroke([SPINE], (230, 180, 136))
    part(p, shaft, 3, "#c8e8c8")
    model(p, shaft, "", flow([SPINE]), line=4, length=90)
    for start, end in ((0.16, 0.34), (0.54, 0.72)):
        hoop = stroke([SPINE[int(start * len(SPINE)) : int(end * len(SPINE))]], (260, 260)) & shaft
        carve(p, hoop, "#88c0a0", flow([SPINE]), shine=0.6)
    for window in (Frame(616, 570, 1, 0), Frame(532, 336, 0.8, -40)):
        p.lay(window.shape("-16 24!, -16 -10, 0 -26, 16 -10, 16 24!"), LEMON, line=4)
    skirt = shape(
        "490 740!, 716 750!, 790 860, 770 910!, 690 880!, 620 930!, 540 880!, 430 890!, 410 790"
    )
    part(p, skirt, 3, "#c8e8c8")
    rock(p, skirt, "#b0a878", 44)
    p.lay(cumulus("490 750, 600 770, 716 760", (16, 20, 16)), "#68ac68", line=2.4)
    model(p, tube("660 500, 750 620!, 740 780", 40, 30, 26) | disc(738, 790, 24), "")


def lantern(p: Print) -> None:
    at = LANTERN
    glow(p, *at.at(0, -70), 200, LEMON)
    p.lay(
        at.rect(-62, -130, 62, -10),
        Graded(f"#fffce0 {LEMON}", distance(*at.at(0, -70)) * (1 / 80)),
        line=5,
    )
    carve(
        p,
        at.shape("-88 -126!, -50 -170, 0 -200!, 50 -170, 88 -126!") | at.disc(0, -208, 13),
        LEMON,
        shine=0.6,
    )
    carve(p, at.rect(-100, -14, 100, 14), LEMON, shine=0.5)
    p.ink(
        at.stroke([[(u, -10), (u, -36)] for u in (-96, -78, 78, 96)], (5, 5))
        | at.tube("-98 -36, -62 -36; 98 -36, 62 -36", 5),
        key=1,
    )
    for u in (-30, 22):
        eye(p, at.frame(u, -84, 0.95), "#3c7c88", (-0.6, 1), 0.4)
    p.ink(at.stroke("-28 -48, -6 -36, 20 -48", 6), key=1)


def boat(p: Print) -> None:
    at = Frame(170, 1040, 1.1, -10)
    p.lay(
        gouges(disc(180, 1064, 190, 70), heading(0, 14, 40), disc(180, 1064, 160, 54).soft(20), 9),
        LEMON,
    )
    p.ink(at.tube("-6 0, -6 -170", 6), key=1)
    cloth(
        p,
        at.shape("-12 -164!, -50 -100, -86 -40!, -60 -48!, -44 -34!, -12 -40!"),
        "#c89050",
        [at("-16 -140, -44 -50")],
    )
    model(p, at.shape("-100 -30!, 0 -18, 104 -44!, 74 20, -76 24"), "", heading(-10), line=4)
    p.ink(at.stroke("-94 -18, 0 -6, 98 -30", (8, 8)), fern=1, pine=0.5)
    eye(p, at.frame(54, -2, 0.7), "#3c7c88", (0.5, -1), 0)
    rope(p, "280 976, 340 900, 356 780, 376 660", 11, "#f0d890")
    model(p, tube("540 460, 470 580!, 386 640", 44, 32, 26) | disc(378, 648, 25), "")


def draw() -> Print:
    p = Print("forest", light=(-1, -0.2))
    night(p)
    beam(p, "350 220, 420 290, 350 1060, 20 1040", LEMON, 0.85)
    tower(p)
    lantern(p)
    boat(p)
    return p
