"""A starving pelican cannot swallow, because somebody is proposing in his pouch."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import Drawing, between, circle, ellipse, fill, glow, place, ribbon, stroke

CARD = Card(
    description=(
        "Inside a tearful pelican's pouch, one sardine offers another a pearl at a candlelit "
        "table while a shrimp plays violin; more fish queue along the beak."
    ),
    hero="animal",
    mood="funny",
    light="dusk",
    viewpoint="cut-away",
    themes=("hunger", "love", "home", "music"),
    interaction=True,
)

INK = "#2c1c34"
HEAD = "500 290 520 200 600 150 700 175 755 270 750 400 700 490 620 470 560 380"
NECK = "680 330 715 520 722 720 680 920 690 1120"
BODY = "330 1260 400 1110 560 1030 760 1000 900 1080 880 1300"
POUCH = "M48 470L600 385Q680 470 668 660Q650 985 380 990Q150 985 98 710Q78 560 48 470Z"
ROOM = kit.blob("96 520 200 488 380 466 560 444 626 540 628 740 550 900 380 956 220 900 130 730")


def harbour() -> Drawing:
    yield kit.backdrop(kit.linear("#123c54 #1f6c7c@.35 #6ca8a0@.66 #fbc490@.84"))
    yield kit.wisps(22, 40, 900, "#58a4a8 #2c7c8c", 0.3)
    yield (
        kit.cloud(130, 250, 300, 130, "#e8b0a0", "#1f6c7c", 0.5),
        kit.cloud(40, 960, 200, 130, "#ffd8b0", "#c89898", 0.7),
    )
    for x in range(-10, 400, 44):
        yield kit.house(
            x, 1066, 38, between(20, 60) - x / 16 + 10, kit.any_of("#4c7c8c #7c7c94"), "#5c4868"
        )
    yield kit.rect(0, 1062, 800, 140, kit.linear("#3c8890 #0f3850"))
    yield kit.streaks(130, 0, 1070, 600, 1200, "#ffd08c #78bcb4 #0f3850", 60, 0, 4, 0.7)


def plumage(outline: str, count: int, angle: float) -> str:
    palette = "#ffffff #fdf0dc #e0d4dc #bcbcd4"
    return kit.fur(outline, count, lambda x, y: angle, lambda x, y: kit.any_of(palette), 46, 0.2)


def pelican() -> Drawing:
    for index in range(12):
        x, y = kit.polar(630, 290, 100, -85 + index * 8)
        tuft = [(x, y), (x + 40, y - 32 + index * 4), (x + between(55, 85), y - 14 + index * 7)]
        yield ribbon(tuft, [24, 15, 0], kit.any_of("#f8e4b8 #d8d0dc #fff6e4"))
    down = plumage("620 380 800 380 800 1120 600 1120", 600, 95)
    neck = kit.taper(NECK, [170, 110, 76, 80, 150])
    yield kit.solid(neck, "#eee4dc", "#586c9c", "#ffe0b0", (-1, 0), 30, down)
    yield (
        kit.solid(kit.blob(BODY), "#dcd4dc", "#3c5480", "#ffe0b0", depth=60),
        plumage(BODY, 900, 115),
    )
    crown = [plumage(HEAD, 420, 30), glow(600, 180, 130, "#ffd478", 0.7)]
    yield kit.solid(kit.blob(HEAD), "#fbf2e4", "#a0a4c4", "#fff8e0", depth=36, texture=crown)
    yield plumage("660 440 740 380 750 470 700 520", 120, 88)


def eye() -> Drawing:
    skin = "M480 322Q520 226 596 214Q670 218 664 298Q650 370 580 396Z"
    yield fill(skin, kit.radial("#f09888 #f8c098@.7 #fbdcae"))
    yield stroke("M556 330q44 30 86-14M570 352q40 14 66-16", "#b86870", 3, 0.7)
    white = kit.oval(594, 280, 44, 46)
    pupil = [circle(578, 297, 25, "#2c8890"), circle(576, 299, 16, INK)]
    lid = fill("M540 220H650V290Q590 274 548 252Z", "#d88888")
    shine = [circle(569, 290, 7, "#ffffff"), circle(587, 306, 3.5, "#ffffff")]
    yield fill(white, "#fffaf0"), kit.clip(white, pupil, shine, lid), stroke(white, "#8c4858", 3)
    yield ribbon("556 254 594 272 642 286", [3, 7, 2], INK)
    yield ribbon("552 186 580 208 622 226 668 232", [4, 18, 12, 0], "#58587c")
    yield ribbon("556 310 590 326 630 312", [4, 13, 4], "#a4e4f4", 0.9)


def tear() -> Drawing:
    drop = "M628 316Q626 350 612 378A25 25 0 1 0 658 378Q636 346 628 316Z"
    yield fill(drop, kit.linear("#e0fbff #58bcdc")), stroke(drop, "#2c7ca4", 2, 0.7)
    yield ellipse(625, 386, 5, 9, "#ffffff", 0.9, 15)


def pouch() -> Drawing:
    folds = [
        stroke(f"M{50 + i * 6} 470C{40 + i * 14} {1170 - i * 20} 720 {1190 - i * 20} 650 430", c, 3)
        for i, c in enumerate(["#c86850", "#ffd898"] * 7)
    ]
    paint = kit.linear("#fbc860 #f49860@.6 #e87864")
    yield kit.solid(POUCH, paint, "#a03c54", "#ffe8b0", depth=26, texture=kit.faded(folds, 0.4))


def beak() -> Drawing:
    yield ribbon("44 472 300 444 520 412 622 380", [14, 24, 32, 8], "#d8783c")
    bill = "M506 282Q330 370 70 418Q14 424 22 500Q36 470 62 466Q380 432 606 384Q540 360 506 282Z"
    grain = kit.streaks(70, 60, 330, 560, 460, "#fff0b0 #e08840", 110, -13, 3)
    paint = kit.across("#e85838 #f8b048@.16 #fcd878@.7 #fbc890")
    yield kit.solid(bill, paint, "#c86040", "#fff8d0", depth=12, texture=grain)
    yield ribbon("60 466 330 434 560 394 606 388 622 404", [3, 5, 6, 2], "#6c3040")
    yield stroke("M90 432Q340 392 505 322", "#c87840", 3, 0.7)


def sardine(colour: str, *, adored: bool = False) -> Drawing:
    """A fish upright on its tail, 215 tall and looking to the right."""
    yield fill("M-8-34Q-40-20-48 4Q-14 0-4-12Q10 4 36 2Q28-22 8-34Z", kit.darker(colour, 0.2))
    yield fill("M-40-150Q-76-130-70-92L-40-84Z", kit.darker(colour, 0.2))
    body = "M-10-22Q-62-90-46-160Q-28-222 48-212Q62-200 52-186Q66-90 10-22Z"
    yield fill(body, kit.across(f"{kit.darker(colour, 0.3)} {colour}@.3 #e4f0ec@.7 #fff4d4"))
    yield kit.clip(body, kit.faded(kit.scales(-60, -140, 60, -20, "#ffffff", INK, 16), 0.25))
    yield stroke(body, kit.darker(colour, 0.5), 2), stroke("M-32-178Q-10-140 48-152", INK, 2, 0.4)
    yield circle(12, -184, 14, "#ffffff"), circle(16, -184, 8.5, INK)
    yield circle(18, -188, 3, "#ffffff"), glow(20, -162, 20, "#ff5868", 0.9)
    if adored:
        yield stroke("M0-192l-10-6M5-197l-6-9M12-199l-2-10", INK, 2.5)
        yield ellipse(53, -194, 9, 11, "#e02848"), ellipse(55, -194, 3.5, 5, INK)
        yield stroke("M-44-150Q0-118 54-142", "#fffaf0", 9, dash="0.1 10")
        yield kit.flower(-22, -210, 24, "#ffd8d8 #f05878", "#ffd860")
    else:
        yield stroke("M54-194Q42-178 34-182", INK, 2.5)


def suitor() -> Drawing:
    yield sardine("#2c6cac"), fill("M50-142l-20-12v24zl18-12v24z", "#c82038")
    yield ribbon("4 -122 50 -106 104 -128", [26, 18, 8], "#285890")
    yield fill("M88-136Q62-190 104-196Q140-186 124-138Z", kit.linear("#8c3c94 #48205c"))
    yield fill("M80-140H140Q112-104 80-140Z", "#b868b8")
    yield glow(110, -152, 56, "#ffffff", 0.8), kit.ball(110, -152, 15, "#ffffff")


def table() -> Drawing:
    cloth = "M300 790Q385 770 470 790L484 872Q430 892 385 882Q330 894 288 872Z"
    checks = [
        stroke(f"M{385 + x} 770l{x * 0.2} 130", "#d82c3c", 12, 0.6) for x in range(-84, 90, 24)
    ]
    checks += [stroke(f"M280 {y}q105 24 210 0", "#d82c3c", 11, 0.6) for y in range(782, 890, 23)]
    yield kit.contact_shadow(385, 912, 120), stroke("M385 870v34m-32 10q32-24 64 0", INK, 9)
    yield fill(cloth, "#fff4e0"), kit.clip(cloth, checks, glow(385, 900, 120, "#782848", 0.5))
    yield ellipse(385, 789, 85, 13, "#ffe8d0", 0.8), ellipse(345, 788, 26, 6, "#ffffff")
    yield fill("M402 792v-22l7-10v-10h8v10l7 10v22z", "#286848")
    yield kit.rect(409, 722, 8, 30, "#fffaf0"), glow(413, 708, 70, "#fff8c8")
    yield kit.leaf(413, 723, 30, -90, "#ff9c28")


def shrimp() -> Drawing:
    spine = "6 -92 -20 -70 -26 -36 -8 -10 18 -8"
    yield stroke("M14-104Q10-170-44-160M18-104Q40-160-6-178", "#ffb090", 2)
    yield [kit.leaf(14, -8, 30, angle, "#f06848") for angle in (-35, -5, 25)]
    for index, (x, y, _) in reversed(list(enumerate(kit.along(spine, 2)))):
        yield kit.ball(x, y, 21 - index * 1.4, "#ff8c64")
    yield fill("M-8-108Q20-116 46-102Q24-80 0-76Z", "#ff9c74"), stroke("M8-100q6 6 12 0", INK, 2.5)
    yield ellipse(24, -70, 16, 13, "#6c2410"), ellipse(44, -73, 12, 10, "#6c2410")
    yield stroke("M14-69L78-78", INK, 4), stroke("M18-40L52-112", "#fff4d8", 2.5)
    yield stroke("M-10-56L6-40L20-46M-8-64L40-50L66-74", "#ffa884", 4)


def restaurant() -> Drawing:
    yield kit.backdrop(kit.radial("#ffe498 #e88848@.3 #8c2c40@.68 #401c38", 390, 700, 340))
    yield [
        stroke(f"M{380 + x} 460q{x * 0.4} 220 0 440", "#601c38", 12, 0.14)
        for x in range(-240, 260, 34)
    ]
    yield ellipse(380, 930, 300, 84, kit.linear("#a84c40 #401c30"))
    yield stroke(kit.curve("130 556 250 560 370 500 490 530 610 490"), INK, 2)
    for x, y in kit.spline("130 556 250 560 370 500 490 530 610 490", 3):
        yield glow(x, y + 8, 28, "#ffd878", 0.8), circle(x, y + 8, 6, "#fff8d8")
    yield glow(200, 640, 110, "#ffc878", 0.8)
    yield stroke("M520 850v50M556 850l10 40M500 848h76Q606 780 596 730", INK, 8)
    yield stroke("M130 706h88M150 760l40-52", "#e0a050", 8), place(shrimp(), 184, 702, 0.9)
    yield table(), place(suitor(), 246, 886, 1.06, 8)
    yield place(sardine("#30948c", adored=True), 524, 846, 1.14, 4, flip=True)
    yield ribbon("540 712 506 716 484 684", [28, 22, 6], "#1f7474")


def queue() -> Drawing:
    guests = [(415, 330, 0.5, "#e8789c"), (325, 362, 0.62, "#5c80d0"), (232, 386, 0.44, "#f0a040")]
    for index, (x, y, size, colour) in enumerate([*guests, (160, 402, 0.54, "#78b060")]):
        hat = fill("M-44-202L40-226L38-234L20-230L12-274L-36-260L-24-218L-46-210Z", INK)
        yield place([sardine(colour, adored=index % 2 == 0), hat * (index % 2)], x, y, size, -4)
        yield kit.leaf(x, y - 120 * size, 70 * size, 50, kit.darker(colour, 0.3))


def napkin() -> Drawing:
    cloth = "M634 980Q690 1004 738 980Q770 1080 640 1186Q570 1090 634 980Z"
    checks = [
        stroke(f"M{540 + i * 34} 960l-20 240M560 {980 + i * 34}l220 24", "#2c78a4", 13, 0.4)
        for i in range(8)
    ]
    yield glow(690, 1100, 130, "#283860", 0.7), kit.leaf(734, 984, 66, -50, "#c8dce8")
    yield (
        kit.leaf(734, 984, 62, 10, "#a8c4dc"),
        kit.solid(cloth, "#fff8ec", "#586c9c", depth=14, texture=checks),
    )


def draw() -> Drawing:
    yield harbour(), pelican(), napkin(), pouch(), kit.clip(ROOM, restaurant())
    yield kit.clip(ROOM, kit.inner_edge(ROOM, "#401028", 4, 14, 8, 0.7)), stroke(ROOM, "#ffd498", 4)
    yield eye(), beak(), tear(), queue()
