"""A sailor keeps the sea in his spectacles, with home in one lens and his boat in the other."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    between,
    blob,
    circle,
    ellipse,
    fill,
    glow,
    jitter,
    place,
    ribbon,
    solid,
    stroke,
)

CARD = Card(
    description=(
        "An old white-bearded sailor's dripping spectacles are half full of sea, with a lit "
        "cottage in one lens and a red boat in the other."
    ),
    hero="person",
    mood="lonely",
    light="pale",
    viewpoint="close-up",
    themes=("home", "water", "memory"),
)

INK = "#2a1618"
CREASE = "#3c1e20"
SHINE = "#d8a078"
FACE = "400 240 590 280 665 430 672 620 620 820 400 930 180 820 128 620 135 430 210 280"
BEARD = (
    "118 620 180 730 290 770 400 750 510 770 620 730 682 620 715 800 650 990 520 "
    "1110 400 1150 270 1110 140 990 85 800 118 620"
)
LENS = 132
LENS_Y = 545


def fog() -> Drawing:
    yield kit.backdrop(kit.linear("#c4dad6 #f6f2e2@.45 #a8ccc4@.7 #78aca8"))
    yield kit.wisps(30, 0, 900, "#ffffff #b4ccd0 #fff4e0", 0.6, 9)
    yield kit.streaks(120, 0, 780, 800, 1050, "#ffffff #5a9c98", 80, 0, 3)
    yield kit.bird(48, 400, 0.7, "#8aa4ac"), kit.bird(755, 350, 0.5, "#8aa4ac")


def jersey() -> Drawing:
    knit = [
        stroke(
            "".join(f"M{x - 8} {y}l8 11 8-11" for y in range(900, 1210, 15)),
            kit.any_of("#4a7490 #38607c #142c48"),
            4,
            0.8,
        )
        for x in range(0, 810, 20)
    ]
    yield solid(
        "M-40 1240V1050Q40 960 200 920H600Q760 960 840 1050V1240Z",
        "#24466a",
        "#101c38",
        "#b8d8d8",
        depth=36,
        texture=knit,
    )


def skin() -> Drawing:
    yield kit.mirrored(
        [
            solid(blob("660 500 705 470 730 520 712 610 670 660"), "#7c4a34", CREASE, depth=14),
            stroke("M690 505q26 10 6 70", CREASE, 6, 0.6),
        ],
        400,
    )
    yield stroke(kit.oval(100, 655, 17, 24), "#e8b850", 6)
    marks = [
        glow(340, 380, 190, SHINE, 0.65, 80),
        glow(225, 700, 110, "#d07858", 0.8),
        glow(575, 700, 110, "#b85844", 0.7),
        kit.speckles(300, 130, 300, 670, 780, "#4a2620 #c89068", 3, 0.3),
    ]
    for y in (338, 360, 384):
        line = [(240, y + 14), (320, y), (400, y - 10), (480, y), (560, y + 14)]
        marks += [
            ribbon(line, [0, 5, 3, 5, 0], CREASE, 0.55),
            place(ribbon(line, [0, 4, 4, 0], SHINE, 0.5), 0, 6),
        ]
    marks.append(glow(400, 290, 380, "#20101c", 0.9, 70))
    yield solid(
        blob(FACE),
        kit.radial("#a06844 #7c4830@.6 #5a3028", 0.38, 0.4, 0.65),
        "#341a28",
        "#f0d0b0",
        (-1, -0.3),
        40,
        marks,
    )


def nose() -> Drawing:
    yield glow(420, 730, 120, CREASE, 0.9, 70)
    shape = blob(
        "400 480 426 530 438 630 480 690 472 738 436 742 400 756 364 742 328 738 320 "
        "690 362 630 374 530"
    )
    yield solid(
        shape,
        kit.linear("#94603e #a86844@.6 #94503c"),
        "#48242a",
        None,
        (-1, -0.7),
        17,
        [
            glow(388, 692, 44, "#f0b890", 0.85),
            ribbon("394 540 390 610 386 670", [2, 11, 4], SHINE, 0.5),
        ],
    )
    yield kit.mirrored(ellipse(446, 732, 17, 8, INK, 0.85, -14), 400)


def curl(x: float, y: float, radius: float, side: int, colour: str) -> str:
    spiral = [
        (-radius * 0.5, -radius * 2.4),
        *(kit.polar(0, 0, radius * (1 - step / 13), 180 - step * 52) for step in range(11)),
    ]
    widths = [0, radius * 0.62, radius * 0.46, radius * 0.3, 2]
    lock = [
        glow(3, 7, radius * 1.7, "#4c8890", 0.65),
        ribbon(spiral, widths, colour, steps=4),
        stroke(kit.curve(spiral[:8]), "#8cb8b8", 1.2, 0.6),
    ]
    return place(lock, x, y, 1, -side * abs(x - 400) / 11 + jitter(16), flip=side < 0)


def beard() -> Drawing:
    yield fill(blob(BEARD), kit.linear("#e8eee4 #b8d4cc #78b4ac"))
    yield kit.fur(
        BEARD,
        900,
        lambda x, y: 90 - (x - 400) / 14,
        lambda x, y: kit.any_of("#ffffff #e8f0e8 #a8c8c4"),
        60,
        0.15,
    )
    for row, y in enumerate(range(1130, 740, -56)):
        for x in range(110 + row % 2 * 32, 710, 64):
            if kit.inside(kit.points(BEARD), x, y) and (y > 900 or abs(x - 400) > 150):
                colour = kit.ramp("#fffef4 #fffef4 #d4eadf", (y - 800) / 400 + (x - 400) / 900)
                yield curl(
                    x + jitter(12), y + jitter(14), between(24, 38), 1 if x > 400 else -1, colour
                )
    yield (
        fill(
            "M335 842Q400 800 465 842Q400 880 335 842Z", kit.linear("#3c1e20 #9a5448@.55 #74382e")
        ),
        stroke("M340 842Q400 818 460 842", INK, 5),
    )
    whiskers = [
        kit.blurred(ribbon("402 790 490 815 570 868", [50, 70, 10], "#4c8088", 0.6), 8),
        ribbon("400 780 480 792 545 840 600 838 606 800", [46, 72, 44, 18, 2], "#fffdf2"),
    ]
    whiskers += [
        ribbon(
            [(404, 764 + n * 8), (480, 766 + n * 12), (548, 824 + n * 6), (596, 834)],
            [1, 3, 0],
            "#9cbcbc",
            0.7,
        )
        for n in range(5)
    ]
    yield kit.mirrored(whiskers, 400)
    yield kit.speckles(70, 120, 1040, 680, 1190, "#ffffff #c8ece0", 6, 0.9)


def eye(outward: int) -> Drawing:
    inner, outer = -54 * outward, 60 * outward
    white = f"M{inner} -4C{inner / 2} -46 {outer / 2} -30 {outer} 12Q0 34 {inner} -4Z"
    yield glow(0, -6, 105, CREASE, 0.75, 70), fill(white, "#f8f0e0")
    yield kit.clip(
        white,
        circle(-8, -2, 30, "#54301c"),
        circle(-8, -2, 19, "#140c10"),
        stroke(white, CREASE, 12, 0.3),
        circle(-18, -11, 6.5, "#ffffff"),
        circle(3, 9, 3, "#c8f0e0"),
    )
    lids = [
        ribbon("-58 -2 -24 -30 20 -26 66 14", [3, 9, 8, 2], INK),
        ribbon("-56 -28 -22 -50 30 -38 78 2", [0, 5, 4, 0], CREASE, 0.7),
        stroke("M76 10l30-8M74 20l32 8M-40 28q40 22 90 6", CREASE, 3, 0.6),
    ]
    yield place(lids, flip=outward < 0)


def cottage() -> Drawing:
    yield glow(0, -30, 80, "#ffd880", 0.9)
    yield fill("M-62 22Q-50-8-20-6H30Q56-4 66 22Z", kit.linear("#6a9460 #27484c"))
    yield (
        kit.rect(-30, -42, 60, 40, kit.across("#fffdf0 #e0d8c8")),
        kit.rect(14, -74, 10, 24, "#e8dcc8"),
        fill("M-38-40L-24-66H24L38-40Z", "#34405c"),
    )
    yield (
        kit.rect(-22, -33, 17, 17, "#ffa820"),
        glow(-14, -24, 26, "#ffd040"),
        kit.rect(6, -30, 14, 28, "#d8402c"),
    )


def boat() -> Drawing:
    yield (
        stroke("M0 0V-84", INK, 3),
        fill("M3-82Q36-50 42-16H3Z", "#fffdf0"),
        fill("M-3-72L-36-16H-3Z", "#f8d8b0"),
        fill("M0-86l-18 5 18 6Z", "#e8402c"),
    )
    yield fill("M-52-14Q0-4 50-12Q42 18 26 20H-24Q-42 14-52-14Z", kit.linear("#f8503c #a82028"))


def sea(level: float, paint: str) -> Drawing:
    surface = f"M-140 {level}" + "q18 14 36 0" * 8
    yield fill(surface + "V140H-140Z", paint), stroke(surface, "#f4fff4", 3.5, 0.9)


def lens(outward: int) -> Drawing:
    ring = kit.oval(0, 0, LENS)
    float_in = place(boat(), 52, 36, 1.02, -8) if outward > 0 else place(cottage(), -58, 30, 1.08)
    water = [
        sea(6, kit.linear("#9ce0c8 #38a098")),
        float_in,
        sea(44, kit.linear("#48b8a4 #14606c")),
        kit.streaks(34, -120, 62, 120, 125, "#b8f0dc #0c4c5c", 34, 0, 3),
    ]
    yield (
        place(stroke(ring, "#20101c", 16, 0.5, 6), 6, 14),
        place(eye(outward), -16 * outward, -46, 0.98),
    )
    yield kit.clip(ring, fill(ring, kit.radial("#e8fff8/.04@.5 #e8fff8/.45")), water)
    yield stroke("M-108-40A116 116 0 0 1-50-104", "#ffffff", 7, 0.6)
    yield (
        stroke(ring, "#74481c", 14),
        stroke(ring, kit.linear("#fff0b8 #d8a040 #f0cc78 #a06c28", 0, 0, 1, 1), 9),
    )


def spectacles() -> Drawing:
    yield stroke("M370 520Q400 490 430 520M110 520L128 500M690 520L672 500", "#e0b458", 10)
    yield place(lens(-1), 238, LENS_Y), place(lens(1), 562, LENS_Y)
    yield ribbon("600 668 603 695 604 720", [20, 5, 4], "#78d8c4")
    drop = "M604 705Q636 756 622 772Q604 788 586 772Q572 756 604 705Z"
    yield fill(drop, kit.linear("#a8f0dc #188890")), ellipse(595, 757, 4, 9, "#ffffff", 0.9, 14)
    brow = "440 352 462 340 520 384 620 408 650 440 530 414 460 384 440 352"
    yield kit.mirrored(
        kit.fur(
            brow,
            190,
            lambda x, y: 40 - (x - 440) / 9,
            lambda x, y: kit.any_of("#ffffff #f0f0e4 #c8d4d0"),
            44,
            0.2,
        ),
        400,
    )


def cap() -> Drawing:
    crown = "M150 290Q60 220 130 170Q260 100 450 118Q680 140 700 210Q704 250 650 290Z"
    yield solid(
        crown,
        "#34587a",
        "#14203c",
        "#c8e0e0",
        depth=26,
        texture=kit.streaks(260, 90, 110, 710, 290, "#5c84a0 #1c3050", 36, 8, 2.4),
    )
    yield fill("M142 250Q400 195 658 250L664 325Q400 270 136 325Z", "#16243e")
    yield solid(
        "M136 312Q400 240 664 312Q560 345 400 328Q240 345 136 312Z",
        "#182034",
        None,
        "#90b0c0",
        depth=16,
    )
    yield (
        stroke("M156 290Q400 226 644 290", "#e0b458", 9, dash="7 10"),
        kit.ball(152, 292, 11, "#e0b458"),
        kit.ball(648, 292, 11, "#e0b458"),
    )


def gull() -> Drawing:
    yield stroke("M-6-34L-10 0h18M16-34L16 2h18", "#e89048", 4.5)
    yield solid(
        blob("-84 -112 -20 -108 40 -92 84 -66 112 -20 106 16 76 14 58 -24 10 -28 -40 -56"),
        "#ffffff",
        "#7c94b0",
        depth=13,
    )
    yield (
        fill("M-70-108L-122-128-84-88Z", "#283048"),
        fill("M44-76Q-10-122-92-112Q-40-44 44-76Z", kit.across("#60748c #b0c0cc")),
    )
    yield (
        fill("M78 12L98 16Q90 50 72 58Q78 34 78 12Z", "#f4b430"),
        circle(84, 42, 3.5, "#e0402c"),
        circle(92, -6, 4.5, INK),
        stroke("M84-18q10-4 18 4", "#60748c", 2.4),
    )


def draw() -> Drawing:
    yield fog(), jersey()
    yield kit.turned(
        [skin(), beard(), nose(), cap(), spectacles(), place(gull(), 470, 140, 0.95, 6)],
        -4,
        400,
        700,
    )
