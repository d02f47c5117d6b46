"""All those years of rumbling, and this is what it was holding in. One of them has no string."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import figure, stranger

CARD = Card(
    description=(
        "A dark volcano erupts a great plume of red and gold kites, whose strings lead down to "
        "villagers running towards it, while one black kite flies off alone."
    ),
    hero="place",
    mood="joyful",
    light="day",
    viewpoint="wide",
    props=("kite", "volcano"),
    themes=("celebration", "temper"),
)

CRATER = (230, 720)
SILKS = (
    "#e83028 #f89028",
    "#f8c030 #fff0b0",
    "#f86828 #f8c838",
    "#c81848 #f87878",
    "#fff0d0 #e83828",
)


def sky(box: Box) -> None:
    box.sheet(6)
    kit.backdrop(box, kit.wash("#f8e0a8 #58b0b0 #186078", CRATER, radius=780))
    box.sheet(14)
    for (x, y), _, t in kit.along("240 700, 300 500, 440 300, 640 130", 7):
        r = 60 + t * 150
        box.cut(
            kit.scalloped(kit.arc(x, y, r, 0, 360), r * 0.6, r * 0.14),
            "#283850",
            torn=3,
            shadow=0.4,
        )
    kit.hills(box, "-40 900, 500 900, 840 820", "-40 980, 840 930", "#68a098 #488880")


def kite(box: Box, point: kit.Point, size: float, angle: float, silk: str) -> None:
    first, second = silk.split()
    with box.at(point, angle, size / 100):
        tail = "0 66, 16 100, -10 134, 10 172"
        if size > 60:
            box.lines(tail, second, 2.5)
            box.cut(
                [
                    kit.placed("-11 -7!, 11 7!, 11 -7!, -11 7!", spot, turn + 90)
                    for spot, turn, _ in kit.along(tail, 4)[1:]
                ],
                first,
                glow=0.2,
            )
        box.cut(
            "0 -50!, 40 -12!, 0 70!, -40 -12!",
            first,
            score="0 -50, 0 70",
            fold=0.5,
            glow=0.25,
            edge=0.9,
        )
        box.mark(["0 -50!, 40 -12!, 0 -12!", "0 70!, -40 -12!, 0 -12!"], second, glow=0.25)


def eruption(box: Box) -> None:
    box.sheet(28)
    for point in kit.scatter(
        "200 720, 150 520, 200 300, 380 80, 780 40, 780 400, 500 560, 280 720", 52, loose=0.4
    ):
        kite(
            box,
            point,
            kit.between(30, 48),
            kit.heading(CRATER, point) + 90 + kit.jitter(16),
            kit.pick(SILKS),
        )
    box.lamp(CRATER, 300, "#ffa030", 0.6)
    box.sheet(42)
    for point in kit.points(
        "230 660, 190 590, 280 590, 250 510, 350 500, 200 410, 320 380, 440 440, 400 250, "
        "590 450, 290 240"
    ):
        kite(box, point, kit.between(74, 100), kit.heading(CRATER, point) + 90, kit.pick(SILKS))
    kite(box, (90, 330), 90, -34, "#181820 #383848")


def volcano(box: Box) -> None:
    box.sheet(58)
    cone = (
        "-60 1000!, 70 880, 150 720!, 190 740!, 230 724!, 270 744!, 312 720!, 400 880, "
        "620 1040!, 620 1240!, -60 1240!"
    )
    box.cut(cone, "#584050 #282030", relief=kit.fan((230, 560), 44, 0.9), crumple=0.3)
    for spine in (
        "190 740, 170 820, 110 900, 100 980",
        "270 744, 290 820, 350 880, 370 970",
        "230 728, 236 800, 214 860",
    ):
        box.strip(spine, "#ffd040 #e83020", 22, 14, 3, glow=0.6)
    box.sheet(74)
    kit.town(box, "380 1060, 840 1010", "#f8e8c8 #f0d0a0", "#c84030", 66)
    kit.hill(box, "-40 1060, 300 1090, 840 1070", "#58884c #285038")


def fliers(box: Box) -> None:
    crowd = (
        (150, 1170, 170, "#f8c838", "deep"),
        (330, 1180, 230, "#f07038", "tan"),
        (500, 1170, 190, "#fff0dc", "brown"),
        (690, 1190, 260, "#48b0c0", "golden"),
    )
    targets = ((330, 560, 100, 10), (490, 330, 150, 24), (620, 190, 190, 34), (700, 470, 130, 44))
    for (x, y, height, shirt, skin), (kx, ky, size, angle) in zip(crowd, targets, strict=True):
        box.sheet(66)
        kite(box, (kx, ky), size, angle, SILKS[size % 3 * 2])
        box.sheet(90)
        person = stranger(x)
        runner = figure(
            x,
            y,
            height,
            person,
            "cheer" if x % 20 else "reach",
            "laugh",
            facing=-1 if x > 200 else 1,
            wind=(0.6, 0),
        )
        hand_x, hand_y = runner.far_hand
        box.thread(
            f"{hand_x} {hand_y}, {(hand_x + kx) / 2 + 30} {(hand_y + ky) / 2}, "
            f"{kx} {ky + size * 0.2}",
            "#fff4dc",
            2.2,
        )
        cut_person(box, runner, top=shirt, skin=skin)


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-130, spot=(420, 560, 1100), focus=62))
    sky(box)
    eruption(box)
    volcano(box)
    fliers(box)
