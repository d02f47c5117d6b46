"""He has kept so still at the party that the armchair's pattern has grown over him."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import Person, Pose, figure, hand, head

CARD = Card(
    description=(
        "At a lively party, a worried man has taken on the rose pattern of his armchair, "
        "all but his spectacles, hands and slippers, and a guest with a cake is about to "
        "sit on him."
    ),
    hero="person",
    mood="lonely",
    light="lamplit",
    viewpoint="crowd",
    indoors=True,
    props=("armchair", "cake"),
    themes=("disguise", "waiting"),
    interaction=True,
)

CHINTZ = kit.printed("#d4bc8c", "#94985c", "flowers", 26, 20)
BACK = "70 900!, 56 620, 30 470, 110 370, 280 336, 450 370, 526 470, 500 620, 490 900!"


def party(box: Box) -> None:
    box.sheet(26)
    kit.room(
        box,
        kit.printed("#283c38", "#34504a", "stripes", 40, 90),
        "#482c24 #5c3828",
        top=760,
        trim="#243030",
    )
    box.thread("-20 60, 400 130, 820 50", "#141c1c")
    for (x, y), _, _ in kit.along("-20 78, 400 148, 820 68", 9):
        box.cut(kit.oval(x, y, 14, 18), "#ffd878", glow=1, halo=("#ffb048", 0.8, 22))
    guests = (
        (
            60,
            Person("lanky", "jacket", "quiff", "long", "long"),
            "cheer",
            "laugh",
            1,
            "olive",
            "#386888",
        ),
        (
            250,
            Person("slim", "gown", "afro", "oval", "broad", lips=True),
            "dance",
            "song",
            1,
            "deep",
            "#c89828",
        ),
        (
            450,
            Person("average", "waistcoat", "short", "square", beard="short"),
            "akimbo",
            "laugh",
            -1,
            "rosy",
            "#883048",
        ),
        (
            730,
            Person("slim", "dress", "bob", "heart", "snub", lips=True),
            "jig",
            "laugh",
            -1,
            "golden",
            "#30807c",
        ),
    )
    for x, guest, pose, mood, facing, skin, cloth in guests:
        box.forward(3)
        cut_person(
            box,
            figure(x, 800 + x * 0.1, 660, guest, pose, mood, facing=facing),
            skin=skin,
            top=cloth,
        )
    box.tint(kit.rect(-40, 150, 900, 800), "#182428", 0.35, 40)
    kit.confetti(box, "0 90, 400 70, 800 110", "#f0c040 #e06070 #60b8b0", 30, 12, 50)
    box.cut(kit.oval(330, 1130, 470, 120), kit.marbled("#70283c #8c3848 #582030", 0, 30))


def rose(box: Box, at: kit.Point, radius: float) -> None:
    x, y = at[0], at[1]
    start = kit.between(0, 360)
    box.cut(
        [kit.blade((x, y), start + turn, radius * 1.9, radius * 0.75) for turn in (0, 130, 215)],
        "#68803c",
        gap=0.4,
        edge=0.2,
    )
    box.cut(
        kit.star(x, y, radius, 7, 0.85), kit.wash("#a82844 #e88890", (x, y), radius=radius), gap=0.6
    )
    box.quill(kit.coil((x, y), radius * 0.72, 2.4, start), "#f0a8a8", 2.5)


def sitter(box: Box) -> None:
    box.sheet(84)
    box.cut([kit.limb(f"{x} 1040, {x} 1120", 40, 20) for x in (80, 480)], "#38201c")
    box.cut(BACK, CHINTZ, puff=0.7, edge=1)
    box.cut(kit.rect(50, 880, 460, 190, 16), CHINTZ, relief=kit.concertina(0, 36))
    box.cut(kit.rect(100, 830, 360, 100, 36), CHINTZ, puff=0.8)
    for x in (56, 504):
        box.cut(
            [kit.oval(x, 770, 62, 56), kit.rect(x - 42, 770, 84, 290, 14)], CHINTZ, puff=0.9, gap=5
        )
    box.forward(3)
    body = "170 640, 230 596, 330 596, 390 640, 400 780, 380 880, 180 880, 160 780"
    legs = [
        kit.limb(
            f"{280 + side * 50} 850, {280 + side * 44} 920, {280 + side * 56} 1090", 104, 84, 56
        )
        for side in (-1, 1)
    ]
    arms = [
        kit.limb(
            f"{280 + side * 96} 650, {280 + side * 130} 770!, {280 + side * 56} 790", 62, 56, 42
        )
        for side in (-1, 1)
    ]
    for piece in (body, legs, arms):
        box.cut(piece, CHINTZ, puff=0.7, gap=4)
    man = Person("average", hair="bald", head="long", nose="long", eyes="round", glasses=True)
    face = head(280, 500, 200, man, "worry", view="front", gaze=(1, 0.3), tilt=-5)
    skull = [outline for part in face.parts if part.role == "skin" for outline in part.outlines]
    box.cut(skull, CHINTZ, puff=0.7, gap=5)
    with box.inside([kit.shape(BACK), kit.rect(14, 730, 532, 330), *legs]):
        for x, y in kit.scatter(kit.rect(0, 350, 560, 720), 92):
            if np.hypot(x - 280, y - 525) > 95:
                rose(box, (x, y), kit.between(21, 28))
        rose(box, (262, 436), 22)
        rose(box, (336, 560), 15)
    cut_person(box, face.without("skin", "cheek"), skin="#dcc898", hair="#584030", iris="#386888")
    for side in (-1, 1):
        cut_person(
            box,
            hand(
                (280 + side * 30, 782), 78, "hold", (280 + side * 130, 800), mirrored=side > 0
            ).without("top"),
            skin="rosy",
            trim="#fcf4e4",
        )
        box.cut(
            kit.oval(280 + side * 50, 1112, 48, 28, side * -22),
            kit.printed("#386888", "#88b0c8", "checks", 14),
            puff=0.8,
        )
    box.cut("252 724!, 308 724!, 298 774, 262 774", "#fcf8f0", puff=0.7)
    box.cut(kit.oval(280, 778, 42, 7), "#fcf8f0")


def newcomer(box: Box) -> None:
    box.sheet(112)
    lady = Person("plump", "dress", "topknot", "round", "snub", "lashes", lips=True, head_size=1.05)
    pose = Pose((36, 4), ((-40, -20), (24, 110)), ((56, -4), (62, 16)), -14, 62, ("open", "cup"))
    posed = figure(520, 1180, 720, lady, pose, "laugh", far_hand=(740, 740))
    cut_person(
        box,
        posed,
        skin="tan",
        hair="#58241c",
        top=kit.wash("#f8c030 #d88018", (600, 600), (560, 1000)),
        trim="#883048",
        shoes="#883048",
    )
    x, y = posed.far_hand
    box.cut(kit.oval(x, y - 16, 48, 8), "#fcf8f0")
    box.cut(
        f"{x - 34} {y - 22}!, {x - 34} {y - 62}!, {x + 36} {y - 50}!, {x + 36} {y - 22}!",
        kit.printed("#f8e0c0", "#d84860", "stripes", 13),
    )
    box.bead((x - 14, y - 68), 9, "#d02030")


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-110, spot=(340, 660, 680), key="#ffe8c8", power=1.2))
    party(box)
    sitter(box)
    newcomer(box)
