"""Hands, 100 long from a wrist at the origin, pointing right with the thumb uppermost."""

from functools import cache

from .curves import Curve, Vector, loop, oval, ribbon, spline, vector, weld
from .parts import Part
from .poses import Grip

PALM = "-14 -13!, 6 -14, 26 -20, 50 -18, 55 0, 49 19, 24 20, 4 14, -14 13!"
EDGE_ON = "-14 -13!, 8 -13, 30 -14, 54 -9, 56 6, 40 15, 20 16, 2 13, -14 13!"

# The palm, the fingers from the little one up, then the thumb.
# fmt: off
SHAPES: dict[Grip, tuple[str, ...]] = {
    "open": (PALM, "42 13, 60 27, 75 38", "46 5, 70 13, 92 19", "48 -4, 76 -5, 100 -5",
             "44 -12, 69 -22, 90 -30", "14 -6, 30 -29, 47 -46"),
    "relaxed": (PALM, "44 13, 63 20, 78 20", "46 5, 72 10, 89 6", "48 -4, 76 -1, 95 -8",
                "44 -12, 72 -13, 90 -23", "14 -6, 34 -25, 56 -33"),
    "flat": (PALM, "44 13, 64 15, 81 14", "46 5, 72 5, 94 4", "48 -4, 76 -5, 100 -6",
             "44 -12, 72 -15, 93 -17", "14 -6, 34 -25, 56 -33"),
    "cup": (EDGE_ON, "42 9, 68 12, 88 4", "44 5, 74 5, 96 -8", "46 0, 74 -2, 94 -19",
            "44 -4, 68 -10, 83 -27", "14 -4, 30 -22, 48 -34"),
    "point": (PALM, "42 15, 56 18, 52 22", "44 7, 63 9, 60 14", "46 -2, 67 -1, 65 4",
              "42 -12, 74 -15, 104 -16", "14 -6, 34 -23, 52 -27"),
    "hold": (PALM, "24 17, 40 21, 51 20", "28 7, 46 9, 58 9", "30 -4, 48 -3, 61 -3",
             "32 -14, 48 -16, 59 -15", "8 -6, 22 -25, 44 -29"),
    "pinch": (PALM, "42 14, 62 29, 80 34", "46 6, 72 15, 92 12", "48 -2, 76 1, 93 -9",
              "44 -10, 70 -14, 80 -33", "14 -6, 42 -32, 72 -39"),
}
# fmt: on

HELD_AT: dict[Grip, Vector] = {
    "point": vector(104, -16),
    "pinch": vector(78, -37),
    "hold": vector(42, 0),
}


def held_at(grip: Grip) -> Vector:
    """Where a prop belongs: the palm, or the tips of the fingers that point or pinch."""
    return HELD_AT.get(grip, vector(48, 0))


@cache
def hand_part(grip: Grip) -> Part:
    palm, *digits = SHAPES[grip]
    pieces: list[Curve] = [loop(palm)]
    paths = [spline(digit) for digit in digits]
    for index, path in enumerate(paths):
        root, tip = (21.0, 11.5) if index == 4 else (13.0, 10.0)
        pieces += [ribbon(path, root, tip + 2, tip), oval(path[-1], tip / 2)]
    between = [((paths[i] + paths[i + 1]) / 2)[3:] for i in range(3)]
    if grip == "hold":
        between.append(spline("20 -10, 30 -20, 48 -22"))
    return Part("skin", weld(pieces, 1.0), folds=between, seam=[oval((-10, 0), 20)])
