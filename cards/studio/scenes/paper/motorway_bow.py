"""He would not sell, so the motorway went round. He need only pull."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "Seen from above, a motorway full of little cars ties itself into an enormous bow "
        "around one cottage, whose owner lies on the lawn holding the loose end."
    ),
    hero="place",
    mood="funny",
    light="day",
    viewpoint="above",
    props=("car", "bow"),
    themes=("home", "power"),
)

CARS = "#f04838 #f8c838 #fff4e0 #48b0e0 #f888b0"


def fields(box: Box) -> None:
    kit.backdrop(box, "#386838")
    box.sheet(4)
    with box.at((400, 600), -22):
        for column in range(-3, 3):
            for tier in range(-4, 4):
                plot = kit.rect(column * 210, tier * 200, 204, 194, 8)
                box.cut(
                    plot,
                    kit.any_of("#88b050 #c8c060 #589050 #e0c070 #a8c068"),
                    relief=kit.concertina(kit.pick((0, 90)), kit.pick((16, 24)), 0.4),
                )
    box.sheet(20)
    for x, y in (
        (60, 1130),
        (120, 1170),
        (720, 70),
        (660, 40),
        (600, 1150),
        (760, 760),
        (330, 130),
    ):
        kit.bush(box, (x, y), 46, "#68a848 #205038")


def car(box: Box, point: kit.Point, angle: float) -> None:
    with box.at(point, angle):
        length = kit.pick((46, 46, 46, 70))
        box.cut(kit.rect(-length / 2, -12, length, 24, 8), kit.any_of(CARS), emboss=3, gap=2.5)
        box.mark(
            [kit.rect(length / 2 - 18, -9, 8, 18, 3), kit.rect(6 - length / 2, -8, 5, 16, 2)],
            "#283048",
        )


def road(box: Box, spine: str, z: float, *widths: float) -> None:
    box.sheet(z)
    box.strip(spine, "#f0e8d8", *(width + 16 for width in widths), fold=0.1, gap=4)
    box.strip(spine, "#585070 #403858", *widths, fold=0.3, gap=0.4, shadow=0.3)
    kit.stitches(box, spine, "#fff0c0", 22, 4)
    stops = kit.along(spine, int(len(kit.evenly(spine)) / 24))
    for point, angle, t in stops[1:-1]:
        lane = float(np.interp(t, np.linspace(0, 1, len(widths)), widths)) / 4
        for side in (-90, 90):
            if lane > 14 and kit.sometimes(0.62):
                car(box, kit.polar(point, lane, angle + side), angle + side - 90)


def bow(box: Box) -> None:
    road(box, "-80 760, 200 660, 420 560, 880 380", 24, 110, 110)
    road(box, "400 580, 330 780, 200 900, 150 1060, -40 1230", 40, 70, 110, 116)
    road(box, "400 560, 260 330, 110 270, 60 420, 150 580, 400 590", 56, 60, 110, 120, 110, 60)
    road(box, "420 550, 470 290, 620 160, 740 270, 670 460, 420 580", 62, 60, 110, 120, 110, 60)
    road(box, "430 590, 600 680, 680 860, 620 980, 520 990", 50, 70, 112, 104, 60, 22)


def cottage(box: Box) -> None:
    box.sheet(80)
    box.cut(kit.oval(410, 580, 136), "#484060", emboss=8, gap=4)
    box.cut(kit.oval(410, 580, 120), "#c8e078 #78b048", glow=0.12)
    for x, y in kit.arc(410, 580, 112, 0, 360)[::7]:
        box.cut(kit.rosette(x, y, 13, 5), kit.any_of("#fff8f0 #f888a8"))
    box.forward(10)
    kit.tree(box, (480, 630), 170, "#a8d058 #387840")
    kit.house(box, (390, 640), 130, 90, "#fff4dc", "#e04030", lit=1)
    box.quill(kit.scroll("424 490, 440 450, 420 420", 14, -1), "#ffffff", 6, 2)


def owner(box: Box) -> None:
    box.sheet(60)
    with box.at((370, 1030), -22):
        box.cut(
            kit.rect(-150, -76, 290, 152), kit.printed("#fff4e0", "#e84848", "checks", 34), gap=1
        )
    box.forward(8)
    person = Person(
        "stout",
        "shirt",
        "bald",
        "round",
        "bulb",
        beard="handlebar",
        hat="straw",
        legwear="shorts",
        footwear="bare",
    )
    he = figure(
        370,
        1030,
        320,
        person,
        "akimbo",
        "sly",
        anchor="hips",
        tilt=62,
        far_hand=(524, 1000),
        view="front",
    )
    cut_person(
        box,
        he,
        skin="rosy",
        hair="#f0f0f0",
        top=kit.printed("#2898b0", "#ffffff", "flowers", 15),
        legs="#f8d060",
    )


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-130, slant=0.8, spot=(410, 620, 900), focus=66))
    fields(box)
    bow(box)
    cottage(box)
    owner(box)
