"""A suitcase has waited so long for its train that it has taken root."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    between,
    blob,
    circle,
    clip,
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

CARD = Card(
    description=(
        "A big suitcase has rooted into a railway platform and grown a tree of luggage "
        "labels, while a dog watches one distant light."
    ),
    hero="object",
    mood="lonely",
    light="dusk",
    viewpoint="level",
    themes=("waiting", "journey", "home", "time"),
)

FAR_X, FAR_Y = 690, 690
FRONT = (
    "M62 700Q60 672 88 672L420 690Q444 692 444 718V1000Q444 1026 418 1026L90 1010Q64 1008 64 982Z"
)
SIDE = "M420 690L470 676Q502 676 502 700V962Q502 980 484 992L430 1024Z"
LABELS = "#ffe9b8 #f6c878 #e8a552 #fff4d8 #e9b48a"
BOUGHS = (
    ("276 624 256 540 270 450 318 360 340 260 400 160", 42),
    ("266 470 200 400 160 310 170 210", 21),
    ("296 400 390 370 480 300 560 270", 19),
    ("332 300 280 230 290 130", 13),
    ("196 396 120 384 70 320", 11),
    ("390 370 470 400 560 386", 9),
    ("346 250 440 226 500 170", 10),
    ("166 320 226 280 236 200", 8),
)


def evening() -> Drawing:
    yield kit.backdrop(linear("#3d3260 #7c5684@.22 #cf8a8a@.42 #fbcf8c@.57"))
    yield (
        kit.wisps(20, 330, 640, "#f9c9a0 #a06c90 #f0a888", 0.5),
        glow(FAR_X, 660, 330, "#ffe6a8", 0.7),
    )
    yield kit.hill("-20 620 160 640 380 650 600 682 820 650", "#a9789a")
    yield [
        ellipse(x, 672 - h, h * 0.26, h, "#7f5a84")
        for x, h in kit.points("24 40 540 20 562 14 780 26")
    ]
    yield rect(0, 688, 800, 520, linear("#b98a7c #5a3c58@.35 #2c2040"))


def railway() -> Drawing:
    yield kit.speckles(500, 560, 760, 800, 1200, "#9a7484 #2c2040", 4)
    for n in range(1, 26):
        near = (n / 25) ** 2.4
        y = FAR_Y + 520 * near
        yield stroke(
            f"M{FAR_X - 10 * near - 3:.1f} {y:.1f}h{270 * near + 6:.1f}",
            "#2a1a2e",
            1 + 20 * near,
            0.85,
        )
    for rail in (724, 900):
        yield (
            ribbon([(FAR_X, FAR_Y), (rail, 1210)], [1, 18], "#221628"),
            ribbon([(FAR_X, FAR_Y), (rail - 3, 1210)], [1.5, 8], "#ffd9a0"),
        )
    for x, tall in kit.points("790 210 742 104 718 56"):
        yield stroke(
            f"M{x} {FAR_Y + tall * 0.2}v{-tall}m{-tall * 0.1} {tall * 0.1}h{tall * 0.2}m0 "
            f"{tall * 0.08}h{-tall * 0.2}",
            "#4c3458",
            tall / 42,
        )
    yield stroke("M810 520Q800 544 772 544Q762 610 742 618Q732 650 718 652L694 684", "#4c3458", 1.5)
    yield kit.star(FAR_X, FAR_Y - 6, 26, "#fffbe6"), circle(FAR_X, FAR_Y - 6, 7, "#ffffff")


def platform() -> Drawing:
    outline = "M0 730L668 716L650 1200H0Z"
    yield fill("M668 716L674 720L690 1200H640Z", "#241830"), fill(outline, "#4c3450")
    slabs = []
    for row in range(10):
        near, far = (0.05 + (row + 0.93) / 10) ** 1.8, (0.05 + row / 10) ** 1.8
        for column in range(14):
            right = -40 - (column - row % 2 / 2) * 230
            corners = [
                (670 + x * (0.14 + t * 0.86), 712 + t * 470 + jitter(1.5))
                for x, t in [(right, far), (right, near), (right - 222, near), (right - 222, far)]
            ]
            slabs.append(
                fill(kit.polygon(corners), kit.ramp("#ecb98a #b9867a #7c5c78", near + jitter(0.18)))
            )
    yield clip(outline, slabs, kit.speckles(600, 0, 730, 670, 1200, "#ffe0b0 #4c3450", 2.6, 0.4))
    yield ribbon("664 716 634 1200", [5, 30], "#f9dcae", 0.85)
    yield fill("M64 960L496 980L330 1220H-60V1040Z", "#2a1840", 0.55, 12)


def suitcase() -> Drawing:
    yield (
        solid(SIDE, linear("#f0925a #b8483a"), "#6a2030", "#ffdca0", (1, -0.4), 12),
        stroke("M474 682V994", "#5a1c28", 4),
    )
    wear = (
        kit.speckles(420, 60, 670, 450, 1030, "#c8604a #4a1424", 3, 0.5),
        kit.streaks(50, 60, 680, 450, 1020, "#d9825a", 50, -24, 2),
    )
    yield solid(
        FRONT, linear("#b8423a #6e1e30", 1, 0, 0, 1), "#321230", "#ffb070", (1, -1), 30, wear
    )
    yield stroke("M80 692L428 710V1008L82 992Z", "#e9b070", 2, 0.8, dash="7 7")
    yield (
        circle(252, 790, 46, "#e9cf9c"),
        clip(
            kit.oval(252, 790, 39),
            rect(200, 740, 100, 100, "#4f8c94"),
            circle(266, 782, 13, "#f6c060"),
            fill("M205 815L236 774L256 802L270 794L296 820V840H205Z", "#27485c"),
        ),
    )
    yield place(
        [
            rect(-44, -30, 88, 60, "#d9b070"),
            rect(-38, -24, 76, 48, "#6a7c8c"),
            fill("M-24 8H24L14 18H-16ZM0 5V-20L20 5ZM-4 5V-14L-18 5Z", "#f6e6c4"),
        ],
        250,
        906,
        1,
        -12,
    )
    for x, top in kit.points("128 672 340 684"):
        yield (
            kit.shaded(kit.box(x, top - 3, 38, 342, 5), "#c98a44", (1, -1), 8),
            stroke(f"M{x + 19} {top + 150}v110", "#4a2420", 5, dash=".1 22"),
        )
        yield (
            stroke(kit.box(x - 5, top + 78, 48, 42, 7), "#5a3020", 11),
            stroke(kit.box(x - 4, top + 76, 48, 42, 7) + f"M{x + 19} {top + 78}v28", "#ffdc8a", 6),
        )
    yield kit.shaded(
        "M60 730V696Q60 670 88 670H114Q110 722 60 730ZM446 746V716Q446 690 418 "
        "688H392Q394 740 446 746Z",
        "#e0a850",
        (1, -1),
        8,
    )
    yield (
        stroke("M200 678Q196 616 270 620Q326 622 320 684", "#3e1c24", 22),
        stroke("M204 660Q210 612 272 614Q322 618 326 670", "#e09a5a", 5),
    )


def wood(line: str, width: float) -> Drawing:
    yield place(ribbon(line, [width, width * 0.62, width * 0.4, 2], "#f6b878"), 2.5, -2.5)
    yield ribbon(line, [width, width * 0.62, width * 0.4, 2], "#4a2c34")
    yield circle(*kit.points(line)[0], width / 2, "#4a2c34")
    nodes = kit.along(line, 9)
    for index, (x, y, angle) in enumerate(nodes[:-6]):
        yield [
            place(
                stroke("M-9 0Q0 2 9 0", kit.any_of("#8a5a48 #a9744e #2c1826"), 2, 0.8),
                *kit.polar(x, y, jitter(width * 0.4 * (1 - index / len(nodes))), angle + 90),
                1,
                angle,
            )
            for _ in range(3)
        ]


def roots() -> Drawing:
    yield fill(
        "M60 900L84 926L104 896L112 936L140 934L150 1014L62 1010ZM446 896L420 924L398 "
        "900L388 986L360 1024L446 1028Z",
        "#1e0e1e",
    )
    for line, width in [
        ("84 966 44 1000 26 1060 -20 1090", 42),
        ("112 990 170 1050 150 1110 190 1190", 34),
        ("92 970 96 1040 56 1120 70 1210", 54),
        ("430 980 500 1030 560 1090 640 1100 664 1170", 38),
        ("400 990 352 1050 360 1110 310 1170", 34),
        ("420 966 436 1050 480 1120 456 1210", 56),
        ("470 1104 530 1140 560 1196", 18),
        ("266 606 236 640 238 690 206 740 212 800", 22),
        ("276 606 290 660 284 700 310 760", 20),
    ]:
        yield (
            place(ribbon(line, [width, width * 0.8, 4], "#1e1030", 0.45), -9, 9),
            wood(line, width),
        )
    yield glow(92, 950, 46, "#1e0e1e", 0.9), glow(418, 948, 46, "#1e0e1e", 0.9)
    for x, y in kit.points("30 1110 200 1170 330 1150 560 1130 120 1060"):
        yield kit.grass(22, x - 24, y, x + 24, y + 14, 44, "#8a8a48 #c9a85a #4c5440")


def label(x: float, y: float, scale: float, angle: float, colour: str) -> str:
    card = fill(
        "M14-5L23-12H60V12H23L14 5Z", linear(f"{colour} {kit.mix(colour, '#a05a58', 0.35)}")
    )
    return place(
        [
            card,
            circle(23, 0, 4.6, "#a8402f"),
            circle(23, 0, 2, "#3a2030"),
            stroke("M-4 0Q8 5 23 0", "#4a2c34", 1.4),
        ],
        x,
        y,
        scale,
        angle,
    )


def crown() -> Drawing:
    twigs = [point for line, _ in BOUGHS for point in kit.spline(line, 5) if point[1] < 410]
    yield [
        label(
            x + jitter(56),
            y + jitter(50) - 20,
            between(0.6, 0.85),
            between(-10, 80),
            kit.any_of("#b9705c #96586a #cf8c5c"),
        )
        for x, y in twigs * 2
    ]
    yield [wood(*bough) for bough in reversed(BOUGHS)]
    yield [
        label(
            x + jitter(22), y + jitter(26), between(0.7, 1.05), between(-40, 85), kit.any_of(LABELS)
        )
        for x, y in twigs
        if kit.sometimes(0.85)
    ]
    flight = kit.spline("570 250 680 320 716 430 650 530 680 640", 6)
    for index, (x, y) in enumerate(flight):
        size = 1.05 - index / 29
        yield label(
            x + jitter(50) * size,
            y + jitter(24),
            size,
            jitter(120),
            kit.any_of(LABELS if index < 12 else "#a8584a #7c4660"),
        )


def dog() -> Drawing:
    outline = (
        "-50 0 -62 -40 -42 -96 -18 -140 -16 -176 6 -198 34 -196 50 -184 82 -184 84 -168 56 "
        "-154 36 -142 42 -100 34 -54 36 -14 48 0 14 2 8 -30 4 0"
    )
    coat = kit.fur(
        outline,
        300,
        lambda x, y: 110,
        lambda x, y: kit.ramp("#6a5470 #c9b0a8 #fff0d0", (x + 60) / 100 + jitter(0.2)),
        20,
    )
    patches = ellipse(-44, -74, 32, 36, "#3a2434", 0.9), ellipse(10, -184, 34, 26, "#3a2434", 0.9)
    yield (
        kit.contact_shadow(-20, 0, 100),
        ribbon("-50 -14 -70 6 -40 22 0 18", [16, 18, 3], "#3a2434"),
    )
    yield (
        fill("M-14-180Q-30-220-16-244Q6-226 12-194ZM10-194Q8-228 24-246Q38-220 34-190Z", "#3a2434"),
        kit.leaf(-4, -196, 38, -104, "#d9887a"),
    )
    yield solid(blob(outline), "#e4ccb4", "#54406a", "#fff0c0", (1, -0.5), 16, [coat, patches])
    yield (
        stroke("M-36-64Q4-56-2-10", "#54406a", 2.5, 0.7),
        stroke("M-18-146Q10-130 36-138", "#c2382f", 8),
    )
    yield (
        ellipse(83, -180, 7, 6, "#1e1020"),
        circle(34, -181, 5.5, "#fff4dc"),
        circle(36, -182, 4, "#1e1020"),
        stroke("M76-166Q60-166 50-162", "#54406a", 2),
    )


def draw() -> Drawing:
    yield evening(), railway(), platform(), suitcase(), roots(), crown()
    yield place(dog(), 572, 1010, 0.92)
