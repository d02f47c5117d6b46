"""A woman runs over the rush hour's umbrellas and each one she treads on flowers. The man sent to
prune them has begun to sprout.
"""

from math import dist

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "A woman in a yellow dress leaps across grey umbrellas that burst into flowers under "
        "her red boots, while a man with shears has a blossom on his hat."
    ),
    hero="person",
    mood="joyful",
    light="day",
    viewpoint="crowd",
    props=("umbrella", "shears"),
    themes=("escape", "work"),
)

SKIN = "#a8623a"
GREYS = "#4c6488 #5c7a9c #6c8ca8 #44587c #7c98b0 #4c7890"
BLOOMS = (
    (440, 810, 80, "#8a2c8c #d868b4 #ffc4dc", 12, 2, 1.0),
    (365, 1180, 84, "#f4b624 #fff0b0 #fffaf0", 16, 2, 0.8),
    (55, 870, 104, "#8c1020 #ec3430 #ff8a60", 11, 3, 1.1),
    (330, 985, 122, "#d8401c #f8862c #ffd060", 18, 3, 0.9),
    (225, 752, 132, "#f09090 #ffdcd0 #fff8ec", 12, 4, 1.1),
    (95, 1120, 165, "#7a1240 #e0306a #ff9cae", 15, 4, 1.0),
)


def umbrella(box: Box, at: kit.Point, radius: float, paper: kit.Paper) -> None:
    turn = kit.between(0, 45)
    tips = [kit.polar(at, radius, turn + 45 * n) for n in range(9)]
    dips = [kit.polar(at, radius * 0.88, turn + 22.5 + 45 * n) for n in range(8)]
    rim = kit.joined(*(kit.curve([tips[n], dips[n], tips[n + 1]]) for n in range(8)))
    if kit.sometimes(0.14) and radius < 110 and isinstance(paper, str):
        paper = kit.printed(paper, "#8ca4bc", "dots" if kit.sometimes(0.5) else "stripes", 17, turn)
    ribs, bowl = kit.fan(at, 8, 0.55, 0.15, turn), kit.dome(at, radius, 0.75)
    box.cut(rim, paper, relief=lambda x, y: ribs(x, y) + bowl(x, y), edge=0.7, gap=7)
    box.mark([kit.limb([at, tip], 0.5, 1.3) for tip in tips[:8]], "#8ca0b8")
    box.bead(at, radius * 0.055, "#b8c0cc")
    for _ in range(3):
        drop = kit.polar(at, radius * kit.between(0.3, 0.8), kit.between(0, 360))
        box.bead(drop, kit.between(1.8, 3.2), "#7898b8", 1)


def crowd(box: Box) -> None:
    kit.backdrop(box, kit.marbled("#1c4c64 #246074 #183c5c", -30, 90, vein="#58909c"), 0, 0)
    taken = [(x, y, radius * 0.8) for x, y, radius, _, _, _, _ in BLOOMS]
    taken += [(630, 1040, 200), (660, 880, 130), (690, 630, 90)]
    places = [
        at
        for at in kit.scatter(kit.rect(-60, -50, 940, 1310), 158, -30)
        if all(dist(at, (x, y)) > radius for x, y, radius in taken)
    ]
    for index, at in enumerate(sorted(places, key=lambda _: kit.jitter(1))):
        near = index / len(places)
        box.sheet(10 + near * 58)
        umbrella(
            box, at, kit.between(86, 104), kit.mix("#1c2848", kit.any_of(GREYS), 0.4 + 0.75 * near)
        )
    umbrella(box, (452, 226), 128, "#a4bcd0")


def budding(box: Box) -> None:
    box.sheet(70)
    at = (690, 640)
    for angle in range(0, 360, 24):
        kit.leaf(
            box,
            at,
            angle,
            kit.between(120, 140),
            46,
            "#e0306a #e0306a #ffb4c0",
            belly=1.7,
            fold=-0.4,
        )
    umbrella(
        box, at, 96, kit.wash("#ffe060 #f8862c #e0306a #6c4c88 #3c5478", (696, 610), radius=125)
    )
    for angle in (-160, -20, 25, 150):
        tendril(box, at, 110, angle, "#ffe060")


def tendril(box: Box, at: kit.Point, radius: float, angle: float, colour: str) -> None:
    stem = [
        kit.polar(at, radius * reach, angle + turn)
        for reach, turn in ((0.85, 0), (1.15, 6), (1.4, 16))
    ]
    box.quill(kit.scroll(stem, 15), colour, 8)


