"""The pieces find a pool under the battlefield, and that they are all one wood under the paint."""

from math import cos, sin

from cards.studio import kit
from cards.studio.card import Card
from cards.studio.kit import (
    Drawing,
    Point,
    across,
    between,
    ellipse,
    fill,
    glow,
    jitter,
    linear,
    place,
    rect,
    ribbon,
    solid,
    stroke,
)

CARD = Card(
    description=(
        "Two chess knights nuzzle in a pool under the peeled-back board, their black and white "
        "paint swirling away, while pawns queue to dive and both kings stand apart."
    ),
    hero="object",
    mood="funny",
    light="day",
    viewpoint="above",
    indoors=True,
    themes=("quarrel", "play", "water", "disguise"),
    interaction=True,
)

EBONY, IVORY, WOOD = "#201c30", "#fff4dc", "#dc9850"
SHADE = "#101c2c"
KNIGHT = (
    "M-74 0C-100-80-96-190-30-246L-26-286 0-258 14-284 24-246C52-232 66-200 104-160Q120-144 108-126"
    "Q96-110 76-120C56-134 34-132 16-152C8-110 66-80 68 0Q0 24-74 0Z"
)


def on_board(file: float, rank: float) -> Point:
    """Files and ranks count from the middle of the pool."""
    x, y = file * 0.94 - rank * 0.34, file * 0.34 + rank * 0.94
    distance = 1 - y * 0.06
    return 400 + x * 140 / distance, 730 + y * 112 / distance


def squares(file: float, rank: float, files: float = 1, ranks: float = 1) -> str:
    corners = [(0, 0), (files, 0), (files, ranks), (0, ranks)]
    return kit.polygon([on_board(file + right, rank + down) for right, down in corners])


def board() -> Drawing:
    yield (
        kit.backdrop("#486860"),
        kit.streaks(200, 0, 0, 800, 300, "#284844 #88a080", 70, 14),
        fill(squares(-5.4, -7.4, 11, 13), "#5c3828"),
    )
    for file in range(-5, 5):
        for rank in range(-7, 5):
            tone = "#e8cc98" if (file + rank) % 2 else "#74503c"
            yield fill(squares(file, rank), kit.darker(tone, between(0, 0.12)))
            for _ in range(9):
                grain = file + between(0.04, 0.96)
                line = [
                    on_board(grain, rank),
                    on_board(grain + jitter(0.04), rank + between(0.5, 1)),
                ]
                yield stroke(kit.polyline(line), "#402820", 1.4, 0.16)


def swirl(start: float, colour: str) -> Drawing:
    for strand in range(9):
        line = []
        for k in range(11):
            x, y = kit.polar(0, 0, 100 + k * (5 + strand * 1.5) + jitter(4), start + k * 19)
            line.append((400 + x, 770 + y * 0.7))
        yield ribbon(line, [30, 15, 9, 4, 0], colour, between(0.35, 0.75))


def pool() -> Drawing:
    opening = squares(-2, -2, 4, 4)
    surface = place(fill(opening, kit.radial("#a8ecd4 #38b0b0@.45 #105c78", 400, 700, 380)), 0, 34)
    ripples = [
        stroke(kit.oval(400, 770, r, r * 0.66), "#e0fff0", 2, 0.3) for r in range(170, 380, 38)
    ]
    sparkle = kit.streaks(90, 60, 500, 760, 1050, "#e8fff0", 34, 0, 2.5, 0.5)
    yield (
        fill(opening, "#184450"),
        kit.clip(opening, surface, ripples, sparkle, swirl(180, EBONY), swirl(0, IVORY)),
    )
    yield stroke(opening, "#f8e4b8", 4)


def rolled_board() -> Drawing:
    x, y = on_board(-2.05, 2.05)
    length = 604
    body = f"M0-36L{length}-46V46L0 36Q-26 0 0-36Z"
    checks = [
        fill(f"M{k * 151} -50q-34 50 0 100h151q-34-50 0-100Z", "#e8cc98" if k % 2 else "#74503c")
        for k in range(-1, 4)
    ]
    roundness = rect(-30, -46, 660, 92, linear(f"#fff4dc/.5 #fff4dc/0@.35 {SHADE}/.75"))
    spiral = [
        (length + cos(k * 0.6) * (27 - k * 0.8), sin(k * 0.6) * (44 - k * 1.3)) for k in range(32)
    ]
    roll = [
        stroke(f"M10 34L{length} 44", SHADE, 44, 0.6, 10),
        kit.clip(body, checks, roundness),
        ellipse(length, 0, 28, 46, "#402820"),
        stroke(kit.curve(spiral), "#e8cc98", 4),
    ]
    yield place(roll, x, y, 1, kit.heading((x, y), on_board(2.05, 2.05)))


