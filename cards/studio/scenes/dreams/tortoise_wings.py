"""After a century on a tether, the tortoise shows what the shell was for."""

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    between,
    circle,
    ellipse,
    fill,
    glow,
    place,
    ribbon,
    stroke,
)
from cards.studio.kit.faces import Face
from cards.studio.kit.figures import Outfit, Person, figure

CARD = Card(
    description=(
        "An old tortoise flies overhead on amber wings, her red shell open like a ladybird's, "
        "trailing her tether above dandelions and a gardener holding up lettuce."
    ),
    hero="animal",
    mood="triumphant",
    light="day",
    viewpoint="below",
    themes=("escape", "flight", "time", "secret"),
)

INK = "#302418"
HIDE = "#88983c"
WING = "M90-40Q240-90 400-10Q480 50 440 110Q390 160 270 110Q160 60 90-10Z"
SHELL_HALF = "M50-130Q130-290 280-280Q370-262 396-170Q250-60 70-70Z"
BELLY = (
    "0 -160 84 -140 132 -60 140 50 104 150 44 196 0 180 -44 196 -104 150 -140 50 -132 -60 -84 -140"
)


def sky() -> Drawing:
    yield kit.backdrop(
        kit.radial("#fffce0 #fff078@.28 #d8e478@.5 #60b8a0@.8 #288898", 400, 540, 800)
    )
    for angle in range(0, 360, 20):
        rays = [(400, 500), kit.polar(400, 500, 950, angle), kit.polar(400, 500, 950, angle + 7)]
        yield fill(kit.polygon(rays), "#fffce0", 0.2)
    yield kit.cloud(420, 1240, 440, 240, "#fff8b8", "#78b8a0", 0.8, 80)
    yield kit.cloud(40, 130, 200, 110, "#fffce0", "#98c8a8", 0.6)


def gauze_wing() -> Drawing:
    yield kit.turned(fill(WING, "#f8a838", 0.25), 16, 90, -20)
    veins = "".join(
        f"M90-26Q{260 - i * 8} {-70 + i * 22} {470 - i * 22} {10 + i * 30}" for i in range(7)
    )
    cells = "".join(f"M{x}-80q36 110-30 240" for x in range(170, 470, 34))
    panes = [
        glow(x, y, 50, kit.any_of("#fff8c0 #f87828 #ffd858"), 0.7)
        for x, y in kit.scatter(20, 120, -50, 440, 130)
    ]
    yield fill(WING, kit.across("#d86018 #f8b030 #ffe080"), 0.8)
    yield kit.clip(
        WING, panes, stroke(cells, "#a85018", 1.3, 0.6), stroke(veins, "#883810", 2.6, 0.85)
    )
    yield stroke(WING, "#883810", 3), ribbon("90 -40 240 -56 400 -10", [12, 7, 2], "#683010")


def wing_case() -> Drawing:
    plates = []
    for x, y in kit.points("120 -130 206 -146 296 -170 150 -216 240 -236 330 -250 376 -186"):
        for radius in (48, 37, 27):
            plate = kit.polygon(
                [kit.polar(x, y, radius, angle + 16) for angle in range(0, 360, 60)]
            )
            plates.append(stroke(plate, "#701820" if radius > 40 else "#ff9860", radius / 13, 0.7))
        plates.append(circle(x, y, 18, "#301820"))
    yield kit.solid(SHELL_HALF, "#dc3428", "#681428", "#ffc080", depth=22, texture=plates)
    rim = "M396-170Q250-60 70-70"
    yield stroke(rim, "#582818", 20), stroke(rim, "#e0b060", 14, dash="16 18")


