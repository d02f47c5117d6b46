"""A dancer's whirling skirt is the farmland. A tractor hangs on at the hem."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_extra, cut_person
from cards.studio.people import Person, Pose, figure

CARD = Card(
    description=(
        "A woman whirls in the sky in a vast pleated skirt made of wheat, lavender, "
        "ploughed and snowy fields, while a red tractor dangles from its lace hem."
    ),
    hero="person",
    mood="joyful",
    light="day",
    viewpoint="above",
    props=("tractor",),
    themes=("dance", "time"),
)

WAIST = (338.0, 418.0)
HEM = "20 400, -70 620, 10 860, 210 990, 480 985, 720 850, 830 620, 760 400"
# Each wedge's ground, the colour of its rows, and what grows there.
FIELDS = (
    ("#4c8c3c", "#8cbc4c", "rows"),
    ("#dce6f0", "#ffffff", "snow"),
    ("#6a3c28", "#9a6038", "rows"),
    ("#58a040", "#e03828", "dots"),
    ("#d89420", "#fad458", "wheat"),
    ("#4a3078", "#a47cd8", "bushes"),
    ("#2c7440", "#78b848", "bushes"),
    ("#d89420", "#fad458", "wheat"),
    ("#a84424", "#e88438", "rows"),
)


def pleat(share: float) -> kit.Array:
    """A line from the waist to the hem, dragged round by the spin."""
    end = kit.evenly(HEM, 181)[round(share * 180)]
    root = np.add(WAIST, (share * 50 - 25, 0))
    middle = (root + end) / 2 + kit.way(kit.heading(root, end) - 90) * (75 - 45 * abs(share - 0.3))
    return kit.evenly(kit.curve([root, middle, end]), 40)


def sky(box: Box) -> None:
    box.sheet(30)
    box.cut(
        kit.WHOLE,
        kit.wash("#ffeab0 #84c4d4 #2c78a8 #183c70", (400, 250), radius=980),
        crumple=0.3,
        glow=0.2,
        shadow=0,
    )
    box.sheet(38)
    for radius, start, end in ((250, 190, 340), (340, 230, 370), (430, 260, 350)):
        kit.wisp(box, kit.arc(370, 330, radius, start, end, radius * 0.85), "#fdf6e4", 30)
    kit.far_birds(box, [(640, 150, 44), (700, 215, 32), (590, 90, 28)], "#24385c")
    for at, width in (((110, 1170), 400), ((760, 1210), 340)):
        box.forward(10)
        kit.cloud(box, at, width, "#fdf6e4 #b4c8e0")


def petticoat(box: Box) -> None:
    hem = kit.evenly(HEM, 120) - WAIST
    for z, grow, colour in ((70, 1.15, "#c82c34"), (78, 1.09, "#f8f0dc")):
        box.sheet(z)
        edge = kit.scalloped(hem * grow + WAIST, 52, -16)
        holes = [kit.oval(x, y, 7) for (x, y), _, _ in kit.along(hem * (grow - 0.02) + WAIST, 40)]
        box.cut(
            np.vstack([edge[9:-5], [(420, 560), (260, 560)]]),
            colour,
            relief=kit.fan(WAIST, 60, 0.6),
            holes=holes,
        )


def crop(box: Box, low: float, high: float, colour: str, kind: str) -> None:
    rows = [pleat(low + (high - low) * t) for t in (0.14, 0.38, 0.62, 0.86)]
    if kind == "wheat":
        for index in range(39, 7, -3):
            ears = [
                kit.blade(
                    row[index] + (dx, 8),
                    -80 + dx * 2 + kit.between(-8, 8),
                    16 + index * 0.9,
                    4 + index * 0.2,
                )
                for row in rows
                for dx in (-index * 0.3, 0, index * 0.3)
            ]
            box.cut(ears, kit.mix(colour, "#eab030", kit.between(0, 0.6)), gap=2)
    elif kind == "bushes":
        for index in range(6, 40, 2):
            box.cut(
                [kit.star(row[index][0], row[index][1], 3 + index * 0.42, 9, 0.72) for row in rows],
                kit.darker(colour, kit.between(0, 0.2)),
                puff=0.7,
                gap=1.5,
            )
    elif kind == "dots":
        spots = [row[index] + kit.between(-9, 9) for row in rows for index in range(9, 39, 3)]
        box.cut([kit.star(x, y, 4 + (y - 400) / 60, 5, 0.75) for x, y in spots], colour, puff=0.5)
        box.mark([kit.oval(x, y, 2.4) for x, y in spots], "#281820")
    elif kind == "rows":
        for row in rows:
            box.strip(row, colour, 1, 12, 22, gap=1)
    else:
        for furrow, index in ((0, 16), (3, 22), (1, 27), (2, 37)):
            kit.pine(box, rows[furrow][index], 30 + index * 1.5, "#3c7860 #1c4440", snow="#ffffff")


def skirt(box: Box) -> None:
    for order, index in enumerate((0, 8, 1, 7, 2, 6, 3, 5, 4)):
        ground, colour, kind = FIELDS[index]
        low, high = index / 9, (index + 1) / 9
        box.sheet(88 + order * 3)
        rim = kit.scalloped(kit.evenly(HEM, 181)[index * 20 : index * 20 + 21], 210, -22)
        wedge = np.vstack([pleat(low), rim, pleat(high)[::-1]])
        box.cut(wedge, ground, score=pleat((low + high) / 2), fold=0.45, gap=4, edge=0.9)
        crop(box, low, high, colour, kind)
    box.forward(5)
    for share, index, size in ((0.335, 24, 58), (0.78, 27, 52), (0.8, 31, 44)):
        kit.house(
            box,
            pleat(share)[index],
            size,
            size * 0.8,
            "#f8ecd4",
            "#c03828",
            lean=(0.5 - share) * 30,
        )
    for share, index in ((0.22, 30), (0.33, 31), (0.67, 34), (0.67, 18), (0.88, 20)):
        kit.tree(box, pleat(share)[index], 40 + index * 1.6, "#9ccc54 #2c6c3c")


def tractor(box: Box) -> None:
    box.sheet(112)
    box.thread("470 985, 492 1040", "#30242c", 4)
    with box.at((545, 1090), 32, 1.2):
        box.cut("-62 -34!, -4 -34!, 0 -10!, 62 -8, 68 24!, -62 24!", "#e03424 #a01c1c", emboss=3)
        box.lines("44 -8, 44 -44", "#30242c", 7, 7)
        for x, y, radius in ((-38, 26, 34), (50, 38, 20)):
            box.cut(kit.cog(x, y, radius, 14), "#28202c")
            box.cut(kit.oval(x, y, radius * 0.5), "#f4c038", puff=0.5)
        farmer = Person("stout", "overalls", hat="straw", nose="bulb")
        cut_extra(
            box,
            figure(-30, -30, 96, farmer, "ride", "fear", near_hand=(-62, -70)),
            hat="#f4d070",
            legs="#2c5890",
            skin="rosy",
        )


def dancer(box: Box) -> None:
    box.sheet(124)
    woman = Person(
        "slim",
        "leotard",
        "wavy",
        "heart",
        "snub",
        "lashes",
        sleeves="puff",
        lips=True,
        head_size=1.1,
    )
    pose = Pose(
        (10, -22),
        ((-112, -128), (118, 176)),
        ((0, 0), (0, 0)),
        -18,
        25,
        ("open", "relaxed"),
        sway=-8,
    )
    body = figure(
        WAIST[0] - 6, WAIST[1] + 40, 690, woman, pose, "laugh", anchor="hips", wind=(-0.9, -0.1)
    )
    with box.outside(kit.rect(200, WAIST[1] + 6, 280, 500)):
        cut_person(
            box,
            body.without("legs", "shoes"),
            skin="tan",
            hair="#3a1c1c",
            top=kit.printed("#c82c34", "#f8d070", "flowers", 20),
            trim="#f8f0dc",
        )
    box.strip("292 412, 338 426, 388 416", "#f4c038", 20, 24, 20)
    for ribbon in ("384 416, 450 370, 540 380, 620 320", "384 418, 470 410, 560 430, 660 390"):
        box.strip(ribbon, "#f4c038 #e88428", 8, 18, 14, 2, gap=5)
    kit.flower(box, body.head + np.array((-44, -30)), 24, "#f8f0dc #f8b0a0", 8, 2)
    kit.confetti(box, "480 130, 600 230, 760 270", "#fad458 #e03828 #a47cd8", 16, 16)


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-120, spot=(380, 480, 800), power=1.25))
    sky(box)
    petticoat(box)
    skirt(box)
    tractor(box)
    dancer(box)
