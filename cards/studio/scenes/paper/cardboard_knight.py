"""The lamp shows what each of them is inside: she is a knight, and the dragon is a kitten."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import Person, Pose, figure

CARD = Card(
    description=(
        "A small girl in a cardboard box and a colander casts the huge shadow of a knight, "
        "and the real dragon that cowers before her casts the shadow of a kitten."
    ),
    hero="person",
    mood="triumphant",
    light="lamplit",
    viewpoint="level",
    indoors=True,
    motifs=("child",),
    props=("dragon", "spoon"),
    themes=("courage", "disguise"),
    interaction=True,
)

SHADOW = "#2c1030"
SCALES = "#8cc858 #2c8858 #14504c"
STANCE = Pose(
    (8, -8), ((-30, 60), (112, 138)), ((-20, -22), (26, 4)), -10, 35, ("hold", "hold"), drift=0.4
)


def nursery(box: Box) -> None:
    box.sheet(40)
    glow = kit.wash("#ffe090 #f8b050 #c86838 #6c3040", (400, 600), radius=800)
    box.cut(kit.WHOLE, kit.printed(glow, "#e89848", "diamonds", 64), glow=0.3, shadow=0)
    box.sheet(48)
    kit.floor(box, 940, "#7c4430 #945438 #643428")
    box.cut(kit.rect(-40, 908, 900, 36), "#c88850", emboss=3)


def shadows(box: Box) -> None:
    box.sheet(43)
    champion = Person(
        "burly", "tunic", "bald", hat="helmet", cloak=True, footwear="boots", sleeves="puff"
    )
    knight = figure(250, 925, 690, champion, STANCE, view="profile")
    (x, y), (hx, hy) = knight.far_hand, knight.crown
    sword = [
        kit.placed(kit.points(part), (x, y), 28)
        for part in (
            "-14 -26, -14 -200, 0 -250, 14 -200, 14 -26",
            "-52 -34, 52 -34, 52 -18, -52 -18",
            "-8 -20, 8 -20, 12 50, -12 50",
        )
    ]
    plume = [
        kit.blade((hx, hy - 12), angle, 140, 44, -0.55) for angle in (-100, -114, -128, -142, -156)
    ]
    helm = kit.placed(
        kit.shape("-62 70!, -64 -30, 0 -74, 56 -34!, 92 10!, 54 62!"), knight.head, -8
    )
    sx, sy = knight.near_hand
    shield = kit.placed(
        kit.shape("-84 -90!, 0 -108!, 84 -90!, 70 30, 0 116!, -70 30"), (sx - 30, sy), -8
    )
    slits = [
        kit.placed(kit.points("6 -16, 64 -12, 68 -2, 6 -4"), knight.head, -8),
        kit.star(sx - 30, sy - 8, 52),
        kit.limb(np.vstack([shield, shield[:1]]), 6, 6),
    ]
    box.mark([*knight.silhouette(), *sword, *plume, helm, shield], SHADOW, holes=slits, sheer=0.04)
    with box.at((672, 470), 8, 1.15):
        kitten: list[kit.Outline] = [
            "-50 -70!, -60 -132!, -24 -110!, 10 -112!, 42 -138!, 44 -74!, 30 -42, -6 -32, -38 -42",
            "-30 -44, 30 -44, 62 20, 56 72!, -46 72!, -34 50!, -40 10",
            kit.limb("54 62, 92 40, 84 -10, 100 -40", 18, 18, 14),
            kit.limb("-26 -10, -60 -8, -70 -30", 20, 16, 18),
        ]
        box.mark(
            kitten, SHADOW, holes=[kit.oval(-26, -80, 9, 12), kit.oval(12, -82, 9, 12)], sheer=0.04
        )
        box.lines(
            [f"{side * 36 - 4} -62, {side * 84 - 4} {y}" for side in (-1, 1) for y in (-76, -58)],
            SHADOW,
            3,
            2,
            shadow=0,
            edge=0,
        )
    box.tint("640 550!, 730 550!, 760 760!, 660 760!", SHADOW, 0.5, 16)


def dragon(box: Box) -> None:
    box.sheet(84)
    box.cut(
        "720 860!, 730 720, 800 620!, 860 760!, 830 790, 850 860!, 800 870, 790 920!",
        "#b84858 #6c2848",
        relief=kit.fan((720, 880), 20),
    )
    neck = "690 1080, 720 940, 700 820, 640 740"
    kit.row(
        box,
        "800 1040, 790 900, 750 790, 680 700, 630 680",
        "#f8c048 #e07030",
        "leaf",
        (60, 46),
        (-10, -90),
        9,
    )
    box.forward(5)
    kit.cover(box, kit.limb(neck, 250, 200, 120, 100), SCALES, "scale", 34, 95, shade=10)
    box.cut(
        kit.limb("610 1100, 630 950, 650 830", 96, 84, 40),
        "#f8e0a0 #d8b060",
        relief=kit.concertina(84, 24),
    )
    box.forward(6)
    with box.at((612, 735), -14):
        for root, angle in (((34, -48), -36), ((4, -58), -58)):
            kit.leaf(box, root, angle, 92, 26, "#f8ecc8 #d8b878", 0.3)
        kit.leaf(box, (52, -6), 50, 80, 40, "#2c8858 #b84858", 0.2)
        box.cut("-110 40!, -40 34, 30 30, 20 66, -50 70", "#d8cc80", puff=0.6)
        box.cut(
            "-140 10, -118 -20, -70 -18, -34 -62, 30 -62, 66 -10, 40 40!, 0 40, -60 36, -124 40",
            "#9cd060 #38905c",
            puff=0.8,
            edge=1,
        )
        box.cut(
            [f"{x} 37!, {x + 14} 37!, {x + 7} 54!" for x in (-108, -78, -48)], "#fff8e4", gap=0.6
        )
        box.lines("-30 38, -12 30, 4 40, 18 34, 28 46", "#14402c", 3, 5, 3)
        box.mark(kit.oval(-114, 0, 7, 10), "#14402c")
        kit.eye(
            box,
            (-10, -18),
            44,
            gaze=(-0.7, 0.6),
            lid=0,
            angle=-20,
            flip=True,
            iris="#e88820",
            skin="#68b058",
        )
        box.lines("-40 -66, -10 -52, 22 -40", "#14402c", 9, 7, 2)
    kit.leaf(box, (540, 668), -130, 32, 15, "#e0f4fc #88c8e8", belly=1.9, blunt=0.6)
    box.forward(6)
    tail = "800 1130, 660 1150, 560 1090, 560 980, 584 910"
    box.strip(tail, "#14504c #58a858", 100, 76, 50, 32, 18, puff=0.5)
    kit.leaf(box, (580, 924), -78, 76, 56, "#f8c048 #e07030", belly=0.55)
    for arm, (x, y) in (
        ("700 890, 660 960, 584 950", (566, 948)),
        ("720 940, 670 1020, 572 1000", (554, 996)),
    ):
        box.strip(arm, "#2c8858 #8cc858", 60, 40, 34, puff=0.5, gap=4)
        box.cut(
            [kit.blade((x + 14, y + dy), 180 - dy * 2, 30, 11) for dy in (-11, 0, 11)], "#fff8e4"
        )


def girl(box: Box) -> None:
    box.sheet(104)
    child = Person(
        "child",
        "shirt",
        "pigtails",
        "round",
        "button",
        "round",
        footwear="boots",
        cloak=True,
        freckles=True,
    )
    posed = figure(215, 1150, 400, child, STANCE, "stern", gaze=(1, -0.3))
    x, y = posed.far_hand
    box.strip([kit.polar((x, y), -30, -62), kit.polar((x, y), 100, -62)], "#e8c080", 10, 9)
    box.cut(
        kit.placed(kit.oval(0, 0, 30, 19), kit.polar((x, y), 118, -62), -62),
        "#f4d498",
        relief=kit.dome(kit.polar((x, y), 118, -62), 30, -0.8),
    )

    def carton() -> None:
        with box.at(posed.chest + np.array((0, 36)), 3):
            box.cut(kit.rect(-62, -62, 34, 130), "#a87440", relief=kit.concertina(0, 7))
            box.cut(kit.rect(-28, -62, 92, 130), "#dcac6c", crumple=0.4)
            box.cut("-28 68!, 64 68!, 82 96!, -16 98!", "#c49050")
            box.mark(kit.star(22, 0, 30), "#d03030")

    cut_person(
        box,
        posed,
        carton,
        skin="golden",
        hair="#201820",
        top=kit.printed("#3878b8", "#e8f0f8", "stripes", 14),
        legs="#3878b8",
        shoes="#f8c830",
        cloak=kit.printed("#d03030", "#f8e8d8", "checks", 20),
        glow=0.1,
    )
    with box.at(posed.head + np.array((-6, -24)), -14):
        holes = [
            kit.oval(dx, dy, 3.2)
            for dx, dy in kit.scatter("-48 -8!, -30 -42, 0 -52, 30 -42, 48 -8!", 14, 3)
        ]
        box.cut("-58 0!, -40 -44, 0 -60, 40 -44, 58 0!", "#f0f4f8 #98a4b8", puff=0.9, holes=holes)
        box.lines(
            [kit.line("-66 0, 66 0"), kit.arc(-68, 6, 12, 0, 340), kit.arc(68, 6, 12, -160, 180)],
            "#c8d0dc",
            7,
            7,
        )
        kit.leaf(box, (0, -58), -115, 70, 22, "#f8f0e0 #e05040", -0.3)


def draw(box: Box) -> None:
    box.light(
        kit.Light(
            toward=170, slant=0.6, spot=(380, 800, 800), key="#ffe4b8", power=1.3, fill="#c0a0c8"
        )
    )
    nursery(box)
    shadows(box)
    box.tint("170 1150!, 290 1150!, 400 936!, 130 936!", SHADOW, 0.6, 8)
    dragon(box)
    girl(box)
    box.sheet(124)
    kit.lantern(box, (48, 1140), 44)
