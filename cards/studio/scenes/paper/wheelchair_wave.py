"""Where her wheels pass, the steps become a wave, and everybody who was stuck rides up behind."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import Person, Pose, figure, head

CARD = Card(
    description=(
        "A laughing woman in a wheelchair speeds up a huge grey staircase, which turns into "
        "a striped wave behind her, ridden by a man with a pram and an old lady on a "
        "suitcase."
    ),
    hero="person",
    mood="triumphant",
    light="day",
    viewpoint="below",
    props=("wheelchair", "stairs", "pram"),
    themes=("freedom", "journey"),
)

TRACK = "-80 1090, 70 1090, 200 990, 300 830, 420 710, 560 650"
STRIPES = ("#e84838", "#f88c30", "#fcc838", "#50b878", "#18989c", "#285898")


def city(box: Box) -> None:
    box.sheet(28)
    box.cut(
        kit.WHOLE,
        kit.wash("#fff4d0 #b8e0e4 #58a4d0", (440, 420), radius=640),
        crumple=0.3,
        glow=0.25,
        shadow=0,
    )
    kit.cloud(box, (110, 420), 260, "#fffaf0 #d0e0ec")
    box.sheet(38)
    kit.town(box, "-40 900, 360 900", "#b8c4d4 #a4b4c8 #ccd0d8", "#8898b4 #98a4bc", 96, lit=0)
    box.sheet(46)
    for x in (690, 780):
        box.cut(kit.rect(x, 150, 56, 420), "#dcdcd8 #a8acb4", relief=kit.concertina(0, 11))
        box.cut(kit.rect(x - 10, 136, 76, 22, 4), "#c4c4c4")
    box.cut("640 138!, 640 112!, 860 10!, 860 138!", "#c8c8c8 #a8acb4", emboss=5)


def staircase(box: Box) -> None:
    for step in range(15, -1, -1):
        box.sheet(56 + (15 - step) * 1.2)
        x, y = 10 + step * 54, 1190 - step * 52
        kit.bricks(box, kit.rect(x, y, 880 - x, 54), "#8c909c #787c8c #9ca0a8", 110)
        box.cut(kit.rect(x - 8, y - 4, 890 - x, 13), "#d0d0d0", gap=3)


def wave(box: Box) -> None:
    box.sheet(84)
    track = kit.evenly(TRACK, 80)
    spread = np.linspace(1, 0.3, 80)[:, None]
    for index, colour in reversed(list(enumerate(STRIPES))):
        box.forward(2)
        spine = track + spread * (index + 0.5) * np.array((24, 36))
        box.strip(spine, colour, 56, 54, 44, 32, 16, gap=3, glow=0.1)
    for (x, y), radius, colour in (
        ((470, 860), 46, STRIPES[4]),
        ((370, 1040), 56, STRIPES[5]),
        ((560, 750), 32, STRIPES[2]),
        ((240, 1170), 44, STRIPES[3]),
    ):
        curl = kit.scroll(
            f"{x - 110} {y + 50}, {x - 60} {y - 30}, {x} {y - radius}", radius * 0.8, 1
        )
        box.strip(curl, colour, 4, 26, 16, 8, 4, gap=4)
    for x, y, angle in ((640, 700, 20), (690, 760, -30), (620, 810, 50)):
        with box.at((x, y), angle):
            box.cut(kit.rect(-20, -11, 40, 22), "#c4c4c8", gap=6)


def wheel(box: Box, x: float, y: float, radius: float) -> None:
    box.lines(
        [np.array([(x, y), kit.polar((x, y), radius, a)]) for a in range(0, 360, 20)],
        "#e8ecf0",
        2.5,
        2.5,
    )
    for share, colour in ((1, "#282438"), (0.88, STRIPES[0]), (0.78, STRIPES[2])):
        box.cut(
            kit.oval(x, y, radius * share),
            colour,
            holes=kit.oval(x, y, radius * (share - 0.11)),
            emboss=2,
        )
    box.bead((x, y), radius * 0.12, STRIPES[4])


def rider(box: Box) -> None:
    box.sheet(108)
    with box.at((440, 500), -22):
        woman = Person(
            "slim", "jumper", "locs", "oval", "broad", "lashes", lips=True, head_size=1.15
        )
        pose = Pose(
            (-4, 16),
            ((-20, 10), (128, 160)),
            ((88, 6), (92, 14)),
            4,
            55,
            ("hold", "hold"),
            support="seat",
        )
        posed = figure(0, 0, 620, woman, pose, "laugh", near_hand=(6, -40), wind=(-1, -0.3))
        box.lines(
            [
                "-64 -130!, -50 10!, 130 10!, 146 160!, 216 160",
                "-64 -130, -104 -132",
                "130 60, 130 176",
            ],
            "#18989c",
            13,
            13,
            gap=3,
        )
        box.cut(kit.rect(-56, -6, 186, 22, 8), "#282438")
        wheel(box, 128, 178, 24)
        cut_person(
            box,
            posed,
            lambda: wheel(box, -14, 76, 124),
            skin="brown",
            hair="#30202c",
            top=kit.printed("#e84838", "#fcc838", "waves", 34),
            legs="#285898",
            shoes="#fcf4e4",
        )


def followers(box: Box) -> None:
    box.sheet(100)
    with box.at((236, 928), -50):
        father = Person(
            "lanky", "jacket", "tousled", "long", "pointed", glasses=True, head_size=1.2
        )
        cut_person(
            box,
            figure(-14, 0, 200, father, "run", "joy", lean=20, far_hand=(52, -104)),
            skin="rosy",
            hair="#b85c24",
            top="#285898",
        )
        box.lines("50 -104, 76 -60", "#282438", 4, 4)
        box.cut("70 -64!, 160 -64!, 146 -26, 86 -26", "#fcf4e4", puff=0.7)
        box.cut("70 -64!, 80 -100, 114 -110!, 114 -64!", "#e84838", relief=kit.fan((114, -64), 18))
        cut_person(box, head(132, -78, 32, Person("toddler", hair="bald"), "laugh"), skin="rosy")
        box.cut(
            [kit.oval(x, -13, 14) for x in (92, 140)],
            "#282438",
            holes=[kit.oval(x, -13, 8) for x in (92, 140)],
        )
    with box.at((72, 1100), -8):
        box.cut(kit.rect(-52, -40, 104, 40, 6), "#9c5c34", emboss=3)
        lady = Person("elder", "coat", "bun", "round", "button", head_size=1.2)
        cut_person(
            box,
            figure(-4, -40, 170, lady, "cheer", "laugh"),
            skin="olive",
            hair="#e8e8ec",
            top="#a04890",
        )


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-135, spot=(400, 560, 820), power=1.25))
    city(box)
    staircase(box)
    wave(box)
    followers(box)
    rider(box)
