"""One piece of paper: how it is cut, folded, lit and mounted."""

from collections.abc import Sequence
from functools import cache
from typing import TypedDict

import cv2
import numpy as np

from .arrays import Array, blur, shifted, slopes, unit
from .frame import Frame
from .papers import Paper, dye, graded, rgb
from .paths import Outlines, Point, evenly, line, normals, several, shape, travelled
from .reliefs import Relief
from .stage import Patch, Stage, Surface
from .textures import SPARE

GAP_SCALE = 1.7
WOBBLE_LENGTH = 8192
CORE = np.array([0.62, 0.58, 0.5], np.float32).reshape(3, 1, 1)


class Finish(TypedDict, total=False):
    """What can be done to a piece. Defaults are in brackets."""

    holes: Outlines
    inside: Outlines
    """Keep only what lies within these."""
    gap: float
    """Its height above its neighbours [2]."""
    lift: tuple[Point, Point, float]
    """A root, a tip, and the height to which the tip curls up."""
    torn: float
    """The width of the pale core that tearing exposes."""
    score: Outlines
    """Crease lines."""
    fold: float
    """The slope on each side of a crease; negative for a valley [0.45]."""
    relief: Relief
    crumple: float
    emboss: float
    """The width of a rounded rim."""
    puff: float
    """How much the whole piece swells, from 0 to about 1."""
    glow: float
    """Light that comes through from behind."""
    halo: tuple[str, float, float]
    """The colour, power and reach of a lamp hidden behind it."""
    sheer: float
    edge: float
    """How pale the knife leaves the lit edge [0.55]."""
    fibre: float
    """[1]"""
    shadow: float
    """[1]"""


@cache
def _wobble(torn: bool) -> Array:
    dice, steps = np.random.default_rng(3), np.arange(WOBBLE_LENGTH)
    total = np.zeros(WOBBLE_LENGTH)
    tear, knife = ((40, 3), (13, 1.6), (4, 0.9), (1.5, 0.5)), ((22, 0.55), (7, 0.25))
    for size, amount in tear if torn else knife:
        knots = dice.uniform(-amount, amount, int(WOBBLE_LENGTH / size) + 2)
        total += np.interp(steps / size, np.arange(len(knots)), knots)
    return total


def knifed(outline: Array, torn: float, start: int) -> Array:
    """No hand follows the line exactly, and a tear follows it less."""
    if travelled(outline)[-1] < (90 if torn else 220):
        return outline
    path = evenly(np.concatenate([outline, outline[:1]]), step=1.5)
    stray = _wobble(torn > 0).take(np.arange(start, start + len(path)), mode="wrap")
    cut: Array = path + normals(path) * (stray * (min(1, torn / 5) if torn else 1))[:, None]
    return cut


def mount(stage: Stage, frame: Frame, outlines: Outlines, paper: Paper, finish: Finish) -> None:
    """Cut a piece, shade what lies behind it, and lay it on the stage."""
    drawn = [shape(outline) for outline in several(outlines)]
    luck: list[float] = stage.dice.random(6).tolist()
    if not drawn:
        return
    start, torn = int(luck[5] * WOBBLE_LENGTH), finish.get("torn", 0)
    cut = [knifed(frame.to_canvas(one), torn, start + 97 * n) for n, one in enumerate(drawn)]
    corners = np.concatenate(cut)
    patch = stage.patch(corners, 3)
    if patch is None:
        return
    gap = float(finish.get("gap", 2) * GAP_SCALE)
    drop = stage.drop(corners, gap + (finish["lift"][2] if "lift" in finish else 0))
    shadow = float(finish.get("shadow", 1) * (1 - finish.get("sheer", 0) * 0.9))
    # A small piece leaves no visible gloom far away.
    spread = min(drop * 1.3, drop * 0.3 + float(np.ptp(corners, axis=0).min()) * 0.5)
    pad = max(6 + spread if shadow else 3, finish["halo"][2] * 3 if "halo" in finish else 0)
    outer = stage.patch(corners, pad, drop if shadow else 0) or patch
    cover = stage.raster(outer, cut, _on_canvas(frame, finish.get("holes", ())))
    if "inside" in finish:
        cover *= stage.raster(outer, _on_canvas(frame, finish["inside"]))
    rise = _rise(stage, frame, outer, gap, finish)
    heights = np.concatenate(drawn)[:, 1]
    paper = graded(paper, (0, heights.min()), (0, heights.max()))
    crop = patch.within(outer)
    piece = _Piece(stage, frame, patch, cover[crop], finish, luck)
    colours = dye(paper, piece.x, piece.y)
    colour = colours[:, ::6, ::6].mean((1, 2), keepdims=True) if colours.size > 3 else colours
    height, depth = piece.form(rise[crop] if isinstance(rise, np.ndarray) else None)
    surface = piece.surface(height, colours, colour)
    if "halo" in finish:
        tint, power, reach = finish["halo"]
        spill = blur(cover, reach * stage.scale) + blur(cover, reach * stage.scale / 3) * 0.6
        stage.shine(outer, spill * float(power), rgb(tint))
    if shadow:
        stage.cast(outer, cover, rise, drop, colour, shadow)
    stage.lay(patch, piece.opacity(), surface, depth)
    if "sheer" in finish:
        # Shadows fall on tissue, however much shows through it.
        np.copyto(stage.depth[patch], depth, where=stage.stencilled(patch, piece.mask) > 0.5)


