"""The sea left long ago, but a diver can still see its shadows."""

from dataclasses import replace
from math import sin

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    any_of,
    between,
    blob,
    circle,
    fill,
    glow,
    jitter,
    linear,
    place,
    polar,
    radial,
    ribbon,
    solid,
    stroke,
)
from cards.studio.kit.animals import animal
from cards.studio.kit.faces import head
from cards.studio.kit.figures import Face
from cards.studio.kit.species import SPECIES

CARD = Card(
    description=(
        "Seen from above, a diver in a copper helmet lies on pink dunes as the shadows of a "
        "giant manta and fish glide past; a fennec digs nearby."
    ),
    hero="person",
    mood="lonely",
    light="day",
    viewpoint="above",
    themes=("water", "memory", "waiting", "absence"),
)

SHADOW = "#54348c"
SUIT = "#58a898"
COPPER = "#d87838"
CREST = "-40 900 140 800 330 560 560 470 700 300 840 230"


def dunes() -> Drawing:
    yield kit.backdrop(linear("#f4b498 #fcd8b0@.3 #f0a890"))
    for crest, shade in (
        ("-40 300 100 240 190 100 330 -20 840 -60", (90, 160, 260, 330)),
        (CREST, (330, 520, 560, 800)),
        ("-40 1260 240 1210 480 1150 680 940 840 880", (600, 1000, 760, 1220)),
    ):
        yield (
            kit.hill(crest, linear("#d06870 #f8a888@.3 #ffe0b0", *shade)),
            stroke(kit.curve(crest), "#fff0d0", 4, 0.9),
        )


def ripples() -> Drawing:
    for row in range(-14, 62):
        line = [
            (x, row * 23 + x * 0.36 + 17 * sin(x / 70 + row * 0.33) + jitter(4))
            for x in range(-60, 880, 55)
        ]
        widths = [between(0, 7) for _ in range(9)]
        yield (
            ribbon(line, widths, "#b85870", 0.24, 4),
            place(ribbon(line, widths, "#fff0d0", 0.3, 4), 0, -5),
        )
    yield kit.speckles(700, 0, 0, 800, 1200, "#a85060 #fff8e0", 1.8, 0.6)


def manta() -> Drawing:
    wing = (
        "M0-118Q24-116 36-124Q44-150 20-170Q70-170 68-112C140-112 220-70 280-10Q330 40 384 "
        "44C290 90 170 40 74 146Q66 186 24 178L0 200Z"
    )
    yield (
        fill(wing, SHADOW),
        place(fill(wing, SHADOW), 2, 0, 0.94, flip=True, squash=1.064),
        ribbon("0 170 -4 250 -50 330 -150 370", [26, 9, 2], SHADOW),
    )


def shoal() -> Drawing:
    fish = fill("M26 0Q4-16-18-2L-32-12L-28 0L-32 12L-18 2Q4 16 26 0Z", SHADOW)
    for x, y, angle in (
        kit.along("820 1060 720 900 640 720 660 580 760 500", 6)
        + kit.along("30 980 60 860 40 740", 4)
        + kit.along("20 330 90 200 200 90", 4)
    ):
        yield [
            place(fish, x + jitter(56), y + jitter(26), between(0.5, 1.05), angle + jitter(10))
            for _ in range(2)
        ]


def canvas_limb(line: str, widths: list[float]) -> Drawing:
    folds = [
        place(
            ribbon(f"-6 -46 {jitter(12):.0f} 0 -4 46", [0, 5, 0], any_of("#205860 #b8e8c8"), 0.5),
            x,
            y,
            1,
            a + jitter(18),
        )
        for x, y, a in kit.along(line, 6)
    ]
    yield solid(kit.taper(line, widths), SUIT, "#1c4058", "#e0f8d0", (-0.7, -0.5), 17, folds)
    x, y, angle = kit.along(line)[-1]
    yield place(
        fill(
            kit.box(-10, -widths[-1] / 2 - 3, 18, widths[-1] + 6, 5),
            linear(f"#ffd090 {COPPER} #783028"),
        ),
        x,
        y,
        1,
        angle,
    )


def flipper() -> Drawing:
    shape = "M-22 0H22Q30 60 56 130Q36 120 22 138Q4 122-14 138Q-28 120-46 128Q-28 60-22 0Z"
    yield solid(
        shape,
        "#285868",
        "#141c40",
        "#a8e0c8",
        depth=12,
        texture=stroke("M-10 30L-16 130M8 30L22 130", "#78c0b0", 3),
    )


def glove() -> Drawing:
    fingers = "M30-12L62-24M34-4L72-8M34 4L70 9M30 10L58 24M12-12L28-36"
    yield (
        stroke(fingers, "#703838", 15),
        stroke(fingers, "#b87048", 11),
        kit.ball(20, 0, 22, "#b87048"),
    )


