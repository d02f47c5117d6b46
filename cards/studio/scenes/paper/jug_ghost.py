"""The jug broke, and the water has not given up. A mouse has started on the repairs."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "Water still stands in the shape of a jug, holding up orange tulips, though the blue "
        "and white jug lies in shards around it; a mouse carries one piece back."
    ),
    hero="object",
    mood="triumphant",
    light="pale",
    viewpoint="close-up",
    indoors=True,
    props=("jug", "tulips"),
    themes=("memory", "courage"),
)

JUG = (
    "-150 -250!, -90 -232, 20 -240, 96 -250!, 80 -160, 120 -60, 176 60, 160 180, 100 250!, "
    "-100 250!, -160 180, -172 60, -116 -60, -88 -160"
)


def china() -> kit.Paper:
    return kit.printed("#f4f4f0", "#2448a0", "flowers", 34)


def kitchen(box: Box) -> None:
    box.sheet(6)
    kit.backdrop(box, "#f0e8dc #d8d0cc")
    for x in range(-60, 860, 112):
        for y in (560, 672, 784):
            box.cut(kit.rect(x, y, 108, 108, 5), "#ece8e0", emboss=3, gap=0.6)
            box.mark(kit.rosette(x + 54, y + 54, 20, 4, 45), "#a8b8d0")
    kit.window(box, (60, 500), 300, 560, "#d8ecf4 #fffce8", "#fffaf0", (2, 3), glow=0.5)
    box.sheet(24)
    kit.curtain(
        box,
        "130 -30, 120 250, 60 470, 90 660",
        "250 -30, 230 200, 110 470, 170 650",
        "#d0dcec #f8f8f4",
        4,
    )
    box.sheet(40)
    kit.planks(box, kit.below("-40 850, 840 800"), "#6c4c40 #583c38 #7c5844", 90, -4)
    box.beam("0 100!, 200 60!, 800 800!, 500 1200!", "#fff4d0", 0.12, 30)


def tulips(box: Box) -> None:
    box.sheet(58)
    heads = ((250, 300, -132), (380, 190, -104), (530, 170, -80), (670, 270, -48), (470, 320, -92))
    for x, y, _ in heads:
        box.strip(
            f"{700 - x * 0.46} 940, 490 560, {(x + 490) / 2} {y + 110}, {x} {y}",
            "#287848 #68a848",
            13,
            11,
        )
    for angle, bend in ((-140, -0.3), (-40, 0.3), (-110, -0.1), (-66, 0.15)):
        kit.leaf(box, (490, 530), angle, 250, 52, "#286848 #80b868", bend)
    for x, y, angle in heads:
        for turn, petal in (
            (0, "#a82018 #e84820"),
            (-17, "#e84818 #ffa030"),
            (17, "#e04018 #ff9028"),
            (-3, "#f86018 #ffc050"),
        ):
            kit.leaf(
                box,
                (x, y),
                angle + turn,
                125 - abs(turn) * 0.4,
                68,
                petal,
                -turn / 110,
                belly=0.9,
                blunt=0.55,
                gap=2,
            )


def water_jug(box: Box) -> None:
    box.sheet(66)
    with box.at((490, 730), 4):
        box.strip(
            "80 -190, 190 -196, 246 -100, 214 10, 160 70",
            kit.marbled("#38a8c8 #78d8e0", 60, 30, vein="#f0ffff"),
            40,
            34,
            30,
            38,
            sheer=0.15,
            glow=0.2,
        )
        ripples = kit.scalloped(kit.shape(JUG), 56, -13)
        box.cut(
            ripples,
            kit.marbled("#58c8e0 #2898d0 #98e8f0", 70, 50, vein="#ffffff"),
            sheer=0.2,
            glow=0.2,
            torn=6,
            shadow=0.5,
        )
        with box.inside(ripples):
            for n, y in enumerate(range(-170, 260, 76)):
                crest = kit.scalloped(f"-220 {y}, 0 {y + 22}, 220 {y - 6}", 58, -15)
                box.cut(
                    kit.below(crest),
                    kit.ramp("#88e0e8 #28a0d0 #1458a8", n / 5),
                    sheer=0.55,
                    torn=4,
                    glow=0.2,
                )
            kit.fish(box, (-20, 90), 130, "#f87020 #ffd080", -14, True)
        box.lines(
            ["-140 130, -142 40, -100 -40", "-70 -130, -76 -190"], "#ffffff", 2, 13, 2, glow=0.5
        )
        for x, y, r, angle in ((-120, -222, 44, -20), (-30, -214, 38, 0), (56, -220, 36, 0)):
            kit.breaker(box, (x, y), r, "#2898d0 #78d8e8 #f0ffff", angle, True)
        for x, y in ((-190, -200), (-204, -130), (250, -10), (226, 70), (244, 130)):
            kit.leaf(box, (x, y), 90, 42, 22, "#b8f0f8 #2898d0", belly=1.9, blunt=0.6)
        box.quill(
            [
                kit.scroll("-40 250, -110 252, -150 236", 18),
                kit.scroll("40 250, 110 252, 150 236", 18, -1),
            ],
            "#a8e8f8",
            6,
            2,
        )
        for x, y, r in ((-90, 30, 9), (-76, -10, 6), (90, 150, 8), (110, 110, 5)):
            box.bead((x, y), r, "#b8f0f8")


def shard(box: Box, point: kit.Point, angle: float, size: float) -> None:
    with box.at(point, angle, size):
        piece = "-70 30!, -50 -30!, -14 -10!, 10 -56!, 36 -14!, 74 -4!, 50 34, -10 46"
        box.cut(np.add(kit.shape(piece), (3, 8)), "#d8b898")
        box.cut(piece, china(), relief=kit.dome((0, 0), 70, 0.8), edge=1, gap=1)
        box.lines("-68 28, -10 42, 50 30, 70 0", "#2448a0", 7, inside=piece)


def wreck(box: Box) -> None:
    box.sheet(72)
    for x, y, angle, size in (
        (690, 990, -30, 1.2),
        (470, 1060, 170, 1.0),
        (90, 1090, 20, 1.3),
        (300, 1150, -50, 0.9),
        (640, 1130, 80, 0.55),
        (390, 1010, 30, 0.4),
    ):
        shard(box, (x, y), angle, size)
    box.strip("700 1180, 690 1110, 750 1070, 800 1110", china(), 30, fold=0.7)


def mouse(box: Box) -> None:
    box.sheet(84)
    with box.at((190, 930), 8, 1.15):
        box.lines("-36 40, -90 50, -120 10, -104 -24", "#e8a098", 8, 5, 2)
        box.lines(["-14 40, -34 72!, -12 76", "14 40, 26 68!, 48 68"], "#e8a098", 9, 7)
        kit.cover(
            box, "-44 30, -24 -36, 20 -50, 38 0, 20 50, -20 56", "#c8b8a8 #887878", "fur", 22, 110
        )
        box.cut(kit.oval(-12, -84, 24), "#a89890")
        box.mark(kit.oval(-11, -83, 16), "#f0b0a8")
        box.cut("-10 -60, 16 -84, 68 -78!, 44 -48, 8 -36", "#c8b8a8 #a89890", puff=0.5)
        box.bead((30, -70), 5, "#181018")
        box.bead((68, -78), 5, "#e87080")
        shard(box, (84, -14), -70, 0.7)
        box.lines(["10 -24, 40 -14, 62 -24", "10 0, 40 16, 66 12"], "#b8a098", 13, 7)


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-150, power=1.08, ambient=0.6, spot=(450, 620, 950), focus=66))
    kitchen(box)
    tulips(box)
    water_jug(box)
    wreck(box)
    mouse(box)
