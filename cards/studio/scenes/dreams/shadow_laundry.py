"""Shadows are only grey because nobody washes them."""

from math import sin

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    Point,
    across,
    between,
    circle,
    ellipse,
    fill,
    glow,
    linear,
    place,
    rect,
    ribbon,
    solid,
    stroke,
)

CARD = Card(
    description=(
        "At a misty river, a washerwoman pegs up a man's dark shadow as it turns rose pink; "
        "coloured shadows, one with rabbit ears, dry above a distant queue."
    ),
    hero="person",
    mood="joyful",
    light="pale",
    viewpoint="crowd",
    themes=("work", "change", "secret", "disguise"),
    interaction=True,
)

INK = "#2c2850"
SKIN = "#7c4434"
# The right half of each shadow from crown to hem, with its shoulders on y = 0.
GENTLEMAN = (
    "0 -92 17 -91 18 -66 34 -63 33 -58 19 -56 20 -38 11 -20 11 -11 44 0 58 40 68 90 72 132 76 150 "
    "66 160 58 138 50 92 38 50 35 100 48 190 33 194 28 250 23 306 40 320 38 328 8 326 6 250 0 196"
)
LADY = (
    "0 -84 11 -78 11 -66 20 -52 18 -32 9 -20 10 -10 38 0 52 40 68 84 82 116 88 134 77 140 69 120 "
    "52 88 32 48 22 88 48 150 72 244 26 254 20 294 31 308 9 308 6 256 0 256"
)
RABBIT = (
    "0 -62 6 -64 8 -110 22 -146 31 -112 19 -60 25 -40 13 -20 12 -10 44 0 60 44 68 96 72 134 62 142 "
    "54 100 42 56 46 130 58 236 28 242 24 290 42 304 40 311 9 310 7 244 0 242"
)


def morning() -> Drawing:
    yield kit.backdrop(linear("#6494ac #c0d0c4@.22 #fcecc8@.5 #f8d8b8@.68"))
    yield kit.wisps(14, 20, 420, "#fff4dc #f4d8c4", 0.4, 8), glow(330, 640, 480, "#fffce8")
    for x, top, half in (
        (30, 690, 44),
        (120, 730, 30),
        (560, 740, 28),
        (650, 670, 42),
        (760, 620, 52),
    ):
        dome = (
            f"M{x - half} 850V{top}h8C{x - half - 8} {top - half} {x - 8} {top - half} {x} "
            f"{top - half * 2}C{x + 8} {top - half} {x + half + 8} {top - half} {x + half - 8} "
            f"{top}h8V850Z"
        )
        yield fill(dome, linear("#b8a4bc #f0d4c0"), 0.7)
        yield fill(kit.arch(x, top + 66, half * 0.6, 46), "#fcecd0", 0.7)
    for step in range(6):
        yield rect(0, 806 + step * 13, 800, 14, linear("#f8e0c4 #d0b0b4"), 0.8)


def customer(colour: str, parasol: bool) -> Drawing:
    yield fill(
        "M-5-74Q-15-72-15-52L-13-12-7-10-7 0H-1V-10H3V0H9V-10L14-12 12-54Q13-72 4-74Z", colour
    )
    yield (
        ellipse(-1, -82, 7, 9, colour),
        ribbon("0 0 -12 6 -30 14", [12, 8, 0], INK, 0.25),
    )
    if parasol:
        yield stroke("M-10-52L-6-110", colour, 2), fill("M-34-100Q-8-130 24-94Z", colour)


def queue() -> Drawing:
    for index in range(13):
        x = 12 + index * 17 if index < 7 else 580 + (index - 7) * 41
        y = 826 + index * 7 if index < 7 else 872 - (index - 7) * 8
        colour = kit.any_of("#9c88a8 #b0909c #8890ac")
        yield kit.contact_shadow(x, y, 22, 0.3)
        yield place(customer(colour, index % 4 == 0), x, y, between(0.68, 0.88), flip=index < 7)


