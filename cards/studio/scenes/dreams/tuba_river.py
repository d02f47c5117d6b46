"""One good breath, and the drought is over."""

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
    stroke,
)

CARD = Card(
    description=(
        "A thin bandsman blows a river and a contented hippo out of his tuba; the water arches "
        "onto cracked earth, where a distant woman dances among new plants."
    ),
    hero="person",
    mood="joyful",
    light="day",
    viewpoint="level",
    themes=("music", "water", "growth", "celebration"),
    interaction=True,
)

INK = "#1c1c34"
RIVER = "262 650 272 490 345 365 470 322 585 400 636 600 640 885"
WIDTHS = [150, 128, 124, 120, 104, 92, 104]
BRASS = "#68381c #c88828@.25 #fff0a8@.55 #e0a030@.75 #905020"
STREAM = (
    "M590 872C520 900 600 930 560 965C500 1010 380 1050 400 1210H790C640 1100"
    " 700 1040 715 985C730 930 730 890 690 872Z"
)


def dry_plain() -> Drawing:
    yield kit.backdrop(linear("#c88060 #f0bc80@.25 #fce8b8@.58 #fff0c8@.7"))
    yield glow(450, 600, 380, "#fff8dc", 0.9), kit.wisps(14, 80, 620, "#fce0b0", 0.25, 8)
    yield [kit.bird(x, y, 0.55, "#fff8e8", -15) for x, y in kit.points("130 330 180 290 100 270")]
    yield fill(
        "M-10 850V770l40-6 14-50h70l18 66 90 20 120 22 30-40h44l16 44 250 0 30-70h70v94z",
        linear("#dca484 #f8dca8"),
    )
    yield kit.rect(0, 845, 800, 355, linear("#f4d098 #c8844c@.45 #60302c"))
    rows = [
        [
            (400 + (c + jitter(0.3) + r % 2 / 2) * (30 + r * 9), 850 + (r + jitter(0.3)) ** 2 * 3.2)
            for c in range(-14, 15)
        ]
        for r in range(1, 13)
    ]
    for r in range(11):
        cracks = kit.polyline(rows[r]) + "".join(
            kit.polyline(list(pair)) for pair in zip(rows[r], rows[r + 1], strict=True)
        )
        yield stroke(cracks, "#58282c", 0.6 + r * 0.3, 0.2 + r * 0.05)


def oasis() -> Drawing:
    yield (
        stroke(STREAM, "#789c50", 90, 0.9, 18),
        fill(STREAM, linear("#c8ece0 #3c9ca8@.35 #144868")),
    )
    yield kit.clip(
        STREAM, kit.streaks(170, 400, 880, 800, 1200, "#e0f8ec #186080", 44, 0, 2.5, 0.6)
    )
    for x, y in kit.points(
        "535 900 745 905 752 960 500 990 730 1040 440 1045 750 1110 392 1120 785 1170 370 1195"
    ):
        size = (y - 810) / 4.2
        yield kit.grass(26, x - 22, y - 8, x + 22, y + 8, size, "#285c44 #4c8448 #88ac54", 3, 0.3)
        yield [
            kit.flower(
                x + jitter(26),
                y - between(0.3, 0.9) * size,
                size / 9,
                "#f8a8a0 #fff0e0",
                "#e8a030",
                6,
            )
            for _ in range(3)
        ]


def hippo() -> Drawing:
    yield (
        ribbon("-66 20 -92 52 -116 62", [46, 32, 28], "#585070"),
        ribbon("40 24 78 52 100 56", [40, 30, 26], "#585070"),
    )
    yield (
        ribbon("-104 -14 -122 -26 -128 -44", [10, 6, 3], "#585070"),
        ellipse(62, -68, 8, 13, "#585070"),
    )
    hide = (
        "M-108 0C-108-66-20-74 30-54Q58-72 84-62Q96-72 106-56Q120-48 140-56Q176-58"
        " 178-22Q180 12 146 18Q110 22 84 24Q62 24 48 36C0 68-108 66-108 0Z"
    )
    blush = [glow(146, -4, 60, "#e8a8a0", 0.8), glow(-20, 50, 80, "#d8a0a0", 0.6, 30)]
    yield kit.solid(hide, "#8c80a0", "#484060", "#fff0d0", (0.3, -1), 16, blush)
    yield (
        ribbon("14 14 36 54 62 70", [44, 32, 27], "#7c7090"),
        ellipse(44, -66, 9, 14, "#7c7090", 1, -25),
    )
    yield stroke("M82-46q8-8 16 0M176-12Q136 6 102-8l-5-7", INK, 2.8), ellipse(156, -42, 5, 3, INK)