def _on_canvas(frame: Frame, outlines: Outlines) -> list[Array]:
    return [frame.to_canvas(shape(outline)) for outline in several(outlines)]


def _rise(stage: Stage, frame: Frame, patch: Patch, gap: float, finish: Finish) -> Array | float:
    if "lift" not in finish:
        return gap
    root, tip, height = finish["lift"]
    (x0, y0), (x1, y1), (x, y) = frame.point(root), frame.point(tip), stage.coordinates(patch)
    span = (x1 - x0) ** 2 + (y1 - y0) ** 2 + 1e-6
    share = (x - x0) * ((x1 - x0) / span) + (y - y0) * ((y1 - y0) / span)
    rise: Array = gap + np.minimum(np.maximum(share, 0), 1.15) ** 2 * float(height)
    return rise


class _Piece:
    def __init__(
        self,
        stage: Stage,
        frame: Frame,
        patch: Patch,
        mask: Array,
        finish: Finish,
        luck: Sequence[float],
    ) -> None:
        self.stage, self.frame, self.patch, self.mask = stage, frame, patch, mask
        self.finish, self.textures, self.scale = finish, stage.textures, stage.scale
        self.x, self.y = frame.from_canvas(*stage.coordinates(patch))
        self.swatch = patch.moved(*(int(part * SPARE * self.scale) for part in luck[:2]))
        self.tilt = [(part - 0.5) * 0.14 for part in luck[2:4]]
        self.tone = 0.95 + luck[4] * 0.1
        self.fibre = float(finish.get("fibre", 1))

    def form(self, rise: Array | None) -> tuple[Array | None, Array | float]:
        """The height of its folds, if it has any, and its depth in the box."""
        finish, depth = self.finish, self.stage.z
        parts = [] if rise is None else [rise]
        if "score" in finish:
            parts.append(self._creased(finish["score"]) * -float(finish.get("fold", 0.45)))
        if rim := float(finish.get("emboss", 0)):
            parts.append(blur(self.mask, rim * self.scale, cv2.BORDER_CONSTANT) * (rim * 1.5))
        if puff := float(finish.get("puff", 0)):
            parts.append(self._swelling() * puff)
        ridges: Array | float = 0.0
        if "relief" in finish:
            folds = finish["relief"](self.x, self.y) * self.frame.scale
            folds = np.broadcast_to(folds, self.mask.shape).astype(np.float32)
            parts.append(folds)
            if min(folds.shape) > 90 * self.scale:
                ridges = np.clip(folds - blur(folds, 12 * self.scale), -5, 5)
        return (sum(parts[1:], parts[0]) if parts else None), depth + ridges

    def _creased(self, scores: Outlines) -> Array:
        lines = [self.frame.to_canvas(line(score)) for score in several(scores)]
        uncut = (self.stage.raster(self.patch, lines, width=1) < 0.2).view(np.uint8)
        if uncut.all():
            return np.zeros_like(self.mask)
        away = cv2.distanceTransform(uncut, cv2.DIST_L2, cv2.DIST_MASK_PRECISE) / self.scale
        return blur(np.tanh(away / 120) * 72 + np.log(1 + away * away / 900) * 22, 0.8 * self.scale)

    def _swelling(self) -> Array:
        within = cv2.distanceTransform((self.mask > 0.5).view(np.uint8), cv2.DIST_L2, 3)
        sigma = max(min(float(within.max()), min(self.mask.shape)) * 0.5, 1)
        # Blurring twice smooths away the facets that a quick, wide blur leaves in the slopes.
        swollen = blur(blur(self.mask, sigma, cv2.BORDER_CONSTANT), min(sigma / 3, 5))
        return swollen * (sigma * 2 / self.scale)

    def _lighting(self, height: Array | None) -> tuple[Array, Array]:
        across, down = (
            tooth[self.swatch] * self.fibre + tilt
            for tooth, tilt in zip(self.textures.tooth, self.tilt, strict=True)
        )
        if height is not None:
            steep = slopes(height, self.scale)
            across += steep[0]
            down += steep[1]
        if crumple := float(self.finish.get("crumple", 0)):
            across += self.textures.creases[0][self.swatch] * crumple
            down += self.textures.creases[1][self.swatch] * crumple
        dx, dy = (step * self.stage.light.slant * 1.35 for step in self.stage.toward)
        facing, away = 1 / np.sqrt(1 + across * across + down * down), across * dx + down * dy
        key = np.maximum((1 - away) * facing, 0.04)
        return key, facing * (1 - 0.16 * np.minimum(np.maximum(away, -1), 1))

    def surface(self, height: Array | None, colours: Array, colour: Array) -> Surface:
        """Its look, from its colour at each point and on average."""
        key, fill = self._lighting(height)
        matte = colours * 0.86 + (float(colour.sum()) * 0.015 + 0.004)
        albedo = matte * (self.tone + self.textures.grain[self.swatch] * self.fibre)
        pastel = np.sqrt(colour)
        albedo += self.textures.pale_fibres[self.swatch] * ((0.09 * pastel + 0.012) * self.fibre)
        core = 0.3 * pastel + CORE * min(1, 0.3 + 2.2 * float(colour.max()))
        if torn := float(self.finish.get("torn", 0)):
            albedo += (core - albedo) * self._tear(torn)
        if edge := float(self.finish.get("edge", 0.55)):
            dx, dy = (step * self.scale * 1.15 for step in self.stage.toward)
            lit = np.maximum(self.mask - shifted(self.mask, -dx, -dy), 0)
            lit *= edge + self.textures.medium[self.swatch] * (0.22 * edge)
            albedo += (core - albedo) * lit
            key += lit * 0.45
            key *= 1 - 0.55 * np.maximum(self.mask - shifted(self.mask, dx, dy), 0)
        through = None
        if glow := float(self.finish.get("glow", 0)):
            thin = np.maximum(1 + self.textures.pulp[self.swatch], 0.2)
            through = colours * (thin * (0.6 + 0.4 * np.minimum(key, 1.5)) * glow)
        return Surface(albedo, key, fill, through)

    def _tear(self, width: float) -> Array:
        textures, swatch = self.textures, self.swatch
        within = cv2.distanceTransform((self.mask > 0.5).view(np.uint8), cv2.DIST_L2, 3)
        band = width * (0.75 + 0.6 * textures.broad[swatch] + 0.2 * textures.medium[swatch])
        return unit((band + textures.fine[swatch] * 0.8 - within / self.scale) * 0.9 + 0.5) * 0.95

    def opacity(self) -> Array:
        """How much it hides. Tissue is densest at its edge."""
        sheer = float(self.finish.get("sheer", 0))
        if not sheer:
            return self.mask
        rim = (self.mask - blur(self.mask, self.scale)) * 0.8
        hidden: Array = self.mask * unit(1 - sheer * (1 + self.textures.pulp[self.swatch]) + rim)
        return hidden
