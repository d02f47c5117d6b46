"""The fox's footprints have gone on ahead, met the hare's, and are already dancing."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Print,
    around,
    between,
    branches,
    carve,
    disc,
    eye,
    fade,
    fir,
    flow,
    frayed,
    fur,
    gouges,
    halo,
    heading,
    model,
    noise,
    pieces,
    points,
    radiate,
    ring,
    scatter,
    shadow,
    shaggy,
    shape,
    spaced,
    stroke,
    tube,
    whole,
    wipe,
)

CARD = Card(
    description=(
        "A fox stops with one paw raised in the snow, where its footprints run on ahead and "
        "loop into a heart with those of a hare, who watches from behind a birch."
    ),
    hero="animal",
    mood="wondrous",
    light="pale",
    viewpoint="above",
    themes=("love", "fate"),
    interaction=True,
)


def snow(p: Print) -> None:
    p.lay(whole(), fade("#f6d8b8 #faf4e4 #fafaf2 #e0ecf0 #b8d0e8", 0, 1200))
    drifts = flow("0 260, 300 190, 800 240; 0 760, 400 800, 800 700; 0 1150, 400 1100, 800 1160", 8)
    tone = noise(300, 60, -6) * 0.3 + (1 - halo(400, 430, 640, 240)) * 0.26 - 0.08
    p.ink(gouges(whole(), drifts, tone, 9, 130), ice=0.45)
    for path in ("700 560, 560 840, 420 1220", "790 700, 720 940, 650 1220", "70 330, -20 520"):
        p.ink(frayed(stroke(path, (50, 60, 76)), flow(path), 6, 7, 90), ice=0.35)
    for x, y in scatter(26, -20, 70, 820, 125):
        p.lay(fir(x, y, between(90, 170)), "#7890b4" if y < 100 else "#3c5074")


def tracks(p: Print) -> None:
    fox_way = "550 980, 620 880, 570 740, 400 630, 230 520, 160 380, 220 276, 320 276, 376 360"
    hare_way = "640 640, 520 690, 420 640!, 520 540, 590 410, 566 300, 470 280, 400 360"
    p.ink(
        gouges(disc(380, 430, 330), around(380, 430), halo(380, 430, 330) * 0.4, 11, 70),
        orange=0.16,
    )
    toes = ((0, 0, 8), (12, -6, 4), (12, 6, 4), (4, -13, 3.6), (4, 13, 3.6))
    paws = [
        Frame(x, y, 0.45 + y / 900, turn)(ring(u, v + (-1) ** n * 6, r))
        for n, (x, y, turn) in enumerate(spaced(fox_way, 33))
        for u, v, r in toes
    ]
    pads = ((8, -9, 14, 5), (8, 9, 14, 5), (-15, 0, 5, 4))
    hops = [
        Frame(x, y, 0.45 + y / 900, turn)(ring(*pad))
        for x, y, turn in spaced(hare_way, 18)
        for pad in pads
    ]
    p.ink(
        shape(
            "400 640!, 240 520, 170 380, 226 276, 330 276, 394 360!, 460 296, 556 304, "
            "594 410, 520 540"
        ),
        {"orange": halo(390, 440, 300) * 0.2},
    )
    for marks, colour in ((pieces(paws), "#b8501c"), (pieces(hops), "#34508c")):
        p.cut(marks.grown(3).moved(-1, 2))
        p.lay(marks, colour)


def birch(p: Print, path: str, width: float) -> None:
    trunk = stroke(path, (width * 1.15, width, width * 0.9))
    model(p, trunk, "", heading(4), shade=0.8, line=3.4, length=24)
    p.ink(gouges(trunk, heading(6, 8), noise(50, 16) * 1.3 - 0.2, 9, 34), key=1)
    x, y = points(path)[0]
    p.lay(frayed(disc(x, y + 4, width * 0.9, 14), heading(0), 4), "#f0f4f0")


def hare(p: Print) -> None:
    at = Frame(650, 500, 1.05, -10)
    coat = "#b89878"
    fur(p, at.shape("10 10, 70 30, 100 110, 60 140, -20 136, -6 110, -14 60"), coat, length=16)
    for ear in (
        "6 -24!, -2 -80, 16 -140!, 34 -80, 22 -22!",
        "-10 -24!, -36 -74, -42 -132!, -6 -84, 8 -26!",
    ):
        model(p, at.shape(ear), coat, line=3)
        p.ink(at.shape(ear), key=wipe(0, 375, 0, 405))
    model(
        p,
        at.shape("34 -10, 10 -34, -24 -24, -56 14, -46 34, 0 38, 30 22"),
        coat,
        shade=0.6,
        length=16,
    )
    p.ink(at.disc(-4, 20, 14), orange=0.4)
    eye(p, at.frame(-12, -4, 0.72), "#e8b040", (-0.8, 0.6), 0.05)
    p.ink(
        at.disc(-53, 16, 5)
        | at.stroke("-48 28, -36 28, -28 22; -44 20, -90 22; -44 22, -84 42", 2.6),
        key=1,
    )


def fox(p: Print) -> None:
    shadow(p, shape("100 1130, 440 1090, 420 1150, 260 1220, 40 1220"), -30, 0.8)
    rust, at = "#e87424", Frame(410, 790, 1.15, -24)
    for leg in (
        "180 960, 160 1010, 116 1050!, 110 1120!, 136 1128",
        "380 930, 446 962, 470 950, 478 1000",
    ):
        carve(p, tube(leg, 56, 30, 22, 24), "#e8a060", shine=0.6)
    tail = shape("170 900, 110 930, 40 880, 26 760, 70 660, 130 610!, 126 700, 146 790")
    along = flow("170 920, 80 850, 70 730, 130 610", 6)
    fur(p, tail, rust, along, length=44)
    p.cut(gouges(tail.shrunk(2), along, wipe(0, 670, 0, 770, 1.3, 0), 7, 44))
    body = shape(
        "130 920, 190 860, 290 850, 350 790, 430 810, 424 900, 400 980, 396 1090, 424 1110, "
        "416 1126, 370 1122, 350 1000!, 270 1000!, 250 1040, 224 1070, 250 1140, 278 1152, "
        "270 1168, 226 1162, 186 1070!, 180 1020, 140 980"
    )
    along = flow("400 800, 290 880, 150 920; 390 900, 376 1100; 200 930, 220 1040, 240 1150", 6)
    fur(p, body, rust, along)
    p.ink(gouges(body, along, wipe(0, 990, 0, 1080, 0, 1.3), 6.5, 40), key=1)
    fur(p, shape("400 830, 450 820, 440 890, 404 960!, 384 890"), "", heading(100), tone=0)
    for ear in (
        "-6 -40!, 0 -84, 24 -112!, 38 -70, 30 -36!",
        "-56 -20!, -66 -70, -50 -116!, -14 -78, -4 -40!",
    ):
        carve(p, at.shape(ear), "#f0c8a0", shine=0.6, length=20)
    skull = at.shape(
        "-70 30!, -56 -20, -10 -50, 36 -36, 62 -8, 124 10!, 116 26, 56 46, -6 62, -40 66!, -38 48!"
    )
    model(p, skull, rust, radiate(*at.at(130, 14)), shade=0.5, length=22, tone=0.05)
    p.lay(
        shaggy(at.shape("118 20!, 50 20, 0 16, -50 40!, -20 58, 56 42"), heading(-30), 12)
        & skull.shrunk(3)
    )
    p.ink(
        at.disc(122, 12, 9) | at.stroke("110 27, 70 31, 46 36; 6 -34, 20 -40, 36 -32", 3.6), key=1
    )
    eye(p, at.frame(26, -10, 0.78, 10), "#f0c840", (0.6, -0.7), 0)


def draw() -> Print:
    p = Print("frost", light=(1, -1), orange="#f4782c", key="#1c2238")
    snow(p)
    tracks(p)
    birch(p, "70 330, 60 150, 74 -20", 40)
    birch(p, "640 220, 646 100, 640 -20", 26)
    hare(p)
    birch(p, "712 660, 706 300, 730 -20", 62)
    birch(p, "794 800, 800 400, 830 -20", 70)
    p.ink(
        branches(700, 250, 240, -140, 4)
        | branches(70, 200, 190, -30, 4)
        | branches(700, 1160, 190, -100, 4)
        | branches(740, 1170, 130, -70, 3),
        key=1,
    )
    fox(p)
    return p
