"""She does the rabbit every night, and they always fall asleep. One has packed, just in case."""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "A huge toothy anglerfish makes a rabbit shadow by the light of her lure for little "
        "fish tucked up in clam shells, while one of them slips away with a bundle."
    ),
    hero="animal",
    mood="tender",
    light="night",
    viewpoint="level",
    props=("shell", "shadow"),
    themes=("sleep", "trust"),
    interaction=True,
)


def abyss(box: Box) -> None:
    box.sheet(6)
    kit.backdrop(box, "#182458 #101838 #181030")
    for x in range(20, 800, 90):
        box.strip(
            f"{x} 1100, {x + 40} 800, {x - 20} 500, {x + 30} {kit.between(0, 250)}",
            "#203868 #182850",
            40,
            46,
            30,
            2,
        )
    box.sheet(22)
    box.cut(
        "-40 200, 180 170, 380 260, 440 520, 420 900, -40 900",
        "#383068 #282050",
        torn=4,
        crumple=0.4,
    )


def shadow_play(box: Box) -> None:
    box.cut(
        kit.oval(200, 480, 200, 215),
        kit.wash("#fffac8 #f8e078 #c89858", (220, 470), radius=220),
        glow=0.6,
        gap=0.2,
        shadow=0,
        edge=0,
        halo=("#e8c060", 0.3, 26),
    )
    with box.at((190, 520), -6, 1.1):
        rabbit = [
            kit.oval(16, 66, 78, 66),
            kit.oval(-36, -14, 50, 40, -14),
            kit.oval(96, 90, 22),
            kit.blade((-20, -36), -84, 140, 40, 0.1, 1.2),
            kit.blade((-6, -30), -52, 136, 38, 0.2, 1.2),
            kit.limb("-40 50, -84 62", 24, 18),
            kit.limb("0 122, -60 124", 24),
        ]
        box.mark(rabbit, "#302858", holes=kit.oval(-46, -22, 6))


def lure(box: Box) -> None:
    box.sheet(56)
    box.strip("640 330, 610 170, 490 120, 410 200, 400 290", "#683888 #b878b8", 24, 13, 7)
    box.cut(kit.oval(400, 320, 34, 40), "#ffffe0 #ffe060", glow=1.2, halo=("#ffe060", 0.8, 26))
    box.cut("372 302!, 400 268!, 428 302!", "#b878b8", relief=kit.fan((400, 260), 26))


def mother(box: Box) -> None:
    box.sheet(70)
    kit.row(box, "690 330, 820 330", "#482870 #d870a8", "fur", (120, 150), (-90, -50), 7)
    box.cut("440 540!, 720 560!, 700 760, 420 700!", "#280820")
    jaw = "380 640!, 480 712, 620 700, 720 600!, 860 600!, 860 880, 660 890, 480 820"
    for (x, y), _, t in kit.along("398 660, 490 720, 620 706, 690 640", 9):
        kit.leaf(
            box,
            (x, y + 10),
            -84 - t * 20,
            112 - t * 60 + kit.jitter(12),
            24,
            "#d8d0c0 #fffce8",
            0.12,
            glow=0.15,
        )
    for (x, y), _, t in kit.along("456 524, 560 560, 690 590", 7):
        kit.leaf(box, (x, y - 10), 96, 84 - t * 30, 20, "#d8d0c0 #fffce8", -0.1, glow=0.15)
    kit.cover(box, jaw, "#a858a0 #583080 #302060", "scale", 48, 20)
    kit.cover(
        box,
        "436 510!, 490 390, 640 310, 860 330!, 860 680!, 720 600!, 580 552",
        "#c870b0 #783890 #402870",
        "scale",
        48,
        10,
        30,
    )
    box.strip("380 640, 480 716, 620 706, 724 600, 730 560", "#f098b8", 16, 26, 20, 8, fold=0.6)
    box.strip("436 510, 570 552, 720 596", "#f098b8", 16, 22, 14, fold=0.6)
    box.cut(kit.oval(610, 440, 66, 56), "#c880c0", puff=0.5)
    kit.eye(box, (610, 440), 50, "#58c8b8", (-0.8, 0.9), 0.42, "#9850a0", -12, True, "#fff8e0")
    box.tint(kit.oval(700, 520, 44, 28), "#ff7898", 0.6)
    box.sheet(86)
    box.strip("680 850, 540 890, 420 820, 350 720", "#482878 #a858a0", 60, 44, 34)
    for angle, length in ((-170, 70), (-140, 60), (-104, 120), (-76, 116)):
        kit.leaf(box, (352, 724), angle, length, 30, "#a858a0 #f8a0c0", 0.1)


def clam_bed(box: Box, x: float, y: float, size: float, scales: str, quilt: str) -> None:
    with box.at((x, y), 0, size):
        box.cut(
            kit.joined(kit.scalloped(kit.arc(0, -10, 104, 190, 350, 120), 36, 9), "30 6, -30 6"),
            "#f8e0e8 #a888c0",
            relief=kit.fan((0, 20), 34, 0.8),
        )
        box.cut(kit.oval(-40, -16, 44, 22), "#fffaf0", puff=0.6)
        kit.fish(box, (-4, -36), 130, scales, 18, True)
        box.cut(
            "-20 -46!, 40 -40, 104 -4!, 0 20, -60 6!",
            kit.printed(quilt, "#fff4e0", "dots", 14),
            puff=0.5,
        )
        box.cut(
            kit.joined(
                kit.scalloped("-110 -4, 0 8, 110 -4", 30, 6), "110 -4, 60 46, -60 46, -110 -4"
            ),
            "#d8b8d8 #786098",
            relief=kit.fan((0, 90), 36, 0.8),
        )


def nursery(box: Box) -> None:
    box.sheet(94)
    kit.hill(box, "-40 1030, 300 1050, 840 1090", "#383868 #181838")
    for x, angle, colour in ((520, -90, "#c85878"), (770, -100, "#389090")):
        box.cut(kit.branches((x, 1230), angle, 70, 20, 3), colour, emboss=2)
    box.sheet(104)
    clam_bed(box, 120, 990, 1.05, "#f88830 #ffe0a0", "#3890a0")
    box.sheet(112)
    clam_bed(box, 340, 1120, 1.15, "#f8c830 #fff4c0", "#d85878")
    box.lamp((260, 880), 380, "#ffe090", 0.35)
    box.lines("640 1080, 570 1000", "#c8a070", 6)
    box.cut(
        kit.oval(572, 1026, 26, 24),
        kit.printed("#e84040", "#ffffff", "dots", 11),
        puff=0.6,
        glow=0.15,
    )
    kit.fish(box, (660, 1080), 130, "#58d8c8 #e8fff0", 10)
    box.lamp((650, 1070), 150, "#a8f0e8", 0.5)
    for x, y, r in ((740, 1030, 8), (756, 990, 6), (330, 150, 9), (300, 100, 6)):
        box.bead((x, y), r, "#98c8f0")


def draw(box: Box) -> None:
    box.light(kit.Light(toward=-130, power=1.05, ambient=0.5, spot=(400, 600, 900), focus=86))
    abyss(box)
    shadow_play(box)
    lure(box)
    mother(box)
    nursery(box)
