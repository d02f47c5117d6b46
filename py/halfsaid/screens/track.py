"""The painted track, with the hares on its stones."""

from functools import cache
from itertools import count, pairwise
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from halfsaid.engine.views import TableView
from halfsaid.screens.pieces import colour_of, markup

# The path on board.webp, from the start to the moon.
PATH = (
    *((78, 752), (174, 764), (265, 768), (364, 757), (454, 748), (550, 754), (645, 765)),
    *((737, 749), (802, 686), (750, 618), (656, 603), (565, 601), (469, 614), (375, 622)),
    *((279, 620), (185, 606), (99, 566), (106, 483), (195, 452), (291, 446), (385, 453)),
    *((476, 467), (570, 468), (667, 461), (754, 429), (767, 353), (683, 310), (587, 306)),
    *((494, 300), (402, 284), (318, 238)),
)
LAST = len(PATH) - 1
WIDTH = 880
HARE_WIDTH, ROW_HEIGHT = 56, 66
HOP_SECONDS = 0.22
PAUSE_SECONDS = 0.5
HOP_HEIGHT = 68

Point = tuple[float, float]


class Stone(NamedTuple):
    number: int
    place: Point
    gold: bool


@cache
def stones_for(target: int | None) -> tuple[Stone, ...]:
    """The last is the target. A long game has a stone for every few points."""
    end = target or LAST
    step = next(s * 10**n for n in count() for s in (1, 2, 5) if s * 10**n * LAST >= end)
    numbers = (*range(0, end, step), end)
    return tuple(
        Stone(number, _along(index / (len(numbers) - 1)), number == end or not index % 5)
        for index, number in enumerate(numbers)
    )


def _along(share: float) -> Point:
    passed = min(int(share * LAST), LAST - 1)
    (x, y), (next_x, next_y), part = PATH[passed], PATH[passed + 1], share * LAST - passed
    return round(x + (next_x - x) * part), round(y + (next_y - y) * part)


def stone_for(score: int, target: int | None) -> int:
    """The last that it has reached, counted along the row. With no target, hares go round."""
    if not target:
        return score and (score - 1) % LAST + 1
    return sum(stone.number <= score for stone in stones_for(target)[1:])


def _huddle(stone: int, taken: list[int]) -> tuple[float, int]:
    """How large a stone's hares are, and how many abreast. Neighbours make them close up."""
    hares, hemmed_in = taken.count(stone), stone - 1 in taken or stone + 1 in taken
    if hares == 1:
        return 1.0, 1
    if hemmed_in:
        return (0.86, 2) if hares <= 4 else (0.7, 3)
    return (1.0, hares) if hares <= 4 else (0.9, 3 if hares <= 6 else 4)


def _standing(scores: dict[int, int], target: int | None) -> dict[int, tuple[Point, float]]:
    """Where each side's hare stands, and how large. Sharers leave each other's emblems in view."""
    taken = [stone_for(score, target) for score in scores.values()]
    places: dict[int, tuple[Point, float]] = {}
    for index, (side, stone) in enumerate(zip(scores, taken, strict=True)):
        (x, y), (size, abreast) = stones_for(target)[stone].place, _huddle(stone, taken)
        row, column = divmod(taken[:index].count(stone), abreast)
        in_row = min(abreast, taken.count(stone) - row * abreast)
        half = abreast * HARE_WIDTH * size / 2
        x = min(max(x, half), WIDTH - half) + (column - (in_row - 1) / 2) * HARE_WIDTH * size
        places[side] = (x, y + 3 - row * ROW_HEIGHT * size), size
    return places


def _width(stone: int, taken: list[int]) -> float:
    """How far a taken stone grows to hold its hares."""
    size, abreast = _huddle(stone, taken)
    return round(max(1.35, (abreast * HARE_WIDTH * size + 4) / 54), 2)


