"""A folded paper boat splits the pack ice, and a great liner follows meekly in its channel."""

from itertools import pairwise

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "A small red paper boat splits the pack ice, and a huge black liner with worried eyes "
        "follows in its channel while a seal salutes."
    ),
    hero="object",
    mood="triumphant",
    light="pale",
    viewpoint="above",
    props=("boat",),
    themes=("courage", "journey"),
)

ICE = "#f6f6ee #d8f0e8 #b8e0e0 #e4ecf4 #a8d4e0"
LEFT_BANK = (
    "-40 640!, 60 700!, 110 690!, 190 790!, 260 800!, 300 890!, 380 920!, 420 985!, 640 1030!"
)
RIGHT_BANK = (
    "690 990!, 640 860!, 590 830!, 600 750!, 540 700!, 560 620!, 500 560!, 480 420!, 330 300!"
)
CHANNEL = f"{LEFT_BANK}, {RIGHT_BANK}, -40 290!"


def horizon(box: Box) -> None:
    kit.backdrop(box, kit.wash("#fff4d0 #fbd4b0 #a8ccd4", (680, 210), radius=620), 0.25)
    box.cut(kit.oval(680, 200, 62), "#fff0c8", glow=0.6, shadow=0.3)
    box.sheet(8)
    for x, y, width in ((540, 150, 240), (790, 120, 260), (660, 225, 200)):
        kit.mountain(box, (x, y), width, 310 - y, "#f4f4f0 #9cc4d0")
    box.sheet(16)
    box.cut(
        kit.below("-40 280, 840 280"),
        kit.marbled("#10304c #164460 #1c5870", 48, vein="#78c0c0", comb=4),
    )


def floe(box: Box, outline: kit.Array, thickness: float) -> None:
    box.cut(
        kit.placed(outline, (0, thickness)),
        "#58a8b4",
        relief=kit.concertina(0, 23, 0.7),
        shadow=0.7,
    )
    box.cut(outline, kit.any_of(ICE), crumple=0.3, gap=0.6, edge=1, shadow=0.4)


def pack_ice(box: Box) -> None:
    box.sheet(30)
    box.cut(kit.below("-40 290, 840 275"), "#58a0b0 #1c5870", holes=CHANNEL, gap=4)
    rows = [270, 320, 390, 485, 610, 770, 970, 1250]
    grid = [
        [
            (400 + (n + kit.jitter(0.33)) * (70 + y * 0.17), y + kit.jitter((y - 260) * 0.085))
            for n in range(-5, 6)
        ]
        for y in rows
    ]
    with box.outside(kit.placed(CHANNEL, (0, -9))):
        for far, near in pairwise(grid):
            for n in range(10):
                slab = kit.points([far[n], far[n + 1], near[n + 1], near[n]])
                floe(box, slab + (slab.mean(0) - slab) * kit.between(0.03, 0.08), 7)


def cracks(box: Box) -> None:
    splits = (
        "660 1005!, 700 1060!, 690 1100!, 760 1150!, 770 1220",
        "670 995!, 735 1000!, 760 960!, 830 975",
        "630 1020!, 600 1090!, 630 1130!, 580 1215",
        "700 1060!, 770 1066!, 820 1100",
    )
    box.lines(splits, "#10304c", 24, 13, 4, shadow=0)
    box.sheet(40)
    for bank in (LEFT_BANK, RIGHT_BANK):
        for x, y in kit.evenly(bank, 12):
            size = y * kit.between(0.025, 0.05)
            corners = [
                kit.polar((x, y), size * kit.between(0.7, 1.3), a + kit.jitter(25))
                for a in range(0, 360, 72)
            ]
            floe(box, kit.points(corners) * (1, 0.7) + (0, y * 0.3), size * 0.28)


def funnels(box: Box) -> None:
    kit.strands(
        box,
        "230 110, 150 30, 0 30, -80 -10",
        "90 130, 30 90, -40 100, -90 80",
        "#e8e4e8 #a0a8c0",
        4,
        44,
        1,
    )
    for x, y in ((20, 130), (170, 105)):
        with box.at((x, y), -7):
            box.cut(kit.rect(-42, 0, 84, 150), "#e8b050", relief=kit.roll((0, 0), 42))
            box.cut(kit.rect(-43, -6, 86, 36), "#1c2038", relief=kit.roll((0, 0), 42))


