"""Nobody had solved the maze until a grandmother brought her lawnmower."""

import math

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
    linear,
    place,
    ribbon,
    stroke,
)
from cards.studio.kit.geometry import Point

CARD = Card(
    description=(
        "A grandmother on a red lawnmower has cut a straight path out of a misty round hedge "
        "maze, towing a contented minotaur on a blanket while tiny knights stare."
    ),
    hero="place",
    mood="triumphant",
    light="day",
    viewpoint="above",
    interaction=True,
    themes=("escape", "puzzle", "friendship", "age"),
)

LANE = 0.135
HEDGE = "#0c2428 #16403a #2c6040"
HAZE = "#e8e0a8"


def spot(across: float, near: float, lift: float = 0) -> Point:
    """Where a point of the maze, whose radius is 1, falls on the canvas."""
    across, near = across * 0.98 - near * 0.2, near * 0.98 + across * 0.2
    scale = 1 / (1 - near * 0.3)
    return 415 + across * 440 * scale, -430 + (870 - lift) * scale


def on_ring(radius: float, angle: float, lift: float = 0) -> Point:
    return spot(*kit.polar(0, 0, radius, angle + 90), lift)


def park() -> Drawing:
    yield kit.backdrop(linear("#f6ecc0 #c4cc8c@.2 #6c9458@.55 #4c7c4c@.75 #143834"))
    for y, colour in ((110, "#dcdcb0"), (170, "#b4c49c"), (235, "#84a484")):
        for x in range(-10, 830, 30):
            tall = between(30, 70) + abs(x - 480) * 0.16
            yield ribbon([(x, y), (x, y - tall / 2), (x + 2, y - tall)], [34, 28, 1], colour)
        yield kit.rect(0, y - 30, 800, 70, linear("#d8dca4/0 #d0d49c@.45 #c4cc8c/0"))
    yield fill(kit.polygon([on_ring(1.04, a) for a in range(0, 360, 5)]), linear("#5c7c64 #10282c"))
    yield kit.speckles(150, 0, 860, 800, 1200, "#f4f0d0", 2.6, 0.8)
    yield kit.grass(1300, 0, 830, 800, 1210, 15, "#3c6c44 #5c8c4c #2c583c", 2.5)


def mown_lane() -> Drawing:
    yield fill(kit.polygon([on_ring(0.19, a) for a in range(0, 360, 10)]), "#c8cc70")
    for stripe in range(4):
        left, right = (LANE * (n / 2 - 1) for n in (stripe, stripe + 1))
        edges = [
            [spot(side, n * 0.11) for n in range(10)]
            + kit.spline(
                [
                    spot(side, 1.05),
                    (205 + side * 700, 960 - side * 130),
                    (290 + side * 330, 1050 - side * 400),
                    (560, 1066 - side * 200),
                ]
            )
            for side in (left, right)
        ]
        yield fill(kit.polygon(edges[0] + edges[1][::-1]), ("#b8c068", "#98b058")[stripe % 2])
    for _ in range(700):
        x, y = spot(jitter(LANE * 1.1), between(0.1, 1.15))
        yield kit.leaf(x, y, between(4, 9), between(0, 360), kit.any_of("#5c8c44 #e0e08c"), 0.7)
    thread = [spot(0.04 * math.sin(n * 1.7) - n * 0.006, n * 0.125) for n in range(9)]
    thread += kit.points("180 900 150 960 175 985 130 1010")
    yield stroke(kit.curve(thread), "#c03428", 2.6), kit.ball(130, 1008, 13, "#c03428")
    yield stroke("M120 1002q12 0 20 12M126 997q12 2 16 11M119 1010q8 0 14 9", "#f08868", 1.4)


def hedge_runs() -> list[list[tuple[float, float]]]:
    """Every stretch of hedge, as (radius, angle) along its middle."""
    runs = []
    for ring in range(6):
        radius = 0.22 + ring * 0.156
        cut = math.degrees(math.asin((LANE + 0.025) / radius))
        gap = 9 / radius
        first, second = (100, 215, 70, 160, 52, 200)[ring], (240, 250, 280, 305, 255, 200)[ring]
        for start, end in ((cut, first), (first + gap, second), (second + gap, 360 - cut)):
            if end > start:
                runs.append([(radius, kit.lerp(start, end, n / 40)) for n in range(41)])
        for angle in (first - 24, second + 38) if 0 < ring < 5 else ():
            runs.append([(radius + n * 0.026, angle) for n in range(7)])
    return runs


