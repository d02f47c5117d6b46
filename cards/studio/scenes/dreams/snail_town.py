"""A whole town travels by snail, and one late passenger is still running to catch it."""

from math import exp, sin

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import Drawing, between, circle, fill, glow, ribbon, stroke
from cards.studio.kit.figures import Face, Light, Outfit, Person, figure

CARD = Card(
    description=(
        "At sunset a giant snail with a lantern carries a town of lit houses on its shell, and "
        "a man with a suitcase runs along its shining trail."
    ),
    hero="animal",
    mood="calm",
    light="dusk",
    viewpoint="level",
    motifs=("stars",),
    themes=("home", "journey", "time"),
)

# Each house's x, y, width, height and lean.
TOWN = (
    (339, 562, 56, 220, -2),
    (276, 577, 56, 155, -11),
    (406, 572, 58, 160, 8),
    (212, 612, 52, 125, -22),
    (466, 612, 48, 115, 20),
    (316, 577, 50, 95, -5),
    (374, 577, 46, 86, 5),
    (164, 662, 42, 90, -36),
)
SUNSET = Light((1, -0.5), "#ffd894", "#2a2050", 0.9)
LATECOMER = Person(
    "tall",
    Face("#d9a070", "short", "#2a1c28", beard="moustache", hat="top", hat_colour="#241c3c"),
    Outfit("shirt", "#3fb0a8", "#2a2448", scarf="#f7d58a"),
)


def sunset() -> Drawing:
    yield kit.backdrop(kit.linear("#1d2456 #4b3f7e@.28 #b8648a@.52 #f6a572@.68 #ffdf9a@.78"))
    yield kit.stars(110, 0, 450), glow(690, 880, 480, "#ffd894", 0.9)
    yield kit.cloud(90, 640, 230, 130, "#f7b49a", "#8a5a8e", 0.7)
    yield kit.cloud(760, 500, 200, 100, "#eaa0a0", "#6f4d88", 0.55)
    yield kit.wisps(14, 650, 860, "#ffd9a0 #e78c86")


def land() -> Drawing:
    yield kit.hill("-20 880 150 840 380 890 620 900 820 860", "#b9738a", 0.8)
    yield kit.hill("-20 920 250 930 520 950 820 915", "#7d5682")
    yield kit.hill("-20 1020 200 985 520 975 820 1020", kit.linear("#4d5a62 #16233a"))
    yield kit.contact_shadow(400, 1015, 330, 0.9)
    yield kit.grass(420, -10, 1035, 810, 1210, 44, "#28404c #35545a #1b2b40 #5a6e60")
    trail = "200 1010 60 1050 110 1120 300 1165 380 1250"
    yield ribbon(trail, [20, 30, 64, 120], kit.linear("#ffe6a8 #e9967a/.5"), 0.85, 12)


def town() -> Drawing:
    smoke = ribbon("352 296 330 230 260 200 200 140 90 120", [5, 22, 44, 10], "#e9c5d6", 0.35)
    yield kit.blurred(smoke, 6)
    for x, y, width, height, lean in TOWN:
        wall, roof = kit.any_of("#f0c9a0 #e2a58e #c9b0b8"), kit.any_of("#c8503f #3f7f8c #d9774a")
        yield kit.house(x, y, width, height, wall, roof, angle=lean)


def snail() -> Drawing:
    body = (
        "M70 1012Q200 975 270 930L500 900Q570 880 578 780Q580 690 640 684Q706 684 708 750"
        "Q706 785 684 810Q684 960 600 1005Q540 1028 470 1016Q400 1034 330 1018Q200 1030 70 1012Z"
    )
    mottling = kit.speckles(380, 100, 800, 700, 1020, "#fff0cf #8a6480", 6, 0.45)
    yield ribbon("625 700 612 640 585 590", [18, 9, 7], "#d9b79c"), circle(584, 586, 10, "#f3d6b0")
    yield ribbon("665 700 680 620 715 575 742 590", [18, 9, 6, 4], "#edcba6")
    skin = kit.linear("#f1d4ac #b58d8c")
    yield kit.solid(body, skin, "#54406e", "#fff0bf", (1, -0.5), 30, mottling)
    yield glow(660, 770, 30, "#e8706a", 0.7)
    yield stroke("M652 738q13 12 26-1M682 782q10 3 17-5", "#4a2c44", 3)
    yield stroke("M742 590v35", "#4a2c44"), kit.lantern(742, 644, 1.5)


def on_spiral(progress: float, reach: float) -> tuple[float, float, float]:
    """A point on the shell, from its mouth (0) to its tip (1), and the whorl's scale there."""
    scale = exp(-progress * 2.3)
    return *kit.polar(325, 745, reach * scale, 52 - progress * 1089), scale


def shell() -> Drawing:
    yield glow(380, 965, 240, "#3a2450", 0.8, 50), circle(330, 730, 170, "#6a3044")
    for ridge in range(190):
        x, y, scale = on_spiral(ridge / 190, 190)
        band = kit.ramp("#f6c27a #f9dca0 #e8934f", (sin(ridge * 0.9) + 1) / 2)
        disc = kit.oval(x, y, 112 * scale)
        yield fill(disc, kit.linear(f"{band} #c8623f #592c4c", 0.9, 0.1, 0.1, 0.9))
        yield stroke(disc, "#6a2f40", 1, 0.3)


def shell_windows() -> Drawing:
    pane = "M-13 16V-6Q0-30 13-6V16Z"
    window = [fill(pane, "#fff0a8"), stroke(f"{pane}M0-17V16M-13 0H13", "#592c3c", 3)]
    for index in range(9):
        x, y, scale = on_spiral(0.021 + index * 0.035, 200)
        yield glow(x, y, 46 * scale, "#ffd070", 0.8), kit.place(window, x, y, scale, kit.jitter(9))


def latecomer() -> Drawing:
    man = figure(150, 1135, 215, LATECOMER, "run", "shouting", wind=-0.9, light=SUNSET)
    suitcase = [
        stroke("M-7 8V0H7V8", "#4a2c2c", 2.5),
        kit.shaded(kit.box(-24, 7, 48, 32, 4), "#c98a48", (1, -1), 6),
        stroke("M-13 8V38M13 8V38", "#6a3a2c", 2.5),
    ]
    yield man.body, kit.place(suitcase, *man.near_hand, 1, 35), man.near_arm


def verge() -> Drawing:
    yield kit.frond("785 1220 775 1080 725 960", 62, "#111a30 #182740")
    yield kit.frond("745 1220 680 1140 590 1115", 50, "#111a30 #182740")
    for x, y in kit.scatter(20, 0, 1030, 800, 1180):
        yield kit.star(x, y, between(2, 5), "#ffe08a")


def draw() -> Drawing:
    yield sunset(), land(), town(), snail(), shell(), shell_windows(), verge(), latecomer()
