"""Eyes, and small animals to witness a scene. Each faces right unless flipped."""

from cards.studio.kit.colour import darker, lighter, ramp

from .box import Box
from .buildings import shingles
from .coverings import leaf, wing
from .papers import wash
from .paths import Point, joined, shape
from .reliefs import fan
from .shapes import blade, limb, oval

INK = "#1a1218"


def eye(
    box: Box,
    at: Point,
    size: float,
    iris: str = "#b8742c",
    gaze: Point = (0, 0),
    lid: float = 0.15,
    skin: str = "#5a4038",
    angle: float = 0,
    flip: bool = False,
    white: str | None = None,
    slit: bool = False,
) -> None:
    """An almond eye, `size` from its middle to a corner, under a lid of `skin` that shuts at 1.

    The inner corner is on the right: turn it clockwise for anger and the other way for sorrow.
    """
    with box.at(at, -angle if flip else angle, size / 10, flip):
        if lid >= 1:
            box.lines("-10 -1, -3 4, 4 4, 10 0", INK, 0.6, 2.2, 2, 0.6, gap=0.3, edge=0)
            return
        almond = shape("-10 0!, -4 -6.4, 4 -6, 10 2!, 3 6, -4 5.4")
        x, y = gaze[0] * (-3.6 if flip else 3.6), gaze[1] * 2.4
        box.cut(almond * (1.2, 1.24), darker(skin, 0.55), gap=0.3, edge=0)
        box.mark(almond, white or darker(iris, 0.45), glow=0.08)
        ring = wash(
            f"{lighter(iris, 0.3)} {iris} {darker(iris, 0.3)}", (x, y + 1.5), radius=7.5, bleed=0
        )
        box.mark(oval(x, y, 5.4 if white else 7), ring, inside=almond, glow=0.18)
        box.mark(oval(x, y, 1.4 if slit else 3.5, 5.4 if slit else 3.5), INK, inside=almond)
        droop = -6.4 + lid * 11
        box.mark(oval(x - 1.8, max(y - 1.8, droop + 2.2), 1.25), "#ffffff", glow=0.7)
        lash = f"-11.5 0, -4 {droop}, 4 {droop + 0.4}, 11 2"
        box.cut(joined(lash, "11 2, 5 -8, -5 -8.6, -11.5 0"), skin, gap=0.8, edge=0.4, shadow=0.7)
        box.mark(limb(lash, 0.6, 1.7, 1.4, 0.5), INK)


def bird(
    box: Box,
    at: Point,
    size: float,
    palette: str,
    flying: bool = False,
    angle: float = 0,
    flip: bool = False,
    beak: str = "#f0a030",
) -> None:
    """A songbird about `size` long, centred on a point. The palette runs from back to breast."""
    back = ramp(palette, 0)
    feathers = f"{ramp(palette, 0.3)} {back} {darker(back, 0.25)}"
    with box.at(at, angle, size / 100, flip):
        if flying:
            wing(box, "10 -8, 26 -30, 30 -48", f"{back} {darker(back, 0.3)}", 46, (-160, -80))
        else:
            box.lines(["0 18, -2 36!, 7 37", "9 17, 9 35!, 18 36"], "#4a3030", 2.2)
        for turn in (-12, 10, 0):
            leaf(box, (-20, 6), 168 + turn, 44, 12, darker(back, 0.15), curl=2, belly=1.5)
        box.cut("38 -23!, 54 -17!, 38 -12!", beak, score="38 -17, 54 -17", gap=1)
        body = "-32 8!, -8 -10, 10 -22, 26 -31, 40 -22, 38 -4, 26 16, 0 23"
        box.cut(body, wash(palette, (4, -20), (20, 14)), puff=0.5)
        if flying:
            wing(box, "8 -2, 2 -26, -6 -48", feathers, 54, (175, 250))
        else:
            for turn, length in ((156, 44), (164, 52), (172, 42)):
                leaf(box, (16, -6), turn, length, 17, feathers, 0.08, curl=2)
        box.bead((30, -20), 3, INK, 0.3)


def far_birds(box: Box, spots: list[tuple[float, float, float]], colour: str) -> None:
    """Distant birds, each an x, a y and a span."""
    for index, (x, y, span) in enumerate(spots):
        with box.at((x, y), index * 37 % 40 - 20, span / 100):
            wings = "-50 -8!, -22 -22, 0 -4!, 24 -26, 50 -16!, 24 -12, 2 10!, -22 -9"
            box.cut(wings, colour, score="0 -20, 1 20", gap=1, shadow=0.5)


def fish(
    box: Box, at: Point, size: float, palette: str, angle: float = 0, flip: bool = False
) -> None:
    """A fish about `size` long, with pleated fins. The palette runs from back to belly."""
    fin, body = ramp(palette, 0.35), shape("-32 0!, -10 -15, 20 -19, 48 0!, 22 17, -8 14")
    with box.at(at, angle, size / 100, flip):
        tail = "-26 0!, -40 -14, -58 -22!, -50 0, -57 21!, -40 13"
        box.cut(
            [tail, "-12 -12!, -8 -29!, 10 -26, 22 -16!"], fin, relief=fan((-10, 0), 40, 0.8), gap=1
        )
        box.cut(body, palette, puff=0.5, gap=1.5)
        if size * box.frame.scale > 90:
            with box.at((0, 0), 90):
                flank = shape("0 30!, -14 8, -18 -20!, 17 -20!, 14 8")
                shingles(box, flank, f"{fin} {ramp(palette, 0.55)}", 8)
        box.cut("22 -18!, 48 0!, 22 17!, 17 0", palette, gap=0.8, edge=0.8)
        box.cut(blade((16, 5), 150, 22, 11, belly=1.5), lighter(fin, 0.2), gap=1)
        box.mark(oval(32, -4, 4.4), "#f8e8b0")
        box.bead((32.5, -4), 2.9, INK, 0.2)


def butterfly(box: Box, at: Point, size: float, palette: str, angle: float = 0) -> None:
    """A butterfly or moth about `size` across, head upwards. The palette runs outwards."""
    paper = wash(palette, (0, 0), radius=55)
    for flip in (False, True):
        with box.at(at, angle, size / 100, flip):
            box.cut(
                "2 2!, 34 6, 36 28, 18 38, 6 22",
                paper,
                lift=((0, 0), (40, 0), 5),
                holes=oval(23, 22, 4),
            )
            spots = [oval(36, -24, 5), oval(25, -10, 3)]
            box.cut(
                "2 0!, 16 -26, 48 -40, 48 -14, 32 4",
                paper,
                relief=fan((0, 0), 26, 0.5),
                holes=spots,
            )
            box.lines("0 -14, 5 -28, 13 -36", INK, 1.2)
    with box.at(at, angle, size / 100):
        box.strip("0 -14, 0 24", "#3a2830", 7, 8, 3)
