"""Sky, land and water. Those that lay several sheets leave the box on the nearest."""

from typing import Unpack

import numpy as np

from cards.studio.kit.chance import between, jitter
from cards.studio.kit.colour import darker, lighter, mix, ramp

from .box import Box
from .papers import Paper, marbled, wash
from .paths import Outline, Point, curve, evenly, height_at, line, polar, shape, tween
from .piece import Finish
from .reliefs import fan
from .shapes import WHOLE, above, below, blade, inset, limb, oval, scalloped, scatter, scroll, star

FOAM = "#f6f1df"


def backdrop(box: Box, paper: Paper, glow: float = 0.15, crumple: float = 0.25) -> None:
    """The back wall: a sheet that was once crumpled, faintly lit from behind."""
    box.cut(WHOLE, paper, glow=glow, crumple=crumple, shadow=0, edge=0)


def _wandering(first: Outline, last: Outline, share: float, amount: float) -> Outline:
    knots = evenly(tween(first, last, share), 7)
    return curve([(x, y + jitter(amount)) for x, y in knots])


def sky_bands(box: Box, low: Outline, high: Outline, palette: str, step: float = 8) -> None:
    """Torn sheets that hang from the top, one for each colour, the lowest farthest away."""
    colours = palette.split()
    for index, colour in enumerate(colours):
        box.forward(step)
        edge = _wandering(low, high, index / max(len(colours) - 1, 1), 20)
        box.cut(above(edge), colour, torn=6, crumple=0.3, glow=0.08, shadow=0.65)


def hill(box: Box, crest: Outline, paper: Paper, **finish: Unpack[Finish]) -> None:
    """Torn ground under a line. A colour or a palette is graded down from the crest."""
    top = line(crest)[:, 1].min()
    if isinstance(paper, str):
        palette = paper if " " in paper else f"{lighter(paper, 0.16)} {paper} {darker(paper, 0.14)}"
        paper = wash(palette, (0, top), (0, top + 280), bleed=0.07)
    rough: Finish = {"torn": 6, "crumple": 0.2}
    box.cut(below(crest), paper, **(rough | finish))


def hills(box: Box, far: Outline, near: Outline, palette: str, step: float = 10) -> None:
    """One hill for each colour, from a far skyline to a near one."""
    colours = palette.split()
    for index, colour in enumerate(colours):
        box.forward(step)
        stray = 26 if 0 < index < len(colours) - 1 else 0
        hill(box, _wandering(far, near, index / max(len(colours) - 1, 1), stray), colour)


def mountain(
    box: Box, peak: Point, width: float, height: float, palette: str, snow: str | None = None
) -> None:
    """A peak folded along a crooked ridge, and capped with torn snow if asked."""
    steps = [(t, jitter(0.04) * (t > 0)) for t in (0, 0.18, 0.34, 0.55, 0.75, 1)]
    left, right, ridge = (
        np.array([(side * t + jitter(0.05) * (t > 0), t + dy) for t, dy in steps]) * (width, height)
        + np.array(peak)
        for side in (-0.5, 0.5, jitter(0.15))
    )
    outline = np.vstack([left[::-1], right])
    box.cut(outline, palette, score=ridge, fold=0.55, crumple=0.45)
    if snow:
        hem = [
            (peak[0] + width * n / 18, peak[1] + height * (0.24 + n % 2 * between(0.04, 0.14)))
            for n in range(-6, 7)
        ]
        box.cut(above(hem), snow, inside=outline, score=ridge, fold=0.55, torn=3, gap=1)


def breaker(
    box: Box, at: Point, radius: float, palette: str, angle: float = -8, flip: bool = False
) -> None:
    """Three strips that rise and roll over to the right, under a coil of foam. Dark to pale."""
    spines = (
        "-70 44, -20 26, 2 -4, 22 -16",
        "-100 40, -42 18, -14 -20, 22 -32",
        "-130 38, -64 10, -26 -34, 14 -50, 44 -32",
    )
    with box.at(at, angle, radius / 28, flip):
        for index, spine in enumerate(spines):
            box.strip(spine, ramp(palette, index / 2), 1, 17, 22, 17, 2, edge=1)
        foam = scroll("-66 4, -30 -40, 14 -56", 24, 1, 2.7)
        box.cut(oval(foam[-1, 0], foam[-1, 1], 18.5), ramp(palette, 0.7))
        box.quill(foam, FOAM, 8)


def water(
    box: Box, edge: Outline, palette: str, crests: float = 0, breakers: int = 0, seed: int = 0
) -> None:
    """A marbled sheet under a line: torn, or cut into crests of the given length."""
    colour = ramp(palette, 0.5)
    for index in range(breakers):
        x, radius = (index + between(0.3, 0.9)) * 800 / breakers, between(22, 34)
        colours = f"{colour} {mix(colour, '#9fe0d4', 0.5)} {mix(colour, FOAM, 0.85)}"
        breaker(box, (x, height_at(edge, x) - radius / 2), radius, colours)
    paper = marbled(palette, -8, 70, comb=5, vein=mix(colour, FOAM, 0.45), seed=seed)
    top = scalloped(edge, crests, -crests * 0.24) if crests else edge
    box.cut(below(top), paper, torn=4 if crests else 8)


