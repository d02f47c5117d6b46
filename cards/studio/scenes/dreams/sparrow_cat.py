"""The sparrows have organised, and become the thing they feared."""

from math import dist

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
from cards.studio.kit.animals import animal
from cards.studio.kit.figures import Light

CARD = Card(
    description=(
        "Hundreds of sparrows form a gigantic arched, hissing cat above a snowy roof, where a "
        "frightened ginger cat backs against a chimney and releases a fledgling."
    ),
    hero="animal",
    mood="angry",
    light="pale",
    viewpoint="crowd",
    themes=("power", "fear", "disguise", "family"),
    interaction=True,
)

INK = "#281820"
BODY = (
    "110 500 160 330 260 210 370 190 460 270 520 420 500 620 420 640 380 500 320 440 "
    "260 500 220 620 130 640"
)
LIMBS = [
    ("150 430 80 340 70 230 120 130 200 90", 76, 50),
    ("160 580 100 700 96 800 110 900", 96, 36),
    ("210 570 200 690 190 780 226 880", 76, 34),
    ("440 580 400 700 370 800 366 890", 84, 38),
    ("490 620 500 720 570 780 640 770", 76, 48),
]
HEAD = "560 400 660 420 716 500 720 580 650 660 570 690 480 660 410 570 412 490 470 420"
EARS = (
    "420 490 404 380 420 300 470 350 520 410 420 490",
    "620 410 680 350 744 318 742 400 712 500 620 410",
)
MOUTH = "M494 590Q540 596 570 580Q600 598 644 592Q630 676 570 682Q510 672 494 590Z"


def winter_town() -> Drawing:
    yield kit.backdrop(kit.linear("#b8c4d8 #fce8c0@.35 #ffe8b0@.62 #f8c8a0"))
    yield kit.wisps(20, 30, 800, "#ffffff #c8c4d4", 0.4, 9), glow(560, 760, 420, "#fffbe8", 0.8)
    for base, wall in ((920, "#c8a8a8"), (1010, "#a08898")):
        for x in range(0, 820, 62):
            yield kit.house(
                x + jitter(14),
                base,
                60,
                between(50, 120),
                wall,
                "#fffaf4",
                "#fff0c8",
                shade="#807098",
            )
    yield kit.rect(0, 740, 800, 280, kit.linear("#fce4c0/0 #fce4c0/.45@.3 #fce4c0/.15"))


def roof() -> Drawing:
    yield kit.scales(-20, 1090, 820, 1230, "#8c5c50 #a06c58 #744c4c", INK, 54)
    snow = (
        "M-20 935Q260 905 480 985T820 1030V1170Q740 1190 660 1160T480 1160T300 1130T140 "
        "1140T-20 1120Z"
    )
    drifts = kit.streaks(70, 0, 930, 800, 1170, "#c4c4e0 #ffffff", 130, 7, 6)
    yield kit.solid(snow, "#fffcf8", "#9ca0cc", depth=22, texture=drifts)
    stack = kit.box(690, 830, 130, 280)
    masonry = kit.bricks(690, 830, 820, 1110, "#8c5848 #704448 #a06850", 46, 23)
    yield (
        kit.solid(stack, "#c8b0a0", "#382838", texture=masonry),
        kit.rect(676, 820, 140, 28, "#603c40"),
    )
    yield kit.solid(
        kit.blob("668 822 690 792 760 786 830 800 820 826 740 822"), "#ffffff", "#b0b4d8", depth=8
    )


def flying_sparrow(colour: str) -> Drawing:
    lift = kit.pick((-24, -18, -26, 16))
    yield fill(f"M-8-2L-26-6L-24 4L-8 5M0-2Q-2 {lift} 8 {lift}L8 0", kit.darker(colour, 0.4))
    yield fill("M-14 1Q-2-8 8-6Q14-12 19-4L25-2L18 1Q8 14-14 1Z", colour)
    yield fill("M-6 4Q8 0 17-2Q10 12-6 4Z", kit.lighter(colour, 0.45))
    yield fill(f"M6-1Q0 {lift}-16 {lift}l4 4-5 1 6 4L-6 1Z", kit.darker(colour, 0.25))
    yield circle(14, -4, 1.5, INK)


