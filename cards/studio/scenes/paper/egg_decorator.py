"""He is in no hurry to hatch, and is papering over the crack. Mother has packed for him."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "Inside an egg, a big cramped chick pastes flowered wallpaper over a crack where the "
        "sun breaks in, while a hen outside waits with a little suitcase in her beak."
    ),
    hero="animal",
    mood="funny",
    light="pale",
    viewpoint="cut-away",
    indoors=True,
    props=("egg", "suitcase"),
    themes=("home", "fear"),
    interaction=True,
)

EGG = "330 300, 490 380, 620 600, 670 830, 590 1040, 380 1120, 150 1050, 50 830, 70 580, 180 370"
CRACK = (
    "452 350!, 440 410!, 490 450!, 462 510!, 520 550!, 490 620!, 540 680!, 528 618!, 572 540!, "
    "520 496!, 548 436!, 494 396!, 500 370!"
)


def wallpaper() -> kit.Paper:
    return kit.printed("#2c8890", "#fcd8c8", "flowers", 44, 10)


def barn(box: Box) -> None:
    box.sheet(6)
    kit.planks(box, kit.WHOLE, "#e8dcc8 #d8ccbc #f0e4d0", 110, 84)
    box.beam("800 0!, 800 500!, 400 600!, 380 0!", "#fff0c0", 0.25, 40)


def hen(box: Box) -> None:
    box.sheet(34)
    kit.cover(
        box,
        "600 170, 720 130, 850 240, 880 800, 860 1120, 640 1080, 600 500, 630 330",
        "#e89848 #b85428 #783020",
        "feather",
        84,
        80,
    )
    box.forward(8)
    for x, y, r in ((560, 104, 30), (596, 76, 36), (644, 68, 38), (688, 92, 32)):
        box.cut(kit.oval(x, y, r * 0.8, r * 1.4, (x - 630) / 3), "#f05040 #c02028", puff=0.6)
    kit.cover(
        box,
        "540 160, 600 110, 700 130, 730 230, 650 290, 560 250",
        "#f8b860 #d87830",
        "feather",
        40,
        40,
    )
    box.cut(kit.oval(566, 280, 22, 42), "#e03838", puff=0.6)
    box.cut(
        "560 170!, 500 186, 462 226!, 510 230, 566 238!", "#f8c838", score="560 206, 468 222", gap=3
    )
    kit.eye(box, (612, 186), 32, "#e88820", (-0.8, 0.9), 0.45, "#d87830", 12, True, "#fff8e8")
    with box.at((466, 216), 34, 0.86):
        box.lines("-18 26, -16 -2, 36 -2, 34 26", "#482820", 7)
        box.cut(kit.rect(-66, 20, 146, 92, 10), "#4878b8 #284888", emboss=4)
        box.lines(["-36 22, -36 110", "50 22, 50 110"], "#e8c070", 10)
        box.mark(kit.oval(6, 66, 17), "#f8e8c8")


def nursery(box: Box) -> None:
    box.sheet(50)
    box.cut(EGG, wallpaper(), relief=kit.dome((360, 740), 420, -0.6))
    with box.inside(EGG):
        box.cut("400 280!, 720 280!, 720 960!, 450 960!", "#98705c #c8a080", gap=0.5)
        box.mark(CRACK, "#fffce0", glow=1.2, halo=("#ffc840", 0.7, 12))
        box.lines(["528 618!, 580 650!, 590 700!", "490 450!, 440 470!"], "#886040", 4, 1)
        box.forward(6)
        kit.planks(box, kit.rect(0, 960, 720, 200), "#b87848 #98603c", 40)
        box.cut(kit.oval(330, 1020, 220, 44), kit.printed("#c83848", "#f8d8a8", "stripes", 30))
        box.cut(kit.oval(190, 490, 42, 52, 14), "#e8b048", emboss=4)
        box.cut(kit.oval(190, 490, 30, 40, 14), "#583848")
        box.cut(kit.oval(190, 492, 16, 22, 14), "#fff0d8", puff=0.5)


def patch(box: Box) -> None:
    box.sheet(62)
    box.cut(
        "470 570!, 590 548!, 640 800!, 610 900!, 500 900!",
        wallpaper(),
        lift=((540, 800), (530, 560), 16),
        edge=1,
    )
    box.cut("470 570!, 590 548!, 570 600, 520 620!", "#fffaf0", gap=5)
    box.strip("480 912, 630 900", "#58a8a8", 46, fold=0.9)
    box.quill(kit.coil((480, 912), 20), "#fff0e0")


def chick(box: Box) -> None:
    box.sheet(72)
    kit.leaf(box, (370, 740), -38, 190, 70, "#f0b020 #fcd848", 0.1)
    box.lines("470 660, 520 612", "#a85830", 13)
    kit.row(box, "512 596, 540 626", "#f8ecd0", "fur", (44, 44), (-50, -36), 7)
    kit.cover(
        box,
        "110 830, 170 690, 320 660, 440 760, 440 920, 330 1010, 170 980",
        "#ffe860 #f8c028 #d88818",
        "fur",
        62,
        105,
    )
    box.forward(8)
    kit.row(box, "250 540, 300 520", "#f8c828", "feather", (70, 60), (-140, -80), 4)
    kit.cover(
        box,
        "200 620, 240 540, 330 520, 400 580, 396 670, 320 720, 230 700",
        "#fff078 #f8c830",
        "fur",
        38,
        150,
    )
    box.cut("380 606!, 452 622!, 384 652!", "#f07020", score="380 628, 450 622", gap=3)
    kit.eye(box, (338, 596), 28, "#503020", (1, -0.7), 0.1, "#f8d040", -14, white="#fffaf0")
    box.lines("306 560, 336 552, 360 534", "#985818", 3, 7, 3)
    box.tint(kit.oval(316, 652, 26, 18), "#f87850", 0.5)
    kit.leaf(box, (256, 570), 120, 32, 17, "#b8e8f8", belly=1.8)
    kit.wing(box, "220 760, 330 800, 450 760", "#fce050 #e8a020", 120, (110, -6))
    for x, y in ((300, 1030), (380, 1010)):
        box.lines(f"{x} {y - 90}!, {x + 70} {y - 120}!, {x + 60} {y}!", "#e87020", 15)
        box.cut(
            kit.oval(x + 84, y + 6, 50, 20),
            kit.printed("#8c2848", "#f8c8a8", "checks", 14),
            puff=0.5,
        )
        box.bead((x + 116, y - 10), 10, "#fff0e0")


def shell(box: Box) -> None:
    box.sheet(96)
    rim = kit.shape(EGG)
    box.cut(
        (rim - (360, 720)) * 1.07 + (360, 720),
        "#fffaf0 #e0d0bc",
        holes=kit.scalloped(rim, 62, 16, True),
        emboss=6,
        edge=1,
    )


def straw(box: Box) -> None:
    for z, y, palette in ((104, 1110, "#e8c060 #c89840"), (124, 1190, "#a87830 #785020 #d8a848")):
        box.sheet(z)
        for x in range(-80, 860, 17):
            kit.leaf(
                box,
                (x, y + kit.jitter(40) - abs(x - 360) * 0.16),
                kit.pick((-25, -160, 10, 170)) + kit.jitter(16),
                kit.between(120, 220),
                15,
                kit.any_of(palette),
                kit.jitter(0.12),
            )


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-70, power=1.08, ambient=0.62, spot=(430, 560, 900), focus=76))
    barn(box)
    hen(box)
    nursery(box)
    patch(box)
    chick(box)
    shell(box)
    straw(box)
