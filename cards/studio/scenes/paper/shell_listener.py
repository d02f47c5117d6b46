"""He listens for the sea. Inside the shell, she listens for the land."""

from dataclasses import replace

import numpy as np

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import (
    Person,
    figure,
    hand,
)

CARD = Card(
    description=(
        "A boy shuts his eyes and holds a great shell to his ear, and inside the cut-open "
        "shell a little mermaid listens to a tiny lit house."
    ),
    hero="person",
    mood="tender",
    light="pale",
    viewpoint="cut-away",
    motifs=("child",),
    props=("shell",),
    themes=("music", "home"),
    interaction=True,
)

SKIN = "#a06238"
NACRE = "#fff4e4 #f8d4c0 #eca898"
GROTTO = "420 600, 520 520, 650 540, 716 660, 690 810, 570 880, 450 830, 400 720"


def shore(box: Box) -> None:
    box.sheet(26)
    kit.backdrop(box, "#b4dcd8 #f8ecd4 #fcdcc0")
    kit.cloud(box, (680, 190), 260, "#fffaf0 #f4dcd0")
    kit.far_birds(box, [(560, 90, 50), (730, 290, 34)], "#588c98")
    box.forward(8)
    kit.sea(
        box, "-40 390, 840 380", "-40 900, 840 860", "#a4d8d0 #68b8b4 #3c9498", 5, crests=90, step=5
    )
    box.forward(6)
    kit.hill(box, "-40 1040, 400 1060, 840 1000", "#f4dcb0 #dcb888", torn=9)


def boy(box: Box) -> None:
    box.sheet(84)
    child = Person("child", "jumper", "curls", "round", "broad", "round")
    posed = figure(225, 370, 1750, child, "stand", "bliss", anchor="head", facing=-1, nod=-16)
    cut_person(
        box,
        replace(posed, front=[]),
        skin=SKIN,
        hair="#30201c",
        top=kit.printed("#f4ecdc", "#2c6888", "stripes", 56, 6),
        trim="#2c6888",
    )


def spire(box: Box) -> None:
    for index in range(5, -1, -1):
        box.forward(2)
        radius = 178 * 0.68**index
        at = kit.polar((770, 1130), 290 * 0.68**index, -118)
        with box.at(at, -28):
            kit.row(
                box,
                kit.arc(0, 0, radius * 0.92, 0, 180, radius * 0.5),
                NACRE,
                "leaf",
                (radius * 0.36, radius * 0.36),
                (10, 170),
                7,
            )
            box.cut(
                kit.oval(0, 0, radius, radius * 0.56),
                kit.printed("#f8dcc4", "#d8845c", "stripes", radius / 3.5, 82),
                puff=0.9,
                edge=1,
            )


def whorl(box: Box) -> None:
    box.forward(6)
    body = (
        "372 330!, 470 410, 640 450, 760 580, 778 770, 690 920, 530 960, 390 880, 332 720, 350 520"
    )
    kit.row(
        box,
        "660 480, 752 600, 762 780, 680 906, 530 944, 410 880",
        NACRE,
        "leaf",
        (76, 76),
        (-50, 140),
        10,
    )
    box.cut(body, NACRE, relief=kit.fan((360, 300), 70, 0.8), puff=0.5, edge=1)
    lip = kit.line("390 300, 352 400, 352 520, 322 640, 340 760")
    for shift, colour in ((34, "#f8d4c0"), (16, "#f09c98"), (0, "#d86878")):
        box.strip(kit.scalloped(lip + np.array((shift, 0)), 60, 9), colour, 6, 44, 50, 36, 4, gap=3)
    box.cut(kit.inset(GROTTO, -22), "#e89890", gap=0.4)
    box.cut(kit.inset(GROTTO, -10), "#fff4e4", gap=1)


def house(box: Box, at: kit.Point) -> None:
    with box.at(at, 14):
        box.cut(kit.rect(12, -74, 12, 30), "#8c4834")
        kit.house(box, (0, 20), 70, 56, "#f8e8c8", "#d03828", lit=1)
        box.quill(kit.scroll("18 -76, 12 -92, 22 -106", 9, 1), "#ffffff", 4)
    box.lamp(at, 60, "#ffc060", 0.6)


def mermaid(box: Box) -> None:
    with box.inside(GROTTO):
        box.cut(
            kit.WHOLE,
            kit.wash("#58c0b0 #187480 #0c3450", (570, 660), radius=220),
            glow=0.35,
            shadow=0,
        )
        for stem in ("430 860, 440 760, 420 660", "680 860, 700 760, 690 680"):
            kit.frond(box, stem, "#58b078 #207860", 44, 15)
        box.cut(kit.oval(540, 880, 110, 76), "#f0b0b8 #a86888", puff=0.7)
        girl = Person("child", "leotard", "wavy", "heart", "button", "lashes")
        posed = figure(
            535,
            782,
            380,
            girl,
            "sit",
            "bliss",
            anchor="hips",
            facing=-1,
            bend=-14,
            nod=-16,
            near_hand=(622, 684),
            far_hand=(492, 770),
            grips=("cup", "relaxed"),
            wind=(-0.3, 0),
        )
        cut_person(
            box,
            posed.without("legs", "shoes"),
            skin="golden",
            hair="#f4f0e0",
            top="#f09c98",
            glow=0.15,
        )
        tail = "536 770, 516 820, 560 852, 620 836, 648 796"
        for angle in (-100, -25):
            kit.leaf(box, (644, 802), angle, 60, 34, "#ffd890 #f07850", glow=0.2)
        kit.cover(box, kit.limb(tail, 66, 64, 46, 26, 12), "#ffd070 #e86848", "scale", 18, tail)
        house(box, (626, 648))
        for x, y, radius in ((470, 610, 7), (486, 580, 5), (452, 650, 4)):
            box.bead((x, y), radius, "#c8f4ec")
    box.quill(kit.curve(kit.points(GROTTO), closed=True), "#fff4e4", 8, 3)


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-120, spot=(440, 560, 900), power=1.15, ambient=0.62))
    shore(box)
    boy(box)
    box.sheet(100)
    spire(box)
    whorl(box)
    mermaid(box)
    box.cut(kit.star(590, 1130, 52, 5, 0.42), "#f08858", puff=0.8)
    kit.spots(box, kit.star(590, 1130, 52, 5, 0.42), "#fff4e4", 13, 2.5)
    box.forward(10)
    cut_person(
        box,
        hand((420, 950), 250, "cup", (190, 1260)),
        skin=SKIN,
        top=kit.printed("#f4ecdc", "#2c6888", "stripes", 56, 40),
        trim="#2c6888",
    )
