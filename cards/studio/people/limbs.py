"""Arms and legs as single flowing silhouettes, with their sleeves, trousers and shoes."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from .curves import (
    Curve,
    bow,
    eased,
    loop,
    normals,
    oval,
    ribbon,
    spline,
    strip,
    turned,
    unit,
    vector,
    weld,
)
from .parts import Part, Role
from .person import Garment, Legwear, Person, Sleeves
from .skeleton import ANKLE, Limb

# Widths from root to end, in the build's limb widths.
BARE_ARM = (1.0, 0.95, 0.8, 0.7, 0.78, 0.6, 0.47)
SLEEVES: dict[Sleeves, tuple[int, tuple[float, ...]]] = {
    "long": (39, (1.14, 1.14, 1.04, 1.0, 1.02, 0.9, 0.7)),
    "rolled": (24, (1.14, 1.18, 1.1, 1.05, 1.05, 1, 1)),
    "short": (13, (1.14, 1.25, 1.3, 1.3, 1.3, 1.3, 1.3)),
    "puff": (12, (1.3, 1.85, 0.8, 0.8, 0.8, 0.8, 0.8)),
    "wide": (37, (1.14, 1.15, 1.2, 1.35, 1.65, 2.0, 2.4)),
}
USUAL_SLEEVES: dict[Garment, Sleeves] = {
    "dress": "puff", "robe": "wide", "leotard": "none", "overalls": "rolled"
}  # fmt: skip
USUAL_LEGWEAR: dict[Garment, Legwear] = {
    "dress": "bare", "gown": "tights", "robe": "tights", "leotard": "tights", "tunic": "tights"
}  # fmt: skip
# The front and the back of a leg, as half widths.
SHIN = (0.86, 0.84, 0.66, 0.52, 0.42, 0.33, 0.28)
CALF = (0.86, 0.74, 0.56, 0.44, 0.62, 0.42, 0.27)
TROUSERS: dict[Legwear, tuple[int, tuple[float, ...]]] = {
    "trousers": (40, (0.92, 0.88, 0.76, 0.66, 0.64, 0.56, 0.52)),
    "baggy": (38, (0.95, 1.05, 1.05, 1.0, 1.0, 0.9, 0.34)),
    "shorts": (17, (0.92, 0.92, 0.88, 0.88, 0.88, 0.88, 0.88)),
}
SHOE = (
    "-2.1 -1.2!, 1.9 -1.2!, 3.4 0.8, 7.6 1.8, 9 3.2, 7.6 3.7!, 2 3.7, 0.4 3.1!, 0.2 3.7!, "
    "-2.7 3.7!, -2.8 1.4"
)
BARE_FOOT = (
    "-1.7 -2!, 1.7 -2!, 3 0.6, 6.6 2.2, 8.4 2.9, 7.6 3.7, 3.6 3.6, 1.4 3.2, -1.4 3.7, -2.5 2.2"
)


def _sides(path: Curve, front: Sequence[float], back: Sequence[float], size: float) -> list[Curve]:
    across = normals(path) * size
    return [path + across * eased(front, len(path)), path - across * eased(back, len(path))]


def _creases(limb: Limb, width: float) -> list[Curve]:
    """Cloth bunches in the crook of a bent joint."""
    if abs(limb.bend) < 22:
        return []
    path = limb.path
    crook = unit(unit(limb.root - limb.joint) + unit(limb.end - limb.joint))
    start, along = path[21] + crook * width * 0.5, unit(path[24] - path[18])
    return [
        bow(start, start - crook * width * 0.3, start - crook * width * 0.55 + along * width * side)
        for side in (-0.35, 0.4)
    ]


def arm(person: Person, limb: Limb, hand: Part, far: bool) -> list[Part]:
    size, path = person.frame.limb, limb.path
    sleeves = person.sleeves or USUAL_SLEEVES.get(person.garment, "long")
    seam = [] if far else [oval(limb.root, size * 1.05)]
    found = [replace(hand, far=far)]
    if sleeves != "long":
        one, other = _sides(path, BARE_ARM, BARE_ARM, size / 2)
        pieces = [*strip(one, other), oval(limb.root, size / 2), oval(limb.end, size * 0.24)]
        bare = weld(pieces[14:-2] + pieces[-1:] if sleeves == "wide" else pieces, 0.3)
        found.insert(0, Part("skin", bare, flow=[path], seam=seam, far=far))
    if sleeves == "none":
        return found
    end, widths = SLEEVES[sleeves]
    one, other = (side[: end + 1] for side in _sides(path, widths, widths, size / 2))
    cloth = weld([*strip(one, other), oval(limb.root, size * widths[0] / 2)], 0.35)
    role: Role = "shirt" if person.garment in ("waistcoat", "overalls") else "top"
    folds = _creases(limb, size) if end > 30 else []
    found.append(Part(role, cloth, folds, [path[: end + 1]], seam=seam, far=far))
    cuff = float(np.linalg.norm(one[-1] - other[-1])) * 1.08
    if sleeves != "short":
        band = ribbon(path[end - (3 if sleeves == "rolled" else 2) : end + 1], cuff, cuff)
        found.append(Part(role if sleeves == "rolled" else "trim", [band], far=far))
    return found


def legwear_of(person: Person) -> Legwear:
    return person.legwear or USUAL_LEGWEAR.get(person.garment, "trousers")


def leg_girth(person: Person) -> float:
    return person.frame.limb * 0.7 + person.frame.widths[0] * 0.095


def leg(person: Person, limb: Limb, seat: Curve, foot: Part, far: bool) -> list[Part]:
    size, path, legwear = leg_girth(person), limb.path, legwear_of(person)
    seam = [] if far else [oval(limb.root, size * 1.3), (seat - seat.mean(0)) * 1.1 + seat.mean(0)]
    hip = oval(limb.root, size * 0.88)
    found = []
    if legwear != "trousers":
        shape = [*strip(*_sides(path, SHIN, CALF, size)), hip, oval(limb.end, size * 0.27)]
        role: Role = "skin" if legwear in ("bare", "shorts", "baggy") else "legs"
        found.append(Part(role, weld(shape, 0.4), flow=[path], seam=seam, far=far))
    found.append(replace(foot, far=far))
    if legwear in TROUSERS:
        end, widths = TROUSERS[legwear]
        one, other = (side[: end + 1] for side in _sides(path, widths, widths, size))
        cloth = weld([*strip(one, other), hip, seat], 0.5)
        folds = _creases(limb, size * 1.3) if end > 30 else []
        found.append(Part("legs", cloth, folds, [path[: end + 1]], seam=seam, far=far))
    if person.footwear == "boots":
        shaft = ribbon(path[28:], size * 1.42, size * 1.2, size * 1.08)
        boot = weld([shaft, oval(limb.end, size * 0.54), *foot.outlines], 0.5)
        found.remove(next(part for part in found if part.role == "shoes"))
        found.append(Part("shoes", boot, flow=[path[28:]], far=far))
    return found


def foot(person: Person, limb: Limb, grounded: bool, outward: bool) -> Part:
    """Flat if it bears weight, with its heel up if it trails, and pointed if it is in the air."""
    clearance = -limb.end[1] - ANKLE
    swing = limb.heading - 90
    if grounded and abs(clearance) < 0.6 and swing < 60:
        angle = min(swing + 14, 0) * 0.8
    elif grounded and 0 < clearance < 6 and 0 < swing < 60:
        angle = float(np.degrees(np.arcsin(clearance / 8)))
    else:
        angle = (swing + 180) % 360 - 180
        angle += float(np.interp(angle, (-70, 0, 80), (22, 18, 62))) * (-1 if outward else 1)
    bare = person.footwear == "bare"
    size = vector((0.72 + person.frame.limb * 0.055) * (-0.85 if outward else 1), 1)

    def placed(curve: Curve) -> Curve:
        return turned(curve * size, angle) + limb.end

    if bare:
        return Part("skin", [placed(loop(BARE_FOOT))], seam=[oval(limb.end, 2.9)])
    return Part("shoes", [placed(loop(SHOE))], [placed(spline("-2.6 2.8, 2 2.8, 8.6 2.9"))])
