"""Every key in the land has come courting, and the lock opens for the hairpin who sweeps up."""

from math import cos, sin

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    across,
    circle,
    ellipse,
    fill,
    glow,
    jitter,
    linear,
    place,
    rect,
    solid,
    stroke,
)
from cards.studio.kit.expressions import Mood, eyes, features

CARD = Card(
    description=(
        "A crowned brass padlock on a velvet cushion springs open, blushing at a hairpin with a "
        "broom, while ornate keys with roses queue and faint on the steps."
    ),
    hero="object",
    mood="funny",
    light="lamplit",
    viewpoint="crowd",
    indoors=True,
    themes=("love", "secret", "power"),
    interaction=True,
)

INK = "#1c1420"
BRASS = "#fff0b0 #e8b048@.35 #a86428@.75 #5c3020"
LOCK = (
    "M0-120C60-150 160-140 164-40C166 60 90 140 0 156C-90 140-166 60-164-40C-160-140-60-150 0-120Z"
)


def hall() -> Drawing:
    yield kit.backdrop(kit.radial("#5c9488 #24545c@.45 #0c1c2c", 200, 520, 860))
    for inset in range(4):
        yield stroke(
            kit.arch(250, 900, 400 + inset * 170, 700 + inset * 100),
            "#081824",
            30,
            0.22 + inset * 0.1,
        )
        yield stroke(kit.arch(250, 900, 366 + inset * 170, 683 + inset * 100), "#b8c898", 2, 0.2)
    yield kit.turned(stairs(), -13, 400, 800)
    yield kit.blurred(kit.beam(-40, -200, 1350, 80, 17, "#ffe8b0", 0.8), 12)
    yield glow(140, 690, 260, "#ffe8b0", 0.9), glow(140, 850, 170, "#ffe8b0", 0.8, 34)


def cushion() -> Drawing:
    yield kit.contact_shadow(340, 742, 250, 0.9)
    velvet = "M140 660Q340 620 540 660Q520 696 544 730Q340 764 136 730Q160 696 140 660Z"
    yield solid(
        velvet,
        linear("#c03c48 #58142c"),
        "#380c24",
        "#f89078",
        (1, -1),
        20,
        [stroke("M146 694Q340 724 534 694", "#e8b048", 3), kit.contact_shadow(340, 676, 130, 0.9)],
    )
    for x in (140, 540):
        yield (
            kit.ball(x, 696, 7, "#e8b048"),
            [stroke(f"M{x} 700l{k * 3} 36", "#d8a048", 2) for k in range(-3, 4)],
        )


def engraving() -> Drawing:
    for x, y, size, turn in (
        (54, 92, 24, 0),
        (96, 56, 20, 1),
        (122, -66, 17, 2),
        (84, -96, 17, 3),
        (42, -94, 13, 4),
    ):
        scroll = [
            (x + cos(k * 0.7 + turn) * size * 0.88**k, y + sin(k * 0.7 + turn) * size * 0.88**k)
            for k in range(15)
        ]
        yield (
            stroke(kit.curve(scroll), "#7c4420", 2.4, 0.6),
            place(stroke(kit.curve(scroll), "#fff0b8", 1.2, 0.7), 1.5, 2),
        )
    yield glow(84, 22, 56, "#e84848", 0.8)


def padlock() -> Drawing:
    shackle = "M-92-120V-250C-92-370 96-380 104-262V-226"
    yield (
        stroke(shackle, "#38485c", 42),
        place(stroke(shackle, "#90a8b0", 26), 4, -3),
        place(stroke(shackle, "#fff8dc", 6, 0.9), 11, -8),
    )
    yield (
        ellipse(-92, -130, 31, 13, "#b87830"),
        ellipse(96, -133, 29, 12, "#f0c868"),
        ellipse(96, -136, 19, 6, INK),
    )
    yield glow(100, -180, 70, "#fff0c0", 0.8), kit.star(102, -180, 15)
    crown = "M-34-118L-46-176-22-154 0-190 22-154 46-176 34-118Z"
    yield (
        fill(crown, across("#a86428 #fff0b0")),
        [kit.ball(x, y, 6, "#fff4e0") for x, y in ((-46, -178), (0, -192), (46, -178))],
    )
    yield place(fill(LOCK, "#5c3020"), -14, 5)
    patina = kit.speckles(300, -170, -150, 170, 160, "#5c8868 #8c5424 #fff0b0", 2.4, 0.3)
    border = place(
        [stroke(LOCK, "#7c4420", 9, 0.4), stroke(LOCK, "#fff0c0", 6, dash="0.1 15")], scale=0.91
    )
    yield solid(
        LOCK,
        kit.radial(BRASS, 0.75, 0.25, 0.95),
        "#5c3020",
        "#fff8d8",
        (1, -1),
        24,
        [patina, border, place(kit.mirrored(engraving()), 10)],
    )
    yield place(eyes("joy", 12, (1, 0.3), iris="#2c6868", size=1.15), 14, -26, 1.9)
    keyhole = "M2 50a15 15 0 1 1 16 0l7 36H-5Z"
    yield stroke(keyhole, "#fff0b8", 7), fill(keyhole, "#601828")


