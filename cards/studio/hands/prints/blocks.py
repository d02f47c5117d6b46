"""A print in the making: one map of density for each ink."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import hypot

import numpy as np

from cards.studio.kit.geometry import Point

from .fields import Tone, noise, sample
from .grid import HEIGHT, WIDTH, Pixels, scale
from .inks import KEY, Colour, Graded, Palette
from .paths import curve, ragged
from .shapes import Shape, nothing, pieces, whole

MARGIN = 19
CORNER = 36
"""The block's corners are rounded so that the game's own do not bite into them."""


class Print:
    """The blocks of one card. `light` points towards the light; `grain` is the wood's angle."""

    def __init__(
        self, palette: str, light: Point = (-1, -1), grain: float = 0, **extra_inks: str
    ) -> None:
        self.palette = Palette.named(palette, **extra_inks)
        self.light, self.grain = light, grain
        size = (HEIGHT * scale(), WIDTH * scale())
        self.blocks = {ink: np.zeros(size, np.float32) for ink in self.palette.inks}
        self.bordered = False
        self._card = Shape(self.blocks[KEY])
        self._stencil: Shape | None = None

    def towards_light(self, units: float) -> Point:
        """A step of this length towards the light, or away if negative."""
        share = units / (hypot(*self.light) or 1)
        return self.light[0] * share, self.light[1] * share

    @contextmanager
    def only(self, area: Shape) -> Iterator[None]:
        """Confine the work to an area, such as the view through a window."""
        outer = self._stencil
        self._stencil = area if outer is None else area & outer
        try:
            yield
        finally:
            self._stencil = outer

    def _on_card(self, area: Shape, amount: Tone) -> Shape:
        if self._stencil is not None:
            area &= self._stencil
        box = area.overlap(self._card)
        if box is None:
            return Shape(nothing().cover)
        area = Shape(area.cover[area.window(box)], *box[:2])
        if amount == 1:
            return area
        return Shape(area.cover * np.clip(sample(amount, *area.grid()), 0, 1), *box[:2])

    def _block(self, ink: str, area: Shape) -> Pixels:
        if ink not in self.blocks:
            raise ValueError(f"No ink is called {ink!r}; this print has {', '.join(self.blocks)}")
        return self.blocks[ink][self._card.window(area.box)]

    def _films(self, colour: Colour, x: Pixels, y: Pixels) -> Iterator[tuple[str, Pixels]]:
        if isinstance(colour, Graded):
            stops = [self.palette.densities(stop) for stop in colour.colours.split()]
            position = np.clip(colour.along.at(x, y), 0, 1) * (len(stops) - 1)
            shares = [np.maximum(1 - np.abs(position - index), 0) for index in range(len(stops))]
            for ink in self.blocks:
                parts = [
                    s * stop[ink] for s, stop in zip(shares, stops, strict=True) if ink in stop
                ]
                if parts:
                    yield ink, sum(parts[1:], parts[0])
            return
        densities = self.palette.densities(colour) if isinstance(colour, str) else colour
        for ink, density in densities.items():
            yield ink, np.maximum(sample(density, x, y), 0)

    def _add(self, area: Shape, *colours: Colour) -> None:
        for colour in colours:
            for ink, film in self._films(colour, *area.grid()):
                self._block(ink, area)[:] += area.cover * film

    def _clear(self, area: Shape, inks: str = "") -> None:
        kept = 1 - area.cover
        for ink in inks.split() or self.blocks:
            self._block(ink, area)[:] *= kept

    def ink(self, area: Shape, colour: Colour = "", /, *, amount: Tone = 1, **inks: Tone) -> None:
        """Overprint: add a colour, or inks by name, to whatever is there."""
        self._add(self._on_card(area, amount), colour, inks)

    def cut(self, area: Shape, inks: str = "", depth: Tone = 1) -> None:
        """Carve an area out of the named blocks, or out of them all, down to the paper."""
        self._clear(self._on_card(area, depth), inks)

    def lay(
        self,
        area: Shape,
        colour: Colour = "",
        /,
        *,
        line: float = 0,
        amount: Tone = 1,
        **inks: Tone,
    ) -> None:
        """Put a thing in front: clear every block, ink it, and give it a key line if asked."""
        seen = self._on_card(area, amount)
        self._clear(seen)
        self._add(seen, colour, inks)
        if line:
            self.outline(area, line, amount)

    def outline(self, area: Shape, width: float = 3, amount: Tone = 1) -> None:
        """Print a key line that swells away from the light."""
        self.ink(area.edge(width, self.towards_light(-1.4)), amount=amount, key=1)

    def shade(self, area: Shape, amount: Tone = 0.5) -> None:
        """Wash an area with the palette's shadow."""
        self.ink(area, {self.palette.shadow: 1, KEY: 0.16}, amount=amount)

    def border(self) -> None:
        """Clear the margin. Whatever is laid afterwards breaks out of the block."""
        near, right, bottom = MARGIN, WIDTH - MARGIN, HEIGHT - MARGIN
        outline = []
        for quarter, (x, y) in enumerate(
            ((right, bottom), (near, bottom), (near, near), (right, near))
        ):
            turn = (quarter + np.linspace(0, 1, 5)) * np.pi / 2
            cx, cy = (side + CORNER if side == near else side - CORNER for side in (x, y))
            outline += [f"{cx + CORNER * np.cos(a)} {cy + CORNER * np.sin(a)}!" for a in turn]
        inside = pieces([ragged(curve(", ".join(outline), True), 0.45, 2)])
        self.cut(whole() - inside)
        self.ink(inside.edge(4).where(noise(17) + 1.05), key=1)
        self.bordered = True
