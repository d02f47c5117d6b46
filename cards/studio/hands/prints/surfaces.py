"""Materials that cover an area: wood, masonry, tiles, scales, rock and rope."""

from itertools import pairwise

import numpy as np

from cards.studio.kit.chance import between, jitter, pick, scatter

from .blocks import Print
from .fields import noise, wipe, woodgrain
from .flows import flow, heading
from .frames import Frame, Plane
from .gouge import gouges
from .grid import generator
from .inks import Colour
from .modelling import model
from .paths import Line, Path, curve, ragged, spaced, tapered
from .shapes import Shape, pieces, poly, stroke, tube


def wood(
    p: Print, area: Shape, colour: Colour, angle: float = 90, *, line: float = 3, gap: float = 11
) -> None:
    """Sawn timber, with grain at an angle and a knot or two."""
    knots = [(x, y, between(12, 22)) for x, y in scatter(2, *area.bounds)]
    grain = woodgrain(angle, gap, knots)
    p.lay(area, colour)
    p.ink(area.where(grain - 0.86 + noise(90, 30, angle) * 0.25, 0.2), key=0.5)
    p.cut(area.where(noise(110, 40, angle) * 0.16 + 0.02 - grain, 0.12), depth=0.3)
    p.shade(area, area.lit(*p.towards_light(-10)) * 0.4)
    if line:
        p.outline(area, line)


def planks(p: Print, plane: Plane, colour: Colour, count: int = 8, grain: float = 0.2) -> None:
    """Boards that run from the plane's first side to its opposite, each with its own grain."""
    p.lay(plane.area, colour)
    for u0, u1 in pairwise(np.linspace(0, 1, count + 1).tolist()):
        board, middle = plane.rect(u0, 0, u1, 1), (u0 + u1) / 2
        (x0, y0), (x1, y1) = plane.at(middle, 0), plane.at(middle, 1)
        angle, joint = float(np.degrees(np.arctan2(y1 - y0, x1 - x0))), between(0.15, 0.85)
        p.shade(board, between(0, 0.22))
        tone = noise(160, 22, angle) * grain + grain * 0.6
        p.ink(gouges(board, heading(angle, 7, 70), tone, 7.5, 130), key=0.5)
        seams: list[Path] = [[(u0, 0), (u0, 1)], [(u0, joint), (u1, joint)]]
        p.ink(plane.stroke(seams, (2.6, 3.6, 2.4, 3.8)), key=0.9)


def _stone(plane: Plane, u0: float, v0: float, u1: float, v1: float, joint: float) -> Line:
    """One stone's outline, chipped at the corners and drawn in from its neighbours."""
    outline = plane.part(u0, v0, u1, v1).corners
    ahead = np.roll(outline, -1, 0) - outline
    ahead /= np.hypot(ahead[:, 0], ahead[:, 1])[:, None] + 1e-9
    behind = -np.roll(ahead, 1, 0)
    inset = outline + (ahead + behind) * joint / 2
    chipped = np.stack([inset + behind * joint, inset + ahead * joint], 1).reshape(-1, 2)
    worn: Line = chipped + generator().normal(0, joint * 0.25, (8, 2))
    return worn


def bricks(
    p: Print,
    area: Shape,
    colour: Colour,
    size: tuple[float, float] = (64, 28),
    *,
    mortar: Colour = "key .85",
    plane: Plane | None = None,
    joint: float = 3,
) -> None:
    """Courses of brick or stone, no two alike. On a plane, `size` is a share of its sides."""
    left, top, right, bottom = area.bounds
    if plane is None:
        plane = Plane([(left, top), (right, top), (right, bottom), (left, bottom)])
        size = (size[0] / (right - left), size[1] / (bottom - top))
    batches: list[list[Line]] = [[], [], [], []]
    for v in np.arange(0, 1, size[1]).tolist():
        u = -between(0, size[0])
        while u < 1:
            end = u + size[0] * between(0.7, 1.3)
            pick(batches).append(_stone(plane, u, v, end, v + size[1], joint))
            u = end
    stones = pieces(stone for batch in batches for stone in batch) & area
    p.lay(area, mortar)
    p.lay(stones, colour)
    p.shade(pieces(batches[0]) & area, 0.25)
    p.cut(pieces(batches[1]) & area, depth=0.22)
    p.shade(stones - stones.moved(*p.towards_light(4)), 0.45)
    p.ink(gouges(stones, heading(-35, 15), noise(70) * 0.3 - 0.02, 6.5, 16), key=0.6)


