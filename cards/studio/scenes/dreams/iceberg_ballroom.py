"""Beneath a plain tip of ice is a whole ballroom, ready for guests who sailed past."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import Drawing, between, circle, ellipse, fill, glow, ribbon, stroke

CARD = Card(
    description=(
        "A penguin with a red balloon watches a ship leave; underwater, his huge iceberg holds "
        "an empty golden ballroom with chandeliers and laid tables, and a narwhal peers in."
    ),
    hero="place",
    mood="lonely",
    light="night",
    viewpoint="cut-away",
    motifs=("stars",),
    themes=("waiting", "secrets", "celebration", "sea"),
)

BERG = (
    "290 286 430 286 500 334 600 326 690 420 704 500 780 600 744 720 750 830 660 930 600 1040 500"
    " 1070 430 1186 350 1080 270 1110 210 1000 110 930 96 820 22 700 60 590 44 470 150 410 196 "
    "330"
)
HALL = (
    "300 370 400 340 520 386 622 444 680 550 708 690 664 830 590 930 400 1010 220 940 138 810 96 "
    "660 132 520 204 424"
)


def sea() -> Drawing:
    yield kit.backdrop(kit.linear("#080c28 #28487c@.235 #0c385c@.24 #061a34@.55 #030818"))
    yield kit.stars(60, 0, 230), kit.wisps(7, 150, 260, "#4880a8", 0.3)
    yield (
        glow(400, 700, 620, "#10a8d8", 0.75),
        kit.streaks(160, 0, 300, 800, 1200, "#185880 #04102c", 110, -5, 4, 0.4),
    )
    yield [
        kit.beam(x, 290, 700, 90 + (400 - x) / 30, 7, "#58c8f0", 0.25) for x in (50, 130, 660, 750)
    ]
    yield kit.speckles(140, 0, 300, 800, 1200, "#80e0f8", 2.6)
    ship = [
        fill("M-70-18H80L62 4H-62Z", "#080c20"),
        kit.rect(-50, -36, 104, 18, "#b8c4d8"),
        stroke("M-42-27H48M-52-9H58", "#ffd868", 5, dash="0.1 11"),
        stroke("M-20-40l-2-14M16-40l-2-14", "#b84040", 12),
    ]
    yield (
        glow(670, 268, 100, "#ffc868", 0.4),
        kit.place(ship, 680, 280, 0.9),
        [glow(660 - i * 15, 226 - i**0.5 * 11, 10 + i * 3, "#a0b8d8", 0.5) for i in range(9)],
    )


def ice() -> Drawing:
    rim = kit.points(BERG)
    yield fill(kit.polygon(rim), "#38b8e0")
    for (ax, ay), (bx, by) in zip(rim, [*rim[1:], rim[0]], strict=True):
        knot = (kit.lerp((ax + bx) / 2, 400, 0.13), kit.lerp((ay + by) / 2, 680, 0.13))
        for facet in (
            [(ax, ay), (bx, by), knot],
            [(ax, ay), knot, (400, 680)],
            [(bx, by), knot, (400, 680)],
        ):
            tone = kit.ramp("#d0fcff #48d8f0 #1890d0 #1450a0", ay / 1500 + kit.jitter(0.3))
            yield (
                fill(kit.polygon(facet), kit.linear(f"{kit.lighter(tone, 0.2)} {tone}")),
                stroke(kit.polygon(facet), "#c8f8ff", 1.4, 0.5),
            )
    yield fill(
        "M286 288L322 244L346 234H384L404 258L436 288Z",
        kit.across("#ffffff #d8f0ff@.55 #70a8d8@.6"),
    )
    yield stroke("M0 287" + "q20-7 40 0t40 0" * 10, "#90d8f0", 3, 0.8)


def chandelier(x: float, y: float, size: float) -> Drawing:
    parts = [stroke("M0-260V40", "#8a5420", 2.5), glow(0, 0, 150, "#fffbe0")]
    for reach, drop in ((30, -34), (56, -4), (80, 26)):
        for share in (-1, -0.6, -0.2, 0.2, 0.6, 1):
            end = reach * share
            parts += [
                stroke(f"M0 {drop + 10}Q{end} {drop + 34} {end} {drop}", "#a86418", 2.6),
                stroke(f"M{end} {drop}v-10", "#ffffff", 4),
                kit.star(end, drop - 15, 7, "#ffffff"),
                kit.leaf(end, drop + 18, 18, 90, "#68d8f0"),
            ]
    yield kit.place(parts, x, y, size)


def table(x: float, y: float, size: float) -> Drawing:
    parts = [kit.contact_shadow(0, 36, 84, 0.6, "#68302c")]
    for dx, dy in ((-58, 8), (-30, -10), (0, -14), (30, -10), (58, 8)):
        parts += [
            stroke(f"M{dx - 8} {dy}v28m16 0v-28", "#784020", 2.5),
            ellipse(dx, dy - 10, 10, 14, "#c02840"),
            stroke(kit.oval(dx, dy - 10, 10, 14), "#f0c050", 2),
        ]
    parts += [
        fill("M-48 0L-52 30Q0 46 52 30L48 0Z", kit.across("#fff8f0 #e0d0d0 #a898b8")),
        ellipse(0, 0, 48, 14, "#ffffff"),
        stroke(kit.oval(0, 0, 36, 9), "#60a8d0", 7, dash="3 18"),
        stroke("M-26 14v20M0 16v20M26 14v20", "#a898b8", 2, 0.6),
        stroke("M0 0v-18", "#d09030", 3),
        kit.star(0, -23, 6),
    ]
    yield kit.place(parts, x, y, size)


def staircase() -> Drawing:
    flight = kit.along("350 640 260 662 208 712 232 770 280 800", 6)
    for index, (x, y, _) in enumerate(flight):
        half = 28 + index * 1.3
        yield (
            kit.rect(x - half, y, half * 2, 15, "#b88048"),
            kit.rect(x - half, y, half * 2, 4, "#fff8e0"),
            kit.rect(x - half / 2, y, half, 15, "#a82038"),
            kit.rect(x - half / 2, y, half, 3, "#f05858"),
        )
    rail = [(x - 28 - index * 1.3, y - 26) for index, (x, y, _) in enumerate(flight)]
    yield (
        [stroke(f"M{x} {y}v28", "#fff8e0", 3) for x, y in rail],
        stroke(kit.curve(rail), "#884818", 4),
    )


def ballroom() -> Drawing:
    yield kit.backdrop(kit.radial("#fff0b8 #f4c068@.45 #b86838", 400, 580, 380))
    for x in range(130, 700, 90):
        for sill, height in ((610, 170), (770, 120)):
            window = kit.arch(x, sill, 54, height)
            yield (
                fill(window, kit.linear("#144880 #38b0d0")),
                stroke(window, "#fff0c0", 5),
                stroke(f"M{x} {sill}v{-height}m-26 40h52m-52 44h52", "#f8d890", 2),
            )
        yield kit.rect(x + 37, 380, 16, 400, kit.across("#fff8e0 #c88848"))
    yield (
        kit.rect(90, 628, 630, 14, "#fff0c8"),
        kit.rect(90, 642, 630, 12, "#884818", 0.4),
        stroke("M90 606H720", "#fff8e0", 4),
    )
    yield kit.rect(90, 776, 630, 260, "#f8e0a8")
    for row in range(9):
        top, foot = 776 + row * (12 + row * 1.8), 776 + (row + 1) * (13.8 + row * 1.8)
        for column in range(-10 + row % 2, 10, 2):
            yield fill(
                kit.polygon(
                    [
                        (400 + (column + side) * (y - 600) / 5.5, y)
                        for side, y in ((0, top), (1, top), (1, foot), (0, foot))
                    ]
                ),
                "#c07848",
                0.6,
            )
    yield glow(400, 840, 190, "#ffffff", 0.8, 80), kit.mirrored(staircase(), 400)
    yield chandelier(400, 490, 1.35), chandelier(222, 530, 0.66), chandelier(578, 530, 0.66)
    for tier in range(4):
        half, y = 46 - tier * 10, 790 - tier * 24
        yield (
            fill(kit.box(400 - half, y, half * 2, 25, 5), kit.across("#ffd8e0 #e87898")),
            stroke(f"M{403 - half} {y + 2}H{398 + half}", "#ffffff", 8, dash="0.1 8"),
        )
    yield stroke("M400 716v-14", "#3890c8", 4), kit.star(400, 694, 10, "#ffffff")
    yield (
        table(200, 836, 0.75),
        table(600, 836, 0.75),
        table(280, 900, 1),
        table(520, 900, 1),
        table(400, 950, 1.1),
    )
    yield kit.inner_edge(kit.polygon(HALL), "#482850", 0, 12, 30, 0.9)


def penguin() -> Drawing:
    yield glow(380, 170, 130, "#90c8f0", 0.55), stroke("M408 176Q430 150 440 122", "#f0f0f0", 1.8)
    yield (
        kit.ball(448, 92, 33, "#f83038"),
        fill("M440 120l-7 9h11Z", "#c82030"),
        ellipse(436, 78, 5, 9, "#ffffff", 0.7, 30),
    )
    yield (
        ribbon("370 186 394 188 410 174", [14, 11, 3], "#101428"),
        ellipse(372, 235, 18, 4, "#ff9828"),
    )
    yield (
        fill(kit.blob("334 234 340 190 350 152 368 144 382 158 388 200 380 232"), "#101428"),
        ellipse(372, 206, 14, 26, "#ffffff"),
        ellipse(372, 164, 9, 10, "#ffffff"),
    )
    yield (
        circle(375, 165, 3, "#101428"),
        stroke("M364 163l13-7", "#101428", 4),
        kit.leaf(372, 170, 10, 95, "#48b8f0"),
        fill("M380 163l16 7-16 2Z", "#ff9828"),
        fill("M350 152L348 116L372 144Z", "#ffd048"),
        circle(348, 116, 4, "#f83038"),
        fill("M364 176l18 8v-9l-18 9Z", "#f83038"),
    )


def narwhal() -> Drawing:
    body = kit.blob("606 1030 640 1000 700 1020 760 1080 800 1160 730 1122 650 1086")
    yield (
        fill(kit.arch(566, 1030, 44, 58), "#ffe090"),
        stroke(kit.arch(566, 1030, 44, 58) + "M566 1030v-58m-22 28h44", "#e0fcff", 3),
        glow(570, 1000, 110, "#ffd878", 0.7),
    )
    yield kit.leaf(776, 1130, 64, 110, "#385080"), kit.leaf(776, 1130, 60, -30, "#385080")
    yield (
        ribbon("628 1016 654 940 674 880", [12, 7, 1], "#fff8e0"),
        kit.leaf(670, 1080, 56, 110, "#486890"),
    )
    yield kit.solid(
        body,
        "#7090b8",
        "#142450",
        "#ffe8b0",
        depth=18,
        texture=kit.speckles(80, 640, 1000, 800, 1160, "#284070 #c8e0f0", 4),
    )
    yield (
        circle(640, 1036, 9, "#ffffff"),
        circle(636, 1033, 5, "#101428"),
        stroke("M612 1046q10 14 26 16", "#142450", 2.5),
    )


def draw() -> Drawing:
    yield (
        sea(),
        ice(),
        kit.clip(kit.polygon(HALL), ballroom()),
        stroke(kit.polygon(HALL), "#e0fcff", 7),
    )
    for x, y, _ in kit.along("140 512 204 424 300 370 400 340 520 386 622 444 676 540", 6):
        yield fill(f"M{x - 7} {y - 3}h14l-7 {between(14, 46):.0f}Z", kit.linear("#e0fcff #78d8f0"))
    yield penguin(), narwhal()
    for x, y in kit.scatter(16, 30, 1000, 220, 1160):
        yield kit.leaf(x, y, 26, -20, "#58a8d0", 0.7), kit.leaf(x + 3, y, 10, 170, "#58a8d0", 0.7)
