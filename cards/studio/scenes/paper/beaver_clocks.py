"""Autumn is not coming in while the sapling is so young. One leaf is through."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "A straining beaver braces his back against a dam of clocks that holds back a flood of "
        "red autumn leaves from one green sapling in blossom; a single leaf slips over."
    ),
    hero="animal",
    mood="angry",
    light="day",
    viewpoint="level",
    props=("clock",),
    themes=("time", "care"),
)

AUTUMN = "#f8a828 #e85820 #b81c28 #681828"


def spring_side(box: Box) -> None:
    box.sheet(6)
    kit.backdrop(box, "#78b8d0 #d0e8d0 #f8f4c8")
    kit.cloud(box, (700, 380), 240)
    kit.hills(box, "-40 880, 840 800", "-40 1080, 840 1050", "#b0d888 #78b858 #488840")
    kit.blossoms(box, kit.rect(500, 900, 300, 280), "#fffaf0", 56, 10)


def flood(box: Box) -> None:
    box.sheet(40)
    wave = (
        "-60 130, 120 70, 330 90, 470 190, 480 280, 400 270, 330 330, 260 700, 200 1240!, -60 1240!"
    )
    kit.cover(box, wave, AUTUMN, "leaf", 84, "0 1100, 60 500, 200 170, 460 240", 110)
    kit.confetti(box, "420 110, 520 170, 540 250", AUTUMN, 6, 46, 30)


def clock(box: Box, x: float, y: float, radius: float, case: str, bells: bool = False) -> None:
    box.forward(3)
    with box.at((x, y), kit.jitter(26), radius / 100):
        if bells:
            for side in (-1, 1):
                box.cut(
                    kit.placed(kit.arch(0, -96, 84, 46), (0, 0), side * 34),
                    "#f8d060 #b88020",
                    puff=0.6,
                )
            box.lines("0 -100, 0 -140", "#685040", 10)
        else:
            box.cut(kit.oval(0, -120, 24), case, holes=kit.oval(0, -122, 13), emboss=2)
        box.cut(
            kit.oval(0, 0, 100),
            f"{kit.lighter(case, 0.25)} {kit.darker(case, 0.2)}",
            emboss=5,
            gap=4,
            edge=1,
        )
        box.cut(kit.oval(0, 0, 80), "#fff8e4", puff=-0.3, gap=0.3)
        box.mark(
            [kit.placed(kit.rect(60, -3, 14, 6), (0, 0), a) for a in range(0, 360, 30)], "#382830"
        )
        box.cut(
            [
                kit.blade((0, 0), kit.between(-140, -40), 66, 11),
                kit.blade((0, 0), kit.between(0, 180), 46, 14),
            ],
            "#201820",
        )
        box.bead((0, 0), 7, "#c82828")


def dam(box: Box) -> None:
    box.sheet(58)
    for x, y in kit.evenly("380 330, 310 700, 270 1180", 15):
        turn = kit.between(-70, 70) + 90
        box.strip(
            [kit.polar((x, y), 150, turn), kit.polar((x, y), -150, turn)], "#583420 #784828", 20, 14
        )
    with box.at((230, 930), 10):
        box.cut(
            [kit.rect(-70, -150, 140, 420), kit.arch(0, -100, 170, 200)],
            kit.woodgrain("#683018 #884424", 90),
            emboss=4,
        )
        box.cut(kit.rect(-40, -70, 80, 280, 30), "#281410")
        box.lines("0 -70, 14 140", "#e8b848", 7)
        box.bead((14, 150), 28, "#e8b848")
    for x, y, radius, case, bells in (
        (264, 730, 66, "#e8b848", False),
        (390, 370, 62, "#3898a0", True),
        (280, 450, 54, "#c8d0d8", False),
        (350, 570, 104, "#e8b848", False),
        (380, 760, 70, "#284880", True),
        (350, 920, 60, "#c8d0d8", False),
        (330, 1100, 92, "#3898a0", True),
    ):
        clock(box, x, y, radius, case, bells)


def beaver(box: Box) -> None:
    box.sheet(98)
    fur = "#b87040 #784020 #482414"
    with box.at((500, 900), -20):
        box.cut(
            kit.oval(-90, 226, 104, 44, -10),
            kit.printed("#483028", "#201410", "diamonds", 20),
            puff=0.4,
        )
        box.strip("20 110, 100 130, 130 230", "#683818", 80, 44, 30)
        box.cut(
            "106 220!, 190 230!, 176 246!, 196 262!, 110 256!",
            "#382420",
            relief=kit.fan((100, 240), 30),
        )
        box.strip("-20 -70, -70 -130, -56 -210", "#784020", 56, 40, 34)
        kit.cover(box, kit.oval(0, 40, 100, 150), fur, "fur", 50, 95, 180)
        kit.cover(box, kit.oval(40, 56, 52, 100), "#e8b878 #b87840", "fur", 38)
        box.strip("-30 -30, -96 10, -130 -30", "#985428", 56, 40, 34, gap=4)
        box.strip("-10 130, 40 180, 40 236", "#884824", 84, 44, 30)
        box.cut(
            "18 228!, 104 238!, 90 254!, 108 270!, 20 264!",
            "#382420",
            relief=kit.fan((10, 246), 30),
        )
        box.forward(10)
        box.cut([kit.oval(-26, -184, 20), kit.oval(84, -184, 18)], "#583018", puff=0.5)
        kit.cover(box, kit.oval(30, -122, 82, 72), "#c88048 #884824", "fur", 30, 100)
        box.cut(kit.oval(46, -70, 42, 22), "#401018")
        box.cut([kit.rect(28, -88, 18, 46, 4), kit.rect(48, -88, 18, 46, 4)], "#fff8e0", emboss=2)
        box.cut([kit.oval(22, -98, 32, 22), kit.oval(72, -98, 30, 22)], "#f0d0a0", puff=0.6)
        box.cut(kit.oval(48, -116, 20, 13), "#201418", puff=0.6)
        for x in (6, 72):
            kit.eye(
                box, (x, -146), 18, "#382010", (-0.6, -1), 0.3, "#784020", 26, x > 40, "#ffffff"
            )


def sapling(box: Box) -> None:
    box.sheet(106)
    box.lamp((710, 900), 200, "#fff8c0", 0.3)
    for stem in (
        "716 1190, 706 1000, 730 780",
        "710 1040, 750 980, 790 950",
        "708 960, 680 900, 676 850",
    ):
        kit.frond(box, stem, "#c8f060 #58b038", 58, 30)
    for x, y in ((730, 776), (676, 846), (770, 900)):
        kit.flower(box, (x, y), 26, "#ffffff #f8a8c0", 5, 1)
    box.sheet(40)
    with box.at((670, 600), 150):
        for angle, length in ((-160, 44), (-20, 44), (-125, 62), (-55, 62), (-90, 76)):
            kit.leaf(box, (0, 0), angle, length, 30, "#f87020 #d01820")
        box.lines("0 0, 4 34", "#881818", 4)


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-60, spot=(440, 680, 950), focus=90))
    spring_side(box)
    flood(box)
    dam(box)
    beaver(box)
    sapling(box)
