"""A goldfish strides over the roofs to the sea on stilts. The cat behind carries its castle."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "A goldfish steers its bowl over the rooftops towards the sea on two tall stilts, "
        "followed by a black cat that carries a little castle on its back."
    ),
    hero="animal",
    mood="triumphant",
    light="day",
    viewpoint="below",
    props=("fishbowl",),
    themes=("escape", "journey"),
)

TILES = "#d86840 #c85838 #e07c48"
FUR = "#383450 #1c1a30"


def distance(box: Box) -> None:
    kit.backdrop(box, kit.wash("#2890b0 #68c8d0 #d8f0dc #fff0c0", (200, -50), (520, 900)))
    box.sheet(8)
    kit.cloud(box, (110, 330), 380)
    kit.cloud(box, (740, 660), 300)
    kit.far_birds(box, [(700, 90, 70), (760, 170, 48), (120, 110, 56)], "#ffffff")
    box.cut(kit.oval(700, 860, 70), "#ffe898", glow=0.6, shadow=0.2)
    kit.sea(box, "-40 860, 840 850", "-40 990, 840 960", "#58c0c0 #186898", 3, 50, 5)
    box.forward(6)
    kit.town(box, "-20 1030, 300 1050, 560 1100", "#f8e8c8 #f0c8a0 #e8d8d0", TILES, 70, 0)
    quay = kit.below("-40 1030, 300 1048, 590 1098!, 690 1230")
    kit.bricks(box, quay, "#d8c0a0 #c8b098 #e4d0b0", 34, corner=7)


def stilt(box: Box, hip: kit.Point, knee: kit.Point, foot: kit.Point, wood: str) -> None:
    box.strip([knee, foot], wood, 22, 34, gap=3)
    box.strip([hip, knee], wood, 18, 24, gap=3)
    for x, y in kit.evenly([knee, foot], 5)[1:-1]:
        with box.at((x, y), kit.heading(knee, foot)):
            box.lines([f"{n} -17, {n + 4} 17" for n in (-7, 0, 7)], "#f8e8c0", 5)
    kit.gear(box, knee, 34, "#f0b838", 10)


def boot(box: Box, at: kit.Point, angle: float) -> None:
    with box.at(at, angle):
        box.cut("-28 -70!, 28 -70!, 30 -16, 84 4, 92 34!, -32 34!", "#f8c830 #e09820", puff=0.6)
        box.cut([kit.rect(-34, 30, 128, 12, 4), kit.rect(-31, -76, 62, 12, 4)], "#403048")


def goldfish(box: Box) -> None:
    for angle, length in ((205, 130), (150, 132), (188, 112), (166, 116)):
        kit.leaf(
            box,
            (-50, 6),
            angle,
            length,
            52,
            "#f05820 #ffc878",
            0.1,
            belly=1.5,
            relief=kit.fan((-30, 6), 50),
            glow=0.2,
        )
    kit.row(box, "30 -56, -30 -42", "#f05820 #ffc060", "feather", (62, 44), (-120, -155), 7)
    kit.cover(
        box,
        "-66 6, -20 -52, 50 -58, 90 0, 50 56, -20 52",
        "#f04818 #fc8828 #ffd070",
        "scale",
        28,
        180,
        glow=0.15,
    )
    box.cut(
        "44 -60!, 98 -42, 130 -6, 106 40, 46 58!, 34 0",
        "#f86020 #ffb850",
        puff=0.6,
        glow=0.15,
        gap=3,
    )
    box.lines("128 4, 108 18, 88 10", "#802018", 3, 5, 2)
    kit.eye(box, (88, -20), 20, "#205878", (1, -0.1), 0.2, "#f87028", 10, white="#fffaf0")
    box.lines("70 120, 100 56", "#604038", 7)
    box.bead((102, 52), 11, "#d82838")
    kit.leaf(box, (36, 28), 26, 78, 34, "#f87028 #ffd890", belly=1.6, glow=0.2)


def bowl(box: Box) -> None:
    glass = kit.arc(0, 0, 205, -54, 234)
    box.cut(glass, "#d8f4f0", sheer=0.5, glow=0.3, edge=1)
    with box.inside(glass):
        for y, colour in ((-100, "#58c0d0"), (-40, "#2898b8"), (40, "#1878a0")):
            box.cut(
                kit.below(f"-220 {y - 50}, -90 {y - 10}, 60 {y + 20}, 220 {y}", 230),
                colour,
                torn=4,
                glow=0.2,
                shadow=0.5,
            )
        kit.frond(box, "-110 170, -140 100, -170 20", "#58b060 #288858", 44, 15)
        kit.bricks(
            box, kit.below("-200 130, 0 150, 200 130", 220), "#f8e0b0 #e88878 #ffffff", 26, corner=9
        )
    goldfish(box)
    box.quill(glass, "#f0fcf8", 7, 3)
    box.lines(kit.arc(0, 0, 180, -30, 30), "#ffffff", 2, 12, 2, shadow=0, glow=0.3)
    box.strip("-134 -170, 0 -160, 134 -170", "#e0f8f4", 18)
    kit.breaker(box, (-150, -165), 26, "#2898b8 #58c0d0 #e0f8f4", 10, True)
    box.strip(kit.arc(0, 0, 212, 38, 142), "#a85830", 14, 30, 14, gap=3)
    for x, y in ((-236, -130), (-262, -84), (-250, -20)):
        kit.leaf(box, (x, y), 130, 30, 14, "#d8f4f0", belly=1.9, blunt=0.6)


def cat(box: Box) -> None:
    box.strip("-70 -56, -116 -90, -104 -150, -124 -186", FUR, 20, 17, 12)
    for leg in (
        "-50 -50, -74 -20, -92 4",
        "40 -50, 66 -26, 76 4",
        "-44 -50, -30 -24, -44 4",
        "36 -50, 30 -20, 22 4",
    ):
        box.strip(leg, FUR, 34, 16, 16)
    kit.cover(box, kit.oval(-6, -62, 72, 32), FUR, "fur", 34, 170)
    for x in (58, 92):
        kit.leaf(box, (x, -106), -118 + (x - 58), 44, 26, "#383450", fold=-0.6)
    box.cut(kit.oval(78, -92, 36, 30, -20), FUR, puff=0.6)
    kit.eye(box, (72, -98), 10, "#d8d840", (0.6, -0.8), 0, "#383450", -14, slit=True)
    kit.eye(box, (98, -106), 8, "#d8d840", (0.6, -0.8), 0, "#383450", 14, True, slit=True)
    box.mark(kit.oval(94, -90, 4, 3), "#f89898")
    box.lines(["100 -86, 136 -94", "100 -83, 134 -74", "82 -82, 50 -70"], "#f0e8e0", 1.4)
    kit.bricks(box, kit.rect(-46, -140, 76, 52), "#f8c8c8 #f0b0b8", 18)
    for x, top in ((-46, -156), (30, -156), (-8, -180)):
        box.cut(
            kit.rect(x - 12, top, 24, 44 if x == -8 else 68), "#fcd8d0", relief=kit.roll((x, 0), 12)
        )
        box.cut(
            [(x - 17, top), (x, top - 36), (x + 17, top)],
            "#3078b0",
            score=[(x, top - 36), (x, top)],
        )
    box.mark(kit.arch(-8, -90, 22, 30), "#603050")
    box.lines("-8 -90, -4 -30", "#d82838", 9)


def roofs(box: Box) -> None:
    box.sheet(92)
    kit.shingles(box, "-30 860!, 240 892!, 320 1230!, -30 1230!", TILES, 46)
    box.strip("-30 858, 242 890", "#a84030", 22)
    with box.at((135, 864), 7, 1.05):
        cat(box)
    box.sheet(112)
    kit.bricks(box, "690 1060!, 780 1050!, 810 1230!, 700 1230!", "#a84838 #903838", 40)
    box.cut("676 1040!, 790 1028!, 794 1060!, 680 1072!", "#e8d8c0")
    kit.bird(box, (735, 998), 92, "#a8b4c8 #ffffff", angle=20, flip=True)


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-50, slant=0.8, spot=(470, 400, 950)))
    distance(box)
    box.sheet(44)
    stilt(box, (390, 480), (330, 730), (370, 1090), "#884830")
    boot(box, (372, 1110), 0)
    box.sheet(54)
    stilt(box, (470, 480), (660, 610), (600, 880), "#b86838")
    boot(box, (596, 905), 6)
    with box.at((440, 285), 10):
        bowl(box)
    roofs(box)
