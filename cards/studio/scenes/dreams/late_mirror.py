"""The mirror is a century behind, and the ball inside it has sprung a leak."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.hands.gouache.people import paint_person
from cards.studio.kit import Drawing, circle, ellipse, fill, glow, linear, place, ribbon, stroke
from cards.studio.kit.anatomy import Light
from cards.studio.people import Person, Pose, figure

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
    "250 985 400 975 500 1010 470 1060 560 1110 540 1170 380 1215 120 1220"
    " 40 1150 150 1090 130 1030"
)
CANDLES = Light((-1, -0.5), "#ffd880", "#141428", 0.9)
DANCER = Person(
    "slim", "gown", "topknot", "heart", "pointed", sleeves="puff", lips=True, head_size=1.1
)
LEAN_OUT = Pose(
    (24, 34),
    ((-84, -120), (84, 70)),
    ((10, -4), (-30, -60)),
    -10,
    35,
    ("hold", "open"),
    "front",
    drift=0.3,
)
CLEANER = Person("elder", "coat", "short", "long", "long", beard="moustache", hat="cap")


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
    posed = figure(350, 545, 620, DANCER, LEAN_OUT, "sly", anchor="hips", wind=(-0.1, 0))
    brocade = kit.speckles(260, 60, 520, 560, 900, "#e8b050", 3, 0.7)
    x, y = posed.near_hand
    yield [kit.leaf(x, y, 84, angle, "#f8e8b8") for angle in range(170, 280, 11)]
    yield paint_person(
        posed,
        CANDLES,
        patterns={"skirt": brocade},
        skin="#d09c70",
        hair="#301c1c",
        top="#8c2430",
        skirt="#8c2430",
        trim="#e8b050",
    )
    yield place(mask(), posed.head[0], posed.head[1], 1.55, 8)


def spill() -> Drawing:
    yield fill(kit.blob(POOL), kit.radial("#fff4b8 #f0b440@.45 #98601c", 0.5, 0.2, 0.8))
    for radius in (60, 110, 170, 240):
        ripple = stroke(
            kit.oval(320, 1030 + radius / 6, radius, radius * 0.3), "#fff4c8", 3, 0.7, dash="70 24"
        )
        yield kit.clip(kit.blob(POOL), ripple)
    gold = linear("#e8a438 #ffe090@.5 #fff4c0", 0, 830, 0, 1030)
    yield fill(
        "M100 800Q220 860 360 806Q330 860 350 930Q356 1010 400 1036H250Q284"
        " 990 250 930Q220 880 150 862Z",
        gold,
    )
    yield [
        stroke(f"M{230 + n * 30} 846Q{310 + n * 8} 900 {322 + n * 12} 1030", "#fffce0", 2, 0.7)
        for n in range(-3, 4)
    ]
    yield glow(325, 1020, 130, "#fff4c0", 0.6)


def footprints() -> Drawing:
    for step, (x, y, angle) in enumerate(kit.along("570 1180 650 1170 730 1150 810 1110", 3)):
        shoe = [
            glow(0, 0, 36, "#f8b848", 0.5, 20),
            ellipse(6, 0, 12, 5.5, "#ffe090"),
            ellipse(-13, 0, 4, 4, "#ffe090"),
        ]
        yield place(shoe, x, y + step % 2 * 22, 1, angle)


def cleaner() -> Drawing:
    posed = figure(
        580, 1075, 470, CLEANER, "dig", "bliss", near_hand=(632, 850), far_hand=(674, 925)
    )
    strands = [
        ribbon(f"728 1030 {730 + n * 5} 1056 {732 + n * 11} 1072", [6, 8, 4], "#b8b8a8")
        for n in range(-4, 5)
    ]
    mop = stroke("M598 784L730 1036", "#a88858", 8), strands
    yield kit.contact_shadow(630, 1078, 170, 0.9)
    yield paint_person(
        posed,
        CANDLES,
        mop,
        skin="#b88c70",
        hair="#b8b8bc",
        top="#485c78",
        legs="#202838",
        hat="#283044",
        trim="#687890",
    )


def mask() -> Drawing:
    for n in range(3):
        plume = f"-16 -34 {-24 - n * 9} {-74 + n * 6} {-50 - n * 16} {-104 + n * 20}"
        yield kit.frond(plume, 15, "#245848 #38806c", 2)
    yield fill("M-32-20Q-12-14 0-13Q12-14 32-20Q28 10 8 7L0 10L-8 7Q-28 10-32-20Z", "#fffcf0")
    yield kit.mirrored(fill("M4-1Q11-12 21-7Q15 4 4-1Z", INK))
    yield circle(-12, -4, 2, "#ffe090"), circle(12, -4, 2, "#ffe090")


def draw() -> Drawing:
    sheen = stroke("M120 520L400 130M150 590L460 160", "#ffffff", 22, 0.1)
    mirror = frame(), kit.clip(GLASS, ballroom(), sheen), stroke(GLASS, "#f8d888", 3)
    yield bare_room(), place(kit.turned(mirror, 13, 335, 850), -170, -130, 1.14)
    above_the_gold = "M60 0H800V700H470Q400 790 340 822Q220 870 110 810L40 700Z"
    yield kit.clip(above_the_gold, masked_lady()), spill(), footprints(), cleaner()
