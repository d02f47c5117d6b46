"""The brush pass: repaints a clean raster as gouache on toothed paper.

Pictures here are float32 RGB from 0 to 1. Lengths are pixels of a 1200×1800 raster.
"""

from dataclasses import dataclass, replace
from typing import Any, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

Pixels: TypeAlias = NDArray[Any]

RASTER_SCALE = 1.5
STROKE_POINTS = 6


@dataclass(frozen=True)
class Brush:
    """One layer of strokes. A stroke ends where the colour changes by more than `tolerance`."""

    width: int
    bristles: int
    bristle_width: int
    strokes: int
    step: int
    tolerance: float


BRUSHES = (
    Brush(width=26, bristles=5, bristle_width=5, strokes=2600, step=20, tolerance=0.075),
    Brush(width=12, bristles=3, bristle_width=4, strokes=7000, step=12, tolerance=0.06),
    Brush(width=5, bristles=1, bristle_width=3, strokes=13000, step=7, tolerance=0.06),
)


@dataclass(frozen=True)
class Paper:
    """The sheet's size, and the source of everything uneven about it."""

    width: int
    height: int
    random: np.random.Generator

    def noise(self, grain: float) -> Pixels:
        """Smooth noise of unit strength, with bumps about `grain` apart."""
        shape = (int(self.height / grain) + 2, int(self.width / grain) + 2)
        coarse = self.random.standard_normal(shape, dtype=np.float32)
        field: Pixels = cv2.resize(coarse, (self.width, self.height), interpolation=cv2.INTER_CUBIC)
        field /= field[::3, ::3].std()
        return field

    def grid(self) -> tuple[Pixels, Pixels]:
        """The x of each column and the y of each row, shaped to broadcast together."""
        xs = np.arange(self.width, dtype=np.float32)
        return xs[None, :], np.arange(self.height, dtype=np.float32)[:, None]


def paint(raster: Image.Image, seed: int) -> Image.Image:
    """Repaint a raster. The same seed gives the same strokes."""
    cv2.setNumThreads(1)
    paper = Paper(*raster.size, np.random.default_rng(seed))
    tooth = paper.noise(2.2) * 0.7 + paper.noise(4.5) * 0.6
    drawing = _wobble(np.asarray(raster, dtype=np.float32) / 255, paper)
    picture, relief = _lay_strokes(drawing, paper, tooth)
    picture = _restore_details(picture, drawing)
    picture = _pool_edges(picture)
    picture = _vary_pigment(picture, paper, tooth)
    picture = _bloom(picture)
    picture = _rake_light(picture, relief, tooth)
    picture = _varnish(picture, paper)
    return Image.fromarray(_to_bytes(picture))


def _blur(pixels: Pixels, sigma: float) -> Pixels:
    """A Gaussian blur; wide ones are worked out at a smaller size."""
    shrink = min(8, int(sigma / 1.75))
    if shrink < 2:
        return cv2.GaussianBlur(pixels, (0, 0), sigma)
    small = cv2.resize(pixels, None, fx=1 / shrink, fy=1 / shrink, interpolation=cv2.INTER_AREA)
    return cv2.resize(cv2.GaussianBlur(small, (0, 0), sigma / shrink), pixels.shape[1::-1])


def _grey(picture: Pixels) -> Pixels:
    return cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)


def _to_bytes(picture: Pixels) -> Pixels:
    return np.asarray(picture.clip(0, 1) * 255, dtype=np.uint8)


def _difference(first: Pixels, second: Pixels) -> Pixels:
    """The largest difference in any channel, for each pixel."""
    red, green, blue = cv2.split(cv2.absdiff(first, second))
    return cv2.max(cv2.max(red, green), blue)


def _blend(under: Pixels, over: Pixels, cover: Pixels) -> Pixels:
    return cv2.blendLinear(under, over, 1 - cover, cover)


