"""A traveller keeps everyone he has known inside his coat. The room over his heart is dark."""

from dataclasses import replace

import numpy as np

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_extra, cut_person
from cards.studio.people import (
    Person,
    Pose,
    figure,
    stranger,
)

CARD = Card(
    description=(
        "In a dim station a tall old man holds his overcoat open on a block of lit flats "
        "full of waving people, and one dark window over his heart holds a candle."
    ),
    hero="person",
    mood="lonely",
    light="night",
    viewpoint="cut-away",
    props=("suitcase", "candle"),
    themes=("memory", "home"),
)

CORNER = (716, 330)
INNER = "350 340, 352 640, 330 1020"
OUTER = "716 330, 716 660, 770 1010"
COAT = kit.printed("#4c5474", "#687494", "checks", 22)
ROOMS = "#ffd880 #ffb860 #f8a090 #ffe8a8 #f8c070"


def platform(box: Box) -> None:
    box.sheet(24)
    kit.backdrop(box, "#141c38 #34507c #7c98b8 #2c3c5c")
    for z, colour, shift in ((32, "#4c6890", 110), (46, "#243454", 0)):
        box.sheet(z)
        spans = [kit.arch(x + shift, 960, 300, 820 - shift * 1.6) for x in (-230, 110, 450, 790)]
        rings = [kit.oval(x + shift, 130 + shift * 1.6, 34) for x in (-60, 280, 620)]
        box.cut(kit.rect(-40, 60 + shift * 1.6, 900, 900), colour, holes=[*spans, *rings], edge=0.8)
    box.thread("100 140, 100 250", "#141828", 3)
    kit.lantern(box, (100, 280), 30)
    box.sheet(56)
    kit.floor(box, 930, "#5c6c94 #44547c", (100, 700), 150, tiled=True)
    for spine in (
        "-60 880, 200 850, 460 890",
        "-60 700, 100 680, 260 720",
        "400 930, 640 880, 860 900",
    ):
        kit.wisp(box, spine, "#c8d8ec", 70)
    box.lamp((560, 1080), 190, "#ffa850", 0.8)


def in_lining(across: float, down: float) -> kit.Array:
    row = round(down * 100)
    spot: kit.Array = (
        kit.evenly(INNER, 101)[row] * (1 - across) + kit.evenly(OUTER, 101)[row] * across
    )
    spot[1] += np.sin(across * np.pi) * (26 + down * 20)
    return spot


def flat(box: Box, number: int, at: kit.Array, width: float, lean: float) -> None:
    with box.at(at, lean):
        pane = kit.arch(0, 56, width, 122)
        box.cut(pane, kit.any_of(ROOMS), glow=0.95, halo=("#ff9840", 0.45, 12))
        with box.inside(pane):
            for index, x in enumerate((-18, 20) if number % 4 == 1 else (-4,)):
                tenant = replace(stranger(number * 3 + index + 40), head_size=1.35, hat=None)
                posed = figure(
                    x,
                    -6 + index * 12,
                    160,
                    tenant,
                    kit.pick(["wave", "cheer", "wave"]),
                    "laugh",
                    anchor="head",
                    facing=-1 if number % 3 else 1,
                )
                cut_extra(
                    box,
                    posed,
                    skin=kit.pick(["tan", "brown", "rosy", "olive", "deep"]),
                    top=kit.pick(["#c03038", "#207878", "#384c98", "#48803c"]),
                    hair=kit.pick(["#281c20", "#8c3c1c", "#786c6c"]),
                )
        box.quill(np.vstack([pane, pane[:1]]), "#f0d8b0", 5, 2.5)
        box.cut(kit.rect(-width / 2 - 7, 52, width + 14, 10, 2), "#ecd8b8")
        if number % 3 == 0:
            box.cut([kit.star(x, 48, 10, 6, 0.7) for x in (-28, -10, 10, 28)], "#d83048", puff=0.6)


