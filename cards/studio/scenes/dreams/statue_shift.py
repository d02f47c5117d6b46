"""After closing, the guard takes the statue's shift, and each starts to become the other."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.hands.gouache.people import paint_person
from cards.studio.kit import (
    Drawing,
    between,
    circle,
    ellipse,
    fill,
    glow,
    linear,
    place,
    rect,
    solid,
    stroke,
)
from cards.studio.kit.anatomy import Light
from cards.studio.people import Mood, Person, Pose, figure

CARD = Card(
    description=(
        "In a moonlit museum, a stout guard balances on a plinth under a stone urn while a "
        "marble woman, seated and wearing his cap, holds up his sandwich."
    ),
    hero="person",
    mood="tender",
    light="night",
    viewpoint="level",
    indoors=True,
    motifs=("moon",),
    themes=("work", "care", "disguise", "rest"),
    interaction=True,
)

MARBLE = "#c4d4d8"
WINDOW = kit.arch(490, 800, 400, 730)
MOON = Light((0.3, -1), "#f4fcf4", "#1c3050", 0.8)
GUARD = Person(
    "stout", "jacket", "balding", "pear", "bulb", beard="handlebar", belt=True, head_size=1.15
)
WOBBLE = Pose((26, 30), ((-150, -186), (140, 190)), ((-70, -118), (6, -8)), 8, 30, ("open", "open"))
STATUE = Person(
    "slim",
    "gown",
    "bun",
    "oval",
    "straight",
    "lashes",
    hat="peaked",
    sleeves="none",
    footwear="bare",
    lips=True,
)
LOUNGE = Pose(
    (-16, -10),
    ((-34, -14), (116, 150)),
    ((96, 34), (84, -8)),
    -24,
    50,
    ("flat", "cup"),
    support="seat",
)


def hall() -> Drawing:
    yield kit.backdrop(linear("#0c1c2c #1c3c4c@.7")), glow(490, 440, 560, "#4c8c9c", 0.7, 700)
    yield stroke(WINDOW, "#3c6474", 44), stroke(WINDOW, "#142c3c", 14)
    skyline = [rect(x, between(670, 740), 36, 140, "#6c9cac", 0.7) for x in range(280, 700, 30)]
    moon = glow(400, 210, 260, "#f0f8e8", 0.9), circle(400, 210, 50, "#fffce8")
    bars = "M356 60V800M490 60V800M624 60V800" + "".join(
        f"M280 {y}H700" for y in range(290, 800, 130)
    )
    yield (
        fill(WINDOW, linear("#4c809c #a8d0d0")),
        kit.clip(WINDOW, moon, skyline, stroke(bars, "#34607c", 4, 0.55)),
    )
    yield rect(0, 900, 800, 300, linear("#285060 #0c1824"))
    for row in range(7):
        near, far = 1 + (row + 1) ** 1.4 * 0.09, 1 + row**1.4 * 0.09
        for column in range(-8 + row % 2, 8, 2):
            corners = [
                (490 + (column + side) * 74 * z, 660 + 240 * z)
                for side, z in ((0, far), (1, far), (1, near), (0, near))
            ]
            yield fill(kit.polygon(corners), "#78a8b0", 0.14)
    yield fill("M300 900H690L620 1200H-40Z", linear("#b8e0dc/.4 #b8e0dc/0"), blur=8)
    for x, width in ((20, 84), (160, 50), (756, 70)):
        flutes = [stroke(f"M{at} 0V900", "#0c1c2c", 3, 0.4) for at in range(x + 8, x + width, 13)]
        yield (
            rect(x, 0, width, 910, kit.across("#102434 #2c5464")),
            flutes,
            rect(x - 10, 892, width + 20, 30, "#244454"),
        )
    yield fill("M330 190L470 230 360 1080H-40Z", linear("#d8f0e8/.2 #d8f0e8/0"), blur=14)


def plinth() -> Drawing:
    yield kit.contact_shadow(460, 1070, 380, 0.9)
    flutes = [stroke(f"M{x} 816V980", "#284860", 6, 0.4) for x in range(470, 620, 22)]
    yield solid(kit.box(450, 790, 176, 220), "#7ca0b0", "#243c54", "#d8f0f0", (-1, 0), 30, flutes)
    for slab in (kit.box(432, 772, 212, 28, 5), kit.box(432, 1000, 212, 56, 5)):
        yield solid(slab, "#8cb0bc", "#243c54", "#e8fcf8", (-0.4, -1), 12)


def urn() -> Drawing:
    yield kit.mirrored(stroke("M30-132Q86-146 60-84", "#587890", 9))
    belly = (
        "M-30 0L-18-14Q-72-50-64-88Q-58-110-24-118L-26-138-40-150H40L26-138 24-118"
        "Q58-110 64-88Q72-50 18-14L30 0Z"
    )
    frieze = (
        stroke("M-70-90Q0-76 70-90M-70-62Q0-48 70-62", "#304c68", 3),
        [kit.leaf(x, -68, 17, -40, "#304c68") for x in range(-62, 60, 16)],
    )
    yield solid(belly, "#88a8b8", "#243c58", "#ffffff", (-1, -1), 22, frieze)


def guard() -> Drawing:
    posed = figure(
        560,
        775,
        500,
        GUARD,
        WOBBLE,
        Mood(1.3, 0, 5, 0.8, 0.2, 0.9, 0.8),
        facing=-1,
        gaze=(-0.9, 0.9),
    )
    x, y = (posed.near_hand + posed.far_hand) / 2
    stone = [glow(posed.far_foot[0], posed.far_foot[1], reach, MARBLE) for reach in (260, 160)]
    yield place(urn(), x + 8, y + 30, 1.5, 6)
    yield paint_person(
        posed,
        MOON,
        patterns={"legs": stone},
        skin="#d09c78",
        hair="#d8d8d8",
        top="#a03844",
        legs="#243450",
        shoes=MARBLE,
        trim="#e0b868",
    )


def sandwich() -> Drawing:
    yield (
        fill("M-30 4H30V-4H-30Z", "#d8a860"),
        stroke("M-29-6q7 5 14 0t14 0 14 0 14 0", "#68a048", 5),
    )
    yield stroke("M-27-10H28", "#d04838", 4), fill("M-32-12H32V-20L22-32H-20L-32-20Z", "#b8803c")
    yield fill("M-28-20H28L20-30H-18Z", "#fcecc4")


def statue() -> Drawing:
    bench = "M-20 1010H260V1044H236V1210H206V1044H-20Z"
    yield solid(bench, "#4c3438", "#141424", "#88a8b0", (1, -1), 8)
    posed = figure(190, 1010, 800, STATUE, LOUNGE, "smile", far_hand=(372, 600), gaze=(1, -0.8))
    veins = kit.streaks(70, 0, 640, 560, 1200, "#6c90a8 #ffffff", 110, 50, 3, 0.3)
    yield paint_person(
        posed,
        MOON,
        patterns={"top": veins, "skirt": veins},
        skin="#dce6e4",
        hair="#a8c0cc",
        top=MARBLE,
        skirt=MARBLE,
        hat="#a03844",
        band="#201c2c",
        nose="#ccd8dc",
        cheek="#f0a89c",
        shade="#88a8bc",
        iris="#486c8c",
        lid="#3c5878",
    )
    x, y = posed.far_hand
    yield glow(x, y - 30, 150, "#ffd890", 0.6), place(sandwich(), x + 14, y - 22, 1.7, -14)


def torch() -> Drawing:
    yield (
        glow(420, 1100, 250, "#ffc870", 0.6, 70),
        kit.beam(590, 1122, 380, 193, 26, "#ffdc90", 0.8),
    )
    yield stroke("M596 1124l48 10", "#a07838", 15), ellipse(592, 1123, 6, 13, "#fff8d0", 1, 12)
    yield glow(370, 640, 90, "#ffd890", 0.3)


def draw() -> Drawing:
    yield place(kit.turned(hall(), 7, 400, 600), -160, -130, 1.33)
    yield (
        place(kit.turned(plinth(), 4, 540, 780), 20, 0),
        guard(),
        place(torch(), 110, 20),
        statue(),
    )
    yield kit.speckles(70, 180, 280, 460, 860, "#d8f8ff", 1.8)
