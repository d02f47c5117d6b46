"""Solid things: a shape, a colour, and cuts that follow its form under the print's light."""

from .blocks import Print
from .fields import Tone, noise
from .flows import Direction, flow, heading
from .form import Form
from .gouge import gouges
from .inks import Colour
from .paths import Paths, beside, each
from .shapes import Shape, stroke

BLACK = "key 1"


def model(
    p: Print,
    area: Shape,
    colour: Colour,
    along: Direction | None = None,
    *,
    line: float = 3.6,
    shade: float = 1,
    shine: float = 1,
    tone: Tone = 0,
    gap: float = 6.5,
    length: float = 50,
    hatch: Colour = "key .9",
) -> None:
    """A coloured body in black line: hatched in shadow, nicked in the light. `tone` adds hatch."""
    form = Form(area)
    facing, along = form.facing(p.light), along or form.lengthwise()
    dark, bright = (0.22 - facing).clip(), (facing - 0.25).clip()
    p.lay(area, colour)
    p.shade(area, dark * (0.42 * shade))
    if shine:
        glints = gouges(area, along, bright * (0.42 * shine) + noise(30) * 0.05 - 0.03, gap, length)
        p.cut(glints, depth=0.6)
    p.ink(gouges(area, along, dark**1.2 * (0.6 * shade) + tone - 0.02, gap, length), hatch)
    if line:
        p.outline(area, line)


def carve(
    p: Print,
    area: Shape,
    glint: Colour,
    along: Direction | None = None,
    *,
    ground: Colour = BLACK,
    shine: float = 1,
    tone: Tone = 0.06,
    gap: float = 7,
    length: float = 50,
    line: float = 2,
) -> None:
    """A dark body in white line, with `glint` inside the cuts. `tone` adds cuts."""
    form = Form(area)
    light = (form.facing(p.light) + 0.25).clip() ** 1.3 * (0.48 * shine) + noise(28) * 0.06 + tone
    p.lay(area, ground)
    if ground == BLACK:
        p.shade(area, 0.6)
    p.lay(gouges(area, along or form.lengthwise(), light, gap, length), glint)
    if line:
        p.outline(area, line)


def shaggy(area: Shape, along: Direction, length: float = 20) -> Shape:
    """A shape with tufts standing out of its outline."""
    rim = area.grown(length / 7) - area.shrunk(9)
    return area | gouges(rim, along * heading(0, 32, 14), 0.65, 5 + length / 20, length, spill=True)


def fur(
    p: Print,
    area: Shape,
    colour: Colour,
    along: Direction | None = None,
    *,
    dark: bool = False,
    length: float = 26,
    tone: Tone = 0.1,
) -> None:
    """A coat of fur. If `dark` it is black, and the colour is that of its glints."""
    lie = (along or Form(area).lengthwise()) * heading(0, 14, 24)
    coat = shaggy(area, lie, length * 0.8)
    if dark:
        carve(p, coat, colour, lie, shine=0.62, tone=tone * 0.4, gap=6.5, length=length, line=0)
    else:
        model(p, coat, colour, lie, tone=noise(30) * 0.08 + tone, length=length, line=2)


def cloth(p: Print, area: Shape, colour: Colour, folds: Paths, *, line: float = 3) -> None:
    """Drapery: each fold is a key stroke between a hatched hollow and a gleam."""
    along = flow(folds, 3)
    hollow = stroke(folds, 26).moved(*p.towards_light(-5)).soft(6)
    ridge = stroke(folds, 16).moved(*p.towards_light(14)).soft(4)
    model(p, area, colour, along, line=line, shade=0.7, shine=0.5, tone=hollow * 0.3, length=80)
    p.shade(area, hollow * 0.35)
    p.cut(gouges(area, along, ridge * 0.45 - 0.04, 6.5, 80), depth=0.55)
    p.ink(stroke([beside(fold, 1) for fold in each(folds)], 3.6) & area, key=1)


def shadow(p: Print, area: Shape, angle: float = 0, strength: float = 1) -> None:
    """A cast shadow: a wash, with hatching that thins towards its edge."""
    core = area.soft(7)
    p.shade(area.grown(10), core * (0.35 * strength))
    cuts = gouges(area.grown(10), heading(angle, 4), core * (0.5 * strength), 6.5, 70)
    p.shade(cuts, 1)
    p.ink(cuts, key=0.3 * strength)


def part(p: Print, area: Shape, width: float = 2.5, colour: Colour = "") -> None:
    """Clear a thin halo for a thing about to be laid, so that dark does not vanish into dark."""
    p.lay(area.grown(width), colour, amount=0.85)


def hatch(
    p: Print,
    area: Shape,
    colour: Colour,
    along: Direction,
    tone: Tone = 0.3,
    gap: float = 8,
    length: float = 70,
) -> None:
    """Cuts of another colour across something already laid."""
    p.lay(gouges(area, along, tone, gap, length), colour)
