"""Evenly spaced lines that follow a direction."""

from collections.abc import Iterator

import cv2
import numpy as np

from cards.studio.kit.geometry import Point

from .grid import Pixels
from .paths import STEP, Line, normals

CELL = 2
"""Units for each sample of the direction."""
LONGEST = 260
SHARPEST_TURN = 0.75


class Tracer:
    """Traces each line from a seed beside an earlier one, until it meets another."""

    def __init__(self, inside: Pixels, direction: Pixels) -> None:
        free = inside.repeat(CELL, 0).repeat(CELL, 1)
        # A closed rim saves the inner loop from checking its bounds.
        free[:STEP] = free[-STEP - 1 :] = free[:, :STEP] = free[:, -STEP - 1 :] = False
        self.height, self.width = free.shape
        # Python indexes bytes and memory views several times faster than it does arrays.
        self._taken = bytearray((~free).tobytes())
        self._canvas = np.frombuffer(self._taken, np.uint8).reshape(free.shape)
        unit = (direction / (np.abs(direction) + 1e-12)).astype(np.complex64)
        self._dx, self._dy = (
            part.ravel().data.cast("B").cast("f") for part in (unit.real, unit.imag)
        )
        self._starts = np.argwhere(inside[::3, ::3])[:, ::-1] * (3.0 * CELL)

    def _half(self, x0: float, y0: float, sign: int) -> list[Point]:
        taken, dx, dy, width, cells = (
            self._taken,
            self._dx,
            self._dy,
            self.width,
            self.width // CELL,
        )
        cell = int(y0) // CELL * cells + int(x0) // CELL
        x, y, u, v = x0, y0, dx[cell] * sign, dy[cell] * sign
        line = []
        for count in range(LONGEST):
            column, row = int(x + u * 1.5), int(y + v * 1.5)
            if taken[row * width + column]:
                break
            cell = row // CELL * cells + column // CELL
            du, dv = dx[cell], dy[cell]
            agreement = du * u + dv * v
            if abs(agreement) < SHARPEST_TURN or (count > 6 and abs(x - x0) + abs(y - y0) < 5):
                break
            u, v = (du, dv) if agreement > 0 else (-du, -dv)
            x, y = x + u * STEP, y + v * STEP
            line.append((x, y))
        return line

    def lines(self, gap: float, chance: np.random.Generator) -> Iterator[Line]:
        """Lines about `gap` apart. The spacing wanders, which keeps hatching clear of moiré."""
        seeds = chance.permutation(self._starts).tolist()
        taken, width, height = self._taken, self.width, self.height
        while seeds:
            x, y = seeds.pop()
            if not (0 <= x < width and 0 <= y < height) or taken[int(y) * width + int(x)]:
                continue
            traced = [*self._half(x, y, -1)[::-1], (x, y), *self._half(x, y, 1)]
            if len(traced) < 4:
                continue
            line = np.array(traced)
            clearance = max(2, round(gap * 1.15))
            cv2.polylines(self._canvas, [line.astype(np.int32)], False, (1,), clearance)
            side = normals(line)[1::4] * (gap * chance.uniform(0.9, 1.15))
            seeds += (line[1::4] + side).tolist() + (line[1::4] - side).tolist()
            yield line
