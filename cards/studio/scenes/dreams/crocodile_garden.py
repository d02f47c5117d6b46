"""A perfect island garden is a crocodile, and only the dog has noticed."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import Drawing, Point, between, circle, ellipse, fill, glow, ribbon, stroke
from cards.studio.kit.animals import animal
from cards.studio.kit.figures import distant_figure

CARD = Card(
    description=(
        "Seen from above, an island of clipped hedges and rose beds is a crocodile with fence-"
        "post teeth; people with pink parasols stroll towards its jaws, leaving a dog behind."
    ),
    hero="animal",
    mood="eerie",
    light="day",
    viewpoint="above",
    themes=("disguise", "hunger", "danger", "garden"),
)

SPINE = "170 130 330 70 500 105 545 220 440 330 300 430 235 570 275 710 350 800"
WIDTHS = (4, 44, 76, 112, 165, 230, 250, 205, 175)
LEGS = (
    "420 370 520 420 560 390 630 420",
    "350 340 270 270 215 290 160 250",
    "310 630 440 600 470 640 550 620",
    "210 660 100 700 100 770 66 830",
)
UPPER = (
    "M-30-84C20-130 70-140 120-118C170-96 200-84 280-104C330-116 350-150 392-140C426-128 428-84 "
    "404-66C320-40 220-26 100 14C60 40 10 90-30 84Z"
)
LOWER = "M-20 30L100 14C200 50 290 76 380 84C404 92 400 124 370 130C260 140 120 130-20 88Z"
GREENS = "#1c4c28 #38782c #6aa830 #b0d848"


def on_back(index: int, side: float) -> Point:
    x, y, angle = kit.along(SPINE, 10)[index]
    span, part = divmod(index / 10, 1)
    width = kit.lerp(WIDTHS[int(span)], WIDTHS[min(int(span) + 1, 8)], part)
    return kit.polar(x, y, side * width / 2, angle + 90)


def lake() -> Drawing:
    yield kit.backdrop(kit.linear("#1c5048 #0a2a2c@.45 #061820", 0, 0, 1, 1))
    yield (
        kit.wisps(14, 0, 1200, "#4a8878 #286058", 0.25, 9),
        kit.streaks(240, 0, 0, 800, 1200, "#38786c #04141c", 80, -4, 3, 0.4),
    )
    for spread in (50, 100, 160):
        yield stroke(
            kit.taper(SPINE, [w + spread for w in WIDTHS]),
            "#80c0a0",
            2,
            14 / spread,
            dash="120 20 50 30",
        )
    for box in (
        (660, 120, 800, 340),
        (0, 960, 220, 1200),
        (0, 330, 70, 500),
        (200, 1120, 330, 1200),
    ):
        for x, y in kit.scatter(9, *box):
            pad = fill(
                "M0 0L28-8A29 29 0 1 0 29 4Z",
                kit.radial(f"#58904c {kit.any_of('#245c40 #1c4838')}"),
            )
            yield kit.place(pad, x, y, between(0.6, 1.4), between(0, 360))
            if kit.sometimes(0.25):
                yield kit.flower(x, y, 20, "#e86898 #ffe0e8", "#ffd850", 11)


def hedge(path: str, box: tuple[float, float, float, float], count: int) -> Drawing:
    leaves = [
        kit.leaf(x, y, between(8, 15), between(0, 360), kit.any_of(GREENS), 0.8)
        for x, y in kit.scatter(count, *box)
    ]
    yield kit.place(fill(path, "#020c10", 0.6), 12, 16)
    yield kit.solid(path, "#4c8c2c", "#0c3028", "#e0f478", depth=18, texture=leaves)


def roses(x: float, y: float, radius: float) -> Drawing:
    yield (
        circle(x + 3, y + 4, radius + 5, "#143828"),
        circle(x, y, radius + 4, "#38782c"),
        circle(x, y, radius - 2, "#802850"),
    )
    for _ in range(int(radius * 1.2)):
        yield kit.ball(
            *kit.polar(x, y, (radius - 4) * between(0, 1) ** 0.5, between(0, 360)),
            4.6,
            kit.any_of("#ff88b0 #ffc0d4 #f05890"),
        )


def body() -> Drawing:
    for leg in LEGS:
        x, y, angle = kit.along(leg)[-4]
        toes = ""
        for turn in (-58, -20, 20, 58):
            tip = kit.polar(x, y, 58, angle + turn)
            toes += kit.taper([(x, y), tip], [32, 14])
            yield kit.leaf(*kit.polar(x, y, 52, angle + turn), 26, angle + turn, "#fff4dc")
        yield fill(toes, "#58982c")
        xs, ys = zip(*kit.points(leg), strict=True)
        yield hedge(
            kit.taper(leg, [100, 70, 48, 40]),
            (min(xs) - 40, min(ys) - 40, max(xs) + 40, max(ys) + 40),
            320,
        )
    yield hedge(kit.taper(SPINE, WIDTHS), (100, 40, 610, 860), 2600)
    yield ribbon(SPINE, [w * 0.7 for w in WIDTHS], "#e8dca8")
    for index in range(3, 78, 3):
        for inner, outer in ((0.16, 0.64), (-0.16, -0.64)):
            bed = kit.polygon(
                [
                    on_back(index, inner),
                    on_back(index, outer),
                    on_back(index + 2, outer),
                    on_back(index + 2, inner),
                ]
            )
            yield (
                kit.place(fill(bed, "#143828"), 3, 4),
                fill(bed, kit.linear("#b8dc48 #68a830")),
                stroke(bed, "#2c6428", 1 + index / 16),
            )
            if index > 30 and index % 2:
                yield roses(*on_back(index + 1, (inner + outer) / 2), 15 if index < 44 else 20)
        for side in (-0.9, 0.9):
            x, y = on_back(index, side)
            yield (
                ellipse(x + 7, y + 8, 5 + index / 7, 3 + index / 8, "#082420", 0.6, 45),
                kit.ball(x, y, 5 + min(index, 55) / 6, "#70b030"),
            )


def posts(edge: str, direction: int) -> Drawing:
    yield kit.place(stroke(kit.curve(edge), "#d8d8c8", 4), 0, direction * 12)
    for x, y, _ in kit.along(edge, 5):
        yield kit.place(
            fill(
                f"M-7-6H7V20L0 {between(34, 42):.0f}L-7 20Z", kit.across("#ffffff #fffaf0 #b8c4c8")
            ),
            x,
            y,
            0.55 + x / 620,
            squash=direction,
        )


def jaws() -> Drawing:
    yield fill("M90 10L330-50Q280 20 340 84Z", kit.across("#701838 #40142c/0"))
    yield posts("140 30 260 68 372 88", -1), posts("150 -4 270 -36 396 -66", 1)
    yield hedge(LOWER, (-20, 10, 400, 140), 600), hedge(UPPER, (-30, -150, 430, 90), 1100)
    for walk in ("M-44 0C40 0 110-30 170-50S300-70 356-96", "M-20 2C30 70 200 100 366 108"):
        yield stroke(walk, "#1c4828", 27), stroke(walk, "#f0e4b4", 20)
    yield roses(384, -112, 17), roses(30, 40, 16)
    yield hedge(kit.oval(84, -112, 72, 58), (10, -172, 160, -50), 180)
    pond = "M30-112Q80-166 140-100Q80-60 30-112Z"
    yield (
        glow(84, -108, 100, "#ffd030", 0.6),
        stroke(pond, "#102820", 14),
        fill(pond, kit.radial("#fff8a0 #ffc820@.6 #d87810")),
    )
    yield (
        ellipse(92, -109, 8, 28, "#0c1418"),
        circle(76, -120, 5, "#ffffff"),
        stroke(kit.oval(90, -109, 24, 19), "#fff8c0", 1.5, 0.7),
    )
    yield kit.place(
        [fill("M-12 0Q0 12 10 0Q6-6 9-14L15-13Q8-24 4-14Q4-2-12-6Z", "#ffffff")], 58, -108, 1.1, -44
    )
    yield ribbon("20 -134 84 -146 152 -104", [4, 22, 6], "#24582a")


def fountain(x: float, y: float) -> Drawing:
    yield (
        circle(x + 5, y + 6, 38, "#143828", 0.6),
        circle(x, y, 37, "#f8f0d8"),
        circle(x, y, 30, kit.radial("#b8f0f0 #3890a8")),
    )
    for reach in (-24, -13, 13, 24):
        yield stroke(f"M{x} {y}q{reach / 2} -70 {reach} 2", "#ffffff", 2.6, 0.9)


def stroller(x: float, y: float, colour: str) -> Drawing:
    yield (
        ellipse(x + 12, y + 2, 22, 7, "#143828", 0.5),
        distant_figure(x, y, 62, colour, "walk", skirted=True),
    )
    shade = [
        fill(
            "M-28 0Q-24-24 0-25Q24-24 28 0Q20-6 13 2Q6-4 0 3Q-6-4-13 2Q-20-6-28 0",
            kit.across("#ffd0e0 #f84890"),
        ),
        stroke("M-13 2Q-12-18 0-25Q12-18 13 2M0-30V30", "#fff0f4", 1.5),
    ]
    yield kit.place(shade, x - 8, y - 62, 1, -18)


def boat() -> Drawing:
    hull = "M-84 0Q-60-44 20-40Q70-30 96 0Q70 30 20 40Q-60 44-84 0Z"
    yield (
        stroke("M600 690Q560 730 440 720", "#d8c898", 2.5),
        stroke(kit.oval(672, 672, 112, 74), "#80c0a0", 2, 0.3),
    )
    yield kit.place(
        [
            kit.place(fill(hull, "#020c10", 0.6), 8, 12),
            fill(hull, kit.linear("#68341c #b87840")),
            stroke("M-44-32v64M44-30v60", "#e0b070", 13),
            stroke(hull, "#fff0d8", 7),
        ],
        676,
        672,
        0.95,
        160,
    )
    yield animal(690, 684, 92, "dog", "sit", "afraid", facing=-1, coat="#f4e8d4").svg


def draw() -> Drawing:
    yield lake(), body(), kit.place(jaws(), 338, 800, 1.04, 44), boat(), fountain(244, 530)
    for x, y, colour in (
        (296, 440, "#fff4f0"),
        (240, 650, "#7888d8"),
        (310, 772, "#fff4f0"),
        (420, 862, "#c83868"),
        (462, 1030, "#fff4f0"),
        (590, 940, "#7888d8"),
    ):
        yield stroller(x, y, colour)
