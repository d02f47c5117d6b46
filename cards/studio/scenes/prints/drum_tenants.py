"""Dormice are trying to sleep in a war drum, and father has fetched the broom."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Print,
    below,
    bricks,
    carve,
    cloth,
    disc,
    eye,
    fur,
    heading,
    model,
    radiate,
    ripples,
    rope,
    shape,
    sky,
    stripes,
    tube,
    wood,
)

CARD = Card(
    description=(
        "Inside a soldier's drum, a furious dormouse in a nightshirt bangs the ceiling with a "
        "broom while his children lie awake and the drumsticks come down."
    ),
    hero="object",
    mood="angry",
    light="day",
    viewpoint="cut-away",
    indoors=True,
    props=("drum", "broom", "bed"),
    themes=("quarrel", "music"),
    interaction=True,
)

BLUE = "#284888"
RED = "#c83028"
OCHRE = "#e0a838"
FUR = "#c88848"
PINK = "#f0b0a0"


def drummer(p: Print) -> None:
    sky(p, "#e8b858 #f8e8b8", 900, radiate(400, 420), 0.25)
    bricks(p, below("-20 940, 820 920"), "#b89878", (70, 34))
    carve(p, tube("300 900, 250 1230; 540 900, 620 1230", 170, 130), "#a8b8d8", shine=0.5)
    cloth(
        p,
        shape("200 -20!, 620 -20!, 600 240, 660 520!, 160 520!, 220 240"),
        BLUE,
        "260 20, 270 300; 560 20, 550 300",
    )
    for y in (30, 90, 150, 210):
        rope(p, f"320 {y}, 410 {y + 10}, 500 {y}", 12, OCHRE)
        p.lay(disc(410, y + 10, 12), OCHRE, line=2.5)
    model(p, tube("214 290, 410 310, 606 290", 46), "")


def sticks(p: Print) -> None:
    for sleeve, x, y, tip, flip in (
        ("190 -10, 70 130, 110 250", 130, 290, "330 420", 1),
        ("630 -10, 760 120, 700 200", 670, 226, "470 250", -1),
    ):
        cloth(p, tube(sleeve, 140, 116, 100), BLUE, sleeve)
        at = Frame(x, y, 1, 30 if flip > 0 else -8, flip)
        model(p, at.disc(-24, -26, 62, 40), RED)
        wood(p, tube(f"{x - flip * 60} {y - 20}, {tip}", 24, 16), "#d8a060", 20)
        tip_x, tip_y = map(float, tip.split())
        model(p, disc(tip_x, tip_y, 22), "#d8a060")
        model(p, at.disc(0, 0, 48, 44), "#f0c098")
        p.ink(at.stroke("10 -30, 44 -20; 12 -6, 48 2; 8 16, 40 24", 4), key=1)


def shell(p: Print, at: Frame) -> None:
    side = at.shape("-320 -250!, 320 -250!, 320 270!, 200 322, 0 340, -200 322, -320 270!")
    model(p, side, "#3868a8", heading(84), tone=0.1)
    cords = (
        "-316 -220!, -290 270!, -250 -200!, -200 310!, -100 -170!, 0 330!, 100 -170!, 200 310!, "
        "250 -200!, 290 270!, 316 -220"
    )
    p.lay(at.tube(cords, 10), "", line=2)
    for hoop in (
        "-322 -236, -200 -184, 0 -166, 200 -184, 322 -236",
        "-322 262, -200 314, 0 332, 200 314, 322 262",
    ):
        model(p, at.tube(hoop, 42), RED)
    p.lay(at.disc(0, -262, 328, 80), RED, line=4)
    skin = at.disc(0, -264, 308, 66)
    p.lay(skin, "", line=3)
    p.ink(ripples(330, 430, 260, 0.22) & skin, "#a88858")


def dormouse(p: Print, at: Frame, shouting: bool) -> None:
    for x, y in ((-34, -34), (22, -44)):
        model(p, at.disc(x, y, 24), FUR, line=2.5)
        p.lay(at.disc(x, y, 14), PINK)
    model(
        p,
        at.shape("-46 6, -24 -34, 20 -32, 66 -4!, 50 22, 10 42, -30 36"),
        FUR,
        shade=0.6,
        length=16,
        line=2.5,
    )
    p.lay(at.disc(66, -4, 8), PINK, line=2)
    eye(p, at.frame(14, -10, 0.75, 18 if shouting else -16), "key 1", (0.4, -0.8), 0.15)
    p.ink(
        at.stroke("-6 -30, 34 -14" if shouting else "-4 -20, 26 -32", 6)
        | at.stroke("54 4, 94 0; 52 8, 88 24", 2.5),
        key=1,
    )
    if shouting:
        p.lay(at.shape("12 16!, 54 12!, 34 36"), "key 1")
        p.lay(at.rect(38, 12, 48, 22))


def bedroom(p: Print, at: Frame) -> None:
    room = at.shape("-236 -130!, 0 -136, 240 -130!, 250 60, 240 262!, 0 286, -240 262!, -250 60")
    p.lay(room.grown(12), "#d8b078", line=3)
    with p.only(room):
        p.lay(room, "#f8d880")
        p.ink(room.where(stripes(84, 44)), "#f0c868")
        wood(p, at.rect(-260, 210, 260, 300), "#a86838", -6)
        p.shade(room, 1 - room.soft(26))
    p.outline(room, 4)
    picture = at.frame(150, -50, 1, 22)
    p.lay(picture.rect(-34, -28, 34, 28), "#784828", line=2)
    p.lay(picture.rect(-25, -19, 25, 19), "#b8d8e0")
    p.lay(picture.poly("-18 12, 18 12, 18 -12"), OCHRE, line=1.5)
    wood(p, at.tube("226 60, 226 240; 0 150, 0 250", 18), "#784828", 90)
    model(p, at.disc(130, 116, 100, 40), "", shade=0.4)
    for x, y, size in ((70, 100, 0.72), (172, 84, 0.85)):
        dormouse(p, at.frame(x, y, size, -30), shouting=False)
    quilt = at.shape("4 146!, 110 130, 226 132!, 226 226!, 4 234!")
    model(p, quilt, RED, shade=0.6)
    p.cut(quilt.shrunk(4).where(stripes(0, 30)).where(stripes(90, 30)), depth=0.8)


def father(p: Print, at: Frame) -> None:
    fur(p, at.tube("-160 190, -216 170, -214 90", 20, 40, 20), FUR, length=18)
    p.lay(at.tube("-150 236, -120 244; -90 236, -54 238", 14), PINK, line=2)
    shirt = at.shape("-150 50, -96 44, -66 130, -62 226!, -180 232!, -182 130")
    cloth(p, shirt, "", [at("-130 110, -140 220"), at("-96 120, -96 220")])
    wood(p, at.tube("-56 130, -22 -80", 11), "#a86838", 90)
    model(p, at.poly("-36 -76, -8 -72, 24 -134, -52 -136"), OCHRE, heading(90), tone=0.3)
    model(p, at.shape("-166 -4!, -120 -44!, -190 -76, -222 -30!, -186 -36"), "#3868a8")
    dormouse(p, at.frame(-130, 10, 1.05, -28), shouting=True)
    model(p, at.tube("-128 84, -90 116, -52 96", 32, 24), "", line=2.5)
    p.lay(at.disc(-48, 92, 12), PINK, line=2)
    p.ink(at.stroke("-76 -126, -104 -108; 44 -124, 70 -104; -66 -104, -80 -84", 5), key=1)


def draw() -> Print:
    p = Print("daybreak")
    at = Frame(400, 720, 1.08, -6)
    drummer(p)
    shell(p, at)
    bedroom(p, at)
    father(p, at)
    sticks(p)
    return p
