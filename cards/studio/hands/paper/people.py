"""The rig's people in cut paper: swollen and scored cloth, curled hair, and pasted features."""

from collections.abc import Callable, Mapping

import numpy as np

from cards.studio.people import FEATURES, Figure, Part, simplified
from cards.studio.people.colours import colours_for
from cards.studio.people.curves import ribbon

from .box import Box
from .papers import Paper
from .piece import Finish

PLEATED = ("top", "skirt", "cloak", "apron", "hair", "beard", "hat", "band")
QUILLED_FROM = 70


def cut_person(
    box: Box,
    figure: Figure,
    holding: Callable[[], object] | None = None,
    *,
    glow: float = 0,
    **papers: Paper,
) -> None:
    """Cut a figure on the current sheet, from papers given by role.

    `holding` cuts a prop between the body and the near arm. `glow` lifts it out of a dark scene.
    """
    stock = colours_for(papers)
    for parts, then in ((figure.body, holding), (figure.front, None)):
        for part in parts:
            if part.role in FEATURES:
                _feature(box, figure, part, stock, glow)
            else:
                _piece(box, figure, part, stock[part.role], glow)
        if then:
            then()


def cut_extra(box: Box, figure: Figure, **papers: Paper) -> None:
    """A small figure for a crowd: a few flat pieces that cast one shadow."""
    stock = colours_for(papers)
    box.cut(figure.silhouette(), stock["top"], gap=1.5)
    for part in simplified(figure).parts:
        box.mark(list(part.outlines), stock[part.role], edge=0 if part.role in FEATURES else 0.3)


def _piece(box: Box, figure: Figure, part: Part, paper: Paper, glow: float) -> None:
    outlines, skin = list(part.outlines), part.role == "skin"
    gap = float(np.clip(figure.size / 300, 0.7, 4))
    finish: Finish = {"gap": gap, "glow": glow, "edge": 0.6}
    if part.inside:
        finish["inside"] = list(part.inside)
    pleated = part.role in PLEATED and len(part.folds) > 0 and not part.seam
    if skin:
        # Faces lie in the shadow of hair and hats, so they are lit a little from within.
        finish |= {"puff": 0.42, "fibre": 0.6, "edge": 0.3, "glow": glow + 0.03}
    elif part.role in ("trim", "button", "curl"):
        finish |= {"gap": gap * 0.4, "puff": 0.3}
    elif pleated:
        finish |= {"score": list(part.folds), "fold": 0.5, "puff": 0.35}
    elif part.flow:
        finish |= {"score": list(part.flow), "fold": 0.3, "puff": 0.35}
    else:
        finish |= {"puff": 0.4, "gap": gap * 0.7}
    if part.seam:
        box.cut(outlines, paper, holes=list(part.seam), gap=finish["gap"], edge=0)
        finish |= {"shadow": 0, "edge": finish["edge"] * 0.5}
    box.cut(outlines, paper, **finish)
    if part.role == "curl" and figure.head_size > QUILLED_FROM and isinstance(paper, str):
        box.quill(list(part.folds), paper.split()[0], figure.head_size / 45, 0.9)
    elif part.folds and not pleated and figure.size > 260:
        width = figure.size / 480 + 0.5
        creases = [ribbon(fold, width * 0.4, width, width * 0.4) for fold in part.folds]
        box.mark(creases, "#3a1a18", inside=outlines, sheer=0.6)


def _feature(box: Box, figure: Figure, part: Part, stock: Mapping[str, Paper], glow: float) -> None:
    outlines, paper = list(part.outlines), stock[part.role]
    finish: Finish = {"fibre": 0.4, "glow": glow + 0.03}
    if part.inside:
        finish["inside"] = list(part.inside)
    raised = figure.head_size / 170
    if part.role == "nose":
        box.cut(outlines, paper, holes=list(part.seam), gap=raised * 1.3, edge=0, shadow=0.9)
        finish |= {"puff": 0.45}
    elif part.role in ("brow", "glasses", "tear"):
        finish |= {"gap": raised * 0.5, "shadow": 0.6, "edge": 0.2}
    elif part.role in ("white", "teeth", "glint"):
        finish["glow"] = glow + 0.25
    elif part.role == "cheek":
        finish["sheer"] = 0.3
    box.mark(outlines, paper, **finish)
