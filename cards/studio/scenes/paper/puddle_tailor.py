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
    props=("coat", "dog", "puddle", "scissors"),
    themes=("making", "care"),
    interaction=True,
)

COAT = (
    "-50 0!, 0 16, 50 0!, 110 30!, 96 180, 84 270, 140 440, 170 640!, 0 680, -170 640!, "
    "-140 440, -84 270, -96 180, -110 30!"
)
PUDDLE = (
    "190 960, 300 900, 340 830, 520 800, 700 790, 850 830, 850 1120, 720 1130, 640 1190, "
    "440 1160, 380 1090, 240 1060"
)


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


def puddle(box: Box) -> None:
    box.sheet(42)
    box.cut(kit.inset(PUDDLE, -14), "#5888b8 #88c0d8", torn=4, gap=0.5)
    water = kit.wash("#fcc060 #fc9868 #e868a0 #7858b8", (580, 860), radius=400)
    box.cut(PUDDLE, water, glow=0.45, gap=0.5, halo=("#ff9060", 0.4, 36))
    with box.inside(PUDDLE):
        box.cut(kit.star(660, 1050, 104, 18, 0.68), "#ffd868", glow=0.7, gap=0.6)
        box.cut(kit.oval(660, 1050, 60), "#fff8d0", glow=0.9, gap=0.6)
        kit.cloud(box, (480, 1090), 200, "#fff0e0 #f8a0a8", glow=0.4)
        box.quill(
            [kit.arc(560, 900, r, -30, 210, r * 0.3) for r in (230, 290, 350)], "#fff0c8", 4, 2
        )


def coat(box: Box) -> None:
    box.sheet(54)
    with box.at((540, 210), -4):
        box.lines(
            ["-104 30!, 0 -16!, 104 30!", "0 -16, 0 -44, 20 -62, 0 -82, -18 -64"], "#e0b060", 9
        )
        for sleeve, cuff in (
            ("92 56, 176 170, 216 320", (216, 320)),
            ("-92 56, -160 190, -170 330", (-170, 330)),
        ):
            box.strip(sleeve, "#9860c0 #f07898", 70, 66, 62, glow=0.35)
            box.cut(kit.rect(cuff[0] - 38, cuff[1] - 6, 76, 38, 8), "#fff0e0", glow=0.3, puff=0.5)
            for drop in (50, 110):
                kit.leaf(
                    box,
                    (cuff[0], cuff[1] + drop),
                    90,
                    34,
                    17,
                    "#e8f8ff #78c0e8",
                    belly=1.9,
                    glow=0.6,
                )
        cloth = kit.wash("#8860c0 #e868a0 #fc8868 #fcc060", (0, 0), (0, 640))
        box.cut(COAT, cloth, glow=0.42, relief=kit.fan((0, 60), 44, 0.5), gap=4, edge=1)
        kit.strands(
            box,
            "-120 440, -160 620, -290 720",
            "120 440, 150 620, 270 740",
            "#fc9868 #fcd890 #fcc060",
            11,
            44,
            1,
            glow=0.45,
            shadow=0.3,
        )
        for x, y in ((-70, 420), (84, 380)):
            kit.cloud(box, (x, y), 130, "#fff0e0 #f8a0a8", glow=0.4)
        for side in (1, -1):
            lapel = kit.shape("48 -6!, 84 50!, 56 62!, 72 92!, 0 190!, 14 70!") * (side, 1)
            box.cut(lapel, "#fff0e0 #f8c0c0", glow=0.3, gap=3, edge=1)
        box.lines("0 190, 2 340, 0 500", "#783868", 4)
        for y in (210, 270, 330):
            box.bead((22, y), 12, "#fcd060")
        kit.far_birds(box, [(-50, 250, 46), (-40, 310, 32)], "#482858")


def shears(box: Box, at: kit.Point) -> None:
    for side in (1, -1):
        with box.at(kit.polar(at, 70, 28), 28 + side * 17):
            blade = kit.shape("-40 -9!, 30 -20, 230 0!, 20 12, -40 9!") * (1, side)
            box.cut(blade, "#ffffff #98b0c8", score="-30 0, 220 0", edge=1, gap=5, glow=0.2)
            box.cut(kit.oval(-76, 0, 44, 27), "#f0b838", holes=kit.oval(-76, 0, 30, 15), glow=0.2)
    box.bead(kit.polar(at, 70, 28), 9, "#f0b838")


def tailor(box: Box) -> None:
    box.sheet(80)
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
        scarf=True,
        head_size=1.1,
    )
    posed = figure(
        170,
        900,
        800,
        woman,
        "stride",
        "joy",
        lean=8,
        nod=-8,
        far_hand=(520, 150),
        near_hand=(270, 640),
        grips=("hold", "hold"),
        gaze=(1, -0.2),
        wind=(-0.8, -0.2),
    )
    cut_person(
        box,
        posed,
        lambda: shears(box, tuple(posed.near_hand)),
        skin="olive",
        hair="#201824",
        top=kit.printed("#187878", "#68c0b0", "stripes", 12, 90),
        legs=kit.printed("#785038", "#a07850", "checks", 22),
        hat="#c83848",
        scarf="#c83848",
        glasses="#d8a040",
        glow=0.1,
    )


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
            toward=-20, slant=0.8, spot=(440, 620, 800), key="#ffe4d0", power=1.2, fill="#98a0d8"
        )
    )
    street(box)
    puddle(box)
    coat(box)
    tailor(box)
    dog(box)
