"""The only fine cloth in the street is the sunset in a puddle, so she cuts a coat from that."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "A young tailor lifts a dripping coat of sunset and clouds out of a puddle in a "
        "dark street, watched by a thin shivering dog wrapped in her tape measure."
    ),
    hero="person",
    mood="tender",
    light="dusk",
    viewpoint="level",
    props=("coat", "dog", "puddle"),
    themes=("making", "care"),
    interaction=True,
)

SUNSET = kit.wash("#6858b0 #d868a0 #fc8868 #fcc060 #fff0b0", (560, 330), (520, 1000))
COAT = (
    "470 366!, 520 372, 570 346!, 630 372, 660 560, 700 760, 740 940!, 540 990, 380 950!, "
    "420 760, 430 560, 420 410"
)
PUDDLE = "300 960, 400 880, 620 860, 790 900, 830 1010, 720 1090, 560 1070, 440 1110, 340 1060"


def street(box: Box) -> None:
    box.sheet(20)
    kit.backdrop(box, kit.wash("#242848 #4c4870 #8c6880", (0, 0), (0, 420)))
    for edge, colour in (
        ("-40 190, 300 130, 560 180, 840 120", "#383860"),
        ("-40 70, 240 90, 520 40, 840 70", "#242444"),
    ):
        box.forward(3)
        box.cut(kit.above(edge), colour, torn=5, crumple=0.3)
    box.sheet(28)
    kit.town(box, "-40 480, 840 480", "#303854 #3c405c #282c48", "#1c2038 #282840", 130, lit=0.15)
    box.sheet(36)
    box.cut(kit.rect(-40, 480, 900, 800), "#141828")
    y, size = 476.0, 24.0
    while y < 1240:
        stone = kit.rect(0, 0, size * 0.93, size * 0.36, size * 0.17)
        places = np.arange(-kit.between(20, 90), 840, size).tolist()
        stones = [kit.placed(stone, (x, y), kit.between(-4, 4)) for x in places]
        for start in range(2):
            box.cut(
                stones[start::2],
                kit.any_of("#384460 #303850 #44506c #3c3c5c"),
                emboss=size / 14,
                gap=1.2,
            )
        y, size = y + size * 0.41, size * 1.06
    box.tint(kit.oval(210, 925, 190, 30), "#0c0c1c", 0.7, 14)


def offcuts(box: Box) -> None:
    box.sheet(40)
    trousers = kit.points("30 590, 54 580, 136 590, 134 602, 70 600, 126 618, 116 628, 34 608")
    box.cut(
        "-20 600, 40 566, 140 570, 180 604, 130 640, 30 634",
        "#a868a8 #f09078",
        holes=trousers,
        glow=0.4,
        gap=0.5,
        torn=2,
    )
    box.cut(
        PUDDLE,
        kit.marbled("#fcc060 #fc9868 #fcd890 #e878a0", 0, 30, 0.4),
        glow=0.5,
        torn=3,
        halo=("#ff9060", 0.5, 36),
    )
    box.quill(
        [kit.arc(560, 970, radius, -20, 200, radius * 0.32) for radius in (200, 232)], "#fff0c8", 3
    )


def coat(box: Box) -> None:
    box.sheet(84)
    sleeves = [
        kit.limb("440 410, 384 540, 366 700", 62, 66, 74),
        kit.limb("620 390, 700 500, 742 660", 62, 66, 74),
    ]
    box.cut(sleeves, SUNSET, glow=0.45, puff=0.6, halo=("#ff8870", 0.4, 34))
    box.cut(COAT, SUNSET, glow=0.5, relief=kit.fan((520, 120), 64, 0.35), gap=4, edge=1)
    with box.inside([kit.shape(COAT), *sleeves]):
        box.cut(kit.star(566, 810, 118, 18, 0.68), "#ffd868", glow=0.7, gap=0.6)
        box.cut(kit.oval(566, 810, 66), "#fff8d0", glow=0.9, gap=0.6)
        for at, width in (
            ((450, 680), 190),
            ((680, 610), 170),
            ((480, 900), 200),
            ((690, 860), 150),
        ):
            kit.cloud(box, at, width, "#fff0e0 #f8a0a8", glow=0.4)
        kit.far_birds(box, [(600, 500, 42), (470, 560, 32)], "#482858")
    box.cut(
        [
            "470 364!, 446 420!, 476 428!, 468 452!, 528 520!, 510 420!",
            "570 344!, 606 396!, 578 410!, 590 432!, 528 520!, 534 420!",
        ],
        "#50449c #a058a8",
        glow=0.3,
        gap=3,
        edge=1,
    )
    kit.stitches(box, "528 520, 534 740, 540 980", "#fff4d8", 11, 2.5)
    for y in (550, 610, 670):
        box.bead((550, y), 9, "#fcd060")
    for x, y in ((362, 750), (356, 806), (750, 706), (758, 770), (756, 830)):
        kit.leaf(box, (x, y), 90, 30, 15, "#fff0c8 #fc9868", belly=1.9, blunt=0.6, glow=0.7, curl=1)


def tailor(box: Box) -> None:
    box.sheet(100)
    woman = Person(
        "slim",
        "waistcoat",
        "bob",
        "oval",
        "pointed",
        "lashes",
        hat="beret",
        sleeves="rolled",
        glasses=True,
        head_size=1.12,
    )
    posed = figure(
        250,
        925,
        740,
        woman,
        "offer",
        "joy",
        lean=4,
        nod=-6,
        far_hand=(530, 340),
        near_hand=(436, 400),
        grips=("pinch", "pinch"),
        gaze=(1, 0.2),
    )
    cut_person(
        box,
        posed,
        skin="olive",
        hair="#201824",
        top=kit.printed("#187878", "#68c0b0", "stripes", 12, 90),
        legs="#8c6444",
        hat="#c83848",
        glasses="#d8a040",
        glow=0.1,
    )
    box.lamp((440, 420), 150, "#ff9870", 0.3)


def dog(box: Box) -> None:
    box.sheet(118)
    hide = "#e4dcd8 #9890a0"
    with box.at((150, 1168), 0, 0.86):
        box.strip("-70 -6, -110 6, -126 -30", hide, 12, 8, 3)
        box.strip("36 -110, 48 -50, 46 0!, 66 4", "#9890a0", 24, 13, 12)
        box.cut(
            "-70 0!, -72 -70, -16 -150, 6 -210, 44 -206, 52 -130, 20 -80, -6 -40, 10 4!",
            hide,
            puff=0.8,
        )
        box.strip("22 -120, 18 -56, 14 4!, 36 10", hide, 26, 14, 12)
        box.cut(kit.oval(-40, -38, 34, 42, 20), hide, puff=0.7)
        box.cut(
            "-4 -216, 14 -254, 54 -258, 112 -276, 116 -258, 62 -214, 24 -196", "#f0e8e0", puff=0.7
        )
        box.bead((114, -270), 8, "#201820")
        kit.eye(box, (46, -238), 15, gaze=(0.7, -0.6), angle=-14, skin="#f0e8e0")
        kit.leaf(box, (12, -244), 116, 70, 32, "#806058 #584048")
        for tape in (
            "-4 -186, 24 -172, 52 -180",
            "-44 -122, 0 -104, 46 -116",
            "46 -116, 84 -60, 110 10, 190 20",
        ):
            box.lines(tape, "#f8c828", 13, 13, gap=2)
            box.mark(
                [
                    kit.placed(kit.rect(-1, -6, 2, 7), at, angle)
                    for at, angle, _ in kit.along(tape, 9)
                ],
                "#382820",
            )
        box.lines(
            [
                f"{x} {y}, {x - 8} {y + 12}!, {x + 2} {y + 22}!, {x - 8} {y + 36}"
                for x, y in ((-56, -190), (-76, -170), (-98, -100))
            ],
            "#b8d8f0",
            3,
            3,
        )


def draw(box: Box) -> None:
    box.light(
        kit.Light(
            toward=-20, slant=0.8, spot=(440, 620, 720), key="#ffe4d0", power=1.2, fill="#98a0d8"
        )
    )
    street(box)
    offcuts(box)
    coat(box)
    tailor(box)
    dog(box)
