"""The only patch of sky that the courtyard ever had is a swallow, and it is leaving."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import Drawing, between, circle, ellipse, fill, glow, linear, place, stroke
from cards.studio.kit.figures import Face, Outfit, Person, figure

CARD = Card(
    description=(
        "Seen from the bottom of a dark brick courtyard, a swallow-shaped patch of blue sky "
        "flies off, towing a young woman on a washing line past an open cage."
    ),
    hero="place",
    mood="triumphant",
    light="day",
    viewpoint="below",
    themes=("escape", "home", "leaving", "flight"),
)

ZENITH = (400, 470)
SOOT = "#1c1828"
SWALLOW = (
    "M0-204L9-174Q44-164 40-104Q90-150 160-132Q290-84 372 84Q300 22 262 8L268 20 218-6 222 8"
    " 174-12 176 2 132-12 132 2 92-6 90 6 44 0Q36 60 28 96Q62 190 76 318Q44 210 0 168"
    "Q-44 210-76 318Q-62 190-28 96Q-36 60-44 0L-90 6-92-6-132 2-132-12-176 2-174-12-222 8"
    "-218-6-268 20-262 8Q-300 22-372 84Q-290-84-160-132Q-90-150-38-104Q-44-164-9-174Z"
)
CORNERS = ((350, 410), (456, 420), (450, 530), (344, 520))


def spot(wall: int, along: float, drop: float) -> kit.Point:
    """A point on a wall; `drop` grows from 1 at the roof towards the viewer."""
    start, end = CORNERS[wall], CORNERS[(wall + 1) % 4]
    x, y = kit.lerp(start[0], end[0], along), kit.lerp(start[1], end[1], along)
    return kit.lerp(ZENITH[0], x, drop), kit.lerp(ZENITH[1], y, drop)


def patch(wall: int, left: float, right: float, top: float, foot: float) -> str:
    return kit.polygon(
        [spot(wall, *at) for at in ((left, top), (right, top), (right, foot), (left, foot))]
    )


def tenement(wall: int, brick: str) -> Drawing:
    yield fill(patch(wall, 0, 1, 0, 16), kit.darker(brick, 0.3))
    for course in range(30, 112):
        top = 1.025**course
        for column in range(22):
            left = max(0, (column - course % 2 / 2) / 21.5)
            if kit.sometimes(0.55):
                yield fill(
                    patch(wall, left, min(1, left + 0.042), top, top * 1.02),
                    kit.lighter(brick, between(0, 0.16)),
                    0.7,
                )
    for storey in range(2, 9):
        top = 1.36**storey
        yield fill(patch(wall, 0, 1, top * 1.27, top * 1.295), SOOT, 0.5)
        for left in (0.08, 0.32, 0.56, 0.8):
            glass = "#f0b868" if kit.sometimes(0.2) else "#283c58"
            yield fill(patch(wall, left - 0.01, left + 0.13, top * 0.985, top * 1.2), "#80686c")
            for dx in (0, 0.064):
                for upper, lower in ((1, 1.06), (1.07, 1.18)):
                    yield fill(
                        patch(wall, left + dx, left + dx + 0.056, top * upper, top * lower), glass
                    )
    yield stroke(kit.polyline([spot(wall, 0, 1), spot(wall, 0, 16)]), SOOT, 5, 0.6)


def swallow() -> Drawing:
    clouds = (
        kit.cloud(-130, -10, 150, 80, "#ffffff", "#b8d8f0", 0.95),
        kit.cloud(170, 10, 130, 64, "#ffffff", "#b8d8f0", 0.9),
        kit.cloud(0, 230, 90, 70, "#ffffff", "#d0e4f4"),
    )
    sky = [kit.blurred(clouds, 3), glow(12, -134, 90, "#fff8d0"), circle(12, -134, 11, "#fffef0")]
    flock = [kit.bird(x, y, 0.34, "#284878", -20) for x, y in ((130, -92), (166, -80), (108, -68))]
    yield fill(SWALLOW, "#c8e8ff", 0.7, 22), fill(SWALLOW, linear("#3c8cd8 #78c0ec@.4 #fff0d0"))
    yield kit.clip(SWALLOW, sky, flock)


def shirt(colour: str) -> str:
    return kit.shaded(
        "M-12 0H12L28 12 21 22 14 17 18 46Q0 42-12 48L-14 17-21 22-28 12Z", colour, (0, -1), 7
    )


def escape() -> Drawing:
    line = "408 480 452 600 470 720 420 850 290 950 130 1000 -20 1010"
    yield stroke(kit.curve(line), "#f4e8d0", 2.6)
    for x, y, angle in kit.along(line, 2)[6:-3]:
        yield place(
            shirt(kit.any_of("#e8e0d8 #b8c4d8 #e0ccb8")),
            x,
            y,
            1.1 + (420 - x) / 700,
            (angle - 180) * 0.7,
        )
    woman = Person(
        "slim", Face("tan", "ponytail"), Outfit("dress", "#d84030", legs="#e8d8c8", shoes="#d84030")
    )
    yield figure(
        524,
        836,
        200,
        woman,
        "leap",
        "tender",
        facing=-1,
        near_hand=(470, 706),
        far_hand=(465, 664),
        near_foot=(552, 826),
        far_foot=(580, 800),
        lean=14,
        wind=0.8,
        shadow=False,
    ).svg
    for x, y, angle in ((640, 880, 40), (590, 960, 110), (210, 800, -30)):
        yield kit.leaf(x, y, 40, angle, linear("#68b4e8 #ffffff"))


def cage() -> Drawing:
    yield glow(0, -40, 120, "#d8a860", 0.3), stroke("M0-108q-9-8 0-12q9 4 0 12", "#d8b070", 3)
    for reach in (-46, -30, -14, 14, 30, 46):
        yield stroke(
            f"M{reach} {-46 if -40 < reach < 0 else 0}V-56Q{reach}-104 0-108", "#d8b070", 2.2
        )
    yield (
        stroke("M-46-50H46M-46-46l-34-10v44l34 10M-58-50v44M-69-53v44", "#d8b070", 2.2),
        ellipse(0, 2, 50, 10, "#a07c48"),
    )


def draw() -> Drawing:
    yield [
        tenement(wall, brick)
        for wall, brick in enumerate(("#54383c", "#7c4c3c", "#6c443c", "#443444"))
    ]
    yield kit.backdrop(kit.radial(f"#243454 #243454/.7@.25 {SOOT}/.3@.55 {SOOT}/.7", *ZENITH, 820))
    yield (
        glow(400, 520, 480, "#88b8e0", 0.35),
        [kit.beam(400, 440, 760, angle, 9, "#fff0d0", 0.2) for angle in (66, 84, 104)],
    )
    yield place(swallow(), 410, 410, 1, 24), escape(), place(cage(), 130, 1090, 0.8)