def limb(line: str, widths: list[float]) -> Drawing:
    x, y, angle = kit.along(line)[-1]
    pebbles = [
        ellipse(px, py, 8, 6, kit.any_of("#c8c870 #687838"), 0.7)
        for px, py, _ in kit.along(line, 5)
        for px, py in kit.scatter(4, px - 28, py - 28, px + 28, py + 28)
    ]
    yield [
        kit.leaf(*kit.polar(x, y, 20, angle + turn), 28, angle + turn * 0.5, "#584028")
        for turn in (-55, -18, 18, 55)
    ]
    yield kit.ball(x, y, widths[-1] / 2 + 2, "#849048")
    yield kit.solid(kit.taper(line, widths), HIDE, "#384830", depth=10, texture=pebbles)


def belly() -> Drawing:
    plates = []
    for top, bottom in ((-170, -96), (-96, -20), (-20, 56), (56, 126), (126, 200)):
        for inset in (0, 9, 18, 27):
            plate = kit.polygon(
                [
                    (inset, top + inset),
                    (160 - inset * 2, top - 22 + inset),
                    (160 - inset * 2, bottom - 22 - inset),
                    (inset, bottom - inset),
                ]
            )
            plates.append(stroke(plate, "#784820", 1.6 if inset else 5, 0.45 if inset else 0.9))
        plates.append(glow(84, (top + bottom) / 2 - 12, 44, "#985020", 0.6))
    yield stroke(kit.blob(BELLY), "#583820", 16)
    yield kit.solid(
        kit.blob(BELLY), "#f8c858", "#803820", "#fff8c8", depth=36, texture=kit.mirrored(plates)
    )


def blissful_head() -> Drawing:
    skull = "M-74 30Q-84-50-10-64Q60-70 96-20Q116 6 102 28L92 20Q92 56 40 68Q-40 86-74 30Z"
    marks = [
        kit.speckles(60, -70, -64, 60, -30, "#687838 #d8d888", 8),
        glow(-14, 26, 40, "#f87850", 0.85),
    ]
    yield kit.solid(skull, "#b0b460", "#485830", "#fffcc0", depth=16, texture=marks)
    yield (
        fill("M94 20Q50 36 4 14Q24 58 60 52Q86 46 94 20Z", "#681c24"),
        ellipse(50, 45, 18, 7, "#f07868", 1, 6),
    )
    yield (
        ribbon("100 22 50 28 4 14 -4 2", [3, 6, 2], INK),
        ribbon("-6 -14 18 -32 44 -14", [2, 9, 2], INK),
    )
    yield stroke(
        "M-14-16l-18-8M-14-9l-20 2M-4-36q22-20 48-2M2-4q18 8 36-2M-14 10q-8 14 2 28", "#586030", 2.4
    )
    yield ellipse(88, -8, 3.5, 2.5, INK)


def tortoise() -> Drawing:
    yield ellipse(0, 0, 176, 196, kit.radial("#301818 #581c20@.8 #883020"))
    yield stroke(kit.oval(0, 0, 166, 186), "#c08840", 18, dash="26 24")
    yield kit.mirrored([place(gauze_wing(), 0, 20, 0.94, 8), place(wing_case(), 0, 10, 0.86, 14)])
    yield ribbon("0 170 4 220 -8 256", [44, 24, 0], "#788440")
    yield kit.mirrored(
        [
            limb("80 120 120 200 118 270", [84, 58, 56]),
            limb("84 -90 146 -128 170 -196", [74, 52, 48]),
        ]
    )
    creases = [
        stroke(f"M-70 {y}q70 {between(18, 34)} 140 0", "#586030", 2.5, 0.7)
        for y in range(-290, -140, 13)
    ]
    yield kit.solid(
        kit.taper("0 -130 -8 -210 4 -290", [130, 78, 84]),
        "#a8ac58",
        "#485830",
        depth=16,
        texture=creases,
    )
    yield belly(), place(blissful_head(), 18, -312, 1.05, -52)


