"""The kettle only dances because the stove is hot. The teacups think it is art."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import Person, head

CARD = Card(
    description=(
        "A frantic copper kettle in a white tutu dances on tiptoe over the flames of a stove, "
        "while delighted teacups throw roses and one of them turns up the gas."
    ),
    hero="object",
    mood="funny",
    light="lamplit",
    viewpoint="close-up",
    indoors=True,
    props=("cup",),
    themes=("dance", "fame"),
    interaction=True,
)

COPPER = "#ffc890 #e88040 #a03820"
STEAM = "#b8b0d8 #fff8f0"


def kitchen(box: Box) -> None:
    kit.backdrop(box, "#181838 #283868")
    kit.bricks(box, kit.rect(-20, -20, 840, 940), "#182850 #204068 #285070", 110, corner=6)
    box.sheet(16)
    box.beam("330 -20!, 470 -20!, 720 900!, 80 900!", "#ffe0b0", 0.22, 14)
    kit.curtain(box, "-40 -20, -40 900", "150 -20, 90 400, 10 620, 60 900", "#701028 #c02838")
    kit.curtain(box, "840 -20, 840 900", "650 -20, 710 400, 790 620, 740 900", "#701028 #c02838")


def stove(box: Box) -> None:
    box.sheet(40)
    box.cut("40 850!, 760 850!, 860 960!, -60 960!", "#485068 #202030", emboss=3)
    box.cut(kit.rect(-20, 950, 840, 270), "#303048 #101020", emboss=4)
    box.lines("-20 958, 820 958", "#d8a040", 12)
    box.cut(kit.oval(400, 900, 230, 38), "#181420", emboss=4)
    for n, x in enumerate(range(211, 600, 42)):
        kit.flame(box, (x, 905), 50 + abs(x - 400) * 0.4 + n % 2 * 24, -90 + (x - 400) / 9)
    box.lamp((400, 850), 300, "#ff9030", 0.5)


def steam(box: Box) -> None:
    box.sheet(30)
    kit.strands(
        box, "650 300, 620 200, 480 170, 330 70", "670 300, 700 160, 560 70, 420 30", STEAM, 7, 20
    )
    box.quill(
        [kit.coil((x, y), r) for x, y, r in ((320, 90, 36), (410, 50, 28), (440, 160, 24))],
        "#fff8f0",
    )


def kettle(box: Box) -> None:
    box.sheet(62)
    for leg, toe, angle in (
        ("390 590, 404 690, 400 770", (398, 750), 86),
        ("340 590, 270 720!, 170 700", (186, 704), -168),
    ):
        box.strip(leg, COPPER, 40, 26, 18)
        kit.leaf(box, toe, angle, 84, 34, "#f8b0c0 #e86888")
    with box.at((390, 450), 10):
        for length, y in ((112, 96), (84, 84)):
            kit.row(
                box,
                f"-160 {y - 20}, 0 {y + 10}, 160 {y - 20}",
                STEAM,
                "petal",
                (length, length),
                (165, 15),
                20,
                glow=0.15,
            )
        box.forward(8)
        box.strip("-120 -100, -130 -230, 0 -290, 130 -230, 120 -100", "#a87028 #f0c060", 16, 16)
        box.strip("-70 -272, 0 -292, 70 -272", kit.woodgrain("#502818 #884828", 0), 36, 40, 36)
        box.strip("130 40, 210 -10, 210 -120, 240 -200", COPPER, 84, 54, 36, 30)
        body = "-180 80!, -176 -30, -110 -130, 0 -156, 110 -130, 176 -30, 180 80!, 0 112"
        box.cut(body, kit.wash(COPPER, (-50, -60), radius=280), puff=0.7, crumple=0.15)
        box.lines("-180 80, 0 110, 180 80", "#f0c060", 16)
        for (x, y), _, _ in kit.along("-170 80, 0 110, 170 80", 13):
            box.bead((x, y), 5, "#a03820")
        box.cut("-84 -168!, -10 -214, 76 -196!", COPPER, puff=0.6)
        box.bead((-14, -224), 15, "#502818")
        face = head(
            0,
            -44,
            260,
            Person(head="round", eyes="round", nose="button"),
            "fear",
            view="front",
            gaze=(0, 1),
            features_only=True,
        )
        cut_person(box, face, skin="#f0a060", hair="#502018")
    for x, y, angle in ((220, 320, -140), (190, 380, -165), (250, 270, -120)):
        kit.leaf(box, (x, y), angle, 44, 20, "#e0f8ff #58b8e8", belly=1.6, blunt=0.5)


def teacup(box: Box, at: kit.Point, colour: str, flip: bool) -> None:
    with box.at(at, 8 if flip else -8, flip=flip):
        box.cut(kit.oval(0, 96, 124, 22), colour, emboss=4)
        box.strip("-90 -40, -140 -40, -134 20, -70 50", "#f8ecd8", 16, 16)
        box.cut("-104 -70!, 104 -70!, 86 40, 40 92!, -40 92!, -86 40", "#fff4e0 #d8c8c0", puff=0.5)
        box.cut(kit.oval(0, -70, 104, 22), colour, emboss=3)
        box.mark(kit.oval(0, -70, 88, 14), "#783818")
        face = head(
            0,
            -6,
            150,
            Person(head="round", eyes="lashes", nose="button"),
            "joy",
            gaze=(0.6, -1),
            features_only=True,
        )
        cut_person(box, face, skin="#f8e8d8", hair="#584050")


def audience(box: Box) -> None:
    box.sheet(90)
    for x, y, angle in ((120, 830, 100), (650, 760, 60), (690, 870, 80)):
        with box.at((x, y), angle):
            box.lines("0 0, 50 6, 110 0", "#489850", 6)
            kit.leaf(box, (60, 6), -130, 40, 18, "#489850")
            kit.flower(box, (0, 0), 34, "#a81030 #f85870", 6, 3, heart="#a81030")
    box.cut(kit.cog(410, 1070, 62, 12), "#f8d070 #b07820", emboss=4)
    box.lines(
        [kit.arc(410, 1070, 82, -190, 10)],
        kit.wash("#58b8e8 #f8d070 #f03020", (330, 0), (490, 0)),
        12,
    )
    box.lines("370 1084, 462 1052", "#c02020", 22, 8)
    box.strip("220 1120, 300 1140, 376 1086", "#f8ecd8", 16, 14)
    box.bead((378, 1084), 16, "#f8ecd8")
    box.sheet(110)
    teacup(box, (150, 1080), "#2878b8", False)
    teacup(box, (660, 1084), "#d83858", True)


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-120, spot=(400, 640, 900)))
    kitchen(box)
    steam(box)
    stove(box)
    kettle(box)
    audience(box)
