"""Fields: a tone, or a direction as a complex number, for each point of the card."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from math import cos, radians, sin, tau
from typing import TypeAlias

import cv2
import numpy as np

from cards.studio.kit.chance import between

from .grid import Pixels


class Field:
    """A function of an evenly spaced row of x and column of y. Fields do arithmetic."""

    # Makes a NumPy scalar on the left defer to these operators.
    __array_ufunc__ = None

    def __init__(self, at: Callable[[Pixels, Pixels], Pixels]) -> None:
        self.at = at

    def __add__(self, other: Tone) -> Field:
        return Field(lambda x, y: self.at(x, y) + sample(other, x, y))

    def __sub__(self, other: Tone) -> Field:
        return Field(lambda x, y: self.at(x, y) - sample(other, x, y))

    def __rsub__(self, other: Tone) -> Field:
        return Field(lambda x, y: sample(other, x, y) - self.at(x, y))

    def __mul__(self, other: Field | complex) -> Field:
        return Field(lambda x, y: self.at(x, y) * sample(other, x, y))

    def __neg__(self) -> Field:
        return self * -1

    def __pow__(self, power: float) -> Field:
        return Field(lambda x, y: np.maximum(self.at(x, y), 0) ** power)

    __radd__ = __add__
    __rmul__ = __mul__

    def clip(self, low: float = 0, high: float = 1) -> Field:
        """The field held within a range."""
        return Field(lambda x, y: np.clip(self.at(x, y), low, high))


Tone: TypeAlias = Field | float
Knot: TypeAlias = tuple[float, float, float]


def sample(field: Field | complex, x: Pixels, y: Pixels) -> Pixels:
    """A field's values on a grid. They broadcast to it, and may be smaller."""
    if isinstance(field, Field):
        return field.at(x, y)
    return np.asarray(field, np.complex64 if isinstance(field, complex) else np.float32)


def _warp(image: Pixels, x: Pixels, y: Pixels, to_image: Pixels, border: int) -> Pixels:
    step = float(x[0, -1] - x[0, 0]) / (x.size - 1) if x.size > 1 else 1
    # Enlarging is far quicker than warping, so a smooth image is warped onto a coarser grid.
    coarse = max(1, min(8, int(1 / (step * np.abs(to_image[:, :2]).max()))))
    left, top = (axis[0, 0] - step * (coarse + 1) / 2 for axis in (x, y))
    to_card = np.array([[step * coarse, 0, left], [0, step * coarse, top], [0, 0, 1]], float)
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    size = (x.size // coarse + 3, y.size // coarse + 3)
    warped = cv2.warpAffine(image, to_image @ to_card, size, flags=flags, borderMode=border)
    if coarse > 1:
        warped = cv2.resize(warped, None, fx=coarse, fy=coarse)
    return warped[coarse : coarse + y.size, coarse : coarse + x.size]


def raster(image: Pixels, left: float, top: float, step: float) -> Field:
    """An image as a field, with its first pixel at (left, top) and the next `step` units on."""
    to_image = np.array([[1, 0, -left], [0, 1, -top]]) / step
    pixels = np.ascontiguousarray(image, np.float32)
    return Field(lambda x, y: _warp(pixels, x, y, to_image, cv2.BORDER_REPLICATE))


def ease(share: Pixels) -> Pixels:
    """A smooth step from 0 to 1."""
    share = np.clip(share, 0, 1)
    eased: Pixels = share * share * (3 - 2 * share)
    return eased


def slope(x0: float, y0: float, x1: float, y1: float) -> Field:
    """An even rise from 0 at one point to 1 at the other, which carries on beyond both."""
    squared = (x1 - x0) ** 2 + (y1 - y0) ** 2 or 1
    per_x, per_y = float((x1 - x0) / squared), float((y1 - y0) / squared)
    if not per_x:
        return Field(lambda _, y: (y - float(y0)) * per_y)
    return Field(lambda x, y: (x - float(x0)) * per_x + (y - float(y0)) * per_y)


def wipe(x0: float, y0: float, x1: float, y1: float, start: float = 1, end: float = 0) -> Field:
    """Ink wiped from `start` at one point to `end` at the other."""
    share = slope(x0, y0, x1, y1)
    return Field(lambda x, y: ease(share.at(x, y))) * (end - start) + start


def distance(cx: float, cy: float) -> Field:
    """How far each point is from a centre."""
    return Field(lambda x, y: np.sqrt((x - float(cx)) ** 2 + (y - float(cy)) ** 2))


def halo(cx: float, cy: float, radius: float, inner: float = 0) -> Field:
    """1 as far out as `inner`, falling to 0 at the radius."""
    share = (radius - distance(cx, cy)) * (1 / (radius - inner))
    return Field(lambda x, y: ease(share.at(x, y)))


@cache
def _noise_tile() -> Pixels:
    coarse = np.random.default_rng(7).standard_normal((128, 128), np.float32) * 0.55
    # Wrapped before it is enlarged, so that the tile has no seam.
    wrapped = np.pad(coarse, 2, "wrap")
    fine = cv2.resize(wrapped, None, fx=8, fy=8, interpolation=cv2.INTER_CUBIC)
    return np.ascontiguousarray(fine[16:-16, 16:-16])


def noise(size: float, across: float | None = None, angle: float = 0) -> Field:
    """Smooth noise from about -1 to 1, in patches `size` long and `across` wide."""
    c, s = cos(radians(angle)), sin(radians(angle))
    u, v = 8 / size, 8 / (across or size)
    to_tile = np.array([[u * c, u * s, between(0, 1000)], [-v * s, v * c, between(0, 1000)]])
    return Field(lambda x, y: _warp(_noise_tile(), x, y, to_tile, cv2.BORDER_WRAP))


def stripes(angle: float, gap: float, sway: Tone = 0) -> Field:
    """Bands from -1 to 1 that run at an angle, pushed sideways by `sway` units."""
    across = slope(0, 0, -sin(radians(angle)), cos(radians(angle))) + sway
    return Field(lambda x, y: np.sin(across.at(x, y) * float(tau / gap)))


def woodgrain(angle: float = 90, gap: float = 9, knots: Sequence[Knot] = ()) -> Field:
    """Growth rings sliced lengthwise, from 0 to 1, parting round each knot (x, y, radius)."""
    c, s = cos(radians(angle)), sin(radians(angle))
    drift = noise(520, 95, angle) * 34 + noise(130, 22, angle) * 3.5 + noise(14, 6, angle) * 0.55

    def at(x: Pixels, y: Pixels) -> Pixels:
        year = y * c - x * s + drift.at(x, y)
        for kx, ky, radius in (map(float, knot) for knot in knots):
            u, v = (x - kx) * c + (y - ky) * s, (y - ky) * c - (x - kx) * s
            year += 2.2 * radius / (1 + (u / (2.1 * radius)) ** 2 + (v / radius) ** 2)
        rings: Pixels = np.sin(year * (tau / gap) + 2.5 * np.sin(year * (0.9 / gap)))
        return 0.5 + 0.5 * rings

    return Field(at)
