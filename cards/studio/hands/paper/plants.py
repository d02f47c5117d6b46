"""Things that grow."""

from typing import Unpack

from cards.studio.kit.chance import between, jitter, pick
from cards.studio.kit.colour import any_of, darker, ramp

from .arrays import Array
from .box import Box
from .coverings import cover, leaf
from .papers import wash
from .paths import Outline, Point, along, curve, evenly, line, polar, travelled
from .piece import Finish
from .reliefs import fan
from .shapes import arc, blade, limb, oval, rosette, scalloped, scatter


def flower(
    box: Box,
    at: Point,
    radius: float,
    palette: str,
    petals: int = 12,
    rings: int = 3,
    slim: float = 1,
    blunt: float = 0.85,
    heart: str = "#f2b632",
) -> None:
    """Rings of cupped petals round a fringed heart. The palette runs outwards."""
    for ring in range(rings):
        inward = ring / max(rings - 1, 1)
        reach, count, start = radius * (1 - 0.56 * inward), max(5, petals - ring), between(0, 360)
        paper = wash(palette, at, radius=reach * (1.05 + 0.35 * inward), bleed=0.03)
        for index in [*range(0, count, 2), *range(1, count, 2)]:
            angle, length = start + index * 360 / count + jitter(4), reach * between(0.93, 1.06)
            width, bend = reach * 4.6 / count * slim, jitter(0.06)
            leaf(box, at, angle, length, width, paper, bend, reach * 0.11, 1.55, blunt, fold=-0.36)
    size = radius * 0.2
    fringe = [
        blade(at, a, size * between(1.1, 1.4), size * 0.22, belly=2) for a in range(0, 360, 17)
    ]
    box.cut(fringe, heart, gap=3)
    box.bead(at, size * 0.42, heart)


def blossoms(box: Box, outline: Outline, palette: str, spacing: float, radius: float) -> None:
    """Small punched flowers strewn over a shape."""
    strewn, colours = scatter(outline, spacing, loose=0.45), palette.split()
    for index, colour in enumerate(colours):
        own = strewn[index :: len(colours)]
        heads = [rosette(x, y, radius * between(0.7, 1.2), 5, between(0, 72)) for x, y in own]
        box.cut([petal for head in heads for petal in head], colour, gap=1.5, shadow=0.7)
    box.mark([oval(x, y, radius * 0.24) for x, y in strewn], "#f2b632")


def frond(
    box: Box,
    stem: Outline,
    palette: str,
    length: float,
    width: float,
    taper: float = 0.4,
    **finish: Unpack[Finish],
) -> None:
    """A stem with leaves on alternate sides, which shorten by `taper`: willow, fern, vine."""
    box.lines(stem, darker(any_of(palette), 0.15), 2 + width * 0.16, 2, gap=1.5)
    count = max(3, int(travelled(line(stem))[-1] / (width * 0.5 + length * 0.14)))
    for index, (at, angle, t) in enumerate(along(stem, count)):
        side, size = (index % 2 * 2 - 1) * (t < 1), (1 - taper * t) * between(0.85, 1.15)
        turn = angle + side * between(35, 58)
        leaf(box, at, turn, length * size, width * size, any_of(palette), -side * 0.18, **finish)


def grass(
    box: Box, roots: Outline, palette: str, height: float, lean: float = 0, **finish: Unpack[Finish]
) -> None:
    """Blades rooted along a line, in one fringe for each colour, the tallest behind."""
    width = 3.5 + height * 0.075
    for index, colour in enumerate(palette.split()):
        tall = height * (1 - 0.14 * index)
        blades = [
            blade(
                (x + jitter(width), y + 6 + index * 4),
                -90 + lean + jitter(18),
                tall * between(0.55, 1.1),
                width,
                jitter(0.22) + lean / 150,
                belly=0.6,
            )
            for x, y in evenly(roots, step=width * 1.5)
        ]
        box.cut(blades, colour, **finish)


def branches(
    at: Point, angle: float, length: float, width: float, forks: int, sway: float = 0
) -> list[Array]:
    """The outlines of a bare tree, root or antler, about four times `length` in all."""
    onward = angle + jitter(16) + sway
    middle = polar(at, length / 2, angle)
    tip = polar(middle, length / 2, onward)
    found = [limb(curve([at, middle, tip]), width, width * (0.68 if forks else 0.3))]
    if forks:
        side = pick([-1, 1])
        leader = onward + side * between(5, 16), length * between(0.72, 0.88), width * 0.66
        shoot = onward - side * between(28, 50), length * between(0.55, 0.75), width * 0.52
        found += branches(tip, *leader, forks - 1, sway) + branches(tip, *shoot, forks - 1, sway)
    return found


def bush(box: Box, at: Point, radius: float, palette: str, size: float | None = None) -> None:
    """A mound of leaves, lightest at the top if the palette is."""
    x, y = at
    lumps = [
        (x, y - radius * 0.1, 0.72),
        *((x + s * radius * 0.5, y + radius * 0.2, 0.55) for s in (-1, 1)),
    ]
    for cx, cy, share in lumps:
        clump = oval(cx, cy, radius * share, radius * share * 0.85)
        cover(box, clump, palette, "leaf", size or 14 + radius * 0.2, pick([60, 120]))


def tree(
    box: Box, foot: Point, height: float, palette: str, bark: str = "#4a3030", lean: float = 0
) -> None:
    """A broadleaved tree. A small one has pleated discs for leaves."""
    with box.at(foot, lean, height / 100):
        trunk = ["0 2, 1 -25, -2 -62", "1 -28, 10 -42, 18 -58", "0 -34, -12 -46, -18 -58"]
        box.cut(
            [limb(trunk[0], 10, 6, 4), *(limb(bough, 4, 2) for bough in trunk[1:])],
            bark,
            score=trunk[0],
        )
        for x, y, radius in ((0, -78, 22), (-20, -62, 17), (21, -63, 18), (2, -58, 13)):
            crown = scalloped(arc(x + jitter(3), y + jitter(3), radius, 0, 360), 7, 2)
            if height > 260:
                cover(box, crown, palette, "leaf", 3400 / height + 2, 90)
            else:
                colour = ramp(palette, (y + 80) / 30 + jitter(0.15))
                box.cut(crown, colour, relief=fan((x, y + radius * 0.6), 16, 0.5))


def pine(box: Box, foot: Point, height: float, palette: str, snow: str | None = None) -> None:
    """A conifer of pleated tiers. The palette runs from its tip down."""
    tiers = 3 if height < 110 else 5 if height < 320 else 7
    with box.at(foot, jitter(2), height / 100):
        box.cut(limb("0 0, 0 -30", 5), "#4a3030")
        for tier in reversed(range(tiers)):
            share = (tier + 1) / tiers
            hem, half, top = (
                -100 + 88 * share,
                5 + 21 * share,
                max(-100, -100 + 88 * (share - 2 / tiers)),
            )
            skirt = line([(half, hem - 2), (0, hem + 1), (-half, hem - 2)])
            outline = [(0, top), *scalloped(skirt, half / 2.5, 3, pointed=True)]
            pleats = fan((0, top), 26, 0.7, 0.2)
            box.cut(outline, ramp(palette, share + jitter(0.1)), relief=pleats, gap=2.5)
            if snow:
                box.cut(limb(skirt * (0.8, 1) - (0, 2), 0.3, 3, 0.3), snow, gap=0.6)
