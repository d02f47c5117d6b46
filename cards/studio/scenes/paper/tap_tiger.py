"""The tap pours a tiger. The duck was here first."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "A brass tap pours out a tiger made of orange water, which fills the bath and "
        "flinches from a small, scowling rubber duck."
    ),
    hero="object",
    mood="angry",
    light="day",
    viewpoint="level",
    indoors=True,
    props=("bath",),
    themes=("courage", "water"),
    interaction=True,
)

ORANGE = "#d85018 #f88820 #fcb858 #f07820 #fca038"
BLACK = "#241828"
BRASS = "#f8d878 #b87828"
BACK = "250 230, 240 330, 360 360, 520 420, 560 640"
BELLY = "206 230, 150 420, 110 620, 130 800, 90 960"


def bathroom(box: Box) -> None:
    kit.backdrop(box, "#78a8a0", 0, 0)
    tiles = [kit.rect(x, y, 94, 94, 7) for x in range(-40, 840, 100) for y in range(-30, 1000, 100)]
    for index, colour in enumerate(("#a8d8c8", "#98d0c4", "#b8e0cc", "#88c4bc")):
        box.cut(tiles[index::4], colour, emboss=4, gap=0.6, shadow=0.5)
    box.sheet(12)
    box.lines("600 110, 830 110", BRASS, 14, emboss=3)
    towel = "640 96!, 790 96!, 796 360!, 636 350!"
    box.cut(
        towel, kit.printed("#f8f0e0", "#287888", "stripes", 44), relief=kit.concertina(0, 52), gap=5
    )
    box.sheet(24)
    box.cut(kit.oval(400, 900, 470, 86), "#f4f0e8")
    box.cut(
        kit.oval(400, 906, 440, 66), kit.marbled("#f07820 #fca838 #e86018", vein=BLACK), gap=0.3
    )


def pour(box: Box) -> None:
    box.sheet(50)
    stream = kit.joined(BACK, "520 800, 560 940", kit.line(BELLY)[::-1])
    box.cut(stream, "#f07820")
    kit.strands(
        box,
        "240 220, 240 340, 360 380, 500 460, 520 700, 500 950",
        "212 220, 170 420, 140 620, 150 800, 110 960",
        ORANGE,
        9,
        62,
        2,
        "#fff0d0",
    )
    for share in (0.2, 0.3, 0.4, 0.5, 0.61, 0.72, 0.83):
        start, end = (
            kit.evenly(side, 100)[int(share * 100)]
            for side in (BELLY, "250 230, 260 350, 430 480, 420 900")
        )
        middle = (start + end) / 2 + (0, 52 + kit.jitter(10))
        box.strip(kit.curve([start, middle, end]), BLACK, 2, 20 + share * 16, 16, 1, gap=1)


def tap(box: Box) -> None:
    box.sheet(66)
    box.strip("-40 150, 120 140, 210 160, 230 236", BRASS, 70, 66, 70, 76, fold=0.7)
    box.cut(kit.rect(180, 226, 100, 28, 10), BRASS, emboss=5)
    box.cut(kit.rect(72, 60, 40, 120, 8), BRASS, relief=kit.roll((92, 0), 20))
    box.cut(
        [kit.limb("26 62, 158 52", 18), kit.oval(24, 62, 18), kit.oval(160, 52, 18)],
        BRASS,
        emboss=5,
    )
    box.bead((92, 56), 22, "#d83030")


def paw(box: Box, spine: str, angle: float) -> None:
    box.strip(spine, "#f07820 #fca040", 120, 84, 72, gap=4)
    for at, turn, _ in kit.along(spine, 6)[1:-1]:
        box.cut(
            kit.blade(kit.polar(at, 46, turn + 90), turn - 80, 70, 18, 0.1, 0.6), BLACK, gap=0.6
        )
    with box.at(kit.points(spine)[-1], angle):
        box.cut(
            [
                kit.oval(0, 0, 48),
                *(kit.oval(x, y, 21) for x, y in kit.evenly(kit.arc(0, 0, 42, -60, 60), 4)),
            ],
            "#fff0d8",
            emboss=5,
        )
        box.mark(
            [
                kit.oval(-4, 0, 19, 24),
                *(kit.oval(x, y, 10) for x, y in kit.evenly(kit.arc(0, 0, 42, -60, 60), 4)),
            ],
            "#f09088",
        )


def face(box: Box) -> None:
    for flip in (False, True):
        with box.at((0, 0), flip=flip):
            box.cut(kit.oval(128, -92, 44, 34, 24), BLACK)
            box.cut(kit.oval(124, -86, 29, 20, 24), "#fff0d8", puff=-0.6)
            for y, size in ((96, 20), (56, 24), (10, 22)):
                kit.breaker(box, (150 - y * 0.3, y), size, "#f88820 #fcc870 #fff8e8", 30)
    box.cut(
        "0 -122, 90 -104, 136 -20, 122 70, 50 130, -50 130, -122 70, -136 -20, -90 -104",
        kit.wash("#fcb040 #f07018", (0, 10), radius=150),
        puff=0.5,
        gap=4,
    )
    box.cut(kit.oval(0, 118, 48, 34), "#fff0d8", puff=0.6)
    box.mark(kit.oval(0, 108, 32, 20), "#601828")
    for flip in (False, True):
        with box.at((0, 0), flip=flip):
            box.lines(
                [
                    "2 -104, 30 -100, 54 -108",
                    "2 -78, 22 -76, 38 -84",
                    "134 -14, 106 6, 92 30",
                    "126 40, 104 52, 88 70",
                    "110 -74, 92 -70, 80 -84",
                ],
                BLACK,
                15,
                11,
                1,
            )
            box.cut(kit.oval(56, -22, 38, 32), "#fff0d8", gap=0.6)
            kit.eye(
                box,
                (56, -16),
                29,
                "#58b890",
                (-0.7 if flip else 0.7, 0.7),
                0,
                "#f8d0a0",
                -20,
                True,
                "#ffffff",
            )
            box.lines("24 -62, 54 -54, 90 -36", BLACK, 9, 7, 1)
            box.cut("18 92!, 34 92!, 26 122!", "#ffffff", gap=1)
            box.cut(kit.oval(34, 72, 42, 32), "#fff8e8", puff=0.6)
            box.quill(
                [kit.scroll("52 70, 110 66, 170 44", 10, -1, 1.5), "52 82, 110 92, 170 120"],
                "#ffffff",
                4,
            )
    box.strip("0 -30, 0 40", "#f89028", 24, 50)
    box.cut("-28 36!, 28 36!, 0 66!", "#e86868", emboss=3)


def tub(box: Box) -> None:
    box.sheet(96)
    for at, size, flip in (((90, 900), 36, True), ((250, 930), 30, True), ((450, 940), 28, False)):
        kit.breaker(box, at, size, "#e86018 #fca838 #fff0d0", flip=flip)
    box.sheet(110)
    box.cut(
        "-40 940!, 400 985, 840 940!, 780 1130, 640 1240!, -40 1240!",
        "#286878 #183848",
        relief=kit.fan((400, 2000), 130, 0.5),
    )
    box.strip("-40 936, 400 984, 840 936", "#f8f4ec", 50, gap=5)
    for x, length in ((130, 150), (176, 90), (330, 110)):
        box.strip(f"{x} 946, {x + 4} {946 + length}", "#fca838 #f07018", 34, 14, 22)


def duck(box: Box) -> None:
    with box.at((672, 882), -4, 1.1):
        box.cut(
            "-60 -10, 10 -20, 82 -46!, 80 20, 30 54, -50 46", "#ffe040 #f0b010", puff=0.8, glow=0.15
        )
        kit.leaf(box, (-14, 12), -14, 80, 40, "#ffd028", glow=0.1)
        box.cut(
            ["-66 -62!, -116 -76, -108 -54, -66 -44!", "-66 -46!, -104 -46, -64 -32!"],
            "#f04020",
            emboss=2,
        )
        box.cut(kit.oval(-32, -58, 44), "#ffe848 #f8c018", puff=0.8, glow=0.15)
        kit.eye(box, (-44, -68), 14, "#302028", (-0.8, -0.5), 0.25, "#f8c820", 20, True, "#ffffff")
        box.lines("-62 -74, -26 -94", BLACK, 8, 4)


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-125, power=1.15, spot=(440, 600, 900)))
    bathroom(box)
    pour(box)
    tap(box)
    box.sheet(70)
    paw(box, "470 700, 580 690, 650 620", -50)
    box.sheet(80)
    with box.at((430, 520), -14, 1.12):
        face(box)
    paw(box, "250 700, 330 810, 430 770", -40)
    for x, y, radius in (
        (90, 380, 16),
        (60, 460, 10),
        (690, 470, 20),
        (640, 420, 11),
        (740, 700, 13),
    ):
        box.quill(kit.oval(x, y, radius), "#ffffff", 4)
    box.sheet(100)
    duck(box)
    tub(box)
