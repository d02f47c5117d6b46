"""The press: prints each block in turn, with transparent ink on rough, damp paper."""

from math import cos, sin

import cv2
import numpy as np
from PIL import Image

from cards.studio.kit.chance import between, jitter

from .blocks import Print
from .fields import ease, noise, woodgrain
from .grid import HEIGHT, WIDTH, Pixels
from .inks import HEAVIEST_COLOUR, HEAVIEST_KEY, KEY, absorbance

X = np.arange(WIDTH, dtype=np.float32)[None]
Y = np.arange(HEIGHT, dtype=np.float32)[:, None]
MISREGISTER = 1.7


def _baren() -> Pixels:
    """The overlapping arcs that a hand-rubbed pad leaves in flat colour."""
    marks = np.full((HEIGHT // 2, WIDTH // 2), 128, np.uint8)
    for _ in range(90):
        centre = (int(between(0, WIDTH / 2)), int(between(0, HEIGHT / 2)))
        radius, start = between(25, 80), between(0, 360)
        for coil in range(7):
            axes = (int(radius + coil * 2.6), int(radius * 0.7 + coil * 2.6))
            end = start + between(60, 150)
            cv2.ellipse(marks, centre, axes, -25, start, end, (between(20, 235),))
    softened = cv2.GaussianBlur(marks.astype(np.float32) / 128 - 1, (0, 0), 0.8)
    return cv2.resize(softened, (WIDTH, HEIGHT))


def _turned(texture: Pixels, index: int) -> Pixels:
    """One of four mirror images, so that the blocks can share a texture unnoticed."""
    return texture if index % 4 == 3 else cv2.flip(texture, index % 4 - 1)


class Press:
    """The textures of one pull."""

    def __init__(self, grain: float) -> None:
        self.tooth = (noise(1.7) * 0.75 + noise(5, 1.6, 30) * 0.45).at(X, Y)
        self.baren = _baren()
        self.pressure = noise(150).at(X, Y) * 0.55 + self.baren * 0.9
        self.tremor = [(noise(3) * 0.26).at(X, Y) + axis for axis in (X, Y)]
        knot = (between(0, WIDTH), between(0, HEIGHT), 40)
        rings = woodgrain(grain + jitter(3), between(8, 13), [knot]) ** 2 - 0.4
        self.wood = 1 + (rings * (noise(260) * 0.13 + 0.16)).at(X, Y) + self.pressure * 0.12
        self.granules = noise(3.2).at(X, Y) * 0.3 * (1 + self.pressure)
        self.valleys = self.tooth * 0.6 - 0.34

    def film(self, block: Pixels, index: int, is_key: bool) -> Pixels:
        """The ink that one block leaves on the paper."""
        slip = 0 if is_key else MISREGISTER
        x = self.tremor[0] + slip * cos(index * 2.3 + 0.6)
        y = self.tremor[1] + slip * sin(index * 2.3 + 0.6)
        film = cv2.remap(block, x, y, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE).clip(0)
        # Ink is squeezed to the rim of a raised area, and granulates where it is thin.
        film += (film - cv2.GaussianBlur(film, (9, 9), 2)).clip(0) * 0.35
        if not is_key:
            film *= _turned(self.wood, index)
        film *= 1 + _turned(self.granules, index) * (film * (1 - film)).clip(0)
        missed = self.valleys + _turned(self.tooth * 0.5 - self.pressure * 0.42, index)
        film *= 1 - ease((missed - film.clip(0, 1) * 0.2) * 2.2) * (0.5 if is_key else 0.55)
        return np.asarray(film)


def _fitted(block: Pixels, is_key: bool) -> Pixels:
    held = np.minimum(block, HEAVIEST_KEY if is_key else HEAVIEST_COLOUR)
    return cv2.resize(held, (WIDTH, HEIGHT), interpolation=cv2.INTER_AREA)


def pull(sheet: Print, textured: bool = True) -> Image.Image:
    """Print every block. Without texture the inks lie flat and in register, which is quicker."""
    if not sheet.bordered:
        sheet.border()
    films = [_fitted(block, ink == KEY) for ink, block in sheet.blocks.items()]
    paper: Pixels = np.zeros((1, 1), np.float32)
    matt: Pixels = paper + 0.075
    if textured:
        press = Press(sheet.grain)
        films = [press.film(film, n, film is films[-1]) for n, film in enumerate(films)]
        paper = press.tooth * 0.012 + noise(60).at(X, Y) * 0.007
        matt = matt + (press.tooth * 0.03 + press.baren * 0.05).clip(-0.03, 0.1)
    inks = np.array([absorbance(colour) for colour in sheet.palette.inks.values()])
    taken = (
        np.tensordot(inks.T, np.array(films), 1) + absorbance(sheet.palette.paper)[:, None, None]
    )
    channels = []
    for channel, cast in zip(taken, (1, 0.95, 1.15), strict=True):
        # Damp paper drinks the edge of a mark, and matt pigment is never quite black.
        light = cv2.GaussianBlur(np.exp(paper - channel), (3, 3), 0.48)
        channels.append(cv2.convertScaleAbs(light + matt * cast * (1 - light) ** 2, alpha=255))
    return Image.fromarray(cv2.merge(channels))
