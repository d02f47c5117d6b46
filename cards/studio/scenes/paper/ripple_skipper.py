"""It is the stone's turn. It has picked a nice round old man, and there are more in the pile."""

import numpy as np

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_extra, cut_person
from cards.studio.people import Person, Pose, figure, head

CARD = Card(
    description=(
        "A delighted stout old man skips across a lake like a stone, leaving rings, thrown "
        "by a boulder on the shore beside which more old men wait in a pile."
    ),
    hero="person",
    mood="funny",
    light="pale",
    viewpoint="wide",
    props=("boulder",),
    themes=("play", "age"),
    interaction=True,
)

STONE = "#a8a8b0 #686c80"
SKIPS = ((450, 470, 62), (300, 650, 96), (150, 830, 130), (400, 1070, 250))


def lake(box: Box) -> None:
    box.sheet(24)
    kit.backdrop(box, kit.wash("#c4dce0 #fce8d0 #fcc8a0", (0, 0), (0, 360)))
    for peak, width, palette in (
        ((690, 110), 520, "#c8c0d8 #a8a8c8"),
        ((430, 190), 420, "#b0bcd0 #90a4bc"),
    ):
        box.forward(5)
        kit.mountain(box, peak, width, 260, palette, snow="#fcf4ec")
    for x in range(480, 840, 34):
        kit.pine(box, (x, 386), kit.between(60, 110), "#78a498 #487874")
    edges = (
        (376, "#f4dcc4 #e0e4d4"),
        (470, "#c8e0d4 #b0d4c8"),
        (590, "#98ccc0 #80bcb4"),
        (750, "#68b0a8 #509c9c"),
        (940, "#40909a #2c7484"),
    )
    for index, (y, palette) in enumerate(edges):
        box.forward(2.5)
        paper = kit.marbled(palette, 0, 60, 0.3, seed=index)
        box.cut(
            kit.below(f"-40 {y + 8}, 260 {y - 6}, 560 {y + 10}, 840 {y - 4}"),
            paper,
            torn=3,
            shadow=0.4,
        )


def rings(box: Box) -> None:
    box.forward(3)
    for x, y, radius in SKIPS:
        for step, share in enumerate((1, 0.74, 0.5, 0.26)):
            ring = kit.oval(x, y, radius * share, radius * share * 0.34)
            box.cut(ring, ("#c8e8dc", "#58a8a8")[step % 2], gap=1.2, edge=1)
            box.quill(np.vstack([ring, ring[:1]]), "#f8fcf4", 4)
        for angle in range(-150, -20, 26):
            kit.leaf(
                box,
                kit.polar((x, y), radius * 0.08, angle),
                angle,
                radius * kit.between(0.3, 0.48),
                radius * 0.09,
                "#b8e4e0 #ffffff",
                belly=1.9,
                blunt=0.6,
                shadow=0.5,
            )
    for hop in (
        "400 330, 436 380, 450 450",
        "430 460, 350 490, 305 610",
        "270 620, 190 640, 150 780",
        "180 790, 290 830, 380 1000",
    ):
        kit.stitches(box, hop, "#c84838", 12, 4)


def boulder(box: Box) -> None:
    box.sheet(62)
    box.cut("-40 340, 200 370, 370 410, 300 470, 120 520, -40 570!", "#e4cca4 #c0a484", torn=5)
    box.forward(8)
    for limb in (
        "210 360, 176 400!, 180 446",
        "290 350, 330 388!, 322 428",
        "180 220, 130 180!, 150 130",
    ):
        box.strip(limb, STONE, 50, 38, 44, crumple=0.8)
    body = "170 330!, 150 230!, 200 140!, 290 112!, 356 170!, 366 280!, 310 366!, 230 380!"
    box.cut(body, STONE, crumple=1.1, puff=0.7, edge=1)
    kit.cover(
        box, "186 160, 210 124, 290 104, 330 136, 270 140", "#a8c860 #588848", "leaf", 22, 100
    )
    face = head(
        274,
        222,
        170,
        Person(nose="broad", eyes="narrow"),
        "sly",
        gaze=(0.8, 0.8),
        features_only=True,
        tilt=8,
    )
    cut_person(box, face, skin="#9498a4", nose="#a4a4b0", cheek="#a898a0", hair="#386038")
    box.strip("230 300, 310 330!, 384 300", STONE, 52, 40, 34, crumple=0.8, gap=4)
    box.cut(
        [kit.limb([(380, 302), kit.polar((380, 302), 46, a)], 20, 13) for a in (-70, -25, 10, 44)],
        "#9498a4",
        puff=0.6,
    )


def pile(box: Box) -> None:
    for index, (y, coat, skin) in enumerate(
        ((510, "#486898", "brown"), (466, "#c89030", "rosy"), (422, "#588858", "olive"))
    ):
        man = Person(
            "stout",
            "jumper",
            "balding",
            "round",
            "bulb",
            beard="full" if index == 1 else "moustache",
            age=0.9,
            glasses=index == 2,
        )
        cut_extra(
            box,
            figure(84, y, 150, man, "lie", "sleep", facing=(-1) ** index),
            top=coat,
            skin=skin,
            hair="#f0ece8",
            legs="#585064",
        )


def skipper(box: Box) -> None:
    box.sheet(96)
    man = Person(
        "stout",
        "shirt",
        "wild",
        "round",
        "bulb",
        beard="moustache",
        sleeves="rolled",
        footwear="bare",
        glasses=True,
        age=0.9,
        head_size=1.25,
    )
    pose = Pose(
        (0, -4),
        ((-104, -140), (108, 150)),
        ((-72, 80), (80, -68)),
        -6,
        12,
        ("open", "open"),
        support="seat",
    )
    posed = figure(505, 945, 540, man, pose, "laugh", tilt=13)
    cut_person(
        box,
        posed,
        skin="rosy",
        hair="#f4f0ec",
        top=kit.printed("#fcf0d8", "#e8c070", "checks", 22),
        legs="#584868",
        trim="#fcf8f0",
    )
    with box.at(posed.hips, 13):
        for side in (-1, 1):
            box.strip(f"{side * 46} -50, {side * 50} -130, {side * 40} -196", "#d82c28", 15, 15)
            box.bead((side * 46, -52), 7, "#e8c048")
    with box.at((660, 500), 24):
        box.cut(
            [kit.shape("-32 0!, -26 -32, 0 -42, 26 -32, 32 0!"), kit.oval(0, 2, 62, 11)],
            "#e8c070",
            puff=0.7,
            shadow=0.4,
        )
        box.mark(kit.rect(-31, -14, 62, 10), "#d82c28")


def reeds(box: Box) -> None:
    box.sheet(130)
    for x, lean, tall in (
        (20, -84, 300),
        (60, -96, 220),
        (96, -72, 190),
        (770, -98, 260),
        (730, -110, 170),
        (800, -88, 330),
    ):
        kit.leaf(box, (x, 1230), lean, tall, 26, "#143c40 #48845c", 0.12)
    for stem in ("44 1220, 40 1080, 56 980", "756 1220, 762 1120, 748 1040"):
        box.lines(stem, "#204840", 6, 4)
        box.strip(kit.evenly(stem, 20)[14:], "#6c3c28", 20, 20, puff=0.6)


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-55, spot=(440, 600, 950), power=1.15, ambient=0.6))
    lake(box)
    rings(box)
    boulder(box)
    pile(box)
    skipper(box)
    reeds(box)
