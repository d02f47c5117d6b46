"""The rainbow is being sold by the slab. It stands on its last thread of red."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_extra
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "The foot of a huge rainbow has been quarried away to one thin red strand, and grey "
        "lorries haul its coloured slabs towards a grey city with one bright window."
    ),
    hero="place",
    mood="eerie",
    light="pale",
    viewpoint="wide",
    props=("rainbow", "lorry"),
    themes=("work", "greed"),
)

BANDS = ("#e83838", "#f88828", "#f8d038", "#58b050", "#3890d0", "#6850a8")
CENTRE, OUTER, WIDE = (900, 900), 830, 48


def wasteland(box: Box) -> None:
    box.sheet(6)
    kit.backdrop(box, "#b8b4b8 #e0dcd8 #f4ecdc")
    kit.sky_bands(
        box, "-40 430, 400 300, 840 380", "-40 130, 400 60, 840 90", "#d0ccd0 #a8a4b0 #807c8c", 3
    )
    kit.cloud(box, (150, 300), 340, "#e8e4e0 #b8b4bc")
    kit.rain(box, kit.rect(0, 320, 200, 330), "#888898", 60)
    box.sheet(22)
    for x in range(470, 830, 44):
        top = kit.between(600, 720)
        box.cut(kit.rect(x, top, 50, 300), kit.any_of("#989498 #888890 #a8a4a4"))
        box.mark(
            [kit.rect(x + dx, y, 9, 13) for dx in (9, 28) for y in range(int(top) + 12, 840, 26)],
            "#686870",
        )
    box.mark(
        kit.rect(640, 736, 28, 34),
        kit.wash(" ".join(BANDS), (640, 0), (668, 0)),
        glow=0.9,
        halo=("#ffe080", 0.6, 12),
    )
    kit.hills(box, "-40 830, 400 850, 840 820", "-40 930, 840 960", "#c8c0b4 #a8a098")


def rainbow(box: Box) -> None:
    box.sheet(46)
    x, y = CENTRE
    for n, (colour, foot) in enumerate(zip(BANDS, (200, 203, 201, 208, 212, 210), strict=True)):
        radius = OUTER - n * WIDE
        band = kit.joined(kit.arc(x, y, radius, foot, 280), kit.arc(x, y, radius - WIDE, 280, foot))
        box.cut(
            band, colour, score=kit.arc(x, y, radius - WIDE / 2, foot, 280), fold=0.3, glow=0.15
        )
        joints = [
            [kit.polar(CENTRE, r, a) for r in (radius, radius - WIDE)]
            for a in range(foot + 4, foot + 17, 4)
        ]
        box.lines(joints, kit.darker(colour, 0.4), 2.5)
    box.strip(kit.arc(x, y, OUTER - 8, 178, 201), BANDS[0], 26, 9, 4, 5, 18, glow=0.2)


def slab(box: Box, x: float, y: float, colour: str, angle: float = 0) -> None:
    with box.at((x, y), angle):
        box.cut(kit.rect(-32, -22, 64, 44, 3), colour, emboss=3, glow=0.12, gap=3)


def scaffold(box: Box) -> None:
    box.sheet(60)
    box.lines(
        [f"{x} {top}, {x} 930" for x, top in ((150, 660), (260, 650), (370, 640))]
        + ["150 920, 260 790", "260 920, 370 790", "150 790, 260 690", "260 790, 370 690"],
        "#585058",
        6,
    )
    for y in (700, 800):
        box.cut(kit.rect(120, y, 280, 11), "#786458", gap=3)
    box.thread("372 640, 440 620!, 440 730", "#383038", 3)
    box.lines("370 690, 446 616", "#585058", 7)
    slab(box, 440, 750, BANDS[4], 10)
    for n, (x, y) in enumerate(((170, 912), (238, 912), (306, 912), (204, 866), (272, 866))):
        slab(box, x, y, BANDS[n + 1])
    miner = Person("burly", "overalls", hat="helmet")
    for worker in (
        figure(320, 700, 110, miner, "lift"),
        figure(160, 800, 120, miner, "throw", facing=-1),
    ):
        cut_extra(box, worker, top="#484858", legs="#484858", hat="#d8d4d0", skin="tan")


def lorry(box: Box, point: kit.Point, size: float, angle: float, load: tuple[int, ...]) -> None:
    with box.at(point, angle, size):
        for n, band in enumerate(load):
            slab(
                box, -116 + n % 3 * 66 + n // 3 * 30, -74 - n // 3 * 45, BANDS[band], kit.jitter(5)
            )
        box.cut(
            kit.rect(-160, -56, 220, 50, 4),
            kit.printed("#686870", "#505058", "stripes", 20, 90),
            emboss=3,
        )
        box.cut(
            "62 -6!, 62 -116!, 122 -116!, 144 -66!, 172 -56!, 172 -6!", "#888890 #585860", emboss=3
        )
        box.mark("76 -104!, 114 -104!, 130 -68!, 76 -68!", "#282830")
        for x in (-116, -54, 122):
            box.cut(kit.cog(x, 0, 30, 16), "#24242c", gap=3)
            box.bead((x, 0), 12, "#a8a8b0")


def convoy(box: Box) -> None:
    box.sheet(66)
    box.strip(
        "60 1260, 400 1120, 680 1010, 640 900, 700 840",
        "#787074 #989090",
        230,
        150,
        80,
        40,
        14,
        fold=0.1,
    )
    lorry(box, (650, 890), 0.3, -24, (3, 4, 5))
    lorry(box, (640, 1010), 0.55, -20, (2, 3, 1, 4))
    box.sheet(90)
    lorry(box, (290, 1140), 1.25, -15, (0, 2, 4, 1, 3))
    kit.confetti(box, "10 1180, 60 1120", " ".join(BANDS), 9, 18, 30)
    box.sheet(110)
    box.lines(["830 1200, 740 1130, 660 1140", "740 1130, 730 1060"], "#38303c", 18, 5)
    kit.bird(box, (690, 1100), 96, "#686870 #d8d4d4", flip=True, beak="#888888")


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-110, power=1.08, ambient=0.6, spot=(340, 700, 950), focus=60))
    wasteland(box)
    rainbow(box)
    scaffold(box)
    convoy(box)
