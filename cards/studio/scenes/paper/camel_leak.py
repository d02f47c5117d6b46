"""A camel's hump is a cracked hourglass, and the whole desert is what it has spilt. The oasis is
always one step ahead.
"""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "A camel whose hump is a cracked hourglass stretches towards a green palm, while the "
        "sand pouring out behind it buries other palms in dunes."
    ),
    hero="animal",
    mood="lonely",
    light="dusk",
    viewpoint="level",
    props=("hourglass",),
    themes=("time", "journey"),
)

SAND = "#ffe8a8 #fcd080 #f0b060"
HIDE = "#a86048 #74405c"


def palm_crown(box: Box, at: kit.Point, size: float, palette: str) -> None:
    with box.at(at, kit.jitter(12), size / 100):
        for angle in (-95, -130, -55, -165, -20, 165, 15):
            spine = kit.curve(
                [(0, 0), kit.polar((0, -12), 55, angle), kit.polar((0, 20), 105, angle)]
            )
            leaflets = [
                kit.blade(root, turn + side, 34 - 16 * t, 7)
                for root, turn, t in kit.along(spine, 12)
                for side in (-42, 42)
            ]
            box.cut(leaflets, kit.any_of(palette), score=spine, gap=1.5)


def desert(box: Box) -> None:
    kit.backdrop(
        box, kit.wash("#fff4c8 #fcc888 #d87080 #604488 #382c68", (130, 600), radius=720), 0.3
    )
    kit.sky_bands(box, "-40 170, 400 110, 840 200", "-40 60, 400 20, 840 70", "#504080 #302860")
    for z, crest, ridge, palette, buried in (
        (
            22,
            "-40 760, 300 660, 560 500, 720 390!, 840 440",
            "720 390, 690 500, 780 640",
            "#985c90 #604078",
            (765, 405),
        ),
        (
            34,
            "-40 800, 160 730!, 400 790, 660 660, 840 600",
            "160 730, 230 800, 180 900",
            "#d88888 #905078",
            (60, 750),
        ),
        (
            48,
            "-40 930, 300 900, 560 850, 730 770!, 840 820",
            "730 770, 670 900, 760 1050",
            "#fcc888 #e08c70",
            (420, 870),
        ),
    ):
        box.sheet(z)
        palm_crown(box, buried, 58, "#486868 #587c68")
        box.cut(
            kit.below(crest),
            kit.wash(palette, (0, 400 + z * 7), (0, 800 + z * 7)),
            score=ridge,
            fold=0.4,
            edge=1,
        )
    box.sheet(62)
    kit.hill(box, "-40 1040, 300 1010, 600 1020, 840 960", "#f8c080 #d88468", torn=3)


def leg(box: Box, spine: str, paper: str, knee: kit.Point) -> None:
    box.strip(spine, paper, 92, 58, 28, 23, 22)
    box.cut(kit.oval(knee[0], knee[1], 20, 24), kit.ramp(paper, 0.5), puff=0.6, gap=0.8)
    x, y = kit.points(spine)[-1]
    box.cut(
        kit.placed("-42 16!, -26 -4, 0 -14, 20 14!", (x, y)),
        kit.ramp(paper, 1),
        score=[(x, y - 8), (x - 18, y + 16)],
    )


def camel(box: Box) -> None:
    box.sheet(78)
    leg(box, "350 730, 372 890!, 420 1030", "#5c3450 #4c2c4c", (372, 890))
    leg(box, "540 720, 530 890!, 490 1035", "#5c3450 #4c2c4c", (530, 890))
    box.sheet(88)
    box.strip("612 660, 642 720, 650 800", HIDE, 16, 9, 22, 2)
    leg(box, "570 710, 606 890!, 670 1045", HIDE, (606, 890))
    leg(box, "330 720, 240 860!, 226 1030", HIDE, (240, 860))
    neck = "330 700, 235 690, 190 600, 182 490"
    box.strip(neck, "#985848 #c88050", 140, 96, 66, 58)
    kit.row(
        box, "290 755, 200 712, 165 630, 156 540", "#8c5048 #5c3450", "fur", (70, 44), (95, 110), 22
    )
    kit.cover(
        box,
        "270 670, 340 605, 520 595, 610 650, 600 750, 480 785, 320 770",
        "#d08c54 #a86048 #68385c",
        "fur",
        66,
        65,
    )
    with box.at((176, 470), 12):
        kit.leaf(box, (30, -22), -20, 48, 22, "#8c5048", fold=-0.6)
        box.cut("-20 14, -94 22, -90 38, -20 44, 30 40", "#a86048")
        box.strip("-84 20, -104 22, -118 12", "#f07888", 12, 14, 8, gap=1)
        box.cut(
            "44 0, 20 -36, -24 -38, -62 -26, -98 -22, -108 4, -92 16!, -40 18, 20 40",
            "#e0a468 #b87048",
            score="30 -10, -40 -12, -100 -8",
            fold=0.3,
        )
        box.mark(kit.blade((-94, -10), -14, 20, 6), "#40243c")
        kit.eye(box, (-12, -12), 17, "#482830", (-0.8, -0.4), 0.25, "#b87048", -24, True, "#fff4e0")
        kit.row(box, "-10 -36, 26 -34", "#74405c", "fur", (30, 30), (-70, -20), 6)


