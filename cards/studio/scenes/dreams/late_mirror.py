"""The mirror is a century behind, and the ball inside it has sprung a leak."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import Drawing, circle, ellipse, fill, glow, linear, place, ribbon, stroke

CARD = Card(
    description=(
        "In a bare grey room, a masked dancer stares from a tall mirror whose ballroom spills "
        "liquid gold; a man mops with his back turned, and glowing footprints pass him."
    ),
    hero="object",
    mood="eerie",
    light="lamplit",
    viewpoint="level",
    indoors=True,
    themes=("time", "memory", "escape", "disguise"),
)

INK = "#10141e"
GLASS = kit.oval(335, 500, 222, 355)
POOL = (
    "230 975 340 966 450 976 505 1000 470 1026 482 1052 420 1076 320 1080 230"
    " 1092 165 1072 178 1044 125 1022 160 990"
)


def bare_room() -> Drawing:
    yield kit.backdrop(linear("#141c28 #384450@.7"))
    yield [kit.rect(x, 0, 22, 920, INK, 0.12) for x in range(0, 800, 56)]
    yield kit.streaks(150, 0, 0, 800, 900, "#687480 #141c2c", 200, 90, 5, 0.14)
    yield (stroke("M800 170l-50 30-8 44-34 20", INK, 2),)
    yield glow(400, 720, 520, "#b8b088", 0.5)
    yield (
        kit.rect(0, 895, 800, 45, linear("#606868 #283038")),
        kit.rect(0, 938, 800, 262, linear("#44484c #141824")),
    )
    yield stroke(
        "".join(f"M{340 + x} 940L{340 + x * 2.3} 1200" for x in range(-420, 500, 52)), INK, 2, 0.6
    )
    yield glow(340, 1030, 420, "#e8a848", 0.55, 150)


def frame() -> Drawing:
    yield glow(335, 520, 330, INK, 0.8, 470)
    gilt = linear("#584828 #98742c@.6 #e0b050")
    for angle in range(0, 360, 8):
        dx, dy = kit.polar(0, 0, 1, angle)
        for turn in (-38, 38):
            yield kit.leaf(
                335 + dx * 240,
                500 + dy * 373,
                28,
                angle + turn,
                kit.ramp("#584828 #b88c3c", (dy + 1) / 2),
            )
    scroll = (
        "M335 112C360 70 400 84 396 108C392 126 370 116 378 104M396 126Q440 110 462 160q2 18-12 12"
    )
    yield kit.mirrored(stroke(scroll, "#98783c", 9), 335), kit.ball(335, 96, 18, "#a88440", (0, 1))
    rim = kit.oval(335, 500, 236, 369)
    yield (
        stroke(rim, gilt, 32),
        stroke(rim, "#382818", 13, 0.7),
        stroke(rim, "#e8c878", 7, 0.9, dash="1 12"),
    )


def waltzers(colour: str, gown: str) -> Drawing:
    yield stroke("M14-60L12 0M20-60L34-2", colour, 8), fill("M6-108h20l2 40 12 30-32-18z", colour)
    yield circle(14, -119, 8, colour), stroke("M20-102L42-104 48-122", colour, 5)
    yield fill("M-18-104H-2L2-72Q20-40 14 0Q-40 8-76-8Q-50-60-14-74Z", gown)
    yield (
        circle(-12, -113, 7.5, gown),
        kit.leaf(-15, -118, 24, -125, gown),
        stroke("M-8-98l12 4 12-9", gown, 5),
    )


def ballroom() -> Drawing:
    yield fill(GLASS, linear("#283828 #a88438@.28 #ffe8a0@.62 #e8a038"))
    for x in (95, 215, 335, 455, 575):
        yield (
            fill(kit.arch(x, 640, 92, 290), linear("#98883c #f8d888")),
            stroke(kit.arch(x, 640, 92, 290), "#ffeeb0", 5, 0.7),
        )
    yield (
        kit.rect(100, 640, 470, 230, linear("#f8d478 #e09830")),
        glow(335, 290, 190, "#fff4c0", 0.9),
    )
    yield stroke("M335 140V320", "#886428", 3)
    for y, reach in ((250, 55), (292, 100)):
        for n in range(-3, 4):
            candle = 335 + n * reach / 3
            yield (
                stroke(f"M335 {y + 14}Q{candle} {y + 50} {candle} {y}", "#987030", 2.4),
                stroke(f"M{candle} {y}v-14", "#ffffff", 4),
            )
            yield glow(candle, y - 20, 14, "#ffffff"), circle(candle, y + 42, 2.6, "#ffffff")
    for x, flip in ((160, True), (250, False), (430, True), (520, False)):
        yield place(waltzers("#c89c50", "#d8ac58"), x, 650, 0.72, flip=flip)
    yield (
        place(waltzers("#585834", "#a86c34"), 196, 715, 1.25, -4),
        place(waltzers("#585834", "#7c8448"), 482, 705, 1.15, 4, flip=True),
    )


def masked_lady() -> Drawing:
    skin, glove = "#d09c70", "#301420"
    gown = "M-20-200C-70-180-108-90-120-4Q0 26 124-4C108-90 66-180 20-200Z"
    folds = [
        ribbon(f"{n * 4} -200 {n * 19} -110 {n * 28} 12", [1, 7, 12], "#380c1c", 0.5)
        for n in range(-4, 5)
    ]
    swags = stroke("M-100-70q30 34 54 6q44 36 90 0q26 28 56-6", "#e8b050", 3)
    yield kit.solid(
        gown, linear("#8c2430 #601828"), "#300c1c", "#ffc870", (0.6, -1), 16, [folds, swags]
    )
    yield (
        ribbon("-30 -268 -48 -218 -66 -172", [17, 13, 9], glove),
        ribbon("30 -268 62 -232 80 -282", [17, 14, 9], glove),
    )
    yield (
        [kit.leaf(-66, -170, 54, angle, "#f8e8b8") for angle in range(70, 170, 12)],
        ellipse(-67, -168, 6, 9, glove),
    )
    yield (
        ellipse(82, -290, 9, 11, glove),
        stroke("M77-295l-2-15M82-297v-17M87-296l3-15M74-286l-8-8M90-291l6-10", glove, 3.6),
    )
    yield fill("M-36-268Q-30-282-8-286V-306H8V-286Q30-282 36-268L20-244H-20Z", skin)
    yield fill(
        "M-40-272Q-16-254 0-256Q16-254 40-272L38-254L27-248L18-196L0-186L-18-196L-27-248L-38-254Z",
        "#701c2c",
    )
    face = [
        [
            kit.frond(
                f"6 -34 {10 + n * 9} {-74 + n * 6} {30 + n * 16} {-104 + n * 20}",
                15,
                "#243830 #38503c",
                2,
            )
            for n in range(3)
        ],
        ellipse(0, -14, 26, 28, "#301c1c"),
        ellipse(0, -2, 18, 24, skin),
    ]
    face += [fill("M-30-22Q-12-16 0-15Q12-16 30-22Q26 6 8 3L0 7L-8 3Q-26 6-30-22Z", "#fffcf0")]
    face += [
        kit.mirrored(fill("M4-5Q10-14 19-10Q14-1 4-5Z", INK)),
        ellipse(0, 13, 4.5, 2.2, "#8c2430"),
    ]
    yield place(face, 2, -320, 1, 9), stroke("M-9-288q9 12 18 0", "#fffcf0", 3, dash="1 4")


def spill() -> Drawing:
    yield fill(kit.blob(POOL), kit.radial("#fff4b8 #f0b440@.45 #98601c", 0.55, 0.3, 0.7))
    yield [
        stroke(kit.oval(335, 1005, r, r * 0.2), "#fff4c8", 2, 0.7, dash="70 24")
        for r in (50, 85, 125)
    ]
    gold = linear("#e8a438 #ffe090@.5 #fff4c0", 0, 830, 0, 1000)
    yield fill(
        (
            "M238 818Q335 852 432 818Q426 850 400 866Q362 884 356 950Q354 996 380"
            " 1006H290Q318 996 316 950Q310 884 272 866Q244 850 238 818Z"
        ),
        gold,
    )
    yield [
        stroke(f"M{335 + n * 20} 842Q{335 + n * 3} 880 {335 + n * 4} 998", "#fffce0", 1.6, 0.7)
        for n in range(-3, 4)
    ]
    for x, y in ((252, 930), (414, 956), (280, 975)):
        yield (
            ribbon([(x, 838), (x, y - 50), (x, y)], [12, 3, 2], gold),
            ellipse(x, y, 4, 7, "#ffe090"),
        )
    yield glow(335, 990, 110, "#fff4c0", 0.6)


def footprints() -> Drawing:
    for step, (x, y, angle) in enumerate(kit.along("420 1110 540 1140 670 1130 800 1085", 3)):
        shoe = [
            glow(0, 0, 36, "#f8b848", 0.5, 20),
            ellipse(6, 0, 12, 5.5, "#ffe090"),
            ellipse(-13, 0, 4, 4, "#ffe090"),
        ]
        yield place(shoe, x, y + step % 2 * 22, 1, angle)


def cleaner() -> Drawing:
    yield glow(30, 0, 110, INK, 0.9, 16), ribbon("-8 -130 -14 -66 -24 -6", [32, 23, 18], "#181e2c")
    yield (
        ribbon("4 -130 20 -70 16 -6", [32, 23, 18], "#181e2c"),
        stroke("M-28-4h20M12-4h22", INK, 11),
    )
    yield (
        stroke("M40-222L104-16", "#887050", 5),
        [
            ribbon(f"103 -22 {104 + n * 3} -6 {106 + n * 7} 2", [4, 5, 3], "#98988c")
            for n in range(-4, 5)
        ],
    )
    yield ribbon("20 -216 34 -186 50 -190", [20, 16, 12], "#202c3c"), circle(50, -190, 7, "#a88068")
    yield (
        ellipse(38, -248, 17, 19, "#a88068"),
        fill("M52-248l8 12-10 2z", "#a88068"),
        ellipse(26, -248, 8, 12, "#98989c"),
    )
    yield fill("M18-258Q28-280 52-266L70-248Z", "#181e2c")
    coat = "M-32-96Q-40-190-6-228Q16-244 34-226Q34-180 24-150L30-98Q0-88-32-96Z"
    yield kit.solid(coat, "#304058", "#141c2c", "#f8c870", (-1, 0), 16)
    yield ribbon("8 -212 22 -162 60 -146", [23, 18, 13], "#3c4c64"), circle(64, -145, 8, "#a88068")


def draw() -> Drawing:
    yield bare_room(), frame(), kit.clip(GLASS, ballroom(), place(masked_lady(), 335, 806, 1))
    yield kit.clip(GLASS, stroke("M120 520L400 130M150 590L460 160", "#ffffff", 22, 0.1))
    yield stroke(GLASS, "#f8d888", 3), spill(), footprints(), place(cleaner(), 625, 1040, 1)
