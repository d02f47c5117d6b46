"""The mountains lift their skirts and tiptoe away while the village sleeps. One climber is still
on top.
"""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "By moonlight, mountains lift their snowy skirts and tiptoe on thin bare legs past a "
        "sleeping village, with a lit tent still on the nearest summit."
    ),
    hero="place",
    mood="eerie",
    light="night",
    viewpoint="wide",
    motifs=("moon", "stars"),
    props=("tent",),
    themes=("secret", "leaving"),
)

HEM = "290 430, 170 500, 0 520, -150 480, -250 390"
OUTLINE = (
    "-250 390!, -190 280!, -160 262!, -100 130!, -76 116!, -26 0!, 34 6!, 80 110!,"
    "110 124!, 180 270!, 214 290!, 290 430!, 170 500, 0 520, -150 480"
)
RIDGE = "10 0!, 50 150!, 40 220!, 110 340!, 120 520"


def night(box: Box) -> None:
    kit.backdrop(box, kit.wash("#90c0c8 #386890 #182858 #101838", (200, 860), radius=1000), 0.2)
    kit.stars(box, kit.rect(0, 0, 800, 620), 80)
    box.cut(
        kit.oval(120, 170, 64),
        "#fff4d0",
        holes=kit.oval(146, 154, 56),
        glow=1,
        halo=("#c0c8ff", 0.4, 26),
        shadow=0,
    )
    box.sheet(8)
    kit.hill(box, "-40 800, 300 820, 840 780", "#8888c0 #585898")


def legs(box: Box, skin: str) -> None:
    for spine, foot in (
        ("70 500, 60 640!, 104 780", "92 766, 122 776, 110 816, 84 852, 52 852!, 80 818"),
        (
            "-40 490, -170 590!, -150 710",
            "-164 696, -134 712, -154 744, -196 782, -214 776!, -180 738",
        ),
    ):
        box.strip(spine, skin, 46, 30, 24, 32, 17, glow=0.08)
        box.cut(foot, skin, puff=0.6, gap=0.5, glow=0.08)


def skirt(box: Box, rock: str, snow: str) -> None:
    for down, colour in ((44, kit.darker(snow, 0.15)), (20, snow)):
        hem = kit.placed(kit.line(HEM), (0, down))
        lace = [kit.oval(x, y - 4, 4.5) for x, y in kit.evenly(hem, 19)]
        box.cut(
            [(-200, 340), (230, 340), *kit.scalloped(hem, 33, 15)],
            colour,
            relief=kit.fan((0, 100), 70),
            holes=lace,
            glow=0.1,
        )
    box.cut(
        OUTLINE, rock, score=RIDGE, fold=0.4, relief=kit.fan((0, -40), 30, 0.45), crumple=0.4, gap=4
    )
    cap = "-200 190!, -120 220!, -90 160!, -50 200!, -10 150!, 40 220!, 80 170!, 130 250!, 220 200"
    box.cut(kit.above(cap), snow, inside=OUTLINE, score=RIDGE, torn=4, glow=0.14)


def face(box: Box, rock: str, skin: str) -> None:
    for x, flip in ((-84, False), (6, True)):
        kit.eye(box, (x, 262), 30, "#303868", (0.9, 0.7), 0.35, rock, -8, flip, "#fff8e0")
    box.cut("-40 262!, -22 322!, -72 320!", kit.lighter(rock, 0.2), score="-40 262, -44 322")
    box.mark(kit.oval(-48, 356, 14, 16), "#201838")
    box.strip("-170 320, -200 440!, -76 410", skin, 26, 22, 17)
    box.cut(
        [kit.oval(-60, 400, 22, 19), kit.limb("-50 396, -48 334", 14, 11)],
        skin,
        emboss=3,
        glow=0.08,
    )
    box.strip("170 290, 270 330!, 272 420", skin, 26, 22, 17)
    box.cut(
        [kit.oval(272, 432, 19), *(kit.blade((276, 430), a, 46, 11) for a in (-30, 0))],
        skin,
        emboss=3,
    )


def mountain(box: Box, peak: kit.Point, size: float, lean: float, haze: float) -> None:
    rock, snow, skin = (
        kit.mix(colour, "#6888a8", haze) for colour in ("#886890", "#f0ecfc", "#f0c8c0")
    )
    with box.at(peak, lean, size):
        legs(box, skin)
        skirt(box, rock, snow)
        face(box, rock, skin)
        for x, y in ((150, 440), (200, 420), (60, 470)):
            kit.pine(box, (x, y), 90, "#285068 #183850")


def tent(box: Box) -> None:
    with box.at((512, 158), -8):
        box.cut(
            "-54 2!, -10 -68!, 44 -60!, 66 4!",
            "#ffb040 #f06820",
            score="-10 -68, 20 4",
            glow=0.9,
            halo=("#ff8830", 0.6, 22),
        )
        box.mark("-34 2!, -12 -50!, 4 3!", "#fff0b0", glow=1.2)
        box.mark([kit.oval(-14, -18, 7), kit.arch(-14, 3, 22, 15)], "#602830")
        box.lines("44 -60, 48 -100", "#f0e0d0", 2)
        box.cut("48 -100!, 80 -92!, 47 -82!", "#e84838")


def village(box: Box) -> None:
    box.sheet(84)
    kit.hill(box, "-40 1060, 250 1040, 520 1090, 840 1030", "#a8a8d8 #585898")
    kit.town(box, "330 1160, 840 1150", "#303858 #403860 #284060", "#d8d8f4", 78, 0.06)
    box.sheet(104)
    kit.house(box, (130, 1190), 150, 110, "#383858", "#e0e0f8", lit=0.3, lean=-2)
    kit.pine(box, (10, 1210), 260, "#204058 #102038", "#c8c8f0")
    kit.pine(box, (270, 1220), 150, "#204058 #102038", "#c8c8f0")
    kit.hill(box, "-40 1185, 400 1170, 840 1160", "#8888c0")


def draw(box: Box) -> None:
    box.light(
        kit.Light(toward=-155, key="#f4f0f8", fill="#90a0d0", power=1.15, spot=(420, 480, 800))
    )
    night(box)
    box.sheet(14)
    mountain(box, (34, 620), 0.24, -8, 0.55)
    box.sheet(22)
    mountain(box, (160, 480), 0.46, -6, 0.3)
    box.sheet(30)
    kit.hill(box, "-40 900, 250 880, 560 930, 840 880", "#a8b8d8 #405080")
    box.mark(
        [kit.oval(x, y, 20, 6, -12) for x, y in ((690, 985), (760, 950), (800, 990))], "#404080"
    )
    box.sheet(56)
    mountain(box, (508, 150), 1.02, -3, 0)
    tent(box)
    village(box)
