"""The cups are not speaking. Their steam has made it up already."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "Two sulking teacups turn their backs on each other while their steam rises and joins "
        "as a waltzing couple; a sugar bowl peeps out from under its lid."
    ),
    hero="object",
    mood="tender",
    light="lamplit",
    viewpoint="close-up",
    indoors=True,
    props=("cup",),
    themes=("love", "quarrel"),
    interaction=True,
)


def parlour(box: Box) -> None:
    box.sheet(6)
    box.cut(
        kit.WHOLE,
        kit.printed(
            kit.wash("#884870 #482048 #201430", (400, 400), radius=700), "#582850", "flowers", 70
        ),
        crumple=0.15,
    )
    box.lamp((400, 380), 420, "#ffb890", 0.3)
    box.sheet(30)
    kit.planks(box, kit.below("-40 1000, 840 980"), "#583028 #482420", 70)
    box.cut(
        kit.scalloped(kit.arc(400, 1130, 470, 0, 360, 110), 46, 12),
        "#c8a8a8",
        holes=[kit.oval(x, y, 9, 5) for x, y in kit.arc(400, 1130, 440, 180, 360, 94)[::10]],
    )


def vapour(box: Box) -> None:
    box.sheet(40)
    kit.strands(
        box,
        "110 900, 60 780, 200 660, 290 480",
        "240 900, 190 800, 330 700, 370 480",
        "#a890b8 #f0e8f0 #c8b8d8",
        6,
        34,
        1,
        glow=0.2,
        sheer=0.2,
    )
    box.sheet(46)
    kit.strands(
        box,
        "570 920, 600 830, 420 720, 450 440",
        "700 920, 720 820, 780 650, 500 430",
        "#e8c8d8 #fff8f0 #e0c8e0",
        9,
        46,
        1,
        glow=0.25,
        sheer=0.1,
    )
    box.quill(
        [
            kit.scroll("150 740, 90 660, 100 590", 30),
            kit.scroll("250 400, 170 380, 130 310", 26),
            kit.scroll("580 520, 690 480, 730 410", 28, -1),
        ],
        "#fff0f0",
        6,
        2,
    )


def dancers(box: Box) -> None:
    box.sheet(54)
    roles = ("skin", "hair", "beard", "top", "shirt", "legs", "skirt", "shoes", "trim", "button")
    gentleman = Person("average", "tailcoat", "quiff", "long", "straight", beard="moustache")
    lady = Person("slim", "gown", "wavy", "heart", "snub", "lashes", sleeves="puff")
    he = figure(
        326,
        470,
        640,
        gentleman,
        "float",
        "tender",
        anchor="hips",
        tilt=8,
        near_hand=(470, 430),
        far_hand=(470, 140),
        wind=(-0.6, 0),
    )
    she = figure(
        490,
        470,
        600,
        lady,
        "stand",
        "bliss",
        anchor="hips",
        facing=-1,
        tilt=6,
        lean=-12,
        near_hand=(372, 320),
        far_hand=(464, 146),
        wind=(0.9, -0.2),
    )
    with box.inside(kit.above("-40 560, 300 570, 420 560, 840 600")):
        cut_person(
            box,
            he,
            None,
            glow=0.2,
            **dict.fromkeys(roles, "#c8c0e0")
            | {"skin": "#f0e8f0", "shirt": "#ffffff", "hair": "#a898c8"},
        )
        cut_person(
            box,
            she,
            None,
            glow=0.22,
            **dict.fromkeys(roles, "#f8e0e8") | {"skin": "#fff4f0", "hair": "#e0c0d8"},
        )
    kit.strands(
        box,
        "290 480, 240 580, 150 700, 130 800",
        "370 490, 340 620, 260 720, 220 830",
        "#c8c0e0 #f0e8f0",
        5,
        38,
        1,
        glow=0.2,
    )
    kit.strands(
        box,
        "456 450, 400 620, 500 750, 600 850",
        "520 440, 690 560, 750 700, 690 830",
        "#f8e0e8 #fff8f0",
        8,
        48,
        1,
        glow=0.22,
    )


def cup(box: Box, point: kit.Point, flip: bool, china: kit.Paper, band: str) -> None:
    with box.at(point, -5 if flip else 5, 1, flip):
        box.cut(kit.oval(0, 156, 176, 36), "#fff8ec #c8c0c8", emboss=5)
        box.cut(kit.oval(0, 152, 140, 22), band, gap=0.4)
        box.strip("-120 -30, -190 -40, -200 40, -110 90", "#f8f0e8", 26, fold=0.7)
        bowl = "-146 -70!, 146 -70!, 124 60, 60 146!, -60 146!, -124 60"
        box.cut(bowl, "#fffaf0 #e0d8d8", relief=kit.roll((0, 0), 150), gap=4)
        box.cut(
            "-150 76, 0 100, 150 76!, 150 160!, -150 160!",
            china,
            inside=bowl,
            relief=kit.roll((0, 0), 150),
            gap=0.4,
        )
        box.cut(kit.oval(0, -70, 148, 30), "#f0d080", emboss=3)
        box.cut(kit.oval(0, -68, 134, 21), "#582410 #b86828", gap=0.3)
        kit.eye(box, (24, 6), 25, band, (-1, 0), 0.5, "#e8e0e0", 14, white="#ffffff")
        kit.eye(box, (98, 2), 20, band, (-1, 0), 0.5, "#e8e0e0", 14, True, "#ffffff")
        box.lines(
            ["-4 -26, 50 -12", "120 -28, 80 -14", "42 62, 66 48, 92 58"],
            kit.darker(band, 0.4),
            4,
            7,
            4,
        )
        box.tint(kit.oval(-16, 46, 26, 18), "#f07878", 0.5)


def crockery(box: Box) -> None:
    box.sheet(62)
    box.cut("384 960!, 416 960!, 440 1060!, 360 1060!", "#c89830", relief=kit.roll((400, 0), 40))
    with box.at((400, 910), 0, 1.0):
        box.cut(kit.oval(0, -44, 58, 26), "#201018")
        box.cut(
            "-66 -30!, 66 -30!, 70 20, 36 60!, -36 60!, -70 20",
            kit.printed("#e8b848", "#fff0d0", "dots", 18),
            puff=0.6,
        )
        for x in (-22, 22):
            box.cut(kit.oval(x, -46, 15), "#ffffff", glow=0.3)
            box.bead((x, -53), 7, "#201018")
        box.cut(
            [kit.shape("-72 -58!, -40 -92, 30 -104, 72 -76!"), kit.oval(-6, -110, 13)],
            "#e8b848",
            puff=0.6,
        )
    box.sheet(84)
    cup(box, (170, 990), True, kit.printed("#fffaf0", "#2850a8", "waves", 22), "#2850a8")
    cup(box, (640, 1000), False, kit.printed("#fffaf0", "#d84060", "flowers", 24), "#c83858")


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-110, spot=(400, 560, 950), focus=66))
    parlour(box)
    vapour(box)
    dancers(box)
    crockery(box)