def river() -> Drawing:
    yield rect(0, 882, 800, 320, linear("#f8e4c4 #a8c4bc@.35 #386c80"))
    yield glow(330, 930, 260, "#fffce8", 0.9, 170)
    yield kit.streaks(190, 0, 890, 800, 1200, "#fff0d4 #6898a4 #c8dcd0", 120, 0, 3, 0.5)


def shadow(half: str, paint: str, wind: float, phase: float) -> Drawing:
    def blown(x: float, y: float) -> Point:
        drop = max(y, 0) / 300
        return x + wind * drop**2 + 13 * drop * sin(y / 42 + phase), y - x * drop * wind / 260

    right = kit.points(half)
    whole = [*right, *[(-x, y) for x, y in right[-2:0:-1]]]
    outline = kit.blob([blown(x, y) for x, y in whole])
    creases = [
        ribbon(
            [blown(peg + spread * y / 300, y) for y in range(0, 330, 40)], [0, 7, 3, 0], tint, 0.2
        )
        for peg in (-32, 32)
        for spread, tint in ((-34, "#fff8e0"), (-8, INK), (20, "#fff8e0"))
    ]
    yield fill(outline, paint, 0.9), kit.clip(outline, creases, glow(-10, 50, 90, "#fff0c0", 0.45))
    yield [stroke(f"M{peg}-13v22", "#6c4434", 6) for peg in (-34, 34)]


def washing_lines() -> Drawing:
    yield stroke("M-10 502L810 548", "#9c8894", 1.5)
    for index, x in enumerate((36, 116, 196, 620, 700)):
        paint = kit.ramp("#70b8b0 #f0b860 #e890a0 #f0b860 #70b8b0", index / 4)
        drying = shadow((LADY, GENTLEMAN)[index % 2], paint, 70, index)
        yield place(drying, x, 503 + x * 0.056, 0.38, 3, opacity=0.6)
    yield stroke("M-10 150Q400 260 810 190", "#5c4858", 3)
    yield place(shadow(LADY, linear("#f0a020 #f8c860"), 90, 1), 130, 182, 0.84, 11)
    yield place(shadow(GENTLEMAN, linear("#209098 #78c8b8"), 110, 3), 340, 211, 0.8, 4)
    yield place(shadow(RABBIT, linear("#e86838 #f8a868"), 120, 5), 590, 214, 0.86, -3)


def fresh_shadow() -> Drawing:
    for k in range(16):
        line = [
            (540, 1062),
            (600 + kit.jitter(30), 1084),
            (590 + kit.jitter(60), 1116 + kit.jitter(8)),
            (700, 1140 + k * 3),
            (830, 1130 + k * 6),
        ]
        yield ribbon(line, [16, 6, 9, 4, 0], INK, 0.25)
    yield kit.streaks(46, 440, 1090, 560, 1200, "#e8688c #f8a0b0", 60, 0, 5, 0.6)
    yield stroke("M-10 590Q440 672 810 604", "#5c4858", 3)
    paint = linear(f"#e02c68 #f0608c@.42 #84407c@.62 {INK}@.78")
    yield place(shadow(GENTLEMAN, paint, 46, 2.4), 466, 634, 1.32)
    yield [
        stroke(f"M{524 - r} 1066a{r} {r / 6} 0 0 0 {r * 2} 0", "#fff4dc", 2, 0.6) for r in (66, 100)
    ]
    yield kit.streaks(12, 420, 900, 590, 1030, f"{INK} #fff8e8", 16, 90, 4, 0.8)


