"""The boundary goes all the way up. The cat finds it warm on both sides."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "A garden fence climbs into the sky and splits the dismayed sun in two, and two angry "
        "neighbours each haul on a rope tied to their half, while a cat dozes on top."
    ),
    hero="place",
    mood="angry",
    light="day",
    viewpoint="below",
    props=("fence", "sun"),
    themes=("quarrel", "neighbours"),
    interaction=True,
)

FOOT, TOP = (370, 1240), (450, 190)
SEAM = "450 -40!, 446 240!, 370 1240!"


def skies(box: Box) -> None:
    box.sheet(6)
    kit.backdrop(box, "#b84828 #e88840 #f8d088")
    box.cut(
        kit.joined(SEAM, [(840, 1240), (840, -40)]),
        "#184868 #287888 #98d0b8",
        crumple=0.25,
        glow=0.15,
    )
    box.sheet(16)
    with box.at((60, 1060), 10):
        kit.house(box, (0, 0), 220, 300, "#e8b868", "#883020")
    with box.at((760, 1060), -10):
        kit.house(box, (0, 0), 200, 340, "#78a8b0", "#283858", "hip")
    box.sheet(28)
    kit.hill(box, "-40 1040, 200 1050, 380 1080", "#b89838 #785820")
    kit.hill(box, "380 1080, 600 1050, 840 1040", "#489870 #1c5048")


def half_sun(box: Box, point: kit.Point, angle: float, flip: bool) -> None:
    with box.at(point, angle, 1, flip):
        split = "0 170!, 10 110!, -8 60!, 10 0!, -8 -70!, 8 -120!, 0 -170!"
        for reach, offset, ray in ((130, 0, "#f8a020 #f8d040"), (90, 9, "#ffd040 #fff4b0")):
            for turn in range(-78 + offset, 86, 18):
                kit.leaf(box, kit.polar((0, 0), 150, turn), turn, reach, 46, ray, 0.14, glow=0.35)
        box.cut(
            kit.joined(kit.arc(0, 0, 170, -90, 90), split),
            kit.wash("#fff8c0 #ffd848 #f8a028", (0, 0), radius=180),
            relief=kit.dome((0, 0), 170, 0.4),
            glow=0.35,
            edge=1,
        )
        kit.eye(box, (74, -34), 36, "#a85818", (0.5, 0.9), 0.05, "#f8c038", -18, True, "#ffffff")
        box.lines("30 -104, 70 -82, 116 -74", "#c86018", 9, 10, 3)
        box.cut("8 66!, 50 76, 72 112!, 40 104, 9 104!", "#982818")
        box.tint(kit.oval(108, 36, 30, 22), "#f86038", 0.6)


def fence(box: Box) -> None:
    box.sheet(62)
    for foot, top in ((320, 432), (410, 462)):
        box.strip(f"{foot} 1240, {top} 130", kit.woodgrain("#784828 #986038", 90), 26, 12)
    for n, t in enumerate(np.linspace(1, 0, 21) ** 0.8):
        box.sheet(66 + n)
        x, y = FOOT[0] + (TOP[0] - FOOT[0]) * t, FOOT[1] + (TOP[1] - FOOT[1]) * t
        with box.at((x, y), 94 + kit.jitter(4), 1.2 - t * 0.7):
            box.cut(
                "-24 90!, -24 -76!, 0 -116!, 24 -76!, 24 90!",
                kit.woodgrain("#fff4e0 #e8dcc8", 90),
                score="0 -116, 0 90",
                fold=0.25,
                gap=3,
            )
            box.mark([kit.oval(0, -34, 4), kit.oval(0, 40, 4)], "#483030")


def cat(box: Box) -> None:
    box.sheet(70)
    with box.at((446, 146), 0, 1.1):
        box.strip("-50 10, -70 50, -56 100, -74 130", "#282030", 18, 14)
        kit.cover(box, kit.oval(-4, 0, 62, 32), "#585060 #201828", "fur", 24, 150)
        box.lines(["30 14, 40 64", "-20 20, -24 60"], "#282030", 18, 14)
        box.cut(
            [
                kit.oval(56, -10, 32, 27),
                kit.shape("30 -24!, 32 -58!, 54 -34!"),
                kit.shape("60 -34!, 82 -56!, 86 -20!"),
            ],
            "#383040",
            puff=0.5,
        )
        box.lines(["38 -12, 45 -7, 52 -12", "62 -12, 69 -7, 76 -12"], "#f8e8a0", 3)
        box.bead((57, 0), 4, "#f890a0")


def neighbours(box: Box) -> None:
    box.sheet(96)
    woman = Person("plump", "dress", "topknot", "square", "pointed", glasses=True, footwear="boots")
    man = Person("burly", "waistcoat", "bald", "pear", "broad", beard="handlebar", sleeves="rolled")
    she = figure(160, 1170, 500, woman, "pull", "shout", near_hand=(176, 830), far_hand=(190, 780))
    he = figure(
        640, 1180, 520, man, "pull", "anger", facing=-1, near_hand=(626, 830), far_hand=(616, 776)
    )
    box.thread(
        [
            "300 520, 190 780, 176 830, 220 1000, 250 1170",
            "590 540, 616 776, 626 830, 570 1000, 540 1170",
        ],
        "#f8e8c0",
        9,
    )
    for x, y in ((300, 520), (590, 540)):
        box.quill(kit.coil((x, y), 16, 2), "#c89858", 8, 4)
    cut_person(
        box, she, skin="pale", hair="#783020", top=kit.printed("#782848", "#f8c8a0", "flowers", 18)
    )
    cut_person(
        box,
        he,
        skin="brown",
        hair="#201818",
        top=kit.printed("#e8c048", "#886020", "checks", 14),
        shirt="#fff4e0",
        legs="#283048",
    )


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-95, slant=0.8, spot=(430, 560, 1050), focus=80))
    skies(box)
    box.sheet(40)
    half_sun(box, (380, 370), -12, True)
    half_sun(box, (496, 384), 16, False)
    fence(box)
    cat(box)
    neighbours(box)
