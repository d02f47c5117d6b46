"""A goat is eating the painted world, and its painter would like it back."""

from math import sin

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    between,
    blob,
    circle,
    clip,
    ellipse,
    fill,
    glow,
    jitter,
    linear,
    place,
    rect,
    ribbon,
    solid,
    stroke,
)
from cards.studio.kit.figures import Face, Outfit, Person, figure

CARD = Card(
    description=(
        "A shaggy black goat swallows a mountain landscape like a cloth, leaving pencilled "
        "paper behind, while a painter with sketched legs tugs at the other end."
    ),
    hero="animal",
    mood="funny",
    light="day",
    viewpoint="level",
    interaction=True,
    themes=("hunger", "art", "quarrel", "memory"),
)

CLOTH = (
    "M372 606C470 580 500 420 440 270C400 170 340 90 320-10H810V800Q770 840 730 812Q680 850 "
    "596 936C570 790 500 650 372 630Z"
)
BODY = (
    "-60 760 20 700 130 680 170 590 230 540 300 620 330 740 356 850 310 950 190 976 60 970 -60 950"
)
HEAD = "170 500 216 440 290 440 336 500 392 560 406 592 372 612 310 606 240 606 186 570"
PENCIL = "#56525e"


def sketch(path: str, opacity: float = 0.6) -> Drawing:
    yield (
        stroke(path, PENCIL, 2.4, opacity),
        place(stroke(path, PENCIL, 1.2, opacity * 0.6), 3, -3, 1, 0.3),
    )


def paper() -> Drawing:
    yield (
        kit.backdrop(kit.radial("#fffaea #ecdcbc", 0.4, 0.4, 0.9)),
        kit.speckles(500, 0, 0, 800, 1200, "#cdb894", 1.6),
    )
    yield sketch(
        "M-10 330L90 180L140 240L220 110L330 270L380 230L470 330M60 226l26 18l16-20l22 "
        "16M180 176l30 22l18-26l30 20M30 130q0-34 34-26q20-34 52-4q34-4 30 30Z"
    )
    yield [stroke(f"M{226 + n * 8} {134 + n * 12}l-22 42", PENCIL, 1.3, 0.45) for n in range(12)]
    yield sketch(
        "M340 900Q500 840 810 900M360 1010Q600 960 810 1030M440 880V820M440 830q-50 "
        "4-36-36q-6-44 36-42q44 0 36 44q10 36-36 34"
    )
    yield [
        sketch(f"M{x:.0f} {y:.0f}l-7-18m9 18l2-24m2 24l9-16")
        for x, y in kit.scatter(8, 400, 960, 500, 1190)
    ]


def scenery() -> Drawing:
    yield kit.backdrop(linear("#2c62cc #6aa8f0@.25 #d4f0f8@.5"))
    yield glow(640, 170, 170, "#fff6c0", 0.9), ellipse(640, 170, 46, 62, "#ffd840", 1, 26)
    yield (
        kit.turned(kit.cloud(520, 260, 90, 70, "#ffffff", "#a8c8f4"), 50, 520, 260),
        kit.turned(kit.cloud(770, 300, 90, 70, "#ffffff", "#a8c8f4"), -24, 770, 300),
    )
    peaks = "M380 616Q480 570 520 450L566 486Q610 420 640 300Q700 370 740 410L790 350L830 400V620Z"
    snow = fill(
        "M590 420L640 290L730 400L690 392L674 430L646 392L622 440ZM500 490L520 440L556 "
        "480L530 478ZM756 396L790 340L830 400L792 390Z",
        "#ffffff",
    )
    yield (
        fill(peaks, linear("#5a58ac #8c94d4")),
        clip(
            peaks,
            snow,
            fill("M640 300Q670 470 540 600H700L740 410Z", "#2c2c78", 0.35),
            kit.streaks(60, 480, 430, 800, 600, "#b8c0f0 #3c3c8c", 60, -50),
        ),
    )
    yield fill("M370 612Q600 590 810 500V960H370Z", linear("#3c9044 #9cd048@.4 #4ca038"))
    yield [
        place(
            kit.pine(0, 0, 30 + (x - 470) * 0.2, "#14543c"),
            x,
            604 - (x - 440) ** 2 / 1700,
            1,
            (x - 800) / 9,
        )
        for x in range(490, 810, 24)
    ]
    lake = "M380 616Q600 610 810 560V690Q660 710 560 654Q480 622 380 620Z"
    yield (
        fill(lake, linear("#a8e8f8 #1c84cc")),
        clip(lake, kit.streaks(50, 480, 570, 800, 700, "#ffffff", 50)),
    )
    yield place(
        [
            fill("M-26 0H26L16 12H-16Z", "#7a3828"),
            fill("M0-4V-58L30-4ZM-4-4V-44L-24-4Z", "#fffaea"),
        ],
        690,
        646,
        1,
        -20,
    )
    yield kit.grass(300, 500, 720, 800, 930, 22, "#2c8038 #c4e468", lean=-0.6)
    yield [
        kit.flower(
            x, y, between(7, 13), kit.any_of("#ffffff #f04830 #ffd840 #4868e0"), "#f8c030", 6
        )
        for x, y in kit.scatter_in("500 680 620 720 800 720 780 830 600 910", 56)
    ]
    yield kit.house(756, 768, 54, 44, "#fff6e0", "#e04028", "#345088", -20)


