"""King Toad shot out his tongue for a snack and is being reeled in by it. The fly's children have
their bibs on.
"""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "A toad with a knife, fork and napkin is hauled up by his tongue on a fly's fishing "
        "line, losing his crown, while three young flies wait at a plate."
    ),
    hero="animal",
    mood="funny",
    light="day",
    viewpoint="level",
    props=("crown", "fishing rod"),
    themes=("hunger", "power"),
    interaction=True,
)

SKIN = "#d8c450 #9aa83a #56843a #2c5c3c"
CENTRE, HAUL = (292, 735), -60


def pad(box: Box, at: kit.Point, radius: float, colour: str, angle: float = 0) -> None:
    pleats = kit.fan((0, 0), 22, 0.3)
    with box.at(at, angle):
        rim = [*kit.arc(0, 0, radius, -68, 274, radius * 0.37), (0, 0)]
        box.cut(rim, colour, relief=lambda x, y: pleats(x, y / 0.37), gap=4, edge=0.9)


def lily(box: Box, at: kit.Point, size: float) -> None:
    for reach, angles in (
        (1, (-90, -125, -55, -160, -20)),
        (0.85, (-108, -72, -145, -35)),
        (0.7, (175, 5, -125, -55, -90)),
    ):
        for angle in angles:
            kit.leaf(
                box,
                at,
                angle,
                size * reach,
                size * 0.42,
                "#fff3e2 #f9b6bc #e8608a",
                belly=1.1,
                fold=-0.4,
            )


def doily_sun(box: Box) -> None:
    holes = [kit.blade(kit.way(a) * 96, a, 58, 12, belly=1.5) for a in range(0, 360, 10)]
    for angle in range(0, 360, 20):
        holes += [kit.placed(petal, (0, 0), angle + 10) for petal in kit.rosette(188, 0, 22)]
        holes += [kit.placed(kit.oval(x, 0, r), (0, 0), angle) for x, r in ((202, 4), (168, 3))]
    with box.at((590, 270)):
        box.cut(
            kit.scalloped(kit.arc(0, 0, 208, 0, 360), 72.6, 22),
            "#fff4dc",
            holes=holes,
            gap=0.5,
            shadow=0.5,
        )


def pond(box: Box) -> None:
    box.sheet(16)
    kit.backdrop(box, kit.wash("#ffeec8 #f9cca0 #ec9488 #c86878", (560, 330), radius=700), 0.1)
    box.sheet(44)
    doily_sun(box)
    for z, palette, tall in ((30, "#c8bc88 #bcbc88", 440), (42, "#78a484 #689c84", 310)):
        box.sheet(z)
        for x in [*range(-30, 840, 60), *range(0, 840, 60)]:
            length = tall + kit.between(-90, 60) + max(0, 240 - x) * 1.9
            kit.leaf(
                box,
                (x, 1000),
                -90 + kit.jitter(10),
                length,
                30,
                kit.any_of(palette),
                kit.between(-0.1, 0.16),
                belly=0.6,
                shadow=0.7,
            )
    box.sheet(30)
    for stem in ("150 -20, 190 110, 176 260", "300 -20, 350 60, 356 170", "20 -20, 70 200, 50 380"):
        kit.frond(box, stem, "#b8b078 #c8b884", 66, 14, 0.1, shadow=0.7)
    box.sheet(58)
    for stem in (
        "60 -20, 120 120, 112 290",
        "200 -20, 262 70, 274 200",
        "-30 40, 22 180, 10 360",
        "330 -30, 410 10, 446 84",
    ):
        kit.frond(box, stem, "#3c7c50 #56904c #2c6448", 66, 14, 0.1, shadow=0.7)
    for z, edge, palette in (
        (54, "-40 930, 300 900, 840 840", "#7cc0b8 #98d0c0 #64b0b0"),
        (66, "-40 1010, 250 975, 550 975, 840 920", "#3c98a0 #58b0b0 #30869a"),
        (78, "-40 1100, 300 1100, 600 1060, 840 1050", "#1f6c84 #2a8294 #185874"),
    ):
        box.sheet(z)
        box.cut(kit.below(edge), kit.marbled(palette, -6, 60, vein="#d6ecdc", seed=z), torn=7)
    pad(box, (640, 950), 95, "#6fa860")
    lily(box, (630, 944), 66)


def round_eye(box: Box, x: float, y: float, radius: float, gaze: float) -> None:
    box.cut(kit.oval(x, y, radius), "#fbf5e6", gap=1.5)
    box.bead(kit.polar((x, y), radius * 0.45, gaze), radius / 2, "#15121a", 1.5)


