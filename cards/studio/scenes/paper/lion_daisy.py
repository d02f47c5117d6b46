"""He loves me, he loves me not. The lion is running out of mane, and could just have said so."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "A lamb on a stool plucks the petals of a worried lion's mane like a daisy's, leaving "
        "him half bald, while his tail holds a hidden bouquet."
    ),
    hero="animal",
    mood="funny",
    light="day",
    viewpoint="close-up",
    props=("bouquet", "stool"),
    themes=("love", "luck"),
    interaction=True,
)


def meadow(box: Box) -> None:
    box.sheet(6)
    kit.backdrop(box, "#2c7890 #78b8b0 #e8e8b8")
    box.sheet(16)
    kit.cloud(box, (640, 420), 320)
    kit.hills(box, "-40 820, 400 790, 840 740", "-40 1020, 840 980", "#88b870 #489050 #28684c")
    kit.blossoms(box, kit.rect(0, 840, 800, 330), "#fffaf0", 80, 11)


def body(box: Box) -> None:
    box.sheet(54)
    box.strip("130 1090, 50 1020, 50 920, 84 860", "#c88028", 30, 20)
    for x, y in ((40, 820), (110, 812), (74, 776)):
        box.lines(f"80 900, {x} {y}", "#286838", 6)
        kit.flower(box, (x, y), 38, "#ffb0c0 #e02858", 8, 2)
    kit.cover(
        box,
        "140 1170!, 140 960, 200 700, 410 700, 470 950, 470 1170!",
        "#d89030 #985420",
        "fur",
        70,
        92,
    )
    for x in (140, 480):
        kit.cover(box, kit.oval(x, 1080, 72, 104), "#e8a040 #a86020", "fur", 54, 100)
    kit.cover(box, "230 720, 420 720, 410 900, 330 1010, 250 900", "#fce8b8 #e8b060", "fur", 60, 90)
    for x in (230, 410):
        box.strip(f"{x} 900, {x + 6} 1040, {x} 1150", "#d89030 #f0b850", 96, 78, 80, fold=0.3)
        for toe in (-32, 32, 0):
            box.cut(kit.oval(x + toe, 1166, 24, 32), "#f8cc78", puff=0.6)


def mane(box: Box) -> None:
    box.sheet(68)
    for reach, offset, petals in (
        (205, 0, "#b84818 #f08020"),
        (175, 7, "#f09018 #ffd040"),
        (130, 0, "#ffc838 #fff4b0"),
    ):
        box.forward(4)
        for angle in range(74 + offset, 280, 14):
            kit.leaf(
                box,
                kit.polar((300, 520), 120, angle),
                angle + kit.jitter(3),
                reach + 20,
                62,
                petals,
                kit.jitter(0.06),
                10,
                1.4,
                0.55,
                fold=-0.4,
            )
    kit.leaf(
        box, kit.polar((300, 520), 130, -38), -38, 200, 60, "#f09018 #ffd040", 0.06, 10, 1.4, 0.55
    )
    box.lines(
        [[kit.polar((300, 520), r, a) for r in (140, 186)] for a in range(-72, 70, 11)],
        "#a86020",
        9,
        6,
    )


def face(box: Box) -> None:
    box.sheet(88)
    with box.at((300, 520), 8):
        for x in (-118, 118):
            box.cut(kit.oval(x, -128, 44), "#e0a040", puff=0.5)
            box.cut(kit.oval(x, -124, 25), "#88401c")
        box.cut(
            "0 -160, 120 -124, 162 0, 116 124, 0 176, -116 124, -162 0, -120 -124",
            "#f8c860 #e09838",
            puff=0.6,
        )
        kit.cover(box, "-50 120, 60 120, 40 176, 8 196, -30 174", "#fff4d8", "fur", 30)
        box.cut(
            "-14 -80!, 34 -80!, 60 44!, -40 44!", "#f0b850 #d88830", score="10 -80, 10 44", gap=3
        )
        box.cut(kit.oval(10, 116, 30, 16), "#682020")
        for x in (-34, 54):
            box.cut(kit.oval(x, 82, 52, 38), "#fff4d8 #f0d8a8", puff=0.6)
            kit.spots(box, kit.oval(x, 84, 38, 24), "#a87040", 17, 2.6)
        box.cut("-34 34!, 10 28, 54 34!, 36 60, 10 76!, -16 60", "#682c28", puff=0.6)
        kit.eye(box, (-62, -38), 38, "#78a030", (1, 0.4), 0.05, "#e8a848", -14, white="#fffaf0")
        kit.eye(box, (82, -38), 36, "#78a030", (1, 0.4), 0.05, "#e8a848", -14, True, "#fffaf0")
        box.lines(["-108 -76, -66 -88, -30 -116", "126 -76, 86 -88, 52 -116"], "#88401c", 4, 14, 8)
        box.tint([kit.oval(-104, 36, 34, 24), kit.oval(122, 36, 28, 24)], "#f05858", 0.55)
        for x, y in ((-10, -146), (130, -100)):
            kit.leaf(box, (x, y), 90, 40, 22, "#e8fcff #78c8e8", belly=1.9, blunt=0.6)


def lamb(box: Box) -> None:
    box.sheet(94)
    box.lines(["600 1010, 570 1180", "720 1010, 750 1180", "586 1110, 736 1110"], "#784028", 18)
    box.cut(kit.rect(570, 990, 180, 28, 10), "#a86038", emboss=3)
    box.lines(["636 900, 630 990", "686 900, 700 950, 750 946"], "#483840", 22, 15)
    kit.leaf(box, (470, 590), 24, 150, 56, "#f09018 #ffe060", 0.1, 10, 1.4, 0.55)
    box.lines(["640 780, 596 720, 590 648", "690 780, 750 740, 760 680"], "#483840", 22, 15)
    kit.leaf(box, (760, 684), -100, 130, 48, "#f09018 #ffe060", 0.1, 8, 1.4, 0.55)
    for x, y in kit.scatter(kit.oval(662, 838, 76, 96), 30):
        box.cut(kit.oval(x, y, 25), kit.any_of("#fffaf0 #f0e8e0"), puff=0.5)
        box.quill(kit.coil((x, y), 13, 1.6, kit.between(0, 360)), "#d8c8c0", 3)
    kit.leaf(box, (700, 690), 30, 64, 28, "#584850 #e898a0")
    box.cut("700 670, 706 720, 660 746, 616 724, 630 690, 660 660", "#fcecdc #e8d0c0", puff=0.5)
    for x, y in ((662, 656), (690, 652), (708, 672)):
        box.cut(kit.oval(x, y, 19), "#fffaf0", puff=0.5)
    kit.eye(box, (664, 696), 13, lid=1)
    box.lines("624 726, 640 732, 654 724", "#784048", 3)
    box.bead((617, 712), 6, "#e87088")
    box.tint(kit.oval(682, 720, 14), "#f87088", 0.6, 4)
    box.cut(kit.rosette(668, 760, 24, 4, 45), "#f04878")


def plucked(box: Box) -> None:
    box.sheet(40)
    for x, y, angle in (
        (580, 280, -30),
        (690, 190, 40),
        (540, 130, -70),
        (680, 520, -50),
        (740, 340, -110),
        (490, 1130, -20),
        (620, 1170, 10),
    ):
        if y > 1000:
            box.sheet(104)
        kit.leaf(box, (x, y), angle, 110, 40, "#f09018 #ffe060", 0.2, 8, 1.4, 0.55)
    box.sheet(124)
    kit.grass(box, "-40 1230, 840 1230", "#387848 #184838", 70)


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-120, power=1.08, spot=(420, 600, 850), focus=88))
    meadow(box)
    body(box)
    mane(box)
    face(box)
    lamb(box)
    plucked(box)
