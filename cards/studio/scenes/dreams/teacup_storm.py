"""The steam from a teacup has lost its temper, and a lady on a sugar lump is telling it off."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.hands.gouache.people import paint_person
from cards.studio.kit import Drawing, between, circle, ellipse, fill, glow, jitter, ribbon, stroke
from cards.studio.kit.anatomy import Light
from cards.studio.kit.expressions import features
from cards.studio.people import Person, Pose, figure

CARD = Card(
    description=(
        "A scowling cloud rains into a teacup that holds a lighthouse, a wave and a paper boat, "
        "while a tiny woman with an umbrella shouts at it from a sugar lump."
    ),
    hero="object",
    mood="funny",
    light="lamplit",
    viewpoint="level",
    indoors=True,
    themes=("water", "quarrel", "courage", "temper"),
    interaction=True,
)

TEA = kit.oval(390, 702, 242, 57)
LADY = Person("slim", "dress", "bob", "heart", "pointed", glasses=True, belt=True, head_size=1.25)
SCOLD = Pose(
    (22, 14),
    ((-70, -110), (128, 150)),
    ((-12, -22), (26, -4)),
    -34,
    50,
    ("hold", "point"),
    "profile",
)
LAMP = Light((1, -1), "#fff0c0", "#241c44", 0.7)


def parlour() -> Drawing:
    yield kit.backdrop(kit.linear("#2b3a36 #6f7a4c@.45 #c9a55c@.7"))
    sprig = kit.frond("0 30 3 0 0 -30", 17, "#e0cf8a", 1.5)
    spots = [(column * 115 + row % 2 * 57, row * 125) for column in range(8) for row in range(8)]
    yield kit.faded([kit.place(sprig, x, y) for x, y in spots], 0.16)
    yield glow(130, 700, 560, "#ffe2a0", 0.8), kit.turned(table(), -11, 400, 960)


def saucer() -> Drawing:
    glaze = stroke(kit.oval(390, 1005, 285, 58), "#3a6a9a", 5)
    glaze += glow(440, 1005, 220, "#4a4068", 0.9, 50)
    yield glow(470, 1060, 420, "#240f24", 1, 100)
    yield kit.solid(
        kit.oval(390, 1010, 315, 72), "#efe0c0", "#6a6488", "#fffbe8", (-1, -1), 18, glaze
    )


def cup() -> Drawing:
    handle = kit.taper("600 760 690 735 728 800 670 890 550 930", [36, 28, 26, 32])
    bowl = "M135 700Q140 920 295 985L285 1010Q390 1040 495 1010L485 985Q640 920 645 700Z"
    sprays = ("390 950 460 915 540 880 580 815", "390 950 460 915 540 850 510 815")
    wreath = kit.mirrored([kit.frond(spray, 30, "#2f5f96 #4a80b0") for spray in sprays], 390)
    gilding = stroke("M135 730Q390 865 645 730", "#c9953c", 7)
    yield kit.solid(handle, "#e8d8b8", "#5a5880", "#fffbe8", depth=12)
    yield kit.solid(bowl, "#f6e9cb", "#56567f", "#fffdf0", (-1, -0.2), 70, [wreath, gilding])
    yield ellipse(390, 700, 255, 66, "#fff4d8"), fill(TEA, kit.linear("#14384a #2a7a80"))


def storm() -> Drawing:
    steam = ribbon("640 700 730 560 690 420 540 300", [20, 70, 130, 260], "#c9ccc0", 0.6)
    yield (
        kit.streaks(260, 250, 380, 760, 720, "#d9ead9", 110, 116, 2.4, 0.7),
        kit.blurred(steam, 10),
    )
    yield kit.cloud(700, 330, 260, 260, "#8890a0", "#141c34", 1, 70)
    cloud = [
        kit.cloud(0, 150, 310, 290, "#c9c9b0", "#1f2c44", 1, 130),
        kit.cloud(30, 200, 250, 70, "#66788a", "#141c34", 1, 50),
        glow(-50, 20, 210, "#c9c9b8", 0.9, 150),
        features(-50, -20, 290, "shouting", turn=-22, gaze=(-0.8, 0.9), ink="#1f2840", blush=0.4),
    ]
    yield kit.place(cloud, 440, 235, 1.05, -18), glow(640, 440, 150, "#fff0b0", 0.7)
    yield fill("M650 370l-56 90 34-2-50 96 26-2-40 90 84-116-30 2 60-96-34 2 40-64z", "#fff8cf")


def lighthouse() -> Drawing:
    bands = stroke("M230 575l70-14M230 625l70-14M230 675l70-14", "#d0452f", 21)
    yield fill("M262 512L0 420V580Z", kit.across("#fff0b0/.1 #fff6c8/.9"), 1, 3)
    yield fill("M200 715Q225 655 265 660Q310 660 330 720Q265 735 200 715Z", "#33334a")
    yield kit.solid("M238 672L248 535H278L290 672Z", "#fff0d6", "#5a5070", None, (-1, 0), 12, bands)
    yield kit.rect(250, 501, 26, 34, "#fff6b8")
    yield fill("M242 502l21-24 21 24zM240 531h46v7h-46z", "#6a2430"), glow(263, 515, 70, "#fff6c0")


def swell() -> Drawing:
    wave = (
        "M640 708Q640 540 520 500Q430 480 404 556Q450 530 480 566Q530 660 380 745Q560 770 640 708Z"
    )
    yield kit.solid(wave, kit.linear("#58b5a8 #17506a"), "#123048", "#f4fbe4", (-0.4, -1), 26)
    for x, y in kit.spline("606 580 550 516 480 496 424 520 404 560", 22):
        yield circle(x + jitter(9), y + jitter(9), between(3, 11), "#f8fbe8", 0.9)
    crests = [
        ribbon([(x, y), (x + 24, y - 11), (x + 50, y)], [0, 5, 0], kit.any_of("#e8f6dc #6fc2b0"))
        for x, y in kit.scatter(55, 130, 700, 600, 760)
    ]
    yield kit.clip(TEA, crests), stroke("M138 700a252 64 0 0 0 504 0", "#d9a845", 3, 0.7)


def paper_boat() -> Drawing:
    yield fill("M-44-8L-24 16H26L46-10L0 0Z", "#f6c44a"), fill("M-22-3L0-44L22-5L0 2Z", "#ffe596")


def sugar_lump() -> Drawing:
    yield kit.contact_shadow(40, 24, 100, 0.8, "#240f24"), kit.rect(-30, -22, 48, 46, "#fff4dc")
    yield fill("M18-22l16-10v44l-16 12z", "#b9a8b0"), fill("M-30-22l18-10h46l-16 10z", "#fffdf0")
    yield kit.speckles(60, -28, -20, 16, 22, "#c9b8b0 #ffffff", 1.4)


def lady() -> Drawing:
    woman = figure(140, 1066, 400, LADY, SCOLD, "shout", wind=(-0.6, 0), gaze=(0.7, -1))
    canopy = "M-62-92Q-50-140 0-142Q50-140 62-92Q42-104 22-92Q0-104-22-92Q-42-104-62-92Z"
    umbrella = [stroke("M0 8V-150", "#3a2230", 2.5), kit.shaded(canopy, "#f6c030", depth=10)]
    x, y = woman.near_hand
    yield kit.place(sugar_lump(), 134, 1152, 3.4, -2), kit.place(umbrella, x, y, 1.5, 6)
    yield paint_person(woman, LAMP, skin="tan", hair="#1c1424", top="#1f6a88", skirt="#1f6a88")


def table() -> Drawing:
    yield kit.rect(-100, 940, 1000, 400, kit.linear("#c9553c #5a1f30"))
    for stripe in range(-7, 8):
        yield stroke(f"M{400 + stripe * 70} 948L{400 + stripe * 140} 1300", "#f6cfa0", 20, 0.16)
    for stripe in range(7):
        yield stroke(f"M-100 {950 + stripe**1.35 * 32}H900", "#f6cfa0", 9 + stripe * 3, 0.16)


def gusts() -> Drawing:
    for _ in range(26):
        spread = jitter(1)
        line = [
            (370, 380),
            (270 + spread * 30, 470 + spread * 20),
            (150 + spread * 70, 560 + spread * 60),
            (-20, 640 + spread * 150),
        ]
        yield ribbon(line, [0, between(2, 7), 0], "#f4f8e4", 0.35)


def draw() -> Drawing:
    tea = [lighthouse(), swell(), kit.place(paper_boat(), 400, 690, 1.3, -30)]
    yield parlour(), kit.place(kit.turned(saucer(), -8, 400, 1000), 150, 50), storm(), gusts()
    yield kit.place(kit.turned([cup(), tea], 13, 400, 1000), 70, 50), lady()
