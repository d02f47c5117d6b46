"""Enormous ladders grow into the mist, and only the little stepladder has an apple."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Print,
    Shape,
    beam,
    below,
    carve,
    disc,
    fade,
    fur,
    glow,
    grass,
    halo,
    jitter,
    leaf,
    lerp,
    mist,
    model,
    radiate,
    rect,
    shadow,
    shape,
    sky,
    sprig,
    stroke,
    tube,
    union,
    wipe,
)
from cards.studio.hands.prints.people import print_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "In a misty forest of enormous ladders with tiny climbers, a sunbeam falls on one "
        "short stepladder with a red apple on top, which a hedgehog is climbing."
    ),
    hero="object",
    mood="triumphant",
    light="pale",
    viewpoint="below",
    props=("ladder", "apple"),
    themes=("ambition", "luck"),
)

ZENITH = (430, -900)


def toward_zenith(x: float, y: float, share: float) -> tuple[float, float]:
    return lerp(x, ZENITH[0], share), lerp(y, ZENITH[1], share)


def ladder(x: float, y: float, width: float) -> tuple[Shape, Shape]:
    """The rails, with their roots, and the rungs."""
    rails, rungs = [], []
    for side in (-1, 1):
        foot = x + side * width / 2
        top_x, top_y = toward_zenith(foot, y, 0.6)
        rails.append(tube(f"{foot} {y}, {top_x} {top_y}", width * 0.24, width * 0.09))
        rails.append(
            Frame(foot, y, width / 100).tube("0 -40, -12 0, -40 16; 0 -40, 12 0, 36 18", 22, 16, 2)
        )
    share = 0.04
    while share < 0.58:
        (x0, y0), (x1, y1) = (toward_zenith(x + side * width / 2, y, share) for side in (-1, 1))
        rungs.append(f"{x0} {y0 + jitter(3)}, {x1} {y1 + jitter(3)}")
        share += width * (1 - share) ** 2 / 2700
    return union(rails), tube("; ".join(rungs), width * 0.1)


def depths(p: Print) -> None:
    sky(p, "#f8f4dc #dce4c8 #a8c0a0", 900, radiate(*ZENITH), 0.1)
    for colour, y, width, places in (
        ("#b0c4ac", 900, 46, range(30, 800, 105)),
        ("#789880", 940, 74, range(90, 800, 190)),
    ):
        for x in places:
            rails, rungs = ladder(x + jitter(24), y, width)
            p.lay(rails | rungs, colour, amount=wipe(0, 760, 0, 40, 1, 0.1))
    ground = below("-20 930, 300 900, 820 936")
    p.lay(ground, fade("#88a870 #385838", 900, 1200))
    grass(p, ground, "key .8", 0.2, 26)


def giants(p: Print) -> None:
    for x, y, width, dark in (
        (330, 990, 110, False),
        (790, 1020, 150, False),
        (90, 1150, 210, True),
    ):
        rails, rungs = ladder(x, y, width)
        for timber in (rungs, rails):
            if dark:
                carve(p, timber, "#b8c8a0", shine=0.7)
            else:
                model(p, timber, "#788868", tone=0.12, line=2.6)
        for share in (0.17, 0.3, 0.41):
            twig_x, twig_y = toward_zenith(x + width / 2, y, share)
            sprig(
                p,
                f"{twig_x} {twig_y}, {twig_x + 36} {twig_y - 20}, {twig_x + 60} {twig_y - 64}",
                "#88b058",
                4,
                30,
            )


def climbers(p: Print) -> None:
    for index, (x, y, height) in enumerate(((160, 560, 230), (356, 470, 130), (690, 420, 150))):
        man = Person(("lanky", "stout", "slim")[index], "jacket", hat="top")
        print_person(
            p,
            figure(x, y, height, man, "climb", "effort", anchor="hips"),
            halo=2,
            skin=("rosy", "brown", "tan")[index],
            top="#586878",
        )
    mist(p, "-40 150, 300 190, 840 130", 130, "")


def stepladder(p: Print) -> None:
    beam(p, "500 0, 580 0, 730 1130, 380 1130", "#fce890", 0.8)
    p.lay(disc(556, 1116, 190, 44), "#e0e080", amount=halo(556, 1116, 220))
    glow(p, 550, 770, 170, "#fff0a0")
    shadow(p, disc(570, 1122, 130, 14))
    model(p, tube("590 870, 670 1100; 530 870, 590 1090", 16), "#986830")
    for y, left in ((930, 490), (995, 474), (1060, 458)):
        model(p, rect(left, y - 9, left + 96 + (y - 930) * 0.1, y + 9), "#f0c050")
    model(p, tube("506 866, 444 1124; 594 866, 560 1130", 19), "#e8b040")
    model(p, rect(484, 848, 620, 872), "#f0c050")
    p.ink(stroke("550 752, 552 726, 564 708", (6, 9)), key=1)
    leaf(p, Frame(556, 728, 0.7, -20), "#68a040")
    model(
        p,
        shape(
            "550 754, 590 740, 616 780, 600 832, 572 850, 550 844, 526 850, 496 826, "
            "486 776, 512 742"
        ),
        fade("#f08828 #d82018", 730, 800),
    )


def hedgehog(p: Print) -> None:
    at = Frame(470, 960, 1, -52)
    p.ink(at.tube("20 20, 44 44; -30 20, -26 50", 8), key=1)
    model(p, at.shape("10 -26, 50 -14, 84 4!, 50 24, -40 30"), "#f0d8a8")
    spines = at.shape("36 -22!, 0 -44, -50 -34, -66 10, -44 28!, 10 14")
    fur(p, spines, "#f0d8a8", radiate(*at.at(70, 20)), dark=True, length=30, tone=0.5)
    p.ink(at.disc(84, 4, 6) | at.disc(52, -2, 4), key=1)


def draw() -> Print:
    p = Print("orchard")
    depths(p)
    giants(p)
    climbers(p)
    stepladder(p)
    hedgehog(p)
    return p
