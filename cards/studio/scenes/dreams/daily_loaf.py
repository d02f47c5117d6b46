"""Every slice of the loaf is a day, and there is not much loaf left."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    any_of,
    blob,
    circle,
    ellipse,
    fill,
    glow,
    linear,
    place,
    polar,
    radial,
    rect,
    ribbon,
    solid,
    stroke,
)
from cards.studio.kit.figures import Face, Light, Outfit, Person, figure

CARD = Card(
    description=(
        "A huge loaf falls into slices showing a moonlit night, snow, rain and dawn; a tiny old"
        " man drags the sunniest slice towards a sparrow."
    ),
    hero="object",
    mood="wondrous",
    light="lamplit",
    viewpoint="close-up",
    indoors=True,
    motifs=("moon",),
    themes=("time", "hunger", "weather", "age"),
)

SLICE = (
    "M-138 120Q-150 40-136-30C-200-80-140-156 0-156C140-156 200-80 136-30Q150 40 138 "
    "120Q136 138 110 138H-110Q-136 138-138 120Z"
)
LAMP = Light((-1, -1), "#ffe0a0", "#202050")


def linen() -> Drawing:
    yield kit.backdrop(radial("#3c5ca0 #1c2c68@.55 #0c1030", 0.3, 0.4, 0.85))
    yield (
        kit.streaks(330, 0, 0, 800, 1200, "#6a88c8 #0c1440", 110, -28, 1.8, 0.35),
        kit.streaks(330, 0, 0, 800, 1200, "#6a88c8 #0c1440", 110, 62, 1.8, 0.3),
    )
    for y in (120, 144):
        yield stroke(f"M-20 {y + 130}Q200 {y - 30} 820 {y - 330}", "#c8d4f0", 7, 0.35, dash="12 9")
    yield glow(60, 200, 460, "#ffc878", 0.35)


def board() -> Drawing:
    shape = "M420 230Q440 200 480 212L860 340V560L560 1010Q540 1040 500 1028L-40 900V790Z"
    yield place(fill(shape, "#080a24", 0.7, 12), 18, 44), place(fill(shape, "#54301f"), 4, 24)
    yield solid(
        shape,
        linear("#b88050 #8a5434"),
        "#402030",
        "#f8d8a0",
        depth=16,
        texture=kit.streaks(240, -40, 200, 840, 1040, "#5a3020 #e0b078", 200, -54, 3, 0.4),
    )
    yield (
        glow(690, 600, 170, "#fff8e8", 0.45),
        kit.speckles(420, 480, 440, 800, 860, "#fff8e8", 2.4, 0.7),
    )


def bread_knife() -> Drawing:
    teeth = "".join("q7-8 14 0" for _ in range(19))
    yield place(fill(kit.box(-130, -20, 380, 40, 18), "#140c20", 0.45, 4), 4, 12)
    yield fill(f"M0 24{teeth}Q262-16 200-18H0Z", linear("#f0f4f8 #8898b8 #d8e0f0"))
    yield (
        kit.shaded(kit.box(-135, -20, 140, 36, 15), "#a83830", depth=9),
        [kit.ball(x, -2, 5, "#f0c868") for x in (-105, -65, -25)],
    )


def heel() -> Drawing:
    shape = blob("345 330 350 220 440 130 560 86 680 110 760 200 768 330 735 440 640 530 450 480")
    crust = [
        kit.speckles(600, 340, 80, 780, 540, "#6a2c18 #f0b860 #a85020", 4, 0.5),
        glow(540, 140, 170, "#fff4e0", 0.6, 80),
    ]
    for line in ("430 170 550 150 660 200 716 310", "520 112 620 118 700 170 746 250"):
        crust += [
            place(ribbon(line, [0, 34, 38, 0], "#6a2c18"), 3, -6),
            ribbon(line, [0, 30, 34, 0], "#f8dca0"),
        ]
    crust.append(kit.speckles(420, 420, 80, 740, 230, "#fffaf0", 2.5, 0.8))
    yield (
        glow(660, 440, 230, "#140c20", 0.8),
        solid(shape, linear("#e09840 #a85020"), "#401828", "#ffe0a0", depth=36, texture=crust),
    )


def slice_of(day: Drawing) -> Drawing:
    yield place(fill(SLICE, "#140c20", 0.5, 12), 30, -2, 1.04)
    yield [
        place(fill(SLICE, kit.mix("#d88c3c", "#7a3418", k / 8)), k * 3.2, -k * 2.6)
        for k in range(8, 0, -1)
    ]
    holes = [kit.speckles(230, -160, -156, 160, 138, "#fff4d8 #fff4d8 #6a4838", 3.4, 0.25)]
    yield kit.clip(
        SLICE,
        day,
        holes,
        stroke(SLICE, "#fbe8c0", 44, 0.35),
        stroke(SLICE, "#fbe8c0", 28),
        stroke(SLICE, "#d8b078", 19, 0.5, dash="1 27"),
    )
    yield stroke(SLICE, "#b4601f", 11), stroke(SLICE, "#e8a850", 4, 0.8, dash="30 12 6 18")


def day_sky(stops: str) -> str:
    return rect(-180, -160, 360, 300, linear(stops))


def land(y: float, near: str, far: str, roof: str, window: str = "#ffd77a") -> Drawing:
    yield fill(f"M-180 {y}q90-50 180-8t180-20V150H-180Z", far)
    yield kit.house(72, y + 14, 40, 34, "#fff0d8", roof, window)
    yield fill(
        f"M-180 {y + 24}q120 26 200-8t160 6V150H-180Z", linear(f"{near} {kit.darker(near, 0.25)}")
    )


def night() -> Drawing:
    yield day_sky("#141450 #4848a0"), glow(-30, -78, 90, "#fff0c0", 0.6)
    yield (
        fill("M-26-116A38 38 0 1 0 4-58A33 33 0 0 1-26-116Z", "#fff2c0"),
        land(20, "#182050", "#28306c", "#383060"),
    )


def snow() -> Drawing:
    yield day_sky("#7890d0 #e4e8fa"), land(-6, "#ffffff", "#d8e0f8", "#ffffff")
    yield [
        kit.pine(x, y, h, "#305070", "#ffffff")
        for x, y, h in ((-90, -10, 96), (-40, -14, 66), (118, 40, 70))
    ]
    yield kit.speckles(110, -160, -150, 160, 100, "#ffffff", 4.4, 1)


def rain() -> Drawing:
    yield day_sky("#306868 #a8d8a8"), land(10, "#388850", "#58a078", "#a04838")
    yield (
        kit.streaks(120, -160, -100, 160, 120, "#e8fff0", 34, 108, 2, 0.9),
        kit.cloud(-10, -72, 120, 62, "#d0e4dc", "#305860", 1, 26),
    )


def dawn() -> Drawing:
    yield (
        day_sky("#c868a8 #ff9c9c@.3 #ffe0b0@.6"),
        glow(-40, -20, 120, "#fff4c8"),
        circle(-40, -20, 36, "#fff4d0"),
    )
    yield (
        land(16, "#98508c", "#d07898", "#783868"),
        kit.bird(40, -90, 0.7, "#683060"),
        kit.bird(84, -66, 0.5, "#683060"),
    )


def sunshine() -> Drawing:
    yield day_sky("#50b8f0 #d8f4f0@.6"), glow(-20, -54, 170, "#fff080")
    yield (
        [
            ribbon([(-20, -54), polar(-20, -54, 230, a)], [2, 38], "#fff4a0", 0.4)
            for a in range(0, 360, 24)
        ],
        circle(-20, -54, 40, radial("#fffde0 #ffd838")),
    )
    yield (
        land(50, "#98cc38", "#c0dc60", "#e04830"),
        kit.speckles(60, -130, 80, 130, 126, "#f03830 #ffffff #ffe040", 5, 1),
    )


def sparrow() -> Drawing:
    body = "-62 -62 -20 -86 10 -116 44 -112 54 -80 44 -40 6 -22 -34 -34"
    yield kit.contact_shadow(4, 4, 70), stroke("M-4-26l-4 28h16M16-26l4 26h16", "#d89868", 3.5)
    yield ribbon("-40 -56 -80 -72 -108 -92", [30, 22, 16], "#6a4028")
    yield kit.shaded(
        blob(body),
        "#e8d4b8",
        depth=12,
        texture=[ellipse(22, -114, 36, 18, "#985028"), ellipse(50, -72, 12, 18, "#38242c")],
    )
    yield [
        kit.leaf(16 - k * 5, -72 + k * 3, 74, 176 + k * 3, any_of("#8a5028 #583020 #b87840"))
        for k in (0, 1, 2, 3, 4, 5)
    ]
    yield (
        fill("M50-102L72-96L53-90L68-84L51-84Z", "#f0b040"),
        circle(35, -97, 5, "#1c1018"),
        circle(34, -99, 1.6, "#ffffff"),
    )


def old_man() -> Drawing:
    baker = Person(
        "elder",
        Face("golden", "bald", "#fff8f0", "old", "moustache"),
        Outfit("shirt", "#d84838", "#48a098", pattern="checks"),
    )
    hauling = figure(
        512,
        1150,
        250,
        baker,
        "pull",
        "joy",
        facing=-1,
        near_foot=(474, 1152),
        far_foot=(548, 1150),
        lean=12,
        near_hand=(455, 1026),
        far_hand=(452, 1004),
        head_turn=-50,
        light=LAMP,
    )

    apron = kit.shaded(
        "M-14-46L-30-38Q-30 0-50 34Q-24 50 4 40Q8 0 20-16L-8-18Z", "#fff8ec", depth=6
    )
    yield hauling.body, place(apron, *hauling.hips, 1, 12), hauling.near_arm


def candle() -> Drawing:
    yield glow(160, 440, 130, "#080a24", 0.9, 50), stroke(kit.oval(62, 392, 24, 20), "#c89040", 8)
    yield ellipse(146, 424, 84, 34, "#784820"), ellipse(146, 416, 84, 31, radial("#ffe8a0 #c89040"))
    yield (
        fill("M118 300V410q28 18 56 0V296Z", kit.across("#d8b890 #fff4d8@.4 #c8a080")),
        ellipse(146, 298, 28, 10, "#fff8d0"),
    )
    yield (
        stroke("M122 304v40M138 308v20M168 304v62", "#fff8dc", 9),
        glow(146, 254, 300, "#ffc060", 0.75),
    )
    yield (
        fill(
            "M146 292C112 270 140 240 150 196C160 240 180 272 146 292Z",
            radial("#ffffff #fff0a0@.5 #ffa838", 0.5, 0.7),
        ),
        stroke("M146 298v-18", "#583020", 3),
    )


def draw() -> Drawing:
    yield linen(), board(), candle(), place(bread_knife(), 548, 780, 0.86, -50), heel()
    yield (
        place(slice_of(night()), 500, 345, 1.12, 12),
        place(slice_of(snow()), 400, 488, 1.1, 1, squash=0.96),
    )
    yield (
        place(slice_of(rain()), 296, 628, 1.1, -11, squash=0.9),
        place(slice_of(dawn()), 192, 772, 1.08, -24, squash=0.82),
    )
    yield (
        glow(320, 1020, 380, "#ffd860", 0.75),
        place(slice_of(sunshine()), 300, 1020, 1.04, 9, squash=0.92),
    )
    yield old_man(), place(sparrow(), 690, 1140, 1.05, flip=True)
    yield kit.speckles(40, 440, 1130, 680, 1185, "#f8dca0 #d88c3c", 4, 1)
