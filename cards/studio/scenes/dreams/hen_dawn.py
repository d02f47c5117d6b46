"""Morning is late: a hen has taken the sun for her egg, and it has begun to hatch."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import Drawing, between, circle, ellipse, fill, glow, jitter, ribbon, stroke

CARD = Card(
    description=(
        "A glowering, mountain-sized hen sits on the cracked rising sun, while a tiny rooster "
        "screams at her from a steeple and villagers in nightcaps wait below."
    ),
    hero="animal",
    mood="angry",
    light="night",
    viewpoint="wide",
    motifs=("stars",),
    themes=("time", "sleep", "care", "quarrel"),
    interaction=True,
)

BODY = (
    "290 420 215 540 190 660 250 760 370 745 490 728 620 745 750 770 810 640 770 500 640 470 "
    "520 440 440 370"
)
NIGHT = "#0c1634"


def sky() -> Drawing:
    yield kit.backdrop(kit.linear("#08142e #12345c@.3 #2a6080@.58 #e89850@.76"))
    yield kit.stars(170, 0, 560), kit.wisps(10, 480, 780, "#4a7898 #c88868", 0.35)
    yield glow(480, 840, 560, "#ffb030", 0.9, 330)


def sun() -> Drawing:
    yield ellipse(490, 860, 262, 200, kit.radial("#fffde0 #ffe650@.55 #ffb01c"))
    yield stroke("M560 770l-18 34 26 12-24 26 14 22M568 816l30 4 12 18", "#b8480c", 5)


def feather(length: float, colour: str, spotted: bool) -> Drawing:
    paint = kit.across(f"{kit.darker(colour, 0.55)} {colour}@.6 {kit.lighter(colour, 0.18)}")
    shape = [
        fill("M0-12C30-28 80-26 100 0C80 26 30 28 0 12Z", paint),
        stroke("M20 0H84", "#30142c", 1.6, 0.4),
    ]
    if spotted:
        shape.append(ellipse(80, 0, 8, 6, "#fff0d0", 0.9))
    yield kit.place(shape, scale=length / 100)


def plumage() -> Drawing:
    for index in range(9):
        tone = kit.ramp("#24284c #6a2c30 #2c3c60 #8a3c28", index % 4 / 3)
        yield kit.place(
            feather(300 - abs(index - 3) * 16, tone, True),
            660,
            560,
            1,
            -98 + index * 10,
            squash=0.62,
        )
    yield fill(kit.blob(BODY), "#5a2428")
    outline = kit.spline(BODY, 3)
    for y in range(760, 380, -24):
        for x in range(820, 170, -30):
            at = (x + y % 48 / 2 + jitter(6), y + jitter(6))
            if kit.inside(outline, at[0], at[1] + 26):
                tone = kit.ramp("#5a2c40 #8c3828 #b85024 #f8a430", (y - 420) / 330 + jitter(0.1))
                yield kit.place(
                    feather(between(60, 76), tone, kit.sometimes(0.6)),
                    *at,
                    1,
                    112 - (x - 200) / 9 + jitter(8),
                )


def wing() -> Drawing:
    yield glow(600, 650, 230, "#200c24", 0.9, 110)
    for rank, (length, tone) in enumerate(
        ((190, "#4a2434"), (140, "#7a3028"), (100, "#a04828"), (70, "#b85c2c"))
    ):
        for index in range(7, -1, -1):
            x, y = 620 - rank * 48 - abs(index - 3) * 11, 530 + index * (19 - rank * 2) + rank * 6
            yield kit.place(feather(length, tone, True), x, y, 1, index * 3.5 - 2, squash=0.8)


def head() -> Drawing:
    red = kit.linear("#f0503c #a01c30")
    comb = (
        "M276 262C236 220 252 176 284 204C268 140 318 120 332 180C338 104 396 110 386 184"
        "C420 128 466 160 430 214C480 196 490 250 440 268Z"
    )
    yield kit.solid(
        comb,
        red,
        "#5a1430",
        "#ff9c70",
        (-1, 0.4),
        14,
        kit.speckles(90, 240, 120, 480, 260, "#ff9070 #701428"),
    )
    for y in range(470, 290, -24):
        half = 66 + (y - 290) * 0.3
        for step in (-4, 4, -3, 3, -2, 2, -1, 1, 0):
            tone = kit.ramp("#f0b058 #c8702c #7c3830", (step + 4) / 8 + jitter(0.15))
            yield kit.place(
                feather(between(90, 120), tone, False),
                366 + half * step / 4,
                y - step * step * 2,
                1,
                90 - step * 7,
                squash=0.6,
            )
    crown = "272 300 300 236 370 220 436 254 452 330 410 390 320 392"
    down = kit.fur(
        crown,
        300,
        lambda x, y: 50,
        lambda x, y: kit.ramp("#f0b058 #c8702c #7c3830", (x - 290) / 170 + jitter(0.2)),
        30,
    )
    yield fill(kit.blob(crown), kit.across("#e09848 #8a4030")), down
    yield fill(kit.blob("268 300 296 262 350 262 386 304 360 358 290 366"), red)
    yield kit.shaded(kit.blob("276 350 254 410 272 446 298 410"), "#a82434", depth=8)
    yield kit.shaded(kit.blob("296 350 282 420 310 462 338 420 326 356"), "#dc3c38", (-1, 1), 10)
    yield fill("M286 336L214 350Q250 372 300 362Z", "#c8841c")
    yield fill(
        "M284 296Q216 298 192 362Q250 334 308 358Q306 320 284 296Z", kit.linear("#ffe070 #e89c20")
    )
    yield stroke("M204 352Q256 330 310 360M258 316l12-3", "#5a2418", 3.4)
    yield (
        circle(334, 304, 31, "#5a1428"),
        circle(334, 304, 26, "#fff4c0"),
        circle(324, 310, 16, "#f09818"),
        circle(322, 310, 10, "#140c20"),
        circle(318, 308, 3, "#ffffff"),
    )
    yield (
        fill("M300 306L370 280Q340 256 304 280Z", "#b82834"),
        ribbon("288 308 330 290 388 256", [6, 18, 3], "#28101e"),
    )
    yield stroke("M310 342q28 10 50-12", "#5a1428", 3)


def valley() -> Drawing:
    yield fill(
        kit.polygon(
            "0 850 70 812 130 850 200 828 290 884 370 866 450 900 540 880 620 890 720 836 "
            "800 860 800 1000 0 1000"
        ),
        kit.linear("#4a4068 #b86c48"),
    )
    for skyline, tones in (
        ("-20 920 200 905 440 945 820 905", "#485870 #1c3454"),
        ("-20 960 250 1000 560 975 820 950", "#28486c #12244c"),
    ):
        yield kit.hill(skyline, kit.linear(tones + "@.3"))
        yield [
            kit.pine(x + jitter(9), y + 8, between(18, 40), "#142448")
            for x, y in kit.spline(skyline, 8)
            if kit.sometimes(0.6)
        ]
    yield ribbon(
        "470 935 520 960 420 995 520 1040 440 1100",
        [4, 18, 34, 60],
        kit.linear("#ffe070 #c8783c/.3"),
    )
    yield [kit.beam(490, 850, 440, angle, 7, "#ffc848", 0.4) for angle in (28, 58, 96, 128, 158)]
    for x, y in kit.scatter(9, 150, 1010, 360, 1070) + kit.scatter(7, 590, 1000, 790, 1060):
        yield kit.house(
            x, y, between(26, 38), between(26, 42), "#5a6890", "#3a2848", angle=jitter(5)
        )


def steeple() -> Drawing:
    tower = "M36 1120L48 740H128L142 1120Z"
    yield kit.solid(
        tower,
        "#18203e",
        None,
        "#ffb850",
        (1, 0),
        24,
        kit.bricks(30, 740, 150, 1120, "#2c3860 #38446c #242c54", 24, 13),
    )
    spire = "M32 746Q84 640 92 424Q100 640 146 746Z"
    yield kit.solid(
        spire,
        NIGHT,
        None,
        "#ffb850",
        (1, 0),
        16,
        kit.scales(30, 430, 150, 750, "#1c2850 #283860", NIGHT, 14),
    )
    yield (
        circle(88, 796, 27, "#f8e8b8"),
        stroke("M88 776V796L72 804", NIGHT, 3.4),
        stroke(kit.oval(88, 796, 22), NIGHT, 3, dash="0.1 11.4"),
    )
    yield fill(kit.arch(88, 920, 30, 66), "#080c20"), kit.ball(92, 424, 9, "#e8b040")


def rooster() -> Drawing:
    for angle in range(-175, -85, 15):
        yield ribbon(
            [(-18, -42), kit.polar(-18, -42, 40, angle + 14), kit.polar(-18, -42, 60, angle - 16)],
            [8, 11, 0],
            kit.any_of("#38b0a0 #68d0b0 #f0d890"),
        )
    yield stroke("M0-26L2 0M-6-28L-20-14-34-18", "#ffc840", 3.6)
    yield [kit.leaf(0, -50, 52, angle, "#c8c8dc") for angle in (-125, -105, -85)]
    yield (
        ellipse(0, -40, 25, 18, "#fff4dc", 1, -20),
        ribbon("8 -42 24 -60 22 -76 44 -86", [26, 15, 17], "#fff4dc"),
    )
    yield (
        [kit.leaf(40, -92, 24, angle, "#ff4838") for angle in (-160, -125, -90)],
        ellipse(46, -70, 5, 9, "#ff4838"),
    )
    yield fill("M48-94L76-106 54-86 74-70 46-78Z", "#ffc840"), circle(43, -88, 3, NIGHT)
    yield stroke("M84-108l18-12M84-89h24M82-70l18 10", "#fff0c0", 2.6)
    yield kit.leaf(-44, 10, 18, 60, "#fff4dc"), kit.leaf(40, -10, 16, 120, "#fff4dc")


def villager(gown: str, impatient: bool) -> Drawing:
    yield fill("M-11-66Q-24-40-22 0H22Q22-40 11-66Z", kit.linear(f"{gown} #20284c"))
    yield stroke(
        "M10-60L28-70 30-92M-11-60L-25-44-15-34"
        if impatient
        else "M10-60L20-42 32-50M-11-60L-20-32",
        gown,
        7,
    )
    yield (
        circle(30, -95, 5, "#f0b080")
        if impatient
        else (glow(33, -64, 26, "#ffc850"), stroke("M33-50v-12", "#fff8d0", 4))
    )
    yield circle(1, -75, 10, kit.across("#8a5858 #ffc890"))
    yield (
        fill(
            "M11-80Q0-108-16-100Q-28-92-28-74Q-20-88-10-74Z", kit.any_of("#d84c40 #e8e0d0 #68a0c0")
        ),
        circle(-28, -72, 4, "#fff4dc"),
    )


def onlookers() -> Drawing:
    yield kit.hill("-20 1090 200 1130 500 1150 820 1110", kit.linear("#16284c #060a1c@.5"))
    for index, (x, y) in enumerate(
        kit.points("190 1150 250 1168 325 1160 390 1182 570 1178 640 1158 715 1166")
    ):
        yield kit.place(
            villager(kit.any_of("#c8c8e0 #e0c8b8 #98b0d0"), index % 3 == 1),
            x,
            y,
            between(0.9, 1.15),
            jitter(5),
            flip=x > 480,
        )
    yield kit.grass(260, 0, 1165, 800, 1210, 30, "#0a1228 #1c3050")


def draw() -> Drawing:
    yield sky(), sun(), plumage(), glow(490, 800, 330, "#ffd040", 0.55, 100), wing(), head()
    yield valley(), steeple(), kit.place(rooster(), 90, 418, 0.95, 4), onlookers()
