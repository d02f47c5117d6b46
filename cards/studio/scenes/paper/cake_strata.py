"""Every birthday is still in there, one under another. The dig has reached the dinosaur year."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "A huge birthday cake with one candle is cut open on layers that hold a ring, a "
        "bicycle, a rocking horse and a dinosaur's bones, while a tiny explorer climbs down on "
        "a rope."
    ),
    hero="object",
    mood="joyful",
    light="lamplit",
    viewpoint="cut-away",
    indoors=True,
    props=("cake", "candle"),
    themes=("memory", "celebration"),
)

LAYERS = ("#f8b0c0", "#b8d888", "#f8d888", "#68382c")
TOP, THICK = 400, 165


def party(box: Box) -> None:
    box.sheet(6)
    kit.backdrop(box, kit.wash("#886068 #383858 #1c2440", (520, 180), radius=800))
    kit.bunting(box, "-30 230, 200 270, 430 150, 560 -20", "#d85878 #58a8a0 #e8b848", 9, 52)
    box.sheet(24)
    box.cut(kit.below("-40 980, 840 960"), kit.printed("#284860", "#487088", "checks", 60))
    box.sheet(34)
    box.cut(
        kit.scalloped(kit.arc(440, 1090, 460, 0, 360, 100), 44, 12),
        "#fff4e4",
        holes=[kit.oval(x, y, 7) for x, y in kit.arc(440, 1090, 438, 0, 180, 86)[::9]],
    )


def sponge(box: Box) -> None:
    box.sheet(50)
    box.cut(
        "20 420!, 150 440!, 150 1130!, 20 1070!", "#e87898 #b84068", relief=kit.concertina(0, 34)
    )
    for n in reversed(range(4)):
        y = TOP + n * THICK
        layer = f"130 {y + 40}!, 860 {y - 30}!, 860 {y + THICK + 10}!, 130 {y + THICK + 76}!"
        box.cut(layer, f"{LAYERS[n]} {kit.darker(LAYERS[n], 0.15)}", crumple=0.25, fibre=2)
        kit.spots(box, layer, kit.darker(LAYERS[n], 0.22), 28, 4, shadow=0)
    box.forward(5)
    for n, filling in enumerate(("#fff4e0", "#b81840", "#fff4e0"), 1):
        y = TOP + n * THICK
        box.cut(
            kit.joined(
                kit.scalloped(f"130 {y + 30}, 860 {y - 40}", 60, 6),
                kit.scalloped(f"860 {y - 22}, 130 {y + 48}", 46, 12),
            ),
            filling,
            puff=0.6,
        )


def hollow(box: Box, x: float, y: float, rx: float, ry: float, colour: str) -> None:
    box.cut(
        kit.oval(x, y, rx, ry, -5), kit.mix(colour, "#401830", 0.85), torn=5, puff=-0.6, gap=0.2
    )


def keepsakes(box: Box) -> None:
    box.sheet(60)
    hollow(box, 640, 494, 74, 52, LAYERS[0])
    box.cut(kit.oval(636, 506, 32), "#f8d050 #d89820", holes=kit.oval(636, 506, 22), emboss=3)
    box.cut(
        "636 480!, 614 460!, 624 446!, 648 446!, 658 460!",
        "#c8f0ff",
        relief=kit.fan((636, 480), 14),
        glow=0.4,
    )
    hollow(box, 470, 672, 140, 66, LAYERS[1])
    with box.at((470, 682), -8):
        for x in (-62, 62):
            box.lines(
                [[kit.polar((x, 4), 36, a), kit.polar((x, 4), -36, a)] for a in (0, 45, 90, 135)],
                "#e8e8e8",
                1.6,
            )
            box.cut(kit.oval(x, 4, 42), "#fff4e0", holes=kit.oval(x, 4, 35))
        box.lines(
            ["-62 4!, -26 -44!, 40 -44!, -6 6!, -62 4!", "-6 6, -32 -58", "62 4!, 34 -66!, 14 -68"],
            "#f04838",
            8,
            gap=3,
        )
        box.cut(kit.oval(-34, -60, 16, 6), "#fff4e0")
    hollow(box, 650, 820, 116, 70, LAYERS[2])
    with box.at((650, 826), -14):
        box.lines(["-36 0, -54 40", "30 0, 50 40"], "#fff4e0", 13, 9)
        box.lines("-84 26, 0 52, 84 26", "#e84838", 10)
        kit.row(box, "-50 -60, -22 -20", "#e84838", "fur", (26, 26), (-60, -20), 7)
        kit.leaf(box, (40, -14), 30, 46, 16, "#e84838", 0.3)
        box.cut(
            [
                kit.limb("-30 -6, 30 -6", 36),
                kit.limb("-32 -10, -50 -46", 28, 22),
                kit.limb("-50 -50, -80 -34", 24, 16),
            ],
            kit.printed("#fff4e0", "#6898c8", "dots", 15),
            emboss=3,
        )
        box.bead((-58, -50), 3, "#201820")


def fossil(box: Box) -> None:
    box.sheet(62)
    bone = "#fff4dc"
    spine = "430 990, 500 1004, 580 980, 680 990, 790 950"
    for (x, y), _, t in kit.along(spine, 17):
        box.cut(kit.rect(x - 8, y - 13 + t * 7, 16, 24 - t * 13, 5), bone, emboss=2)
    box.lines([f"{x} 1000, {x - 14} 1030, {x - 2} 1056" for x in range(520, 600, 19)], bone, 8, 4)
    box.lines(
        ["630 990!, 610 1036!, 650 1060!, 620 1070", "490 1010!, 476 1040!, 456 1040"], bone, 14, 8
    )
    with box.at((390, 1000), -6):
        box.cut(
            "50 -20, 20 -52, -40 -44, -90 -24, -92 4!, 40 14!",
            bone,
            holes=[kit.oval(10, -22, 13), kit.oval(-34, -18, 14, 8), kit.oval(-72, -16, 5)],
            emboss=3,
        )
        box.cut(kit.joined(kit.scalloped("10 8, -90 2", 16, 16, True), "-90 -2, 10 0"), bone)
        box.lines("40 14, 10 44, -74 50", bone, 18, 11)
        box.cut("-6 -50!, 30 -106!, 40 -38!", kit.printed("#48a8c8", "#ffe060", "stripes", 12))


def icing(box: Box) -> None:
    box.sheet(72)
    box.cut("20 420!, 60 360, 300 310, 860 290!, 860 372!, 130 444!", "#ffe8e8 #f8a8b8", emboss=6)
    for x, y in kit.evenly("70 376, 300 322, 820 296", 11):
        box.cut(
            f"{x - 36} {y}, {x - 14} {y - 34}, {x + 4} {y - 62}!, {x + 18} {y - 30}, "
            f"{x + 38} {y}, {x} {y + 14}",
            "#fff8ec",
            relief=kit.fan((x + 4, y - 70), 26, 0.9),
        )
    for x, y in ((170, 396), (400, 376), (700, 346)):
        for dx, dy in kit.scatter(kit.oval(x, y - 10, 26, 28), 13):
            box.bead((dx, dy), 9, "#d01848")
    box.strip(
        "550 362, 556 190", kit.printed("#fff8ec", "#38a0b0", "stripes", 26, 40), 40, fold=0.6
    )
    kit.flame(box, (556, 174), 120)
    box.lamp((556, 140), 420, "#ffc860", 0.45)


def explorer(box: Box) -> None:
    box.sheet(84)
    box.thread(
        ["530 330, 380 370, 260 420!, 252 800", "252 800, 224 960, 250 1120, 190 1140"],
        "#a86830",
        6,
    )
    person = Person(
        "slim",
        "shirt",
        "braid",
        "round",
        hat="helmet",
        legwear="shorts",
        footwear="boots",
        belt=True,
    )
    she = figure(
        226, 830, 310, person, "climb", "joy", anchor="hips", far_hand=(254, 690), gaze=(1, 1)
    )
    cut_person(box, she, skin="brown", hair="#281818", top="#287888", legs="#284058", hat="#f87828")
    box.beam("250 720!, 470 960!, 300 1060!", "#fff0b0", 0.22, 10)
    box.sheet(110)
    box.cut(
        [
            kit.shape("-30 1200!, 250 1128!, 262 1160!, -20 1240!"),
            *(kit.limb(f"250 {y}, 400 {y - 36}", 11, 5) for y in (1128, 1146, 1164)),
        ],
        "#e8ecf4 #8890a8",
        emboss=3,
        edge=1,
    )


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-80, spot=(480, 640, 950), focus=66))
    party(box)
    sponge(box)
    keepsakes(box)
    fossil(box)
    icing(box)
    explorer(box)
