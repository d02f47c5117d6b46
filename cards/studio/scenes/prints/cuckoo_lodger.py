"""The cuckoo has outgrown its clock, and is being fed the time."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Graded,
    Print,
    around,
    disc,
    distance,
    eye,
    flow,
    fur,
    gouges,
    halo,
    heading,
    leaf,
    model,
    pieces,
    polar,
    ring,
    scales,
    shadow,
    shape,
    spiral,
    stripes,
    stroke,
    tube,
    whole,
    wood,
)

CARD = Card(
    description=(
        "A monstrous cuckoo chick bursts out of its clock, wearing the roof as a hat, while "
        "little wooden birds drop the clock's hands and cogs into its yellow gape."
    ),
    hero="animal",
    mood="funny",
    light="lamplit",
    viewpoint="below",
    indoors=True,
    props=("clock",),
    themes=("time", "hunger"),
    interaction=True,
)

CLOCK = Frame(480, 800, 1, 7)
WALNUT, BRASS = "#8c5830", "#f0c040"


def wallpaper(p: Print) -> None:
    p.lay(whole(), Graded("#d4e4b8 #6cb0a0 #28606c", distance(130, 560) * (1 / 800)))
    p.shade(whole().where(stripes(97, 120) - 0.75), 0.3)
    wall = Frame(0, 0, 1, 7)
    sprays = [
        wall.frame(x, y + x % 240 / 2, 1, turn)("0 16!, -6 -6, 0 -26!, 6 -6", True)
        for x in range(30, 1000, 120)
        for y in range(-120, 1240, 120)
        for turn in (-50, 0, 50)
    ]
    p.cut(pieces(sprays), depth=0.45)
    p.shade(gouges(whole(), heading(97), (1 - halo(130, 560, 900, 200)) * 0.3, 9, 120), 0.5)
    shadow(p, shape("500 300, 800 340, 820 1060!, 340 1030!"), 97)


def case(p: Print) -> None:
    at = CLOCK
    for u, drop in ((-90, 270), (100, 240)):
        p.lay(pieces(at(ring(u, v, 5, 9)) for v in range(180, drop, 15)), BRASS, line=2)
        cone = at.frame(u, drop).shape("0 -4, 30 30, 22 90, 0 124, -22 90, -30 30")
        model(p, cone, "#b07838")
        scales(p, cone, 17)
    model(p, at.tube("0 180, -14 310", 10) | at.disc(-16, 330, 30), BRASS)
    wood(p, at.poly("-200 -150, 200 -150, 200 180, -200 180"), WALNUT, 97)
    wood(p, at.shape("-230 170!, 230 170!, 220 200!, 0 226, -220 200!"), "#b07838", 7)
    for side in (-1, 1):
        for v, turn in ((160, -110), (110, -70), (60, -105), (10, -70)):
            leaf(p, at.frame(side * 176, v, 0.8, turn), "#c89048")
    model(p, at.disc(0, 40, 128), "#583820")
    model(p, at.disc(0, 40, 112), "#fcf0cc", shade=0.4, shine=0)
    p.ink(
        at.stroke(
            [[polar(0, 40, 76, turn), polar(0, 40, 100, turn)] for turn in range(0, 360, 30)],
            (5, 12),
        )
        | at.disc(0, 40, 9),
        key=1,
    )
    p.ink(stroke([at(spiral(22, 22, 30, 2.5, 140))], (4, 3)), key=1)


def chick(p: Print) -> None:
    down = "#b0a898"
    fur(
        p,
        shape("660 520, 760 560, 790 700!, 700 660"),
        "#786860",
        heading(55),
        length=50,
        tone=0.25,
    )
    body = shape(
        "330 330, 450 220, 600 240, 690 380, 740 560, 700 700, 560 716, 420 700, 270 680, 260 570"
    )
    along = flow("460 240, 330 460, 280 660; 560 240, 680 420, 710 660; 500 400, 500 700", 10)
    fur(p, body, down, along, length=40, tone=0.12)
    belly = shape("350 580, 480 490, 600 540, 610 670, 450 670, 320 660")
    p.lay(gouges(belly, along, belly.soft(26) * 0.9 - 0.1, 7, 40), "#f8ecd0")
    p.ink(gouges(belly, flow("300 600, 460 640, 640 610", 20), 0.22, 22, 50), key=0.9)
    for x, y in ((390, 690), (570, 710)):
        model(
            p,
            tube(
                [[(x, y), (x + u * 0.7, y + 20), (x + u, y + 56)] for u in (-34, 0, 34)], 22, 16, 8
            ),
            BRASS,
            line=2.6,
        )
    gape = shape(
        "450 440!, 400 300, 270 230, 170 236!, 250 330, 270 420, 220 500, 130 550!, "
        "260 570, 380 530"
    )
    model(p, gape, "#fcd030", line=4, shade=0.5)
    throat = shape("414 436, 376 320, 250 262!, 296 400, 276 480, 220 536!, 350 508")
    p.lay(throat, Graded("#401c18 #c05028 #f09038", distance(410, 430) * (1 / 190)), line=3)
    p.ink(gouges(throat, around(420, 430), 0.25, 10), key=0.7)
    model(p, shape("390 470!, 330 440, 250 470!, 330 490"), "#f09860", line=2.6)
    p.lay(disc(510, 350, 56, 50), "#fcd030", line=4)
    eye(p, Frame(508, 352, 2.2, 16), "#c07028", (-0.9, -0.3), 0.1)


def roof(p: Print) -> None:
    at = Frame(570, 230, 1, 22)
    wood(p, at.poly("-140 10, 0 -120, 140 10"), WALNUT, 112)
    p.lay(at.shape("-24 4!, -24 -40, 0 -60, 24 -40, 24 4!"), key=1)
    for side in (-1, 1):
        eave = at.poly(f"0 -160, {side * 200} 14, {side * 176} 42, 0 -112")
        model(p, eave, "#c89048")
        scales(p, eave, 20, 112)
    for x, y, turn in ((720, 790, 30), (226, 690, -50), (740, 400, 70)):
        wood(
            p,
            Frame(x, y, 1, turn).poly("-12 -60, 0 -44, 12 -64, 14 60, -12 54"),
            "#b07838",
            90 + turn,
            line=2.4,
        )


def cog(p: Print, x: float, y: float, radius: float) -> None:
    teeth = stroke(
        [
            [polar(x, y, radius * 0.6, turn), polar(x, y, radius * 1.25, turn)]
            for turn in range(0, 360, 36)
        ],
        (radius * 0.45, radius * 0.3),
    )
    model(
        p, (teeth | disc(x, y, radius)) - disc(x, y, radius * 0.35), "#f8e8b0", line=2.4, shade=0.6
    )


def parent(p: Print, at: Frame) -> None:
    model(
        p,
        at.shape(
            "72 0!, 50 -8!, 34 -26, 10 -18, -30 -6!, -72 -22!, -72 14!, -34 12!, -6 36, "
            "30 30, 50 8!"
        ),
        "#f0c888",
        heading(at.angle),
        tone=0.08,
        line=3,
    )
    wood(p, at.shape("8 0!, -2 -44, -44 -76!, -44 -30, -24 4!"), "#c06838", 60, line=2.6, gap=7)
    p.ink(at.disc(34, -8, 4.6) | at.poly("74 0, 50 -9, 50 9") | at.disc(-8, -4, 4), key=1)


def draw() -> Print:
    p = Print("fog", light=(-1, -0.2))
    wallpaper(p)
    case(p)
    chick(p)
    roof(p)
    at = Frame(110, 370, 1, 18)
    p.ink(
        at.poly("0 -5, 80 -5, 92 -22, 160 0, 92 22, 80 5, 0 5")
        | at.disc(0, 0, 16) - at.disc(0, 0, 7),
        key=1,
    )
    parent(p, Frame(84, 330, 0.8, 50))
    cog(p, 150, 740, 32)
    parent(p, Frame(100, 830, 1.05, -56))
    cog(p, 200, 468, 20)
    cog(p, 150, 990, 20)
    parent(p, Frame(130, 1070, 0.9, -74))
    return p