def sea(
    box: Box,
    far: Outline,
    near: Outline,
    palette: str,
    count: int = 5,
    crests: float = 0,
    step: float = 9,
) -> None:
    """Sheets of water from a far line to a near one, along a palette. Near crests are larger."""
    for index in range(count):
        share = index / max(count - 1, 1)
        box.forward(step)
        inks = " ".join(ramp(palette, share + shift) for shift in (-0.1, 0, 0.1))
        edge = _wandering(far, near, share**1.3, 14 * share)
        water(box, edge, inks, crests * (0.5 + 0.7 * share), seed=index)


def cloud(
    box: Box, at: Point, width: float, palette: str = "#fffaf0 #d8d4e4", **finish: Unpack[Finish]
) -> None:
    """Three banks of round lobes on a level base. The palette runs from front to back."""
    with box.at(at, 0, width / 100, flip=jitter(1) > 0):
        for share, x, y, size in ((1, 8, -7, 0.8), (0.5, -16, -1, 0.66), (0, 10, 4, 0.72)):
            lobes = [
                oval(x + dx * size, y - radius * size * 0.55, radius * size * between(0.88, 1.12))
                for dx, radius in ((-38, 9), (-23, 16), (-2, 23), (20, 16), (36, 10))
            ]
            floor = shape([(-90, -90), (90, -90), (90, y + 1), (-90, y + 2)])
            soft: Finish = {"inside": floor, "emboss": 3, "gap": 3, "shadow": 0.65, "crumple": 0.12}
            base = limb([(x - 54 * size, y), (x + 54 * size, y)], 1, 12, 12, 1)
            box.cut([*lobes, base], ramp(palette, share), **(soft | finish))


def wisp(box: Box, spine: Outline, colour: str, width: float) -> None:
    """Torn tissue: mist, thin cloud, steam."""
    outline = limb(spine, 2, width * 0.8, width, width * 0.5, 2)
    box.cut(outline, colour, torn=4, sheer=0.42, crumple=0.35, shadow=0.6)


def sun(
    box: Box, at: Point, radius: float, palette: str = "#fff4c0 #ffc850 #f89038", rays: int = 28
) -> None:
    """A glowing, pleated disc with long and short rays. The palette runs outwards."""
    turns = [(n * 360 / rays, 1.1 if n % 2 else 0.65) for n in range(rays)]
    spokes = [
        blade(polar(at, radius * 1.08, a), a, radius * reach, radius * 0.17, belly=0.6)
        for a, reach in turns
    ]
    box.cut(spokes, ramp(palette, 0.65), glow=0.45, gap=1, shadow=0.4)
    disc, paper = oval(at[0], at[1], radius), wash(palette, at, radius=radius * 1.7)
    box.cut(
        disc,
        paper,
        relief=fan(at, 28, 0.3),
        glow=0.7,
        shadow=0.4,
        halo=(ramp(palette, 0.6), 0.35, radius * 0.5),
    )


def stars(box: Box, outline: Outline, spacing: float = 70, colour: str = "#fff0c0") -> None:
    """Pinpricks and a few cut stars, lit from behind."""
    shapes = [
        star(x, y, between(7, 13), 4, 0.3) if jitter(1) > 0.6 else oval(x, y, between(1.2, 2.8))
        for x, y in scatter(outline, spacing, loose=0.5)
    ]
    box.mark(shapes, colour, glow=0.9, halo=(colour, 0.6, 5))


def rain(box: Box, outline: Outline, colour: str, spacing: float = 55, angle: float = 100) -> None:
    """Slivers that fall at an angle."""
    strewn = scatter(outline, spacing, loose=0.5)
    drops = [blade(at, angle + jitter(2), between(24, 52), 3.6, belly=2) for at in strewn]
    box.cut(drops, colour, gap=1, shadow=0.3, glow=0.1)


def opening(box: Box, outline: Outline, palette: str, width: float = 9, step: float = 6) -> None:
    """Stepped rims, the innermost first, round a hole through which earlier pieces show.

    Cut the surrounding sheet next, with the outline as a hole.
    """
    colours, outer = palette.split(), inset(outline, -10)
    for index, colour in enumerate(colours):
        depth = len(colours) - index
        holes = [
            hole + np.array([0.3, 0.2]) * depth * width for hole in inset(outline, depth * width)
        ]
        box.forward(step)
        box.cut(outer, colour, holes=holes, edge=0.9, shadow=0.8)
    box.forward(step)
