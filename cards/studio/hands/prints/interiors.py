"""Rooms, and the boxes and windows in them, in one-point perspective."""

import numpy as np

from cards.studio.kit.geometry import Point

from .blocks import Print
from .fields import noise
from .flows import heading
from .frames import Plane
from .gouge import gouges
from .grid import HEIGHT, WIDTH
from .inks import Colour
from .modelling import model
from .shapes import Shape, rect, union


class Room:
    """A back wall, and planes that run out from it: walls along u, floor and ceiling along v."""

    def __init__(self, x0: float, y0: float, x1: float, y1: float, eye: Point) -> None:
        if not (x0 < eye[0] < x1 and y0 < eye[1] < y1):
            raise ValueError("The eye must lie within the back wall")
        far = np.array([(x0, y0), (x1, y0), (x1, y1), (x0, y1)], float)
        card = np.array([(0, 0), (WIDTH, HEIGHT)]) - eye
        near = eye + (far - eye) * max(1.05, float((card / (far[::2] - eye)).max()))
        self.back = Plane(far)
        self.ceiling, self.floor = (
            Plane(np.array([far[a], far[b], near[b], near[a]])) for a, b in ((0, 1), (3, 2))
        )
        self.left, self.right = (
            Plane(np.array([far[a], near[a], near[b], far[b]])) for a, b in ((0, 3), (1, 2))
        )

    def walls(self, p: Print, colour: Colour) -> None:
        """Plaster the walls and ceiling, darker in the corners, and add a skirting board."""
        for plane, dark, angle in (
            (self.ceiling, 0.5, 0),
            (self.left, 0.4 if p.light[0] < 0 else 0.15, 90),
            (self.right, 0.15 if p.light[0] < 0 else 0.4, 90),
            (self.back, 0.02, 90),
        ):
            wall = plane.area
            plaster(p, wall, colour, angle)
            p.shade(wall, (1 - wall.soft(40)) * 0.6 + dark)
            p.outline(wall, 1.6)
        sides = (side.rect(0, 0.95, 1, 1) for side in (self.left, self.right))
        skirting = union([self.back.rect(0, 0.95, 1, 1), *sides])
        p.shade(skirting, 0.6)
        p.outline(skirting, 2.4)


def plaster(p: Print, area: Shape, colour: Colour, angle: float = 90) -> None:
    """A quiet wall or ground: a colour with patches of faint tool marks."""
    patches = noise(240, 70, angle)
    p.lay(area, colour)
    p.shade(gouges(area, heading(angle, 3), patches * 0.3 + 0.06, 9, 110), 0.25)
    p.cut(gouges(area, heading(angle, 3), patches * -0.3, 9, 110), depth=0.3)


def cuboid(
    p: Print, front: tuple[float, float, float, float], eye: Point, depth: float, colour: Colour
) -> Plane:
    """A box that recedes a share `depth` of the way to the eye. Returns its top."""
    x0, y0, x1, y1 = front
    near = np.array([(x0, y0), (x1, y0), (x1, y1), (x0, y1)], float)
    far = near + (eye - near) * depth
    sides = [Plane(np.array([far[a], far[a - 3], near[a - 3], near[a]])) for a in range(4)]
    seen = (eye[1] < y0, eye[0] > x1, eye[1] > y1, eye[0] < x0)
    for index, side in enumerate(sides):
        if seen[index]:
            p.lay(side.area, colour, line=2.4)
            p.cut(side.area.shrunk(3), depth=0 if index else 0.25)
            p.shade(side.area, 0.45 if index else 0)
            p.ink(gouges(side.area, heading(index % 2 * 90), 0.3 if index else 0.07), key=0.7)
    model(p, rect(*front), colour, heading(90 if y1 - y0 > x1 - x0 else 0), shade=0.5, shine=0.5)
    return sides[0]


def casement(p: Print, plane: Plane, colour: Colour, columns: int = 2, rows: int = 2) -> None:
    """A window's frame and bars, over a view already drawn."""
    width = max(5, float(np.ptp(plane.corners[:, 1])) / 24)
    uprights = [[(u / columns, 0), (u / columns, 1)] for u in range(columns + 1)]
    rails = [[(0, v / rows), (1, v / rows)] for v in range(rows + 1)]
    bars = plane.tube([*uprights, *rails], width * 0.6)
    p.lay(bars | (plane.area.grown(width) - plane.area), colour, line=1 + width / 10)
    p.lay(plane.tube("-.1 1.03, 1.1 1.03", width * 1.2), colour, line=1 + width / 8)
