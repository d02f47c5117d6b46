"""Doors topple like dominoes, each leaking another light. In the last one a cat cannot make up its
mind.
"""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "Coloured doors topple like dominoes across a white salt flat towards the last one, "
        "which stands ajar on a starry night with a cat on its sill."
    ),
    hero="object",
    mood="eerie",
    light="pale",
    viewpoint="wide",
    motifs=("stars",),
    props=("door",),
    themes=("choice", "time"),
)

COLOURS = ("#c83850", "#1c8890", "#e8a028", "#6848a0", "#388858", "#e06838", "#3060b0")
GLOWS = ("#ffc060", "#80f0d0", "#ff90a0", "#c0a0ff")
FUR = "#f8a048 #c85828"
# Each door's foot, height and lean, from the farthest.
FALLING = (
    *((790 - n * (20 + n * 0.9), 322 + n * n * 0.2, 34 + n * 3.4, -66) for n in range(19)),
    (84, 440, 100, 76),
    (96, 492, 128, 72),
    (60, 570, 170, 66),
    (84, 664, 220, 58),
    (70, 790, 300, 48),
    (120, 900, 400, 36),
    (228, 1010, 520, 19),
)


def salt_flat(box: Box) -> None:
    kit.backdrop(box, kit.wash("#8880c0 #e8b8c8 #fff0d8", (0, -40), (0, 300)))
    box.cut(
        kit.oval(230, 170, 84), "#fff0d8", relief=kit.fan((230, 170), 24, 0.3), glow=0.4, shadow=0.3
    )
    box.sheet(5)
    kit.wisp(box, "-80 130, 200 100, 520 120", "#fff4ec", 44)
    kit.wisp(box, "900 60, 700 70, 440 40", "#fff4ec", 36)
    for x, y, width in ((90, 215, 380), (700, 190, 460), (420, 255, 300)):
        kit.mountain(box, (x, y), width, 330 - y, "#a090c0 #d8c0d4")
    box.sheet(14)
    box.cut(kit.below("-40 305, 840 305"), "#e8d8e0 #a898c0")
    for step in range(1, 17):
        near = (step / 16) ** 2.1
        y, width = 305 + near * 900, 22 + near * 270
        tall = 1.5 + 124 * near / (step / 16)
        plates = []
        for column in range(-int(450 / width) - 1, int(450 / width) + 2):
            x = 400 + (column + step % 2 / 2) * width
            corners = (
                (0, -0.6),
                (0.48, -0.3),
                (0.48, 0.33),
                (0, 0.64),
                (-0.48, 0.33),
                (-0.48, -0.3),
            )
            plates.append(
                [
                    (x + (u + kit.jitter(0.025)) * width, y + (v + kit.jitter(0.04)) * tall * 0.92)
                    for u, v in corners
                ]
            )
        box.cut(
            plates,
            kit.mix("#fcecdc", "#ece8f0", near),
            torn=2 * near,
            crumple=0.25,
            gap=0.5 + near,
            shadow=0.5,
        )


def panels(box: Box, outline: kit.Array, colour: str, left: float, right: float) -> None:
    width = (right - left) * 0.3
    sunk = [
        kit.rect(left + (right - left) * u, y, width, tall)
        for u in (0.14, 0.56)
        for y, tall in ((-90, 42), (-39, 30))
    ]
    box.cut(outline, kit.darker(colour, 0.25), gap=1)
    box.cut(outline, f"{kit.lighter(colour, 0.12)} {colour}", holes=sunk, gap=1.2, edge=0.8)
    box.cut(
        [kit.placed(panel - panel.mean(0), panel.mean(0), scale=0.72) for panel in sunk],
        colour,
        emboss=2,
        gap=0.6,
    )


