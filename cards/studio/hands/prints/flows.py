"""Directions for the gouge to follow. Multiply one by 1j to cut across it."""

from typing import TypeAlias

import numpy as np

from .fields import Field, noise, raster
from .grid import HEIGHT, WIDTH, Pixels
from .paths import Paths, curve, each, normals
from .shapes import BLEED

Direction: TypeAlias = Field | complex

CELL = 10


def _complex(real: Pixels, imaginary: Pixels) -> Pixels:
    joined = np.empty(np.broadcast_shapes(real.shape, imaginary.shape), np.complex64)
    joined.real, joined.imag = real, imaginary
    return joined


def _from_angle(angle: Field) -> Field:
    def at(x: Pixels, y: Pixels) -> Pixels:
        turn = angle.at(x, y)
        return _complex(np.cos(turn), np.sin(turn))

    return Field(at)


def from_doubled(doubled: Pixels, left: float, top: float, step: float) -> Field:
    """A direction from an image of its square, in which opposite ways agree and so can blend."""
    real, imaginary = (raster(part, left, top, step) for part in (doubled.real, doubled.imag))
    return _from_angle(Field(lambda x, y: np.arctan2(imaginary.at(x, y), real.at(x, y)) / 2))


def heading(degrees: float, sway: float = 0, size: float = 120) -> Field:
    """One way, wandering by `sway` degrees in patches of a size."""
    return _from_angle((noise(size) * sway + degrees) * (np.pi / 180))


def radiate(cx: float, cy: float) -> Field:
    """Outwards from a centre."""
    return Field(lambda x, y: _complex(x - cx, y - cy))


def around(cx: float, cy: float) -> Field:
    """In circles round a centre."""
    return radiate(cx, cy) * 1j


def flow(guides: Paths, sway: float = 0) -> Field:
    """Along some guide curves, blending between them."""
    x = np.arange(-BLEED, WIDTH + BLEED + 1, CELL, dtype=np.float32)[None]
    y = np.arange(-BLEED, HEIGHT + BLEED + 1, CELL, dtype=np.float32)[:, None]
    doubled = np.zeros((y.size, x.size), np.complex64)
    for line in map(curve, each(guides)):
        every = max(1, len(line) // 14)
        for px, py, nx, ny in np.hstack([line, normals(line)])[::every].tolist():
            pull = every / ((x - px) ** 2 + (y - py) ** 2 + 300) ** 2
            doubled += complex(ny, -nx) ** 2 * pull
    along = from_doubled(doubled / (np.abs(doubled) + 1e-30), -BLEED, -BLEED, CELL)
    return along * heading(0, sway, 45) if sway else along
