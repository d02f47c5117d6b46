"""Ways of folding a piece. A relief is a function of x and y that gives height."""

from collections.abc import Callable
from math import radians, tau
from typing import TypeAlias

import numpy as np

from .arrays import Array
from .paths import Point, way

Relief: TypeAlias = Callable[[Array, Array], Array]


def _zigzag(phase: Array) -> Array:
    height: Array = np.abs(phase - np.floor(phase) - 0.5)
    return height


def fan(at: Point, pleats: int, depth: float = 0.7, cone: float = 0, angle: float = 0) -> Relief:
    """Pleats that radiate from a point, `pleats` to the full circle."""
    x0, y0 = float(at[0]), float(at[1])

    def relief(x: Array, y: Array) -> Array:
        phase = (np.arctan2(y - y0, x - x0) - radians(angle)) * (pleats / tau)
        height: Array = np.hypot(x - x0, y - y0) * (_zigzag(phase) * (depth * tau / pleats) - cone)
        return height

    return relief


def concertina(angle: float, pitch: float, depth: float = 0.5) -> Relief:
    """Parallel pleats that repeat in the direction `angle`: 0 makes them hang upright."""
    c, s = (way(angle) / pitch).tolist()
    return lambda x, y: _zigzag(x * c + y * s) * (pitch * depth)


def dome(at: Point, radius: float, depth: float = 0.5) -> Relief:
    """A swelling round a point, or with a negative depth a bowl."""
    x0, y0 = float(at[0]), float(at[1])
    return lambda x, y: ((x - x0) ** 2 + (y - y0) ** 2) * float(-depth / radius / 2)


def roll(at: Point, radius: float, angle: float = 90, depth: float = 0.7) -> Relief:
    """A tube whose axis runs through a point at an angle: upright unless told."""
    (c, s), x0, y0 = way(angle).tolist(), float(at[0]), float(at[1])
    return lambda x, y: ((y - y0) * c - (x - x0) * s) ** 2 * float(-depth / radius / 2)


def rib(at: Point, angle: float, bow: float, width: float, fold: float) -> Relief:
    """The crease down a leaf, which bows sideways with the square of its length."""
    (c, s), x0, y0 = way(angle).tolist(), float(at[0]), float(at[1])

    def relief(x: Array, y: Array) -> Array:
        run, side = (x - x0) * c + (y - y0) * s, (y - y0) * c - (x - x0) * s
        away = np.abs(side - float(bow) * run * run)
        height: Array = (away * 0.6 + away * away / float(width)) * float(-fold)
        return height

    return relief
