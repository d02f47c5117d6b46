"""Local coordinates, so that a thing drawn round (0, 0) can be put anywhere."""

from dataclasses import dataclass

import numpy as np

from .arrays import Array
from .paths import Point, placed


@dataclass(frozen=True)
class Frame:
    """Where the origin lies on the canvas, and how the axes are turned, scaled and mirrored."""

    x: float = 0
    y: float = 0
    angle: float = 0
    scale: float = 1
    flip: bool = False

    def to_canvas(self, path: Array) -> Array:
        if self == CANVAS:
            return path
        return placed(path, (self.x, self.y), self.angle, self.scale, self.flip)

    def point(self, at: Point) -> tuple[float, float]:
        x, y = self.to_canvas(np.array([at], float))[0].tolist()
        return x, y

    def from_canvas(self, x: Array, y: Array) -> tuple[Array, Array]:
        if self == CANVAS:
            return x, y
        c, s = placed([(1 / self.scale, 0)], (0, 0), self.angle)[0].tolist()
        across, down = (x - self.x) * c + (y - self.y) * s, (y - self.y) * c - (x - self.x) * s
        return -across if self.flip else across, down

    def nested(self, at: Point, angle: float, scale: float, flip: bool) -> "Frame":
        turn = self.angle + (-angle if self.flip else angle)
        return Frame(*self.point(at), float(turn), float(self.scale * scale), self.flip != flip)


CANVAS = Frame()
