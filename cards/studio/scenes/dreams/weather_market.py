"""A floating market sells weather, and a customer takes home a young tornado."""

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
        "On a misty canal, boats sell tethered clouds, lightning and a rainbow; a woman hands a "
        "leashed tornado to a bald man whose hat and oranges whirl around it."
    ),
    hero="place",
    mood="joyful",
    light="day",
    viewpoint="crowd",
    themes=("weather", "trade", "pets", "chaos"),
    interaction=True,
)

INK = "#14242e"
MIST = "#f4e4bc"
FUNNEL = "392 925 372 850 410 750 446 630 420 490 390 350"


def canal() -> Drawing:
    yield kit.backdrop(linear("#3c6470 #94b0a4@.22 #f8e4b4@.5 #b4c4a8@.6 #3c7074@.78 #102c38"))
    yield glow(380, 590, 380, "#fff4cc", 0.9)
    for step in range(8):
        size = 26 * 1.3**step
        wall = kit.ramp("#e4d8b0 #a0b4a4 #5c8484 #305460", step / 7)
        for side in (-1, 1):
            x, y = 390 + side * (50 + size * 2.15), 622 + size * 0.5
            tall = size * between(2, 2.7)
            gable = (
                f"M{x - size / 2} {y}v{-tall}l{size / 2} {-size * 0.6}l{size / 2}"
                f" {size * 0.6}v{tall}z"
            )
            yield fill(gable, linear(f"{wall} {kit.mix(wall, MIST, 0.3)}"))
            yield kit.rect(x - size / 2, y, size, size * 1.3, linear(f"{wall} {wall}/0"))
            for row in range(4):
                for column in (-0.24, 0, 0.24):
                    pane = "#f8d890" if kit.sometimes(0.15) else kit.mix(wall, INK, 0.22)
                    yield fill(
                        kit.arch(
                            x + column * size,
                            y - tall * (0.12 + row * 0.23),
                            size * 0.12,
                            size * 0.26,
                        ),
                        pane,
                    )
    yield kit.wisps(12, 600, 700, MIST, 0.45, 12), glow(390, 860, 210, "#f8e4b4", 0.55, 340)
    yield kit.streaks(300, 0, 660, 800, 1200, "#d8dcb8 #28545c #6c9c94", 70, 0, 2.5, 0.35)


def boat(colour: str, trim: str) -> Drawing:
    hull = "M-150-52Q-110-16 0-16Q110-16 150-52Q132 16 70 18H-70Q-132 16-150-52Z"
    yield [ellipse(jitter(12), 20 + n * 8, 110 - n * 10, 4, INK, 0.5 - n * 0.06) for n in range(8)]
    yield fill(hull, linear(f"{colour} {kit.mix(colour, INK, 0.6)}"))
    yield stroke("M-150-52Q-110-16 0-16Q110-16 150-52", trim, 3)
    yield (
        stroke("M-134-22Q-100-2 0-2Q100-2 134-22", trim, 1, 0.4),
        stroke("M-100 19H100", MIST, 1.5, 0.5),
    )


def boatman(colour: str) -> Drawing:
    yield fill("M-20 0Q-20-60-6-78H8Q22-50 18 0Z", colour), circle(2, -86, 10, colour)
    yield fill("M-26-88L2-108L30-88Z", kit.mix(colour, MIST, 0.4))
    yield stroke("M4-68l18 16 16-8", colour, 8), stroke("M30-130L50 30", colour, 3)


def balloon_cloud(x: float, y: float, size: float, lit: str, shade: str) -> Drawing:
    yield stroke(f"M30-18Q{x} -70 {x} {y}", INK, 1.4, 0.7)
    for dx, dy, radius in (
        (-0.2, -0.5, 0.5),
        (0.35, -0.35, 0.42),
        (-0.7, -0.15, 0.33),
        (0.8, -0.08, 0.27),
        (-0.25, -0.08, 0.36),
        (0.3, -0.04, 0.32),
    ):
        yield circle(
            x + dx * size,
            y + dy * size,
            radius * size,
            linear(f"{lit} {shade}", 0, y - size, 0, y + size * 0.3),
        )
    yield kit.cloud(x, y + size * 0.1, size * 0.85, size * 0.7, lit, shade, 0.7, 20)


