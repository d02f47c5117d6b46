"""Paper stock. A paper is a colour, a palette, or a function of x and y giving linear RGB."""

import re
from collections.abc import Callable
from functools import cache
from typing import Literal, TypeAlias

import cv2
import numpy as np

from .arrays import Array, sample, unit
from .paths import Point, way
from .textures import mottle, speckle

Paper: TypeAlias = str | Callable[[Array, Array], Array]
Motif: TypeAlias = Literal["dots", "stripes", "checks", "waves", "flowers", "diamonds", "script"]
EDDY_STEP = 5


@cache
def rgb(colour: str) -> Array:
    """A colour as three planes of one pixel, in linear light."""
    if not re.fullmatch(r"#[0-9a-fA-F]{6}", colour):
        raise ValueError(f'Expected a colour like "#ffcc00", not {colour!r}')
    channels = np.array(list(bytes.fromhex(colour[1:])), np.float32)
    return ((channels / 255) ** 2.2).reshape(3, 1, 1)


def dye(paper: Paper, x: Array, y: Array) -> Array:
    """A paper's colour at some coordinates."""
    return rgb(paper) if isinstance(paper, str) else paper(x, y)


@cache
def _gradient(palette: str) -> Array:
    stops = np.hstack([rgb(colour)[:, 0] for colour in palette.split()]) ** (1 / 2.2)
    places = np.linspace(0, stops.shape[1] - 1, 256)
    table = [np.interp(places, range(len(channel)), channel) for channel in stops]
    return np.array(table, np.float32) ** 2.2


def _look_up(table: Array, share: Array) -> Array:
    found: Array = table.take((unit(share) * (table.shape[1] - 1)).astype(np.intp), axis=1)
    return found


def wash(
    palette: str, start: Point, end: Point | None = None, radius: float = 100, bleed: float = 0.035
) -> Paper:
    """Dip-dyed paper, graded from start to end, or with no end outwards from start."""
    table, x0, y0 = _gradient(palette), float(start[0]), float(start[1])

    def paper(x: Array, y: Array) -> Array:
        if end is None:
            share = np.sqrt((x - x0) ** 2 + (y - y0) ** 2) / float(radius)
        else:
            dx, dy = float(end[0] - x0), float(end[1] - y0)
            span = dx * dx + dy * dy + 1e-6
            share = (x - x0) * (dx / span) + (y - y0) * (dy / span)
        return _look_up(table, share + bleed * sample(mottle(), x, y))

    return paper


def graded(paper: Paper, start: Point, end: Point) -> Paper:
    """A palette as a wash between two points; any other paper as it is."""
    return wash(paper, start, end) if isinstance(paper, str) and " " in paper else paper


@cache
def _eddies(seed: int) -> Array:
    """How far stirring has carried the ink, at every few units of the canvas."""
    dice = np.random.default_rng(seed)
    y, x = np.mgrid[:1240:EDDY_STEP, :840:EDDY_STEP].astype(np.float32)
    u, v = x, y
    eddies = dice.uniform((0, 0, 45, -3), (800, 1200, 110, 3), (26, 4))
    for ex, ey, radius, twist in eddies.tolist():
        dx, dy = u - ex, v - ey
        turn = twist * np.exp(-np.minimum((dx * dx + dy * dy) / radius**2, 20))
        cos, sin = np.cos(turn), np.sin(turn)
        u, v = ex + dx * cos - dy * sin, ey + dx * sin + dy * cos
    return np.stack([u - x, v - y])


def marbled(
    palette: str,
    angle: float = 0,
    band: float = 70,
    swirl: float = 0.7,
    comb: float = 0,
    vein: str | None = None,
    seed: int = 0,
) -> Paper:
    """Bands of floating ink that run at an angle, stirred by eddies and then combed."""
    dice, colours = np.random.default_rng(seed), palette.split()
    stripes = []
    for index in range(26):
        stripes.append(
            rgb(colours[dice.integers(len(colours))])[:, 0].repeat(dice.integers(14, 60), 1)
        )
        if vein and index % 5 == 0:
            stripes.append(rgb(vein)[:, 0].repeat(7, 1))
    table = cv2.blur(np.hstack(stripes), (7, 1))
    c, s = way(angle).tolist()
    carried_x, carried_y = _eddies(seed % 3)
    drift = (carried_y * c - carried_x * s) * float(swirl)

    def paper(x: Array, y: Array) -> Array:
        across = y * c - x * s + sample(drift, x / EDDY_STEP, y / EDDY_STEP)
        across += 3 * sample(mottle(), x * 0.5, y * 0.5)
        if comb:
            across += comb * np.abs(np.sin((x * c + y * s) / 7))
        return _look_up(table, _fraction(across / (band * 2.5)))

    return paper


def woodgrain(palette: str, angle: float = 0, seed: int = 0) -> Paper:
    """Paper grained like timber."""
    return marbled(palette, angle, band=48, swirl=0.13, seed=seed)


def _fraction(values: Array) -> Array:
    # Many times quicker than the % operator.
    part: Array = values - np.floor(values)
    return part


def _depth_in_motif(motif: Motif, u: Array, v: Array) -> Array:
    """How far inside the motif each point lies, in repeats."""
    across, down = _fraction(u + np.floor(v) * 0.5) - 0.5, _fraction(v) - 0.5
    depth: Array
    match motif:
        case "dots":
            depth = 0.19 - np.hypot(across, down)
        case "stripes" | "checks":
            depth = 0.21 - np.abs(down)
        case "diamonds":
            depth = 0.42 - np.abs(_fraction(u) - 0.5) - np.abs(down)
        case "waves":
            depth = 0.04 - np.abs(_fraction(np.hypot(across, down - 0.5) * 4) - 0.5) / 4
        case "flowers":
            reach = np.hypot(across, down)
            petals = 0.24 + 0.12 * np.cos(5 * np.arctan2(down, across))
            depth = np.minimum(petals - reach, reach - 0.07)
        case "script":
            words = sample(speckle(), u * 2.5, np.floor(v) * 9)
            depth = np.minimum(0.08 - np.abs(down + 0.12 * np.sin(u * 13 + words * 5)), words + 0.6)
        case _:
            raise ValueError(f"Unknown motif {motif!r}")
    return depth


def printed(ground: Paper, colour: str, motif: Motif, size: float = 14, angle: float = 0) -> Paper:
    """Block-printed paper, whose motif repeats every `size`."""
    c, s = (way(angle) / size).tolist()

    def paper(x: Array, y: Array) -> Array:
        u, v = x * c + y * s, y * c - x * s
        inked = unit(_depth_in_motif(motif, u, v) * (size * 1.2) + 0.5)
        if motif == "checks":
            inked = (inked + unit(_depth_in_motif(motif, v, u) * (size * 1.2) + 0.5)) / 2
        inked *= unit(0.85 + 0.14 * sample(speckle(), x, y))
        blended: Array = dye(ground, x, y) * (1 - inked) + rgb(colour) * inked
        return blended

    return paper
