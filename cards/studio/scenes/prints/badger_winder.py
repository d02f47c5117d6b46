"""Every bulb has to be wound and set for spring. One has gone off early."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Graded,
    Print,
    around,
    below,
    beside,
    branches,
    carve,
    chips,
    cloth,
    cumulus,
    disc,
    distance,
    eye,
    flow,
    frayed,
    fur,
    glow,
    gouges,
    heading,
    jitter,
    model,
    noise,
    part,
    polar,
    ring,
    shadow,
    shaggy,
    shape,
    sky,
    stroke,
    tube,
)

CARD = Card(
    description=(
        "Under the snow, a badger in an apron winds up flower bulbs like alarm clocks; one is "
        "ringing early, and its crocus stands alone above the snow."
    ),
    hero="animal",
    mood="joyful",
    light="lamplit",
    viewpoint="cut-away",
    props=("clock", "key"),
    themes=("time", "work"),
)

BRASS, VIOLET = "#f4c848", "#9058c8"
SURFACE = "-20 380, 250 340, 550 300, 820 240"


def winter(p: Print) -> None:
    sky(p, "#90a0c8 #e0dce4", 340)
    for x, height in ((230, 200), (330, 130), (60, 150)):
        p.ink(branches(x, 320, height), violet=0.5, key=0.4)
    p.cut(chips(120, 0, 0, 800, 300, 5))
    carve(
        p,
        below(SURFACE),
        "#b08858",
        flow(SURFACE, 20),
        shine=0,
        tone=noise(90, 30) * 0.14 + 0.1,
        gap=10,
        length=30,
    )
    snow = stroke([beside(SURFACE, -24)], (76, 76)) | cumulus(beside(SURFACE, 8), (10, 16, 10))
    model(p, snow, "", flow(SURFACE), shade=0.5, hatch="violet .6", line=2.4)


def burrow(p: Print) -> None:
    den = shape("20 800, 110 600, 300 540, 440 640, 640 760, 740 920, 700 1130, 400 1160, 60 1140")
    p.lay(
        frayed(den, around(380, 880), 9),
        Graded("#fff0b0 #f0c060 #b87840", distance(440, 820) * (1 / 400)),
    )
    p.ink(gouges(den, around(440, 820), den.lit(-30, 40) * 0.3 + 0.06, 9), tan=1)
    shadow(p, disc(360, 1126, 280, 22))


def bulb(p: Print, at: Frame, hour: float) -> None:
    p.lay(
        at.stroke(
            [[(u, 80), (u * 1.6 + jitter(8), 116), (u * 2.2, 150)] for u in range(-24, 25, 12)],
            (7, 5, 1),
        ),
        "#f8ecc8",
        line=1,
    )
    for side in (-1, 1):
        model(
            p,
            at.frame(side * 58, -72, 1, side * 38).shape("-34 8!, -24 -20, 0 -30, 24 -20, 34 8!"),
            BRASS,
            line=2.6,
        )
    body = at.shape("0 -140!, 20 -84, 74 -40, 90 20, 56 78, 0 90, -56 78, -90 20, -74 -40, -20 -84")
    model(
        p,
        body,
        "#d89858",
        flow([at(f"0 -140, {u} -20, {u} 40, 0 96") for u in (-80, 80)]),
        tone=0.14,
        length=100,
    )
    p.lay(at.stroke("0 -126, 4 -160, -4 -184", (14, 12, 1)), "#88c880", line=2)
    p.lay(at.disc(0, 16, 52), "#fffae0", line=3.4)
    ticks = [[polar(0, 16, 38, turn), polar(0, 16, 46, turn)] for turn in range(0, 360, 30)]
    p.ink(
        at.stroke(ticks, (4, 4))
        | at.stroke([[(0, 16), (0, -22)], [(0, 16), polar(0, 16, 28, hour * 30 - 90)]], (8, 3)),
        key=1,
    )


def early_riser(p: Print) -> None:
    glow(p, 610, 130, 130, "#fcf0b0")
    p.lay(tube("630 420, 620 300, 610 180", 14), "#78c070", line=2.4)
    p.lay(
        stroke("620 270, 570 220, 548 170; 620 270, 668 210, 684 166", (16, 12, 1)),
        "#78c070",
        line=2,
    )
    for turn in (-34, 34, 0):
        model(
            p,
            Frame(610, 196, 1.15, turn).shape("0 0!, -30 -50, 0 -116!, 30 -50"),
            VIOLET,
            heading(90 + turn),
            line=3,
            shade=0.6,
        )
    bulb(p, Frame(644, 540, 0.9, -10), 1)
    p.lay(
        stroke(
            [
                ring(644, 520, r)[start : start + 22]
                for r in (122, 144)
                for start in (int(r * 0.62), int(r * 0.96))
            ],
            9,
        ),
        BRASS,
    )


def badger(p: Print) -> None:
    grey = "#b8b0b8"
    carve(
        p,
        tube("170 1040, 150 1110!, 210 1120; 270 1040, 280 1110!, 340 1116", 70, 46, 36),
        grey,
        shine=0.6,
    )
    fur(
        p,
        shape("200 700, 300 720, 350 860, 340 1040, 220 1080, 90 1040, 70 900, 120 780"),
        "#98909c",
        heading(100, 10),
        length=36,
        tone=0.2,
    )
    cloth(
        p,
        shape("260 800!, 330 800!, 366 920, 360 1066!, 280 1076, 196 1060!, 220 920"),
        "#68b098",
        "270 860, 250 960, 240 1056; 320 860, 324 960, 316 1066",
    )
    p.lay(tube("220 910, 140 916, 76 900", 12), "#68b098", line=2)
    at = Frame(270, 700, 1.1, 18)
    model(p, at.disc(-50, -66, 22), "", line=5)
    skull = at.shape("-90 10, -60 -56, 10 -64, 80 -24, 156 10, 146 40, 50 66, -50 70")
    model(p, shaggy(skull, heading(24), 14), "", heading(24), shade=0.4, length=20)
    carve(
        p,
        shaggy(at.shape("-84 -20, -40 -46, 30 -34, 130 14!, 40 10, -40 16"), heading(24), 12),
        grey,
        heading(26),
        shine=0.4,
    )
    eye(p, at.frame(26, -10, 0.8), BRASS, (0.8, 0.6), 0.2)
    p.ink(at.disc(152, 20, 15) | at.stroke("130 42, 80 48, 44 34", 5), key=1)
    p.lay(at.disc(28, -10, 28) - at.disc(28, -10, 22), BRASS, line=1.4)
    bow = (
        (disc(420, 900, 30, 36) | disc(420, 964, 30, 36) | tube("420 932, 520 940", 20))
        - disc(420, 896, 12, 16)
        - disc(420, 968, 12, 16)
    )
    model(p, bow, BRASS, line=3.4)
    arm = tube("210 810, 280 890, 390 900", 76, 54, 44)
    part(p, arm, 3)
    fur(p, arm, grey, dark=True)
    p.lay(stroke("404 884, 428 890; 408 900, 432 908; 404 914, 424 926", (8, 1)))


def draw() -> Print:
    p = Print("violet", light=(0.6, -1), citron="#f8d850")
    winter(p)
    burrow(p)
    for x, y, size, turn, hour in (
        (100, 530, 0.55, -14, 4),
        (270, 490, 0.5, 6, 5),
        (440, 500, 0.6, 10, 3),
        (730, 750, 0.45, 14, 6),
    ):
        bulb(p, Frame(x, y, size, turn), hour)
    early_riser(p)
    badger(p)
    bulb(p, Frame(590, 950, 1.15, 4), 4)
    return p