def liner(box: Box) -> None:
    box.sheet(56)
    funnels(box)
    for x, y in ((270, 200), (320, 250), (370, 302)):
        box.forward(4)
        deck = f"-40 {y + 18}!, {x - 80} {y + 12}!, {x} {y - 14}!, {x} {y + 90}!, -40 {y + 90}!"
        box.cut(deck, "#f4eee0", score=[(x - 80, y), (x - 80, y + 90)], gap=4)
        box.mark(
            [kit.rect(left, y + 28, 17, 18, 3) for left in range(-10, x - 20, 29)],
            "#ffc860",
            glow=0.5,
        )
    box.lines("425 370, 440 130", "#40304c", 7, 4)
    kit.bunting(box, "180 110, 320 170, 440 140", "#e84828 #f8d060 #58a8b4", 7, 24)
    box.sheet(78)
    hull = "-40 350!, 200 385, 410 372!, 535 322!, 480 450, 420 600, 372 745!, 180 690, -40 570!"
    box.cut(hull, "#303c64 #141830", score="410 372, 385 560, 372 745", fold=0.5, edge=1)
    seam = kit.line("-40 350, 200 385, 410 372!, 540 320")
    keel = "-40 530, 180 645, 378 700!, 420 650"
    with box.inside(hull):
        for share in (0.33, 0.55, 0.78):
            box.mark(
                [kit.oval(x, y, 2.2) for x, y in kit.evenly(kit.tween(seam, keel, share), 34)],
                "#7080a8",
            )
        box.cut(kit.below(keel), "#a83830", gap=1)
        box.lines(keel, "#f4eee0", 7)
    box.lines(seam, "#f4eee0", 14, gap=2)
    for x, y in kit.evenly("10 410, 110 428, 200 438", 4):
        box.cut(kit.oval(x, y, 12), "#c8a050")
        box.mark(kit.oval(x, y, 8), "#ffe090", glow=0.7)
    kit.eye(box, (318, 460), 46, "#3888a0", (0.9, 0.9), 0.05, "#38446c", -20, white="#f8f4e8")
    kit.eye(box, (445, 438), 32, "#3888a0", (0.8, 0.9), 0.05, "#38446c", -8, True, "#f8f4e8")
    box.lines(["272 424, 315 418, 350 396", "424 392, 452 398, 480 392"], "#a8b8d0", 3, 8, 3)
    box.lines("335 586, 358 574, 384 580, 404 566", "#a8b8d0", 3, 6, 3)
    box.quill(
        [
            kit.scroll("372 750, 300 752, 236 730", 15),
            kit.scroll("376 750, 430 730, 462 690", 14, -1),
        ],
        "#f4f8f0",
    )


def paper_boat(box: Box) -> None:
    box.sheet(64)
    box.thread("505 345, 500 560, 440 740, 392 812", "#f0d8a0", 3)
    with box.at((535, 915), 17, 1.12):
        box.cut("-128 -44!, 128 -50!, 0 10!", "#901c18")
        box.cut(
            "-66 -10!, 0 -138!, 66 -10!, 0 12!",
            "#ff7038 #e83820",
            score="0 -138, 0 12",
            fold=0.7,
            gap=4,
            edge=1,
            glow=0.12,
        )
        box.cut(
            "-140 -58!, 0 -6!, 74 56!, -76 52!",
            "#e83820",
            score="-76 52, 0 -6",
            gap=4,
            edge=1,
            glow=0.1,
        )
        box.cut(
            "148 -66!, 74 56!, -30 54!, 0 -6!",
            "#ff6030",
            score="74 56, 0 -6",
            gap=2,
            edge=1,
            glow=0.15,
        )

    for x, y, angle, length in (
        (650, 1020, 12, 100),
        (690, 985, 52, 84),
        (590, 1030, -28, 70),
        (730, 900, 50, 34),
        (742, 1040, 100, 36),
        (700, 850, 20, 24),
    ):
        with box.at((x, y), angle, length / 100):
            box.cut(
                "-30 14!, -16 -50!, 8 -100!, 34 4!",
                "#ffffff #a8dce0",
                score="8 -100, 2 12",
                fold=0.8,
                edge=1,
            )


def seal(box: Box) -> None:
    box.sheet(58)
    with box.at((190, 1075), scale=1.15):
        box.tint(kit.oval(-20, 52, 120, 14), "#6898b0")
        for angle in (-150, 178):
            kit.leaf(box, (-95, 32), angle, 56, 26, "#566078", belly=1.5)
        body = (
            "-110 34!, -40 6, -8 -50, -4 -100, 30 -122, 62 -106, 80 -92, 60 -70, 64 -10,"
            "44 48, -40 54"
        )
        box.cut(body, kit.wash("#566078 #8890a4 #d8d8d4", (-50, -20), (70, 0)), puff=0.7)
        kit.spots(box, "-80 34, -10 -20, 10 30", "#404860", 15, 3.5)
        kit.leaf(box, (30, 10), 50, 66, 26, "#667088", belly=1.4)
        box.strip("8 -36, -40 -76!, 16 -112", "#566078", 24, 20, 22, 6, gap=3)
        kit.eye(box, (42, -100), 8, "#30242c", skin="#9098a8", lid=0)
        box.bead((78, -94), 5.5, "#20202c")
        box.lines(["66 -86, 96 -78", "64 -84, 88 -66", "62 -84, 50 -76, 42 -80"], "#30303c", 1.5)


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-40, power=1.05, spot=(560, 760, 950), fill="#a8c0e0"))
    horizon(box)
    pack_ice(box)
    cracks(box)
    liner(box)
    paper_boat(box)
    seal(box)
