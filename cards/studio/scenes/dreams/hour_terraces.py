"""Each terrace holds a different hour, and the farmer has worked her way down them all."""

from math import radians, sin

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    Point,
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
from cards.studio.kit.animals import posed_bird
from cards.studio.kit.faces import Face
from cards.studio.kit.figures import Light, Outfit, Person, figure
from cards.studio.kit.poses import PoseName

CARD = Card(
    description=(
        "Curving rice terraces reflect dawn, noon, sunset and moonlight; on each stands the same "
        "farmer, older every time, with her buffalo."
    ),
    hero="place",
    mood="calm",
    light="dusk",
    viewpoint="above",
    motifs=("moon",),
    themes=("time", "work", "water", "growth"),
)

HOURS = "#fff0c8 #fcb8a0 #b8e0e8 #38a0e0 #f8d860 #f06038 #a02870 #302878 #101848 #205870"


def brink(radius: float) -> list[Point]:
    """The outer edge of a terrace: a lobed ring that leans further left as it descends."""
    edge = []
    for angle in range(0, 360, 4):
        lobes = 0.085 * sin(radians(angle * 5 + radius / 5.2)) + 0.02 * sin(
            radians(angle * 11 + radius / 3)
        )
        reach = radius + lobes * min(radius, 520)
        dx, dy = kit.polar(0, 0, reach, angle)
        edge.append((470 + 60 * sin(radius / 210) + dx * 0.86, 130 + dy * (1 if dy > 0 else 0.3)))
    return edge


def seedling(x: float, y: float, size: float, colour: str) -> str:
    return place(
        [
            fill("M0 0Q-2-12-11-19Q-1-16 0-6Q-1-18 2-26Q4-16 2-6Q5-16 13-18Q4-10 2 0Z", colour),
            ellipse(1, 2, 7, 1.8, colour, 0.4),
        ],
        x,
        y,
        size,
    )


def terrace(radius: float, water: str, reflection: Drawing = "") -> Drawing:
    edge = brink(radius)
    path, drop = kit.polygon(edge), 9 + radius / 70
    yield (
        place(fill(path, "#101838", 0.3), 2, drop + 12),
        place(stroke(path, "#142c2c", 10), 0, drop),
        place(fill(path, "#1c3c34"), 0, drop),
    )
    rim = [(x, y) for x, y in kit.spline(edge, 1 + int(radius / 190)) if -20 < x < 820 and y < 1220]
    yield [
        stroke(
            f"M{x:.0f} {y:.0f}l{jitter(3):.0f} {drop * between(0.5, 1.1):.0f}",
            kit.any_of("#2c5c3c #487840 #244c3c"),
            6,
        )
        for x, y in rim
    ]
    yield fill(path, water), kit.clip(path, reflection) if reflection else ""
    green = kit.ramp("#b8c858 #68a040 #588038 #306858", radius / 1100)
    yield (
        stroke(path, green, 7),
        [seedling(x, y + 2, between(0.3, 0.55), green) for x, y in rim[::5]],
    )


def planted_rows(radius: float, colour: str, left: float, right: float) -> Drawing:
    for inset in (22, 46, 70):
        for x, y in kit.spline(brink(radius - inset), 1 + int(radius / 420)):
            if left < x < right and 130 < y < 1200:
                yield seedling(x, y, 0.5 + radius / 1800, colour)


def dawn() -> Drawing:
    yield (
        kit.backdrop(kit.radial("#fffbd8 #ffd0a0@.35 #f498a8", 420, 250, 260)),
        circle(410, 262, 30, "#fffef0"),
    )
    yield (
        kit.streaks(50, 280, 130, 720, 340, "#fff4e0 #e888a8", 70, 0, 4),
        planted_rows(210, "#78a048", 580, 800),
    )


