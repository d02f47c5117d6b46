"""A village sews its broken valley back together, not quite straight."""

from math import dist

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import Drawing, Point, circle, ellipse, fill, glow, ribbon, stroke
from cards.studio.kit.figures import distant_figure

CARD = Card(
    description=(
        "A mountain-sized black and gold sewing machine stitches a chasm shut with red thread "
        "across patchwork fields, rejoining the mismatched halves of a farmhouse as villagers "
        "cheer."
    ),
    hero="object",
    mood="triumphant",
    light="day",
    viewpoint="wide",
    themes=("mending", "home", "teamwork", "danger"),
)

SEAM = kit.points("236 716 330 780 230 870 400 960 560 1040 560 1130 480 1240")
FIELDS = "#e0b030 #88a838 #6890c8 #f0d068 #4c8848 #c88830 #a8c058"
GOLD = "#f0c050"
THREAD = "#e0202c"


def sky() -> Drawing:
    yield kit.backdrop(kit.linear("#384868 #78a8c8@.25 #e0ecd8@.45 #fff0b8@.55", 0, 0, 200, 1200))
    yield (
        glow(520, 420, 460, "#fff8d0"),
        kit.cloud(40, 190, 280, 200, "#8890b0", "#303858"),
        kit.cloud(760, 130, 220, 130, "#ffffff", "#88a8c8", 0.9),
    )
    yield kit.streaks(70, 0, 190, 170, 560, "#586890", 100, 104, 2, 0.4)
    peaks = (
        "-20 600 50 520 110 570 190 500 290 590 380 540 450 585 540 520 660 580 740 510 820 580 "
        "820 700 -20 700"
    )
    yield fill(kit.polygon(peaks), kit.linear("#7890b8 #c8d8c8@.6"))
    for x, y in kit.points(peaks)[1:10:2]:
        yield fill(f"M{x} {y}l36 32-18-4-6 18-12-16-24 6Z", "#fffae8", 0.85)
    yield kit.hill("-20 600 160 584 380 604 600 580 820 600", "#a0b898")


def ground(column: float, row: float) -> Point:
    depth = 12 * row + 4.6 * row**2
    return 400 + column * (46 + depth * 0.26) + row * 5, 612 + depth + (column % 3 - 1) * row * 1.8


def quilt() -> Drawing:
    yield kit.rect(0, 612, 800, 600, "#a8b870")
    for row in range(11):
        for column in range(-10, 10):
            corners = [ground(column + i, row + j) for i, j in ((0, 0), (1, 0), (1, 1), (0, 1))]
            (ax, ay), (bx, by), (cx, cy), (dx, dy) = corners
            if cx < -60 or dx > 900:
                continue
            tone, patch = (
                kit.mix(kit.any_of(FIELDS), "#e0e4c0", 0.55 - row / 10),
                kit.polygon(corners),
            )
            yield fill(
                patch,
                kit.radial(
                    f"{kit.lighter(tone, 0.25)} {tone}@.6 {kit.darker(tone, 0.25)}", 0.5, 0.4, 0.7
                ),
            )
            dash = kit.pick(("", "0.1 11", ""))
            for share in (0.2, 0.4, 0.6, 0.8):
                yield stroke(
                    kit.polyline(
                        [
                            (kit.lerp(ax, bx, share), kit.lerp(ay, by, share)),
                            (kit.lerp(dx, cx, share), kit.lerp(dy, cy, share)),
                        ]
                    ),
                    "#fff8e0" if dash else kit.darker(tone),
                    1 + row * 0.45,
                    0.7 if dash else 0.25,
                    dash=dash,
                )
            yield stroke(patch, "#386040", 1 + row * 0.4, 0.6)
            if kit.sometimes(0.3):
                yield (
                    kit.contact_shadow(ax - row, ay, row * 4, 0.5),
                    [
                        kit.ball(
                            ax + kit.jitter(row * 1.5),
                            ay - kit.between(1, 3) * row,
                            2 + row * 1.4,
                            "#387848",
                            (1, -1),
                        )
                        for _ in range(4)
                    ],
                )


