"""A mouse makes a wish on an elephant. Wherever the seeds come down, small ones come up."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "An elephant made of dandelion down drifts away in seeds as a mouse on the tip of its "
        "trunk blows; tiny elephants sprout on stalks among the yellow flowers below."
    ),
    hero="animal",
    mood="tender",
    light="pale",
    viewpoint="level",
    props=("dandelion",),
    themes=("memory", "change"),
    interaction=True,
)

BODY = (
    "330 500, 480 500, 560 600, 540 720, 640 800, 680 900, 670 1090!, 570 1090!, 540 960, "
    "430 960, 420 1100!, 300 1100!, 280 820"
)


def field(box: Box) -> None:
    box.sheet(6)
    kit.backdrop(box, "#406884 #7098a8 #d8dcc0")
    box.sheet(14)
    for spine in ("-40 330, 300 250, 600 260, 840 120", "200 420, 500 380, 840 400"):
        kit.wisp(box, spine, "#c8d8d8", 60)
    kit.hills(box, "-40 880, 400 900, 840 850", "-40 1060, 840 1030", "#98b090 #688c68 #406850")


def tuft(box: Box, x: float, y: float, radius: float, colour: str) -> None:
    rays = [
        kit.blade(
            (x, y), a + kit.jitter(6), radius * kit.between(0.85, 1.1), radius * 0.13, belly=1.4
        )
        for a in range(0, 360, 17)
    ]
    box.cut(rays, colour, gap=1, shadow=0.8, edge=0.2)
    box.mark(kit.oval(x, y, radius * 0.09), "#b8a078")


def down(box: Box, outline: kit.Outline, ground: str, colours: str, radius: float) -> None:
    box.cut(outline, ground, puff=0.5, torn=3)
    for x, y in kit.scatter(outline, radius * 0.95, radius * 0.35):
        tuft(box, x, y, radius, kit.any_of(colours))


def seed_on_the_wind(box: Box, point: kit.Point, angle: float, size: float) -> None:
    with box.at(point, angle, size):
        box.cut(
            [
                kit.limb("0 0, 0 34", 1.8),
                *(kit.blade((0, 0), a, 24, 3.2, belly=1.4) for a in range(-180, 1, 18)),
            ],
            "#fffcf0",
            gap=0.5,
            shadow=0.3,
            glow=0.25,
            edge=0,
        )
        box.mark(kit.oval(0, 38, 2.8, 8), "#785030")


def seeds(box: Box) -> None:
    box.sheet(36)
    for region, spacing in (
        ("470 480, 560 380, 720 380, 800 560, 780 820, 640 800", 44),
        ("500 380, 520 200, 680 40, 800 60, 800 460", 78),
    ):
        for point in kit.scatter(region, spacing, loose=0.45):
            seed_on_the_wind(box, point, kit.between(10, 60), kit.between(0.8, 1.4))


def elephant(box: Box) -> None:
    box.sheet(52)
    stalks = [f"500 800, {x} {y}" for x, y in kit.arc(520, 740, 220, -80, 30, 230)[::6]]
    box.lines(stalks, "#e8ecd8", 3, 1.5)
    down(box, kit.limb("380 900, 230 980, 220 1070", 100, 96), "#98a0a8", "#d8dcdc", 30)
    down(box, BODY, "#8890a0", "#e8e8e4 #ccd0d4", 36)
    box.sheet(66)
    down(
        box,
        kit.limb("230 620, 130 700, 70 600, 90 460, 130 380", 110, 76, 56, 44),
        "#c8ccd0",
        "#fffcf0",
        25,
    )
    down(box, kit.oval(270, 590, 125, 135), "#c8ccd0", "#fffcf0", 30)
    box.strip("230 700, 180 770, 100 780", "#f8e0a0", 32, 26, 4, fold=0.6, gap=4)
    box.sheet(80)
    ear = "320 520, 400 450, 500 500, 510 640, 430 770, 360 740, 330 640"
    box.cut(ear, "#88949c", edge=0.9)
    box.cut(
        [kit.blade((340, 600), a, 160, 15, belly=1.6) for a in range(-70, 80, 7)], "#f0c8c0", gap=1
    )
    for point in kit.evenly("360 476, 410 460, 490 510, 500 640, 430 756, 380 750", 17):
        tuft(box, point[0], point[1], 30, "#fffcf0")
    box.cut(kit.oval(244, 590, 38, 30), "#e8e8e4", gap=0.3, shadow=0.3)
    kit.eye(box, (244, 590), 26, "#583820", (-0.7, -0.9), 0.3, "#b8bcc0", -10, True, "#ffffff")
    box.tint(kit.oval(262, 656, 34, 24), "#f89090", 0.5)


def mouse(box: Box) -> None:
    box.sheet(90)
    with box.at((150, 320), 12, 1.2):
        box.lines("-24 30, -70 20, -84 -20, -64 -40", "#e89890", 6, 2)
        box.lines(["-10 30, -16 52!, 0 54", "10 30, 12 50!, 26 50"], "#e89890", 6)
        kit.cover(box, "-30 26, -20 -24, 18 -34, 30 6, 6 40", "#b86838 #784020", "fur", 18, 110)
        box.cut(kit.oval(-4, -72, 21), "#985430")
        box.mark(kit.oval(-3, -71, 13), "#f0a8a0")
        box.cut("-6 -46, 18 -68, 62 -50!, 40 -28, 10 -22", "#b86838", puff=0.5)
        box.cut(kit.oval(26, -36, 15), "#f09880", puff=0.6)
        kit.eye(box, (32, -54), 7, lid=1)
        box.bead((62, -51), 4, "#e86878")
    box.quill(
        [
            kit.scroll("240 292, 340 300, 430 330", 20, -1),
            kit.scroll("240 304, 320 350, 400 400", 15),
            kit.scroll("244 280, 340 250, 440 250", 17, -1),
        ],
        "#ffffff",
        4,
        2,
    )


def calf(box: Box, x: float, y: float, size: float) -> None:
    box.lines(f"{x + 10} 1230, {x - 6} {y + 60}, {x} {y}", "#78b048", 8, 6)
    with box.at((x, y), kit.jitter(10), size):
        box.cut(
            [
                kit.oval(4, -22, 30, 22),
                kit.oval(-24, -34, 19),
                kit.limb("-34 -30, -52 -26, -58 -50", 12, 7),
                kit.rect(-18, -12, 14, 22, 3),
                kit.rect(14, -12, 14, 22, 3),
            ],
            "#ffe040 #f0a818",
            puff=0.5,
        )
        box.cut(kit.oval(-10, -32, 12, 18), "#ffe878", relief=kit.fan((-22, -32), 30))
        box.bead((-30, -38), 2.6, "#281810")


def verge(box: Box) -> None:
    box.sheet(104)
    for x in range(-20, 840, 60):
        angle = kit.between(-140, -40)
        box.cut(
            kit.scalloped(kit.blade((x, 1230), angle, kit.between(130, 200), 44), 26, 11, True),
            kit.any_of("#48884c #28583c #387040"),
            score=[kit.polar((x, 1230), reach, angle) for reach in (0, 200)],
        )
    for x, y, size in ((120, 1040, 1.3), (500, 1110, 1.1), (730, 1010, 1.25)):
        calf(box, x, y, size)
    for x, y in ((270, 1160), (630, 1170), (30, 1150)):
        kit.flower(box, (x, y), 40, "#ffe040 #f0a818", 20, 2, 0.5)


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-130, power=1.02, ambient=0.62, spot=(360, 560, 950), focus=72))
    field(box)
    seeds(box)
    elephant(box)
    mouse(box)
    verge(box)
