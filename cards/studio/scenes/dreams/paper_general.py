"""A general has cut out all his birthday guests, and one of them is leaving."""

from itertools import pairwise

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    Point,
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
    rect,
    ribbon,
    solid,
    stroke,
)
from cards.studio.kit.animals import animal
from cards.studio.kit.faces import head
from cards.studio.kit.figures import Face

CARD = Card(
    description=(
        "A general in scarlet holds the end of a chain of paper guests zigzagging along a"
        " birthday table; the last one tiptoes towards a door."
    ),
    hero="person",
    mood="lonely",
    light="pale",
    viewpoint="crowd",
    indoors=True,
    themes=("power", "friendship", "escape", "celebration"),
)

SCARLET = "#d83030"
GOLD = "#f0c050"
SHADE = "#485c98"
HATS = "#d83030 #f0c050 #4878c0 #f090a0"


def hall() -> Drawing:
    yield kit.backdrop(linear("#b8cce4 #d0dcec@.33 #8ca8d0@.335 #6884b8"))
    for x in (50, 210, 370, 530):
        window = kit.arch(x, 310, 84, 250)
        yield (
            glow(x, 200, 150, "#fffaf0", 0.6),
            fill(window, linear("#e0ecfc #fffaec")),
            stroke(window, "#f8f4e8", 10),
        )
        yield (
            stroke(f"M{x} 60V310M{x - 42} 130h84m-84 60h84m-84 60h84", "#a8bcd8", 3),
            rect(x + 66, 0, 28, 400, kit.across("#f0f0ec #98acd0")),
        )
    yield rect(0, 388, 800, 14, "#e8e8ec")
    yield floor(), [kit.beam(x, 200, 900, 72, 9, "#fffaf0", 0.35) for x in (210, 370, 530)]
    bunting = "-10 30 200 120 420 60 620 110 810 30"
    yield stroke(kit.curve(bunting), SHADE, 2)
    for peg_x, peg_y, angle in kit.along(bunting, 5):
        yield place(fill("M-14 0H14L0 34Z", any_of(HATS), 0.75), peg_x, peg_y, 1, angle)


def doorway() -> Drawing:
    yield (
        fill(kit.arch(706, 402, 134, 230), "#f4f0e8"),
        fill(kit.arch(706, 402, 108, 216), linear("#284878 #3c7890@.6 #78b878")),
    )
    yield fill("M760 402V236L800 214V432Z", "#b8c4dc")


def paper_head(hat: str) -> Drawing:
    yield circle(0, -84, 14, "#fffcf0"), fill("M0-98A14 14 0 0 1 0-70Z", "#e0e4f0")
    crown = [
        fill("M-11-10L-14-27L-6-19L0-29L6-19L14-27L11-10Q0-7-11-10Z", hat),
        stroke("M-9-13h18", "#fffcf0", 2, dash="0.1 4.4"),
    ]
    yield (
        place(crown, 0, -84, 1, jitter(22)),
        glow(-8, -81, 5, "#f08090"),
        glow(8, -81, 5, "#f08090"),
    )
    yield stroke("M-5-86h.1M5-86h.1", SHADE, 2.8), stroke("M-5-80Q0-75 5-80", SHADE, 1.3)


def chain(start: Point, end: Point, near: float, far: float, count: int) -> Drawing:
    """Guests joined at the wrists along a line, shrinking from `near` to `far`."""
    sizes = [kit.lerp(near, far, k / (count - 1)) for k in range(count)]
    shares = [sum(sizes[:k]) / sum(sizes) for k in range(count + 1)]
    wrists = [(kit.lerp(start[0], end[0], t), kit.lerp(start[1], end[1], t)) for t in shares]
    for size, (first, second) in zip(sizes, pairwise(wrists), strict=True):
        x, y = (first[0] + second[0]) / 2, (first[1] + second[1]) / 2 + 50 * size
        for (wx, wy), paint in zip(sorted([first, second]), ("#fffcf0", "#d8dcec"), strict=True):
            side = size if wx > x else -size
            half = kit.polygon(
                [
                    (x, y - 74 * size),
                    (x + 9 * side, y - 70 * size),
                    (wx, wy - 5 * size),
                    (wx, wy + 5 * size),
                    (x + 10 * side, y - 56 * size),
                    (x + 12 * side, y - 34 * size),
                    (x + 17 * side, y - 2 * size),
                    (x + 24 * side, y + 5 * size),
                    (x + 7 * side, y + 5 * size),
                    (x, y - 26 * size),
                ]
            )
            yield place(fill(half, SHADE, 0.3), 4 * size, 3 * size), fill(half, paint)
        yield place(
            [paper_head(any_of(HATS)), fill("M-7-72L7-64V-72L-7-64Z", SHADE, 0.8)], x, y, size
        )


