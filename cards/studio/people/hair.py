"""Hair and beards, in the head's own units. A hairline wraps round the skull to suit the view."""

from dataclasses import dataclass

import numpy as np

from .curves import (
    Curve,
    Vector,
    bow,
    evenly,
    loop,
    oval,
    ribbon,
    rippled,
    scalloped,
    spline,
    turned,
    unit,
    vector,
    way,
    weld,
)
from .faces import HEAD_SHAPES, MIDLINE, Face
from .parts import Part
from .person import Hair
from .poses import View

TURNS: dict[View, float] = {"front": 0, "quarter": 26, "profile": 78, "back": 180}
SKULL_CENTRE = vector(-2, -8)

# Each is "bearing from the nose, height", from the middle of the brow round to the nape.
BARBERED = "0 -31, 30 -31, 48 -24, 58 -10, 68 -4, 74 8, 82 8, 88 -2, 104 0, 122 22, 180 30"
SWEPT = "0 -35, 16 -30, 40 -20, 62 -6, 80 2, 100 4, 122 22, 180 28"
FRINGED = "0 -17, 30 -17, 50 -15, 60 0, 66 34, 90 40, 180 42"
CURTAINED = "0 -36, 14 -29, 38 -18, 58 0, 70 26, 90 36, 180 40"
MOPPED = "0 -25, 30 -24, 52 -16, 66 -4, 76 4, 88 -2, 104 2, 122 22, 180 30"


@dataclass(frozen=True)
class Style:
    hairline: str
    volume: float
    fall: float = 0  # how far loose hair hangs


STYLES: dict[Hair, Style] = {
    "short": Style(BARBERED, 5),
    "tousled": Style(MOPPED, 6),
    "quiff": Style(BARBERED, 4),
    "cropped": Style(BARBERED, 2),
    "bob": Style(FRINGED, 8, 42),
    "long": Style(CURTAINED, 6, 115),
    "wavy": Style(CURTAINED, 8, 135),
    "bun": Style(SWEPT, 6),
    "topknot": Style(SWEPT, 4),
    "ponytail": Style(SWEPT, 5),
    "pigtails": Style(MOPPED, 5),
    "braid": Style(SWEPT, 5),
    "curls": Style(MOPPED, 9),
    "afro": Style(BARBERED, 22),
    "puffs": Style(SWEPT, 3),
    "locs": Style(SWEPT, 7, 90),
}


def on_skull(view: View, bearing: float, y: float, out: float = 0) -> Vector:
    radius = 43 * np.sqrt(1 - min(max(-8 - y, 0) / 46, 0.95) ** 2) + out
    radius -= max(y - 4, 0) ** 2 * 0.016 if y < 31 and abs(bearing) > 104 else 0
    shift = 0 if view in ("front", "back") else -2.5
    return vector(shift + radius * np.sin(np.radians(bearing + TURNS[view])), y)


def cap_edges(view: View, hairline: str, volume: float) -> tuple[Curve, Curve]:
    """The visible hairline from left to right, and the dome that returns over the top."""
    knots = np.array([knot.split() for knot in hairline.split(",")], float)
    bearings = np.linspace(-90, 90, 61) - TURNS[view]
    heights = np.interp(np.abs((bearings + 180) % 360 - 180), knots[:, 0], knots[:, 1])
    edge = np.array([on_skull(view, b, y) for b, y in zip(bearings, heights, strict=True)])
    ends = [np.degrees(np.arcsin(np.clip((y + 8) / 47, -1, 0.72))) for y in heights[[-1, 0]]]
    angles = np.linspace(ends[0], -180 - ends[1], 50)
    swell = np.minimum(np.sin(np.linspace(0.12, np.pi - 0.12, 50)) * 3, 1) * volume
    centre = vector(on_skull(view, -TURNS[view], 0)[0], -8)
    dome = np.array([centre + way(a) * (43 + s) for a, s in zip(angles, swell, strict=True)])
    hanging = dome[:, 1] > -8
    dome[hanging, 0] = centre[0] + np.sign(dome[hanging, 0]) * np.maximum(
        np.abs(dome[hanging, 0] - centre[0]), (40 + swell[hanging]) if heights.max() > 33 else 0
    )
    if view != "front" and 12 < edge[0, 1] < 33:
        dome[-6:] = np.linspace(dome[-7], edge[0], 7)[1:]
    return edge, dome