def seam() -> Drawing:
    chasm = kit.polygon(
        "244 722 190 690 200 668 120 646 130 626 50 612 -10 612 -10 760 50 730 80 752 130 722"
        " 180 736"
    )
    yield (
        fill(chasm, kit.linear("#885838 #201020@.6")),
        kit.clip(chasm, kit.streaks(70, 0, 610, 240, 690, "#b88050 #301820", 60, 90, 4)),
        stroke(chasm, "#e8d890", 3),
    )
    yield ribbon(SEAM, [40, 150], "#f8ecc0", 0.55), ribbon(SEAM, [9, 24], "#281420")
    last = SEAM[0]
    for x, y, angle in kit.along(SEAM, 40):
        if dist(last, (x, y)) > (y - 480) / 8:
            last = (x, y)
            stitch = kit.mirrored(
                [
                    circle(36, 15, 7, "#301820"),
                    circle(36, -15, 7, "#301820"),
                    stroke("M-36-15Q0-8 36 15", THREAD, 10),
                    stroke("M-32-16Q0-10 32 10", "#ff9078", 2.5, dash="6 5"),
                ]
            )
            yield kit.place(stitch, x, y, (y - 480) / 470, angle - 90)


def machine() -> Drawing:
    yield glow(480, 750, 380, "#282848", 0.6, 60)
    wheel = kit.oval(742, 330, 44, 124)
    yield (
        stroke("M752 450L760 700M706 400L690 700", "#784828", 7),
        stroke("M742 206V454M700 290L784 370M700 370L784 290", "#383040", 9),
        stroke(wheel, "#282030", 24),
        kit.place(stroke(wheel, "#e0e4e8", 6), 6, -2),
    )
    yield (
        fill(kit.box(520, 112, 84, 100), kit.across(f"#881020 {THREAD} #ff7058")),
        [stroke(f"M520 {y}l84 5", "#701020", 1.5, 0.6) for y in range(116, 204, 7)],
        stroke("M510 110H614M510 212H614M562 88v22", "#d8a060", 14),
    )
    yield (
        stroke("M236 160V600", "#586078", 18),
        stroke("M240 160V600", "#f0f4f8", 5),
        ribbon("236 590 236 660 238 724", [15, 11, 1], "#ffffff"),
        stroke("M198 480V660l-20 22h44", "#687088", 10),
        fill(kit.box(218, 560, 38, 30, 5), GOLD),
    )
    arm = (
        "M170 250Q170 200 226 200Q280 200 300 232C400 260 480 222 600 222Q716 222 716 330C716 420"
        " 680 470 690 580Q696 660 730 690H500Q548 650 552 560C556 450 540 390 460 388C400 386 340"
        " 390 306 420L296 490Q236 526 176 490Z"
    )
    gilding = [
        kit.frond("460 312 390 322 310 308", 34, f"{GOLD} #c89030"),
        kit.frond("480 312 560 296 650 322", 36, f"{GOLD} #c89030"),
        kit.frond("620 660 612 560 630 420", 40, f"{GOLD} #c89030"),
        kit.flower(470, 310, 36, f"#c89030 {GOLD}", THREAD, 12),
        stroke("M298 230V490M180 476Q236 506 294 476M530 666H706", GOLD, 4),
        ribbon("310 254 420 262 600 242 680 270", [0, 13, 15, 0], "#b8d0e8", 0.6),
        kit.frond("236 300 232 260 238 220", 24, GOLD),
    ]
    yield kit.solid(arm, kit.linear("#383450 #181424"), "#080610", "#ffe8a8", (1, -1), 26, gilding)
    yield (
        kit.ball(236, 370, 34, "#d8a840", (1, -1)),
        stroke(kit.oval(236, 370, 22), "#684018", 3),
        fill(kit.box(470, 686, 290, 34, 12), kit.linear("#484058 #141020")),
        stroke("M484 700H746", GOLD, 3),
    )
    yield (
        stroke("M522 140Q380 190 240 164L150 290L214 390Q190 520 236 690", THREAD, 7),
        stroke("M174 300L148 290", "#c8d0d8", 9),
        kit.star(238, 712, 26, "#ffffff"),
    )


