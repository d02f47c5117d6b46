"""What goes in the box besides flat paper. Everything here is in canvas coordinates."""

from collections.abc import Sequence

import numpy as np

from .arrays import Array, blur, shifted, unit
from .papers import rgb
from .paths import evenly, normals
from .stage import Stage, Surface

VIEWER = np.array([400, 1700])


def quill(stage: Stage, paths: Sequence[Array], colour: str, tall: float, width: float) -> None:
    """Strips on edge: a pale rim, a wall seen in perspective, and colour pooled between."""
    corners, tint, scale = np.concatenate(paths), rgb(colour), stage.scale
    drop = min(stage.drop(corners, tall), 50)
    patch = stage.patch(corners, 6 + tall + drop * 0.4, drop)
    if patch is None:
        return
    rim = stage.raster(patch, paths, width=width)
    lean_x, lean_y = ((VIEWER - corners.mean(0)) / 2300 * tall * scale).tolist()
    wall, level = rim, rim
    steps = max(3, int(np.hypot(lean_x, lean_y) * 1.3))
    for share in (step / steps for step in range(1, steps + 1)):
        slid = shifted(rim, lean_x * share, lean_y * share)
        wall, level = np.maximum(wall, slid), np.maximum(level, slid * (1 - 0.6 * share))
    stage.cast(patch, wall, tall * 0.55, max(2, drop * 0.6), tint, 1.05)
    stage.shine(patch, blur(wall, 3 * scale) * 0.13, tint)
    soft = blur(wall, 1.3 * scale)
    turned = soft - shifted(soft, *(-step * scale for step in stage.toward))
    key = level * np.clip(0.36 + 1.8 * turned, 0.05, 1.1)
    stage.lay(patch, wall, Surface(tint, key, level * 0.85), stage.z)
    stage.lay(patch, rim, Surface(tint * 0.58 + np.sqrt(tint) * 0.26 + 0.06, 1.1), stage.z)


def thread(stage: Stage, paths: Sequence[Array], colour: str, width: float, gap: float) -> None:
    """Twisted cotton."""
    corners = np.concatenate(paths)
    drop = stage.drop(corners, gap)
    patch = stage.patch(corners, 6 + width + drop * 0.4, drop)
    if patch is None:
        return
    plies: list[Array] = []
    for path in (evenly(path, step=width * 1.5) for path in paths if width > 1.3):
        side = normals(path) * width / 2
        plies.extend(np.stack([(path + side)[:-1], (path - side)[1:]], 1))
    mask = stage.raster(patch, paths, width=width)
    twist = 1 - 0.55 * stage.raster(patch, plies, width=width * 0.3)
    underside = unit(mask - shifted(mask, *(step * stage.scale for step in stage.toward)))
    stage.cast(patch, mask, gap, drop, rgb(colour), 1)
    stage.lay(patch, mask, Surface(rgb(colour) * twist, 1.25 - 0.8 * underside), stage.z)


def bead(stage: Stage, x: float, y: float, radius: float, colour: str, gap: float) -> None:
    """The glass head of a pin: the only shiny thing in the box."""
    corners = np.array([(x - radius, y - radius), (x + radius, y + radius)])
    drop = stage.drop(corners, gap)
    patch = stage.patch(corners, 6 + drop * 0.6, drop)
    if patch is None:
        return
    xs, ys = stage.coordinates(patch)
    u, v, (dx, dy) = (xs - x) / radius, (ys - y) / radius, stage.toward
    mask = unit((1 - np.hypot(u, v)) * (radius * stage.scale) + 0.5)
    key = np.clip(np.sqrt(unit(1 - u * u - v * v)) + u * dx + v * dy, 0.05, 2)
    spark = np.exp(-np.minimum(((u - dx * 0.42) ** 2 + (v - dy * 0.42) ** 2) * 22, 20)) * 1.5
    stage.cast(patch, mask, gap, drop, rgb(colour), 1)
    stage.lay(patch, mask, Surface(rgb(colour), key, 0.9, spark[None]), stage.z)


def lamp(stage: Stage, x: float, y: float, radius: float, colour: str, power: float) -> None:
    """A bulb between the sheets."""
    if patch := stage.patch(np.array([(x, y)]), radius * 3):
        xs, ys = stage.coordinates(patch)
        near = 1 / (1 + ((xs - x) ** 2 + (ys - y) ** 2) / radius**2)
        spill = np.maximum(near * np.sqrt(near) - 0.032, 0) * power
        stage.shine(patch, spill * (0.65 + 0.35 * stage.key[patch]), rgb(colour), 0.7)


def beam(stage: Stage, outlines: Sequence[Array], colour: str, power: float, soft: float) -> None:
    """Light that falls in a shape."""
    if patch := stage.patch(np.concatenate(outlines), 3 + soft * 3):
        spill = blur(stage.raster(patch, outlines), soft * stage.scale) * power
        stage.shine(patch, spill, rgb(colour), 0.45)


def tint(stage: Stage, outlines: Sequence[Array], colour: str, amount: float, soft: float) -> None:
    """Chalk rubbed into whatever is there."""
    if patch := stage.patch(np.concatenate(outlines), 3 + soft * 3):
        rubbed = blur(stage.raster(patch, outlines), soft * stage.scale) * amount
        rubbed = stage.stencilled(patch, unit(rubbed * (1 + stage.textures.grain[patch] * 1.5)))
        albedo = stage.albedo[:, patch.rows, patch.columns]
        albedo += (rgb(colour) * 0.86 - albedo) * rubbed
        stage.glow[:, patch.rows, patch.columns] *= 1 - rubbed
