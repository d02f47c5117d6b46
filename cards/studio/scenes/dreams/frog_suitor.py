"""Seven frogs court a heron by posing as one; she is not what she seems either."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import Drawing, between, circle, ellipse, fill, glow, ribbon, stroke

CARD = Card(
    description=(
        "Seven stacked frogs in a feather cloak and reed beak offer a lily to a blushing heron,"
        " inside whose open wing a fish works levers."
    ),
    hero="animal",
    mood="funny",
    light="pale",
    viewpoint="level",
    themes=("disguise", "love", "teamwork", "secrets"),
    interaction=True,
)

INK = "#1c3028"
GREYS = "#8894b4 #a4aec8 #6c789c #c4cadc"
STACK = (
    (205, 965, 1.4, -3),
    (210, 822, 1.16, 6),
    (228, 700, 1.02, 7),
    (226, 590, 0.92, -10),
    (190, 492, 0.84, -18),
    (166, 398, 0.8, -2),
    (196, 296, 0.92, 18),
)


def marsh() -> Drawing:
    yield kit.backdrop(kit.linear("#a8d4cc #e4f0dc@.3 #fdf0e0@.55 #c4e0d0@.72 #5c9c94"))
    yield glow(400, 430, 380, "#fff8e8")
    for base, colour, height in ((830, "#c0dccc", 330), (870, "#a0c8b8", 210)):
        yield kit.grass(170, -20, base, 820, base + 14, height, colour, 7, 0)
    yield (
        kit.wisps(16, 780, 900, "#f8f8ec", 0.7, 10),
        kit.streaks(130, 0, 890, 800, 1200, "#f0f8e8 #58948c", 110, 0, 3, 0.5),
    )
    for x, y in kit.scatter(16, 0, 920, 800, 1200):
        yield pad(x, y, (y - 820) / 6)
    for x in (8, 34, 764, 790):
        top = between(420, 700)
        yield (
            ribbon([(x, 1200), (x + 6, 900), (x - 6, top)], [8, 3], "#48806c"),
            stroke(f"M{x - 5} {top + 20}l2 60", "#80604c", 16),
        )


def willow() -> Drawing:
    for x in range(-10, 830, 26):
        drop = between(50, 130) + abs(x - 400) ** 2 / 1100
        yield kit.faded(
            kit.frond(
                [(x, -30), (x + 10, drop / 2), (x + 4, drop)], 30, "#68a890 #88bc98 #a8d0a0", 2
            ),
            between(0.4, 0.9),
        )


def pad(x: float, y: float, radius: float) -> Drawing:
    yield ellipse(x + 4, y + 6, radius, radius * 0.26, "#286060", 0.4)
    yield kit.place(
        fill("M.3 .3L.9 .42A1 1 0 1 0 .6 .8Z", kit.radial("#a8d078 #48905c")),
        x,
        y,
        radius,
        squash=0.26,
    )


def frog(index: int) -> Drawing:
    skin = ("#58a030", "#88c030", "#48a050", "#a0c838")[index % 4]
    limb = kit.darker(skin, 0.2)
    knee = 92 if index == 0 else 66
    leg = f"M22 40L{knee} 30L42 76l20 6m-20-6 8 11"
    yield kit.mirrored(
        [
            stroke(leg, kit.darker(skin, 0.5), 16),
            stroke(leg, skin, 12),
            stroke("M36 6Q74-6 54-52", limb, 11),
            stroke("M54-52l-12-10m12 10 1-15m-1 15 12-9", limb, 6),
        ]
    )
    yield ellipse(0, 22, 45, 44, kit.radial(f"#fcf8c0 #e8ec98@.55 {skin}@.7 {limb}"))
    yield ellipse(
        0,
        -18,
        53,
        32,
        kit.radial(f"{kit.lighter(skin)} {skin}@.5 {kit.darker(skin, 0.35)}", 0.6, 0.3, 0.7),
    )
    yield kit.speckles(12, -36, -38, 36, -22, "#286028", 3)
    look = ((0, 0), (4, -3), (-4, 0), (0, -5), (5, 0), (2, -4), (4, 1))[index]
    for x in (-25, 27):
        yield (
            kit.ball(x, -42, 18, skin),
            circle(x, -42, 13, "#fffce0"),
            circle(x + look[0], -42 + look[1], 6.5 if index else 3.5, INK),
            circle(x + look[0] + 2, -45 + look[1], 1.8, "#ffffff"),
        )
        if index in (2, 4, 6):
            yield fill(f"M{x - 14}-43a14 14 0 0 1 28 0Z", limb)
    if index == 0:
        yield (
            fill(kit.box(-32, -18, 64, 17, 8), "#fffce8"),
            stroke(kit.box(-32, -18, 64, 17, 8) + "M-16-18v17M0-18v17M16-18v17", INK, 2),
        )
        yield [
            kit.leaf(x, y, 16, a, "#ffffff")
            for x, y, a in ((-66, -30, 200), (70, -26, -20), (-72, -8, 170))
        ]
    elif index == 3:
        yield ellipse(2, -6, 10, 11, "#882c3c")
    else:
        yield stroke("M-36-8Q0-24 38-8" if index == 1 else "M-38-16Q0 8 40-16", INK, 3)
    yield glow(-40, -8, 14, "#f87878", 0.7), glow(42, -8, 14, "#f87878", 0.7)


def plume(x: float, y: float, length: float, angle: float, colour: str) -> str:
    vane = [
        fill(
            "M0 0C20-18 70-17 100 0C70 15 20 16 0 0",
            kit.across(f"{kit.darker(colour, 0.3)} {colour}@.6 {kit.lighter(colour, 0.3)}"),
        ),
        stroke("M4 0H92", "#f8f8f8", 1, 0.6),
    ]
    return kit.place(vane, x, y, length / 100, angle)


def suitor() -> Drawing:
    yield pad(205, 1090, 180)
    yield fill(kit.blob("200 610 100 700 60 860 200 880 330 860 320 700 260 620"), "#404868")
    for index, (x, y, size, lean) in reversed(list(enumerate(STACK))):
        yield kit.place(frog(index), x, y, size, lean)
    for row in range(6):
        y = 830 - row * 42
        for column in range(4 - row // 3):
            yield plume(
                128 + row * row * 1.9 - column * 22,
                y - column * 4,
                130 - row * 8,
                104 + column * 13,
                kit.any_of(GREYS + " #f4f0e8 #b08868"),
            )
        for column in range(2):
            yield plume(
                300 - row * row + column * 16,
                y,
                112 - row * 7,
                82 - column * 14,
                kit.any_of(GREYS + " #f4f0e8"),
            )
    for angle in (190, 208, 226):
        yield plume(180, 252, 130, angle, "#404868")
    yield (
        fill("M214 276L392 352L206 312Z", kit.linear("#f0cc68 #b88030")),
        stroke("M212 294L390 352M250 292l-6 28M296 312l-4 18", "#80541c", 2),
    )
    yield stroke("M214 278L150 268M208 310L146 284", "#d84860", 3)


def lily() -> Drawing:
    yield (
        stroke("M262 572Q300 590 330 560", "#88b830", 11),
        stroke("M316 610Q340 540 384 500", "#38784c", 6),
        circle(334, 558, 9, "#88b830"),
    )
    yield glow(394, 476, 120, "#ffb0c0", 0.6)
    for length, step, paint in ((82, 26, "#d83870 #ffa8c0"), (64, 35, "#f06890 #fff0f0")):
        yield [
            kit.leaf(386, 500, length, angle, kit.across(paint)) for angle in range(-160, 26, step)
        ]
    yield circle(390, 492, 10, "#ffd040")


def heron() -> Drawing:
    for x, leg in ((590, "600 850 580 980 592 1110"), (664, "640 850 668 980 662 1096")):
        yield (
            stroke(kit.oval(x, 1104, 46, 9), "#f0f8e8", 2.5),
            ribbon(leg, [16, 10, 9], "#b88848"),
            kit.ball(*kit.points(leg)[1], 11, "#c89850"),
        )
    for index in range(7):
        yield plume(670, 780, 190, 40 + index * 6, kit.any_of(GREYS))
    body = (
        "M500 250C500 200 570 186 620 216C700 266 690 370 630 450C590 506 580 550 630 590C730 630"
        " 770 760 730 850C660 910 540 890 490 800C450 720 470 640 490 580C510 480 600 410 612 "
        "340C618 300 590 284 560 296C530 304 504 286 500 250Z"
    )
    down = kit.streaks(420, 460, 190, 770, 900, "#f8f8fc #7884ac #98a4c4", 46, 100, 4, 0.55)
    yield (
        fill("M514 240L398 342L534 288Z", kit.linear("#ffc858 #d87830")),
        stroke("M400 340L526 268", "#884420", 2),
    )
    yield kit.solid(
        body,
        "#bcc4dc",
        "#4c5484",
        "#ffffff",
        (-1, -0.5),
        30,
        [down, stroke("M606 380Q520 490 498 620", "#38406c", 6, dash="14 18")],
    )
    for tip in ("730 210 760 260", "700 240 740 310"):
        yield ribbon(f"520 216 580 198 650 206 {tip}", [8, 28, 10, 4, 0], "#303860")
    yield (
        glow(566, 272, 38, "#ff5880"),
        ellipse(548, 244, 16, 13, "#fffbe8"),
        circle(543, 247, 8, INK),
        fill("M530 246Q544 222 566 242Z", "#8088b8"),
        stroke("M530 246L566 241l12-8m-20 8 10-13m-20 14 6-14", INK, 3),
    )
    yield [plume(500 + i * 5, 650 + i * 22, 110, 108 - i * 3, "#eef0f8") for i in range(5)]


def cockpit() -> Drawing:
    hatch = kit.oval(618, 764, 92, 88)
    cogs = [
        (
            stroke(kit.oval(x, y, r), "#a87838", 13, dash="1 17"),
            stroke(kit.oval(x, y, r - 5), "#a87838", 8),
        )
        for x, y, r in ((560, 712, 30), (686, 720, 24))
    ]
    yield (
        fill(hatch, kit.radial("#387878 #142838")),
        kit.clip(hatch, cogs, kit.rect(520, 812, 200, 50, "#58b8c0", 0.7)),
    )
    yield (
        stroke("M566 850L548 776M590 850L584 796", "#e8c070", 6),
        kit.ball(548, 772, 10, "#e83040"),
        kit.ball(584, 792, 9, "#e83040"),
    )
    yield (
        fill(
            "M656 802Q680 770 706 772L690 806L698 838Q670 834 656 802ZM622 708Q660 686 684 "
            "730L676 766Z",
            "#e84828",
        ),
        kit.shaded(
            kit.blob("576 738 616 706 660 730 672 806 636 800 596 776"),
            "#ff8828",
            depth=10,
            texture=kit.scales(616, 756, 690, 830, "#ff9838 #f87820", "#ffd890", 12),
        ),
    )
    yield (
        ribbon("620 772 586 778 554 774", [20, 12, 7], "#ffc060"),
        ribbon("640 790 612 802 588 796", [20, 12, 7], "#ffc060"),
    )
    yield (
        circle(614, 734, 13, "#ffffff"),
        circle(609, 732, 6, INK),
        stroke("M600 716l26 4M636 730q8 20-12 34", "#a03818", 3),
        ellipse(578, 742, 8, 10, "#e84828"),
        ellipse(576, 742, 3, 5, INK),
    )
    yield stroke(hatch, "#d8b060", 10), stroke(hatch, "#68482c", 4, dash="0.1 20")
    for index in range(8):
        yield plume(
            580 + index * 12,
            640 + index * 2,
            230 - abs(index - 3) * 12,
            -32 + index * 7,
            kit.any_of(GREYS),
        )


def dragonfly() -> Drawing:
    yield [kit.leaf(0, 0, 56, angle, "#78b8d8", 0.7) for angle in (-60, -25, -120, -155)]
    yield ribbon("0 0 30 16 66 18", [12, 6, 3], "#2880b8")
    for x in (-14, 0):
        yield circle(x, -4, 10, "#2880b8"), circle(x, -4, 8, "#ffffff"), circle(x - 3, -2, 3, INK)


def draw() -> Drawing:
    yield (
        marsh(),
        willow(),
        heron(),
        cockpit(),
        suitor(),
        lily(),
        kit.place(dragonfly(), 420, 950, 1.15),
    )
    yield kit.grass(50, 0, 1200, 800, 1220, 110, "#306858 #488860", 8)
