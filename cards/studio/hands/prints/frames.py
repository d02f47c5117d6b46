"""Local coordinates: draw a thing at the origin, then place it, turn it or set it in depth."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import cos, radians, sin

import cv2
import numpy as np

from cards.studio.kit.geometry import Point

from . import shapes
from .paths import Line, Path, Paths, Widths, corners, each, points, ring, through
from .shapes import Shape


class Placement(ABC):
    """Makes the same shapes as the card does, from coordinates of its own."""

    size: float = 1
    """What the widths of strokes are multiplied by."""

    @abstractmethod
    def carry(self, local: Line) -> Line:
        """Local points on the card."""

    def __call__(self, path: Path, closed: bool = False) -> Line:
        """A local path as a curve on the card."""
        if isinstance(path, np.ndarray):
            return self.carry(path)
        return through(self.carry(points(path)), corners(path), closed)

    def at(self, x: float, y: float) -> Point:
        """One local point on the card."""
        card_x, card_y = self.carry(np.array([[x, y]], float))[0]
        return float(card_x), float(card_y)

    def shape(self, paths: Paths) -> Shape:
        """The inside of smooth, closed paths."""
        return shapes.pieces(self(path, True) for path in each(paths))

    def poly(self, paths: Paths) -> Shape:
        """The inside of straight-sided paths."""
        return shapes.pieces(self.carry(points(path)) for path in each(paths))

    def rect(self, x0: float, y0: float, x1: float, y1: float) -> Shape:
        """A box."""
        return self.poly([[(x0, y0), (x1, y0), (x1, y1), (x0, y1)]])

    def disc(self, x: float, y: float, rx: float, ry: float | None = None) -> Shape:
        """A circle or an ellipse."""
        return shapes.pieces([self.carry(ring(0, 0, 40) / 40 * (rx, ry or rx) + (x, y))])

    def stroke(self, paths: Paths, widths: Widths) -> Shape:
        """Strokes of the knife."""
        lines = [self(path) for path in each(paths)]
        if isinstance(widths, Sequence):
            return shapes.stroke(lines, [width * self.size for width in widths])
        return shapes.stroke(lines, widths * self.size)

    def tube(self, paths: Paths, *widths: float) -> Shape:
        """Strokes with round ends."""
        lines = [self(path) for path in each(paths)]
        return shapes.tube(lines, *(width * self.size for width in widths))


class Frame(Placement):
    """An origin, a size, a clockwise turn, and -1 for `flip` to face the other way."""

    def __init__(
        self, x: float, y: float, size: float = 1, angle: float = 0, flip: float = 1
    ) -> None:
        c, s = cos(radians(angle)), sin(radians(angle))
        self.size, self.angle, self.flip = size, angle, flip
        self._origin = np.array([x, y])
        self._axes = np.array([[c * flip, s * flip], [-s, c]]) * size

    def carry(self, local: Line) -> Line:
        placed: Line = local @ self._axes + self._origin
        return placed

    def frame(self, x: float, y: float, size: float = 1, angle: float = 0) -> "Frame":
        """A frame within this one, such as a head on a body."""
        return Frame(*self.at(x, y), self.size * size, self.angle + angle * self.flip, self.flip)


class Plane(Placement):
    """A rectangle in perspective, given as its corners (0, 0), (1, 0), (1, 1) and (0, 1)."""

    def __init__(self, outline: Path) -> None:
        self.corners = points(outline)
        square = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32)
        self._view = cv2.getPerspectiveTransform(square, self.corners.astype(np.float32))

    def carry(self, local: Line) -> Line:
        seen = np.column_stack([local, np.ones(len(local))]) @ self._view.T
        placed: Line = seen[:, :2] / np.maximum(seen[:, 2:], 0.02)
        return placed

    @property
    def area(self) -> Shape:
        """All of it."""
        return shapes.poly(self.corners)

    def part(self, u0: float, v0: float, u1: float, v1: float) -> "Plane":
        """A smaller rectangle on this one, such as a door in a wall."""
        return Plane(self.carry(np.array([(u0, v0), (u1, v0), (u1, v1), (u0, v1)], float)))
