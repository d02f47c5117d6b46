"""Everyone loves what the giant left behind. Nobody has asked him back."""

from dataclasses import replace

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Graded,
    Print,
    Shape,
    carve,
    cloud,
    curve,
    fir,
    glow,
    gouges,
    heading,
    hills,
    jitter,
    model,
    noise,
    pick,
    pieces,
    radiate,
    rect,
    ring,
    ripples,
    sky,
    spaced,
    stripes,
    tube,
    union,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Person, figure, stranger

CARD = Card(
    description=(
        "A giant's footprint full of rain has become a seaside resort with bathers and striped "
        "huts, while far off at the end of the trail the giant looks back."
    ),
    hero="place",
    mood="joyful",
    light="pale",
    viewpoint="above",
    props=("parasol",),
    themes=("play", "stranger"),
)

FOOT = Frame(370, 870, 0.95, 40)
CORAL = "#f07058"


def footprint(at: Frame, squash: float = 1) -> Shape:
    sole = curve(
        "-140 -200, -20 -236, 130 -170, 156 -30, 116 140, 100 290, 10 350, -80 290, "
        "-74 150, -50 30, -130 -70",
        True,
    )
    toes = [
        ring(x, y, rx, ry)
        for x, y, rx, ry in (
            (-104, -310, 54, 66),
            (-6, -314, 34, 46),
            (62, -292, 29, 39),
            (118, -256, 25, 33),
            (162, -208, 21, 27),
        )
    ]
    return pieces(at(outline * (1, squash)) for outline in (sole, *toes))


def bather(index: int) -> Person:
    return replace(
        stranger(index),
        garment="leotard",
        sleeves="none",
        legwear="bare",
        footwear="bare",
        hat=None,
        scarf=False,
    )


def parasol(p: Print, at: Frame) -> None:
    p.shade(at.disc(24, 4, 50, 13), 0.5)
    p.ink(at.tube("0 0, 0 -90", 4), key=1)
    canopy = at.shape("-66 -66!, -40 -102, 0 -114, 40 -102, 66 -66!, 0 -58")
    p.lay(canopy)
    p.lay(
        canopy
        & at.poly("0 -116, -70 -60, -42 -54; 0 -116, -14 -54, 14 -54; 0 -116, 42 -54, 70 -60"),
        CORAL,
    )
    p.outline(canopy)


def hut(p: Print, at: Frame, colour: str) -> None:
    front = at.poly("-32 0, -32 -66, 0 -96, 32 -66, 32 0")
    p.shade(at.poly("32 0, 70 -10, 70 -50, 32 -60"), 0.5)
    p.lay(front)
    p.lay(front.where(stripes(90, 18)), colour)
    p.ink(front.edge(3) | at.rect(-11, -46, 11, 0) | at.tube("-38 -62, 0 -98!, 38 -62", 7), key=1)


def giant(p: Print) -> None:
    sky(p, "#58b0b8 #c8e8d8 #fce0a8", 470, radiate(560, 400), 0.16)
    glow(p, 560, 300, 260, "#fff4d0")
    man = Person(
        "burly",
        "tunic",
        "tousled",
        "pear",
        "bulb",
        beard="short",
        legwear="shorts",
        footwear="bare",
        head_size=1.3,
    )
    posed = figure(
        540,
        130,
        640,
        man,
        "walk",
        "sorrow",
        anchor="head",
        look_back=True,
        gaze=(-1, 0.8),
        nod=14,
        wind=(-0.4, 0),
    )
    print_person(
        p, posed, skin="tan", top="#282448", legs="#282448", hair="#302020", beard="#302020"
    )
    cloud(p, "600 330, 720 300, 830 320", (20, 44, 30))
    cloud(p, "210 250, 330 260, 420 280", (16, 34, 16))


def sands(p: Print) -> None:
    hills(p, "-20 380, 160 350, 400 430, 620 440, 820 390", "#7868a0 #d8b0a8", 110)
    beach = hills(p, "-20 470, 400 456, 820 476", "#f0c080 #fce8b8 #f8d898", 700)
    p.ink(gouges(beach, heading(-8, 24, 90), noise(140, 40) * 0.25 + 0.1, 10), clay=0.45)
    for at, squash in (
        (Frame(250, 570, 0.4, 8, -1), 0.36),
        (Frame(440, 510, 0.26, 6), 0.26),
        (Frame(500, 472, 0.16, 0, -1), 0.2),
    ):
        p.lay(footprint(at, squash), "#38a0a8", line=1 + at.size * 5)
    p.ink(
        union([fir(x, 500 - x * 0.2, 150 - x * 0.7 + jitter(14)) for x in range(0, 170, 24)]),
        key=0.95,
    )


def pool(p: Print) -> None:
    hollow = footprint(FOOT)
    model(p, hollow.grown(24), "#fcf0c8", shade=0.7, line=0, hatch="clay 1")
    carve(p, hollow, "#d88850", heading(90), ground="#583038", shine=0.7)
    surface = hollow & hollow.moved(0, 16)
    p.lay(surface, Graded("#78d8c8 #28a0b0 #185880", surface.soft(40) * 2 - 0.9))
    p.cut(gouges(surface, heading(0, 10), 0.1 + noise(60) * 0.14, 11), depth=0.75)
    p.outline(hollow, 4)


def swimmer(p: Print, x: float, y: float, index: int, ring_colour: str) -> None:
    size = y / 800
    p.cut(ripples(x, y + 6, 64 * size, 0.35, 2))
    body = figure(
        x,
        y + 8,
        190 * size,
        bather(index),
        ("cheer", "wave")[index % 2],
        "joy",
        anchor="hips",
        facing=pick((-1, 1)),
        tilt=jitter(14),
    )
    with p.only(rect(0, 0, 800, y + 2)):
        print_person(
            p, body, skin=("tan", "rosy", "deep", "golden")[index % 4], top="#fcf4e0", halo=1.5
        )
    model(p, Frame(x, y, size).tube("-32 -2, 0 8, 32 -2", 20), ring_colour, line=2.4, shade=0.4)


def resort(p: Print) -> None:
    for n, (x, y, _) in enumerate(spaced("200 690, 140 780, 80 910", 3)):
        hut(p, Frame(x, y, 0.9 + n * 0.25), (CORAL, "#48b0b0")[n % 2])
    for index, (x, y, colour) in enumerate(
        ((400, 780, CORAL), (500, 870, "#fcd860"), (220, 1060, CORAL))
    ):
        swimmer(p, x, y, index + 2, colour)
    parasol(p, Frame(730, 880, 0.8, 8))
    p.lay(tube("500 1110, 360 1030", 20), "#d8804c", line=2.6)
    print_person(
        p,
        figure(400, 960, 200, bather(11), "leap", "laugh", facing=-1),
        top=CORAL,
        skin="brown",
        halo=2,
    )
    parasol(p, Frame(720, 1270, 2.4, -14))


def draw() -> Print:
    p = Print("desert", clay="#f07858")
    giant(p)
    sands(p)
    pool(p)
    resort(p)
    return p
