"""Moons are grown like melons. The ripest tugs at its stalk, and a slug has been at it."""

from collections.abc import Sequence

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "Glowing moons, from thin crescents to full, grow like melons in a vegetable plot; "
        "the largest floats up on its vine, nibbled by a slug."
    ),
    hero="place",
    mood="wondrous",
    light="night",
    viewpoint="level",
    motifs=("moon",),
    props=("watering can",),
    themes=("growth", "time"),
)

BUTTER = "#fff8d0 #fce088 #e8b858"
RIPE = (500, 370)


def plot(box: Box) -> None:
    kit.backdrop(box, kit.wash("#386890 #203868 #101838", RIPE, radius=640), 0.2)
    kit.sky_bands(box, "-40 260, 300 130, 840 90", "-40 100, 300 30, 840 10", "#203060 #141c44", 3)
    kit.wisp(box, "-100 400, 100 380, 330 420", "#6888b0", 44)
    box.sheet(8)
    kit.hill(box, "-40 560, 300 590, 840 640", "#204060")
    kit.house(box, (100, 600), 120, 90, "#385070", "#202848", lit=0.6, lean=-3)
    pickets = [
        kit.placed("-10 0!, -10 -60!, 0 -74!, 10 -60!, 10 0!", (x, 600 + x * 0.09), kit.jitter(4))
        for x in range(190, 830, 32)
    ]
    box.cut([*pickets, kit.limb("170 580, 840 640", 8)], "#486888")


def moon(
    box: Box, at: kit.Point, radius: float, fullness: float, bites: Sequence[kit.Array] = ()
) -> None:
    box.lamp(at, radius * 1.7, "#ffd878", 0.25 + 0.35 * fullness)
    with box.at(at, 0 if bites else kit.between(25, 60), radius / 100):
        lit = kit.joined(
            kit.arc(0, 0, 100, -90, 90), kit.arc(0, 0, 100, 90, -90) * (1 - 2 * fullness, 1)
        )
        box.cut(
            lit,
            kit.wash(BUTTER, (-20, -30), radius=140),
            holes=list(bites),
            puff=0.5,
            glow=0.62,
            shadow=0.3,
        )
        for x, y, size in (
            (40, -44, 17),
            (66, 14, 11),
            (-30, -20, 24),
            (16, 44, 15),
            (-56, 40, 10),
            (-10, -70, 8),
            (14, -4, 6),
        ):
            box.cut(
                kit.oval(x, y, size),
                "#e8c070",
                inside=lit,
                puff=-0.9,
                glow=0.5,
                gap=0.3,
                shadow=0.4,
            )


def melon_leaf(box: Box, at: kit.Point, angle: float, size: float, colour: str) -> None:
    outline = (
        "0 0!, -14 -34, 14 -52!, 30 -34!, 66 -46!, 66 -20!, 104 0!, 66 20!, 66 46!,"
        "30 34!, 14 52!, -14 34"
    )
    with box.at(at, angle, size / 100):
        box.cut(
            outline,
            colour,
            relief=kit.fan((0, 0), 10, 0.55, angle=18),
            lift=((0, 0), (100, 0), 7),
            edge=0.8,
        )


def bed(box: Box, ridge: str, radius: float, phases: Sequence[float], greens: str) -> None:
    box.forward(14)
    kit.hill(box, ridge, "#303050 #201c38", torn=3, crumple=0.7)
    stops = kit.evenly(ridge, len(phases) * 2 + 1)
    for x, y in kit.evenly(ridge, len(phases) * 3):
        melon_leaf(
            box,
            (x, y + 6),
            kit.between(-150, -30),
            radius * kit.between(1, 1.4),
            kit.any_of(greens),
        )
    box.forward(4)
    for (x, y), fullness in zip(stops[1::2], phases, strict=True):
        box.quill(
            kit.scroll(
                [
                    (x, y - radius * 1.3),
                    (x - radius * 0.5, y - radius * 1.7),
                    (x - radius, y - radius * 1.5),
                ],
                radius * 0.22,
                -1,
            ),
            "#88c890",
            5,
        )
        moon(box, (x, y - radius * 0.6), radius, fullness)
        for angle in (165, 20):
            melon_leaf(
                box,
                (x + kit.jitter(radius * 0.3), y + radius * 0.55),
                angle + kit.jitter(10),
                radius * 0.95,
                kit.any_of(greens),
            )


def ripe_moon(box: Box) -> None:
    box.sheet(30)
    box.beam(kit.oval(RIPE[0], RIPE[1], 220), "#ffe8a0", 0.5, 50)
    moon(box, RIPE, 205, 1, [kit.oval(x, y, 17) for x, y in ((-84, -58), (-68, -70), (-56, -88))])
    box.forward(6)
    with box.at((318, 330), -78, 0.95):
        box.cut(
            "-70 0!, -20 -22, 24 -30, 50 -46, 66 -24, 54 2!", "#f08860 #c85048", puff=0.7, glow=0.2
        )
        box.cut(kit.oval(6, -20, 28, 13, -10), "#d86050", emboss=3)
        box.lines(["52 -42, 54 -70", "60 -38, 78 -60"], "#f08860", 4)
        box.bead((54, -72), 4.5, "#201828")
        box.bead((80, -62), 4.5, "#201828")


def stalk(box: Box) -> None:
    box.sheet(80)
    vine = "560 566, 600 660, 660 780, 640 920, 700 1100"
    box.strip(vine, "#98c870 #388060", 20, 13, 16, 26)
    for turn in (-160, -120, -75, -30):
        kit.leaf(box, (562, 574), turn, 76, 30, "#488858 #88c070")
    for (x, y), angle, t in kit.along(vine, 6)[1:]:
        melon_leaf(
            box,
            (x, y),
            angle + (80 if int(t * 5) % 2 else -90),
            80 + t * 70,
            kit.any_of("#388868 #489870"),
        )
    box.quill(
        [kit.scroll("610 680, 680 660, 730 690", 20), kit.scroll("650 770, 580 760, 540 730", 16)],
        "#b8e098",
    )


def watering_can(box: Box) -> None:
    box.sheet(108)
    with box.at((730, 1200), -6, 0.9, True):
        box.lines(kit.arc(-40, -100, 62, 100, 330), "#7890b0", 11, emboss=2)
        box.strip("40 -30, 150 -130", "#8098b8", 28, 14)
        box.cut(kit.oval(158, -138, 12, 30, -42), "#d8b868", emboss=3)
        box.cut(
            "-66 0!, -56 -130!, 56 -130!, 66 0!", "#98b0c8 #506888", relief=kit.roll((0, 0), 60)
        )
        box.lines(["-58 -104, 58 -104", "-64 -26, 64 -26"], "#b8c8d8", 5)


def draw(box: Box) -> None:
    box.light(
        kit.Light(toward=-70, key="#f0f0e0", fill="#8098d0", power=1.05, spot=(440, 640, 800))
    )
    plot(box)
    ripe_moon(box)
    box.sheet(16)
    bed(
        box,
        "-40 670, 400 690, 840 720",
        36,
        (0.2, 0.2, 0.22, 0.22, 0.25, 0.25, 0.25),
        "#205860 #286868",
    )
    bed(box, "-40 800, 400 830, 840 880", 62, (0.26, 0.28, 0.3, 0.33), "#206060 #307868")
    bed(box, "-60 1030, 300 1050, 840 1130", 90, (0.36, 1, 0.4), "#287060 #388868 #185050")
    stalk(box)
    watering_can(box)
