"""The night sky is a fish in a daylit pond, and the woman drifting beside it is asleep."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import Drawing, between, circle, ellipse, fill, glow, jitter, ribbon, stroke
from cards.studio.kit.figures import Face, Outfit, Person, figure

CARD = Card(
    description=(
        "Seen from above, a huge dark koi filled with stars and a crescent moon curves around "
        "a woman asleep in a rowing boat among lily pads."
    ),
    hero="animal",
    mood="wondrous",
    light="day",
    viewpoint="above",
    motifs=("moon", "stars"),
    themes=("sleep", "water", "journey", "secret"),
)

SPINE = "285 235 440 340 535 520 490 730 350 880 250 940"
BODY = kit.taper(SPINE, [150, 250, 262, 215, 135, 52], 12)
HEAD = kit.blob("335 150 250 150 188 178 190 250 250 325 360 420 470 240")
CONSTELLATIONS = ("400 380 450 345 470 420 440 480", "520 610 560 660 500 720 455 700 440 790")
BOAT_X, BOAT_Y = 235, 650
DEEP_WATER = "#0c3a48"
SLEEPER = Person(
    "slim",
    Face("peach", "long", "#b9481f"),
    Outfit("dress", "#fffbe8", "#f3c9a5", "#8fa0e0", "#f3c9a5"),
)


def pond() -> Drawing:
    yield kit.backdrop(kit.radial("#b9e0b0 #58b09a@.45 #17585f", 0.45, 0.42, 0.8))
    glints = [
        stroke(kit.oval(x, y, between(30, 90), between(20, 50)), "#f0ffd0", 3, 0.16)
        for x, y in kit.scatter(90, 0, 0, 800, 1200)
    ]
    yield kit.blurred(glints, 2)


def fin(x: float, y: float, first_angle: float, last_angle: float, length: float) -> Drawing:
    for ray in range(26):
        angle = kit.lerp(first_angle, last_angle, ray / 25)
        reach = length * (0.8 + 0.25 * abs(ray - 12) / 12 + jitter(0.06))
        line = [(x, y), kit.polar(x, y, length / 2, angle), kit.polar(x, y, reach, angle + 17)]
        yield ribbon(line, [6, length / 10, 1], kit.any_of("#23306a #3a4a90 #6a6ab0 #1a2458"), 0.5)


def koi_scales() -> Drawing:
    scale = stroke("M0-17Q22 0 0 17", "#8fa0e0", 1.6, 0.4)
    for row, (x, y, angle) in enumerate(kit.along(SPINE, 6)[5:]):
        for column in range(-4, 5):
            offset = (column + row % 2 / 2) * 36
            yield kit.place(scale, *kit.polar(x, y, offset, angle + 90), 1, angle)


def night_sky() -> Drawing:
    milky_way = kit.blurred(ribbon(SPINE, [0, 60, 110, 70, 20], "#b08ad0", 0.5), 22)
    yield kit.clip(BODY, milky_way, koi_scales(), kit.stars(520, 130, 1000))
    yield kit.clip(HEAD, kit.stars(160, 130, 400))
    for constellation in CONSTELLATIONS:
        yield stroke(kit.polyline(constellation), "#fff0c0", 1.3, 0.7)
        yield [kit.star(x, y, 7) for x, y in kit.points(constellation)]
    yield glow(545, 470, 110, "#fff0c0", 0.6)
    yield fill("M555 420A52 52 0 1 0 590 500A46 46 0 0 1 555 420Z", "#fff2c0")


def koi_face() -> Drawing:
    for x, y in kit.points("305 168 228 272"):
        yield circle(x, y, 16, "#f0c860")
        yield circle(x - 2, y - 1, 10, "#0c0f28"), circle(x - 5, y - 5, 3, "#ffffff")
    yield stroke("M200 172Q170 110 215 70M186 215Q120 220 100 290", "#23306a", 4)
    yield stroke("M392 215Q390 320 295 345", "#8fa0e0", 2.5, 0.5)


def koi() -> Drawing:
    shadow = kit.blurred([fill(BODY, DEEP_WATER), fill(HEAD, DEEP_WATER)], 18)
    yield kit.place(shadow, 26, 44, opacity=0.45)
    yield fin(330, 385, 115, 185, 190), fin(510, 280, -50, 15, 190)
    yield fin(580, 720, 20, 75, 130), fin(275, 925, 95, 200, 260)
    night = kit.linear("#141a48 #232a6a@.5 #4a3a84", 200, 200, 400, 950)
    yield fill(BODY, night), fill(HEAD, night), night_sky(), koi_face()


def sleeper() -> Drawing:
    trailing, overhead = (66, -4), (-34, -52)
    yield [kit.leaf(0, -56, between(30, 42), angle, "#a8381c") for angle in range(-230, 51, 13)]
    yield figure(
        0,
        100,
        180,
        SLEEPER,
        "stand",
        "asleep",
        near_hand=overhead,
        far_hand=trailing,
        turn=5,
        nod=14,
        shadow=False,
    ).svg


def boat() -> Drawing:
    hull = "M0-125Q62-60 50 60Q46 100 34 112H-34Q-46 100-50 60Q-62-60 0-125Z"
    planks = [stroke(f"M{x}-120Q{x * 1.5} 0 {x} 112", "#7a4030", 1.3) for x in range(-30, 31, 15)]
    yield kit.place(fill(hull, DEEP_WATER, 0.5, 8), 26, 16)
    yield stroke("M-40 10L-135 60M40 10L130-20", "#e9c080", 6)
    yield ellipse(-140, 63, 26, 9, "#e9c080", 1, -28), ellipse(136, -22, 26, 9, "#e9c080", 1, -18)
    yield kit.solid(hull, "#d99a54", "#5a2c2c", depth=16, texture=planks)
    yield stroke(hull, "#c9402f", 9), sleeper()


def ripples() -> Drawing:
    for radius in (105, 135, 175, 225, 290):
        ring = kit.oval(BOAT_X, BOAT_Y, radius, radius * 1.06)
        yield stroke(ring, "#f4ffe0", 2.2, 0.55 - radius / 700, dash=f"{between(120, 300):.0f} 30")


def lily_pad(x: float, y: float, r: float) -> Drawing:
    outline = f"M0 0L{r * 0.98} {r * 0.17}A{r} {r} 0 1 1 {r * 0.98} {-r * 0.17}Z"
    green = kit.radial(f"#d4e07a {kit.any_of('#7ab04f #5a9c54 #9ab84a')}@.7 #3f7c48")
    veins = [kit.polyline([(0, 0), kit.polar(0, 0, r * 0.9, a)]) for a in range(28, 340, 28)]
    pad = [fill(outline, green), stroke("".join(veins), "#e9f0a8", 1.6, 0.55)]
    yield glow(x + 14, y + 22, r * 1.35, "#08303c", 0.9)
    yield kit.place([pad, stroke(outline, "#d9dc84", 2.5, 0.8)], x, y, 1, between(0, 360))


def lily(x: float, y: float, radius: float) -> Drawing:
    yield glow(x + 8, y + 12, radius * 1.3, "#17403c", 0.8)
    for size, pink in [(1, "#e0587a"), (0.76, "#f690a0"), (0.5, "#ffd0cc")]:
        yield kit.flower(x, y, radius * size, f"#fff6e8 {pink}", "#f6c030", 11)


def lilies() -> Drawing:
    top = [(60, 60, 100), (720, 90, 110), (610, 30, 56), (775, 250, 52), (30, 470, 62)]
    bottom = [(690, 1080, 135), (520, 1160, 78), (770, 880, 66), (560, 1010, 42), (390, 1120, 34)]
    yield [lily_pad(*pad) for pad in [*top, (30, 740, 40), *bottom]]
    yield lily(655, 1035, 84), lily(690, 130, 60), lily(70, 480, 42)


def spilled_stars() -> Drawing:
    for x, y in kit.spline("230 960 150 1040 170 1130 280 1170", 7):
        yield kit.star(x + jitter(30), y + jitter(30), between(3, 9))


def draw() -> Drawing:
    yield pond(), koi(), ripples()
    yield kit.place(boat(), BOAT_X, BOAT_Y, 1.1, 24)
    yield lilies(), spilled_stars()
    yield [
        kit.goldfish(x, y, 0.5, jitter(15) - 85) for x, y in [(700, 560), (735, 620), (690, 660)]
    ]