def hair(face: Face, hang: Vector) -> tuple[list[Part], list[Part]]:
    """What lies behind the body, and what lies on the head. Loose hair falls along `hang`."""
    name, view = face.person.hair, face.view
    if name == "bald":
        return [], []
    if name in ("balding", "wild"):
        return [], _tonsure(view, name == "wild")
    style = STYLES[name]
    hatted = face.person.hat is not None
    edge, dome = cap_edges(view, style.hairline, min(style.volume, 6) if hatted else style.volume)
    behind = _loose(name, view, style.fall, hang) + _tied(name, view, hang, hatted)
    if name in ("curls", "afro"):
        return behind, _curly(np.vstack([edge, dome]), 9.5 if name == "curls" else 8.5)
    crown = on_skull(view, -18 if style.hairline == BARBERED else 0, -47)
    if view == "profile":
        crown = vector(14, -50)
    strands = [_strand(crown, end) for end in evenly(edge, 13)]
    cap = [np.vstack([edge, dome])]
    on_head = [Part("hair", cap, strands[1:-1] if name != "cropped" else (), strands)]
    if name == "tousled":
        on_head += _tufts(crown, edge, dome, hatted)
    if name in ("short", "quiff") and view != "back" and not hatted:
        on_head += _forelock(view, 12 if name == "quiff" else 0)
    return ([], on_head + behind) if view == "back" else (behind, on_head)


def _strand(root: Vector, end: Vector) -> Curve:
    return bow(root, (end[0] + (end[0] - root[0]) * 0.08, root[1] + (end[1] - root[1]) * 0.12), end)


def lock(path: Curve, *widths: float) -> Part:
    return Part("hair", [ribbon(path, *widths)], [path[2:-2]], [path])


def _tufts(crown: Vector, edge: Curve, dome: Curve, hatted: bool) -> list[Part]:
    found = []
    for index, root in enumerate([] if hatted else evenly(dome, 9, 0.08, 0.92)):
        out = unit(root - SKULL_CENTRE)
        sweep = vector(out[1], -out[0]) * (1 if index > 2 else -1)
        found.append(lock(bow(root - out * 16, root, root + out * 7 + sweep * 13), 14, 15, 0.5))
    fringe = edge[edge[:, 1] < -10]
    for index, end in enumerate(evenly(fringe, 5) if len(fringe) else []):
        found.append(lock(_strand(crown, end + vector(3, 6 + index % 2 * 3)), 6, 16, 13, 0.5))
    return found


def _forelock(view: View, rise: float) -> list[Part]:
    root = on_skull(view, -48, -36)
    tip = vector(min(MIDLINE[view] + 33, 46) + rise * 0.3, -24 - rise * 2.2)
    return [
        lock(bow(root, (root + tip) / 2 - (0, arch + rise * 0.6), tip - (back, back / 4)), 5, 17, 1)
        for arch, back in ((26, 5), (10, 0))
    ]


def _curly(cap: Curve, size: float) -> list[Part]:
    rim = evenly(np.vstack([cap, cap[:1]]), 30)
    rim = rim + (vector(-4, -34) - rim) * 0.1
    inner = [(point + vector(-4, -44)) / 2 for point in rim[::3] if point[1] < -5]
    curls = [
        _curl(at, size * (1 + 0.18 * np.sin(i * 2.4)), i) for i, at in enumerate([*inner, *rim])
    ]
    return [Part("hair", [cap]), *curls]


def _curl(at: Vector, size: float, index: int) -> Part:
    coil = [at + way(index * 70 + t * 560) * size * (0.8 - 0.68 * t) for t in np.linspace(0, 1, 30)]
    return Part("curl", [oval(at, size)], [np.array(coil)])


def _trailing(root: Vector, start: Vector, hang: Vector, reach: float) -> Curve:
    turn = root + start * reach * 0.4
    return bow(root, turn, turn + hang * reach * 0.68, 30)


def _loose(name: Hair, view: View, fall: float, hang: Vector) -> list[Part]:
    if not fall:
        return []
    left, right = (-40, 6) if view == "profile" else (-38, 30 if view == "quarter" else 38)
    if name == "bob":
        mass = loop([(left - 8, -10), (right + 10, -10), (right + 11, 32), (right, 44),
                     (left, 44), (left - 11, 32)])  # fmt: skip
        return [Part("hair", [mass], far=True)]
    count, width = (11, 11) if name == "locs" else (6, 27)
    found = []
    for index, x in enumerate(np.linspace(right, left, count)):
        start = unit(vector(x / 130, 1) + hang * 0.5)
        fanned = turned(hang, (index / (count - 1) - 0.5) * -46 * hang[0])
        path = _trailing(
            vector(x, -16), start, fanned, (fall + 16) * (1 + 0.1 * np.sin(index * 2.2))
        )
        path = rippled(path, 1.9 if name == "wavy" else 1, 10 if name == "wavy" else 5, index * 0.5)
        tip = width * 0.7 if name == "locs" else 1
        found.append(lock(path, width * 0.7, width, width, width * 0.8, tip))
    return found


