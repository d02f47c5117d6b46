"""The rain is a cloud's beard, and a barber is trimming it in time for the wedding."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    between,
    blob,
    circle,
    ellipse,
    fill,
    glow,
    jitter,
    place,
    ribbon,
    solid,
    stroke,
)
from cards.studio.kit.faces import Face
from cards.studio.kit.figures import Light, Outfit, Person, figure

CARD = Card(
    description=(
        "A plump barber on a tall ladder trims a sulky cloud's beard of rain with red "
        "scissors, leaving a wedding table in sunshine. A duck catches the clippings."
    ),
    hero="person",
    mood="funny",
    light="day",
    viewpoint="below",
    themes=("weather", "work", "celebration"),
    interaction=True,
)

INK = "#202840"
CUT = (545, 610)
RAIN = "#f0fcff #b8dcec #78a8c8 #486890 #d8f0f8"


def sky() -> Drawing:
    yield kit.backdrop(kit.linear("#2c5074 #58acb4@.3 #b8e8d0@.55 #ffd8a0@.85"))
    yield glow(230, 880, 520, "#ffc888"), glow(260, 900, 300, "#fff4d0")
    yield [kit.beam(-40, 560, 800, angle, 5, "#fff8d8", 0.5) for angle in (24, 38, 52)]
    yield rainbow()
    yield kit.hill("-20 1060 200 1090 480 1040 820 1080", "#c0d0b0")
    yield [
        kit.leaf(x, 1110, height, -90, "#78ac90")
        for x, height in [(20, 190), (60, 140), (540, 150), (680, 200), (740, 150)]
    ]
    yield kit.hill("-20 1140 300 1112 820 1140", kit.linear("#a8d880 #388868@.5"))
    garland = "214 960 330 1000 450 996 560 950"
    yield stroke(kit.curve(garland), "#a87868", 1.6), stroke("M560 950V1130", "#a87868", 4)
    yield [
        place(fill("M-10 0H10L0 24Z", kit.any_of("#e84850 #f8a840 #48a898")), x, y, 1, angle)
        for x, y, angle in kit.along(garland, 4)[1:-1]
    ]


def rain() -> Drawing:
    x_cut, y_cut = CUT
    yield fill(f"M190 400H{x_cut}V{y_cut}H205Z", kit.linear("#38547c #6890b4"))
    yield fill(
        f"M{x_cut} 400H770L830 1200H{x_cut + 20}Z", kit.linear("#38547c #486c94/.95@.4 #6890b0/.6")
    )
    for x in range(194, x_cut, 5):
        yield stroke(
            f"M{x} {between(400, 470):.0f}L{x + (x_cut - x) / 26:.0f} {y_cut}",
            kit.any_of(RAIN),
            between(2, 4),
            0.9,
        )
    yield stroke(f"M206 {y_cut + 2}H{x_cut}", "#ffffff", 7, dash="0.1 11")
    for x in range(x_cut, 776, 4):
        yield stroke(
            f"M{x} 400L{x + 20 + (x - x_cut) / 6:.0f} 1190",
            kit.any_of(RAIN),
            between(1.5, 3.6),
            0.8,
            dash=f"{between(90, 300):.0f} 22 30 18 12 20",
        )
    yield [
        stroke(kit.oval(x, y, 20, 4), "#e0f8ff", 2, 0.8)
        for x, y in kit.scatter(18, 570, 1150, 800, 1200)
    ]


def puff(x: float, y: float, radius: float, tone: float) -> str:
    lit, shade = (
        kit.ramp("#fffaf0 #b8c0d4 #58648c", tone),
        kit.ramp("#b0b4d0 #707ca0 #384468", tone),
    )
    return ellipse(
        x,
        y,
        radius * 1.12,
        radius,
        kit.radial(f"{lit} {lit}@.45 {shade}/.85@.8 {shade}/.2", 0.42, 0.25, 0.8),
    )


def cloud() -> Drawing:
    yield (
        billows(),
        puff(305, 385, 72, 0.1),
        puff(635, 385, 72, 0.3),
        glow(305, 382, 90, "#f89888", 0.7),
        glow(635, 382, 84, "#e88898", 0.6),
    )
    white = "M-56 2L54 4Q50 50 0 50T-56 2Z"
    for x, flip in ((375, False), (565, True)):
        look = 24 if flip else -24
        eye = [
            glow(0, 14, 96, "#68709c", 0.7, 70),
            fill("M-56 2Q-50-38 0-38T54 4Z", kit.linear("#c8cce0 #9098bc")),
            fill(white, "#ffffff"),
            kit.clip(
                white,
                circle(look, 28, 22, "#387898"),
                circle(look, 30, 13, INK),
                circle(look - 6, 21, 5, "#ffffff"),
            ),
            ribbon("-62 2 0 1 58 4", [3, 9, 3], INK),
        ]
        eye += [
            puff(bx + jitter(5), by + jitter(12), between(12, 23), between(0.8, 1))
            for bx, by in kit.spline("-80 -48 -14 -62 56 -38", 11)
        ]
        yield place(eye, x, 268, flip=flip)
    yield (
        ellipse(470, 462, 46, 24, kit.linear("#684868 #d898a8@.45 #a87090")),
        stroke("M418 468Q470 422 522 468", INK, 7),
    )
    strands = [
        ribbon(
            [
                (470, 378 + n * 3),
                (530, 380 + n * 4),
                (590 - n, 430 + n * 3),
                (616 - n * 6, 520 + between(0, 40)),
            ],
            [5, 9, 7, 1],
            kit.any_of("#486890 #78a8c8 #38547c #d8f0f8"),
        )
        for n in range(13)
    ]
    yield kit.mirrored(strands, 470), puff(470, 352, 44, 0.15), glow(470, 356, 50, "#f89888", 0.6)


def ladder() -> Drawing:
    for step in range(8):
        share = (step / 7) ** 1.35
        y = kit.lerp(900, 1230, share)
        yield ribbon(
            [(kit.lerp(130, -10, share), y), (kit.lerp(236, 190, share), y)],
            [10 + share * 10] * 2,
            "#94542c",
        )
        yield stroke(
            f"M{kit.lerp(130, -10, share)} {y + 5}H{kit.lerp(236, 190, share)}", "#582c24", 4
        )
    for rail in ("140 876 130 900 -14 1240", "239 876 236 900 190 1240"):
        yield ribbon(rail, [11, 28], "#6c3828"), place(ribbon(rail, [5, 12], "#e8a058"), -3)


def scissors() -> Drawing:
    half = [
        fill("M-20-12Q70-22 168 0L-20 10Z", kit.linear("#ffffff #a8b8c8 #485878")),
        stroke("M-20-12Q70-22 168 0L-20 10", INK, 2),
        stroke("M-10 0H-52" + kit.oval(-80, 0, 28, 19), "#e02830", 13),
    ]
    yield place(half, angle=-17), place(half, angle=17, squash=-1), kit.ball(0, 0, 8, "#f0c050")


def barber() -> Drawing:
    man = Person(
        "stout",
        Face("golden", "bald", "#281c24", beard="moustache", nose=1.4),
        Outfit("coat", "#fffaf0", "#6c2840", "#e02830", pattern="stripes", scarf="#287078"),
    )
    drawn = figure(
        190,
        906,
        480,
        man,
        "reach",
        "proud",
        near_hand=(84, 540),
        far_hand=(372, 646),
        near_foot=(196, 902),
        far_foot=(56, 856),
        lean=8,
        nod=8,
        shadow=False,
        wind=-0.7,
        light=Light((-1, 0.2), "#ffd8a0", "#485888", 0.7),
    )
    x, y = drawn.far_hand
    yield drawn.body, place(scissors(), x + 74, y - 16, 1, -12), drawn.near_arm
    yield place(
        [
            stroke("M0 10V-84", INK, 8),
            stroke("".join(f"M0 {-n}h20" for n in range(26, 88, 7)), INK, 3),
        ],
        *drawn.near_hand,
        1,
        -24,
    )


def clipping(x: float, y: float) -> str:
    curl = "M0 0C20 6 24 34 4 36C-10 36-10 20 2 20"
    return place(
        [stroke(curl, "#4880b0", 6), stroke(curl, "#e0f8ff", 2.6)],
        x,
        y,
        between(0.6, 1.1),
        jitter(180),
    )


def wedding() -> Drawing:
    yield kit.contact_shadow(370, 1184, 150, 0.6)
    bride = Person(
        "tall", Face("golden", "bun"), Outfit("dress", "#ffffff", trim="#f8c8c0", cloak="#fff4f0")
    )
    groom = Person("tall", Face("tan", beard="short"), Outfit("coat", "#303858"))
    yield (
        figure(282, 1168, 150, bride, "cheer", "joy").svg,
        figure(236, 1176, 158, groom, "wave", "joy").svg,
    )
    yield (
        solid("M320 1122H460L470 1180H310Z", "#fffdf4", "#b8b8d8", depth=10),
        stroke("M320 1128" + "q17.5 28 35 0" * 4, "#f08890", 5, dash="1 7"),
    )
    for tier in range(3):
        half, y = 40 - tier * 12, 1097 - tier * 24
        yield (
            fill(kit.box(390 - half, y, half * 2, 25, 5), kit.across("#ffffff #f8b0b0")),
            stroke(f"M{392 - half} {y + 5}h{half * 2 - 2}", "#e04860", 6, dash="0.1 10"),
        )
    yield place(duck(), 530, 1186)


def billows() -> Drawing:
    outline = (
        "110 330 130 190 260 110 400 60 560 70 720 130 810 260 780 400 640 430 470 "
        "400 290 440 160 410 110 330"
    )
    yield fill(blob(outline), "#8890b4")
    for x, y in sorted(
        [*kit.spline(outline, 3), *kit.scatter_in(outline, 150)], key=lambda point: point[1]
    ):
        radius = between(24, 62)
        yield puff(x, y, radius, 0.02 + x / 1400 + abs(y - 260) / 700 + jitter(0.1))
    yield ellipse(470, 300, 260, 165, kit.radial("#e8e8f0 #d8dce8/.9@.6 #c0c8dc/0"))


def duck() -> Drawing:
    yield (
        stroke("M-6-20V0h-12M12-20V0H0", "#f08828", 4),
        kit.shaded(
            blob("-34 -44 -26 -74 -30 -104 -12 -118 4 -102 2 -68 28 -58 54 -74 42 -30 0 -16"),
            "#fffdf0",
            depth=9,
        ),
    )
    yield (
        ribbon("-24 -104 -40 -116 -48 -128", [13, 10, 6], "#f89028"),
        ribbon("-16 -112 -22 -128 -20 -142", [13, 10, 6], "#f89028"),
        circle(-10, -102, 3, INK),
        stroke("M-4-48q18 18 38-2", "#a8b0c8", 3),
    )


def rainbow() -> Drawing:
    bands = [
        stroke(kit.oval(620, 1160, 470 - index * 17), colour, 19)
        for index, colour in enumerate(["#f87878", "#ffb060", "#ffe880", "#88d8a0", "#78b8e8"])
    ]
    yield kit.clip(kit.box(0, 600, 570, 490), kit.faded(kit.blurred(bands, 4), 0.6))


def draw() -> Drawing:
    yield sky(), rain(), cloud(), ladder(), barber(), wedding()
    yield (
        [clipping(x + jitter(36), y) for x, y in kit.spline("510 690 470 800 500 900 490 1000", 4)],
        [clipping(x, y) for x, y in kit.scatter(6, 300, 1190, 490, 1200)],
    )