def noon() -> Drawing:
    yield kit.backdrop(kit.linear("#1878d0 #78d4f4", 0, 200, 0, 620))
    yield kit.streaks(150, 60, 20, 800, 620, "#a8e4fc #1868c0", 70, 0, 4)
    yield (
        kit.cloud(610, 540, 110, 70, "#ffffff", "#a0d4f4"),
        kit.cloud(180, 360, 80, 60, "#ffffff", "#78b8ec"),
    )
    yield (
        [kit.bird(x, y, 0.5, "#ffffff") for x, y in kit.points("690 440 730 410 660 470")],
        planted_rows(460, "#286c38", 0, 280),
    )


def sunset() -> Drawing:
    yield (
        kit.backdrop(kit.radial("#ffd868 #f87830@.25 #d82848@.6 #781c60", 290, 760, 520)),
        glow(290, 750, 130, "#fff0a0"),
    )
    yield (
        circle(290, 750, 48, "#fff0a8"),
        kit.streaks(130, 0, 480, 800, 880, "#ffb860 #a81c50", 120, 0, 6, 0.6),
    )
    yield planted_rows(735, "#f8d058", 620, 800), planted_rows(735, "#f8d058", 0, 130)


def night() -> Drawing:
    yield (
        kit.backdrop(kit.radial("#4060b0 #1c2870@.35 #0c1038", 590, 1040, 520)),
        glow(590, 1030, 150, "#c8d8ff", 0.7),
    )
    yield fill("M596 980A54 54 0 1 0 640 1058A46 46 0 0 1 596 980Z", "#fff8d8")
    yield kit.streaks(110, 0, 860, 800, 1200, "#6888d0 #182060", 90, 0, 3, 0.6)


def buffalo(coat: str) -> Drawing:
    body = (
        "M-78-50Q-70-86-20-80Q20-94 50-76Q70-50 52-22L50 0H34L28-20Q-10-10-40-22L-46 "
        "0H-62Q-62-20-72-26Z"
    )
    yield (
        stroke("M-76-60q-16 16-10 44M14-20V-3M-32-20V-3", kit.darker(coat, 0.3), 9),
        kit.shaded(
            body,
            coat,
            depth=14,
            texture=kit.streaks(
                70, -76, -84, 56, -24, f"{kit.lighter(coat, 0.3)} {kit.darker(coat)}", 16, 70, 2
            ),
        ),
    )
    horn = [
        ribbon("4 -14 34 -20 46 -40 30 -58", [14, 12, 8, 0], "#f0e0c0"),
        kit.leaf(12, -4, 30, 16, kit.darker(coat, 0.3)),
    ]
    face = [
        kit.mirrored(horn),
        fill(kit.blob("0 -22 20 -10 14 26 0 34 -14 26 -20 -10"), kit.lighter(coat, 0.12)),
        ellipse(0, 26, 13, 9, "#b89898"),
    ]
    yield place([face, kit.mirrored(stroke("M5 2q5 5 10 0M5 25v2", "#181020", 2.2))], 66, -64, 1, 8)


def wading(drawing: Drawing, x: float, y: float, reach: float) -> Drawing:
    picture = kit.join(drawing)
    yield place(picture, 0, y * 1.35, squash=-0.35, opacity=0.25)
    yield (
        [
            stroke(kit.oval(x, y, reach * r, reach * r / 5), "#ffffff", 1.6, 0.5, dash="60 14")
            for r in (0.7, 1)
        ],
        picture,
    )


def farmer(
    x: float, y: float, height: float, pose: PoseName, hair: str, facing: int, *, old: bool = False
) -> Drawing:
    face = Face("golden", "braids", hair, "old" if old else "adult")
    who = Person(
        "elder" if old else "slim",
        face,
        Outfit("shirt", "#f8f0dc", "#283058", "#d84838", "#283058"),
    )
    woman = figure(x, y, height, who, pose, "tender", facing=facing, shadow=False)
    hat = [
        fill("M-84-16L0-84L84-16Q0 0-84-16Z", kit.across("#fce8a0 #c89040")),
        stroke("M0-84L-44-12M0-84V-9M0-84L44-12", "#a07030", 2),
    ]
    yield wading([woman.svg, place(hat, *woman.head, height / 470, -8 * facing)], x, y, height / 3)