def cloth() -> Drawing:
    folds = [
        "380 612 490 500 500 270 420 -10",
        "380 614 510 510 570 290 570 -10",
        "380 616 540 540 690 360 810 130",
        "380 618 560 590 810 470",
        "380 622 540 660 730 812",
        "380 626 520 690 598 930",
    ]
    shade = kit.blurred([ribbon(line, [9, 24, 28, 6], "#141c58", 0.36) for line in folds], 4)
    ridges = [place(ribbon(line, [3, 9, 8, 0], "#ffffff", 0.42), -8, -11) for line in folds]
    yield place(fill(CLOTH, "#6a5448", 0.45, 10), -12, 20), clip(CLOTH, scenery(), shade, ridges)
    yield ribbon(
        "376 604 452 540 472 420 440 270 376 140 320 -10",
        [2, 10, 20, 30, 16],
        kit.across("#e4ecfa #9cb4e0"),
    )


def shag(outline: str, count: int, length: float, angle: float) -> Drawing:
    yield fill(blob(outline), "#1a1626")
    yield kit.fur(
        outline,
        count,
        lambda x, y: angle + 16 * sin(x / 34 + y / 60),
        lambda x, y: kit.ramp(
            "#0e0c18 #221e34 #46446a #7c80a8", 0.62 - (y - 480) / 1300 + jitter(0.3)
        ),
        length,
        0.22,
    )


def goat() -> Drawing:
    for line in (
        "60 920 84 1020 70 1100",
        "280 900 322 1010 346 1100",
        "0 920 -4 1030 14 1130",
        "220 920 232 1030 240 1134",
    ):
        x, y = kit.points(line)[-1]
        yield (
            kit.shaded(kit.taper(line, [84, 44, 36, 30]), "#1e1a2c", (1, -1), 8),
            fill(f"M{x - 17} {y - 6}h33l10 30h-19l-3-14l-3 14h-21Z", "#9a8468"),
        )
    yield (
        kit.grass(260, -10, 1130, 370, 1200, 36, "#3c9044 #a4d450 #2a7038"),
        shag(BODY, 1700, 84, 96),
    )
    for x, y in kit.spline("6 716 70 696 136 680", 4):
        top = (x + jitter(20), y - between(24, 86))
        yield (
            stroke(kit.curve([(x, y + 10), (x - 4, y - 16), top]), "#3c9044", 3.5),
            kit.leaf(x, y, 30, -90 + jitter(60), "#7cbc48"),
            kit.flower(*top, between(17, 25), kit.any_of("#f04830 #ffc820 #4868e0"), "#5a3020", 8),
        )
    yield (
        stroke("M176 620Q230 720 322 716", "#d03828", 15),
        kit.shaded("M296 724q-22 6-22 40l-8 12h60l-8-12q0-34-22-40Z", "#f0b830", (1, -1), 9),
        circle(296, 780, 7, "#8a5820"),
    )


def horn(line: str, colour: str) -> Drawing:
    shape = kit.taper(line, [52, 44, 30, 3])
    ridges = [
        place(stroke("M0-30Q8 0 0 30", "#6a4830", 3, 0.6), x, y, 1, a)
        for x, y, a in kit.along(line, 7)
    ]
    yield kit.shaded(shape, colour, (1, -1), 12, ridges)


