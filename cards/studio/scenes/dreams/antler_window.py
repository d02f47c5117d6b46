"""Two stags fight, and their locked antlers make a church for somebody else."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    any_of,
    between,
    blob,
    circle,
    ellipse,
    fill,
    glow,
    jitter,
    linear,
    place,
    polar,
    rect,
    ribbon,
    solid,
    stroke,
)

CARD = Card(
    description=(
        "Two huge stags butt heads at sunset; their locked antlers form a blazing stained-glass"
        " window, and two hedgehogs marry in the coloured light below."
    ),
    hero="animal",
    mood="angry",
    light="dusk",
    viewpoint="below",
    interaction=True,
    themes=("conflict", "love", "faith", "accident"),
)

PEAT = "#24121e"
RIM = "#ffb860"
BEAM = "368 640 280 592 178 520 140 400 180 260 284 140 412 44"
ROSE = (400, 365)
GLASS = (
    "#fff4b0 #ffe070",
    "#ffb828 #ff8c20 #ffd050",
    "#e82848 #ff5040 #c01850",
    "#2058d8 #38a0e8 #3838b0 #20b0a8",
    "#e83050 #ffa828 #2868d8 #8838b0",
    "#2048c0 #3890e0 #d82850",
)
BODY = "6 900 70 830 140 750 176 668 240 626 320 650 320 730 280 780 256 860 190 930 110 975 30 975"
HEAD = "310 640 366 632 399 676 391 734 374 790 370 830 344 848 322 826 308 780 278 730 280 670"


def dusk() -> Drawing:
    yield kit.backdrop(linear("#241c48 #583060@.3 #c85850@.6 #ffb860@.82 #ffe8a0@.88"))
    for x, y in kit.points("20 260 790 330 60 520 770 560"):
        yield kit.cloud(x, y, 170, 130, "#a85468", "#302050", 0.6, 22)
    yield glow(400, 380, 470, "#ff9848", 0.7), glow(400, 980, 300, "#fff0b0", 0.9)
    yield [
        kit.pine(x, 1050, between(50, 90) + abs(x - 400) * 0.25, "#a85058")
        for x in range(10, 800, 46)
        if abs(x - 400) > 110
    ]


def glass() -> Drawing:
    radii = (0, 44, 104, 160, 214, 275, 350)
    for ring in range(5, -1, -1):
        count = (8, 12, 12, 24, 24, 24)[ring]
        inner, outer, half = radii[ring] * 0.5, radii[ring + 1], 180 / count
        for index in range(count):
            angle = (index + ring % 2 / 2) * 2 * half - 90
            corners = [
                polar(*ROSE, inner, angle - half),
                polar(*ROSE, outer * 0.9, angle - half),
                polar(*ROSE, outer * 1.1, angle),
                polar(*ROSE, outer * 0.9, angle + half),
                polar(*ROSE, inner, angle + half),
            ]
            colour = any_of(GLASS[ring])
            pane = kit.polygon(corners)
            yield (
                fill(pane, colour),
                glow(*polar(*ROSE, outer * 0.92, angle), 25, kit.lighter(colour, 0.7), 0.75),
                stroke(pane, PEAT, 3.2, 0.9),
            )
    yield glow(*ROSE, 150, "#fffbe0", 0.9)


def window() -> Drawing:
    left = kit.spline(BEAM)[:-1]
    yield kit.clip(
        kit.polygon(left + [(800 - x, y) for x, y in left[::-1]]), kit.backdrop("#2848b0"), glass()
    )


def antler() -> Drawing:
    tines = (
        "330 618 348 560 416 500",
        "250 572 262 490 322 432",
        "165 495 222 420 300 366",
        "146 365 226 322 322 312",
        "196 238 290 228 366 270",
        "280 146 356 150 416 206",
        "190 530 110 506 62 440",
        "142 410 86 350 74 272",
        "168 284 140 210 160 136",
        "250 172 248 110 284 54",
    )
    paths = [kit.taper(tine, [24, 17, 2]) for tine in tines] + [
        kit.taper(BEAM, [38, 34, 30, 24, 6])
    ]
    yield [stroke(path, RIM, 4, 0.9) for path in paths], [fill(path, "#3c2020") for path in paths]
    yield [place(ribbon(line, [2, 7, 1], "#b87848", 0.6), 2, -3) for line in (*tines, BEAM)]
    yield [
        kit.leaf(x + jitter(9), y + jitter(9), 26, a, any_of("#905838 #24121e"), 0.6)
        for x, y, a in kit.along(BEAM, 14)[:-12]
    ]


def leg(line: str, widths: list[float], coat: str) -> Drawing:
    x, y, angle = kit.along(line)[-1]
    yield solid(kit.taper(line, widths), coat, PEAT, RIM, (1, 0), 13)
    yield place(fill("M-6-12Q20-18 36-12L20-1L38 2Q24 18-6 12Z", "#140a14"), x, y, 0.8, angle)


def stag(coat: str) -> Drawing:
    palette = f"{kit.lighter(coat, 0.25)} {coat} {kit.darker(coat, 0.6)}"

    def tone(x: float, y: float) -> str:
        return kit.ramp(palette, (x + y - 820) / 330 + jitter(0.25))

    yield leg("90 920 160 1000 122 1056 146 1112", [90, 46, 22, 19], kit.darker(coat))
    yield leg("200 850 262 892 302 900 300 944 284 976", [64, 34, 24, 15, 17], kit.darker(coat))
    yield kit.leaf(24, 884, 56, -112, "#f0d0a8")
    yield solid(
        blob(BODY), coat, PEAT, RIM, (-0.4, -1), 26, kit.fur(BODY, 700, lambda x, y: 128, tone, 32)
    )
    yield leg("66 900 84 990 36 1056 30 1100 28 1142", [104, 68, 28, 19, 22], coat)
    yield leg("176 820 204 900 246 962 206 996 180 1010", [76, 46, 26, 17, 18], coat)
    yield kit.fur("20 890 100 850 190 790 215 850 120 930 40 940", 260, lambda x, y: 118, tone, 32)
    yield kit.fur(
        "186 670 290 660 304 750 254 830 200 790 160 740",
        300,
        lambda x, y: 112,
        lambda x, y: kit.darker(tone(x, y), 0.25),
        56,
        0.2,
    )
    yield kit.fur(
        "270 750 286 770 250 850 226 840", 70, lambda x, y: 100, lambda x, y: "#e8a868", 40, 0.15
    )
    yield [
        ellipse(x, y, 6, 3.5, "#f8d8a8", 0.6, -50)
        for x, y in kit.scatter_in("30 880 80 836 140 780 150 820 70 900", 16)
    ]
    yield (
        stag_head(coat),
        antler(),
        [kit.ball(*polar(366, 640, k * 9, -60), 7, "#b88058") for k in range(-2, 3)],
    )
    yield [glow(352 - k * 2, 852 + k * 11, 10 + k * 4, "#fff8f0", 0.7) for k in range(6)]


def turf() -> Drawing:
    yield kit.hill("-20 1070 200 1044 400 1034 600 1044 820 1070", linear("#6a4830 #201828@.6"))
    for index, colour in enumerate(
        ("#3878f0", "#f03858", "#ffb830", "#fff0a0", "#ffb830", "#f03858", "#3878f0")
    ):
        yield kit.beam(400, 700, 640, 90 + (3 - index) * 8, 7.5, colour, 0.6)
        yield glow(400 + (index - 3) * 70, 1135, 110, colour, 0.95, 70)


def hedgehog() -> Drawing:
    back = "-52 -10 -56 -60 -26 -104 12 -104 10 -50 0 -4"
    yield (
        kit.contact_shadow(0, 2, 66),
        ellipse(12, 0, 15, 6, "#5a3028"),
        fill(blob(back), "#3c2424"),
    )
    yield kit.fur(
        back,
        170,
        lambda x, y: kit.heading((20, -40), (x, y)),
        lambda x, y: any_of("#2c1820 #6a4030 #c89868"),
        28,
        0.12,
    )
    yield kit.shaded(
        blob("-8 -6 -14 -50 -8 -88 14 -96 34 -82 58 -78 34 -58 34 -24 20 -2"), "#f4d4a8", (1, -1), 8
    )
    yield (
        circle(58, -79, 5, PEAT),
        stroke("M17-79q5 5 10 0", PEAT, 2.4),
        glow(18, -67, 11, "#f05858"),
        circle(-4, -86, 7, "#d89878"),
    )
    yield ribbon("8 -46 34 -38 60 -42", [13, 10, 8], "#c89468")


def wedding() -> Drawing:
    hat = place(
        [
            rect(-15, -34, 30, 34, PEAT),
            rect(-15, -11, 30, 7, "#e83050"),
            ellipse(0, 0, 25, 5, PEAT),
        ],
        0,
        -104,
        1,
        -12,
    )
    veil = [
        fill("M4-108C-60-124-70-40-130 0Q-70 14-34-4Q-34-70 4-108Z", "#fffaf0", 0.8),
        [kit.flower(x, -104 + abs(x) / 3, 10, "#ffffff #ffd0d8", "#f0b030") for x in (-14, 0, 14)],
    ]
    yield (
        place([hedgehog(), hat], 336, 1140, 1.05),
        place([hedgehog(), veil], 464, 1140, 1.05, flip=True),
    )
    yield kit.flower(400, 1090, 14, "#ff90a0 #e02848", "#ffe070")


def stag_head(coat: str) -> Drawing:
    yield (
        solid("M306 668Q250 600 190 622Q226 690 296 696Z", coat, PEAT, RIM, (0, -1), 9),
        kit.leaf(290, 678, 84, 208, "#e8a080"),
    )
    fur = [
        kit.fur(HEAD, 260, lambda x, y: 92, lambda x, y: kit.lighter(coat, between(0.05, 0.4)), 20),
        glow(346, 822, 56, "#f8dcb0"),
    ]
    yield solid(blob(HEAD), kit.lighter(coat, 0.2), PEAT, RIM, (1, -0.2), 14, fur)
    yield (
        fill(blob("346 826 368 816 371 836 354 846"), "#140a14"),
        stroke("M338 842Q330 812 314 806", PEAT, 4),
    )
    yield (
        fill("M322 694L366 722Q328 740 322 694Z", "#fff0c8"),
        circle(349, 719, 9, "#783018"),
        circle(350, 719, 5, PEAT),
    )
    yield ribbon("312 684 342 700 374 726", [3, 12, 4], "#140a14")


def draw() -> Drawing:
    yield (
        dusk(),
        turf(),
        window(),
        stag("#8c4420"),
        place(stag("#583840"), 800, flip=True),
        wedding(),
    )
    yield (
        kit.star(400, 676, 18, "#fff0b0"),
        kit.grass(260, 0, 1170, 800, 1215, 44, "#1c1420 #3c2c28 #58402c"),
    )
    for x in (90, 710):
        yield kit.grass(90, x - 90, 1120, x + 90, 1180, 40, "#1c1018 #402420 #785030")
