"""The drowned village lives on in the reflection, and still gets its post."""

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
    solid,
    stroke,
)
from cards.studio.kit.faces import Face
from cards.studio.kit.figures import Light, Outfit, Person, figure

CARD = Card(
    description=(
        "An old boatman lowers a letter into a bare hill's reflection, an upside-down village "
        "with lit windows, where a pale woman reaches from the bell tower."
    ),
    hero="place",
    mood="eerie",
    light="night",
    viewpoint="wide",
    themes=("memory", "home", "water", "letters"),
)

SHORE = 400
INK = "#06161c"
EMBER = "#ff9a38"
TOWER_X = 430
ROD_X = 586


def night() -> Drawing:
    yield kit.backdrop(
        kit.linear("#143c44 #488878@.14 #c8e4c0@.31 #6ca890@.345 #1c5450@.5 #0c343c@.75 #061c28")
    )
    yield kit.wisps(22, 30, 330, "#78a898 #0c2c34 #a8ccb0", 0.35, 8)
    yield fill(
        kit.curve("-20 330 90 300 260 360 560 330 720 290 820 320") + f"V{SHORE}H-20Z",
        "#38706a",
        0.7,
    )
    hill = kit.curve("-30 398 60 350 170 220 290 150 400 175 500 280 600 370 700 398") + "V402H-30Z"
    yield solid(
        hill,
        kit.linear("#0c2428 #06161c"),
        None,
        "#5c9888",
        (1, -1),
        16,
        kit.grass(700, 0, 150, 700, 400, 16, "#143838 #1c4844 #081c20", 2.5),
    )
    yield kit.tree(296, 156, 30, 7, INK, 4, -80)


def cottage(x: float, y: float, width: float, depth: float) -> Drawing:
    wall = kit.mix(kit.any_of("#e8843c #c85c34 #f0a858 #a8503c #f0c888"), "#143c40", depth)
    roof = kit.mix(kit.any_of("#a8342c #28585c #6c2c38"), "#0c2830", depth)
    height = width * between(0.9, 1.5)
    yield (
        glow(x, y - width * 0.6, width * 1.3, INK, 0.7),
        kit.rect(x - width / 2, y - 1, width, 60, kit.darker(wall, 0.55)),
    )
    yield kit.house(x, y, width, height, wall, roof, "#ffe490", 0, "#3c2428")
    for floor in range(max(1, int(height / width * 1.8))):
        sill = y + width * (0.42 + floor * 0.46) - height
        for pane in (x - 0.21 * width, x + 0.17 * width):
            yield (
                glow(pane, sill - 7, 20, "#ffc050", 0.6),
                fill(
                    kit.arch(pane, sill, width * 0.18, width * 0.26),
                    kit.any_of("#ffe490 #fff4c0 #ffc858"),
                ),
            )


def tower() -> Drawing:
    stone = kit.across("#b85834 #f8b868@.6 #ffd890")
    yield solid(
        kit.box(-44, -500, 88, 400),
        stone,
        texture=[
            kit.bricks(-44, -500, 44, -100, "#e8944c #f8c078 #c87040", 22, 13),
            kit.rect(-44, -500, 26, 400, "#4c2430", 0.4),
        ],
    )
    yield (
        glow(0, -545, 190, EMBER, 0.8),
        kit.rect(-48, -600, 96, 104, stone),
        fill(kit.arch(0, -505, 62, 84), "#fff4b8"),
    )
    yield (
        fill("M-22-526Q-14-534-14-554Q0-578 14-554Q14-534 22-526Z", "#74381c"),
        circle(0, -522, 5, "#74381c"),
    )
    yield (
        fill("M-64-596Q-20-640 0-742Q20-640 64-596Z", kit.across("#541c28 #c8482c")),
        kit.ball(0, -744, 8, "#ffc868"),
    )
    yield (
        circle(0, -425, 28, "#74381c"),
        circle(0, -425, 24, "#fff4c8"),
        stroke("M0-442v17l11 7", "#74381c", 3.5),
    )
    yield kit.rect(-58, -500, 176, 10, "#8c4428"), stroke("M44-450L104-492", "#8c4428", 6)


def village() -> Drawing:
    """Drawn the right way up, with the shore at y = 0."""
    yield glow(340, -380, 560, "#f07828", 0.8)
    yield fill("M-40 0V-160Q300-560 640-140L720 0Z", "#102c30")
    yield place(tower(), TOWER_X)
    for y, left, right, width in [
        (-410, 190, 350, 56),
        (-335, 110, 380, 60),
        (-255, 40, 520, 64),
        (-175, 10, 580, 68),
        (-90, -10, 650, 70),
        (-6, -20, 690, 66),
    ]:
        for x in range(left, right, width + 8):
            yield cottage(
                x + jitter(6),
                y + jitter(14),
                width * between(0.8, 1.05),
                0.42 + y / 700 + jitter(0.12),
            )
        yield [kit.lantern(x, y + 4 + jitter(8), 0.35) for x in range(left + 30, right, 95)]


