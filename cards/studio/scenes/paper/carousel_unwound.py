"""The ride has come unwound, and the horses are going straight on. The donkey has always
wanted a turn.
"""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "A carousel's striped platform unwinds into the evening sky, and its painted horses "
        "gallop up it, dropping their poles, while a real donkey steps into the empty ride."
    ),
    hero="object",
    mood="joyful",
    light="dusk",
    viewpoint="below",
    props=("carousel", "horse"),
    themes=("escape", "play"),
)

TRACK = "300 1050, 560 1010, 700 900, 560 780, 240 700, 90 600, 220 500, 520 450, 860 330"


def evening(box: Box) -> None:
    box.sheet(6)
    kit.backdrop(box, "#103850 #287888 #88b8a8 #f8c890")
    kit.cloud(box, (660, 640), 300, "#f8d0b0 #a898a8")
    kit.cloud(box, (90, 300), 260, "#88b0b8 #487888")
    box.sheet(16)
    kit.town(box, "-40 1060, 840 1060", "#386070 #406878", "#284858", 70)
    kit.hill(box, "-40 1090, 840 1080", "#284848 #142830")


def track(box: Box) -> None:
    stops = kit.along(TRACK, 70)
    for n, (point, angle, t) in enumerate(stops):
        box.sheet(30 + t * 34)
        with box.at(point, angle, 0.62 + t * 0.6):
            box.cut(
                kit.rect(-24, -34, 48, 68),
                "#d82838" if n % 2 else "#fff0d8",
                relief=kit.roll((0, 0), 50, 0),
                gap=0.6,
                shadow=0.6,
            )
    for side in (-90, 90):
        rim = np.array(
            [kit.polar(point, 34 * (0.62 + t * 0.6), angle + side) for point, angle, t in stops]
        )
        box.lines(rim, "#e8b040", 7, 12, shadow=0.3)
        box.mark([kit.oval(x, y, 5) for x, y in rim[::2]], "#fff8c8", glow=1)


def horse(
    box: Box, point: kit.Point, size: float, angle: float, flip: bool, coat: str, mane: str
) -> None:
    with box.at(point, angle, size, flip):
        for spine in ("60 20!, 130 20!, 150 70!", "-70 20!, -110 70!, -180 76!"):
            box.strip(spine, kit.darker(coat, 0.15), 44, 20, 14)
        kit.strands(
            box,
            "-100 -30, -150 -70, -200 -40, -250 -70",
            "-100 -20, -150 -20, -190 20, -240 10",
            mane,
            4,
            24,
            1,
        )
        kit.strands(
            box,
            "124 -160, 80 -180, 30 -160, -20 -176",
            "60 -70, 30 -80, 0 -66, -40 -80",
            mane,
            6,
            24,
            1,
        )
        kit.leaf(box, (116, -156), -100, 40, 18, coat)
        outline = (
            "-112 -10, -80 -48, 0 -40, 50 -70, 90 -146, 130 -158, 172 -110, 194 -80, 172 -62, "
            "128 -88!, 112 -20, 80 40, 0 50, -84 40"
        )
        box.cut(outline, coat, puff=0.6, glow=0.08)
        for spine, hoof in (
            ("74 10!, 150 -20!, 196 10!", (202, 14)),
            ("-76 0!, -80 80!, -146 116!", (-152, 120)),
        ):
            box.strip(spine, coat, 54, 22, 15, fold=0.3, glow=0.08)
            box.cut(kit.oval(hoof[0], hoof[1], 13), "#e8b040", emboss=2)
        box.cut(
            kit.scalloped("-50 -46, -40 16, 30 16, 40 -56", 20, -6),
            kit.printed("#2890a0", "#f8d878", "diamonds", 14),
            gap=2,
        )
        box.cut("-50 -60!, -6 -44, 36 -68!, 24 -22, -34 -20", "#d82838", puff=0.6)
        box.lines(["52 -60, 84 -20, 110 -14", "156 -120, 150 -78"], "#d82838", 9)
        for x, y in ((64, -42), (84, -20)):
            box.bead((x, y), 8, "#f8c840")
        kit.eye(box, (136, -124), 11, "#482818", (1, -0.3), 0.1, coat, white="#ffffff")
        box.bead((181, -82), 3.5, "#684848")


def pole(box: Box, spine: str, width: float) -> None:
    box.strip(spine, kit.printed("#f8d060", "#b87820", "stripes", 14, 40), width, fold=0.7)


def ride(box: Box) -> None:
    box.sheet(74)
    with box.at((220, 1130), -4):
        box.cut(
            kit.rect(-50, -210, 100, 210),
            "#f8d890",
            relief=kit.concertina(0, 24),
            glow=0.5,
            halo=("#ffb848", 0.4, 40),
        )
        for post in (-170, -90, 170):
            pole(box, f"{post} -210, {post} 0", 10)
        box.cut(
            kit.rect(-200, -6, 400, 40, 12), kit.printed("#d82838", "#f8d060", "dots", 26), emboss=4
        )
        for n in range(8):
            x = -210 + n * 52.5
            box.cut(
                f"0 -340!, {x + 52.5} -222!, {x + 26} -196, {x} -222!",
                "#d82838" if n % 2 else "#fff0d8",
                puff=0.4,
            )
        box.bead((0, -346), 13, "#f8c840")


def donkey(box: Box) -> None:
    box.sheet(92)
    with box.at((450, 1090), 6):
        box.lines(
            [
                "-50 0!, -100 10!, -110 36!",
                "-36 10, -36 100",
                "50 0, 62 50, 56 104",
                "36 10, 30 100",
                "66 -20, 88 10, 88 50",
            ],
            "#888090",
            22,
            13,
            12,
        )
        kit.cover(box, kit.oval(6, -6, 72, 42), "#b0a8b0 #686070", "fur", 24)
        for angle in (-100, -62):
            kit.leaf(box, (-70, -84), angle, 80, 24, "#a8a0a8 #484050")
        box.cut(
            [kit.limb("-40 -20, -70 -72", 50, 40), kit.limb("-70 -76, -122 -56", 46, 38)],
            "#b0a8b0",
            puff=0.5,
        )
        box.cut(kit.oval(-124, -54, 22, 21), "#f8f0e8", puff=0.5)
        box.lines("-138 -48, -122 -42, -108 -50", "#483840", 3)
        kit.eye(
            box, (-82, -78), 10, "#302018", (-1, -0.6), 0.1, "#a8a0a8", flip=True, white="#ffffff"
        )


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-120, spot=(420, 560, 1050), focus=80))
    evening(box)
    track(box)
    box.sheet(50)
    horse(box, (640, 880), 0.42, -40, False, "#f8d0d8", "#a83858 #e87898")
    box.sheet(70)
    horse(box, (380, 660), 0.66, 14, True, "#483848", "#fff0d8 #e8c8a8")
    pole(box, "690 520, 750 700", 12)
    pole(box, "60 680, 130 760", 8)
    box.sheet(90)
    horse(box, (450, 310), 1.25, -16, False, "#fff8ec", "#e89020 #f8d060")
    ride(box)
    donkey(box)