def spaced(candidates: list[tuple[float, float]], gap: float) -> list[tuple[float, float]]:
    kept: list[tuple[float, float]] = []
    for point in candidates:
        if all(dist(point, other) > gap for other in kept):
            kept.append(point)
    return kept


def flock(
    outline: str, tries: int, palette: str, centre: tuple[float, float], turn: float
) -> Drawing:
    for x, y in spaced(kit.scatter_in(outline, tries), 24):
        angle = kit.heading(centre, (x, y)) + turn + jitter(14)
        backwards = 90 < angle % 360 < 270
        bird = flying_sparrow(kit.any_of(palette))
        yield place(bird, x, y, between(0.85, 1.2), angle - 180 * backwards, flip=backwards)


def flock_body() -> Drawing:
    wash = [fill(kit.blob(BODY), "#a07858")]
    wash += [ribbon(line, [wide, thin], "#a07858") for line, wide, thin in LIMBS]
    yield kit.faded(kit.blurred(wash, 9), 0.5)
    browns = "#7c5034 #5c3c2c #94643c #48302c"
    for line, wide, thin in LIMBS:
        yield flock(kit.taper(line, [wide, thin], 2)[1:-1], 170, browns, (310, 560), 0)
    yield flock(BODY, 1100, browns, (320, 560), 90)
    for x, y, angle in kit.along("140 350 250 205 370 178 462 256", 4):
        yield place(
            flying_sparrow("#48302c"), *kit.polar(x, y, between(4, 26), angle - 90), 1, angle - 80
        )
    for angle in (-36, 0, 36):
        claw = [
            kit.polar(630, 770, 14, angle),
            kit.polar(630, 770, 48, angle),
            kit.polar(630, 770, 68, angle + 22),
        ]
        yield ribbon(claw, [12, 8, 0], INK)


def tit() -> Drawing:
    """A yellow bird whose black bib is a slit pupil; its tail points at the cat's nose."""
    yield fill("M30 8L52 14L46 24Z", "#587898")
    yield fill("M-46-16Q-6-34 44 10Q20 34-10 26Q-40 14-46-16Z", kit.radial("#fff488 #f8c018"))
    yield ellipse(2, 4, 6, 22, INK), stroke("M-10 26l-3 10M4 28l1 10", "#c8c8d0", 2)
    yield ribbon("-34 -26 4 -22 44 6", [8, 13, 2], "#587898")
    yield circle(-44, -22, 14, "#587898"), ellipse(-46, -18, 11, 7, "#fff0c0")
    yield stroke("M-58-22l24 2", INK, 3), circle(-50, -22, 3, INK), fill("M-58-26l-14 6 14 3z", INK)


def flock_head() -> Drawing:
    yield glow(540, 520, 230, "#fff4dc", 0.9)
    yield kit.faded(
        kit.blurred([fill(kit.blob(part), "#38242c") for part in (HEAD, *EARS)], 5), 0.8
    )
    darks = "#7c5034 #48302c #5c3c2c #8c5c3c"
    yield [flock(ear, 120, darks, (565, 560), 0) for ear in EARS]
    yield flock(HEAD, 700, darks, (568, 560), 0)
    yield fill(MOUTH, kit.linear("#481420 #b03c40")), ellipse(570, 662, 28, 16, "#e88078")
    yield stroke(MOUTH, INK, 5)
    for x, y, length, angle in [
        (514, 590, 54, 82),
        (626, 592, 54, 98),
        (536, 668, 32, -88),
        (604, 668, 32, -92),
    ]:
        yield kit.leaf(x, y, length, angle, "#fffaf0")
    yield fill("M548 552h44l-22 24z", "#d8887c")
    yield place(tit(), 502, 506, 1.15, 10), place(tit(), 634, 510, 1.15, -8, flip=True)
    whiskers = (
        "M490 570Q420 540 340 560M486 586Q410 590 346 632M650 572Q720 548 790 566M654 "
        "588Q730 596 782 640"
    )
    yield stroke(whiskers, "#fff4dc", 6, 0.7), stroke(whiskers, INK, 2.5)


