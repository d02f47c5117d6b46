"""The Trojan horse is a piñata, and a blindfolded toddler has a stick."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "Helmeted soldiers hide among sweets inside a towering piñata horse at a castle gate, "
        "while a blindfolded toddler below raises a stick."
    ),
    hero="object",
    mood="funny",
    light="day",
    viewpoint="cut-away",
    motifs=("child",),
    props=("piñata",),
    themes=("disguise", "celebration"),
    interaction=True,
)

FRINGES = ("#f04888", "#f8c030", "#20b0b0", "#f87838", "#9058c0", "#fff0d8")
BODY = "230 470, 420 430, 690 430, 770 540, 750 760, 640 810, 330 810, 220 730"
NECK = "220 600!, 190 330, 220 170!, 340 170, 400 330, 470 470!"
HEAD = "330 190, 260 110, 170 150, 50 270, 60 340, 130 346, 260 300"
HOLD = "300 540, 470 490, 680 510, 716 640, 660 760, 470 776, 300 740, 274 640"


def troy(box: Box) -> None:
    kit.backdrop(box, "#2878b8 #78c0d8 #f8e8c0")
    box.sheet(8)
    kit.cloud(box, (640, 190), 330)
    box.sheet(18)
    battlements = [
        corner
        for x in range(-30, 860, 80)
        for corner in ((x, 690), (x, 640), (x + 44, 640), (x + 44, 690))
    ]
    kit.bricks(box, [*battlements, (860, 1080), (-30, 1080)], "#e8c898 #d8b888 #f0d4a8", 70)
    kit.planks(box, kit.arch(90, 1070, 210, 310), "#784830 #684028", 30, 90)
    kit.bunting(box, "-20 420, 100 480, 240 470", " ".join(FRINGES), 6, 46)
    box.sheet(30)
    kit.hill(box, "-40 1050, 400 1040, 840 1030", "#e8b878 #b87850", torn=3)


def fringed(box: Box, outline: kit.Outline, shade: float = 0, first: int = 0) -> None:
    edge = kit.shape(outline)
    (left, top), (right, bottom) = edge.min(0), edge.max(0)
    box.cut(edge, kit.darker(FRINGES[0]), gap=3)
    for index, y in enumerate(range(int(bottom) - 14, int(top) - 20, -25)):
        tabs = [
            kit.placed(kit.rect(-6, -14, 12, kit.between(38, 46), 3), (x, y), kit.jitter(7))
            for x in range(int(left), int(right) + 10, 13)
        ]
        colour = kit.darker(FRINGES[(index // 2 + first) % len(FRINGES)], shade)
        box.cut(tabs, colour, inside=edge, lift=((0, y - 14), (0, y + 30), 5), gap=0.8, shadow=0.7)


def horse(box: Box) -> None:
    box.sheet(44)
    for x in (400, 600):
        fringed(box, kit.rect(x, 780, 70, 280, 12), 0.35)
    kit.strands(
        box,
        "740 470, 820 480, 830 800",
        "740 500, 780 600, 770 880",
        "#f04888 #f8c030 #20b0b0",
        4,
        26,
        1,
    )
    box.sheet(56)
    for x in (290, 670):
        fringed(box, kit.rect(x, 760, 86, 320, 12))
    kit.row(
        box,
        "450 440, 380 290, 320 160, 250 120",
        "#f8c030 #f04040",
        "feather",
        (90, 96),
        (-10, -70),
        18,
    )
    fringed(box, NECK, first=2)
    fringed(box, BODY, first=1)
    for x, angle in ((236, -104), (272, -78)):
        kit.leaf(box, (x, 150), angle, 120, 50, "#20b0b0 #fff0d8", fold=-0.6)
    fringed(box, HEAD, first=4)
    box.cut(kit.oval(84, 306, 48, 44), "#fff0d8", puff=0.6, gap=3)
    box.mark([kit.oval(66, 290, 7, 10), kit.limb("60 330, 96 330, 120 312", 4)], "#603048")
    kit.eye(box, (206, 208), 32, "#402850", (-0.4, 1), 0, "#fff0d8", -18, True, "#ffffff")
    box.cut(kit.rect(260, 1066, 540, 30, 6), kit.woodgrain("#885030 #a06038"), gap=4)
    for x in (340, 710):
        kit.gear(box, (x, 1108), 50, "#784830", 30, 6)


def sweet(box: Box, at: kit.Point, size: float) -> None:
    colour = kit.any_of("#f03858 #20b0b0 #f8c030 #88c840 #c868d8")
    with box.at(at, kit.jitter(60), size):
        box.cut("-30 -12!, 30 12!, 30 -12!, -30 12!", colour, relief=kit.fan((0, 0), 30), gap=1)
        box.cut(
            kit.oval(0, 0, 16, 13),
            kit.printed(colour, "#ffffff", "stripes", 9, 60),
            puff=0.8,
            glow=0.1,
        )


def soldier(box: Box, x: float, y: float, person: Person, skin: str, hushing: bool) -> None:
    pose = figure(
        x,
        y,
        470,
        person,
        "think",
        "blow" if hushing else "fear",
        anchor="head",
        facing=-1,
        gaze=(-0.8, 0.7),
        grips=("point", "relaxed"),
    )
    kit.row(
        box,
        kit.arc(x + 4, y - 18, 36, -130, -10),
        "#e82828 #f85838",
        "fur",
        (52, 46),
        (-118, -10),
        12,
    )
    cut_person(box, pose, skin=skin, top="#a82830", glow=0.12)
    with box.at(pose.head, 0, pose.head_size / 100):
        helmet = "-50 -16!, -40 -54, 4 -70, 50 -48, 58 0, 62 44!, 30 40!, 26 -18!, -10 -12!"
        box.cut(helmet, "#f8d870 #b88030", puff=0.7, edge=1, glow=0.1)


def hold(box: Box) -> None:
    with box.inside(HOLD):
        box.sheet(50)
        box.cut(HOLD, "#301828 #683038", glow=0.2)
        box.sheet(54)
        soldier(
            box,
            630,
            610,
            Person("burly", "tunic", hair="cropped", beard="full", nose="hooked"),
            "olive",
            False,
        )
        soldier(
            box, 500, 590, Person("lanky", "tunic", hair="cropped", nose="long"), "brown", False
        )
        soldier(
            box, 376, 622, Person("stout", "tunic", hair="cropped", beard="moustache"), "rosy", True
        )
        for at in kit.scatter("280 730, 480 735, 700 700, 660 790, 320 790", 36):
            sweet(box, at, 1)
    box.sheet(66)
    box.cut(kit.inset(HOLD, -12), "#f8ecd0", holes=HOLD, torn=4)
    sweet(box, (470, 880), 0.9)
    sweet(box, (520, 1150), 1.1)


def toddler(box: Box) -> None:
    box.sheet(84)
    child = Person("toddler", "dress", "pigtails", sleeves="puff", legwear="bare")
    pose = figure(
        150,
        1170,
        290,
        child,
        "throw",
        "joy",
        near_hand=(70, 930),
        grips=("hold", "open"),
        wind=(-0.4, 0),
    )

    def stick() -> None:
        stripes = kit.printed("#fff8e8", "#e02838", "stripes", 22, 10)
        box.strip(
            [kit.polar(pose.near_hand, -24, -60), kit.polar(pose.near_hand, 220, -60)],
            stripes,
            13,
            22,
            gap=5,
        )

    cut_person(box, pose, stick, skin="tan", top="#1878c8", hair="#302028")
    with box.at(pose.head, 0, pose.head_size / 100):
        box.strip("-44 -2, 0 2, 44 -2", "#e02838", 26, gap=1)
        for angle in (160, 200):
            kit.leaf(box, (-50, 0), angle, 60, 22, "#e02838")


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-135, power=1.15, spot=(400, 620, 1000)))
    troy(box)
    horse(box)
    hold(box)
    toddler(box)
