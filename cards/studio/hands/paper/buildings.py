"""Walls, roofs, windows and rooms."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, TypeAlias

import numpy as np

from cards.studio.kit.chance import between, jitter, pick, sometimes
from cards.studio.kit.colour import any_of, darker, lighter

from .arrays import Array
from .box import Box
from .papers import Paper, woodgrain
from .paths import Outline, Point, evenly, height_at, line, placed, shape, tween
from .reliefs import concertina
from .shapes import WHOLE, arch, limb, oval, rect, scalloped

Roof: TypeAlias = Literal["gable", "hip", "spire", "dome", "flat"]
LAMPLIGHT = "#fff0b0 #ffb648"
ROOFS: dict[Roof, str] = {
    "gable": "-58 3!, 0 -52!, 58 3!",
    "hip": "-58 3!, -38 -36!, 38 -36!, 58 3!",
    "spire": "-58 3!, -24 -42, 0 -112!, 24 -42, 58 3!",
    "dome": "-52 3!, -50 -34, -14 -66, 0 -88!, 14 -66, 50 -34, 52 3!",
    "flat": "-55 3!, -55 -9!, 55 -9!, 55 3!",
}


def _turned_bounds(edge: Array, angle: float) -> tuple[float, float, float, float]:
    level = placed(edge, (0, 0), -angle)
    (left, top), (right, bottom) = level.min(0).tolist(), level.max(0).tolist()
    return left, top, right, bottom


def bricks(
    box: Box,
    outline: Outline,
    palette: str,
    size: float = 44,
    mortar: str | None = None,
    angle: float = 0,
    corner: float = 2,
) -> None:
    """A wall or pavement of blocks `size` long. A large `corner` makes cobbles."""
    edge, course = shape(outline), size * 0.48
    left, top, right, bottom = _turned_bounds(edge, angle)
    batches: dict[str, list[Array]] = {colour: [] for colour in palette.split()}
    for index, y in enumerate(np.arange(top, bottom, course).tolist()):
        for x in np.arange(left - index % 2 * size / 2 - between(0, 6), right, size).tolist():
            block = rect(
                x,
                y + jitter(0.8),
                size * between(0.88, 0.95),
                course * 0.86,
                min(corner, course * 0.42),
            )
            batches[any_of(palette)].append(placed(block, (0, 0), angle))
    box.cut(edge, mortar or darker(palette.split()[0], 0.3))
    for colour, blocks in batches.items():
        box.cut(blocks, colour, inside=edge, gap=0.8, shadow=0.6)


def planks(box: Box, outline: Outline, palette: str, width: float = 46, angle: float = 0) -> None:
    """Grained boards that run at an angle."""
    edge = shape(outline)
    left, top, right, bottom = _turned_bounds(edge, angle)
    boards = [
        placed(rect(left - 5, y, right - left + 10, width - 2.5), (0, 0), angle)
        for y in np.arange(top, bottom, width).tolist()
    ]
    box.cut(edge, darker(palette.split()[0], 0.5))
    for index, colour in enumerate(colours := palette.split()):
        grain = woodgrain(f"{colour} {darker(colour, 0.12)} {lighter(colour, 0.08)}", angle, index)
        box.cut(boards[index :: len(colours)], grain, inside=edge, gap=0.8, shadow=0.7)


def shingles(
    box: Box, outline: Outline, palette: str, size: float = 22, pointed: bool = False
) -> None:
    """Overlapping scalloped rows: roof tiles, fish scales or frills, much quicker than `cover`."""
    edge = shape(outline)
    left, top, right, bottom = _turned_bounds(edge, 0)
    box.cut(edge, any_of(palette))
    for index, y in enumerate(np.arange(bottom - size * 0.4, top, -size * 0.62).tolist()):
        start, end = left - size * (1 + index % 2 / 2), right + size
        hem = scalloped([(start, y), (end, y)], size, -size * 0.42, pointed)
        tier = [(start, y - size), *hem, (end, y - size)]
        box.cut(tier, any_of(palette), inside=edge, gap=1.3, edge=0.7, shadow=0.8)


def window(
    box: Box,
    foot: Point,
    width: float,
    height: float,
    glass: Paper | None = LAMPLIGHT,
    frame: str = "#3a2830",
    panes: tuple[int, int] = (2, 2),
    arched: bool = False,
    glow: float = 0.9,
) -> None:
    """A window standing on a point. With no glass, only its frame is cut, over an earlier view."""
    x, y = foot
    bar = 1.2 + min(width, height) * 0.03

    def outline(grown: float) -> Array:
        across, tall = width + 2 * grown, height + 2 * grown
        return (
            arch(x, y + grown, across, tall)
            if arched
            else rect(x - across / 2, y + grown - tall, across, tall)
        )

    if glass is not None and glow:
        box.mark(outline(0), glass, glow=glow, halo=("#ffa040", 0.45 * glow, 4 + width * 0.16))
    elif glass is not None:
        box.mark(outline(0), glass)
    uprights = [
        rect(x - width / 2 + width * n / panes[0] - bar / 2, y - height, bar, height)
        for n in range(1, panes[0])
    ]
    rails = [rect(x - width / 2, y - height * n / panes[1], width, bar) for n in range(1, panes[1])]
    box.cut(uprights + rails, frame, inside=outline(1), gap=1, shadow=0.6)
    box.cut(outline(bar * 1.5), frame, holes=outline(0), gap=1.2, shadow=0.7)
    box.cut(rect(x - width / 2 - bar * 2.6, y, width + bar * 5.2, bar * 2), lighter(frame, 0.15))


def house(
    box: Box,
    foot: Point,
    width: float,
    height: float,
    wall: Paper,
    roof: str,
    style: Roof = "gable",
    lit: float = 0.6,
    lean: float = 0,
) -> None:
    """A house folded at one corner, with `lit` of its windows glowing. Height is to the eaves."""
    tall = height * 100 / width
    with box.at(foot, lean, width / 100):
        if style in ("gable", "hip"):
            box.cut(rect(pick([-36, 22]), -tall - 48, 13, 46), darker(roof, 0.2))
        corner = [(28, -tall), (28, 0)]
        box.cut(rect(-50, -tall, 100, tall), wall, score=corner, fold=0.28)
        floors = max(1, round(tall / 46))
        rooms = [
            (x, -tall + (n + 0.76) * tall / floors) for n in range(floors) for x in (-31, -4, 24)
        ]
        door_x, _ = rooms.pop(pick([-2, -3]))
        _small_windows(box, rooms, lit, darker(roof, 0.45))
        box.cut(arch(door_x, 0, 18, min(33, tall * 0.7)), darker(roof, 0.3), gap=0.5)
        top = placed(ROOFS[style], (0, -tall))
        if width > 110 and style != "flat":
            shingles(box, top, f"{roof} {darker(roof, 0.12)} {lighter(roof, 0.1)}", 14)
        else:
            box.cut(top, roof, relief=concertina(0, 11, 0.5), gap=3)


def _small_windows(box: Box, sills: Sequence[tuple[float, float]], lit: float, frame: str) -> None:
    cut = arch if sometimes(0.4) else lambda x, y, w, h: rect(x - w / 2, y - h, w, h)
    panes = [(cut(x, y, 14, 22), sometimes(lit)) for x, y in sills]
    box.cut([cut(x, y + 2, 18, 26) for x, y in sills], frame, gap=0.5)
    box.mark([pane for pane, on in panes if not on], "#4c5c80")
    box.mark([pane for pane, on in panes if on], "#ffd070", glow=0.9, halo=("#ffa040", 0.4, 5))
    bars = [
        bar
        for x, y in sills
        for bar in (rect(x - 0.7, y - 22, 1.4, 22), rect(x - 7, y - 12, 14, 1.4))
    ]
    box.mark(bars, frame)


def town(
    box: Box, edge: Outline, walls: str, roofs: str, size: float = 80, lit: float = 0.5
) -> None:
    """A row of unlike houses, about `size` wide, along a line drawn left to right."""
    path = line(edge)
    styles: list[Roof] = ["gable", "gable", "gable", "hip", "hip", "spire", "dome"]
    places = np.arange(path[0, 0], path[-1, 0] + 1, size * 0.88).tolist()
    for x in places[::2] + places[1::2]:
        foot, width = (
            (x + jitter(size * 0.1), height_at(path, x) + size * 0.1),
            size * between(0.8, 1.1),
        )
        house(
            box,
            foot,
            width,
            size * between(0.8, 1.8),
            any_of(walls),
            any_of(roofs),
            pick(styles),
            lit,
            jitter(2.5),
        )


def floor(
    box: Box,
    top: float,
    palette: str,
    vanish: Point = (400, 300),
    width: float = 130,
    tiled: bool = False,
) -> None:
    """Boards, or a chequer of two colours, that run from the card's foot towards a point."""
    x0, y0 = vanish
    colours, far = palette.split(), (top - y0) / (1230 - y0)

    def corner(column: float, near: float) -> Point:
        return x0 + column * width * near, y0 + (1230 - y0) * near

    rows = max(2, round((1 / far - 1) * 900 / width)) if tiled else 1
    nearness = (1 / np.linspace(1 / far, 1, rows + 1)).tolist()
    reach = int(900 / (width * far)) + 1
    batches: list[list[Outline]] = [[] for _ in colours]
    for index, (back, front) in enumerate(pairwise(nearness)):
        for n in range(-reach, reach):
            board = [
                corner(n, back),
                corner(n + 0.975, back),
                corner(n + 0.975, front),
                corner(n, front),
            ]
            batches[(n + index) % len(colours)].append(board)
    box.cut(rect(-30, top, 860, 1230 - top), darker(colours[0], 0.45))
    for colour, boards in zip(colours, batches, strict=True):
        box.cut(boards, f"{darker(colour, 0.2)} {colour}", gap=0.7, fibre=1.4, shadow=0.6)