def perched_sparrow(colour: str) -> Drawing:
    yield stroke("M-6 22v14h8M8 22v14h8", INK, 2.5), fill("M-22 0L-54-20L-48-4L-24 14Z", "#48302c")
    yield kit.ball(0, 0, 28, kit.lighter(colour, 0.5)), kit.ball(16, -20, 17, colour)
    yield kit.leaf(8, -4, 44, 172, "#5c3c2c"), stroke("M-4-2l-16 3M-2 4l-16 2", "#f0dcb8", 2)
    yield ellipse(16, -14, 10, 6, "#fff8ec"), circle(22, -23, 3, INK)
    yield fill("M30-24l14 5-14 6z", "#e8a830")


def ginger_cat() -> Drawing:
    light = Light((-1, -0.6), "#fff4d0", "#583050")
    cat = animal(
        668,
        1140,
        204,
        "cat",
        "sit",
        "afraid",
        facing=-1,
        coat="#f08828",
        near_paw=(548, 1050),
        gaze=(-0.6, -1),
        light=light,
    )
    x, y = cat.near_paw
    yield cat.svg, kit.leaf(x - 8, y - 48, 48, -40, "#94643c")
    yield place(perched_sparrow("#c8a060"), x - 14, y - 42, 0.8, 20, flip=True)


def shouting_sparrow() -> Drawing:
    wing = "M12-4Q16-44-30-72L-24-56L-34-54L-24-42L-32-38L-20-28L-26-22L-10 0Z"
    yield place(fill(wing, "#48302c"), 4, -2, 0.85, 42), fill(wing, kit.linear("#48302c #a87444"))
    yield stroke("M4-22L-12-18M2-34L-14-30", "#f0dcb8", 2.5)
    yield [kit.leaf(-16, 4, 44, angle, "#48302c") for angle in (160, 170)]
    yield (
        ellipse(0, 4, 27, 18, kit.linear("#94643c #e8d4b4@.6"), 1, -15),
        kit.ball(24, -8, 15, "#8c5030"),
    )
    yield ellipse(22, -2, 9, 6, "#fff8ec"), ellipse(29, 6, 7, 6, INK)
    yield fill("M35-14l17-4-13 11 12 8-16-2z", "#e8a020"), circle(28, -11, 4.5, "#ffffff")
    yield circle(29, -10, 2.6, INK), stroke("M22-18l12 6", INK, 2.6)


def vanguard() -> Drawing:
    for x, y, size, angle in [
        (320, 700, 0.75, -20),
        (290, 860, 0.95, -10),
        (450, 880, 1.15, 14),
        (520, 170, 0.8, 40),
        (350, 100, 0.6, 20),
        (640, 250, 0.6, 60),
    ]:
        yield (
            glow(x, y - 10, 70 * size, "#ffecc0", 0.8),
            place(shouting_sparrow(), x, y, size, angle),
        )


def draw() -> Drawing:
    yield winter_town(), roof(), flock_body(), flock_head(), vanguard(), ginger_cat()
    for x, y in kit.scatter(5, 20, 760, 440, 960):
        yield place(flying_sparrow("#7c5034"), x, y, between(0.6, 1.1), between(-70, -20))
    yield kit.contact_shadow(170, 1088, 90, 0.6, "#504878")
    yield place(perched_sparrow("#8c5834"), 160, 1034, 1.55, 18), kit.ball(244, 1078, 12, "#e8b060")
    yield stroke("M30 990Q60 1060 120 1080", "#9ca0cc", 5, dash="3 18")
    yield kit.speckles(130, 0, 0, 800, 1200, "#ffffff", 3.5, 0.8)
