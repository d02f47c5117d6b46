"""Trees, leaves and grass."""

import numpy as np

from cards.studio.kit.chance import between, jitter, scatter
from cards.studio.kit.geometry import polar

from .blocks import Print
from .fields import Tone, noise
from .flows import heading
from .form import Form
from .frames import Frame
from .gouge import gouges
from .inks import Colour
from .paths import Line, Path, ring, spaced, tapered
from .shapes import Shape, pieces, stroke
from .weather import cumulus


def fir(x: float, y: float, height: float) -> Shape:
    """A conifer's silhouette."""
    boughs = [tapered([(x, y), (x, y - height)], (height * 0.06, 0.6))]
    for share in np.linspace(0.16, 0.95, int(5 + height / 11)).tolist():
        for side in (-1, 1):
            reach, top = height * 0.3 * (1.04 - share) * between(0.65, 1.25), y - height * share
            bough = Frame(x, top, reach, flip=side)("0 -.2, .55 .25, 1 .33")
            boughs.append(tapered(bough, (2 + height * 0.055, 1.5 + height * 0.04, 0.4)))
    return pieces(boughs)


def _boughs(
    x: float, y: float, length: float, angle: float, width: float, forks: int
) -> list[Line]:
    tip = polar(x, y, length, angle)
    bend = polar(x, y, length / 2, angle + jitter(14))
    found = [tapered([(x, y), bend, tip], (width + 0.8, width * 0.66 + 0.8)), ring(x, y, width / 2)]
    for side in (-1, 1) if forks else ():
        turn = angle + side * between(12, 40)
        found += _boughs(*tip, length * between(0.6, 0.85), turn, width * 0.62, forks - 1)
    return found


def branches(x: float, y: float, height: float, angle: float = -90, forks: int = 5) -> Shape:
    """A bare tree's silhouette; also roots, coral, antlers or cracks."""
    return pieces(_boughs(x, y, height * 0.32, angle, height * 0.07, forks))


def foliage(p: Print, path: Path, radii: tuple[float, ...], colour: Colour) -> None:
    """A mass of leaves: black in its shadow, flecked with light."""
    crown = cumulus(path, radii)
    lie = heading(50, 70, 26)
    crown |= gouges(crown - crown.shrunk(8), lie, 0.8, 9, 14, spill=True)
    facing = Form(crown).facing(p.light) + noise(max(radii) * 0.6) * 0.5
    p.lay(crown, colour, line=1.8)
    p.shade(crown, 0.25 - facing * 0.5)
    p.ink(gouges(crown, lie, (0.25 - facing * 0.6).clip(0, 0.9), 9, 15), key=0.9)
    p.cut(gouges(crown, lie, facing * 0.45, 10, 13), depth=0.5)


def tree(p: Print, x: float, y: float, height: float, colour: Colour) -> None:
    """A broad-leaved tree."""
    at = Frame(x, y, height / 100, jitter(4))
    p.lay(branches(x, y, height * 0.9, forks=3), key=0.95)
    for path, r in (
        ("-18 -78, 0 -88, 18 -78", 15),
        ("4 -62, 30 -56", 14),
        ("-32 -54, -10 -60", 14),
    ):
        foliage(p, at(path), (r * at.size,), colour)


def leaf(p: Print, at: Frame, colour: Colour, width: float = 26) -> None:
    """A veined leaf, 100 long, from the frame's origin along its x."""
    blade = at.shape(f"0 0!, 36 {-width}, 100 -4!, 42 {width}")
    p.lay(blade, colour, line=min(2.8, 1 + at.size * 1.2))
    p.shade(blade & at.poly("0 0, 50 2, 100 -4, 100 60, 0 60"), 0.3)
    ribs = range(10, 80, 14) if at.size > 0.55 else ()
    veins = [
        f"{u} 1, {u + 10} {s * width * 0.5}, {u + 24} {s * width}" for u in ribs for s in (-1, 1)
    ]
    lines = [at(path) for path in ("0 0, 50 2, 98 -4", *veins)]
    p.ink(stroke(lines, min(3.2, 1.6 + at.size)) & blade, key=0.85)


def sprig(p: Print, path: Path, colour: Colour, count: int = 9, size: float = 50) -> None:
    """A stem with leaves to either side."""
    p.ink(stroke([path], (2 + size / 16, 2)), key=1)
    for index, (x, y, angle) in enumerate(spaced(path, count + 1)[1:], 1):
        turn = 0 if index == count else (-1) ** index * between(35, 60)
        leaf(p, Frame(x, y, size / 100 * between(0.8, 1.15), angle + turn), colour)


def grass(p: Print, area: Shape, colour: Colour, tone: Tone = 0.25, height: float = 24) -> None:
    """Blades over ground already laid, standing out above its edge."""
    tufts = noise(70, 26) * 0.25 + tone
    p.lay(gouges(area, heading(-92, 26, 40), tufts, 6 + height / 12, height, spill=True), colour)


def flowers(
    p: Print, count: int, box: tuple[float, float, float, float], colour: Colour, size: float = 9
) -> None:
    """Five-petalled flowers scattered in a box."""
    spots = [(x, y, size * between(0.6, 1.2)) for x, y in scatter(count, *box)]
    petals = (
        ring(*polar(x, y, r * 0.65, x + n * 72), r / 2) for x, y, r in spots for n in range(5)
    )
    p.lay(pieces(petals), colour, line=size / 9)
    p.ink(pieces(ring(x, y, r / 4) for x, y, r in spots), key=1)
