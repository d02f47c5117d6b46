"""The roughest creature in the desert carries the frailest thing through it, unthanked."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import Drawing, between, circle, ellipse, fill, glow, jitter, ribbon, stroke

CARD = Card(
    description=(
        "A scratched rhinoceros tiptoes between giant cactuses, balancing on his horn a huge soap "
        "bubble with a dormouse asleep inside, while a lizard covers its eyes."
    ),
    hero="animal",
    mood="triumphant",
    light="day",
    viewpoint="level",
    themes=("care", "journey", "sleep", "danger"),
)

SUN = (1, -1)
CREASE = "#2c2c52"
BUBBLE_X, BUBBLE_Y, BUBBLE_RADIUS = 462, 282, 208


def cliff(edge: str, side: int, colour: str) -> Drawing:
    outline = kit.polygon([*kit.points(edge), (side, 1000), (side, 600 if side else 0)])
    bands = f"{kit.darker(colour, 0.3)} {kit.lighter(colour, 0.35)}"
    strata = kit.streaks(170, 0, 0, 800, 1000, bands, 220, -7, 9, 0.5)
    paint = kit.linear(f"{kit.darker(colour, 0.25)} {colour} {kit.lighter(colour, 0.4)}")
    yield fill(outline, paint), kit.clip(outline, strata)


def canyon() -> Drawing:
    yield kit.backdrop(kit.linear("#12476e #1f7f9c@.3 #8fd0c4@.55 #ffeab8@.72"))
    yield kit.cloud(640, 720, 220, 130, "#fff8e0", "#f4c8a8", 0.8)
    yield cliff("800 594 770 590 736 610 730 750 705 770 690 880 600 900 560 960", 800, "#eea880")
    yield cliff("200 0 236 130 215 260 262 420 310 470 330 600 420 700 460 960", 0, "#dc8058")
    yield cliff("130 0 160 90 140 220 175 330 165 480 230 560 250 960", 0, "#ac4a38")
    yield kit.hill("-20 930 300 950 820 925", kit.linear("#ffdca0 #e8a064@.35 #a8503c"))
    yield kit.streaks(130, 0, 950, 800, 1200, "#ffe8b8 #c87050", 110, -3, 5)
    yield kit.speckles(220, 0, 960, 800, 1200, "#8a4038 #fff0c8", 4)


def spines(x: float, y: float, angle: float, length: float) -> Drawing:
    for spread in (-38, 0, 38):
        tip = kit.polar(x, y, length * between(0.6, 1.1), angle + spread + jitter(10))
        yield ribbon([(x, y), tip], [3, 0.4], "#fff4cc", steps=1)


def cactus(stem: str, width: float, colour: str) -> Drawing:
    nodes = kit.along(stem, 6)
    yield stroke(kit.curve(stem), kit.darker(colour, 0.5), width)
    for share, tone in ((-0.32, 0.1), (-0.1, 0.4), (0.13, 0.7), (0.34, 1)):
        rib = [kit.polar(x, y, width * share, angle + 90) for x, y, angle in nodes]
        paint = kit.ramp(f"{kit.darker(colour, 0.35)} {colour} {kit.lighter(colour, 0.4)}", tone)
        yield stroke(kit.polyline(rib), paint, width * 0.19)
        yield stroke(kit.polyline(rib), "#fff4cc", 3, 0.7, dash="1 23")
    for x, y, angle in nodes[::2]:
        for side in (-90, 90):
            yield spines(*kit.polar(x, y, width * 0.46, angle + side), angle + side, width * 0.48)
    x, y, angle = nodes[-1]
    yield spines(*kit.polar(x, y, width * 0.45, angle), angle, width * 0.5)


def saguaros() -> Drawing:
    yield cactus("70 560 150 545 192 480 196 400 200 320", 54, "#5f9a6c")
    yield cactus("50 900 58 700 62 520 66 380 72 250 80 160", 84, "#4c8a64")
    yield cactus("790 560 745 520 726 450 724 380 722 320", 46, "#6fa470")
    yield cactus("800 980 796 800 798 640 800 480 804 330 806 220", 72, "#4c8a64")
    yield kit.flower(202, 296, 26, "#fff0c0 #f0507a", "#ffd040")


def hide(outline: str, colour: str, depth: float = 30) -> str:
    cracks = "".join(
        kit.oval(x, y, between(5, 11), between(4, 8))
        for x, y in kit.scatter(520, 0, 590, 720, 1130)
    )
    warts = [
        stroke(cracks, CREASE, 1.6, 0.22),
        kit.place(fill(cracks, "#e0e0f0", 0.13), 1, -2),
        glow(300, 990, 330, "#e88858", 0.5, 90),
    ]
    paint = kit.linear(f"{kit.lighter(colour, 0.25)} {colour} {kit.darker(colour, 0.15)}")
    return kit.solid(outline, paint, "#2a2850", "#ffe8c0", SUN, depth, warts)


def leg(bones: str, widths: list[float], colour: str) -> Drawing:
    nodes = kit.along(bones, 6)
    x, y, angle = nodes[-1]
    yield hide(kit.taper(bones, widths), colour, 18)
    for knee_x, knee_y, bend in nodes[-8:-4]:
        yield kit.place(stroke("M0-26Q9 0 0 24", CREASE, 2.4, 0.5), knee_x, knee_y, 1, bend)
    yield ellipse(x, y, 14, widths[-1] / 2, colour, 1, angle)
    toes = [
        ellipse(12 - abs(at) / 2, at, 15, 10, kit.across("#a89888 #fff0d0")) for at in (-18, 18, 0)
    ]
    yield kit.place(toes, x, y, 1, angle)


def body() -> Drawing:
    yield (
        glow(230, 1116, 380, "#4a1c3c", 1, 56),
        [kit.contact_shadow(x, y, 56) for x, y in ((70, 1122), (222, 1108), (390, 1132))],
    )
    yield leg("190 900 215 990 200 1040 216 1082", [130, 84, 58, 52], "#4e5480")
    yield leg("350 880 372 980 366 1050 384 1106", [140, 92, 62, 54], "#5c648c")
    yield leg("340 880 420 915 500 925 535 975 528 1030", [130, 116, 88, 66, 52], "#7c88a8")
    yield leg("120 850 110 970 62 1030 66 1094", [170, 120, 66, 54], "#6c789c")
    yield hide(
        kit.blob("14 810 56 700 170 672 270 612 380 626 450 740 440 880 370 962 220 985 70 940"),
        "#74809f",
        46,
    )
    for fold in (
        "150 678 178 780 160 880 110 950",
        "262 620 236 730 250 850 300 930",
        "330 620 296 720 312 820 370 890",
    ):
        yield ribbon(fold, [2, 13, 11, 1], CREASE, 0.6)
        yield kit.place(ribbon(fold, [0, 7, 6, 0], "#d8d8e4", 0.55), 10, 0)

    for x, y in kit.scatter(9, 50, 730, 290, 900):
        yield stroke(f"M{x:.0f} {y:.0f}l34-16m-28 25l30-14", "#f0c8c0", 2, 0.75)
    for x, y in kit.points("50 730 90 700 130 690 200 675 235 650 70 820 200 800 115 880 275 640"):
        yield spines(x, y, -110, 42)
    yield kit.place(
        [
            fill(kit.box(-34, -10, 68, 20, 8), "#f6dcb4"),
            fill(kit.box(-10, -34, 20, 68, 8), "#ffecc8"),
        ],
        100,
        785,
        0.9,
        35,
    )


def head() -> Drawing:
    yield kit.shaded("M420 650Q385 590 412 535Q460 580 448 650Z", "#5c648c", SUN, 10)
    skull = (
        "M345 660C380 606 440 615 480 664C510 695 560 694 620 684C680 680 712 730 704 772"
        "Q712 806 680 812C668 850 610 858 545 864C450 896 352 858 336 770Q330 700 345 660Z"
    )
    yield kit.place(fill(skull, CREASE, 0.5, 10), -12, 20), hide(skull, "#8e9ab8", 32)
    yield kit.shaded("M372 676Q300 640 306 556Q384 580 400 660Z", "#8e9ab8", SUN, 10)
    yield fill("M372 660Q326 630 322 580Q370 606 380 655Z", kit.linear("#e89c98 #7a4a6c"))
    rings = [stroke(f"M520 {y}q80 34 180 0", "#9a7858", 2, 0.4) for y in range(520, 720, 17)]
    for horn in (
        "M586 704C612 630 596 540 540 474C634 516 694 610 686 716Q636 732 586 704Z",
        "M508 694Q524 650 508 606Q566 640 572 702Q540 712 508 694Z",
    ):
        yield kit.solid(horn, kit.linear("#fffbe8 #e8c898"), "#8a6058", "#ffffff", SUN, 18, rings)
    yield glow(480, 795, 62, "#f0807c", 0.7)
    yield (
        ribbon("692 806 630 818 570 806 536 776", [3, 8, 7, 3], CREASE),
        stroke("M522 784q8-18 28-18", CREASE, 4),
    )
    yield ribbon("648 770 664 752 682 760", [3, 13, 3], CREASE)
    yield ellipse(462, 728, 34, 33, "#5c648c"), ellipse(464, 726, 27, 27, "#fffaea")
    yield (
        circle(473, 714, 15, "#7a4420"),
        circle(474, 713, 10, "#18122a"),
        circle(478, 708, 4, "#ffffff"),
    )
    yield (
        stroke("M434 724Q446 688 486 706", CREASE, 5),
        ribbon("418 696 440 668 474 674", [2, 10, 2], CREASE),
    )
    yield stroke(
        (
            "M430 760q30 18 62-4M420 740q-8 0-14 8M590 735q-12 20-4 44M612 742q-8 16-3 34"
            "M380 790q20 54 80 60"
        ),
        CREASE,
        2.6,
        0.5,
    )


def dormouse() -> Drawing:
    coat = "#f6b050 #e08a34 #ffd488"
    back = "-92 20 -66 -52 10 -78 84 -40 98 30 50 76 -40 76"
    tufts = kit.fur(
        back, 380, lambda x, y: kit.heading((0, 10), (x, y)) + 80, lambda x, y: kit.any_of(coat), 24
    )
    yield (
        fill(kit.blob(back), kit.radial("#ffcf80 #d07828")),
        tufts,
        ellipse(8, 30, 52, 40, "#fff0d0"),
    )
    for x, y in kit.points("-74 -44 -14 -46"):
        yield circle(x, y, 23, "#c87028"), circle(x, y + 1, 15, "#f8a8a0")
    yield fill(
        kit.blob("-88 0 -66 -36 -20 -34 4 0 -8 36 -34 56 -66 38"),
        kit.linear("#f4a848 #ffd890 #fff4dc"),
    )
    yield glow(-70, 24, 18, "#f0706c"), glow(-8, 18, 16, "#f0706c")
    yield (
        stroke("M-72 6q10 12 22 2M-30 5q10 10 21-3", "#4a2420", 3.6),
        ellipse(-35, 44, 8, 6, "#d85868"),
    )
    yield stroke("M-48 42l-44 2m44 3l-38 16M-22 40l42-8m-42 13l40 6", "#7a4a30", 1.2)
    for x, y, angle in kit.along("90 10 86 62 30 92 -40 90 -96 58", 14):
        yield [
            kit.leaf(x, y, 32, angle + jitter(60), kit.any_of("#c86c28 #e8943c #f8bc68"))
            for _ in range(5)
        ]
    yield ellipse(4, 62, 11, 7, "#f8a8a0"), ellipse(30, 54, 11, 7, "#f8a8a0")


def bubble() -> Drawing:
    r = BUBBLE_RADIUS
    yield circle(
        0,
        0,
        r,
        kit.radial("#ffffff/.05 #c8f0ff/.14@.66 #b090f0/.45@.84 #ffa8d0/.7@.94 #fff8d8/.95"),
    )
    yield glow(0, 80, 170, "#ffe8b0", 0.55), kit.place(dormouse(), 14, 74, 1.12, -8)
    films = []
    for start in range(0, 360, 24):
        inset = r - between(8, 30)
        arc = [kit.polar(0, 0, inset, start + step * 15) for step in range(5)]
        films.append(
            ribbon(arc, [0, between(8, 20), 0], kit.any_of("#ff8cc8 #7cf4dc #ffe870 #a8a0ff"), 0.75)
        )
    yield kit.blurred(films, 3), stroke(kit.oval(0, 0, r), "#fffdf0", 2.5)
    for reach, start, width in ((168, -76, 24), (138, -62, 9), (176, 160, 9)):
        yield ribbon(
            [kit.polar(0, 0, reach, start + step * 12) for step in range(5)],
            [2, width, width, 2],
            "#ffffff",
            0.85,
        )
    yield kit.star(140, -146, 26, "#ffffff")


def lizard() -> Drawing:
    green = kit.across("#1f8c84 #7cdc98")
    yield kit.shaded(kit.blob("-90 50 -60 4 20 -4 80 14 104 60 0 76"), "#a8503c", SUN, 14)
    yield ribbon("0 -8 44 2 76 -20 66 -50 48 -38", [24, 14, 8, 2], green)
    yield stroke("M-4-14l-26-6 2 22h-12M8-12l-14 18h-12", "#1f8c84", 8)
    yield (
        ribbon("4 -4 4 -44 -6 -84", [30, 38, 20], green),
        ribbon("-6 -10 -8 -44 -12 -76", [8, 16, 6], "#f8f0a0"),
    )
    yield (
        ellipse(-14, -96, 30, 18, green, 1, 12),
        circle(-20, -112, 10, "#58c090"),
        circle(2, -110, 10, "#58c090"),
    )
    yield stroke("M-38-92q8-5 14 2t14 2", "#143c44", 2.4)
    yield stroke("M10-66L32-84 4-108M-12-66L-48-80-24-110", "#17706c", 7)
    yield stroke(
        "M4-108l-9-8m9 8l-1-13m1 13l-12 1M-24-110l7-10m-7 10l12-2m-12 2l-1-12", "#c8f4a0", 4.5
    )


def prickly_pears() -> Drawing:
    for x, y, angle in (
        (10, 1190, -10),
        (96, 1200, 30),
        (790, 1160, 10),
        (770, 1060, -20),
        (720, 1200, -35),
    ):
        pad = [
            ellipse(0, 0, 42, 60, kit.linear("#7aa868 #1c4048")),
            ellipse(6, -66, 10, 14, "#e8486c"),
        ]
        yield kit.place(
            [
                pad,
                [spines(px, py, -90 + px * 2, 18) for px, py in kit.scatter(10, -32, -46, 32, 30)],
            ],
            x,
            y,
            1,
            angle,
        )


def draw() -> Drawing:
    yield canyon(), saguaros(), body(), head()
    yield (
        kit.place(bubble(), BUBBLE_X, BUBBLE_Y),
        kit.place(lizard(), 630, 1115, 1.1),
        prickly_pears(),
    )
