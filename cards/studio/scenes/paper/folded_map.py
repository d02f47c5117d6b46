"""They folded the world so as to have tea together. The ocean has to hang in the crease."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "A huge map is folded into a deep valley so that a snowy cabin almost touches a "
        "tropical hut, and two people share tea across the gap while a ship slides down the sea "
        "below."
    ),
    hero="place",
    mood="tender",
    light="day",
    viewpoint="wide",
    props=("map", "teapot"),
    themes=("love", "journey"),
    interaction=True,
)


def sky(box: Box) -> None:
    box.sheet(6)
    kit.backdrop(box, kit.wash("#384c88 #9888b8 #f8b880 #f89050", (0, 200), (800, 300)))
    kit.spots(box, kit.rect(0, 0, 330, 420), "#ffffff", 46, 4)
    kit.sun(box, (700, 130), 54, "#fff4b0 #f8a030")
    box.sheet(14)
    for y, colour in ((640, "#9878a8"), (760, "#685088"), (880, "#403460")):
        box.cut(kit.below(kit.scalloped(f"-40 {y}, 840 {y}", 70, 20)), colour, gap=4)


def fold(box: Box, outline: str, paper: kit.Paper, first: str, last: str) -> None:
    box.cut(outline, "#fcf0d8", edge=1)
    box.cut(kit.inset(kit.shape(outline), 11), paper, gap=0.3, crumple=0.25, shadow=0.2)
    grid = [kit.tween(first, last, share) for share in (0.25, 0.5, 0.75)]
    grid += [np.array([kit.evenly(first, 6)[n], kit.evenly(last, 6)[n]]) for n in range(1, 5)]
    box.lines(grid, "#584868", 1.6, inside=outline, sheer=0.5)


def ocean(box: Box) -> None:
    box.sheet(36)
    left, right = (
        "330 470!, 400 1130!, 130 1230!, 130 560!",
        "490 440!, 700 520!, 690 1230!, 400 1130!",
    )
    fold(
        box,
        left,
        kit.marbled("#2878a8 #3890b8 #206898", 70, 60, vein="#a8d8e8"),
        "330 470, 400 1130",
        "130 560, 130 1230",
    )
    fold(
        box,
        right,
        kit.marbled("#38b0b8 #58c8c0 #2898b0", -70, 60, vein="#e0f8f0"),
        "490 440, 400 1130",
        "700 520, 690 1230",
    )
    kit.stitches(box, "260 600, 300 800, 380 1090, 470 860, 540 600", "#e83030", 16, 6)
    box.forward(8)
    with box.at((480, 850), -66, 1.1):
        box.cut("-70 -10!, 64 -10!, 50 26!, -50 26!", "#282838", score="-70 0, 64 0")
        box.cut(kit.rect(-40, -36, 86, 28, 4), "#fffaf0")
        box.cut([kit.rect(-16, -66, 18, 32), kit.rect(14, -66, 18, 32)], "#e83030")
        box.mark([kit.oval(x, -22, 4) for x in range(-28, 44, 15)], "#384868")
    with box.at((300, 960), 70):
        box.cut(
            "-60 0, -20 -30, 40 -14, 66 -40!, 70 0, 84 22!, 40 10, -20 22",
            "#c8d8e8 #586890",
            puff=0.5,
        )
        box.bead((-38, -2), 3, "#101018")


def lands(box: Box) -> None:
    box.sheet(60)
    fold(
        box,
        "-60 560!, 340 480!, 150 1130!, -60 1240!",
        "#ffffff #b0c8e8",
        "340 480, 150 1130",
        "-60 560, -60 1240",
    )
    fold(
        box,
        "480 450!, 860 520!, 860 1240!, 660 1120!",
        "#f8d878 #78b050",
        "480 450, 660 1120",
        "860 520, 860 1240",
    )
    box.forward(8)
    for x, y in ((70, 800), (110, 980)):
        kit.mountain(box, (x, y - 90), 170, 130, "#8898c0 #6878a8", "#ffffff")
    for x, y in ((200, 720), (40, 690), (150, 660), (30, 1120)):
        kit.pine(box, (x, y), 100, "#387068 #1c4448", "#ffffff")
    for x, y in ((640, 700), (750, 820), (720, 1020)):
        palm(box, x, y, 0.5)
    box.cut(kit.star(720, 1110, 46, 4, 0.25), "#c83030", relief=kit.fan((720, 1110), 4))


def palm(box: Box, x: float, y: float, size: float) -> None:
    with box.at((x, y), 0, size):
        box.strip(
            "0 0, 16 -110, -10 -220", kit.printed("#986038", "#684028", "stripes", 16), 26, 16
        )
        for angle in (-190, 10, -150, -30, -110, -70):
            kit.leaf(
                box, (-10, -220), angle, 130, 40, "#1c6848 #58b050", -0.25 if angle < -90 else 0.25
            )


def homes(box: Box) -> None:
    box.sheet(56)
    with box.at((130, 526), -10):
        kit.planks(box, kit.rect(-110, -170, 190, 170), "#a84030 #883028", 22)
        box.cut("-140 -160!, -16 -280!, 110 -160!", "#583030")
        box.strip("-144 -160!, -16 -280!, 114 -160!", "#ffffff", 26, 34, 26, torn=3)
        kit.window(box, (-16, -50), 66, 80)
    palm(box, 770, 520, 1.1)
    with box.at((690, 492), 10):
        kit.planks(box, kit.rect(-70, -140, 160, 140), "#48b0a8 #389890", 20, 90)
        kit.cover(box, "-110 -130!, 10 -240!, 130 -130!", "#f8d878 #b88038", "fur", 50)
        box.cut(kit.arch(10, 0, 56, 100), "#483030")


def tea(box: Box) -> None:
    box.sheet(80)
    northerner = Person(
        "burly",
        "jumper",
        "tousled",
        "square",
        "bulb",
        beard="full",
        hat="beanie",
        footwear="boots",
        scarf=True,
    )
    he = figure(
        270, 500, 340, northerner, "offer", "joy", lean=10, far_hand=(384, 322), wind=(-0.5, 0)
    )
    cut_person(
        box,
        he,
        skin="rosy",
        hair="#d87830",
        top=kit.printed("#284888", "#ffffff", "diamonds", 14),
        legs="#383848",
        hat="#d83038",
        scarf="#d83038",
    )
    southerner = Person(
        "curvy", "dress", "afro", "heart", "broad", "lashes", sleeves="none", footwear="bare"
    )
    she = figure(
        560, 466, 340, southerner, "offer", "tender", facing=-1, lean=12, far_hand=(466, 240)
    )
    cut_person(
        box,
        she,
        glow=0.12,
        skin="deep",
        hair="#281820",
        top=kit.printed("#e83868", "#ffe060", "flowers", 16),
    )
    with box.at(she.far_hand, -26):
        box.lines(["-40 4, -62 -4, -70 -22", "-6 -14, 10 -6, -4 14"], "#fffaf0", 10, 6)
        box.cut(
            [kit.oval(-26, 0, 27, 23), kit.oval(-26, -25, 6)],
            kit.printed("#fffaf0", "#2868b0", "dots", 10),
            puff=0.6,
        )
    x, y = he.far_hand
    box.lines([(she.far_hand[0] - 72, she.far_hand[1] + 12), (x + 6, y - 20)], "#c86820", 5)
    box.cut(
        f"{x - 14} {y - 30}!, {x + 28} {y - 30}!, {x + 20} {y}, {x - 6} {y}", "#fffaf0", puff=0.5
    )


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-60, spot=(410, 480, 950), focus=70))
    sky(box)
    ocean(box)
    homes(box)
    lands(box)
    tea(box)
