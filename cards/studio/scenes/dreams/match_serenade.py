"""A match courts an ice cube. Neither will last the evening, and her thaw shows what she kept."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import Drawing, between, circle, ellipse, fill, glow, ribbon, stroke

CARD = Card(
    description=(
        "A burning match bows and takes the hand of a blushing, melting ice cube with a violet "
        "frozen inside her, while other matches peep from their box."
    ),
    hero="object",
    mood="tender",
    light="lamplit",
    viewpoint="close-up",
    indoors=True,
    themes=("love", "time", "danger", "secret"),
    interaction=True,
)

WOOD = kit.linear("#ffd890 #e8a858 #b87038", 0, 520, 0, 1050)


def kitchen() -> Drawing:
    yield kit.backdrop(kit.radial("#d8782c #7a3430@.25 #2a1c48@.55 #0c0e2a", 330, 380, 720))
    for x, y in [(col * 130 + row % 2 * 65, row * 105) for row in range(9) for col in range(7)]:
        yield kit.faded(kit.flower(x, y, 28, "#ffb060 #ffb060", "#ffe0a0", 6), 0.08)
    teapot = "M560 860C470 700 520 480 680 440Q690 400 740 396Q720 350 760 345Q800 350 800 400V860Z"
    sprigs = [
        kit.frond(stem, 44, "#3a4a8c #2c3a78")
        for stem in ("640 640 660 540 740 480", "720 640 750 580 810 560")
    ]
    yield kit.solid(
        kit.taper("600 660 530 600 520 520 480 490", [70, 44, 28, 22]),
        "#1a2050",
        None,
        "#c87848",
        (-1, -0.6),
        22,
    )
    yield kit.solid(teapot, "#1a2050", "#0a0c24", "#c87848", (-1, -0.6), 26, sprigs)
    yield stroke("M676 444Q740 466 800 452", "#8a6048", 4)
    yield kit.rect(0, 840, 800, 360, kit.radial("#c8803c #6a3830@.45 #14102c", 300, 930, 560))
    yield kit.streaks(260, 0, 845, 800, 1200, "#2a1428 #e8a058 #3a1c2c", 240, -2, 3.5, 0.4)
    yield stroke("M0 905L800 885M0 1010L800 985M0 1160L800 1125", "#1a0e24", 3, 0.6)


def sibling() -> Drawing:
    yield kit.rect(-8, 0, 16, 130, kit.across("#8a5838 #e8b070"))
    yield ellipse(0, 0, 20, 26, kit.radial("#f8805c #a02430", 0.7, 0.3, 0.8))
    for x in (-5, 10):
        yield ellipse(x, -2, 6, 7.5, "#fff4dc"), circle(x + 2, -4, 3.2, "#20102c")
    yield stroke("M-12-11l8-5M8-16l9 4", "#40101c", 2), ellipse(4, 14, 3.5, 4.5, "#40101c")


def matchbox() -> Drawing:
    yield kit.contact_shadow(80, 900, 190, 1), fill("M-10 770L50 742H206L170 780Z", "#20122c")
    yield [
        kit.place(sibling(), x, y, 1, angle)
        for x, y, angle in ((28, 705, -8), (76, 676, 3), (124, 716, 10), (172, 728, 24))
    ]
    yield fill("M170 780L206 742V856L170 900Z", kit.linear("#c87848 #6a3830"))
    yield kit.rect(-10, 778, 180, 122, kit.across("#1c3050 #3c7078"))
    yield (
        stroke(kit.box(4, 792, 152, 94, 8), "#d8a858", 3),
        kit.flower(80, 840, 36, "#e8c070 #c04838", "#f8d890"),
    )


def flame() -> Drawing:
    yield glow(330, 350, 400, "#ffb040", 0.85)
    outer = (
        "M292 560C190 490 196 370 262 290C310 230 330 170 296 84C392 130 420 200 408 262"
        "C440 250 456 220 454 190C510 290 470 400 424 450Q410 520 292 560Z"
    )
    tongues = [
        ribbon(
            [(x, 540), (x - 50, 420), (x + 14, 290), (x + between(10, 40), between(110, 220))],
            [4, 18, 10, 0],
            kit.any_of("#fff0a0 #ff9428 #ffd050"),
            0.55,
        )
        for x in range(250, 460, 12)
    ]
    yield fill(outer, "#ff8020", 0.9, 12)
    yield fill(outer, kit.linear("#ff7a24 #ffb830@.35 #ffe070")), kit.clip(outer, tongues)
    yield fill(
        "M305 530C240 470 256 400 306 340Q356 285 360 226C410 310 420 380 400 460Z", "#fffce4", 1, 6
    )
    yield [kit.star(x, y, between(3, 7), "#ffd070") for x, y in kit.scatter(12, 170, 90, 560, 340)]


def suitor_face() -> Drawing:
    yield kit.solid(
        kit.blob("0 -78 50 -56 64 4 44 62 0 78 -44 58 -60 0 -46 -56"),
        kit.linear("#ff9450 #e03c30@.45 #b82434"),
        "#701838",
        "#ffe0a0",
        (0.6, -1),
        18,
    )
    yield fill("M56-8Q86 16 78 24Q70 30 54 28Z", "#e84a38"), glow(-10, 26, 26, "#ffa080", 0.9)
    yield (
        stroke("M-12-2q13 13 27 0M36-4q9 10 19-1", "#3a0c20", 4.5),
        stroke("M-14-20q14-2 26-12M38-32q8 8 18 8", "#3a0c20", 4),
    )
    yield (
        ribbon("52 32 32 38 12 34 6 24", [7, 11, 5, 1], "#3a0c20"),
        ribbon("50 32 66 38 80 32 82 24", [7, 8, 4, 1], "#3a0c20"),
    )
    yield stroke("M22 50q12 10 26 0", "#3a0c20", 3.4)


def suitor() -> Drawing:
    yield kit.contact_shadow(200, 1062, 130, 0.9)
    yield (
        ribbon("246 660 170 620 128 548", [15, 12, 9], WOOD),
        ellipse(122, 536, 11, 18, "#ffd890", 1, -24),
    )
    yield (
        ribbon("194 860 168 960 104 1030", [26, 20, 14], WOOD),
        ribbon("206 860 236 950 250 1052", [28, 22, 15], WOOD),
    )
    yield (
        ribbon("104 1024 100 1044 122 1060", [15, 18, 3], "#d89850"),
        ribbon("242 1054 268 1056 298 1050", [17, 17, 2], "#f0b868"),
    )
    stick = "200 885 200 770 240 660 320 560"
    grain = [
        kit.place(stroke(kit.curve(stick), "#9a5828", 1.6, 0.6, dash=f"{70 + x} 24"), x, 0)
        for x in range(-18, 20, 7)
    ]
    yield kit.solid(
        kit.taper(stick, [44, 48, 50]),
        WOOD,
        "#7a3c30",
        "#fff4c8",
        (1, -0.5),
        13,
        [grain, glow(310, 570, 70, "#30101c")],
    )
    yield ribbon("246 690 300 770 372 790", [16, 13, 10], WOOD)
    yield kit.place(suitor_face(), 346, 508, 1, 22)
    yield kit.place(
        [fill("M0 0L-38-20Q-46 0-38 20L38-20Q46 0 38 20Z", "#24184a"), circle(0, 0, 9, "#4a3c84")],
        286,
        604,
        1,
        38,
    )


def puddle() -> Drawing:
    outline = kit.blob(
        "318 1066 372 1040 400 990 560 960 770 975 830 1050 760 1130 600 1165 470 1130 430 1090"
    )
    ripples = [
        stroke(kit.oval(600, 1030, r, r * 0.3), "#d8f4ff", 2.4, 0.5, dash="150 40")
        for r in (170, 215, 265)
    ]
    gleam = [
        glow(440, 1075, 90, "#ffc060", 1, 40),
        glow(610, 1080, 170, "#a8e4f4", 0.8, 80),
        ripples,
    ]
    yield kit.solid(outline, kit.linear("#4c9cc4 #1c3870"), None, "#e8f8ff", (-0.6, 1), 16, gleam)
    yield ellipse(380, 1130, 24, 8, "#78c0dc"), ellipse(374, 1128, 9, 2.5, "#fff0c8")


def violet() -> Drawing:
    yield glow(0, 0, 100, "#ffffff", 0.7), stroke("M0 0Q24 50 6 96", "#3c9470", 5)
    yield kit.leaf(12, 78, 58, -25, "#4ca880"), kit.leaf(12, 84, 50, -160, "#3c9470")
    for angle in (-125, -55, 170, 10, 90):
        yield kit.place(
            ellipse(26, 0, 28, 21, kit.across("#f0e0ff #8a44d0@.4 #5a2ca8")), angle=angle
        )
    yield circle(0, 0, 8, "#ffd440")


def ice_cube() -> Drawing:
    outline = (
        "M-150-130Q-146-170-104-188L-40-226Q-24-234 10-232H170Q212-230 212-186V90"
        "Q212 124 180 148L150 176Q134 190 90 190H-120Q-176 194-160 150Q-144 60-150-130Z"
    )
    inside = [
        fill("M-160-150L-40-240H220L132-150Z", kit.across("#fff0cc #a8dcf0"), 0.85),
        fill("M132-150L220-240V120L132 200Z", kit.linear("#4c98cc #24488c"), 0.8),
        kit.streaks(46, -150, -220, 210, 190, "#ffffff #5cb0dc", 130, -62, 12, 0.22),
        stroke("M-130-150H104Q132-150 132-120V160M128-146L196-214", "#f4fcff", 6, 0.8),
        stroke("M-150 170L-50 100H205M-50 100V40", "#e0f8ff", 4, 0.25),
        glow(-160, -130, 190, "#ffd088", 0.85),
        [
            stroke(kit.oval(x, y, between(2, 7)), "#ffffff", 1.6, 0.7)
            for x, y in kit.scatter(36, -130, 50, 200, 180)
        ],
    ]
    yield glow(20, 0, 330, "#58b0f0", 0.45)
    yield kit.solid(
        outline,
        kit.linear("#d8f4f8/.95 #7cc8e8/.92 #3c84c0/.9", 0, 0, 0.7, 1),
        "#2c5ca8",
        "#fff4d4",
        (-1, -1),
        22,
        inside,
    )
    yield kit.place(violet(), 44, 84, 0.98, 10)
    yield glow(-104, -28, 50, "#ff6c88"), glow(42, -28, 56, "#ff6c88")
    for x, side in ((-84, -1), (16, 1)):
        eye = [
            stroke("M-23 0Q0 22 23 0", "#1c2c68", 5),
            stroke("M22 1l11 4M15 8l8 9M5 11l3 11", "#1c2c68", 3),
            stroke("M-18-34Q4-38 24-22", "#3c64a8", 3.4),
        ]
        yield kit.place(eye, x, -72, flip=side < 0)
    yield (
        stroke("M-42-52q-12 18 2 20", "#4c84bc", 3),
        fill("M-62-8Q-48-20-39-13Q-28-20-12-9Q-36 20-62-8Z", "#e0446c"),
        stroke("M-64-9Q-38 2-10-10", "#8a1c4c", 2.2),
    )
    for x, y, run in (
        (-138, -130, 60),
        (-122, -150, 26),
        (84, -150, 70),
        (108, -150, 34),
        (-146, 80, 70),
        (180, -130, 130),
    ):
        yield (
            ribbon([(x, y), (x, y + run)], [5, 3, 13], "#f0fcff", 0.85),
            kit.ball(x, y + run, 8, "#d0f0fc"),
        )
    yield kit.star(-112, -184, 20, "#ffffff")


def joined_hands() -> Drawing:
    yield ribbon("446 930 408 880 396 810 372 780", [40, 22, 15, 16], kit.across("#e8f8f4 #8cd0e8"))
    yield ellipse(376, 794, 20, 10, "#ffd890", 1, 8), ellipse(374, 779, 19, 10, "#e0f6fc", 1, 15)
    yield [kit.ball(366, y, 6, "#a8e0f4") for y in (830, 880, 960)]
    steam = [
        ribbon(wisp, [2, 14, 9, 0], "#ffffff", 0.45)
        for wisp in (
            "470 630 490 580 472 530 506 470",
            "520 610 546 560 530 510 560 440",
            "372 770 360 730 380 690 368 650",
        )
    ]
    yield kit.blurred(steam, 4)


def draw() -> Drawing:
    yield kitchen(), matchbox(), flame(), puddle(), suitor()
    yield kit.place(ice_cube(), 572, 852, 1, -9), joined_hands()