def stall(wares: Drawing, colour: str) -> Drawing:
    yield wares, place(boatman(colour), -80, -10), boat(colour, kit.mix(colour, MIST, 0.5))


def market() -> Drawing:
    for x, y, scale in (
        (330, 640, 0.18),
        (470, 648, 0.2),
        (250, 668, 0.26),
        (540, 676, 0.28),
        (290, 730, 0.36),
        (520, 722, 0.34),
        (60, 668, 0.3),
        (760, 680, 0.3),
    ):
        wares = balloon_cloud(jitter(40), -between(230, 380), 90, "#fffaf0", "#e0b8a4")
        yield place(stall(wares, "#7c9890"), x, y, scale, flip=x > 400)
    rainbow = [
        stroke(
            f"M{n * 9 - 50}-14V-70a{85 - n * 9} {95 - n * 9} 0 0 1 {170 - n * 18} 0V-14",
            colour,
            10,
            0.9,
        )
        for n, colour in enumerate(("#e06858", "#f0a858", "#f8e088", "#80b888", "#6888c0"))
    ]
    yield place(stall([glow(35, -90, 170, MIST, 0.7), rainbow], "#34545c"), 660, 800, 0.72)
    storm = [
        glow(20, -190, 150, "#ffe890", 0.8),
        kit.streaks(60, -50, -270, 100, -40, "#e0ecec", 30, 94, 1.6, 0.7),
        fill("M10-290l-22 84 26-6-20 88 58-118-28 6 22-54z", "#fff4b0"),
        balloon_cloud(24, -290, 105, "#8c94a8", "#2c344c"),
    ]
    yield place(stall(storm, "#34545c"), 135, 800, 0.72)
    yield (
        stroke("M730 782Q700 660 690 540", INK, 1, 0.6),
        kit.cloud(690, 545, 55, 50, "#fff4e4", "#dca898"),
    )


def tornado() -> Drawing:
    spine = kit.spline(FUNNEL, 30)
    radii = [5 + 62 * n / 150 + 160 * (n / 150) ** 3.2 for n in range(len(spine))]
    yield glow(390, 230, 560, "#28304c", 0.9, 250)
    for (x, y), radius in zip(spine, radii, strict=True):
        yield ellipse(
            x, y, radius, radius * 0.24, kit.across("#303854 #586484@.4 #b0b0b8@.8 #f4e4c8")
        )
    yield kit.blurred(
        [
            ellipse(
                390,
                345 - n * 17,
                228 + n * 13,
                52 + n * 4,
                kit.across("#303854 #505c7c@.5 #c0b8b4"),
                0.75 - n * 0.08,
            )
            for n in range(8)
        ],
        9,
    )
    for _ in range(260):
        rise, start = between(0, 1), between(-60, 200)
        whorl = [
            kit.polar(0, 0, (215 + rise * 190) * between(0.99, 1.01), start + a * 14)
            for a in range(5)
        ]
        colour = kit.ramp("#fff0d4 #a8acb8 #404868", max(0, start / 200 + jitter(0.25)))
        yield ribbon(
            [(390 + dx, 345 - rise * 190 + dy * 0.24 - dx * 0.07) for dx, dy in whorl],
            [0.3, between(2, 9), 0.3],
            colour,
            0.55 - rise * 0.3,
            3,
        )
    for _ in range(420):
        n = int(between(0, len(spine) - 1))
        (x, y), radius, start = spine[n], radii[n] * between(0.95, 1.22), between(-30, 130)
        arc = [kit.polar(0, 0, radius, start + a * 20) for a in range(5)]
        colour = kit.ramp("#fff4dc #c4c4c8 #38405c", max(0, start / 150 + jitter(0.2)))
        yield ribbon(
            [(x + dx, y + dy * 0.26 - dx * 0.07) for dx, dy in arc],
            [0.3, between(1.5, 5), 0.3],
            colour,
            0.6,
            3,
        )
    yield [
        stroke(kit.oval(392, 930, r, r * 0.16), "#fff4dc", 2, 0.7, dash="50 14")
        for r in (22, 46, 76)
    ]
    yield kit.speckles(60, 350, 880, 435, 930, "#fff4dc", 2.2, 0.9)
    yield stroke("M358 812q24 16 48 6", "#d03828", 9), kit.ball(382, 832, 8, "#f8c850")
    yield [
        kit.ball(x, y, 13, "#f08c28", (1, -1))
        for x, y in kit.points("462 770 505 680 440 660 338 590 285 490")
    ]
    hat = [
        ellipse(0, 0, 42, 9, INK),
        fill(kit.arch(0, 0, 50, 42), INK),
        stroke("M-23-8h46", "#d03828", 6),
    ]
    yield (
        place(hat, 604, 500, 1, 28),
        stroke("M520 560q60-14 76-40", "#fff4dc", 1.6, 0.7, dash="40 12"),
    )