def foothills() -> Drawing:
    yield fill(
        "M440 744Q470 704 540 716Q640 724 700 708Q780 700 810 750Z", kit.linear("#88a848 #487848")
    )
    for x, y in kit.scatter(26, 450, 720, 800, 750):
        yield kit.pine(x, y, kit.between(22, 40), kit.any_of("#306848 #58904c"))
    yield (
        kit.cloud(700, 540, 120, 56, "#ffffff", "#c8d0e0", 0.9),
        kit.cloud(140, 470, 90, 40, "#ffffff", "#b8c8d8", 0.85),
    )


def cheering() -> Drawing:
    for x, y, colour in ((90, 960, "#fff8e8"), (140, 984, "#d83030"), (60, 1030, "#284890")):
        yield (
            kit.contact_shadow(x - 10, y, 34),
            distant_figure(x, y, 76, colour, "cheer", skirted=x > 80),
        )


def treadle() -> Drawing:
    yield glow(630, 800, 220, "#fff4c0", 1, 90)
    yield (
        stroke("M736 716L744 800", "#282030", 9),
        kit.contact_shadow(630, 868, 160),
        fill("M600 868L630 826L660 868Z", "#282030"),
    )
    riders = [
        distant_figure(
            -104 + i * 30,
            -6,
            66,
            kit.any_of("#e03030 #fff8e8 #2858a8 #f08828"),
            kit.pick(("cheer", "wave", "dance")),
            skirted=i % 2 == 0,
            skin=kit.any_of("#e3ac74 #905838 #f0c8a0"),
        )
        for i in range(8)
    ]
    yield kit.place(
        [
            stroke("M-126 0H126", "#201828", 18),
            stroke("M-120 0H120", GOLD, 6, dash="0.1 14"),
            riders,
        ],
        630,
        824,
        1,
        -10,
    )


def farm() -> Drawing:
    yield kit.contact_shadow(390, 1046, 170)
    for side, lift in ((-1, 0), (1, -20)):
        roof = "M0-84H104L78-146H0Z"
        half = [
            kit.rect(0, -86, 90, 86, kit.linear("#c8b8b0 #fff8e8@.4")),
            kit.rect(46, -166, 18, 34, "#985040"),
            kit.clip(roof, kit.scales(0, -150, 110, -76, "#3c5890 #4c70a8", "#203060", 15)),
            fill("M0 0V-58Q20-58 20-36V0Z", "#387058"),
            kit.rect(42, -62, 28, 30, "#ffd060"),
            stroke("M42-62h28v30h-28zM56-62v30", "#584038", 3),
            stroke("M0 0V-146", "#281420", 4),
        ]
        yield kit.place(half, 404 + side * 2, 1044 + lift, 1, side * 3, flip=side < 0)
    yield [stroke(f"M386 {y}l38-14M386 {y - 14}l38 12", THREAD, 6) for y in (916, 946, 976)]


def cow() -> Drawing:
    yield (
        kit.contact_shadow(0, 0, 70),
        stroke(
            "M-34-30l-10 30M-22-30l2 30M22-30V0M32-32l20 8-2 14M-46-56q-16 6-12 32", "#f0e8e0", 7
        ),
    )
    hide = kit.box(-48, -66, 92, 44, 18)
    yield (
        ellipse(-16, -22, 10, 7, "#f0a0a0"),
        kit.shaded(
            hide,
            "#fff8f0",
            depth=7,
            texture=[ellipse(-24, -56, 17, 15, "#302430"), ellipse(16, -36, 15, 13, "#302430")],
        ),
    )
    yield (
        stroke("M46-74l-4-12M60-74l5-11", "#e8c888", 4),
        ellipse(38, -70, 10, 5, "#302430"),
        ellipse(54, -60, 15, 19, "#fff8f0"),
        ellipse(59, -47, 13, 9, "#f0a0a0"),
        stroke("M50-63h.1M62-64h.1", "#302430", 4.5),
    )


def draw() -> Drawing:
    yield (
        sky(),
        quilt(),
        kit.rect(0, 900, 800, 300, kit.linear("#183040/0 #183040/.4")),
        seam(),
        machine(),
        foothills(),
        treadle(),
        kit.place(farm(), 156, 80),
        kit.place(cow(), 320, 1120, 1.05),
        cheering(),
    )
    yield [kit.bird(x, y, 0.7, "#ffffff") for x, y in ((400, 470), (450, 500), (90, 420))]
