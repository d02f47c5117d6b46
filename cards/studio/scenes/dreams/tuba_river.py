"""One good breath, and the drought is over."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.hands.gouache.people import paint_person
from cards.studio.kit import (
    Drawing,
    between,
    circle,
    ellipse,
    fill,
    glow,
    jitter,
    linear,
    place,
    ribbon,
    stroke,
)
from cards.studio.kit.anatomy import Light
from cards.studio.people import Person, Pose, figure

CARD = Card(
    description=(
        "A thin bandsman blows a river and a contented hippo out of his tuba; the water arches "
        "onto cracked earth, where a distant woman dances among new plants."
    ),
    hero="person",
    mood="joyful",
    light="day",
    viewpoint="level",
    themes=("music", "water", "growth", "celebration"),
    interaction=True,
)

INK = "#1c1c34"
RIVER = "388 600 420 470 480 360 590 320 690 410 730 600 722 850"
WIDTHS = [210, 170, 140, 116, 92, 74, 70]
BRASS = "#68381c #c88828@.25 #fff0a8@.55 #e0a030@.75 #905020"
STREAM = (
    "M684 846C600 880 690 905 640 945C560 1000 430 1060 470 1210H900C760"
    " 1100 790 1040 790 985C790 920 790 870 760 846Z"
)
SUN = Light((1, -0.7), "#fff0c8", "#301c48", 0.7)
BANDSMAN = Person(
    "lanky",
    "tailcoat",
    "cropped",
    "round",
    "broad",
    hat="peaked",
    belt=True,
    footwear="boots",
    head_size=1.25,
)
BLAST = Pose(
    (-12, -40), ((20, 100), (60, 120)), ((-14, -40), (52, 4)), -16, 60, ("hold", "hold"), drift=0.9
)


def dry_plain() -> Drawing:
    yield kit.backdrop(linear("#c88060 #f0bc80@.25 #fce8b8@.58 #fff0c8@.7"))
    yield glow(450, 600, 380, "#fff8dc", 0.9), kit.wisps(14, 80, 620, "#fce0b0", 0.25, 8)
    yield [kit.bird(x, y, 0.55, "#fff8e8", -15) for x, y in kit.points("130 330 180 290 100 270")]
    yield fill(
        "M-10 850V770l40-6 14-50h70l18 66 90 20 120 22 30-40h44l16 44 250 0 30-70h70v94z",
        linear("#dca484 #f8dca8"),
    )
    yield kit.rect(0, 845, 800, 355, linear("#f4d098 #c8844c@.45 #60302c"))
    rows = [
        [
            (400 + (c + jitter(0.3) + r % 2 / 2) * (30 + r * 9), 850 + (r + jitter(0.3)) ** 2 * 3.2)
            for c in range(-14, 15)
        ]
        for r in range(1, 13)
    ]
    for r in range(11):
        cracks = kit.polyline(rows[r]) + "".join(
            kit.polyline(list(pair)) for pair in zip(rows[r], rows[r + 1], strict=True)
        )
        yield stroke(cracks, "#58282c", 0.6 + r * 0.3, 0.2 + r * 0.05)


def oasis() -> Drawing:
    yield (
        stroke(STREAM, "#789c50", 90, 0.9, 18),
        fill(STREAM, linear("#c8ece0 #3c9ca8@.35 #144868")),
    )
    yield kit.clip(
        STREAM, kit.streaks(170, 400, 880, 800, 1200, "#e0f8ec #186080", 44, 0, 2.5, 0.6)
    )
    for x, y in kit.points(
        "630 880 785 880 610 935 790 980 540 1000 490 1050 795 1100 450 1120 440 1195"
    ):
        size = (y - 810) / 4.2
        yield kit.grass(26, x - 22, y - 8, x + 22, y + 8, size, "#285c44 #4c8448 #88ac54", 3, 0.3)
        yield [
            kit.flower(
                x + jitter(26),
                y - between(0.3, 0.9) * size,
                size / 9,
                "#f8a8a0 #fff0e0",
                "#e8a030",
                6,
            )
            for _ in range(3)
        ]


def hippo() -> Drawing:
    yield (
        ribbon("-66 20 -92 52 -116 62", [46, 32, 28], "#585070"),
        ribbon("40 24 78 52 100 56", [40, 30, 26], "#585070"),
    )
    yield (
        ribbon("-104 -14 -122 -26 -128 -44", [10, 6, 3], "#585070"),
        ellipse(62, -68, 8, 13, "#585070"),
    )
    hide = (
        "M-108 0C-108-66-20-74 30-54Q58-72 84-62Q96-72 106-56Q120-48 140-56Q176-58"
        " 178-22Q180 12 146 18Q110 22 84 24Q62 24 48 36C0 68-108 66-108 0Z"
    )
    blush = [glow(146, -4, 60, "#e8a8a0", 0.8), glow(-20, 50, 80, "#d8a0a0", 0.6, 30)]
    yield kit.solid(hide, "#8c80a0", "#484060", "#fff0d0", (0.3, -1), 16, blush)
    yield (
        ribbon("14 14 36 54 62 70", [44, 32, 27], "#7c7090"),
        ellipse(44, -66, 9, 14, "#7c7090", 1, -25),
    )
    yield stroke("M82-46q8-8 16 0M176-12Q136 6 102-8l-5-7", INK, 2.8), ellipse(156, -42, 5, 3, INK)


def torrent() -> Drawing:
    yield fill(kit.taper(RIVER, WIDTHS), linear("#1c6888 #2c90a4@.5 #98d8d4"))
    course = kit.along(RIVER, 16)
    for _ in range(520):
        start, offset = int(between(0, len(course) - 10)), jitter(1)
        strand = [
            kit.polar(x, y, offset * (WIDTHS[(start + n * 3) // 16] / 2 + 4), angle + 90)
            for n, (x, y, angle) in enumerate(course[start : start + 10 : 3])
        ]
        yield ribbon(
            strand,
            [0.3, between(2, 7), 0.3],
            kit.ramp("#f0fcf0 #68c0c4 #247c98 #144868", (offset + 1) / 2 + jitter(0.3)),
            0.65,
            3,
        )
    for x, y, angle in course * 3:
        yield circle(
            *kit.polar(x + jitter(9), y + jitter(9), 70 + between(0, 1) ** 2 * 50, angle - 90),
            between(1, 4),
            "#f8fff4",
            0.85,
        )
    yield (
        glow(722, 836, 130, "#ffffff", 1, 100),
        [stroke(kit.oval(722, 866, r, r * 0.16), "#ffffff", 2.5, 0.8) for r in (40, 66)],
        kit.speckles(120, 660, 770, 790, 870, "#ffffff", 3, 0.9),
    )
    yield place(hippo(), 450, 226, 1.55, -24)
    for x, y, angle in kit.along("350 400 400 340 460 300 530 272 610 262", 26):
        crest = stroke(
            "M-18 4Q0-6 14-2", kit.any_of("#f0fcf0 #a8e0dc #58b4bc"), between(2, 5), 0.85
        )
        yield place(crest, x, y + between(-3, 24), 1, angle + jitter(14))
    yield kit.goldfish(726, 560, 0.7, 85), kit.goldfish(410, 470, 0.9, -70)


def bandsman() -> Drawing:
    posed = figure(
        190,
        900,
        680,
        BANDSMAN,
        BLAST,
        "blow",
        anchor="hips",
        near_hand=(262, 850),
        far_hand=(350, 760),
        wind=(-1, -0.2),
    )
    x, y = posed.mouth
    pipe = f"M{x + 8} {y}C{x + 90} {y - 10} 270 720 262 830"
    held = [
        stroke(pipe, "#784420", 13),
        stroke(pipe, "#f0c050", 8),
        circle(x + 8, y, 10, "#ffe898"),
        place(tuba(), 392, 570, 1.35, 14),
    ]
    yield kit.contact_shadow(200, 1195, 220, 0.8, "#381c28")
    yield paint_person(
        posed,
        SUN,
        held,
        skin="brown",
        top="#34448c",
        legs="#c84030",
        hat="#c84030",
        trim="#f8d070",
        shoes=INK,
    )


def tuba() -> Drawing:
    """Upright, with the middle of its bell at the origin."""
    loop = "M-4 170V260C-4 325-72 325-68 260V200Q-66 176-48 180"
    yield stroke(loop, "#784420", 36), stroke(loop, "#d89830", 28)
    yield place(stroke(loop, "#fff0a8", 6), 4, -2)
    yield fill("M-92 0Q0 42 92 0Q22 68 14 262Q-4 272-22 262Q-26 68-92 0Z", kit.across(BRASS))
    yield stroke("M-92 0Q0 42 92 0", "#ffe898", 8), stroke("M-25 148q22 7 45 0", "#784420", 3)
    for x in (-48, -36, -24):
        yield kit.rect(x - 4, 190, 9, 74, kit.across(BRASS))
        yield stroke(f"M{x - 3} 186h6", "#fff8e8", 4)


def dancer() -> Drawing:
    woman = Person("slim", "dress", "bun", hat="kerchief", footwear="bare")
    yield kit.contact_shadow(560, 942, 50, 0.6, "#58282c")
    posed = figure(560, 940, 180, woman, "dance", "laugh", facing=-1)
    yield paint_person(posed, SUN, skin="deep", top="#c83c38", skirt="#c83c38", hat="#fff0d0")


def draw() -> Drawing:
    yield dry_plain(), oasis()
    yield ellipse(392, 570, 124, 30, "#905020", 1, 14)
    above_rim = "M0 0H800V1200H560V610L512 600Q378 625 272 540H0Z"
    yield kit.clip(above_rim, torrent()), dancer(), bandsman()
