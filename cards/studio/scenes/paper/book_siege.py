"""Two books were left open side by side, and they disagree. The worm loves them both."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "A pleated green dragon rears out of one pop-up book to breathe fire at the castle in "
        "another, which shoots buttons back; a bookworm between them waves a white flag."
    ),
    hero="object",
    mood="angry",
    light="lamplit",
    viewpoint="level",
    indoors=True,
    props=("book", "dragon"),
    themes=("quarrel", "story"),
    interaction=True,
)


def library(box: Box) -> None:
    box.sheet(6)
    kit.backdrop(box, "#281820 #382028")
    for foot in (290, 620):
        box.sheet(14)
        x = -20.0
        while x < 820:
            width, height = kit.between(40, 76), kit.between(200, 280)
            box.cut(
                kit.rect(x, foot - height, width, height, 4),
                kit.any_of("#502830 #283840 #48382c #383050"),
                relief=kit.roll((x + width / 2, 0), width / 2),
            )
            box.mark(
                [kit.rect(x + 4, foot - height + dy, width - 8, 5) for dy in (24, 36, 150)],
                "#886838",
            )
            x += width + 2
        box.cut(kit.rect(-30, foot, 860, 26), "#482c24", gap=6)
    box.sheet(30)
    kit.planks(box, kit.below("-40 900, 840 900"), "#683824 #542c20", 80)


def book(box: Box, point: kit.Point, angle: float, binding: str) -> None:
    with box.at(point, angle):
        box.cut(
            "-250 40!, -200 -50!, 200 -50!, 250 40!, 250 58!, 30 58!, 0 70, -30 58!, -250 58!",
            binding,
            emboss=3,
            gap=4,
        )
        for side in (False, True):
            with box.at((0, 0), flip=side):
                for drop in (18, 9):
                    box.cut(
                        np.add(
                            kit.shape("0 30!, 90 8, 232 22!, 190 -70!, 80 -84, 0 -56!"), (0, drop)
                        ),
                        "#d8c098",
                        gap=1,
                    )
                box.cut(
                    "0 30!, 90 8, 232 22!, 190 -70!, 80 -84, 0 -56!",
                    kit.printed("#fcecc8", "#988060", "script", 13),
                    relief=kit.roll((110, 0), 130),
                )


def dragon(box: Box) -> None:
    box.sheet(44)
    box.cut(kit.rect(-30, 860, 400, 60), "#283858", emboss=4)
    box.cut(kit.rect(-30, 872, 380, 36), kit.printed("#e8d4b0", "#b8a078", "stripes", 6))
    book(box, (170, 810), 5, "#1c6048")
    box.sheet(60)
    root, rim = (200, 480), "-30 460!, -20 250!, 60 130!, 220 170!"
    box.cut(
        [root, *kit.scalloped(rim, 110, -30)],
        kit.wash("#1c6048 #78b848 #e8d860", root, radius=360),
        relief=kit.fan(root, 26, 0.9),
    )
    spine = "150 800, 240 690, 150 560, 190 400, 320 290, 420 300"
    for point, angle, t in kit.along(spine, 17)[2:]:
        kit.leaf(box, point, angle - 110, 118 - t * 20, 44, "#e84828 #f8a030")
    for n, (point, angle, t) in enumerate(kit.along(spine, 30)):
        with box.at(point, angle, 1.15 - t * 0.4):
            box.cut(
                "-18 -66!, 16 -62!, 34 0!, 16 62!, -18 66!, 0 0!",
                "#28885c" if n % 2 else "#48b068",
                score="-20 0, 34 0",
                fold=0.6,
            )
            box.cut("-14 34!, 24 34!, 16 64!, -18 68!", "#f0e090", gap=0.6)
    box.strip("210 540, 290 560, 340 520", "#38a060", 40, 26)
    kit.row(box, "338 512, 346 534", "#fff0d0", "fur", (40, 40), (-50, 40), 3)
    box.sheet(78)
    with box.at((440, 310), 40, 1.15):
        for y in (-20, -44):
            kit.leaf(box, (-20, y), -165 - y / 3, 140, 30, "#d8b058 #fff4d8", 0.15)
        box.cut("-20 20!, 120 -4!, 112 74!", "#681020")
        box.cut("-40 10!, 20 36!, 126 70!, 110 90!, -20 70!", "#28885c", score="-30 40, 120 80")
        box.cut(kit.joined(kit.scalloped("140 0, 30 16", 22, 18, True), "30 0, 140 -6"), "#fffaf0")
        box.cut(
            "-60 -10!, -20 -60!, 40 -54!, 64 -34!, 124 -34!, 140 -50!, 160 -26!, 150 2!, "
            "20 20!, -40 40!",
            "#68c070 #28885c",
            score="-60 -10, 40 -20, 156 -20",
            fold=0.6,
        )
        kit.eye(box, (16, -26), 24, "#ffc020", (1, 0), 0.25, "#1c6048", 22, slit=True)
        box.bead((138, -26), 6, "#102820")


def tower(box: Box, x: float, top: float, width: float) -> None:
    wall = kit.rect(x - width / 2, top, width, 1060 - top)
    kit.bricks(box, wall, "#f0e0c0 #d8c4a8 #e8d4b8", 26)
    box.cut(
        f"{x - width * 0.68} {top + 4}!, {x} {top - width * 1.3}!, {x + width * 0.68} {top + 4}!",
        "#d83838 #801828",
        relief=kit.fan((x, top - width * 1.3), 30),
    )
    box.mark(kit.arch(x, top + 70, 22, 44), "#ffd060", glow=0.8)


def castle(box: Box) -> None:
    box.sheet(84)
    book(box, (570, 1090), -5, "#881c28")
    for x, top, width in ((640, 760, 84), (730, 860, 70), (540, 840, 66)):
        box.forward(3)
        tower(box, x, top, width)
    box.forward(5)
    kit.bricks(box, kit.rect(450, 960, 290, 106), "#f8ecd0 #e0ccb0", 28)
    box.cut([kit.rect(x, 938, 26, 26) for x in range(450, 730, 44)], "#f8ecd0")
    box.cut(kit.arch(600, 1066, 66, 86), kit.printed("#382028", "#886848", "checks", 12))
    box.strip("486 950, 440 880", "#303040", 40, 30, fold=0.8)
    for x, y, r, colour in (
        (420, 820, 21, "#58b8e8"),
        (392, 740, 25, "#f8d048"),
        (344, 650, 29, "#f078a0"),
    ):
        box.cut(
            kit.oval(x, y, r),
            colour,
            holes=[kit.oval(x + dx, y + dy, 3) for dx in (-6, 6) for dy in (-6, 6)],
            emboss=3,
        )
        box.quill(kit.oval(x, y, r * 0.72), colour, 3)


def fire(box: Box) -> None:
    box.sheet(96)
    kit.strands(
        box,
        "530 430, 540 540, 510 640, 540 760",
        "540 420, 680 470, 770 580, 790 720",
        "#e83820 #f88820 #e83820",
        6,
        56,
        2,
        glow=0.55,
    )
    kit.strands(
        box,
        "530 430, 560 520, 570 600, 590 700",
        "540 425, 630 490, 700 570, 710 680",
        "#ffc030 #fff0a0",
        4,
        38,
        1,
        glow=0.8,
    )
    for x, y, height in ((452, 946, 60), (742, 1060, 80), (690, 800, 70)):
        kit.flame(box, (x, y), height)
    box.lamp((620, 620), 380, "#ff9030", 0.45)


def bookworm(box: Box) -> None:
    box.sheet(110)
    box.cut(kit.oval(130, 1130, 50, 14), "#20100c")
    for x, y in kit.evenly("130 1122, 110 1070, 150 1030, 156 990", 8):
        box.cut(kit.oval(x, y, 25, 19), "#f8b0a0 #e07880", puff=0.6)
    box.cut(kit.oval(160, 968, 33), "#f8b8a8", puff=0.6)
    for x in (150, 180):
        box.cut(kit.oval(x, 960, 14), "#ffffff")
        box.bead((x + 3, 956), 5, "#201018")
        box.quill(kit.oval(x, 960, 15), "#382028", 4, 2)
    box.mark(kit.oval(168, 986, 7), "#682030")
    box.lines("160 1060, 250 960", "#c8a060", 6)
    box.cut(
        "250 960!, 290 990, 346 984!, 316 1010!, 322 1044!, 262 1036, 214 1002!",
        "#ffffff",
        relief=kit.concertina(30, 30),
    )


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-100, spot=(420, 640, 850), focus=84))
    library(box)
    dragon(box)
    castle(box)
    fire(box)
    bookworm(box)