def dinner_table(box: Box) -> None:
    box.sheet(66)
    box.strip("812 1100, 802 700, 784 430, 748 322", "#4c8040", 16, 10)
    box.lines("670 268, 606 262", "#a88444", 6, 1)
    for at, angle, _ in kit.along("752 322, 716 288, 668 270", 22):
        fluff = [kit.blade(at, angle + turn, 21, 6, blunt=0.4) for turn in range(-90, 91, 12)]
        box.cut(fluff, kit.any_of("#7a4428 #8c5430 #6a3822"), gap=0.8)
    kit.leaf(box, (830, 560), 184, 290, 62, "#4c8a44", -0.03)
    for seat, gaze in (((622, 468), 145), ((680, 462), 160), ((738, 474), -125)):
        with box.at(seat):
            box.cut(
                [kit.blade((0, 0), a, 38, 17, belly=1.5) for a in (-25, -155)],
                "#9cc8e0",
                sheer=0.15,
            )
            arm = kit.limb("-14 6, -24 2, -25 -10", 3)
            box.cut([kit.oval(0, 4, 17, 22), kit.oval(0, -16, 15), arm], "#2a2848", emboss=3)
            box.cut("-14 -2!, 14 -2!, 0 25!", kit.printed("#ffffff", "#d8283a", "checks", 8))
            round_eye(box, -8, -19, 9, gaze)
            round_eye(box, 8, -19, 9, gaze)
    box.cut(kit.oval(672, 520, 104, 34, 4), kit.printed("#24509c", "#fbf5e6", "flowers", 13), gap=4)
    box.cut(kit.oval(672, 519, 76, 20, 4), "#fbf5e6", puff=-0.5, gap=0.3)
    box.cut(kit.rosette(716, 518, 13, 7), "#4c8a44")


def angler(box: Box) -> None:
    box.sheet(70)
    places = ((14, 0), (34, -12), (34, 0), (34, 12), (56, -8), (56, 0), (56, 8))
    cells = [kit.blade(kit.way(turn) * reach, turn * 1.5, 20, 6) for reach, turn in places]
    for angle in (38, 2):
        with box.at((716, 178), angle):
            box.cut(
                kit.blade((0, 0), 0, 86, 38, belly=1.5, blunt=0.6), "#a8d0e4", holes=cells, gap=3
            )
    legs = [
        "690 222, 664 222, 654 250, 640 248",
        "700 226, 688 244, 684 258, 670 256",
        "706 170, 680 192, 660 182",
        "712 164, 684 160, 662 164",
    ]
    box.lines(legs, "#1c1a30", 7, 5, 4)
    box.cut(
        kit.oval(703, 204, 25, 38, 35),
        kit.printed("#26306a", "#4f86b8", "stripes", 13, 35),
        emboss=6,
    )
    box.cut(kit.oval(728, 150, 25), "#26244a", emboss=4)
    for x, y, tilt in ((710, 144, 14), (733, 151, -8)):
        round_eye(box, x, y, 13, 130)
        box.cut(
            kit.placed("-14 1!, -10 -10, 0 -14, 10 -10, 14 -3!", (x, y), tilt), "#3c4a8c", gap=1
        )
    box.cut(
        "694 120!, 718 118!, 730 96, 754 100, 760 130!, 778 150!, 734 136",
        "#e8a020",
        score="718 120, 760 134",
        gap=3,
    )
    box.lines("664 212, 676 130, 664 70, 630 74, 602 132, 582 182", "#7a2c1c", 9, 7, 5, 2.5, gap=3)
    box.quill(kit.coil((650, 196), 10), "#e8a020", 5)
    box.thread("582 182, 538 290", "#4a2a24", 1.8)


def onlooker(box: Box) -> None:
    for angle in (-170, -5, -52):
        kit.leaf(box, (468, 1072), angle, 66, 28, "#f8b060", -0.1, belly=1.4, fold=0.7)
    box.cut(
        "430 1100!, 416 1054, 420 1010!, 444 998!, 482 1034, 500 1096!",
        "#f89040 #dc4428",
        score="436 1014, 464 1100",
    )
    box.cut(kit.oval(430, 1004, 18, 12, -26), "#fcc070", gap=1)
    box.mark(kit.oval(430, 1003, 11, 6.5, -26), "#5a1420")
    for x, y in kit.points("444 1086, 466 1084, 486 1080, 455 1072, 477 1068"):
        box.cut(kit.oval(x, y, 12), "#f07c38", gap=1)
    round_eye(box, 458, 1038, 12, -125)
    box.cut("392 1100!, 460 1090, 540 1092!, 500 1122, 430 1124", "#2a8294", torn=4, shadow=0.5)
    box.quill(
        [
            kit.scroll("452 1100, 418 1098, 398 1080", 11),
            kit.scroll("476 1100, 512 1096, 532 1078", 11, -1),
        ],
        "#eef6e8",
        6,
    )


