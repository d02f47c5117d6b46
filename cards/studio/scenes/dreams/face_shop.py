"""A lantern-headed shopkeeper sells a human face to a fox who pays in leaves."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import Drawing, circle, ellipse, fill, glow, ribbon, stroke
from cards.studio.kit.animals import animal_head
from cards.studio.kit.expressions import Mood
from cards.studio.kit.faces import features
from cards.studio.kit.figures import Light

CARD = Card(
    description=(
        "A shopkeeper with a glowing paper lantern for a head offers a smiling mask to a fox "
        "paying in leaves; among shelves of sleeping faces, one has woken."
    ),
    hero="person",
    mood="eerie",
    light="lamplit",
    viewpoint="close-up",
    indoors=True,
    themes=("disguise", "trade", "secrets", "sleep"),
    interaction=True,
)

MASK = "M0-58C34-58 46-30 45 0C44 34 22 62 0 62C-22 62-44 34-45 0C-46-30-34-58 0-58Z"
SKINS = "#e8c098 #b87850 #8a5438 #d8a070 #f0d8c0"
PORCELAIN = "#f8dcb8"


def mask(skin: str, mood: Mood, turn: float) -> Drawing:
    yield fill(
        MASK,
        kit.radial(
            f"{kit.lighter(skin, 0.4)} {skin}@.55 {kit.darker(skin, 0.5)}",
            0.5 + turn / 100,
            0.4,
            0.7,
        ),
    )
    yield features(0, -2, 82, mood, turn=turn, gaze=(0.8, 0.5))
    yield stroke(f"M{turn * 0.6} 4q{turn / 3} 9-3 12", kit.darker(skin, 0.4), 1.8)


def shelves() -> Drawing:
    yield kit.backdrop(kit.radial("#58301c #14241f@.5 #080c14", 460, 320, 760))
    for row in range(6):
        base = 150 + row * 160
        for column in range(8):
            x = 20 + column * 108
            y = base + ((x - 400) / 400) ** 2 * (row - 3) * 16
            yield kit.place(
                mask(kit.mix(kit.any_of(SKINS), "#16302c", 0.42), "asleep", (400 - x) / 30),
                x,
                y - 62,
                0.92,
                kit.jitter(9),
            )
        line = (
            f"M-20 {base + (row - 3) * 18}Q400 {base - (row - 3) * 18} 820 {base + (row - 3) * 18}"
        )
        yield (
            kit.place(stroke(line, "#04080c", 26, 0.6), 0, 18),
            stroke(line, "#48141c", 16),
            kit.place(stroke(line, "#c85828", 3), 0, -7),
        )
    yield kit.backdrop(kit.radial("#06080f/0@.3 #06080f/.75", 420, 480, 800))
    yield (
        glow(126, 400, 110, "#ffb860", 0.45),
        kit.place(mask("#e0a878", "afraid", 14), 126, 400, 1.06, 10),
    )


def brocade(x0: int, y0: int, x1: int, y1: int) -> Drawing:
    yield kit.faded(kit.scales(x0, y0, x1, y1, "#187868 #146858 #208470", "#90d8b0", 44), 0.7)
    for x, y in kit.scatter(13, x0, y0, x1, y1):
        yield (
            kit.flower(x, y, 36, "#c83818 #ff9040", "#ffe090", 16),
            kit.flower(x, y, 19, "#ff9848 #ffe8b0", "#a02818", 10),
        )


def shopkeeper() -> Drawing:
    robe = "M520 510C450 540 410 580 400 660L430 1020H830C840 800 790 590 650 500Z"
    yield kit.solid(
        robe,
        "#187060",
        "#04141c",
        "#ffd080",
        (-0.7, -1),
        54,
        [
            brocade(380, 490, 840, 1020),
            kit.rect(400, 830, 440, 110, kit.linear("#d84820 #681420")),
            stroke("M400 884H830", "#f0c060", 7),
        ],
    )
    yield fill("M500 470L590 440L640 520L530 660Z", kit.linear("#ffe8b0 #c88858"))
    for line in ("505 515 510 600 560 720", "640 490 590 620 470 820"):
        yield (
            ribbon(line, [46, 52, 36], "#141420"),
            kit.place(ribbon(line, [10, 14, 6], "#f8e8c8"), -12 if line[0] == "6" else 16, -6),
        )
    far = (
        "M450 570C380 590 320 620 262 640L280 720C290 830 330 900 420 900C470 800 480 660 450 570Z"
    )
    yield kit.solid(
        far, "#146058", "#04141c", "#ffd080", (0.2, -1), 36, brocade(250, 560, 490, 910)
    )
    near = "M720 590C690 680 600 760 470 770C450 860 470 960 520 1010H720C810 900 810 680 720 590Z"
    yield kit.place(fill(near, "#04141c", 0.5), -8, 10)
    yield ribbon("490 820 420 822 372 806", [54, 38, 40], kit.linear(f"{PORCELAIN} #b88060"))
    yield kit.solid(
        near,
        "#208470",
        "#04141c",
        "#ffd890",
        (-0.6, -1),
        40,
        [
            brocade(450, 590, 810, 1010),
            stroke("M470 770C450 860 470 960 520 1010", "#d84820", 26),
            stroke("M720 700Q660 820 560 860M750 760Q700 900 620 960", "#04242c", 7, 0.4),
        ],
    )


def lantern() -> Drawing:
    paper = "M-84-214C-250-170-250 170-84 214H84C250 170 250-170 84-214Z"
    ribs = [
        stroke(f"M-230 {y}Q0 {y + 46 + y / 8} 230 {y}", "#c04814", 2.6, 0.5)
        for y in range(-230, 210, 21)
    ]
    seams = [
        stroke(f"M{x * 0.3}-214Q{x * 1.6} 0 {x * 0.3} 214", "#e07020", 2, 0.3)
        for x in (-170, -90, 90, 170)
    ]
    yield glow(0, 0, 480, "#ff8828", 0.85)
    yield fill(
        paper, kit.radial("#fffef0 #fff0a8@.25 #ffb848@.58 #f06820@.85 #b83418", 0.42, 0.56, 0.62)
    )
    yield kit.clip(
        paper,
        kit.streaks(160, -210, -210, 210, 210, "#fff4c8 #f08830", 40, 70, 2, 0.3),
        ribs,
        seams,
    )
    yield fill("M-24 70C-70 30-30-6-22-50C0-10 20 34-24 70Z", "#ffffff", 0.8, 5)
    for y in (-238, 200):
        yield (
            fill(kit.box(-92, y, 184, 36, 10), kit.across("#100c14 #54302c@.3 #100c14")),
            stroke(f"M-86 {y + 18}H86", "#e0a848", 3),
        )
    yield (
        stroke("M-150-290L90-222M130-286L-60-228", "#d8a848", 7),
        kit.ball(130, -286, 15, "#30b088"),
    )
    yield (
        stroke("M-150-290q-20 20-26 60", "#e84820", 3),
        ribbon("-176 -232 -186 -200 -196 -170", [8, 24], "#e84820"),
    )


def offering() -> Drawing:
    yield stroke("M200 650C130 640 150 740 96 770M372 660C420 690 390 730 420 760", "#e83820", 6)
    yield glow(285, 690, 210, "#ffc870", 0.55)
    hair = fill("M-44-12C-48-74 48-74 44-12Q30-40 0-46Q-30-40-44-12Z", "#1c1420")
    yield kit.place([mask("#f8d8b8", "joy", -12), hair], 280, 684, 2.05, -14)
    for index in range(4):
        yield ribbon(
            [
                (384, 812 - index * 7),
                (346 + index * 7, 826 - index * 17),
                (304 + index * 15, 812 - index * 16),
            ],
            [20, 15, 8],
            kit.mix(PORCELAIN, "#c08860", 0.4 - index / 8),
        )


def counter() -> Drawing:
    yield kit.shaded(kit.blob("70 1100 100 950 230 950 270 1100"), "#c85020")
    yield animal_head(
        168,
        950,
        210,
        "fox",
        "sly",
        turn=52,
        tilt=-20,
        gaze=(0.5, -1),
        light=Light((1, -1), "#ffd890", "#281028", 0.9),
    )
    yield (
        fill("M0 1050Q400 1020 800 990V1200H0Z", kit.linear("#481818 #180c14@.5 #0a0810")),
        stroke("M0 1050Q400 1020 800 990", "#e06828", 6),
    )
    yield (
        glow(480, 1100, 260, "#ff9030", 0.6, 80),
        kit.streaks(60, 200, 1040, 760, 1190, "#ffb058 #681c18", 110, -3, 3, 0.3),
    )
    for x, y in ((86, 1054), (290, 1046)):
        yield (
            kit.shaded(kit.oval(x, y, 44, 27), "#582c28", (1, -1), 10),
            stroke(f"M{x - 10} {y + 4}v20m24-21v19", "#180c14", 3),
        )
    for x, y, colour in (
        (370, 1084, "#78b040"),
        (470, 1110, "#f0b030"),
        (570, 1080, "#e85020"),
        (400, 1150, "#e87828"),
    ):
        leaf = [
            [
                kit.leaf(0, 0, 66 - abs(a) / 4, a, kit.across(f"{colour} {kit.lighter(colour)}"))
                for a in range(-100, 101, 33)
            ],
            stroke("M-30 0H40", "#682818", 2.5),
        ]
        yield kit.place(kit.place(leaf, angle=kit.jitter(120)), x, y, squash=0.62)
    yield (
        ellipse(690, 1112, 44, 12, "#04040c"),
        kit.shaded("M650 1050h80q0 60-40 62q-40-2-40-62", "#58a888", depth=14),
        ellipse(690, 1050, 40, 9, "#183828"),
        circle(668, 1072, 4, "#fff0c8"),
    )


def draw() -> Drawing:
    yield shelves(), shopkeeper(), kit.place(lantern(), 460, 310, 0.94, -22), offering(), counter()
