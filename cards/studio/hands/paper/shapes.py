"""Outlines ready to cut."""

import cv2
import numpy as np

from cards.studio.kit.chance import jitter

from .arrays import Array, blur
from .paths import (
    Outline,
    Point,
    curve,
    evenly,
    heading,
    line,
    normals,
    placed,
    polar,
    shape,
    travelled,
)

WHOLE: Array = np.array([(-30, -30), (830, -30), (830, 1230), (-30, 1230)], float)
_BLADE_STOPS = (1 - np.cos(np.linspace(0, np.pi, 22))) / 2


def arc(x: float, y: float, rx: float, start: float, end: float, ry: float | None = None) -> Array:
    """Part of a circle or an ellipse, between two angles."""
    turn = np.radians(np.linspace(start, end, int(16 + abs(rx * (end - start)) / 300)))
    return np.column_stack([x + rx * np.cos(turn), y + (rx if ry is None else ry) * np.sin(turn)])


def oval(x: float, y: float, rx: float, ry: float | None = None, angle: float = 0) -> Array:
    """An ellipse, or a circle when given one radius."""
    return placed(arc(0, 0, rx, 0, 360, ry), (x, y), angle)


def rect(x: float, y: float, width: float, height: float, corner: float = 0) -> Array:
    """A rectangle from its top left, with rounded corners if asked."""
    left, top, right, bottom = x + corner, y + corner, x + width - corner, y + height - corner
    centres = [(left, top), (right, top), (right, bottom), (left, bottom)]
    if not corner:
        return np.array(centres, float)
    return np.vstack([arc(*at, corner, 180 + n * 90, 270 + n * 90) for n, at in enumerate(centres)])


def arch(x: float, y: float, width: float, height: float) -> Array:
    """A round-topped door or window, standing with its middle on (x, y)."""
    half = width / 2
    return np.vstack([(x - half, y), arc(x, y - height + half, half, 180, 360), (x + half, y)])


def star(
    x: float, y: float, radius: float, tips: int = 5, waist: float = 0.45, angle: float = -90
) -> Array:
    """A star whose notches lie at `waist` of its radius."""
    reaches = [radius, radius * waist] * tips
    return np.array([polar((x, y), r, angle + n * 180 / tips) for n, r in enumerate(reaches)])


def cog(x: float, y: float, radius: float, teeth: int = 12, angle: float = 0) -> Array:
    """A toothed wheel."""
    root = radius - min(radius * 0.25, 2.6 * radius / teeth)
    profile = ((0, root), (0.14, radius), (0.46, radius), (0.6, root))
    turns = [(angle + (n + part) * 360 / teeth, r) for n in range(teeth) for part, r in profile]
    return np.array([polar((x, y), r, turn) for turn, r in turns])


def limb(spine: Outline, *widths: float) -> Array:
    """A round-ended strip along a spine, easing through the widths."""
    path = evenly(spine)
    half: Array = (
        np.interp(np.linspace(0, len(widths) - 1, len(path)), range(len(widths)), widths) / 2
    )
    half = cv2.GaussianBlur(half[:, None], (1, 0), 0.1, sigmaY=len(path) / 30 + 0.3)
    side = normals(path) * half
    turn = np.radians(np.arange(20, 180, 20))[:, None]
    tip, root = (
        at + np.cos(turn) * out + np.sin(turn) * out[::-1] * (-1, 1)
        for at, out in ((path[-1], side[-1]), (path[0], -side[0]))
    )
    return np.vstack([path + side, tip, (path - side)[::-1], root])


def blade(
    at: Point,
    angle: float,
    length: float,
    width: float,
    bend: float = 0,
    belly: float = 0.8,
    blunt: float = 0.85,
) -> Array:
    """A leaf, feather or petal. A belly over 1 swells near the tip; a lower `blunt` rounds it."""
    half = np.abs(np.sin(np.pi * _BLADE_STOPS**belly)) ** blunt * width / 2
    run, rib = _BLADE_STOPS * length, bend * length * _BLADE_STOPS**2
    sides = np.column_stack([run, rib + half]), np.column_stack([run, rib - half])[::-1]
    return placed(np.concatenate(sides), at, angle)


