"""A swan unzips the winter lake, and spring is underneath. A coot is doing it up again."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "A swan opens a dark, icy lake like a zip, uncovering a meadow of flowers in its wake, "
        "while a small cross coot hauls a second slider shut behind it."
    ),
    hero="animal",
    mood="wondrous",
    light="day",
    viewpoint="above",
    props=("zip",),
    themes=("change", "secret"),
    interaction=True,
)

LEFT = "520 440, 400 500, 230 600, 130 760, 130 930, 175 1060"
RIGHT = "520 440, 520 560, 540 720, 470 890, 310 1000, 175 1060"
AHEAD = "520 440, 640 300, 740 130, 800 -30"
BEHIND = "175 1060, 120 1130, 60 1240"


def meadow(box: Box) -> None:
    box.sheet(10)
    box.cut(kit.WHOLE, "#78b040 #3c8838", glow=0.15)
    bed = kit.joined(LEFT, kit.line(RIGHT)[::-1])
    kit.cover(box, bed, "#d0e060 #78b83c #3c8c3c", "leaf", 52, 120, glow=0.15)
    box.sheet(26)
    kit.blossoms(box, bed, "#fff8e0 #ffd840", 52, 13)
    for x, y, r, petals in (
        (440, 590, 42, "#ffe060 #f8a020"),
        (300, 660, 62, "#ffd0d8 #f0508c"),
        (440, 740, 66, "#fff0a0 #f8b020"),
        (210, 790, 48, "#fffaf0 #ffe0b0"),
        (330, 860, 70, "#ffb090 #e83840"),
        (205, 940, 42, "#ffe060 #f8a020"),
    ):
        kit.flower(box, (x, y), r, petals)
    box.lamp((340, 740), 330, "#ffe8a0", 0.3)


def lake(box: Box) -> None:
    parting = kit.joined(LEFT, kit.line(RIGHT)[::-1])
    box.sheet(50)
    box.cut(
        kit.WHOLE, kit.marbled("#16384c #1c4860 #123044", -50, 90, vein="#3c7088"), holes=parting
    )
    with box.outside(parting):
        for share, colour in ((0.72, "#24586c"), (0.46, "#2c6c80"), (0.22, "#48889c")):
            for near, far in (
                (LEFT, "520 420, 300 330, 100 340, -120 500, -200 800, -100 1100"),
                (RIGHT, "540 440, 720 560, 860 800, 760 1080, 500 1240, 200 1240"),
            ):
                box.strip(kit.tween(near, far, share), colour, 2, 26, 38, 24, 2, fold=0.6)
    box.sheet(62)
    for floe in (
        "-40 -40!, 520 -40!, 440 70!, 300 110!, 220 220!, 70 230!, -40 320!",
        "840 820!, 760 900!, 730 1040!, 600 1100!, 500 1240!, 840 1240!",
        "280 170!, 340 126!, 430 110!, 390 170!, 330 200!",
        "740 680!, 830 620!, 820 790!, 770 760!",
        "400 1170!, 470 1100!, 560 1070!, 520 1140!, 450 1210!",
        "-20 370!, 90 270!, 170 262!, 70 370!",
        "-40 900!, 50 880!, 84 960!, 100 1060!, 60 1150!, -40 1200!",
    ):
        box.cut(floe, "#dcecf0 #a8c8dc", torn=7, crumple=0.5)
    for x in range(640, 830, 22):
        kit.leaf(
            box,
            (x + 40, 1230),
            kit.between(-125, -95),
            kit.between(160, 330),
            15,
            "#6c6050 #d8c8a8",
            -0.12,
        )


def teeth(box: Box, path: str, count: int, side: float) -> None:
    tape = kit.evenly(path)
    box.strip(tape, "#0e2434", 40, fold=0.2)
    cogs = [
        kit.placed(kit.rect(-6.5, -8, 13, 32, 4), point, angle + side)
        for point, angle, _ in kit.along(path, count)
    ]
    box.cut(cogs, "#f0d080 #d8a040", emboss=2.5, edge=1, gap=3)


def zip_fastener(box: Box) -> None:
    box.sheet(60)
    teeth(box, LEFT, 33, 180)
    teeth(box, RIGHT, 32, 0)
    for path, count in ((AHEAD, 22), (BEHIND, 8)):
        box.strip(path, "#0e2434", 54, fold=-0.3)
        cogs = [
            kit.placed(kit.rect(-5.5, -20 + n % 2 * 12, 11, 28, 3), point, angle)
            for n, (point, angle, _) in enumerate(kit.along(path, count * 2))
        ]
        box.cut(cogs, "#e8c470", emboss=2, edge=1)


def swan(box: Box) -> None:
    box.sheet(76)
    with box.at((505, 450), -24, 1.12):
        box.cut(
            "-150 30, -60 92, 70 88, 140 30, 100 -20, -100 -20", "#f0d080 #b88028", emboss=6, edge=1
        )
        box.cut(
            kit.limb("-20 80, 30 160, 60 210", 30, 54, 66),
            "#f0d080 #c89030",
            holes=kit.oval(54, 198, 17, 24, -30),
            emboss=4,
            gap=5,
            edge=1,
        )
        box.bead((-14, 88), 9, "#a87020")
        box.forward(12)
        kit.wing(box, "40 -10, 10 -90, -40 -170", "#d8dce4 #b8c4d8", 170, (185, 236))
        box.forward(6)
        kit.row(box, "-110 -10, -110 40", "#e4e4e4 #fffaf0", "feather", (110, 90), (200, 180), 5)
        kit.cover(
            box,
            "-150 0, -60 -40, 60 -40, 122 0, 90 56, -40 64",
            "#fffaf0 #d4d8e4",
            "feather",
            50,
            185,
        )
        box.strip(
            "76 24, 122 -30, 112 -100, 104 -170, 140 -212, 182 -190",
            "#ece8e4 #fffaf0",
            80,
            50,
            36,
            32,
            38,
            44,
            fold=0.3,
        )
        box.cut(
            "186 -206!, 222 -168, 238 -138!, 204 -152, 172 -170!",
            "#f07028",
            score="184 -186, 234 -142",
        )
        box.cut("166 -200!, 192 -212, 198 -194, 184 -182, 176 -166!", "#1a1820", gap=1)
        box.bead((167, -198), 4.5, "#101018")
        box.forward(10)
        kit.wing(box, "60 26, -10 -20, -90 -90", "#fffaf0 #f0ecec #d8e0ec", 190, (168, 212))


def coot(box: Box) -> None:
    box.lamp((130, 1030), 190, "#a8e0f0", 0.8)
    box.sheet(84)
    with box.at((160, 1075), -8):
        box.cut(kit.rect(-30, -30, 64, 60, 16), "#f0d080 #b88028", emboss=4, edge=1)
        box.forward(6)
        kit.wing(box, "-10 -40, -40 -80, -50 -116", "#484858 #202028", 74, (170, 240))
        kit.cover(
            box,
            "-86 -44!, -30 -58, 20 -70, 44 -30, 10 4, -50 -4",
            "#585868 #24242c",
            "feather",
            30,
            185,
        )
        box.cut(kit.oval(30, -84, 29), "#2c2c38", puff=0.5)
        box.cut("42 -110, 58 -96, 92 -88!, 60 -80!, 86 -68!, 50 -70", "#fff8ec")
        kit.eye(box, (33, -90), 13, "#e02828", (1, -0.4), 0.35, "#2c2c38", 28, white="#fff0e0")


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-120, spot=(430, 560, 820), focus=70))
    meadow(box)
    lake(box)
    zip_fastener(box)
    swan(box)
    coot(box)
    box.sheet(80)
    kit.butterfly(box, (640, 800), 84, "#ffe060 #f87830", 30)
    kit.confetti(box, "520 830, 620 900, 680 720", "#ffd0d8 #f0508c #ffe060", 8, 18)
