"""Many small pieces that make a surface: feathers, fur, scales, flowing strips."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias, Unpack

import numpy as np

from cards.studio.kit.chance import between, jitter
from cards.studio.kit.colour import any_of, ramp

from .arrays import Array
from .box import Box
from .papers import Paper, graded, marbled
from .paths import Outline, Point, along, evenly, heading, line, polar, shape, travelled, tween, way
from .piece import Finish
from .reliefs import rib
from .shapes import blade, limb, oval, scatter

Kind: TypeAlias = Literal["feather", "fur", "scale", "leaf", "petal"]
Flow: TypeAlias = float | str | Callable[[Array], float]
"""An angle, a guide line to follow, or the angle at each point."""


class _Cut(NamedTuple):
    """A kind of piece. Width, spacing and curl are shares of its length."""

    width: float
    spacing: float
    belly: float
    blunt: float
    fold: float
    curl: float
    stray: float


KINDS: dict[Kind, _Cut] = {
    "feather": _Cut(0.38, 0.36, 1.25, 0.65, 0.4, 0.09, 7),
    "fur": _Cut(0.2, 0.25, 0.8, 0.85, 0.25, 0.06, 10),
    "scale": _Cut(0.8, 0.56, 1.4, 0.5, 0.22, 0.09, 4),
    "leaf": _Cut(0.48, 0.52, 0.85, 0.85, 0.45, 0.14, 48),
    "petal": _Cut(0.6, 0.5, 1.55, 0.7, -0.36, 0.12, 16),
}


def leaf(
    box: Box,
    at: Point,
    angle: float,
    length: float,
    width: float,
    paper: Paper,
    bend: float = 0,
    curl: float = 5,
    belly: float = 0.8,
    blunt: float = 0.85,
    **finish: Unpack[Finish],
) -> None:
    """A leaf, feather, petal, ear or fin: creased, glued at the root and lifting at the tip."""
    tip = polar(at, length, angle)
    crease = rib(at, angle, bend / length, width, finish.get("fold", 0.4))
    curled: Finish = {"relief": crease, "lift": (at, tip, curl), "gap": 1.2}
    outline = blade(at, angle, length, width, bend, belly, blunt)
    box.cut(outline, graded(paper, at, tip), **(curled | finish))


def _piece(
    box: Box, kind: Kind, at: Point, angle: float, length: float, paper: Paper, finish: Finish
) -> None:
    cut = KINDS[kind]
    usual: Finish = {"fold": cut.fold, "shadow": 0.8}
    size, bend = (
        length * between(0.88, 1.12),
        jitter(0.02 + cut.stray / 90 if kind != "leaf" else 0.15),
    )
    curl = min(size * cut.curl * box.frame.scale, 6.5)
    turn, width = angle + jitter(cut.stray), length * cut.width
    leaf(box, at, turn, size, width, paper, bend, curl, cut.belly, cut.blunt, **(usual | finish))


def _angles(flow: Flow) -> Callable[[Array], float]:
    if callable(flow):
        return flow
    if not isinstance(flow, str):
        return lambda _: flow
    stops = along(flow, 40)
    guide, steps = np.array([at for at, _, _ in stops]), np.array([way(a) for _, a, _ in stops])
    return lambda at: heading((0, 0), (((guide - at) ** 2).sum(1) + 400) ** -2 @ steps)


def cover(
    box: Box,
    outline: Outline,
    paper: Paper,
    kind: Kind,
    length: float,
    flow: Flow = 90,
    shade: float = 70,
    **finish: Unpack[Finish],
) -> None:
    """Cut a shape and cover it with overlapping pieces whose tips point along a flow.

    A palette runs across the shape in the direction `shade`, one colour to a piece.
    """
    edge, angle_at = shape(outline), _angles(flow)
    reach = edge @ way(shade)
    start, span = reach.min(), np.ptp(reach)
    ground = graded(paper, way(shade) * start, way(shade) * (start + span))
    box.cut(edge, ground, glow=finish.get("glow", 0), edge=0.3)
    spots = [
        (at, angle_at(at)) for at in scatter(edge, length * KINDS[kind].spacing, length * 0.08)
    ]
    downstream = sum((way(angle) for _, angle in spots), np.zeros(2))
    for at, angle in sorted(spots, key=lambda spot: -spot[0] @ downstream):
        share = (at @ way(shade) - start) / span + jitter(0.16)
        dyed = ramp(paper, share) if isinstance(paper, str) else paper
        _piece(box, kind, polar(at, -length * 0.42, angle), angle, length, dyed, finish)


def row(
    box: Box,
    path: Outline,
    paper: Paper,
    kind: Kind,
    lengths: tuple[float, float],
    angles: tuple[float, float],
    count: int | None = None,
    **finish: Unpack[Finish],
) -> None:
    """Pieces rooted along a line, easing from a first length and angle to a last.

    Later ones overlap earlier ones. A palette runs from each root to its tip.
    """
    spacing = sum(lengths) / 2 * KINDS[kind].width * 0.55
    for at, _, t in along(path, count or max(3, int(travelled(line(path))[-1] / spacing) + 1)):
        length, angle = (first + (last - first) * t for first, last in (lengths, angles))
        _piece(box, kind, at, angle, length, paper, finish)


def wing(
    box: Box,
    arm: Outline,
    palette: str,
    length: float,
    angles: tuple[float, float],
    **finish: Unpack[Finish],
) -> None:
    """Tiers of feathers on an arm drawn from shoulder to wrist.

    The angles are those of the feathers at each end. The palette runs from arm to tips.
    """
    count = int(travelled(line(arm))[-1] / (length * 0.13) + abs(angles[1] - angles[0]) / 14) + 3
    for tier, reach in enumerate((1, 0.64, 0.36)):
        colours = f"{ramp(palette, 0.7 - tier * 0.35)} {ramp(palette, 1 - tier * 0.38)}"
        for at, _, t in along(arm, count + tier * 2)[::-1]:
            angle = angles[0] + (angles[1] - angles[0]) * t + jitter(2)
            size = length * reach * (0.62 + 0.38 * t) * between(0.95, 1.05)
            width = length * (0.19 - tier * 0.025)
            leaf(box, at, angle, size, width, colours, jitter(0.04), 5, 1.25, 0.6, **finish)
    box.strip(arm, ramp(palette, 0), length * 0.16, length * 0.12, length * 0.04, **finish)


def strands(
    box: Box,
    first: Outline,
    last: Outline,
    palette: str,
    count: int,
    width: float,
    pieces: int = 2,
    vein: str | None = None,
    **finish: Unpack[Finish],
) -> None:
    """Pointed, scored strips that flow between two guide lines: water, hair, smoke, bark, fire.

    The palette runs from the first guide to the last. With a vein, a third of them are marbled.
    """
    for index in range(count):
        share = index / max(count - 1, 1)
        path = tween(first, last, share)
        for part in reversed(range(pieces)):
            start = max(0, (part - between(0.2, 0.6)) / pieces)
            end = min(1 - between(0, 0.08), (part + 1 + between(0.05, 0.3)) / pieces)
            spine, colour = (
                path[int(start * 90) : int(end * 90)],
                ramp(palette, share + jitter(0.14)),
            )
            paper: Paper = colour
            if vein and (index + part) % 3 == 0:
                inks = f"{colour} {ramp(palette, share + 0.2)}"
                paper = marbled(inks, heading(spine[0], spine[-1]), 50, 0.5, vein=vein, seed=index)
            curled: Finish = {"lift": (spine[0], spine[-1], 7), "fold": 0.55, "gap": 2}
            box.strip(spine, paper, 2, width * 0.8, width, width * 0.65, 1, **(curled | finish))


def spots(
    box: Box,
    outline: Outline,
    paper: Paper,
    spacing: float,
    radius: float,
    **finish: Unpack[Finish],
) -> None:
    """Punched dots strewn over a shape: snow, freckles, pebbles, seeds, distant stars."""
    strewn = scatter(outline, spacing, radius, loose=0.45)
    close: Finish = {"gap": 0.7, "shadow": 0.6}
    dots = [oval(x, y, radius * between(0.5, 1.2)) for x, y in strewn]
    box.cut(dots, paper, **(close | finish))


def confetti(
    box: Box, path: Outline, palette: str, count: int, size: float, spread: float = 45
) -> None:
    """Loose petals, leaves or drops blown along a line."""
    for x, y in evenly(path, count):
        at, length = (x + jitter(spread), y + jitter(spread)), size * between(0.7, 1.25)
        turn = between(0, 360)
        leaf(box, at, turn, length, length * 0.5, any_of(palette), 0.15, belly=1.3, shadow=0.6)


def stitches(box: Box, path: Outline, colour: str, length: float = 10, width: float = 2) -> None:
    """A running stitch."""
    holes = evenly(path, step=length * 0.8)
    dashes = [limb(holes[n : n + 2], width) for n in range(0, len(holes) - 1, 2)]
    box.cut(dashes, colour, gap=0.5, edge=0.3)
