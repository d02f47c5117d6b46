"""There was a whole sea in the tin. Only one of them took off the mask to look."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "A sardine tin rolls open on deep blue waves, and one sardine leaps out in a burst of "
        "spray while the others lie in a row wearing sleep masks."
    ),
    hero="object",
    mood="joyful",
    light="day",
    viewpoint="above",
    indoors=True,
    props=("tin", "key"),
    themes=("escape", "sleep"),
)


def table(box: Box) -> None:
    box.sheet(8)
    box.cut(kit.WHOLE, kit.printed("#e8b848", "#b86818", "checks", 130, 14), crumple=0.3)
    box.sheet(20)
    box.cut(kit.oval(690, 1100, 96), "#f8d828", emboss=5)
    box.cut(kit.oval(690, 1100, 84), "#fff8e0", gap=0.3)
    for angle in range(0, 360, 40):
        kit.leaf(
            box,
            kit.polar((690, 1100), 8, angle),
            angle,
            72,
            42,
            "#f8e048",
            belly=1.8,
            blunt=0.4,
            curl=0,
        )
    kit.frond(box, "-20 260, 100 200, 220 60", "#48883c #286030", 70, 26)


def sardine(
    box: Box, point: kit.Point, angle: float, size: float, bend: float, mask: str = ""
) -> None:
    with box.at(point, angle, size):
        tail = (-170, bend)
        for turn in (-28, 28):
            kit.leaf(box, tail, 180 + turn - bend * 0.7, 96, 34, "#284878 #78a8d8")
        sag = bend * 0.2
        if not mask:
            box.cut("-50 -20!, -50 -84!, 0 -70, 50 -36!", "#3868a8", relief=kit.fan((30, 0), 40))
        body = (
            f"-176 {bend - 9}!, -70 {sag - 34}, 50 -43, 130 -34, 184 {sag * 0.4}!, 130 38, "
            f"50 44, -70 {sag + 30}, -170 {bend + 9}!"
        )
        box.cut(
            body, kit.wash("#183868 #4888b8 #f8fcf8 #c8d8e0", (0, -40), (0, 44)), puff=0.6, edge=1
        )
        box.mark(
            [kit.oval(x, -12 + bend * (x / 190) ** 2, 4.5) for x in range(-90, 80, 24)], "#203050"
        )
        box.quill(
            [kit.arc(x, y, 10, 110, 250) for x in range(-60, 90, 18) for y in (6, 22)],
            "#a8c0d8",
            1.5,
            1,
        )
        box.lines("104 -34, 88 0, 104 34", "#587898", 3)
        kit.leaf(box, (84, 14), 150, 50, 20, "#88a8c8")
        if mask:
            box.lines("130 -30, 130 32", "#202028", 5)
            box.cut([kit.oval(130, -13, 17, 19), kit.oval(130, 13, 17, 19)], mask, puff=0.5)
            box.lines(["128 -24, 123 -14, 128 -5", "128 24, 123 14, 128 5"], "#ffffff", 2.5)
        else:
            box.cut(kit.oval(134, -8, 15), "#ffffff")
            box.bead((137, -10), 9, "#101828")
            box.lines("178 8, 156 22, 130 22", "#283050", 5, 5, 2)


def tin(box: Box) -> None:
    with box.at((370, 780), 16):
        box.sheet(40)
        box.cut(kit.rect(-258, -330, 530, 700, 100), "#d83828 #881820", emboss=6)
        well = kit.rect(-226, -320, 452, 630, 76)
        with box.inside(well):
            for n, colour in enumerate(("#102060", "#183888", "#2058b0", "#3080c8")):
                box.sheet(30 + n * 6)
                edge = f"-260 {-360 + n * 96}, 0 {-340 + n * 96}, 260 {-370 + n * 96}"
                box.cut(
                    kit.below(kit.scalloped(edge, 110, -34), 400),
                    kit.marbled(
                        f"{colour} {kit.lighter(colour, 0.15)}", 0, 50, vein="#98d0f0", seed=n
                    ),
                    torn=6,
                )
            box.sheet(54)
            for x, mask in ((-170, "#e85888"), (-85, "#7850b0"), (85, "#f09028"), (170, "#28987c")):
                sardine(box, (x, 100), -90, 1.02, 0, mask)
            box.cut(kit.oval(0, -30, 30, 22), "#fffaf0", puff=0.6)
        box.sheet(70)
        box.cut(
            kit.rect(-256, -350, 512, 690, 100), "#fcf0c8 #c8a050", holes=well, emboss=6, edge=1
        )
        box.cut(
            kit.rect(-236, 190, 472, 130, 60),
            kit.printed("#d83828", "#f8d878", "waves", 34),
            emboss=3,
        )
        box.sheet(80)
        box.lines("-250 170, 320 170", "#a8b0c0", 16)
        box.cut(
            kit.oval(350, 170, 44, 62),
            "#e8ecf4 #8890a8",
            holes=kit.oval(354, 170, 26, 44),
            emboss=4,
            edge=1,
        )
        box.cut(
            kit.rect(-244, 124, 488, 92, 14),
            "#f8fcff #a8b4c8 #586480",
            relief=kit.roll((0, 170), 46, 0, 1),
            edge=1,
        )
        box.quill(kit.coil((-236, 170), 36), "#e8ecf4", 6, 2)


def leap(box: Box) -> None:
    box.sheet(84)
    kit.strands(
        box,
        "390 690, 330 560, 240 470, 170 480",
        "420 700, 470 580, 600 500, 690 540",
        "#e8fcff #48a0e0 #2868c0 #88d0f0",
        7,
        38,
        1,
    )
    for x, y, flip in ((190, 480, False), (680, 530, True)):
        box.quill(kit.coil((x, y + 18), 22, spin=-1 if flip else 1), "#e8fcff", 7, 2.5)
    for x, y in kit.points(
        "150 390, 230 380, 290 300, 620 430, 700 420, 740 340, 110 450, 330 220"
    ):
        kit.leaf(
            box,
            (x, y),
            kit.heading((410, 620), (x, y)),
            40,
            20,
            "#3888d8 #c8f0ff",
            belly=1.9,
            blunt=0.6,
        )
    box.sheet(104)
    sardine(box, (520, 240), -32, 1.35, 60)
    with box.at((270, 170), -30, 1.2):
        box.quill(kit.arc(0, 0, 52, 0, 180, 40), "#202028", 3, 2)
        box.cut([kit.oval(-24, 0, 30, 24), kit.oval(24, 0, 30, 24)], "#e83030", puff=0.5)
        box.lines(["-40 0, -24 8, -8 0", "40 0, 24 8, 8 0"], "#ffffff", 3.5)


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-130, slant=0.8, spot=(440, 500, 800), focus=80))
    table(box)
    tin(box)
    leap(box)
