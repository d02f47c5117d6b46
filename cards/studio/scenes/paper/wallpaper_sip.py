"""A hummingbird drinks the colour out of the wallpaper, and has outgrown its cage."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "An enormous, brilliant hummingbird sips the colour from flowered wallpaper, leaving "
        "white blooms behind it and a tiny open cage."
    ),
    hero="animal",
    mood="wondrous",
    light="pale",
    viewpoint="close-up",
    indoors=True,
    props=("cage",),
    themes=("hunger", "escape"),
)

IVORY = "#f0e8d8"
SIP = (170, 860)
UNDRUNK = "-40 800, 90 850, 190 850, 300 960, 430 1010, 520 1130, 540 1240!, -40 1240!"
WING = "#18a878 #1878b8 #583098 #e02888"


def sprig(box: Box, at: kit.Point, bloom: str, green: str, heart: str, shadow: float) -> None:
    with box.at(at):
        box.lines("0 0, -16 70, 10 130, 0 200", green, 5, shadow=shadow)
        for y, angle in ((70, 200), (100, -25), (136, 190)):
            kit.leaf(box, (-6, y), angle, 62, 26, green, 0.15, 2, shadow=shadow)
        for reach, turn in ((60, 0), (38, 30)):
            petals = [
                kit.blade((0, 0), angle + turn, reach, reach * 0.7, belly=1.6, blunt=0.55)
                for angle in range(0, 360, 60)
            ]
            box.cut(
                petals,
                kit.wash(bloom, (0, 0), radius=reach),
                relief=kit.fan((0, 0), 6, 0.5, angle=turn),
                shadow=shadow,
            )
        box.cut(kit.star(0, 0, 14, 12, 0.7), heart, emboss=2, shadow=shadow)


def wallpaper(box: Box) -> None:
    places = [
        (SIP[0] + 180 * column, SIP[1] + 230 * row + column % 2 * 115)
        for row in range(-4, 2)
        for column in range(-1, 4)
    ]
    kit.backdrop(box, kit.printed(IVORY, "#e8dcc8", "stripes", 45, 90), 0.06, 0.08)
    for at in places:
        sprig(box, at, f"#e4d8c4 {IVORY}", IVORY, IVORY, 0.6)
    box.tint(UNDRUNK, "#70c0b8", 0.6, 40)
    with box.inside(UNDRUNK):
        box.cut(UNDRUNK, kit.printed("#106878", "#187c88", "stripes", 45, 90), torn=8, shadow=0)
        for at in (at for at in places if at[1] > 800 and at[0] < 600):
            sprig(box, at, "#a81060 #f85898", "#40b860", "#f8c030", 0.8)
    box.sheet(10)
    kit.flower(box, SIP, 76, "#c81870 #f870a8 #fff0e8", 8, 2)


def cage(box: Box) -> None:
    box.sheet(26)
    box.thread("120 -20, 120 130", "#a87830", 3)
    with box.at((120, 290), 6):
        box.lines(
            [f"{x} 0, {x} -86, {x * 0.6} -134, 0 -152" for x in (-56, -38, -19, 0, 56)],
            "#b88028",
            4.5,
        )
        box.lines(["-56 -86, 56 -86", "-22 -46, 30 -46"], "#b88028", 5)
        box.cut(kit.rect(-66, -6, 132, 20, 6), "#d8a038", emboss=3)
        box.cut(
            "56 -80!, 104 -68!, 104 14!, 56 -4!",
            "#d8a038",
            holes=[
                kit.placed("0 -72!, 9 -70!, 9 -6!, 0 -9!", (x, n * 4))
                for n, x in enumerate((62, 76, 90))
            ],
        )
        box.bead((0, -156), 9, "#d8a038")


def tail(box: Box) -> None:
    for spine, palette in (
        ("620 760, 740 900, 740 1060, 640 1130", "#1878b8 #e02888"),
        ("620 760, 680 920, 640 1020, 580 1040", "#18a878 #583098"),
    ):
        box.strip(spine, palette, 22, 12, 10, 44, 2, gap=3)
    for angle, length in ((18, 230), (82, 200), (34, 260), (66, 240), (50, 280)):
        kit.leaf(
            box, (600, 720), angle, length, 58, "#106878 #2858c0 #e83890 #ffb040", 0.05, 9, 1.5, 0.6
        )


def hummingbird(box: Box) -> None:
    box.sheet(44)
    kit.wing(box, "470 500, 440 340, 420 210", "#106858 #184888 #482878", 230, (-10, -100))
    tail(box)
    box.sheet(60)
    box.lines(["520 730, 500 776!, 478 780", "550 750, 536 796!, 514 802"], "#382838", 8, 5)
    kit.cover(
        box,
        "380 520, 470 480, 580 560, 650 720, 600 770, 470 720, 380 630",
        "#1060a0 #10a078 #88d048 #f8e070",
        "scale",
        46,
        50,
        135,
        edge=0.9,
    )
    box.sheet(70)
    box.strip([(306, 630), (232, 744), SIP], "#281838 #581858 #f83898", 34, 16, 9, 4, gap=4)
    kit.cover(
        box,
        "320 640, 380 590, 440 600, 450 670, 390 700",
        "#ff8838 #f82878 #a01880",
        "scale",
        32,
        40,
        30,
        glow=0.15,
        edge=0.9,
    )
    kit.cover(
        box,
        "286 610, 296 530, 360 478, 440 490, 456 560, 400 610, 326 644",
        "#20c0a0 #1078a8 #383898",
        "scale",
        28,
        -10,
        0,
        edge=0.9,
    )
    kit.eye(box, (346, 572), 24, "#482028", (-0.5, 0.6), 0.2, "#18a098", 36, True, "#fff8e8")
    box.sheet(84)
    kit.wing(box, "520 570, 570 420, 590 260", WING, 290, (24, -66), edge=0.9)
    for x, y, colour in ((226, 796, "#f83898"), (246, 826, "#f8b030"), (186, 770, "#20b0a0")):
        box.bead((x, y), 7, colour)


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-140, power=1.05, spot=(380, 560, 1100)))
    wallpaper(box)
    cage(box)
    hummingbird(box)
