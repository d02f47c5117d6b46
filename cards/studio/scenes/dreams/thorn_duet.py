"""Two singers quarrel in brambles, and a rose opens wherever their voices meet."""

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
    jitter,
    linear,
    place,
    ribbon,
    solid,
    stroke,
)
from cards.studio.kit.figures import Face, Outfit, Person, figure

CARD = Card(
    description=(
        "Two furious opera singers bellow black and golden brambles that twist upward and "
        "burst into white roses, while a tiny conductor dangles from a thorn."
    ),
    hero="person",
    mood="angry",
    light="lamplit",
    viewpoint="close-up",
    indoors=True,
    interaction=True,
    themes=("music", "quarrel", "love"),
)

PROFILE = (
    "M-70-150Q20-186 74-126Q94-92 92-62L86-46Q112-22 132-2Q138 16 104 22L114 38Q112 48 96 "
    "48L40 66Q30 84 46 98L96 122Q106 130 94 142Q100 176 62 182Q20 180-10 156L-20 "
    "260H-150L-120 90Q-170-70-70-150Z"
)
BLACK = ("#120c1c", "#8a6aa8")
GOLD = ("#e8a428", "#fff2b0")
BASS_VOICE = (
    "250 962 340 926 368 820 420 690 560 610 560 480 390 390 250 300 270 190 420 130 560 50 600 -30"
)
SOPRANO_VOICE = (
    "552 966 462 926 436 820 380 690 230 610 230 480 410 390 560 310 550 200 400 130 260 60 220 -30"
)
BASS_SHOOTS = (
    "520 636 650 640 730 560 700 490 660 520",
    "300 336 170 350 70 280 90 190 140 220",
    "570 520 660 440 740 430 820 360",
    "270 200 170 130 150 40",
    "400 730 280 720 170 660 40 680 -20 630",
)
SOPRANO_SHOOTS = (
    "240 620 130 590 60 500 90 430 134 456",
    "540 326 650 330 730 250 700 180 660 206",
    "240 480 160 400 60 380 -20 330",
    "550 200 640 120 650 30",
    "410 730 520 700 640 664 740 650 820 590",
)


def stage() -> Drawing:
    yield kit.backdrop(kit.radial("#ff8848 #d02c30@.35 #8a142c@.7 #40081c", 400, 700, 900))
    folds = [
        ribbon(
            [(x, -20), (x + (x - 400) * 0.06, 600), (x + (x - 400) * 0.3, 1220)],
            [20, 34, 26],
            "#20041a",
            0.4,
        )
        for x in range(10, 800, 66)
    ]
    yield (
        kit.blurred(folds, 7),
        kit.streaks(200, 0, 0, 800, 1200, "#e84a44 #480a20", 150, 90, 3, 0.3),
    )
    yield glow(400, 1180, 380, "#ffd070", 0.95)


def profile(skin: str, lips: str, marks: Drawing) -> Drawing:
    yield (
        fill("M100 44L30 50L20 110L92 126Q66 88 100 44Z", "#3a0818"),
        ellipse(58, 106, 30, 13, "#e05a64", 1, 24),
        fill("M98 44L96 60L52 70L46 56Z", "#fff8e8"),
    )
    blush = (
        glow(14, 24, 74, "#e83c38", 0.75),
        glow(120, 4, 34, "#e83c38", 0.6),
        ellipse(-50, 170, 80, 26, "#6a1c30", 0.3, 30),
    )
    yield solid(
        PROFILE, skin, kit.mix(skin, "#500c30", 0.7), "#ffe6a0", (1, 0.7), 30, [blush, marks]
    )
    yield ribbon("112 38 84 48 42 64 34 84 50 102 98 130", [15, 8, 5, 8, 19], lips)
    yield stroke("M104 12q-16-10-22 6M76 4Q28 24 16 72", kit.mix(skin, "#500c30", 0.6), 3.5, 0.8)
    eye = "M14-52Q40-66 72-44Q46-20 14-52Z"
    yield (
        fill(eye, "#fffaf0"),
        clip(
            eye,
            circle(58, -44, 13, "#3a6a58"),
            circle(60, -44, 8, "#120c1c"),
            circle(62, -41, 2.6, "#ffffff"),
        ),
        stroke("M6-58L14-52Q40-66 72-44", "#200c18", 5),
        stroke("M24-28q20 10 38 0", "#7a2c30", 2, 0.5),
    )


