"""Night does her round, a dream for each chimney. One customer wants to change his."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Print,
    Shape,
    around,
    below,
    bricks,
    disc,
    glow,
    house,
    jitter,
    model,
    polar,
    rect,
    scales,
    shape,
    sky,
    stars,
    stroke,
    tube,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Figure, Person, figure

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

LIME = "#d8e860"
MINT = "#90d8b0"
BAD_DREAM = "#9068c0"


def dream(p: Print, at: Frame, colour: str, extras: str) -> None:
    p.lay(at.stroke(extras, (13, 10, 3)), colour, line=2)
    model(
        p,
        at.shape("-34 0, -22 -28, 10 -32, 34 -10, 30 22, 0 32, -26 24"),
        colour,
        line=2.5,
        shade=0.5,
    )
    for x in (-13, 11):
        p.lay(at.disc(x, -8, 9), "", line=1.6)
        p.ink(at.disc(x - 1, -6, 4.2), key=1)
    mouth = "-12 20, 0 12, 12 19" if colour == BAD_DREAM else "-12 12, 0 18, 12 11"
    p.ink(at.stroke(mouth, 3.5), key=1)


def night(p: Print) -> Figure:
    woman = Person("plump", "robe", "wavy", "round", "broad", "lashes", lips=True, head_size=1.05)
    posed = figure(
        490,
        270,
        1300,
        woman,
        "peer",
        "tender",
        anchor="head",
        facing=-1,
        view="quarter",
        lean=-12,
        nod=16,
        far_hand=(170, 500),
        near_hand=(690, 716),
        grips=("hold", "pinch"),
        wind=(0.7, -0.2),
        gaze=(-0.8, 0.9),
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
        halo=2,
    )
    return posed


def pram(p: Print) -> None:
    glow(p, 520, 740, 190, LIME)
    for x, y, size, colour, extras in (
        (440, 750, 1.15, MINT, "-14 -24, -34 -60, -20 -84; 12 -26, 24 -64, 44 -76"),
        (580, 742, 1.1, "#f0d8a0", "0 -26, 4 -90; -28 -10, -60 -40; 28 -10, 58 -44"),
        (510, 758, 1.25, LIME, "-20 -22, -30 -52; 0 -28, 0 -60; 20 -22, 30 -52"),
    ):
        dream(p, Frame(x, y, size, jitter(14)), colour, extras)
    p.lay(tube("630 800, 670 730, 716 712", 10), "#e8dcb0", line=2)
    basket = shape("376 786!, 650 786!, 626 880, 510 910, 404 880")
    model(p, basket, "#d0a070")
    scales(p, basket, 18)
    for x in (440, 590):
        p.lay(
            disc(x, 930, 52) - disc(x, 930, 42)
            | stroke(
                [np.array([(x, 930), polar(x, 930, 46, a)]) for a in range(0, 360, 45)], (5, 5)
            ),
            "#e8dcb0",
            line=1.5,
        )


def roofs(p: Print) -> None:
    bricks(p, rect(132, 760, 200, 960), "#d0a070", (30, 18))
    p.lay(rect(122, 744, 210, 768), "#e8dcb0", line=3)
    p.outline(rect(132, 766, 200, 960), 3)
    for x, y, size, wall, lit in (
        (60, 1130, 1.75, "#8878b8", LIME),
        (660, 1260, 1.5, "#6858a0", "key .9"),
        (440, 1290, 1.6, "#7868b0", LIME),
        (220, 1330, 1.7, "#584890", "key .9"),
    ):
        house(p, Frame(x, y, size), wall, "#383068", lit)


def child(p: Print) -> None:
    boy = Person(
        "child", "jumper", "tousled", "round", "snub", "round", footwear="bare", hat="nightcap"
    )
    posed = figure(276, 1090, 240, boy, "reach", "stern", view="quarter", gaze=(0.5, -1))
    x, y = posed.far_hand
    dream(
        p,
        Frame(x + 4, y - 30, 0.85, 14),
        BAD_DREAM,
        "-24 -16, -58 -34; -10 -26, -22 -62; 12 -26, 24 -62; 28 -12, 62 -28; 28 12, 58 26; "
        "-28 12, -58 24",
    )
    print_person(p, posed, skin="pale", top="#f4ecd8", legs="#f4ecd8", hat=MINT, halo=2)


def draw() -> Print:
    p = Print("violet", light=(-1, 0.4))
    sky(p, "#403880 #8870c0 #c8b8dc #e8e8b0", 1100, around(170, 620), 0.16)
    glow(p, 166, 640, 160, LIME)
    p.lay(below("-20 1090, 820 1070"), "#282050")
    x, y = night(p).far_hand
    pram(p)
    roofs(p)
    p.lay(stroke(f"{x} {y}, {x - 14} {y + 50}, {x - 4} {y + 110}", (5, 9, 16)), LIME, line=2)
    dream(
        p,
        Frame(x - 4, y + 140, 1.35, -8),
        LIME,
        "-16 24, -24 56; 14 26, 22 56; -28 -8, -62 -30; 30 -6, 64 -26",
    )
    child(p)
    return p
