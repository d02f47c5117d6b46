"""A mother island waits for the slowest of her brood, who is not an island at all."""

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
    stroke,
)

CARD = Card(
    description=(
        "A green island shaped like a duck looks back at four duckling islets and holds a cloud "
        "over a fifth, a little melting iceberg."
    ),
    hero="place",
    mood="tender",
    light="day",
    viewpoint="above",
    themes=("family", "journey", "water", "home"),
    interaction=True,
)

INK = "#0c3040"
MOTHER = (
    "96 300 190 350 300 352 420 380 530 400 574 360 556 310 500 280 484 210 530 140 610 122 "
    "684 164 704 250 690 340 730 430 740 530 670 620 520 660 350 640 220 560 140 440"
)
BILL = "508 236 450 262 386 282 366 310 400 328 470 318 544 300"
WING = "220 410 340 426 470 430 590 460 616 530 540 580 410 574 300 510"
DUCKLING = (
    "-72 -26 -40 -16 -4 -18 2 -36 0 -62 26 -82 54 -68 60 -42 50 -18 62 12 40 42 -14 46 -56 22"
)
DUCKLING_BILL = "52 -60 74 -58 90 -50 76 -40 54 -40"
JUNGLE = "#d8e868 #78c048 #2c9450 #146050"


def sea() -> Drawing:
    yield kit.backdrop(kit.linear("#38c4c4 #14a0b8@.45 #0c6498", 0.2, 0, 0.8, 1))
    yield glow(420, 480, 520, "#b0f8d8", 0.8, 420), glow(160, 900, 300, "#78e8d0", 0.6)
    yield kit.streaks(420, 0, 0, 800, 1200, "#a8f0e0 #0c78a4 #58d0d0", 50, -6, 4, 0.45)
    for x, y in kit.scatter(70, 0, 0, 800, 1200):
        yield stroke(f"M{x} {y}q9 7 18-2q9 7 18-2", "#ffffff", 2, 0.5)
    for spread in range(4):
        wake = (
            f"M750 560Q700 {700 + spread * 26} 470 {700 + spread * 34}T{250 + spread * 20} "
            f"{670 + spread * 44}"
        )
        yield stroke(wake, "#ffffff", 6 - spread, 0.7 - spread * 0.13, dash="90 14 30 18")


def shore(outline: str, cliff: float, rock: str) -> Drawing:
    path = kit.blob(outline)
    rings = [stroke(path, "#c0ffe0", cliff * width, 0.2) for width in (4.4, 3.2, 2.2)]
    surf = stroke(path, "#ffffff", cliff * 1.3, 0.85), stroke(path, "#f8e4a8", cliff * 0.8)
    yield place([rings, surf], 0, cliff), place(fill(path, kit.darker(rock, 0.3)), 0, cliff)
    for x, y in kit.points(path[1:-1]):
        yield stroke(
            f"M{x} {y}v{cliff * between(0.7, 1):.0f}",
            kit.mix(rock, "#384868", between(0, 0.6)),
            cliff * 0.3,
        )


def treetop(x: float, y: float, radius: float, shade: float) -> str:
    colour = kit.ramp(JUNGLE, round(shade + jitter(0.16), 1))
    crown = kit.blob([kit.polar(x, y, radius * between(0.7, 1.25), a) for a in range(0, 360, 60)])
    lit = ellipse(
        x - radius / 4, y - radius / 3, radius * 0.6, radius * 0.4, kit.mix(colour, "#f4f890", 0.35)
    )
    return circle(x + 3, y + 4, radius, "#0c4844", 0.5) + fill(crown, colour) + lit


def palm(x: float, y: float, size: float) -> str:
    fronds = [
        ribbon(
            [(6, -44), kit.polar(6, -50, 16, a), kit.polar(6, -38, 32, a)],
            [3, 10, 0],
            kit.any_of("#146844 #2c9048"),
        )
        for a in range(-200, 40, 38)
    ]
    parts = [
        ellipse(16, 3, 22, 7, INK, 0.3),
        ribbon("0 0 -2 -22 6 -44", [7, 4], "#8c5830"),
        *fronds,
    ]
    return place(parts, x, y, size)


def hut(x: float, y: float, size: float) -> str:
    parts = [
        ellipse(8, 2, 20, 6, INK, 0.3),
        kit.rect(-11, -14, 22, 15, "#fff4dc"),
        fill("M-17-12L0-32L17-12Z", kit.across("#f88848 #b83c30")),
        kit.rect(-3, -9, 6, 10, INK),
    ]
    return place(parts, x, y, size)


