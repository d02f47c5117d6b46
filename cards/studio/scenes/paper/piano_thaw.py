"""A piano's keys break off as ice floes and carry the audience away. The walrus has one left to
play.
"""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "The white keys of a grand piano drift away as ice floes down a black river with "
        "penguins aboard, while a walrus plays the last remaining key."
    ),
    hero="object",
    mood="lonely",
    light="pale",
    viewpoint="above",
    props=("piano",),
    themes=("music", "leaving"),
)

LACQUER = "#343850 #141420"
RIVER = (
    "20 520!, 520 430!, 500 600, 560 760, 760 900, 850 1040!, 850 1240!, 200 1240!,"
    "260 1060, 130 880, 30 700"
)
HIDE = "#c89078 #885858"


def snowfield(box: Box) -> None:
    kit.backdrop(box, kit.wash("#fcc8a0 #f8e0c8 #c8d8e8", (700, 180), radius=700), 0.2)
    box.cut(kit.oval(700, 170, 62), "#fff0d0", glow=0.6, shadow=0.2)
    kit.hills(box, "-40 230, 500 230, 840 190", "-40 380, 840 350", "#e8d0d0 #e0e0f0 #f0f0f4", 6)
    box.sheet(22)
    box.cut(RIVER, kit.marbled("#142840 #1c4058 #183450", 55, vein="#68a8c0"))
    for z, step, colour in ((28, 0, "#88c0d8"), (36, 14, "#d0e4f0"), (44, 34, "#f4f4f4")):
        box.sheet(z)
        box.cut(
            kit.below("-40 470, 840 430"),
            colour,
            holes=kit.inset(RIVER, -step) if step else RIVER,
            crumple=0.25,
            edge=1,
            shadow=0.7,
        )


def piano(box: Box) -> None:
    box.sheet(54)
    with box.at((290, 440), -9):
        for x in (-270, 250):
            box.strip(f"{x} 40, {x} 150", LACQUER, 44, 24, 34, 16)
        case = "-310 0!, -270 -250, -150 -290, 0 -200, 190 -150, 280 0!"
        box.cut(case, LACQUER, edge=1)
        box.cut(
            kit.inset(case, 18), "#f0c060 #a86828", relief=kit.fan((-330, -600), 240, 0.9), gap=0.5
        )
        box.cut(
            "-310 -40!, -330 -330, -220 -430, -70 -380, 130 -400!, -40 -230",
            LACQUER,
            score="-310 -40, -200 -420",
            fold=0.2,
            edge=1,
            gap=8,
        )
        box.lines(["-250 -150, -110 -330", "-200 -160, -90 -300"], "#8890b8", 2, 14, 2, shadow=0)
        box.lines("-310 -40, -40 -230, 130 -400", "#d8a850", 5)
        box.lines("180 -130, 90 -376", "#202030", 8, gap=4)
        box.forward(8)
        box.cut(
            kit.rect(-312, -66, 596, 150, 10), LACQUER, relief=kit.concertina(90, 74, 0.4), edge=1
        )
        box.mark(kit.rect(-290, -4, 552, 90), kit.marbled("#285070 #387090", 90, vein="#68a0c0"))
        box.lines("-290 -6, 262 -6", "#c02838", 6)
        box.cut(
            kit.rect(-70, -160, 150, 108),
            kit.printed("#f8f0dc", "#585068", "script", 16),
            score="5 -160, 5 -50",
            fold=-0.4,
            gap=4,
        )
        box.cut(kit.rect(214, 0, 42, 96, 4), "#fffaf0", emboss=2, glow=0.3)
        for x, angle, down in (
            (-278, 0, 0),
            (-236, 0, 0),
            (-193, 0, 0),
            (-150, 0, 2),
            (-106, -2, 8),
            (-60, -4, 22),
            (-10, -9, 40),
            (48, -14, 62),
        ):
            box.cut(kit.placed(kit.rect(-19, 0, 38, 96, 4), (x, down), angle), "#f4f4f0", emboss=2)
        box.cut(
            [kit.rect(x * 43 - 256, -2, 22, 54, 3) for x in (0, 1, 3, 4, 5, 7, 8, 10)],
            "#181820",
            emboss=3,
            edge=1,
            gap=3,
        )


