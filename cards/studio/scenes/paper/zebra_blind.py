"""Something lives behind the zebra's stripes. The bird need only pull the cord."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "A zebra's stripes are a window blind, and clawed paws part the slats so that two big "
        "yellow eyes can peer out; a small turquoise bird holds the cord."
    ),
    hero="animal",
    mood="eerie",
    light="pale",
    viewpoint="level",
    props=("blind",),
    themes=("disguise", "fear"),
    interaction=True,
)

BODY = "-60 560, 120 500, 340 520, 560 500, 680 620, 690 800, 600 920, 340 950, 100 930, -60 900"
FACE = "640 190, 660 280, 590 350, 480 370, 390 410, 330 380, 330 320, 430 240, 530 170"
IVORY, BLACK = "#fcf4e0", "#201c24"


def savannah(box: Box) -> None:
    box.sheet(6)
    kit.backdrop(box, "#e8dcc0 #f8e4b0 #f0c078")
    box.cut(kit.oval(230, 330, 150), "#fffae8", glow=0.35, shadow=0.2)
    box.sheet(16)
    box.cut(kit.branches((110, 520), -86, 70, 12, 3), "#b89060")
    for x, y, r in ((110, 350, 120), (60, 384, 80), (190, 390, 60)):
        box.cut(kit.scalloped(kit.arc(x, y, r, 0, 360, 16), 26, 8), "#b8a868", shadow=0.5)
    kit.hills(box, "-40 760, 840 780", "-40 1060, 840 1020", "#e8c070 #d8a050 #b87838")
    kit.grass(box, "-40 1070, 840 1030", "#e8c070 #c89040", 80)


def legs(box: Box) -> None:
    for z, spine in (
        (50, "510 860, 500 1020, 470 1170"),
        (50, "130 860, 160 1020, 130 1170"),
        (60, "610 820, 620 1010, 630 1180"),
        (60, "20 820, 10 1020, 30 1180"),
    ):
        box.sheet(z)
        box.strip(spine, kit.printed(IVORY, BLACK, "stripes", 40, 6), 130, 74, 50, 46, 56, fold=0.4)


def lodger(box: Box) -> None:
    box.sheet(62)
    box.cut(BODY, "#181018")
    kit.cover(box, kit.oval(310, 720, 230, 120), "#583018 #281410", "fur", 60, 90)
    for x, flip in ((216, False), (404, True)):
        kit.eye(box, (x, 716), 66, "#ffc018", (0.9, 0), 0.08, "#482814", 10, flip, slit=True)
        box.lamp((x, 716), 90, "#ffb020", 0.7)


def slats(box: Box) -> None:
    box.sheet(76)
    with box.inside(BODY):
        for y, bend in (
            (935, 8),
            (880, 22),
            (824, 44),
            (768, 52),
            (712, 96),
            (520, -8),
            (576, -22),
            (632, -36),
            (686, -66),
        ):
            spine = (
                f"-70 {y - 4}, 50 {y + bend * 0.14}, 190 {y + bend * 0.88}, 310 {y + bend}, "
                f"430 {y + bend * 0.88}, 570 {y + bend * 0.14}, 720 {y - 4}"
            )
            box.strip(spine, IVORY, 34, 32, 28, 32, 34, fold=0.5, gap=4)
        box.thread(["40 500, 40 940", "600 500, 600 940"], "#c8b088", 4)
    for x in (200, 420):
        for toe in (-36, 36, -12, 12):
            box.cut(
                kit.oval(x + toe, 800 - abs(toe) * 0.2, 16, 36), "#e8a038 #b86820", puff=0.6, gap=3
            )
            kit.leaf(box, (x + toe, 822 - abs(toe) * 0.2), 90, 34, 11, "#282020", 0.15)


def neck(box: Box) -> None:
    box.sheet(84)
    for n, (point, _, t) in enumerate(kit.along("590 170, 680 200, 734 340, 728 520", 26)):
        kit.leaf(box, point, -100 + t * 110, 78, 24, BLACK if n // 2 % 2 else IVORY, blunt=0.5)
    outline = "430 510!, 510 400, 530 250, 600 180, 700 240, 740 420, 690 640!, 570 540"
    box.cut(outline, IVORY, puff=0.4)
    for y in range(250, 620, 56):
        box.strip(
            f"430 {y + 20}, 590 {y + 14}, 760 {y + 70}", BLACK, 4, 26, 34, inside=outline, gap=0.6
        )


def head(box: Box) -> None:
    box.sheet(96)
    kit.leaf(box, (570, 190), -104, 130, 56, f"{IVORY} {IVORY} {BLACK}", fold=-0.6)
    box.cut(FACE, IVORY, puff=0.4)
    for n in range(7):
        x, y = 410 + n * 38, 240 - n * 18
        box.strip(
            f"{x} {y}, {x + 30} {y + 80 + n * 8}, {x + 10} {y + 190 + n * 12}",
            BLACK,
            18,
            16,
            2,
            inside=FACE,
            gap=0.5,
        )
    box.cut("330 320, 386 280, 420 330, 430 390, 380 414, 332 384", "#484050 #201c24", puff=0.5)
    box.mark(kit.oval(362, 336, 10, 16, 30), "#080608")
    box.lines("344 388, 384 384, 414 366", "#887888", 3)
    kit.leaf(box, (628, 206), -62, 130, 56, f"#e8b8a8 {IVORY} {BLACK}", fold=-0.6)
    box.cut(kit.oval(536, 256, 46, 36), IVORY, gap=0.5)
    kit.eye(box, (536, 256), 32, "#603820", (-0.7, 1), 0.05, "#484050", -16, True, "#ffffff")


def bird_and_cord(box: Box) -> None:
    box.sheet(108)
    box.thread("600 540, 622 760, 610 900, 570 1000", "#d83028", 6)
    box.cut(kit.limb("570 996, 558 1040", 12, 28), "#d83028", emboss=3)
    kit.bird(box, (690, 925), 170, "#0898a8 #48d8d0 #fce8a0", True, 14, True)
    box.sheet(130)
    kit.grass(box, "-40 1230, 400 1240, 840 1220", "#a87030 #684020", 110, 10)


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-125, power=1.08, ambient=0.58, spot=(400, 560, 900), focus=84))
    savannah(box)
    legs(box)
    lodger(box)
    slats(box)
    neck(box)
    head(box)
    bird_and_cord(box)
