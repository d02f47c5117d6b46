"""Reads a flat shape as a rounded body, to find its light and the way that its surface runs."""

from math import hypot, sqrt

import cv2
import numpy as np

from cards.studio.kit.geometry import Point

from .fields import Field, raster
from .flows import from_doubled
from .grid import Pixels, scale
from .shapes import Shape

CELLS = 130
NEIGHBOURS = np.array([[0, 1, 0], [1, 0, 1], [0, 1, 0]], np.float32) / 4


def _membrane(cover: Pixels) -> Pixels:
    """The height of a skin pinned at the outline and blown up: Poisson's equation, coarse first."""
    height, width = cover.shape
    skin: Pixels = np.zeros_like(cover)
    if min(height, width) > 12:
        coarse = cv2.resize(cover, (width // 2, height // 2), interpolation=cv2.INTER_AREA)
        skin = cv2.resize(_membrane(coarse), (width, height)) * 4
    inside = (cover > 0.5).astype(np.float32)
    for _ in range(36):
        skin = cv2.filter2D(skin, -1, NEIGHBOURS, delta=0.25, borderType=cv2.BORDER_CONSTANT)
        skin = skin * inside
    return skin


class Form:
    """A shape inflated: a disc becomes a ball, and a stroke a limb."""

    def __init__(self, area: Shape) -> None:
        wide = area.padded(8)
        pixels = max(2 * scale(), round(sqrt(wide.cover.size) / CELLS / scale()) * scale())
        shrink = 1 / pixels
        cover = cv2.resize(wide.cover, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
        skin = cv2.GaussianBlur(_membrane(cover), (0, 0), 1)
        down, right = np.gradient(skin)
        self._outward = -(right + 1j * down) / np.sqrt(right**2 + down**2 + skin + 1e-6)
        self._thickness = sqrt(float(skin.max()))
        left, top = ((side + pixels / 2) / scale() for side in (wide.left, wide.top))
        self._place = (left, top, pixels / scale())

    def facing(self, light: Point) -> Field:
        """From 1 where the surface faces the light to -1 where it turns away."""
        towards = complex(*light) / (hypot(*light) or 1)
        return raster((self._outward * towards.conjugate()).real, *self._place)

    def lengthwise(self) -> Field:
        """Along each limb, and round the outline."""
        doubled = -(self._outward**2)
        blur = 1 + self._thickness * 0.5
        real, imaginary = (cv2.GaussianBlur(p, (0, 0), blur) for p in (doubled.real, doubled.imag))
        return from_doubled(real + 1j * imaginary, *self._place)


def contours(area: Shape) -> Field:
    """A direction that echoes a shape's outline."""
    return Form(area).lengthwise()