def garden(box: Box) -> None:
    box.sheet(62)
    for x, y, radius, _, _, _, _ in BLOOMS:
        for angle in range(x, x + 360, 72):
            root, colour = (
                kit.polar((x, y), radius * 0.6, angle),
                kit.any_of("#2f8a5c #5aa84c #1f7060"),
            )
            kit.leaf(
                box,
                root,
                angle + kit.jitter(15),
                radius * kit.between(0.7, 0.95),
                radius * 0.36,
                colour,
                kit.jitter(0.15),
            )
        for _ in range(2):
            tendril(box, (x, y), radius, kit.between(0, 360), "#a8d060")
    for x, y, radius, palette, petals, rings, slim in BLOOMS:
        box.forward(4.5)
        kit.flower(box, (x, y), radius, palette, petals, rings, slim, 0.6 if slim > 1 else 0.85)
    box.sheet(96)
    kit.confetti(
        box, "200 660, 140 520, 190 360, 130 200, 260 90", "#ff9cae #ec3430 #ffd060 #fff8ec", 22, 28
    )


def shears(box: Box) -> None:
    box.sheet(90)
    for spine in ("-70 78, -215 -78", "-62 0, -250 8"):
        box.strip(spine, "#d8dee4", 7, 9, 22, 17, 1, fold=0.7, edge=1)
        box.lines(kit.evenly(spine, 30)[:6], "#b8342c", 14, 11, emboss=2)
    box.bead((-138, 4), 5, "#c8a040")


def pruner(box: Box) -> None:
    box.sheet(52)
    suit = kit.printed("#2c2e3e", "#4c5068", "stripes", 8, 90)
    box.cut(
        "-62 20, 0 0, 66 20, 58 90, 50 124!, -46 126!, -58 86", suit, score="0 10, 0 124", edge=0.9
    )
    shears(box)
    box.sheet(60)
    for arm, y in (("-48 26, -44 10, -60 2", 2), ("48 36, 20 84, -62 80", 80)):
        box.strip(arm, "#3a3c50", 34, 28, 22)
        box.cut(kit.oval(-69, y, 13, 11), "#ecbc9c", emboss=2)
    box.cut(
        [kit.oval(0, -24, 35, 40), kit.oval(-36, -22, 7, 10), kit.oval(36, -22, 7, 10)],
        "#ecbc9c",
        emboss=5,
        gap=4,
    )
    for side in (-1, 1):
        box.tint(kit.oval(side * 22, -14, 8), "#e88878", 0.8, 2)
        kit.eye(
            box,
            (side * 14, -33),
            9,
            "#385878",
            (-0.3, -0.9),
            0,
            "#e0a888",
            -10,
            side > 0,
            "#fbf5e6",
        )
        kit.leaf(box, (0, -12), 90 + side * 72, 33, 13, "#5a5660", side * 0.2, 2)
    box.mark(kit.oval(0, 4, 5, 6), "#5a1c24")
    box.cut(kit.oval(0, -20, 7, 8), "#e49c80", emboss=2)
    bowler: list[kit.Outline] = [
        "-34 -52!, -30 -84, 0 -100, 30 -84, 34 -52!",
        kit.limb("-50 -46, 0 -55, 50 -46", 7, 12, 7),
    ]
    box.cut(bowler, "#1c1c28", emboss=4, edge=1)
    box.lines("4 -96, 12 -112, 10 -140", "#8cc850", 5)
    kit.leaf(box, (6, -98), 6, 30, 14, "#6cb44c")
    kit.flower(box, (11, -130), 26, "#e0306a #ff9cae #ffe0e0", 7, 2)


def boot(box: Box, at: kit.Point, angle: float) -> None:
    with box.at(at, angle):
        box.cut("74 22!, 92 26!, 96 14!, 108 12, 146 -8!, 136 -18!, 80 0!", "#fff0dc", gap=1)
        rubber = (
            "-6 -22!, 40 -18, 74 -15, 104 -19, 134 -24, 144 -14, 112 6, 90 18, 72 17, 40 19, -6 23!"
        )
        box.cut(rubber, "#d82028", score="-6 0, 76 0, 138 -16", fold=0.6)
        box.cut(kit.rect(-8, -24, 12, 49), "#fff0dc", gap=1)


def arm(box: Box, spine: str, angle: float, flip: bool) -> None:
    box.strip(spine, SKIN, 32, 25, 21, 12, fold=0.3)
    spread = ((48, 28), (16, 42), (2, 47), (-12, 46), (-28, 38))
    with box.at(kit.points(spine)[-1], angle, flip=flip):
        box.cut(
            [kit.oval(3, 0, 13, 9), *(kit.blade((-6, 0), a, n, 7.5, blunt=0.5) for a, n in spread)],
            SKIN,
        )


