"""Reading, measuring and moving lines. The canvas is 800 wide and 1200 tall.

Angles are degrees clockwise: 0 points right and -90 up.
"""

from collections.abc import Sequence
from math import atan2, cos, degrees, radians, sin
from typing import Any, TypeAlias

import numpy as np

from .arrays import Array

Point: TypeAlias = Sequence[float] | Array
Outline: TypeAlias = str | Array | Sequence[Point]
"""A spline through "x y, x y!, ...", where ! marks a corner, or points joined by straight lines."""
Outlines: TypeAlias = str | Array | Sequence[Point | Outline]


def way(angle: float) -> Array:
    """A step of length 1 at an angle."""
    return np.array([cos(radians(angle)), sin(radians(angle))])


def polar(at: Point, distance: float, angle: float) -> Array:
    """The point at a distance and angle from another."""
    reached: Array = np.array(at, float) + way(angle) * distance
    return reached


def heading(start: Point, end: Point) -> float:
    """The angle from one point to another."""
    return degrees(atan2(end[1] - start[1], end[0] - start[0]))


def points(source: Outline) -> Array:
    """The points as written, with no curve between them."""
    if not isinstance(source, str):
        return np.asarray(source, float)
    pairs = [part.replace("!", "").split() for part in source.split(",")]
    if any(len(pair) != 2 for pair in pairs):
        raise ValueError(f'Expected points like "10 20, 30 40!", not {source!r}')
    return np.array(pairs, float)


def _directions(vectors: Array) -> Array:
    directions: Array = vectors / (np.hypot(vectors[:, :1], vectors[:, 1:]) + 1e-9)
    return directions


def curve(through: Outline, closed: bool = False) -> Array:
    """A spline through points."""
    knots = points(through)
    sharp = np.zeros(len(knots), bool)
    if isinstance(through, str):
        sharp[:] = ["!" in part for part in through.split(",")]
    if not closed:
        sharp[[0, -1]] = True
    here = np.arange(len(knots))
    after = (here + 1) % len(knots)
    chords = knots[after] - knots
    lengths = np.hypot(chords[:, :1], chords[:, 1:])
    tangents = _directions(_directions(chords) + _directions(chords[here - 1]))
    leaving = knots + np.where(sharp[:, None], chords, tangents * lengths) / 3
    arriving = knots[after] - np.where(sharp[after, None], chords, tangents[after] * lengths) / 3
    counts = np.maximum(6, lengths[: None if closed else -1, 0] // 4).astype(int)
    span = np.repeat(np.arange(len(counts)), counts)
    t = ((np.arange(len(span)) - (np.cumsum(counts) - counts)[span]) / counts[span])[:, None]
    path: Array = (1 - t) ** 2 * ((1 - t) * knots[span] + 3 * t * leaving[span])
    path += t * t * (3 * (1 - t) * arriving[span] + t * knots[after[span]])
    return path if closed else np.vstack([path, knots[-1:]])


def shape(source: Outline) -> Array:
    """An outline as points, closed."""
    return curve(source, closed=True) if isinstance(source, str) else points(source)


def line(source: Outline) -> Array:
    """An outline as points, left open."""
    return curve(source) if isinstance(source, str) else points(source)


def several(source: Outlines) -> list[Outline]:
    """One outline or many, as a list."""
    given: Any = source
    if isinstance(given, str):
        return [given]
    if len(given) and not isinstance(given[0], str) and np.isscalar(given[0][0]):
        return [given]
    return list(given)


def joined(*parts: Outline) -> Array:
    """Open lines, end to end."""
    return np.vstack([line(part) for part in parts])


def travelled(path: Array) -> Array:
    """The distance along a path to each of its points."""
    steps = path[1:] - path[:-1]
    return np.concatenate([[0], np.hypot(steps[:, 0], steps[:, 1]).cumsum()])


def evenly(source: Outline, count: int | None = None, step: float = 3) -> Array:
    """A line as evenly spaced points: `count` of them, or one every `step`."""
    path = line(source)
    run = travelled(path)
    stops = np.linspace(0, run[-1], count or max(4, int(run[-1] / step)))
    return np.column_stack([np.interp(stops, run, path[:, 0]), np.interp(stops, run, path[:, 1])])


def normals(path: Array) -> Array:
    """A step to the left of each point: upwards, on a line drawn left to right."""
    padded = np.concatenate([path[:1], path, path[-1:]])
    return _directions((padded[2:] - padded[:-2])[:, ::-1] * (1, -1))


def along(source: Outline, count: int) -> list[tuple[Array, float, float]]:
    """Evenly spaced stops on a line: the point, the line's angle, and the share travelled."""
    path = evenly(source, count)
    return [
        (point, heading((0, 0), left) + 90, index / max(count - 1, 1))
        for index, (point, left) in enumerate(zip(path, normals(path), strict=True))
    ]


def tween(first: Outline, last: Outline, share: float) -> Array:
    """The line that lies a share of the way from one line to another."""
    return evenly(first, 90) * (1 - share) + evenly(last, 90) * share


def height_at(edge: Outline, x: float) -> float:
    """The y of a line drawn left to right."""
    path = line(edge)
    return float(np.interp(x, path[:, 0], path[:, 1]))


def placed(
    outline: Outline, at: Point, angle: float = 0, scale: float = 1, flip: bool = False
) -> Array:
    """A closed outline drawn round (0, 0), turned and moved. Pass `line(...)` to keep it open."""
    c, s = way(angle) * scale
    side = -1 if flip else 1
    moved: Array = shape(outline) @ np.array([[c * side, s * side], [-s, c]]) + np.asarray(at)
    return moved
