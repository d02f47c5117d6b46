"""The buffers of colour, light and depth, and the shadows that each new piece casts on them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np

from .arrays import Array, blur, unit
from .paths import way
from .textures import textures

LARGE = 14_000
BAND_ROWS = 56


@dataclass(frozen=True)
class Light:
    """One lamp, lying in the direction `toward` and pooled on `spot`, and the room's fill."""

    toward: float = -130
    slant: float = 1.05
    """How long shadows are for each unit of depth."""
    soft: float = 0.12
    key: str = "#fff0dc"
    power: float = 1.15
    fill: str = "#b4bde0"
    ambient: float = 0.55
    spot: tuple[float, float, float] = (360, 480, 900)
    """The x, y and radius of the brightest part."""
    focus: float | None = None
    """The depth that is sharp. Sheets far from it blur a little."""


class Patch(NamedTuple):
    """A rectangle of pixels, which indexes a plane."""

    rows: slice
    columns: slice

    def within(self, outer: "Patch") -> "Patch":
        """The same pixels, counted from the corner of a larger patch."""
        top, left = outer.rows.start, outer.columns.start
        return self.moved(-left, -top)

    def moved(self, dx: int, dy: int) -> "Patch":
        return Patch(
            slice(self.rows.start + dy, self.rows.stop + dy),
            slice(self.columns.start + dx, self.columns.stop + dx),
        )


def _bands(plane: Array, least: float) -> list[Patch]:
    """Strips that hold every value above `least`: far fewer pixels, round a slanting piece."""
    height, width = plane.shape
    if plane.size < 2 * LARGE:
        return [Patch(slice(0, height), slice(0, width))]
    busy, bands = (plane > least).view(np.uint8), []
    for row in range(0, height, BAND_ROWS):
        left, top, across, down = cv2.boundingRect(busy[row : row + BAND_ROWS])
        if across:
            bands.append(Patch(slice(row + top, row + top + down), slice(left, left + across)))
    return bands


def _part(values: Array | float, patch: Patch) -> Array | float:
    """Some of the pixels, unless the value is the same everywhere."""
    if isinstance(values, np.ndarray) and values.size > 3:
        return values[..., patch.rows, patch.columns]
    return values


@dataclass
class Surface:
    """A piece's colour, how much of each light it catches, and what shines through it."""

    albedo: Array
    key: Array | float
    fill: Array | float = 1.0
    glow: Array | None = None


