"""A whisper grows at every ear, and comes back to the one who started it."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    across,
    between,
    circle,
    ellipse,
    fill,
    glow,
    jitter,
    linear,
    place,
    rect,
    ribbon,
    solid,
    stroke,
)

CARD = Card(
    description=(
        "Guests on a staircase whisper ever larger golden fish to each other; the last, a "
        "colossal crowned one, curls down to tap the first whisperer's shoulder."
    ),
    hero="person",
    mood="funny",
    light="lamplit",
    viewpoint="crowd",
    indoors=True,
    themes=("secret", "growth", "celebration", "water"),
    interaction=True,
)

INK = "#0c1824"
GOLD = "#ffc860"
SPINE = "716 476 712 380 656 268 520 196 368 214 246 306 180 440 164 560"
GIRTH = [14, 50, 112, 170, 204, 206, 176, 110]


def hall() -> Drawing:
    yield kit.backdrop(kit.radial("#88b8a0 #346c6c@.35 #143440@.7 #0a1a28", 470, 720, 820))
    for x in (90, 290, 490, 690):
        yield (
            stroke(kit.arch(x, 1200, 164, 1090), "#0c2430", 26, 0.3),
            stroke(kit.arch(x, 1200, 132, 1070), "#a8d0b0", 2, 0.15),
        )
    yield (
        glow(470, 680, 340, "#ffe0a0", 0.65),
        stroke("M470 0V500", "#b89050", 2.5),
        glow(470, 470, 130, "#fff0c0", 0.8),
    )
    for step in range(-3, 4):
        x, y = 470 + step * 22, 484 - abs(step) * 4
        yield (
            stroke(f"M470 500Q{x} 536 {x} {y}", "#6c5030", 3),
            stroke(f"M{x} {y}v-16", "#fff4d8", 4),
        )
        yield (
            glow(x, y - 24, 18, GOLD),
            ellipse(x, y - 24, 2.5, 6, "#ffffff"),
            ellipse(x, y + 50 - abs(step) * 6, 2, 5, "#fff4d8"),
        )


def tread(x: float) -> float:
    return 1110 - x // 66 * 27


def staircase() -> Drawing:
    for x in range(8, 800, 22):
        yield stroke(f"M{x} {tread(x)}V{1024 - x * 0.41}", "#1c444c", 5, 0.7)
    yield stroke("M0 1024L800 696", "#1c444c", 9), guests()
    for x in range(0, 800, 66):
        yield (
            rect(x, tread(x), 67, 420, linear("#203840 #08121c@.6")),
            stroke(f"M{x - 3} {tread(x) + 2}h68", "#c89858", 4),
        )
    yield (
        fill(kit.arch(650, 1210, 170, 240), linear("#28545c #0c202c")),
        glow(650, 1170, 90, GOLD, 0.3),
    )
    cat = "M622 1190Q612 1150 640 1132L636 1104 648 1112H658L668 1104 668 1130Q680 1160 670 1190Z"
    yield (
        fill(cat, INK),
        stroke("M626 1186q-34 0-26-32", INK, 6),
        circle(647, 1121, 2.2, GOLD),
        circle(660, 1121, 2.2, GOLD),
    )


def guest(cloth: str, gown: bool, lean: float) -> Drawing:
    """In profile against the light, with a hand cupped to the mouth."""
    paint = linear(f"{cloth} {kit.darker(cloth, 0.65)}")
    if gown:
        skirt = "M-11-126H13C40-104 46-50 50 0L20-8 18 4-30 28H-78C-66-60-56-112-11-126Z"
        folds = [
            ribbon([(k * 3, -124), (k * 13 - 6, -70), (k * 19 - 10, 28)], [0, 3, 5], GOLD, 0.2)
            for k in range(-3, 3)
        ]
        yield solid(skirt, paint, None, GOLD, (1, -1), 9, folds)
    else:
        yield (
            ribbon("-4 -104 -6 -52 -12 -3", [22, 14, 8], INK),
            ribbon("4 -104 14 -54 12 -3", [22, 14, 8], INK),
            stroke("M-12-2h12M12-2h14", INK, 6),
        )
        yield solid(
            "M-15-130H16L20-102Q-4-90-14-56L-36-52Q-26-100-15-130Z", paint, None, GOLD, (1, -1), 8
        )
    face = (
        "M-5-170L-5-190Q-18-204-8-217Q6-225 14-212L15-205 20-199 15-197 15-191Q14-186 6-187L6-170Z"
    )
    hair = (
        [
            ellipse(-6, -217, 15, 19, "#d8d0b8", angle=-24),
            ribbon("-8 -230 -22 -254 -44 -252", [3, 12, 0], cloth),
        ]
        if gown
        else [
            ellipse(-6, -207, 10, 14, INK),
            fill("M-24-214Q-2-222 22-216L13-221 14-246H-14L-12-220Z", INK),
        ]
    )
    upper = [
        solid(face, "#a86c50", None, "#ffe0a0", (1, 0), 9),
        hair,
        stroke("M7-205l5 1", INK, 1.5),
        solid("M-12-120Q-20-156-11-175H9Q24-156 13-120Z", cloth, INK, GOLD, (1, -1), 9),
        ellipse(0, -177, 16, 5, "#f0e4c8"),
        ribbon("-2 -165 10 -150 22 -144", [15, 12, 10], kit.lighter(cloth, 0.12)),
        ribbon("22 -144 26 -164 25 -182", [11, 9, 7], kit.lighter(cloth, 0.12)),
        ribbon("25 -180 28 -190 25 -201", [6, 8, 3], "#e8b888"),
    ]
    yield kit.turned(upper, lean, 0, -124)


def small_fish(x: float, y: float, size: float, angle: float) -> Drawing:
    body = "M-30 0Q0-28 40 0Q6 24-30 0Z"
    fish = [
        fill(
            "M-24 0Q-40-8-54-22Q-48 0-54 20Q-40 8-24 0M-10-10Q-8-30 14-13M4 9L-8 24-8 8", "#f88838"
        ),
        solid(
            body,
            linear(f"#f89038 {GOLD} #fff4d0"),
            texture=kit.scales(-30, -16, 14, 16, "#ffc860 #ffd888", "#d87028", 7),
        ),
        circle(27, -3, 2.6, INK),
    ]
    yield glow(x, y, size * 90, GOLD, 0.6), place(fish, x, y, size, angle)


def guests() -> Drawing:
    for x, cloth, gown, lean in (
        (168, "#b83038", True, 8),
        (306, "#20404c", False, 9),
        (452, "#482c4c", True, 6),
        (622, "#20404c", False, -4),
    ):
        yield place(guest(cloth, gown, lean), x, tread(x), 1.12)
    yield (
        small_fish(258, 826, 0.46, -34),
        small_fish(392, 764, 0.72, -30),
        small_fish(552, 700, 1.05, -24),
    )
    yield [
        stroke(kit.oval(x, y, r), "#fff0c8", 1.5)
        for x, y, r in ((224, 840, 3), (654, 634, 3), (668, 616, 5))
    ]


def fin(x: float, y: float, length: float, angle: float, spread: float) -> Drawing:
    for k in range(17):
        turn = angle + (k / 16 - 0.5) * spread
        reach = length * (0.72 + abs(k - 8) / 28) * between(0.94, 1.06)
        line = [(x, y), kit.polar(x, y, reach * 0.55, turn - 7), kit.polar(x, y, reach, turn + 7)]
        yield (
            ribbon(line, [3, length / 9, 0], kit.any_of("#e86830 #f89848 #c84430"), 0.6),
            stroke(kit.curve(line), GOLD, 1, 0.5),
        )


def great_fish() -> Drawing:
    yield glow(400, 320, 400, "#f89040", 0.3), fin(716, 462, 140, 90, 66)
    yield fin(500, 130, 130, -22, 56), fin(400, 130, 130, -34, 50), fin(600, 290, 100, 70, 50)
    scales = []
    for index, (x, y, angle) in enumerate(kit.along(SPINE, 7)[:42]):
        for row in range(-6, 7):
            offset = (row + index % 2 / 2) * 21
            tone = kit.ramp("#fff0c0 #ffc458 #f08030 #b03830", 0.5 + offset / 190 + jitter(0.1))
            scale = [
                fill("M14-13H0A13 13 0 0 0 0 13H14Z", tone),
                stroke("M0-13A13 13 0 0 0 0 13", "#8c3424", 1.3, 0.5),
            ]
            if kit.sometimes(0.035):
                scale.append(kit.ball(-3, 0, 6, "#38b0a0"))
            scales.append(place(scale, *kit.polar(x, y, offset, angle + 90), 1, angle))
    yield solid(kit.taper(SPINE, GIRTH), "#f09038", "#7c2830", "#fff0c0", (1, 1), 26, scales)
    head = (
        "M128 336C170 310 270 340 296 410C290 500 250 590 212 646Q180 676 150 "
        "654C100 590 70 450 128 336Z"
    )
    freckles = [
        kit.speckles(110, 90, 350, 190, 640, "#a83828 #ffe0a0", 3.5),
        [
            stroke(f"M130 {370 + k * 22}Q220 {336 + k * 26} 286 {430 + k * 20}", "#a84828", 3, 0.5)
            for k in range(3)
        ],
    ]
    yield solid(head, across("#c84830 #f8a040 #ffecb8"), "#8c3030", "#fff4d0", (1, 1), 18, freckles)
    yield (
        ribbon("182 664 196 616 214 588 232 584", [16, 8, 4, 1], "#6c2428"),
        stroke("M150 650Q162 672 176 662M192 662Q206 664 214 644", "#ffd890", 9),
        fin(280, 404, 140, 14, 50),
    )
    yield (
        glow(164, 520, 56, "#8c3030", 0.8),
        circle(164, 520, 30, "#8c3828"),
        kit.ball(164, 520, 27, "#e8e0a0"),
        circle(164, 527, 17, INK),
        circle(171, 531, 4, "#ffffff"),
    )
    yield (
        fill("M135 512A30 30 0 0 1 192 508Z", "#d86830"),
        stroke("M135 512Q164 502 192 508", "#6c2428", 3.5),
    )
    crown = [
        fill("M-28 4L-38-40-17-20 0-50 17-20 38-40 28 4Z", across("#c88830 #fff0b0")),
        kit.ball(0, -10, 6, "#38b0a0"),
    ]
    yield place(crown, 106, 440, 1, -84)
    yield (
        ribbon("158 650 112 706 96 790 126 856 166 872", [10, 7, 5, 5], GOLD),
        ribbon("198 646 240 670 250 716 228 730", [8, 5, 1], GOLD),
    )


def draw() -> Drawing:
    yield hall(), staircase(), great_fish(), kit.speckles(70, 60, 300, 780, 900, GOLD, 2)
