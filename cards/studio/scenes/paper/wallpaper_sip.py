"""A hummingbird ruins his beak on printed flowers, and never notices the real one."""

from itertools import pairwise

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import Person, head

CARD = Card(
    description=(
        "A brilliant hummingbird crumples his beak on one printed wallpaper flower after another, "
        "while a real flower below him holds up a glass of nectar with a straw, unnoticed."
    ),
    hero="animal",
    mood="wondrous",
    light="pale",
    viewpoint="close-up",
    indoors=True,
    themes=("hunger", "love"),
    interaction=True,
)

TARGET = (110, 570)
BEAK = ((312, 620), (250, 660), (222, 590), (192, 702), (160, 620), (136, 714), (80, 690))
DENTED = ((110, 330), (290, 210), (110, 810), TARGET)
WING = "#18a878 #1878b8 #583098 #e02888"
GREEN = "#0c4030 #389048"


def wallpaper(box: Box) -> None:
    kit.backdrop(box, kit.printed("#f0e8d8", "#d4e0d0", "stripes", 45, 90), 0.06, 0.08)
    for row in range(-3, 4):
        for column in range(5):
            with box.at((TARGET[0] + 180 * column, TARGET[1] + 240 * row + column % 2 * 120)):
                box.mark(kit.limb("0 0, -8 70, 4 140", 5, 3), "#88b098")
                box.mark([kit.blade((-4, 110), angle, 56, 22) for angle in (-150, -30)], "#88b098")
                box.mark(kit.rosette(0, 0, 54), "#e890a0")
                box.mark(kit.oval(0, 0, 18), "#f8e0a8")
    for x, y in DENTED:
        box.cut(kit.star(x, y, 44, 7, 0.5), "#fff8f0", relief=kit.fan((x, y), 7))
        box.mark(kit.star(x, y, 23, 7, 0.7), "#582820")
    # The peeling corner says that these flowers are only paper.
    with box.inside("-20 950!, 230 1220!, -20 1220!"):
        kit.bricks(box, kit.rect(-20, 940, 270, 290), "#884838 #b87050", 60)
    box.cut("-20 950!, 90 1000, 200 990!, 196 1110, 230 1220!", "#fff8e8 #c8b898", puff=0.6, gap=12)


def tail(box: Box) -> None:
    for angle, length in ((18, 230), (82, 200), (34, 260), (66, 240), (50, 280)):
        kit.leaf(
            box, (600, 720), angle, length, 58, "#106878 #2858c0 #e83890 #ffb040", 0.05, 9, 1.5, 0.6
        )


def hummingbird(box: Box) -> None:
    box.sheet(44)
    kit.wing(box, "470 500, 440 340, 420 210", "#106858 #184888 #482878", 230, (-10, -100))
    tail(box)
    box.sheet(60)
    box.lines(["520 730, 500 776!, 478 780", "550 750, 536 796!, 514 802"], "#382838", 8, 5)
    kit.cover(
        box,
        "380 520, 470 480, 580 560, 650 720, 600 770, 470 720, 380 630",
        "#1060a0 #10a078 #88d048 #f8e070",
        "scale",
        46,
        50,
        135,
        edge=0.9,
    )
    box.sheet(70)
    for n, (start, end) in enumerate(pairwise(BEAK)):
        box.strip([start, end], "#281838 #784878", 30 - n * 3, 27 - n * 3, gap=3)
    kit.cover(
        box,
        "320 640, 380 590, 440 600, 450 670, 390 700",
        "#ff8838 #f82878 #a01880",
        "scale",
        32,
        40,
        30,
        glow=0.15,
        edge=0.9,
    )
    kit.cover(
        box,
        "286 610, 296 530, 360 478, 440 490, 456 560, 400 610, 326 644",
        "#20c0a0 #1078a8 #383898",
        "scale",
        28,
        -10,
        0,
        edge=0.9,
    )
    kit.eye(box, (346, 572), 24, "#482028", (-0.5, 0.6), 0.35, "#18a098", 20, True, "#fff8e8")
    box.sheet(84)
    kit.wing(box, "520 570, 570 420, 590 260", WING, 290, (24, -66), edge=0.9)


def real_flower(box: Box) -> None:
    box.sheet(92)
    box.strip("660 1240, 650 1100, 580 960", GREEN, 40, 28)
    for angle, length in ((-50, 290), (-20, 220), (-160, 270), (-75, 330)):
        kit.leaf(box, (660, 1210), angle, length, 100, GREEN, 0.15, 8)
    box.strip("640 1190, 450 1150, 330 1070, 300 990", GREEN, 28, 20, 14)
    box.sheet(104)
    kit.flower(box, (570, 940), 200, "#b81828 #f06020 #f8b038", 14, 3)
    box.forward(6)
    box.cut(kit.oval(570, 940, 92), "#fcd878", puff=0.4)
    lady = Person(head="round", nose="button", eyes="lashes", lips=True)
    face = head(570, 922, 200, lady, "sorrow", facing=-1, gaze=(-0.6, -0.9), features_only=True)
    cut_person(box, face, skin="#fcd878", hair="#884018")


def nectar(box: Box) -> None:
    with box.at((296, 960), -8):
        box.strip(
            [(10, -40), (24, -220), (-30, -262)],
            kit.printed("#fff8f0", "#d82030", "stripes", 14, 20),
            14,
            14,
        )
        box.lines(["0 -40, 0 40", "-40 44, 40 44"], "#287898", 11)
        box.cut("-76 -150!, 76 -150!, 62 -70, 0 -26, -62 -70", "#78c0d8 #287898", emboss=3)
        box.cut(
            "-66 -130!, 66 -130!, 52 -74, 0 -38, -52 -74", "#ffd840 #f08018", glow=0.4, puff=0.5
        )
        for x, y in ((-24, -104), (10, -76), (30, -110)):
            box.bead((x, y), 6, "#fff0b0")
    for angle in (-150, -185, -215):
        kit.leaf(box, (322, 1000), angle, 66, 24, "#287040 #68b858", 0.2)


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-140, power=1.05, spot=(360, 620, 950)))
    wallpaper(box)
    with box.at((44, 4), scale=0.82):
        hummingbird(box)
    for x, y, r in ((250, 400, 20), (296, 352, 26), (360, 350, 17)):
        box.cut(kit.star(x, y, r), "#f8b020", relief=kit.fan((x, y), 5))
    real_flower(box)
    nectar(box)
