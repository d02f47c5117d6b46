"""The stuff of paper, made once at the scale of the picture so that a piece need only slice it."""

from functools import cache, cached_property

import cv2
import numpy as np

from .arrays import Array, slopes

SPARE = 160
"""How much larger than the canvas a texture is, so that each piece can take another part."""


def noise(size: float, width: int, height: int, scale: float = 1, seed: int = 0) -> Array:
    """Smooth noise with blobs about `size` across, the same at every scale."""
    dice = np.random.default_rng(int(size * 10) + seed)
    cells = dice.standard_normal((int(height / size) + 3, int(width / size) + 3), np.float32)
    pixels = round(width * scale) + 1, round(height * scale) + 1
    return cv2.resize(cells, pixels, interpolation=cv2.INTER_CUBIC)


@cache
def mottle() -> Array:
    """How unevenly dye soaks in."""
    return noise(60, 700, 700) + 0.4 * noise(14, 700, 700)


@cache
def speckle() -> Array:
    """How unevenly a printing block takes ink."""
    return noise(3.5, 300, 300)


class Textures:
    """Planes that cover the canvas and its spare margin."""

    width, height = 800 + SPARE, 1200 + SPARE

    def __init__(self, scale: float) -> None:
        self.scale = scale
        self.fine, self.medium, self.broad = (self._noise(size) for size in (2.2, 8, 45))
        self.fibres = self._fibres()
        self.grain = self.fine * 0.04 + self.medium * 0.022 + self.broad * 0.03 + self.fibres * 0.2
        self.pale_fibres = np.maximum(self.fibres, 0)
        tooth = self._noise(3) * 0.075 + self._noise(6.5) * 0.11 + self.fibres * 0.15
        self.tooth = slopes(tooth + self._noise(110) * 3.2, scale)

    def _noise(self, size: float) -> Array:
        return noise(size, self.width, self.height, self.scale)

    def _fibres(self) -> Array:
        """Loose light and dark hairs, as in mulberry paper."""
        dice, count = np.random.default_rng(5), 4200
        turns = dice.uniform(0, 6.3, (count, 1)) + dice.normal(0, 0.2, (count, 24)).cumsum(1)
        steps = np.dstack([np.cos(turns), np.sin(turns)]) * 3.2
        hairs = dice.random((count, 1, 2)) * (self.width, self.height) + steps.cumsum(1)
        tones = 128 + dice.choice([1, 1, 1, -0.7], count) * (20 + 105 * dice.random(count) ** 3)
        lengths = (3 + dice.exponential(5, count)).astype(int)
        sheet = np.full(self.fine.shape, 128, np.uint8)
        fixed = (hairs * self.scale * 16).astype(np.int32)
        for hair, tone, length in zip(fixed, tones, lengths, strict=True):
            cv2.polylines(sheet, [hair[:length]], False, tone, 1, cv2.LINE_AA, 4)
        return (sheet.astype(np.float32) - 128) * (min(self.scale, 1) / 128)

    @cached_property
    def pulp(self) -> Array:
        """The cloudy thickness that shows when paper is held to a lamp."""
        clouds = 0.07 * self._noise(3.5) + 0.08 * self.medium + 0.08 * self._noise(30)
        return clouds - 0.55 * self.fibres

    @cached_property
    def creases(self) -> tuple[Array, Array]:
        """The slopes of a sheet that was crushed and smoothed out: facets at three sizes."""
        dice = np.random.default_rng(9)
        total = sum(self._facets(size, dice) for size in (130, 55, 26))
        across, down = cv2.split(cv2.GaussianBlur(np.asarray(total), (3, 3), 0.7 * self.scale))
        return across, down

    def _facets(self, size: int, dice: np.random.Generator) -> Array:
        columns = np.arange(-size, self.width + 2 * size, size)
        rows = np.arange(-size, self.height + 2 * size, size)
        grid: Array = np.dstack(np.meshgrid(columns, rows))
        grid = (grid + dice.uniform(-0.4, 0.4, grid.shape) * size) * self.scale
        quads = np.stack([grid[:-1, :-1], grid[:-1, 1:], grid[1:, 1:], grid[1:, :-1]], 2)
        corners = quads.reshape(-1, 4, 2).astype(np.int32)
        turned = np.where(dice.random((len(corners), 1, 1)) < 0.5, corners, np.roll(corners, 1, 1))
        triangles = np.ascontiguousarray(np.concatenate([turned[:, :3], turned[:, [0, 2, 3]]]))
        facets = np.zeros((*self.fine.shape, 2), np.float32)
        tilts = dice.normal(0, 0.18, (len(triangles), 2)).tolist()
        for triangle, tilt in zip(triangles, tilts, strict=True):
            cv2.fillConvexPoly(facets, triangle, tilt)
        return facets


@cache
def textures(scale: float) -> Textures:
    """The textures for a scale, shared by every card that this process paints."""
    return Textures(scale)
