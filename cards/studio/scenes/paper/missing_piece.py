"""A dog leans into the hand of a man who has been cut out of the winter. Inside, he pats a dog-
shaped hole.
"""

from cards.studio.card import Card
from cards.studio.hands import paper as kit
from cards.studio.hands.paper import Box

CARD = Card(
    description=(
        "In the snow a dog leans into the hand of a man-shaped hole, through which summer "
        "glows and a tiny man pats a dog-shaped gap."
    ),
    hero="animal",
    mood="lonely",
    light="pale",
    viewpoint="level",
    themes=("memory", "love"),
    interaction=True,
)

MAN = (
    "312 356!, 358 322!, 354 272, 396 236, 444 250, 466 282!, 508 266!, 512 280!, 478 312!,"
    "492 332!, 560 345, 632 405, 676 520, 696 660, 728 790, 772 866!, 694 886!, 708 960,"
    "742 1018!, 726 1046!, 650 1060!, 648 1044!, 680 1022!, 626 900!, 592 902!, 576 960,"
    "584 1052!, 488 1058!, 490 1040!, 528 1026!, 512 950, 516 894!, 468 882!, 490 760, 502 650,"
    "496 580!, 440 628, 356 648!, 352 636!, 326 644, 312 656!, 305 650!, 308 640!, 280 644,"
    "254 660!, 248 650, 276 622, 312 608, 344 606!, 342 594!, 404 560, 434 500, 446 452!,"
    "412 470!, 394 440, 392 414!, 368 410!, 377 376!, 370 356!"
)
DOG = (
    "262 668, 300 664, 332 672, 392 660!, 402 672, 392 692, 340 722, 318 750!, 330 820, 328 880,"
    "318 930!, 326 1040!, 352 1056, 350 1070!, 300 1070!, 284 960!, 250 1000!, 250 1048!,"
    "280 1060, 278 1076!, 150 1078!, 112 1040, 112 970, 160 890, 212 810, 228 740, 234 694"
)


def orchard(box: Box) -> None:
    box.sheet(15)
    boughs = [
        kit.limb("712 800, 692 660, 668 520, 590 420, 470 350, 380 300", 40, 26, 18, 10, 4),
        kit.limb("680 580, 690 480, 660 380", 14, 6),
        kit.limb("620 450, 540 452, 460 430", 9, 3),
    ]
    box.cut(boughs, "#6a3028", glow=0.2, shadow=0.6)
    crown = "330 220, 520 240, 700 380, 720 520, 650 490, 560 465, 470 420, 420 360, 320 350"
    for at in kit.scatter(crown, 23):
        colour = kit.any_of("#7ca838 #a8bc3c #4c8c3c #d8c844")
        kit.leaf(
            box,
            at,
            kit.between(60, 230),
            kit.between(26, 38),
            15,
            colour,
            0.1,
            3,
            glow=0.42,
            shadow=0.6,
        )
    apples = kit.points("430 345, 520 392, 585 470, 636 452, 575 392, 408 280, 482 440")
    box.cut([kit.oval(x, y, 9.5) for x, y in apples], "#e83828", glow=0.5, emboss=3, shadow=0.6)


def summer(box: Box) -> None:
    kit.backdrop(box, kit.wash("#fff2b0 #ffd668 #fbb850 #f89c48", (480, 610), radius=420), 0.8, 0)
    box.sheet(3)
    rays = [
        kit.blade(kit.polar((528, 596), 46, a), a, 120 if a % 20 else 70, 9, belly=0.6)
        for a in range(0, 360, 10)
    ]
    box.cut(rays, "#ffb83c", glow=0.58, gap=1, shadow=0.4)
    box.cut(kit.oval(528, 596, 40), "#fff0b8", glow=1.3, shadow=0.5)
    for z, edge, colour in (
        (7, "380 680, 470 632, 540 622, 800 580", "#f08c38"),
        (12, "440 668, 640 660, 800 720", "#e8c450"),
    ):
        box.sheet(z)
        box.cut(kit.below(edge), colour, torn=3, glow=0.42, shadow=0.7)
    orchard(box)
    box.sheet(18)
    box.cut(kit.below("400 800, 560 775, 800 770"), "#8fa838", torn=3, glow=0.42, shadow=0.7)
    with box.at((514, 591), scale=0.18):
        box.cut(MAN, "#5a2430", gap=1)
        box.mark(DOG, "#2c3c68", glow=0.2)
        box.mark(kit.placed(DOG, (17, 8)), "#a4b8e8", inside=DOG, glow=0.6)
    for z, y, colour in ((21, 835, "#88a438"), (25, 905, "#5c8c3c"), (29, 990, "#3c7444")):
        box.sheet(z)
        blades = [
            kit.blade((x, y + 10), -90 + kit.jitter(22), kit.between(30, 52), 8, kit.jitter(0.2))
            for x in range(450, 790, 7)
        ]
        box.cut([kit.below(f"400 {y}, 800 {y - 20}"), *blades], colour, glow=0.4, shadow=0.9)
        for x in range(490, 750, 30):
            poppy = kit.rosette(x + kit.jitter(10), y + kit.jitter(27), kit.between(9, 14), 5, x)
            box.cut(poppy, kit.any_of("#f0402c #f0402c #fff2c8"), glow=0.6, gap=1.5)


