"""Everybody has run to one end of town to see a snowdrop, which lifts the one who stayed into a
sky full of blossom.
"""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import Person, figure, stranger

CARD = Card(
    description=(
        "A town tips like a seesaw as a heap of people crowds round one snowdrop, lifting a "
        "lone woman at the other end into a canopy of pink blossom."
    ),
    hero="place",
    mood="joyful",
    light="pale",
    viewpoint="crowd",
    props=("seesaw",),
    themes=("curiosity", "luck"),
)

PIVOT, TILT = (420, 760), -33
COATS = "#385880 #487878 #784860 #c89040 #585070 #a84838"
SKINS = ("pale", "brown", "golden", "deep", "rosy", "tan", "olive")


def on_slab(x: float, y: float = 0) -> kit.Point:
    return tuple(kit.placed([(x, y)], PIVOT, TILT)[0])


def valley(box: Box) -> None:
    kit.backdrop(box, kit.wash("#fff0d0 #b8dce0 #70a8c8", (680, 300), radius=900), 0.2)
    box.sheet(6)
    kit.cloud(box, (90, 400), 260)
    kit.hills(
        box,
        "-40 780, 500 860, 840 760",
        "-40 1080, 400 1060, 840 980",
        "#7898b8 #98b0d0 #d8e0ec",
        8,
    )
    for x, y, height in ((700, 900, 110), (760, 930, 150), (640, 960, 80)):
        kit.pine(box, (x, y), height, "#88a8a8 #608890", "#ffffff")


def canopy(box: Box) -> None:
    box.sheet(26)
    crown = "130 -30, 190 110, 340 170, 460 270, 640 300, 840 380!, 840 -30!"
    kit.cover(
        box, crown, "#fcd8d8 #f0a0b8 #d87098", "petal", 76, lambda _: kit.between(40, 160), -50
    )
    box.cut(
        [*kit.branches((850, 90), 178, 200, 34, 3), *kit.branches((850, 230), 170, 110, 18, 2)],
        "#583040",
        emboss=3,
    )
    box.forward(8)
    for at in kit.scatter(crown, 112, 0, 0.35):
        kit.flower(
            box,
            at,
            kit.between(32, 50),
            kit.pick(["#f078a0 #fff0ec", "#e85888 #ffc8d0"]),
            5,
            1,
            0.8,
            0.5,
        )
    kit.confetti(box, "160 200, 300 300, 420 380", "#f8b0c0 #f088a8", 14, 20, 70)


def slab(box: Box) -> None:
    box.sheet(44)
    kit.mountain(box, (470, 822), 440, 420, "#8888a8 #585878")
    with box.at(PIVOT, TILT):
        for x, width, height in (
            (-110, 90, 190),
            (60, 84, 230),
            (-20, 100, 140),
            (150, 96, 120),
        ):
            wall = kit.any_of("#f8e0b8 #f0b890 #f8ecd8")
            kit.house(
                box,
                (x, 4),
                width,
                height,
                wall,
                "#c85838",
                "spire" if height > 200 else "gable",
                0,
                -4,
            )
        box.sheet(56)
        kit.bricks(
            box,
            "-480 0!, 400 0!, 380 50!, 200 74, 0 84, -250 74, -470 46!",
            "#c87850 #b86848 #d89060",
            44,
            corner=5,
        )
        box.cut(kit.rect(-486, -8, 892, 20, 8), "#f8f8f4", torn=3)


def heap(box: Box) -> None:
    rows = (
        ((215, 660),),
        ((175, 750), (255, 735)),
        ((170, 850), (240, 825), (310, 800)),
        ((185, 906), (255, 862), (330, 814)),
    )
    count = 0
    for row in rows:
        box.forward(6)
        for x, y in row[::-1]:
            count += 1
            pose = figure(
                x,
                y,
                215,
                stranger(count + 3),
                kit.pick(["peer", "point", "peer", "reach"]),
                kit.pick(["wonder", "surprise", "joy"]),
                facing=-1,
                tilt=-8,
                gaze=(-0.7, 0.8),
                nod=14,
                far_hand=(x - 70, y - 95),
            )
            cut_person(
                box, pose, skin=SKINS[count % 7], top=kit.any_of(COATS), hat=kit.any_of(COATS)
            )
    left, top = on_slab(20, -4)
    runner = figure(left, top, 170, Person("stout", "coat", hat="bowler"), "run", "effort", facing=-1, tilt=-24
    )
    cut_person(box, runner, skin="rosy", top="#385880")


def snowdrop(box: Box) -> None:
    box.forward(10)
    box.lamp((56, 940), 60, "#fff0b0", 0.6)
    with box.at(on_slab(-446, -4), 4, 1.3):
        for angle in (-108, -70):
            kit.leaf(box, (0, 0), angle, 54, 11, "#48a048")
        box.lines("0 0, -2 -70, 12 -96, 26 -80", "#48a048", 5, 4)
        for angle in (90, 60, 120):
            kit.leaf(box, (26, -80), angle, 44, 19, "#ffffff", belly=1.4, glow=0.4)
        box.bead((26, -80), 6, "#68b848")


def lone_woman(box: Box) -> None:
    box.sheet(70)
    woman = Person("plump", "dress", "bun", "round", "broad", scarf=True, footwear="boots")
    x, y = on_slab(300, -6)
    pose = figure(x, y, 320, woman, "cheer", "bliss", facing=-1, nod=-16, wind=(0.6, -0.3))
    cut_person(
        box,
        pose,
        skin="brown",
        top=kit.printed("#188880", "#f8e8c0", "dots", 14),
        scarf="#f8c038",
        hair="#302028",
    )


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-60, power=1.08, spot=(420, 520, 1100)))
    valley(box)
    canopy(box)
    slab(box)
    heap(box)
    snowdrop(box)
    lone_woman(box)
    box.sheet(96)
    kit.hill(box, "-40 1090, 200 1120, 520 1170, 840 1110", "#f4f4f4 #c8d0e8")
