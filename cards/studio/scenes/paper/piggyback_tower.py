"""Five generations lift the baby to the one pear. The baby wants the snail."""

from dataclasses import replace

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import (
    Figure,
    Person,
    Pose,
    figure,
)

CARD = Card(
    description=(
        "Five generations stand on each other's shoulders, the oldest rooted like a tree, "
        "to lift a baby to a golden pear, but the baby reaches the other way for a snail."
    ),
    hero="person",
    mood="triumphant",
    light="day",
    viewpoint="below",
    motifs=("child",),
    props=("pear", "snail"),
    themes=("family", "growth"),
    interaction=True,
)

BARK = "#6c4430 #8c5c3c #54342c"
BRACED = Pose((0, 0), ((-76, -196), (76, 196)), ((-14, -4), (14, 4)), -8, 12, ("hold", "hold"))


def orchard(box: Box) -> None:
    box.sheet(40)
    box.cut(
        kit.WHOLE,
        kit.wash("#fff0b8 #d8ecd0 #80bcc8 #4888b0", (520, 260), radius=900),
        relief=kit.fan((560, 150), 30, 0.15),
        glow=0.25,
        shadow=0,
    )
    box.sheet(46)
    for at, width in (((660, 640), 300), ((90, 480), 240), ((700, 880), 190)):
        kit.cloud(box, at, width, "#fffaec #d0e0e8")
    kit.hills(box, "-40 1000, 400 1030, 840 970", "-40 1080, 840 1070", "#a8c890 #78ac68", step=6)
    for x in (520, 640, 740):
        kit.tree(box, (x, 1060), kit.between(70, 110), "#a0c860 #407c48")
    kit.house(box, (590, 1066), 50, 36, "#f8ecd4", "#c04830")
    box.sheet(70)
    kit.hill(box, "-40 1090, 280 1070, 840 1130", "#50883c #285030")


def bough(box: Box) -> None:
    box.sheet(66)
    for limb, width in (
        ("860 260, 760 110, 600 44, 400 34, 210 70", 60),
        ("800 170, 760 300, 690 380", 22),
    ):
        box.strip(limb, "#54342c #8c5c3c", width, width * 0.6, 10)
    for stem in (
        "800 130, 700 20, 560 -10",
        "780 200, 700 170, 660 130",
        "760 300, 700 390, 640 430",
        "820 300, 790 420, 800 500",
        "420 30, 300 10, 160 20",
        "240 62, 150 90, 70 80",
        "840 60, 760 40, 700 80",
    ):
        kit.frond(box, stem, "#a8d058 #2c7040", 74, 36)
    box.forward(8)
    box.lines("590 44, 586 80, 590 110", "#54342c", 7, 6)
    box.cut(
        "590 100, 616 122, 626 170, 654 216, 632 266, 590 278, 546 264, 528 214, 556 168, 566 120",
        kit.wash("#fff088 #f8b828 #e06828", (570, 190), radius=110),
        puff=0.9,
        glow=0.35,
        halo=("#ffe080", 0.5, 26),
    )
    with box.at((290, 96), 168):
        box.cut("-44 22!, 40 22, 54 -4, 44 -14, 32 8", "#e8d8b0", puff=0.6)
        box.lines(["46 -8, 44 -32", "50 -8, 64 -28"], "#e8d8b0", 3, 4)
        box.cut(kit.oval(0, -6, 27), "#d85838", puff=0.7)
        box.quill(kit.coil((0, -6), 24, 2.6), "#fcd8a0", 4, 2)


def roots(box: Box) -> None:
    for side in (-1, 1):
        for reach, drop in ((270, 1160), (190, 1210)):
            x = 290 + side * 40
            knee = f"{x + side * reach * 0.45} {drop - 10}"
            spine = f"{x + side * 16} 1060, {x + side * 30} 1120, {knee}, {x + side * reach} {drop}"
            box.strip(spine, kit.woodgrain(BARK, 80), 4, 44, 28, 3, fold=0.6)
    kit.frond(box, "230 1100, 170 1070, 140 1010", "#a8d058 #488c40", 34, 16)
    kit.grass(box, "-40 1215, 840 1215", "#68a040 #204830", 70)


def on_shoulders(
    below: Figure, height: float, person: Person, pose: Pose, mood: str, tilt: float
) -> Figure:
    x, y = below.head[0] - below.size * 0.02, below.head[1] + below.head_size * 0.5
    stride = below.size * 0.15
    return figure(
        x,
        y,
        height,
        person,
        pose,
        mood,
        tilt=tilt,
        near_foot=(x - stride, y),
        far_foot=(x + stride, y),
        gaze=(0.2, -1),
    )


def family(box: Box) -> None:
    box.sheet(84)
    elder = Person(
        "stout",
        "robe",
        "balding",
        "square",
        "bulb",
        beard="long",
        sleeves="long",
        age=1,
        head_size=1.3,
    )
    first = figure(290, 1250, 440, elder, BRACED, "bliss")
    gran = Person("plump", "dress", "bun", "round", "broad", glasses=True, age=0.75, head_size=1.25)
    second = on_shoulders(first, 320, gran, replace(BRACED, spine=(14, 30)), "smile", 3)
    father = Person(
        "average", "waistcoat", "cropped", "long", "broad", beard="moustache", head_size=1.25
    )
    third = on_shoulders(
        second,
        300,
        father,
        replace(BRACED, arms=((-100, -130), (76, 96)), grips=("open", "open"), spine=(26, 10)),
        "effort",
        8,
    )
    sister = Person("child", "dress", "puffs", "heart", "button", "round")
    fourth = on_shoulders(
        third, 200, sister, replace(BRACED, arms=((-140, -184), (140, 184))), "joy", -4
    )
    x, y = fourth.crown
    baby = figure(
        x + 4,
        y - 8,
        165,
        Person(
            "toddler",
            "leotard",
            "topknot",
            "round",
            "button",
            "round",
            legwear="bare",
            footwear="bare",
        ),
        "sit_swing",
        "joy",
        facing=-1,
        far_hand=(340, 130),
        lean=24,
        grips=("open", "open"),
        gaze=(-1, -0.4),
    )
    cut_person(box, baby, skin="tan", top="#fcf4e0")
    cut_person(
        box,
        fourth,
        skin="brown",
        top=kit.printed("#e04868", "#fce0d0", "dots", 12),
        shoes="#c02838",
    )
    cut_person(box, third, skin="brown", top="#188888", legs="#283c68", shirt="#fcf0d8")
    cut_person(
        box,
        second,
        skin="tan",
        hair="#e0dce0",
        top=kit.printed("#f0a018", "#b83820", "flowers", 18),
        trim="#b83820",
    )
    cut_person(
        box,
        first.without("shoes", "trim"),
        skin="brown",
        hair="#f0ece0",
        top=kit.woodgrain(BARK, 90),
    )
    roots(box)


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-50, slant=0.7, spot=(420, 480, 900), power=1.25))
    orchard(box)
    bough(box)
    family(box)
