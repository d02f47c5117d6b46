"""She did not want a brother. She asked for somebody who knows how to play."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "A straining stork delivers a beaming old man with a walking stick in its bundle, while "
        "a small girl waits on a rooftop with a chessboard set up."
    ),
    hero="animal",
    mood="joyful",
    light="pale",
    viewpoint="below",
    motifs=("child",),
    props=("stork", "chess"),
    themes=("family", "age"),
    interaction=True,
)


def dawn(box: Box) -> None:
    box.sheet(6)
    kit.backdrop(box, "#88b0d0 #f0d8d0 #fcd8a0")
    kit.cloud(box, (640, 640), 340, "#fff4e8 #f0c8c0")
    kit.cloud(box, (40, 780), 300, "#fff4e8 #f0c8c0")
    box.sheet(18)
    kit.town(box, "-40 1220, 840 1180", "#c8a8b8 #d8b8b0", "#9888a8", 110, 0.1)


def stork(box: Box) -> None:
    box.sheet(44)
    kit.wing(box, "540 250, 470 130, 330 60", "#e8e8e8 #c8c8d0 #282830 #181820", 190, (-30, -170))
    box.lines(["660 320!, 750 400!, 840 420", "650 330!, 710 440!, 810 500"], "#e04830", 16, 9, 9)
    box.sheet(56)
    kit.row(box, "680 270, 670 320", "#e8e8e8 #383840", "feather", (130, 120), (-6, 36), 5)
    kit.cover(box, kit.oval(580, 280, 130, 68, 14), "#fffaf0 #d8d8e0", "feather", 54, 14)
    box.strip("500 270, 420 236, 350 250, 316 310", "#fffaf0", 84, 50, 46, 56, fold=0.3)
    box.cut("322 316!, 226 486!, 286 296!", "#f05030", score="304 304, 228 482", gap=4)
    kit.eye(box, (314, 288), 17, "#382018", (-0.4, 1), 0.4, "#e0e0e4", -24, True, "#ffffff")
    box.tint(kit.oval(338, 312, 16), "#f86060", 0.7, 5)
    for x, y, angle in ((290, 236, -130), (262, 266, -160)):
        kit.leaf(box, (x, y), angle, 34, 17, "#68b8e0 #d8f4ff", belly=1.9)
    box.forward(10)
    kit.wing(box, "570 280, 660 170, 740 50", "#fffaf0 #f0ece8 #383840 #181820", 210, (40, -50))


def parcel(box: Box) -> None:
    cloth = kit.printed("#58a8d8", "#fffaf0", "dots", 26)
    box.sheet(64)
    box.cut(
        "246 452!, 110 700, 120 860, 270 920, 420 850, 400 690",
        "#286898 #184870",
        relief=kit.fan((246, 440), 40, 0.8),
    )
    box.sheet(74)
    person = Person(
        "elder", "jumper", "balding", "round", "bulb", beard="full", glasses=True, head_size=1.3
    )
    he = figure(
        262,
        850,
        520,
        person,
        "sit_swing",
        "laugh",
        far_hand=(456, 640),
        near_hand=(290, 770),
        near_foot=(470, 900),
        far_foot=(500, 830),
    )
    cut_person(
        box,
        he,
        skin="rosy",
        hair="#f4f4f4",
        top=kit.printed("#c85838", "#f0b868", "diamonds", 18),
        legs="#584860",
        shoes=kit.printed("#a82838", "#f8d8a8", "checks", 10),
    )
    x, y = he.far_hand
    box.lines(
        f"{x + 60} {y - 160}, {x + 20} {y - 50}, {x - 6} {y + 20}, {x + 4} {y + 52}, "
        f"{x + 34} {y + 42}",
        "#684020",
        11,
        gap=3,
    )
    box.sheet(88)
    box.cut(
        "246 452!, 120 640, 84 790, 140 910, 270 944, 384 900, 412 810!, 300 830, 180 780, 160 660",
        cloth,
        relief=kit.fan((246, 440), 36, 0.8),
        gap=3,
    )
    for angle in (-170, -10):
        kit.leaf(box, (244, 452), angle, 80, 44, cloth, 0.2)
    box.cut(kit.oval(244, 456, 24, 20), cloth, puff=0.7)


def rooftop(box: Box) -> None:
    box.sheet(96)
    kit.shingles(box, "220 1240!, 330 1130!, 840 1090!, 840 1240!", "#485068 #586080 #384058", 30)
    box.strip("326 1130, 840 1090", "#c86048", 22)
    kit.bricks(box, kit.rect(500, 1070, 96, 130), "#c86848 #a85038", 24)
    with box.at((548, 1066), -3):
        box.cut("-96 0!, -70 -30!, 70 -30!, 96 0!", kit.printed("#fff4dc", "#382828", "checks", 26))
        box.cut(kit.rect(-96, 0, 192, 12), "#784828")
        for x, height, colour in (
            (-60, 44, "#201820"),
            (-32, 62, "#201820"),
            (34, 62, "#fffaf0"),
            (62, 44, "#fffaf0"),
        ):
            box.cut(
                [
                    kit.shape(
                        f"{x - 12} -10!, {x - 4} {-height}!, {x + 4} {-height}!, {x + 12} -10!"
                    ),
                    kit.oval(x, -height, 9),
                ],
                colour,
                emboss=2,
                gap=3,
            )
    box.sheet(106)
    person = Person("child", "dress", "puffs", "round", "button", freckles=True)
    she = figure(700, 1104, 330, person, "cheer", "joy", facing=-1, gaze=(-1, -0.7), wind=(0.5, 0))
    cut_person(
        box,
        she,
        skin="brown",
        hair="#281818",
        top=kit.printed("#f8c030", "#ffffff", "flowers", 14),
        shoes="#d83030",
    )


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-130, power=1.05, ambient=0.62, spot=(380, 620, 1050), focus=80))
    dawn(box)
    stork(box)
    parcel(box)
    rooftop(box)
