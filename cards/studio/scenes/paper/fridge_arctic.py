"""The fridge has a door at the back as well. They both came down for the last fish."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "In a dark kitchen, an open fridge leads to an arctic night with an aurora; a polar "
        "bear leans out of it and a man in pyjamas pulls back, both holding the same fish."
    ),
    hero="object",
    mood="funny",
    light="night",
    viewpoint="level",
    indoors=True,
    props=("fridge",),
    themes=("hunger", "secret"),
    interaction=True,
)

DOORWAY = "350 170!, 760 130!, 760 1000!, 350 970!"


def arctic(box: Box) -> None:
    box.sheet(8)
    box.cut(kit.WHOLE, "#102858 #186878 #58c0b0", glow=0.4)
    kit.stars(box, kit.rect(340, 120, 440, 300), 64)
    for edge, colour in (
        ("330 330, 480 230, 620 300, 790 170", "#a878e0"),
        ("330 420, 500 330, 640 390, 790 280", "#60f8b0"),
    ):
        path = kit.line(edge)
        box.cut(
            kit.joined(path, np.add(path, (10, -130))[::-1]),
            colour,
            relief=kit.concertina(4, 18, 0.8),
            sheer=0.4,
            glow=0.8,
            torn=3,
        )
    box.sheet(20)
    kit.mountain(box, (420, 470), 260, 300, "#e8fcff #78b8d8")
    kit.mountain(box, (730, 420), 300, 340, "#e8fcff #78b8d8")
    box.cut(kit.below("300 740, 840 720"), "#d8f8f8 #88c8e0", glow=0.3)


def kitchen(box: Box) -> None:
    box.sheet(40)
    with box.outside(DOORWAY):
        box.cut(kit.WHOLE, kit.printed("#182040", "#242c58", "diamonds", 50))
        kit.floor(box, 960, "#202848 #485880", (560, 500), 150, True)
        box.beam("350 970!, 760 1000!, 700 1240!, -60 1240!", "#70f0d0", 0.45, 10)
    box.sheet(56)
    box.cut([kit.rect(x, 1020, 50, 36, 8) for x in (350, 700)], "#384058")
    box.cut(kit.rect(316, 84, 484, 950, 46), "#b8d8d8 #6890a8", holes=DOORWAY, emboss=7)
    box.cut(
        "320 130!, 70 40!, 50 70, 50 1000, 70 1040!, 320 1000!", "#88b0c0 #486888", emboss=5, gap=4
    )
    box.cut(
        "296 160!, 84 90!, 84 1000!, 296 970!",
        kit.wash("#385878 #88c8c8", (84, 0), (296, 0)),
        puff=-0.3,
    )
    for x, colour in ((130, "#f8f8f0"), (190, "#e85040"), (250, "#f8c048")):
        box.cut(kit.limb(f"{x} 380, {x} 300, {x} 250", 44, 44, 14), colour, puff=0.5)
    box.lines("84 384, 296 396", "#c8e8e8", 34, gap=4)
    for x in (130, 170, 210, 250):
        box.cut(kit.oval(x, 500 + x / 20, 18, 26), "#fff4e0", puff=0.6)
    box.lines("84 530, 296 540", "#c8e8e8", 30, gap=4)
    box.cut(
        kit.joined(kit.scalloped("760 136, 350 176", 36, 56, True), "350 166, 760 126"),
        "#e8ffff #88d8e8",
        glow=0.35,
    )


def bear(box: Box) -> None:
    box.sheet(66)
    fur = "#fffcec #d8e8e8 #98c0d0"
    with box.inside(kit.rect(0, 0, 760, 1000)):
        kit.cover(
            box,
            "520 560, 680 500, 800 560, 800 1000, 520 1000, 490 760",
            fur,
            "fur",
            66,
            100,
            glow=0.08,
        )
    box.sheet(80)
    with box.at((560, 520), -12):
        for x, y in ((4, -96), (84, -70)):
            box.cut(kit.oval(x, y, 28), "#fffcec", puff=0.5)
            box.mark(kit.oval(x, y, 14), "#8898b0")
        kit.cover(
            box, "-70 -50, 10 -90, 100 -50, 110 50, 20 90, -60 60", fur, "fur", 34, 20, glow=0.1
        )
        box.cut(
            "-30 -30, -100 -14, -150 0, -150 44, -90 66, -10 60",
            "#fffcec #d8e0dc",
            puff=0.5,
            glow=0.1,
        )
        box.cut("-160 -4, -128 -10, -118 12, -142 28, -162 18", "#181828", puff=0.6)
        box.lines("-142 46, -96 46, -56 54", "#383850", 4)
        kit.eye(box, (-22, -30), 21, "#302018", (-1, 0.3), 0.3, "#d8e0e0", 18, True, "#ffffff")
    box.cut(
        "520 600!, 660 590!, 600 720!",
        kit.printed("#fff4e0", "#e83838", "checks", 20),
        relief=kit.fan((590, 560), 24),
        gap=4,
    )


def catch(box: Box) -> None:
    box.sheet(90)
    kit.fish(box, (410, 770), 340, "#f86848 #ffc8a0", -8)
    kit.cover(
        box,
        kit.limb("690 740, 630 860, 520 846", 116, 96, 80),
        "#fffcec #c8dce0",
        "fur",
        44,
        190,
        glow=0.1,
    )
    box.lines([f"{x} 820, {x - 10} 790" for x in (492, 514, 536)], "#202030", 9, 2)


def raider(box: Box) -> None:
    box.sheet(104)
    person = Person("lanky", "shirt", "wild", "long", "long", "round", footwear="bare")
    he = figure(
        190,
        1150,
        700,
        person,
        "pull",
        "surprise",
        near_hand=(268, 790),
        far_hand=(300, 764),
        gaze=(1, -0.4),
    )
    stripes = kit.printed("#f0e8d0", "#c84868", "stripes", 20, 90)
    cut_person(box, he, skin="tan", hair="#382018", top=stripes, legs=stripes, glow=0.08)
    kit.spots(box, "330 900, 600 1000, 520 1160, 330 1120", "#e8ffff", 52, 5, glow=0.4)


def draw(box: Box) -> None:
    box.light(
        kit.Light(
            toward=-40, key="#d8fff0", power=1.05, ambient=0.5, spot=(460, 620, 820), focus=86
        )
    )
    arctic(box)
    kitchen(box)
    bear(box)
    catch(box)
    raider(box)
