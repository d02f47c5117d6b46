"""Room service for a guest who has taken every room."""

from math import dist, sin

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
    ribbon,
    stroke,
)
from cards.studio.kit.faces import Face, Light
from cards.studio.kit.figures import Outfit, Person, figure

CARD = Card(
    description=(
        "A bellboy carries a saucer of milk down a crooked corridor, where a huge striped tail "
        "loops from door to door and two far lamps have slit pupils."
    ),
    hero="place",
    mood="eerie",
    light="lamplit",
    viewpoint="level",
    indoors=True,
    themes=("hunger", "work", "secret", "journey"),
)

VANISHING = (420, 520)
NEAR, FAR = 0.7, 4.0
DARK = "#0c0818"
PALE_FUR, DARK_FUR = "#e8ecec #90a8c8 #384878", "#586898 #28305c #141430"
DOORS = ((1.25, 1.7), (2.15, 2.7), (3.15, 3.7))


def at(x: float, y: float, depth: float) -> Point:
    """Walls are at x = -1 and 1, the ceiling at y = -1 and the floor at 1; it twists as it goes."""
    roll = (depth - 1.9) * 0.045
    return VANISHING[0] + (x * 520 - y * 740 * roll) / depth, VANISHING[1] + (
        y * 740 + x * 520 * roll
    ) / depth


def strip(first: Point, second: Point, near: float = NEAR, far: float = FAR) -> str:
    depths = [kit.lerp(near, far, step / 12) for step in range(13)]
    return kit.polygon([at(*first, z) for z in depths] + [at(*second, z) for z in reversed(depths)])


def receding(palette: str) -> str:
    return kit.radial(palette, *VANISHING, 680)


def carpet() -> Drawing:
    yield fill(strip((-1, 1), (1, 1)), receding(f"{DARK}@.2 #4a2420"))
    yield fill(
        strip((-0.78, 1), (0.78, 1)), receding("#281418@.25 #b8802c@.55 #e8b040@.85 #c88830")
    )
    for row in range(17):
        z = 1.02 * 1.085**row
        for column in range(-3, 4 - row % 2):
            x = (column + row % 2 / 2) * 0.19
            yield fill(
                kit.polygon(
                    [
                        at(x - 0.055, 1, z),
                        at(x, 1, z * 1.04),
                        at(x + 0.055, 1, z),
                        at(x, 1, z * 0.96),
                    ]
                ),
                "#882828",
                0.6,
            )
    yield [fill(strip((x, 1), (x + 0.04, 1)), "#701c24") for x in (-0.73, 0.69)]


def wall(side: int) -> Drawing:
    yield fill(strip((side, -1), (side, 1)), receding("#200c1c@.18 #8c2430@.5 #681828"))
    for row in range(30):
        z = 1.04**row * (1 + row * 0.008)
        yield fill(strip((side, -1), (side, 1), z, z * 1.016), "#d86848", 0.2)
    yield fill(strip((side, 0.45), (side, 1)), receding(f"{DARK}@.2 #48202c@.6"))
    yield [
        fill(strip((side, y), (side, y + 0.04)), receding("#281418@.2 #c88840"))
        for y in (-0.98, 0.43)
    ]
    for near, far in DOORS:
        yield fill(
            strip((side, -0.48), (side, 1), near * 0.96, far * 1.05),
            receding("#382020@.18 #d09850@.7"),
        )
        yield fill(strip((side, -0.42), (side, 1), near, far), DARK)
        x, y = at(side * 0.97, -0.3, far * 1.14)
        yield glow(x, y, 260 / far, "#ffb050", 0.9 - far / 6)
        yield kit.place(
            [
                stroke("M0 10V44", "#d8a040", 6),
                fill("M-13-24H13L24 16H-24Z", kit.linear("#fff4c0 #ffb850")),
            ],
            x,
            y,
            1.4 / far,
        )


def watcher() -> Drawing:
    yield (
        fill(kit.polygon([at(x, y, FAR) for x, y in kit.points("-1 -1 1 -1 1 1 -1 1")]), DARK),
        glow(*VANISHING, 290, DARK),
    )
    for x, y in ((362, 490), (476, 500)):
        yield stroke(f"M{x} {y}V340", "#806838", 2.6), glow(x, y, 120, "#d8e050", 0.6)
        yield (
            circle(x, y, 41, kit.radial("#ffffd0 #f0e858@.6 #a8b030")),
            fill(f"M{x} {y - 37}q17 37 0 74q-17-37 0-74", DARK),
        )
        yield (
            fill(f"M{x - 18} {y - 35}q18-24 36 0z", "#a88038"),
            circle(x - 15, y - 14, 5, "#ffffff"),
        )
    yield (
        fill("M406 552l28 2-16 16z", "#8a4858"),
        stroke(
            "M392 566q-50-14-96 2m96 8q-46 0-84 24M446 570q50-6 94 18m-94-8q44 8 76 36",
            "#9ca0b8",
            1.5,
            0.5,
        ),
    )