def helmet() -> Drawing:
    patina = kit.speckles(130, -110, -110, 110, 150, "#68c8b0 #48a090 #783028", 7, 0.45)
    yield solid(
        "M-70 60Q-124 90-112 130Q0 214 112 130Q124 90 70 60Z",
        COPPER,
        "#582038",
        "#ffe0a8",
        depth=16,
        texture=patina,
    )
    yield [kit.ball(x, 160 - x * x / 290, 7, "#ffd078") for x in range(-96, 97, 32)]
    yield (
        [kit.shaded(kit.box(x, -34, 34, 72, 12), "#e0a848", depth=7) for x in (-124, 90)],
        kit.shaded(kit.box(-18, -128, 36, 30, 6), "#e0a848", depth=6),
    )
    yield (
        kit.ball(0, 0, 110, COPPER),
        kit.clip(kit.oval(0, 0, 110), patina),
        glow(-50, -66, 44, "#fff4d8", 0.9),
    )
    face = head(
        0, 8, 128, Face("tan", "short", "#d8d0d0", "old", "short"), "sad", turn=8, gaze=(0.3, -0.9)
    )
    yield (
        circle(0, 4, 74, "#143848"),
        kit.clip(
            kit.oval(0, 4, 72),
            face,
            circle(0, 4, 74, radial("#80e0e0/0@.55 #48b8d0/.6")),
            stroke("M-54-14Q-46-46-16-54", "#ffffff", 7, 0.6),
        ),
    )
    yield (
        stroke(kit.oval(0, 4, 78), "#783028", 19),
        stroke(kit.oval(0, 3, 78), linear("#fff0b0 #e0a848 #a86830"), 13),
    )
    yield [kit.ball(*polar(0, 3, 78, a), 5, "#b87038") for a in range(0, 360, 45)]


def diver() -> Drawing:
    body = "0 60 0 200 0 330"
    yield kit.blurred(
        [
            ribbon("6 40 8 300 8 520", [230, 200, 130], "#783860", 0.55),
            circle(8, 12, 120, "#783860", 0.6),
            ribbon("80 150 190 120 250 10", [90, 60], "#783860", 0.5),
        ],
        10,
    )
    yield place(flipper(), -36, 490, 1, 12), place(flipper(), 38, 490, 1, -14)
    yield (
        canvas_limb("-42 290 -48 400 -36 496", [92, 74, 56]),
        canvas_limb("42 290 52 400 38 496", [92, 74, 56]),
    )
    yield (
        place(glove(), 232, 22, 1, -68),
        canvas_limb("70 140 180 118 232 22", [80, 66, 48]),
        canvas_limb(body, [170, 190, 172]),
    )
    yield (
        fill(kit.box(-92, 296, 184, 34, 8), "#683838"),
        [kit.shaded(kit.box(x, 290, 34, 46, 6), "#9098b0", depth=6) for x in (-74, -17, 40)],
    )
    yield (
        place(glove(), -40, 244, 1, -20),
        canvas_limb("-84 130 -140 220 -110 258 -40 244", [76, 64, 48]),
        helmet(),
    )


def hose() -> Drawing:
    line = "M196 572C150 500 60 520 70 580C84 640 160 580 126 510C100 460 40 440-20 460"
    yield (
        place(stroke(line, "#783860", 18, 0.4), 4, 8),
        stroke(line, "#803838", 16),
        stroke(line, "#e8a068", 9, dash="1 10"),
    )


def fennec() -> Drawing:
    fox = SPECIES["fox"]
    big_eared = replace(
        fox, coat="#e8a458", socks=None, head=replace(fox.head, ear_size=(60, 100), ear_splay=30)
    )
    yield (
        glow(236, 1092, 70, "#784058", 0.95, 44),
        fill(blob("212 1098 230 1088 262 1090 272 1100 246 1108"), linear("#2878a8 #78d8e8")),
        stroke("M232 1098h20", "#ffffff", 2),
    )
    yield (
        animal(160, 1088, 130, big_eared, "play", "curious", gaze=(0.5, 1)).svg,
        kit.speckles(40, 50, 1020, 130, 1100, "#b86868 #fff0d0", 4, 0.9),
    )


def relics() -> Drawing:
    for x, y, size in ((716, 800, 1), (330, 1140, 0.7)):
        arms = [
            ribbon([(0, 0), polar(0, 0, 20, a), polar(0, 0, 42, a + 12)], [22, 13, 3], "#e85848")
            for a in range(0, 360, 72)
        ]
        yield (
            glow(x + 3, y + 6, 50 * size, "#783860", 0.5),
            place([arms, kit.speckles(16, -12, -12, 12, 12, "#fff0d0", 2.4, 1)], x, y, size),
        )


def draw() -> Drawing:
    shadows = [place(manta(), 420, 270, 1.02, 24), shoal()]
    yield dunes(), kit.faded(kit.blurred(shadows, 2.5), 0.74), ripples(), relics()
    yield hose(), place(diver(), 270, 660, 0.92, -40), fennec()