def _wobble(drawing: Pixels, paper: Paper) -> Pixels:
    """Nudge every edge, as an unsteady hand would."""
    xs, ys = (axis + paper.noise(70) + paper.noise(7) * 0.4 for axis in paper.grid())
    return cv2.remap(drawing, xs, ys, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)


def _stroke_angles(drawing: Pixels, paper: Paper) -> Pixels:
    """Radians along the nearest contour, or along a slow drift where there is none."""
    grey = _blur(_grey(drawing), 2)
    dx: Pixels = cv2.Sobel(grey, -1, 1, 0)
    dy: Pixels = cv2.Sobel(grey, -1, 0, 1)
    # Angles are doubled so that the two sides of a line reinforce each other.
    cosine, sine = dx * dx - dy * dy, 2 * dx * dy
    drift = 2.5 + paper.noise(300) * 0.9
    cosine = _blur(cosine, 6) + _blur(cosine, 40) * 0.5 + np.cos(drift) * 1.5e-4
    sine = _blur(sine, 6) + _blur(sine, 40) * 0.5 + np.sin(drift) * 1.5e-4
    angles: Pixels = (np.arctan2(sine, cosine) + np.pi) / 2
    return angles


def _sample(pixels: Pixels, points: Pixels) -> Pixels:
    values: Pixels = pixels[points[:, 1].astype(int), points[:, 0].astype(int)]
    return values


def _trace_strokes(
    guide: Pixels, angles: Pixels, brush: Brush, paper: Paper
) -> tuple[Pixels, Pixels]:
    """The points and colour of each stroke that gets far enough to leave a mark."""
    corner = (paper.width - 1, paper.height - 1)
    position = paper.random.uniform((0, 0), corner, (brush.strokes, 2))
    colours = _sample(guide, position)
    slant = paper.random.normal(0, 0.2, brush.strokes)
    moving = np.ones(brush.strokes, dtype=bool)
    direction = np.zeros_like(position)
    trail = [position]
    for _ in range(STROKE_POINTS - 1):
        angle = _sample(angles, position) + slant
        ahead = np.column_stack([np.cos(angle), np.sin(angle)])
        direction = np.where((ahead * direction).sum(1, keepdims=True) < 0, -ahead, ahead)
        target = (position + direction * brush.step).clip((0, 0), corner)
        moving &= np.abs(_sample(guide, target) - colours).max(1) < brush.tolerance
        position = np.where(moving[:, None], target, position)
        trail.append(position)
    long_enough = np.linalg.norm(trail[-1] - trail[0], axis=1) >= brush.step
    return np.stack(trail, 1)[long_enough], colours[long_enough]


def _drag_bristles(
    layer: Pixels, strokes: Pixels, colours: Pixels, brush: Brush, paper: Paper
) -> None:
    """Draw strokes as bristles of unequal length. The fourth channel is the paint's height."""
    random, count = paper.random, len(strokes)
    each = (count, brush.bristles)
    chord = strokes[:, -1] - strokes[:, 0]
    sideways = chord[:, ::-1] * (-1, 1) / np.linalg.norm(chord, axis=1, keepdims=True)
    offsets = (np.arange(brush.bristles) - (brush.bristles - 1) / 2) * brush.width / brush.bristles
    lines = strokes[:, None] + sideways[:, None, None] * offsets[None, :, None, None]
    mixed = colours * random.normal(1, 0.035, (count, 1)) + random.normal(0, 0.012, (count, 3))
    loaded = mixed[:, None] * 255 + random.normal(0, 2, (*each, 1))
    inks = np.dstack([loaded, random.integers(70, 190, each)]).reshape(-1, 4).tolist()
    spans = random.integers(0, 2, (count * brush.bristles, 2)).tolist()
    flat_lines = lines.astype(np.int32).reshape(-1, STROKE_POINTS, 2)
    for line, ink, (late, early) in zip(flat_lines, inks, spans, strict=True):
        touched = line[late : STROKE_POINTS - early]
        cv2.polylines(layer, [touched], False, ink, brush.bristle_width, cv2.LINE_AA)


