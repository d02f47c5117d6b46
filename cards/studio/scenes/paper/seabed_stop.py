"""The diver has waited so long that coral has grown on him. The whale is full again."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "A diver crusted with coral holds out a hand at a bus shelter on the sea bed, while "
        "a huge whale with lit windows full of fish passes overhead without stopping."
    ),
    hero="place",
    mood="lonely",
    light="night",
    viewpoint="wide",
    props=("whale", "bus stop"),
    themes=("waiting", "journey"),
)

WHALE = (
    "40 400, 70 270, 220 190, 440 170, 620 206, 720 196, 744 130!, 776 130!, 800 240, 750 370, "
    "580 490, 340 560, 130 520"
)
CORALS = "#f87860 #f8a078 #e85880"


def deep(box: Box) -> None:
    box.sheet(24)
    kit.backdrop(box, "#287888 #145068 #0c3050 #0c2440", glow=0.25)
    for x in (120, 380, 600):
        box.beam([(x, -20), (x + 70, -20), (x - 30, 1000), (x - 190, 1000)], "#78d8d0", 0.12, 14)
    for y, colour in ((120, "#3898a0"), (74, "#58b4b0"), (30, "#88d0c4")):
        box.forward(2)
        box.cut(
            kit.above(kit.scalloped(f"-40 {y + 14}, 840 {y - 14}", 110 + y / 3, -16)),
            colour,
            glow=0.25,
        )
    box.sheet(32)
    for x, tall in ((560, 260), (640, 340), (740, 220), (40, 300)):
        kit.frond(
            box,
            f"{x} 980, {x - 20} {980 - tall * 0.5}, {x + 14} {980 - tall}",
            "#185868 #104058",
            54,
            18,
        )
    kit.hills(box, "-40 930, 400 900, 840 940", "-40 1010, 840 990", "#184c60 #38707c", step=8)
    box.forward(6)
    box.cut("840 1010!, 600 1070, 380 1240!, 840 1240!", "#183044", torn=3)
    kit.stitches(box, "840 1090, 720 1140, 640 1240", "#d8d8b0", 44, 9)


def whale(box: Box) -> None:
    box.sheet(64)
    for angle in (-150, -50):
        kit.leaf(box, (760, 150), angle, 150, 70, "#243c70 #486ca8", 0.2)
    box.cut(WHALE, kit.marbled("#243c70 #2c4880 #203464", -10, 60), puff=0.6, edge=1, glow=0.06)
    with box.inside(WHALE):
        kit.strands(
            box,
            "30 430, 280 460, 560 400, 860 240",
            "100 540, 340 570, 600 500, 860 300",
            "#98b8c8 #6890b0 #486c98",
            7,
            28,
            pieces=1,
            glow=0.12,
        )
        box.lines("250 392, 520 362, 800 290", "#d84838", 16, 14, 8, glow=0.2)
    box.lines("42 420, 130 440, 210 420, 232 396", "#0c1430", 4, 9, 4)
    kit.eye(box, (186, 352), 26, lid=0.55, skin="#2c4880", gaze=(-1, 0), flip=True, iris="#c88830")
    for index, (at, slope, share) in enumerate(kit.along("296 306, 480 290, 700 268", 5)):
        with box.at(at, slope, 1 - share * 0.42):
            pane = kit.rect(-50, -56, 100, 108, 22)
            box.cut(pane, "#fff0a8 #fcb848", glow=1, halo=("#ffc860", 0.5, 16))
            with box.inside(pane):
                for place, (x, y) in enumerate(((8, -28), (-4, 2), (14, 32))):
                    kit.fish(
                        box,
                        (x, y),
                        54,
                        ("#f06030 #c02828", "#28a0a0 #186080", "#9858b0 #583080")[
                            (index + place) % 3
                        ],
                        kit.between(-14, 14),
                        flip=True,
                    )
            box.quill(np.vstack([pane, pane[:1]]), "#c8d8e0", 5, 3)
    box.forward(8)
    kit.leaf(box, (330, 450), 42, 220, 84, "#2c4880 #5880b0", -0.25, curl=12)
    box.beam([(50, 380), (-40, 300), (-40, 480)], "#fff0b0", 0.6)
    box.cut(kit.oval(56, 372, 12, 20), "#fff8d0", glow=1.2, halo=("#ffe090", 0.8, 16))
    box.lamp((330, 780), 200, "#ffc870", 0.25)


def coral(box: Box, at: kit.Point, size: float, angle: float = -90) -> None:
    box.cut(kit.branches(at, angle, size, size * 0.36, 3), kit.any_of(CORALS), glow=0.2, puff=0.4)


def shelter(box: Box) -> None:
    box.sheet(76)
    box.cut(kit.rect(56, 790, 290, 230), "#68c0b8", sheer=0.7, glow=0.4)
    box.cut(kit.rect(76, 830, 70, 96), kit.printed("#d8d8b8", "#405058", "script", 9), torn=2)
    box.lines(
        ["56 770, 56 1090", "346 770, 346 1080", "60 1010, 344 1006"], "#486878", 13, 13, gap=4
    )
    box.cut("20 790!, 60 744, 340 736, 390 780!", "#c04838 #883030", relief=kit.concertina(0, 26))
    for x, size in ((70, 34), (130, 44), (290, 30), (350, 26)):
        coral(box, (x, 748), size)
    box.cut(kit.oval(200, 794, 40, 9), "#fff0c0", glow=1.1)
    box.lamp((220, 880), 130, "#ffd890", 0.7)
    box.lines("520 760, 510 1070", "#88a0a8", 10, 12)
    box.cut(kit.oval(520, 730, 52), "#d84838", emboss=3, glow=0.15)
    box.cut(kit.oval(520, 730, 39), "#f8ecc8", glow=0.25)
    box.mark("490 732, 506 716, 530 726, 542 722!, 552 708!, 552 730, 530 746, 502 746", "#243c70")
    box.cut(kit.star(514, 900, 26, 5, 0.4), "#f8a048", puff=0.7)


def diver(box: Box) -> None:
    box.sheet(98)
    man = Person(
        "stout",
        "jumper",
        "bald",
        "round",
        "bulb",
        "hooded",
        beard="moustache",
        footwear="boots",
        belt=True,
    )
    posed = figure(
        290,
        1120,
        350,
        man,
        "point",
        "sorrow",
        view="quarter",
        nod=-18,
        gaze=(0.4, -1),
        far_hand=(430, 830),
        near_hand=(236, 980),
        grips=("hold", "open"),
    )
    cut_person(
        box,
        posed,
        skin="rosy",
        hair="#d8d8d8",
        top="#c89858",
        legs="#b88848",
        trim="#684830",
        shoes="#485058",
        glow=0.15,
    )
    x, y = posed.head
    box.cut(
        kit.oval(x - 3, y, 54),
        "#f8c060 #a86020",
        holes=kit.oval(x + 7, y + 3, 33),
        puff=0.9,
        glow=0.15,
    )
    box.quill(kit.arc(x + 7, y + 3, 35, 0, 360), "#fce0a0", 4, 4)
    coral(box, (x - 22, y - 44), 24, -110)
    box.cut(kit.rect(196, 990, 80, 58, 6), "#70402c", emboss=3)
    for step in range(5):
        box.bead((x + 20 + step % 2 * 14, y - 80 - step * 40), 5 + step, "#a8e0e0")
    for foot in ((236, 1130), (300, 1140), (366, 1128)):
        coral(box, foot, 32)


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-85, spot=(340, 660, 800), key="#e8f8f0", power=1.1, fill="#80b0d0"))
    deep(box)
    whale(box)
    shelter(box)
    diver(box)
    box.sheet(126)
    kit.hill(box, "-40 1150, 200 1170, 440 1240", "#0c2034")
    coral(box, (30, 1190), 70, -76)
    kit.frond(box, "790 1240, 760 1080, 790 900", "#104848 #081c2c", 90, 28)
