"""Paths: "x y, x y!, x y" runs smoothly through its points, except at a corner marked "!"."""

from collections.abc import Sequence
from math import tau
from typing import TypeAlias

import numpy as np

from cards.studio.kit import geometry
from cards.studio.kit.chance import between

from .grid import Pixels, generator, scale

Line: TypeAlias = Pixels
"""A curve already drawn: rows of (x, y), about three units apart."""
Path: TypeAlias = str | Sequence[geometry.Point] | Line
Paths: TypeAlias = str | Sequence[Path]
"""Several paths, listed or in one string with ";" between."""
Widths: TypeAlias = float | Sequence[float]
"""One width swells between two sharp points. Several are a profile from end to end."""

STEP = 3


def each(paths: Paths) -> Sequence[Path]:
    """The paths one by one."""
    return paths.split(";") if isinstance(paths, str) else paths


def points(path: Path) -> Line:
    """A path's own points, with no curve drawn through them."""
    listed = geometry.points(path.replace("!", "")) if isinstance(path, str) else path
    return np.asarray(listed, float)


def corners(path: Path) -> list[bool]:
    """Whether each of a path's points is sharp."""
    if isinstance(path, str):
        return ["!" in word for word in path.replace(",", " ").split()[1::2]]
    return [False] * len(path)


def _unit(vectors: Line) -> Line:
    unit: Line = vectors / (np.hypot(vectors[:, 0], vectors[:, 1])[:, None] + 1e-9)
    return unit


def through(knots: Line, sharp: Sequence[bool], closed: bool) -> Line:
    """A curve through knots. Unlike the studio's spline it has corners, and even steps."""
    chords = np.roll(knots, -1, 0) - knots
    lengths = np.hypot(chords[:, 0], chords[:, 1])[:, None]
    tangents = _unit(_unit(chords) + np.roll(_unit(chords), 1, 0))
    straight = np.array(sharp)[:, None]
    if not closed:
        straight[[0, -1]] = True
    leaving = np.where(straight, chords, tangents * lengths)
    arriving = np.where(np.roll(straight, -1, 0), chords, np.roll(tangents, -1, 0) * lengths)
    counts = np.maximum(3, lengths[: None if closed else -1, 0] // STEP).astype(int)
    span = np.repeat(np.arange(len(counts)), counts)
    t = ((np.arange(len(span)) - (counts.cumsum() - counts)[span]) / counts[span])[:, None]
    line: Line = knots[span] + chords[span] * t * t * (3 - 2 * t)
    line += (leaving[span] * (1 - t) - arriving[span] * t) * t * (1 - t)
    return line if closed else np.vstack([line, knots[-1:]])


def curve(path: Path, closed: bool = False) -> Line:
    """The curve of a path. An array is taken as already drawn."""
    if isinstance(path, np.ndarray):
        return path
    return through(points(path), corners(path), closed)


def normals(line: Line) -> Line:
    """The unit vector to the right of travel at each point."""
    ahead = np.empty_like(line)
    ahead[1:-1], ahead[0], ahead[-1] = line[2:] - line[:-2], line[1] - line[0], line[-1] - line[-2]
    return _unit(ahead[:, ::-1] * (-1, 1))


def beside(path: Path, offset: float | Pixels) -> Line:
    """A curve moved to the right of its travel, by one distance or by one for each point."""
    line = curve(path)
    moved: Line = line + normals(line) * np.reshape(offset, (-1, 1))
    return moved


def band(line: Line, width: float | Pixels) -> Line:
    """The outline of a strip along a curve."""
    side = normals(line) * (np.reshape(width, (-1, 1)) / 2)
    return np.vstack([line + side, (line - side)[::-1]])


def filled_width(width: Pixels) -> Pixels:
    """A width less what OpenCV adds when it fills a smooth-edged polygon."""
    narrowed: Pixels = np.maximum(width - 0.8 / scale(), 0)
    return narrowed


def tapered(path: Path, widths: Widths) -> Line:
    """The outline of one stroke of the knife."""
    line = curve(path)
    t = np.linspace(0, 1, len(line))
    if isinstance(widths, Sequence):
        width = np.interp(t, np.linspace(0, 1, len(widths)), widths)
        if len(line) > 14:
            width = np.convolve(np.pad(width, 2, "edge"), np.ones(5) / 5, "valid")
    else:
        waver = 1 + 0.16 * np.sin(t * len(line) / 3.5 + between(0, tau))
        width = widths * np.sin(np.pi * t**0.8).clip(0) ** 0.7 * waver
    return band(line, filled_width(width))


def ring(x: float, y: float, rx: float, ry: float | None = None, wobble: float = 0.015) -> Line:
    """An ellipse cut by eye, clockwise from its right."""
    t = np.linspace(0, tau, int(20 + max(rx, ry or 0)))
    r = 1 + wobble * (np.sin(3 * t + between(0, tau)) + 0.6 * np.sin(5 * t + between(0, tau)))
    return np.column_stack([x + rx * r * np.cos(t), y + (ry or rx) * r * np.sin(t)])


def spiral(x: float, y: float, radius: float, turns: float = 2, start: float = 0) -> Line:
    """A curl inwards from the angle `start`: clockwise, unless `turns` is negative."""
    t = np.linspace(0, 1, int(12 + radius * abs(turns) * 1.5))
    angle, r = np.radians(start) + t * turns * tau, radius * (1 - 0.92 * t)
    return np.column_stack([x + r * np.cos(angle), y + r * np.sin(angle)])


def ragged(path: Path, amount: float, every: int = 5) -> Line:
    """A curve hacked into facets."""
    kept = curve(path)[::every]
    return kept + generator().normal(0, amount, kept.shape)


def spaced(path: Path, count: int) -> list[tuple[float, float, float]]:
    """(x, y, angle) at even steps along a path, ends included."""
    line = curve(path)
    side = normals(line)
    angles = np.degrees(np.arctan2(-side[:, 0], side[:, 1]))
    travelled = np.r_[0, np.hypot(*np.diff(line, axis=0).T).cumsum()]
    stops = np.searchsorted(travelled, np.linspace(0, travelled[-1], count))
    return [(float(line[i, 0]), float(line[i, 1]), float(angles[i])) for i in stops]
