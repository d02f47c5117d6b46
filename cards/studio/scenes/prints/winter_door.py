"""Winter pours into a wheatfield as a pack of wolves. The smallest stops for a poppy."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Graded,
    Print,
    below,
    between,
    chips,
    disc,
    distance,
    eye,
    fade,
    flow,
    frayed,
    gouges,
    heading,
    model,
    pieces,
    polar,
    poly,
    radiate,
    rect,
    ring,
    scatter,
    shaggy,
    shape,
    sky,
    spaced,
    stroke,
    union,
    whole,
    wipe,
    wood,
)

CARD = Card(
    description=(
        "White wolves of snow pour out of a door standing open in a golden wheatfield, and "
        "the smallest stops to sniff a red poppy."
    ),
    hero="place",
    mood="eerie",
    light="day",
    viewpoint="level",
    props=("door",),
    themes=("winter", "change"),
)

NIGHT = "#182850"
FROST = "#88b0d8"
GALE = "200 240, 480 250, 820 300; 220 400, 500 520, 820 720; 200 560, 300 800, 620 1000"


def summer(p: Print) -> None:
    sky(p, "#e8a838 #f8d878 #fcf0c0", 500, radiate(620, 110), 0.2)
    p.lay(disc(610, 120, 56), "", line=3)
    field = below("-20 470, 400 480, 820 440")
    p.lay(field, fade("#f4cc58 #d89828 #b87020", 470, 1200))
    p.ink(gouges(field, heading(-98, 14, 90), wipe(0, 470, 0, 1200, 0.08, 0.3), 8, 70), "#784018")


def doorway(p: Print) -> None:
    wood(p, poly("120 196, 30 160, 30 640, 120 600"), "#b85030", 90)
    p.ink(
        stroke(
            "48 210!, 102 228!, 102 390!, 48 386!, 48 210; 48 430!, 102 426!, 102 572!, "
            "48 594!, 48 430",
            (3, 3),
        ),
        key=1,
    )
    p.lay(disc(44, 410, 8), "#f4cc58", line=2)
    wood(p, rect(112, 176, 348, 604) | rect(98, 158, 362, 186), "#885030", 90)
    gale = shape(
        "138 204!, 322 204!, 340 330!, 560 320, 830 360!, 830 1010!, 620 1010, 360 900, "
        "190 740, 138 604!"
    )
    gale = frayed(gale, flow(GALE), 46) | rect(138, 204, 322, 604)
    gale = gale - rect(0, 0, 137, 606) - rect(0, 0, 362, 203)
    p.lay(gale, Graded("#101838 #203870 #4878b0", distance(200, 380) * (1 / 800)))
    p.lay(gouges(gale, flow(GALE, 8), distance(200, 380) * (1 / 4200), 10, 110), FROST)
    p.cut(chips(330, 140, 200, 800, 1000, 6) & gale)
    wood(p, rect(322, 186, 350, 604), "#b87040", 90)


def wolf_head(p: Print, at: Frame, fierce: bool) -> None:
    jaws = "96 -4!, 92 12, 40 16!, 82 36!, 72 46, 20 42" if fierce else "90 4!, 84 20, 30 34"
    skull = at.shape(f"-44 20, -34 -22!, -40 -74!, -8 -38!, 4 -72!, 20 -30!, 44 -16, {jaws}")
    if fierce:
        p.lay(at.poly("30 10, 88 8, 78 38"), "key 1")
    model(
        p, skull, "", radiate(*at.at(120, 0)), line=2.6, shade=0.5, shine=0, hatch=FROST, length=20
    )
    p.ink(at.disc(92 if fierce else 88, 0 if fierce else 6, 7), key=1)
    if fierce:
        p.lay(at.poly("72 14, 76 28, 82 12; 54 16, 58 26, 63 15"))
        eye(p, at.frame(26, -10, 0.6, 22), "#58b8e8", (0.6, 0), 0.2)
    else:
        p.ink(at.stroke("14 -8, 26 0, 38 -6; 48 20, 64 22, 78 18", 4), key=1)


def wolf(p: Print, at: Frame) -> None:
    body = at.shape(
        "130 -50, 60 -56, -40 -36, -130 -40, -230 -74!, -190 -30!, -290 -34!, -200 0!, "
        "-270 26!, -150 22!, -230 84!, -110 44, -20 30, 70 54, 140 20"
    )
    along = flow([at("-280 -20, -60 -4, 140 -14")], 8)
    model(
        p, at.tube("80 20, 150 56, 216 50", 44, 24, 20), "#c0d8ec", line=2.4, shine=0, hatch=FROST
    )
    model(
        p,
        shaggy(body, along, 22) | at.tube("60 20, 110 86!, 176 110", 56, 26, 22),
        "",
        along,
        line=2.4,
        shade=0.9,
        shine=0,
        tone=0.14,
        hatch="#4878b0",
        length=40,
    )
    wolf_head(p, at.frame(146, -34, 1, -10), fierce=True)


def cub(p: Print) -> None:
    p.lay(shape("150 1110, 300 1080, 460 1110, 380 1150, 220 1146"), "#a8c8e0")
    p.cut(pieces([ring(x, y, 13, 8) for x, y, _ in spaced("520 1010, 470 1060, 430 1080", 4)]))
    at = Frame(350, 1040, 1, 0, -1)
    body = (
        at.shape("-70 -30, 0 -36, 60 -24, 56 30, -10 28, -70 24")
        | at.tube("-54 10, -64 50, -56 82; 40 10, 46 82; -30 10, -26 80; 20 10, 14 80", 30, 20, 20)
        | at.tube("-64 -20, -104 -50, -100 -96", 20, 34, 4)
    )
    model(
        p, shaggy(body, heading(20), 12), "", line=2.6, shade=0.6, shine=0, hatch=FROST, length=24
    )
    wolf_head(p, at.frame(80, -34, 0.85, 14), fierce=False)


def poppy(p: Print, x: float, y: float, size: float) -> None:
    at = Frame(x, y, size)
    p.lay(at.stroke("0 0, -14 80, -4 170", (6, 8)), "#486830", line=1.5)
    model(
        p,
        union([at.disc(*polar(0, 0, 20, angle), 24) for angle in range(20, 380, 72)]),
        "#e03020",
        radiate(x, y),
        line=2.5,
    )
    p.ink(at.disc(0, 0, 10), key=1)


def wheat(p: Print) -> None:
    for x, y in (*scatter(9, 20, 700, 110, 1080), *scatter(11, 500, 1040, 780, 1130)):
        at = Frame(x, y, between(0.9, 1.3), between(-4, 22))
        p.ink(at.stroke("0 0, 2 130", (3, 4)), key=1)
        for row in range(5, -1, -1):
            p.lay(
                at.disc(-6, -row * 12, 6, 9) | at.disc(6, -row * 12 - 5, 6, 9), "#fce488", line=1.6
            )


def draw() -> Print:
    p = Print("winter")
    summer(p)
    doorway(p)
    with p.only(whole() - rect(0, 0, 138, 604)):
        for x, y, size, angle in (
            (230, 330, 0.45, 0),
            (250, 500, 0.6, 22),
            (560, 450, 0.8, 8),
            (440, 710, 1.2, 26),
        ):
            wolf(p, Frame(x, y, size, angle))
    wheat(p)
    poppy(p, 156, 1024, 1.1)
    poppy(p, 70, 1130, 0.7)
    cub(p)
    return p
