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
    viewpoint="level",
    motifs=("child",),
    props=("pear", "snail"),
    themes=("family", "growth"),
    interaction=True,
)

BARK = "#6c4430 #8c5c3c #54342c"
BRACED = Pose((0, 0), ((-76, -196), (76, 196)), ((-14, -4), (14, 4)), -8, 12, ("hold", "hold"))
PEAR = (690, 200)


def orchard(box: Box) -> None:
    box.sheet(10)
    sky = kit.wash("#fff8d0 #fcd888 #f0a870 #60989c #205060", (600, 260), radius=1000)
    box.cut(kit.WHOLE, sky, relief=kit.fan(PEAR, 30, 0.2), glow=0.25, shadow=0)
    kit.far_birds(box, [(660, 560, 50), (720, 620, 34)], "#784838")
    kit.hills(box, "-40 960, 500 900, 840 800", "-40 1100, 840 980", "#88a878 #487c58 #285040", 8)
    for x, y, height in ((600, 960, 170), (740, 1010, 260)):
        kit.tree(box, (x, y), height, "#a0c060 #285840")
    box.sheet(44)
    crown = "-40 -40!, 560 -40!, 380 60, 220 190, 110 380, 40 600, -40 700!"
    kit.cover(box, crown, "#143830 #286040 #78a848", "leaf", 96, 50, 40)


def bough(box: Box) -> None:
    box.sheet(62)
    box.strip("-40 330, 130 190, 340 150, 520 50, 840 30", kit.woodgrain(BARK, -20), 70, 40, 26, 16)
    for stem in ("680 40, 770 90, 810 190", "660 30, 580 20, 500 -10", "130 190, 150 290, 120 380"):
        kit.frond(box, stem, "#a8d058 #2c7040", 74, 36)
    box.forward(8)
    with box.at(PEAR, -10, 1.15):
        box.lines("14 -140, 0 -110, 0 -80", "#54342c", 7, 6)
        pear = "0 -90, 26 -68, 36 -20, 64 26, 42 76, 0 88, -44 74, -62 24, -34 -22, -24 -70"
        skin = kit.wash("#fff088 #f8a818 #c84818", (-20, 0), radius=100)
        box.cut(pear, skin, puff=0.9, glow=0.25, halo=("#ffe080", 0.4, 26))
    with box.at((300, 104), -12, 1.35):
        box.cut("-44 22!, 40 22, 54 -4, 44 -14, 32 8", "#fcecc8", puff=0.6)
        box.lines(["46 -8, 44 -32", "50 -8, 64 -28"], "#fcecc8", 3, 4)
        box.cut(kit.oval(0, -6, 27), "#e85838", puff=0.7)
        box.quill(kit.coil((0, -6), 24, 2.6), "#fcd8a0", 4, 2)


def trunk(box: Box) -> None:
    box.forward(4)
    for first, last in (
        ("130 1090, 110 1160, -40 1220", "190 1150, 190 1200, 150 1260"),
        ("270 1150, 290 1200, 340 1260", "330 1090, 400 1160, 640 1210"),
    ):
        kit.strands(box, first, last, BARK, 5, 44)
    for stem in ("350 1110, 440 1080, 500 1010", "110 1100, 50 1070, 20 1000"):
        kit.frond(box, stem, "#c0e068 #488c40", 54, 26)
    box.sheet(116)
    kit.grass(box, "420 1220, 840 1215", "#487838 #102c24", 130, -12)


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
    box.sheet(88)
    elder = Person(
        "stout", "robe", "balding", "square", "bulb", beard="long", age=1, head_size=1.25
    )
    first = figure(225, 1020, 700, elder, BRACED, "bliss", anchor="head")
    gran = Person("plump", "dress", "bun", "round", "broad", glasses=True, age=0.75, head_size=1.25)
    flung = replace(BRACED, arms=((-110, -150), (80, 130)), grips=("open", "open"))
    second = on_shoulders(first, 470, gran, replace(BRACED, spine=(16, 30)), "laugh", 6)
    father = Person(
        "average", "waistcoat", "cropped", "long", "broad", beard="moustache", head_size=1.3
    )
    third = on_shoulders(second, 400, father, replace(flung, spine=(26, 10)), "effort", 14)
    sister = Person("child", "dress", "puffs", "heart", "button", "round")
    raised = replace(BRACED, arms=((-140, -184), (140, 184)))
    fourth = on_shoulders(third, 250, sister, raised, "joy", 6)
    x, y = fourth.crown
    infant = Person(
        "toddler", "leotard", "topknot", "round", "button", "round", legwear="bare", footwear="bare"
    )
    baby = figure(
        x + 4,
        y - 4,
        210,
        infant,
        "sit_swing",
        "joy",
        facing=-1,
        far_hand=(380, 110),
        lean=30,
        grips=("open", "open"),
        gaze=(-1, -0.2),
    )
    cut_person(box, baby, skin="brown", top="#3880c0")
    cut_person(
        box,
        fourth,
        skin="brown",
        top=kit.printed("#e04868", "#fce0d0", "dots", 12),
        shoes="#c02838",
    )
    waistcoat = kit.printed("#107880", "#68c0b0", "stripes", 12, 90)
    cut_person(box, third, skin="brown", top=waistcoat, legs="#283c68", shirt="#fcf0d8")
    frock = kit.printed("#c83828", "#fcd078", "flowers", 22)
    cut_person(box, second, skin="tan", hair="#e0dce0", top=frock, trim="#fcd078")
    cut_person(box, first, skin="brown", hair="#f0ece0", top=kit.woodgrain(BARK, 90))
    trunk(box)


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-50, slant=0.7, spot=(420, 520, 920), power=1.25))
    orchard(box)
    bough(box)
    family(box)
