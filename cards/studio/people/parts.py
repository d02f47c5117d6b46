"""What the rig hands to a painter: outlines with roles, from back to front."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from .curves import Curve

Role = Literal[
    "skin", "hair", "curl", "beard", "top", "shirt", "legs", "skirt", "shoes", "trim", "button",
    "apron", "cloak", "scarf", "hat", "band",
    "nose", "cheek", "shade", "white", "iris", "pupil", "glint", "lid", "brow", "mouth", "lip",
    "teeth", "tongue", "wrinkle", "tear", "glasses",
]  # fmt: skip

FEATURES: frozenset[Role] = frozenset({
    "nose", "cheek", "shade", "white", "iris", "pupil", "glint", "lid", "brow", "mouth", "lip",
    "teeth", "tongue", "wrinkle", "tear", "glasses",
})  # fmt: skip


@dataclass(frozen=True)
class Part:
    """One piece of a figure.

    `folds` are open lines drawn on it, and `flow` lines run along its form, for a score or for
    hatching. It shows only `inside` those outlines, if there are any. Within `seam` it melts
    into the piece below, so it has no edge or shadow there.
    """

    role: Role
    outlines: Sequence[Curve]
    folds: Sequence[Curve] = ()
    flow: Sequence[Curve] = ()
    inside: Sequence[Curve] = ()
    seam: Sequence[Curve] = ()
    far: bool = False

    def moved(self, move: Callable[[Curve], Curve]) -> "Part":
        outlines, folds, flow, inside, seam = (
            [move(curve) for curve in curves]
            for curves in (self.outlines, self.folds, self.flow, self.inside, self.seam)
        )
        return Part(self.role, outlines, folds, flow, inside, seam, self.far)


def all_moved(parts: Sequence[Part], move: Callable[[Curve], Curve]) -> list[Part]:
    return [part.moved(move) for part in parts]
