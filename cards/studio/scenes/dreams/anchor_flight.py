"""The heaviest thing in the harbour has joined the migration."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    between,
    circle,
    ellipse,
    fill,
    glow,
    jitter,
    place,
    ribbon,
    stroke,
)
from cards.studio.kit.animals import posed_bird
from cards.studio.kit.figures import Light

CARD = Card(
    description=(
        "A huge rusty anchor with feathered flukes flies among white geese, towed by a ribbon, "
        "its chain lifting a tugboat's nose from the mud."
    ),
    hero="object",
    mood="triumphant",
    light="pale",
    viewpoint="below",
    themes=("escape", "journey", "flight", "family"),
    interaction=True,
)

INK = "#30202c"
SUN = Light((-1, -0.2), "#fff8e0", "#385888")
ANCHOR = (
    "M0-52Q30-22 80-16Q190 4 246 104L274 78Q312 160 300 246Q230 212 178 150L208 136"
    "Q160 66 84 58Q38 58 36 110L24 470H-24L-36 110Q-38 58-84 58Q-160 66-208 136L-178 150"
    "Q-230 212-300 246Q-312 160-274 78L-246 104Q-190 4-80-16Q-30-22 0-52Z"
)


def sky() -> Drawing:
    yield kit.backdrop(kit.linear("#78c0d4 #a0dcdc@.4 #e4f4dc@.72 #ffd8a0@.9"))
    yield glow(40, 760, 520, "#fff8c0", 0.9)
    yield [kit.beam(0, 820, 1100, angle, 7, "#fffbd8", 0.4) for angle in (-76, -52, -24)]
    yield kit.cloud(760, 1040, 250, 230, "#ffecc8", "#88b0c8", 0.9, 70)
    yield kit.cloud(100, 1090, 330, 130, "#fff0c8", "#e0b0a8", 0.9, 60)
    yield kit.wisps(14, 60, 700, "#e8fcf0", 0.25, 8)
    for index in range(-5, 7):
        yield kit.bird(400 - abs(index) * 16 + index * 8, 1010 + index * 5, 0.3, "#7890a4")


def borrowed_feathers() -> Drawing:
    for length in (230, 150):
        for index, (x, y, _) in reversed(
            list(enumerate(kit.along("70 30 170 62 240 130 282 190", 4)))
        ):
            reach = length * (0.55 + index / 24)
            vane = kit.taper([(0, 0), (reach / 2, -5), (reach, 6)], [14, 32, 32, 2])
            feather = [
                fill(vane, kit.across("#6888b0 #e8ecf0@.55 #fffbe8")),
                stroke(vane + f"M0 0Q{reach / 2}-6 {reach - 10} 4", "#486890", 1.5, 0.7),
            ]
            yield place(feather, x, y, 1, 92 - index * 3.2 + jitter(3))


def rust(count: int) -> Drawing:
    for x, y in kit.scatter(count, -300, -40, 300, 500):
        yield glow(x, y, between(20, 60), kit.any_of("#f8a848 #702820 #48988c #e87030"), 0.8)
    yield kit.speckles(1500, -300, -50, 300, 480, "#581c1c #ffc070 #983820", 4, 0.55)


def crab() -> Drawing:
    for side in (-1, 1):
        half = [
            stroke("M14 4l16 2 6 16M12 8l10 6 2 12M16-6L36-18L38-36M6-10l3-14", "#c82830", 4.5),
            fill("M38-32Q18-46 32-68L39-50L50-66Q60-42 38-32Z", "#e83c38"),
            circle(9, -26, 6, "#ffffff"),
            circle(10, -27, 3, INK),
        ]
        yield place(half, flip=side < 0)
    yield ellipse(0, 0, 25, 16, kit.linear("#ff7058 #c02030")), fill("M-9-3Q0 14 9-3Z", INK)


def anchor() -> Drawing:
    """Flying crown first, with the crown at the origin."""
    yield kit.mirrored(borrowed_feathers())
    yield stroke(kit.oval(0, 505, 44), "#682824", 26), stroke(kit.oval(3, 502, 44), "#d06830", 12)
    ridge = "M0 80V400M40 20Q180 20 240 130M-40 20Q-180 20-240 130"
    forging = [
        rust(70),
        stroke(ridge, "#581c20", 9, 0.4),
        place(stroke(ridge, "#ffc078", 4, 0.7), -5, -4),
    ]
    forging += [
        kit.mirrored([kit.ball(x, y, 6, "#a04828") for x, y in kit.spline("80 4 170 28 228 92", 3)])
    ]
    yield kit.solid(ANCHOR, "#cc5c28", "#381028", "#ffe8a8", (-0.8, -0.6), 24, forging)
    stock = kit.taper("-150 416 0 408 150 416", [28, 48, 28])
    grain = kit.streaks(40, -150, 390, 150, 440, "#a08868 #30202c", 80, 0, 2)
    yield kit.shaded(stock, "#6c5048", (0.5, -1), 12, grain)
    yield stroke("M-110 398v32M110 398v32M-44 390v40M44 390v40", "#d87838", 9)
    for x, y in [*kit.scatter(9, -24, 250, 16, 340), *kit.scatter(9, -280, 140, -230, 190)]:
        yield kit.flower(x, y, between(7, 12), "#486860 #c8d8b8", "#487068", 7)
    for x in (-140, -92, -66, 70, 120, 142):
        strand = [
            (x + (jitter(14) + step * 7) * (step > 0), 404 + step * 36)
            for step in range(kit.pick((4, 5, 6)))
        ]
        yield ribbon(strand, [12, 16, 7, 14, 0], kit.any_of("#3c7858 #609450 #286058"))
    yield (
        kit.mirrored([glow(52, 30, 26, "#ffc080"), stroke("M14 12q14-22 30 0", INK, 5)]),
        stroke("M-22 32Q0 60 22 32", INK, 5),
    )
    yield place(crab(), -150, -6, 1.15, -24)


def chain() -> Drawing:
    links = kit.along("186 790 196 850 250 900 326 924 410 930", 3)
    for x, y, angle in links[::2]:
        link = kit.box(-22, -13, 44, 26, 13)
        yield place([stroke(link, "#582428", 10), stroke(link, "#d87838", 4)], x, y, 1, angle)
    for x, y, angle in links[1::2]:
        yield place(
            [stroke("M-19 0h38", "#582428", 12), stroke("M-17-2h34", "#e89050", 4)], x, y, 1, angle
        )


def tugboat() -> Drawing:
    yield (
        fill("M14-30L22-150H66L70-30Z", kit.across("#e8b050 #ffe0a0")),
        kit.rect(20, -156, 48, 22, INK),
    )
    yield (
        fill(kit.box(-84, -104, 90, 90, 8), kit.across("#b84030 #f07848")),
        fill(kit.box(-92, -112, 106, 13, 5), INK),
    )
    yield kit.rect(0, -54, 110, 50, "#f0c880"), stroke("M22-38h80", "#487890", 13, dash="0.1 24")
    for x in (-60, -24):
        yield (
            circle(x, -72, 15, "#c89040"),
            circle(x, -72, 12, "#ffffff"),
            circle(x - 5, -74, 6, INK),
        )
    hull = "M-160-58Q0-4 170-24Q170 50 110 64H-70Q-146 40-160-58Z"
    keel = [
        fill("M-170 10Q0 44 180 26V80H-170Z", "#b84838"),
        kit.streaks(50, -160, -40, 170, 60, "#88b8c0 #182838", 60, 4, 2),
    ]
    yield (
        kit.shaded(hull, "#285870", (1, -1), 14, keel),
        stroke("M-160-58Q0-4 170-24", "#fff4dc", 8),
    )
    yield [stroke(kit.oval(x, y, 12), INK, 8) for x, y in kit.points("-70 -8 0 2 70 4")]


def mudflat() -> Drawing:
    yield kit.hill("-20 1090 300 1096 820 1084", kit.linear("#a0d8d0 #b89880@.15 #684c58@.6"))
    yield kit.streaks(110, 0, 1100, 800, 1200, "#e4f4e8 #4c3c4c #b8a498", 110, 0, 5, 0.7)
    yield kit.contact_shadow(570, 1140, 230)
    for x, y in kit.points("452 1030 480 1056 520 1076"):
        yield ribbon([(x, y), (x + 3, y + 40), (x, 1140)], [20, 3, 5, 24], "#6c5860")
    yield place(tugboat(), 556, 1046, 1.05, 23)
    yield fill(kit.blob("540 1150 600 1126 680 1128 740 1112 790 1160 660 1180"), "#6c5860")
    yield kit.grass(70, -10, 1190, 240, 1220, 110, "#8c8858 #586c58 #c0b078", 5)


def geese() -> Drawing:
    flight = [
        (110, 180, 66, 0.9),
        (290, 100, 72, -0.6),
        (470, 760, 64, 1),
        (70, 540, 60, -0.7),
        (720, 370, 54, 0.8),
    ]
    for x, y, size, wings in flight:
        goose = posed_bird(x, y, size, "goose", "fly", wings=wings, light=SUN)
        yield kit.turned(goose.svg, -28, x, y)
    leader = posed_bird(590, 190, 96, "goose", "fly", "joy", wings=0.9, light=SUN)
    beak_x, beak_y = leader.beak
    yield leader.svg
    yield ribbon(
        [
            (512, 300),
            (580, 268),
            (beak_x - 24, beak_y + 54),
            leader.beak,
            (beak_x + 24, beak_y + 40),
            (beak_x + 10, beak_y + 84),
        ],
        [14, 7, 13, 6, 14],
        "#d82848",
    )
    yield [kit.leaf(514, 298, 56, angle, "#e83858") for angle in (-130, 10)]


def far_harbour() -> Drawing:
    yield kit.hill("-20 1010 90 1000 220 1050 360 1092 820 1100", kit.linear("#90b0b0 #b8ccc0@.3"))
    for x, y in kit.points("130 1060 166 1072 200 1080 236 1090 100 1078 60 1086"):
        yield kit.house(x, y, 24, between(16, 30), "#fff0d8", "#c88878", "#7890a0", shade="#7890a8")
    yield (
        fill("M52 1010l7-84h16l7 84z", kit.across("#fffbe8 #a0b0c0")),
        stroke("M58 986h18M60 954h14", "#d88070", 11),
    )
    yield kit.rect(59, 912, 16, 14, "#ffe890"), fill("M55 913l12-14 12 14z", "#a06868")


def wind_and_drips() -> Drawing:
    for x, y in kit.points("120 470 250 500 400 640 560 560 330 760 600 800"):
        yield ribbon([(x, y), (x - 44, y + 56), (x - 76, y + 130)], [0, 7, 0], "#ffffff", 0.7)
    for x, y in kit.scatter(26, 90, 700, 380, 900):
        yield kit.leaf(x, y, between(8, 16), 112, kit.any_of("#58a8c0 #ffffff"))
    for step, (x, y) in enumerate(kit.spline("662 900 690 860 740 846 810 800", 3)):
        yield glow(x, y, 22 + step * 5, "#8888a8", 0.6)


def draw() -> Drawing:
    yield (
        sky(),
        far_harbour(),
        wind_and_drips(),
        mudflat(),
        chain(),
        place(anchor(), 490, 336, 1, 34),
        geese(),
    )