def hairpin() -> Drawing:
    wire = "M-20 0L-16-70-23-86-13-102-22-118-13-134-20-150-20-190C-22-228 22-228 20-190L17-70 22 0"
    yield (
        kit.contact_shadow(0, 2, 50, 0.6),
        stroke(wire, INK, 7),
        place(stroke(wire, "#d8b888", 1.5), 2, -1),
    )
    yield (
        circle(-9, -196, 2.6, INK),
        circle(4, -196, 2.6, INK),
        stroke("M-8-185q5 8 11 0", INK, 1.8),
    )
    yield circle(-20, -1, 5.5, INK), circle(22, -1, 5.5, INK)
    yield (
        stroke("M-20-166Q0-158 20-166", "#d85048", 7),
        kit.leaf(20, -166, 34, -20, "#d85048"),
        kit.leaf(20, -166, 28, 20, "#b83840"),
    )
    yield (
        stroke("M46-176L70-44", "#6c4024", 5),
        stroke("M19-142Q34-112 54-130", INK, 3.5),
        circle(54, -130, 5, INK),
    )
    yield [
        stroke(f"M70-48Q{72 + k * 3}-26 {78 + k * 4.5} 0", kit.any_of("#d8a050 #a87038 #f0c878"), 3)
        for k in range(-5, 6)
    ]
    yield stroke("M63-42l15-3", "#6c2c24", 4)


def rose(x: float, y: float) -> Drawing:
    yield (
        kit.ball(x, y, 12, "#e03848"),
        stroke(f"M{x - 7} {y}q2-9 10-5t-2 9q-5-2-1-5", "#701428", 1.6),
    )


def key(metal: str, mood: Mood, bow: float) -> Drawing:
    """Standing on its bit, and bent `bow` to the right at the head."""
    shaft = f"M0 0Q{-bow * 0.6} -100 {bow} -176"
    rings = "".join(kit.oval(*kit.polar(bow * 1.4, -214, 38, 90 + k * 60), 14) for k in range(6))
    dark = kit.darker(metal, 0.6)
    yield fill("M0-6H38V-18H26V-28H38V-52H24V-42H14V-52H-4Z", linear(f"{metal} {dark}"))
    for path, width in ((shaft, 15), (rings, 8)):
        yield stroke(path, dark, width), place(stroke(path, metal, width * 0.55), 1.5, -1)
    yield kit.ball(bow * 1.4, -214, 35, metal)
    yield features(bow * 1.4, -220, 62, mood, turn=15, tilt=bow, gaze=(0.7, -0.7), blush=0.2)
    yield place(fill("M0 0L-20-10V10L20-10V10Z", "#e8dcc8"), bow * 0.75, -158, 0.9, bow)
    yield stroke("M2-124Q36-104 58-124", metal, 4), stroke("M54-106L68-154", "#58885c", 3)
    yield kit.leaf(61, -132, 20, -20, "#58885c"), rose(69, -158)


def suitors() -> Drawing:
    yield (
        kit.contact_shadow(420, 900, 60, 0.9),
        place(key("#c89060", "crying", 18), 420, 900, 0.8, flip=True),
    )
    yield place(key("#d8a050", "asleep", -24), 290, 990, 1.05, -98)
    yield place(key("#a8b8bc", "surprised", -20), 500, 1190, 1.3, 4, flip=True)
    yield place(key("#c89040", "angry", 16), 750, 1330, 1.9, -4, flip=True)
    yield place(key("#98a8b0", "sad", 20), 130, 1390, 1.35, 6)
    yield [
        kit.leaf(x, y, 15, jitter(180), "#e85058") for x, y in kit.scatter(26, 160, 860, 640, 1180)
    ]


def stairs() -> Drawing:
    for step in range(9):
        y = 750 + step * 44 + step**2 * 2.6
        stone = kit.ramp("#588078 #203844", step / 8)
        carpet = kit.ramp("#d85850 #7c2438", step / 8)
        yield rect(-200, y, 1200, 110, linear(f"{stone} #1c3440@.3 #0c1c28"))
        yield rect(
            330 - step * 44, y, 500 + step * 10, 110, linear(f"{carpet} #781c30@.35 #381024")
        )
        yield stroke(f"M-200 {y}H1000", "#e8c890", 1.5, 0.3)


def draw() -> Drawing:
    yield (
        hall(),
        glow(520, 420, 420, "#f8c870", 0.4),
        place(kit.turned(cushion(), -13, 340, 700), 190, -90, 1.15),
    )
    yield (
        place(padlock(), 490, 490, 1.36, -27, flip=True),
        place(hairpin(), 150, 850, 1.5, -9, flip=True),
    )
    yield suitors(), kit.speckles(70, 20, 160, 260, 820, "#fff0c0", 2)