def leg(box: Box, spine: str, *widths: float) -> None:
    box.strip(spine, kit.wash(SKIN, (430, 560), (60, 880)), *widths, fold=0.55, gap=4)
    warts = kit.scatter(kit.limb(spine, *widths), 25, 9)
    box.cut([kit.oval(x, y, kit.between(3, 8)) for x, y in warts], "#d8c450", gap=0.6)


def toes(box: Box, at: kit.Point, angle: float, length: float) -> None:
    web = [kit.polar(at, length * (0.7 if n % 2 else 1), angle + n * 16) for n in range(-2, 3)]
    box.cut([at, *web], "#e8922c", relief=kit.fan(at, 11, 0.6, angle=angle))
    pads = [kit.oval(x, y, 9) for x, y in web[::2]]
    box.cut([*(kit.limb([at, tip], 18, 8, 7) for tip in web[::2]), *pads], "#9aa83a", emboss=2)


def fist(box: Box, at: kit.Point, angle: float) -> None:
    with box.at(at, angle):
        for x in (-15, 0, 15):
            box.cut(kit.oval(x, 0, 9, 20), "#b4b842", emboss=2, gap=1)


def bulging_eye(box: Box, x: float, y: float, radius: float) -> None:
    box.cut(kit.oval(x, y, radius * 1.24), "#c8bc4c", puff=0.6, gap=3)
    box.cut(
        kit.oval(x, y, radius),
        kit.wash("#fff4c8 #fce08c #e8922c", (x, y), radius=radius, bleed=0),
        gap=1,
    )
    box.quill(kit.oval(x, y, radius), "#e8922c", 5)
    box.bead(kit.polar((x, y), radius * 0.45, 12), radius * 0.27, "#15121a", 1)


def mouth(box: Box) -> None:
    box.sheet(112)
    gape = "256 -28!, 206 22, 236 72!, 150 70, 70 34!, 140 -20"
    box.cut(gape, "#3c0c20")
    box.cut(gape, "#7c1834", holes=kit.oval(160, 26, 30, 18), gap=3)
    box.cut(gape, "#c03c54", holes=kit.oval(160, 26, 46, 28), gap=3)
    box.sheet(86)
    box.strip(
        "150 28, 280 20, 400 4, 505 -10",
        "#d8385c #f87c90",
        44,
        50,
        26,
        16,
        13,
        13,
        26,
        fold=-0.8,
        gap=3,
    )
    box.bead((510, -11), 15, "#d4142c", 5)
    box.quill(kit.coil((510, -11), 30, 1.5, 160, 1, 0.45)[:-12], "#f06480", 8, 5)


def torso(box: Box) -> None:
    box.sheet(126)
    outline = (
        "-215 -10, -170 -92, -60 -136, 60 -128, 150 -112, 235 -80, 280 -42, 274 -24!, 200 -16,"
        "120 4, 84 34!, 160 54, 252 72!, 240 98, 160 138, 40 186, -90 180, -185 105"
    )
    box.cut(
        outline,
        kit.wash(SKIN, (220, 30), (-240, -130)),
        relief=kit.dome((0, 0), 220, 0.6),
        edge=0.8,
    )
    belly = (
        "-170 118, -160 74, -100 44, 20 48, 84 46!, 160 62, 250 78!, 240 98, 160 139, 40 187,"
        "-90 181"
    )
    for x in range(-170, 200, 34):
        band = f"{x - 26} 30!, {x - 34} 110, {x - 20} 200!, {x + 60} 200!, {x + 60} 30!"
        box.cut(
            band,
            kit.wash("#e8c470 #fcecbc", (x + 20, 0), (x - 30, 0)),
            inside=belly,
            relief=kit.dome((0, 90), 150),
            gap=1.5,
        )
    back = (
        "-205 -10, -165 -88, -60 -130, 60 -122, 150 -104, 180 -54, 90 -16, 40 36, -100 40, -180 76"
    )
    kit.cover(box, back, "#c0bc44 #9aa83a #56843a #2c5c3c", "scale", 32, 180, -115)
    for x, y in kit.scatter("-170 -30, -130 -90, -40 -120, 60 -105, 40 -50, -80 -30", 47):
        radius = kit.between(8, 14)
        box.cut(kit.oval(x, y, radius), "#c8641c")
        box.quill(
            kit.coil((x, y), radius, radius / 4.5, kit.between(0, 360), tight=1), "#f2b440", 5
        )
    for lip in ("272 -28, 200 -18, 120 2, 80 36", "80 34, 160 56, 250 74"):
        box.strip(lip, "#d8cc58", 12, 20, 18, 10, fold=0.6, gap=3)
    box.bead((250, -50), 4, "#20301c", 0.5)
    box.sheet(136)
    bulging_eye(box, 140, -104, 47)