def table(start: Point, end: Point, near: float, far: float, places: int) -> Drawing:
    def edge(drop: float) -> list[Point]:
        return [(start[0], start[1] + drop * near), (end[0], end[1] + drop * far)]

    yield (
        fill(kit.polygon(edge(20) + edge(46)[::-1]), SHADE, 0.35),
        fill(kit.polygon(edge(0) + edge(20)[::-1]), "#f0e4d0"),
    )
    for k in range(places * 2):
        t = (k + 0.5) / places / 2
        x, y, size = (
            kit.lerp(start[0], end[0], t),
            kit.lerp(start[1], end[1], t),
            kit.lerp(near, far, t),
        )
        half = abs(end[0] - start[0]) / places / 4
        yield fill(
            f"M{x - half:.0f} {y + 18 * size:.0f}v{14 * size:.0f}"
            f"q{half:.0f} {12 * size:.0f} {2 * half:.0f} 0v{-14 * size:.0f}Z",
            linear("#d8c8c0 #b0a8c4"),
        )
        yield place(
            [ellipse(0, 10, 15, 5, "#ffffff"), stroke(kit.oval(0, 10, 14, 4.5), "#4878c0", 1)]
            if k % 2
            else fill("M-4 10V-2H4V10Z", SCARLET, 0.8),
            x,
            y,
            size,
        )


def party() -> Drawing:
    yield (
        chain((10, 410), (570, 392), 0.85, 0.68, 12),
        table((-20, 440), (590, 416), 0.85, 0.68, 12),
    )
    yield chain((830, 575), (-10, 470), 1.5, 0.95, 11), table((830, 632), (-20, 504), 1.5, 0.95, 11)
    yield chain((392, 812), (850, 730), 2.3, 1.85, 3), table((200, 950), (830, 812), 2.4, 1.85, 4)


def deserter() -> Drawing:
    limbs = "M4-62L22-54L32-66M-2-62L-24-56M2-34L22-32L20-12l9 2M-4-32L-8-14L-18-2l8 5"
    body = [
        stroke(limbs, "#fffcf0", 9),
        fill("M-8-72H9L12-28H-12Z", "#fffcf0"),
        fill("M-22-62l-12 1l5 3l-7 3l7 2l-5 4l13-2Z", "#fffcf0"),
    ]
    yield (
        glow(690, 412, 80, "#fff0b0", 0.9, 26),
        place([body, paper_head(SCARLET)], 696, 402, 1.35, 10),
    )
    yield kit.speckles(9, 580, 390, 650, 420, "#ffffff", 4, 1)


def cake() -> Drawing:
    top = "M300 1200Q330 1060 560 1040Q720 1030 830 1060V1200Z"
    yield solid(
        top,
        "#f8f0e0",
        "#98a0c8",
        None,
        depth=14,
        texture=[stroke(f"M{x} 1020l-60 200", "#a8c0e0", 12, 0.4) for x in range(330, 900, 44)],
    )
    yield (
        kit.contact_shadow(610, 1150, 190, 0.5),
        ellipse(595, 1138, 134, 28, "#c0cce4"),
        ellipse(595, 1133, 130, 25, "#ffffff"),
    )
    for y, half in ((1128, 106), (1058, 72)):
        yield (
            fill(
                f"M{595 - half} {y - 66}v66q{half} 34 {2 * half} 0v-66Z",
                kit.across("#fcc8c8 #f098a8@.5 #b86888"),
            ),
            ellipse(595, y - 66, half, 16, "#fffaf0"),
        )
        for x in range(8 - half, half, 19):
            sag = 14 * (1 - (x / half) ** 2)
            yield (
                stroke(f"M{595 + x} {y - 64 + sag:.0f}v{between(6, 22):.0f}", "#fffaf0", 15),
                kit.ball(595 + x, y + sag - 2, 7, SCARLET),
            )
    for x in range(550, 645, 22):
        yield (
            stroke(f"M{x} 992v-40", "#4878c0", 6),
            glow(x, 938, 30, "#ffd060"),
            kit.leaf(x, 948, 24, -88, "#ffb030"),
        )
    yield animal(745, 1176, 96, "mouse", "rear", "curious", facing=-1).svg


def scissors() -> Drawing:
    blade = [
        fill("M-8 0L12 0Q16 110-18 210Q-12 100-8 0Z", kit.across("#ffffff #98a8c8")),
        stroke("M2 4L14-34" + kit.oval(26, -60, 21, 28), GOLD, 10),
    ]
    yield place(blade, angle=12), place(blade, angle=-8, flip=True), kit.ball(0, 6, 8, GOLD)