def face() -> Drawing:
    yield (
        horn("276 460 262 360 190 296 110 310", "#a88458"),
        horn("230 470 190 380 100 360 44 420 56 490", "#dcb478"),
    )
    yield [
        ribbon(
            [(330 + n * 3, 640), (338 + n * 4, 690), (344 + n * 2 + jitter(14), between(730, 790))],
            [13, 11, 0],
            kit.any_of("#c8c8d8 #8c8cac #f0ece8"),
        )
        for n in range(-6, 8)
    ]
    yield (
        kit.shaded(blob("240 590 320 616 384 630 380 656 320 660 250 634"), "#46446a", (1, -1), 8),
        fill("M344 620h36l-2 14h-34Z", "#fffaea"),
        stroke("M356 621v12M368 621v12", "#8c8cac", 1.5),
    )
    blaze = (
        ribbon("268 440 322 500 388 574", [36, 26, 46], "#d8d4dc", 0.9),
        glow(376, 590, 66, "#b8b0c8"),
    )
    yield solid(
        blob(HEAD), "#322e4c", "#0e0c18", "#b8c4f0", (1, -1), 18, [shag(HEAD, 420, 26, 50), blaze]
    )
    yield (
        ribbon("366 560 380 574 396 572", [3, 10, 3], "#1a1020"),
        stroke("M374 612Q310 616 284 590l-8 6", "#d0c8dc", 3.5),
    )
    yield kit.leaf(206, 494, 150, 150, "#46446a"), kit.leaf(196, 500, 118, 150, "#d98c94")
    eye = kit.oval(272, 514, 28, 23)
    yield (
        fill(eye, kit.radial("#fff0a0 #f0a820")),
        clip(eye, fill(kit.box(252, 514, 34, 11, 5), "#0e0c18"), rect(240, 486, 66, 24, "#626490")),
        stroke("M242 510H302", "#0e0c18", 5),
    )
    yield [
        kit.leaf(250, 446, between(36, 60), angle, kit.any_of("#221e34 #46446a"))
        for angle in range(-130, 60, 18)
    ]


def painter() -> Drawing:
    person = Person(
        "slim",
        Face("peach", "tousled", "#c8602c", beard="moustache", hat="cap", hat_colour="#28305c"),
        Outfit("shirt", "#e8482c", "#f4e8cc", scarf="#ffc820"),
    )
    man = figure(
        628,
        1150,
        330,
        person,
        "pull",
        "shouting",
        facing=-1,
        near_hand=(602, 940),
        far_hand=(600, 922),
        wind=0.8,
        shadow=False,
    )
    x, y = man.hips
    legs = (
        "M-28-14L-70 46L-112 92l-20-16l-8 10l32 28L-48 64L-4 22L-22 66L-14 108l-30 4v10H8L4 "
        "70L28 14L24-14"
    )
    hatching = "".join(f"M{-20 - n * 9} {n * 11}l14 8" for n in range(8))
    yield place(
        [
            fill(legs, "#fffaea"),
            sketch(legs, 1),
            stroke(legs, "#48444c", 3),
            sketch(hatching),
            sketch("M-140 128H40M-100 136H10"),
        ],
        x,
        y,
    )
    yield clip(
        f"M400 700H820V{y - 12}H{x + 40}l-14 10l-8-12l-12 14l-10-14l-12 12l-10-14L400 {y - 14}Z",
        man.svg,
    )
    yield kit.shaded(
        blob("690 1150 720 1124 770 1134 760 1160 740 1162 726 1180"), "#c8945c", (1, -1), 5
    )
    yield [
        circle(px, py, 6, kit.any_of("#f04830 #4868e0 #3c9044"))
        for px, py in kit.points("706 1152 720 1138 738 1136 754 1144")
    ]


def last_tuft() -> Drawing:
    yield kit.streaks(
        240, -20, 1070, 330, 1200, "#a4d450 #6cb448 #3c9044 #c8e078", 190, -4, 20, 0.9
    )
    yield kit.contact_shadow(170, 1134, 260)


def draw() -> Drawing:
    yield paper(), last_tuft(), goat(), cloth(), face(), painter()