def hedges() -> Drawing:
    runs = hedge_runs()
    outlines = [
        [(r - 0.03, a) for r, a in run] + [(r + 0.03, a) for r, a in reversed(run)]
        if run[0][0] == run[-1][0]
        else [(r, a - 1.7 / r) for r, a in run] + [(r, a + 1.7 / r) for r, a in reversed(run)]
        for run in runs
    ]
    for lift in range(0, 31, 3):
        paint = (
            linear("#c4d07c #5c9048", 0, 200, 0, 850) if lift == 30 else kit.ramp(HEDGE, lift / 30)
        )
        yield [fill(kit.polygon([on_ring(r, a, lift) for r, a in o]), paint) for o in outlines]
    for run in runs:
        for radius, angle in run:
            for _ in range(round(2 + radius * 6)):
                x, y = on_ring(radius + jitter(0.033), angle + jitter(1.4), between(24, 31))
                colour = kit.ramp("#e0e090 #88b054 #2c6040", min(1, y / 1300 + between(0, 0.4)))
                yield ellipse(x, y, 1.5 + y / 240, 1 + y / 420, colour)
    yield glow(520, 170, 760, HAZE, 0.9, 400), kit.wisps(10, 220, 430, "#f4ecc4", 0.35, 14)
    yield [kit.beam(640, -80, 900, angle, 7, "#fff8d0", 0.3) for angle in (84, 102, 122)]


def knight(pennant: str) -> Drawing:
    yield glow(-6, 0, 28, "#10282c", 0.7, 7), stroke("M-6 0l2-28M7 0L4-28", "#4c5868", 7)
    yield fill("M-12-22l2-32q10-7 20 0l2 32z", kit.across("#5c6c80 #e8ecec"))
    yield stroke("M7-50l7 10 8-3M-9-50l-6 18", "#8c98a4", 5), stroke("M22 0V-112", "#3c3028", 2)
    yield fill("M22-112l30 9-30 8z", pennant), ribbon("0 -72 -6 -83 -17 -76", [4, 8, 1], pennant)
    yield fill(kit.arch(0, -54, 18, 21), kit.across("#6c7c8c #f4f4ec"))
    yield stroke("M-3-65h10", "#182028", 3), ribbon("2 -60 4 -45 1 -26", [12, 10, 1], "#fffaf0")


def minotaur() -> Drawing:
    blanket = "M-130-8L-70-42L110-34L165-6L100 34Q-20 42-150 26Z"
    checks = [stroke(f"M{x} 50l60-100", "#b83830", 13, 0.6) for x in range(-190, 170, 32)]
    checks += [kit.rect(-160, y, 330, 8, "#b83830", 0.55) for y in range(-40, 44, 17)]
    yield place(fill(blanket, "#1c3c30", 0.7), -3, 5), fill(blanket, "#f4e4c4")
    yield kit.clip(blanket, checks), glow(0, 6, 125, "#281418", 0.8, 24)
    yield ribbon("-60 -4 -100 0 -118 -24 -110 -50", [10, 6, 5], "#40241c")
    yield kit.leaf(-111, -44, 30, -70, "#28141c")
    yield (
        ribbon("10 -24 62 -62 112 -20", [48, 34, 20], "#38201c"),
        fill("M102-30l22-6 12 26h-28z", "#181418"),
    )
    body = "M-66 8C-92-40-84-130-44-170C-16-200 30-186 44-150C60-110 62-50 40-16Q10 20-66 8Z"
    coat = kit.fur(
        "-80 0 -80 -120 -20 -190 50 -150 55 -20",
        420,
        lambda *_: 100,
        lambda x, y: kit.ramp("#301c1c #6c3c24 #b47038", (x - y * 0.4 + 70) / 220 + jitter(0.15)),
        20,
    )
    jersey = [
        stroke(f"M-95 {y}q70 26 160 0", ("#f0e4c8", "#34507c")[n % 2], 16)
        for n, y in enumerate(range(-170, -50, 15))
    ]
    yield kit.solid(body, "#5c3424", "#20141c", "#f0c070", (1, -1), 20, [coat, jersey])
    yield ribbon("-20 -14 48 -22 112 12", [56, 38, 22], linear("#7c4828 #38201c"))
    yield fill("M104 0l20-6 14 26-32 2z", "#181418")
    yield (
        stroke("M92-92l10-62", "#c8d880", 4),
        kit.flower(103, -160, 17, "#ffffff #fff4d8", "#f0b020"),
    )
    yield ribbon("-8 -142 24 -84 88 -102", [46, 30, 19], linear("#8c542c #50301f"))
    yield (
        ribbon("-12 -146 -2 -126 8 -108", [40, 46, 42], "#34507c"),
        circle(-12, -144, 20, "#34507c"),
    )
    yield ellipse(92, -104, 14, 12, "#7c4828")
    yield ribbon("34 -228 66 -246 66 -284", [17, 13, 1], "#d8c8a0")
    head = (
        "M-22-206Q-12-240 24-238Q46-234 58-214L84-198Q94-180 76-168Q50-160 26-158Q-22-160-22-206Z"
    )
    muzzle = ellipse(78, -182, 22, 28, "#d8a880")
    yield kit.solid(head, "#8c5430", "#38201c", "#f8d088", (1, -1), 11, muzzle)
    yield (
        ribbon("4 -224 -36 -240 -38 -290", [21, 16, 1], "#fff4d4"),
        kit.leaf(-6, -208, 46, 172, "#40241c"),
    )
    yield (
        stroke("M24-207q9 8 18-1M50-177q12 7 28 3", "#201418", 2.6),
        ellipse(77, -191, 4, 3, "#201418"),
    )
    yield [kit.leaf(18 + jitter(12), -240, 20, between(20, 120), "#40241c") for _ in range(9)]


