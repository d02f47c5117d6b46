"""After the flood, the neighbours peg the whole town out to dry."""

from math import cos, pi, sin

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    between,
    circle,
    ellipse,
    fill,
    glow,
    linear,
    place,
    rect,
    ribbon,
    solid,
    stroke,
)
from cards.studio.kit.figures import Face, Outfit, Person, figure

CARD = Card(
    description=(
        "Limp, dripping houses, a mosque and a bridge hang pegged on washing lines above a "
        "flood, while neighbours in a boat hoist a baker to his door."
    ),
    hero="place",
    mood="triumphant",
    light="pale",
    viewpoint="wide",
    interaction=True,
    themes=("home", "water", "work", "friendship"),
)

MIST = "#e8e4d4"
INK = "#3c4858"
WATERLINE = 880


def flood() -> Drawing:
    yield kit.backdrop(linear("#6c98ac #b8ccc8@.28 #fce4c0@.58 #f4c498@.73"))
    yield kit.blurred(
        [kit.cloud(x, y, 260, 170, "#fff4dc", "#c8c8c4", 0.6) for x, y in ((80, 760), (720, 700))],
        6,
    )
    yield kit.wisps(10, 60, 700, "#fff8e8", 0.4), glow(560, 760, 420, "#fffbe4")
    yield kit.hill("-20 760 160 790 380 868 600 856 820 790", "#c4ccc4", 0.8)
    yield kit.hill("-20 830 140 846 330 884 680 882 820 850", "#a4b8b8")
    yield rect(0, WATERLINE, 800, 320, linear("#f4e8d0 #a8c4c0@.35 #3c687c"))
    yield glow(560, 940, 170, "#fffbe4", 0.9, 240), glow(280, 1010, 210, "#d89858", 0.5, 110)
    for x, height in ((110, 34), (170, 22), (680, 28), (730, 20)):
        yield kit.tree(x, 900, height, 4, "#88a0a8", 4)
    mirrored = place(house("#ecbc6c", "#b8503c"), 290, 1250, 3.1, squash=-0.8, opacity=0.3)
    yield kit.blurred(mirrored, 5)
    yield kit.streaks(190, 0, 890, 800, 1200, "#fff4dc #6890a0", 110, 0, 2.4)


def sag(x: float, y: float) -> kit.Point:
    """Where a point of a flat house goes once it hangs from its two top corners."""
    droop = 13 * cos(x / 100 * pi) * (1 - y / 300) + sin(x / 7) * max(0, y - 50) * 0.04
    return x * (1 - 0.1 * sin(y / 40)) + (y / 130) ** 2 * 15 + sin(y / 15) * 1.6, y + droop * 0.6


def limp(corners: kit.Points) -> str:
    ring = kit.points(corners)
    edges = zip(ring, [*ring[1:], ring[0]], strict=True)
    return kit.polygon(
        [
            sag(kit.lerp(a[0], b[0], t / 16), kit.lerp(a[1], b[1], t / 16))
            for a, b in edges
            for t in range(16)
        ]
    )


def panel(x: float, y: float, width: float, height: float) -> str:
    return limp([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])


def pegs() -> Drawing:
    for x in (-42, 42):
        yield stroke(f"M{x - 2} -10l1 20M{x + 2} -10l-1 20", "#a87c50", 3)


def house(wall: str, roof: str) -> Drawing:
    yield fill(
        panel(-46, 30, 92, 100),
        linear(f"{kit.lighter(wall, 0.3)} {wall}@.6 {kit.darker(wall, 0.25)}"),
    )
    for x, y in ((-33, 50), (-7, 50), (19, 50), (-33, 90), (-7, 90)):
        yield fill(panel(x - 4, y, 22, 21), "#5c8888"), fill(panel(x, y - 1, 14, 23), "#fff8e8")
        yield [fill(panel(x + dx, y + dy, 4.6, 9), INK) for dx in (1.6, 7.8) for dy in (1, 11.4)]
    yield (
        fill(limp("19 130 19 96 23 90 33 90 37 96 37 130"), kit.darker(roof, 0.3)),
        circle(*sag(23, 112), 1.2, "#ffe8a8"),
    )
    yield (
        fill(panel(-46, 36, 92, 6), INK, 0.25),
        fill(panel(22, -10, 10, 14), kit.darker(roof, 0.2)),
    )
    yield fill(limp("-46 0 46 0 55 37 -55 37"), kit.darker(roof, 0.25))
    for row in range(6):
        for x in range(-46 - row + row % 2 * 2, 42 + row, 7):
            yield ellipse(*sag(x + 3, 4 + row * 6), 3.4, 3.2, kit.lighter(roof, between(0, 0.25)))
    for x in (-38, -16, 6, 29):
        yield ribbon(
            [sag(x * (1.2 - y / 650), y) for y in range(10, 140, 24)], [0, 3, 7], INK, 0.13
        )
        yield ribbon([sag(x + 6, y) for y in range(34, 140, 24)], [0, 2, 4], "#ffffff", 0.2)
    yield pegs()


