"""Lost umbrellas roost like bats, and the eldest takes a new parasol under its wing."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    Point,
    between,
    circle,
    ellipse,
    fill,
    glow,
    jitter,
    place,
    ribbon,
    solid,
    stroke,
)
from cards.studio.kit.faces import Face
from cards.studio.kit.figures import Outfit, Person, figure

CARD = Card(
    description=(
        "Among black umbrellas hanging like bats below a round window, the biggest, with amber "
        "eyes, curls a wing around a dripping yellow parasol as a porter lifts his lamp."
    ),
    hero="object",
    mood="eerie",
    light="dusk",
    viewpoint="below",
    indoors=True,
    themes=("home", "lost", "weather"),
    interaction=True,
)

IRON = "#1c1226"
WINDOW = (400, 400)
CROWN = (400, 330)
HEM = "14 640 120 660 250 640 400 630 550 640 690 690 790 680"


def vault() -> Drawing:
    yield kit.backdrop(kit.radial("#d0687a #8a3460@.45 #3a1c42@.8 #20142e", 400, 520, 820))
    for radius in range(400, 960, 34):
        yield stroke(
            kit.oval(*WINDOW, radius),
            kit.any_of("#b05070 #4a1c48 #7a2c58"),
            28,
            0.3,
            dash=f"{between(18, 40):.0f} 34",
        )
    for angle in range(10, 370, 20):
        rib = [
            kit.polar(*WINDOW, 360, angle),
            kit.polar(*WINDOW, 650, angle + (90 - angle % 180) * 0.04),
            kit.polar(*WINDOW, 1000, angle),
        ]
        yield (
            ribbon(rib, [10, 36], "#2e1636", 0.8),
            place(ribbon(rib, [2, 5], "#f09a88", 0.5), -7, -3),
        )
    for radius in (560, 740):
        yield stroke(kit.oval(*WINDOW, radius), "#2e1636", 7, 0.8) + stroke(
            kit.oval(*WINDOW, radius + 34), "#2e1636", 7, 0.8
        )
        yield stroke(
            kit.polyline([kit.polar(*WINDOW, radius + i % 2 * 34, i * 2.5) for i in range(145)]),
            "#2e1636",
            4,
            0.8,
        )


def window() -> Drawing:
    storm = [
        kit.cloud(560, 230, 220, 150, "#8a78a8", "#d88898", 0.8),
        kit.streaks(120, 40, 60, 760, 760, "#fff0d8", 70, 105, 2, 0.5),
    ]
    yield glow(400, 480, 560, "#ffa888", 0.6)
    yield solid(
        kit.oval(*WINDOW, 350), kit.linear("#7a68a0 #e898a0@.35 #ffd0a0@.65 #ffb088"), texture=storm
    )
    for angle in range(0, 360, 20):
        yield place(
            stroke("M110 0H300q46 10 34 58q26-40-34-58q46-10 34-58", "#5a2850", 4, 0.6),
            *WINDOW,
            1,
            angle,
        )
    yield (
        stroke(kit.oval(*WINDOW, 358), "#40183c", 24),
        stroke(kit.oval(*WINDOW, 346), "#ffc8a0", 3, 0.8),
    )


def flier() -> Drawing:
    yield fill(
        "M0-30Q40-36 66 6Q48-6 36 10Q20-4 0 10Q-20-4-36 10Q-48-6-66 6Q-40-36 0-30Z", "#2c1c3c"
    )
    yield stroke("M0-42V44q0 12-10 12t-9-10", "#2c1c3c", 4)


def sleeper(awake: bool) -> Drawing:
    yield stroke("M-22 8q0-20 12-20t10 20V60", "#c88450", 7)
    yield fill(
        "M0 44L-14 56-34 48Q-40 120-3 206H3Q40 120 34 48L14 56Z",
        kit.across("#5a4468 #241a34@.35 #120c1e"),
    )
    yield (
        stroke("M-14 58Q-18 130 0 204M14 58Q18 130 0 204M-32 56Q0 80 30 104", "#8a6888", 1.6, 0.7),
        stroke("M0 204v24", "#d0b8b0", 4),
    )
    yield kit.mirrored(fill("M10 170L26 198 4 190Z", IRON))
    yield kit.mirrored(
        [
            glow(11, 146, 20, "#ffb030", 0.7),
            ellipse(11, 146, 7, 5, "#ffc040"),
            ellipse(11, 146, 2, 5, IRON),
        ]
        if awake
        else stroke("M5 148q6-7 13 0", "#d8a070", 2.4)
    )


def roost(rail: str, size: float) -> Drawing:
    yield (
        stroke(kit.curve(rail), IRON, 12 * size),
        place(stroke(kit.curve(rail), "#e08a80", 2, 0.7), 0, -5 * size),
    )
    for x, y, _ in kit.along(rail, 3)[:-1]:
        yield place(
            sleeper(kit.sometimes(0.6)),
            x + 30,
            y + 2,
            size * between(0.85, 1.12),
            (400 - x) / 45 + jitter(4),
        )


def panel(left: Point, right: Point) -> str:
    (ax, ay), (bx, by), (x, y) = left, right, CROWN
    down = f"Q{ax + (x - ax) * 0.12} {y + 10} {ax} {ay}"
    scallop = f"Q{(ax + bx) / 2} {min(ay, by) - 70} {bx} {by}"
    return f"M{x} {y}{down}{scallop}Q{bx + (x - bx) * 0.12} {y + 10} {x} {y}Z"


def canopy() -> Drawing:
    yield fill(
        (
            "M20 630Q400 420 785 670Q730 700 700 800Q620 760 560 850Q470 790 390 850Q310 "
            "770 215 820Q180 730 90 750Q80 670 20 630Z"
        ),
        kit.radial("#6a4a40 #2c1a34@.5 #160e22", 400, 790, 380),
    )
    for x, y in kit.points("700 800 560 850 390 850 215 820 90 750"):
        yield stroke(f"M400 540L{x} {y}", "#8a6878", 3), kit.ball(x, y, 6, "#d8b890")
    yield kit.mirrored(
        [
            fill("M440 345Q480 280 548 226Q566 320 540 390Z", kit.linear("#463654 #1c1428")),
            fill("M478 340Q500 296 538 264Q544 320 530 362Z", "#8a3c60"),
        ],
        400,
    )
    yield ribbon("400 340 400 236", [20, 6], kit.across("#fff0d0 #7a6478"))
    hem = kit.points(HEM)
    for index in (0, 5, 1, 4, 2, 3):
        shape = panel(hem[index], hem[index + 1])
        weave = kit.streaks(
            40,
            hem[index][0],
            340,
            hem[index + 1][0],
            660,
            "#6a5480 #0e0a18",
            110,
            90 + (2.5 - index) * 13,
            3,
            0.35,
        )
        yield (
            fill(shape, kit.across("#4c3e60 #282038@.4 #151020")),
            kit.clip(shape, weave),
            stroke(shape, "#a07c98", 2.6, 0.8),
        )
    yield [kit.ball(x, y, 7, "#e8c898") for x, y in hem]
    yield place(
        [
            kit.rect(0, 0, 52, 44, "#5c2c4c"),
            stroke(kit.box(0, 0, 52, 44), "#d0a8a0", 2, dash="4 7"),
        ],
        150,
        490,
        1,
        24,
    )
    eye = "M-48-4Q-6-44 50-20Q48 34 0 34Q-36 32-48-4Z"
    gaze = [glow(0, 0, 120, "#ff9020", 0.55), fill(eye, kit.radial("#fff0a0 #ffb428@.55 #d85a14"))]
    gaze += [
        kit.clip(eye, ellipse(-6, 12, 11, 27, IRON), circle(-12, 2, 5, "#ffffff")),
        ribbon("-54 -2 -8 -28 58 -22", [3, 12, 2], "#0c0814"),
    ]
    yield kit.mirrored(place(gaze, 478, 480), 400)
    yield (
        stroke("M352 552Q400 582 448 552", "#b890a0", 3.5),
        kit.mirrored(fill("M368 561l7 22 9-17Z", "#fff0dc"), 400),
    )


def parasol() -> Drawing:
    yield glow(0, 0, 240, "#f0e040", 0.55), stroke("M0 30V190q0 26-20 26t-18-22", "#fff2d0", 9)
    yield (
        kit.leaf(0, 112, 44, -20, "#f07890"),
        kit.leaf(0, 112, 44, 200, "#f07890"),
        stroke("M0 112l-14 36M0 112l18 32", "#f07890", 5),
    )
    for drop, colour in [(20, "#fffbe0"), (4, "#e8c420")]:
        for x, y in kit.spline("-128 34 -70 52 0 58 70 52 128 34", 3):
            yield circle(x, y + drop, 15, colour), circle(x, y + drop + 7, 2.6, "#a88420")
    dome = "M-134 36Q-120-88 0-92Q120-88 134 36Q0 78-134 36Z"
    ribs = [stroke(f"M0-92Q{x} -70 {x} 60", "#c89818", 2, 0.6) for x in (-104, -66, 66, 104)]
    yield solid(
        dome,
        "#f8ec3c",
        "#c88a20",
        "#fffce0",
        depth=22,
        texture=[ribs, kit.speckles(60, -130, -90, 130, 50, "#ffffff", 4)],
    )
    yield stroke("M0-92v-20", "#fff2d0", 6), kit.ball(0, -116, 8, "#f07890")
    yield kit.mirrored(
        [
            ellipse(30, -12, 17, 21, "#ffffff"),
            circle(28, -19, 11, IRON),
            stroke("M16-50q14 2 28 14", "#7a4a18", 3.5),
            glow(56, 16, 26, "#f8703c", 0.8),
        ]
    )
    yield (
        circle(24, -23, 3.5, "#ffffff"),
        circle(-32, -23, 3.5, "#ffffff"),
        stroke("M-11 28q5-7 11-3t11 1", "#7a3a18", 3.5),
    )
    for x, y in kit.scatter(16, -130, 95, 130, 340):
        yield place(fill("M0-12Q9 4 0 6Q-9 4 0-12Z", "#d8f4f0", 0.9), x, y, between(0.7, 1.4))


def wrapping_wing() -> Drawing:
    wing = (
        "M640 500Q770 540 790 680Q790 940 540 990Q570 945 480 930Q510 890 440 852Q630"
        " 850 650 720Q664 620 640 500Z"
    )
    yield fill(wing, kit.linear("#241c34/0 #241c34@.3 #4c3c58@.7 #1c1428"))
    yield stroke(
        "M770 640Q770 890 540 990M730 620Q740 890 480 930M690 620Q700 870 440 852",
        kit.linear("#a07c98/0 #a07c98@.3"),
        3,
        0.8,
    )
    yield ribbon("440 852 560 832 632 770 654 690", [2, 6, 4, 0], "#e8d070")
    yield [kit.ball(x, y, 7, "#e8c898") for x, y in kit.points("540 990 480 930 440 852")]


def porter() -> Drawing:
    man = Person(
        "stout",
        Face(skin="tan", beard="moustache", hat="cap", hat_colour="#2c4878", hair_colour="#d8d0d0"),
        Outfit("coat", "#34548a", trim="#f0c860"),
    )
    drawn = figure(90, 1330, 290, man, "reach", "surprised", gaze=(0.6, -1))
    x, y = drawn.far_hand
    yield (
        glow(x, y, 190, "#ffc060", 0.7),
        drawn.svg,
        stroke(f"M{x} {y}l22-6v12", IRON, 3),
        kit.lantern(x + 22, y + 28, 1.5),
    )


def draw() -> Drawing:
    yield vault(), glow(330, 960, 560, "#ff9c80", 0.85, 380), window()
    yield [
        place(flier(), x, y, size, 24 + jitter(16))
        for x, y, size in [
            (170, 300, 0.95),
            (270, 190, 0.75),
            (385, 140, 0.58),
            (480, 125, 0.42),
            (550, 140, 0.3),
            (625, 290, 0.55),
        ]
    ]
    yield (
        roost("330 1090 560 1075 820 1010", 0.5),
        roost("-50 770 110 840 270 880", 0.72),
        roost("560 990 690 940 840 860", 0.8),
    )
    yield (
        canopy(),
        stroke("M330 634V950q0 62-46 62t-44-52", "#3c1c1c", 23),
        stroke("M327 634V950q0 58-43 58t-42-48", "#c8844c", 13),
    )
    yield place(parasol(), 480, 765, 1.1, -10), wrapping_wing(), porter()
