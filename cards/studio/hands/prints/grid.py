"""The pixel grid that blocks are cut on. Everything else is in units of the 800×1200 card."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

from cards.studio.kit.chance import between

Pixels: TypeAlias = NDArray[Any]

WIDTH, HEIGHT = 800, 1200

# The operations are small, so more threads cost more than they save.
cv2.setNumThreads(1)

_scale = ContextVar("scale", default=1)


def scale() -> int:
    """Pixels of block for each unit of the card."""
    return _scale.get()


@contextmanager
def scaled(pixels: int) -> Iterator[None]:
    """Cut blocks at this many pixels to the unit."""
    token = _scale.set(pixels)
    try:
        yield
    finally:
        _scale.reset(token)


def generator() -> np.random.Generator:
    """Chance in bulk for one draw from the studio's, so that a draft and a print agree."""
    return np.random.default_rng(int(between(0, 2**32)))
