"""A drained pool has kept its swimmers. The attendant holds the plug."""

from dataclasses import replace

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import POSES, Figure, Person, figure
from cards.studio.people.person import BuildName

CARD = Card(
    description=(
        "Three swimmers glide in mid-air above their shadows in a drained, tiled pool strewn "
        "with autumn leaves, while an attendant holds up the plug."
    ),
    hero="place",
    mood="eerie",
    light="pale",
    viewpoint="above",
    props=("pool",),
    themes=("memory", "water"),
)

RIM = "-120 330!, 620 60!, 960 980!, 190 1290!"
FLOOR = "10 470!, 600 250!, 880 1020!, 290 1270!"
LEAVES = "#d86028 #e89830 #a83820 #c87828"


def tiles(box: Box, corners: kit.Outline, across: int, down: int, palette: str) -> None:
    a, b, c, d = kit.points(corners)

    def at(u: float, v: float) -> kit.Point:
        u, v = u / across, v / down
        return tuple((a + (b - a) * u) * (1 - v) + (d + (c - d) * u) * v)

    squares = [
        [at(u + du, v + dv) for du, dv in ((0, 0), (0.93, 0), (0.93, 0.93), (0, 0.93))]
        for u in range(across)
        for v in range(down)
    ]
    squares.sort(key=lambda _: kit.jitter(1))
    colours = palette.split()
    box.cut([a, b, c, d], kit.darker(colours[0], 0.22), shadow=0)
    for index, colour in enumerate(colours):
        box.cut(squares[index :: len(colours)], colour, gap=0.5, shadow=0.4)


def basin(box: Box) -> None:
    rim, floor = kit.points(RIM), kit.points(FLOOR)
    tiles(box, floor, 14, 19, "#e8ecd8 #dce4d0 #f0ecd8")
    for share in (0.2, 0.5, 0.8):
        start, end = (
            floor[0] + (floor[1] - floor[0]) * share,
            floor[3] + (floor[2] - floor[3]) * share,
        )
        box.mark(kit.limb([start + (end - start) * 0.07, end], 15), "#4888a8")
    box.cut(kit.oval(690, 800, 30), "#98a8a8", emboss=3)
    box.mark(kit.oval(690, 800, 20), "#182830")
    kit.confetti(box, "40 500, 300 400, 580 290", LEAVES, 22, 36, 26)
    kit.confetti(box, "60 560, 160 860, 280 1160, 560 1110", LEAVES, 22, 38, 34)
    box.lines(
        ["690 820!, 720 900!, 690 940!, 740 1020", "150 560!, 200 590!, 190 640!, 130 690"],
        "#586058",
        4,
        1,
        shadow=0,
    )
    for x, y in ((720, 900), (190, 640), (330, 1150)):
        kit.grass(box, f"{x - 18} {y}, {x + 18} {y}", "#688848 #98a858", 46)
    kit.confetti(box, "40 520, 100 640, 140 800", LEAVES, 26, 38, 36)
    box.sheet(12)
    tiles(box, [rim[0], rim[1], floor[1], floor[0]], 14, 4, "#78b8c0 #88c4c8")
    tiles(box, [rim[0], floor[0], floor[3], rim[3]], 3, 19, "#5898b0 #68a8b8")
    tiles(box, [floor[1], rim[1], rim[2], floor[2]], 2, 19, "#d8f0e8 #e4f4ec")


def poolside(box: Box) -> None:
    box.sheet(44)
    with box.outside(RIM):
        kit.bricks(box, kit.WHOLE, "#e8d4b0 #dcc4a0 #f0e0c0", 130, "#b8a088", -20)
    box.cut(kit.inset(RIM, -26), "#f8f4e8", holes=RIM, emboss=4, edge=1, shadow=0.6)
    kit.ladder(box, "110 200, 170 400", "#c8d0d8", 56)
    kit.confetti(box, "20 60, 200 120, 330 40", LEAVES, 7, 40)


def swimmer(box: Box, pose: Figure, skin: str, suit: kit.Paper) -> None:
    box.sheet(2)
    box.tint([kit.placed(outline, (56, 112)) for outline in pose.silhouette()], "#405070", 0.85, 2)
    cut_person(box, pose, skin=skin, top=suit, hair="#e03028", trim="#ffffff")


def bather(build: BuildName) -> Person:
    return Person(build, "leotard", "cropped", sleeves="none", legwear="bare", footwear="bare")


def swimmers(box: Box) -> None:
    crawl = replace(POSES["fly"], arms=((-100, -140), (100, 96)))
    swimmer(
        box,
        figure(380, 470, 380, bather("lanky"), crawl, "calm", tilt=-24),
        "pale",
        kit.printed("#203868", "#f8f0e0", "stripes", 16, 70),
    )
    swimmer(
        box,
        figure(330, 720, 440, bather("plump"), "fly", "bliss", tilt=-14),
        "deep",
        kit.printed("#e03028", "#fff0d8", "dots", 20),
    )
    swimmer(
        box,
        figure(470, 990, 400, bather("elder"), "dive", "calm", tilt=-52),
        "golden",
        "#f0a028",
    )
    for x, y, radius in (
        (520, 600, 8),
        (540, 570, 11),
        (530, 534, 6),
        (540, 330, 7),
        (556, 304, 9),
    ):
        box.quill(kit.oval(x, y, radius), "#ffffff", 4)


def attendant(box: Box) -> None:
    box.sheet(56)
    man = Person("burly", "overalls", "bald", beard="moustache", hat="peaked", footwear="boots")
    pose = figure(
        730, 330, 290, man, "think", "surprise", facing=-1, far_hand=(640, 130), gaze=(-0.8, 0.8)
    )
    cut_person(box, pose, skin="rosy", top="#487868", legs="#487868", hat="#f8f4e8")
    x, y = pose.far_hand
    for link in range(7):
        box.bead((x, y + 8 + link * 9), 4, "#a8b0b8")
    box.cut(
        kit.placed("-32 0!, 32 0!, 24 26!, -24 26!", (x, y + 68)),
        "#383038",
        relief=kit.roll((x, 0), 32),
    )
    box.cut(kit.oval(x, y + 68, 33, 8), "#d8a848")


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-122, power=1.05, spot=(400, 600, 1100)))
    basin(box)
    poolside(box)
    swimmers(box)
    attendant(box)