def torrent() -> Drawing:
    yield fill(kit.taper(RIVER, WIDTHS), linear("#1c6888 #2c90a4@.5 #98d8d4"))
    course = kit.along(RIVER, 16)
    for _ in range(520):
        start, offset = int(between(0, len(course) - 10)), jitter(1)
        strand = [
            kit.polar(x, y, offset * (WIDTHS[(start + n * 3) // 16] / 2 + 4), angle + 90)
            for n, (x, y, angle) in enumerate(course[start : start + 10 : 3])
        ]
        yield ribbon(
            strand,
            [0.3, between(2, 7), 0.3],
            kit.ramp("#f0fcf0 #68c0c4 #247c98 #144868", (offset + 1) / 2 + jitter(0.3)),
            0.65,
            3,
        )
    for x, y, angle in course * 3:
        yield circle(
            *kit.polar(x + jitter(9), y + jitter(9), 56 + between(0, 1) ** 2 * 50, angle - 90),
            between(1, 4),
            "#f8fff4",
            0.85,
        )
    yield (
        glow(640, 866, 160, "#ffffff", 1, 100),
        [stroke(kit.oval(640, 898, r, r * 0.16), "#ffffff", 2.5, 0.8) for r in (40, 66)],
        kit.speckles(120, 550, 790, 730, 900, "#ffffff", 3, 0.9),
    )
    yield place(hippo(), 436, 240, 1.1, -6)
    for x, y, angle in kit.along("296 326 350 288 430 272 500 276 560 304", 26):
        crest = stroke(
            "M-18 4Q0-6 14-2", kit.any_of("#f0fcf0 #a8e0dc #58b4bc"), between(2, 5), 0.85
        )
        yield place(crest, x, y + between(-3, 24), 1, angle + jitter(14))
    yield kit.goldfish(628, 560, 0.7, 80), kit.goldfish(292, 450, 0.6, -65)


def bandsman() -> Drawing:
    yield (
        glow(170, 1102, 150, "#381c28", 0.8, 18),
        fill("M92 1100H246L150 1210H-20Z", "#401c28", 0.35, 9),
    )
    yield (
        ribbon("160 925 140 1010 104 1092", [42, 28, 19], INK),
        ribbon("172 925 214 1000 214 1092", [44, 30, 19], "#282c50"),
    )
    yield stroke("M174 935Q216 990 214 1084", "#c84030", 3)
    yield fill("M92 1086h24l20 16H90zM203 1086h22l24 16h-46z", "#14101c")
    coat = (
        "M128 778Q150 758 176 772Q202 820 198 880L202 946Q160 956 140 946L100 990"
        "Q130 920 134 880Q116 820 128 778Z"
    )
    yield (
        stroke("M150 772l-2-24", "#88502c", 20),
        kit.solid(coat, "#303c70", INK, "#f0c890", (1, -1), 14),
    )
    yield stroke("M128 892q34 10 69 0", "#f0e0c0", 8), stroke("M138 768q12 4 25-3", "#c84030", 10)
    yield (
        ellipse(148, 732, 23, 26, "#88502c"),
        fill("M166 718l14 13-12 5z", "#88502c"),
        kit.ball(160, 742, 14, "#a86038"),
    )
    yield (
        stroke("M153 724q5 4 10 0", INK, 2),
        ellipse(129, 730, 7, 14, INK),
        circle(138, 734, 5, "#a86038"),
    )
    cap = [
        fill("M-23 0l-3-44h50L22 0z", kit.across("#801c24 #e05838")),
        stroke("M-22 0H34", INK, 6),
        stroke("M-24-36h46", "#f8d070", 3),
        kit.leaf(10, -42, 48, -100, "#fff8e8"),
    ]
    yield place(cap, 144, 712, 1, -14)


def tuba() -> Drawing:
    loop = "M258 790V880C258 945 190 945 194 880V820Q196 796 214 800"
    yield (
        stroke(loop, "#784420", 36),
        stroke(loop, "#d89830", 28),
        place(stroke(loop, "#fff0a8", 6), 4, -2),
    )
    yield stroke("M174 744Q204 742 212 770V820", "#c88828", 7), stroke("M174 739v10", "#fff0a8", 4)
    yield fill(
        "M170 622Q262 664 354 622Q284 690 276 884Q258 894 240 884Q236 690 170 622Z",
        kit.across(BRASS),
    )
    yield (
        stroke("M170 622Q262 664 354 622", "#ffe898", 8),
        stroke("M237 770q22 7 45 0", "#784420", 3),
    )
    for x in (214, 226, 238):
        yield (
            kit.rect(x - 4, 812, 9, 74, kit.across(BRASS)),
            stroke(f"M{x - 3} 808h6", "#fff8e8", 4),
        )
    yield (
        ribbon("146 792 156 852 208 836", [30, 23, 17], "#44508c"),
        ellipse(218, 830, 14, 10, "#fff8e8", 1, -25),
    )
    yield ellipse(144, 784, 17, 8, "#f8d070")


def dancer() -> Drawing:
    yield glow(0, 0, 34, "#58282c", 0.6, 6), stroke("M0-30V0h5M-6-32l-14 14-10-6", "#58302c", 4)
    yield stroke("M-4-76l-16-12-4-18M6-76l16-10 8-16", "#58302c", 4.5)
    yield fill("M-8-80H9L7-60Q26-44 34-30Q0-16-36-36Q-14-46-6-60Z", "#c83c38")
    yield circle(1, -88, 8, "#58302c"), ellipse(-2, -95, 10, 7, "#fff0d0", 1, -25)


def draw() -> Drawing:
    yield (
        dry_plain(),
        oasis(),
        ellipse(262, 622, 92, 22, "#905020"),
        stroke(kit.oval(262, 622, 92, 22), "#ffe898", 6),
    )
    above_rim = "M0 0H800V1200H400V622H354Q262 664 170 622H0Z"
    yield kit.clip(above_rim, torrent()), bandsman(), tuba(), place(dancer(), 445, 955, 1.1)