def wheel(x: float, radius: float) -> Drawing:
    yield circle(x, -radius, radius, "#181c24")
    yield stroke(kit.oval(x, -radius, radius - 1), "#181c24", 6, dash="2 10")
    yield kit.ball(x, -radius, radius * 0.52, "#e8d8a8", (1, -1)), circle(x, -radius, 5, "#8c2420")


def grandmother() -> Drawing:
    yield ribbon("-34 -168 -66 -178 -92 -168 -124 -184", [10, 15, 10, 2], "#f4c850")
    yield ribbon("4 -100 18 -76 16 -54", [14, 11, 9], "#403448"), ellipse(22, -52, 14, 6, "#201824")
    dress = "M-66-90Q-72-150-38-172Q-14-172-14-146L-16-120Q20-120 24-86Q-20-78-66-90Z"
    dots = kit.speckles(70, -70, -170, 24, -80, "#e8d8f0", 1.8)
    yield kit.solid(dress, "#54487c", "#282444", "#d8c0e0", (1, -1), 10, dots)
    yield (
        ribbon("-34 -156 -12 -132 20 -140", [18, 13, 9], "#6c5c98"),
        circle(24, -141, 6, "#c88c60"),
    )
    yield circle(-43, -208, 11, "#e4e0dc"), ellipse(-23, -188, 16, 18, "#c88c60")
    yield fill("M-10-194l9 9-8 3zM-34-176h14v10h-14z", "#c88c60")
    yield fill("M-10-200Q-28-216-41-197Q-44-182-35-177Q-30-194-10-200Z", "#f8f4ec")
    yield stroke(kit.oval(-14, -191, 4.5) + "M-18-191l-10 1M-18-180q4 3 8 1", "#38242c", 1.4)
    yield stroke("M-40-169q12 6 22 0", "#f4c850", 8)


def mower() -> Drawing:
    yield glow(0, 0, 150, "#10282c", 0.85, 20), stroke("M48-96L26-138M16-132l22-14", "#181c24", 5)
    yield stroke("M-74-130q-4 40 10 42h40", "#201c24", 10), kit.rect(-60, -52, 150, 24, "#282430")
    shell = "M-98-48Q-98-90-50-88H-22L-8-48H34L38-104Q100-106 116-84L120-42H-98Z"
    yield kit.solid(shell, "#d83c28", "#701c24", "#ffc890", (1, -1), 12)
    yield stroke("M66-82h30M66-73h32M66-64h34", "#701c24", 3), circle(115, -80, 7, "#fff0b0")
    yield fill("M-14-8q0-20 20-20h34q20 0 20 20z", "#a82824")
    yield wheel(-56, 38), wheel(90, 25), grandmother()


def draw() -> Drawing:
    yield park(), mown_lane(), hedges()
    yield place(knight("#f4c850"), *spot(-0.1, 0.5), 0.8)
    yield place(knight("#f4f0e0"), *spot(0.09, 0.33), 0.7, flip=True)
    yield place(knight("#d83c28"), *spot(0.1, 0.82), 0.95, flip=True)
    yield place(minotaur(), 275, 1045, 0.95, 2), stroke("M428 1045Q470 1058 520 1036", "#40281c", 4)
    yield place(mower(), 612, 1092, 1.08, 4)
    for _ in range(90):
        x, y = 520 - between(0, 110), 1075 - between(0, 1) ** 2 * 190
        yield kit.leaf(x, y, between(5, 12), between(0, 360), kit.any_of("#2c6040 #e0e08c #88b054"))
    yield kit.grass(260, 0, 1170, 800, 1220, 55, "#0c2428 #16403a #24503c")
