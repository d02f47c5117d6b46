"""The furrows are somebody's fingerprint. One ploughman has left the line, and it was noticed."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Plane,
    Print,
    carve,
    chips,
    cloud,
    flow,
    frayed,
    gouges,
    heading,
    house,
    model,
    pick,
    ring,
    shape,
    stroke,
    tree,
    tube,
    wipe,
)
from cards.studio.hands.prints.people import print_extra
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "Ploughed fields form one giant fingerprint round a farm; a huge finger comes down from "
        "the clouds as a tiny ploughman steers his furrow off the pattern."
    ),
    hero="place",
    mood="eerie",
    light="pale",
    viewpoint="above",
    themes=("fate", "work"),
)

WHORL = Frame(304, 720, 0.92, 10)
SIENNA = "#a04c28"


def country(p: Print) -> None:
    plain = Plane("-200 -80, 900 -160, 1100 1300, -300 1360")
    for u in range(6):
        for v in range(7):
            field = plain.rect(u / 6, v / 7, (u + 1) / 6, (v + 1) / 7)
            p.lay(field, pick(("#dce8b0", "#f0ecc0", "#c4dca8", "#e8e4a8")))
            p.ink(gouges(field, heading(pick((0, 84, 40))), 0.14, 10, 70), sage=0.6)
            p.ink(field.edge(3), sage=1.2, dove=0.3)
    for x, y in ((60, 330), (100, 290), (700, 800), (744, 850), (60, 1150), (230, 190), (730, 620)):
        tree(p, x, y, 84, "#88b070")


def fingerprint(p: Print) -> None:
    at = WHORL
    pad = at.shape(
        "0 -400, 190 -320, 256 -60, 236 220, 130 380, -130 380, -236 220, -256 -60, -190 -320"
    )
    guides = [at(ring(0, 0, r, r * 1.35)) for r in (50, 110)] + [
        at(path)
        for path in (
            "-240 100, -200 -200, 0 -340, 200 -200, 240 100",
            "-230 300, -100 250, 60 260, 230 300",
            "-170 130, -160 -120, 0 -250, 160 -120, 170 130",
        )
    ]
    p.lay(frayed(pad, flow(guides), 8), "#fcf0d0")
    ridges = gouges(pad, flow(guides, 5), pad.soft(10) * 0.38, 21, 520, 0.12, spill=True)
    p.lay(ridges.moved(2.5, 3.5), key=0.9)
    p.lay(ridges, SIENNA)
    p.cut(gouges(ridges, flow(guides) * 1j, 0.16, 9, 20), depth=0.4)
    p.lay(at.disc(0, 0, 62, 74), "#c4dca8", line=2)
    tree(p, 336, 706, 76, "#88b070")
    house(p, Frame(278, 756, 0.55), "", "#d85830", tall=56)


def ploughman(p: Print) -> None:
    path = "410 980, 470 1040, 450 1090, 420 1070, 450 1050, 520 1100, 590 1110"
    p.lay(stroke(path, (13, 13)), SIENNA, line=1.6)
    at = Frame(700, 1110, 0.8)
    p.ink(at.tube("-110 -44, -80 0, -50 -4; -90 -16, -20 -50", 5), key=1)
    carve(
        p,
        at.tube("-26 -52, 26 -52, 50 -84, 70 -70", 40, 36, 20, 14)
        | at.stroke(
            "-34 -44, -44 0; -20 -44, -14 0; 22 -44, 14 0; 30 -44, 46 -20, 40 -4; -42 -62, "
            "-58 -30; 46 -90, 46 -106",
            (12, 6),
        ),
        "#f0d48c",
        shine=0.5,
    )
    print_extra(
        p,
        figure(
            580,
            1112,
            120,
            Person("average", "shirt", hat="straw"),
            "push",
            near_hand=(612, 1070),
            far_hand=(616, 1074),
        ),
        top="#e04830",
        skin="tan",
    )


def finger(p: Print) -> None:
    shade = tube("860 640, 560 960", 200, 150)
    p.shade(gouges(shade.grown(20), heading(-46), shade.soft(18) * 0.7, 9), 0.8)
    skin = "#f0b890"
    for path in ("760 150, 780 330, 770 400", "680 130, 700 300, 690 370"):
        model(p, tube(path, 150, 130, 120), "#e0a078", heading(4, 10), line=4.5)
    digit = tube("640 -20, 590 200, 570 400, 560 570", 230, 164, 170, 140, 146, 128) | shape(
        "420 -40, 860 -40, 860 200, 640 220, 500 120"
    )
    model(
        p,
        digit,
        skin,
        flow("480 300, 570 326, 660 306; 480 500, 560 530, 640 500; 480 100, 640 130, 800 100"),
        line=5,
        length=40,
    )
    p.ink(gouges(digit, heading(0, 20, 30), wipe(0, 560, 0, 640, 0, 0.9), 8, 24), SIENNA)
    model(
        p, shape("520 490!, 562 470, 606 494!, 602 570, 560 596, 520 568"), "#fcdcc8", 1j, shade=0.4
    )
    p.ink(
        stroke(
            "530 396, 570 388, 610 400; 526 416, 570 420, 606 418; 530 226, 586 210, "
            "640 232; 524 250, 580 250, 646 256; 540 274, 586 284, 630 278",
            6,
        ),
        key=0.9,
    )
    p.lay(chips(16, 520, 650, 610, 760, 7), SIENNA, line=1)
    cloud(p, "340 50, 560 50, 840 90", (50, 84, 90), "", "#b8c4d4")


def draw() -> Print:
    p = Print("linen", peach="#e88050", key="#302420")
    country(p)
    fingerprint(p)
    finger(p)
    ploughman(p)
    return p
