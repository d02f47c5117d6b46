"""A pencil draws a horse's way out as fast as an eraser can rub it away."""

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
    linear,
    place,
    ribbon,
    stroke,
)

CARD = Card(
    description=(
        "A sketched horse, turning real and chestnut at the head, gallops over a bridge that a "
        "pencil draws ahead and a pink eraser rubs out behind, raising a graphite storm."
    ),
    hero="object",
    mood="angry",
    light="pale",
    viewpoint="above",
    indoors=True,
    themes=("escape", "quarrel", "making", "freedom"),
    interaction=True,
)

GRAPHITE = "#34384c"
SHEET = "M30 84L742 40L786 1120L62 1166Z"
HORSE = (
    "M-150-48C-110-70-60-42-10-46Q24-50 44-66C70-120 110-160 158-164L162-188L176-162"
    "Q196-150 206-132L240-88Q244-72 228-68Q214-66 204-78Q170-86 158-106Q136-70 132-30"
    "Q134-10 128 4L184 8Q198 10 200 22L230 70L246 82L232 94L216 78L182 32L106 40"
    "Q90 52 60 50Q-10 58-76 28Q-88 56-122 70L-160 92L-204 142L-210 160L-232 158L-218 134"
    "L-182 80Q-180 68-170 66L-152 44C-184 16-184-28-150-48Z"
)
FAR_LEGS = (
    "M70 30L132 72L106 108L88 112L92 128L114 120L152 78Q156 68 148 60L112 20Z"
    "M-130 30L-132 84Q-140 92-136 102L-128 156L-130 172L-106 174L-115 154L-118 102L-78 50L-70 10Z"
)


def desk() -> Drawing:
    yield kit.backdrop(linear("#8c949c #404458"))
    yield kit.streaks(200, 0, 0, 800, 1200, "#a8acac #303448", 260, 88, 3, 0.4)
    yield place(fill(SHEET, "#20243c", 0.6, 8), -8, 12)
    yield fill(SHEET, kit.radial("#fffcec #f4ecd8@.5 #b8bccc", 0.75, 0.38, 0.9))


def landscape() -> Drawing:
    for ridge, tone in (
        ("M90 470L200 330l30 14 62-110 48 62 80-126 46 84 24 10 44 70 40-40 130 150", 0.45),
        ("M90 560l110-90 60 30 90-70 120 90 90-50 180 80", 0.3),
    ):
        slope = ridge + "V680H90Z"
        yield (
            fill(slope, linear(f"#607898/{tone} #a8b8c0/0@.7")),
            stroke(ridge, GRAPHITE, 1.6, 0.55),
        )
    yield fill(
        "M420 170l46 84 24 10 44 70 20 70-90-30-34-70 12-40zM292 234l48 62 10 90-54-50 10-40z",
        linear("#485070/.45 #485070/0"),
    )
    yield [
        kit.pine(x, 1090 + jitter(16), between(70, 130), "#70788c")
        for x in (590, 625, 665, 700, 735)
    ]
    yield glow(420, 1020, 260, "#78a8c0", 0.6, 70)
    yield glow(620, 490, 220, "#f8d078", 0.65), glow(600, 260, 200, "#a8ccd8", 0.5, 110)
    yield [kit.bird(x, y, 0.5, GRAPHITE, -10) for x, y in kit.points("540 190 590 160 500 140")]
    stones = (
        "M120 770Q380 690 620 742L600 790Q540 800 520 860L506 980H470C470 790 250 790 250 980H120Z"
    )
    masonry = [
        kit.bricks(100, 700, 630, 990, "#ece4d4 #dcd8d0 #f4ecdc", 40, 20),
        kit.streaks(500, 100, 720, 560, 990, GRAPHITE, 34, -55, 1.1, 0.3),
    ]
    yield (
        fill(stones, "#70748a"),
        kit.clip(
            stones, masonry, glow(610, 790, 130, "#f8f0dc", 1), glow(130, 810, 230, "#f4ece0", 1)
        ),
    )
    yield stroke(
        "M120 770Q380 690 620 742Q650 748 668 758M470 980C470 790 250 790 250 980", GRAPHITE, 3.5
    )
    yield (
        stroke("M480 980C484 772 236 772 238 980", GRAPHITE, 1.5, 0.7),
        stroke("M600 800Q690 810 716 960", GRAPHITE, 1.4, 0.4, dash="12 10"),
    )
    yield kit.streaks(110, 230, 980, 720, 1080, GRAPHITE, 70, -3, 1.6, 0.45)


def storm() -> Drawing:
    yield glow(20, 420, 360, "#20243c", 1, 560), glow(120, 110, 460, "#20243c", 0.85, 220)
    for _ in range(420):
        y = between(70, 860)
        x, radius = between(-20, 60 + 330 * max(0, 1 - y / 560) ** 1.3), between(25, 95)
        start = between(0, 360)
        loop = [kit.polar(x, y, radius - n * 4, start + n * 55) for n in range(6)]
        yield stroke(kit.curve(loop), GRAPHITE, between(0.7, 2.2), between(0.15, 0.55))
    yield stroke("M200 150l-30 62 16 12-44 70 14 10-40 96M142 294l-44 24-10 40", "#fffcec", 4.5)
    yield stroke("M20 1050L190 960 50 930 215 860 70 830 190 770", "#f4ece0", 62, 0.95, 9)