def epaulette(x: float, y: float, angle: float) -> str:
    fringe = [
        stroke(f"M{k} 0l{k / 8} 44", any_of("#f0c050 #c89030 #ffe090"), 6)
        for k in range(-42, 43, 6)
    ]
    return place([fringe, kit.shaded(kit.oval(0, 0, 50, 19), GOLD, depth=7)], x, y, 1, angle)


def general() -> Drawing:
    chest = blob("190 690 290 730 352 840 346 960 300 1060 160 1090 50 1040 30 900 60 750")
    yield (
        ribbon("120 1020 110 1220", [140, 100], "#283460"),
        ribbon("245 1020 262 1220", [130, 96], "#34447c"),
        stroke("M296 1060L300 1210", GOLD, 8),
    )
    yield (
        kit.shaded(kit.taper("280 770 340 850 384 826", [84, 66, 48]), "#b82430", depth=12),
        place(glove(), 376, 832, 1, -32),
    )
    braid = [
        stroke(
            f"M{170 + abs(y - 880) / 5} {y}Q260 {y + 22} {342 - abs(y - 880) / 4} {y - 4}",
            GOLD,
            7,
            dash="9 5",
        )
        for y in range(780, 990, 36)
    ]
    cloth = [
        kit.streaks(120, 30, 700, 350, 1080, "#f05848 #a01c30", 60, 84, 3, 0.35),
        braid,
        ribbon("70 730 150 900 300 1040", [50, 54], "#a8c8ec"),
        ribbon("20 990 180 1030 350 990", [36, 36], "#f8f0e0"),
    ]
    yield (
        solid(chest, SCARLET, "#601840", "#ffc0a8", depth=36, texture=cloth),
        [kit.ball(268 - abs(y - 890) / 8, y + 10, 9, GOLD) for y in range(780, 990, 36)],
    )
    yield (
        kit.flower(140, 880, 38, f"#ffffff {GOLD}", SCARLET, 10),
        place(scissors(), 96, 1066, 0.72, 22),
    )
    yield (
        kit.shaded(kit.taper("76 760 6 880 20 930 84 976", [88, 74, 52]), SCARLET, depth=16),
        place(glove(), 74, 968, 1, 24),
    )
    yield (
        epaulette(76, 738, -20),
        epaulette(300, 738, 22),
        kit.shaded(kit.box(138, 676, 112, 52, 16), "#283460", depth=8),
    )
    face = head(
        0, 0, 190, Face("peach", "bald", "#e8e8f0", "old", nose=1.5), "sad", turn=25, gaze=(1, 0.2)
    )
    whisker = kit.shaded(
        kit.taper("0 44 44 62 88 48 98 16 82 10", [20, 36, 16, 3]), "#f8f8fc", depth=7
    )
    cone = "M-44-78L4-210L46-78Q0-62-44-78Z"
    hat = [
        solid(
            cone,
            "#f8e8b8",
            SHADE,
            None,
            depth=10,
            texture=[stroke(f"M-60 {y}l120-34", SCARLET, 13) for y in range(-180, -50, 32)],
        ),
        kit.ball(4, -210, 14, SCARLET),
    ]
    yield place(
        [
            face,
            place(kit.mirrored(whisker), 36, 0, 0.95),
            kit.ball(40, 30, 17, "#f0a088"),
            place(hat, -6, 0, 0.9, -12),
        ],
        190,
        614,
        1,
        -8,
    )


def floor() -> Drawing:
    def corner(column: int, row: int) -> Point:
        depth = 1.2**row
        return 400 + column * 50 * depth, 182 + 220 * depth

    for row in range(9):
        for column in range(-8 + row % 2, 9, 2):
            yield fill(
                kit.polygon(
                    [corner(column + a, row + b) for a, b in ((0, 0), (1, 0), (1, 1), (0, 1))]
                ),
                "#d8e4f4",
                0.24,
            )
    for x, y in kit.scatter(60, 300, 660, 800, 1080):
        yield place(
            fill("M0 0Q14-14 30-2Q16-4 10 8Z", "#fffcf0", 0.85), x, y, between(0.4, 1), jitter(180)
        )


def glove() -> Drawing:
    yield kit.shaded(
        blob("4 -16 22 -22 34 -36 44 -30 40 -18 62 -12 64 10 46 22 6 18"), "#f8e4b8", depth=6
    )
    yield stroke("M44-5l18 1M42 7l17 3", "#987860", 2), stroke("M0-22V22", GOLD, 12)


def draw() -> Drawing:
    yield hall(), doorway(), party(), deserter(), cake(), general()
