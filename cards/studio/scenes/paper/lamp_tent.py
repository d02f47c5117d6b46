"""A desk lamp's cone of light is a tent where moths camp. A spider waits to be asked in."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "The light of a desk lamp forms a glowing tent, pegged with pins, where two moths "
        "toast crumbs over a fire while a spider with a bedroll waits outside."
    ),
    hero="object",
    mood="tender",
    light="lamplit",
    viewpoint="close-up",
    indoors=True,
    props=("lamp", "book"),
    themes=("home", "friendship"),
    interaction=True,
)

TEAL = "#38989c #1c5c70"
APEX = (370, 130)
DOOR = "345 520!, 400 760, 520 985!, 330 1005, 130 975!, 270 760"


def study(box: Box) -> None:
    kit.backdrop(box, kit.printed("#381c44", "#4c2854", "waves", 70), 0.03)
    box.sheet(14)
    x = -20.0
    while x < 820:
        width, height = kit.between(44, 78), kit.between(240, 380)
        colour = kit.any_of("#5c2848 #28385c #1c4858 #6c3840 #443060")
        box.cut(
            kit.rect(x, 860 - height, width, height, 5),
            colour,
            relief=kit.roll((x + width / 2, 0), width / 2),
            gap=4,
        )
        box.mark(
            [kit.rect(x + 3, y, width - 6, 5) for y in (885 - height, 897 - height, 800)], "#a07848"
        )
        x += width + 2
    box.sheet(34)
    kit.planks(box, kit.rect(-30, 850, 860, 380), "#5c3438 #6c3c38 #502c38", 76, -2)
    box.lamp((340, 900), 300, "#ff9838", 0.55)


def moth(box: Box, at: kit.Point, size: float, palette: str, flip: bool) -> None:
    with box.at(at, 0, size, flip):
        for angle, length in ((138, 112), (116, 104)):
            kit.leaf(box, (-4, -50), angle, length, 62, palette, belly=1.7, blunt=0.55, glow=0.1)
        box.mark(kit.oval(-38, 10, 12), "#fff0d0")
        box.mark(kit.oval(-38, 10, 6), "#583050")
        box.cut(kit.oval(8, 0, 22, 44), kit.printed("#e8c898", "#a87858", "stripes", 13), puff=0.7)
        box.lines(["14 28, 42 20!, 46 46", "14 -24, 32 -8, 52 -22"], "#483038", 6, 4)
        kit.row(box, "-16 -52, 4 -42, 28 -48", "#fff4dc", "fur", (30, 30), (130, 60), 9)
        for angle in (-118, -78):
            kit.leaf(
                box, (8, -84), angle, 58, 17, "#a86848", 0.2, relief=kit.concertina(angle, 5, 1)
            )
        box.cut(kit.oval(12, -68, 25, 23), "#f4dcb4", puff=0.6, glow=0.15)
        box.bead((23, -72), 6, "#281828")
        box.bead((5, -72), 6, "#281828")
        box.mark(kit.limb("8 -59, 16 -55, 24 -60", 2), "#583038")
        box.lines("36 -12, 84 -52", "#704028", 3)
        box.cut(kit.rect(76, -66, 18, 18, 5), "#fff0c8 #d88838", glow=0.3)


def camp(box: Box) -> None:
    box.sheet(44)
    box.cut(DOOR, "#502038 #983828 #d86828", relief=kit.fan(APEX, 60), glow=0.2)
    box.cut(kit.oval(325, 965, 190, 42), kit.printed("#c84838", "#f8c878", "checks", 22), glow=0.15)
    box.lines(["296 968, 356 946", "300 946, 358 970"], "#e8c080", 8)
    kit.flame(box, (328, 955), 80)
    box.sheet(52)


def tent(box: Box) -> None:
    canvas = kit.wash("#fffae0 #ffe090 #fcb448 #e8842c", APEX, radius=950)
    outline = (
        "290 300!, 450 300!, 530 640, 660 950!, 590 962, 520 990!, 330 1010, 130 980!,"
        "70 950, 10 940!, 180 630"
    )
    box.cut(
        outline,
        canvas,
        holes=[DOOR, kit.rect(132, 970, 386, 60)],
        relief=kit.fan(APEX, 44, 0.75),
        glow=0.6,
        halo=("#ffa040", 0.4, 40),
        shadow=0.6,
    )
    for seam in ("315 320, 230 640, 80 945", "425 320, 485 640, 590 955", "368 320, 345 520"):
        kit.stitches(box, seam, "#b85820", 11, 2.4)
    for flap, hinge in (
        ("345 520!, 270 760, 130 975!, 160 850!, 140 780!, 250 690", (120, 840)),
        ("345 520!, 400 760, 520 985!, 500 860!, 530 790!, 420 690", (550, 850)),
    ):
        box.cut(flap, "#fff0c0 #f8c060", relief=kit.fan(hinge, 26, 0.9), glow=0.4, gap=5)
    with box.at((470, 600), -14):
        box.cut(
            kit.rect(-24, -26, 48, 52), kit.printed("#f09048", "#fff0c0", "dots", 12), glow=0.45
        )
    box.sheet(60)
    for start, peg, colour in (
        ((150, 690), (40, 1060), "#38b0b0"),
        ((545, 690), (530, 1075), "#e03848"),
        ((575, 760), (740, 930), "#38b0b0"),
    ):
        box.thread([start, peg], "#ffe8b0", 2.4)
        kit.pin(box, (peg[0], peg[1] + 16), (peg[0] + 8, peg[1] - 30), colour, 14)


def desk_lamp(box: Box) -> None:
    box.sheet(40)
    box.cut("660 880!, 690 836, 780 820, 860 850!, 860 890!", TEAL, puff=0.7)
    box.lines(["760 830, 730 330", "784 830, 756 330"], "#2c8088", 13, emboss=3)
    box.quill(kit.scalloped("712 360, 730 600", 9, 14, True), "#c8a060", 5, 1.6)
    box.sheet(70)
    box.lines(["742 320, 420 96", "734 344, 412 120"], "#38989c", 13, emboss=3)
    kit.gear(box, (742, 332), 34, "#d8a048", 12)
    box.cut(kit.oval(370, 312, 58, 46), "#fffae0", glow=1.6, shadow=0, halo=("#ffd080", 0.6, 24))
    with box.at((372, 220), 3):
        box.cut(kit.rect(-42, -150, 84, 90, 22), TEAL, relief=kit.roll((0, 0), 42))
        box.cut(
            "-150 96!, -120 -10, -44 -76, 44 -76, 120 -10, 150 96!, 0 82",
            TEAL,
            relief=kit.fan((0, -130), 40, 0.6),
            puff=0.6,
            gap=4,
            glow=0.12,
        )
        box.strip("-152 96, 0 82, 152 96", "#e8b858", 13, glow=0.3)
        box.bead((40, -112), 13, "#d8a048")
    kit.butterfly(box, (150, 400), 96, "#fff0d0 #d8a888 #906080", 50)


def spider(box: Box) -> None:
    box.sheet(96)
    with box.at((686, 1080), -6, 1.15):
        box.beam(kit.oval(-10, 30, 130, 70), "#ff9848", 0.3, 30)
        legs = [
            f"{x} 10, {x * 1.7 + 8} {-8 + abs(x) / 3}!, {x * 2 + 8} 74"
            for x in (-36, -20, -6, 16, 30, 44)
        ]
        box.lines(legs, "#8878c0", 8, 6, 4, edge=1)
        box.cut(
            kit.limb("10 -78, 76 -58", 44),
            kit.printed("#d84848", "#f8e0b0", "checks", 14),
            puff=0.6,
        )
        box.quill(kit.coil((8, -79), 19), "#f8e0b0", 4)
        kit.cover(box, kit.oval(34, -10, 50, 44), "#b0a0e0 #584890", "fur", 28, 30)
        box.lines("44 -88, 30 -40, 0 -6", "#c89050", 6)
        box.cut(kit.oval(-30, -16, 38, 34), "#c0b0e8 #7868b0", puff=0.6, gap=3)
        for x, flip in ((-47, False), (-19, True)):
            kit.eye(box, (x, -22), 13, "#382030", (-0.7, -0.5), 0, "#7868b0", -24, flip, "#fff4e0")
        box.mark(kit.limb("-42 2, -34 4, -27 1", 2.2), "#281828")
        box.lines("-50 10, -84 -6!, -92 -46", "#7868b0", 8, 6, 5)
        kit.flower(box, (-94, -58), 19, "#f8d060 #ffffff", 8, 1)


def pencil(box: Box) -> None:
    box.sheet(110)
    with box.at((300, 1160), -9):
        box.cut("0 -22!, 90 0!, 0 22!", "#e8c090", score="0 0, 90 0")
        box.mark("62 -7!, 92 0!, 62 7!", "#282030")
        box.cut(kit.rect(-360, -22, 364, 44), "#b83040", relief=kit.concertina(90, 22, 0.9))


def draw(box: Box) -> None:
    box.light(
        kit.Light(
            toward=-110,
            key="#ffe0c0",
            power=1.05,
            fill="#9890d0",
            ambient=0.5,
            spot=(380, 720, 720),
        )
    )
    study(box)
    camp(box)
    tent(box)
    moth(box, (228, 935), 1.15, "#f8e8d0 #b888a0", False)
    moth(box, (436, 945), 1.05, "#d8f0d0 #58a898", True)
    desk_lamp(box)
    spider(box)
    pencil(box)
