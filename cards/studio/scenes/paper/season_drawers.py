"""The year is kept in a chest of drawers. The bear is not ready for the bottom one."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "A hill with a village on top is a chest of drawers spilling blossom, wheat and red "
        "leaves; a bear in pyjamas braces his back against the lowest, which bursts with snow."
    ),
    hero="place",
    mood="funny",
    light="day",
    viewpoint="level",
    props=("drawers",),
    themes=("time", "sleep"),
)

WOOD = "#7c4830 #945c38 #683824"


def sky(box: Box) -> None:
    box.sheet(6)
    kit.backdrop(box, "#4888b8 #a8d0d8 #fce8c0")
    kit.cloud(box, (700, 330), 260)
    kit.cloud(box, (60, 560), 240)
    kit.hills(box, "-40 800, 840 740", "-40 960, 840 940", "#88a8a0 #588878")


def chest(box: Box) -> None:
    box.sheet(40)
    for x, y, width, wall in (
        (300, 150, 70, "#f8e0b8"),
        (450, 136, 56, "#fff4e0"),
        (376, 140, 76, "#e8a080"),
        (524, 156, 70, "#f8d070"),
    ):
        kit.house(box, (x, y + 26), width, 64, wall, "#a83830", "spire" if x == 450 else "gable")
    kit.planks(box, "110 230!, 670 230!, 690 1100!, 90 1100!", "#583020 #482818", 60, 90)
    kit.cover(box, "70 260!, 170 184, 380 156, 600 180, 710 260!", "#98c858 #387840", "leaf", 34)


def drawer(box: Box, x: float, y: float, angle: float) -> None:
    box.forward(8)
    with box.at((x, y), angle):
        box.cut(kit.rect(-260, 0, 520, 112, 6), kit.woodgrain(WOOD, 0), emboss=4, gap=4)
        box.cut(kit.rect(-240, 16, 480, 80, 10), kit.woodgrain("#a86840 #b87848", 0), emboss=3)
        for knob in (-130, 130):
            box.cut(kit.cog(knob, 54, 24, 10), "#e8b848")
            box.bead((knob, 54), 14, "#f8d060", 5)


def spring(box: Box) -> None:
    box.sheet(50)
    kit.cover(
        box,
        "130 370!, 130 300, 240 260, 400 280, 560 262, 620 360!",
        "#fff0f0 #f8a0c0 #e86898",
        "petal",
        36,
        -90,
    )
    kit.blossoms(box, kit.rect(130, 262, 490, 80), "#fffaf8", 50, 16)
    drawer(box, 360, 340, -3)
    kit.bird(box, (640, 270), 84, "#3868b8 #f8e8c8", False, 0, True)
    kit.confetti(box, "110 340, 60 420, 70 500", "#f8a0c0 #fff0f0", 12, 22, 30)


def summer(box: Box) -> None:
    box.sheet(62)
    kit.sun(box, (610, 510), 56, "#fff0a0 #f8a020")
    for x in range(210, 580, 20):
        kit.frond(
            box,
            f"{x} 580, {x + 4} 520, {x + kit.jitter(16)} {kit.between(440, 470)}",
            "#f8d858 #e8a828",
            26,
            11,
        )
    for x in (250, 400, 500):
        kit.flower(box, (x, 520), 25, "#f85038 #c81820", 6, 1)
    drawer(box, 450, 556, 3)


def autumn(box: Box) -> None:
    box.sheet(74)
    kit.cover(
        box,
        "70 800!, 70 720, 200 680, 380 700, 540 690, 570 790!",
        "#f89828 #d84020 #881828",
        "leaf",
        54,
        -90,
    )
    drawer(box, 320, 770, -4)
    kit.confetti(box, "60 780, 40 900, 50 980", "#f89828 #d84020", 9, 36, 26)


def winter(box: Box) -> None:
    box.sheet(88)
    for x, y, r in ((200, 970, 66), (310, 946, 70), (430, 950, 76), (560, 930, 80), (680, 960, 70)):
        box.cut(
            kit.scalloped(kit.arc(x, y, r, 0, 360), 50, 10), "#ffffff #b8d0f0", puff=0.4, glow=0.1
        )
    kit.pine(box, (590, 920), 110, "#488078 #285058", "#ffffff")
    drawer(box, 440, 990, 3)
    box.cut(
        kit.scalloped("170 972, 440 984, 710 1000", 44, -1).tolist()
        + kit.scalloped("710 1020, 440 1004, 170 992", 34, 44, True).tolist(),
        "#e8f8ff #a8d0f0",
    )
    box.sheet(100)
    kit.hill(box, "-40 1130, 300 1140, 560 1120, 840 1160", "#68a048 #386838")
    kit.strands(
        box,
        "600 960, 700 980, 690 1120, 520 1210",
        "660 900, 800 930, 850 1100, 820 1240",
        "#c0d8f4 #ffffff #d8e8f8",
        7,
        56,
        1,
    )
    kit.spots(box, kit.oval(730, 860, 90, 120), "#ffffff", 34, 7)


def bear(box: Box) -> None:
    box.tint(kit.oval(300, 1180, 210, 26), "#183020", 0.6)
    box.sheet(116)
    pyjamas = kit.printed("#fff0dc", "#d03040", "stripes", 26, 30)
    with box.at((340, 1070)):
        for spine, foot in (
            ("-20 50, -100 40, -170 96", (-186, 90)),
            ("0 70, -60 90, -110 116", (-126, 110)),
        ):
            box.strip(spine, pyjamas, 70, 54, 44, gap=5)
            box.cut(kit.oval(foot[0], foot[1], 20, 34, -20), "#482818", puff=0.5)
        box.lines(["10 -50, -70 -60, -110 -30", "50 -50, 110 -30, 150 -56"], pyjamas, 44, 34, gap=2)
        box.cut([kit.oval(-118, -26, 22), kit.oval(156, -60, 22)], "#482818", puff=0.5)
        box.cut(kit.oval(14, 10, 74, 96, 20), pyjamas, puff=0.9, gap=6)
        for y in (-24, 8, 40):
            box.bead((4 - y / 3, y), 7, "#284888")
        box.cut([kit.oval(-10, -160, 20), kit.oval(84, -140, 20)], "#482818", puff=0.5)
        kit.cover(box, kit.oval(30, -112, 60, 54), "#885030 #482818", "fur", 24, 90)
        box.cut(kit.oval(12, -94, 32, 25), "#e8c090", puff=0.5)
        box.bead((4, -104), 10, "#181010")
        box.cut(kit.rect(-6, -88, 34, 11, 4), "#ffffff", gap=0.5)
        kit.eye(box, (0, -130), 12, "#302010", (1, -0.5), 0.3, "#684028", 20, white="#ffffff")
        kit.eye(box, (46, -122), 12, "#302010", (1, -0.5), 0.3, "#684028", 20, True, "#ffffff")


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-130, spot=(420, 700, 1000), focus=84))
    sky(box)
    with box.at((26, -6), 2):
        chest(box)
        spring(box)
        summer(box)
        autumn(box)
    winter(box)
    bear(box)