def curls(outline: str, count: int, palette: str, size: float) -> Drawing:
    yield fill(blob(outline), palette.split()[0])
    for x, y in [*kit.spline(outline, 3), *kit.scatter_in(outline, count)]:
        tone = kit.ramp(palette, (x + y + 260) / 560 + jitter(0.2))
        coil = (
            circle(0, 0, 1, tone),
            stroke(
                "M-.7 .2A.7 .7 0 1 1 .3 .6A.4 .4 0 1 1 .2-.2",
                kit.mix(tone, palette.split()[-1], 0.7),
                0.14,
            ),
        )
        yield place(coil, x, y, size * between(0.7, 1.2), jitter(180))


def bass() -> Drawing:
    yield profile(
        "#b9743c", "#8a3430", stroke("M30-116q24 0 46 14M22-130q24-2 44 10", "#6a3020", 3, 0.6)
    )
    yield (
        kit.shaded("M-290 420Q-260 190-130 150L40 220Q110 300 80 460Z", "#1c2444", (1, 0.7), 24),
        fill("M-110 150L30 220L50 400L-30 300Z", "#fff0d8"),
    )
    hair = "#0e0816 #1c1226 #241628 #6a4458"
    yield curls(
        "40 -156 -50 -186 -140 -140 -176 -30 -140 80 -84 40 -64 -50 -30 -116 40 -156", 80, hair, 19
    )
    yield curls(
        "-44 -10 -20 56 10 112 56 146 96 166 96 230 40 270 -40 200 -76 90 -44 -10", 120, hair, 15
    )
    yield (
        kit.shaded(kit.oval(-62, -10, 19, 29), "#b9743c", (1, 0.7), 8),
        stroke("M-56-24q-18 4-6 28", "#6a3020", 3),
        stroke(kit.oval(-64, 30, 12), "#ffd060", 5),
    )
    yield (
        ribbon("110 28 66 34 24 56 -4 46 -4 24", [16, 26, 14, 2], "#120c1c"),
        ribbon("92 -52 56 -76 10 -92 -8 -112", [16, 30, 22, 2], "#120c1c"),
    )


def soprano() -> Drawing:
    yield profile(
        "#fad4b0",
        "#c8142c",
        [
            kit.speckles(46, -6, -18, 100, 24, "#a8502c", 2.8, 0.9),
            ellipse(40, -62, 32, 13, "#2a9a90", 0.7, 14),
        ],
    )
    gown = "M-270 420Q-250 220-140 190Q-70 260-4 236Q90 300 70 460Z"
    yield kit.shaded(
        gown,
        "#14786c",
        (1, 0.7),
        24,
        kit.scales(-270, 180, 90, 460, "#14786c #1c9078 #0e5c5c", "#f0d070", 26),
    )
    yield curls(
        "50 -152 20 -214 -70 -252 -170 -220 -206 -120 -170 -10 -130 80 -80 30 -56 -50 -20"
        " -116 50 -152",
        130,
        "#8a2c14 #e07a20 #ffd878",
        23,
    )
    yield (
        kit.shaded(kit.oval(-52, -6, 15, 24), "#fad4b0", (1, 0.7), 7),
        kit.ball(-54, 24, 7, "#fff6e8"),
        fill("M-54 30q-26 50-6 54q24 0 6-54", "#1c9078"),
    )
    yield ribbon("88 -56 56 -80 20 -100 -4 -92", [7, 13, 2], "#7a2410")
    yield [kit.ball(x, y, 10, "#fff6e8") for x, y in kit.spline("-132 150 -84 196 -14 204", 4)]


