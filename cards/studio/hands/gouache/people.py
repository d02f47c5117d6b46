"""The shared rig's people in gouache: modelled cloth and skin, and features dabbed on."""

from collections.abc import Mapping, Sequence

from cards.studio import kit
from cards.studio.kit import Drawing, Point
from cards.studio.kit.anatomy import Light, flick, modelled, path_of
from cards.studio.kit.faces import warm_shade
from cards.studio.kit.svg import define
from cards.studio.people import FEATURES, Figure, Part
from cards.studio.people.colours import colours_for
from cards.studio.people.curves import Curve


def paint_person(
    figure: Figure,
    light: Light,
    holding: Drawing = "",
    patterns: Mapping[str, Drawing] | None = None,
    **colours: str,
) -> Drawing:
    """Paint a figure in colours given by role.

    `holding` goes between the body and the near arm. `patterns` are clipped to a role's parts.
    """
    paints: dict[str, str] = colours_for(colours)
    prints = {role: kit.join(pattern) for role, pattern in (patterns or {}).items()}
    for parts, then in ((figure.body, holding), (figure.front, "")):
        for part in parts:
            if part.role in FEATURES:
                painted = _feature(part, paints[part.role], figure.head_size)
            else:
                pattern = prints.get(part.role, "")
                painted = _piece(part, paints[part.role], pattern, light, figure.size)
            yield kit.clip(_path(part.inside), painted) if part.inside else painted
        yield then


def _points(curve: Curve) -> list[Point]:
    return [(float(x), float(y)) for x, y in curve]


def _path(curves: Sequence[Curve]) -> str:
    return path_of(*map(_points, curves))


def _feature(part: Part, colour: str, head_size: float) -> Drawing:
    path = _path(part.outlines)
    if part.role in ("cheek", "shade"):
        return kit.fill(path, colour, 0.8, head_size / 40)
    if part.role == "nose":
        shadow = kit.fill(path, kit.darker(colour, 0.5), 0.6, head_size / 120)
        return kit.place(shadow, 0, head_size / 60), kit.fill(path, colour)
    return kit.fill(path, colour)


def _piece(part: Part, colour: str, pattern: str, light: Light, size: float) -> Drawing:
    path = _path(part.outlines)
    if part.role in ("trim", "button", "curl", "band"):
        return kit.stroke(path, light.shaded(colour), size / 400, 0.5), kit.fill(path, colour)
    if part.role == "skin":
        light = warm_shade(light)
    if part.far:
        colour = light.shaded(colour, 0.14)
    marks = kit.join(pattern, _strokes(part.folds, size / 130, light.shaded(colour, 0.6), 0.6))
    if part.role != "skin":
        marks += kit.join(_strokes(part.flow, size / 110, light.lit(colour, 0.5), 0.25))
    depth = size / (70 if part.role == "skin" else 45)
    body = modelled([_points(curve) for curve in part.outlines], colour, light, depth, marks)
    if not part.seam:
        return body
    seam = kit.fill(_path(part.seam), "#000000", 1, size / 150)
    mask = define("mask", "", kit.rect(-900, -900, 2600, 3000, "#ffffff") + seam)
    return kit.fill(path, colour), kit.clip(path, pattern), f'<g mask="{mask}">{body}</g>'


def _strokes(lines: Sequence[Curve], width: float, colour: str, opacity: float) -> Drawing:
    return [flick(_points(line), width, colour, opacity) for line in lines if len(line) > 1]
