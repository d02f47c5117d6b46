"""The dough rose out of the window and became the weather. The baker kneads on."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import Person, Pose, figure

CARD = Card(
    description=(
        "Dough billows out of a bakery window into the clouds and lifts a laughing baker "
        "high above the street, while birds fly up with butter and jam."
    ),
    hero="person",
    mood="joyful",
    light="pale",
    viewpoint="below",
    props=("dough", "rolling pin"),
    themes=("work", "hunger"),
)

DOUGH = "#fff6e0 #f8e0b4 #e4b478"
RISE = "112 1010, 200 900, 150 760, 130 620, 220 480, 380 370"


def sky(box: Box) -> None:
    box.sheet(30)
    box.cut(
        kit.WHOLE,
        kit.wash("#4c90c8 #8cc0dc #f8d8c0 #f8b890", (400, 100), (450, 1150)),
        crumple=0.3,
        glow=0.25,
        shadow=0,
    )
    box.sheet(38)
    for at, width in (((720, 930), 200), ((740, 250), 170)):
        kit.cloud(box, at, width, "#fff0e0 #f4c4b4")


def street(box: Box) -> None:
    for z, foot, size, wall, roof, lean in (
        (48, (440, 1260), (110, 170), "#d8a8a0", "#8c6c90", 0),
        (54, (550, 1260), (130, 170), "#a8b8c8", "#a85850", -6),
        (54, (330, 1270), (120, 170), "#e8c898", "#70688c", 6),
        (64, (740, 1270), (190, 260), "#c87868", "#4c4870", -12),
    ):
        box.sheet(z)
        kit.house(box, foot, size[0], size[1], wall, roof, lit=0.4, lean=lean)
    box.sheet(74)
    kit.bricks(
        box, "-40 850!, 230 900!, 270 1240!, -40 1240!", "#b85840 #a04434 #c86c4c", 46, angle=8
    )
    kit.shingles(box, "-40 730!, 170 800!, 262 912!, -40 862!", "#4c5478 #38405c", 26)
    with box.at((110, 1110), 5):
        box.cut(kit.arch(0, 0, 150, 180), "#ffc060", glow=0.9)
        box.quill(kit.arch(0, 0, 150, 180), "#f8ecd4", 8, 5)
        for side in (-1, 1):
            box.cut(
                f"{side * 78} 0!, {side * 128} 22!, {side * 128} -150!, {side * 78} -130!",
                "#2c7880",
                relief=kit.concertina(90, 16),
            )


def bun(box: Box, x: float, y: float, radius: float, scored: bool = False) -> None:
    angle = kit.between(-30, 10)
    paper = kit.wash(DOUGH, (x + radius * 0.3, y - radius * 0.4), radius=radius * 1.7)
    box.cut(kit.oval(x, y, radius * 1.12, radius * 0.9, angle), paper, puff=1, gap=2.5, glow=0.08)
    if scored:
        with box.at((x, y), angle):
            box.cut(
                kit.oval(0, -radius * 0.12, radius * 0.98, radius * 0.68),
                "#e09848 #f4cc88",
                puff=0.8,
                sheer=0.15,
                gap=0.2,
                edge=0,
                shadow=0,
            )
            for dx in (-0.5, 0, 0.5):
                kit.leaf(
                    box,
                    (dx * radius - radius * 0.2, radius * 0.25),
                    -62,
                    radius * 0.85,
                    radius * 0.22,
                    "#fff6e0",
                    curl=1,
                    fold=-0.6,
                    gap=0.5,
                )


def billow(box: Box, lobes: list[tuple[float, float, float]], palette: str) -> None:
    box.forward(7)
    mass = [kit.oval(x, y, radius * 1.1, radius * 0.92) for x, y, radius in lobes]
    box.cut(mass, palette, puff=0.9, emboss=9, glow=0.08, fibre=1.5)
    for x, y, radius in lobes:
        start = kit.between(20, 70)
        fold = kit.arc(x, y, radius * 0.7, start, start + 130, radius * 0.55)
        box.lines(fold, "#e8c088", 1, radius * 0.09, 1, shadow=0.3)


def dough(box: Box) -> None:
    box.sheet(70)
    for x, y, radius in (
        (130, 150, 92),
        (310, 80, 96),
        (60, 330, 74),
        (520, 70, 84),
        (690, 130, 70),
    ):
        bun(box, x, y, radius, scored=True)
    billow(
        box,
        [(150, 330, 90), (270, 230, 105), (430, 190, 90), (560, 200, 62), (70, 440, 60)],
        "#fcecc8 #e8bc84",
    )
    box.forward(6)
    box.strip(RISE, "#e8c088 #fff6e0", 120, 64, 52, 80, 150, 170, puff=0.9, fold=0.15, glow=0.08)
    box.strip(
        "90 1030, 150 930, 196 830, 170 680, 250 520",
        "#fff6e0",
        50,
        24,
        14,
        34,
        70,
        puff=0.9,
        fold=0.15,
    )
    billow(
        box, [(170, 510, 66), (250, 420, 92), (370, 340, 92), (300, 520, 56), (400, 440, 62)], DOUGH
    )
    box.cut(
        "44 1070, 100 1010, 170 1040, 186 1110, 190 1160, 160 1140, 120 1136, 92 1190, 56 1140",
        DOUGH,
        puff=1,
    )


def baker(box: Box) -> None:
    box.sheet(112)
    woman = Person(
        "plump",
        "dress",
        "puffs",
        "round",
        "broad",
        "lashes",
        hat="chef",
        sleeves="rolled",
        apron=True,
        lips=True,
    )
    pose = Pose(
        (34, -6),
        ((60, 120), (80, 130)),
        ((-6, -72), (26, -30)),
        -14,
        45,
        ("flat", "flat"),
        support="air",
    )
    posed = figure(
        600,
        600,
        580,
        woman,
        pose,
        "laugh",
        facing=-1,
        near_hand=(420, 462),
        far_hand=(410, 380),
        wind=(0.4, 0),
    )
    cut_person(
        box,
        posed,
        skin="brown",
        top=kit.printed("#2c64a8", "#dce8f4", "dots", 18),
        hat="#fcf6ea",
        apron="#fcf6ea",
        shoes="#d83428",
        trim="#d83428",
    )
    box.forward(5)

    box.mark(
        [
            kit.oval(x, y, kit.between(1.5, 4))
            for x, y in kit.scatter("330 540, 470 540, 520 760, 400 900, 300 740", 26)
        ],
        "#ffffff",
        glow=0.3,
    )
    with box.at((500, 930), -32):
        box.cut(kit.rect(-82, -7, 164, 14, 6), "#a86434", shadow=0.3)
        box.cut(
            kit.rect(-54, -16, 108, 32, 7),
            kit.woodgrain("#e0a860 #c08040"),
            relief=kit.roll((0, 0), 16, 0),
            shadow=0.3,
        )


def customers(box: Box) -> None:
    box.sheet(66)
    for (x, y), palette, ware in (
        ((300, 660), "#e04830 #f8a050", "#fce060"),
        ((360, 810), "#384878 #6890c0", "#c02040"),
    ):
        box.thread(f"{x + 30} {y - 6}, {x + 32} {y + 40}", "#40303c", 1.6)
        kit.bird(box, (x, y), 68, palette, flying=True, angle=-14)
        box.cut(kit.rect(x + 12, y + 40, 42, 30, 5), ware, emboss=3)
        box.cut(kit.oval(x + 33, y + (72 if y < 700 else 40), 30, 6), "#fcf6ea")


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-50, spot=(470, 470, 900), power=1.08, ambient=0.58, fill="#d0b8d0"))
    sky(box)
    street(box)
    customers(box)
    dough(box)
    baker(box)
