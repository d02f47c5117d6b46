"""The forest tries a carpenter, and one young birch is moved by the evidence."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import Drawing, between, circle, ellipse, fill, glow, jitter, ribbon, stroke
from cards.studio.kit.faces import Face, Light
from cards.studio.kit.figures import Outfit, Person, figure

CARD = Card(
    description=(
        "Trees with long faces crowd around a huge wigged oak, which points at a small carpenter "
        "holding up a cradle; a young birch leans in to touch it."
    ),
    hero="place",
    mood="eerie",
    light="dusk",
    viewpoint="crowd",
    themes=("justice", "guilt", "nature", "care"),
    interaction=True,
)

HOLLOW = "#070a18"
CORAL = "#ff9870"
MIST = "#5c8890"


def knothole_face(bark: str, side: int) -> Drawing:
    ridge, scowl = kit.lighter(bark, 0.38), between(-6, 16)
    for x in (-19, 19):
        slant = scowl if x < 0 else -scowl
        yield ellipse(x, 0, 17, 22, ridge, 0.5), ellipse(x, 0, 13, 17, HOLLOW)
        yield glow(x + side * 3, 6, 15, "#ffe0a0", 0.6), circle(x + side * 3, 6, 4.4, "#fff0c0")
        yield ribbon([(x - 19, -16 - slant), (x, -17), (x + 19, -16 + slant)], [5, 14, 5], ridge)
    yield (
        ribbon([(0, -6), (side * 5, 30), (side * 16, 58)], [7, 15, 17, 4], ridge),
        stroke(f"M{-side * 6} 10Q{-side * 6} 50 {side * 12} 62", HOLLOW, 3, 0.6),
    )
    if kit.sometimes(0.55):
        drop = between(14, 30)
        yield (
            ellipse(0, 78 + drop, 15, drop + 5, ridge, 0.5),
            ellipse(0, 78 + drop, 10, drop, HOLLOW),
        )
    else:
        yield ribbon("-22 102 -10 84 10 84 22 104", [2, 9, 9, 2], HOLLOW)


def grain(trunk: str, width: float, bark: str, count: int) -> Drawing:
    nodes = kit.along(trunk, 8)
    for _ in range(count):
        start, offset = int(between(0, len(nodes) - 4)), jitter(width * 0.6)
        line = [
            kit.polar(x, y, offset + jitter(4), angle + 90)
            for x, y, angle in nodes[start : start + 5]
        ]
        yield ribbon(
            line, [0, between(2, 7), 0], kit.pick((HOLLOW, kit.lighter(bark, 0.3))), 0.45, 2
        )


def juror(trunk: str, width: float, bark: str, side: int, face_at: int) -> Drawing:
    nodes = kit.along(trunk, 10)
    foot_x, foot_y, _ = nodes[0]
    for reach in (-1.3, -0.5, 0.7, 1.4):
        root = [
            (foot_x, foot_y - width),
            (foot_x + reach * width * 0.5, foot_y - 6),
            (foot_x + reach * width, foot_y + 16),
        ]
        yield ribbon(root, [width * 0.8, width * 0.4, 0], kit.darker(bark, 0.25))
    for x, y, angle in nodes[face_at + 5 :: 4]:
        yield kit.tree(
            x, y, width * 0.9, width * 0.16, kit.darker(bark, 0.3), 3, angle + kit.pick((-45, 40))
        )
    outline = kit.taper(trunk, [width * 1.25, width, width * 1.1, width * 0.7, width * 0.3])
    tones = f"{kit.darker(bark, 0.5)} {bark} {kit.mix(bark, '#c8d8c8', 0.3)}"
    yield fill(outline, kit.linear(tones, 0.5 - side / 2, 0.5, 0.5 + side / 2, 0.5))
    yield kit.clip(outline, grain(trunk, width, bark, 60), stroke(outline, HOLLOW, width / 8, 0.4))
    x, y, angle = nodes[face_at]
    yield kit.place(knothole_face(bark, side), x, y, width / 84, angle + 90)


def gallery() -> Drawing:
    yield kit.backdrop(kit.linear("#18304c #68a0a8@.2 #b8d8c8@.5 #f8e0b8@.76"))
    for index, x in enumerate((*range(30, 300, 62), *range(530, 800, 62))):
        side = 1 if x < 400 else -1
        yield juror(
            f"{x} 930 {x - side * 8} 640 {x + side * 10} 320 {x + side * 70} 0",
            30,
            "#6894a0",
            side,
            (6, 15, 9, 18, 4)[index % 5],
        )
    yield kit.rect(0, 560, 800, 380, kit.linear(f"{MIST}/0 #a8bcb4/.7"))


def jury() -> Drawing:
    for trunk, width, bark, at in (
        ("150 965 128 720 150 440 230 100", 60, "#446478", 11),
        ("70 1020 44 700 80 360 190 -20", 78, "#344c68", 18),
        ("-10 1220 26 920 20 620 -70 260", 104, "#283454", 12),
    ):
        yield juror(trunk, width, bark, 1, at)
    for trunk, width, bark, at in (
        ("650 965 676 720 660 440 580 100", 60, "#446478", 13),
        ("736 1020 764 700 722 360 620 -20", 78, "#344c68", 19),
        ("820 1220 776 920 786 620 880 260", 104, "#283454", 13),
    ):
        yield juror(trunk, width, bark, -1, at)


def wig_curl(x: float, y: float, size: float, angle: float) -> Drawing:
    roll = [ellipse(0, 0, 50, 27, kit.linear("#e8f0d8 #a0b8a8@.5 #3c5868"))]
    roll += [
        kit.leaf(px, py, 17, 90 + jitter(35), kit.any_of("#f0f4e0 #b8ccb0 #789890"), 0.85)
        for px, py in kit.scatter(46, -44, -22, 44, 14)
    ]
    roll.append(stroke("M32 2a4 4 0 1 1 6 4a11 12 0 1 1 6-18", "#34505c", 3, 0.8))
    yield kit.place(roll, x, y, size, angle, flip=x < 400)


def judge() -> Drawing:
    bark = "#46485c"
    yield [
        kit.tree(400 + turn * 1.6, 220, 130, 54, "#161c34", 4, turn - 90)
        for turn in (-62, -30, 0, 30, 62)
    ]
    yield kit.foliage(kit.scatter(130, 0, -20, 800, 90), 30, 36, "#0c1428 #183040 #284850")
    trunk = (
        "M170 960Q290 900 290 740Q220 620 270 480V260Q300 170 400 170T530 260V480Q580 620 514 740"
        "Q510 900 640 960L520 945 470 975 400 948 320 975 280 945Z"
    )
    marks = [
        grain("400 980 405 700 396 420 400 160", 240, bark, 230),
        glow(400, 960, 300, "#0a1028", 0.8),
    ]
    yield kit.solid(
        trunk, kit.linear("#988888 #585870@.5 #283050"), HOLLOW, CORAL, (-1, -0.2), 34, marks
    )
    for x, side in ((342, -1), (458, 1)):
        eye = [
            ellipse(0, 0, 42, 36, HOLLOW),
            glow(-side * 4, 10, 44, "#ffc070", 0.85),
            circle(-side * 4, 10, 16, "#ffe8a8"),
            circle(-side * 6, 16, 8, HOLLOW),
            stroke("M-36 34q36 30 76-4M-26 56q30 16 58-4", HOLLOW, 3.4, 0.6),
        ]
        eye += [
            kit.leaf(
                along,
                -10 - along * 0.36 + jitter(7),
                36,
                -30 + jitter(30),
                kit.any_of("#dce8d0 #a0b8a8 #789890"),
            )
            for along in range(-46, 36, 2)
        ]
        yield kit.place(eye, x, 322, flip=side < 0)
    yield kit.solid(
        "M390 310Q384 390 358 430Q366 462 400 474Q436 462 442 430Q416 390 410 310Z",
        "#7c7078",
        HOLLOW,
        CORAL,
        (-1, -1),
        14,
    )
    yield (
        ribbon("322 560 350 514 400 504 452 516 480 564", [3, 22, 30, 22, 3], HOLLOW),
        ribbon("356 556 400 538 446 558", [2, 12, 2], "#8c7c80"),
    )
    yield stroke("M352 420Q300 470 304 560M448 420Q500 470 498 560", HOLLOW, 5, 0.6)
    for side in (-1, 1):
        yield [
            kit.leaf(
                400 + side * between(4, 30),
                between(590, 660),
                54,
                90 - side * 10 + jitter(8),
                kit.any_of("#dce8d0 #a0b8a8"),
            )
            for _ in range(30)
        ]
        for row in range(7, -1, -1):
            yield wig_curl(
                400 + side * (128 + row * 9 - (row == 0) * 16),
                236 + row * 44,
                0.92 + row * 0.02,
                side * 8,
            )
    for x, y, angle in (
        (322, 196, -32),
        (478, 196, 32),
        (360, 166, -16),
        (440, 166, 16),
        (401, 204, 0),
        (401, 150, 0),
    ):
        yield wig_curl(x, y, 1.05, angle)


def accusing_arm() -> Drawing:
    arm = "300 660 220 680 196 750 256 806"
    parts = [
        kit.taper(arm, [90, 58, 46, 40, 56]),
        kit.taper("256 800 292 836 318 856 340 896", [34, 24, 19, 3]),
    ]
    parts += [
        kit.taper(finger, [28, 21, 12])
        for finger in (
            "256 812 262 856 240 866",
            "238 800 234 846 212 848",
            "262 786 304 782 326 800",
        )
    ]
    paint = kit.linear("#484c64 #887880@.3 #e8a888", 290, 650, 280, 880)
    yield [stroke(outline, HOLLOW, 5, 0.7) for outline in parts[1:]]
    yield [
        fill(outline, paint) + kit.clip(outline, grain(arm, 50, "#46485c", 40)) for outline in parts
    ]
    yield (
        ribbon("206 690 192 740 230 790", [0, 5, 0], "#c8d8c8", 0.5),
        stroke("M290 826l-10 12M316 848l-9 10", HOLLOW, 2.4),
    )
    yield kit.frond("200 700 170 670 164 630", 22, "#789890 #a0b8a8")


def clearing() -> Drawing:
    yield kit.hill("-20 930 400 915 820 930", kit.linear("#88a098 #284058@.25 #101830"))
    yield kit.grass(500, 0, 930, 800, 1200, 26, "#1c3848 #305058 #102030")


def birch() -> Drawing:
    trunk = "660 1150 664 1020 620 900 548 830"
    leaves = kit.scatter_in("470 790 500 740 570 730 620 790 640 850 560 800", 40)
    scars = kit.streaks(50, 590, 900, 700, 1150, "#283040", 20, -8, 4, 0.9)
    yield kit.foliage(leaves, 14, 22, "#c8dc78 #88b868 #f0e898", 4)
    yield (
        ribbon("624 930 560 976 500 962 462 940", [14, 10, 6, 3], "#f8ecd8"),
        stroke("M478 950l-20 4m20-4l-6-20", "#f8ecd8", 3),
    )
    yield kit.solid(
        kit.taper(trunk, [44, 32, 40, 58, 36]), "#f4ecdc", "#687c98", "#ffc8a0", (-1, 0), 12, scars
    )
    face = [
        stroke("M-20 0q7 9 14 0M5 0q7 9 14 0M-8 24q8 8 16 0M0 4l-3 11", "#303048", 2.8),
        glow(-16, 14, 13, "#ff7060"),
        glow(17, 14, 13, "#ff7060"),
    ]
    yield (
        kit.place(face, 582, 858, 1, -44),
        kit.grass(40, 626, 1146, 694, 1162, 30, "#1c3848 #305058"),
    )


def cradle() -> Drawing:
    yield glow(0, -10, 150, "#ffc080", 0.9), ellipse(10, -30, 38, 12, "#fffaf0")
    yield (
        fill("M-54-26Q-60-78-8-76Q-16-50-10-26Z", "#e89848"),
        fill("M-54-28H56L44 10H-44Z", kit.linear("#ffd080 #d07830")),
    )
    yield (
        stroke("M-34-22V6M-17-22V6M17-22V6M34-22V6", "#984820", 2.4),
        fill("M0 0L-8-10Q-5-18 0-12Q5-18 8-10Z", "#b02830"),
    )
    yield stroke("M-62 10Q0 40 62 10M-34 10V20M34 10V20M-56-28H58", "#ffdc98", 6)


def defendant() -> Drawing:
    yield (
        glow(410, 1126, 300, "#ffb888", 1, 84),
        kit.grass(170, 250, 1100, 570, 1165, 18, "#ffb880 #c87860 #585058", 3),
    )
    man = Person(
        "stout",
        Face("tan", "bald", "#5a3020", beard="short"),
        Outfit("shirt", "#e85840", "#34507c", pattern="checks"),
    )
    body = figure(
        404,
        1150,
        190,
        man,
        "lift",
        "afraid",
        nod=-16,
        gaze=(-0.5, -1),
        light=Light((0.5, -1), "#ffd0a0"),
    )
    yield (
        kit.place(cradle(), 404, min(body.near_hand[1], body.far_hand[1]) - 12, 0.92, -6),
        body.svg,
    )


def axe() -> Drawing:
    yield (
        fill(
            "M190 1160Q210 1140 208 1108H282Q280 1140 304 1162Q250 1176 190 1160Z",
            kit.across("#202840 #906058"),
        ),
        ellipse(245, 1108, 37, 11, "#e8b080"),
        stroke(kit.oval(245, 1108, 22, 6), "#a06848", 2),
    )
    yield (
        ribbon("270 1070 210 1046 150 1010", [11, 9, 12], "#e0a060"),
        fill(
            "M246 1046L272 1056Q262 1084 272 1110L218 1106Q242 1080 246 1046Z",
            kit.linear("#687890 #f0f4f0"),
        ),
    )
    yield (
        kit.frond("156 1014 150 984 164 956", 24, "#a8d868 #d8f088"),
        kit.frond("204 1042 214 1018 208 994", 18, "#a8d868 #d8f088"),
    )


def draw() -> Drawing:
    yield gallery(), clearing(), jury(), judge()
    yield kit.blurred(
        fill("M790 330L830 380 560 1140H260Z", kit.linear(f"{CORAL}/.25 #ffb890/.6 {CORAL}/.45")), 9
    )
    yield (
        accusing_arm(),
        defendant(),
        axe(),
        birch(),
        kit.speckles(60, 300, 760, 640, 1100, "#ffe0b0", 2.4, 0.9),
    )
    yield [
        kit.frond(stem, 44, "#0a1424 #183040")
        for stem in (
            "60 1220 90 1140 160 1110",
            "130 1230 170 1180 240 1176",
            "760 1230 720 1150 670 1140",
        )
    ]
