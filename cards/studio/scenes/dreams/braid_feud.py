"""Two sisters who are not speaking share one braid, and neither will disturb the nest in it."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    blob,
    circle,
    ellipse,
    fill,
    glow,
    jitter,
    place,
    ribbon,
    solid,
    stroke,
)
from cards.studio.kit.animals import posed_bird

CARD = Card(
    description=(
        "Two old women in bowler hats stride apart past a llama, glancing back at a bird's nest"
        " on the one silver braid that joins them."
    ),
    hero="person",
    mood="angry",
    light="pale",
    viewpoint="level",
    themes=("family", "quarrel", "home"),
    interaction=True,
)

INK = "#2c1824"
SKIN = "#c4845c"
SILVER = "#f4f4f8"
WEAVE = ("#f8c040", "#fff4e0", "#e85830", "#38a8c8")


def plateau() -> Drawing:
    yield kit.backdrop(kit.linear("#78b4d8 #c0e0e8@.25 #fcecd8@.55"))
    yield (
        kit.cloud(120, 210, 220, 120, "#ffffff", "#e8d8e8"),
        kit.cloud(700, 170, 200, 90, "#ffffff", "#e8d8e8"),
        glow(400, 380, 380, "#fff8e0"),
    )
    for x, y, half in [(30, 610, 280), (780, 600, 300), (430, 560, 300)]:
        peak = f"M{x - half} 860L{x - 70} {y + 70}L{x} {y}l36 30 24 4L{x + half} 860Z"
        snow = fill(
            f"M{x - 120} {y + 130}l70-50 10 40 36-50 24 60 20-46 70 50V{y}H{x - 120}Z", "#ffffff"
        )
        shade = fill(f"M{x} {y}l-14 80 40 70-10 160H{x + half}V{y}Z", "#7880b8", 0.25)
        yield solid(peak, kit.linear("#a8a8d0 #f0e0dc"), texture=[snow, shade])
    yield kit.rect(0, 850, 800, 350, kit.linear("#fffaf0 #f0e4dc #d8d0dc")), salt_cracks()
    yield (
        kit.grass(60, -10, 1180, 90, 1215, 80, "#d8b060 #b08848"),
        kit.grass(60, 700, 1190, 810, 1215, 70, "#d8b060 #b08848"),
    )


def llama() -> Drawing:
    wool = "-46 -60 -30 -84 20 -84 26 -150 52 -152 56 -70 40 -40 -36 -38 -46 -60"
    yield (
        kit.contact_shadow(6, 0, 80, 0.5, "#6868a0"),
        stroke("M-32-46V0M-18-46V-2M26-46V0M40-46V-2", "#7c5038", 8),
    )
    yield (
        fill(blob(wool), "#b8845c"),
        kit.fur(wool, 260, lambda x, y: 95, lambda x, y: kit.any_of("#d8a878 #a06c48 #c8946c"), 15),
    )
    yield kit.rect(-26, -88, 42, 32, "#e85830"), stroke("M-26-64h42", "#f8c040", 5, dash="1 7")
    yield (
        kit.mirrored([kit.leaf(50, -166, 36, -66, "#a06c48"), circle(66, -190, 5, "#e03880")], 40),
        kit.ball(40, -154, 24, "#d8a878"),
        ellipse(40, -141, 14, 12, "#fff0dc"),
    )
    yield (
        kit.mirrored(
            [
                fill("M44-160h15q-1 8-8 8t-7-8", "#ffffff"),
                circle(51, -157, 3, INK),
                stroke("M43-160h17", INK, 2.4),
            ],
            40,
        ),
        stroke("M36-146l4 4 4-4M33-136h15", INK, 2),
    )


def skirt(colour: str, other: str) -> Drawing:
    yield (
        ribbon("-40 -150 -62 -80 -92 -22", [50, 38, 22], "#4c3854"),
        fill("M-106-36l28 6q6 18 38 22q6 12-20 10H-114Z", INK),
    )
    yield (
        ribbon("70 -170 112 -100 128 -30", [50, 38, 22], "#5c4464"),
        fill("M114-32l26-8q16 2 38-14q14 8-4 24L122 0Z", INK),
    )
    for drop, frill in [(34, "#fff4e0"), (16, other)]:
        yield [
            circle(x, y + drop, 17, frill) + circle(x, y + drop + 8, 3, "#8878a0", 0.6)
            for x, y in kit.spline("-166 -165 -80 -128 50 -132 164 -196", 5)
        ]
    bell = "M-50-430Q-160-380-186-160Q0-60 186-196Q160-370 80-420Z"
    pleats = [
        ribbon(
            [(-44 + n * 11, -430), (-120 + n * 25, -320), (-176 + n * 35, -100)],
            [2, 12, 18],
            kit.darker(colour, 0.6) if n % 2 else kit.lighter(colour),
            0.4,
        )
        for n in range(11)
    ]
    tiers = [stroke(f"M-190 {y}Q0 {y + 100} 190 {y - 36}", "#f8c040", 4) for y in (-262, -202)]
    blooms = [
        kit.flower(x, y, 17, "#fff4e0 #f8c040", other, 6)
        for x, y in kit.spline("-170 -224 -80 -196 50 -202 170 -256", 3)
    ]
    yield kit.shaded(bell, colour, (-0.6, -1), 34, [tiers, blooms, pleats])


def shawl(colour: str) -> Drawing:
    cloth = "M-14-606Q-96-570-128-410Q-10-440 96-552Q70-600-14-606Z"
    bands = []
    for index in range(5):
        path = f"M-140 {-420 - index * 38}Q-20 {-446 - index * 36} 100 {-570 - index * 24}"
        bands += [
            stroke(path, WEAVE[index % 4], 8),
            place(stroke(path, WEAVE[(index + 1) % 4], 8, dash="1 14"), 0, -18),
        ]
    yield [
        ribbon([(x, y - 6), (x - 6, y + 14), (x - 16, y + 32)], [6, 2], "#f8c040")
        for x, y in kit.spline("-126 -412 -60 -434 20 -484 92 -548", 9)
    ]
    yield kit.shaded(cloth, colour, (-0.6, -1), 20, bands), kit.ball(88, -556, 13, "#d8dce8")


def head(hat: str, band: str) -> Drawing:
    profile = (
        "M-60-40Q-20-84 46-62Q62-40 60-20Q88 6 90 20Q86 34 70 32L76 46 68 52Q84 58 "
        "72 68Q82 96 50 98Q10 104-26 78Q-70 40-60-40Z"
    )
    yield ribbon("-4 50 -26 104", [66, 70], "#9c6048")
    wrinkles = stroke(
        ("M2 8q16 10 36 2M-8-10l-12-4M-8-2l-12 4M10-48q18-6 36 0M20 86q-20-6-30-24"),
        "#7c4434",
        2.2,
        0.7,
    )
    yield solid(
        profile,
        SKIN,
        "#84443c",
        "#ffe0b8",
        (0.5, -1),
        14,
        [glow(14, 34, 44, "#e83c48", 0.75), wrinkles],
    )
    yield (
        fill("M54 54L76 42 70 52 80 60 70 66Z", "#b8384c"),
        stroke("M68 52Q58 50 52 58", INK, 3),
        stroke("M72 24q4-6 10-1", "#5c2c2c", 2.6),
    )
    eye = "M-2-12Q20-30 46-10Q24 6-2-12Z"
    yield (
        fill(eye, "#fffaf0"),
        kit.clip(eye, circle(10, -11, 10, INK), circle(8, -14, 2.6, "#ffffff")),
        stroke("M-4-12Q20-28 47-10", INK, 4),
        ribbon("-6 -38 22 -42 54 -26", [2, 7, 4], SILVER),
        stroke("M-2-13l-9-7M6-18l-6-9M16-21l-3-9", INK, 2.4),
    )
    hair = "M50-62Q-10-64-22-10Q-24 30-50 62Q-96 30-84-30Q-60-96 50-62Z"
    yield solid(
        hair,
        "#d8dce8",
        "#6c7098",
        depth=12,
        texture=[
            stroke(f"M{30 - n * 16}-76Q{-30 - n * 10}-40 {-36 - n * 7} 60", "#8890b0", 1.8)
            for n in range(7)
        ],
    )
    yield (
        ellipse(-26, 14, 11, 17, "#b87450"),
        stroke("M-26 28v10", "#f8c040", 3),
        kit.ball(-26, 50, 12, "#f8c040"),
    )
    bowler = [
        solid("M-50 0V-44Q-48-92 0-92T50-44V0Z", hat, "#14101c", "#d8d0e0", depth=16),
        kit.rect(-50, -22, 100, 18, band),
        ribbon("-80 -12 -50 0 50 0 80 -12", [8, 17, 17, 8], hat),
    ]
    yield place(bowler, -12, -64, 1, 2)


def braid(spine: str) -> Drawing:
    for index, (x, y, angle) in reversed(list(enumerate(kit.along(spine, 4)))):
        side = 1 if index % 2 else -1
        lock = [
            ellipse(0, 0, 42, 21, "#585c88"),
            ellipse(0, 0, 40, 19, kit.radial("#f8f8ff #c0c4d8@.55 #7078a4")),
            stroke("M-32-4Q0-14 32-4M-36 2Q0-2 36 2M-30 8Q0 12 30 8", "#8890b0", 1.3),
        ]
        yield place(
            lock, *kit.polar(x, y, 16 * side, angle + 90), 0.8 + index / 22, angle - side * 30
        )


def sister(dress: str, wrap: str, hat: str, nod: float) -> Drawing:
    yield glow(10, 0, 240, "#6868a0", 0.8, 30), skirt(dress, wrap)
    yield kit.turned(
        [folded_arms(dress), place(head(hat, dress), 24, -676, 1.04, nod), shawl(wrap)], 9, 10, -400
    )


def nest() -> Drawing:
    yield glow(0, -70, 170, "#ffe890", 0.9), braid("-56 10 -20 44 20 44 56 10")
    yield (
        ellipse(0, -30, 72, 20, "#543020"),
        posed_bird(24, -36, 92, "robin", "perch", "tender", facing=-1).svg,
    )
    yield [
        ellipse(x, -40, 16, 21, kit.radial("#e0fff8 #30b0c0", 0.35, 0.3, 0.7), 1, x / 3)
        for x in (-46, -16, 14)
    ]
    yield (
        fill("M-76-32Q0-8 76-32Q64 30 0 32Q-64 30-76-32Z", "#94602c"),
        kit.streaks(90, -56, -24, 56, 22, "#f0c868 #c89040 #603820", 56, 0, 3, 1),
    )


def salt_cracks() -> Drawing:
    for row in range(10):
        y, cell = 856 + row**2 * 4.2, 22 + row * 15
        for x in range(-cell + row % 2 * cell // 2, 800, cell):
            fork = (x + cell / 2 + jitter(cell / 6), y + row * 1.6)
            corners = [(x, y), fork, (x + cell, y), fork, (fork[0] + jitter(cell / 4), y + row * 9)]
            yield stroke(kit.polyline(corners), "#b0a8c4", 0.8 + row / 5, 0.6)


def folded_arms(sleeve: str) -> Drawing:
    yield kit.shaded(
        blob("-50 -400 -66 -500 -10 -580 70 -570 116 -500 88 -400 20 -386"), sleeve, depth=24
    )
    yield (
        stroke("M-52-408Q20-380 90-406", "#f8c040", 18),
        stroke("M-52-408Q20-380 90-406", "#e85830", 8, dash="1 14"),
    )
    yield kit.shaded(
        blob("80 -540 130 -520 156 -478 130 -452 70 -462"), kit.darker(sleeve, 0.2), depth=12
    )
    yield kit.shaded(
        blob("-4 -540 46 -540 62 -492 122 -506 134 -466 60 -436 10 -452"), sleeve, depth=14
    )
    yield (
        stroke("M118-504l10 38", "#fff4e0", 10),
        ellipse(142, -496, 20, 18, SKIN),
        stroke("M142-506l14-3M145-497l15-3M146-488l12-2", "#7c4434", 2),
    )


def draw() -> Drawing:
    yield plateau(), place(llama(), 322, 960, 1.75)
    yield place(sister("#d82880", "#5c2878", "#3c2c38", -18), 205, 1100, 0.98, flip=True)
    yield place(sister("#109870", "#c83c30", "#74482c", -28), 585, 1150, 1.12)
    yield (
        braid("205 462 280 470 350 466"),
        braid("590 424 520 442 450 456"),
        place(nest(), 400, 446, 1, -5),
    )
