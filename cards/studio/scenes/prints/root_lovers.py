"""Above ground they keep to their own sides. The mole has known for years."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Print,
    around,
    bark,
    below,
    between,
    bricks,
    carve,
    contours,
    disc,
    flow,
    foliage,
    frayed,
    fur,
    gouges,
    halo,
    heading,
    jitter,
    model,
    pick,
    polar,
    poly,
    radiate,
    rect,
    shape,
    sky,
    spaced,
    stroke,
    tube,
)
from cards.studio.hands.prints.people import person_shape, print_extra, print_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "Two trees stand on opposite sides of a high guarded wall, while underground their pale "
        "roots grow into a man and a woman who embrace; a mole brings a letter."
    ),
    hero="place",
    mood="tender",
    light="day",
    viewpoint="cut-away",
    props=("wall", "letter"),
    themes=("love", "secret"),
    interaction=True,
)


def frontier(p: Print) -> None:
    sky(p, "#a8c0b8 #f4e8c0", 400, cut=0.14)
    for x, lean, colour in ((130, 40, "#e898a0"), (680, -40, "#88a048")):
        bark(p, f"{x} 420, {x + lean * 0.2} 320, {x + lean} 220", (56, 36, 20), "#886840")
        foliage(
            p, f"{x + lean - 70} 230, {x + lean} 160, {x + lean + 70} 230", (62, 80, 62), colour
        )
    bricks(p, poly("356 110, 454 110, 464 480, 346 480"), "#a8a090", (44, 24))
    p.ink(stroke([f"{x} 112, {x + (x - 405) / 4} 56" for x in range(362, 456, 17)], (11, 1)), key=1)
    for x, facing in ((310, -1), (500, 1)):
        print_extra(
            p,
            figure(x, 396, 130, Person("lanky", "coat", hat="peaked"), "stand", facing=facing),
            top="#485040",
            hat="#485040",
        )
        p.ink(stroke(f"{x + facing * 22} 396, {x + facing * 22} 240", (4, 4, 1)), key=1)


def soil(p: Print) -> None:
    earth = below("-20 400, 400 392, 820 404") - poly("348 380, 462 380, 464 480, 346 480")
    carve(p, earth, "#806838", around(400, 700), shine=0, tone=0.13, gap=11, length=70)
    p.lay(stroke("-20 400, 346 394; 464 394, 820 404", (16, 16)), "#88a048", line=2)
    p.lay(
        gouges(disc(400, 690, 260), radiate(400, 660), halo(400, 660, 270) * 0.5, 9, 60), "#d87880"
    )


def rootlets(p: Print, path: str, count: int, reach: float, lean: float) -> None:
    threads = []
    for x, y, angle in spaced(path, count):
        turn = angle + pick((-1, 1)) * between(25, 60) + lean
        threads.append(
            [
                (x, y),
                polar(x, y, reach * 0.5, turn + jitter(20)),
                polar(x, y, reach * between(0.8, 1.2), turn + jitter(24)),
            ]
        )
    p.lay(stroke(threads, (9, 5, 1)), "#e0c898")


def lovers(p: Print) -> None:
    roots = (
        "130 400, 110 520, 170 660, 290 760",
        "130 400, 200 500, 270 600, 330 620",
        "680 400, 700 540, 640 680, 520 770",
        "680 400, 610 490, 560 580, 480 620",
        "330 900, 260 1010, 150 1060, 60 1170",
        "350 900, 370 1030, 450 1110, 440 1200",
        "470 900, 440 1020, 350 1100, 320 1200",
        "490 900, 560 1000, 680 1020, 780 960",
    )
    for n, path in enumerate(roots):
        rootlets(p, path, 7, 90, 0)
        model(
            p,
            tube(path, 40, 30, 34) if n < 4 else stroke(path, (76, 40, 20, 3)),
            "#f0dcb0",
            flow(path),
            hatch="#785028",
            tone=0.15,
            line=2.5,
        )
    lady = Person("slim", "gown", "wavy", "oval", "straight", "lashes", sleeves="none")
    man = Person("average", "shirt", "curls", "long", "straight", sleeves="none")
    she = figure(
        320,
        900,
        700,
        lady,
        "stand",
        "bliss",
        anchor="hips",
        tilt=8,
        near_hand=(500, 720),
        far_hand=(470, 690),
        wind=(-0.9, -0.3),
        view="profile",
        nod=-8,
    )
    he = figure(
        500,
        900,
        730,
        man,
        "stand",
        "tender",
        anchor="hips",
        facing=-1,
        tilt=-6,
        near_hand=(310, 830),
        far_hand=(320, 790),
        view="profile",
        nod=10,
    )
    with p.only(
        shape("0 400!, 800 400!, 800 900!, 560 900!, 480 960, 410 900!, 330 960, 250 900!, 0 900!")
    ):
        for lover in (he, she):
            print_person(
                p,
                lover,
                None,
                skin="#f4e0b8",
                top="#e8d0a0",
                legs="#e8d0a0",
                skirt="#e8d0a0",
                trim="#e8d0a0",
                hair="#b08850",
            )
            torso = person_shape(lover) - disc(lover.head[0], lover.head[1], lover.head_size * 0.7)
            p.ink(gouges(torso, contours(torso), 0.16, 9, 80), "#785028")
    for path in roots[4:]:
        with p.only(frayed(rect(0, 930, 800, 1200), heading(90), 30)):
            model(
                p,
                stroke(path, (84, 44, 20, 3)),
                "#e8d0a0",
                flow(path),
                hatch="#785028",
                tone=0.15,
                line=2.5,
            )


def mole(p: Print) -> None:
    p.lay(tube("820 1130, 640 1120", 110), "#d8c080", line=3)
    at = Frame(690, 1130, 1)
    fur(
        p,
        at.shape("-70 -8!, -30 -36, 30 -40, 76 0, 50 34, -30 30"),
        "#a8a8b0",
        heading(0),
        dark=True,
    )
    p.lay(at.disc(-72, -8, 8) | at.disc(-24, 30, 16, 9), "#e898a0", line=2)
    p.lay(at.poly("-120 0, -60 6, -64 46, -124 40"), "", line=2.5)
    p.ink(at.stroke("-120 0!, -92 26!, -60 6!", (3, 3)), key=1)
    p.cut(at.disc(-38, -16, 4))


def draw() -> Print:
    p = Print("forest", rose="#e07888")
    frontier(p)
    soil(p)
    lovers(p)
    mole(p)
    return p
