"""The sea charges as a bull at a woman who plays it with her sail. Her net holds its calf."""

from math import sin

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "A huge bull made of waves lowers its horns at a woman who flourishes a red sail from "
        "her boat, while a small sea calf lies in her net."
    ),
    hero="animal",
    mood="angry",
    light="day",
    viewpoint="level",
    props=("boat", "net"),
    themes=("quarrel", "water"),
    interaction=True,
)

DEEP = "#0c3050 #10425e #124c68"
MID = "#17708a #1f8494 #14607c"
TIDE = "#0c2c4c #11486a #17708a #35a0a4 #8ed2c4 #dcf0dc"
SURF = "#17708a #35a0a4 #cfeadc"
FOAM = "#f6f1df"
FACE = (
    "-98 -125!, -10 -150, 82 -125!, 100 -40, 82 50, 60 130, 66 185, 0 215, -70 185, -68 130,"
    "-100 55, -120 -40"
)


def sky(box: Box) -> None:
    box.sheet(46)
    kit.backdrop(box, kit.wash("#fff0b8 #fbcc70 #f09a44 #d86038", (680, 760), radius=620), 0.36)
    low, high = "-40 520, 420 470, 620 520, 840 560", "-40 150, 380 60, 720 125, 840 90"
    kit.sky_bands(box, low, high, "#f2a650 #dc6c3c #a03c40 #4e2844", step=10)


def wave(box: Box, z: int, edge: str, palette: str, *breakers: tuple[float, float]) -> None:
    box.sheet(z)
    for x, radius in breakers:
        kit.breaker(box, (x, kit.height_at(edge, x) - radius / 2), radius, SURF)
    box.cut(kit.below(edge), kit.marbled(palette, -14, 70, 1, 6, "#6cb8b4", z), torn=9)


def body(box: Box) -> None:
    box.sheet(84)
    box.strip("240 620, 372 790!, 330 930", "#0e3454 #0e3454 #17708a", 170, 130, 72, 56, 50, 70)
    back = "-60 400, 10 275, 110 190, 225 172, 325 225, 390 320, 420 430"
    box.sheet(98)
    for at, angle, t in kit.along(kit.evenly(back, 90)[10:72], 7)[::-1]:
        kit.breaker(box, kit.polar(at, 4, angle - 90), 24 + 14 * sin(t * 2.8), SURF, angle - 4)
        for _ in range(3):
            spray = kit.polar(at, kit.between(76, 110), angle - kit.between(55, 100))
            kit.leaf(
                box,
                spray,
                angle - kit.between(20, 50),
                kit.between(14, 26),
                9,
                "#dcf0dc",
                belly=1.9,
                blunt=0.6,
                shadow=0.6,
            )
    box.sheet(100)
    hide = kit.marbled(DEEP, -50, 60, vein="#2c8494", seed=2)
    box.cut(back + ", 420 600, 330 720, 230 810, 170 960!, -60 1000!", hide)
    currents(box, back)
    box.sheet(118)
    kit.pin(box, (185, 250), (112, 62), "#e0342a", 9)
    kit.pin(box, (240, 245), (250, 52), "#f2b632", 9)
    kit.pin(box, (130, 290), (36, 130), "#e0342a", 9)
    box.sheet(124)
    box.strip("85 570, 130 700, 248 812!, 176 940", SURF, 4, 130, 88, 54, 40, 60, gap=3)
    for muscle in ("40 620, 100 740, 222 818", "140 590, 185 710, 262 806"):
        box.strip(muscle, SURF, 2, 46, 36, 2, gap=3)


def currents(box: Box, back: str) -> None:
    belly = "60 1040, 130 890, 190 780, 260 700, 320 660, 380 660"
    box.sheet(108)
    tide = " ".join(kit.ramp(TIDE, share) for share in (0.04, 0.3, 0.55, 0.8))
    kit.strands(box, belly, kit.tween(back, belly, 0.04), tide, 13, 62, 3, "#bfe4d8", gap=3.5)
    for share in (0.05, 0.27, 0.5, 0.72):
        eddy = kit.scroll(kit.tween(back, belly, share)[8:32], kit.between(12, 20))
        box.quill(eddy, "#bfe4d8")


def horn(box: Box, spine: str) -> None:
    widths = (60, 54, 42, 25, 1)
    box.strip(spine, "#8ed2c4 #fff8e4 #fff8e4", *widths, fold=0.6, gap=4)
    for share in (0.5, 0.38, 0.27, 0.16):
        ring, colour = (
            kit.evenly(spine, 100)[: int(share * 100)],
            kit.mix("#5cbcb4", "#fff8e4", share * 1.9),
        )
        box.strip(
            ring, colour, 64, 65 - share * 42, inside=kit.limb(spine, *widths), fold=0.6, gap=1
        )


