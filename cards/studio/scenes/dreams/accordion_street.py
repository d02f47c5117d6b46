"""The street is an accordion, and each squeeze brings two neighbours together."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    any_of,
    between,
    circle,
    ellipse,
    fill,
    glow,
    jitter,
    linear,
    place,
    rect,
    solid,
    stroke,
)
from cards.studio.kit.animals import animal
from cards.studio.kit.figures import Face, Light, Outfit, Person, distant_figure, figure

CARD = Card(
    description=(
        "A giant red accordion with narrow painted houses for pleats dances on two legs at "
        "dusk; on its rooftop balconies a baker and a tall woman kiss."
    ),
    hero="object",
    mood="joyful",
    light="dusk",
    viewpoint="level",
    interaction=True,
    themes=("music", "love", "home", "neighbours"),
)

PIVOT = (400, 1130)
INNER, OUTER = 330, 720
SCARLET = "#d8242c"
GOLD = "#ffd070"
DUSK = Light((0.3, -1), "#ffe0a0", "#3c2058", 0.7)
HOUSES = (
    (-16.5, "#38b8b0", "#e85838"),
    (-10.2, "#ffc858", "#286878"),
    (-3.8, "#fff0d8", "#b83848"),
    (3.2, "#f890a0", "#286878"),
    (9.8, "#48a8d0", "#e87838"),
    (16.5, "#ff9850", "#584080"),
)


def fanned(drawing: Drawing, angle: float) -> str:
    """Swing a part, drawn upright above the origin, round the arch."""
    return place(drawing, *PIVOT, 1, angle)


def evening() -> Drawing:
    yield kit.backdrop(linear("#14506c #2c9898@.22 #ffc888@.5 #f88860@.72 #a84868@.86"))
    yield (
        kit.wisps(18, 120, 620, "#ffd0a0 #ff9c88", 0.4),
        glow(400, 230, 260, "#fff0b8", 0.95),
        glow(400, 980, 330, "#ffe8a0", 0.9),
    )
    for x in range(0, 840, 56):
        yield kit.house(x, 1050, 58, between(40, 70) + abs(x - 400) * 0.22, "#b85878", "#703868")
    yield (
        rect(0, 1040, 800, 160, "#38244c"),
        cobbles(),
        glow(400, 1090, 380, "#ffb060", 0.6, 90),
    )


def bulbs(line: str) -> Drawing:
    yield stroke(kit.curve(line), "#382040", 2)
    for x, y, _ in kit.along(line, 6):
        colour = any_of("#fff0a0 #ffd070 #a0fff0 #ffb0b0")
        yield glow(x, y + 7, 28, colour, 0.8), circle(x, y + 7, 6, colour)


def shoe() -> Drawing:
    shape = "M-30-46H24Q40-22 84-20Q122-14 120 12H10L4 4V16H-36Z"
    yield solid(
        shape,
        "#fff4dc",
        "#805070",
        None,
        depth=10,
        texture=[circle(112, 0, 42, "#301c38"), circle(-40, 4, 34, "#301c38")],
    )
    yield (
        stroke("M-34 16H2M12 12H118", "#201428", 7),
        stroke("M24-38l-10 10M36-30l-9 11", SCARLET, 4),
        stroke("M86-12q16 2 22 10", "#ffffff", 3, 0.8),
    )


def legs() -> Drawing:
    yield kit.contact_shadow(290, 1138, 150), kit.contact_shadow(540, 1142, 120)
    yield place(shoe(), 320, 1118, 1, flip=True), place(shoe(), 530, 1112, 1, -28)
    for line in ("360 740 296 910 322 1078", "440 740 536 880 514 1076"):
        stripes = [
            place(stroke(kit.curve(line), "#80d8c8", 3, 0.7), dx) for dx in range(-48, 49, 16)
        ]
        yield solid(
            kit.taper(line, [112, 84, 58]), "#185868", "#141838", GOLD, (0.8, -0.3), 18, stripes
        )
    yield stroke("M640 1010l16-26M662 1034l28-14M668 1064l28 2", "#fff0c0", 5)


def pleat() -> Drawing:
    yield fill(
        f"M0-{INNER + 14}L-24-{INNER - 10}L-46-{OUTER + 10}L0-{OUTER - 30}Z",
        linear("#e83838 #98182c"),
    )
    yield fill(
        f"M0-{INNER + 14}L24-{INNER - 10}L46-{OUTER + 10}L0-{OUTER - 30}Z",
        linear("#781430 #480c28"),
    )


def pleat_house(wall: str, roof: str, roofed: bool) -> Drawing:
    front = f"M-12-{INNER - 4}L0-{INNER - 26}L12-{INNER - 4}L31-{OUTER}H-31Z"
    yield (
        fill(front, linear(f"{kit.lighter(wall, 0.2)} {wall}@.6 {kit.darker(wall, 0.3)}")),
        kit.clip(
            front,
            kit.faded(kit.bricks(-32, -OUTER, 32, -320, f"{wall} #ffffff #a06060", 16, 9), 0.2),
            fill(f"M6-300L18-{OUTER}H40V-300Z", "#401c50", 0.22),
        ),
    )
    for floor in range(5):
        y, size = 58 - OUTER + floor * 66, 1 - floor * 0.11
        window = [
            rect(-21, -32, 42, 32, roof),
            glow(0, -18, 40, GOLD, 0.6),
            fill(
                kit.arch(0, 0, 23, 40),
                linear("#fff8c0 #ffa040") if kit.sometimes(0.8) else "#402858",
            ),
            stroke("M0 0V-40M-11-22H11", "#583040", 2),
            rect(-18, 0, 36, 7, "#583040"),
            kit.speckles(9, -17, -4, 17, 2, "#e82848 #388858", 5, 1),
        ]
        yield place(window, 0, y, size)
    yield fill(kit.arch(0, -INNER - 8, 17, 38), kit.darker(roof, 0.3))
    yield stroke(
        f"M-12-{INNER + 8}V-{INNER - 4}L0-{INNER - 26}L12-{INNER - 4}V-{INNER + 8}", GOLD, 6
    )
    if roofed:
        gable = f"M-42-{OUTER - 4}L0-{OUTER + 84}L42-{OUTER - 4}Z"
        yield (
            rect(14, -OUTER - 70, 12, 50, "#783848"),
            kit.clip(
                gable,
                kit.scales(
                    -44,
                    -OUTER - 90,
                    44,
                    -OUTER + 10,
                    f"{roof} {kit.lighter(roof, 0.2)}",
                    "#301838",
                    13,
                ),
            ),
            circle(0, -OUTER - 24, 8, "#fff0b0"),
        )


def cabinet() -> Drawing:
    pearl = kit.speckles(150, 0, -740, 90, -300, "#ff8068 #901030", 9, 0.4)
    yield (
        solid(
            kit.box(0, -OUTER - 20, 92, 450, 20),
            SCARLET,
            "#500c30",
            "#ffc0a0",
            (0.4, -1),
            18,
            pearl,
        ),
        stroke(f"M8-{OUTER + 6}v424", GOLD, 6),
    )


def keyboard_end() -> Drawing:
    yield kit.shaded(kit.box(60, -705, 106, 400, 14), SCARLET, depth=10)
    yield [
        fill(kit.box(76, -690 + key * 26.5, 84, 24, 4), kit.across("#d8c0b0 #fffaf0@.3"))
        for key in range(14)
    ]
    yield [
        fill(kit.box(76, -672 + key * 26.5, 54, 14, 3), "#201428")
        for key in range(13)
        if key % 7 not in (2, 6)
    ]
    yield (
        cabinet(),
        [kit.flower(48, y, 27, f"#fff4d0 {GOLD}", "#38b8b0", 8) for y in range(-680, -320, 66)],
    )


def button_end() -> Drawing:
    yield (
        stroke("M80-710C190-680 190-360 80-320", "#482030", 17),
        kit.shaded(kit.box(50, -690, 84, 350, 22), "#a01830", depth=10),
        cabinet(),
    )
    yield [
        kit.ball(36 + column * 30, -660 + row * 36 + column * 10, 10, "#fff4e0")
        for row in range(8)
        for column in range(3)
    ]


def balcony(x: float, width: float) -> Drawing:
    yield (
        rect(x, 404, width, 13, "#582848"),
        stroke(
            "".join(f"M{x + k} 404v-50" for k in range(2, int(width), 12)) + f"M{x} 354h{width}",
            "#301c40",
            3.5,
        ),
    )
    yield kit.speckles(26, x, 394, x + width, 412, "#ff5068 #388858 #ffd0d0", 7, 1)


def kiss() -> Drawing:
    baker = figure(
        338,
        408,
        262,
        Person(
            "stout",
            Face("tan", beard="moustache"),
            Outfit("coat", "#fff8ec", "#4868a8", scarf=SCARLET),
        ),
        "offer",
        "tender",
        lean=10,
        nod=-22,
        head_turn=78,
        near_foot=(330, 408),
        light=DUSK,
        shadow=False,
    )
    widow = figure(
        466,
        408,
        288,
        Person("tall", Face("pale", "bun", "#683028"), Outfit("robe", "#402868", pattern="dots")),
        "offer",
        "tender",
        facing=-1,
        lean=16,
        bend=28,
        nod=6,
        head_turn=78,
        near_hand=(402, 282),
        far_hand=(410, 270),
        light=DUSK,
        shadow=False,
    )
    toque = [
        [kit.ball(x, -58, 19, "#fffaf0") for x in (-20, 20, 0)],
        rect(-23, -48, 46, 26, "#fff8ec"),
    ]
    yield (
        widow.svg,
        baker.svg,
        place(toque, *baker.head, 0.95, -28),
        balcony(290, 100),
        balcony(408, 100),
    )


def washing() -> Drawing:
    line = "618 366 690 372 742 420 744 500"
    yield stroke(kit.curve(line), "#fff0d0", 2.5)
    sock = "M-8 0H8V26L24 34Q26 46 14 44L-8 34Z"
    for x, y, angle, colour in (
        (690, 372, -130, SCARLET),
        (742, 420, -100, GOLD),
        (680, 250, 30, "#fff4dc"),
        (750, 270, 100, "#185868"),
        (612, 215, -100, GOLD),
    ):
        yield place([fill(sock, colour), stroke("M-7 7H7M-7 16H7", "#38b8b0", 4)], x, y, 1.1, angle)


def cobbles() -> Drawing:
    for row in range(11):
        y, size = 1044 + row * (7 + row * 0.9), 9 + row * 2
        yield [
            ellipse(
                x + jitter(3),
                y,
                size * 0.92,
                size * 0.32,
                any_of("#684068 #84506c #583860 #a06070"),
            )
            for x in range(-size * (row % 2), 830, size * 2)
        ]


def draw() -> Drawing:
    yield evening(), bulbs("-10 830 130 900 300 860"), bulbs("500 850 670 900 810 820"), legs()
    yield [fanned(pleat(), angle) for angle in (-19, -13.3, -7, -0.3, 6.5, 13.1, 19)]
    yield [fanned(pleat_house(wall, roof, abs(angle) > 5), angle) for angle, wall, roof in HOUSES]
    yield (
        fanned(place(keyboard_end(), flip=True), -19.5),
        fanned(button_end(), 19.5),
        kiss(),
        washing(),
    )
    yield animal(
        122, 444, 92, "cat", "stand", "afraid", coat="#383050", tilt=-19, light=DUSK, shadow=False
    ).svg
    for x, colour, facing in ((70, GOLD, 1), (135, "#38b8b0", -1), (755, "#ff9098", -1)):
        yield distant_figure(x, 1110, 100, colour, "dance", facing=facing, skirted=facing < 0)