def far_limbs(box: Box) -> None:
    box.sheet(104)
    toes(box, (236, 1082), 112, 80)
    leg(box, "338 985, 280 1030, 236 1084", 44, 50, 30, 20)
    leg(box, "270 860, 320 920, 340 985", 110, 92, 44)
    knife = "618 790!, 630 798!, 690 696!, 728 666, 750 590!, 700 628, 678 688!"
    box.cut(knife, "#c8d0d8", score="744 598, 686 692, 626 794", fold=0.7, gap=4, edge=1)
    leg(box, "440 720, 530 790, 590 790, 644 756", 60, 44, 32, 26)
    fist(box, (650, 752), -60)


def near_limbs(box: Box) -> None:
    napkin = "352 668!, 430 676, 504 654!, 500 730, 470 800, 484 880!, 410 812, 372 745"
    box.cut(
        napkin,
        kit.printed("#fff6e8", "#d02434", "checks", 24, 25),
        relief=kit.fan((430, 590), 22, 0.9),
        lift=((440, 660), (480, 870), 14),
    )
    toes(box, (78, 1092), 104, 70)
    leg(box, "98 985, 82 1040, 78 1094", 46, 50, 28, 20)
    leg(box, "200 850, 135 915, 98 988", 104, 110, 46)
    tines = (
        "-22 -62!, -16 -62!, -13 -22!, -4 -22!, -3 -66!, 3 -66!, 4 -22!, 13 -22!, 16 -62!,"
        "22 -62!, 20 -8, 0 8, -20 -8"
    )
    fork = [kit.limb("102 620, 66 470", 13, 9), kit.placed(tines, (66, 470), -14)]
    box.cut(fork, "#c8d0d8", score="102 620, 58 440", gap=4, edge=1)
    leg(box, "268 690, 176 690, 118 640, 90 570", 56, 50, 34, 26)
    fist(box, (88, 562), -104)


def crown(box: Box) -> None:
    with box.at((215, 350), -34):
        outline = (
            "-42 30!, -60 -34!, -28 -4!, -18 -50!, 2 -8!, 22 -50!, 30 -4!, 60 -34!, 42 30!, 0 36"
        )
        box.cut(
            outline,
            "#f0ac20",
            relief=kit.fan((0, 112), 22, 0.9),
            holes=[kit.oval(x, 21, 4) for x in (-26, -9, 9, 26)],
            edge=1,
        )
        for tip in kit.points("-60 -34, -18 -50, 22 -50, 60 -34"):
            box.bead(tip, 6, "#d4142c")
    for at, angle in (((176, 500), -160), ((186, 462), -135), ((164, 540), 176)):
        kit.leaf(box, at, angle, 34, 16, "#c8ece4", belly=1.9, blunt=0.6)


def draw(box: Box) -> None:
    box.light(
        kit.Light(
            toward=-150, power=1.1, fill="#c4bcd8", ambient=0.6, spot=(420, 380, 1050), focus=105
        )
    )
    pond(box)
    dinner_table(box)
    angler(box)
    box.sheet(86)
    pad(box, (170, 1160), 215, "#3f8a4c", 14)
    onlooker(box)
    far_limbs(box)
    with box.at(CENTRE, HAUL):
        bulging_eye(box, 232, -112, 37)
        mouth(box)
        torso(box)
    near_limbs(box)
    crown(box)
    box.sheet(156)
    kit.leaf(box, (830, 1150), -100, 470, 56, "#2c6448", 0.05, belly=0.6)
    pad(box, (720, 1190), 190, "#245c44", 6)
    lily(box, (680, 1175), 135)
