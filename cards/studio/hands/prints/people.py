"""The rig's people, cut in the block: key lines, hatched cloth, and hair in white line."""

from collections.abc import Callable, Mapping

import numpy as np

from cards.studio.kit.colour import mix
from cards.studio.people import FEATURES, Figure, Part, simplified
from cards.studio.people.colours import colours_for

from .blocks import Print
from .flows import flow
from .inks import Colour, rgb
from .modelling import carve, model
from .shapes import Shape, pieces, stroke

KEYED = ("pupil", "lid", "glasses")
HAIRY = ("hair", "curl", "beard")
HATCHED_FROM = 230
DARK_BELOW = 0.27
# Key lines must show on the darkest skin, and the palest must differ from bare paper.
PRINTED_SKINS = {"pale": "#f0c9a4", "tan": "#cc9058", "brown": "#b0703e", "deep": "#925830"}


def person_shape(figure: Figure) -> Shape:
    """The whole silhouette, for a shadow, a reflection or a stencil."""
    return pieces(figure.silhouette())


def print_person(
    p: Print,
    figure: Figure,
    holding: Callable[[], object] | None = None,
    *,
    halo: float = 0,
    decorate: Callable[[str, Shape], object] | None = None,
    **colours: Colour,
) -> None:
    """Print a figure in colours given by role.

    `holding` prints a prop between the body and the near arm. `halo` clears a pale rim of that
    width, for a dark ground. `decorate(role, area)` is called after each piece, for patterns.
    """
    inks = colours_for({"white": "", "teeth": "", "glint": "", **_with_printable_skin(colours)})
    whole = person_shape(figure)
    if halo:
        p.lay(whole.grown(halo), "", amount=0.85)
    interior = whole.shrunk(_line_width(figure) * 1.5)
    for parts, then in ((figure.body, holding), (figure.front, None)):
        for part in parts:
            area = _area(part)
            if part.role in FEATURES:
                _feature(p, figure, part, area, inks)
            elif area.cover.any():
                _piece(p, figure, part, area, inks[part.role], interior)
                if decorate:
                    decorate(part.role, area)
        if then:
            then()


def print_extra(p: Print, figure: Figure, **colours: Colour) -> None:
    """A small figure for a crowd: flat inks inside one key line."""
    inks = colours_for(_with_printable_skin(colours))
    p.ink(person_shape(figure).grown(float(np.clip(figure.size / 110, 0.8, 1.8))), key=1)
    for part in simplified(figure).parts:
        p.lay(pieces(part.outlines), "key 1" if part.role in FEATURES else inks[part.role])


def _with_printable_skin(colours: Mapping[str, Colour]) -> dict[str, Colour]:
    skin = colours.get("skin", "golden")
    return {**colours, "skin": PRINTED_SKINS.get(skin, skin) if isinstance(skin, str) else skin}


def _area(part: Part) -> Shape:
    area = pieces(part.outlines)
    return area & pieces(part.inside) if part.inside else area


def _line_width(figure: Figure) -> float:
    return float(np.clip(0.7 + figure.size / 330, 1.2, 4.2))


def _is_dark(colour: Colour) -> bool:
    if not isinstance(colour, str):
        return False
    return float(rgb(colour).mean()) < DARK_BELOW if colour.startswith("#") else colour == "key 1"


def _piece(
    p: Print, figure: Figure, part: Part, area: Shape, colour: Colour, interior: Shape
) -> None:
    line, dark = _line_width(figure), _is_dark(colour) and part.role != "skin"
    glint = mix(colour, "#e8dcc0", 0.5) if isinstance(colour, str) and "#" in colour else ""
    seam = pieces(part.seam)
    left, top, right, bottom = area.bounds
    roomy = figure.size >= HATCHED_FROM and min(right - left, bottom - top) > 20
    along = flow(list(part.flow), 2) if part.flow and roomy else None
    if part.role == "skin":
        _skin(p, figure, area, colour, seam)
    elif not roomy or part.role in ("trim", "button", "band", "curl"):
        p.lay(area, colour)
    elif dark:
        carve(p, area, glint, along, ground=colour, shine=0.7, tone=0.02, gap=6, length=44, line=0)
    else:
        model(p, area, colour, along, line=0, shade=0.95, shine=0.7, gap=6, length=44)
    if part.far and part.role != "skin":
        p.ink(area, key=0.1)
    if part.folds and figure.size > 170:
        fine = part.role == "skin" or part.role in HAIRY
        folds = stroke(list(part.folds), line * (0.7 if fine else 1.15)) & area
        if dark:
            p.lay(folds, glint)
        else:
            p.ink(folds, key=0.9)
    width = line * (0.72 if part.role in ("skin", "trim", "button", *HAIRY) else 1)
    # A seam hides the line only within the body, never on its silhouette.
    p.ink(area.edge(width, p.towards_light(-1.4)) - (seam & interior), key=1)


def _skin(p: Print, figure: Figure, area: Shape, colour: Colour, seam: Shape) -> None:
    """Skin stays clean: hatching would read as stubble, so its shadow is a warm wash."""
    p.lay(area, colour)
    left, top, right, bottom = area.bounds
    shadow = (area | seam).lit(
        *p.towards_light(-min(right - left, bottom - top, figure.head_size) / 7)
    )
    p.ink(area, "#c88a6c", amount=shadow * 0.55)


def _feature(p: Print, figure: Figure, part: Part, area: Shape, inks: Mapping[str, Colour]) -> None:
    line = float(np.clip(figure.head_size / 52, 1.3, 6))
    if part.role in KEYED:
        p.lay(area, key=1)
    elif part.role == "wrinkle":
        p.ink(area, key=0.8)
    elif part.role == "cheek":
        p.lay(area, inks["cheek"], amount=area.soft(figure.head_size / 40) * 0.8)
    elif part.role == "nose":
        p.lay(area - pieces(part.seam), inks["nose"], amount=area.soft(figure.head_size / 40))
        p.ink(stroke(list(part.folds), line * 1.3), key=1)
    else:
        p.lay(area, inks[part.role])
        if part.role in ("brow", "mouth"):
            p.ink(area, key=0.55)
        elif part.role == "white":
            p.ink(stroke(list(part.folds), line * 0.6), key=0.9)
        elif part.role == "tear":
            p.outline(area, line * 0.5)
