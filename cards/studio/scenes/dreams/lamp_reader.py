"""A streetlamp has left its post to find out how the story ends."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    circle,
    ellipse,
    fill,
    glow,
    jitter,
    linear,
    place,
    rect,
    ribbon,
    solid,
    stroke,
)
from cards.studio.kit.animals import posed_bird
from cards.studio.kit.expressions import features
from cards.studio.kit.figures import Face, Light, Outfit, Person, figure

CARD = Card(
    description=(
        "In falling snow, a weeping streetlamp bends over a street sweeper reading on a bench"
        " and turns her page, while two people collide in the dark behind."
    ),
    hero="object",
    mood="tender",
    light="night",
    viewpoint="level",
    interaction=True,
    themes=("story", "friendship", "work", "winter"),
)

POST = "128 1010 140 820 112 600 120 380 220 190 390 118 530 160 566 262"
IRON = "#101a2c"
BUTTER = "#ffdf8a"
LAMPLIGHT = Light((-0.2, -1), "#ffe9a8", "#2a2058", 0.8)


def street() -> Drawing:
    yield kit.backdrop(linear("#141c48 #2c4280@.4 #5268a8@.62"))
    for x, tall in kit.points(
        "20 330 110 260 200 320 290 240 380 290 470 220 560 270 650 330 750 380"
    ):
        yield kit.house(
            x,
            730,
            92,
            tall,
            kit.any_of("#34447e #3c4884 #2c3c74"),
            "#8496cc",
            "#6678b0",
            jitter(2),
            "#1c2454",
        )
    yield rect(0, 400, 800, 340, linear("#4c62a4/0 #4c62a4/.6"))
    yield kit.hill("-20 730 400 716 820 730", linear("#6a7cb8 #3c4888@.5 #242c64"))
    yield kit.streaks(130, 0, 740, 800, 1200, "#8c9cd4 #2c346c", 110, 0, 6, 0.4)
    for x, y, tall in ((40, 770, 210), (700, 760, 190), (770, 744, 140)):
        yield (
            glow(x, y, 80, BUTTER, 0.4, 16),
            glow(x, y - tall, 66, BUTTER, 0.6),
            ribbon([(x, y), (x, y - tall)], [9, 4], IRON),
        )
        yield place(
            [fill("M-7 12L-13-14H13L7 12Z", BUTTER), fill("M-17-14L0-28L17-14Z", IRON)], x, y - tall
        )


def collision() -> Drawing:
    gent = Person(
        "stout",
        Face("#c0a0a8", hat="top", hat_colour=IRON),
        Outfit("coat", "#1e2850", IRON, "#8c9cd4"),
    )
    lady = Person("tall", Face("#c0a0a8", "bun"), Outfit("dress", "#6a3868", IRON, "#8c9cd4"))
    yield ellipse(270, 782, 30, 8, IRON)
    yield (
        figure(218, 770, 124, gent, "fall", "surprised", tilt=16).svg,
        figure(316, 772, 132, lady, "fall", "surprised", facing=-1, tilt=22).svg,
    )
    yield [
        place(rect(-8, -6, 16, 12, "#c9a8a8"), x, y, 1, jitter(50))
        for x, y in kit.points("262 640 284 618 240 622")
    ]
    for step in range(7):
        yield ellipse(
            260 - step * 20 + step % 2 * 22,
            806 + step * 28,
            10 + step * 1.6,
            3 + step * 0.6,
            "#1c2454",
            0.6,
        )


def scroll(x: float, y: float, radius: float, start: float, side: int) -> Drawing:
    coil = [kit.polar(x, y, radius * (1 - n / 15), start + side * n * 45) for n in range(14)]
    yield (
        place(ribbon(coil, [10, 7, 5], "#d9a858"), 1.5, 2),
        ribbon(coil, [10, 7, 5], IRON),
        circle(*coil[-1], 7, IRON),
    )


def post() -> Drawing:
    yield kit.contact_shadow(130, 1120, 150)
    for root in (
        "112 1050 70 1090 40 1124 10 1116",
        "128 1060 116 1110 130 1150",
        "144 1050 196 1080 214 1124 250 1126",
        "120 1060 84 1120 60 1156",
        "136 1060 164 1116 186 1150",
    ):
        yield ribbon(root, [26, 14, 3], IRON), place(ribbon(root, [3, 3, 0], "#a88a58"), 6, -3)
    yield (
        scroll(196, 336, 54, 190, 1),
        scroll(306, 192, 40, 230, 1),
        scroll(74, 440, 36, 20, -1),
        scroll(250, 122, 34, 80, 1),
    )
    yield solid(
        kit.taper(POST, [52, 38, 32, 28, 23, 18], 14),
        "#16263c",
        None,
        "#ffd070",
        (1, 0.4),
        26,
        stroke(kit.curve(POST), "#3c5a78", 3),
    )
    base = (
        "M78 1068Q74 1040 94 1030L104 920Q96 904 112 890H162Q174 904 164 920L166 1030Q186 "
        "1040 180 1068Z"
    )
    yield solid(
        base,
        "#16263c",
        "#060a18",
        "#ffd070",
        (1, -0.3),
        20,
        stroke("M118 930l-6 94M134 930l-3 94M150 930v94M96 1034h70", "#3c5a78", 4),
    )
    for x, y, angle in kit.along(POST, 2)[2:12:3]:
        yield place(
            [fill(kit.box(-8, -27, 16, 54, 7), IRON), stroke("M5-18V22", "#d9a858", 3)],
            x,
            y,
            1,
            angle,
        )
    yield ribbon("150 232 210 176 300 124 390 103 470 112", [0, 13, 17, 12, 0], "#d4defa")


def lantern() -> Drawing:
    glass = "M-104-70H104L68 110H-68Z"
    yield (
        fill(glass, kit.radial("#fffef0 #ffe9a0@.55 #f6ac48", 0.5, 0.5, 0.65)),
        features(0, 8, 132, "tender", ink="#7a3c1c", blush=0.7),
    )
    yield stroke(glass, IRON, 9), stroke("M-78-70L-54 110M78-70L54 110", "#8a5424", 3.5)
    yield (
        solid(
            "M-128-62Q-120-84-84-96Q-40-110-26-146H26Q40-110 84-96Q120-84 128-62Z",
            "#16263c",
            None,
            "#ffd070",
            (0, 1),
            22,
        ),
        circle(0, -152, 18, IRON),
    )
    yield (
        ribbon("-120 -82 -70 -106 -26 -140", [3, 16, 4], "#d4defa"),
        ribbon("120 -82 70 -106 26 -140", [3, 16, 4], "#d4defa"),
    )
    yield fill("M-76 108H76Q50 132 14 134L0 156L-14 134Q-50 132-76 108Z", IRON)
    yield (
        fill("M36 20q-18 38 0 40q18-2 0-40", "#ffffff"),
        stroke("M36 20q-18 38 0 40q18-2 0-40", "#e09a38", 2),
    )


def bench() -> Drawing:
    yield kit.contact_shadow(570, 1100, 260, 0.7, "#3a2858")
    yield stroke("M400 840V980Q380 1050 392 1096M730 840V980Q750 1050 738 1096", IRON, 13)
    for y in (846, 882, 918, 972):
        yield (
            fill(kit.box(366, y, 394, 27, 6), linear("#e0a860 #7a4438")),
            kit.streaks(14, 400, y + 6, 730, y + 22, "#5a3030", 70, 0, 2),
        )
    yield ribbon("640 843 700 838 762 843", [2, 15, 7], "#fff6dc")
    yield stroke("M742 790L690 1050", "#c08a50", 9)
    yield (
        [
            ribbon(
                [(692, 1030), (684 + n * 2, 1070), (672 + n * 4.4, 1128 + jitter(6))],
                [4, 4, 1],
                kit.any_of("#e8b860 #a8743c #f6d890"),
            )
            for n in range(-10, 11)
        ],
        stroke("M678 1046l24 5", "#b82858", 7),
    )


def reader() -> Drawing:
    person = Person(
        "slim",
        Face("tan", "headscarf", "#d02c64"),
        Outfit("coat", "#1f7a80", "#28305c", "#ffb040"),
    )
    woman = figure(
        580,
        978,
        520,
        person,
        "sit",
        "calm",
        facing=-1,
        near_hand=(492, 896),
        far_hand=(436, 890),
        nod=16,
        gaze=(-0.8, 0.9),
        light=LAMPLIGHT,
    )
    pages = (
        fill("M-84-30L0-10L78-44L84 22L4 50L-72 32Z", "#8a2440"),
        fill("M-78-40Q-30-50 0-18Q26-60 72-54L78 14Q34 10 4 42Q-26 16-68 24Z", "#fffbe8"),
        stroke("M0-18L4 42", "#c9a070", 2),
    )
    lines = [
        stroke(f"M14 {y}q20-24 50-22M-10 {y + 2}q-22-16-52-10", "#b99870", 2)
        for y in range(-14, 24, 10)
    ]
    leaf = fill("M0-18Q-6-74-58-92Q-64-50-50-20Q-10-6 4 42Z", kit.across("#ffffff #f0d49c"))
    yield (
        woman.body,
        hijab(*woman.head),
        glow(450, 850, 150, "#fff6d0", 0.8),
        place([pages, lines, leaf], 456, 862),
        woman.near_arm,
    )


def tendril() -> Drawing:
    line = "138 860 200 890 280 880 340 820 384 786 408 774 404 756 388 762"
    yield (
        place(ribbon(line, [20, 13, 8, 6], "#ffd070"), 2, -3),
        ribbon(line, [20, 13, 8, 6], IRON),
        scroll(270, 916, 32, -90, 1),
    )


def hijab(x: float, y: float) -> Drawing:
    wrap = (
        "M-34 44Q0 66 34 22L58 8Q62 50 76 84Q84 130 60 150Q54 110 40 96Q0 122-24 92Q-38 70-34 44Z"
    )
    folds = (
        stroke("M-26 66Q14 90 50 36M-16 90Q26 100 56 60", "#8a1848", 3, 0.7),
        kit.speckles(50, -30, 30, 80, 150, "#ffe0c8", 2, 0.9),
    )
    yield place(solid(wrap, "#d02c64", "#701848", "#ffc8a0", (-0.3, -1), 10, folds), x, y)


def drifts() -> Drawing:
    yield kit.hill("-20 1160 120 1176 300 1200 560 1190 820 1150", linear("#a4b0e4 #5c68ac@.4"))


def draw() -> Drawing:
    yield street(), collision()
    yield (
        fill("M440 480H590L820 1090H260Z", linear("#ffd870/.9 #ffb858/.45"), 1, 16),
        glow(540, 1090, 400, "#ffd880", 1, 150),
        ellipse(540, 1096, 310, 84, kit.radial("#fff6d0 #ffe498/.9@.6 #ffd070/0")),
        glow(530, 410, 380, "#ffb840", 0.9),
    )
    yield bench(), post(), place(lantern(), 530, 410, 1.08, 13), reader(), tendril(), drifts()
    yield posed_bird(400, 108, 46, "robin", "perch", "curious", nod=20, light=LAMPLIGHT).svg
    yield glow(534, 610, 46, "#ffffff", 0.9), fill("M534 578q-24 48 0 50q24-2 0-50", "#ffffff")
    yield (
        kit.speckles(300, 0, 0, 800, 1200, "#c4d0f4", 3.6, 0.7),
        kit.speckles(46, 380, 520, 720, 700, "#fffbe0", 4.4, 1),
    )