def muzzle(box: Box, hide: kit.Paper, blaze: str, gap: float) -> None:
    box.cut("-56 190!, 0 184, 52 190!, 36 232, -2 242, -40 232", blaze, gap=gap / 2, edge=1)
    nose = "-72 150, -40 126, 0 134, 38 126, 68 150, 70 190, 56 214!, 0 204, -60 214!, -76 190"
    box.cut(nose, hide, score="0 130, 0 205", fold=0.6, gap=gap, edge=1)
    box.mark(
        [kit.blade((s * 18 - 2, 184), -90 + s * 48, 56, 28, belly=1.4) for s in (1, -1)], "#06121f"
    )


def head(box: Box) -> None:
    hide, blaze = kit.wash("#14587a #0c2c4c", (0, -130), (0, 210)), "#1f8494"
    for side in (1.0, -1.0):
        kit.leaf(
            box, (side * 85, -64), 90 - side * 68, 105, 54, blaze, side * 0.12, fold=-0.7, edge=1
        )
    horn(box, "-70 -112, -150 -122, -214 -160, -226 -230, -186 -296")
    horn(box, "60 -112, 150 -112, 232 -120, 290 -160, 318 -226")
    box.cut(FACE, hide, score="0 -150, 4 0, 2 200", fold=0.5, edge=1, gap=4)
    for cheek in ("-112 -30, -88 56, -50 140", "-66 -110, -34 -30, -26 130"):
        for side in (1, -0.82):
            box.strip(kit.line(cheek) * (side, 1), blaze, 3, 34, 26, 2, fold=0.6)
    box.strip(
        "0 -120, 3 0, 2 150", kit.marbled(MID, 97, 40, 0.5, vein="#cfeadc"), 60, 44, 34, 44, gap=4
    )
    muzzle(box, hide, blaze, 4)
    for side in (1, -0.82):
        box.strip(
            kit.line("-18 168, -38 136, -68 134, -74 166") * (side, 1), "#35a0a4", 2, 13, 13, 2
        )
        pupil, socket = (
            (-66 * side, -8),
            kit.shape("-102 -38!, -66 -22, -40 16!, -82 6") * (side, 1),
        )
        box.cut(
            socket, kit.wash("#fff0a0 #ff9420", pupil, radius=36), glow=1.5, halo=("#ff7a20", 1, 10)
        )
        box.bead(pupil, 10, "#15121a", 1)
        box.strip(kit.line("-120 -66, -72 -32, -30 20") * (side, 1), "#11486a", 2, 24, 2, gap=4)
    for x, y, radius in (
        (-78, -122, 22),
        (-38, -140, 26),
        (12, -144, 27),
        (58, -128, 22),
        (-34, -92, 22),
        (22, -94, 24),
        (-4, -56, 16),
    ):
        box.cut(kit.oval(x, y, radius), "#35a0a4", gap=1)
        box.quill(
            kit.coil((x, y), radius, radius / 8, kit.between(0, 360), kit.pick([1, -1]), 1.15),
            FOAM,
            8,
        )


def fisher(box: Box) -> None:
    box.sheet(150)
    sail = (
        "478 846!, 550 806, 622 758!, 640 850, 618 975!, 560 962, 505 985, 450 950,"
        "372 935!, 440 900"
    )
    eyelets = [kit.oval(x, y, 2.5) for x, y in kit.evenly("490 852, 622 772", 9)]
    red = kit.wash("#ff6a34 #d8241f #b0141c", (630, 800), (400, 980))
    box.cut(sail, red, relief=kit.fan((640, 730), 40, 0.9), glow=0.2, holes=eyelets)
    box.lines("460 856, 660 738", "#4a2820", 5, 7, gap=3)
    box.sheet(164)
    for leg in ("672 836, 700 912!, 756 962!, 744 976", "660 836, 628 912!, 640 996!, 616 1010"):
        box.strip(leg, "#262038", 46, 33, 23, 20, 13, 10)
    for lock in ("732 682, 764 688, 792 666, 830 672", "730 692, 760 712, 790 702, 820 720"):
        box.strip(lock, "#1c1420", 16, 20, 12, 1)
    tails = "672 790!, 716 806, 756 802, 788 780!, 782 822, 748 858, 690 876!, 650 846!"
    box.cut(tails, "#34305c", relief=kit.fan((650, 800), 22), edge=0.9)
    box.strip("716 732, 762 690!, 756 642, 738 620", "#f8f0dc", 24, 19, 15, 9)
    fingers = [kit.blade((742, 624), -150, 28, 11), kit.blade((740, 622), 170, 16, 6)]
    box.cut([kit.limb("704 726, 712 698", 14), *fingers], "#a86438")
    coat = "688 720!, 724 726!, 722 756, 694 798, 700 836!, 668 858, 632 846!, 646 798, 662 750"
    box.cut(coat, "#34305c", score="704 724, 676 776, 656 848", edge=0.9)
    box.mark(
        [kit.oval(x, y, 2.4) for x, y in kit.evenly("686 736, 668 764, 657 790", 5)], "#f6c030"
    )
    box.lines("648 800, 688 810", "#d8241f", 13)
    box.strip("688 734, 654 756!, 616 758", "#f8f0dc", 23, 18, 11, gap=3)
    box.cut(kit.oval(608, 763, 9, 8), "#a86438")
    box.cut(
        "698 666, 722 662, 734 684, 722 706, 704 714, 696 708!, 695 700!, 686 695!, 693 684",
        "#b8703f",
    )
    box.cut("692 672!, 704 655, 730 657, 742 682, 728 702!, 718 680", "#1c1420", edge=0.9)
    box.mark(
        [
            kit.oval(701, 686, 2.2),
            kit.limb("695 683, 707 677", 2.4, 1.4),
            kit.limb("696 704, 703 705", 1.6),
        ],
        "#1c1420",
    )


