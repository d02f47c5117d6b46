"""Two cockerels fight so hard that they become one wheel of fire. The hen leaves with a duck."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Print,
    Shape,
    around,
    below,
    carve,
    cumulus,
    disc,
    eye,
    fade,
    gouges,
    heading,
    hills,
    model,
    part,
    pieces,
    poly,
    radiate,
    shadow,
    shape,
    sky,
    spaced,
    star,
    union,
    wood,
)

CARD = Card(
    description=(
        "A black cockerel and an orange one fight in a whirling wheel of flame and feathers, "
        "while below a white hen strolls away with a duck."
    ),
    hero="animal",
    mood="angry",
    light="pale",
    viewpoint="level",
    themes=("quarrel", "love"),
    interaction=True,
)

HUB = (406, 470)
RED = "#d83020"
TEAL = "#288888"
GOLD = "#f4b838"


def yard(p: Print) -> None:
    sky(p, "#b8dcd0 #f8f0d0 #fcf4dc", 900, around(*HUB), 0.12)
    hills(p, "-20 950, 300 920, 820 960", "#a8c8a8 #e0d8a0")
    for x in range(440, 820, 46):
        wood(
            p, poly(f"{x} 1030, {x} 920, {x + 15} 896, {x + 30} 920, {x + 30} 1030"), "#d8b880", 90
        )
    ground = below("-20 1010, 400 1020, 820 1004")
    p.lay(ground, fade("#f0dca0 #d8b070", 1010, 1200), line=3)
    p.ink(gouges(ground, heading(0, 14), 0.1, 10, 36), "#986838")


def fire(p: Print) -> None:
    for reach, colour in ((395, "#e85828"), (345, "#f8a030"), (280, "#fce088")):
        tongues = [
            Frame(*HUB, reach / 100, angle + reach).shape(
                "0 0!, 60 -16, 86 4, 96 44!, 70 24, 40 30"
            )
            for angle in range(0, 360, 24)
        ]
        p.lay(union(tongues), colour, line=2.5 if reach > 390 else 0)
    p.cut(gouges(disc(*HUB, 330), around(*HUB), 0.12, 10, 120), depth=0.7)
    p.lay(pieces([star(*HUB, 90, 9)]))


def plume(p: Print, area: Shape, colour: str, dark: bool) -> None:
    if dark:
        part(p, area, 2)
        carve(p, area, colour, shine=0.7)
    else:
        model(p, area, colour, line=2.8)


def cockerel(p: Print, at: Frame, dark: bool) -> None:
    coat, sickle = ("#58b8b0", "#58b8b0") if dark else ("#e87020", TEAL)
    for tail in (
        "-230 40, -310 -60, -270 -220, -120 -310",
        "-220 30, -270 -70, -210 -210, -30 -280",
        "-210 20, -230 -70, -160 -180, -40 -216",
    ):
        plume(p, at.tube(tail, 30, 54, 44, 3), sickle, dark)
    for leg in ("-130 130, -60 170!, 10 140", "-160 150, -110 230!, -30 226"):
        x, y, _ = spaced(leg, 2)[-1]
        toes = union([at.frame(x, y, 1, turn).tube("0 0, 44 0", 12, 3) for turn in (-60, -15, 30)])
        model(p, at.tube(leg, 30, 15, 14) | toes, GOLD, line=2.5)
    body = at.shape("-250 20, -190 -10, -140 -50, -70 -20, -60 70, -110 160, -200 150, -250 90")
    plume(p, body, coat, dark)
    for turn in (116, 136, 156, 176):
        plume(
            p,
            at.frame(-140, 50, 1, turn).shape("0 0!, 70 -24, 170 0!, 70 22"),
            coat if dark else "#b84820",
            dark,
        )
    hackle = at.shape(
        "-130 -90, -80 -84, -62 -20, -56 50!, -84 24!, -100 66!, -120 24!, -150 46!, "
        "-152 6!, -190 10!, -156 -40"
    )
    model(p, hackle, "#f8ecc8" if dark else GOLD, radiate(*at.at(-80, -120)), tone=0.14)
    face = at.frame(-92, -70, 1.15, 24)
    model(
        p,
        cumulus(face("-34 -30, -14 -46, 12 -46, 28 -32"), (15, 19)) | face.disc(24, 38, 13, 24),
        RED,
        line=2.5,
    )
    model(p, face.poly("28 -14, 80 -6, 34 6; 32 8, 68 24, 24 22"), GOLD, line=2.5)
    model(p, face.disc(0, -4, 36, 32), "#f8ecc8" if dark else GOLD, shade=0.4)
    eye(p, face.frame(10, -8, 0.8, 16), RED, (0.7, 0), 0.25)
    p.ink(face.stroke("-12 -28, 30 -10", (9, 5)), key=1)


def loose_feathers(p: Print) -> None:
    for x, y, angle, colour in (
        (90, 760, 40, TEAL),
        (700, 870, 150, "#e87020"),
        (600, 1090, -10, TEAL),
        (700, 1140, 200, "#e87020"),
    ):
        model(p, Frame(x, y, 1, angle).tube("-40 10, 0 -8, 60 6", 2, 20, 16, 2), colour, line=2)


def elopers(p: Print) -> None:
    shadow(p, disc(250, 1150, 190, 16))
    duck = Frame(150, 1050, 1.15, 0, -1)
    p.lay(duck.tube("-6 40, -16 82!, 10 84; 16 40, 30 76!, 54 70", 8), "#f08828", line=2)
    model(p, duck.shape("-84 -20!, -30 -16, 30 -30, 62 6, 30 48, -44 40"), "#a89888")
    model(p, duck.shape("54 -92!, 102 -84, 98 -72, 54 -70!"), GOLD, line=2.5)
    model(p, duck.tube("34 -24, 34 -76", 34) | duck.disc(36, -86, 28), "#207858")
    p.lay(duck.tube("18 -36, 50 -36", 7), "", line=1.5)
    eye(p, duck.frame(38, -92, 0.5), "key 1", (-0.8, 0), 0.4)
    hen = Frame(310, 1050, 1.2, -6, -1)
    p.lay(hen.tube("-6 40, -18 80!, 2 82; 14 40, 28 74!, 46 70", 6), GOLD, line=2)
    model(
        p, cumulus(hen("30 -98, 44 -106, 58 -96"), (9, 10)) | hen.disc(66, -54, 7, 11), RED, line=2
    )
    model(
        p,
        hen.shape(
            "-84 -74!, -40 -26, 10 -30, 24 -84, 54 -94, 68 -70, 62 0, 24 50, -46 40, -80 -10"
        ),
        "",
        shade=0.6,
    )
    p.lay(hen.poly("64 -82, 88 -76, 66 -66"), GOLD, line=2)
    p.ink(hen.stroke("38 -76, 46 -70, 56 -77; 40 -72, 34 -66", 3.5), key=1)
    model(p, hen.shape("-20 0, 30 -14, 124 -10!, 40 22"), "", line=2.5)
    p.lay(shape("226 930!, 204 904, 212 888, 226 898!, 240 888, 248 904"), RED, line=2)


def draw() -> Print:
    p = Print("sunset")
    yard(p)
    fire(p)
    cockerel(p, Frame(*HUB, 1.05, -24), dark=True)
    cockerel(p, Frame(*HUB, 1.05, 156), dark=False)
    loose_feathers(p)
    elopers(p)
    return p