def terraced_wing() -> Drawing:
    yield place(fill(kit.blob(WING), "#0c4844", 0.7, 7), 8, 16)
    for tier in range(3):
        for index in range(5 - tier):
            y = 556 - index * 27 - tier * 16
            tip = (330 - index * 34 + tier * 96 - tier * index * 4, y - 22 + tier * 6)
            feather = kit.taper(
                [(596, 520 - index * 12 - tier * 6), (480 + tier * 24, y + 8), tip], [30, 50, 42, 0]
            )
            green = kit.ramp("#58b048 #a8d850 #e8ec80", tier / 3 + index / 12)
            yield place(fill(feather, "#246040"), 1, 8), fill(feather, green)
            yield stroke(feather, "#f0f8b0", 1.5, 0.7)
    yield [treetop(x + jitter(8), y, 15, 0.3) for x, y in kit.spline("570 462 606 500 596 550", 5)]


def mother() -> Drawing:
    yield shore(BILL, 13, "#e89040"), shore(MOTHER, 26, "#d8a870")
    yield fill(kit.blob(MOTHER), "#2c8850")
    for x, y in sorted(kit.scatter_in(MOTHER, 1150), key=lambda point: point[1]):
        shade = (y - 110) / 420 + (x - 560) / 700 if y < 370 and x > 470 else (y - 300) / 400
        yield treetop(x, y, between(7, 14), shade)
    ripples = kit.streaks(40, 370, 240, 540, 330, "#fff0b0 #e08830", 50, -16, 2)
    yield kit.solid(kit.blob(BILL), "#ffc850", "#e87828", "#fff4c0", depth=14, texture=ripples)
    yield (
        stroke("M382 310Q470 304 532 278l8-12", "#a85020", 3.5),
        ellipse(470, 268, 8, 3, "#a85020", 1, -20),
    )
    yield (
        ellipse(574, 214, 35, 31, "#fff0c0"),
        ellipse(569, 219, 25, 24, kit.radial("#082038 #0c4878@.7 #20a8c0")),
    )
    yield (
        circle(560, 211, 6, "#ffffff"),
        ribbon("540 206 572 192 606 214 622 228", [4, 12, 8, 0], "#0c4844"),
        ribbon("540 168 566 168 604 186", [2, 10, 2], "#fff0c0"),
    )
    yield kit.speckles(44, 586, 250, 640, 286, "#ff8898 #ffb8b8", 7, 0.9)
    yield ribbon("572 362 630 378 694 352", [10, 17, 10], "#fff0c0")
    yield [hut(x, y, 0.7) for x, y in kit.spline("584 372 632 384 684 364", 2)]
    yield [palm(x, y, 0.75) for x, y in kit.points("190 470 250 560 330 610 430 634 520 636")]
    yield terraced_wing(), [palm(x, y, 1) for x, y in kit.points("112 312 150 336 600 132 640 142")]
    volcano = "M610 590Q650 550 660 500H696Q704 550 734 580Q680 620 610 590Z"
    gullies = stroke("M668 506l-22 80M680 508v90M690 506l20 80", "#584058", 3, 0.5)
    yield (
        kit.shaded(volcano, "#b88868", depth=18, texture=gullies),
        ellipse(678, 500, 18, 7, "#483040"),
    )


def duckling_face() -> Drawing:
    yield fill(kit.blob(DUCKLING_BILL), kit.linear("#ffd860 #f08830"))
    yield circle(35, -56, 10, "#fff8dc"), circle(37, -57, 6.5, INK), circle(35, -60, 2.2, "#ffffff")


def islet(colour: str, cargo: str) -> Drawing:
    yield stroke("M-60 50q-30 6-60-4M-70 30q-30-2-56-16M-20 72q-40 10-76 4", "#ffffff", 3, 0.7)
    tufts = kit.speckles(130, -70, -80, 60, 46, "#f4f890 #2c9450", 5, 0.5)
    yield shore(DUCKLING, 11, "#d8a870")
    yield kit.solid(kit.blob(DUCKLING), colour, "#1c7850", depth=14, texture=tufts), duckling_face()
    yield [treetop(x, y, 8, 0.5) for x, y in kit.spline("-40 8 -10 26 22 14", 4)], cargo


