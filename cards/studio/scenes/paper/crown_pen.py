"""It never fitted him, but it is just right for nine sheep."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "A giant golden crown lies in an evening meadow as a pen full of sleeping sheep, while "
        "a smiling old shepherd in a patched ermine cloak sits on its rim with a crook."
    ),
    hero="object",
    mood="calm",
    light="dusk",
    viewpoint="above",
    props=("crown", "sheep"),
    themes=("power", "home"),
)

GOLD = "#fce080 #e8a828 #a86818"


def meadow(box: Box) -> None:
    box.sheet(6)
    kit.backdrop(box, "#685898 #d898a8 #fcd8a0")
    kit.sun(box, (560, 290), 100, "#fff4c8 #f8b078")
    kit.cloud(box, (170, 220), 300, "#f8c8b8 #b888b0")
    box.sheet(14)
    for x, top in ((600, 190), (650, 140), (700, 200)):
        box.cut(
            f"{x - 22} 320!, {x - 22} {top}!, {x - 30} {top}!, {x} {top - 60}!, "
            f"{x + 30} {top}!, {x + 22} {top}!, {x + 22} 320!",
            "#886898",
        )
    kit.hills(
        box,
        "-40 330, 300 350, 640 280, 840 310",
        "-40 620, 400 560, 840 600",
        "#9888a8 #789078 #587858 #386048",
    )
    kit.blossoms(box, kit.rect(0, 620, 800, 600), "#c8b0e8 #fff0d8", 64, 11)


def rim(start: float, end: float) -> kit.Array:
    return kit.arc(0, 0, 330, start, end, 170)


def points_of_crown(
    box: Box, start: float, end: float, count: int, height: float, palette: str
) -> None:
    for x, y in kit.evenly(rim(start, end), count):
        half = 80 - abs(x) / 8
        spike = (
            f"{x - half} {y + 16}!, {x - half * 0.45 + x * 0.05} {y - height * 0.45}, "
            f"{x * 1.12} {y - height}!, {x + half * 0.45 + x * 0.05} {y - height * 0.45}, "
            f"{x + half} {y + 16}!"
        )
        box.cut(spike, palette, score=[(x, y + 20), (x * 1.12, y - height)], fold=0.7, edge=1)
        box.bead((x * 1.12, y - height), 17, "#fff0e0")


def sheep(box: Box, x: float, y: float, flip: bool, wool: str) -> None:
    with box.at((x, y), kit.jitter(10), 1, flip):
        box.cut(kit.scalloped(kit.arc(0, 0, 68, 0, 360, 46), 28, 9), wool, puff=0.7, gap=3)
        box.quill(
            [
                kit.coil(spot, 10, 1.5, kit.between(0, 360))
                for spot in kit.scatter(kit.oval(-8, 0, 58, 38), 24)
            ],
            kit.darker(wool, 0.12),
            3,
        )
        kit.leaf(box, (42, -4), 150, 38, 17, "#584050")
        box.cut(kit.limb("52 -2, 76 26", 44, 28), "#d8b8a8" if wool < "#8" else "#685060", puff=0.5)
        box.cut(kit.rosette(50, -18, 20, 6), wool, puff=0.5)
        box.lines("54 6, 60 13, 69 9", "#fff0e0", 3)


def fold_of_gold(box: Box) -> None:
    with box.at((440, 850), -12):
        box.sheet(50)
        points_of_crown(box, 190, 350, 6, 230, "#e8b040 #986018")
        box.cut(
            kit.joined(rim(180, 360), np.add(rim(360, 180), (0, 120))),
            "#b87820 #784014",
            relief=kit.roll((0, 0), 330, 90, -0.6),
        )
        box.cut(kit.oval(0, 90, 326, 170), "#a81838 #581028", crumple=0.4)
        box.lamp((0, 0), 340, "#ffc870", 0.3)
        for n, (x, y) in enumerate(
            kit.points("-60 -70, 100 -64, -200 -16, 220 -4, -50 6, 100 24, -180 66, -30 92, 150 96")
        ):
            box.sheet(58 + n * 2)
            sheep(box, x, y, n % 3 == 1, "#483848" if n == 4 else "#fff8ec")
        box.sheet(88)
        points_of_crown(box, 8, 172, 6, 104, GOLD)
        box.cut(
            kit.joined(rim(0, 180), np.add(rim(180, 0), (0, 130))),
            kit.wash("#c88820 #fce080 #e8a828 #985818", (-330, 0), (330, 0)),
            relief=kit.roll((0, 0), 330),
            edge=1,
        )
        for drop in (12, 122):
            box.strip(np.add(rim(0, 180), (0, drop)), "#f8d060", 22, fold=0.8)
        for n, (x, y) in enumerate(kit.evenly(rim(22, 158), 6)):
            box.cut(kit.cog(x, y + 68, 38, 14), "#fce890")
            box.cut(
                kit.oval(x, y + 68, 25, 29),
                "#e01840" if n % 2 else "#18a098",
                relief=kit.fan((x, y + 68), 4, 0.6, 0.6),
                glow=0.2,
            )


def shepherd(box: Box) -> None:
    box.sheet(102)
    person = Person(
        "elder", "tunic", "balding", "round", "bulb", beard="full", cloak=True, footwear="bare"
    )
    he = figure(300, 722, 560, person, "sit", "joy", far_hand=(470, 560), wind=(-0.5, 0))
    x, y = he.far_hand
    box.lines(
        f"{x - 10} {y + 200}, {x + 8} {y - 220}, {x + 30} {y - 276}, {x + 74} {y - 264}, "
        f"{x + 70} {y - 214}",
        "#683818",
        12,
        gap=3,
    )
    cut_person(
        box,
        he,
        skin="tan",
        hair="#f0f0f0",
        top=kit.printed("#b82038", "#f8c858", "diamonds", 20),
        legs="#485078",
        cloak=kit.printed("#fffaf0", "#181420", "dots", 24),
    )
    with box.at(np.add(he.hips, (6, -60)), 14):
        box.cut(kit.rect(-20, -18, 40, 36), "#489888")
        kit.stitches(box, kit.rect(-20, -18, 40, 36), "#fff0d8", 6)


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-60, key="#ffe4c0", spot=(400, 740, 900), focus=84))
    meadow(box)
    fold_of_gold(box)
    shepherd(box)
    box.sheet(116)
    kit.grass(box, "-40 1210, 400 1230, 840 1150", "#487850 #1c3830", 100)