def _tied(name: Hair, view: View, hang: Vector, hatted: bool) -> list[Part]:
    back = {"front": 0.0, "quarter": -0.75, "profile": -1.0, "back": 0.0}[view]
    if name in ("bun", "topknot") and not hatted:
        at = vector(back * 46, -58 - back * 24) if name == "bun" else vector(back * 14, -63)
        return [_curl(at, 20, 0)]
    if name == "puffs":
        places = ((-36, -46), (36 + back * 22, -48 + back * 6))
        puffs = [scalloped(oval(at, 20), 11, 3.5) for at in places]
        return [Part("curl", [puff], _curl(puff.mean(0), 20, 0).folds) for puff in puffs]
    if name == "ponytail":
        root = vector(-34 + back * 6, -34)
        return [
            lock(rippled(_trailing(root, way(angle), hang, reach), 1, 7), 8, 24, 19, 1)
            for angle, reach in ((208, 92), (186, 106), (168, 84))
        ]
    if name == "pigtails":
        return [
            lock(_trailing(vector(side * 38, -14), vector(side, -0.3), hang, reach), 7, 22, 15, 1)
            for side in ((-1,) if view == "profile" else (-1, 1))
            for reach in (66, 50)
        ]
    if name == "braid":
        path = evenly(_trailing(vector(-36, 8), unit(vector(-0.5, 1) + hang), hang, 120), 12)
        found = [lock(bow(path[-2], path[-1], path[-1] * 3 - path[-2] * 2), 6, 13, 1)]
        for index in range(10, -1, -1):
            step = path[index + 1] - path[index]
            angle = np.degrees(np.arctan2(step[1], step[0])) + (-1) ** index * 32
            found.append(Part("hair", [oval(path[index], 12 - index * 0.3, 7.5, angle)]))
        return found
    return []


def _tonsure(view: View, wild: bool) -> list[Part]:
    roots = {"profile": (-22, -32), "quarter": (-34, 37)}.get(view, (-37, 37))
    found = []
    for x in roots:
        side = 1 if x > 0 else -1
        for y, angle in ((2, 50), (-6, 22), (-14, -4), (-22, -34)):
            root = vector(x + side * y * 0.2 - side * 3, y)
            out = way(angle + (0 if wild else 35)) * (side, 1) * (36 if wild else 19)
            tip = root + out - (0, 9 if wild else -3)
            found.append(lock(bow(root, root + out * 0.6, tip), 9, 14, 1))
    return found


def beard(face: Face, hang: Vector) -> tuple[list[Part], list[Part]]:
    """What lies under the mouth, and the moustache that lies over it."""
    name, view = face.person.beard, face.view
    if name is None or view == "back":
        return [], []
    middle = min(MIDLINE[view], 37)
    whiskers = []
    for side in (-1,) if view == "profile" else (-1, 1):
        reach = side * (0.8 if side > 0 and middle else 1)
        curled = "0 0, 10 2, 21 2, 27 -7" if name == "handlebar" else "0 0, 9 1, 16 4, 20 10"
        path = spline(curled) * (reach, 1) + (middle + (7 if view == "profile" else 1), 26)
        whiskers.append(Part("beard", [ribbon(path, 5, 9, 6, 0.8)], flow=[path]))
    if name in ("moustache", "handlebar"):
        return [], whiskers
    if name == "goatee":
        path = spline(
            [(middle - 1, face.chin - 9), (middle, face.chin + 4), (middle + 5, face.chin + 20)]
        )
        return [Part("beard", [ribbon(path, 12, 17, 1)], [path], [path])], whiskers
    jaw = HEAD_SHAPES[face.person.head][1] * 0.6
    grown = {"short": 6, "full": 26, "long": 85}[name]
    left, right = {"front": (-38, 38), "quarter": (-31, 40), "profile": (-3, 41)}[view]
    tip = vector(middle * 0.85, face.chin) + unit(hang + vector(0.2, 1)) * grown
    full = min(grown, 26) * 0.2 + jaw
    top_right = (right, 26 if view == "profile" else 10)
    one = spline(
        [
            (left, 6),
            (left + 2 - full, 30),
            ((left + tip[0]) / 2 - 9 - full, (34 + tip[1]) / 2 + 5),
            tip,
        ]
    )
    other = spline(
        [
            top_right,
            (right - 1 + full, 32),
            ((right + tip[0]) / 2 + 6 + full * 0.6, (34 + tip[1]) / 2 + 4),
            tip,
        ]
    )
    cheek = spline(
        [
            top_right,
            ((right + middle) / 2, 25),
            (middle - 2, 25),
            (middle - 18 if middle < 30 else 18, 25),
            (left + 7, 16),
            (left + 5, 5),
        ]
    )
    strands = [(one * (1 - t) + other * t)[9:] for t in np.linspace(0.1, 0.9, 7)]
    mass = weld([np.vstack([one, other[::-1], cheek])], 1)
    return [Part("beard", mass, strands, strands)], whiskers
