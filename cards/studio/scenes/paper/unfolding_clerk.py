"""One clerk comes unfolded. The paper was gorgeous on the inside all along."""

from dataclasses import replace

import numpy as np

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import (
    Person,
    hand,
    head,
    stranger,
)

CARD = Card(
    description=(
        "Among rows of grey folded-paper clerks, one opens at the side into a huge pleated "
        "wing of magenta, orange and teal, and the others each show one coloured corner."
    ),
    hero="person",
    mood="triumphant",
    light="pale",
    viewpoint="crowd",
    indoors=True,
    props=("briefcase", "clock"),
    themes=("disguise", "escape"),
)

ROOT = (300, 720)
LININGS = (
    "#d82878 #f06838 #8c2888",
    "#f8a020 #f8d040 #e85030",
    "#10a0a0 #48d0c0 #186898",
    "#8c2888 #d82878 #5838a0",
)


def office(box: Box) -> None:
    box.sheet(26)
    kit.backdrop(box, "#d4d8dc #b8bcc4")
    box.forward(6)
    drawers = [(x, y) for x in range(-20, 800, 104) for y in range(-20, 560, 74)]
    box.cut([kit.rect(x, y, 96, 66, 3) for x, y in drawers], "#dcdee0 #bcc0c8", gap=1.2)
    box.cut([kit.rect(x + 34, y + 30, 28, 7, 3) for x, y in drawers], "#8c909c", gap=1)
    box.cut(kit.oval(130, 270, 64), "#787c88", emboss=4)
    box.cut(kit.oval(130, 270, 54), "#f0f0ec")
    box.lines(["130 270, 130 226", "130 270, 148 298"], "#383c48", 6, 3)


def suit(box: Box, grey: str) -> None:
    """A folded jacket, with the neck at the origin."""
    box.cut(
        "-62 16!, 0 -4!, 62 16!, 54 260!, -54 260!",
        grey,
        score=["0 0, 0 260", "-62 16, -20 260", "62 16, 20 260"],
        fold=0.3,
    )
    box.cut("-20 0!, 20 0!, 0 80!", "#eceeee", gap=0.6)
    box.cut("0 6!, 7 18!, 0 80!, -7 18!", "#50545e", gap=0.6)
    for side in (-1, 1):
        box.cut(f"{side * 20} 0!, {side * 44} 34!, 0 104!", kit.lighter(grey, 0.15), gap=1)


def clerk(box: Box, at: kit.Point, scale: float, number: int, grey: str) -> None:
    with box.at(at, 0, scale):
        box.cut(kit.rect(-46, 240, 92, 160), kit.darker(grey, 0.2), score="0 240, 0 400", fold=-0.4)
        suit(box, grey)
        for side in (-1, 1):
            box.cut(f"{side * 62} 16!, {side * 76} 190!, {side * 42} 150!", kit.darker(grey, 0.1))
        box.cut(
            "62 16!, 30 26!, 66 62!",
            kit.marbled(LININGS[number % 4], 30, 10),
            lift=((62, 16), (40, 50), 5),
            glow=0.15,
        )
    watching = number % 5 == 2
    person = replace(
        stranger(number + 7),
        hat="bowler" if number % 2 else None,
        hair="cropped" if number % 3 else "bob",
        beard=None,
        build="average",
    )
    face = head(
        at[0],
        at[1] - 38 * scale,
        84 * scale,
        person,
        "curious" if watching else "sleep",
        view="quarter" if watching else "profile",
        facing=-1,
        gaze=(-1, -1),
    )
    cut_person(
        box,
        face,
        skin="#c8c8cc",
        cheek="#bcbcc4",
        nose="#bcbcc4",
        hair="#6c707c",
        hat="#5c606c",
        band="#444854",
        iris="#6c707c",
        shade="#9c9ca8",
    )


def queue(box: Box, z: float, y: float, scale: float, grey: str) -> None:
    box.sheet(z)
    for index, x in enumerate(np.arange(-10 + z % 7 * 9, 860, 150 * scale)):
        if z < 100 or x > 470:
            clerk(box, (float(x), y + float(x) * 0.05), scale, index + int(z), grey)


def wing(box: Box) -> None:
    for z, reach, count in ((86, 1.0, 11), (94, 0.68, 9), (102, 0.4, 7)):
        box.sheet(z)
        for index in range(count):
            share = 1 - index / (count - 1)
            angle, length = -78 + share * 96, reach * (730 - 370 * share**0.9)
            half = length * 1.25 / count
            with box.at(ROOT, angle):
                shard = [(0.0, 0.0), (length * 0.8, -half), (length, 0.0), (length * 0.8, half)]
                paper = kit.marbled(
                    LININGS[(index + int(z) // 8) % 4], 70, 46, vein="#fce8a0", comb=5, seed=index
                )
                box.cut(
                    shard,
                    paper,
                    score=[(0, 0), (length, 0)],
                    fold=0.6,
                    lift=((0, 0), (length, 0), 10),
                    glow=0.14,
                    edge=0.9,
                )
                box.cut(
                    kit.star(length * 0.84, 0, half * 0.5, 4, 0.5), "#fcd860", puff=0.5, glow=0.2
                )


def hero(box: Box) -> None:
    box.sheet(114)
    with box.at((232, 680), -7, 1.5):
        for side, foot in ((-1, -46), (1, 40)):
            box.cut(
                f"{side * 54} 220!, 0 220!, {foot} 400!",
                "#787c8c",
                score=f"{side * 26} 220, {foot} 400",
            )
        suit(box, "#8c90a0")
        box.cut(
            "8 100!, 62 16!, 56 260!, 6 250!",
            kit.marbled(LININGS[0], 60, 26, vein="#fce8a0"),
            relief=kit.fan((8, 110), 22),
            glow=0.15,
        )
        box.cut(
            "6 250!, 8 100!, -34 196!",
            kit.marbled(LININGS[2], 20, 20),
            lift=((8, 170), (-34, 196), 10),
        )
        box.cut("-62 16!, -118 150!, -92 160!, -48 100!", "#9ca0b0", score="-58 40, -104 154")
    cut_person(
        box,
        replace(hand((88, 968), 74, "open", (104, 920)), front=[]).without("top", "trim"),
        skin="tan",
    )
    with box.at((96, 1090), -24):
        box.lines(kit.arc(0, -44, 22, 180, 360), "#383c48", 6, 6)
        box.cut(kit.rect(-70, -44, 140, 96, 6), "#50545e", score="-70 -10, 70 -10", emboss=3)
    man = Person("average", hair="quiff", head="long", nose="long", glasses=True)
    cut_person(
        box, head(232, 606, 150, man, "joy", tilt=-16, gaze=(0.8, -0.8)), skin="tan", hair="#38303c"
    )
    with box.at((225, 400), -30):
        box.cut(
            [kit.shape("-44 0!, -36 -38, 0 -54, 36 -38, 44 0!"), kit.oval(0, 2, 64, 9)],
            "#50545e",
            puff=0.7,
            shadow=0.5,
        )


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-125, spot=(440, 520, 900), power=1.15, ambient=0.6, fill="#c4c8d8"))
    office(box)
    queue(box, 44, 520, 0.7, "#b4b8c0")
    queue(box, 58, 690, 0.88, "#a4a8b4")
    queue(box, 72, 890, 1.05, "#9094a4")
    wing(box)
    hero(box)
    queue(box, 130, 1075, 1.35, "#6c7080")
