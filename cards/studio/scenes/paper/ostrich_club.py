"""It looks like cowardice from above. Down here it is tea time."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "Three ostriches bury their heads in the sand as a tornado nears; underground, their "
        "long necks meet at a lamplit tea table where a mole pours."
    ),
    hero="animal",
    mood="funny",
    light="lamplit",
    viewpoint="cut-away",
    props=("teapot", "tornado"),
    themes=("secret", "fear"),
    interaction=True,
)

GROUND = "-40 500, 300 470, 840 410"
BURROW = "110 900, 180 740, 400 690, 640 720, 740 900, 700 1100!, 140 1110!"


def storm(box: Box) -> None:
    box.sheet(6)
    kit.backdrop(box, kit.wash("#384848 #788868 #e8d890", (400, 0), (400, 450)))
    box.sheet(18)
    for (x, y), _, t in kit.along("560 430, 610 330, 530 200, 420 90, 400 -20", 17):
        r = 12 + 190 * t**1.7
        box.strip(
            f"{x - r} {y - 6}, {x} {y + r * 0.16}, {x + r} {y - 14}",
            kit.any_of("#485860 #68787c #303c48"),
            3,
            26 + t * 24,
            3,
        )
    with box.at((660, 130), 40):
        kit.house(box, (0, 0), 60, 50, "#e8d0a8", "#a84030")
    kit.confetti(box, "300 170, 480 290, 740 220", "#c8a860 #586848", 14, 18)


def ostrich_body(box: Box, x: float, y: float, size: float, flip: bool) -> None:
    with box.at((x, y), 0, size, flip):
        box.lines(
            ["-10 -120, -34 -60!, -14 0!, 20 0", "-30 -120, -64 -64!, -60 2!, -28 2"],
            "#e8a090",
            20,
            10,
            9,
        )
        kit.row(box, "-70 -190, -80 -150", "#e8dcd0 #fffaf0", "feather", (110, 90), (-100, -190), 7)
        kit.cover(box, kit.oval(-10, -160, 86, 60, 22), "#484050 #181420", "feather", 46, -160)
        kit.row(box, "-40 -170, 10 -140", "#383040 #f8f0e8", "feather", (66, 60), (190, 160), 4)


def earth(box: Box) -> None:
    box.sheet(50)
    box.cut(BURROW, kit.wash("#f8c060 #c86028 #58241c", (480, 800), radius=340), glow=0.3)
    box.cut(kit.rect(100, 1060, 660, 80), kit.printed("#a83030", "#e8a848", "diamonds", 26))
    for n, colour in enumerate(("#d8b068", "#a87040", "#784830", "#503028", "#382028")):
        box.sheet(60 + n * 3)
        edge = np.add(kit.line(GROUND), (0, n * 100 + (n > 2) * 60 * (n - 2)))
        box.cut(kit.below(edge), colour, torn=5, holes=BURROW, crumple=0.3)
    with box.outside(BURROW):
        kit.spots(box, kit.rect(0, 560, 800, 640), "#987050", 74, 11)


def neck(box: Box, spine: str) -> None:
    box.strip(spine, "#d88880 #f8c0b0", 44, 30, 28, 28, 32, fold=0.35, gap=3)


def head(box: Box, x: float, y: float, angle: float, flip: bool, lid: float) -> None:
    with box.at((x, y), angle, 1.25, flip):
        kit.row(box, "-24 -24, 10 -34", "#584048", "fur", (34, 30), (-140, -70), 6)
        box.cut(kit.oval(0, 0, 42, 36), "#f8d0c0 #e8a098", puff=0.6)
        box.cut("24 10!, 84 28!, 50 36, 14 28!", "#d87830")
        box.cut("26 -8!, 70 0, 94 16!, 18 16!", "#f8b048", score="26 4, 90 15")
        kit.eye(box, (6, -8), 19, "#503020", (1, 0.3), lid, "#8878b8", white="#ffffff")
        box.lines(["-8 -14, -18 -26", "0 -18, -4 -32", "10 -18, 10 -32"], "#201820", 3, 1)
        box.cut(kit.rosette(-16, 48, 22, 4, 45), "#287888")


def cup(box: Box, x: float, y: float) -> None:
    box.cut(kit.oval(x, y + 2, 34, 7), "#ffffff")
    box.quill(kit.arc(x + 26, y - 20, 10, -90, 90), "#ffffff", 5, 2)
    box.cut(
        f"{x - 26} {y - 36}!, {x + 26} {y - 36}!, {x + 16} {y - 2}, {x - 16} {y - 2}",
        kit.printed("#ffffff", "#287888", "dots", 12),
        puff=0.4,
    )
    box.quill(kit.scroll(f"{x} {y - 40}, {x + 8} {y - 56}, {x} {y - 72}", 8), "#ffffff", 3)


def party(box: Box) -> None:
    box.sheet(84)
    neck(box, "180 340, 216 430, 130 600, 70 780, 130 900, 210 880")
    neck(box, "400 330, 420 420, 350 560, 300 680, 350 780")
    neck(box, "650 290, 620 400, 700 560, 750 740, 700 850, 640 850")
    for x, y in ((172, 336), (394, 324), (658, 284)):
        kit.cover(
            box, kit.oval(x, y, 30, 26), "#fffaf0 #e0d4c8", "feather", 30, 60 if x < 500 else 120
        )
    for x, y in ((208, 478), (404, 458), (642, 432)):
        box.cut(
            f"{x - 56} {y + 12}!, {x - 20} {y - 12}, {x + 20} {y - 16}, {x + 56} {y + 4}!",
            "#e8c880",
            torn=3,
        )
    box.cut(
        "250 980!, 610 980!, 640 1080!, 220 1080!",
        kit.printed("#fff8e8", "#58a0a0", "checks", 24),
        relief=kit.fan((430, 500), 70, 0.7),
    )
    box.cut(kit.oval(430, 980, 184, 22), "#fffaf0")
    cup(box, 320, 980)
    cup(box, 590, 1000)
    head(box, 220, 870, 14, False, 1)
    head(box, 360, 780, 16, False, 0.4)
    head(box, 630, 840, -14, True, 0.1)
    box.thread("520 690, 520 730", "#382028")
    kit.lantern(box, (520, 756), 28)


def mole(box: Box) -> None:
    box.sheet(100)
    with box.at((430, 1010), 0, 1.15):
        kit.cover(box, "-56 70, -50 -30, 0 -76, 46 -30, 56 70", "#686070 #302838", "fur", 22)
        box.cut("-24 10!, 36 10!, 46 76!, -34 76!", "#fff8e8")
        box.cut("10 -62, 70 -60!, 30 -30", "#686070")
        box.bead((70, -60), 8, "#f08090")
        box.quill(kit.oval(18, -52, 10), "#f8d060", 4, 2)
        with box.at((84, -24), -24):
            box.lines(["20 6, 44 -4, 50 -26", "-24 -14, -48 -8, -26 16"], "#d83838", 11, 7)
            box.cut([kit.oval(0, 0, 32, 27), kit.oval(0, -30, 7)], "#f05040 #b82028", puff=0.6)
        box.cut(kit.rosette(38, -2, 16, 5), "#f0a0a0")


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-120, spot=(420, 700, 950), focus=84))
    storm(box)
    box.sheet(44)
    ostrich_body(box, 130, 488, 1.0, False)
    ostrich_body(box, 352, 466, 0.95, False)
    ostrich_body(box, 706, 428, 1.0, True)
    earth(box)
    party(box)
    mole(box)