def iceberg() -> Drawing:
    outline = "M-76-34L-36-14L-2-20L-2-62L24-88L54-70L62-42L50-18L66 14L42 46L-14 52L-58 26Z"
    yield (
        glow(0, 40, 130, "#a0f0ff", 0.9, 70),
        stroke(kit.oval(0, 44, 88, 28), "#ffffff", 2.5, dash="60 12"),
    )
    yield place(fill(outline, "#78c4e8"), 0, 12), fill(outline, kit.linear("#ffffff #d8f0fc"))
    yield fill(
        "M-76-34L-30 10L-14 52L-58 26ZM-2-62L20-34L50-18L-2-20ZM66 14L24 22L42 46Z", "#a4d4f0"
    )
    yield (
        fill("M24 0L-10-8L-52-44L-30 14L4 24Z", "#ffffff"),
        stroke("M24 0L4 24L-30 14L-52-44", "#78b0dc", 2),
    )
    yield duckling_face(), glow(28, -38, 15, "#ff7890"), stroke("M24-68l16-7", INK, 2.2)
    for x, y in kit.points("-14 -74 -26 -52 74 -22 -70 4"):
        yield fill(f"M{x} {y}q-9 14 0 15q9-1 0-15", "#e0fcff")
    for x, y in kit.points("-100 44 -124 58 -146 50"):
        yield fill(f"M{x} {y}l7-9 10 4-2 8z", "#ffffff")


def parasol_cloud() -> Drawing:
    yield fill("M440 890H740L760 1090H420Z", kit.linear("#0c3878/.1 #0c3878/.5"), 1, 12)
    puff = kit.radial("#ffffff #f0f4fc@.55 #a8c0e4", 0.35, 0.3, 0.75)
    for index, (x, y) in enumerate(
        kit.spline("678 492 700 468 742 500 764 600 750 720 690 820", 4)
    ):
        for _ in range(4):
            spread = 4 + index * 0.8
            yield circle(x + jitter(spread), y + jitter(16), spread * between(0.5, 1.1), puff, 0.75)
    heap = [
        (590, 820, 58),
        (520, 846, 44),
        (660, 838, 50),
        (470, 874, 28),
        (712, 870, 32),
        (540, 880, 34),
        (606, 874, 42),
        (666, 884, 28),
    ]
    yield [ellipse(x, y, radius * 1.2, radius, puff) for x, y, radius in heap]


def outrigger() -> Drawing:
    yield ellipse(6, 14, 48, 10, INK, 0.3), stroke("M-16 0v22M14 0v22M-28 22h56", "#8c4828", 3.5)
    yield (
        fill("M-46-6Q0 2 46-8Q10 22-46-6Z", "#a84828"),
        fill("M4-2L-8-76Q14-50 42-62Z", kit.across("#fff4dc #f86848")),
    )
    yield stroke("M-22-4v-12", "#fff4dc", 7), circle(-22, -24, 4.5, "#6c3c28")


def reefs() -> Drawing:
    for left, top, reach in [(170, 170, 170), (780, 110, 90), (10, 520, 70), (380, 790, 90)]:
        yield glow(left, top, reach * 1.5, "#c8fcd0", 0.8, reach)
        for cx, cy in kit.scatter(
            reach // 4, left - reach, top - reach / 2, left + reach, top + reach / 2
        ):
            yield ellipse(
                cx, cy, between(7, 20), between(5, 10), kit.any_of("#108898 #28a8a0 #e8b8a8"), 0.35
            )
    for x, y in kit.points("290 190 350 150 240 130"):
        yield kit.bird(x + 14, y + 44, 0.8, "#1898a8", -10), kit.bird(x, y, 0.9, "#ffffff", -10)


def draw() -> Drawing:
    yield sea(), reefs(), mother()
    yield place(islet("#c8e058", palm(-24, 0, 1)), 104, 640, 0.86, -24)
    yield place(islet("#e8e068", hut(-22, 6, 1.3)), 160, 810, 0.9, -14)
    yield place(islet("#88d058", palm(-28, 0, 1.1)), 116, 990, 0.88, -20)
    yield place(islet("#b8e068", hut(-22, 6, 1.2)), 300, 1090, 0.9, 14, flip=True)
    yield glow(590, 1090, 230, "#082860", 0.9, 110), parasol_cloud()
    yield place(iceberg(), 580, 1060, 1.25, 6, flip=True), place(outrigger(), 350, 890, 0.9, -8)
