"""Small made things."""

from cards.studio.kit.chance import jitter
from cards.studio.kit.colour import darker, lighter

from .box import Box
from .coverings import leaf
from .papers import wash
from .paths import Outline, Point, along, polar
from .reliefs import concertina, dome, fan
from .shapes import blade, cog, limb, oval, rect


def pin(box: Box, point: Point, head: Point, colour: str, radius: float = 6) -> None:
    """A dressmaker's pin, stuck in at a slant."""
    box.cut(limb([point, head], 1.2, 2.4, 2.4), "#d5d8dc", lift=(point, head, 16), gap=1, edge=1)
    box.bead(head, radius, colour, gap=16)


def flame(box: Box, foot: Point, height: float, angle: float = -90, reach: float = 1) -> None:
    """Glowing tongues, which light what is already near them."""
    box.lamp(polar(foot, height * 0.4, angle), height * 1.4 * reach, "#ff9838", 0.55)
    tongues = (
        (-24, 0.66, "#f06424"),
        (22, 0.74, "#f06424"),
        (0, 1, "#ff9a30"),
        (-3, 0.66, "#ffd060"),
        (2, 0.38, "#fff6d0"),
    )
    for turn, share, colour in tongues[0 if height > 50 else 2 :]:
        length = height * share
        leaf(
            box,
            foot,
            angle + turn,
            length,
            length * 0.42,
            colour,
            jitter(0.16),
            2,
            0.65,
            glow=0.9,
            shadow=0.3,
        )


def lantern(box: Box, at: Point, radius: float, palette: str = "#fff0b0 #ffa040 #e04828") -> None:
    """A round, pleated paper lantern, alight. The palette runs outwards."""
    box.lamp(at, radius * 2, "#ff9838", 0.4)
    with box.at(at, jitter(5), radius / 50):
        box.cut(rect(-17, -52, 34, 104, 3), "#3a2428")
        paper = wash(palette, (0, 4), radius=54)
        box.cut(oval(0, 0, 50, 45), paper, relief=concertina(90, 9, 0.6), glow=0.8, shadow=0.4)


def gear(box: Box, at: Point, radius: float, colour: str, teeth: int = 14, spokes: int = 5) -> None:
    """A pierced cogwheel on a rivet."""
    with box.at(at, jitter(180), radius / 100):
        turns = [n * 360 / spokes for n in range(spokes)]
        holes = [
            blade(polar((0, 0), 24, a), a, 44, 190 / spokes, belly=1.7, blunt=0.5) for a in turns
        ]
        box.cut(
            cog(0, 0, 100, teeth),
            colour,
            holes=holes,
            relief=fan((0, 0), spokes, 0.2),
            edge=1,
            gap=3,
        )
        box.cut(oval(0, 0, 19), lighter(colour, 0.2), relief=dome((0, 0), 19))
        box.bead((0, 0), 7, darker(colour, 0.2))


def bunting(box: Box, path: Outline, palette: str, count: int, size: float = 44) -> None:
    """Creased flags on a thread drawn left to right."""
    colours = palette.split()
    for index, (at, angle, _) in enumerate(along(path, count)):
        with box.at(at, angle + jitter(6), size / 10):
            flag, colour = "-4 0!, 4 0!, 0 10!", colours[index % len(colours)]
            box.cut(flag, colour, score="0 0, 0 10", lift=((0, 0), (0, 10), 5), shadow=0.7)
    box.thread(path, "#efe2c8", 1.8, 2)