def mosque() -> Drawing:
    yield (
        fill(panel(-46, 60, 92, 66), "#f4ecd8"),
        [fill(panel(x, 0, 11, 126), "#d8ccb4") for x in (-48, 37)],
    )
    yield fill(limp("-30 60 -33 44 -22 26 0 8 22 26 33 44 30 60"), "#5c9ca0")
    for x in (-22, 0, 22):
        yield fill(limp([(x - 7, 124), (x - 7, 90), (x, 78), (x + 7, 90), (x + 7, 124)]), "#588490")
    yield pegs()


def bridge() -> Drawing:
    arches = (
        "-70 0 70 0 70 76 56 76 54 44 34 28 12 44 9 76 -9 76 -12 44 -34 28 -54 44 -56 76 -70 76"
    )
    yield (
        fill(limp(arches), "#a89890"),
        kit.clip(limp(arches), kit.bricks(-80, -10, 90, 90, "#c8b4a0", 13, 7)),
        pegs(),
    )


def line(
    left: float, right: float, dip: float, washing: list[tuple[float, float, Drawing]]
) -> Drawing:
    def level(x: float) -> float:
        return kit.lerp(left, right, x / 800) + dip * sin(x / 800 * pi)

    yield stroke(kit.curve([(x, level(x)) for x in range(-40, 860, 40)]), INK, 2.5)
    for x, scale, item in washing:
        yield place(
            item, x, level(x), scale, kit.heading((x - 9, level(x - 9)), (x + 9, level(x + 9)))
        )
        for dx, dy in kit.scatter(int(scale * 9), -36, 140, 56, 200):
            yield place(
                fill("M0-7Q6 4 0 5Q-6 4 0-7Z", "#6c9cb4", 0.8),
                x + dx * scale,
                level(x) + dy * scale,
                scale * 0.35,
            )


def lines() -> Drawing:
    walls = ("#e8b8a0", "#f0dcb0", "#a8c4c0")
    far: list[tuple[float, float, Drawing]] = [
        (x, 0.42, house(kit.pick(walls), "#b08878")) for x in range(30, 800, 62)
    ]
    yield kit.faded(line(560, 520, 60, far), 0.26)
    middle: list[tuple[float, float, Drawing]] = [
        (110, 0.9, house(walls[2], "#688098")),
        (260, 1, bridge()),
        (420, 1.15, mosque()),
        (570, 0.95, house(walls[0], "#a86858")),
        (700, 0.85, house(walls[1], "#688098")),
    ]
    yield kit.faded(line(70, 130, 66, middle), 0.85)
    yield line(
        330,
        350,
        56,
        [(290, 3.1, house("#ecbc6c", "#b8503c")), (690, 1.3, house("#e0a490", "#587888"))],
    )


def rescue() -> Drawing:
    yield (
        stroke("M520 394V420M510 430V650M530 430L548 996 600 1005 668 1016", INK, 2.2),
        kit.ball(520, 428, 13, "#a87c50"),
    )
    baker = Person("stout", Face("tan", beard="moustache"), Outfit("coat", "#fff8ec"))
    yield stroke("M510 650L464 786M510 650L531 786", INK, 2)
    yield figure(496, 822, 132, baker, "wave", "laughing", facing=-1, shadow=False).svg
    yield fill("M482 702l-2-12q-10-14 4-17q10-10 20 0q14 3 4 17l-2 12Z", "#ffffff")
    yield solid(
        "M464 784H532L524 832H472Z",
        "#b88850",
        "#68483c",
        None,
        (1, -1),
        8,
        kit.bricks(460, 784, 536, 834, "#d8ac6c", 10, 6),
    )
    yield glow(590, 1092, 170, "#203c54", 0.8, 34)
    for x, y, colour, face in (
        (578, 1000, "#b8503c", Face("brown", "curls")),
        (632, 1008, "#d8a048", Face("peach", "headscarf", "#b8503c")),
        (680, 1014, "#4c7080", Face("tan", "bald", "#f0ece4", "old", beard="short")),
    ):
        neighbour = Person(
            "slim",
            face,
            Outfit("coat", colour),
        )
        yield figure(
            x,
            1074,
            132,
            neighbour,
            "pull",
            "joy",
            facing=-1,
            near_hand=(x - 24, y),
            far_hand=(x - 30, y - 4),
            shadow=False,
        ).svg
    hull = "M460 1034Q600 1066 746 1038Q732 1086 690 1092H520Q476 1078 460 1034Z"
    yield kit.shaded(
        hull, "#385068", (1, -1), 8, stroke("M460 1044Q600 1076 746 1048", "#f0e0c0", 4)
    )
    yield kit.streaks(16, 480, 1088, 730, 1100, "#fff4dc", 70, 0, 3, 0.8)
    for x, y in ((200, 980), (330, 1030), (250, 1090)):
        yield [
            stroke(kit.oval(x, y, reach, reach / 5), "#fff8e8", 1.6, 0.7) for reach in (12, 30, 52)
        ]


def draw() -> Drawing:
    yield flood(), lines(), rescue()