def saddle_cloth(box: Box) -> None:
    box.sheet(98)
    for x, y in kit.evenly("362 700, 450 722, 556 696", 8):
        kit.leaf(box, (x, y), 88, 40, 15, "#f8c040", belly=1.6)
    cloth = "350 590!, 560 586!, 562 698!, 450 724, 356 702!"
    box.cut(
        cloth, kit.printed("#146868", "#48a890", "diamonds", 26), relief=kit.roll((0, 620), 130, 0)
    )
    box.lines("356 696, 450 718, 562 692", "#d83848", 14)


def hourglass(box: Box) -> None:
    box.sheet(104)
    glass = (
        "-92 -160!, 92 -160!, 92 -90, 12 -6, 12 6, 92 90, 92 160!, -92 160!, -92 90,"
        "-12 6, -12 -6, -92 -90"
    )
    with box.at((462, 430), 5):
        box.cut(glass, "#a8d8e0", sheer=0.3, puff=0.6, glow=0.25, edge=1)
        box.cut(kit.below("-100 -84, 0 -62, 100 -90", 0), SAND, inside=glass, glow=0.4, fibre=2.5)
        box.cut(
            [kit.limb("0 -6, 0 100", 7), kit.below("-100 140, 0 76!, 100 84", 160)],
            SAND,
            inside=glass,
            glow=0.4,
            fibre=2.5,
        )
        box.quill(kit.shape(glass), "#e8f8f4", 5, 2)
        box.lines(
            ["-72 -140, -70 -100, -44 -62", "-46 62, -70 100"],
            "#ffffff",
            2,
            9,
            2,
            glow=0.4,
            shadow=0,
        )
        box.lines(["88 96!, 56 86!, 44 62!, 20 56", "88 110!, 50 118!, 36 140"], "#503050", 4, 1)
        for x in (-108, 108):
            box.strip(f"{x} -165, {x} 165", "#5c2c38", 12, 20, 9, 22, 9, 20, 12)
        for y in (-186, 158):
            box.cut(
                kit.rect(-128, y, 256, 28, 10),
                "#c88830",
                relief=kit.roll((0, y + 14), 14, 0),
                edge=1,
            )


def spill(box: Box) -> None:
    box.sheet(108)
    kit.strands(
        box,
        "530 535, 660 550, 750 700, 810 1100",
        "530 545, 630 590, 690 760, 690 1100",
        SAND,
        7,
        36,
        1,
        glow=0.3,
        shadow=0.25,
        fibre=3,
        fold=0.15,
        torn=3,
    )
    kit.spots(
        box, "600 520, 740 540, 810 700, 800 1000, 640 1000, 650 700", "#ffe8a8", 16, 1.9, glow=0.4
    )
    box.sheet(118)
    box.cut(
        kit.below("330 1230, 540 1110, 735 950!, 850 1010"),
        SAND,
        score="735 950, 690 1080, 740 1220",
        glow=0.1,
        edge=1,
    )
    palm_crown(box, (640, 1130), 70, "#486848 #68804c")


def oasis(box: Box) -> None:
    box.sheet(110)
    for x, y in kit.evenly("-10 1120, -14 700, 10 300", 24):
        box.cut(
            kit.placed("-24 -22!, 24 -22!, 16 24!, -16 24!", (x, y)),
            kit.any_of("#5c3c40 #74483c"),
            gap=1.5,
        )
    palm_crown(box, (10, 270), 160, "#107858 #209868 #58b060")
    for x, y in kit.points("30 322, 48 338, 30 346, 48 360, 34 372, 42 392"):
        box.bead((x, y), 10, "#e85830")
    box.sheet(126)
    kit.grass(box, "-20 1100, 80 1100, 170 1130", "#107858 #38a060", 120)
    box.cut(
        kit.below("-40 1100, 130 1110, 260 1160, 300 1230"),
        kit.marbled("#189898 #38b8b0 #107888", vein="#d8f8f0"),
        torn=6,
    )
    kit.flower(box, (130, 1110), 42, "#e03868 #ffc0c8", 8, 2)


def draw(box: Box) -> None:
    box.light(
        kit.Light(toward=-160, key="#ffe4c4", fill="#b8a0d8", power=1.2, spot=(400, 520, 800))
    )
    desert(box)
    camel(box)
    saddle_cloth(box)
    hourglass(box)
    spill(box)
    oasis(box)
