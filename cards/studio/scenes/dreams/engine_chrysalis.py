"""A train is a caterpillar, and this engine has just come out of its chrysalis."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    between,
    blob,
    circle,
    ellipse,
    fill,
    glow,
    jitter,
    place,
    solid,
    stroke,
)
from cards.studio.kit.faces import Face
from cards.studio.kit.figures import Outfit, Person, figure

CARD = Card(
    description=(
        "A black steam engine with huge yellow butterfly wings flies from a split chrysalis "
        "under a viaduct, its driver waving, as a green caterpillar of carriages looks down."
    ),
    hero="object",
    mood="triumphant",
    light="pale",
    viewpoint="level",
    themes=("change", "journey", "escape"),
    interaction=False,
)

SOOT = "#221c2c"
BRASS = "#f0bc50"
FOREWING = "0 0 30 -130 130 -280 270 -370 372 -372 388 -290 350 -170 300 -60 170 -10"
HINDWING = "0 0 150 -24 290 0 335 90 300 190 250 240 246 320 212 326 190 256 100 220 30 110"


def valley() -> Drawing:
    yield kit.backdrop(kit.linear("#a8d0c8 #e8f0d8@.3 #fff6dc@.6 #f8e0c0"))
    yield glow(620, 520, 480, "#ffffff", 0.8), kit.wisps(18, 0, 800, "#ffffff #f8e0d0", 0.6)
    for index, y in enumerate((900, 980, 1060, 1150)):
        colour = kit.ramp("#c0d8c8 #90bca4 #5c9880 #2c6458", index / 3)
        ridge = [(x, y + jitter(38)) for x in range(-40, 900, 150)]
        yield kit.hill(ridge, kit.linear(f"{colour} #f4f4dc", 0, y, 0, y + 230))
        yield [
            kit.pine(x + jitter(9), top + 8, between(20, 40) + index * 13, colour)
            for x, top in kit.spline(ridge, 8)
            if kit.sometimes(0.6)
        ]


def viaduct() -> Drawing:
    wall = "M-40 190L840 150V1240H790L770 480Q740 240 420 246Q90 250 62 520L44 1240H-40Z"
    stones = [
        kit.bricks(-40, 140, 840, 520, "#c8c4a8 #b0b89c #d8ccb0 #9cac98", 46, 22),
        kit.bricks(-40, 536, 70, 1200, "#c8c4a8 #b0b89c", 46, 22),
        kit.bricks(750, 536, 840, 1200, "#c8c4a8 #b0b89c", 46, 22),
    ]
    stones += [
        stroke("M770 480Q740 240 420 246Q90 250 62 520", "#e8dcc0", 64),
        stroke("M770 480Q740 240 420 246Q90 250 62 520", "#84907c", 64, 0.7, dash="3 26").replace(
            "round", "butt", 1
        ),
        kit.backdrop(kit.linear("#f4f4dc/0@.25 #f4f4dc/.9")),
    ]
    yield (
        solid(wall, "#84907c", "#4c7068", None, (1, -1), 14, stones),
        stroke("M-40 188L840 148", "#6c8074", 12),
    )
    for x in (30, 290, 610, 700, 775):
        yield kit.frond(
            [(x, 180), (x + 12, 230), (x - 4, between(270, 340))], 20, "#4c8864 #78a868", 2
        )


def carriage() -> Drawing:
    yield (
        stroke("M-20-10v14h7M18-10v14h7", SOOT, 6),
        fill(kit.box(-43, -76, 86, 68, 26), kit.linear("#c8e070 #6cac48@.45 #2c6c44")),
    )
    yield (
        [fill(kit.arch(x, -34, 15, 25), "#fff6c0") for x in (-21, 0, 21)],
        stroke("M-36-24H36", "#f0d050", 3),
        stroke("M-12-76l-4-12M12-76l4-12", "#2c6c44", 2.5),
    )


def caterpillar() -> Drawing:
    for x, y, angle in [
        (30, 178, -3),
        (112, 172, -8),
        (192, 160, -14),
        (270, 150, 0),
        (350, 156, 8),
        (428, 160, 0),
        (508, 154, -10),
    ]:
        yield place(carriage(), x, y, 1, angle)
    yield (
        stroke("M574 84q-4-36-24-42M600 84q10-32 32-34", "#2c6c44", 4),
        kit.ball(550, 42, 7, "#e8602c"),
        kit.ball(632, 50, 7, "#e8602c"),
        kit.ball(584, 122, 46, "#88c050"),
    )
    yield (
        [circle(x, 120, 15, "#ffffff") + circle(x - 3, 127, 7.5, SOOT) for x in (566, 602)],
        ellipse(582, 152, 7, 9, "#40202c"),
    )


def chrysalis() -> Drawing:
    yield stroke("M-16-20L0 20 16-24M0-24V20", "#f8f8e0", 4)
    pod = "M0 14C50 20 78 90 76 160Q72 240 10 296Q-60 250-74 170C-80 90-50 20 0 14Z"
    ridges = [stroke(f"M-80 {y}q80 30 160 0", "#2c7860", 3, 0.6) for y in (30, 50, 72, 96)]
    yield solid(
        pod,
        "#8cd0a0",
        "#28705c",
        "#ffffe0",
        (1, -1),
        22,
        [ridges, stroke("M-80 118q80 30 160 0", BRASS, 8, dash="1 12")],
    )
    split = "M6 120L18 160 10 172 38 206 30 226 48 262 10 298-30 268-18 236-30 214-6 178-10 160Z"
    yield fill(split, kit.linear("#10282c #2c5c48")), stroke(split, "#f0fcd8", 3)
    yield kit.leaf(36, 250, 66, 48, "#b8e4b8"), kit.leaf(-22, 256, 58, 122, "#78bc90")


def wing(outline: str, routes: tuple[str, ...]) -> Drawing:
    shape = blob(outline)
    dust = kit.fur(
        outline + " 0 0",
        520,
        lambda x, y: kit.heading((0, 0), (x, y)),
        lambda x, y: kit.ramp(
            "#e04818 #f88c1c #ffc828 #fff068", (x * x + y * y) ** 0.5 / 370 + jitter(0.14)
        ),
        36,
        0.14,
    )
    yield fill(shape, kit.radial("#d8401c #f88c1c@.3 #ffd030@.65 #fff070", 0, 0, 400))
    lines = []
    for route in routes:
        lines += [
            stroke(kit.curve(route), "#48202c", 4.5),
            stroke(kit.curve(route), "#48202c", 13, dash="2.5 11").replace("round", "butt", 1),
        ]
        lines += [
            circle(x, y, 10, SOOT) + circle(x, y, 6, "#fffbe8") for x, y in kit.points(route)[2:3]
        ]
    yield kit.clip(
        shape, dust, lines, stroke(shape, SOOT, 46), stroke(shape, SOOT, 72, dash="1 40")
    )
    yield [
        circle(*kit.polar(x, y, 13, angle + 90), 3 + i % 2 * 2.5, "#fff6d8")
        for i, (x, y, angle) in enumerate(kit.along(outline, 4)[7:-5])
    ]


def wings() -> Drawing:
    yield wing(
        HINDWING,
        ("0 0 120 30 230 50 330 80", "0 0 110 70 210 140 290 200", "0 0 70 90 140 170 220 280"),
    )
    yield wing(
        FOREWING,
        (
            "0 0 90 -140 190 -250 310 -370",
            "0 0 130 -130 280 -240 390 -310",
            "0 0 140 -80 240 -130 360 -170",
            "190 -250 250 -270 300 -300 370 -370",
        ),
    )


def wheel(x: float, y: float, radius: float) -> Drawing:
    yield (
        circle(x, y, radius, SOOT),
        stroke(kit.oval(x, y, radius - 6), "#e0402c", 7),
        stroke(kit.oval(x, y, radius), "#c8ccd0", 2.5),
    )
    yield (
        stroke(
            "".join(
                kit.polyline([(x, y), kit.polar(x, y, radius - 6, a)]) for a in range(0, 360, 30)
            ),
            "#e0402c",
            3.5,
        ),
        kit.ball(x, y, radius / 4.5, BRASS),
    )


def engine() -> Drawing:
    iron = kit.linear("#383850 #8890a8@.18 #34304a@.45 #14101e@.85 #a05028")
    yield (
        stroke(
            "M150-140Q160-230 230-240q26 2 20 24M130-140Q110-230 150-270q24-14 30 10", SOOT, 4.5
        ),
        kit.ball(250, -216, 9, BRASS),
        kit.ball(180, -260, 9, BRASS),
    )
    yield (
        fill("M122-50V-96L106-136H170L154-96V-50Z", kit.across("#14101e #6c7490 #221c2c")),
        fill(kit.box(102, -146, 72, 14, 6), BRASS),
    )
    yield (
        fill(kit.arch(30, -50, 50, 52), kit.across("#a06420 #fff0b0 #d89830")),
        ellipse(182, -4, 28, 52, "#4c4c64"),
        fill(kit.box(-70, -60, 252, 112, 14), iron),
    )
    yield [
        kit.rect(x, -60, 8, 112, kit.linear(f"#fff0b0 {BRASS} #84481c"))
        + stroke(f"M{x + 17}-50v96", "#9898b0", 3.4, dash="0.1 12")
        for x in (-20, 66, 146)
    ]
    yield (
        glow(212, -38, 80, "#ffffff"),
        kit.ball(200, -38, 17, BRASS),
        circle(205, -38, 10, "#ffffff"),
    )
    yield (
        fill(kit.box(-190, -130, 130, 190, 8), kit.linear("#484864 #1a1626")),
        fill(kit.box(-174, -114, 98, 86, 12), "#fff0c8"),
    )
    driver = Person(
        "stout",
        Face(
            "tan",
            hair_colour="#f0f0e8",
            age="old",
            beard="moustache",
            hat="cap",
            hat_colour="#345890",
            glasses=True,
        ),
        Outfit("shirt", "#4878b0", scarf="#e0402c"),
    )
    yield kit.clip(
        "M-290-240H-60V-28H-290Z",
        figure(-128, 100, 215, driver, "cheer", "laughing", shadow=False, wind=-1).svg,
    )
    yield (
        stroke("M-204-130Q-125-152-46-130", SOOT, 15),
        stroke(kit.box(-174, -14, 98, 52, 8), BRASS, 3),
    )
    yield (
        kit.rect(-200, 48, 410, 15, "#d03828"),
        fill("M186 62H212L250 116H186Z", "#d03828"),
        stroke("M198 68l4 44M210 72l14 40", SOOT, 4),
    )
    yield (
        wheel(-112, 82, 54),
        wheel(4, 82, 54),
        wheel(96, 104, 30),
        wheel(156, 104, 30),
        stroke("M-92 102H24L120 70", "#e0e4e8", 8),
    )


def steam() -> Drawing:
    puffs = kit.along("480 610 440 570 400 560 350 520 300 450 250 410 190 400", 6)
    for index, (x, y, _) in reversed(list(enumerate(puffs))):
        yield circle(
            x + jitter(index / 2.4),
            y + jitter(index / 2.4),
            11 + index * between(0.3, 0.75),
            kit.radial("#ffffff@.55 #c0d8d4", 0.6, 0.3, 0.75),
        )


def draw() -> Drawing:
    yield valley(), viaduct(), caterpillar(), place(chrysalis(), 450, 252, 0.8, 4)
    yield (
        place(kit.mirrored(wings()), 408, 800, 0.96, -4),
        steam(),
        place(engine(), 415, 830, 1.14, -22),
    )