def vendor() -> Drawing:
    robe = "M-52 0Q-46-80-24 -122Q-26-160 0-176L20-172Q36-150 28-118Q46-60 44 0Z"
    folds = kit.streaks(26, -50, -110, 44, 0, "#701c28 #e87850", 60, 94, 2.5)
    yield kit.solid(robe, "#b83c34", "#501828", "#ffd098", (1, -1), 14, folds)
    yield stroke("M-23-120q26 8 50 2", "#f0c878", 8), stroke("M11-174l3-12", "#b87850", 13)
    yield ellipse(17, -197, 16, 18, "#c88858"), fill("M30-202l9 10-8 3z", "#c88858")
    yield ellipse(0, -194, 12, 14, INK), stroke("M21-199q3-3 6 0M21-187q5 3 9 0", INK, 1.6)
    yield fill("M-38-196L8-242L66-214Q14-202-38-196Z", kit.across("#a88448 #f8e0a0"))
    yield (
        ribbon("6 -158 42 -130 86 -140", [24, 20, 14], "#cc5440"),
        ellipse(93, -142, 10, 6, "#c88858", 1, -15),
    )


def customer() -> Drawing:
    yield ribbon("-8 -184 -36 -190 -58 -180 -88 -198", [10, 14, 10, 2], "#d03828")
    yield stroke("M-14-60L-20 0M10-60L18 0", INK, 15)
    coat = "M-40-50Q-36-130-22-172Q-4-192 16-178Q36-140 34-110Q42-76 62-56Q10-38-40-50Z"
    yield kit.solid(coat, "#c89438", "#584030", "#ffe8a8", (1, -1), 14)
    yield ellipse(0, -206, 17, 20, "#e8b890"), fill("M13-216l13 5-9 8z", "#e8b890")
    yield (
        ellipse(-10, -200, 8, 10, "#e8e4dc"),
        circle(9, -213, 2, INK),
        stroke("M10-201l10-1", "#f8f4ec", 5),
    )
    yield stroke("M-15-185q14 7 28-1", "#d03828", 10)
    yield (
        ribbon("-4 -164 32 -130 78 -132", [24, 19, 14], "#dcac4c"),
        ellipse(86, -133, 10, 6, "#e8b890"),
    )


def draw() -> Drawing:
    yield canal(), market(), tornado()
    yield stroke("M362 816C300 850 350 900 322 928Q380 1010 448 950", "#d03828", 3)
    yield place(vendor(), 226, 1076, 1.04), place(customer(), 540, 1092, 1.06, flip=True)
    yield [
        kit.ball(x, y, 12, "#f08c28")
        for x, y in kit.points("612 1066 636 1064 660 1060 624 1046 648 1043")
    ]
    yield (
        place(boat("#4c3434", "#d8a860"), 170, 1075, 1.3),
        place(boat("#28404c", "#d8a860"), 610, 1092, 1.3),
    )
