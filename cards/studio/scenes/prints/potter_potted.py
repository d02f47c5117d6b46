"""She shapes him, and he mends her. They are the same clay."""

from dataclasses import replace

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Print,
    Shape,
    arch,
    beam,
    carve,
    chips,
    disc,
    flow,
    hatch,
    heading,
    model,
    plaster,
    radiate,
    rect,
    ripples,
    shape,
    sky,
    stroke,
    whole,
    wipe,
    wood,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Figure, Mood, Person, figure

CARD = Card(
    description=(
        "A potter shapes a clay man on her wheel, and he reaches up to smooth a crack in her "
        "cheek, for she is made of clay too."
    ),
    hero="person",
    mood="tender",
    light="day",
    viewpoint="close-up",
    indoors=True,
    props=("pot", "potter's wheel"),
    themes=("making", "love"),
    interaction=True,
)

CLAY = "#d47c48"
CELADON = "#98c8b0"
POT = "-16 -84!, 16 -84!, 12 -66, 36 -40, 22 0!, -22 0!, -36 -40, -12 -66"


def workshop(p: Print) -> None:
    plaster(p, whole(), "#78b0a0")
    window = arch(430, 70, 750, 520)
    with p.only(window):
        sky(p, "#f8e0a0 #fcf4dc", 520, radiate(640, 160), 0.3)
    p.lay(window.edge(12) | rect(584, 74, 594, 520) | rect(430, 270, 750, 280), key=1)
    p.shade(whole() - window, wipe(0, 300, 0, 1100, 0, 0.7))
    beam(p, "440 520, 750 520, 620 1100, 60 900", "#f8e8b0", 0.3)
    wood(p, rect(410, 520, 800, 546), "#b88858", 0)
    for x, size, colour in ((470, 0.8, CELADON), (730, 1.15, CLAY)):
        model(p, Frame(x, 520, size).shape(POT), colour, heading(0))


def potter(p: Print) -> Figure:
    woman = Person(
        "curvy",
        "dress",
        "bun",
        "oval",
        "straight",
        "lashes",
        sleeves="rolled",
        apron=True,
        head_size=1.08,
    )
    posed = figure(
        250,
        340,
        1420,
        woman,
        "stand",
        Mood(0.7, 0.1, 2, 0.7, 0.45),
        anchor="head",
        lean=8,
        bend=14,
        nod=2,
        near_hand=(500, 900),
        far_hand=(610, 850),
        grips=("flat", "cup"),
        gaze=(0.8, 0.7),
    )
    print_person(
        p,
        replace(posed, front=[]),
        skin="#e4a470",
        hair="#20181c",
        top="#201c28",
        apron="#e8dcc0",
        trim=CELADON,
    )
    cracks = (
        "350 384, 326 398!, 332 416!, 306 432; 176 372, 202 390!, 194 410!, 222 430; 202 390, "
        "226 384; 200 470, 214 490!, 204 514"
    )
    p.cut(stroke(cracks, (3, 7, 3)).moved(3, 2))
    p.ink(stroke(cracks, (3, 7, 3)), key=1)
    return posed


def wheel(p: Print) -> None:
    carve(p, rect(490, 1080, 590, 1240), CELADON, heading(90))
    carve(p, disc(540, 1086, 240, 56), CELADON, heading(0))
    p.lay(disc(540, 1060, 240, 54), "#d8b888", line=4)
    p.ink(ripples(540, 1060, 226, 0.22, 6), key=0.9)


def clay_man(p: Print) -> None:
    man = Person("average", "leotard", "bald", "round", "broad", head_size=1.15)
    posed = figure(
        560,
        620,
        900,
        man,
        "look_up",
        "tender",
        anchor="head",
        facing=-1,
        view="quarter",
        nod=12,
        bend=14,
        far_hand=(352, 440),
        grips=("flat", "flat"),
        gaze=(-0.9, -0.8),
    )

    def throwing_rings(role: str, area: Shape) -> None:
        if role in ("top", "skin"):
            hatch(
                p, area.shrunk(3), "#8c4428", heading(-6, 3), area.lit(-16, 6) * 0.3 + 0.07, 10, 120
            )

    with p.only(rect(0, 0, 800, 1000)):
        print_person(
            p,
            posed.without("legs", "shoes", "trim"),
            skin=CLAY,
            top=CLAY,
            hair="#703820",
            white="#f0c8a0",
            iris="#703820",
            decorate=throwing_rings,
        )
    lump = shape("490 930!, 560 944, 630 926!, 650 1000, 700 1056!, 550 1090, 400 1056!, 462 1000")
    model(p, lump, CLAY, flow("400 1000, 550 1040, 700 1000"), tone=0.14, gap=9, length=140)
    p.lay(chips(12, 300, 960, 420, 1030, 8) | chips(10, 700, 940, 780, 1030, 8), CLAY, line=1.4)


def draw() -> Print:
    p = Print("desert", light=(1, -1), turquoise="#78bca4")
    workshop(p)
    posed = potter(p)
    wheel(p)
    clay_man(p)
    print_person(p, replace(posed, body=[]), skin="#e4a470", top="#201c28", halo=2)
    return p
