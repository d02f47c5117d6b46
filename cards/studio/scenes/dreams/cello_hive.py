"""Bees have made a concert hall of a cello that its owner can no longer play."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import Drawing, circle, ellipse, fill, glow, ribbon, stroke
from cards.studio.kit.figures import Face, Outfit, Person, figure

CARD = Card(
    description=(
        "A cello leans in an attic, opened to show a glowing honeycomb where an orchestra of "
        "bees plays, while an old woman with her arm in a sling listens."
    ),
    hero="object",
    mood="calm",
    light="day",
    viewpoint="cut-away",
    indoors=True,
    themes=("music", "home", "memory", "time"),
)

BODY = (
    "M0-330C90-330 176-290 178-190C178-140 156-120 164-88C116-84 106 30 184 50C184 90 226 130 226"
    " 200C226 310 120 346 0 346C-120 346-226 310-226 200C-226 130-184 90-184 50C-106 "
    "30-116-84-164-88C-156-120-178-140-178-190C-176-290-90-330 0-330Z"
)
HOLLOW = (
    "M0-286C80-286 144-256 144-190C144-130 94-100 94-30C94 60 192 110 192 200C192 286 100 312 0 "
    "312C-100 312-192 286-192 200C-192 110-94 60-94-30C-94-100-144-130-144-190C-144-256-80-286 "
    "0-286Z"
)
INK = "#38180c"


def attic() -> Drawing:
    yield kit.backdrop(kit.linear("#40345c #8070a0@.5 #584878"))
    for x in range(0, 800, 58):
        yield kit.rect(x, 0, 55, 960, kit.any_of("#9080b0 #584878 #786898"), 0.35)
    yield kit.streaks(200, 0, 0, 800, 940, "#b0a0c8 #382c58", 130, 90, 2.5, 0.3)
    for rafter in ("M-40 420L400-60", "M840 420L400-60", "M-40 180L190-60", "M840 180L610-60"):
        yield stroke(rafter, "#2c2044", 58), kit.place(stroke(rafter, "#9880a0", 5, 0.7), 0, 38)
    yield (
        glow(620, 330, 230, "#fff0d0", 0.8),
        circle(620, 330, 64, kit.radial("#ffffff #d8ecf8")),
        stroke(kit.oval(620, 330, 66) + "M554 330h132M620 264v132", "#584060", 10),
    )
    yield kit.rect(0, 940, 800, 260, kit.linear("#584468 #80606c"))
    yield [
        stroke(f"M{600 + (x - 600) * 0.45} 940L{x} 1200", "#2c2044", 3, 0.6)
        for x in range(-800, 1200, 110)
    ]
    yield (
        kit.streaks(90, 0, 950, 800, 1200, "#b890a0 #382848", 80, -14, 2, 0.4),
        glow(420, 1120, 380, "#ffc868", 0.7, 100),
    )


def lumber() -> Drawing:
    sheet = (
        "M-20 620Q40 570 100 620Q130 700 128 790Q190 800 200 860L214 1020Q160 1040 120 1022Q50 "
        "1050-20 1030Z"
    )
    folds = [
        ribbon([(x, 640 + x), (x + 14, 860), (x * 1.3, 1030)], [0, 16, 6], "#584878", 0.5)
        for x in (10, 56, 100, 150)
    ]
    yield (
        kit.contact_shadow(90, 1034, 190),
        kit.solid(sheet, "#b0a0c4", "#483868", "#fff0d8", (1, -1), 30, folds),
    )
    for x, y, angle in ((90, 1120, -14), (190, 1160, 12)):
        page = [
            kit.rect(-60, -40, 120, 80, "#e8d8c8"),
            [stroke(f"M-50 {row}H50", "#786078", 1.6) for row in range(-28, 32, 9)],
            kit.speckles(12, -46, -28, 46, 28, "#382848", 5, 1),
        ]
        yield kit.place(kit.place(page, angle=angle), x, y, squash=0.5)
    spokes = range(-40, 111, 30)
    yield [
        stroke(kit.polyline([(20, 400), kit.polar(20, 400, 150, a)]), "#e0d8f0", 1.3, 0.5)
        for a in spokes
    ]
    yield [
        stroke(kit.polyline([kit.polar(20, 400, r, a) for a in spokes]), "#e0d8f0", 1.2, 0.5)
        for r in range(30, 140, 22)
    ]
    for x, y in ((450, 30), (500, 86)):
        yield (
            stroke(f"M{x} {y}v50", "#d8c0a0", 2),
            [
                kit.frond(
                    [(x, y + 44), (x + d / 2, y + 90), (x + d, y + 136)],
                    13,
                    "#687860 #b090d8 #c8a8e8",
                )
                for d in (-22, -6, 8, 22)
            ],
        )
    yield (
        stroke("M590 1130L770 1050", "#682818", 7),
        stroke("M596 1142L774 1062", "#f8e8c8", 3),
        stroke("M596 1128l6 12M768 1052l5 10", "#281420", 9),
    )


def cellist() -> Drawing:
    door = kit.arch(716, 944, 140, 370)
    yield fill(door, kit.linear("#f8e8d8 #c8b0c8")), stroke(door, "#382848", 14)
    woman = Person("elder", Face("tan", "bun", "#f0ecf0", age="old"), Outfit("dress", "#38787c"))
    listener = figure(
        728,
        950,
        310,
        woman,
        "stand",
        "tender",
        facing=-1,
        near_hand=(690, 772),
        far_hand=(690, 744),
        nod=8,
    )
    yield listener.svg, fill("M712 738L704 790Q736 812 760 786Z", kit.across("#ffffff #c8c0d8"))


def bee(x: float, y: float, size: float, angle: float = 0, playing: str = "") -> str:
    belly = kit.oval(0, 8, 14, 20)
    parts: list[Drawing] = [
        kit.mirrored(ellipse(17, -9, 16, 8, "#ffffff", 0.85, -38)),
        fill(belly, "#ffc828"),
        kit.clip(belly, stroke("M-15 2q15 6 30 0M-15 14q15 6 30 0M-15 25q15 6 30 0", INK, 6)),
        stroke(belly, INK, 1.5),
        circle(0, -18, 12, INK),
        ellipse(0, -16, 9, 8, "#ffdc88"),
        kit.mirrored(stroke("M2-17q2.500 3 5 0M4-28q2-10 9-10", INK, 1.7)),
    ]
    if playing == "fiddle":
        parts += [
            stroke("M-4-6L-30 4", INK, 3),
            ellipse(-8, -3, 8, 7, "#c03818"),
            ellipse(-17, 0, 6, 5, "#c03818"),
            stroke("M-24-18L12 14", "#fff8e0", 2),
        ]
    elif playing == "horn":
        parts += [fill("M0-13L-26-26L-28-2Z", "#fff4c0"), ellipse(-27, -14, 4, 12, "#b86818")]
    elif playing == "baton":
        parts += [
            fill("M-9-28l-3-15 7 6 5-10 5 10 7-6-3 15Z", "#fff0a0"),
            stroke("M10-2L28-16M-10-2L-28-12", INK, 3),
            stroke("M28-16L42-42", "#ffffff", 2.4),
            kit.mirrored(fill("M4-8Q26 10 22 34L11 28Z", "#fff4e0")),
        ]
    return kit.place(parts, x, y, size, angle)


def comb() -> Drawing:
    yield fill(HOLLOW, "#ffd868")
    for row in range(-11, 13):
        for column in range(-7, 8):
            x, y = (column + row % 2 / 2) * 31, row * 27
            tone = kit.ramp(
                "#fff0a0 #ffb420 #d86810 #903410",
                (x * x + (y - 90) ** 2 / 3) ** 0.5 / 260 + kit.jitter(0.16),
            )
            yield (
                fill(kit.polygon([kit.polar(x, y, 15.5, a) for a in range(30, 390, 60)]), tone),
                circle(x - 4, y - 5, 3, "#fff8d0", 0.5),
            )
    for y, seats, instrument in (
        (-196, 4, "horn"),
        (-92, 3, "horn"),
        (14, 3, "fiddle"),
        (126, 3, "fiddle"),
    ):
        yield glow(0, y, 150, "#fff8d0", 0.5, 50)
        yield [
            bee(
                (i - (seats - 1) / 2) * 60,
                y + 6 - abs(i - (seats - 1) / 2) * 5,
                kit.between(1, 1.2),
                kit.jitter(20),
                instrument,
            )
            for i in range(seats)
        ]
        yield (
            stroke(f"M-200 {y + 20}Q0 {y + 70} 200 {y + 20}", "#883410", 15),
            stroke(f"M-200 {y + 14}Q0 {y + 64} 200 {y + 14}", "#ffe890", 5),
        )
    yield (
        fill(kit.arch(0, 312, 150, 150), kit.radial("#c84820 #601418")),
        stroke(kit.arch(0, 312, 150, 150), "#ffe890", 5),
        ellipse(0, 304, 60, 16, "#883410"),
        bee(0, 258, 1.7, -8, "baton"),
        bee(-118, 240, 1.2, 10, "fiddle"),
        bee(124, 236, 1.2, -10, "fiddle"),
    )
    yield kit.inner_edge(HOLLOW, "#581c08", -6, 10, 9, 0.8)


def cello() -> Drawing:
    yield stroke("M0 340V410", "#c8c0c8", 8), kit.place(fill(BODY, "#381418"), 20, 6)
    yield kit.solid(
        BODY,
        "#983c1c",
        "#40141c",
        "#ffc878",
        (1, -1),
        22,
        kit.streaks(240, -230, -330, 230, 350, "#d87030 #582018", 100, 90, 3),
    )
    yield (
        kit.place(stroke(BODY, "#38140c", 2), scale=0.965),
        kit.clip(HOLLOW, comb()),
        stroke(HOLLOW, "#f8c878", 5),
    )
    yield kit.mirrored(
        [
            ribbon("118 44 130 80 132 140 154 180", [4, 15, 15, 4], INK),
            circle(110, 46, 10, INK),
            circle(163, 174, 12, INK),
        ]
    )
    yield (
        fill("M-17-590H17L29-256H-29Z", kit.across("#1c1020 #483040")),
        fill(kit.box(-21, -670, 42, 90, 8), kit.across("#682818 #c86830")),
    )
    for y, side in ((-650, 1), (-634, -1), (-616, 1), (-600, -1)):
        yield stroke(f"M0 {y}h{side * 40}", "#281420", 7), ellipse(side * 46, y, 10, 13, "#281420")
    yield (
        kit.ball(0, -690, 34, "#b05024", (1, -1)),
        stroke("M0-690c8-8 14 6 2 11c-20 4-22-28 0-30c24 2 28 28 12 42", "#481810", 4),
    )
    for string in (-1.5, -0.5, 0.5, 1.5):
        end = -250 + kit.between(0, 26)
        yield (
            stroke(f"M{string * 8} -640L{string * 14} -256", "#ffe8a8", 2),
            ribbon([(string * 12, -380), (string * 14, end)], [1, 8], "#ffc030"),
            kit.ball(string * 14, end, 7, "#ffc838"),
        )


def draw() -> Drawing:
    yield (
        attic(),
        lumber(),
        cellist(),
        fill(
            "M570 290L670 370L380 1150L-60 820Z",
            kit.linear("#fff0c8/.55 #fff0c8/0", 620, 330, 200, 1000),
            blur=8,
        ),
    )
    yield (
        kit.contact_shadow(380, 1150, 280),
        glow(380, 780, 480, "#ffb848", 0.55),
        kit.place(cello(), 385, 770, 1.02, -13),
    )
    yield (
        ellipse(540, 1160, 70, 13, kit.linear("#ffe070 #d87818")),
        ribbon("560 1030 562 1090 560 1156", [18, 4, 9], "#ffc030"),
        kit.speckles(110, 300, 300, 660, 720, "#fff4d8", 2.2),
    )
    yield (
        stroke(
            "M470 500C560 400 600 520 540 520S560 430 640 540", "#ffe8a8", 2.5, 0.8, dash="1 10"
        ),
        bee(650, 556, 0.8, 140),
        bee(440, 250, 0.75, -40),
        bee(110, 540, 0.8, 40),
    )
