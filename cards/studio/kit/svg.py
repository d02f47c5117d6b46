"""The canvas, and what can be done to any drawing: place, fade, blur and clip it."""

import hashlib
import re
from collections.abc import Iterable
from typing import TypeAlias

WIDTH = 800
HEIGHT = 1200

Drawing: TypeAlias = Iterable["str | Drawing"]
"""SVG markup back to front: a string, or lists, tuples and generators of it, nested at will."""

# Keyed by a hash of their content, so one scene's entries cannot change another's picture.
_definitions: dict[str, str] = {}


def define(tag: str, attributes: str, content: str) -> str:
    """Register a gradient, filter or clip path, and return its `url(#id)`."""
    key = "d" + hashlib.blake2b(f"{tag}{attributes}{content}".encode(), digest_size=6).hexdigest()
    _definitions[key] = f'<{tag} id="{key}" {attributes}>{content}</{tag}>'
    return f"url(#{key})"


def join(*drawings: Drawing) -> str:
    """Flatten drawings into one string."""
    return "".join(part if isinstance(part, str) else join(*part) for part in drawings)


def _definitions_in(markup: str) -> set[str]:
    """With those that they use in turn, as a mask may use a blur."""
    keys = set(re.findall(r"url\(#(d[0-9a-f]{12})\)", markup))
    return keys.union(*(_definitions_in(_definitions[key]) for key in keys))


def document(drawing: Drawing) -> str:
    """A whole SVG file, with only the definitions that the drawing uses."""
    body = join(drawing)
    used = sorted(_definitions_in(body))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" '
        f'width="{WIDTH}" height="{HEIGHT}">'
        f"<defs>{''.join(_definitions[key] for key in used)}</defs>{body}</svg>"
    )


def opacity_attribute(opacity: float) -> str:
    """The attribute for an opacity, or nothing when opaque."""
    return f' opacity="{opacity:.2f}"' if opacity < 1 else ""


def place(
    drawing: Drawing,
    x: float = 0,
    y: float = 0,
    scale: float = 1,
    angle: float = 0,
    *,
    flip: bool = False,
    squash: float = 1,
    opacity: float = 1,
) -> str:
    """Move a drawing's origin to (x, y), turned clockwise in degrees; `squash` scales height."""
    size = f"{-scale if flip else scale:.3f} {scale * squash:.3f}"
    transform = f"translate({x:.1f} {y:.1f}) rotate({angle:.1f}) scale({size})"
    return f'<g transform="{transform}"{opacity_attribute(opacity)}>{join(drawing)}</g>'


def turned(drawing: Drawing, angle: float, x: float, y: float) -> str:
    """Turn a drawing clockwise about the point (x, y)."""
    return f'<g transform="rotate({angle:.1f} {x:.1f} {y:.1f})">{join(drawing)}</g>'


def mirrored(drawing: Drawing, x: float = 0) -> str:
    """A drawing together with its reflection in the vertical line at x."""
    half = join(drawing)
    return half + place(half, 2 * x, flip=True)


def faded(drawing: Drawing, opacity: float) -> str:
    """Make a drawing translucent as a whole."""
    return f"<g{opacity_attribute(opacity)}>{join(drawing)}</g>"


def blurred(drawing: Drawing, radius: float) -> str:
    """Soften a drawing. Each blur is slow, so blur a group rather than its members."""
    if not radius:
        return join(drawing)
    region = 'filterUnits="userSpaceOnUse" x="-700" y="-900" width="2000" height="2400"'
    effect = f'<feGaussianBlur stdDeviation="{radius:.2f}"/>'
    url = define("filter", f'{region} color-interpolation-filters="sRGB"', effect)
    return f'<g filter="{url}">{join(drawing)}</g>'


def clip(path: str, *drawings: Drawing) -> str:
    """Show drawings only inside a path."""
    url = define("clipPath", "", f'<path d="{path}"/>')
    return f'<g clip-path="{url}">{join(drawings)}</g>'