def skirt(box: Box) -> None:
    tiers: list[tuple[float, kit.Paper]] = [
        (1.2, "#fff8ec"),
        (1, kit.wash("#f08c14 #f8b820 #fcd450", (0, 0), radius=210)),
        (0.66, kit.printed("#fcd040", "#fff4d8", "flowers", 20, 20)),
    ]
    with box.at((470, 425)):
        for reach, paper in tiers:
            hem = kit.line("96 -5, 78 75, -8 131, -100 115, -180 65, -208 -15") * reach
            lace = [hole for x, y in kit.evenly(hem * 0.93, 19) for hole in kit.rosette(x, y, 10)]
            outline = kit.joined(
                kit.scalloped(hem, 24, 8), [(-104 * reach, 6), (-22, -14), (26, -8)]
            )
            box.cut(
                outline,
                paper,
                holes=lace if reach > 1 else [],
                relief=kit.fan((10, -25), 34),
                lift=((0, 0), (-140, 135), 10),
                gap=3,
            )


def face(box: Box) -> None:
    box.cut(kit.oval(-36, -68, 60, 56), "#24141c")
    profile = (
        "-30 -64, -4 -84, 20 -78, 28 -60, 29 -52!, 37 -39, 29 -34!, 30 -26, 29 -14, 18 -1,"
        "-8 -6, -28 -28"
    )
    box.cut(profile, SKIN, puff=0.3)
    box.mark("8 -28!, 19 -25, 30 -27!, 28 -16!, 16 -18", "#4a1418")
    box.mark("9 -27.5!, 19 -25, 30 -27!, 29.5 -22.5!, 17 -22", "#fff8ec")
    box.mark(
        [
            kit.limb("2 -47, 10 -54, 20 -50", 1, 3.4, 1),
            kit.limb("0 -60, 10 -66, 21 -63", 1, 2.2, 1),
        ],
        "#1a1014",
    )
    box.tint(kit.oval(-2, -33, 8), "#c85c3c", 0.8, 2)
    hair = "-96 -60, -82 -112, -30 -128, 16 -100, 8 -80, -24 -62, -34 -20, -72 -16"
    for at in kit.scatter(hair, 19):
        curl = kit.coil(at, kit.between(11, 14), 2.4, kit.between(0, 360), kit.pick([1, -1]), 1)
        box.quill(curl, kit.any_of("#3a1c20 #2a141c #54282a"), 6)
    box.bead((-20, -14), 5, "#fcc828")


def dancer(box: Box) -> None:
    box.sheet(100)
    box.strip("440 500, 372 580, 318 628", SKIN, 66, 50, 34, 34, fold=0.3)
    boot(box, (322, 624), 136)
    arm(box, "500 345, 580 292, 628 215, 646 178", -60, False)
    box.strip("450 480, 580 446, 630 500", SKIN, 70, 58, 40, 33, fold=0.3)
    boot(box, (628, 496), 60)
    box.sheet(104)
    skirt(box)
    arm(box, "466 346, 392 316, 330 262, 300 246", 32, True)
    box.cut("466 290!, 492 290!, 496 316, 520 326!, 510 360!, 456 360!, 450 330!, 470 322", SKIN)
    bodice = "446 420!, 460 384, 450 334!, 464 328!, 492 346, 510 322!, 522 328!, 532 366, 498 432!"
    box.cut(bodice, "#f8c028", score="496 345, 504 372, 474 428")
    box.lines("446 418, 498 429", "#e0306a", 15)
    for sash in ("446 418, 380 385, 310 392, 240 345", "446 420, 390 410, 330 350, 290 345"):
        box.strip(sash, "#e0306a", 8, 17, 4, 16, 2, gap=5)
    with box.at((480, 304), -20):
        face(box)


def draw(box: Box) -> None:
    box.light(
        kit.Light(
            toward=-120,
            slant=0.85,
            soft=0.09,
            power=1.25,
            fill="#a8b8e0",
            spot=(380, 560, 720),
            focus=92,
        )
    )
    crowd(box)
    budding(box)
    garden(box)
    box.sheet(30)
    umbrella(box, (690, 900), 104, "#6c88a4")
    umbrella(box, (540, 1130), 92, "#34486c")
    with box.at((650, 1010), -22, 1.12):
        pruner(box)
    box.sheet(84)
    umbrella(box, (745, 1195), 108, "#4c6a8c")
    dancer(box)
