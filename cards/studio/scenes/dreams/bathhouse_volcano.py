"""The angrier the dragon downstairs gets, the better the party upstairs."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    between,
    circle,
    ellipse,
    fill,
    glow,
    jitter,
    linear,
    place,
    ribbon,
    solid,
    stroke,
)

CARD = Card(
    description=(
        "Inside a volcano, a scowling dragon in a nightcap breathes fire into pipes that heat a "
        "crater of bathing monkeys, one of whom lowers a peach."
    ),
    hero="place",
    mood="angry",
    light="night",
    viewpoint="cut-away",
    themes=("neighbours", "sleep", "music", "fire"),
    interaction=True,
)

MOUNTAIN = "M-20 800Q170 620 226 380H574Q630 620 820 800V1220H-20Z"
CAVE = (
    "M70 1090L56 1000 88 930 84 860 150 800 190 730 290 704 370 668 470 694 580 716 640 770"
    " 712 830 716 920 748 1000 730 1090Q400 1150 70 1090Z"
)
HIDE = "#a83c34"
FIRE = (1, -0.6)


def night() -> Drawing:
    yield kit.backdrop(linear("#0c1830 #24486c@.35 #6890a4@.6"))
    yield fill("M-20 620L70 540 170 640 640 620 730 520 820 590V900H-20Z", "#406484")
    yield kit.wisps(8, 560, 720, "#a8c4d0", 0.35), glow(400, 300, 340, "#a8e0d8", 0.7)
    steam = [
        ribbon(
            [(x, 370), (x - 30, 270), (x + 40, 170), (x + 10, 90), (x + 110, -10)],
            [50, 80, 60, 20],
            "#e0f4ec",
            0.26,
        )
        for x in (290, 400, 500)
    ]
    yield kit.blurred(steam, 14)


def mountain() -> Drawing:
    strata = kit.streaks(170, 0, 460, 800, 1200, "#384060 #101428", 110, -6, 5)
    snow = fill(
        "M200 370H600L650 590 596 520 590 560 550 470 250 470 216 570 204 520 150 600Z",
        linear("#e0f0f0 #7898b8"),
    )
    yield solid(
        MOUNTAIN,
        linear("#283454 #12142a"),
        None,
        "#88b0c8",
        (0, -1),
        18,
        [snow, fill("M236 380H564L590 620H210Z", linear("#283454 #283454@.5 #283454/0")), strata],
    )
    for x, y in ((14, 790), (50, 756), (84, 716), (724, 720), (760, 760), (792, 790)):
        yield kit.pine(x, y, between(60, 84), "#182440")


def monkey() -> Drawing:
    yield fill("M-40 50Q-40 10-16 4H16Q40 10 40 50Z", linear("#c8bcb0 #8c909c"))
    yield kit.ball(0, -12, 29, "#d8ccc0")
    yield kit.fur(
        "-28 -12 0 -40 28 -12 0 16 -28 -12",
        130,
        lambda *at: kit.heading((0, -12), at),
        lambda *_: kit.any_of("#f0e8dc #c0b4ac"),
        13,
    )
    yield kit.mirrored(ellipse(29, -14, 5, 7, "#c87870"))
    yield fill(
        "M0-22Q16-32 19-16Q19-8 12-4Q14 12 0 12Q-14 12-12-4Q-19-8-19-16Q-16-32 0-22Z",
        linear("#d86c64 #e8a08c"),
    )
    yield kit.mirrored(stroke("M4-15q5 4 10 0M2-4l1-1M0 5q4 0 7-2", "#582c34", 1.6))


def bath() -> Drawing:
    yield ellipse(400, 380, 180, 30, "#c8dce0"), ellipse(400, 383, 166, 22, "#88d4c8")
    yield (
        stroke("M236 380V250M562 380V236", "#30283c", 4),
        stroke("M236 254Q400 310 562 240", "#30283c", 2),
    )
    for x, y, _ in kit.along("236 254 400 279 562 240", 3)[1:-1]:
        yield kit.lantern(x, y + 14, 0.7)
    for x, y, scale, tilt in (
        (288, 362, 0.85, 12),
        (352, 356, 1.1, -8),
        (434, 362, 0.9, 8),
        (512, 356, 1, 14),
    ):
        yield place(monkey(), x, y, scale, tilt)
    yield [glow(x, 384, 70, "#e8fff8", 0.6, 30) for x in range(260, 560, 56)]
    yield place(fill(kit.box(-20, -6, 40, 12, 4), "#fff8ec"), 346, 312, 1, -8)
    yield fill(
        "M232 386Q400 402 568 386Q550 488 400 492Q250 488 232 386Z",
        linear("#b8f0dc #40a0a4@.5 #28647c"),
    )
    yield (
        kit.streaks(24, 270, 388, 530, 404, "#f0fff4", 60, 0, 3, 0.9),
        glow(400, 480, 110, "#ffd890", 0.6, 50),
    )
    for x, y in kit.scatter(26, 310, 410, 490, 474):
        yield stroke(kit.oval(x, y, between(2, 6)), "#e8fff4", 1.2, 0.7)


def pipes() -> Drawing:
    run = "M590 790V640q0-24-24-24H330q-22 0-22-22t22-22H470q20 0 20-20t-20-20H420q-20 0-20-20V492"
    yield stroke(run, "#f07830", 34, 0.3, 12), stroke(run, "#b05c34", 15), stroke(run, "#f0a860", 4)
    yield stroke(run, "#74402c", 20, dash="1 74")
    yield solid(
        "M576 776H604Q612 816 650 836H530Q568 816 576 776Z",
        "#b86c3c",
        "#582c2c",
        "#ffe0a0",
        (0, 1),
        10,
    )


def cave() -> Drawing:
    teeth = [
        fill(f"M{x - 16} 640h32L{x} {700 + abs(x - 400) * 0.4 + jitter(18):.0f}Z", "#402434")
        for x in range(160, 560, 38)
    ]
    floor = ellipse(400, 1110, 400, 66, "#6c3834")
    yield glow(420, 920, 480, "#c84c2c", 0.5, 380)
    yield solid(
        CAVE,
        kit.radial("#ffe0a0 #e89850@.4 #783838", 0.68, 0.5, 0.7),
        "#301c30",
        None,
        (0, 1),
        24,
        [teeth, floor],
    )


def scaled(path: str, depth: float = 20) -> str:
    scales = "".join(
        f"M{x + y % 2 * 7} {y}q7 10 14 0" for x in range(80, 560, 14) for y in range(820, 1110, 11)
    )
    return solid(
        path, HIDE, "#381830", "#ffc880", FIRE, depth, stroke(scales, "#581c2c", 1.3, 0.45)
    )


def dragon() -> Drawing:
    yield kit.contact_shadow(320, 1080, 280, 0.9)
    neck = "270 1020 350 990 366 920 356 870 392 846"
    for x, y, angle in kit.along("330 930 332 860 370 820", 4):
        yield kit.leaf(x + 6, y, 30, angle - 110, "#582434")
    yield scaled(kit.taper(neck, [130, 92, 62, 54, 50]))
    yield stroke(kit.curve("366 1030 392 980 394 920 386 884"), "#f0b870", 12, 0.9, dash="2 13")
    yield (
        scaled(kit.taper("350 1020 384 1062 456 1068", [56, 34, 22]), 9),
        stroke("M456 1060l16 4M456 1068l18 4M454 1076l16 3", "#ffe8c0", 4),
    )
    quilt = "M116 1070Q104 950 210 926Q290 912 334 962Q350 1020 338 1082Q220 1100 116 1070Z"
    yield fill(
        "M290 970Q290 850 262 790Q190 812 140 884Q176 872 180 910Q206 900 200 970Z",
        linear("#7c2c38 #481c30"),
    )
    yield stroke("M290 960Q290 850 262 790L140 884M262 790L180 910M262 790L226 940", HIDE, 5)
    checks = [
        stroke(f"M{x} 900l130 200M{x + 130} 900l-130 200", "#a8c8c0", 2, 0.5)
        for x in range(-20, 360, 36)
    ]
    yield (
        solid(quilt, "#386478", "#181c38", "#ffd8a0", FIRE, 26, checks),
        ribbon("296 932 332 980 338 1082", [14, 24, 20], "#e8dcc4"),
    )
    yield (
        scaled(
            kit.taper(
                "136 1040 108 1072 130 1098 230 1106 320 1104 400 1092", [4, 36, 34, 26, 16, 5]
            ),
            8,
        ),
        kit.leaf(390, 1094, 44, -8, "#c85440"),
    )
    yield fill("M400 872L486 890Q492 900 478 904Q420 908 384 884Z", "#8c3030")
    flame = "440 872 510 884 566 876 590 834"
    yield (
        glow(550, 870, 130, "#fff0b0"),
        ribbon(flame, [6, 30, 56, 50], "#f07828"),
        ribbon(flame, [3, 16, 36, 30], "#ffd060"),
        ribbon(flame, [0, 6, 16, 12], "#fffce0"),
    )
    for x, y, angle in kit.along(flame, 5)[4:]:
        yield kit.leaf(x + 6, y + 12, 40, angle + between(5, 35), "#ffb040", 0.8)
    yield scaled(
        "M356 840Q372 800 416 810Q436 816 446 830L484 836Q494 824 504 838Q512 858 498 866"
        "L424 872Q400 896 370 884Q350 866 356 840Z",
        9,
    )
    yield (
        fill("M444 870l5 10 5-11M466 869l5 10 5-11M486 867l4 9 5-10", "#fff8e0"),
        ellipse(494, 843, 4, 2.5, "#381830"),
    )
    yield (
        fill("M404 832L432 842Q412 854 404 832Z", "#ffe880"),
        ellipse(420, 842, 2.4, 5, "#201020"),
        ribbon("396 824 416 832 438 843", [3, 8, 3], "#381830"),
    )
    cap = "M354 836Q330 790 308 812L300 806Q318 746 372 770Q400 784 414 806Z"
    yield solid(
        cap,
        "#f4ecd8",
        "#8c7888",
        None,
        FIRE,
        8,
        [stroke(f"M{x} 750l-24 90", "#386478", 7) for x in range(320, 430, 19)],
    )
    yield stroke("M354 836Q380 812 412 806", "#fff8e8", 9), kit.ball(302, 816, 10, "#fff8e8")


def peach() -> Drawing:
    yield (
        ribbon("532 376 556 366 574 346", [18, 13, 10], "#d0c4b8"),
        stroke("M562 356Q620 310 668 320", "#c8a068", 3.5),
    )
    yield circle(575, 345, 6, "#d88878"), stroke("M668 320V940", "#f0e4c8", 1.5)
    yield (
        glow(668, 962, 60, "#ffe8c0", 0.8),
        kit.ball(668, 962, 23, "#f8907c"),
        stroke("M668 940q-12 22 0 44", "#c85858", 2),
    )
    yield kit.leaf(668, 940, 28, -24, "#4c7848")


def draw() -> Drawing:
    yield night(), mountain(), bath(), cave(), dragon(), pipes(), peach()
