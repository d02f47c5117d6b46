"""Her gown was only ever moths, and they have seen a brighter light."""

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
    place,
    ribbon,
    stroke,
)
from cards.studio.kit.faces import Face
from cards.studio.kit.figures import Light, Outfit, Person, figure

CARD = Card(
    description=(
        "A masked woman's gown of pale moths streams away towards a servant's lantern, leaving "
        "empty hoops and one crimson moth at her heart."
    ),
    hero="person",
    mood="eerie",
    light="night",
    viewpoint="level",
    themes=("disguise", "secret", "flight", "love"),
)

SKIN = "#744430"
GLOW = "#e4f880"
LANTERN = (610, 300)
SKIRT = "M268 500Q120 600 20 1070Q320 1170 640 1070Q510 610 332 500Z"
CLOTHED = (
    "268 496 200 570 110 780 22 1066 200 1116 400 1122 560 1096 470 1030 350 970 290 "
    "850 262 720 290 600 318 500"
)
STREAM = "470 1050 640 960 730 800 660 660 540 560 490 420 530 290 600 250"


def garden() -> Drawing:
    yield kit.backdrop(kit.radial("#709858 #285850@.22 #102c3c@.55 #0a1024", *LANTERN, 900))
    for x, top, width in [(40, 60, 130), (160, 250, 100), (440, 380, 90), (790, 40, 110)]:
        outline = (
            f"{x} {top} {x + width * 0.4} {top + 260} {x + width / 2} 860 {x - width / 2} 860 "
            f"{x - width * 0.4} {top + 260}"
        )
        yield fill(kit.blob(outline), "#0c202c", 0.85)
        yield kit.fur(
            outline, 260, lambda x, y: -85, lambda x, y: kit.any_of("#143838 #1c4840 #081824"), 36
        )
    yield glow(470, 800, 300, "#58a080", 0.7)
    for step in range(7):
        y = 880 + step * 40 + step**2 * 1.6
        yield kit.rect(0, y, 800, 70, kit.linear("#48746c #284850@.3 #0c1828@.34 #182c3c"))
    yield kit.speckles(500, 0, 880, 800, 1200, "#78a078 #081420", 3, 0.4)
    for x in range(10, 800, 44):
        yield ribbon(
            [(x, 780), (x, 830), (x, 880)], [18, 9, 24, 12, 20], kit.across("#142c38 #487868")
        )
    yield kit.rect(0, 766, 800, 16, kit.linear("#78a078 #142c38"))


def servant() -> Drawing:
    wall = kit.box(650, 520, 170, 250)
    yield (
        fill(wall, "#0c1c28"),
        kit.clip(wall, kit.bricks(650, 520, 820, 780, "#1c3c40 #284c48 #142c38")),
    )
    yield kit.rect(636, 508, 180, 18, kit.linear("#b0c878 #284840"))
    who = Person(
        "tall",
        Face(
            "#b8a070",
            hair_colour="#586058",
            age="old",
            beard="moustache",
            hat="top",
            hat_colour="#182038",
        ),
        Outfit("coat", "#182040", "#101428", "#c8d098"),
    )
    light = Light((-1, -0.3), GLOW, "#0c1428", 0.9)
    man = figure(
        690, 512, 290, who, "reach", "surprised", facing=-1, far_hand=(614, 246), light=light
    )
    yield glow(*LANTERN, 300, GLOW, 0.8), glow(*LANTERN, 110, "#fcffc0"), man.svg
    yield stroke(kit.polyline([man.far_hand, (610, 268)]), "#141c20", 3)
    yield (
        fill("M592 282h36l-5 44h-26z", "#fffce0"),
        stroke("M592 282h36l-5 44h-26zM592 282l18-14 18 14", "#384020", 3.5),
    )


def moth(colour: str, *, marked: bool = False) -> str:
    edge = kit.mix(colour, "#384048", 0.6)
    half = [
        fill("M0 0Q22-2 20 12Q12 24 0 8Z", kit.mix(colour, edge, 0.35)),
        fill("M0-3Q12-20 30-18Q32-2 20 4L0 3Z", kit.linear(f"{edge} {colour}@.6", 0, 1, 1, 0)),
    ]
    if marked:
        half += [
            circle(19, -8, 4, edge),
            circle(19, -8, 1.8, "#fff8d8"),
            stroke("M1-7Q3-16 9-19", colour, 1.1),
        ]
    return kit.mirrored(half) + ellipse(0, 2, 3, 10, edge)


def empty_hoops() -> Drawing:
    yield fill(SKIRT, GLOW, 0.05)
    for y, left, right in [
        (560, 204, 402),
        (650, 156, 466),
        (750, 114, 522),
        (860, 78, 572),
        (970, 46, 612),
        (1070, 20, 640),
    ]:
        sag = (right - left) / 7
        yield stroke(f"M{left} {y}Q{(left + right) / 2} {y - sag} {right} {y}", "#88a078", 2, 0.6)
        yield stroke(f"M{left} {y}Q{(left + right) / 2} {y + sag} {right} {y}", "#f4f0c0", 4.5)
    for share in (0.4, 0.55, 0.7, 0.86, 1):
        hem = 1070 + 200 * share * (1 - share)
        yield stroke(
            f"M{268 + share * 64} 500Q{120 + share * 390} 610 {20 + share * 620} {hem}",
            "#d8d8a8",
            2.6,
        )