def _lay_strokes(drawing: Pixels, paper: Paper, tooth: Pixels) -> tuple[Pixels, Pixels]:
    """Cover the drawing with each brush, widest first. Returns the paint and its height."""
    angles = _stroke_angles(drawing, paper)
    # A dry brush skips the paper's hollows.
    cover = (0.72 + tooth * 0.25).clip(0, 1)
    canvas = _to_bytes(drawing)
    relief: Pixels = np.full(tooth.shape, 128, dtype=np.uint8)
    # How much chance a brush uses depends on the pixels, which vary a little between machines.
    for brush, random in zip(BRUSHES, paper.random.spawn(len(BRUSHES)), strict=True):
        own = replace(paper, random=random)
        strokes, colours = _trace_strokes(_blur(drawing, brush.width * 0.15), angles, brush, own)
        layer = cv2.merge([*cv2.split(canvas), relief])
        _drag_bristles(layer, strokes, colours, brush, own)
        canvas = _blend(canvas, cv2.cvtColor(layer, cv2.COLOR_RGBA2RGB), cover)
        relief = cv2.extractChannel(layer, 3)
    return canvas.astype(np.float32) / 255, relief.astype(np.float32) / 255


def _restore_details(picture: Pixels, drawing: Pixels) -> Pixels:
    """Bring back fine lines, and whatever a stroke wrongly covered."""
    fine = (_blur(_difference(drawing, _blur(drawing, 3)), 2.5) * 22).clip(0, 0.88)
    spoiled = ((_blur(_difference(picture, drawing), 1.2) - 0.06) * 12).clip(0, 1)
    return _blend(picture, drawing, np.maximum(fine, spoiled))


def _pool_edges(picture: Pixels) -> Pixels:
    """Darken the dark side of each edge, where wet paint gathers."""
    grey = _grey(picture)
    pooled: Pixels = picture * (1 - (_blur(grey, 3.5) - grey).clip(0, 0.15))[..., None]
    return pooled


def _vary_pigment(picture: Pixels, paper: Paper, tooth: Pixels) -> Pixels:
    """Make the paint thicker in some places, and let its hue wander."""
    patches = paper.noise(220) * 0.05 + paper.noise(55) * 0.04 + paper.noise(14) * 0.025
    density = 1 + patches + tooth * 0.04
    tint = np.dstack([paper.noise(170), paper.noise(200) * 0.4, paper.noise(170)])
    varied: Pixels = np.exp(np.log(picture.clip(0.003, 1)) * density[..., None]) + tint * 0.012
    return varied


def _bloom(picture: Pixels) -> Pixels:
    """Let the brightest areas spill light over their neighbours."""
    spill = _blur((picture - 0.72).clip(0, 1), 26) * 0.55
    bloomed: Pixels = picture + (1 - picture) * spill
    return bloomed


def _rake_light(picture: Pixels, relief: Pixels, tooth: Pixels) -> Pixels:
    """Light the ridges of the paint from one side."""
    height = _blur(relief, 1)
    slope = np.roll(height, (1, 1), (0, 1)) - height
    lit: Pixels = picture + (slope * 0.11 + tooth * 0.005)[..., None]
    return lit


def _varnish(picture: Pixels, paper: Paper) -> Pixels:
    """Dim the corners, and keep every colour short of pure black and white."""
    xs, ys = paper.grid()
    corners = (2 * ((xs / paper.width - 0.5) ** 2 + (ys / paper.height - 0.5) ** 2)) ** 1.5
    # Each channel's loss at the corners, its gain and its lift.
    grades = [(0.27, 0.96, 0.035), (0.27, 0.945, 0.028), (0.2, 0.91, 0.045)]
    return cv2.merge(
        [
            channel * (1 - corners * loss) * gain + lift
            for channel, (loss, gain, lift) in zip(cv2.split(picture), grades, strict=True)
        ]
    )
