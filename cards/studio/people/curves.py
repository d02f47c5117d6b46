"""Outlines as N x 2 arrays. Angles are degrees clockwise, and y runs down."""

from collections.abc import Sequence
from typing import TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

Curve: TypeAlias = NDArray[np.float64]
Vector: TypeAlias = NDArray[np.float64]
Spot: TypeAlias = Sequence[float] | Vector
Knots: TypeAlias = str | Sequence[Spot] | Curve
"""Points, or "x y, x y!, ..." in which ! marks a corner. A third number marks one too."""

WELD_PIXELS = 700


def vector(x: float, y: float) -> Vector:
    return np.array([x, y], float)


def way(angle: float) -> Vector:
    return vector(np.cos(np.radians(angle)), np.sin(np.radians(angle)))


def angle_of(step: Vector) -> float:
    return float(np.degrees(np.arctan2(step[1], step[0])))


def length(step: Vector) -> float:
    return float(np.hypot(step[0], step[1]))


def unit(step: Vector) -> Vector:
    return step / (length(step) + 1e-9)


def turned(points: Curve, angle: float) -> Curve:
    cos, sin = way(angle)
    return np.asarray(points @ np.array([[cos, sin], [-sin, cos]]))


def spline(knots: Knots, closed: bool = False, steps: int = 8) -> Curve:
    """A smooth curve through knots."""
    rows = (
        [[float(word) for word in knot.replace("!", " 1").split()] for knot in knots.split(",")]
        if isinstance(knots, str)
        else [list(knot) for knot in knots]
    )
    start = np.array([row[:2] for row in rows], float)
    sharp = np.array([len(row) > 2 for row in rows])[:, None]
    if not closed:
        sharp[[0, -1]] = True
    end = np.roll(start, -1, 0)
    chord = end - start
    span = np.linalg.norm(chord, axis=1, keepdims=True) + 1e-9
    tangent = chord / span + np.roll(chord / span, 1, 0)
    tangent /= np.linalg.norm(tangent, axis=1, keepdims=True) + 1e-9
    leave = start + np.where(sharp, chord, tangent * span) / 3
    arrive = end - np.where(np.roll(sharp, -1, 0), chord, np.roll(tangent, -1, 0) * span) / 3
    t = np.linspace(0, 1, steps, endpoint=False)[:, None, None]
    spans = (1 - t) ** 3 * start + 3 * t * (1 - t) * ((1 - t) * leave + t * arrive) + t**3 * end
    found: Curve = spans.transpose(1, 0, 2).reshape(-1, 2)
    return found if closed else found[: len(found) - steps + 1]


def loop(knots: Knots) -> Curve:
    return spline(knots, closed=True)


def bow(start: Spot, pull: Spot, end: Spot, count: int = 20) -> Curve:
    """A quadratic curve."""
    t = np.linspace(0, 1, count)[:, None]
    a, b, c = (np.asarray(point, float) for point in (start, pull, end))
    return np.asarray((1 - t) ** 2 * a + 2 * t * (1 - t) * b + t * t * c)


def oval(centre: Spot, across: float, down: float | None = None, angle: float = 0) -> Curve:
    t = np.linspace(0, 2 * np.pi, 32, endpoint=False)
    ring = np.column_stack([across * np.cos(t), (down or across) * np.sin(t)])
    return np.asarray(turned(ring, angle) + np.asarray(centre, float))


def evenly(path: Curve, count: int = 41, start: float = 0, end: float = 1) -> Curve:
    """Evenly spaced points on the stretch of a path between two fractions of its length."""
    run = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(path, axis=0), axis=1))])
    at = np.linspace(start, end, count) * run[-1]
    return np.column_stack([np.interp(at, run, path[:, 0]), np.interp(at, run, path[:, 1])])


def normals(path: Curve) -> Curve:
    """Unit vectors across a path: to the right of the picture where it runs down."""
    step = np.gradient(path, axis=0)
    across = np.column_stack([step[:, 1], -step[:, 0]])
    return np.asarray(across / (np.linalg.norm(across, axis=1, keepdims=True) + 1e-9))


def eased(values: Sequence[float], count: int) -> Curve:
    """A column that passes smoothly through evenly spread values."""
    smooth = spline([(index * 1e3, value) for index, value in enumerate(values)])
    at = np.linspace(0, smooth[-1, 0], count)
    return np.asarray(np.interp(at, smooth[:, 0], smooth[:, 1]))[:, None]


def ribbon(path: Curve, *widths: float) -> Curve:
    """A square-ended strip along a path."""
    path = evenly(path, max(len(path), 20))
    side = normals(path) * eased(widths, len(path)) / 2
    return np.vstack([path + side, (path - side)[::-1]])


def strip(one: Curve, other: Curve) -> list[Curve]:
    """The quadrilaterals between two edges, which weld cleanly however tightly they bend."""
    return list(np.stack([one[:-1], one[1:], other[1:], other[:-1]], axis=1))


def weld(outlines: Sequence[Curve], fillet: float = 0.0) -> list[Curve]:
    """The single silhouette of overlapping outlines, with its corners rounded by `fillet`."""
    every = np.vstack(outlines)
    low, high = every.min(0) - fillet * 3, every.max(0) + fillet * 3
    scale = WELD_PIXELS / float((high - low).max())
    width, height = ((high - low) * scale + 12).astype(int)
    mask = np.zeros((height, width), np.uint8)
    for outline in outlines:
        corners = (((outline - low) * scale + 6) * 8).astype(np.int32)
        cv2.fillPoly(mask, [corners], (255,), cv2.LINE_8, 3)
    reach = int(fillet * scale * 2) | 1
    solid = (cv2.blur(mask, (reach, reach)) > 127).astype(np.uint8)
    found = []
    for contour in cv2.findContours(solid, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0]:
        if len(contour) > 30:
            edge = contour.reshape(-1, 2).astype(float)
            smooth = np.mean([np.roll(edge, shift, 0) for shift in range(-4, 5)], axis=0)
            found.append((smooth[::4] - 6) / scale + low)
    return found


def rippled(path: Curve, waves: float, depth: float, phase: float = 0) -> Curve:
    """A path that waves more and more towards its end."""
    t = np.linspace(0, 1, len(path))[:, None]
    return np.asarray(path + normals(path) * np.sin(t * waves * 2 * np.pi + phase) * t * depth)


def scalloped(path: Curve, lobes: int, depth: float) -> Curve:
    path = evenly(path, lobes * 8 + 1)
    t = np.linspace(0, lobes * np.pi, len(path))[:, None]
    return np.asarray(path + normals(path) * np.abs(np.sin(t)) * depth)