def rims(box: Box) -> None:
    for z, step, colour, glow in (
        (34, 1, "#ffd0a0", 0.4),
        (41, -5, "#f8e0cc", 0.16),
        (48, -11, "#e4e0e8", 0.03),
    ):
        box.sheet(z)
        holes = [kit.placed(hole, (step * 0.55, step * 0.2)) for hole in kit.inset(MAN, step * 0.8)]
        box.cut(kit.inset(MAN, -40), colour, holes=holes, glow=glow, shadow=0.8, edge=0.9, gap=3)


def snowflake(box: Box, at: kit.Point, radius: float) -> None:
    arm = [kit.limb("0 0, 100 0", 13, 7)]
    arm += [
        kit.blade((x, 0), turn, length, 13)
        for turn in (-48, 48)
        for x, length in ((36, 42), (66, 30))
    ]
    with box.at(at, kit.between(0, 60), radius / 100):
        box.cut(
            [kit.placed(part, (0, 0), a) for a in range(0, 360, 60) for part in arm],
            "#ffffff",
            shadow=0.7,
        )


def bare_tree(box: Box) -> None:
    kit.seed("oak")
    trunk = "30 850, 44 640, 40 460, 84 300"
    boughs = [
        *kit.branches((82, 305), -60, 125, 21, 6, 5),
        *kit.branches((44, 470), -42, 80, 15, 5, -4),
        *kit.branches((64, 350), -105, 120, 15, 5, 5),
    ]
    box.sheet(86)
    box.cut(
        [kit.limb(trunk, 62, 40, 30, 20), *boughs], "#30365a", score=trunk, edge=0.9, shadow=0.8
    )


def drift(box: Box, z: float, edge: str, colour: str) -> None:
    box.sheet(z)
    kit.hill(box, edge, f"#ffffff {colour} {colour} {colour} {colour}", torn=7, crumple=0.13)


def winter(box: Box) -> None:
    box.sheet(61)
    kit.wisp(box, "980 40, 700 130, 520 150, 330 130", "#b4c0dc", 84)
    kit.wisp(box, "980 340, 780 300, 640 290, 560 262", "#b4c0dc", 58)
    kit.wisp(box, "-160 390, 100 430, 240 440, 380 490", "#b4c0dc", 64)
    for x, y, size in ((130, 560, 34), (175, 580, 26), (735, 640, 34), (780, 620, 44)):
        box.cut(kit.branches((x, y), -88, size, size * 0.16, 4, 4), "#56648a", gap=1)
    drift(box, 68, "-40 520, 120 545, 300 640, 560 680, 840 590", "#bcc8de")
    for x, y, size in ((425, 785, 24), (765, 750, 30)):
        box.cut(kit.branches((x, y), -88, size, size * 0.16, 4, 4), "#56648a", gap=1)
    drift(box, 80, "-40 700, 140 690, 380 770, 620 780, 840 720", "#d2dae8")
    bare_tree(box)
    drift(box, 92, "-40 790, 160 830, 420 870, 840 820", "#e6eaf2")
    drift(box, 104, "-40 990, 200 945, 500 960, 840 985", "#fafafa")
    for x, y, radius in ((650, 175, 58), (752, 330, 30), (540, 80, 26)):
        box.thread([(x, -10), (x, y)], "#dfe4f0", 0.9, 1)
        snowflake(box, (x, y), radius)
    kit.spots(box, kit.rect(0, 0, 800, 900), "#ffffff", 58, 3, shadow=0.4)


