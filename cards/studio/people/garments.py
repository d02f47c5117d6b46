"""The torso and the cloth that hangs from it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .curves import (
    Curve,
    Vector,
    bow,
    eased,
    evenly,
    length,
    loop,
    normals,
    oval,
    ribbon,
    rippled,
    scalloped,
    spline,
    strip,
    unit,
    vector,
    weld,
)
from .limbs import leg_girth, legwear_of
from .parts import Part, Role
from .person import Garment, Person
from .skeleton import Skeleton, breadth

WAIST = 0.32
# How far down the legs a garment hangs, and how much it flares.
HEMS: dict[Garment, tuple[float, float]] = {
    "jacket": (0.14, 0.6),
    "jumper": (0.07, 0.2),
    "tunic": (0.32, 2.5),
    "coat": (0.58, 3.5),
    "dress": (0.54, 8),
    "gown": (0.97, 13),
    "robe": (0.94, 4),
}
SKIRTS = {"skirt": (0.52, 7.0), "long_skirt": (0.88, 9.0)}


@dataclass(frozen=True)
class Body:
    person: Person
    bones: Skeleton
    wind: Vector
    from_behind: bool = False

    @cached_property
    def edges(self) -> tuple[Curve, Curve]:
        """The back and the front of the torso, from the hips to the neck."""
        build, side_on = self.person.frame, self.bones.side_on
        seat, waist, chest, shoulders = (width / 2 * breadth(side_on) for width in build.widths)
        shoulders *= 1 - 0.2 * side_on**2
        belly, bust = build.belly * side_on, build.bust * side_on
        ribs, neck = (waist + chest) / 2, build.limb * 0.42
        back = (seat + side_on * 0.6, (seat + waist) / 2, waist, ribs, chest, shoulders, neck)
        front = (
            seat, (seat + waist) / 2 + belly, waist + belly, ribs + (belly + bust) / 2,
            chest + bust, shoulders, neck,
        )  # fmt: skip
        spine, across = self.bones.spine, normals(self.bones.spine)
        shares = np.interp(np.linspace(0, 1, 21), (0, 0.72, 0.88, 1), (0, 0.68, 0.84, 1))
        rows = (shares * 60).round().astype(np.int64)
        return spine + across * eased(back, 61)[rows], spine - across * eased(front, 61)[rows]

    def at(self, across: float, up: float) -> Vector:
        """A point on the torso. `across` is -1 at the back, 0 at the buttons, 1 at the front."""
        share = float(np.interp(across, (-1, 0, 1), (0, 0.5 + 0.3 * self.bones.side_on**2, 1)))
        back, front = self.edges
        line = back + (front - back) * share
        ups = np.linspace(0, 1, 21)
        return vector(np.interp(up, ups, line[:, 0]), np.interp(up, ups, line[:, 1]))

    def line(self, *places: tuple[float, float]) -> Curve:
        return spline([self.at(*place) for place in places])

    def patch(self, *places: tuple[float, float]) -> Curve:
        return np.array([self.at(*place) for place in places])

    def section(self, low: float, high: float) -> list[Curve]:
        back, front = (edge[round(low * 20) : round(high * 20) + 1] for edge in self.edges)
        return strip(back, front)

    @cached_property
    def seat(self) -> Curve:
        back, front = self.edges
        under = self.bones.spine[0] + unit(self.bones.spine[0] - self.bones.spine[1]) * (
            length(front[0] - back[0]) * 0.3
        )
        return loop([back[7], back[3], back[0], under, front[0], front[3], front[7]])


@dataclass(frozen=True)
class Drape:
    """Cloth hanging between two edges."""

    back: Curve
    front: Curve
    pleats: int
    floor: float

    def thread(self, share: float) -> Curve:
        line = self.back + (self.front - self.back) * share
        down = unit(self.back[-1] + self.front[-1] - self.back[0] - self.front[0])
        sag = np.sin(share * np.pi) * length(self.front[-1] - self.back[-1]) * 0.09
        return self.resting(line + down * sag * np.linspace(0, 1, len(line))[:, None])

    def resting(self, curve: Curve) -> Curve:
        return np.minimum(curve, (np.inf, self.floor))

    @property
    def hem(self) -> Curve:
        ends = np.array([self.thread(share)[-1] for share in np.linspace(0, 1, 15)])
        depth = length(ends[0] - ends[-1]) / self.pleats * 0.15
        return self.resting(scalloped(ends, self.pleats, -depth))

    @property
    def pieces(self) -> list[Curve]:
        edges = [self.resting(self.back), self.resting(self.front)]
        return [np.vstack([edges[0], self.hem, edges[1][::-1]]), *strip(*edges)[:-3]]

    @property
    def folds(self) -> list[Curve]:
        shares = (np.arange(self.pleats) + 0.5) / self.pleats
        return [self.thread(share)[3 + index * 5 % 7 :] for index, share in enumerate(shares)]


def skirt(body: Body, reach: float, flare: float) -> tuple[Drape, list[Curve]]:
    """Cloth from the waist that lies on the leading leg and trails behind the other."""
    girth, end = leg_girth(body.person), max(round(reach * 40), 2)
    paths = [leg.path for leg in body.bones.legs]
    forward = normals((paths[0] + paths[1]) / 2)[min(end, 12)]
    rear, lead = sorted(paths, key=lambda path: float(path[: end + 1].mean(0) @ forward))
    spread = (girth * np.linspace(1.02, 0.8, 41)[: end + 1] + np.linspace(0, flare, end + 1))[
        :, None
    ]
    lap = lead[: end + 1] + normals(lead)[: end + 1] * spread
    tail = rear[end] - normals(rear)[end] * spread[-1]
    back, front = body.edges
    knee, waist = min(end, 20), round(WAIST * 20)
    front_edge = [front[waist], *([front[1]] if body.person.frame.belly > 2 else []), lap[knee]]
    front_edge += [lap[end]] if end > 24 else []
    hanging = evenly(spline(front_edge), 25)
    rump = back[0] - forward * flare * 0.15
    trailing = evenly(spline([back[waist], rump, tail]), 25)
    t = np.linspace(0, 1, 25)[:, None] ** 2
    gust = body.wind * min(reach, 0.65) * 24
    gust = gust + vector(0, -abs(gust[0]) * 0.75)
    leeward = 1.0 if gust @ forward < 0 else 0.2
    trailing = rippled(trailing + gust * t * leeward, 1, length(gust) * 0.12)
    hanging = hanging + gust * t * (1.2 - leeward)
    floor = 0.0 if body.bones.grounded else np.inf
    # Cloth wraps a folded leg to the hem, but lifts clear of a striding one.
    folded = all(abs(leg.bend) > 60 and leg.joint[0] > leg.root[0] - 4 for leg in body.bones.legs)
    covered = end - 1 if folded or reach > 0.8 else end // 3
    cover = [
        piece
        for path in paths
        for piece in strip(*((path + normals(path) * girth * side)[:covered] for side in (-1, 1)))
    ]
    return Drape(trailing, hanging, 3 + round(flare * 0.45), floor), cover


def clothes(body: Body) -> list[Part]:
    person, garment = body.person, body.person.garment
    found = []
    legwear = legwear_of(person)
    if legwear in SKIRTS:
        found += _skirted(body, "skirt", [], *SKIRTS[legwear])
    shoulders = [oval(arm.root, person.frame.limb * 0.52) for arm in body.bones.arms]
    tucked = garment in ("shirt", "waistcoat") or garment in HEMS
    trunk = [*body.section(0.25 if tucked else 0, 1), *shoulders]
    flow = [body.line((side, 0.3), (side, 0.6), (side * 0.8, 0.9)) for side in (-0.6, 0)]
    if garment in HEMS:
        found += _skirted(body, "top", trunk, *HEMS[garment])
    else:
        under = garment in ("waistcoat", "overalls")
        whole = weld([*trunk, *([body.seat] if garment == "leotard" else [])], 0.7)
        tucks = [body.line((x, 0.27), (x * 1.05, 0.4), (x * 1.25, 0.52)) for x in (-0.6, -0.3, 0.5)]
        found.append(Part("shirt" if under else "top", whole, tucks, flow))
    if body.from_behind:
        return found
    found += _fastenings(body)
    if person.belt or garment in ("dress", "gown", "tunic"):
        sash = ribbon(body.line((-1, 0.33), (0, 0.3), (1, 0.33)), 2.3, 2.5, 2.3)
        found.append(Part("trim", [sash]))
    return found + (_apron(body) if person.apron else [])


def _skirted(body: Body, role: Role, trunk: list[Curve], reach: float, flare: float) -> list[Part]:
    drape, cover = skirt(body, reach, flare)
    cloth = weld([*drape.pieces, *cover, body.seat, *trunk], 0.5)
    flow = [drape.thread(share) for share in (0.2, 0.5, 0.8)]
    if trunk:
        flow.append(body.line((-0.1, 0.35), (-0.1, 0.6), (-0.1, 0.95)))
    found = [Part(role, cloth, drape.folds if reach > 0.2 else [], flow)]
    if flare > 3.6 or 2 < flare < 3:
        found.append(Part("trim", [ribbon(drape.hem, 3.6, 3.6)], inside=cloth))
    return found


def _fastenings(body: Body) -> list[Part]:
    garment, size = body.person.garment, body.person.frame.limb
    buttons = [oval(body.at(0.04, up), 0.45 + size * 0.06) for up in (0.34, 0.46, 0.58)]
    collar = [
        body.patch((side * 1.1, 1), (side * 0.62, 0.9), (side * 0.3, 0.83), (0, 0.93))
        for side in (-1, 1)
    ]
    if garment in ("jacket", "coat", "tailcoat"):
        lapels = [
            body.patch((side, 1), (side * 0.7, 0.87), (side * 0.46, 0.84), (side * 0.55, 0.78),
                       (0, 0.58), (side * 0.28, 0.88))
            for side in (-1, 1)
        ]  # fmt: skip
        return [
            Part("shirt", [body.patch((-0.9, 1), (-0.35, 0.86), (0, 0.6), (0.35, 0.86), (0.9, 1))]),
            Part("top", lapels),
            Part("button", buttons),
        ]
    if garment == "waistcoat":
        panels = [
            body.patch(
                (0, 0.26), (side * 0.25, 0.13), *((side, up) for up in (0.22, 0.35, 0.5, 0.62)),
                (side * 0.68, 0.76), (side * 0.8, 0.94), (side * 0.5, 0.96), (0, 0.64),
            )
            for side in (1, -1)
        ]  # fmt: skip
        return [*(Part("top", [panel]) for panel in panels), Part("button", buttons)]
    if garment == "overalls":
        bib = body.patch((-0.6, 0.3), (-0.5, 0.7), (0.6, 0.7), (0.7, 0.3))
        straps = [
            ribbon(body.line((x, 0.66), (x, 0.85), (x * 1.7, 0.96)), 1.8, 1.8) for x in (-0.4, 0.5)
        ]
        return [
            Part("legs", weld([*body.section(0, 0.35), bib, *straps], 0.2), seam=[body.seat]),
            Part("button", [oval(body.at(x, 0.66), 0.8) for x in (-0.4, 0.5)]),
        ]
    if garment == "shirt":
        return [Part("trim", collar), Part("button", buttons[1:])]
    neckline = body.line((-1, 1), (-0.42, 0.92), (0, 0.88), (0.42, 0.92), (1, 1))
    return [Part("skin", [neckline], seam=[oval(body.bones.spine[-1], size * 0.6)]),
            Part("trim", [ribbon(neckline, 1.3, 1.6, 1.3)])]  # fmt: skip


def _apron(body: Body) -> list[Part]:
    over, _ = skirt(body, 0.46, HEMS.get(body.person.garment, (0, 2))[1] * 0.6)
    drape = Drape(over.thread(0.15 + 0.25 * body.bones.side_on), over.thread(0.97), 3, over.floor)
    bib = body.patch((-0.55, 0.3), (-0.42, 0.74), (0.6, 0.74), (0.85, 0.5), (0.85, 0.3))
    straps = [ribbon(body.line((x, 0.7), (x, 0.88), (x * 2, 0.99)), 1.1, 1.1) for x in (-0.36, 0.5)]
    knot = body.at(-1, WAIST)
    ties = [ribbon(body.line((-1, 0.33), (0, 0.31), (1, 0.33)), 1.6, 1.6)]
    ties += [
        ribbon(streamer(knot, vector(-1, y), body.wind, 11, y), 1, 2.2, 1.4) for y in (-0.6, 0.4)
    ]
    cloth = weld([*drape.pieces, bib, *straps], 0.2)
    return [Part("apron", cloth, drape.folds, drape.folds), Part("apron", ties)]


def hang_of(wind: Vector) -> Vector:
    """The way that light cloth and hair trail."""
    return unit(wind * 1.7 + vector(0, max(1 - length(wind) * 0.9, 0.08)))


def streamer(root: Vector, start: Vector, wind: Vector, reach: float, phase: float) -> Curve:
    turn = root + unit(start) * reach * 0.25
    path = bow(root, turn, turn + hang_of(wind) * reach * 0.8, 25)
    return rippled(path, 1.3, reach * (0.03 + 0.08 * min(length(wind), 1)), phase * 2)


def tails(body: Body) -> list[Part]:
    if body.person.garment != "tailcoat":
        return []
    paths = [
        streamer(body.at(-0.55, 0.3), vector(x, 1), body.wind * 0.7, 30, x) for x in (-0.3, -0.8)
    ]
    return [Part("top", [ribbon(path, 8, 8, 6, 0.5)], [path], [path]) for path in paths]


def cloak(body: Body) -> tuple[list[Part], list[Part]]:
    """What hangs behind the body, and the yoke over its shoulders."""
    if not body.person.cloak:
        return [], []
    build, hang = body.person.frame, hang_of(body.wind * 0.8)
    reach, aside = build.torso + build.leg * 0.68, vector(-hang[1], hang[0])
    edges = []
    for side in (1, -1):
        root = body.at(-side, 0.97)
        shoulder = body.at(-side, 0.55)
        swell = shoulder + aside * side * (build.limb + 2) * (1 if side > 0 else 0.3)
        spread = build.widths[0] * 0.3 + 10 if side > 0 else -9 * (1 - body.bones.side_on) - 2
        end = body.at(-side, 0.3) + hang * (reach - build.torso * 0.7) + aside * spread
        edges.append(rippled(evenly(bow(root, swell, end), 25), 1.2, length(body.wind) * 4, side))
    drape = Drape(edges[0], edges[1], 6, 0.0 if body.bones.grounded else np.inf)
    cloth = Part("cloak", weld(drape.pieces, 0.4), drape.folds, drape.folds)
    yoke = loop([body.at(-1, 1), body.at(-1, 0.9) + aside * 2, body.at(-1, 0.72) + aside * 2.5,
                 body.at(-0.45, 0.78), (*body.at(0, 0.9), 1), body.at(0.6, 0.8),
                 body.at(1, 0.8) - aside, body.at(1, 1)])  # fmt: skip
    return [cloth], [Part("cloak", [yoke]), Part("button", [oval(body.at(0, 0.9), 1.3)])]


def scarf(body: Body) -> tuple[list[Part], list[Part]]:
    """Its flying ends, and the turn round the neck."""
    if not body.person.scarf:
        return [], []
    neck, size = body.bones.spine[-1], body.person.frame.limb * 0.45 + 3
    across = -normals(body.bones.spine)[-1]
    down = vector(-across[1], across[0])
    turn = bow(neck - across * size - down, neck + down * 2.6, neck + across * size - down * 0.3)
    start = vector(np.sign(body.wind[0]) or -1, -0.2)
    paths = [
        streamer(neck, start + vector(0, dip), body.wind + vector(0, dip * 0.3), reach, dip * 2)
        for dip, reach in ((0, 38), (0.7, 29))
    ]
    ends = [Part("scarf", [ribbon(path, 3, 4, 4.6, 5.2)], flow=[path]) for path in paths]
    wrap = weld([ribbon(turn, 4, 5, 4), oval(turn[0], 2), oval(turn[-1], 2)], 0.3)
    return ends, [Part("scarf", wrap, [turn], [turn])]
