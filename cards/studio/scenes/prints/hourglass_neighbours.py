"""The palace is running down into a village, and the king would like a word with time."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Print,
    Shape,
    around,
    bricks,
    chips,
    cloth,
    fade,
    gouges,
    hatch,
    heading,
    house,
    model,
    noise,
    radiate,
    shape,
    stripes,
    whole,
    wood,
)
from cards.studio.hands.prints.people import print_extra, print_person
from cards.studio.people import Person, figure, stranger

CARD = Card(
    description=(
        "In a tilted hourglass a sand palace crumbles and its grains build a village below, "
        "while the furious king stuffs the neck with his pillow."
    ),
    hero="object",
    mood="angry",
    light="day",
    viewpoint="cut-away",
    props=("hourglass", "crown"),
    themes=("time", "power"),
    interaction=True,
)

GLASS = Frame(400, 630, 1, 8)
SAND = "#f4cc78"


def bulbs() -> Shape:
    return GLASS.shape(
        "-250 -520!, 250 -520!, 286 -340, 190 -130, 36 0, 190 120, 286 310, 250 470!, "
        "-250 470!, -286 310, -190 120, -36 0, -190 -130, -286 -340"
    )


def backdrop(p: Print) -> None:
    p.lay(whole(), fade("#2c7880 #143840", 0, 1200))
    hatch(p, whole(), "#58b0a8", around(400, 630), noise(200, 60) * 0.16 + 0.14, 11, 120)
    p.lay(bulbs(), fade("#88d0c8 #e8f0d0 #fcf0c0 #a8dcd0", 100, 1100))
    p.cut(gouges(bulbs(), radiate(400, 630), noise(100) * 0.2 + 0.14, 10), depth=0.6)


def palace(p: Print) -> None:
    at = GLASS
    for u, top, wide, turn in ((-190, -130, 36, 14), (-40, -170, 34, 16), (-116, -190, 46, 8)):
        tower = at.frame(u, -190, 1, turn)
        wall = tower.rect(-wide, top, wide, 60)
        bricks(p, wall, SAND, (30, 18), mortar="#b87840", joint=2)
        p.shade(wall, wall.lit(20, 0) * 0.5)
        p.outline(wall)
        model(
            p,
            tower.shape(
                f"{-wide - 8} {top}!, {-wide - 6} {top - 40}, 0 {top - 104}!, "
                f"{wide + 6} {top - 40}, {wide + 8} {top}!"
            ),
            "#e09040",
        )
        p.ink(
            tower.shape(
                f"-11 {top + 64}!, -11 {top + 34}, 0 {top + 20}, 11 {top + 34}, 11 {top + 64}!"
            ),
            key=1,
        )
    heap = at.shape("-300 -240!, -150 -200, -20 -100!, 100 -140, 300 -170!, 60 20!, -60 20!")
    model(p, heap, SAND, radiate(400, 640), tone=0.1, length=14)
    for x, y in ((420, 470), (390, 500), (450, 420)):
        p.lay(Frame(x, y, 1, x).rect(-14, -9, 14, 9), SAND, line=2.4)


def king(p: Print) -> None:
    man = Person("stout", "tailcoat", "wild", "round", "bulb", beard="full", hat="crown")
    body = figure(
        560,
        510,
        420,
        man,
        "kneel",
        "anger",
        facing=-1,
        gaze=(-0.7, 1),
        near_hand=(462, 488),
        far_hand=(420, 470),
        lean=24,
    )
    print_person(
        p,
        body,
        halo=2,
        skin="rosy",
        top="#8060b0",
        legs="#f8f0e0",
        hat="#fcd040",
        hair="#f0f0f0",
        beard="#f0f0f0",
    )


def pillow(p: Print) -> None:
    cushion = shape("330 466!, 410 486, 494 470!, 470 550, 424 650!, 400 624!, 376 646!, 352 550")
    cloth(p, cushion, "", "370 530, 394 600; 456 536, 416 600")
    p.ink(cushion.shrunk(4).where(stripes(84, 24) - 0.3), turquoise=0.7)


def village(p: Print) -> None:
    at = GLASS
    p.lay(chips(150, 384, 650, 404, 860, 4.5), "#e0a040", line=0.8)
    model(
        p,
        at.shape("-300 400!, -140 370, 0 330, 140 370, 300 400!, 300 490!, -300 490!"),
        SAND,
        heading(8, 14),
        tone=0.1,
        length=16,
    )
    for u, v, size in ((-180, 390, 0.75), (130, 380, 0.8), (-90, 440, 0.85)):
        house(p, at.frame(u, v, size), "#f8e0a0", "#d8804c", tall=70)
    rising = at.poly("-20 340, -20 270, 0 270, 0 250, 30 250, 30 266, 60 266, 60 346")
    bricks(p, rising, SAND, (24, 14), mortar="#b87840", joint=2)
    p.outline(rising)
    for n, (u, v) in enumerate(((50, 456), (110, 460), (190, 462))):
        print_extra(
            p,
            figure(*at.at(u, v), 110, stranger(n + 3), "cheer", "joy", tilt=8),
            top=("#38a098", "#d86840", "#8060b0")[n],
            skin=("brown", "rosy", "tan")[n],
        )


def stand(p: Print) -> None:
    at = GLASS
    p.outline(bulbs().grown(5), 5)
    p.cut(
        at.stroke(
            "-250 -440, -256 -330, -220 -230; -170 150, -236 250, -250 350; 240 -460, 256 -380", 16
        )
    )
    for u in (-322, 322):
        model(
            p,
            at.stroke(f"{u} -520, {u} 470", [44 if n % 4 == 2 else 24 for n in range(25)]),
            "#b87840",
            heading(8),
        )
    for v in (-548, 498):
        wood(p, at.tube(f"-330 {v}, 330 {v}", 62), "#b87840", 8, line=4.5)


def draw() -> Print:
    p = Print("desert")
    backdrop(p)
    with p.only(bulbs()):
        palace(p)
        village(p)
        pillow(p)
        king(p)
    stand(p)
    return p