def falling_door(box: Box, index: int) -> None:
    x, y, height, lean = FALLING[index]
    glow = GLOWS[index % len(GLOWS)]
    box.tint(
        [
            (x - height * 0.2, y),
            (x + height * 0.2, y),
            (x + height, y + height * 0.24),
            (x + height * 0.5, y + height * 0.26),
        ],
        "#7060a8",
        0.4,
        3,
    )
    with box.at((x, y - height * 0.2 * abs(kit.way(lean)[1])), lean, height / 100):
        box.cut(kit.rect(-26, -103, 52, 103), "#f0e8e0" if index % 2 else "#484060", gap=3)
        box.mark(kit.rect(-22, -99, 44, 99), glow, glow=1, halo=(glow, 0.5, height / 22))
        panels(
            box, kit.points("-22 -99, 16 -97, 16 0, -22 0"), COLOURS[index % len(COLOURS)], -22, 16
        )
        box.bead((12, -44), 2.4, "#f8c848")


def last_door(box: Box) -> None:
    box.sheet(70)
    box.tint("430 1090!, 730 1090!, 900 1220!, 560 1220!", "#504090", 0.6, 5)
    doorway = kit.rect(452, 490, 256, 600)
    with box.inside(doorway):
        box.cut(doorway, "#141840 #283878 #4870a0", glow=0.3)
        kit.stars(box, kit.rect(452, 490, 256, 420), 46)
        kit.pine(box, (490, 1050), 250, "#183848 #102030")
        kit.grass(box, "450 1085, 710 1085", "#183848 #205050", 70)
    box.sheet(80)
    box.cut(kit.rect(428, 466, 304, 624), "#f4ece0", holes=kit.rect(452, 490, 256, 620), emboss=4)
    box.cut(kit.rect(412, 446, 336, 30, 4), "#f4ece0", relief=kit.concertina(90, 15))
    box.cut(kit.rect(410, 1084, 340, 26, 4), "#b8a8b8", emboss=3)
    box.sheet(90)
    with box.at((716, 1100), scale=6.1):
        panels(box, kit.points("-1 -100, 22 -107, 22 7, -1 -2"), "#c02840", 0, 22)
    box.beam("452 1110!, 708 1110!, 690 1220!, 330 1220!", "#3050c0", 0.15)


def cat(box: Box) -> None:
    box.sheet(96)
    with box.at((560, 1088), scale=1.15):
        box.strip("60 -60, 104 -96, 92 -160, 112 -196, 132 -180", FUR, 22, 19, 14)
        for leg in (
            "50 -60, 70 -28, 62 0",
            "-30 -60, -28 -26, -30 0",
            "40 -60, 34 -26, 28 0",
            "-40 -70, -78 -52!, -80 -26",
        ):
            box.strip(leg, "#e88038 #e88038 #fff0dc", 36, 18, 19)
        kit.cover(box, kit.oval(8, -76, 70, 36), FUR, "fur", 34, 20)
        with box.at((-60, -122), 14):
            for side in (-1, 1):
                kit.leaf(
                    box, (side * 18, -10), -90 + side * 24, 54, 32, "#e88038 #f8b0a0", fold=-0.6
                )
            box.cut("-44 6!, -30 -24, 0 -32, 30 -24, 44 6!, 0 32", FUR, puff=0.5)
            box.cut(kit.oval(0, 15, 17, 12), "#fff0dc", gap=0.6)
            box.mark([kit.blade((x, -31), 90, 18, 5) for x in (-9, 0, 9)], "#a84020")
            for side in (-1, 1):
                kit.eye(
                    box,
                    (side * 17, -3),
                    11,
                    "#78c070",
                    (0.8, 0),
                    0.35,
                    "#e88038",
                    0,
                    side > 0,
                    slit=True,
                )
                box.lines([f"{side * 12} 14, {side * 58} {y}" for y in (8, 22)], "#ffffff", 1.3)
            box.mark("-5 8!, 5 8!, 0 15!", "#d86070")


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-155, power=1.1, fill="#b0a0e0", ambient=0.6, spot=(380, 620, 1100)))
    salt_flat(box)
    for index in range(len(FALLING)):
        box.sheet(16 + (index / 25) ** 5 * 42)
        falling_door(box, index)
    last_door(box)
    cat(box)
    with box.at((150, 1130), -16):
        box.cut(
            [
                kit.oval(0, 0, 26),
                kit.rect(20, -5, 96, 10),
                kit.rect(88, 0, 10, 26),
                kit.rect(104, 0, 10, 20),
            ],
            "#d8a038",
            holes=kit.rosette(0, 0, 19, 4),
            emboss=2,
        )
