"""A peacock's tail is an empty opera house, and he misses the one who came."""

from math import cos, radians, sin

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import Drawing, Point, between, circle, ellipse, fill, glow, ribbon, stroke

CARD = Card(
    description=(
        "A peacock bows on stage, his fanned tail made of empty gilded theatre boxes, while "
        "from the only lit one a brown peahen throws a daisy."
    ),
    hero="animal",
    mood="lonely",
    light="lamplit",
    viewpoint="level",
    indoors=True,
    themes=("music", "pride", "love", "waiting"),
    interaction=True,
)

ROOT = (400, 960)
GOLD = "#f8dc84 #c08c30@.5 #6a4420"
EYE = "M0-78C26-56 56-30 56 8C56 42 28 60 0 60C-28 60-56 42-56 8C-56-30-26-56 0-78Z"


def on_fan(reach: float, angle: float) -> Point:
    return ROOT[0] + sin(radians(angle)) * reach * 0.66, ROOT[1] - cos(radians(angle)) * reach


def stage() -> Drawing:
    yield kit.backdrop("#2a0c20")
    for x in range(-20, 820, 52):
        yield ribbon(
            [(x, -20), (x + 10, 500), (x, 1040)], [58, 66], kit.across("#220a1e #701a2c #2a0c20")
        )
    yield kit.rect(0, 1010, 800, 190, kit.linear("#1c1428 #5a3430"))
    for x in range(-400, 1300, 90):
        yield stroke(f"M{400 + (x - 400) * 0.5} 1010L{x} 1200", "#160c1c", 2.5, 0.6)
    yield kit.streaks(90, 0, 1020, 800, 1200, "#8a5a40 #241424", 90, 0, 2, 0.4)


def barbs(reach: float, palette: str) -> Drawing:
    for step in range(-190, 191):
        angle = step / 2
        line = [
            on_fan(reach * 0.55, angle),
            on_fan(reach * 0.85, angle),
            on_fan(reach * (between(0.97, 1.04) + 0.03 * cos(step / 3.6)), angle + kit.jitter(3)),
        ]
        yield ribbon(line, [5, 7, 0], kit.any_of(palette), 0.9, 2)


def box(guest: Drawing = "") -> Drawing:
    yield kit.place(fill(EYE, kit.linear("#7aa83c #1c7858")), 0, -2, 1.24)
    yield kit.place(fill(EYE, kit.linear(GOLD)), scale=1.08)
    yield kit.place(fill(EYE, kit.linear("#20b0b0 #1c40b0")), scale=0.95)
    yield kit.place(stroke(EYE, "#fff0b0", 3.5, 0.8, dash="0.1 9"), scale=1.07)
    yield kit.place(
        fill(EYE, kit.radial("#fffad8 #ffc458") if guest else "#0c0c30"),
        0,
        2,
        0.88 if guest else 0.78,
    )
    seat = [
        fill(kit.arch(0, 26, 38, 50), "#d8a848"),
        fill(kit.arch(0, 26, 32, 47), kit.linear("#e8403c #70102c")),
        fill(kit.box(-25, 8, 50, 14, 6), "#a01c30"),
        stroke("M-7-9h.1M7-9h.1M0-1h.1", "#600c24", 3),
    ]
    yield kit.mirrored(fill("M0-58Q-38-30-43 4Q-26-8-24-26Q-8-30 0-46Z", "#7c1834"))
    yield guest or seat
    yield fill("M-48 20Q0 32 48 20Q44 54 0 62Q-44 54-48 20Z", kit.linear(GOLD))
    yield stroke("M-37 32Q0 52 37 32", "#50301c", 11, 0.7, dash="0.1 14")
    yield stroke("M-48 20Q0 32 48 20", "#a82038", 6)


def tail() -> Drawing:
    yield fill(kit.polygon([ROOT, *(on_fan(830, a) for a in range(-95, 96, 5))]), "#08303c")
    tiers = [
        (790, 1.0, 11.8),
        (630, 0.9, 14.8),
        (480, 0.76, 17.5),
        (350, 0.58, 19.5),
        (245, 0.42, 21),
    ]
    for reach, size, gap in tiers:
        yield barbs(reach + 100 * size, "#0c5458 #147860 #0a3860 #38985c #106870")
        rail = kit.curve([on_fan(reach - 50 * size, a) for a in range(-94, 95, 4)])
        yield stroke(rail, "#06182c", 26 * size, 0.6), stroke(rail, "#b08838", 7 * size)
        angle = gap * 0.6 if reach in (630, 350) else 0
        while angle < 92:
            for side in (-1, 1) if angle else (1,):
                x, y = on_fan(reach, angle * side)
                yield stroke(
                    kit.polyline([(x, y), on_fan(reach * 0.7, angle * side)]), "#d8d090", 2, 0.6
                )
                yield kit.place(box(), x, y, size * 0.9, angle * side * 0.5)
            angle += gap * (1.22 - angle / 200)
    yield kit.backdrop(
        kit.radial("#060c2c/.4 #060c2c/0@.35 #060c2c/.08@.65 #060c2c/.55", 450, 900, 900)
    )


