"""Only the trunk has thawed so far. The night cleaner has started bringing two cups."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Plane,
    Print,
    arch,
    between,
    disc,
    eye,
    fade,
    flow,
    fur,
    glow,
    gouges,
    heading,
    model,
    noise,
    part,
    pieces,
    poly,
    ragged,
    rect,
    ring,
    ripples,
    shape,
    stroke,
    tapered,
    tiles,
    tube,
    whole,
    wood,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "In a dark museum, a mammoth frozen in a block of ice has freed only its trunk, which "
        "curls towards the steaming cup that a night cleaner holds out."
    ),
    hero="animal",
    mood="tender",
    light="night",
    viewpoint="level",
    indoors=True,
    props=("cup", "bucket"),
    themes=("time", "friendship"),
    interaction=True,
)

BLOCK = "-20 200, 120 130, 440 170, 540 260, 556 900, 480 960, -20 960"


def gallery(p: Print) -> None:
    p.lay(whole(), fade("#182038 #304860", 0, 1000))
    p.ink(gouges(whole(), heading(90), 0.2, 12, 160), key=1)
    pane = arch(610, 90, 770, 470)
    p.lay(pane, fade("#385888 #88b0c0", 90, 470), line=6)
    p.ink(stroke("690 90, 690 470; 610 230, 770 230; 610 350, 770 350", (6, 6)), key=1)
    tiles(p, Plane("-20 990, 820 990, 1100 1200, -300 1200"), "#485868", "#202838", 9, 3)
    glow(p, 640, 760, 240, "#e8b058")
    model(p, rect(-20, 950, 580, 1040), "#788088", heading(0))


def mammoth(p: Print) -> None:
    p.lay(poly(BLOCK), fade("#e0f8f0 #68c8d0", 130, 960))
    for leg in ("70 700, 60 880", "250 700, 270 880"):
        fur(p, tube(leg, 170, 130), "#504868", heading(90), length=60, tone=0.3)
    coat = shape(
        "-40 360, 100 320, 190 330, 270 260, 370 290, 420 420, 470 520, 430 590, 340 620, "
        "320 780, 160 810, -40 790"
    )
    fur(
        p,
        coat,
        "#786080",
        flow("270 260, 180 480, 150 820; 370 290, 400 480, 360 640; 60 300, 20 800", 8),
        length=70,
        tone=0.3,
    )
    fur(p, shape("210 400, 150 410, 130 490, 180 560, 230 500"), "#484060", heading(100), tone=0.3)
    p.lay(disc(320, 440, 50, 36), "#b8b0c0")
    eye(p, Frame(320, 440, 1.8, 10), "#c88030", (1, 0.7), 0.25)
    p.ink(stroke("276 404, 320 392, 362 372", 11), key=1)
    model(
        p,
        stroke("320 590, 300 720, 370 830, 460 820, 470 740", (50, 52, 40, 24, 2)),
        "#f8f8f0",
        line=4,
        shade=0.7,
    )


def ice(p: Print) -> None:
    block = poly(BLOCK)
    p.lay(
        gouges(block - disc(320, 440, 80), heading(-55), noise(200, 60, -55).clip() * 0.5, 10, 180),
        "#c8f0f0",
    )
    p.lay(block.edge(14), "#e0f8f8", line=3)
    p.lay(
        stroke(
            "120 136!, 150 230!, -20 290!; 150 230!, 470 290!, 540 262!; 470 290!, 484 950!", (8, 6)
        ),
        "",
        line=1.5,
    )
    p.lay(
        pieces(
            [tapered(f"{x} 956, {x} {between(990, 1050)}", (18, 1)) for x in range(40, 500, 46)]
        ),
        "#c8f0f0",
        line=2,
    )


def trunk(p: Print) -> None:
    p.lay(shape(ragged(ring(440, 536, 66), 12, 14)), "", line=3)
    path = "436 536, 520 470, 610 490, 640 590, 590 660, 580 720"
    limb = tube(path, 96, 80, 62, 48, 42)
    part(p, limb, 3, "#e0f8f8")
    model(p, limb, "#c88040", flow(path) * 1j, tone=0.16)
    for x, y in ((520, 560), (510, 640), (530, 1000)):
        p.lay(
            shape(f"{x} {y - 18}!, {x + 9} {y + 4}, {x} {y + 12}, {x - 9} {y + 4}"),
            "#c8f0f0",
            line=2,
        )
    p.lay(disc(430, 1100, 130, 22), "#88d0d8", line=2)
    p.cut(ripples(450, 1100, 80, 0.16, 3))


def cleaner(p: Print) -> None:
    person = Person("plump", "coat", "locs", "round", "broad", "lashes", apron=True, glasses=True)
    she = figure(
        690,
        1170,
        500,
        person,
        "offer",
        "tender",
        facing=-1,
        far_hand=(580, 850),
        near_hand=(720, 950),
        gaze=(-1, -0.6),
        lean=-4,
    )
    print_person(p, she, skin="brown", hair="#302028", top="#e8a838", apron="#e8e8d8", halo=3)
    at = Frame(she.far_hand[0] - 14, she.far_hand[1] - 10, 1.1)
    model(
        p,
        at.shape("-30 -44!, 30 -44!, 20 -4, -20 -4")
        | at.disc(0, 0, 42, 6)
        | at.disc(34, -26, 13).edge(6),
        "",
        shade=0.4,
    )
    p.lay(at.stroke("-10 -50, -18 -66, -8 -84; 12 -50, 6 -66, 18 -84", 7), "", line=1.5)
    model(p, poly("130 1080, 250 1080, 236 1180, 144 1180"), "#a8b8c0", heading(90))
    wood(p, tube("190 1090, 110 800", 12), "#c8a060")
    p.ink(disc(190, 1080, 60, 10), key=1)


def draw() -> Print:
    p = Print("desert", light=(1, -0.5))
    gallery(p)
    mammoth(p)
    ice(p)
    trunk(p)
    cleaner(p)
    return p
