"""Two coats have slipped their pegs to dance. A small jacket holds on to both hems."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Plane,
    Print,
    Shape,
    carve,
    cloth,
    disc,
    fur,
    gloom,
    glow,
    heading,
    jitter,
    model,
    pieces,
    planks,
    polar,
    poly,
    radiate,
    rect,
    ring,
    shadow,
    shape,
    stroke,
    tiles,
    tube,
    wood,
)

CARD = Card(
    description=(
        "In a lamplit cloakroom an empty army greatcoat and a flowered coat dance together, "
        "while a tiny yellow jacket holds on to their hems."
    ),
    hero="object",
    mood="tender",
    light="lamplit",
    viewpoint="level",
    indoors=True,
    props=("coat",),
    themes=("love", "family"),
    interaction=True,
)

OLIVE = "#687838"
ROSE = "#d86868"
BRASS = "#f0c040"


def cloakroom(p: Print) -> None:
    planks(p, Plane("-20 0, 820 0, 820 940, -20 940"), "#e0a858", 10, 0.12)
    glow(p, 420, 300, 430, "#fce8a8")
    tiles(p, Plane("-20 940, 820 940, 1100 1220, -300 1220"), "#f0dcb0", "#784838", 9, 4)
    wood(p, poly("-20 250, 820 220, 820 262, -20 292"), "#704028", -2)
    for x in range(60, 800, 136):
        model(
            p,
            tube(f"{x} {272 - x / 28}, {x} {306 - x / 28}, {x + 18} {296 - x / 28}", 11, 9, 13),
            BRASS,
            line=2,
        )
    for x, flip in ((50, 1), (752, -1)):
        at = Frame(x, 290 - x / 28, 1, 0, flip)
        carve(
            p,
            at.shape("0 0!, 44 50, 56 200, 74 470!, -90 480!, -70 60"),
            "#a8a0b0",
            heading(88),
            shine=0.5,
        )
        p.cut(at.stroke("30 70, 20 200, 30 330; -20 44, 6 60, 36 44", 3.5))
    gloom(p, 410, 560, 640, 0.35)
    p.ink(stroke("420 0, 420 90", (5, 5)), key=1)
    p.lay(disc(420, 140, 24), "")
    model(p, shape("350 136!, 384 92, 420 80, 456 92, 490 136!"), OLIVE)
    shadow(p, disc(400, 1110, 260, 30))


def greatcoat(p: Print) -> None:
    cloth(p, tube("380 430, 460 350, 560 290", 76, 62, 56), OLIVE, "400 420, 464 352, 540 304")
    coat = shape(
        "290 380!, 372 384!, 420 440, 414 640!, 420 800, 400 960!, 260 990, 90 910!, "
        "190 780, 252 636!, 230 440"
    )
    cloth(
        p,
        coat,
        OLIVE,
        "290 660, 230 800, 150 910; 320 670, 290 820, 250 970; 370 670, 370 820, 350 960; "
        "290 450, 290 600",
    )
    p.lay(shape("290 384, 330 366, 374 388, 340 430"), "key 1")
    model(
        p,
        poly(
            "276 366, 300 384, 340 450, 300 470, 262 410; 388 372, 372 392, 342 450, "
            "386 466, 406 412"
        ),
        "#88984c",
        line=3,
    )
    p.lay(pieces([ring(x, y, 8) for x in (340, 388) for y in (500, 545, 590)]), BRASS, line=2)
    model(p, tube("252 636, 412 646", 28), "#583820")
    p.lay(rect(340, 622, 376, 662) - rect(350, 632, 366, 652), BRASS, line=2)
    at = Frame(336, 330, 1.1, 12)
    model(p, at.shape("-60 -34!, 10 -50, 66 -44!, 46 6!, -46 6!"), OLIVE)
    p.lay(at.rect(-46, -10, 46, 6), ROSE, line=2)
    carve(p, at.shape("-10 6!, 46 4!, 82 24!, 30 22"), "")


def flowered(p: Print, area: Shape, folds: str) -> None:
    cloth(p, area, ROSE, folds)
    left, top, right, bottom = area.bounds
    spots = [
        (x + y % 2 * 26 + jitter(6), y + jitter(6))
        for x in range(int(left), int(right), 54)
        for y in range(int(top), int(bottom), 49)
    ]
    petals = [ring(*polar(x, y, 8, angle), 5.5) for x, y in spots for angle in range(0, 360, 72)]
    p.lay(pieces(petals) & area.shrunk(4), "#fcf0d0")
    p.lay(pieces([ring(x, y, 4) for x, y in spots]) & area.shrunk(4), BRASS)


def partner(p: Print) -> None:
    flowered(p, tube("560 500, 646 430, 606 310", 56, 50, 46), "570 490, 636 430, 614 340")
    model(p, tube("548 296, 570 286", 60), "#88984c")
    fur(p, disc(606, 304, 32, 24), "#fcf0d0", length=14)
    coat = shape(
        "490 450!, 560 466!, 580 530, 516 660!, 620 760, 740 860!, 640 960, 440 970!, "
        "420 800, 424 650!, 440 510"
    )
    flowered(
        p, coat, "490 680, 580 800, 680 900; 470 690, 510 830, 560 950; 446 690, 450 820, 470 950"
    )
    fur(p, tube("440 966, 560 976, 660 944, 738 864", 34), "#fcf0d0", length=16)
    fur(p, disc(522, 458, 62, 34), "#fcf0d0", radiate(522, 450), length=20)
    p.lay(disc(524, 450, 30, 14), "key 1")
    at = Frame(506, 404, 1.05, -14)
    model(p, at.shape("-64 16!, -44 0, -36 -44, 6 -56, 42 -36, 48 0, 66 16!, 0 24"), "#a03848")
    p.lay(at.disc(30, -6, 14), "#fcf0d0", line=2)
    cloth(
        p,
        tube("262 460, 300 590, 420 640, 500 630", 78, 68, 54),
        OLIVE,
        "270 480, 306 586, 470 632",
    )
    model(p, tube("484 632, 510 628", 58), "#88984c")
    p.lay(disc(526, 627, 11, 24), "key 1")
    p.lay(tube("236 430, 290 416", 18), BRASS, line=2)


def jacket(p: Print) -> None:
    at = Frame(410, 1040, 1.05, -6)

    model(p, at.tube("-30 -30, -70 -50, -84 -86; 30 -30, 66 -50, 78 -78", 32, 26), BRASS)
    cloth(
        p,
        at.shape("-34 -46!, 34 -46!, 58 76!, 0 84, -58 76!"),
        BRASS,
        [at("0 -40, 0 80"), at("-24 0, -36 70")],
    )
    model(p, at.shape("-40 -50, -30 -100, 0 -122!, 32 -98, 40 -50, 0 -34"), BRASS)
    p.lay(at.disc(0, -70, 22, 24), "key 1")
    p.lay(at.tube("-8 -8, 10 -8; -8 20, 10 20; -8 48, 10 48", 7), ROSE, line=1.5)


def draw() -> Print:
    p = Print("hearth", light=(0.2, -1))
    cloakroom(p)
    greatcoat(p)
    partner(p)
    jacket(p)
    return p
