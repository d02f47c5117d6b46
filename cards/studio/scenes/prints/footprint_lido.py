"""Everyone loves what the giant left behind. Nobody has asked him back."""

from dataclasses import replace

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Graded,
    Print,
    Shape,
    below,
    cloud,
    contours,
    curve,
    fade,
    fir,
    gouges,
    heading,
    jitter,
    model,
    noise,
    pick,
    pieces,
    rect,
    ring,
    ripples,
    sky,
    spaced,
    stripes,
    tube,
)
from cards.studio.hands.prints.people import print_extra, print_person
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

FOOT = Frame(370, 790, 1, 20)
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


def sands(p: Print) -> None:
    sky(p, "#a0dcd8 #fcf0d0", 230)
    beach = below("-20 230, 400 216, 820 226")
    p.lay(beach, fade("#f0c890 #fce8b8 #f8dca0", 220, 1200), line=2)
    p.ink(gouges(beach, heading(-8, 24, 90), noise(140, 40) * 0.25 + 0.08, 10), clay=0.4)
    for at, squash in (
        (Frame(250, 370, 0.36, 0, -1), 0.4),
        (Frame(450, 310, 0.24), 0.3),
        (Frame(430, 266, 0.15, 0, -1), 0.25),
        (Frame(530, 246, 0.1), 0.2),
    ):
        mark = footprint(at, squash)
        p.lay(mark, "#60c0b8", line=1 + at.size * 4)


def giant(p: Print) -> None:
    man = Person(
        "burly",
        "tunic",
        "tousled",
        "pear",
        "bulb",
        beard="short",
        legwear="shorts",
        footwear="bare",
    )
    print_person(
        p,
        figure(580, 244, 210, man, "slump", "sorrow", look_back=True, gaze=(-1, 0.6)),
        skin="tan",
        top="#8070a8",
        legs="#504868",
        hair="#403030",
        beard="#403030",
    )
    cloud(p, "470 150, 540 156", (12, 20, 10))
    cloud(p, "620 120, 720 110", (12, 24, 14))
    for x in (630, 646, 520):
        p.lay(fir(x, 234, 26), "#488880")


def pool(p: Print) -> None:
    water_line = footprint(FOOT)
    model(p, water_line.grown(22), "#fcf0c8", shade=0.7, line=2.4, hatch="clay 1")
    p.lay(water_line, Graded("#c8f0e0 #48c0c0 #2890a8", water_line.soft(40) * 2 - 0.9), line=4)
    p.cut(gouges(water_line, contours(water_line), 0.2 + noise(60) * 0.14, 11), depth=0.75)
    p.shade(water_line, water_line.lit(-6, -14) * 0.7)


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


def swimmer(p: Print, x: float, y: float, index: int, ring_colour: str) -> None:
    p.cut(ripples(x, y + 6, 54, 0.35, 2))
    body = figure(
        x,
        y + 8,
        150,
        bather(index),
        pick(("cheer", "wave")),
        "joy",
        anchor="hips",
        facing=pick((-1, 1)),
    )
    with p.only(rect(0, 0, 800, y + 2)):
        print_extra(
            p,
            body,
            skin=("tan", "rosy", "deep", "golden")[index % 4],
            top=pick((CORAL, "#fcf4e0", "#403860")),
        )
    if ring_colour:
        model(
            p,
            tube([[(x - 28, y - 2), (x, y + 8), (x + 28, y - 2)]], 17),
            ring_colour,
            line=2.4,
            shade=0.4,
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


def resort(p: Print) -> None:
    for n, (x, y, _) in enumerate(spaced("150 560, 110 690, 90 830", 3)):
        hut(p, Frame(x, y, 1 + n * 0.1), (CORAL, "#48b0b0")[n % 2])
    for x, y, size in ((690, 800, 1.05), (650, 970, 1.2), (690, 1130, 1.3), (80, 1010, 1)):
        parasol(p, Frame(x, y, size, jitter(12)))
    for index, (x, y, colour) in enumerate(
        (
            (378, 480, "#fcd860"),
            (470, 680, CORAL),
            (350, 690, ""),
            (430, 830, "#fcd860"),
            (350, 940, ""),
            (290, 1060, CORAL),
        )
    ):
        swimmer(p, x, y, index + 2, colour)
    p.lay(tube("560 960, 440 930", 16), "#d8804c", line=2.6)
    print_extra(
        p, figure(530, 890, 160, bather(11), "jump", "joy", facing=-1), top=CORAL, skin="brown"
    )
    print_extra(
        p, figure(480, 1150, 150, bather(14), "run", "joy", facing=-1), top="#48b0b0", skin="rosy"
    )


def draw() -> Print:
    p = Print("desert", clay="#f07858")
    sands(p)
    giant(p)
    pool(p)
    resort(p)
    return p