def room(
    box: Box,
    wall: Paper,
    boards: str,
    top: float = 860,
    trim: str = "#efe2c8",
    holes: Outline | None = None,
    tiled: bool = False,
) -> None:
    """A papered wall, a skirting board and a floor that starts at `top`."""
    box.cut(WHOLE, wall, crumple=0.14, holes=[] if holes is None else [holes])
    box.forward(5)
    box.cut(rect(-30, top - 42, 860, 46), trim, score=[(-30, top - 30), (830, top - 30)], fold=0.3)
    box.forward(4)
    floor(box, top, boards, (400, top - 520), tiled=tiled)


def curtain(box: Box, first: Outline, last: Outline, palette: str, folds: int = 6) -> None:
    """Hanging cloth between two edges, both drawn from the top down."""
    for index in range(folds):
        near, middle, far = (
            tween(first, last, (index + part) / folds) for part in (-0.08, 0.5, 1.08)
        )
        hem = middle[-1] + (middle[-1] - middle[-2]) * between(0.5, 1.6)
        box.cut([*near, hem, *far[::-1]], palette, score=middle, fold=0.6, gap=1.5, shadow=0.7)


def ladder(box: Box, path: Outline, colour: str, width: float = 44) -> None:
    """Two rails and their rungs along a line. Laid level, it is a fence or a railway."""
    spine = evenly(path, step=width * 0.75)
    side = np.array([spine[-1, 1] - spine[0, 1], spine[0, 0] - spine[-1, 0]])
    side *= width / 2 / np.hypot(side[0], side[1])
    box.cut(
        [limb([at - side, at + side], width * 0.11) for at in spine[1:-1]], darker(colour, 0.12)
    )
    box.cut([limb(spine + side, width * 0.14), limb(spine - side, width * 0.14)], colour)
    box.mark(
        [oval(x, y, width * 0.03) for x, y in (*(spine + side)[1:-1], *(spine - side)[1:-1])],
        darker(colour),
    )
