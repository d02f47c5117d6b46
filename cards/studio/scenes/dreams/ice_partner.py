"""A skater seems to dance alone. Her reflection is a seal, and it has her other mitten."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import Drawing, between, circle, ellipse, fill, glow, jitter, ribbon, stroke
from cards.studio.kit.faces import Face, head
from cards.studio.kit.figures import distant_figure

CARD = Card(
    description=(
        "A skater in a parka and one red mitten balances on the ice; below it, upside down among "
        "fish, a seal in the other mitten copies her pose."
    ),
    hero="person",
    mood="joyful",
    light="pale",
    viewpoint="cut-away",
    themes=("friendship", "dance", "secret", "water"),
    interaction=True,
)

ICE = 596
SKIN = "#d8986c"
PARKA = "#3858a0"
TRIM = "#ffffff #f4ecdc #d8d0d0 #fffaf0"


def bay() -> Drawing:
    yield kit.backdrop(kit.linear("#c8c8e8 #f8d0d0@.2 #fff0dc@.4"))
    yield glow(560, 330, 380, "#fffbe8"), kit.wisps(16, 40, 380, "#ffffff #f8b8c0", 0.45)
    for x, height, reach in ((60, 150, 170), (250, 84, 150), (740, 170, 170), (600, 80, 130)):
        peak = (x + jitter(20), 510 - height)
        yield fill(
            kit.polygon(
                [
                    (x - reach, 510),
                    (x - reach / 3, 510 - height * 0.7),
                    peak,
                    (x + reach / 2, 510 - height * 0.45),
                    (x + reach, 510),
                ]
            ),
            kit.linear("#ffffff #f4dce0"),
        )
        yield fill(
            kit.polygon(
                [
                    (x - reach, 510),
                    (x - reach / 3, 510 - height * 0.7),
                    peak,
                    (x - 14, 510 - height * 0.5),
                    (x + 24, 510),
                ]
            ),
            kit.linear("#a8b4e0 #e0d8ec"),
        )
    yield (
        kit.rect(0, 508, 800, 100, kit.linear("#f8ecf0 #c8e8f0")),
        kit.streaks(70, 0, 512, 800, 596, "#ffffff #a8c8e8", 150),
    )
    yield stroke(
        "M396 590C200 596 60 570 150 546C240 528 300 566 200 566C100 562 40 530-10 536",
        "#88b0d8",
        2.4,
    )
    for x, wall in ((690, "#d85848"), (724, "#e8b848"), (762, "#58a0a8")):
        yield kit.house(x, 514, 24, 16, wall, "#8890b8")
    yield distant_figure(650, 556, 66, "#a87898", "walk", facing=-1, dark="#686890")


def fish(colour: str) -> Drawing:
    yield (
        fill("M-20 0L-36-11-32 0-36 11Z", colour),
        fill("M-24 0Q0-19 24-3L17 1 23 5Q0 17-24 0Z", kit.linear(f"{colour} #fff4d8")),
    )
    yield (
        circle(13, -4, 3.6, "#ffffff"),
        circle(14, -4, 2.2, "#102840"),
        kit.leaf(0, 6, 20, 40, colour),
        kit.leaf(8, 7, 17, 70, colour),
    )


def sea() -> Drawing:
    yield kit.rect(
        0, ICE, 800, 610, kit.radial("#b8fce0 #40d0c0@.3 #1488a8@.62 #0c3c70", 420, 690, 640)
    )
    yield [
        kit.beam(400 + (90 - angle) * 6, 620, 560, angle, 7, "#e8fff0", 0.4)
        for angle in range(54, 130, 14)
    ]
    for root in (10, 50, 96, 720, 764, 796):
        yield ribbon(
            [(root + jitter(20), y) for y in range(1220, int(between(860, 1020)), -50)],
            [26, 20, 0],
            "#0c4868",
            0.7,
        )
    for reach, size, count in ((350, 0.55, 34), (400, 0.75, 28), (455, 0.95, 24), (520, 1.15, 22)):
        for index in range(count):
            angle = kit.lerp(-22, 202, index / count) + jitter(2)
            x, y = kit.polar(410, 800, reach + jitter(16), angle)
            y = 800 + (y - 800) * 0.8
            swimmer = kit.place(
                fish(kit.any_of("#ffb868 #f8e090 #c8f0f0 #ff9888")),
                0,
                0,
                size,
                squash=1 if x < 410 else -1,
            )
            yield kit.place(swimmer, x, y, 1, angle + 180, opacity=0.35 + size / 2)
    yield [
        stroke(kit.oval(x, y, between(2, 8)), "#ffffff", 1.6, 0.7)
        for x, y in kit.scatter_in("380 660 180 720 130 860 220 800", 40)
    ]


def ice_sheet() -> Drawing:
    underside = [
        (x, ICE + 30 + (between(0, 7) ** 2 if x % 50 and abs(x - 400) > 60 else 0))
        for x in range(800, -25, -25)
    ]
    outline = kit.polygon([(0, ICE), (800, ICE), *underside])
    yield (
        fill(outline, kit.linear("#ffffff #b8e8f4@.4 #e8ffff")),
        kit.clip(outline, kit.streaks(70, 0, ICE, 800, 650, "#ffffff #70b8d8", 40, 70)),
        stroke(f"M0 {ICE}H800", "#ffffff", 5),
    )


def mitten(x: float, y: float, angle: float) -> str:
    wool = [
        ellipse(28, 0, 32, 22, kit.linear("#ff5848 #c01c30")),
        ellipse(20, -23, 17, 9, "#f04040", 1, -50),
        fill(kit.box(-12, -21, 20, 42, 6), "#d82838"),
        stroke("M16-15l7 7-7 7 7 7-7 7M34-12v24", "#fff4e0", 3),
    ]
    return kit.place(wool, x, y, 1, angle)


def fur_trim(line: str, length: float) -> Drawing:
    yield stroke(kit.curve(line), "#d8d0d8", length)
    yield [
        kit.leaf(x, y, length * between(0.6, 1.1), jitter(180), kit.any_of(TRIM))
        for x, y in kit.spline(line, 14)
        for _ in range(3)
    ]


def boot() -> Drawing:
    yield stroke("M-30 46H44q14 0 12-14M-14 32V46M28 32V46", "#586890", 5)
    yield (
        kit.shaded("M-22-34H22L18 4Q50 10 48 32H-24Z", "#c88850", (1, -1), 8),
        stroke("M-21-12l10-8 10 8 10-8 10 8", "#c82838", 4),
        fur_trim("-24 -36 24 -36", 15),
    )


def skater() -> Drawing:
    def cloth(outline: str, colour: str = PARKA, marks: Drawing = "") -> str:
        return kit.solid(
            outline,
            kit.linear(f"{kit.lighter(colour, 0.15)} {colour}"),
            "#201c58",
            "#ffe0d8",
            (1, -1),
            18,
            marks,
        )

    yield (
        cloth(kit.taper("350 370 250 346 170 290", [96, 66, 44]), "#504068"),
        kit.place(boot(), 146, 272, 1, 128),
    )
    yield (
        cloth(kit.taper("376 390 398 460 394 520", [96, 66, 44]), "#504068"),
        kit.place(boot(), 392, ICE - 50),
    )
    yield (
        cloth(kit.taper("456 290 390 222 346 160", [76, 58, 44])),
        mitten(334, 142, -126),
        fur_trim("326 176 366 146", 17),
    )
    for x, y in kit.spline("490 190 450 150 430 110 392 84", 4):
        yield ellipse(x, y, 11, 8, "#282038", 1, 80)
    yield kit.leaf(392, 84, 34, -160, "#282038"), circle(394, 85, 7, "#f04040")
    band = [
        stroke("M312 280Q326 410 462 436", colour, width, dash=dash)
        for colour, width, dash in (("#fff4e0", 34, ""), ("#e04040", 13, "0.1 19"))
    ]
    folds = [
        ribbon(line, [0, 8, 0], "#202468", 0.5)
        for line in (
            "460 300 410 316 360 320",
            "480 340 440 380 400 396",
            "440 270 390 280 340 284",
        )
    ]
    yield (
        cloth(
            "M470 230C420 250 350 262 276 276Q280 440 456 464C470 420 530 380 540 300Z",
            marks=[band, folds],
        ),
        fur_trim("276 278 300 372 366 438 456 464", 21),
    )
    yield cloth(kit.taper("490 310 580 330 654 284", [76, 58, 44]))
    yield [
        ribbon([(672, 272), kit.polar(672, 272, reach, angle)], [16, 10, 7], SKIN)
        for angle, reach in ((-92, 32), (-56, 46), (-38, 49), (-20, 46), (-2, 38))
    ]
    yield circle(672, 272, 16, SKIN), fur_trim("644 262 670 302", 17)
    yield (
        ellipse(516, 208, 82, 84, PARKA),
        circle(530, 210, 66, "#282038"),
        head(532, 212, 118, Face(SKIN, "short", "#282038"), "laughing", turn=22, tilt=-14),
    )
    ruff = " ".join(
        f"{x:.0f} {y:.0f}"
        for x, y in (kit.polar(528, 210, 73, angle) for angle in range(0, 361, 40))
    )
    yield fur_trim(ruff, 22)


def seal() -> Drawing:
    """Drawn upright in the skater's pose, to be turned over."""
    coat = kit.linear("#fffff4 #e0e4e8 #98a4c0", 1, 1, 0, 0.2)

    def pelt(outline: str, marks: Drawing = "") -> str:
        return kit.solid(outline, coat, "#384c80", "#ffffff", (0.3, 1), 18, marks)

    yield pelt(kit.taper("500 322 580 332 654 286", [90, 66, 52, 38]))
    yield (
        pelt(kit.taper("360 440 280 410 210 360 160 296", [90, 56, 56, 12])),
        stroke("M214 352l-34-38M204 364l-32-42", "#384c80", 2.4),
    )

    yield (
        pelt(kit.taper("450 300 384 226 340 156", [70, 56, 50, 14])),
        stroke("M366 214l-18-36M378 204l-20-36", "#384c80", 2.4),
    )
    yield (pelt("M372 500Q372 550 346 580Q384 572 398 596Q412 570 446 574Q412 544 410 490Z"),)
    spots = [
        ellipse(x, y, between(4, 11), between(3, 7), "#34446c", between(0.4, 0.85), -50)
        for x, y in kit.scatter_in("360 520 280 420 310 300 440 210 480 170 470 270 390 380", 90)
    ]
    yield pelt(
        (
            "M372 536C250 460 250 300 430 226C450 170 490 140 540 144C610 150 626 230 590 270"
            "C560 300 548 350 500 396C460 430 410 460 408 534Q392 552 372 536Z"
        ),
        spots,
    )
    yield mitten(660, 282, -36)
    face = [
        glow(-42, 18, 22, "#ff90a0"),
        glow(48, 16, 18, "#ff90a0"),
        ellipse(8, 42, 15, 15, "#802840"),
        ellipse(8, 49, 9, 7, "#f88890"),
        [
            (
                ellipse(x, -10, 13, 15, "#141830"),
                circle(x + 3, -4, 4.4, "#ffffff"),
                ellipse(x, -36, 7, 4, "#485880"),
            )
            for x in (-26, 36)
        ],
        ellipse(-7, 26, 19, 14, "#ffffff"),
        ellipse(23, 26, 19, 14, "#ffffff"),
        fill("M-4 8Q8 3 20 8Q16 20 8 22Q0 20-4 8Z", "#202440"),
        stroke("M8 22q-4 20-30 10M8 22q4 20 30 10", "#384060", 2.4),
        stroke("M-14 24l-50-4m50 8l-46 12M30 24l52-6m-52 10l48 12", "#384c80", 1.5),
    ]
    yield kit.place(face, 532, 208, 1.05, -14)


def draw() -> Drawing:
    yield bay(), sea(), ice_sheet(), glow(430, 880, 360, "#064878", 0.85)
    yield (
        kit.place(seal(), 0, 2 * ICE + 28, squash=-1),
        skater(),
        kit.star(398, ICE + 14, 22, "#ffffff"),
    )
    yield kit.speckles(90, 0, 0, 800, 580, "#ffffff", 3.4, 0.9)
