"""The frightening thing in the wood is offering a key, and every tree waits to see it taken."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import Drawing, between, circle, fill, glow, jitter, ribbon, stroke
from cards.studio.kit.figures import Face, Light, Outfit, Person, figure

CARD = Card(
    description=(
        "In a misty wood of birches with eyes, a tall antlered creature in a beaked mask lowers "
        "a glowing key to a child in red."
    ),
    hero="animal",
    mood="eerie",
    light="night",
    viewpoint="level",
    motifs=("child",),
    themes=("secret", "gift", "disguise", "trust"),
    interaction=True,
)

BLACK = "#121622"
CHILD = Person(
    "child",
    Face("#b9784e", "braids", "#22161e", "child", hat="beanie", hat_colour="#b02428"),
    Outfit("coat", "#d5342c", "#2c2238", "#f6d8a0"),
)


def bark_eye(bark: str, glance: float) -> Drawing:
    lids = "M-30 0Q0-26 30 0Q0 22-30 0Z"
    yield glow(0, 0, 48, bark, 0.8, 34), fill(lids, "#e9e6c0")
    yield kit.clip(lids, circle(glance, 4, 12, "#b9842f"), circle(glance, 5, 6, "#0c0f14"))
    yield stroke(lids, bark, 4), stroke("M-38-10Q0-44 38-10M-26 16Q0 30 26 16", bark, 2.5)


def birch(x: float, y: float, width: float, pale: str, dark: str, *eyes: float) -> Drawing:
    lean = jitter(30)
    spine = [(x, y), (x + lean * 0.3, y * 0.6), (x + lean, -30)]
    trunk = kit.taper(spine, [width * share for share in (1.25, 1, 0.9, 0.8)])
    stops = f"{kit.mix(pale, dark, 0.65)} {pale}@.55 {kit.mix(pale, dark, 0.3)}"
    yield fill(trunk, kit.across(stops) if x < 400 else kit.linear(stops, 1, 0, 0, 0))
    bark = [
        kit.streaks(
            50, x - width * 0.7, 0, x + width * 0.7, y, dark, width * 0.55, 0, 1 + width / 22, 0.9
        )
    ]
    for height in eyes:
        middle = x + lean * (1 - height / y) ** 1.6
        bark.append(
            kit.place(bark_eye(dark, 7 if x < 300 else -8), middle, height, width / 84, jitter(8))
        )
    yield kit.clip(trunk, bark)


def far_wood() -> Drawing:
    yield kit.backdrop(kit.linear("#141f26 #4a6660@.35 #a8b89c@.66 #3a4c48@.82 #10161e"))
    yield glow(330, 560, 440, "#dfe6c0", 0.6)
    saplings = [
        birch(x + jitter(20), between(860, 900), between(10, 20), "#8fa494", "#5a746c")
        for x in range(10, 800, 52)
    ]
    yield kit.faded(saplings, 0.55), kit.rect(0, 0, 800, 420, kit.linear("#2c403f/.8 #4a6660/0"))
    yield kit.wisps(14, 800, 930, "#c4d0b0", 0.4, 18)
    yield birch(150, 960, 42, "#a8b4a0", "#2c4040", 330, 640)
    yield birch(215, 930, 30, "#a8b4a0", "#2c4040", 430)
    yield birch(665, 970, 44, "#a8b4a0", "#2c4040", 240, 720)
    yield kit.wisps(10, 900, 1000, "#aebc9f", 0.4, 16)


def pelt_colour(x: float, _: float) -> str:
    return kit.ramp("#0c0f1a #1c2636 #44585c", between(0, 1) ** 2 * (1.2 - (x - 420) / 260))


def pelt() -> Drawing:
    body = (
        "M400 380Q420 270 510 290Q600 330 610 560Q615 820 670 1030Q560 1060 425 1030"
        "Q480 800 470 600Q450 480 400 380Z"
    )
    coat = "410 380 440 300 520 300 590 420 610 700 660 1020 440 1025 480 700 460 500"
    yield kit.contact_shadow(540, 1040, 200, 0.9, "#080a12")
    yield kit.solid(body, kit.linear("#232c3c #10141f"), None, "#7f9888", (-1, 0), 20)
    yield kit.fur(coat, 900, lambda x, _: 92 - (x - 520) * 0.12, pelt_colour, 58, 0.22)
    for _ in range(110):
        y = 370 + between(0, 1) ** 1.6 * 640
        x, colour = between(470, 600) + (y - 400) * 0.06, kit.any_of("#8a4a2c #b9782f #4a6048")
        yield kit.leaf(x, y, between(14, 26), between(60, 120), colour, 0.85)


def mask() -> Drawing:
    bone = "M-8-72C44-84 72-34 52 14Q30 48-8 56Q-60 110-112 196Q-92 90-58 20C-66-20-54-62-8-72Z"
    paint = kit.linear("#ece6cc #e0d0a0@.55 #b9783a")
    yield kit.solid(bone, paint, "#4a5c60", "#ffffff", (-0.7, 0.7), 22)
    yield glow(6, -8, 40, "#4a4050", 0.7), circle(6, -8, 18, "#0a0c14")
    yield glow(1, -2, 14, "#ffb040"), circle(1, -2, 3.4, "#fff0b0")
    yield stroke("M6 34Q-50 84-108 190", "#4a3a34", 2.4)
    yield stroke("M16-72l-6 18 10 10-5 12", "#5a5a58", 1.4)
    yield stroke(kit.oval(6, -8, 27), "#a8382c", 3, dash="1 8")


def creature() -> Drawing:
    yield kit.tree(368, 310, 84, 13, BLACK, 4, -123), kit.tree(420, 295, 90, 13, BLACK, 4, -74)
    yield pelt(), kit.place(mask(), 392, 362, 1, 6)
    yield ribbon("490 470 440 610 400 680 322 722", [52, 26, 15, 9], BLACK)
    for finger in ("296 716 280 736", "300 730 290 752", "312 742 300 756", "300 704 272 712"):
        yield ribbon(f"328 720 {finger}", [6, 4, 1], BLACK)


def key() -> Drawing:
    yield stroke("M288 742V792", "#3a3424", 1.8)
    yield glow(288, 830, 230, "#ffb84d", 0.6), glow(288, 830, 70, "#fff0b0", 0.9)
    yield stroke(kit.oval(288, 806, 13) + "M288 819V872h15M288 858h11", "#fff6cf", 6)
    for x, y in kit.points("330 790 240 775 350 870 215 720"):
        yield [kit.leaf(x, y, 11, wing, "#f6ecc8", 0.9) for wing in (-130, -40)]


def child() -> Drawing:
    yield glow(250, 1075, 220, "#e8a850", 0.45, 50)
    keylight = Light((1, -1), "#ffd58a", "#1c2438", 0.9)
    yield figure(215, 1078, 215, CHILD, "reach", "curious", gaze=(0.7, -1), light=keylight).svg


def toadstool() -> Drawing:
    yield ribbon("0 0 1 -12 0 -24", [7, 5], "#c9c4a8"), fill("M-16-20Q0-46 16-20Z", "#b0302c")
    yield circle(-4, -27, 2, "#fbe8d0"), circle(6, -24, 1.5, "#fbe8d0")


def near_wood() -> Drawing:
    yield birch(45, 1220, 96, "#b5b8a4", "#141c24", 210, 520, 830)
    yield birch(765, 1220, 104, "#a0a898", "#141c24", 110, 480, 900)
    yield kit.grass(240, 0, 1120, 800, 1215, 60, "#0c1218 #18242a #2a3a38")
    for x, y in kit.points("130 1150 158 1164 610 1130 640 1145 420 1110"):
        yield kit.place(toadstool(), x, y, between(0.7, 1.3), jitter(14))


def draw() -> Drawing:
    yield far_wood(), creature(), kit.wisps(9, 985, 1045, "#8fa08c", 0.3, 14)
    yield key(), child(), near_wood()