def gown() -> Drawing:
    yield fill(kit.blob(CLOTHED), kit.across("#141c38 #486058"))
    for row in range(25):
        y = 1104 - row * 25
        size = 1.2 - row * 0.027
        for x in range(10 + row % 2 * 18, 620, round(38 * size)):
            if kit.inside(kit.points(CLOTHED), x, y):
                colour = kit.ramp(
                    "#5868a0 #b0c0cc #fff8d0 #fcffb8",
                    round((x - 20) / 520 + row / 50 + jitter(0.22), 1),
                )
                yield place(
                    moth(colour, marked=kit.sometimes(0.5)),
                    x + jitter(6),
                    y + jitter(7),
                    size,
                    (300 - x) / 9 + jitter(20),
                )


def departing_moths() -> Drawing:
    path = kit.along(STREAM, 17)
    yield kit.blurred(ribbon(STREAM, [110, 90, 60, 40], GLOW, 0.16), 16)
    for index, (x, y, angle) in enumerate(path):
        share = index / len(path)
        colour = kit.ramp("#fff8c8 #f8fca0 #f0ff90", round(share, 1))
        spot = kit.polar(x, y, jitter(66 - share * 40), angle + 90)
        yield place(
            moth(colour, marked=True),
            *spot,
            between(0.6, 1.1) * (1.05 - share * 0.7),
            angle + 90 + jitter(35),
            squash=between(0.7, 1),
        )
    for angle in range(-120, 200, 24):
        yield place(moth("#fcffd0"), *kit.polar(*LANTERN, between(46, 74), angle), 0.3, angle)
    for x, y in kit.points("330 640 340 800 400 900 480 960 320 560"):
        yield place(moth("#fffbe4", marked=True), x, y, 0.8, between(20, 80))


def lady() -> Drawing:
    def skin(path: str) -> str:
        return kit.solid(path, SKIN, "#281828", "#d8d880", (1, -0.4), 11)

    yield skin(kit.taper("236 346 196 430 168 500 150 566", [34, 25, 22, 14]))
    yield skin(kit.taper("358 344 392 430 430 446 470 396", [32, 24, 22, 13]))
    yield [
        ribbon(
            [(466, 400), kit.polar(466, 400, 22, a), kit.polar(466, 400, 42, a - 12)],
            [13, 7, 4],
            "#94643c",
        )
        for a in (-92, -52, -36, -20)
    ]
    yield [
        ribbon(
            [(151, 562), kit.polar(151, 562, 22, a), kit.polar(151, 562, 40, a + 10)],
            [13, 7, 4],
            SKIN,
        )
        for a in (70, 100, 116)
    ]
    yield skin(
        "M282 250Q288 310 250 322Q218 328 218 356L250 400H350L376 352Q372 326 344 322"
        "Q312 312 318 250Z"
    )
    bodice = "240 376 300 386 358 374 346 440 328 504 272 504 254 440"
    yield fill(kit.blob(bodice), "#98a098")
    for y in range(500, 366, -15):
        half = 22 + (500 - y) * 0.24
        for side in (-1, -0.33, 0.33, 1):
            yield place(
                moth("#fffbe4" if side > -1 else "#b8c0cc"),
                299 + side * half,
                y + jitter(3),
                0.55,
                side * 25,
            )
    yield stroke("M282 304q18 16 38 0", "#fffbe4", 6, dash="0.1 7")
    yield (
        glow(316, 404, 90, "#ff2848", 0.6),
        place(moth("#f01838", marked=True), 314, 408, 1.55, 14),
    )


def masked_face() -> Drawing:
    for x, y in kit.scatter_in("-76 -20 -80 -90 -20 -128 44 -100 52 -40 -10 20", 130):
        yield (
            circle(x, y, between(12, 19), "#100c1c"),
            stroke(f"M{x:.0f} {y - 9:.0f}q10 0 10 10", "#486050", 1.8, 0.8),
        )
    face = "M-40-20Q-36-62 8-60Q46-54 46-10Q48 24 34 48Q22 68 8 64Q-36 46-40-20Z"
    yield kit.solid(face, "#845034", "#281828", "#d8d880", (1, -0.4), 12)
    mask = "M-54-38Q-20-30 16-26Q44-34 60-42Q60 2 36 10L24 22L10 8Q-44 22-54-38Z"
    yield (
        fill(mask, kit.across("#a8b0c4 #fffdf0@.6")),
        stroke(mask, "#c8b060", 2),
        stroke("M20-14L25 18", "#a8a8b0", 2),
    )
    for x, size in ((-10, 1), (38, -0.7)):
        yield fill(
            (
                f"M{x - 19 * size}-16Q{x + 6 * size}-22 {x + 15 * size}-4Q{x - 10 * size} 4 "
                f"{x - 19 * size}-16Z"
            ),
            "#100c1c",
        )
        yield circle(x + 4, -9, 3.2, GLOW)
    yield (
        fill("M4 38Q14 29 19 33Q25 29 32 36Q20 52 4 38Z", "#b82840"),
        stroke("M5 38L31 37", "#380c1c", 1.5),
    )
    yield stroke("M-38 14v22", "#c8b060", 2), kit.ball(-38, 42, 7, "#fffbe4")
    yield (
        kit.frond("-44 -34 -70 -90 -62 -160", 30, "#fffbe4 #d8dcc8"),
        kit.frond("-44 -34 -92 -70 -116 -120", 24, "#d8dcc8 #a8b0c4"),
    )


def draw() -> Drawing:
    yield (
        garden(),
        kit.wisps(12, 700, 900, "#88c0a0", 0.2, 12),
        servant(),
        kit.contact_shadow(280, 1120, 400),
    )
    yield empty_hoops(), gown(), lady(), place(masked_face(), 302, 222, 1, -4), departing_moths()
    yield kit.frond("810 1220 760 1110 690 1070", 70, "#081420 #10282c", 6)
