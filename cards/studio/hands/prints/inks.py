"""Sets of inks, and how much of each makes a colour."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

import numpy as np
from PIL import ImageColor

from .fields import Field, Tone
from .grid import Pixels

KEY = "key"
HEAVIEST_KEY, HEAVIEST_COLOUR = 1.05, 1.5

PALETTES = {
    # The paper, then the inks in printing order. The last before the key prints the shadows.
    "daybreak": "#f7efdc gold #fcd04c coral #ee6040 plum #a565a8 blue #4a7cb4 key #1a1530",
    "sunset": "#f7efdc gold #fbc94e rose #f0909a red #e8452c teal #4b93a0 key #221a26",
    "winter": "#f9f4e6 buff #ecc57e blush #eba8a4 red #dc3f28 sap #9cc03c ice #6a9fc0 key #23212e",
    "fog": "#f7efdc lamp #ffd040 rust #e0663c teal #6fb0a8 blue #3f5c96 key #161a2a",
    "hearth": "#f8eed8 amber #fbc34a brick #cf5f3a moss #8aa05a dusk #66709c key #22161a",
    "fair": "#faf2e0 yellow #fdd63e pink #f2679a green #3fae8c blue #3f86c8 key #1e1834",
    "orchard": "#f8f1dc straw #f4d468 apple #dd5238 leaf #74ac52 sky #6aa6c8 key #1e2220",
    "desert": "#faf0da sand #f2cb84 clay #d9804e turquoise #5cc0b8 violet #8672ac key #2a1a24",
    # No red.
    "forest": "#f4f0da lemon #f2dc58 bark #b08858 fern #68ac68 pine #3c7c88 key #101e1c",
    "ocean": "#f3f3e6 sand #f0d484 aqua #68ccc0 tan #c0946c cobalt #3c6cb8 key #0e1a30",
    "indigo": "#f6f2e4 ochre #e6b450 tan #c49a78 sky #9cc4dc indigo #40589c key #141a36",
    "violet": "#f6f0e4 citron #f0e060 tan #d0a070 mint #84ccb0 violet #8062b4 key #1c1430",
    "brass": "#f5edd8 brass #e8bc4c sepia #a87850 verdigris #70b4a0 slate #687c94 key #1c1a1c",
    # Pale, with a softer key.
    "blossom": "#fcf7ec butter #fbe48c pink #f4a4b0 celadon #a0d0b0 lilac #9c9cd0 key #3c3048",
    "frost": "#fafaf2 primrose #f8e490 fawn #d4ac8c mint #a8dcd4 ice #84a8d4 key #28344c",
    "linen": "#fbf5e6 wheat #f0d48c peach #f0a078 sage #a4bc90 dove #8c9cb4 key #3a2e2c",
}


@dataclass(frozen=True)
class Graded:
    """Colours wiped into each other, evenly, as a field runs from 0 to 1."""

    colours: str
    along: Field


Colour: TypeAlias = str | Mapping[str, Tone] | Graded
"""Any "#rrggbb", densities as "gold .6 rose .3" or as a mapping, or "" for bare paper."""


def rgb(colour: str) -> Pixels:
    """A colour's channels from 0 to 1."""
    return np.array(ImageColor.getrgb(colour), np.float32) / 255


def absorbance(colour: str) -> Pixels:
    """What a full film of ink takes from each channel, as a logarithm, so that films add."""
    taken: Pixels = -np.log(np.maximum(rgb(colour), 0.02))
    return taken


@cache
def _nearest(colour: str, paper: str, inks: tuple[str, ...]) -> list[float]:
    """Least squares within the densities that print, by coordinate descent. The key is last."""
    weight = np.sqrt(rgb(colour)) + 0.05
    films = np.array([absorbance(ink) * weight for ink in inks])
    missing = (absorbance(colour) - absorbance(paper)) * weight
    densities = [0.0] * len(inks)
    for _ in range(120):
        for index, film in enumerate(films):
            # A small price on ink favours clean mixtures, and colour over black.
            most, price = (HEAVIEST_KEY, 0.03) if index == len(inks) - 1 else (1.3, 0.002)
            change = float((film @ missing - price) / (film @ film))
            density = min(most, max(0, densities[index] + change))
            missing -= film * (density - densities[index])
            densities[index] = density
    return densities


@dataclass(frozen=True)
class Palette:
    """A paper and the inks printed on it, in order, ending with the key."""

    paper: str
    inks: Mapping[str, str]

    @classmethod
    def named(cls, name: str, **extra: str) -> "Palette":
        """One of PALETTES, with any inks changed or added."""
        if name not in PALETTES:
            raise ValueError(f"Unknown palette {name!r}; choose from {', '.join(PALETTES)}")
        paper, *words = PALETTES[name].split()
        inks = dict(zip(words[::2], words[1::2], strict=True))
        added = {ink: colour for ink, colour in extra.items() if ink not in inks}
        return cls(paper, added | inks | extra)

    @property
    def shadow(self) -> str:
        """The ink that shadows are washed with."""
        return list(self.inks)[-2]

    def densities(self, colour: str) -> dict[str, float]:
        """How much of each ink prints a colour, or comes nearest to it."""
        if colour.startswith("#"):
            found = _nearest(colour, self.paper, tuple(self.inks.values()))
            return {ink: d for ink, d in zip(self.inks, found, strict=True) if d > 0.01}
        words = colour.split()
        return dict(zip(words[::2], map(float, words[1::2]), strict=True))