def coat(box: Box) -> None:
    box.sheet(112)
    kit.row(box, "20 1072, 70 1078, 140 1050", "#54445a", "fur", (55, 60), (175, 150), 14)
    box.strip(
        "296 850, 340 882, 372 868, 402 848, 420 858, 428 884",
        "#7a4838 #c87c44 #f0dcc4",
        60,
        38,
        25,
        22,
        26,
    )
    box.sheet(116)
    box.cut(
        DOG,
        "#c88048 #c88048 #c88048 #c88048 #f4e8d8",
        score="300 720, 280 820, 302 940, 312 1060",
        edge=0.8,
    )
    fur = kit.wash("#d8904c #a85c34 #6a4040 #44405c", (385, 740), (100, 900))
    flank = "240 720, 312 745, 322 860, 312 915, 280 930, 240 1010, 116 1010, 156 900, 212 818"
    kit.cover(box, flank, fur, "fur", 62, lambda at: 92 + (320 - at[0]) * 0.17)
    kit.cover(box, kit.oval(308, 840, 20, 62), "#f0e2d0", "fur", 58, 94)
    box.sheet(122)
    haunch = kit.wash("#f0dcc4 #b06c3c #6a4444", (290, 1075), (130, 960))
    leg = "150 950, 210 940, 246 990, 222 1044!, 266 1052, 282 1066, 276 1078!, 150 1080!, 116 1030"
    box.cut(leg, haunch, score="170 950, 200 1000, 180 1062, 270 1070", gap=3, edge=0.8)
    kit.cover(box, "140 965, 205 945, 238 985, 200 1030, 125 1035", haunch, "fur", 54, 112)
    claws = kit.points("330 1059, 340 1059, 256 1067, 266 1067")
    box.mark([kit.limb([(x, y), (x + 3, y + 10)], 1, 2) for x, y in claws], "#6a4840")
    kit.spots(box, kit.limb("230 780, 196 846, 150 906, 118 976", 34), "#ffffff", 11, 3.4)


def head(box: Box) -> None:
    skull = (
        "260 660, 296 654, 324 664, 340 668, 390 660!, 400 672, 390 690, 346 712, 312 748,"
        "250 742, 232 694"
    )
    box.cut(
        skull,
        kit.wash("#8a5034 #c88048 #f4e8d8", (260, 710), (392, 676)),
        score="250 690, 325 684, 392 666",
        gap=3,
    )
    box.lines("228 746, 270 760, 314 750", "#b82028", 14, gap=3)
    box.mark(kit.limb("350 697, 368 690, 388 683", 0.6, 1.8, 1.6), "#5a3830")
    box.bead((392, 666), 9, "#15121a", 1)
    kit.eye(box, (299, 686), 13, "#482418", (0.5, -0.4), 0, "#a86840", -32, white="#f8f0e0")
    box.lines("280 682, 294 673, 302 662", "#f0d4b0", 1, 5, 3)
    for angle, length in ((130, 84), (120, 104), (111, 116), (102, 102), (95, 78)):
        kit.leaf(
            box,
            (256, 668),
            angle,
            length,
            24,
            kit.any_of("#54302c #6a3c30"),
            -0.12,
            belly=1.3,
            edge=0.9,
        )
    lead = "308 758, 342 830, 356 960, 384 1075, 440 1106, 470 1090, 440 1080, 450 1112, 560 1098"
    box.thread(lead, "#c82028", 3.6)
    box.quill(kit.coil((426, 1044), 22, 5, tight=1), "#c82028", 8, 2)


def foreground(box: Box) -> None:
    box.lamp((500, 660), 150, "#ff8a30", 0.2)
    kit.leaf(box, (452, 742), 130, 32, 15, "#a8bc3c", 0.15)
    kit.leaf(box, (404, 520), 200, 32, 15, "#d8c844", 0.15)
    drift(box, 134, "-40 1110, 120 1095, 330 1140, 600 1150, 840 1075", "#ffffff")
    box.sheet(146)
    for x, y in ((40, 1148), (706, 1150), (760, 1096), (792, 1138)):
        tips = [kit.polar((x, y), 27, angle) for angle in range(-160, -10, 20)]
        stalks = [
            kit.limb([(x + 6, 1220), (x, y)], 5, 3),
            *(kit.limb([(x, y), tip], 1.6) for tip in tips),
        ]
        box.cut([*stalks, *(kit.oval(tip[0], tip[1], 4) for tip in tips)], "#4a4660")


def draw(box: Box) -> None:
    box.light(
        kit.Light(
            toward=-168, power=0.9, fill="#a4b4dc", ambient=0.6, spot=(380, 700, 760), focus=70
        )
    )
    summer(box)
    rims(box)
    absence = [kit.placed(hole, (-9, -3)) for hole in kit.inset(MAN, -14)]
    box.sheet(56)
    sky = kit.wash("#46567e #7282a8 #aab4cc #d8d6de", (520, -40), (300, 680))
    box.cut(kit.WHOLE, sky, holes=absence, fibre=1.3, crumple=0.14, edge=1, shadow=0.7)
    with box.outside(absence):
        winter(box)
    box.lamp((300, 632), 40, "#ffa838", 0.55)
    coat(box)
    head(box)
    foreground(box)
