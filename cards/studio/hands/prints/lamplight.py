"""Light from a source, and the dark around it."""

from .blocks import Print
from .fields import halo, noise, wipe
from .flows import around, radiate
from .frames import Frame
from .gouge import gouges
from .inks import Colour
from .paths import Path, points
from .shapes import disc, poly, whole

LAMP = "#ffe27a"


def glow(
    p: Print, x: float, y: float, radius: float, colour: Colour = LAMP, *, rings: bool = False
) -> None:
    """A light that wipes away the dark, cut in rays or in rings. Lay its source afterwards."""
    reach, near = disc(x, y, radius), halo(x, y, radius)
    p.lay(reach, colour, amount=near**1.6 * 0.9)
    along = around(x, y) if rings else radiate(x, y)
    cuts = gouges(reach, along, near * (noise(50) * 0.2 + 0.55), 9, 30 + radius / 4)
    p.lay(cuts, colour, amount=0.8)
    p.cut(cuts, depth=near)


def beam(p: Print, outline: Path, colour: Colour = LAMP, strength: float = 0.6) -> None:
    """A shaft of light. Of its four corners, the first two are at the source."""
    a, b, c, d = points(outline)
    shaft, near, far = poly(outline), (a + b) / 2, (c + d) / 2
    widening = float(abs(complex(*(c - d))) / (abs(complex(*(a - b))) + 1e-6))
    apex = near - (far - near) / max(widening - 1, 0.02)
    fading = wipe(near[0], near[1], far[0], far[1], strength, strength * 0.3)
    p.lay(shaft, colour, amount=fading * 0.7)
    rays = gouges(shaft, radiate(apex[0], apex[1]), fading * (noise(90) * 0.25 + 0.7), 9, 170)
    p.lay(rays, colour, amount=0.8)


def gloom(p: Print, x: float, y: float, radius: float, strength: float = 1) -> None:
    """Darken all that is laid so far, away from a lamp, with rings of key line."""
    dark = (1 - halo(x, y, radius, radius * 0.25)) * strength
    p.shade(whole(), dark * 0.6)
    p.ink(gouges(whole(), around(x, y), dark**2 * 0.5 + noise(90) * 0.05 - 0.04, 10, 130), key=0.8)


def flame(p: Print, x: float, y: float, height: float, lean: float = 0) -> None:
    """A tongue of fire standing on a point."""
    at = Frame(x, y, height / 100, lean)
    p.lay(at.shape("0 2, -22 -22, -14 -56, 4 -100!, 10 -62, 24 -28"), "#f58a2c", line=height / 50)
    p.lay(at.shape("0 0, -14 -20, -6 -44, 2 -68!, 14 -26"), "#ffd84a")
    p.cut(at.shape("0 -2, -7 -14, 0 -36!, 7 -14"))
