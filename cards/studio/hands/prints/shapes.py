"""Shapes: pieces of block, kept as coverage within a bounding box."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from math import hypot
from typing import TypeAlias

import cv2
import numpy as np

from cards.studio.kit.geometry import Point

from .fields import Field, Tone, noise, raster, sample
from .grid import HEIGHT, WIDTH, Pixels, scale
from .paths import Line, Path, Paths, Widths, curve, each, points, ring, tapered

Box: TypeAlias = tuple[int, int, int, int]

BLEED = 100
"""How far beyond the card a shape is kept, so that its shading does not end at the edge."""


@dataclass(frozen=True, eq=False)
class Shape:
    """Coverage from 0 to 1, its first pixel at (left, top). Combine with |, & and -."""

    cover: Pixels
    left: int = 0
    top: int = 0

    @property
    def box(self) -> Box:
        """Left, top, right and bottom in pixels."""
        height, width = self.cover.shape
        return self.left, self.top, self.left + width, self.top + height

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom on the card."""
        left, top, right, bottom = (side / scale() for side in self.box)
        return left, top, right, bottom

    def window(self, box: Box) -> tuple[slice, slice]:
        """The rows and columns of `cover` for a box that lies within it."""
        left, top, right, bottom = box
        return slice(top - self.top, bottom - self.top), slice(left - self.left, right - self.left)

    def overlap(self, other: Shape) -> Box | None:
        """The box that two shapes' boxes share."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        right, bottom = min(self.box[2], other.box[2]), min(self.box[3], other.box[3])
        return (left, top, right, bottom) if left < right and top < bottom else None

    def grid(self, step: int = 1) -> tuple[Pixels, Pixels]:
        """The row of x and column of y at every `step` pixels."""
        left, top, right, bottom = self.box
        x = np.arange(left, right, step, dtype=np.float32) / scale()
        y = np.arange(top, bottom, step, dtype=np.float32) / scale()
        return x[None], y[:, None]

    def __or__(self, other: Shape) -> Shape:
        return union([self, other])

    def __and__(self, other: Shape) -> Shape:
        box = self.overlap(other)
        if box is None:
            return nothing()
        return Shape(self.cover[self.window(box)] * other.cover[other.window(box)], *box[:2])

    def __sub__(self, other: Shape) -> Shape:
        box = self.overlap(other)
        if box is None:
            return self
        cover = self.cover.copy()
        cover[self.window(box)] *= 1 - other.cover[other.window(box)]
        return Shape(cover, self.left, self.top)

    def moved(self, dx: float, dy: float) -> Shape:
        """The same shape elsewhere."""
        return Shape(self.cover, self.left + round(dx * scale()), self.top + round(dy * scale()))

    def reflected(self, y: float) -> Shape:
        """The shape upside down in a level mirror."""
        return Shape(self.cover[::-1], self.left, round(2 * y * scale()) - self.box[3])

    def padded(self, units: float) -> Shape:
        """The same shape in a larger box."""
        pixels = int(units * scale()) + 2
        return Shape(np.pad(self.cover, pixels), self.left - pixels, self.top - pixels)

    def grown(self, units: float) -> Shape:
        """The shape fattened all round."""
        wide = self.padded(units)
        cover = np.clip(float(units) * scale() + 1 - _depth(wide.cover <= 0.5), 0, 1)
        return Shape(cover, wide.left, wide.top)

    def shrunk(self, units: float) -> Shape:
        """The shape pared all round."""
        cover = np.clip(_depth(self.cover > 0.5) - float(units) * scale(), 0, 1)
        return Shape(cover, self.left, self.top)

    def where(self, field: Tone, softness: float = 0.08) -> Shape:
        """The part of the shape in which a field is above zero."""
        kept = np.clip(sample(field, *self.grid()) / softness + 0.5, 0, 1)
        return Shape(self.cover * kept, self.left, self.top)

    def soft(self, units: float) -> Field:
        """The shape blurred, as a field."""
        wide, step = self.padded(units * 2.5), max(1, int(units * scale() / 3))
        small = cv2.resize(wide.cover, None, fx=1 / step, fy=1 / step, interpolation=cv2.INTER_AREA)
        blurred = cv2.GaussianBlur(small, (0, 0), units * scale() / step)
        left, top = ((side + (step - 1) / 2) / scale() for side in (wide.left, wide.top))
        return raster(blurred, left, top, step / scale())

    def lit(self, dx: float, dy: float) -> Field:
        """1 on the side that faces (dx, dy), fading inwards over that distance."""
        return 1 - self.moved(-dx, -dy).soft(hypot(dx, dy) * 0.6)

    def edge(self, width: float = 3, heavy: Point = (1, 1)) -> Shape:
        """The key line, which swells on the heavy side and is never even."""
        swell = self.lit(heavy[0] * 4, heavy[1] * 4) * 0.8 + noise(26) * 0.36 + noise(5) * 0.13
        reach = ((swell + 0.55) * (width * scale()) + 0.6).at(*self.grid())
        cover = self.cover * np.clip(reach - _depth(self.cover > 0.5), 0, 1)
        return Shape(cover, self.left, self.top)


def _depth(inside: Pixels) -> Pixels:
    return cv2.distanceTransform(inside.astype(np.uint8), cv2.DIST_L2, 5)


def nothing() -> Shape:
    """A shape that covers nothing."""
    return Shape(np.zeros((0, 0), np.float32)).padded(2)


def union(shapes: Iterable[Shape]) -> Shape:
    """Many shapes as one."""
    parts = list(shapes) or [nothing()]
    lefts, tops, rights, bottoms = zip(*(part.box for part in parts), strict=True)
    size = (max(bottoms) - min(tops), max(rights) - min(lefts))
    joined = Shape(np.zeros(size, np.float32), min(lefts), min(tops))
    for part in parts:
        under = joined.cover[joined.window(part.box)]
        np.maximum(under, part.cover, out=under)
    return joined


def pieces(outlines: Iterable[Line]) -> Shape:
    """One shape from many outlines."""
    listed = list(outlines)
    if not listed:
        return nothing()
    every = np.concatenate(listed)
    limit = np.array([WIDTH, HEIGHT]) + BLEED
    low = np.clip(every.min(0) - 2, -BLEED, limit - 4).astype(int)
    high = np.clip(every.max(0) + 3, low + 4, limit).astype(int)
    cover = np.zeros((high - low)[::-1] * scale(), np.uint8)
    sixteenths = ((every - low) * (16 * scale())).astype(np.int32)
    start = 0
    for outline in listed:
        # One at a time, because a single call would leave holes where outlines overlap.
        cv2.fillPoly(cover, [sixteenths[start : start + len(outline)]], (255,), cv2.LINE_AA, 4)
        start += len(outline)
    return Shape(cover * np.float32(1 / 255), int(low[0]) * scale(), int(low[1]) * scale())


def _all(paths: Iterable[Path]) -> list[Path]:
    return [part for path in paths for part in (each(path) if isinstance(path, str) else [path])]


def shape(*paths: Path) -> Shape:
    """The inside of smooth, closed paths."""
    return pieces(curve(path, True) for path in _all(paths))


def poly(*paths: Path) -> Shape:
    """The inside of straight-sided paths."""
    return pieces(points(path) for path in _all(paths))


def rect(x0: float, y0: float, x1: float, y1: float) -> Shape:
    """An upright box."""
    return poly([(x0, y0), (x1, y0), (x1, y1), (x0, y1)])


def whole() -> Shape:
    """The whole card."""
    return Shape(np.ones((HEIGHT * scale(), WIDTH * scale()), np.float32))


def below(path: Path, bottom: float = HEIGHT + 40) -> Shape:
    """Everything under a skyline."""
    line = curve(path)
    return pieces([np.vstack([line, [(line[-1, 0], bottom), (line[0, 0], bottom)]])])


def disc(x: float, y: float, rx: float, ry: float | None = None, wobble: float = 0.015) -> Shape:
    """A circle or an ellipse."""
    return pieces([ring(x, y, rx, ry, wobble)])


def arch(x0: float, y0: float, x1: float, y1: float) -> Shape:
    """A box with a round top."""
    radius = (x1 - x0) / 2
    dome = ring(x0 + radius, y0 + radius, radius, wobble=0)
    return pieces([np.vstack([dome[len(dome) // 2 :], [(x1, y1), (x0, y1)]])])


def stroke(paths: Paths, widths: Widths) -> Shape:
    """Strokes of the knife."""
    return pieces(tapered(path, widths) for path in each(paths))


def tube(paths: Paths, *widths: float) -> Shape:
    """Strokes with round ends, for limbs, pipes and tails. One width stays even."""
    lines = [curve(path) for path in each(paths)]
    ends = [ring(x, y, widths[end] / 2) for end in (0, -1) for x, y in (p[end] for p in lines)]
    return pieces([*(tapered(line, widths) for line in lines), *ends])