def horse() -> Drawing:
    for n in range(34):
        yield ribbon(
            (
                f"-156 -42 -200 {-62 + jitter(10):.0f} -240 {-50 + jitter(22):.0f} {-270 - n}"
                f" {-66 + jitter(44):.0f}"
            ),
            [2, 2.4, 1.6, 0.3],
            GRAPHITE,
            0.8,
        )
    yield (
        fill(FAR_LEGS, linear("#d8d4d0@.35 #58281c@.75", -140, 0, 150, 0)),
        stroke(FAR_LEGS, GRAPHITE, 2),
    )
    coat = linear("#f8f0e0@.3 #e0a060@.48 #a84c24@.64 #80341c", -230, 0, 245, 0)
    modelling = [
        glow(84, -14, 46, "#f0a858", 0.7),
        glow(110, -104, 34, "#f0a858", 0.5),
        glow(60, 56, 100, "#401818", 0.7, 34),
        glow(236, -76, 34, "#281418"),
        glow(238, 84, 50, "#281418"),
    ]
    sketch = [
        stroke(kit.oval(-122, -6, 50, 46) + kit.oval(-40, 0, 74, 42), GRAPHITE, 1.2, 0.5),
        kit.streaks(110, -200, 10, 0, 100, GRAPHITE, 26, -55, 1.1, 0.5),
    ]
    yield (
        fill(HORSE, coat),
        kit.clip(HORSE, modelling, sketch, stroke("M190-146L232-90", "#fff4e0", 6)),
    )
    yield stroke(HORSE, linear(f"{GRAPHITE}@.4 #58281c@.7", -230, 0, 245, 0), 2.6)
    yield stroke("M158-106q-4-16 8-24M62-40q-14 40 14 66M-76 28q-2-30-18-46", "#502820", 1.8, 0.6)
    yield (
        ellipse(187, -130, 6, 4.5, "#140c10", 1, 35),
        circle(188, -132, 1.4, "#ffffff"),
        ellipse(230, -84, 3, 4.5, "#140c10"),
    )
    for x, y, _ in kit.along("40 -62 76 -114 118 -150 164 -160", 18):
        reach = between(40, 78)
        yield ribbon(
            [(x + 4, y + 4), (x - reach / 2, y - 14 + jitter(5)), (x - reach, y - 8 + jitter(14))],
            [9, 7, 0.4],
            kit.any_of("#281418 #482018 #683020"),
        )


def pencil() -> Drawing:
    yield fill("M0 0L86-23V23Z", linear("#fcecc8 #c09868")), fill("M0 0L28-7.5V7.5Z", GRAPHITE)
    for y, colour in ((-23, "#ffd860"), (-8, "#f0a828"), (8, "#b87020")):
        yield fill(f"M88 {y}H900v16H88q-14-8 0-16z", colour)
    yield stroke("M100-16H890", "#fff4c0", 2, 0.8)


def eraser() -> Drawing:
    yield place(fill(kit.box(-130, -60, 260, 140, 26), "#20243c", 0.6, 9), -22, 14)
    yield fill(kit.box(-130, -50, 256, 128, 24), linear("#c86068 #8c3c54"))
    grime = [
        glow(128, -10, 60, GRAPHITE, 0.85, 90),
        kit.streaks(40, 60, -64, 130, 46, GRAPHITE, 40, 0, 1.6, 0.4),
    ]
    yield kit.solid(
        kit.box(-130, -66, 256, 112, 24),
        linear("#f8a8a0 #e07880"),
        None,
        "#ffe0d0",
        (0.5, -1),
        14,
        grime,
    )
    yield (
        kit.rect(-134, -68, 120, 114, linear("#6080a8 #405c8c")),
        kit.rect(-134, 46, 120, 34, "#28385c"),
    )
    yield kit.rect(-40, -68, 10, 114, "#f4ecd8"), kit.rect(-40, 46, 10, 34, "#9898a8")


def draw() -> Drawing:
    yield desk(), kit.clip(SHEET, landscape(), storm()), place(horse(), 392, 578, 1, -7)
    yield (
        ribbon("668 758 720 730 900 640", [2, 34, 46], "#50587c", 0.25),
        place(pencil(), 668, 758, 1.05, -80),
    )
    yield place(eraser(), 140, 930, 1.08, -52)
    for _ in range(70):
        x, y = kit.polar(220, 810, between(30, 130), between(-150, 80))
        yield place(
            stroke("M-4 0q4-4 8 0", kit.any_of("#d87078 #70607c"), between(2, 4)),
            x,
            y,
            1,
            between(0, 360),
        )
