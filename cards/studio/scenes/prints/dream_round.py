"""Night does her round, a dream for each chimney. One customer wants to change his."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Graded,
    Print,
    Shape,
    arch,
    around,
    between,
    bricks,
    carve,
    disc,
    distance,
    glow,
    gouges,
    heading,
    house,
    model,
    part,
    points,
    polar,
    poly,
    rect,
    scales,
    shape,
    sky,
    star,
    stars,
    stroke,
    tube,
    wood,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Figure, Person, figure, head

CARD = Card(
    description=(
        "A huge gentle woman in a starry robe wheels a pram of small glowing beasts over the "
        "roofs and lowers one into a chimney, while a child holds a spiky one up to her."
    ),
    hero="person",
    mood="eerie",
    light="night",
    viewpoint="wide",
    motifs=("stars", "child"),
    props=("pram", "chimney"),
    themes=("sleep", "trade"),
    interaction=True,
)

LIME = "#e4ec78"
BEASTS = {
    "horse": (
        "-30 0, 20 0, 30 -34, 50 -26; -28 4, -40 40; -16 6, -14 42; 18 6, 20 42; "
        "24 0, 46 14, 42 30; -34 -4, -56 -4, -60 16; 0 -6, -14 -44, -40 -52; 32 -38, 42 -62"
    ),
    "hare": (
        "-24 20, 4 4, 20 -16, 38 -10; 16 -20, 0 -62; 24 -22, 26 -64; -24 24, 4 40; 10 10, 30 36"
    ),
    "swan": "-44 0, -14 24, 22 20, 20 -14, 26 -44, 50 -34; -4 16, -26 -30",
}


def dream(p: Print, at: Frame, beast: str, colour: str) -> None:
    bubble = at.disc(0, -6, 78)
    p.lay(
        bubble,
        Graded(f"#fffce0 {colour}", distance(*at.at(0, -6)) * (1 / (70 * at.size))),
        line=2.5,
    )
    trunk, *limbs = BEASTS[beast].split("; ")
    body = at.tube(trunk, 36, 30, 20, 16) | at.stroke("; ".join(limbs), (17, 13, 6))
    model(p, body, "#fffce8", line=3, shade=0.5)
    x, y = points(trunk)[-2:].mean(axis=0)
    p.ink(at.disc(x - 3, y - 3, 3.4), key=1)


def night(p: Print) -> Figure:
    woman = Person("plump", "robe", "wavy", "round", "broad", "lashes", lips=True, sleeves="long")
    posed = figure(
        500,
        210,
        1250,
        woman,
        "peer",
        "tender",
        anchor="head",
        facing=-1,
        view="quarter",
        lean=-4,
        nod=18,
        far_hand=(215, 300),
        near_hand=(730, 640),
        grips=("hold", "pinch"),
        wind=(0.9, -0.2),
        gaze=(-0.9, 0.7),
    )

    def spangle(role: str, area: Shape) -> None:
        if role in ("top", "hair"):
            p.lay(stars(150, 0, 0, 800, 1100, 15) & area.shrunk(4), "#f8f0b0")

    print_person(
        p,
        posed,
        skin="#b0a0d4",
        cheek="#9880c8",
        nose="#a890d0",
        lip="#604090",
        hair="#181430",
        top="#1c1840",
        trim="#8062b4",
        iris="#68b090",
        decorate=spangle,
        halo=3,
    )
    return posed


def pram(p: Print) -> None:
    at = Frame(600, 730, 1, 8)
    dream(p, at.frame(56, -70, 0.8), "swan", "#90d8b0")
    dream(p, at.frame(-56, -74, 0.9), "hare", "#f0c880")
    p.lay(at.tube("110 0, 120 -80, 150 -110", 10), "#e8dcb0", line=2)
    basket = at.shape("-130 -24!, 126 -24!, 104 60, 0 86, -104 60")
    model(p, basket, "#d0a070")
    scales(p, basket, 18)
    for u in (-70, 70):
        spokes = at.stroke(
            [[(u, 104), polar(u, 104, 44, turn)] for turn in range(0, 360, 45)], (5, 5)
        )
        p.lay(at.disc(u, 104, 50) - at.disc(u, 104, 40) | spokes, "#e8dcb0", line=1.5)


def attic(p: Print) -> None:
    """The nearest house, cut open from the chimney down to the pillow."""
    p.lay(poly("380 858, 820 920, 820 1220, 380 1220"), "#484088", line=4)
    scales(p, poly("380 858, 820 920, 820 1220, 380 1220"), 36)
    stack = rect(130, 590, 290, 860)
    bricks(p, stack, "#c09068", (44, 24))
    p.outline(stack, 4)
    model(p, rect(114, 570, 306, 606), "#e8dcb0")
    room = poly("-20 900, 260 730, 600 1220, -20 1220")
    p.lay(room, Graded("#f8f4c0 #98c8a0 #504890", distance(210, 920) * (1 / 400)))
    p.ink(gouges(room, heading(90), 0.1, 14, 140), violet=0.6)
    carve(p, tube("-30 900, 260 730!, 610 1230", 44), "#a890d0", shine=0.6)
    p.lay(tube("210 620, 210 820", 56), LIME, line=3)
    wood(p, arch(30, 970, 90, 1220), "#a07850")
    model(p, shape("70 1010!, 170 1010, 260 1000!, 270 1130!, 70 1140!"), "", shade=0.5)
    print_person(
        p,
        head(
            176,
            1054,
            150,
            Person("elder", hair="balding", nose="bulb", beard="moustache", hat="nightcap"),
            "sleep",
            tilt=-40,
        ),
        skin="brown",
        hair="#e8e8e0",
        hat="#8062b4",
    )
    quilt = shape("60 1220!, 90 1150, 230 1100, 330 1060, 450 1130, 520 1220!")
    model(p, quilt, "#68b898")
    scales(p, quilt.shrunk(4), 30)
    for x, y, r in (
        (210, 650, 14),
        (210, 710, 18),
        (210, 776, 20),
        (226, 858, 30),
        (240, 920, 20),
        (226, 962, 12),
    ):
        p.lay(disc(x, y, r), "#fffce8", line=2.5)


def child(p: Print) -> None:
    boy = Person("child", "jumper", "tousled", "round", "snub", "round", footwear="bare")
    posed = figure(
        700,
        1190,
        300,
        boy,
        "reach",
        "stern",
        facing=-1,
        view="quarter",
        gaze=(-0.5, -1),
        far_hand=(616, 990),
    )
    at = Frame(posed.far_hand[0] - 20, posed.far_hand[1] - 24)
    part(p, poly(star(*at.at(0, 0), 64, 11)) | at.disc(0, 0, 36), 4, LIME)
    p.lay(poly(star(*at.at(0, 0), 64, 11)) | at.disc(0, 0, 36), key=1)
    p.lay(
        at.poly("-26 -16, -4 -6, -20 2; 26 -16, 4 -6, 20 2") | at.stroke("-14 20, 0 13, 14 20", 5),
        LIME,
    )
    print_person(p, posed, skin="pale", top="#f4ecd8", legs="#f4ecd8", halo=2)


def draw() -> Print:
    p = Print("violet", light=(-1, 0.4))
    sky(p, "#302868 #7060b0 #c8b8dc", 900, around(210, 470), 0.18)
    for x in (20, 90, 330, 400):
        house(p, Frame(x, 880, 0.9), "#7868b0", "#383068", LIME, tall=between(90, 150))
    glow(p, 210, 470, 200, LIME)
    x, y = night(p).far_hand
    attic(p)
    pram(p)
    p.lay(stroke([[(x, y), (210, 380)]], (6, 6)), LIME, line=2)
    dream(p, Frame(210, 484, 1.4, -8), "horse", LIME)
    child(p)
    return p
