"""The axe's handle was a branch once, and the tree knows its own child."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Point,
    Print,
    around,
    between,
    branches,
    carve,
    eye,
    flow,
    frayed,
    gouges,
    grass,
    halo,
    heading,
    hills,
    jitter,
    leaf,
    model,
    noise,
    part,
    pieces,
    polar,
    poly,
    rect,
    ring,
    scatter,
    shape,
    sky,
    spaced,
    star,
    stroke,
    tube,
    wood,
)

CARD = Card(
    description=(
        "A great tree with a fresh cut in its trunk smiles and cradles an axe, whose handle "
        "bursts into pink blossom, while a saw watches from the grass."
    ),
    hero="object",
    mood="tender",
    light="pale",
    viewpoint="close-up",
    props=("axe",),
    themes=("family", "forgiveness"),
    interaction=True,
)

BARK = "#b8c8a8"


def glade(p: Print) -> None:
    sky(p, "#c4e0cc #fcf7ec #fbeab0", 950, around(580, 470), 0.2)
    hills(p, "200 900, 500 850, 820 890", "#b0c8c4 #e4ecd0", 100)
    for x, height in ((450, 170), (560, 130), (760, 200), (670, 110)):
        p.lay(branches(x, 900, height, forks=4), "#94a8b0")
    meadow = hills(p, "-20 980, 400 950, 820 990", "#d4e4a8 #90bc94", 240)
    grass(p, meadow, "#5c8c78", 0.16, 34)


def trunk(p: Print) -> None:
    body = shape(
        "-30 -20!, 250 -20!, 300 80!, 460 10, 520 -20!, 640 -20!, 480 110, 360 220, "
        "350 400, 326 560, 310 800, 340 1000, 480 1130!, 330 1110, 250 1080!, 260 1220!, "
        "-30 1220!"
    )
    along = flow(
        "40 0, 30 600, 20 1200; 560 20, 340 190, 320 500, 290 860, 420 1100; 170 0, "
        "170 600, 160 1200",
        12,
    )
    carve(p, body, BARK, along, tone=noise(160, 26, 90) * 0.22 + 0.12, gap=11, length=90, shine=0.8)
    face = Frame(226, 380, 1.1, 12)
    p.lay(frayed(face.disc(0, 14, 100, 130), heading(95, 10), 13, 9) & body.shrunk(5), "#d8dcc0")
    p.ink(
        gouges(
            face.disc(0, 14, 120, 150),
            around(*face.at(20, 20)),
            face.disc(0, 14, 100, 130).lit(-30, 10) * 0.3 + 0.04,
            9,
        ),
        key=0.7,
    )
    p.ink(gouges(face.disc(0, 14, 110, 140), along, 0.2, 10, 90), celadon=0.6, key=0.25)
    p.ink(
        face.stroke("-70 -26, -42 -8, -12 -26; 34 -26, 60 -8, 86 -28; -40 78, 8 100, 58 76", 10)
        | face.stroke(
            "-76 -52, -44 -62, -10 -78; 30 -78, 60 -64, 90 -56; 16 -40, 34 30, 24 48, 0 46; "
            "-66 -4, -44 6, -20 0; -10 116, 10 120, 30 114",
            6,
        ),
        key=1,
    )
    for u in (-56, 74):
        p.ink(face.disc(u, 36, 30), pink=halo(*face.at(u, 36), 33))
    p.lay(face.shape("62 -4!, 72 22, 62 34, 52 22"), "#b8d8e8", line=2)


def cradle(p: Print) -> None:
    arm = tube("270 800, 420 880, 580 820, 660 690", 130, 84, 62, 56)
    arm |= stroke(
        "650 710, 600 640, 596 570; 656 700, 650 620, 664 540; 664 700, 700 630, 716 540; "
        "668 710, 736 660, 760 590",
        (34, 24, 16, 4),
    )
    carve(
        p,
        arm - rect(0, 600, 270, 1000),
        BARK,
        flow("270 800, 420 880, 580 820, 660 690, 670 540", 8),
        tone=0.14,
        gap=9,
        length=70,
        line=0,
    )


def blossoms(p: Print, spots: list[Point], size: float) -> None:
    for x, y in spots[::3]:
        leaf(p, Frame(x, y, size / 48, between(0, 360)), "#a0d098")
    for start, colour in enumerate(("#f088a0", "#f8c0c8", "#fce4e4")):
        some = [(x, y, size * between(0.75, 1.2)) for x, y in spots[start::3]]
        p.lay(
            pieces(
                ring(*polar(x, y, r * 0.6, x + n * 72), r * 0.46)
                for x, y, r in some
                for n in range(5)
            ),
            colour,
            line=1.8,
        )
        p.lay(pieces(star(x, y, r * 0.55, 5) for x, y, r in some), "#c04070")
        p.lay(pieces(ring(x, y, r * 0.15) for x, y, r in some), butter=1.2)


def axe(p: Print) -> None:
    twigs = (
        "520 560, 490 440, 520 300",
        "600 530, 600 400, 670 250",
        "670 490, 730 400, 740 310",
        "500 460, 440 400, 430 330",
        "600 420, 560 340, 590 210",
    )
    p.lay(stroke(twigs, (16, 9, 4)), "#a87860", line=2.2)
    at = Frame(350, 650, 1.1, -24)
    wood(
        p,
        at.shape("-60 -22!, 120 -26, 260 -14, 370 -26!, 384 30!, 260 26, 120 16, -60 24!"),
        "#f0cc88",
        -24,
        gap=8,
    )
    head = at.shape("-38 -62!, 42 -62!, 38 30, 56 100, 88 150!, 0 176, -88 150!, -50 96, -36 30")
    wood(p, poly("318 520, 170 610, 308 630"), "#fbe0a0", 10, gap=8)
    part(p, head, 3)
    model(p, head, "#a4acd0", heading(66), length=80, line=4)
    p.lay(at.shape("72 128!, 88 150!, 0 176, -88 150!, -72 126!, 0 146"), line=2.6)
    spots = [(x + jitter(26), y + jitter(20)) for twig in twigs for x, y, _ in spaced(twig, 9)[2:]]
    blossoms(p, [*spots, (470, 590), (560, 548), (640, 520), (720, 480)], 27)
    p.lay(
        pieces(Frame(x, y, 1, x)(ring(0, 0, 10, 5)) for x, y in scatter(22, 420, 700, 780, 1150)),
        "#f8b0c0",
        line=1.2,
    )


def saw(p: Print) -> None:
    at = Frame(700, 1160, 0.9, -12)
    teeth = ", ".join(f"{-30 - n * 1.2 - n % 2 * 16:.0f} {-n * 9}" for n in range(21))
    model(p, at.poly(f"{teeth}, 44 -180, 20 0"), "#b8bcd8", heading(80), line=3)
    model(
        p,
        at.shape("-50 -176!, 48 -176!, 56 -250, 20 -276, -44 -262") - at.disc(4, -240, 26, 12),
        "#d8a078",
        line=3,
    )
    for u in (-24, 16):
        eye(p, at.frame(u, -146, 0.8), "#9c9cd0", (-0.8, -0.8), 0)
    p.ink(at.disc(-4, -106, 8, 11), key=1)
    grass(p, rect(560, 1140, 800, 1200), "#3c6058", 0.4, 50)


def draw() -> Print:
    p = Print("blossom", light=(1, -0.6), key="#282430")
    glade(p)
    trunk(p)
    cradle(p)
    axe(p)
    saw(p)
    return p
