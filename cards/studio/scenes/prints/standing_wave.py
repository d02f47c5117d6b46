"""The wave has stood so long that people live under it. One drop has started to fall."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Graded,
    Plane,
    Print,
    around,
    cumulus,
    flow,
    glow,
    gouges,
    hills,
    house,
    mist,
    model,
    noise,
    rect,
    shape,
    sky,
    spaced,
    spiral,
    sprig,
    stroke,
    tree,
    tube,
    water,
)

CARD = Card(
    description=(
        "A village with gardens and a goat shelters under the curl of an enormous standing "
        "wave, from which one drop has begun to fall, and only a cat looks up."
    ),
    hero="place",
    mood="eerie",
    light="pale",
    viewpoint="wide",
    themes=("danger", "home"),
)

BACK = "840 300!, 700 120, 480 60, 280 120, 170 260, 200 400"
HOLLOW = "200 400!, 270 310, 400 290, 540 400, 610 640, 600 900, 520 1090"


def shore(p: Print) -> None:
    sky(p, "#b8d4d8 #fcf0c8 #f8cc80", 960, around(300, 640), 0.2)
    water(p, rect(0, 900, 800, 1000), "#a8d8c8 #68b8a8")
    land = hills(p, "-20 980, 200 950, 620 980", "#e8d890 #c8c070", 200)
    for row in range(5):
        p.lay(
            cumulus([(30, 1130 + row * 16), (190 + row * 14, 1110 + row * 20)], (6,)) & land,
            "#488860",
        )


def water_wall(p: Print) -> None:
    wall = shape(
        f"{BACK}!, 270 310, 400 290, 540 400, 610 640, 600 900, 520 1090, 380 1220!, 840 1220!"
    )
    along = flow([BACK, HOLLOW, "840 600, 780 1000, 640 1220"], 3)
    depth = wall.soft(70)
    p.lay(wall, Graded("#d0f0d0 #70c8a8 #288878 #104848", depth * 1.7 - 0.7), line=4.5)
    p.ink(gouges(wall, along, depth * 0.5 - 0.2 + noise(200, 40) * 0.1, 12, 200), key=0.85)
    p.cut(gouges(wall, along, 0.62 - depth * 0.52 + noise(160, 30) * 0.16, 11, 150), depth=0.85)
    for x, y, turn, size in (
        (690, 520, -100, 1.2),
        (730, 640, -92, 0.9),
        (560, 210, -150, 1),
        (700, 860, -80, 1),
    ):
        at = Frame(x, y, size, turn)
        model(
            p,
            at.shape("50 0!, 14 -18, -28 -4!, -54 -20!, -48 0!, -54 20!, -28 4!, 14 18"),
            "#f0c860",
            line=2.4,
            shade=0.5,
        )
        p.ink(at.disc(30, -3, 3.6), key=1)


def crest(p: Print) -> None:
    foam = cumulus("560 70, 400 64, 260 130, 180 260, 206 390", (10, 26, 44, 46, 26))
    model(p, foam, "", shade=0.6, hatch="aqua 1", line=3)
    p.ink(
        stroke(
            [
                spiral(x, y, 16, 1.2, turn)
                for x, y, turn in spaced("400 66, 260 130, 180 260, 200 370", 11)
            ],
            4,
        ),
        aqua=1,
        cobalt=0.4,
    )
    for path in (
        "300 306, 296 370, 304 430",
        "350 292, 356 340, 350 380",
        "470 330, 466 390, 474 470",
    ):
        sprig(p, path, "#88c070", 5, 30)
    p.ink(stroke("216 420, 218 470; 218 486, 218 510", 5), cobalt=1)
    glow(p, 218, 580, 76, "", rings=True)
    model(p, shape("218 520!, 246 584, 238 614, 204 618, 190 586"), "#40b0c8", shade=0.5, line=3.4)
    p.cut(stroke("206 574, 201 592, 208 606", 6))


def village(p: Print) -> None:
    ladder = Plane("590 690, 620 690, 550 1010, 510 1010")
    p.lay(
        ladder.tube(
            [
                *([(u, 0), (u, 1)] for u in (0, 1)),
                *([(0, v / 11), (1, v / 11)] for v in range(1, 11)),
            ],
            6,
        ),
        "#e8c070",
        line=1.6,
    )
    p.lay(tube("540 690, 660 690; 560 690, 612 740", 10), "#e8c070", line=2)
    house(p, Frame(572, 686, 0.62), "#fcf4e0", "#b07840", "#184048", 64)
    tree(p, 50, 1010, 170, "#78b070")
    for x, y, size, wall in (
        (400, 1000, 0.8, "#f8e8c0"),
        (290, 1010, 0.7, "#f0c870"),
        (150, 1060, 1, "#fcf4e0"),
        (330, 1120, 0.95, "#f0c870"),
    ):
        house(p, Frame(x, y, size), wall, "#b07840", "#184048", 76)
    mist(p, "444 870, 460 800, 430 730, 450 660", 22, "#c8d0c8")
    at = Frame(196, 918, 1.1)
    cat = at.shape(
        "-20 0, -22 -30, -8 -52, -16 -66!, -24 -80!, -6 -78!, -4 -94!, 10 -80, 22 -80, "
        "16 -58, 18 -30, 16 0"
    ) | at.stroke("-18 -4, -44 -8, -46 -40", (9, 7, 4))
    p.lay(cat, key=1)
    p.lay(at.disc(8, -73, 4), "#f8e060")
    goat = Frame(262, 1164)
    model(
        p,
        goat.tube("-22 -30, 14 -32, 32 -18, 40 -8", 26, 22, 10)
        | goat.stroke("-26 -30, -28 0; -16 -30, -14 0; 8 -30, 8 0; 30 -26, 30 -48, 16 -54", (8, 5)),
        "",
        line=2.4,
        shade=0.4,
    )


def draw() -> Print:
    p = Print("ocean", aqua="#58c8a8")
    shore(p)
    water_wall(p)
    crest(p)
    village(p)
    return p