def peahen() -> Drawing:
    body = kit.blob("-34 30 -32 6 -14 -4 -12 -30 0 -42 14 -34 13 -14 24 6 24 32")
    yield kit.shaded(
        body,
        "#94683f",
        depth=6,
        texture=kit.scales(-40, -4, 30, 36, "#94683f #b89060", "#50301c", 8),
    )
    for lean in (-9, -3, 3):
        yield stroke(f"M0-41L{lean}-52", "#50301c", 1), circle(lean, -53, 2, "#70482c")
    yield fill("M12-30L28-22L11-21Z", "#d88830"), ellipse(4, -28, 9, 7, "#f0e0c0")
    yield (
        circle(3, -29, 2.2, "#20141c"),
        circle(14, -31, 1.6, "#20141c"),
        glow(0, -20, 7, "#f06050"),
    )
    yield stroke(kit.oval(2, -30, 6) + kit.oval(15, -31, 4.5), "#30202c", 1.3)
    for index in range(5):
        yield kit.leaf(
            10, 14, 50 - index * 4, -38 + index * 9, kit.ramp("#b08858 #60402c", index / 4)
        )
    yield stroke("M-13-8Q0 2 14-9", "#fffaf0", 3.4, dash="0.1 4")


def wing(x: float, y: float, angle: float, spread: float, size: float) -> Drawing:
    vane = "M0-5C60-22 170-24 200 0C170 20 60 16 0 5Z"
    for length, tone, bar in (
        (1, "#e88830", "#783018"),
        (0.7, "#f4e4c0", "#282848"),
        (0.4, "#20a0b0", "#1040a0"),
    ):
        for index in range(8):
            quill = [
                fill(vane, kit.across(f"{kit.darker(tone)} {tone}@.7")),
                kit.clip(
                    vane,
                    stroke("M20 0H190", bar, 2),
                    [stroke(f"M{d - 14}-22l14 22-14 22", bar, 4, 0.55) for d in range(70, 200, 24)],
                ),
                stroke(vane, "#181430", 2.5, 0.7),
            ]
            yield kit.place(
                quill,
                x,
                y,
                size * length * (1 - index * 0.04),
                angle + index * spread,
                squash=0.8 / length**0.6,
            )


def bowed_head() -> Drawing:
    for angle in range(-120, -50, 16):
        tip = kit.polar(0, -26, 66, angle)
        yield (
            stroke(kit.polyline([(0, -26), tip]), "#f8e8b0", 2.5),
            kit.leaf(*tip, 26, angle, "#58e0f8"),
            kit.ball(*tip, 7, "#2890e8"),
        )
    yield (
        fill("M28-10Q62-4 76 16L28 14Z", kit.linear("#ffe0a0 #c88838")),
        stroke("M32 6L72 14", "#684020", 2),
    )
    yield ellipse(0, 0, 42, 33, kit.radial("#48b8f8 #1858d8@.6 #1440b0", 0.6, 0.25, 0.8))
    yield (
        ellipse(10, 0, 25, 17, "#fffaf0"),
        stroke("M-6-2Q8 12 26 0M0 4l-4 7M10 7v8M20 5l3 7", "#0c1030", 3.4),
    )


def peacock() -> Drawing:
    yield glow(430, 1120, 330, "#ffe0a0", 1, 80), kit.contact_shadow(400, 1128, 150)
    yield glow(420, 900, 300, "#040c24", 0.9)
    yield stroke(
        "M400 1020l14 52-6 52m-26 6 26-6 30 8M375 1020l-22 48-50 40-22 2m22-2-10 16", "#c8a078", 9
    )
    yield wing(360, 910, 214, -8, 1.3)
    shape = (
        "M320 930C310 860 370 822 420 796C460 770 470 700 546 700C606 702 630 760 622 830L580 "
        "836C586 790 574 756 546 758C506 764 516 850 510 930C504 1010 440 1052 390 1040C346 1026 "
        "324 980 320 930Z"
    )
    scales = kit.scales(300, 690, 660, 1050, "#1860e0 #1c78e8 #1450c8 #1890e4", "#50d8e8", 19)
    yield kit.solid(shape, "#1850d0", "#0c1060", "#b0f8ff", (0.6, -1), 24, scales)
    yield (
        wing(362, 904, 14, 7, 0.92),
        [kit.leaf(346, 892, 74, a, kit.across("#1858d8 #38b0e8")) for a in range(4, 80, 12)],
        kit.place(bowed_head(), 604, 846, 1.1, 46),
    )


def draw() -> Drawing:
    yield stage(), tail()
    yield (
        glow(215, 370, 330, "#ffc860"),
        kit.place(box(kit.place(peahen(), -3, 5, 0.8)), 215, 370, 2.05, -8),
    )
    yield (
        stroke("M310 335Q400 330 428 430", "#fff4d0", 4, 0.8, dash="1 14"),
        glow(436, 480, 130, "#060c2c"),
    )
    yield (
        kit.frond("436 480 446 440 432 404", 14, "#a0d860"),
        kit.flower(436, 484, 46, "#e8e0e0 #ffffff", "#ffc020", 14),
    )
    yield kit.blurred(kit.beam(800, -100, 1700, 105, 17, "#fff0c8", 0.42), 8), peacock()
    yield kit.speckles(90, 480, 300, 760, 1000, "#fff0c8", 2)
    for x in range(50, 800, 140):
        yield (
            glow(x, 1176, 70, "#ffc860", 0.7),
            [kit.leaf(x, 1206, 46, a, kit.across("#20121c #b88030")) for a in range(-170, 0, 20)],
        )
