"""A ship in a bottle shoots out its cork and sails off on the gush. The others run up flags."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "A sailing ship bursts out of its bottle on a gush of water, cannon smoking and "
        "cork flying, while ships still corked in bottles on the shelves fly bunting."
    ),
    hero="object",
    mood="triumphant",
    light="lamplit",
    viewpoint="close-up",
    indoors=True,
    props=("bottle", "ship"),
    themes=("escape", "water"),
)

BOTTLE = (
    "-190 -70, -170 -92, 50 -92, 110 -70, 150 -32, 230 -28!, 230 28!, 150 32, 110 70, "
    "50 92, -170 92, -190 70"
)
SEA = "#186888 #28a0a8 #78d0c8 #d8f4e4"
CANVAS = "#fff8e4 #e4cca0"


def glass(box: Box) -> None:
    box.cut(BOTTLE, "#78e098 #209050", sheer=0.55, puff=0.9, glow=0.25, edge=1)
    box.quill(kit.shape(BOTTLE), "#58c090", 5, 2.5)
    box.lines(
        ["-150 -68, 40 -70, 90 -52", "160 -14, 210 -14"], "#f0fff4", 3, 11, 3, glow=0.5, shadow=0
    )
    box.cut(kit.rect(216, -36, 22, 72, 9), "#48b080", puff=0.8)


def captive(box: Box, at: kit.Point, scale: float, flip: bool) -> None:
    with box.at(at, 0, scale, flip):
        box.cut(kit.rect(220, -22, 50, 44, 5), "#c89858")
        box.cut(kit.rect(-170, 46, 270, 40, 16), "#2878a0")
        box.cut("-130 20!, 70 16!, 36 60!, -110 60!", "#8c3c28")
        box.cut(["-36 10!, -36 -76!, -110 10!", "-26 10!, -26 -70!, 50 10!"], CANVAS, glow=0.15)
        glass(box)
    reach = 110 * scale
    kit.bunting(
        box,
        kit.placed(kit.line("-1.3 -0.3, 0 -0.45, 1 -0.3"), at, 0, reach),
        "#f04030 #fcc838 #f8f0e0",
        6,
        16,
    )


def study(box: Box) -> None:
    box.sheet(26)
    kit.planks(box, kit.WHOLE, "#3c2020 #4c2824 #30181c", 110, 90)
    box.lamp((520, 400), 260, "#ffb060", 0.9)
    box.sheet(42)
    for at, flip in (((110, 300), False), ((90, 540), False), ((690, 900), True)):
        captive(box, at, 0.52, flip)
        box.cut(kit.rect(at[0] - 150, at[1] + 48, 290, 18), kit.woodgrain("#94582c #70401f"), gap=5)
    box.sheet(60)
    box.cut(
        "-40 1040!, 840 1010!, 840 1240!, -40 1240!",
        kit.woodgrain("#8c3c24 #6c2c1c #a04c2c", -3),
        edge=1,
    )
    chart = kit.placed(kit.rect(-190, -60, 380, 130), (600, 1130), -8)
    box.cut(chart, "#e8d0a0", torn=4, crumple=0.4)
    kit.stitches(box, "460 1160, 560 1110, 640 1150, 730 1090", "#b83028", 10, 3)
    box.cut(kit.star(740, 1140, 30, 4, 0.25), "#385878")


def gush(box: Box) -> None:
    box.sheet(80)
    kit.strands(
        box,
        "270 880, 290 760, 330 650, 480 610, 800 470",
        "316 904, 400 830, 500 790, 660 770, 830 700",
        SEA,
        9,
        52,
        vein="#ffffff",
        glow=0.15,
    )


def bottle(box: Box) -> None:
    box.forward(10)
    box.tint(kit.oval(170, 1170, 130, 22), "#200c08", 0.7)
    with box.at((182, 1012), -50, 0.86):
        with box.inside(BOTTLE):
            kit.strands(
                box, "-200 -10, 0 -10, 240 -26", "-200 90, 40 80, 240 26", SEA, 5, 44, glow=0.2
            )
        glass(box)


def sail(box: Box, x: float, y: float, half: float, drop: float) -> None:
    with box.at((x, y)):
        cloth = [
            (-half, 0),
            (half, -8),
            (half + 30, drop * 0.5),
            (half + 14, drop - 8),
            (14, drop - 22),
            (-half + 6, drop),
            (-half + 20, drop * 0.5),
        ]
        corners = ", ".join(
            f"{px} {py}{'!' if index in (0, 1, 3, 5) else ''}"
            for index, (px, py) in enumerate(cloth)
        )
        box.cut(
            corners, CANVAS, puff=0.9, relief=kit.concertina(0, half / 2.5, 0.2), glow=0.18, gap=4
        )
        box.lines(f"{-half - 10} 1, {half + 10} -9", "#54301c", 7, 7)


def ship(box: Box) -> None:
    box.sheet(104)
    with box.at((510, 630), -19):
        box.thread(
            ["-190 -90, -90 -400", "-90 -400, 60 -440", "60 -440, 290 -130"], "#d8c098", 1.6, 2
        )
        box.lines(["-90 -20, -90 -410", "60 -20, 60 -460", "170 -50, 300 -134"], "#6c3c20", 12, 6)
        box.cut("84 -400!, 280 -140!, 200 -150, 150 -120!, 150 -250", CANVAS, puff=0.8, glow=0.15)
        for x, top, scale in ((-90, -360, 0.85), (60, -410, 1.0)):
            box.strip(
                f"{x} {top - 44}, {x + 40} {top - 54}, {x + 70} {top - 40}, {x + 110} {top - 56}",
                "#e03428",
                24,
                16,
                1,
            )
            for down, half, drop in ((0, 42, 78), (84, 62, 108), (196, 82, 134)):
                sail(box, x, top + down * scale, half * scale, drop * scale)
        hull = (
            "-210 -110!, -130 -100!, -120 -56!, 20 -44, 150 -62!, 210 -82!, 180 10, 110 70!, "
            "-140 70!, -196 0"
        )
        kit.planks(box, hull, "#a04c28 #843820 #b86030", 20, 0)
        box.lines(
            ["-210 -108, -130 -98", "-200 -48, 20 -36, 206 -74", "-186 22, 10 30, 174 12"],
            "#f0b838",
            8,
            8,
        )
        box.cut([kit.arch(x, -62, 16, 28) for x in (-186, -160)], "#ffe090", glow=1)
        for x in (-110, -40, 30, 100):
            box.cut(kit.rect(x - 14, -18, 28, 28), "#201418")
            box.bead((x, -4), 9, "#686878")
        box.cut("160 -96!, 226 -120!, 230 -100!, 168 -70!", "#282430", puff=0.8)


def spray(box: Box) -> None:
    box.forward(8)
    for at, radius in (((400, 760), 40), ((530, 728), 46), ((670, 690), 42)):
        kit.breaker(box, at, radius, SEA, -22)
    kit.confetti(box, "320 860, 480 850, 760 790", "#d8f4e4 #78d0c8", 22, 18)
    for x, y, radius in ((706, 432, 24), (736, 400, 30), (720, 360, 22)):
        box.cut(kit.star(x, y, radius, 8, 0.85), "#f4ece4", puff=0.8, glow=0.2)
        box.quill(kit.coil((x, y), radius * 0.7, 2), "#c8c0c0", 3)
    box.sheet(70)
    box.lines(
        ["716 330, 712 270", "744 340, 748 280", "690 320, 680 280"], "#fcd890", 1, 5, glow=0.5
    )
    with box.at((712, 214), -10):
        box.cut(
            "-30 -44!, 30 -44!, 23 44!, -23 44!",
            kit.printed("#dca860", "#98642c", "dots", 11),
            relief=kit.roll((0, 0), 30),
        )


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-140, spot=(460, 560, 760), key="#ffecd0", power=1.3))
    study(box)
    gush(box)
    bottle(box)
    ship(box)
    spray(box)
