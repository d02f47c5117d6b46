"""The innermost nesting doll roars, and bowls over all the smiling ones that held her in."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "The tiniest nesting doll roars with rage, and the blast sends the opened halves of "
        "the big smiling dolls tumbling; the largest sheds a tear."
    ),
    hero="object",
    mood="angry",
    light="lamplit",
    viewpoint="close-up",
    indoors=True,
    props=("doll",),
    themes=("family", "disguise"),
    interaction=True,
)

TOP = (
    "-100 0!, -92 -50, -68 -96, -66 -150, -40 -196, 0 -208, 40 -196, 66 -150, 68 -96,"
    "92 -50, 100 0!, 0 14"
)
BASE = "-100 0!, 0 14, 100 0!, 94 56, 66 108!, 74 124!, 0 132, -74 124!, -66 108!, -94 56"
GOLD = "#f0b838"
MOUTH = (178, 948)


def parlour(box: Box) -> None:
    kit.backdrop(
        box,
        kit.printed(kit.wash("#287878 #103040", MOUTH, radius=1100), "#184850", "diamonds", 76),
        0.1,
    )
    box.sheet(14)
    kit.planks(box, kit.rect(-30, 1010, 860, 230), "#683828 #583028", 70, -3)
    lace = [
        hole
        for x, y in kit.evenly(kit.arc(170, 1110, 178, 0, 360, 56), 24)
        for hole in kit.rosette(x, y, 11)
    ]
    box.cut(kit.scalloped(kit.arc(170, 1110, 200, 0, 360, 72), 30, 10), "#e8dcc8", holes=lace)


def blast(box: Box) -> None:
    box.sheet(26)
    for reach, palette in (
        (1050, "#e86828 #a82830"),
        (760, "#ffb038 #f07028"),
        (440, "#fff0a0 #ffc040"),
    ):
        spikes = [
            kit.polar(MOUTH, reach * (kit.between(0.9, 1.1) if n % 2 else 0.66), -98 + n * 5.2)
            for n in range(17)
        ]
        box.cut(
            [MOUTH, *spikes],
            kit.wash(palette, MOUTH, radius=reach),
            relief=kit.fan(MOUTH, 33, 0.6),
            glow=0.3,
            gap=5,
        )


def base(box: Box, colour: str, opened: bool = True) -> None:
    if opened:
        box.cut(kit.oval(0, 0, 99, 24), "#f0d098")
        box.mark(kit.oval(0, 0, 89, 18), "#402020 #885030")
    box.cut(
        BASE,
        f"{colour} {kit.darker(colour, 0.3)}",
        relief=kit.roll((0, 0), 100),
        holes=kit.oval(0, 0, 99, 24) if opened else [],
    )
    box.cut("-60 28!, 0 34, 60 28!, 48 84, 0 104, -48 84", "#201828", gap=0.6)
    for angle in (-10, 190, 50, 130):
        kit.leaf(box, (0, 62), angle, 48, 17, "#58a860", curl=2)
    kit.flower(box, (0, 62), 27, "#c82038 #ff9890", 7, 2)
    box.mark([kit.oval(x, y, 3.2) for x, y in kit.evenly("-64 116, 0 124, 64 116", 11)], GOLD)


def top(box: Box, colour: str, shawl: str, folded_arms: bool = True) -> None:
    box.cut(TOP, colour, relief=kit.roll((0, 0), 100), gap=3)
    box.cut("-50 -70!, 50 -70!, 60 8!, 0 14, -60 8!", "#201828", gap=0.6)
    kit.flower(box, (0, -20), 28, "#c82038 #ff9890", 8, 2)
    for side in (-1, 1) if folded_arms else ():
        box.strip(
            f"{side * 76} -62, {side * 72} -20, {side * 40} -10", "#f8ecd8", 16, 28, 14, gap=1
        )
    box.cut(
        "-90 -74!, 0 -66, 90 -74!, 90 -220!, -90 -220!",
        kit.printed(shawl, GOLD, "flowers", 21),
        inside=TOP,
        puff=0.7,
    )
    for angle in (30, 150):
        kit.leaf(box, (0, -72), angle, 44, 19, shawl, curl=3)
    box.cut(kit.scalloped(kit.arc(0, -136, 49, 0, 360), 14, 6), GOLD, gap=1)


def serene(box: Box) -> None:
    box.cut(kit.oval(0, -136, 47), "#fce4c8", puff=0.3, gap=1, glow=0.08)
    for side in (-1, 1):
        box.cut(
            f"0 -184!, {side * 34} -170, {side * 47} -136!, {side * 20} -156",
            "#683020",
            relief=kit.fan((0, -190), 50),
            gap=0.8,
        )
        box.tint(kit.oval(side * 27, -120, 10), "#f06868", 0.85, 1.5)
        box.mark(
            kit.limb(f"{side * 8} -138, {side * 19} -132, {side * 30} -139", 1, 3.2, 1), "#281820"
        )
    box.mark("-11 -112!, -4 -114, 0 -112!, 4 -114, 11 -112!, 0 -104", "#d02038")


def furious(box: Box) -> None:
    box.cut(kit.oval(0, -136, 54), "#fcb898 #f07058", puff=0.3, glow=0.15)
    for x, flip in ((-18, False), (26, True)):
        kit.eye(box, (x, -156), 15, "#302030", (0.6, -0.4), 0.25, "#f89070", 24, flip, "#ffffff")
    box.lines(["-38 -182, -2 -163", "46 -182, 10 -163"], "#301820", 5, 9)
    gape = "-26 -136, 6 -142, 40 -138, 34 -100, 4 -86, -22 -102"
    box.mark(gape, "#500c20")
    box.mark(kit.oval(4, -90, 20, 16), "#f06878", inside=gape)
    box.mark(kit.rect(-30, -146, 76, 15), "#ffffff", inside=gape)
    for side in (-1, 1):
        box.strip(f"{side * 80} -40, {side * 132} -70!, {side * 128} -124", "#e82828", 36, 30, 24)
        box.cut(kit.oval(side * 128, -138, 21), "#f8a080", emboss=3)


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-150, key="#ffe8c8", power=1.2, spot=(380, 640, 860)))
    parlour(box)
    blast(box)
    box.sheet(56)
    for at, angle, size, colour in (
        ((700, 900), 40, 1.45, "#c82030"),
        ((150, 300), -38, 0.95, "#208890"),
        ((470, 1080), 76, 0.62, "#e8a028"),
    ):
        with box.at(at, angle, size):
            base(box, colour)
    box.sheet(72)
    with box.at((520, 480), 20, 2.1):
        top(box, "#c82030", "#282038")
        serene(box)
        kit.leaf(box, (24, -132), 80, 26, 11, "#68c8f0", curl=1, belly=1.9, blunt=0.6, glow=0.2)
    box.sheet(88)
    for at, angle, size, colour in (
        ((240, 700), -16, 1.05, "#208890"),
        ((450, 820), 52, 0.85, "#e8a028"),
    ):
        with box.at(at, angle, size):
            top(box, colour, "#c82030")
            serene(box)
    box.sheet(100)
    with box.at((150, 1030), 8, 0.72):
        base(box, "#282038", False)
        top(box, "#282038", "#e82828", folded_arms=False)
        furious(box)