def track(table: TableView, *, hopping: bool) -> h.Element:
    target = table.rules.target
    stones = stones_for(target)
    scores = {side: table.players[side].score for side in table.sides}
    earlier = {
        s: max(0, n - (table.tales[-1].gain(s) if hopping else 0)) for s, n in scores.items()
    }
    before, now = _standing(earlier, target), _standing(scores, target)
    taken = [stone_for(score, target) for score in scores.values()]
    back_to_front = sorted(scores, key=lambda side: now[side][0][1])

    def pawn(side: int) -> h.Element:
        ((x, y), size), score = now[side], scores[side]
        stone = stone_for(score, target)
        on_the_way = dict.fromkeys(stone_for(s, target) for s in range(earlier[side], score + 1))
        passed = [stones[n].place for n in on_the_way][1:-1]
        behind = min(stone, len(stones) - 2)
        facing = size if stones[behind + 1].place[0] > stones[behind].place[0] else -size
        colour, between = colour_of(table, side), score != stones[stone].number
        return h.g(".pawn", data_hare=colour, transform=f"translate({x:.0f} {y:.0f})")[
            h.g[
                _hops([before[side][0], *passed, (x, y)]) if earlier[side] != score else None,
                h.g(".figure", data_alone=taken.count(stone) == 1)[
                    _hare(colour, facing), _badge(score, size) if between else None
                ],
            ]
        ]

    return h.div(".track")[
        # The standings beside it say the same in words.
        h.svg(viewBox=f"0 0 {WIDTH} 820", aria_hidden="true")[
            _stone_shape(),
            (
                _stone(stone, _width(n, taken) if n in taken else 0, stone.number == target)
                for n, stone in enumerate(stones)
            ),
            map(pawn, back_to_front),
            # Last, so that no hare's ears hide where another stands.
            (_number_in_front(stones[n]) for n in sorted(set(taken))),
        ]
    ]


@cache
def _hare(colour: str, facing: float) -> Markup:
    size = f"scale({facing} {abs(facing)})"
    return markup(h.use(href=f"#hare-{colour}", x=-31, y=-88, width=62, height=87, transform=size))


def _badge(score: int, size: float) -> h.Element:
    return h.g(".badge", transform=f"translate(0 {-88 * size - 12:.0f}) scale({size})")[
        h.rect(x=-24, y=-15, width=48, height=30, rx=15), h.text(y=7)[score]
    ]


def _hops(stops: list[Point]) -> h.Element:
    """An arc from stop to stop, measured from the last, where the hare is drawn."""
    end_x, end_y = stops[-1]
    stops = [(x - end_x, y - end_y) for x, y in stops]
    arcs = (
        f"Q{(a[0] + b[0]) / 2:.0f} {min(a[1], b[1]) - HOP_HEIGHT:.0f} {b[0]:.0f} {b[1]:.0f}"
        for a, b in pairwise(stops)
    )
    seconds = PAUSE_SECONDS + HOP_SECONDS * (len(stops) - 1)
    return h.Element("animateMotion")(
        path=f"M{stops[0][0]:.0f} {stops[0][1]:.0f}{''.join(arcs)}",
        dur=f"{seconds:.2f}s",
        calcMode="linear",
        keyPoints="0;0;1",
        keyTimes=f"0;{PAUSE_SECONDS / seconds:.3f};1",
    )


@cache
def _stone_shape() -> Markup:
    edge = "M-27 0C-27-13-14-19 1-19S27-12 27 0V4C27 17 13 23-1 23S-27 16-27 4Z"
    top = "M-27 0C-27-13-14-19 1-19S27-12 27 0 13 18-1 18-27 12-27 0Z"
    return markup(h.defs[h.g("#stone")[h.path(".edge", d=edge), h.path(d=top)]])


@cache
def _stone(stone: Stone, width: float, goal: bool) -> Markup:
    number, (x, y), fifth = stone
    size = 1.45 if goal else 1.15 if fifth else 1
    return markup(
        h.g(".space", data_fifth=fifth, data_taken=bool(width), transform=f"translate({x} {y})")[
            h.path(".flag", d="M-50 4V-72l-44 15 44 15") if goal else None,
            h.g(".face")[
                h.use(
                    href="#stone", transform=f"scale({width} 1.45)" if width else f"scale({size})"
                ),
                None if width else h.text(y=8)[number],
            ],
        ]
    )


@cache
def _number_in_front(stone: Stone) -> Markup:
    number, (x, y), fifth = stone
    return markup(
        h.g(".space.in-front", data_fifth=fifth, transform=f"translate({x} {y + 14})")[
            h.g(".face")[h.ellipse(rx=18, ry=12), h.text(y=7)[number]]
        ]
    )