def floe(box: Box, at: kit.Point, size: float, angle: float) -> None:
    """A white key, with the notch where a black one fitted."""
    key = "-20 60!, 20 60!, 20 -4!, 9 -4!, 9 -60!, -20 -60!"
    outline = kit.placed(key, at, angle, size)
    box.cut(kit.placed(outline, (0, 9 * size)), "#68b0d0", relief=kit.concertina(0, 9 * size))
    box.cut(outline, "#fffcf4 #dce8f0", torn=1.5, crumple=0.2, gap=1, glow=0.08)


def penguin(box: Box, foot: kit.Point, size: float, waving: bool = False) -> None:
    with box.at(foot, kit.jitter(6), size):
        box.cut([kit.oval(x, 0, 12, 5) for x in (-10, 12)], "#f89030")
        box.strip(
            "-18 -60, -42 -76, -48 -106" if waving else "-18 -62, -32 -42, -34 -20",
            "#485068",
            12,
            14,
            3,
        )
        box.cut(
            "-24 -2, -30 -44, -18 -92, 4 -104, 22 -88, 28 -44, 24 -2",
            "#586080 #282c40",
            puff=0.7,
            edge=1,
        )
        box.cut(
            "-10 -4, -14 -44, 0 -76, 4 -92, 18 -86, 24 -44, 20 -4", "#fff8e8", puff=0.5, gap=0.5
        )
        box.cut("16 -88!, 40 -88!, 18 -78!", "#f89030")
        box.bead((10, -86), 2.6, "#101018", 0.2)
        box.lines("-20 -70, 2 -66, 22 -70", "#e04838", 7)


def drifting(box: Box) -> None:
    box.sheet(40)
    for at, size, angle in (
        ((150, 660), 0.9, -22),
        ((280, 680), 0.9, -26),
        ((440, 600), 0.85, -34),
        ((210, 770), 1.15, -48),
        ((400, 730), 1.2, -66),
        ((340, 900), 1.6, -58),
        ((600, 920), 1.7, -104),
        ((520, 1110), 2.6, -76),
    ):
        floe(box, at, size, angle)
    box.sheet(48)
    for foot, height, waving in (
        ((400, 732), 0.8, False),
        ((320, 890), 1.05, False),
        ((620, 916), 1.1, False),
        ((460, 1096), 1.6, True),
        ((580, 1130), 0.9, False),
    ):
        penguin(box, foot, height, waving)


def walrus(box: Box) -> None:
    box.sheet(76)
    box.lines(["630 660, 620 750", "760 660, 772 750"], "#202030", 20, 10)
    box.cut(kit.rect(606, 630, 180, 44, 18), "#b82838", puff=0.8)
    box.cut("700 600!, 800 620, 830 740!, 770 690!, 760 750!", "#282c40")
    box.cut(
        "630 400, 730 380, 790 500, 790 630, 690 650, 606 600, 600 490", "#485070 #202438", puff=0.7
    )
    box.cut(
        "612 440!, 690 440!, 660 560, 620 600!, 600 520",
        "#f8f0e0",
        relief=kit.concertina(90, 18, 0.4),
    )
    box.strip("730 480, 660 530, 580 490", "#384060", 70, 56, 44, gap=4)
    kit.leaf(box, (590, 494), -150, 86, 50, HIDE, belly=1.4, relief=kit.fan((600, 500), 26))
    with box.at((660, 356), -12):
        box.cut(kit.oval(0, 0, 72, 70), HIDE, puff=0.7, gap=4)
        for x in (-50, 2):
            box.strip(f"{x} 36, {x - 2} 100, {x + 10} 150", "#fff8e0", 20, 14, 2, gap=3)
        box.cut([kit.oval(-50, 26, 34, 28), kit.oval(2, 28, 36, 29)], "#e8c0a0", puff=0.7, gap=3)
        kit.spots(box, kit.oval(-24, 30, 58, 18), "#885858", 11, 1.8, shadow=0)
        box.cut(kit.oval(-25, 4, 15, 9), "#402830", emboss=2)
        for x, flip in ((-46, False), (8, True)):
            kit.eye(box, (x, -22), 13, "#382028", (-0.5, 0.8), 0.3, "#b08070", -26, flip, "#fff4e8")


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-50, key="#ffecd8", power=1.1, spot=(440, 560, 1100)))
    snowfield(box)
    for x, y in ((60, 1040), (140, 1120), (30, 1130)):
        kit.mountain(box, (x, y), 170, 1240 - y, "#f4f8f8 #88b8d8")
    piano(box)
    drifting(box)
    walrus(box)
