"""A house sheds its skin and trots off; the cat goes on living at the old address."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import Drawing, between, circle, ellipse, fill, glow, jitter, ribbon, stroke

CARD = Card(
    description=(
        "A tabby cat sits by its bowl on the step of a split, see-through husk of a house, while "
        "a shiny red house trots away uphill."
    ),
    hero="place",
    mood="lonely",
    light="pale",
    viewpoint="level",
    themes=("home", "change", "leaving", "waiting"),
)

VEIN = "#a88c68"
FROST = "#fffdf0"
TRAIL = "660 940 740 740 690 560 620 440 650 350 580 284"


def hillside() -> Drawing:
    yield kit.backdrop(kit.linear("#a0b8d4 #e8e0d8@.11 #ffe8c0@.22"))
    yield (
        glow(170, 220, 300, "#fff4d0"),
        circle(170, 220, 36, "#fffef0"),
        kit.wisps(10, 30, 200, "#ffffff #f8d0c0", 0.4),
    )
    yield kit.hill("-20 250 140 246 340 280 820 220", kit.linear("#c0c4dc #a8b4d0@.1"))
    yield kit.hill(
        "-20 330 220 300 460 284 640 268 820 290",
        kit.linear("#e0d8c8 #88a4c8@.09 #44649c@.35 #6078a8@.62 #d0b478@.8"),
    )
    yield kit.streaks(300, 0, 330, 800, 1000, "#d8dce8 #465c8c #c8b890", 90, -6, 4, 0.4)
    yield ribbon(TRAIL, [150, 100, 54, 22], kit.linear("#fff4dc #f0ecdc/.7@.6 #f0ecdc/0"), 0.7)
    for index, (x, y) in enumerate(kit.spline(TRAIL, 5)):
        yield ellipse(
            x + (index % 2 - 0.5) * (y - 200) / 11,
            y,
            (y - 120) / 52,
            (y - 120) / 120,
            "#485c88",
            0.8,
        )
    for x, y, size in (
        (30, 560, 46),
        (770, 400, 28),
        (730, 340, 18),
        (330, 300, 12),
        (150, 760, 70),
        (520, 860, 70),
    ):
        yield kit.tree(x, y, size, size / 6, "#3c4470", 5)


def new_house() -> Drawing:
    yield glow(20, 84, 110, "#485c88", 0.7, 12)
    for leg in (
        "-44 0 -64 36 -98 44",
        "-20 0 -14 42 -34 78",
        "26 0 58 22 52 56",
        "48 0 74 36 92 70",
    ):
        x, y = kit.points(leg)[-1]
        yield (
            stroke(kit.polyline(leg), "#5a3c40", 11),
            stroke(kit.polyline(leg), "#c88850", 6),
            ellipse(x + 4, y + 2, 11, 6, "#5a3c40"),
        )
    yield (
        fill("M-64 4V-92L-22-150 20-92V4Z", kit.linear("#ff5c40 #d82428")),
        fill("M20 4V-92L76-88V-2Z", "#a01830"),
    )
    yield stroke("".join(f"M-62 {y}h80" for y in range(-84, 0, 12)), "#901428", 1.4, 0.5)
    yield (
        kit.rect(22, -166, 16, 36, "#a01830"),
        fill("M-22-154L42-146 88-84 24-86Z", kit.linear("#3c7898 #1c385c")),
    )
    yield stroke("M-74-84L-22-154 26-86M-68 4H22L78-2", FROST, 6)
    yield fill(kit.arch(-22, 2, 22, 44), "#1c486c"), circle(-22, -108, 10, "#ffe080")
    for x in (-54, -6, 40):
        yield kit.rect(x, -74, 18, 24, "#ffe080"), stroke(kit.box(x, -74, 18, 24), FROST, 2.6)
    yield (
        [
            circle(x, y, r, FROST, 0.85)
            for x, y, r in ((22, -180, 9), (-2, -194, 13), (-36, -200, 17))
        ],
        kit.star(-58, -94, 15, "#ffffff"),
    )


def membrane(outline: str, strength: float, marks: Drawing) -> Drawing:
    paint = kit.linear(
        f"{FROST}/{strength:.2f} #ffe0a0/{strength * 0.75:.2f} {FROST}/{strength:.2f}", 0, 0, 1, 1
    )
    glints = [
        ribbon([(x, 400), (x - 150, 700), (x - 260, 1020)], [width, width * 1.4, width], FROST, 0.3)
        for x, width in ((280, 44), (344, 12), (520, 30), (700, 50))
    ]
    creases = [
        stroke(
            kit.polyline([(x, y), (x + jitter(26), y + 22), (x + jitter(40), y + 48)]),
            FROST,
            1.6,
            0.6,
        )
        for x, y in kit.scatter(120, 40, 280, 680, 1000)
    ]
    yield (
        fill(outline, paint),
        kit.clip(outline, marks, creases, glints, kit.inner_edge(outline, FROST, 0, 0, 18, 1)),
    )
    yield stroke(outline, VEIN, 6, 0.8), stroke(outline, FROST, 3.4)


def tiles(x0: int, y0: int, x1: int, y1: int) -> str:
    rows = [
        f"M{x + row % 2 * 15} {y}a15 17 0 0 0 30 0"
        for row, y in enumerate(range(y0, y1, 20))
        for x in range(x0, x1, 30)
    ]
    return stroke("".join(rows), VEIN, 2.2, 0.75) + kit.place(
        stroke("".join(rows), FROST, 2.2), 0, -3
    )


def window() -> Drawing:
    yield kit.rect(-36, -50, 72, 100, "#48608c", 0.55)
    curtain = [
        fill("M-36-50H-2Q-6-6-28 12L-22 50H-36Z", FROST, 0.85),
        stroke("M-12-48Q-16-10-31 10M-24-48Q-24-14-33 8", VEIN, 1.4),
    ]
    frame = kit.box(-36, -50, 72, 100) + "M0-50V50M-36 0H36M-44 54H44"
    yield kit.mirrored(curtain), stroke(frame, VEIN, 7, 0.7), stroke(frame, FROST, 4)


def husk() -> Drawing:
    yield fill("M80 1000L420 1020 640 960 820 1050V1170L380 1090Z", "#586898", 0.35, 12)
    yield glow(290, 760, 400, "#ffe0a0", 0.55)
    yield stroke("M84 990L310 930 636 956M310 930V650", FROST, 3, 0.5)
    yield stroke("M190 960" + "h22v-26" * 9, FROST, 3, 0.4)
    boards = stroke(
        "".join(f"M50 {y}q180 {18 + jitter(8):.0f} 370 14l230-46" for y in range(470, 1040, 27)),
        VEIN,
        1.8,
        0.55,
    )
    yield membrane("M420 1016Q432 840 420 676L650 630Q626 800 640 958Z", 0.45, boards)
    yield membrane(
        "M520 560L560 452 606 468 574 590Z",
        0.75,
        kit.faded(kit.bricks(510, 440, 620, 600, "#d8c49c", 26, 14), 0.6),
    )
    yield membrane(
        (
            "M300 520L322 490 300 462 326 430C350 390 420 370 500 396Q446 410 452 452"
            "L500 470 486 490 540 500Q590 590 680 634L432 692Q340 620 300 520Z"
        ),
        0.78,
        tiles(270, 370, 700, 700),
    )
    yield membrane(
        (
            "M196 500C200 420 170 340 84 356Q140 290 226 326"
            "L222 352 258 366 246 392 282 420 250 450 262 480 232 520Z"
        ),
        0.7,
        tiles(60, 290, 300, 530),
    )
    yield membrane(
        (
            "M80 996Q96 840 76 668Q160 590 198 470"
            "L222 520 208 548 240 580 232 616 258 668 268 606 290 580 280 548 302 520"
            "Q344 620 420 676Q432 840 420 1016Z"
        ),
        0.62,
        boards,
    )
    for eave in (
        "46 690 140 590 196 470 176 390 90 354",
        "446 700 350 610 304 510 336 420 420 382 498 396",
    ):
        yield ribbon(eave, [20, 18, 12, 2], VEIN, 0.7), ribbon(eave, [15, 13, 8, 1], FROST)
    yield kit.place(window(), 146, 770, 0.95, 2), kit.place(window(), 356, 780, 0.95, -2)
    yield [
        kit.place(kit.place(window(), scale=0.66, squash=1.4), x, y, 1, -3)
        for x, y in ((480, 790), (580, 770))
    ]
    door = kit.arch(250, 1006, 104, 190)
    yield (
        fill(door, kit.linear("#384c7c #6880a8"), 0.75),
        stroke(door, VEIN, 11, 0.7),
        stroke(door, FROST, 7),
    )
    yield stroke(
        kit.box(216, 876, 28, 50)
        + kit.box(256, 876, 28, 50)
        + "M204 862H296M250 862V820M250 862L220 832M250 862L280 832",
        FROST,
        2,
        0.7,
    )
    for x, y, width in ((160, 1004, 190), (136, 1032, 244)):
        yield (
            fill(kit.box(x, y, width, 28, 5), kit.linear(f"{FROST} #c8c0b8/.8")),
            stroke(kit.box(x, y, width, 28, 5), VEIN, 2, 0.7),
        )
    yield [
        kit.leaf(x, y, between(10, 24), jitter(180), FROST, 0.9)
        for x, y in kit.scatter(16, 250, 220, 440, 400)
    ]


def tabby() -> Drawing:
    dark = "#4a2c24"
    back = "M-44 0C-66-50-30-92-14-118H34C44-80 34-50 36-10Q48-8 46 0Z"
    stripes = [
        ribbon([(-60, y), (-20, y - 4), (6, y + 12)], [11, 8, 0], dark, 0.8)
        for y in range(-108, 0, 19)
    ]
    yield (
        kit.contact_shadow(14, 2, 80, 0.6),
        stroke("M-38-8Q-84-4-78 36", "#a86c38", 16),
        stroke("M-38-8Q-84-4-78 36", dark, 14, 0.7, dash="1 22"),
    )
    yield kit.solid(
        back,
        "#c08040",
        "#5a3840",
        "#ffe8b0",
        (-1, -0.4),
        14,
        [stripes, ellipse(30, -84, 15, 34, "#fff0d8")],
    )
    yield (
        stroke("M16-50V-4", dark, 2, 0.6),
        ellipse(34, -4, 13, 6, "#fff0d8"),
        ellipse(8, -3, 12, 6, "#fff0d8"),
    )
    face = [
        fill("M-34-8L-42-44-10-28M12-28L36-48 36-8", "#9a6030"),
        fill("M-30-16L-35-35-18-26M20-26L32-38 31-16", "#e8a898"),
        ellipse(0, 0, 39, 32, kit.linear("#d09450 #a86c38")),
        ellipse(8, 15, 19, 13, "#fff0d8"),
        stroke("M-6-30l2 12M4-31v14M14-29l-2 11M-38 0l12 2M-36 10l11-1", dark, 3.4),
        [
            (
                ellipse(x, -2, 8, 8, "#e8e890"),
                circle(x + 2, -4, 5.5, "#20182c"),
                circle(x + 3, -6, 1.7, FROST),
            )
            for x in (-9, 23)
        ],
        stroke("M-19-6L-3-13M17-13L33-7M9 12v5l-7 5m7-5l6 4", dark, 2.4),
        fill("M4 7h10l-5 6z", "#c85c60"),
        stroke("M-6 14l-38 6m38-2l-32 16M24 13l32 2m-32 3l28 12", FROST, 1.2),
    ]
    yield kit.place(face, 14, -134, 1, -14)


def draw() -> Drawing:
    yield hillside(), kit.place(new_house(), 568, 212, 0.86, 7)
    yield kit.grass(700, 0, 940, 800, 1100, 36, "#d8bc7c #b09460 #f4e8c4", 3), husk()
    yield kit.place(tabby(), 240, 1030, 1.12)
    yield (
        fill("M312 1010h54l7 22h-68z", kit.across("#f05840 #a01830")),
        ellipse(339, 1010, 27, 7, "#701828"),
        stroke(kit.oval(339, 1010, 27, 7), "#ff9878", 2.4),
    )
    yield kit.grass(700, 0, 1100, 800, 1220, 62, "#e0c484 #a88850 #fff4d8 #7c7488", 3.5, 0.3)
    for x in (30, 70, 690, 735, 775):
        top = between(1000, 1090)
        yield stroke(f"M{x} 1200Q{x - 6} 1120 {x + 10} {top:.0f}", "#6a5850", 2.6)
        for angle in range(-150, -20, 20):
            seed = kit.polar(x + 10, top, 30, angle)
            yield (
                stroke(kit.polyline([(x + 10, top), seed]), "#6a5850", 1.3),
                circle(*seed, 4.5, FROST),
            )
