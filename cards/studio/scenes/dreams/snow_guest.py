"""A herder lets his stove go out for a guest made of snow, who is knitting him a scarf."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    any_of,
    between,
    blob,
    ellipse,
    fill,
    glow,
    jitter,
    linear,
    place,
    radial,
    rect,
    ribbon,
    solid,
    stroke,
)
from cards.studio.kit.faces import features, head
from cards.studio.kit.figures import Face

CARD = Card(
    description=(
        "In a frosty yurt, a man in five coats offers an icicle to a snow woman, who knits a "
        "red scarf behind her back; crocuses bloom outside."
    ),
    hero="person",
    mood="tender",
    light="pale",
    viewpoint="level",
    indoors=True,
    interaction=True,
    themes=("love", "winter", "home", "sacrifice"),
)

VERMILION = "#e04828"
LILAC = "#9088cc"
GOLD = "#f0b848"
COATS = ("#284880", "#d89030", "#287870", "#a03050", "#684890")


def eave(x: float) -> float:
    return 420 + ((x - 400) / 400) ** 2 * 60


def yurt() -> Drawing:
    yield kit.backdrop(linear("#d8cce4 #c4b8e0@.36 #8880c4@.4 #a8a0d8@.8"))
    yield kit.streaks(200, 0, 0, 800, 900, "#ffffff #a8a0d0", 50, 80, 3, 0.25)
    lattice = "".join(f"M{x} 400l330 560M{x + 330} 400l-330 560" for x in range(-340, 820, 62))
    yield kit.clip(
        "M0 480Q400 360 800 480V960H0Z",
        stroke(lattice, "#684878", 8, 0.4),
        stroke(lattice, "#f0b8a0", 4, 0.7),
    )
    for rx, ry, y in ((300, 124, 116), (470, 208, 128)):
        felt = kit.oval(400, y, rx, ry)
        yield stroke(felt, "#7088c8", 34, 0.75), stroke(felt, "#fff4e0", 15, 0.9, dash="1 26")
    for angle in (-177, -170, -160, -146, -126, -102, -78, -54, -34, -20, -10, -3, 4, 176, 10, 170):
        yield ribbon([(400, 100), kit.polar(400, 100, 640, angle)], [6, 14], "#d86838")
    for x in range(-900, 1701, 100):
        top, foot = (
            (400 + (x - 400) * 0.1, 140 - abs(x - 400) * 0.03),
            (x, eave(max(-100, min(900, x)))),
        )
        yield (
            ribbon([top, foot], [7, 16], "#d86838"),
            place(ribbon([top, foot], [2, 4], "#ffb890"), -2, -2),
        )
    yield (
        stroke("M-10 482Q400 360 810 482", "#b83428", 24),
        stroke("M-10 482Q400 360 810 482", GOLD, 8, dash="12 15"),
    )
    yield (
        ellipse(400, 100, 140, 56, "#e0f0ff"),
        stroke("M264 100Q400 50 536 100M340 52Q380 90 350 152M460 52Q420 90 450 152", VERMILION, 7),
    )
    yield (
        stroke(kit.oval(400, 100, 140, 56), VERMILION, 22),
        stroke(kit.oval(400, 100, 140, 56), GOLD, 6, dash="8 12"),
    )
    yield [
        ribbon([(x, eave(x) + 10), (x, eave(x) + between(30, 84))], [11, 0], "#ffffff", 0.9)
        for x in range(6, 800, 21)
    ]
    yield (
        kit.backdrop(radial("#7868b8/0@.5 #7868b8/.5", 0.5, 0.45, 0.75)),
        glow(400, 360, 380, "#ffffff", 0.7),
        kit.beam(400, -120, 900, 90, 34, "#ffffff", 0.6),
    )


def door() -> Drawing:
    yield rect(310, 600, 190, 350, linear("#a8dcf0 #fff8c8@.5 #b8dc70@.62 #68b050"))
    for x, y in kit.scatter(20, 330, 830, 480, 935):
        size = (y - 760) / 7
        yield (
            stroke(f"M{x:.0f} {y:.0f}v{size:.0f}", "#388048", 2),
            [
                kit.leaf(x, y, size, a, colour)
                for colour in [any_of("#8040c8 #a060e0 #ffc820")]
                for a in (-115, -65, -90)
            ],
        )
    yield (
        stroke("M310 950V600H500V950", VERMILION, 20),
        stroke("M310 950V600H500V950", GOLD, 5, dash="8 12"),
    )


def floor() -> Drawing:
    yield fill("M0 970Q400 920 800 970V1200H0Z", linear("#d8d0ec #a8a0d4"))
    yield (
        ellipse(400, 1090, 470, 104, "#b84850"),
        [
            stroke(kit.oval(400, 1090, 470 - k * 36, 104 - k * 13), colour, 7, dash=dash)
            for k, (colour, dash) in enumerate(
                ((GOLD, ""), ("#fff0e0", "14 16"), ("#284880", ""), (GOLD, "2 16"))
            )
        ],
    )
    yield glow(580, 1070, 300, "#ffffff", 0.9, 90), kit.contact_shadow(190, 1066, 260, 0.6)


def fleece(line: str, width: float, palette: str) -> Drawing:
    yield stroke(kit.curve(line), palette.split()[0], width)
    for x, y, angle in kit.along(line, 22) * 5:
        yield kit.leaf(
            x + jitter(width / 2.6),
            y + jitter(width / 2.6),
            width * 0.42,
            angle - 70 + jitter(40),
            any_of(palette),
            0.85,
        )


def brocade(colour: str) -> Drawing:
    for row, y in enumerate(range(580, 1080, 52)):
        yield [
            kit.flower(
                x + row % 2 * 28,
                y,
                12,
                f"{kit.lighter(colour, 0.45)} {kit.lighter(colour, 0.2)}",
                GOLD,
                6,
            )
            for x in range(-20, 380, 56)
        ]


def herder() -> Drawing:
    for x in (130, 240):
        yield (
            kit.shaded(f"M{x - 36} 1000v80h90q34-6 36-44q-24 16-56 6v-42Z", "#583038", depth=9),
            stroke(f"M{x - 34} 1080h86", "#b89888", 6),
        )
    for layer, colour in enumerate(reversed(COATS)):
        hem, front = 1030 - layer * 38, 344 - layer * 13 + layer * layer * 3
        edge = f"{4 - layer * 5} {hem - 20}Q170 {hem + 40} {front} {hem - 16}"
        coat = f"M210 560C80 590-30 740 {edge}C{front + 10} 800 370 680 330 610Z"
        yield (
            place(fill(coat, "#281848", 0.3), 0, 9),
            solid(
                coat,
                colour,
                "#281848" if layer == 4 else None,
                "#c8d8ff" if layer == 4 else None,
                (0.6, -1),
                34,
                brocade(colour) if layer == 4 else "",
            ),
        )
        yield stroke(
            f"M{edge}",
            kit.lighter(colour, 0.6),
            7,
            dash="10 7" if layer % 2 else "",
        )
    yield fleece("170 586 230 644 340 626", 46, "#a88868 #e8d0a8 #c8a880")
    face = head(0, 0, 190, Face("#dca078", "short", "#302030", nose=1.3), "tender", turn=32)
    bristles = [
        kit.shaded(
            kit.taper(
                [(42, 46), (42 + side * 24, 46), (42 + side * 44, 40), (42 + side * 50, 28)],
                [12, 19, 10, 2],
            ),
            "#e4ecfc",
            depth=4,
        )
        for side in (-1, 1)
    ]
    frost = [
        stroke("M36 44q-16 6-34-4M48 44q16 6 34-4", "#8890b8", 1.6),
        stroke("M16 62Q38 78 58 60", "#883038", 4),
    ]
    moustache = [
        glow(-14, 36, 34, "#f04848", 0.6),
        ellipse(38, 62, 22, 9, "#dca078"),
        bristles,
        frost,
        glow(48, 28, 22, "#e84848"),
    ]
    hat = [
        kit.shaded("M-84-56Q-60-130-6-150Q56-130 80-56Z", "#287870", depth=14),
        kit.ball(-6, -156, 12, GOLD),
        fleece("-86 50 -96 -20 -70 -60 0 -70 80 -54", 48, "#884420 #c87030 #e8a058 #a85828"),
    ]
    yield place([face, moustache, hat], 286, 522, 1, 14)
    yield stroke("M50 640l-14-10l8-14l-14-10M104 586l-10-14l10-10l-10-14", "#ffffff", 4)


def offering() -> Drawing:
    sleeve = blob("130 650 190 670 214 728 290 738 292 820 180 838 112 790 96 700")
    yield (
        place(fill(sleeve, "#141438", 0.4, 8), -4, 10),
        kit.shaded(
            sleeve,
            "#34589c",
            (0.6, -1),
            20,
            [
                brocade("#34589c"),
                stroke("M210 730q-30 10-50 40M216 742q-14 20-16 44", "#1c2858", 4, 0.6),
            ],
        ),
    )
    yield [
        stroke(f"M{282 + k * 10} {742 + k * 3}q10 {38 - k * 3} 0 {76 - k * 6}", colour, 13)
        for k, colour in enumerate(COATS)
    ]
    yield kit.shaded(blob("326 756 366 752 392 764 376 794 330 804"), "#a86848", depth=7)
    yield (
        glow(402, 680, 70, "#ffffff"),
        fill("M378 738L404 596L422 738Z", kit.across("#ffffff #88d0f0@.6 #4890d0")),
        kit.star(404, 610, 14, "#ffffff"),
    )
    yield (
        kit.shaded("M356 726H444Q438 764 400 768Q362 764 356 726Z", GOLD, depth=7),
        stroke("M366 740H434", VERMILION, 4, dash="5 8"),
    )


def snowy(path: str, depth: float) -> str:
    sparkle = kit.speckles(260, 400, 380, 780, 1100, "#ffffff #b8b8e8", 3, 0.7)
    return stroke(path, LILAC, 3, 0.6) + solid(
        path, "#fffdf8", LILAC, None, (-0.5, -1), depth, sparkle
    )


def guest() -> Drawing:
    yield (
        snowy(blob("560 760 660 770 730 890 750 1040 690 1090 520 1090 452 1050 480 900"), 40),
        snowy(blob("540 580 620 600 668 700 640 800 540 812 484 740 486 640"), 28),
    )
    yield (
        stroke("M500 660L468 730L438 746M468 730l-26-12M452 739l-6 22", "#684040", 7),
        [kit.ball(x, y, 8, "#405090") for x, y in kit.points("520 680 522 725 536 768")],
    )
    yield [kit.ball(x, y, 8, VERMILION) for x, y, _ in kit.along("488 606 530 636 590 600", 4)]
    face = [
        snowy(kit.oval(0, 0, 84, 88), 20),
        features(-6, 8, 150, "tender", turn=-24),
        glow(24, 34, 30, "#ff8898", 0.7),
        fill("M-28 14L-84 32L-26 34Q-18 24-28 14Z", "#f08030"),
    ]
    bun = [
        stroke("M30-150L124-56M120-130L50-70", "#684040", 5),
        snowy(kit.oval(70, -92, 44), 12),
        [kit.ball(x, y, 7, VERMILION) for x, y in kit.points("30 -150 20 -142 120 -130")],
    ]
    crown = [
        fill(
            "M-82-24Q-70-104 10-96Q92-84 88 10Q30-10-14-62Q-44-30-82-24Z", linear("#ffffff #b8c4f0")
        ),
        [
            kit.flower(x, y, 19, "#ffffff #78b8e8", "#ffffff", 6)
            for x, y in kit.points("-50 -74 -10 -92 34 -86 68 -58")
        ],
    ]
    yield place([bun, face, crown], 486, 514, 1, -16)
    hem = kit.along("462 1010 540 1046 650 1046 740 1004", 3)
    yield (
        [kit.flower(x, y, 20, "#a8b8f0 #c8d8f8", "#ffffff", 6) for x, y, _ in hem],
        stroke("M560 830Q520 900 516 990M610 830Q620 920 610 1010", LILAC, 5, 0.25),
    )
    yield ribbon("470 1096 600 1106 730 1094", [0, 16, 0], "#c0e4fc", 0.9)


def knitting() -> Drawing:
    scarf = "728 752 738 860 716 980 730 1090 640 1150 540 1136"
    yield stroke("M640 660L700 680L704 730M700 680L756 728", "#684040", 7)
    yield place(ribbon(scarf, [60, 66], "#584888", 0.3), -6, 8), ribbon(scarf, [58, 66], "#b82828")
    for row, (x, y, angle) in enumerate(kit.along(scarf, 10)):
        yield place(
            stroke(
                "".join(f"M-4 {k - 4}l7 4l-7 4" for k in range(-24, 25, 12)),
                "#ffe8c8" if row % 12 > 9 else "#f85c40",
                4,
            ),
            x,
            y,
            1,
            angle,
        )
    yield (
        stroke("M680 766L780 716M684 720L778 768", GOLD, 5),
        kit.ball(780, 716, 7, GOLD),
        kit.ball(684, 720, 7, GOLD),
    )
    yield stroke(
        "".join(f"M540 {y}l-26 {jitter(5):.0f}" for y in range(1110, 1168, 9)), VERMILION, 4
    )


def cold_stove() -> Drawing:
    yield (
        kit.contact_shadow(0, 0, 90),
        stroke("M-40-20l-6 20M40-20l6 20", "#343050", 9),
        kit.shaded(kit.box(-54, -100, 108, 86, 12), "#50507c", depth=12),
    )
    yield (
        fill(kit.box(-34, -72, 68, 46, 6), "#1c1838"),
        stroke("M-28-34L24-46M-22-48L28-34", "#b89078", 9),
        stroke("M-34-72h68v46h-68ZM-17-72v46M0-72v46M17-72v46", "#8888b0", 3.5),
    )
    yield (
        stroke("M-18-140q18-40 36 0", "#583038", 4),
        ribbon("-18 -122 -36 -128 -44 -146", [12, 6], "#d88040"),
        kit.ball(0, -128, 25, "#d88040"),
        ribbon("-46 -146 -47 -112", [7, 0], "#ffffff"),
    )
    yield (
        [
            ribbon([(x, -102), (x, between(-88, -62))], [9, 0], "#e8f4ff")
            for x in (-54, -44, 36, 46, 55)
        ],
        fill(blob("-64 -98 -40 -114 20 -112 64 -102 0 -94"), "#ffffff"),
    )


def goat() -> Drawing:
    coat = "-90 140 -80 50 -30 10 30 20 40 140"
    yield (
        fill(blob(coat), "#d8c8c0"),
        kit.fur(coat, 140, lambda x, y: 100, lambda x, y: any_of("#fff8ec #b8a8b8 #e8dcd0"), 40),
    )
    yield [
        kit.shaded(
            kit.taper([(x, -34), (x - 16, -76), (x - 56, -84), (x - 70, -60)], [20, 14, 2]),
            "#987858",
            depth=4,
        )
        for x in (18, -6)
    ]
    yield (
        kit.leaf(-20, -18, 66, 165, "#b8a0a0"),
        ribbon("48 36 46 66 36 92", [24, 16, 0], "#ffffff"),
    )
    yield kit.shaded(blob("-28 -20 6 -44 42 -24 76 16 68 42 30 44 -16 20"), "#f8f0e4", depth=9)
    yield (
        fill("M8-16L38-8Q18 8 8-16Z", GOLD),
        stroke("M20-8l8 1M2-21L42-8M66 14l6 4M40 36q12-10 28-3", "#382030", 4),
    )


def draw() -> Drawing:
    yield yurt(), door(), floor(), guest(), herder(), offering(), knitting()
    yield (
        place(cold_stove(), 400, 1180),
        place(goat(), 96, 1092, 0.95),
        kit.speckles(70, 220, 110, 580, 480, "#ffffff", 4.5, 0.95),
    )
