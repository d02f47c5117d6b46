"""Gouge work: evenly spaced, pointed cuts that follow a direction and swell with a tone."""

import random
from collections.abc import Iterator
from math import tau

import cv2
import numpy as np

from .fields import Tone, sample
from .flows import Direction
from .grid import Pixels, generator, scale
from .paths import STEP, Line, filled_width, normals
from .shapes import Shape, nothing, pieces
from .streamlines import CELL, Tracer

FAINTEST = 0.03


def _spans(
    sizes: list[int], tones: list[float], length: float, chance: random.Random
) -> Iterator[tuple[int, int]]:
    """Where each cut starts and stops in lines laid end to end. Dark cuts are long, and touch."""
    end = 0
    for size in sizes:
        start = first = end
        end += size
        while start < end - 3:
            reach = length / STEP * chance.uniform(0.5, 1.5) * (0.55 + min(tones[start], 0.9))
            count = max(4, int(reach))
            if start == first:
                count = int(count * chance.uniform(0.3, 1)) + 4
            stop = min(end, start + count)
            yield start, stop
            start = stop - 2 if tones[stop - 1] > 0.3 and stop < end else stop + chance.randrange(3)


def _outlines(
    line: Line, tones: Pixels, spans: Pixels, gap: float, rough: float, chance: np.random.Generator
) -> list[Line]:
    """The outline of every cut, worked out for all of them at once."""
    counts = spans[:, 1] - spans[:, 0]
    cuts, firsts = len(counts), counts.cumsum() - counts
    cut = np.repeat(np.arange(cuts), counts)
    step = np.arange(len(cut)) - firsts[cut]
    share, index = step / (counts[cut] - 1), spans[cut, 0] + step
    swell = np.sin(np.pi * share ** chance.uniform(0.65, 1.4, cuts)[cut]).clip(0) ** 0.8
    width = tones[index] * swell * (gap * 1.3 * (1 + rough * chance.uniform(-1, 1, cuts)))[cut]
    lean = chance.normal(0, rough * gap * 0.3, (2, cuts, 2))[:, cut]
    spine = line[index] + lean[0] + share[:, None] * (lean[1] - lean[0])
    spine += chance.normal(0, 0.08, spine.shape)
    side = normals(spine) * (filled_width(width)[:, None] / 2)
    both = np.empty((2 * len(cut), 2))
    both[2 * firsts[cut] + step] = spine + side
    both[2 * (firsts + counts)[cut] - 1 - step] = spine - side
    seen = np.maximum.reduceat(width, firsts) > 0.7
    kept = zip(firsts[seen].tolist(), counts[seen].tolist(), strict=True)
    return [both[2 * first : 2 * (first + count)] for first, count in kept]


def gouges(
    area: Shape,
    direction: Direction,
    tone: Tone,
    gap: float = 7,
    length: float = 60,
    rough: float = 0.3,
    spill: bool = False,
) -> Shape:
    """Cuts that cover the share `tone` of an area: ink them for black line, cut them for white.

    They stop at the outline unless they may `spill`.
    """
    chance, wide, every = generator(), area.padded(8), CELL * scale()
    x, y = wide.grid(every)
    inside = wide.cover[::every, ::every] > 0.4
    if not spill:
        inside = cv2.dilate(inside.astype(np.uint8), np.ones((4, 4), np.uint8)) > 0
    tones = np.broadcast_to(sample(tone, x, y), inside.shape)
    ways = np.broadcast_to(sample(direction, x, y), inside.shape)
    lines = list(Tracer(inside & (tones > FAINTEST), ways).lines(gap, chance))
    if not lines:
        return nothing()
    joined = np.concatenate(lines)
    columns, rows = (joined // CELL).astype(int).T
    along = tones[rows, columns]
    chopper = random.Random(chance.random())
    spans = np.array(list(_spans([len(line) for line in lines], along.tolist(), length, chopper)))
    corner = np.array([x[0, 0], y[0, 0]])
    cuts = pieces(_outlines(joined + corner, along, spans, gap, rough, chance))
    return cuts if spill else cuts & area


def frayed(
    area: Shape, direction: Direction, reach: float = 20, gap: float = 7, length: float = 60
) -> Shape:
    """A shape with its edge feathered by the gouge, which is how a block says "gradually"."""
    tone, wide = area.soft(reach), area.grown(reach * 2)
    fringe = gouges(wide.where(0.9 - tone), direction, tone * 1.25 - 0.06, gap, length)
    return wide.where(tone - 0.8, 0.02) | fringe


def chips(count: int, x0: float, y0: float, x1: float, y1: float, size: float = 3) -> Shape:
    """Little faceted holes in a box: snow, grit, sparks."""
    chance, turn = generator(), np.arange(6) * tau / 6
    hexagon = np.column_stack([np.cos(turn), np.sin(turn)])
    radii = chance.uniform(0.7, 1.25, (count, 6, 1)) * (0.35 + chance.random((count, 1, 1)) ** 3)
    centres = chance.random((count, 1, 2)) * (x1 - x0, y1 - y0) + (x0, y0)
    return pieces(hexagon * radii * size + centres)