def boat(box: Box) -> None:
    box.sheet(172)
    hull = (
        "492 972!, 530 1004, 610 1016, 720 988, 845 920!, 845 1080!, 700 1135, 570 1106, 512 1050"
    )
    box.cut(hull, "#3a2024")
    sheer = kit.line("470 960, 530 1012, 610 1026, 720 998, 850 928")
    for down, colour in ((81, "#642824"), (54, "#8a3326"), (27, "#b5452c"), (0, "#f3e6c8")):
        box.cut(kit.limb(kit.placed(sheer, (0, down)), 28), colour, inside=hull, gap=3, fibre=1.6)
    kit.eye(box, (562, 1048), 14, "#17708a", (-0.6, -0.4), 0, "#b5452c", flip=True, white=FOAM)


def calf(box: Box) -> None:
    box.sheet(176)
    for leg in (
        "200 1070, 168 1096, 146 1090",
        "275 1075, 296 1104, 322 1110",
        "215 1080, 204 1110, 184 1122",
    ):
        box.strip(leg, "#5cbcb4", 24, 15, 13)
    box.cut(
        "175 1040, 230 1026, 285 1030, 304 1060, 280 1090, 205 1094",
        "#cfeadc #5cbcb4",
        score="180 1050, 240 1052, 300 1058",
    )
    box.quill(
        [
            kit.scroll("296 1044, 314 1028, 316 1008", 11, -1),
            kit.scroll("205 1034, 230 1022, 250 1008", 11),
        ],
        FOAM,
        6,
    )
    net = "506 1010!, 340 992, 220 972, 140 1010, 122 1084, 190 1140, 330 1120"
    with box.inside(net):
        mesh = [
            [(x, 930), (x + side * 230, 1160)] for side in (1, -1) for x in range(-140, 740, 42)
        ]
        box.thread(mesh, "#f09040", 1.4, 3)
    box.thread(kit.shape(net), "#f09040", 2.6)
    box.lamp((230, 1050), 70, "#9ff0d8", 0.25)
    with box.at((168, 1016), -14, 0.3):
        for side in (1, -1):
            kit.leaf(box, (side * 85, -64), 90 - side * 68, 150, 80, "#6cc4bc", fold=-0.7)
            box.strip(f"{side * 64} -112, {side * 104} -170", FOAM, 56, 40, 2)
        box.cut(FACE, "#d4f0e0", score="0 -150, 2 200", edge=1)
        muzzle(box, "#d4f0e0", "#6cc4bc", 2)
        for side in (1, -1):
            kit.eye(box, (side * 56 - 6, 0), 36, "#14405c", (0, -0.4), 0, "#a8dcd0", -20, side > 0)
        box.quill([kit.coil((x, -125), 30, 2.2) for x in (-30, 25)], FOAM, 5)
    kit.leaf(box, (146, 1026), 110, 17, 8, "#3c9cd0", curl=1, belly=1.9, blunt=0.6)


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-28, spot=(520, 580, 680), power=1.35, ambient=0.5, focus=125))
    sky(box)
    wave(box, 76, "-40 900, 400 900, 600 890, 720 880, 840 850", MID)
    body(box)
    wave(box, 126, "-40 870, 80 905, 220 920, 380 915, 560 940, 840 920", MID, (110, 30), (330, 25))
    box.sheet(142)
    with box.at((395, 535), -27, 1.04):
        head(box)
    breath = [
        kit.scroll("440 706, 404 752, 336 770", 22),
        kit.scroll("516 668, 566 664, 604 604", 22, -1),
    ]
    box.quill(breath, FOAM, 7, 1.5)
    wave(box, 148, "-40 950, 120 960, 300 955, 500 990, 840 960", DEEP)
    fisher(box)
    boat(box)
    calf(box)
    near = "-40 1130, 120 1175, 330 1165, 520 1125, 680 1130, 840 1075"
    wave(box, 190, near, MID, (450, 34), (640, 24), (786, 28))