def tether() -> Drawing:
    yield ribbon(
        "168 618 120 690 170 750 236 760 226 716 176 770 196 850", [12, 6, 14, 6, 13, 7], "#d82830"
    )
    yield stroke("M152 594q14 34 50 38", "#d82830", 13)
    yield kit.leaf(166, 620, 44, 170, "#e84038"), kit.leaf(166, 620, 44, 70, "#b82030")
    stake = [
        fill("M-13 0H13L10 70L0 98L-10 70Z", kit.across("#d8a868 #784828")),
        stroke("M-14 14l28 4M-14 24l28 2", "#d82830", 5),
        kit.speckles(30, -14, 62, 14, 92, "#483020", 7, 1),
    ]
    yield place(stake, 194, 836, 1, 16), kit.speckles(14, 140, 940, 190, 1020, "#483020", 5, 1)


def dandelion_clock(x: float, y: float, radius: float) -> Drawing:
    yield glow(x, y, radius * 1.5, "#508870", 0.6), circle(x, y, radius, "#ffffff", 0.25)
    for _ in range(90):
        angle = between(0, 360)
        tip = kit.polar(x, y, radius * between(0.3, 1) ** 0.5, angle)
        tuft = "".join(
            kit.polyline([tip, kit.polar(*tip, radius / 6, angle + turn)])
            for turn in (-70, -30, 10, 60)
        )
        yield stroke(kit.polyline([(x, y), tip]) + tuft, "#ffffff", 1.3, 0.85)
    yield kit.ball(x, y, radius / 7, "#a08848")


def garden() -> Drawing:
    stems = [
        (-40, 70, 880, 74),
        (850, 716, 850, 84),
        (760, 640, 1010, 56),
        (40, 110, 1060, 54),
        (860, 770, 1040, 50),
        (200, 250, 1110, 40),
    ]
    for index, (root, x, y, radius) in enumerate(stems):
        yield ribbon(
            [(root, 1230), (root * 0.7 + x * 0.3, (1230 + y) / 2), (x, y)],
            [22, 8],
            kit.across("#88a840 #386038"),
        )
        if index < 2:
            yield dandelion_clock(x, y, radius)
            continue
        yield [
            kit.flower(x, y, radius * size, "#e88810 #ffd828", "#f8b818", 24)
            for size in (1.15, 0.95, 0.7)
        ]
        yield kit.flower(x, y, radius * 0.45, "#e88810 #ffe850", "#f8b818", 15)
    yield kit.grass(170, -20, 1205, 820, 1240, 130, "#386038 #588838 #88a840 #284c34", 13, 0)


def gardener() -> Drawing:
    face = Face("tan", "bald", "#e8e0d8", "old", "moustache", "straw", "#e0b050")
    who = Person("stout", face, Outfit("shirt", "#3870a0", pattern="checks"))
    man = figure(
        490, 1330, 420, who, "reach", "surprised", facing=-1, gaze=(0, -1), nod=-12, shadow=False
    )
    x, y = man.far_hand
    for angle in (-150, -40, -120, -70, -95):
        frill = kit.taper("0 0 36 0 76 0", [6, 36, 50, 42, 14])
        yield place(
            [fill(frill, kit.across("#f0f8c0 #58a838")), stroke(frill + "M0 0h60", "#307830", 1.5)],
            x,
            y,
            0.95,
            angle,
        )
    yield man.svg


def slipstream() -> Drawing:
    for x, y in kit.points("70 700 330 790 410 760 260 860 610 800 60 560"):
        yield ribbon(
            [(x + 30, y - 50), (x - 10, y + 14), (x - 40, y + 110)], [0, 8, 0], "#ffffff", 0.8
        )
    for x, y in kit.scatter(26, 20, 560, 790, 860):
        down = "M0 0v-16l-9-7m9 7l-3-11m3 11l4-11m-4 11l10-6"
        yield place(
            [stroke(down, "#ffffff", 1.8), circle(0, 1, 2, "#684020")],
            x,
            y,
            between(0.8, 1.4),
            between(0, 60),
        )


def draw() -> Drawing:
    yield (
        sky(),
        slipstream(),
        gardener(),
        garden(),
        place(tortoise(), 400, 470, 0.98, 30),
        place(tether(), 14, 6),
    )
