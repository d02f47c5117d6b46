"""A son has outgrown the house, and crouches so that his mother can still mark his height."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    between,
    circle,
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
from cards.studio.kit.animals import animal
from cards.studio.kit.figures import Face, Outfit, Person, figure

CARD = Card(
    description=(
        "A giant teenager sits folded inside a sliced-open house, wearing its roof like a cap "
        "and lifting his tiny mother to chalk his height on the chimney."
    ),
    hero="person",
    mood="tender",
    light="lamplit",
    viewpoint="cut-away",
    indoors=True,
    interaction=True,
    themes=("home", "time", "family", "journey"),
)

SKIN = "#c88858"
LAMP = (1, 0.4)


def evening() -> Drawing:
    yield kit.backdrop(linear("#182444 #34486c@.4 #8c8098@.7 #e0a888@.82"))
    yield kit.wisps(10, 120, 760, "#8890b0 #607098", 0.25)
    yield kit.hill("-20 900 200 870 560 930 820 880", "#68688c")
    yield kit.hill("-20 960 300 950 820 975", "#444c70")
    for x, y in ((30, 975), (84, 985), (724, 990), (776, 984)):
        yield kit.house(x, y, 34, 38, "#485074", "#303858")
    yield kit.hill("-20 1070 200 1030 600 1030 820 1076", linear("#2c3c4c #121c2c"))
    yield glow(400, 1070, 400, "#f0b060", 0.65, 100)


def rooms() -> Drawing:
    yield rect(140, 480, 480, 560, kit.radial("#ffe8a8 #e8a858@.45 #8c4c3c", 0.7, 0.7, 0.8))
    for x in range(160, 620, 26):
        yield stroke(f"M{x} 490V1030", "#a05c3c", 3, 0.25, dash="2 14")
    yield fill("M520 770H610V782H512Z", "#5c3430")
    yield fill("M548 770V728h5v22h50v20h-5v-8H553v8Z", "#5c3430")
    yield rect(556, 742, 46, 14, "#b84438"), ellipse(562, 742, 9, 5, "#fff4dc")
    yield stroke(kit.box(556, 826, 34, 44), "#5c3430", 4), ellipse(573, 843, 7, 8, SKIN)
    yield fill("M562 868Q573 838 584 868Z", "#3c6c64"), glow(400, 975, 130, "#fffbd8")
    yield stroke("M374 1000h54M382 1000v36M420 1000v36M401 1000v-20", "#5c3430", 4)
    yield (
        fill("M386 982l7-22h16l7 22Z", "#fffdf0"),
        stroke(kit.polygon("386 982 393 960 409 960 416 982"), "#d88840", 1.5),
    )
    yield stroke("M356 1036V990M356 1014h18v22", "#5c3430", 3.5)


def masonry() -> Drawing:
    for x, top, width in ((120, 478, 26), (606, 210, 66)):
        courses = kit.bricks(x, top, x + width, 1050, "#8c4c44 #74403c #9c5c48", 26, 13)
        yield solid(
            kit.box(x, top, width, 1046 - top),
            "#48303c",
            "#24203c",
            "#f0b070",
            (-1, 0),
            12,
            courses,
        )
    yield rect(598, 198, 82, 16, "#48303c"), rect(624, 168, 28, 32, "#74403c")
    yield kit.blurred(ribbon("638 170 620 120 540 90 440 40", [10, 26, 40, 8], "#a8acc8", 0.35), 7)
    for y in (1010, 990, 962, 922, 864, 790, 700, 590, 470, 326):
        yield stroke(f"M610 {y}l40 {jitter(2):.1f}", "#fff8e8", 4)
    yield rect(108, 1034, 576, 18, "#48303c")


def wool(path: str) -> str:
    stitches = "".join(
        f"M{x} {y}l4 6 4-6" for x in range(140, 560, 12) for y in range(480, 1000, 12)
    )
    return solid(
        path, "#3c6c64", "#182c3c", "#f0d090", LAMP, 26, stroke(stitches, "#88ac8c", 1.4, 0.4)
    )


def leg(colour: str) -> Drawing:
    shape = (
        "M150 930Q200 880 270 842L392 728Q440 696 470 750Q502 860 528 980L462 994"
        "Q430 910 408 850Q350 940 300 1010Q280 1036 230 1036Q140 1036 150 930Z"
    )
    yield solid(
        "M468 980L520 972Q534 996 574 1006Q596 1016 590 1034H464Z",
        "#b84438",
        "#602830",
        None,
        LAMP,
        8,
    )
    yield stroke("M468 1031H588M522 994l-10 8M534 1002l-9 8", "#f8e8d0", 5)
    yield solid(shape, colour, "#181c38", "#e8b880", LAMP, 22)
    yield stroke("M408 850q-4-30 6-50M400 858q-20-14-26-38", "#181c38", 3, 0.6)
    yield ribbon("458 986 494 982 530 972", [18, 18, 18], kit.lighter(colour, 0.25))


def face() -> Drawing:
    profile = (
        "M262 360Q330 310 404 356Q416 384 412 402Q420 422 434 438Q432 448 416 450"
        "Q420 460 414 466Q416 474 408 480Q410 504 388 508Q362 508 342 498L328 548 254 520"
        "Q276 480 266 452Q240 410 262 360Z"
    )
    yield solid(profile, SKIN, "#74443c", "#ffe0a0", LAMP, 20), glow(368, 448, 32, "#d85c48", 0.55)
    yield ribbon("370 410 384 417 399 411", [1, 5, 2], "#301c24")
    yield ribbon("366 392 386 385 404 389", [1, 5, 3], "#301c24")
    yield stroke("M414 466Q398 469 388 459", "#6c302c", 2.6)
    for x, y in kit.scatter_in(
        "236 380 260 330 390 320 410 350 350 366 322 402 292 420 276 466 246 440", 190
    ):
        yield circle(x, y, between(7, 14), kit.any_of("#241c2c #30222c #3c2a30"))
    yield ellipse(312, 430, 13, 19, "#b87450"), stroke("M317 422q-12-4-8 14", "#74443c", 3)


def son() -> Drawing:
    yield place(leg("#283454"), 12, 0)
    yield wool("M300 560Q380 600 462 668L500 566 544 576Q530 680 500 728Q476 750 440 734L290 670Z")
    palm = (
        "M504 570L510 540Q506 522 524 516L580 516 600 506Q608 510 602 520Q590 534 570 538"
        "Q550 546 542 556L538 578Z"
    )
    yield solid(palm, SKIN, "#74443c", "#ffe0a0", LAMP, 7)
    yield stroke("M566 526q22 0 34-12M522 530q14 4 26-8", "#74443c", 2)
    yield ribbon("498 570 522 574 545 580", [20, 20, 20], "#2c5454"), face()
    yield wool("M256 508Q160 540 148 680L146 950Q240 960 330 860Q372 700 336 544Z"), leg("#384c74")
    yield ribbon("252 510 292 532 338 544", [22, 26, 20], "#2c5454")
    hand = (
        "M412 770Q440 760 466 776Q486 794 486 822Q478 828 472 812Q474 836 464 834L456 816"
        "Q456 838 446 834L438 814Q420 812 408 804Z"
    )
    yield solid(hand, SKIN, "#74443c", "#ffe0a0", LAMP, 7)
    sleeve = wool(
        "M186 600Q194 500 268 520Q300 600 304 680L312 752 414 762 412 812Q330 836 270 828"
        "Q240 820 226 780Z"
    )
    # The sleeve fades in below the shoulder, so that it grows out of the jersey.
    yield [
        kit.faded(kit.clip(kit.box(170, top, 270, 280), sleeve), 0.3)
        for top in (570, 590, 610, 630)
    ]
    yield kit.clip(kit.box(170, 650, 270, 200), sleeve)
    yield ribbon("410 762 411 786 408 812", [18, 18, 18], "#2c5454")


def roof() -> Drawing:
    gable = "M-215 0L0-165 215 0Z"
    tiles = kit.scales(-220, -170, 220, 10, "#8c4440 #a05444 #783c40", "#48283c", 22)
    yield solid(gable, "#8c4440", "#282444", None, LAMP, 30, tiles)
    yield stroke("M-222 4L0-167 222 4", "#382838", 10), stroke("M-214 2H214", "#e0ac74", 7)
    yield glow(0, -66, 60, "#ffd080", 0.6), circle(0, -66, 21, "#ffdc90")
    yield stroke(kit.oval(0, -66, 21) + "M-21-66h42M0-87v42", "#48283c", 4)


def draw() -> Drawing:
    mother = Person("elder", Face("tan", "bun", "#e8e0dc", "old"), Outfit("dress", "#e8b048"))
    yield evening(), glow(470, 460, 280, "#ffcc80", 0.8), rooms(), masonry(), son()
    yield place(roof(), 296, 362, 0.98, -15)
    yield figure(
        560,
        522,
        186,
        mother,
        "reach",
        "tender",
        near_hand=(606, 420),
        far_hand=(612, 346),
        near_foot=(548, 518),
        far_foot=(572, 518),
        shadow=False,
    ).svg
    yield stroke("M611 342l7-14", "#ffffff", 4)
    yield animal(730, 1092, 84, "dog", "sit", "calm", facing=-1, coat="#b89870").svg
    yield kit.grass(380, 0, 1064, 800, 1210, 26, "#1c2c38 #30444c #54584c", 3)
