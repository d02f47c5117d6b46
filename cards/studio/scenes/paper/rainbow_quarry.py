"""The rainbow is being sold by the slab. It stands on its last thread of red."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box
from cards.studio.hands.paper.people import cut_person
from cards.studio.people import Person, figure

CARD = Card(
    description=(
        "A toothy grey digger has bitten a huge rainbow down to one thin red strand, and lorries "
        "haul the coloured rubble to a grey city with one bright window."
    ),
    hero="place",
    mood="eerie",
    light="day",
    viewpoint="wide",
    props=("rainbow", "lorry", "digger"),
    themes=("work", "greed"),
)

BANDS = ("#e83838", "#f88828", "#f8d038", "#58b050", "#3890d0", "#6850a8")
CENTRE, OUTER, WIDE = (980, 960), 930, 56
BITE = (
    "92 800!, 76 730, 118 596, 176 506!, 214 448, 278 456!, 318 408, 384 432!, 444 404, 500 450!, "
    "600 470!, 600 930!, 330 930!, 330 892!, 252 892!, 252 850!, 172 850!, 172 800!"
)
STEEL = "#b0b0b8 #606070"


def wasteland(box: Box) -> None:
    box.sheet(6)
    kit.backdrop(box, kit.wash("#e8dcc8 #9894a0 #484860", (420, 800), radius=760))
    low, high = "-40 470, 400 330, 840 400", "-40 130, 400 60, 840 90"
    kit.sky_bands(box, low, high, "#747088 #505068 #303048", 4)
    kit.cloud(box, (110, 200), 380, "#9894a4 #585870")
    kit.rain(box, kit.rect(0, 220, 220, 330), "#a8a8b8", 60)
    box.sheet(24)
    for x in range(430, 830, 50):
        top = kit.between(690, 800)
        box.cut(kit.rect(x, top, 56, 300), kit.any_of("#787480 #686878 #88848c"))
        panes = [kit.rect(x + dx, y, 10, 14) for dx in (10, 31) for y in range(812, 940, 28)]
        box.mark(panes, "#484858")
    bright = kit.wash(" ".join(BANDS), (484, 0), (520, 0))
    box.mark(kit.rect(484, 810, 36, 42), bright, glow=0.9, halo=("#ffe080", 0.6, 12))


def rainbow(box: Box) -> None:
    box.sheet(50)
    x, y = CENTRE
    for n, colour in enumerate(BANDS):
        middle = OUTER - (n + 0.5) * WIDE
        band = kit.limb(kit.arc(x, y, middle, 174, 270), WIDE + 2)
        box.cut(band, colour, holes=BITE, score=kit.arc(x, y, middle, 174, 270), glow=0.22)
    box.strip(kit.arc(x, y, OUTER - 10, 188, 211), BANDS[0], 24, 8, 5, 8, 22, glow=0.3)
    cracks = ["278 456!, 290 400!, 272 372!, 310 322!", "384 432!, 410 370!, 396 340!, 440 290!"]
    box.lines(cracks, "#282038", 7, 1)
    kit.hills(box, "-40 980, 400 950, 840 930", "-40 1100, 840 1050", "#989090 #686068 #403c48")


def slab(box: Box, at: kit.Point, band: int, size: float = 1) -> None:
    with box.at(at, kit.jitter(50), size):
        chunk = "-34 -18!, 6 -28!, 36 -14!, 30 22!, -26 26!"
        box.cut(chunk, BANDS[band % 6], score="6 -28, -4 26", glow=0.2, gap=3)


def jaws(box: Box) -> None:
    with box.at((560, 590), 24, 1.1):
        for x, y, band in ((-170, -10, 2), (-120, 14, 3), (-110, -30, 4), (-60, 0, 5)):
            slab(box, (x, y), band, 1.1)
        for side in (1, -1):
            with box.at((0, 0), -side * 17):
                teeth = [
                    [(x, side * 6), (x + 17, -side * 30), (x + 34, side * 6)]
                    for x in range(-216, -70, 36)
                ]
                box.cut(teeth, "#fff8e8", gap=3)
                jaw = kit.shape("30 0!, -222 0!, -200 56, -110 96, 0 74") * (1, side)
                box.cut(jaw, STEEL, relief=kit.fan((0, 0), 30, 0.5), emboss=4, gap=4)
                for x in range(-190, -30, 38):
                    box.bead((x, side * 18), 5, "#484858")
        kit.gear(box, (8, 0), 44, "#484858")
        kit.eye(box, (-66, -78), 30, "#f8b020", (-1, 0), 0.3, "#585868", 24, flip=True)


def digger(box: Box) -> None:
    box.sheet(84)
    kit.cloud(box, (780, 800), 150, "#585060 #302c3c")
    for arm in ("690 960, 756 640", "756 640, 570 594"):
        box.strip(arm, kit.printed("#383844", "#c8c4c0", "stripes", 44, 30), 66, 52, gap=4)
    box.lines("650 900, 660 630", "#d8d8e0", 20, 9, gap=4)
    kit.gear(box, (756, 640), 42, "#787884")
    box.cut("560 1030!, 570 860!, 700 850!, 720 930!, 840 930!, 840 1030!", STEEL, emboss=5)
    box.cut(kit.rect(586, 876, 98, 84, 8), "#f8e8c0 #c8b890", glow=0.3)
    driver = Person("stout", "jacket", "short", "pear", "bulb", beard="moustache", hat="bowler")
    with box.inside(kit.rect(586, 876, 98, 84, 8)):
        posed = figure(636, 922, 260, driver, "sit", "sly", anchor="head", facing=-1)
        cut_person(box, posed, skin="pale", top="#383844", hat="#282830")
    box.cut(kit.rect(730, 950, 100, 56), "#484858", relief=kit.concertina(0, 12, 0.9))
    box.cut(kit.rect(520, 1020, 340, 84, 42), "#242430", relief=kit.concertina(0, 20, 0.8))
    for x in range(566, 840, 74):
        kit.gear(box, (x, 1062), 30, "#888890")
    jaws(box)


def lorry(box: Box, at: kit.Point, size: float) -> None:
    with box.at(at, -9, size):
        for n in range(7):
            slab(box, (-130 + n % 4 * 52 + n // 4 * 26, -72 - n // 4 * 36), n * 5 + 1, 0.9)
        box.cut(kit.rect(-166, -62, 226, 56, 4), STEEL, relief=kit.concertina(0, 28, 0.6))
        box.cut("62 -6!, 62 -116!, 122 -116!, 144 -66!, 172 -56!, 172 -6!", STEEL, emboss=3)
        box.mark("76 -104!, 114 -104!, 130 -68!, 76 -68!", "#282830")
        for x in (-116, -54, 122):
            box.cut(kit.cog(x, 0, 30, 16), "#1c1c24", gap=3)
            box.bead((x, 0), 12, "#a8a8b0")


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-120, power=1.25, ambient=0.52, spot=(380, 600, 820), focus=76))
    wasteland(box)
    rainbow(box)
    lorry(box, (450, 985), 0.4)
    for n, at in enumerate(((300, 560), (250, 640), (330, 690), (270, 750), (360, 790))):
        slab(box, at, n + 1, 0.5 + n % 2 * 0.3)
    kit.confetti(box, "300 480, 290 660, 330 850", " ".join(BANDS), 26, 14, 90)
    digger(box)
    box.sheet(116)
    lorry(box, (240, 1160), 1.3)
