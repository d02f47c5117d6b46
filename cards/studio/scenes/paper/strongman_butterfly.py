"""The strongest man in the world meets the one thing he cannot bear."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import Person, Pose, figure, head, stranger

CARD = Card(
    description=(
        "A straining circus strongman sinks through the stage under the weight of one blue "
        "butterfly on his finger, while a mouse holds his floating barbell on a string."
    ),
    hero="person",
    mood="funny",
    light="lamplit",
    viewpoint="level",
    indoors=True,
    props=("butterfly", "barbell"),
    themes=("love", "power"),
)

FINGER = (640, 640)


def big_top(box: Box) -> None:
    box.sheet(24)
    apex = np.array((620, -260))
    box.cut(kit.WHOLE, "#141c3c", shadow=0)
    for index, angle in enumerate(range(66, 160, 7)):
        panel = [apex, kit.polar(apex, 1500, angle), kit.polar(apex, 1500, angle + 7)]
        box.cut(
            panel,
            "#5c1c30" if index % 2 else "#1c2850",
            score=[apex, kit.polar(apex, 1500, angle + 3.5)],
            fold=-0.3,
        )
    box.forward(10)

    for row, y in enumerate((830, 890)):
        box.forward(8)
        for index in range(10):
            x, number = index * 86 + row * 40, index + row * 10
            coat = kit.pick(["#34446c", "#543050", "#2c4c5c"])
            box.cut(kit.arch(x, y + 130, 74, 104), coat, puff=0.5)
            cut_person(
                box,
                head(
                    x,
                    y,
                    50,
                    stranger(number),
                    "surprise",
                    facing=1 if x < 600 else -1,
                    gaze=(0.5, -1),
                ),
                skin=kit.pick(["#8c6c68", "#6c4c48", "#9c7c74"]),
                hair="#201828",
                hat=coat,
                white="#b8b0b8",
            )
    box.beam([(560, -20), (700, -20), (860, 1000), (250, 1000)], "#ffd890", 0.7, 8)


def stage(box: Box) -> None:
    box.sheet(66)
    kit.planks(box, kit.oval(400, 1130, 640, 190), "#d8a050 #c08840 #e4b468", 44, -5)
    box.lines(kit.arc(400, 1130, 640, 180, 360, 190), "#c03434", 24, 24, gap=3)
    box.cut(
        "60 1070!, 130 1010!, 220 1024!, 330 990!, 420 1016!, 540 1000!, 520 1060!, 580 "
        "1100!, 400 1130!, 140 1130!",
        "#1c1018",
        torn=4,
    )


def strongman(box: Box) -> None:
    box.sheet(96)
    man = Person(
        "burly",
        "leotard",
        "bald",
        "pear",
        "bulb",
        beard="handlebar",
        legwear="tights",
        belt=True,
        head_size=1.2,
    )
    pose = Pose(
        (-4, -20), ((10, 90), (30, 100)), ((-34, 22), (56, -8)), -2, 26, ("hold", "point"), sway=14
    )
    posed = figure(
        290,
        900,
        940,
        man,
        pose,
        "effort",
        anchor="hips",
        nod=14,
        far_hand=FINGER,
        near_hand=(480, 730),
        wrists=(30, 0),
    )
    with box.inside(kit.rect(-40, -40, 900, 1140)):
        cut_person(
            box,
            posed.without("shoes"),
            skin="rosy",
            hair="#281c20",
            top=kit.printed("#f4e8d0", "#d02c30", "stripes", 52, -10),
            legs="#283868",
            trim="#e8b030",
            cheek="#e05848",
        )
    box.cut(kit.star(posed.hips[0] + 2, posed.hips[1] - 108, 34), "#f8d050", puff=0.6)
    for angle, distance in (
        (-150, 140),
        (-120, 150),
        (-50, 140),
        (-20, 150),
        (-175, 150),
        (-85, 150),
    ):
        kit.leaf(
            box,
            kit.polar(posed.head, distance - 24, angle),
            angle,
            40,
            19,
            "#d8f0fc #78c0e8",
            belly=1.9,
            blunt=0.6,
            glow=0.2,
            shadow=0.3,
        )


def splinters(box: Box) -> None:
    box.sheet(112)
    kit.planks(
        box,
        "-40 1090!, 100 1100!, 170 1072!, 250 1100!, 340 1066!, 420 1096!, 520 1070!, "
        "600 1110!, 840 1140!, 840 1240!, -40 1240!",
        "#d8a050 #c08840 #e4b468",
        44,
        -5,
    )
    for at, angle in (
        ((20, 1130), -42),
        ((620, 1130), -138),
        ((230, 1190), -62),
        ((450, 1190), -112),
    ):
        with box.at(at, angle):
            box.cut(
                "0 -22!, 130 -22!, 108 -10!, 156 -2!, 116 6!, 138 22!, 0 22!",
                kit.woodgrain("#e8bc70 #c08840"),
                lift=((0, 0), (150, 0), 16),
                edge=1,
            )
            box.bead((24, 0), 4, "#484048")
    kit.confetti(box, "30 980, 120 900, 560 930, 640 1000", "#e8bc70 #c08840", 14, 18)


def barbell(box: Box) -> None:
    box.sheet(60)
    with box.at((330, 170), -14):
        box.strip("-170 0, 170 0", "#b8c0d0", 15, 15)
        for x in (-170, 170):
            box.cut(
                kit.oval(x, 0, 84),
                kit.wash("#8890a8 #383c54 #1c1c2c", (x + 26, -30), radius=120),
                puff=0.9,
                edge=1,
            )
            box.cut(kit.star(x, 0, 34), "#e8b030")


def mouse(box: Box) -> None:
    box.sheet(80)
    box.thread("340 170, 600 300, 760 560, 742 1010", "#f4e8d0", 2)
    box.sheet(118)
    with box.at((722, 1085)):
        box.quill(kit.scroll("14 30, 44 36, 58 16", 10, -1), "#e8a0a0", 4, 2)
        box.cut("-20 40!, -20 0, -4 -22, 16 -6, 24 40!", "#c03434", puff=0.7)
        box.strip("8 -8, 20 -40, 20 -76", "#b8b0b4", 9, 6, 7)
        box.cut([kit.oval(-2, -58, 15), kit.oval(-22, -56, 11)], "#e8a8a8")
        box.cut("-46 -40!, -16 -50, 6 -36, -8 -18", "#c8c0c4", puff=0.7)
        box.bead((-22, -39), 3, "#181018")
        box.bead((-46, -40), 3.5, "#d86070")


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-62, spot=(480, 660, 680), power=1.35))
    big_top(box)
    barbell(box)
    stage(box)
    strongman(box)
    splinters(box)
    mouse(box)
    box.sheet(104)
    box.lamp((640, 580), 90, "#90d8ff", 0.7)
    kit.butterfly(box, (FINGER[0] - 12, FINGER[1] - 62), 140, "#e0f8ff #40b8f8 #1860d0", 12)