def knight(paint: str, line: str, light: Point) -> Drawing:
    for x, y, angle in kit.along("-78 -90 -78 -140 -62 -196 -30 -238", 6):
        yield place(
            fill(kit.box(-8, -24, 16, 34, 6), linear(f"{kit.mix(paint, line, 0.35)} {paint}")),
            x,
            y,
            1,
            angle,
        )
    coat = [fill("M-110-300H130V-100H30L-110-124Z", paint)]
    coat += [
        stroke(f"M{x} -130v{between(14, 84):.0f}", paint, between(9, 15))
        for x in range(-92, 60, 14)
    ]
    grain = kit.streaks(50, -90, -120, 70, 10, "#9c5c2c #f8cc88", 70, 88, 2.5)
    yield solid(KNIGHT, WOOD, kit.mix(paint, "#483858", 0.5), "#ffe8b8", light, 20, [grain, coat])
    yield stroke("M24-206q12 13 28 7M30-200l-4 7M39-197l-2 8M104-128Q86-130 76-144", line, 3)
    yield stroke("M-14-206Q-22-164 16-152", line, 2.5, 0.4), ellipse(98, -152, 5, 3, line, angle=50)
    yield glow(22, -176, 28, "#f08878", 0.55), stroke("M-88-4Q-70 22 0 20T82-4", "#e8fff4", 4, 0.8)


def piece(colour: str, king: bool) -> Drawing:
    paint = across(f"{kit.lighter(colour, 0.4)} {colour}@.35 {kit.darker(colour, 0.5)}")
    top = -150 if king else -58
    if king:
        yield ellipse(0, 4, 44, 21, paint), fill("M-34-4Q-14-60-14-150H14Q14-60 34-4Z", paint)
    yield ellipse(0, 0, 33, 17, paint), ellipse(0, -9, 28, 14, paint)
    yield (
        fill(f"M-23-12Q-8-34-9{top}H9Q8-34 23-12Q0 0-23-12Z", paint),
        ellipse(0, top, 21, 8, paint),
    )
    if king:
        yield (
            fill("M-13-154L-25-198Q0-212 25-198L13-154Z", paint),
            ellipse(0, -199, 25, 8, "#d8a848"),
        )
        yield stroke("M0-202v-34M-12-223h24", "#e8b850", 8), glow(0, -176, 26, "#a82878", 0.8)
    else:
        yield kit.ball(0, -77, 19, colour)


def standing(
    x: float, y: float, scale: float, colour: str, king: bool = False, lean: float = 0
) -> Drawing:
    reach = (170 if king else 76) * scale
    yield ribbon(
        [(x, y), (x + reach, y + reach * 0.5)], [44 * scale, 16 * scale, 26 * scale, 0], SHADE, 0.35
    )
    yield place(piece(colour, king), x, y, scale, lean)


def pawns() -> Drawing:
    yield fill("M400 470L450 480 430 600 380 590Z", SHADE, 0.3)
    yield (
        fill("M402 420L452 426 428 566 368 558Z", "#c84838"),
        stroke("M368 560L428 568 452 428", "#78282c", 5),
    )
    for x, y, scale, colour in (
        (566, 330, 0.62, IVORY),
        (506, 366, 0.68, EBONY),
        (446, 410, 0.74, EBONY),
        (402, 536, 0.82, IVORY),
    ):
        yield standing(x, y, scale, colour)
        yield stroke(
            f"M{x - 17 * scale} {y - 32 * scale}q{17 * scale} 9 {34 * scale} 0",
            "#e85c48",
            11 * scale,
        )


def draw() -> Drawing:
    yield board(), pool(), rolled_board()
    yield kit.backdrop(kit.radial(f"{SHADE}/0@.42 {SHADE}/.35@.72 {SHADE}/.7", 380, 650, 760))
    yield (
        glow(330, 300, 300, "#ffd898", 0.45),
        kit.blurred(
            [kit.beam(-120, -500, 1700, turn, 6, "#fff0c0", 0.55) for turn in (58, 66, 74)], 10
        ),
    )
    yield (
        standing(180, 380, 1.05, IVORY, True, -5),
        standing(680, 440, 1.05, EBONY, True, 5),
        pawns(),
    )
    yield place(knight(EBONY, "#c8b8a8", (-1, -1)), 280, 776, 1.04, 2)
    yield place(knight(IVORY, "#6c4c40", (1, -1)), 508, 800, 1.02, 3, flip=True)