def tail(spine: str, width: float, gloom: float, *, tip: bool = False) -> Drawing:
    """One loop of fur; it sinks into darkness at each door, unless it ends in the tip."""
    nodes = kit.along(spine, 26)
    travelled, previous = 0.0, nodes[0]
    core, coat = [], []
    for index, (x, y, angle) in enumerate(nodes):
        travelled += dist((x, y), previous[:2])
        previous, left = (x, y, angle), len(nodes) - 1 - index
        fade = max(gloom, 1 - index / 12, 0 if tip else 1 - left / 12)
        girth = width * (min(1, 0.4 + left / 40) if tip else 1)
        band = PALE_FUR if sin(travelled / width * 5.4) > -0.25 else DARK_FUR
        core.append(circle(x, y, girth * 0.44, kit.mix(band.split()[2], DARK, fade)))
        for _ in range(round(10 + width / 8)):
            offset = jitter(0.47)
            px, py = kit.polar(x + jitter(4), y + jitter(4), offset * girth, angle + 90)
            tone = kit.ramp(band, 0.36 + (py - y) / girth * 0.8 + offset**2 + jitter(0.13))
            dx, dy = kit.polar(0, 0, girth * between(0.22, 0.38), angle + offset * 64 + jitter(12))
            bulge = f"{dx * 0.4 + dy * 0.32:.1f} {dy * 0.4 - dx * 0.32:.1f}"
            tuft = f"M{px:.0f} {py:.0f}q{bulge} {dx:.1f} {dy:.1f}z"
            coat.append(fill(tuft, kit.mix(tone, DARK, fade)))
    yield kit.place(stroke(kit.curve(spine), DARK, width, 0.4, width / 7), 0, width * 0.4)
    yield core, coat[::-1]


def bellboy() -> Drawing:
    youth = Person(
        "slim", Face("brown", "short", "#20141c"), Outfit("shirt", "#e03830", "#282448", "#ffd060")
    )
    body = figure(
        250,
        1130,
        340,
        youth,
        "tiptoe",
        "afraid",
        near_hand=(352, 886),
        far_hand=(376, 884),
        nod=-14,
        gaze=(0.8, -0.8),
        light=Light((-0.5, -1), "#ffe0a0"),
    )
    cap = [
        fill("M-21 0V-24Q0-31 21-24V0Q0 6-21 0Z", kit.across("#f85840 #981c28")),
        stroke("M-20-5Q0 1 20-5", "#ffd060", 4),
    ]
    yield body.svg, kit.place(cap, body.head[0] - 12, body.head[1] - 32, 1, -18)
    yield (
        glow(362, 878, 80, "#ffffff", 0.55),
        fill("M320 876Q362 910 404 876Z", "#88b0d8"),
        ellipse(362, 876, 42, 9, "#ffffff"),
    )
    yield (
        ribbon("398 880 401 900", [3, 7], "#ffffff"),
        circle(402, 926, 4, "#ffffff"),
        ellipse(402, 1110, 16, 5, "#fff8f0"),
    )


def open_doors(depth: float) -> Drawing:
    gloom = (depth - 1.7) / 3.2
    for side in (-1, 1):
        leaf, upper, lower = (
            kit.polygon(
                [at(side * x, y, depth) for x, y in ((x0, y0), (x1, y0), (x1, y1), (x0, y1))]
            )
            for x0, y0, x1, y1 in (
                (1, -0.42, 0.66, 1),
                (0.93, -0.32, 0.73, 0.26),
                (0.93, 0.46, 0.73, 0.9),
            )
        )
        lacquer, brass = kit.mix("#b03038", DARK, gloom), kit.mix("#e8b050", DARK, gloom)
        yield (
            fill(leaf, kit.linear(f"{lacquer} {kit.darker(lacquer, 0.5)}")),
            stroke(leaf, DARK, 5 / depth),
        )
        yield fill(upper + lower, DARK, 0.25), stroke(upper + lower, brass, 4 / depth, 0.8)
        yield kit.ball(*at(side * 0.71, 0.36, depth), 17 / depth, brass)


def draw() -> Drawing:
    yield kit.backdrop(receding(f"{DARK}@.25 #402038"))
    yield [
        stroke(kit.polyline([at(-1, -1, z), at(1, -1, z)]), "#684048", 22 / z, 1.3 / z)
        for z in (1.45, 1.8, 2.2, 2.7, 3.3)
    ]
    yield carpet(), wall(-1), wall(1), watcher()
    yield tail("262 640 330 690 420 660 500 690 574 660", 32, 0.45)
    yield open_doors(2.7), tail("620 600 580 430 500 350 380 338 280 400 226 560", 42, 0.3)
    yield tail("190 620 290 750 400 790 480 770 560 780 660 700", 60, 0.12)
    yield open_doors(1.7), tail("50 680 120 420 250 236 430 170 620 250 730 440 786 660", 108, 0)
    yield tail("790 800 700 930 710 1070 610 1140 510 1080 530 980 590 960", 112, 0, tip=True)
    yield bellboy()