def bramble(line: str, widths: list[float], colours: tuple[str, str]) -> Drawing:
    wood, shine = colours
    nodes = kit.along(line, 5)
    for index, (x, y, angle) in enumerate(nodes[3:-1], 3):
        girth = widths[round(index / len(nodes) * (len(widths) - 1))]
        thorn = fill("M-9 0Q-2-16 12-32Q7-14 11 0Z", wood), stroke("M12-32Q7-14 10-6", shine, 1.3)
        yield place(thorn, x, y, 0.55 + girth / 38, angle, squash=(-1) ** index)
        if index % 4 == 0 and y < 700:
            turn = angle + kit.pick([-70, 70])
            yield (
                [
                    kit.leaf(
                        *kit.polar(x, y, 22, turn),
                        46,
                        turn + side,
                        kit.across(f"{wood} {kit.mix(wood, shine, 0.45)}"),
                    )
                    for side in (-48, 0, 48)
                ],
                stroke(kit.polyline([(x, y), kit.polar(x, y, 26, turn)]), wood, 3),
            )
    yield (
        place(ribbon(line, widths, kit.darker(wood, 0.5), steps=10), -1, -3),
        ribbon(line, widths, wood, steps=10),
    )
    yield place(
        ribbon(line, [width * 0.2 for width in widths], shine, 0.8, 10), 2, widths[2] * 0.24
    )


def rose(x: float, y: float, radius: float) -> Drawing:
    yield glow(x, y, radius * 2, "#ffe0b0", 0.6)
    petal = "M0 0C-.7-.2-.75-.8-.3-.94Q-.1-.96 0-1.02Q.15-.95 .34-.94C.75-.75 .7-.2 0 0Z"
    paint = linear("#ffffff #fff8ec@.14 #e8bcac@.42 #8a4058@.8")
    for ring, (size, count) in enumerate(
        [(1, 6), (0.8, 5), (0.6, 5), (0.43, 4), (0.28, 3), (0.15, 3)]
    ):
        yield glow(x, y, radius * size * 1.35, "#a85a68", 0.8)
        yield [
            place(
                [fill(petal, paint), stroke(petal, "#c98c8c", 0.02, 0.6)],
                x,
                y,
                radius * size * between(0.94, 1.06),
                ring * 40 + n * 360 / count + jitter(8),
            )
            for n in range(count)
        ]


def conductor() -> Drawing:
    person = Person(
        "tall",
        Face("peach", "tousled", "#f4f0ec", "old"),
        Outfit("shirt", "#fff6e4", "#1c2444", "#1c2444"),
    )
    man = figure(398, 628, 170, person, "fly", "proud", shadow=False, lean=-14)
    x, y = man.hips
    yield ribbon([(x + 8, y - 4), (x - 6, y - 36), (330, 452)], [22, 12, 3], "#1c2444"), man.svg
    yield stroke(kit.polyline([man.far_hand, kit.polar(*man.far_hand, 40, -60)]), "#ffffff", 3)


def draw() -> Drawing:
    yield (
        stage(),
        place(bass(), 168, 920, 1.12, -17),
        place(soprano(), 636, 924, 1.08, 17, flip=True),
    )
    for black, gold in zip(BASS_SHOOTS, SOPRANO_SHOOTS, strict=True):
        yield bramble(black, [20, 15, 10, 3], BLACK), bramble(gold, [20, 15, 10, 3], GOLD)
    yield (
        bramble(BASS_VOICE, [8, 34, 42, 40, 34, 28, 20], BLACK),
        bramble(SOPRANO_VOICE, [8, 32, 40, 38, 32, 26, 20], GOLD),
    )
    yield (
        conductor(),
        rose(400, 720, 74),
        rose(402, 340, 130),
        rose(410, 120, 68),
        rose(104, 378, 36),
        rose(706, 430, 22),
    )
    yield [
        kit.leaf(x, y, 26, jitter(180), "#fff4e2") for x, y in kit.scatter(7, 340, 960, 470, 1170)
    ]
