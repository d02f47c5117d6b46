"""Small things that many cards need."""

from cards.studio.kit.chance import between, jitter

from .blocks import Print
from .fields import noise, wipe
from .flows import heading
from .frames import Frame
from .gouge import gouges
from .inks import Colour
from .shapes import Shape
from .surfaces import scales


def swallow(at: Frame) -> Shape:
    """A bird's silhouette, about 80 long, flying along x."""
    return at.shape(
        "26 0!, 16 -6, 6 -6!, 2 -22, -26 -46!, -12 -20, -10 -4!, -20 -3, -48 -10!, -27 2!, "
        "-46 14!, -18 6, -9 7!, -12 22, -22 44!, 3 24, 8 7!, 17 5"
    )


def profile_head(at: Frame) -> Shape:
    """A head and neck, about 100 tall, facing along x."""
    return at.shape(
        "-38 -10, -26 -40, 6 -48, 30 -34, 37 -12!, 51 9!, 39 15!, 42 22!, 27 27!, 38 33!, "
        "35 45, 22 49, 10 46!, 8 72!, -24 68!, -22 32"
    )


def open_hand(at: Frame) -> Shape:
    """A hand, about 30 long, with its wrist at the origin and its fingers along x."""
    fingers = (
        "12 -6, 22 -9, 30 -9; 14 -2, 24 -3, 33 -2; 14 2, 24 3, 32 5; 12 6, 20 9, 27 12; 3 -4, "
        "8 -12, 15 -17"
    )
    return at.shape("-3 -6, 14 -8, 18 0, 14 8, -3 6") | at.stroke(fingers, (6, 5, 3.5))


def eye(
    p: Print,
    at: Frame,
    iris: Colour = "#d9a030",
    look: tuple[float, float] = (0, 0),
    lid: float = 0.2,
) -> None:
    """An almond eye, 40 wide. `look` runs from -1 to 1, and `lid` from 0 (wide) to 1 (shut)."""
    top = -14 + 24 * lid
    upper = f"-20 2!, -9 {top * 0.9}, 7 {top}, 21 0!"
    if lid < 0.9:
        white, x, y = at.shape(f"{upper}, 9 10, -8 10"), look[0] * 8, look[1] * 4 - 1
        p.lay(white, line=min(2, at.size * 1.4))
        p.lay(at.disc(x, y, 10.5) & white, iris, line=at.size)
        p.ink(at.disc(x, y, 6) & white, key=1)
        p.cut(at.disc(x - 3, max(y - 3, top + 5), 2.2))
    p.ink(at.stroke(upper, (2.4, 4.6, 4.6, 2.4)), key=1)


def house(
    p: Print, at: Frame, wall: Colour, roof: Colour, window: Colour = "key .9", tall: float = 90
) -> None:
    """A gabled house, 70 wide at the front, standing on the origin with its side along x."""
    rise, long, line = between(42, 62), between(46, 72), min(2.8, 0.8 + at.size * 1.3)
    at = at.frame(0, 0, 1, jitter(2))
    gable = at.poly(f"-35 0, -36 {-tall}, 0 {-tall - rise}, 36 {-tall}, 35 0")
    side = at.poly(f"35 0, 36 {-tall}, {long + 36} {-tall - 8}, {long + 35} -5")
    eaves = at.frame(0, -tall - rise)
    slates = eaves.shape(
        f"0 -2!, {long / 2} -3, {long} -10!, {long + 44} {rise - 5}!, 42 {rise + 5}!"
    )
    p.lay(side | eaves.rect(long - 30, -28, long - 17, 0), wall, line=line)
    p.shade(side, 0.5)
    p.ink(gouges(side, heading(-5), 0.22, 6.5, 40), key=0.7)
    p.lay(gable, wall, line=line)
    under_eaves = wipe(*eaves.at(0, 0), *at.at(0, 0), 0.35, 0) + noise(20) * 0.12
    p.shade(gouges(gable, 1j, under_eaves, 6, 36), 0.7)
    p.lay(slates, roof, line=line)
    if at.size > 0.6:
        scales(p, slates, 11 * at.size, 75, "key .7")
    p.ink(eaves.stroke(f"2 -3, -19 {rise / 2 + 2}, -43 {rise + 6}", (5, 6, 3)), key=1)
    storeys = [(u, v) for v in range(int(-tall) + 24, -18, 40) for u in (-16, 16)]
    for u, v in ((0, -tall - 12), *storeys):
        pane = at.frame(u, v, 0.8)
        p.lay(pane.shape("-10 14!, -10 -7, 0 -16, 10 -7, 10 14!"), window, line=line * 0.6)
        p.ink(pane.stroke("0 -15, 0 14; -10 -1, 10 -1", (2, 2)), key=1)
