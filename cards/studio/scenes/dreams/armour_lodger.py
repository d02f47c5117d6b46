"""The terror of the castle is a rabbit who hoped that someone would stay for tea."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import Drawing, circle, ellipse, fill, glow, ribbon, stroke
from cards.studio.kit.figures import distant_figure

CARD = Card(
    description=(
        "A huge spiked suit of armour offers a daisy to fleeing visitors; inside its open chest, "
        "a small rabbit with tea laid for two looks through a periscope."
    ),
    hero="object",
    mood="lonely",
    light="day",
    viewpoint="cut-away",
    indoors=True,
    themes=("disguise", "waiting", "home", "fear"),
)

STEEL = kit.linear("#485078 #dce0f4@.2 #7880a8@.36 #383c60@.68 #20203c@.88 #585078", 0, 0.3, 1, 0.7)
SEAM = "#181830"
BRASS = "#e0a848"
ROOM = kit.blob("340 385 440 410 478 520 450 650 400 706 280 706 226 650 200 520 238 410")


def hall() -> Drawing:
    yield (
        kit.backdrop("#787098"),
        kit.bricks(0, 0, 800, 980, "#a8a0c4 #9890b8 #b4acc8 #8c88b0", 92, 46),
    )
    yield kit.backdrop(kit.radial("#f4ecf8/.8 #9888b8/.3@.5 #201848/.85", 300, 330, 800))
    window = kit.arch(90, 330, 100, 250)
    leads = stroke(
        "".join(f"M30 {y}l120 120M150 {y}l-120 120" for y in range(-40, 340, 36)), "#8890b8", 2
    )
    yield stroke(window, "#d0c8e0", 22), fill(window, "#fffcec"), kit.clip(window, leads)
    yield kit.rect(0, 970, 800, 230, kit.linear("#8880a8 #383058"))
    yield stroke(
        "".join(f"M{690 + x * 0.3} 970L{690 + x} 1200" for x in range(-2400, 400, 230))
        + "M0 995H800M0 1035H800M0 1095H800M0 1175H800",
        "#282448",
        2.4,
        0.5,
    )
    yield kit.blurred(
        fill(
            "M50 110L140 110 800 760V1100L40 330Z",
            kit.linear("#fff8e0/.6 #fff8e0/0", 60, 150, 760, 950),
        ),
        8,
    )


def visitors() -> Drawing:
    door = kit.arch(705, 972, 130, 200)
    yield (
        stroke(door, "#c0b8d4", 24),
        stroke(door, "#585080", 24, 0.35),
        fill(door, kit.linear("#d8f0f0 #fff8d8@.7 #b8d890")),
    )
    yield fill("M640 972H770L790 1130H520Z", kit.linear("#fff4d0/.8 #fff4d0/0"))
    for x, y, height, colour in (
        (742, 972, 78, "#3c8878"),
        (694, 986, 96, "#d8a030"),
        (640, 1016, 116, "#c84050"),
    ):
        yield (
            ribbon([(x, y), (x - 34, y + 56)], [16, 8], "#383058", 0.4),
            distant_figure(x, y, height, colour, "run", skirted=height > 100),
        )
    yield (
        ellipse(610, 1070, 26, 7, "#d8b058"),
        ellipse(610, 1062, 14, 11, "#e8c878"),
        stroke("M597 1066h26", "#c84050", 4),
    )


def plate(outline: str, rivets: str = "") -> Drawing:
    scuffs = kit.streaks(60, 20, 100, 720, 1150, "#e8ecff #181830", 36, -35, 2.2, 0.5)
    yield (
        kit.place(fill(outline, SEAM, 0.4), 3, 7),
        fill(outline, STEEL),
        kit.clip(outline, scuffs, stroke(outline, "#c8ccec", 9, 0.45)),
        stroke(outline, SEAM, 2.2),
    )
    yield [kit.ball(x, y, 5, BRASS) for x, y in kit.points(rivets)]


def spike(x: float, y: float, length: float, angle: float) -> Drawing:
    yield kit.place(
        [fill("M0-15Q40-8 100 0L0 2Z", "#d8dcf0"), fill("M0 15Q40 8 100 0H0Z", "#282848")],
        x,
        y,
        length / 100,
        angle,
    )


def jointed(line: str, first: float, last: float) -> Drawing:
    """Overlapping hoops of steel, laid from the far end of a limb back to its root."""
    nodes = kit.along(line, 4)
    for index, (x, y, angle) in reversed(list(enumerate(nodes[:-1]))):
        half = kit.lerp(first, last, index / len(nodes)) / 2
        hoop = f"M{-half} -14Q0-26 {half} -14L{half + 2} 30Q0 54 {-half - 2} 30Z"
        yield kit.place(plate(hoop, f"{9 - half} 22 {half - 9} 22"), x, y, 1, angle - 90)


def bench() -> Drawing:
    yield glow(330, 1140, 400, "#141028", 1, 70)
    for x, y, width, height in ((30, 860, 44, 200), (530, 860, 40, 190), (-10, 826, 600, 46)):
        outline = kit.box(x, y, width, height, 6)
        yield (
            fill(outline, kit.linear("#906858 #402c40")),
            kit.clip(outline, kit.streaks(90, 0, 826, 600, 1060, "#281828 #b88868", 130)),
        )


def legs() -> Drawing:
    yield (
        fill("M210 720H470L500 880H180Z", "#242440"),
        kit.clip(
            "M210 720H470L500 880H180Z",
            kit.scales(170, 720, 510, 890, "#484c70 #34385c", "#a8acd0", 13),
        ),
    )
    for side in (False, True):
        leg = [
            spike(-196, 1132, 60, 166),
            plate("M-176 1070Q-190 1104-216 1122Q-224 1150-190 1152L-100 1146Q-84 1120-98 1070Z"),
            stroke("M-184 1104q20 16 20 46M-200 1116q14 12 12 34", SEAM, 2.4),
            plate(
                "M-198 890Q-214 970-176 1086Q-134 1104-96 1082Q-76 980-88 890Z",
                "-166 1074 -108 1072",
            ),
            stroke("M-146 930Q-146 1010-136 1090", "#e8ecff", 2.6, 0.7),
            jointed("-96 760 -140 860", 130, 130),
            spike(-190, 890, 66, 190),
            plate(kit.blob("-144 838 -90 862 -84 908 -142 952 -202 910 -198 862"), "-144 892"),
        ]
        yield kit.place(leg, 340, 0, flip=side)


def arms() -> Drawing:
    yield (
        jointed("128 460 82 610", 104, 90),
        jointed("84 640 150 770", 84, 84),
        spike(50, 640, 56, 170),
        plate(kit.oval(82, 630, 50, 44), "82 630"),
    )
    yield (
        [
            plate(kit.taper([(x, 790), (x + 22, 826), (x + 24, 862)], [26, 24, 14]))
            for x in (126, 148, 170, 192)
        ],
        plate(kit.oval(162, 790, 50, 32), "140 800 165 806 190 798"),
    )
    yield (
        jointed("548 470 570 630", 104, 90),
        jointed("580 650 676 606", 80, 76),
        spike(566, 684, 56, 105),
        plate(kit.oval(572, 646, 48, 46), "572 646"),
    )
    yield stroke("M706 640Q700 520 722 474", "#4c9858", 5), kit.leaf(708, 530, 40, -30, "#68b060")
    yield (
        plate(kit.oval(692, 594, 40, 44)),
        [plate(kit.box(688, y, 56, 20, 10), f"700 {y + 10}") for y in (616, 597, 578, 559)],
        plate(kit.taper("668 580 680 548 712 544", [28, 24, 16])),
    )
    yield (
        glow(724, 462, 90, "#fffbe0", 0.7),
        kit.flower(724, 462, 52, "#d8d8f0 #ffffff", BRASS, 15),
        kit.ball(724, 462, 14, "#ffc030"),
        kit.leaf(750, 680, 30, 70, "#ffffff"),
    )


def torso() -> Drawing:
    yield plate("M214 730Q340 770 466 730L478 780Q340 826 202 780Z", "226 768 454 768")
    yield plate(
        "M190 350Q340 300 490 350Q540 540 464 740Q340 780 216 740Q140 540 190 350Z",
        "232 724 448 724",
    )
    for side in (False, True):
        shoulder = [
            [
                spike(x, y, length, angle)
                for x, y, length, angle in (
                    (-170, 340, 100, -104),
                    (-222, 356, 110, -126),
                    (-262, 402, 76, -154),
                )
            ],
            plate("M-286 470Q-290 400-220 390L-150 450Q-210 510-286 496Z", "-268 478"),
            plate(
                "M-284 440Q-270 330-170 322Q-100 330-108 372Q-150 460-284 440Z",
                "-258 424 -218 424 -178 410 -142 384",
            ),
        ]
        yield kit.place(shoulder, 340, 0, flip=side)
    yield plate("M254 300H426L446 350Q340 388 234 350Z", "262 342 312 354 368 354 418 342")


def helmet() -> Drawing:
    yield (
        kit.mirrored(plate(kit.taper("-70 -50 -130 -80 -140 -150", [44, 30, 1]))),
        spike(0, -108, 64, -90),
    )
    yield plate("M-90 70Q-108-110 0-120Q108-110 90 70Q0 130-90 70Z")
    yield plate("M-98-34Q0-74 98-34L92 56 8 112-92 56Z", "-86 -22 86 -22")
    yield (
        fill("M-72 8Q-50-6-10-28L-8-2Q-40 16-72 18ZM80 8Q58-6 22-28L20-2Q50 16 80 18Z", SEAM),
        glow(-28, -2, 26, "#ffb060"),
    )
    yield (
        stroke("M7-54L8 110", "#e8ecff", 3),
        stroke("M-54 42v20M-34 44v30M-14 46v40M30 46v38M48 44v28M66 42v18", SEAM, 7),
    )
    yield (
        stroke("M46-4H130L160 24", "#a87028", 17),
        stroke("M46-8H132L162 20", "#ffd880", 5),
        ellipse(166, 30, 12, 22, BRASS, 1, 42),
        ellipse(169, 33, 7, 16, "#c8f0f8", 1, 42),
    )


def rabbit() -> Drawing:
    coat = kit.across("#e8d0c0 #ffffff")
    yield (
        circle(-30, -16, 12, "#ffffff"),
        ellipse(4, -3, 24, 7, "#f0e0d0"),
        ellipse(-2, -34, 27, 33, coat),
    )
    yield fill("M-27-30Q-26-62-6-66H14Q26-50 24-30Q0-20-27-30Z", "#3c8890")
    for ear in ("-2 -100 -30 -112 -52 -84 -56 -56", "4 -102 -8 -140 -34 -148 -50 -130"):
        yield ribbon(ear, [10, 21, 19, 4], "#fff8f0"), ribbon(ear, [0, 8, 9, 0], "#f8a098")
    yield (
        fill(kit.blob("-18 -84 -4 -106 20 -102 38 -80 26 -64 -4 -62"), coat),
        glow(10, -74, 13, "#ff8078"),
    )
    yield (
        ellipse(14, -87, 3.6, 4.6, SEAM),
        circle(15, -89, 1.3, "#ffffff"),
        circle(37, -79, 3.6, "#e06070"),
        stroke("M7-93l11-5M24-68q4-3 8-1", "#6a4040", 1.8),
    )
    yield stroke("M4-52L32-46 44-60", "#fff8f0", 10), fill("M4-62l-9-6v12l20-12v12z", "#e04038")


def parlour() -> Drawing:
    sprigs = [
        kit.flower(x + y % 3 * 8, y, 7, "#d86848 #e88858", "#fff0c0", 5)
        for x in range(206, 480, 34)
        for y in range(400, 640, 34)
    ]
    room = [
        kit.faded(sprigs, 0.5),
        kit.rect(190, 650, 300, 60, kit.linear("#b86030 #783828")),
        ellipse(350, 672, 110, 17, "#c83838"),
        stroke("M396 380V456", "#783828", 2),
        glow(396, 490, 130, "#fff8d0"),
        fill("M372 478Q376 452 396 452T420 478Z", "#3c8890"),
        circle(396, 482, 8, "#ffffff"),
        stroke("M452 670L460 560M452 632H420V670M458 580q-14-6-2-22", "#682c20", 6),
        ellipse(434, 628, 20, 6, "#3c8890"),
        stroke("M378 630V672m-16 0h32", "#682c20", 7),
        fill("M340 606H418L422 640q-10 8-21 0q-10 8-21 0q-10 8-22 0q-10 8-22 0Z", "#fffaf0"),
        ellipse(379, 590, 16, 15, "#3868b0"),
        stroke("M392 592l12-12M365 582q-14 6 0 16M379 575v-4", "#3868b0", 4),
        fill("M342 593h16q0 13-8 13t-8-13M402 593h16q0 13-8 13t-8-13", "#d83838"),
        stroke("M410 586q-7-10 0-18t0-18", "#ffffff", 2.4),
        kit.place(rabbit(), 268, 672, 1.12),
        stroke("M330 380V562H304", "#885018", 13),
        stroke("M328 380V559H304", "#ffd060", 6),
        ellipse(300, 564, 5, 11, "#885018", 1, -14),
    ]
    yield glow(340, 550, 230, "#ffa050", 0.5), stroke(ROOM, SEAM, 18), stroke(ROOM, "#f8d8b0", 9)
    yield kit.solid(
        ROOM,
        kit.radial("#ffe0a0 #f8a858@.6 #d87038", 0.6, 0.4, 0.7),
        "#903828",
        None,
        (0.3, 0.8),
        12,
        room,
    )


def ladder() -> Drawing:
    rungs = "".join(
        f"M{324 - (y - 700) / 60:.0f} {y}h{30 + (y - 700) / 50:.0f}" for y in range(714, 1140, 24)
    )
    yield kit.place(stroke(f"M324 694L316 1150M354 694L356 1150{rungs}", SEAM, 5, 0.5), 4, 3)
    yield (
        stroke(f"M324 694L316 1150M354 694L356 1150{rungs}", "#f0b870", 4.4),
        ellipse(336, 1162, 40, 10, "#c84038"),
    )


def draw() -> Drawing:
    yield (
        hall(),
        visitors(),
        bench(),
        legs(),
        arms(),
        torso(),
        kit.place(helmet(), 356, 222, 1, 11),
        parlour(),
        ladder(),
    )