def washerwoman() -> Drawing:
    yield kit.streaks(90, 110, 1120, 380, 1200, "#2c3c68 #385878", 90, 0, 6, 0.5)
    yield solid(
        "M-10 1058L340 1056 396 1096V1128L-10 1134Z",
        linear("#e8ccb4 #a890a0@.5 #484868@.54 #303858"),
        texture=kit.speckles(160, 0, 1056, 396, 1130, "#585070 #f8e4c8", 2.5, 0.4),
    )
    veil = (
        "M284 716C240 730 226 790 176 792Q140 792 112 820Q150 836 146 880C200 850 240 860 270 780Z"
    )
    yield kit.contact_shadow(250, 1082, 130, 0.8)
    yield fill(veil, across("#4870a8 #2c3c78")), stroke("M112 820Q150 836 146 880", "#f0b850", 5)
    yield [
        stroke(f"M274 730Q230 {800 + k * 9} {130 + k * 5} {826 + k * 14}", "#a8c0dc", 2, 0.4)
        for k in range(4)
    ]
    yield ribbon("302 738 350 700 384 648 398 630", [27, 21, 13, 12], "#583038")
    yield ellipse(402, 628, 12, 7, "#583038", angle=-30)
    yield fill(
        "M292 1060H314L342 1080Q320 1086 292 1083ZM236 1060H256L280 1083Q256 1088 236 1084Z", SKIN
    )
    yield ribbon("284 684 290 730", [22, 26], SKIN)
    sari = (
        "M276 716Q300 712 316 736Q336 764 318 790Q306 820 320 860C338 930 322 1000 334 "
        "1068Q270 1084 190 1062C226 990 214 920 232 866Q244 836 262 814C252 780 250 734 "
        "276 716Z"
    )
    folds = [
        ribbon(
            [(316, 810 + k * 14), (280, 880 + k * 24), (216 + k * 12, 900 + k * 34)],
            [0, 7, 0],
            "#7890c0",
            0.45,
        )
        for k in range(6)
    ]
    trim = stroke("M280 716Q322 790 228 884M190 1054Q270 1076 334 1060", "#f0b850", 8)
    dots = kit.speckles(130, 190, 720, 340, 1060, "#f8dca0", 2)
    yield solid(sari, linear("#34508c #242450"), INK, "#ffe8c0", (1, -1), 16, [folds, dots, trim])
    face = "M-20-20Q4-36 20-16L23-4 31 7 24 10 25 15 19 17 23 20Q22 32 8 29L-16 16Z"
    hair = "M19-17Q2-10-6 2L-14 20Q-36 6-27-18Q-8-44 19-17Z"
    head = [
        solid(face, SKIN, None, "#ffd8a0", (1, -1), 10),
        fill(hair, "#1c1830"),
        circle(-35, 8, 15, "#1c1830"),
        stroke("M-27-9Q-18 8-27 24", "#fff8e8", 5, dash="1 6"),
        stroke("M10-1q4-4 9 0M13 14l7 3", "#1c1830", 1.8),
        circle(-5, 14, 3.5, "#f0b850"),
    ]
    yield place(head, 286, 672, 1.05, -18)
    arm = kit.taper("296 748 356 730 392 686 416 650", [28, 22, 18, 12])
    yield (
        solid(arm, SKIN, None, "#ffd8a0", (1, -1), 9),
        ribbon("288 750 326 742", [33, 29], "#b83458"),
    )
    yield (
        ellipse(420, 642, 13, 8, SKIN, angle=-60),
        stroke("M405 655l11 8M402 660l11 8", "#f0b850", 3),
    )


def basket() -> Drawing:
    weave = kit.bricks(110, 1030, 210, 1096, "#b88450 #8c5c3c", 14, 8)
    yield (
        ellipse(160, 1032, 44, 17, INK),
        solid("M112 1034H208L196 1090Q160 1098 124 1090Z", "#5c3c34", INK, texture=weave),
    )
    yield ribbon("140 1026 124 1040 120 1076", [16, 14, 8], INK), ellipse(120, 1080, 6, 10, INK)


def draw() -> Drawing:
    yield (
        morning(),
        river(),
        queue(),
        kit.wisps(10, 800, 900, "#fff4dc", 0.3, 10),
        washing_lines(),
        fresh_shadow(),
        washerwoman(),
        basket(),
    )
