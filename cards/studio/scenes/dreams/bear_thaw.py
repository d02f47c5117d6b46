"""A bear shakes himself awake, and winter turns out to have been only his blanket."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    between,
    circle,
    fill,
    glow,
    jitter,
    linear,
    place,
    ribbon,
    stroke,
)

CARD = Card(
    description=(
        "A huge bear sprouting buttercups dances with a badger in a nightcap, while a cloak of "
        "snow, with fir trees and one skier, slides off his back."
    ),
    hero="animal",
    mood="joyful",
    light="day",
    viewpoint="level",
    themes=("seasons", "dance", "sleep"),
    interaction=True,
)

INK = "#24161e"
COAT = "#281820 #4c2a24 #80482c #c08040 #f4c880"
BODY = (
    "M270 1060C240 980 190 860 215 700C230 580 280 480 345 420C345 370 365 325 410 305"
    "Q455 285 492 296L552 274Q578 274 580 302Q572 334 545 354Q526 388 518 430"
    "C535 500 570 600 565 720Q562 770 555 790Q625 820 622 880L640 925Q680 895 696 915"
    "Q690 965 610 1005Q560 980 535 930Q480 945 425 935Q400 980 378 1022Q430 1028 428 1064Z"
)
SLOPE = "368 408 300 430 230 520 150 620 60 680 -30 700"


def valley() -> Drawing:
    yield kit.backdrop(linear("#7c9cc4 #c8b8cc@.28 #f8d0b8@.52 #ffecb8@.72"))
    yield glow(690, 560, 460, "#fff0c0", 0.9), glow(660, 300, 150, "#fffcec")
    yield kit.wisps(12, 120, 520, "#f8d8cc", 0.3, 8)
    yield kit.hill("-20 800 200 760 480 830 640 790 820 830", linear("#c8a8b8 #f8e0b8@.3"))
    yield [kit.pine(x, 905 + jitter(8), between(35, 70), "#b0b098") for x in range(500, 820, 17)]
    yield kit.hill("-20 910 300 900 600 905 820 890", linear("#d8d888 #88a858@.35 #204838"))
    yield kit.grass(900, 0, 950, 800, 1210, 20, "#587c44 #a8c060 #386040", 2.5)
    yield glow(360, 1040, 280, "#183030", 0.85, 36)


def buttercup(x: float, y: float, size: float) -> Drawing:
    yield kit.leaf(x, y, size * 2.4, between(0, 360), "#88a848")
    yield [
        circle(*kit.polar(x, y, size * 0.55, 72 * n + x), size * 0.5, "#ffd838") for n in range(5)
    ]
    yield circle(x, y, size * 0.3, "#d88818")


def fur_colour(x: float, y: float) -> str:
    return kit.ramp(COAT, (x - 190) / 520 - (y - 500) / 2200 + jitter(0.11))


def bear() -> Drawing:
    yield (
        ribbon("470 510 560 590 630 612", [100, 66, 42], "#4c2a24"),
        circle(630, 612, 21, "#4c2a24"),
    )
    yield circle(420, 296, 22, "#4c2a24")
    pelt = kit.fur(
        "220 1090 190 650 340 310 480 280 580 600 690 960 480 1060",
        3800,
        lambda _, y: 150 if y < 410 else 98,
        fur_colour,
        24,
        0.2,
    )
    muzzle = glow(560, 305, 85, "#f0cc98", 1, 62)
    yield kit.solid(
        BODY,
        kit.across("#38202a #a06434"),
        "#281828",
        "#ffe0a0",
        (1, -0.4),
        26,
        [pelt, muzzle, stroke("M556 792Q470 780 440 850M425 935Q440 900 436 870", INK, 12, 0.4, 7)],
    )
    yield circle(372, 326, 27, "#5c3426"), circle(376, 329, 14, "#2c1a20")
    yield fill("M550 273Q572 264 582 284Q582 300 568 298Q554 290 550 273Z", INK)
    yield (
        stroke("M460 330q14 6 25-10", INK, 4.5),
        stroke("M574 312Q548 346 516 352q-10 0-14-7", INK, 3.5),
    )
    arm = (
        "M350 500C340 590 420 660 510 668Q590 672 642 650Q668 630 644 610Q580 606"
        " 530 590Q480 550 450 490"
    )
    yield place(fill(arm, INK, 0.55, 10), -6, 16), fill(arm, linear("#80482c/0 #80482c@.3 #5c3426"))
    yield kit.fur(
        "360 490 450 490 530 600 635 618 630 645 510 655 400 610",
        800,
        lambda x, _: max(0, 90 - (x - 370) * 0.55),
        lambda x, y: fur_colour(x * 0.5 + 250, y * 3 - 1150),
        22,
        0.2,
    )
    yield stroke("M682 922l14-8M678 936l14-6M404 1050l10 11M388 1051l8 11", "#e8d0a8", 3)
    for x, y in kit.scatter_in("380 450 410 460 345 620 390 760 340 930 250 900 290 640", 64):
        yield buttercup(x, y, between(4, 10))
    yield [buttercup(x, y, 8) for x, y in kit.points("402 312 422 300 444 294 392 330")]


def badger() -> Drawing:
    yield (
        ribbon("26 100 44 134 66 146", [22, 15, 12], INK),
        ribbon("50 88 80 104 98 128", [22, 15, 12], INK),
    )
    shirt = "M-14 6Q10-14 32 4Q66 36 80 88Q50 118 6 118Q-18 60-14 6Z"
    stripes = [
        stroke(f"M{x} -10q4 60 {26 + x * 0.7} 130", "#6880b0", 4) for x in range(-22, 50, 11)
    ]
    yield ribbon("4 18 -30 24 -66 16", [20, 15, 12], INK)
    yield stroke(shirt, "#58608c", 3)
    yield kit.solid(shirt, "#e0e0ec", "#8884ac", None, (1, -1), 12, stripes)
    yield ribbon("14 26 -16 48 -58 46", [22, 16, 13], "#38303c"), circle(-58, 46, 8, "#38303c")
    head = "M-44-30Q-16-54 14-52Q42-44 38-14Q28 8 0 2Q-24-8-44-22Z"
    band = ribbon("-40 -28 -4 -30 40 -18", [5, 17, 24], INK)
    yield (
        stroke(head, "#58506c", 4),
        fill(head, kit.across("#fffaf0 #c0bccc")),
        kit.clip(head, band),
        circle(-44, -26, 6, INK),
    )
    yield stroke("M-12-31q6 5 12 0", "#fffaf0", 2)
    yield fill("M-6-50Q20-92 52-76Q72-62 78-36Q58-56 42-30Z", "#5068a4")
    yield stroke("M-5-50Q24-50 41-30", "#c83430", 7), circle(79, -32, 8, "#c83430")


def snow_cloak() -> Drawing:
    for x, y, angle in kit.along(SLOPE, 3)[2:-1]:
        if not 130 < x < 200:
            yield place(
                kit.pine(0, 0, between(55, 95), "#28445c", "#e8ecf8"),
                x + 4,
                y + 10,
                1,
                (angle % 360 - 180) * 0.35,
            )
    cloak = kit.curve(SLOPE) + (
        "V1300H120Q190 1240 130 1190Q230 1160 180 1110Q270 1090 225 1020Q205 950 232"
        " 900Q215 850 250 800Q240 740 282 700Q262 640 305 600Q300 550 340 520Q335"
        " 480 372 462Q392 430 368 408Z"
    )
    folds = [
        ribbon(
            (
                f"350 450 {260 - n * 14} {640 - n * 10} {200 - n * 62} {900 - n * 50}"
                f" {130 - n * 80} {1120 - n * 100}"
            ),
            [1, 14, 34, 4],
            "#8490c4",
            0.45,
        )
        for n in range(4)
    ]
    sparkle = kit.speckles(260, 0, 420, 390, 1140, "#ffffff", 2.2, 0.9)
    yield place(fill(cloak, INK, 0.45, 8), 8, 12)
    yield kit.solid(
        cloak,
        linear("#fffaf4 #dce0f4@.5 #a8b4dc"),
        "#8490c4",
        "#ffffff",
        (0.3, -1),
        16,
        [kit.blurred(folds, 5), sparkle],
    )
    yield stroke("M300 480C220 540 280 590 200 640S210 690 170 728", "#8490c4", 2.5)
    for _ in range(420):
        x, y = kit.polar(260, 330, between(90, 250) + jitter(40), between(110, 290))
        yield circle(x, y, between(0.8, 3.2), "#ffffff", between(0.3, 0.9))


def skier() -> Drawing:
    yield stroke("M30 0H-26q-8 0-10-6", INK, 3), stroke("M2-2L-8-16L6-26", INK, 7)
    yield stroke("M6-27L-8-44", "#c83430", 12), stroke("M-7-42l-3 13-11-2", "#c83430", 5)
    yield (
        stroke("M-21-31L22-10", INK, 1.5),
        circle(-14, -55, 6, "#e8b088"),
        fill("M-21-57q6-14 17-4z", "#c83430"),
    )


def draw() -> Drawing:
    dance = [
        bear(),
        place(badger(), 706, 592, 1, -6),
        snow_cloak(),
        place(skier(), 150, 742, 1.15, -26),
    ]
    yield valley(), place(dance, -8, 40, 0.94)
    yield [buttercup(x, y, (y - 880) / 36) for x, y in kit.scatter(46, 260, 1060, 800, 1200)]
    yield [buttercup(x, y, 3.5) for x, y in kit.scatter(50, 570, 950, 800, 1070)]