def reflection() -> Drawing:
    yield kit.clip(kit.box(0, SHORE, 800, 800), place(village(), 0, SHORE, squash=-1))
    yield kit.rect(0, SHORE, 800, 150, kit.linear("#0c2c30/.9 #0c2c30/0"))
    yield kit.streaks(170, 0, SHORE, 800, 1200, "#78b8a0 #0c3038", 130, 0, 2.4, 0.45)
    yield kit.streaks(90, 60, 600, 560, 1150, "#ffb858", 50, 0, 2.4, 0.5)
    yield (
        kit.wisps(9, SHORE - 22, SHORE - 4, "#c8e4cc", 0.25, 8),
        ribbon([(0, SHORE), (400, SHORE + 1), (800, SHORE)], [2, 5, 2], "#d8f0d8", 0.9),
    )
    yield kit.streaks(110, 0, SHORE + 2, 800, SHORE + 110, "#a8d8c0", 120, 0, 2.4, 0.6)
    ghost = Person(
        "slim",
        Face("#ffe8c0", "bun", "#fff8e8"),
        Outfit("dress", "#d8f4e0", "#e8c090", "#ffffff", "#c88850"),
    )
    reaching = figure(0, 0, 175, ghost, "reach", "joy", shadow=False, light=Light(shade="#c86838"))
    yield glow(530, 985, 130, "#ffd890", 0.7), place(reaching.svg, 508, SHORE + 500, squash=-1)


def letter(x: float, y: float) -> Drawing:
    paper = [
        kit.rect(-26, 0, 52, 35, "#fffdf0"),
        stroke("M-26 0L0 20 26 0", "#b89878", 1.8),
        circle(0, 20, 5.5, "#d8302c"),
    ]
    yield (
        stroke(f"M{x} 300V{y}", "#e8f8e0", 1.8),
        glow(x, y + 16, 90, "#fff4d0", 0.8),
        place(paper, x, y, 1, 10),
    )


def fisherman() -> Drawing:
    man = Person(
        "elder",
        Face(
            "#d8a888",
            hair_colour="#e0e8e0",
            age="old",
            beard="short",
            hat="cap",
            hat_colour="#28383c",
        ),
        Outfit("coat", "#8c5838", "#182830", "#c8a878"),
    )
    rower = figure(
        706,
        486,
        215,
        man,
        "sit",
        "sad",
        facing=-1,
        nod=14,
        gaze=(-1, 1),
        light=Light((-1, 1), "#ffb060", "#0c2c34", 0.8),
    )
    x, y = rower.near_hand
    yield [
        stroke(kit.oval(690, 518, radius, radius / 8), "#b8e0c8", 2, 0.9 - radius / 240)
        for radius in (90, 125, 165)
    ]
    yield (
        rower.body,
        ribbon(
            [(x + 16, y + 14), (x - 24, y - 80), (ROD_X + 20, 304), (ROD_X, 300)],
            [6, 2.5],
            "#e0b878",
        ),
        rower.near_arm,
    )
    planks = stroke("M590 484Q690 512 796 482M600 500Q690 524 790 498", INK, 2, 0.6)
    yield (
        solid(
            "M584 462Q690 496 800 462Q792 512 756 522H636Q598 508 584 462Z",
            kit.linear("#487068 #1c3438 #b8602c"),
            texture=planks,
        ),
        stroke("M584 462Q690 496 800 462", "#b8d0b0", 4),
    )


def heron() -> Drawing:
    yield (
        stroke("M-4-60V40M10-60L16 40", "#7ca8a0", 3.5),
        fill("M-60-44Q-30-116 26-108Q44-70 8-56Z", kit.linear("#7ca8a0 #183840")),
    )
    yield (
        ribbon("18 -96 36 -130 18 -166 32 -194", [24, 12, 10, 15], "#b8d4c4"),
        ellipse(38, -194, 15, 9, "#b8d4c4"),
        fill("M48-200L96-190 48-188Z", EMBER),
    )
    yield circle(40, -196, 2.5, INK), ribbon("34 -202 10 -202 -8 -190", [4, 3, 0], INK)


def bank() -> Drawing:
    yield glow(100, 1080, 190, "#4c8878", 0.6), place(heron(), 92, 1140, 1.05)
    yield (
        kit.grass(70, -20, 1190, 230, 1230, 110, "#06161c #0c2c2c #184038", 7),
        kit.grass(50, 680, 1190, 820, 1240, 250, "#06161c #0c2c2c #184038", 8, -0.1),
    )


def draw() -> Drawing:
    yield night(), reflection(), fisherman(), letter(ROD_X, 1062), bank()