def coil(
    at: Point, radius: float, turns: float = 3, angle: float = 0, spin: int = 1, tight: float = 1.3
) -> Array:
    """A spiral from the outside in, starting at an angle from its centre."""
    t = np.linspace(0, 1, int(turns * 36))
    turn = np.radians(angle) + spin * t * turns * 2 * np.pi
    reach = radius * (0.1 + 0.9 * (1 - t) ** tight)
    return np.column_stack([at[0] + np.cos(turn) * reach, at[1] + np.sin(turn) * reach])


def scroll(stem: Outline, radius: float, spin: int = 1, turns: float = 2.4) -> Array:
    """A stem that runs on into a coil, clockwise unless `spin` is -1."""
    path = curve(stem) if len(stem) < 5 else line(stem)
    inward = heading(path[-2], path[-1]) + spin * 80
    centre = polar(path[-1], radius, inward)
    return np.vstack([path, coil(centre, radius, turns, inward + 180, spin)[1:]])


def below(edge: Outline, floor: float = 1240) -> Array:
    """Everything under a line drawn across the card."""
    path = line(edge)
    return np.vstack([path, (path[-1, 0], floor), (path[0, 0], floor)])


def above(edge: Outline) -> Array:
    """Everything over a line drawn across the card."""
    return below(edge, -40)


def scalloped(edge: Outline, size: float, depth: float, pointed: bool = False) -> Array:
    """A line with round bumps, or teeth, on its left. A negative depth makes crests."""
    path = evenly(edge, step=min(1.5, size / 8))
    phase = travelled(path) / size
    bumps = 1 - np.abs(phase % 1 * 2 - 1) if pointed else np.abs(np.sin(phase * np.pi))
    bumpy: Array = path + normals(path) * (bumps * depth)[:, None]
    return bumpy


def inset(outline: Outline, distance: float) -> list[Array]:
    """The outlines left when a shape is shrunk, or with a negative distance grown."""
    edge, margin = shape(outline), abs(distance) * 2 + 8
    corner = edge.min(0) - margin
    width, height = ((edge.max(0) + margin - corner) * 2).astype(int)
    mask = np.zeros((height, width), np.uint8)
    cv2.fillPoly(mask, [((edge - corner) * 2).astype(np.int32)], 1)
    inward: Array = cv2.distanceTransform(mask, cv2.DIST_L2, 5)
    inward -= cv2.distanceTransform(1 - mask, cv2.DIST_L2, 5)
    kept = (blur(inward, 1.5 + abs(distance) / 3) > distance * 2).astype(np.uint8)
    contours, _ = cv2.findContours(kept, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    return [contour[::5, 0] / 2 + corner for contour in contours if len(contour) > 40]


def scatter(outline: Outline, spacing: float, margin: float = 0, loose: float = 0.2) -> list[Array]:
    """Points on a loosened honeycomb inside an outline, from the top down."""
    edge = shape(outline).astype(np.float32)
    (left, top), (right, bottom) = edge.min(0), edge.max(0)
    spots = [
        (float(x + jitter(loose) * spacing), float(y + jitter(loose) * spacing))
        for row, y in enumerate(np.arange(top, bottom, spacing * 0.87))
        for x in np.arange(left + row % 2 * spacing / 2, right, spacing)
    ]
    return [np.array(spot) for spot in spots if cv2.pointPolygonTest(edge, spot, True) >= margin]


def rosette(x: float, y: float, radius: float, petals: int = 6, angle: float = 0) -> list[Array]:
    """The petals of one pierced flower."""
    turns = [angle + n * 360 / petals for n in range(petals)]
    length, width = radius * 0.75, radius * 2.4 / petals
    return [blade(polar((x, y), radius / 4, a), a, length, width, belly=1.5) for a in turns]
