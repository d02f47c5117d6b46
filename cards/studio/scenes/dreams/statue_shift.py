"""After closing, the guard takes the statue's shift, and each starts to become the other."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    between,
    circle,
    ellipse,
    fill,
    glow,
    linear,
    place,
    rect,
    ribbon,
    solid,
    stroke,
)
from cards.studio.kit.faces import head
from cards.studio.kit.figures import Face

CARD = Card(
    description=(
        "In a moonlit museum, a stout guard balances on a plinth under a stone urn while a "
        "marble woman, seated and wearing his cap, holds up his sandwich."
    ),
    hero="person",
    mood="tender",
    light="night",
    viewpoint="level",
    indoors=True,
    motifs=("moon",),
    themes=("work", "care", "disguise", "rest"),
    interaction=True,
)

MARBLE = "#c4d4d8"
COAT = "#7c3440"
WINDOW = kit.arch(490, 800, 400, 730)


def hall() -> Drawing:
    yield kit.backdrop(linear("#0c1c2c #1c3c4c@.7")), glow(490, 440, 560, "#4c8c9c", 0.7, 700)
    yield stroke(WINDOW, "#3c6474", 44), stroke(WINDOW, "#142c3c", 14)
    skyline = [rect(x, between(670, 740), 36, 140, "#6c9cac", 0.7) for x in range(280, 700, 30)]
    moon = glow(400, 210, 260, "#f0f8e8", 0.9), circle(400, 210, 50, "#fffce8")
    bars = "M356 60V800M490 60V800M624 60V800" + "".join(
        f"M280 {y}H700" for y in range(290, 800, 130)
    )
    yield (
        fill(WINDOW, linear("#4c809c #a8d0d0")),
        kit.clip(WINDOW, moon, skyline, stroke(bars, "#34607c", 4, 0.55)),
    )
    yield rect(0, 900, 800, 300, linear("#285060 #0c1824"))
    for row in range(7):
        near, far = 1 + (row + 1) ** 1.4 * 0.09, 1 + row**1.4 * 0.09
        for column in range(-8 + row % 2, 8, 2):
            corners = [
                (490 + (column + side) * 74 * z, 660 + 240 * z)
                for side, z in ((0, far), (1, far), (1, near), (0, near))
            ]
            yield fill(kit.polygon(corners), "#78a8b0", 0.14)
    yield fill("M300 900H690L620 1200H-40Z", linear("#b8e0dc/.4 #b8e0dc/0"), blur=8)
    for x, width in ((20, 84), (160, 50), (756, 70)):
        flutes = [stroke(f"M{at} 0V900", "#0c1c2c", 3, 0.4) for at in range(x + 8, x + width, 13)]
        yield (
            rect(x, 0, width, 910, kit.across("#102434 #2c5464")),
            flutes,
            rect(x - 10, 892, width + 20, 30, "#244454"),
        )
    yield fill("M330 190L470 230 360 1080H-40Z", linear("#d8f0e8/.2 #d8f0e8/0"), blur=14)


def marble(path: str, depth: float = 12, texture: Drawing = "") -> str:
    return solid(
        path,
        linear(f"#88a8bc {MARBLE}@.4 #f4f4e8", 110, 800, 400, 700),
        "#486c8c",
        "#ffffff",
        (1, -0.7),
        depth,
        texture,
    )


def plinth() -> Drawing:
    yield kit.contact_shadow(460, 1070, 380, 0.9)
    flutes = [stroke(f"M{x} 816V980", "#284860", 6, 0.4) for x in range(470, 620, 22)]
    yield solid(kit.box(450, 790, 176, 220), "#7ca0b0", "#243c54", "#d8f0f0", (-1, 0), 30, flutes)
    for slab in (kit.box(432, 772, 212, 28, 5), kit.box(432, 1000, 212, 56, 5)):
        yield solid(slab, "#8cb0bc", "#243c54", "#e8fcf8", (-0.4, -1), 12)


def urn() -> Drawing:
    yield kit.mirrored(stroke("M30-132Q86-146 60-84", "#587890", 9))
    belly = (
        "M-30 0L-18-14Q-72-50-64-88Q-58-110-24-118L-26-138-40-150H40L26-138 24-118"
        "Q58-110 64-88Q72-50 18-14L30 0Z"
    )
    frieze = (
        stroke("M-70-90Q0-76 70-90M-70-62Q0-48 70-62", "#304c68", 3),
        [kit.leaf(x, -68, 17, -40, "#304c68") for x in range(-62, 60, 16)],
    )
    yield solid(belly, "#88a8b8", "#243c58", "#ffffff", (-1, -1), 22, frieze)


def cloth(path: str, colour: str = COAT) -> str:
    return solid(path, colour, "#3c2438", None, (-0.5, -1), 9)


def guard() -> Drawing:
    yield cloth(
        "M540 650L590 646 610 690 668 672 676 696Q620 730 596 724Q570 700 540 650Z", "#243450"
    )
    yield fill("M666 668L682 664Q690 690 700 708Q690 718 680 706L670 696Z", "#141c2c")
    yield (
        cloth("M500 650H556L548 760H522Z", "#243450"),
        fill("M522 756H549V774H496Q496 762 522 756Z", "#141c2c"),
    )
    yield place(urn(), 536, 439, 1.05, 5)
    for side in (-1, 1):
        yield cloth(
            kit.taper(
                [
                    (536 + side * 30, 530),
                    (536 + side * 72, 486),
                    (536 + side * 70, 456),
                    (536 + side * 54, 412),
                ],
                [36, 28, 22, 19],
            )
        )
        hand = "M-8 20L-9 4-17-6Q-15-11-7-4L-6-18Q2-24 9-16L10 4 8 20Z"
        fingers = fill(hand, "#b88868"), stroke("M-1-18V-4M4-18V-4", "#74504c", 1.2)
        yield place(fingers, 537 + side * 49, 399 + side * 2, 1, side * -10, flip=side < 0)
    yield cloth(
        "M512 504H560L590 482 604 504 584 548Q614 610 600 670Q536 690 472 670Q458 610 488 548"
        "L468 504 482 482Z"
    )
    yield stroke("M472 622Q530 642 602 622", "#201c2c", 10), rect(516, 625, 16, 14, "#e0b868")
    yield [circle(524 - (y - 530) * 0.06, y, 3.6, "#e0b868") for y in range(532, 620, 22)]
    yield head(
        534,
        470,
        70,
        Face("#c89470", "bald", "#c8c8c8", "old", beard="moustache"),
        "proud",
        turn=-35,
    )


def sandwich() -> Drawing:
    yield (
        fill("M-30 4H30V-4H-30Z", "#d8a860"),
        stroke("M-29-6q7 5 14 0t14 0 14 0 14 0", "#68a048", 5),
    )
    yield stroke("M-27-10H28", "#d04838", 4), fill("M-32-12H32V-20L22-32H-20L-32-20Z", "#b8803c")
    yield fill("M-28-20H28L20-30H-18Z", "#fcecc4")


def statue() -> Drawing:
    yield solid(
        "M70 880H270V904H254V1066H230V904H110V1066H86V904H70Z",
        "#4c3438",
        "#141424",
        "#88a8b0",
        (1, -1),
        8,
    )
    yield marble("M366 1030L392 1026Q404 1052 440 1062Q446 1072 430 1073H368Z", 6)
    yield marble(kit.taper("222 690 268 748 290 750 346 680", [34, 29, 23, 16]), 7)
    yield (
        marble("M336 684L342 662Q360 654 392 654Q398 660 384 668Q366 680 352 690Z", 4),
        place(sandwich(), 370, 652, 1.1, -4),
    )
    yield marble("M178 590L212 600 210 646 240 680 150 690Q182 640 178 590Z", 9)
    gown = (
        "M166 654Q196 684 220 656Q262 700 246 730L232 776Q250 808 340 822Q384 830 384 870"
        "Q380 960 400 1036Q370 1060 330 1056Q280 1080 236 1062Q268 990 262 916"
        "Q190 930 140 892Q108 860 150 772Q128 690 166 654Z"
    )
    folds = [
        ribbon(line, [0, 7, 0], "#6c90a8", 0.65)
        for line in (
            "170 790 220 852 340 850",
            "160 810 200 880 320 876",
            "200 790 250 826 330 834",
            "350 860 346 960 366 1050",
            "326 880 312 970 318 1056",
            "294 900 288 990 270 1066",
            "224 672 226 720 208 770",
            "196 684 204 724 192 770",
        )
    ]
    yield marble(gown, 22, folds), stroke("M149 770Q190 784 233 772", "#88a4b8", 7)
    yield marble(kit.taper("168 680 168 740 184 790 240 808 284 816", [38, 33, 27, 22, 16]), 7)
    yield marble("M278 807Q304 804 332 824Q332 832 316 829L278 825Z", 4)
    yield marble("M146 690Q148 650 178 656Q194 680 190 716Q166 728 144 714Z", 7)
    profile = (
        "M164 540Q196 510 228 536Q234 550 234 560L246 582 235 587 237 594 232 598 234 603"
        "Q228 606 229 616Q222 626 204 618Q160 600 164 540Z"
    )
    yield marble(profile, 7), glow(208, 590, 20, "#f0988c", 0.8)
    yield (
        ribbon("208 564 217 569 227 565", [1, 3, 1], "#3c5878"),
        stroke("M232 598q-7 1-11-4M208 555q10-5 21-1", "#688098", 1.8),
    )
    for x, y in kit.spline("206 540 188 556 176 584 160 570 142 588 146 604 160 596 154 556", 4):
        yield kit.ball(x, y, between(9, 13), "#b8ccd4", (1, -1))
    yield (
        cloth("M152 552L138 520Q180 488 232 496L228 532Z"),
        stroke("M153 549L227 530", "#201c2c", 9),
    )
    yield (
        fill("M208 532L228 526 258 538Q230 544 208 532Z", "#141c2c"),
        circle(217, 513, 6, "#e0b868"),
    )


def torch() -> Drawing:
    yield (
        glow(420, 1100, 250, "#ffc870", 0.6, 70),
        kit.beam(590, 1122, 380, 193, 26, "#ffdc90", 0.8),
    )
    yield stroke("M596 1124l48 10", "#a07838", 15), ellipse(592, 1123, 6, 13, "#fff8d0", 1, 12)
    yield glow(370, 640, 90, "#ffd890", 0.3)


def draw() -> Drawing:
    yield hall(), plinth(), guard(), statue(), torch()
    yield kit.speckles(70, 180, 280, 460, 860, "#d8f8ff", 1.8)
