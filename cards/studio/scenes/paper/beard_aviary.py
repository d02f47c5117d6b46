"""Birds winter in a bridegroom's beard. His scissors wait, and so does the bride."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import Person, figure, hand, head

CARD = Card(
    description=(
        "Bright birds nest in the huge black beard of a dozing man who holds a pair of scissors "
        "aside, while a small bride on a ladder feeds them in the snow."
    ),
    hero="person",
    mood="tender",
    light="pale",
    viewpoint="close-up",
    props=("scissors", "ladder", "nest"),
    themes=("waiting", "care"),
    interaction=True,
)

SKIN = "#a4663a"
LEFT = "372 300, 300 480, 250 700, 290 920, 230 1130"
RIGHT = "665 300, 730 500, 720 760, 590 1000, 300 1150"
HOLLOWS = ((400, 600, 62), (600, 560, 52), (545, 770, 74), (365, 830, 52), (440, 985, 46))
FINCHES = (
    "#f04028 #f8a040",
    "#f8d030 #e89020",
    "#38a8d8 #2860b0",
    "#f078a0 #d03870",
    "#78c848 #289060",
)


def quay(box: Box) -> None:
    box.sheet(24)
    kit.backdrop(box, "#9cb4d4 #e4e8ec #f8e4d4")
    box.sheet(34)
    kit.town(box, "-40 800, 360 820", "#b0bcd4 #c8c8d8 #a0acc8", "#f4f4f8 #e4e8f4", 90)
    box.sheet(48)
    kit.hill(box, "-40 830, 200 815, 840 880", "#f4f4f4 #b8c8e0", torn=5)


def groom(box: Box) -> None:
    box.sheet(70)
    box.cut(
        "420 380, 330 470, 330 800, 360 1240!, 860 1240!, 860 440, 700 360",
        kit.printed("#2c5878", "#40749c", "diamonds", 34),
        puff=0.5,
    )

    box.sheet(84)
    man = Person("burly", hair="cropped", head="square", nose="broad", hat="top", age=0.3)
    cut_person(
        box,
        head(535, 250, 370, man, "bliss", facing=-1, tilt=-7),
        skin=SKIN,
        hair="#1c1822",
        hat="#34304a",
        band="#d84434",
    )


def beard(box: Box) -> None:
    box.sheet(98)
    left, right = kit.evenly(LEFT, 60), kit.evenly(RIGHT, 60)
    cheeks = kit.line("665 300, 600 362, 500 410, 420 372, 372 300")
    box.cut(np.vstack([left, right[::-1], cheeks]), "#16121c")
    for start in (38, 27, 16, 5, 0):
        box.forward(2.5)
        for index in (0, 10, 1, 9, 2, 8, 3, 7, 4, 6, 5):
            share = index / 10
            dip = int(np.sin(share * np.pi) * 6) if start == 0 else index * 7 % 4
            path = (left * (1 - share) + right * share)[start + dip + 1 : start + dip + 21]
            path = path + np.outer(np.sin(np.linspace(0, 7, len(path)) + index), (11, 0))
            box.strip(
                path,
                kit.pick(["#201a2a #3c3650", "#1a1622 #2c2840", "#262034 #4c4864"]),
                20,
                50,
                44,
                2,
                fold=0.6,
            )
            if (index + start) % 3 == 0:
                box.quill(kit.coil(path[-3], kit.between(13, 21), 2.2, 180), "#686484", 5)
    box.forward(4)
    box.cut(
        "488 262!, 462 310, 440 338, 456 360, 492 362, 526 352, 524 326, 506 306",
        "#b0663c",
        puff=0.8,
        gap=4,
    )
    for whisker in ("484 368, 430 380, 380 410, 330 392", "488 368, 556 372, 620 396, 680 362"):
        box.strip(whisker, "#262034 #4c4864", 14, 44, 30, 2, gap=4)


def tenants(box: Box) -> None:
    box.forward(3)
    for index, (x, y, radius) in enumerate(HOLLOWS):
        box.cut(
            kit.oval(x, y, radius, radius * 0.92),
            kit.wash("#ffd880 #d87428 #4a2018", (x, y), radius=radius),
            glow=0.7,
            halo=("#ff9840", 0.5, 16),
        )
        box.quill(kit.oval(x, y, radius + 2, radius * 0.95), "#3c3650", 7)
        if index == 2:
            kit.bird(box, (x + 26, y + 4), 76, FINCHES[0], flip=True, angle=20)
            kit.bird(box, (x - 28, y + 8), 70, FINCHES[2], angle=-20)
        else:
            kit.bird(
                box,
                (x + 4, y + 4),
                radius * 1.35,
                FINCHES[(index + 2) % 5],
                flip=True,
                angle=index * 9 - 12,
            )
        for _ in range(3):
            straws = [
                kit.arc(
                    x + kit.between(-8, 8),
                    y + radius * kit.between(0.3, 0.6),
                    radius * kit.between(0.8, 1.1),
                    kit.between(0, 30),
                    kit.between(140, 180),
                    radius * 0.45,
                )
                for _ in range(5)
            ]
            box.lines(straws, kit.any_of("#e0b060 #b07c38 #f0d490"), 1, 5, 1)
    for index, (at, angle) in enumerate(
        (
            ((670, 700), -10),
            ((310, 690), 14),
            ((505, 500), 0),
            ((590, 920), 10),
            ((330, 1060), -14),
            ((700, 430), 6),
        )
    ):
        kit.bird(box, at, 56, FINCHES[(index * 2 + 1) % 5], angle=angle, flip=index != 1)
    kit.bird(box, (250, 330), 84, FINCHES[0], flying=True, angle=20)
    kit.bird(box, (120, 440), 60, FINCHES[1], flying=True, angle=10)


def scissors(box: Box) -> None:
    box.sheet(140)
    cut_person(
        box,
        hand((690, 1110), 170, "hold", (900, 1260), mirrored=True),
        skin=SKIN,
        top="#2c5878",
        trim="#f4f0e4",
    )
    for angle, side in ((-16, 1), (20, -1)):
        with box.at((690, 990), angle, flip=side < 0):
            box.cut(
                "-12 70!, -16 -20, -4 -190!, 14 -60, 8 70!",
                "#f4f8fc #8898b0",
                score="-4 -190, 0 60",
                edge=1,
            )
            box.cut(kit.oval(6, 100, 30, 38), "#e0b040", holes=kit.oval(6, 100, 18, 26), emboss=2)
    box.bead((690, 990), 8, "#d8a838")
    kit.bird(box, (752, 790), 58, FINCHES[1], flip=True)


def bride(box: Box) -> None:
    box.sheet(132)
    kit.ladder(box, "90 1200, 170 850", "#a8482c", 64)
    box.sheet(142)
    woman = Person("curvy", "gown", "bun", "round", "button", "lashes", scarf=True, lips=True)
    posed = figure(
        150, 930, 380, woman, "offer", "smile", lean=5, far_hand=(290, 640), wind=(-0.35, 0)
    )
    box.cut(
        "184 562!, 90 590, -10 690!, 30 770!, 120 690",
        "#ffffff",
        sheer=0.35,
        relief=kit.fan((184, 562), 40),
    )
    cut_person(
        box,
        posed,
        skin="olive",
        top=kit.printed("#f8f0e0", "#e0ccb0", "flowers", 16),
        trim="#e8b848",
        scarf="#d84434",
        hair="#6a2c1c",
    )
    x, y = posed.near_hand
    box.cut(
        f"{x - 22} {y - 16}!, {x + 26} {y - 16}!, {x + 14} {y + 2}, {x - 12} {y + 2}", "#d84434"
    )
    box.cut(
        [kit.oval(x + kit.between(-14, 50), y - kit.between(16, 44), 3) for _ in range(14)],
        "#f8d030",
    )


def snow(box: Box) -> None:
    box.sheet(150)
    kit.hill(box, "-40 1130, 150 1150, 400 1185, 840 1200", "#ffffff #d0dcec", torn=5)
    flakes = [
        kit.star(x, y, kit.between(4, 9), 6, 0.5)
        for x, y in kit.scatter(kit.WHOLE, 92)
        if x < 290 or x > 730 or y < 110
    ]
    box.mark(flakes, "#ffffff", glow=0.3)


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-150, spot=(420, 520, 900), power=1.2, ambient=0.62))
    quay(box)
    groom(box)
    beard(box)
    tenants(box)
    scissors(box)
    bride(box)
    snow(box)
