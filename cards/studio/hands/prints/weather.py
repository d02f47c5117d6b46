"""Air and water. These are wiped, where solid things are hatched."""

import numpy as np

from cards.studio.kit.chance import between, jitter, scatter

from .blocks import Print
from .fields import Tone, noise, slope, wipe
from .flows import Direction, flow, heading
from .form import contours
from .gouge import frayed, gouges
from .grid import HEIGHT, WIDTH
from .inks import Colour, Graded
from .paths import Line, Path, curve, points, ragged, ring, tapered
from .shapes import Shape, below, pieces, rect, stroke


def fade(colours: str, top: float, bottom: float) -> Graded:
    """Colours wiped into each other from one height to another."""
    return Graded(colours, slope(0, top, 0, bottom))


def sky(
    p: Print, colours: str, horizon: float = HEIGHT, along: Direction | None = None, cut: Tone = 0.1
) -> None:
    """Colours wiped from the top down to the horizon, with drifts of long, pale cuts."""
    air = rect(0, 0, WIDTH, horizon + 60)
    p.lay(air, fade(colours, 0, horizon))
    drifts = noise(330, 60, -4) * 0.3 + cut
    p.cut(gouges(air, along or heading(-3, 9, 300), drifts, 9, 150), depth=0.45)


def cumulus(path: Path, radii: tuple[float, ...]) -> Shape:
    """Lobes along a path, with smaller lobes budding from each."""
    line, lobes, index = curve(path), [], 0
    while index < len(line):
        r = float(np.interp(index / len(line), np.linspace(0, 1, len(radii)), radii))
        r *= between(0.7, 1.2)
        x, y = line[index] + (jitter(r * 0.25), jitter(r * 0.25))
        lobes.append(ring(x, y, r, r * 0.85))
        for turn in (between(0, 6.3) for _ in range(6)):
            bud = (x + r * 0.8 * np.cos(turn), y + r * 0.66 * np.sin(turn))
            lobes.append(ring(*bud, r * between(0.25, 0.48)))
        index += max(1, int(r / 2.6))
    return pieces(lobes)


def cloud(
    p: Print, path: Path, radii: tuple[float, ...], colour: Colour = "", under: Colour | None = None
) -> None:
    """A bank of cloud, crisp above. It fades away below, unless it has an `under` colour."""
    lobes, r = cumulus(path, radii), max(radii)
    crown = lobes.lit(0, -r * 1.1)
    if under is None:
        p.lay(lobes, colour, amount=crown * 1.7)
        p.lay(gouges(lobes, heading(-2, 5), 0.5 - lobes.lit(0, r * 0.6) * 0.4, 7.5, 80), colour)
    else:
        p.lay(lobes, under)
        p.lay(lobes, colour, amount=crown * 1.3)
        p.shade(gouges(lobes, contours(lobes), lobes.lit(0, r * 0.5) * 0.45 - 0.05, 7, 50), 0.6)


def mist(p: Print, path: Path, depth: float, colour: Colour = "") -> None:
    """A streak of mist, smoke or steam that frays along its path."""
    p.lay(frayed(stroke([path], depth), flow([path], 5), depth / 5 + 2, 7, 110), colour, amount=0.9)


def rain(p: Print, area: Shape, angle: float = 100, colour: Colour = "", tone: Tone = 0.13) -> None:
    """Slanting rain, in gusts."""
    gusts = noise(300, 50, angle) * 0.1 + tone
    p.lay(gouges(area, heading(angle, 1.5), gusts, 15, 80, 0.5), colour, amount=0.8)


def hills(p: Print, skyline: Path, colours: str, depth: float = 140, rough: float = 0) -> Shape:
    """Land under a skyline, wiped down through colours over a depth, and hatched at its crest."""
    line = ragged(skyline, rough, 4) if rough else curve(skyline)
    land, top = below(line), float(points(skyline)[:, 1].min())
    p.lay(land, fade(colours, top, top + depth))
    crest = land.lit(0, -depth / 3) * 0.4 + noise(150, 30) * 0.14
    p.shade(gouges(land, flow([skyline], 8), crest, 7, 55), 0.55)
    return land


def water(p: Print, area: Shape, colours: str, glint: Colour = "", swell: float = 10) -> None:
    """Open water wiped from far to near, with ripples that grow as they come closer."""
    _, top, _, bottom = area.bounds
    p.lay(area, fade(colours, top, min(bottom, HEIGHT)))
    near = wipe(0, top, 0, min(bottom, HEIGHT), 0, 1)
    for gap, share in ((7, 1 - near), (13, near)):
        along = heading(0, swell * gap / 8, gap * 4)
        troughs = gouges(area, along, (noise(150, 22) * 0.3 + 0.2) * share, gap, gap * 8)
        p.shade(troughs, 0.9)
        p.lay(gouges(area, along, (noise(130, 18) * 0.4 + 0.08) * share, gap, gap * 7), glint)


def ripples(x: float, y: float, radius: float, squash: float = 0.3, count: int = 4) -> Shape:
    """Broken rings spreading on water."""
    arcs: list[Line] = []
    for r in np.linspace(radius / count, radius, count).tolist():
        line = ring(x, y, r, r * squash)[:-1]
        turned = np.roll(line, int(between(0, len(line))), 0)
        arcs += [tapered(arc, between(2.6, 4.6)) for arc in np.array_split(turned, 3)]
    return pieces(arcs)


def wave(p: Print, crest: Path, colours: str, depth: float = 200, foam: float = 16) -> Shape:
    """A swell under a crest, lined along its curve and edged with foam."""
    line = curve(crest)
    top = float(line[:, 1].min())
    body, along = below(line, float(line[:, 1].max()) + depth), flow([line], 5)
    near_crest = body.lit(0, -depth / 3)
    p.lay(body, fade(colours, top, top + depth))
    p.ink(gouges(body, along, 0.36 - near_crest * 0.3 + noise(90, 30) * 0.12, 10, 110), key=0.7)
    p.cut(gouges(body, along, near_crest * 0.6 + noise(70, 24) * 0.12 - 0.04, 9, 70), depth=0.9)
    if foam:
        p.lay(cumulus(line, (foam * 0.4, foam, foam * 0.5, foam, foam * 0.4)), line=1.4)
    return body


def star(x: float, y: float, radius: float, rays: int = 4) -> Line:
    """The outline of a star."""
    turn = np.arange(rays * 2) * np.pi / rays + jitter(0.3)
    reach = np.array([0.24 if ray % 2 else between(0.75, 1.15) for ray in range(rays * 2)]) * radius
    return np.column_stack([x + reach * np.sin(turn), y + reach * np.cos(turn)])


def stars(count: int, x0: float, y0: float, x1: float, y1: float, size: float = 12) -> Shape:
    """Stars in a box, most of them small."""
    spots = scatter(count, x0, y0, x1, y1)
    return pieces(star(x, y, size * (0.35 + between(0, 1) ** 3)) for x, y in spots)
