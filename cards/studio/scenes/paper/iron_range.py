"""The mountains are being ironed flat. The last goat has dented the iron once already."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "A colossal steaming iron presses a mountain range flat; on the last pleated peak, a "
        "small goat lowers its horns at the iron's dented tip."
    ),
    hero="object",
    mood="angry",
    light="pale",
    viewpoint="wide",
    props=("iron",),
    themes=("power", "courage"),
    interaction=True,
)


def distance(box: Box) -> None:
    box.sheet(6)
    kit.backdrop(box, "#8cb0d8 #e8dce4 #fcecd0")
    kit.sun(box, (650, 250), 62, "#fff8d8 #fcd888")
    for z, peaks, palette in (
        (14, ((400, 330), (740, 350)), "#c8c0e0 #e0d8e8"),
        (24, ((570, 390), (820, 460)), "#a898d0 #c8bcdc"),
    ):
        box.sheet(z)
        for peak in peaks:
            kit.mountain(box, peak, 440, 520, palette, "#fff8f0")
    box.sheet(30)
    box.cut(kit.below("-40 690, 840 690"), "#e8e0c8 #c0c4b8")


def steam(box: Box) -> None:
    box.sheet(44)
    kit.strands(
        box,
        "400 560, 380 380, 250 300, 230 170, 90 90",
        "500 620, 520 430, 400 300, 400 150, 260 20",
        "#e8e0f0 #fffaf0",
        5,
        44,
        1,
        shadow=0.5,
    )
    for x, y, r in ((130, 110, 62), (300, 70, 70), (214, 130, 50), (392, 170, 44)):
        box.cut(
            kit.scalloped(kit.arc(x, y, r, 0, 360), r * 0.9, r * 0.2),
            "#fffaf0",
            emboss=5,
            shadow=0.5,
            glow=0.1,
        )
        box.quill(kit.coil((x, y), r * 0.6, 1.8, kit.between(0, 360)), "#d0c8e0", 4)


def pressed_land(box: Box) -> None:
    box.sheet(46)
    box.cut(kit.below("-40 730, 840 760"), "#b8c898 #588070")
    for x, y, width in ((90, 880, 260), (300, 960, 300), (60, 1060, 330), (300, 1170, 340)):
        with box.at((x, y), 4, width / 100):
            flat = "-60 20!, -24 2!, -8 4!, 44 -10!, 36 6!, 34 20!"
            box.mark(flat, "#9888c0 #7868a8")
            box.mark("6 0!, 44 -10!, 37 4!, 30 0!, 20 6!, 18 0!", "#fff8f0")
            kit.stitches(box, "-56 18!, 33 18!", "#e8e0f0", 3, 0.6)
    for x, y in ((200, 1060), (30, 990), (120, 1190)):
        with box.at((x, y), 70, 1.3):
            box.mark(
                "0 -44!, 8 -20!, 4 -20!, 12 4!, 2 4!, 2 16!, -2 16!, -2 4!, -12 4!, "
                "-4 -20!, -8 -20!",
                "#306858",
            )
    box.sheet(66)
    for x, y, width in ((230, 810, 130), (320, 770, 160), (420, 730, 200), (500, 720, 260)):
        with box.inside(kit.above("-40 905, 840 925")), box.at((x, y), 24):
            kit.mountain(box, (0, 0), width, width * 0.85, "#a090cc #685898", "#fff8f0")


def iron(box: Box) -> None:
    box.sheet(84)
    with box.at((300, 670), -17, 0.92):
        box.strip(
            "-200 -100, -226 -250, -180 -310, -20 -316, 70 -270, 70 -120",
            "#404868 #687898",
            42,
            fold=0.8,
        )
        box.strip(
            "-170 -314, -80 -324, 30 -304", "#f05038 #b81c28", 58, 78, 76, 54, fold=0.7, gap=5
        )
        hull = "-270 70!, -246 -140!, -20 -156, 140 -110, 252 -10!, 236 14!, 282 36!, 304 70!"
        box.cut(
            hull,
            kit.wash("#88a8c8 #3c5880 #202c50", (0, -160), (0, 80)),
            relief=kit.roll((0, -60), 130, 0),
            emboss=5,
            edge=1,
        )
        box.strip("-246 -136, -20 -150, 136 -104, 230 -30", "#d8e4f0", 18, 22, 18, 4)
        box.cut(
            "-260 -10!, 0 -16, 236 14!, 282 36!, 290 60!, -268 60!",
            kit.printed("#28345c", "#587cac", "diamonds", 26),
        )
        for x in range(-210, 160, 56):
            box.mark(kit.arch(x, 44, 24, 40), "#ffd060 #f05020", glow=0.8)
        kit.gear(box, (-70, -84), 46, "#e8b850")
        box.bead((-70, -84), 15, "#d02830")
        box.cut(
            "-282 50!, 280 50!, 326 76!, 310 98!, -282 98!",
            "#f8f8f4 #8898b0",
            score="-282 72, 320 76",
            gap=4,
            edge=1,
        )
        for x in range(-250, 260, 42):
            box.bead((x, 61), 4, "#586880")


def last_peak(box: Box) -> None:
    box.sheet(100)
    peak = (
        "380 1240!, 470 1040!, 520 1000!, 600 830!, 640 800!, 730 780!, 790 900!, 860 960!, "
        "860 1240!"
    )
    box.cut(peak, "#8870b8 #403870", relief=kit.fan((680, 690), 34, 0.9), crumple=0.2)
    box.cut(
        "600 830!, 640 800!, 730 780!, 780 884!, 740 866!, 720 930!, 684 870!, 640 940!, "
        "622 880!, 566 904!",
        "#fff8f0",
        relief=kit.fan((680, 690), 34, 0.6),
        torn=3,
    )
    box.sheet(130)
    for x, height in ((770, 250), (680, 170), (470, 130), (30, 130)):
        kit.pine(box, (x, 1230), height, "#488070 #1c4444")


def goat(box: Box) -> None:
    box.sheet(108)
    with box.at((682, 712), -4, 1.22):
        box.lines(["-22 10, -30 44, -44 74", "40 10, 66 36, 68 74"], "#582c20", 20, 11, 9)
        kit.leaf(box, (56, -22), -50, 40, 18, "#c86830")
        kit.cover(
            box, "-52 -10, -20 -36, 50 -30, 62 4, 30 26, -34 28", "#e08838 #88381c", "fur", 30, 60
        )
        box.lines(["-30 14, -12 46, -24 78", "36 10, 44 44, 50 78"], "#783820", 22, 11, 9)
        for shift in (10, 0):
            box.strip(
                np.add(
                    kit.line("-76 -12, -100 -44, -84 -80, -48 -86, -32 -66"), (shift, -shift / 3)
                ),
                "#f8d888 #b88030",
                18,
                18,
                12,
                2,
                fold=0.8,
            )
        kit.leaf(box, (-70, 44), 70, 36, 15, "#fff0d8")
        box.cut("-44 -14, -76 -22, -92 6, -90 48, -70 50, -48 20", "#e89848 #a84c24", puff=0.5)
        kit.leaf(box, (-56, -8), -20, 36, 15, "#783820")
        kit.eye(box, (-74, 6), 11, "#f0c030", (-1, 0), 0.3, "#c86830", 25, True, "#fff8e8")
        box.bead((-84, 44), 4, "#281818")


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-110, power=1.05, ambient=0.62, spot=(500, 620, 900), focus=90))
    distance(box)
    steam(box)
    pressed_land(box)
    iron(box)
    last_peak(box)
    goat(box)