def tiles(p: Print, plane: Plane, first: Colour, second: Colour, columns: int, rows: int) -> None:
    """A chequered floor, a little worn."""
    cells = [(u, v) for u in range(columns) for v in range(rows) if (u + v) % 2]
    dark = pieces(
        plane.part(u / columns, v / rows, (u + 1) / columns, (v + 1) / rows).corners
        for u, v in cells
    )
    p.lay(plane.area, first)
    p.lay(dark, second)
    p.lay(gouges(dark, heading(0, 3), noise(140, 40) * 0.2 + 0.08, 7.5, 60), first, amount=0.6)
    p.shade(gouges(plane.area - dark, heading(0, 3), noise(140, 40) * 0.25, 7.5, 60), 0.4)


def scales(
    p: Print,
    area: Shape,
    size: float = 24,
    angle: float = 90,
    colour: Colour = "key .9",
    long: float = 1,
) -> None:
    """Rows of scallops that point at an angle: scales, roof tiles or, if long, feathers."""
    left, top, right, bottom = area.bounds
    at = Frame((left + right) / 2, (top + bottom) / 2, size, angle)
    reach = float(np.hypot(right - left, bottom - top)) / size / 2
    turn = np.linspace(-1.5, 1.5, 10)
    scallop = np.column_stack([np.cos(turn) * 0.6 * long, np.sin(turn) * 0.5])
    marks = []
    for row, u in enumerate(np.arange(-reach, reach, 0.62 * long).tolist()):
        for v in np.arange(-reach + row % 2 / 2, reach).tolist():
            x, y = at.at(u, v)
            if left - size < x < right + size and top - size < y < bottom + size:
                line = at(scallop + np.array([u + jitter(0.06), v + jitter(0.06)]))
                marks.append(tapered(line, between(0.8, 1.2) * (1.6 + size / 16)))
    p.ink(pieces(marks) & area, colour)


def rock(p: Print, area: Shape, colour: Colour, size: float = 60, angle: float = 8) -> None:
    """A cliff of leaning, hatched facets."""
    left, top, right, bottom = area.bounds
    count = int((right - left) * (bottom - top) / size**2 / 1.3) + 4
    p.lay(area, colour)
    p.shade(area, 0.5)
    p.ink(gouges(area, heading(90 + angle, 8), 0.5), key=0.9)
    for x, y in reversed(scatter(count, left - size / 2, top - size, right, bottom - size / 2)):
        at = Frame(x, y, size * between(0.6, 1.2), angle + jitter(6), -1 if p.light[0] < 0 else 1)
        tall = between(2, 3.6)
        corners = f"0 0!, 1 -.3!, 1 {tall * 0.45}!, .7 {tall * 0.5}!, .6 {tall * 0.85}!, 0 {tall}!"
        face = poly(ragged(at(corners, True), 1.1, 3)) & area
        p.ink(at.poly(f"0 0, 0 {tall}, -.4 {tall * 0.8}, -.5 -.2") & area, key=0.8)
        p.lay(face, colour, line=2.4)
        p.shade(face, between(0, 0.35))
        tone = wipe(*at.at(0, 0), *at.at(0, tall), 0, 0.4) + noise(40, 14, 100) * 0.18
        p.ink(gouges(face, heading(90 + angle, 8), tone, 6.5, 60), key=0.9)
    p.outline(area, 3.5)


def bark(p: Print, limbs: Path, widths: tuple[float, ...], colour: Colour) -> None:
    """A trunk or a bough, furrowed along its length."""
    tone = noise(60, 14, 90) * 0.2 + 0.2
    model(p, tube([limbs], *widths), colour, flow([limbs], 12), tone=tone, gap=8, length=70)


def rope(p: Print, path: Path, width: float, colour: Colour) -> None:
    """A twisted rope."""
    line = curve(path)
    cord = tube([line], width)
    twists = [Frame(x, y, width, turn) for x, y, turn in spaced(line, int(len(line) * 3.6 / width))]
    p.lay(cord, colour, line=min(2.4, width / 5))
    marks = stroke([at("-.45 -.55, .1 -.1, .4 .55") for at in twists], 1.4 + width / 7)
    p.ink(marks & cord, key=0.9)