class Stage:
    """Everything mounted so far. Lengths are canvas units, each `scale` pixels long."""

    def __init__(self, scale: float, seed: int) -> None:
        self.scale, self.textures = scale, textures(scale)
        self.width, self.height = round(800 * scale), round(1200 * scale)
        self.planes = np.zeros((10, self.height, self.width), np.float32)
        self.albedo, self.key = self.planes[:3], self.planes[3]
        self.fill, self.glow = self.planes[4:7], self.planes[7:]
        self.depth = np.zeros((self.height, self.width), np.float32)
        self.xs = ((np.arange(self.width, dtype=np.float32) + 0.5) / scale)[None]
        self.ys = ((np.arange(self.height, dtype=np.float32) + 0.5) / scale)[:, None]
        # Apart from the scene's chance, so that one more piece does not rearrange the rest.
        self.dice = np.random.default_rng(seed)
        self.z = 0.0
        self.stencil: Array | None = None
        self.light = Light()

    @property
    def toward(self) -> list[float]:
        """A step towards the lamp."""
        step: list[float] = way(self.light.toward).tolist()
        return step

    def coordinates(self, patch: Patch) -> tuple[Array, Array]:
        """A row of x and a column of y."""
        return self.xs[:, patch.columns], self.ys[patch.rows]

    def patch(self, corners: Array, pad: float, drop: float = 0) -> Patch | None:
        """The pixels round some points and the shadow that they drop, if any are on the card."""
        (left, top), (right, bottom) = corners.min(0).tolist(), corners.max(0).tolist()
        dx, dy = (-step * self.light.slant * drop for step in self.toward)
        x0, y0 = (
            max(int(v * self.scale), 0) for v in (left - pad + min(dx, 0), top - pad + min(dy, 0))
        )
        x1 = min(int((right + pad + max(dx, 0)) * self.scale) + 1, self.width)
        y1 = min(int((bottom + pad + max(dy, 0)) * self.scale) + 1, self.height)
        return Patch(slice(y0, y1), slice(x0, x1)) if min(x1 - x0, y1 - y0) >= 3 else None

    def raster(
        self, patch: Patch, outlines: Sequence[Array], holes: Sequence[Array] = (), width: float = 0
    ) -> Array:
        """How much of each pixel some outlines cover, or lines if they are given a width."""
        rows, columns = patch
        size = columns.stop - columns.start, rows.stop - rows.start
        fine = 2 if size[0] * size[1] > 150_000 and not width else 3
        sheet = np.zeros((size[1] * fine, size[0] * fine), np.uint8)
        corner = np.array([columns.start, rows.start]) * fine + 0.5
        for tone, group in ((255, outlines), (0, holes)):
            for outline in group:
                path = [((outline * (self.scale * fine) - corner) * 8).astype(np.int32)]
                if width:
                    thickness = max(1, round(width * self.scale * fine))
                    cv2.polylines(sheet, path, False, tone, thickness, cv2.LINE_8, 3)
                else:
                    cv2.fillPoly(sheet, path, tone, cv2.LINE_8, 3)
        if fine == 3:
            # Equal to INTER_AREA, which is quick only for halving.
            covered = cv2.blur(sheet, (3, 3))[1::3, 1::3]
        else:
            covered = cv2.resize(sheet, size, interpolation=cv2.INTER_AREA)
        return covered.astype(np.float32) * (1 / 255)

    def drop(self, corners: Array, gap: float) -> float:
        """How far a shadow seems to fall from a piece to the deepest thing near it."""
        near = self.patch(corners, 5, 22)
        fall = gap + (max(self.z - float(self.depth[near][::3, ::3].min()), 0) if near else 0)
        return float(fall / (1 + fall / 160))

    def cast(
        self,
        patch: Patch,
        mask: Array,
        rise: Array | float,
        drop: float,
        colour: Array,
        strength: float,
    ) -> None:
        """Shade what is there. The further below it lies, the longer and softer the shadow."""
        left, top, width, height = cv2.boundingRect((mask < 1).view(np.uint8))
        if not width:
            return
        # Most of a hill or a wall hides its own shadow.
        reach = int((6 + drop * 1.5) * self.scale)
        seen = Patch(
            slice(max(top - reach, 0), min(top + height + reach, mask.shape[0])),
            slice(max(left - reach, 0), min(left + width + reach, mask.shape[1])),
        )
        patch = seen.moved(patch.columns.start, patch.rows.start)
        shadow, closed = self._shadows(patch, mask[seen], _part(rise, seen), drop)
        if self.stencil is not None:
            shadow *= self.stencil[patch]
            closed *= self.stencil[patch]
        tinge = strength * (0.95 - 0.5 * colour / (float(colour.max()) + 0.12))
        for band in _bands(shadow + closed, 0.006):
            rows, columns = band.moved(patch.columns.start, patch.rows.start)
            thrown, gathered = shadow[band], closed[band]
            unlit = 1 - thrown * (0.92 * strength)
            self.key[rows, columns] *= unlit * (1 - gathered * (0.66 * strength))
            gloom = gathered * 0.68 + thrown * 0.14
            self.fill[:, rows, columns] *= 1 - gloom * tinge
            self.glow[:, rows, columns] *= 1 - gloom * (0.75 * strength)

    def _shadows(
        self, patch: Patch, mask: Array, rise: Array | float, drop: float
    ) -> tuple[Array, Array]:
        """The lamp's shadow, and the gloom that gathers in the gap behind every edge."""
        fall = np.maximum(self.z - self.depth[patch], 0) + rise
        if mask.size < LARGE * self.scale**2 or min(mask.shape) < 8:
            return self._shadows_at(self.scale, mask, fall, drop)
        # Shadows are soft, so a large one can be worked out from a quarter of the pixels.
        height, width = mask.shape
        mask, fall = (cv2.resize(plane, (width // 2, height // 2)) for plane in (mask, fall))
        shadow, closed = self._shadows_at(self.scale / 2, mask, fall, drop)
        return cv2.resize(shadow, (width, height)), cv2.resize(closed, (width, height))

    def _shadows_at(
        self, scale: float, mask: Array, fall: Array, drop: float
    ) -> tuple[Array, Array]:
        fall = fall / (1 + fall * (1 / 160))
        dx, dy = (step * self.light.slant * scale for step in self.toward)
        u = np.arange(mask.shape[1], dtype=np.float32)[None] + fall * dx
        v = np.arange(mask.shape[0], dtype=np.float32)[:, None] + fall * dy

        def at_depth(level: float) -> tuple[Array, Array]:
            soft = blur(mask, (0.4 + level * self.light.soft) * scale)
            thrown = cv2.remap(soft, u, v, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
            return thrown, blur(soft, (2 + level * 0.5) * scale)

        levels = (
            [0.6 + drop * 0.55] if drop < 11 else [2.5, drop] if drop < 32 else [2, drop / 4, drop]
        )
        shadow, closed = at_depth(levels[0])
        for nearer, level in pairwise(levels):
            thrown, gathered = at_depth(level)
            share = unit((fall - nearer) / (level - nearer))
            shadow += (thrown - shadow) * share
            closed += (gathered - closed) * share
        return shadow, np.minimum(closed * np.minimum(1 + fall * (0.75 / 14), 1.75), 1)

    def stencilled(self, patch: Patch, mask: Array) -> Array:
        """The part of a mask that the stencil lets through."""
        return mask if self.stencil is None else mask * self.stencil[patch]

    def lay(self, patch: Patch, mask: Array, surface: Surface, depth: Array | float) -> None:
        """Cover what is there."""
        mask = self.stencilled(patch, mask)
        for band in _bands(mask, 0):
            rows, columns = band.moved(patch.columns.start, patch.rows.start)
            planes, cover = self.planes[:, rows, columns], mask[band]
            planes *= 1 - cover
            planes[:3] += _part(surface.albedo, band) * cover
            planes[3] += _part(surface.key, band) * cover
            planes[4:7] += _part(surface.fill, band) * cover
            if surface.glow is not None:
                planes[7:] += _part(surface.glow, band) * cover
            np.copyto(self.depth[rows, columns], _part(depth, band), where=cover > 0.5)

    def shine(self, patch: Patch, spill: Array, colour: Array, response: float = 0.5) -> None:
        """Add light to what is there. A low `response` lights dark paper almost as much as pale."""
        rows, columns = patch
        caught = np.maximum(self.albedo[:, rows, columns], 1e-6) ** response
        self.glow[:, rows, columns] += caught * colour * self.stencilled(patch, spill)
