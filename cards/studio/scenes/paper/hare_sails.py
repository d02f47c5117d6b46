"""The hare is the only boat in the flood. It has room for the fox; its passengers think not."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "A hare sails over a flood with its huge ears spread to the wind and mice on its "
        "back, and stretches a hind foot to a swimming fox while the mice protest."
    ),
    hero="animal",
    mood="triumphant",
    light="day",
    viewpoint="level",
    props=("sail",),
    themes=("rescue", "trust"),
    interaction=True,
)

FAWN = "#e8bc80 #b87c48 #845434"
FLOOD = "#88b090 #508870 #285c58"


def drowned_country(box: Box) -> None:
    box.sheet(28)
    kit.backdrop(box, kit.wash("#34485c #6c8c9c #d8e0c8 #fcecb8", (0, 100), (800, 640)), glow=0.25)
    kit.rain(box, "-40 100!, 260 100!, 160 700!, -40 700!", "#c8dce0", 48, 72)
    for at, width in (((90, 170), 380), ((300, 90), 300)):
        box.forward(5)
        kit.cloud(box, at, width, "#8498a8 #48586c")
    kit.tree(box, (70, 790), 200, "#78a060 #285040")
    kit.house(box, (770, 770), 120, 100, "#e8d8b8", "#b04830", lean=8, lit=0)
    box.forward(4)
    kit.sea(box, "-40 730, 840 720", "-40 860, 840 840", "#a8c4a0 #80a888", 3, crests=70, step=5)


def ear(box: Box, outline: str, lining: str, mast: str) -> None:
    box.forward(7)
    box.cut(outline, "#54382c #c89058 #e0b074", puff=0.7, edge=1)
    root = kit.points(mast)[0]
    box.cut(
        lining,
        "#fff4dc #f8c8b0 #e89888",
        relief=kit.fan(root, 46, 0.55),
        puff=-0.4,
        glow=0.25,
        gap=0.6,
    )
    kit.row(box, mast, "#e8c088 #a87040", "fur", (44, 34), (-100, -70), 34)


def ears(box: Box) -> None:
    box.sheet(70)
    box.thread(["600 56, 770 420, 738 706", "400 104, 600 56"], "#f0e0c0", 1.8)
    kit.bunting(box, "400 110, 310 400, 180 740", "#d84030 #f8d050 #f8f0e0", 11, 34)
    ear(
        box,
        "530 640!, 420 500, 370 300, 400 100!, 500 230, 550 420",
        "520 590!, 436 480, 396 310, 410 170!, 486 260, 526 420",
        "530 640, 420 500, 372 300, 398 120",
    )
    ear(
        box,
        "560 640!, 530 440, 540 240, 600 50!, 720 220, 746 400, 690 550",
        "580 596!, 560 440, 566 260, 608 120!, 696 240, 718 400, 672 520",
        "560 640, 530 440, 540 240, 596 70",
    )


def rigging(box: Box) -> None:
    for yard in ("372 300, 536 290", "410 470, 540 460", "530 250, 736 256", "520 430, 752 420"):
        box.lines(yard, "#6c4028", 5, 8, 5, gap=3)
    box.cut("600 56!, 602 14!, 676 30!, 604 44!", "#d84030")


def hare(box: Box) -> None:
    box.sheet(96)
    kit.cover(box, kit.oval(176, 770, 40), "#ffffff #e0d8c8", "fur", 30, 200)
    kit.cover(
        box,
        "180 810, 240 730, 370 716, 480 740, 560 690, 640 760, 620 880, 500 950, 260 950",
        FAWN,
        "fur",
        46,
        "620 780, 400 800, 180 840",
    )
    kit.cover(box, "580 770, 640 770, 636 860, 570 920", "#fff4dc #e8d0a8", "fur", 36, 110)
    box.forward(7)
    box.cut(
        "510 690, 540 616, 620 600, 690 650, 736 716, 716 764, 630 782, 550 760",
        "#e8bc80 #c89058",
        puff=0.8,
        edge=1,
    )
    kit.row(box, "530 640, 514 700, 560 760", "#e8c890 #b87c48", "fur", (44, 48), (200, 140), 12)
    box.cut("650 730, 700 706, 734 726, 714 766, 660 774", "#fff0d8", puff=0.7, gap=0.6)
    box.cut("714 700!, 742 706!, 732 726!", "#b85860")
    box.lines("732 726, 716 748, 684 750, 668 738", "#54302c", 3, 4, 2)
    box.lines(
        ["700 730, 750 770, 780 800", "700 726, 760 740, 796 756", "690 736, 716 790, 730 820"],
        "#fffaf0",
        2,
        1,
    )
    box.cut(kit.oval(626, 676, 38, 30), "#f8e4c0", gap=0.4)
    kit.eye(box, (626, 676), 28, iris="#8c4c18", gaze=(-0.9, 0.3), skin="#d8a468")


def mouse(box: Box, at: kit.Point, coat: str, flip: bool, waving: bool) -> None:
    with box.at(at, -8 if flip else 8, 1.15, flip):
        box.quill(kit.scroll("-14 -6, -32 -10, -38 -30", 8, 1), "#e8a8a0", 3, 2)
        box.cut("-18 4!, -18 -26, 0 -48, 16 -30, 18 4!", coat, puff=0.7)
        box.lines(
            [
                "8 -34, 26 -36, 38 -24" if not waving else "8 -34, 26 -44, 32 -66",
                "-8 -36, -20 -50, -22 -70",
            ][: 1 + waving],
            "#d8d0c8",
            6,
            5,
        )
        box.cut([kit.oval(-10, -72, 12), kit.oval(6, -76, 10)], "#e8a8a0")
        box.cut("34 -54!, 8 -68, -12 -58, 0 -42", "#d8d0c8", puff=0.7)
        box.mark(kit.oval(16, -49, 5, 4), "#501c28")
        box.bead((10, -58), 2.8, "#181018")
        box.bead((34, -54), 3, "#d86070")


def fox(box: Box) -> None:
    box.sheet(118)
    with box.at((112, 1040), -42):
        box.cut("-70 0, 20 30, 30 140!, -110 140!", "#d85820", puff=0.6)
        kit.row(box, "10 40, 10 90", "#fff4e0 #d8c8b0", "fur", (44, 44), (60, 80), 8)
        for root, angle in (((-44, -26), -160), ((-14, -44), -128)):
            kit.leaf(box, root, angle, 84, 46, "#e06828 #38201c", belly=0.6)
        box.cut(
            "-72 10, -50 -42, 6 -52, 46 -20, 112 -4, 100 20, 30 48, -40 50",
            "#f48430 #d85820",
            puff=0.7,
            edge=1,
        )
        box.cut("-66 22!, -10 8, 50 8, 104 12!, 30 50, -44 56", "#fff4e0", puff=0.5, gap=0.6)
        box.bead((110, 0), 10, "#201418")
        box.lines("92 18, 50 22, 26 32", "#54302c", 2, 4, 2)
        kit.eye(box, (10, -18), 18, iris="#58882c", gaze=(0.7, -0.5), angle=-20, skin="#f48430")
    box.strip("170 1140, 236 1090, 262 1024", "#d85820 #38201c", 40, 28, 30)


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-40, spot=(460, 620, 820), power=1.25))
    drowned_country(box)
    ears(box)
    rigging(box)
    hare(box)
    for at, coat, flip, waving in (
        ((450, 748), "#3868a8", False, False),
        ((384, 732), "#f0b828", True, True),
        ((318, 730), "#48986c", True, True),
        ((250, 748), "#c83848", True, False),
    ):
        mouse(box, at, coat, flip, waving)
    box.sheet(108)
    kit.water(box, "-40 900, 240 930, 520 920, 840 860", FLOOD, crests=90, seed=3)
    kit.breaker(box, (690, 872), 36, "#508870 #88c0a0 #f0f8e0")
    box.forward(5)
    kit.cover(box, kit.oval(320, 860, 84, 70, -20), FAWN, "fur", 40, 150)
    kit.cover(
        box,
        kit.limb("340 900, 350 950!, 272 1004", 50, 36, 40),
        "#c89058 #fff0d8",
        "fur",
        26,
        140,
        shade=120,
    )
    fox(box)
    box.sheet(128)
    kit.water(
        box, "-40 1130, 260 1120, 520 1060, 840 1030", "#407868 #285c58 #184044", crests=110, seed=5
    )
    box.forward(8)
    kit.bush(box, (690, 1190), 110, "#689850 #1c4434")