def lining(box: Box) -> None:
    box.sheet(88)
    steps = np.linspace(0, 1, 21)
    edge = np.array([in_lining(1, t) for t in steps])
    hem = np.array([in_lining(t, 1) for t in steps])
    panel = np.vstack([[in_lining(t, 0) for t in steps], edge, hem[::-1], kit.line(INNER)[::-1]])
    kit.bricks(box, panel, "#8c3c34 #a4503c #74302c", 30, angle=-2)
    for row in range(4):
        for column in range(3):
            spot = in_lining(0.21 + column * 0.3, 0.15 + row * 0.235)
            flat(box, row * 3 + column, spot, 80 + row * 3, (1 - column) * 3 - row * column * 1.2)
    box.strip(hem, COAT, 30, 34, 30, glow=0.1)
    box.strip(edge + np.array((10, 0)), COAT, 30, 48, 60, glow=0.1)
    for x, y in edge[4:18:4]:
        box.bead((x + 12, y), 9, "#c8a050")


def traveller(box: Box) -> None:
    box.sheet(104)
    man = Person(
        "lanky",
        "coat",
        "balding",
        "long",
        "long",
        "hooded",
        beard="moustache",
        hat="brimmed",
        scarf=True,
        age=0.8,
        head_size=1.15,
    )
    pose = Pose(
        (2, 2), ((-14, -6), (80, 100)), ((-5, -6), (8, 0)), 16, 25, ("hold", "hold"), sway=-6
    )
    posed = figure(
        285, 1150, 1010, man, pose, "tender", far_hand=CORNER, wind=(-0.5, 0), gaze=(0.7, 0.9)
    )

    def suitcase() -> None:
        tail = "250 600!, 206 760, 150 1010!, 260 1040, 376 1040!, 372 800, 352 600!"
        box.cut(tail, COAT, relief=kit.fan((310, 420), 30, 0.3), glow=0.1, shadow=0.5, edge=0.2)
        box.strip("240 598, 300 606, 358 598", "#30344c", 24, 24)
        box.cut(kit.rect(300, 588, 34, 34, 4), "#c8a050", holes=kit.rect(307, 595, 20, 20))
        x, y = posed.near_hand
        box.lines(kit.arc(x, y + 34, 30, 180, 360), "#30201c", 8, 8)
        box.cut(kit.rect(x - 95, y + 32, 190, 140, 12), "#8c5834 #5c3424", emboss=4, gap=5)
        box.cut([kit.rect(x + dx, y + 32, 14, 140) for dx in (-62, 48)], "#30201c")
        box.cut(kit.oval(x - 4, y + 108, 28, 20, -14), "#d8c8a0")

    cut_person(
        box,
        posed,
        suitcase,
        skin="olive",
        hair="#d8d8dc",
        top=COAT,
        trim="#30344c",
        legs="#24283c",
        hat="#4c5474",
        band="#20243c",
        scarf="#a83840",
        shirt="#30344c",
        glow=0.1,
    )
    x, y = posed.chest + np.array((14, 30))
    box.cut(kit.arch(x, y + 46, 66, 104), "#0c0c1c", gap=0.5)
    box.cut(kit.rect(x - 7, y + 8, 14, 38), "#f4ecd8", glow=0.5)
    kit.flame(box, (x, y + 8), 32)
    box.quill(kit.arch(x, y + 46, 66, 104), "#f0d8b0", 5, 2.5)
    box.cut(kit.rect(x - 42, y + 44, 84, 10, 2), "#ecd8b8")
    box.lamp(posed.head + np.array((90, 90)), 110, "#ffb060", 0.45)


def draw(box: Box) -> None:
    box.light(
        kit.Light(toward=-30, spot=(430, 520, 760), key="#ffe4c8", power=1.05, fill="#90a4e0")
    )
    platform(box)
    lining(box)
    traveller(box)
