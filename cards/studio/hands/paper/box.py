"""The shadow box. Pieces go in from the back, and each shades whatever is already there."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Unpack

from . import trimmings
from .arrays import Array
from .frame import CANVAS
from .papers import Paper, graded
from .paths import Outline, Outlines, Point, line, several, shape
from .piece import Finish, mount
from .shapes import limb
from .stage import Light, Patch, Stage


class Box:
    """What a scene draws in. The order of calls decides what hides what; depth sets the shadows."""

    def __init__(self, scale: float, seed: int = 0) -> None:
        self.stage, self.frame = Stage(scale, seed), CANVAS

    @property
    def z(self) -> float:
        """The depth of the current sheet."""
        return self.stage.z

    def light(self, light: Light) -> None:
        """Set the lamp, before any piece goes in."""
        self.stage.light = light

    def sheet(self, z: float) -> None:
        """Mount what follows this far from the back wall: from 0 to about 180."""
        self.stage.z = float(z)

    def forward(self, distance: float) -> None:
        """Move to a nearer sheet."""
        self.sheet(self.z + distance)

    @contextmanager
    def at(
        self, at: Point, angle: float = 0, scale: float = 1, flip: bool = False
    ) -> Iterator[None]:
        """Draw round (0, 0), and have it mirrored, scaled, turned and put at a point."""
        outer, self.frame = self.frame, self.frame.nested(at, angle, scale, flip)
        try:
            yield
        finally:
            self.frame = outer

    def inside(self, outlines: Outlines) -> AbstractContextManager[None]:
        """Keep pieces, shadows and light within some outlines."""
        return self._stencilled(self._covered(outlines))

    def outside(self, outlines: Outlines) -> AbstractContextManager[None]:
        """Keep pieces, shadows and light out of some outlines."""
        return self._stencilled(1 - self._covered(outlines))

    def _covered(self, outlines: Outlines) -> Array:
        whole = Patch(slice(0, self.stage.height), slice(0, self.stage.width))
        return self.stage.raster(whole, self._shapes(outlines))

    @contextmanager
    def _stencilled(self, stencil: Array) -> Iterator[None]:
        outer = self.stage.stencil
        self.stage.stencil = stencil if outer is None else stencil * outer
        try:
            yield
        finally:
            self.stage.stencil = outer

    def _shapes(self, outlines: Outlines) -> list[Array]:
        return [self.frame.to_canvas(shape(outline)) for outline in several(outlines)]

    def _lines(self, paths: Outlines) -> list[Array]:
        return [self.frame.to_canvas(line(path)) for path in several(paths)]

    def cut(self, outlines: Outlines, paper: Paper, **finish: Unpack[Finish]) -> None:
        """Cut one piece, of one outline or many. A palette is graded from its top to its foot."""
        mount(self.stage, self.frame, outlines, paper, finish)

    def mark(self, outlines: Outlines, paper: Paper, **finish: Unpack[Finish]) -> None:
        """Paste a small detail flat."""
        flat: Finish = {"gap": 0.2, "edge": 0, "shadow": 0}
        self.cut(outlines, paper, **(flat | finish))

    def strip(self, spine: Outline, paper: Paper, *widths: float, **finish: Unpack[Finish]) -> None:
        """A limb, stem or ribbon, scored down its spine. A palette runs from start to end."""
        path = line(spine)
        scored: Finish = {"score": path, "edge": 0.8}
        self.cut(limb(path, *widths), graded(paper, path[0], path[-1]), **(scored | finish))

    def lines(
        self, paths: Outlines, paper: Paper, *widths: float, **finish: Unpack[Finish]
    ) -> None:
        """Narrow strips cut as one piece: bars, rigging, whiskers, a mouth."""
        close: Finish = {"gap": 0.6, "edge": 0.3}
        self.cut([limb(path, *widths) for path in several(paths)], paper, **(close | finish))

    def quill(self, paths: Outlines, colour: str, tall: float = 7, width: float = 1.25) -> None:
        """Strips standing on edge, usually coils and scrolls."""
        if lines := self._lines(paths):
            trimmings.quill(self.stage, lines, colour, float(tall), float(width))

    def thread(self, paths: Outlines, colour: str, width: float = 2, gap: float = 5) -> None:
        """Twisted cotton."""
        if lines := self._lines(paths):
            trimmings.thread(self.stage, lines, colour, width * self.frame.scale, float(gap))

    def bead(self, at: Point, radius: float, colour: str, gap: float = 2) -> None:
        """A shiny glass bead."""
        size = float(radius * self.frame.scale)
        trimmings.bead(self.stage, *self.frame.point(at), size, colour, float(gap))

    def lamp(self, at: Point, radius: float, colour: str, power: float = 0.5) -> None:
        """A bulb between the sheets, which lights only what is already in the box."""
        size = float(radius * self.frame.scale)
        trimmings.lamp(self.stage, *self.frame.point(at), size, colour, float(power))

    def beam(self, outlines: Outlines, colour: str, power: float = 0.3, soft: float = 8) -> None:
        """A shaft or pool of light on what is already in the box."""
        if shapes := self._shapes(outlines):
            trimmings.beam(self.stage, shapes, colour, float(power), float(soft))

    def tint(self, outlines: Outlines, colour: str, amount: float = 0.5, soft: float = 8) -> None:
        """Rub chalk on what is already in the box: a blush, a ground shadow, haze."""
        if shapes := self._shapes(outlines):
            trimmings.tint(self.stage, shapes, colour, float(amount), float(soft))