def returning_seedling() -> Drawing:
    for index, (x, y) in enumerate(kit.spline("440 1070 470 1010 446 950 470 880 440 820", 6)):
        yield glow(x, y, 14 - index / 3, "#e8ffb0", 0.9)
    yield (
        glow(436, 1076, 84, "#e8ffa0", 0.9),
        stroke(kit.oval(436, 1104, 48, 10), "#e8ffc0", 2, 0.7),
    )
    yield (
        fill("M404 1088Q436 1098 470 1084Q440 1120 404 1088Z", "#f8d868"),
        seedling(436, 1094, 2, "#b8f868"),
    )


def hilltop() -> Drawing:
    knoll = "390 138 440 96 540 92 604 130 550 168 440 170"
    yield glow(500, 170, 140, "#a05878", 0.7, 40), kit.shaded(kit.blob(knoll), "#78a040", depth=12)
    yield [seedling(x, y, 0.5, kit.any_of("#b8d058 #487838")) for x, y in kit.scatter_in(knoll, 70)]
    tips: list[Point] = []
    yield (
        kit.tree(556, 140, 32, 9, "#483030", tips=tips),
        kit.foliage(tips, 14, 14, "#f8c0c8 #fff0e8 #e888a0"),
    )
    thatch = "M428 116Q456 100 462 70H510Q516 100 544 116Z"
    straw = kit.streaks(60, 430, 70, 544, 116, "#f8d888 #784828", 26, 88, 2)
    yield (
        stroke("M458 140v16M514 140v16M486 140v18", "#483030", 4),
        kit.rect(452, 112, 68, 32, "#784830"),
    )
    yield kit.rect(478, 120, 15, 24, "#ffd878"), fill(thatch, "#c89048"), kit.clip(thatch, straw)


def geese() -> Drawing:
    light = Light((1, -1), "#fff0d0", "#783060")
    for x, y, size, wings in [(96, 640, 44, 1), (50, 540, 34, -0.6), (170, 716, 36, 0.4)]:
        yield posed_bird(x, y, size, "goose", "fly", wings=wings, light=light).svg


def bamboo() -> Drawing:
    for stem in (
        "-20 330 30 190 130 90",
        "-20 200 50 90 190 20",
        "820 1230 780 1110 700 1060",
        "-10 1230 30 1150 110 1130",
    ):
        yield kit.frond(stem, 64, "#102c2c #1c4c38 #306840", 5)


def draw() -> Drawing:
    yield kit.backdrop("#102830")
    skies = {210: dawn, 460: noon, 735: sunset, 1050: night}
    for radius in (1250, 1200, 1150, 1100, 1050, 815, 775, 735, 530, 495, 460, 274, 242, 210):
        water = kit.ramp(HOURS, radius / 1150 + (0.04 if 470 < radius < 600 else 0))
        sheen = kit.across(f"{kit.darker(water, 0.25)} {kit.lighter(water, 0.3)} {water}")
        yield terrace(radius, sheen, skies[radius]() if radius in skies else "")
    yield hilltop(), kit.wisps(7, 0, 130, "#fcd8c8", 0.3, 12)
    yield (
        wading(place(buffalo("#786878"), 590, 236, 0.42, flip=True), 590, 236, 44),
        farmer(500, 306, 120, "leap", "#201828", -1),
    )
    yield (
        wading(place(buffalo("#484058"), 300, 450, 0.7), 300, 450, 76),
        farmer(470, 530, 160, "walk", "#201828", 1),
    )
    yield (
        wading(place(buffalo("#403048"), 590, 790, 0.85, flip=True), 590, 790, 90),
        farmer(440, 796, 176, "offer", "#888090", -1),
    )
    yield (
        wading(place(buffalo("#8888a8"), 170, 1050, 1.1), 170, 1050, 116),
        farmer(330, 1110, 250, "crouch", "#f8f4f8", 1, old=True),
    )
    yield returning_seedling(), geese(), bamboo()
