"""In a shut-up house a chameleon goes on wearing the pattern of his old lady's dress."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    between,
    blob,
    circle,
    clip,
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
from cards.studio.kit.anatomy import modelled, tube
from cards.studio.kit.faces import head
from cards.studio.kit.figures import Face, Light

CARD = Card(
    description=(
        "On a dust-sheeted chair, a blue chameleon patterned with poppies holds spectacles in"
        " his tail and gazes at a portrait of an old woman in the same pattern."
    ),
    hero="animal",
    mood="lonely",
    light="pale",
    viewpoint="close-up",
    indoors=True,
    themes=("memory", "disguise", "home", "love"),
)

BODY = "250 540 320 456 430 424 546 462 626 560 656 670 610 716 530 700 420 712 320 680 256 630"
HEAD = (
    "M70 566Q84 500 160 462Q220 424 286 366Q326 420 316 500Q324 590 272 650Q200 676 140 "
    "636Q76 612 70 566Z"
)
CHAIR_ARM = "M-20 850Q20 776 160 790L560 806Q660 816 650 920Q636 1060 690 1210H-20Z"
COBALT = "#2450b8"
SUN = (1, -1)


def room() -> Drawing:
    yield kit.backdrop(linear("#f6e4c4 #c4c4c4@.45 #8c90b0", 1, 0, 0, 1))
    yield [rect(x, 0, 26, 1200, "#ffffff", 0.26) for x in range(0, 800, 66)]
    yield [
        kit.flower(x + 46, y + x % 132 / 2, 11, "#a0a0ac #b0acb4", "#fff0d0", 5)
        for x in range(0, 800, 66)
        for y in range(10, 800, 66)
    ]
    panes = [
        fill(
            kit.polygon([(x, y), (x + 130, y - 70), (x + 130, y + 90), (x, y + 160)]),
            "#fff4c8",
            0.8,
        )
        for x, y in kit.points("350 90 496 12 350 268 496 190")
    ]
    yield kit.blurred(panes, 4)


def drape(outline: str, folds: list[str]) -> Drawing:
    shade = kit.blurred([ribbon(line, [0, 30, 44, 30], "#8384b0", 0.55) for line in folds], 7)
    ridges = [place(ribbon(line, [0, 14, 24, 18], "#fffdf4", 0.85), 22, 0) for line in folds]
    creases = [place(ribbon(line, [0, 4, 9, 3], "#74749e", 0.45), 7, 0) for line in folds]
    weave = kit.streaks(260, 0, 200, 800, 1200, "#ffffff #c4bcc4", 44, 88, 1.5)
    yield place(fill(outline, "#56547e", 0.45, 16), -22, 6)
    yield solid(
        outline,
        linear("#fffcf0 #dcd8dc", 1, 0, 0, 1),
        "#9896bc",
        "#ffffff",
        SUN,
        34,
        [shade, ridges, creases, weave],
    )


def poppy(x: float, y: float, radius: float) -> Drawing:
    red = kit.radial("#ff6a3c #d82a22")
    turn = between(0, 90)
    yield [kit.leaf(x, y, radius * 1.75, turn + side, "#7fc4a0") for side in (0, 150)]
    for n in range(5):
        petal = kit.oval(
            *kit.polar(x, y, radius * 0.46, turn + n * 72), radius * between(0.52, 0.62)
        )
        yield fill(petal, red), stroke(petal, "#ffb090", radius / 26, 0.6)
    yield (
        circle(x, y, radius * 0.28, "#1a1434"),
        stroke(kit.oval(x, y, radius * 0.34), "#ffe9b0", radius / 13, dash=f".1 {radius / 6:.1f}"),
    )


def portrait() -> Drawing:
    dress = "M-84 120Q-80 44-20 34H20Q80 44 84 120Z"
    flowers = [poppy(x, y, 15) for x, y in kit.points("-52 74 -24 100 30 66 54 96 -22 58")]
    sitter = (
        rect(-100, -130, 200, 260, kit.radial("#f6dca8 #b98a62")),
        fill(dress, COBALT),
        clip(dress, flowers),
        stroke("M2 56v64", "#fff6e0", 8, dash=".1 17"),
    )
    collar = kit.mirrored(ellipse(17, 40, 20, 10, "#fff6e0", 1, -18))
    lady = head(
        0, -14, 98, Face("tan", "bun", "#eeeaea", "old", glasses=True), "tender", turn=22, tilt=8
    )
    frame = kit.oval(0, 0, 96, 122)
    yield (
        stroke("M-50-100L0-160L50-100", "#7a6a60", 2),
        kit.ball(0, -160, 5, "#a98040"),
        glow(-18, 14, 170, "#56547e", 0.6, 200),
    )
    yield (
        clip(frame, sitter, collar, lady),
        stroke(frame, "#7a5028", 19),
        stroke(frame, "#cf9e4c", 13),
        stroke(frame, "#ffe9a8", 5, dash=".1 10"),
    )


def beads(outline: str, count: int) -> Drawing:
    yield [
        circle(x, y, between(1.8, 4), kit.any_of("#8fb8ff #12286e #5a8ae8"), 0.42)
        for x, y in kit.scatter_in(outline, count)
    ]


def tail() -> Drawing:
    coil = [kit.polar(632, 880, 104 - n * 4.3, -20 + n * 30) for n in range(22)]
    line = [(590.0, 600.0), (650, 676), (702, 760), *coil]
    shape = kit.taper(line, [110, 52, 42, 36, 28, 22, 17, 13, 9])
    rings = [
        place(stroke("M0-30Q7 0 0 30", "#9fc0ff", 2, 0.4), x, y, 1, a)
        for x, y, a in kit.along(line, 4)
    ]
    flowers = [poppy(x, y, 26 - n * 1.5) for n, (x, y) in enumerate(line[1:20:2])]
    yield (
        place(fill(shape, "#56547e", 0.4, 7), -20, 16),
        solid(shape, COBALT, "#141c5c", "#b8d8ff", SUN, 12, [rings, flowers]),
    )


def spectacles() -> Drawing:
    lenses = kit.oval(0, 80, 36, 40) + kit.oval(0, 178, 36, 40)
    wire = lenses + "M0 120q-14 9 0 18M0 40V-22q4-22 20-10M0 218q40 10 56-90"
    yield (
        place(stroke(wire, "#56547e", 5, 0.3), -18, 12),
        fill(lenses, "#dff4ff", 0.6),
        stroke(wire, "#6a4426", 7),
        stroke(wire, "#e0ac4c", 3),
    )
    yield stroke("M-14 92L14 60M-14 190L14 158", "#ffffff", 6)


def leg(line: str, colour: str) -> Drawing:
    hip, knee, (x, y) = kit.points(line)
    toes = [
        tube([(x, y - 6), (x + side * 24, y + 6), (x + side * 38, y + 26)], [28, 24, 13])
        for side in (-1, 1)
    ]
    limb = [tube([hip, knee], [64, 38]), tube([knee, (x, y)], [38, 26]), *toes]
    skin = (
        kit.speckles(260, x - 70, 630, x + 110, 830, "#8fb8ff #12286e", 3.4, 0.5),
        poppy(hip[0], hip[1] + 8, 21),
    )
    yield kit.contact_shadow(x - 10, y + 30, 80, 0.7, "#3a3870")
    yield modelled(limb, colour, Light(SUN, "#c8e4ff", "#101a54"), 10, kit.join(skin))


def body() -> Drawing:
    for x, y, angle in kit.along("300 476 340 446 430 424 546 462 626 560 676 676", 5):
        yield place(fill("M-10 6Q-6-14 2-20Q9-8 10 6Z", "#e8482c"), x, y, 1, angle)
    flowers = [
        poppy(x, y, r)
        for x, y, r in [
            (384, 494, 40),
            (482, 490, 35),
            (566, 540, 38),
            (442, 650, 42),
            (348, 628, 26),
            (612, 640, 27),
            (520, 690, 24),
        ]
    ]
    sprigs = [
        kit.flower(x, y, 9, "#ffffff #e0ecff", "#f6c040", 5) for x, y in kit.scatter_in(BODY, 34)
    ]
    yield solid(
        blob(BODY),
        linear("#3a74e0 #1c3c9c"),
        "#141c5c",
        "#c8e4ff",
        SUN,
        30,
        [beads(BODY, 1100), sprigs, flowers],
    )
    placket = "310 568 420 562 520 586 600 600"
    yield stroke(kit.curve(placket), "#14246c", 3, 0.8)
    for x, y in kit.spline("356 562 456 566 548 600", 2):
        yield (
            circle(x - 2, y + 3, 16, "#101a54", 0.6),
            circle(x, y, 15, kit.radial("#ffffff #e4d4b8")),
            stroke(f"M{x - 4} {y - 4}h.1m8 0h.1m0 8h.1m-8 0h.1", "#7a6a70", 3.4),
        )


def face() -> Drawing:
    for x, y in kit.spline("314 466 326 540 310 612 270 662", 3):
        yield circle(x + 4, y, 22, "#fff8e8"), circle(x + 16, y + 3, 3, "#7f94d0")
    jaw = fill("M60 574Q150 610 256 590L300 680H60Z", "#8fb8f0", 0.75)
    yield solid(
        HEAD,
        linear("#3f7ce4 #2048ac"),
        "#182468",
        "#c8e4ff",
        SUN,
        20,
        [jaw, beads("70 566 160 462 286 366 320 520 272 660 140 640", 520), poppy(276, 452, 27)],
    )
    yield (
        stroke("M74 574Q150 572 200 592Q226 602 240 620", "#101a54", 5),
        ellipse(102, 540, 5, 3.5, "#101a54"),
    )
    yield stroke("M88 524Q130 470 190 452Q240 420 284 372", "#b8d8ff", 7, 0.9, dash=".1 11")
    yield circle(188, 526, 56, "#101a54", 0.45), kit.ball(192, 518, 52, "#4a8ae8", SUN)
    yield [
        stroke(kit.oval(192 - n, 518 - n * 1.4, 46 - n * 5), "#c8e0ff", 3.5, 0.6, dash=".1 8")
        for n in range(3)
    ]
    eye = kit.oval(186, 510, 27)
    yield (
        fill(eye, "#f9cf6a"),
        clip(
            eye,
            circle(184, 502, 19, "#120e2a"),
            circle(190, 499, 6, "#ffffff"),
            circle(177, 511, 3, "#ffffff"),
            fill("M150 470H220V506L166 482Z", "#2f62cc"),
        ),
        stroke(eye + "M172 485L212 502", "#101a54", 3),
    )
    yield fill("M200 540q-14 26 0 29q14-3 0-29", "#e6f8ff")


def moth() -> Drawing:
    wing = (
        fill("M2-6Q30-40 52-22Q52 4 22 8Q40 26 20 34Q4 28 2 6Z", kit.across("#8a7468 #d9c4a4")),
        circle(32, -12, 7, "#6a5450"),
        circle(32, -12, 3, "#fff0d0"),
        kit.frond("1 -14 6 -28 16 -38", 5, "#6a5450", 1.5),
    )
    yield kit.mirrored(wing), ellipse(0, 4, 6, 21, "#6a5450")


def chair_foot() -> Drawing:
    gap = "M60 1210Q150 1170 210 1070Q270 1160 420 1210Z"
    velvet = rect(60, 1060, 360, 66, "#a85a68"), stroke("M60 1130H420", "#e0ac4c", 16, dash=".1 9")
    foot = kit.shaded("M186 1136h52q14 20-6 36l8 40h-54l8-40q-22-16-8-36Z", "#8a5434", SUN, 9)
    yield (
        solid(gap, "#4a446c", "#2a2448", None, (0, 1), 10, [foot, velvet]),
        stroke(gap, "#fffcf0", 9),
    )


def draw() -> Drawing:
    yield room(), place(portrait(), 206, 220, 1.08, -4)
    yield drape(
        "M330 900Q350 520 400 330Q430 200 580 196Q760 180 830 300V1210H330Z",
        [
            "480 230 440 400 420 800",
            "570 220 560 400 590 800",
            "660 230 720 480 730 1200",
            "740 260 790 480 800 900",
        ],
    )
    yield drape(
        CHAIR_ARM,
        [
            "120 830 60 960 20 1210",
            "210 850 180 1020 170 1210",
            "250 840 320 1000 330 1210",
            "470 850 440 1000 470 1210",
            "540 860 550 1040 590 1210",
        ],
    )
    yield (
        glow(400, 816, 260, "#56547e", 0.6, 34),
        leg("320 650 270 720 214 786", "#1a3288"),
        leg("540 660 560 730 566 790", "#1a3288"),
    )
    yield (
        chair_foot(),
        place(spectacles(), 622, 984, 0.88, 10),
        tail(),
        body(),
        leg("356 660 384 730 322 794", "#2c5cc8"),
        leg("556 664 478 722 478 800", "#2c5cc8"),
        face(),
    )
    yield place(moth(), 640, 300, 0.95, -28), kit.speckles(110, 300, 0, 800, 440, "#ffffff", 3, 0.9)
