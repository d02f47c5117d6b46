"""Everybody has run to one end of town to see a snowdrop, which lifts the one who stayed into a
sky full of blossom.
"""

from dataclasses import replace

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "A town tips like a seesaw as a heap of people crowds round one snowdrop, lifting a "
        "lone woman at the other end into a canopy of pink blossom."
    ),
    hero="place",
    mood="joyful",
    light="day",
    viewpoint="level",
    props=("seesaw",),
    themes=("curiosity", "luck"),
)

PIVOT, TILT = (440, 850), -29
ONLOOKERS = (
    (Person("lanky", "coat", "short", "long", "long", hat="top"), (150, 560), "pale", "#385880"),
    (Person("slim", "coat", "afro", "heart", scarf=True), (90, 680), "deep", "#a84838"),
    (Person("burly", "jumper", "bald", beard="full"), (240, 680), "tan", "#487878"),
    (Person("elder", "coat", "bun", glasses=True), (212, 790), "golden", "#784860"),
)


def on_slab(x: float, y: float = 0) -> kit.Point:
    return tuple(kit.placed([(x, y)], PIVOT, TILT)[0])


def valley(box: Box) -> None:
    sky = kit.wash("#fff0c8 #f8d8c0 #88b0d0 #384c88 #1c2450", (720, 260), radius=1080)
    kit.backdrop(box, sky, 0.2)
    kit.spots(box, kit.rect(0, 380, 220, 700), "#e8f0ff", 70, 4)
    far, near = "-40 1040, 500 900, 840 800", "-40 1160, 400 1100, 840 1020"
    kit.hills(box, far, near, "#384878 #6078a8 #a8b8d8", 8)
    for x, y, height in ((700, 950, 150), (770, 990, 210)):
        kit.pine(box, (x, y), height, "#487880 #284858", "#ffffff")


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


def street(box: Box) -> None:
    box.sheet(44)
    box.cut(
        "440 880!, 660 1220!, 250 1220!", "#9890b0 #484468", score="440 880, 480 1220", crumple=0.6
    )
    with box.at(PIVOT, TILT):
        for x, width, height, wall in (
            (20, 110, 300, "#e8b070"),
            (-100, 120, 340, "#c87868"),
            (130, 104, 190, "#f8e0b8"),
        ):
            kit.house(box, (x, 4), width, height, wall, "#a84030", "gable", 0.7, -4)
        box.sheet(56)
        footing = "-520 0!, 410 0!, 396 44!, 200 60, 0 66, -250 60, -520 46!"
        kit.bricks(box, footing, "#c87850 #a85840 #d89060", 44, corner=5)
        box.cut(kit.rect(-526, -8, 940, 20, 8), "#f8f8f4", torn=3)
    kit.gear(box, (456, 890), 34, "#e0b048")


def heap(box: Box) -> None:
    for person, (x, y), skin, coat in ONLOOKERS:
        box.forward(7)
        posed = figure(
            x,
            y,
            470,
            replace(person, head_size=1.25),
            "peer",
            "wonder",
            anchor="head",
            facing=-1,
            gaze=(-0.5, 1),
            nod=16,
            tilt=-14,
            grips=("relaxed", "point"),
        )
        with box.inside([(-40, 0), (840, 0), on_slab(480), on_slab(-560)]):
            cut_person(
                box,
                posed,
                skin=skin,
                top=kit.printed(coat, kit.lighter(coat, 0.3), "checks", 16),
                hat="#282840",
                glow=0.08,
            )


def snowdrop(box: Box) -> None:
    box.forward(14)
    box.lamp((110, 880), 170, "#fff0b0", 0.8)
    with box.at(on_slab(-440, -2), 0, 2.3):
        for angle in (-104, -62):
            kit.leaf(box, (0, 0), angle, 54, 11, "#78d058", glow=0.3)
        box.lines("0 0, -4 -70, 10 -98, 24 -84", "#78d058", 5, 3, glow=0.3)
        for angle in (90, 56, 124):
            kit.leaf(
                box,
                (24, -82),
                angle,
                46,
                19,
                "#ffffff",
                belly=1.4,
                glow=0.6,
                halo=("#fff0b0", 0.4, 20),
            )
        box.bead((24, -82), 6, "#68b848")


def lone_woman(box: Box) -> None:
    box.sheet(72)
    woman = Person("plump", "dress", "bun", "round", "broad", scarf=True, footwear="boots")
    x, y = on_slab(270, -6)
    pose = figure(
        x,
        y,
        470,
        woman,
        "jig",
        "laugh",
        facing=-1,
        nod=-18,
        wind=(0.8, -0.4),
        far_hand=(540, 250),
        near_hand=(790, 330),
    )
    dress = kit.printed("#188880", "#f8e8c0", "dots", 16)
    cut_person(box, pose, skin="brown", top=dress, scarf="#f8c038", hair="#302028")


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-60, power=1.15, spot=(420, 560, 1000)))
    valley(box)
    canopy(box)
    street(box)
    heap(box)
    snowdrop(box)
    lone_woman(box)
    box.sheet(104)
    kit.hill(box, "-40 1130, 200 1150, 520 1180, 840 1120", "#d8e0f0 #8890c0")
