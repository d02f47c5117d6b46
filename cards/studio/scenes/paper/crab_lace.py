"""Every tide he cuts her a veil out of the surf. She has not turned round yet."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "Seen from above, a scarlet crab snips the edge of the surf into a huge lace veil, "
        "while a small snail with a flower crawls away across the sand."
    ),
    hero="animal",
    mood="lonely",
    light="pale",
    viewpoint="above",
    props=("lace",),
    themes=("love", "work"),
)

SURF = "-60 250, 160 420, 420 520, 640 720, 860 800"


def beach(box: Box) -> None:
    box.sheet(8)
    box.cut(kit.WHOLE, kit.wash("#c8a890 #f0d0b0 #f8e4c8", (600, 400), (100, 1100)), fibre=2)
    for y in range(600, 1240, 74):
        box.strip(
            f"-40 {y - 100}, 200 {y - 10 + kit.jitter(20)}, 480 {y + 30 + kit.jitter(20)}, "
            f"840 {y + 170}",
            "#ecd0b0",
            30,
            44,
            30,
            fold=0.3,
            gap=0.5,
            shadow=0.3,
            edge=0.2,
        )
    kit.spots(box, kit.rect(0, 600, 800, 600), "#b89078", 70, 4)


def lagoon(box: Box) -> None:
    for n, colour in enumerate(("#38a098", "#208890", "#147080", "#105068")):
        box.sheet(18 + n * 3)
        edge = np.add(kit.line(SURF), (0, 20 - n * 170))
        paper = kit.marbled(f"{colour} {kit.lighter(colour, 0.15)}", 30, 70, vein="#a8e0d8", seed=n)
        box.cut(kit.below(kit.scalloped(edge, 110, -14 * n), -400), paper, torn=5 + n * 4)


def medallion(point: kit.Point, radius: float) -> list[kit.Array]:
    petals = [
        kit.blade(kit.polar(point, radius * 0.16, a), a, radius * 0.56, radius * 0.24, belly=1.4)
        for a in range(0, 360, 45)
    ]
    dots = [kit.polar(point, radius * 0.86, a) for a in range(0, 360, 20)]
    return [*petals, *(kit.oval(x, y, radius * 0.075) for x, y in dots)]


def veil(box: Box) -> None:
    for z, shift, count, radius in ((34, -215, 12, 52), (40, -120, 9, 70), (46, -10, 7, 92)):
        box.sheet(z)
        for point in kit.evenly(np.add(kit.line(SURF), (0, shift)), count):
            rim = kit.scalloped(
                kit.arc(point[0], point[1], radius, 0, 360), radius * 0.35, radius * 0.1
            )
            box.cut(rim, "#fffcf4", holes=medallion(point, radius), shadow=0.7, glow=0.08)
    box.sheet(30)
    box.quill(
        [
            kit.scroll(f"{x + 90} {y - 270}, {x + 40} {y - 296}, {x} {y - 280}", 20)
            for x, y in kit.evenly(SURF, 11)
        ],
        "#ffffff",
        5,
        2.5,
    )


def claw(box: Box, point: kit.Point, angle: float, gape: float) -> None:
    with box.at(point, angle):
        box.cut(
            kit.placed("0 10!, 70 26, 140 2!, 90 50, 10 50", (0, 0), gape),
            "#f87048 #c82820",
            score="10 34, 130 12",
            gap=3,
        )
        box.cut(
            "-56 0, -20 -50, 60 -56, 156 -6!, 80 -10, 40 16, 10 54, -36 44",
            "#f86040 #c02020",
            puff=0.7,
            gap=3,
        )
        kit.spots(box, kit.oval(0, -8, 40, 30), "#ffc098", 20, 4)


def crab(box: Box) -> None:
    box.sheet(62)
    with box.at((300, 850), 18):
        for flip in (False, True):
            with box.at((0, 0), flip=flip):
                for y, reach in ((0, 250), (26, 236), (50, 200), (66, 150)):
                    box.strip(
                        f"100 {y}!, {reach - 40} {y * 1.6 - 6}!, {reach} {y * 1.6 + 90}!",
                        "#c82820 #f88050",
                        30,
                        24,
                        4,
                        fold=0.7,
                    )
        box.strip("-100 -30!, -190 -90!, -180 -190!", "#d83020", 42, 36, fold=0.7)
        box.strip("100 -30!, 200 -70!, 220 -150!", "#d83020", 42, 36, fold=0.7)
        claw(box, (-176, -230), -90, 26)
        claw(box, (226, -190), -76, 4)
        box.forward(12)
        for x in (-40, 40):
            box.strip(f"{x} -60, {x * 1.3} -130", "#e84830", 18)
            box.cut(kit.oval(x * 1.3, -140, 34, 30), "#e84830", puff=0.5)
            kit.eye(
                box, (x * 1.3, -140), 27, "#383048", (1, 1), 0.25, "#e84830", -18, x > 0, "#ffffff"
            )
        shell = kit.joined(
            kit.scalloped("-156 0, -100 -70, 0 -88, 100 -70, 156 0", 34, 10, True),
            "156 0, 100 76, 0 98, -100 76, -156 0",
        )
        box.cut(shell, kit.wash("#ff8050 #e03020 #981820", (-20, -30), radius=190), puff=0.8)
        kit.spots(box, "-110 10, 110 10, 70 70, -70 70", "#ffb888", 26, 6)
        box.lines("-26 -30, 0 -44, 26 -30", "#581018", 3, 7, 3)
    kit.confetti(box, "60 620, 100 720, 40 800", "#ffffff", 10, 20, 30)


def snail(box: Box) -> None:
    box.sheet(44)
    for (x, y), _, t in kit.along("640 760, 700 840, 680 930, 620 980", 6):
        radius = 62 - t * 30
        rim = kit.scalloped(kit.arc(x, y, radius, 0, 360), radius * 0.35, radius * 0.1)
        box.cut(rim, "#fffcf4", holes=medallion((x, y), radius), glow=0.08)
    box.sheet(14)
    box.strip("220 1210, 400 1130, 600 1116", "#fff8f0", 4, 22, 34, sheer=0.4)
    box.sheet(50)
    with box.at((660, 1100), 10):
        box.cut("-80 20!, 0 -4, 50 -20, 66 -60, 92 -50, 84 4, 50 30", "#c8b0d8 #9078b0", puff=0.5)
        box.lines(["72 -56, 68 -92", "86 -52, 104 -84"], "#a890c0", 6, 4)
        for x, y in ((68, -94), (105, -86)):
            box.bead((x, y), 6, "#281830")
        box.cut(kit.oval(-6, -36, 58), "#ffd8d0 #e88098", relief=kit.fan((-6, -36), 18, 0.4, 0.4))
        box.quill(kit.coil((-6, -36), 52, 2.6), "#a83860", 6, 2)
        kit.flower(box, (44, -84), 24, "#ffffff #fff0c0", 7, 1)
    box.cut(kit.star(90, 1130, 56), "#7860a8", relief=kit.fan((90, 1130), 5, 0.8, angle=-54))


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-120, power=1.05, ambient=0.62, spot=(400, 660, 1000), focus=60))
    beach(box)
    lagoon(box)
    veil(box)
    crab(box)
    snail(box)
