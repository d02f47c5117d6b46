"""Operations on planes of float32 pixels."""

from typing import Any, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]


def blur(plane: Array, sigma: float, border: int = cv2.BORDER_REPLICATE) -> Array:
    """A Gaussian blur, made on a smaller copy when it is wide."""
    height, width = plane.shape
    if sigma < 3 or min(height, width) < 12:
        size = 2 * int(sigma * 2.6 + 1) + 1
        return cv2.GaussianBlur(plane, (size, size), max(sigma, 0.3), borderType=border)
    small = cv2.resize(plane, (width // 2, height // 2))
    return cv2.resize(blur(small, sigma / 2, border), (width, height))


def shifted(plane: Array, dx: float, dy: float) -> Array:
    """The plane moved by a number of pixels."""
    move = np.array([[1, 0, dx], [0, 1, dy]], np.float32)
    return cv2.warpAffine(plane, move, plane.shape[::-1], borderMode=cv2.BORDER_REPLICATE)


def sample(texture: Array, x: Array, y: Array) -> Array:
    """A texture's values at some coordinates. It repeats in mirror image."""
    across, down = (np.ascontiguousarray(one, np.float32) for one in np.broadcast_arrays(x, y))
    return cv2.remap(texture, across, down, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)


def slopes(height: Array, scale: float) -> tuple[Array, Array]:
    """How steeply a surface rises to the right and downwards."""
    border = cv2.BORDER_REPLICATE
    return (
        cv2.Sobel(height, cv2.CV_32F, 1, 0, ksize=1, scale=scale / 2, borderType=border),
        cv2.Sobel(height, cv2.CV_32F, 0, 1, ksize=1, scale=scale / 2, borderType=border),
    )


def unit(values: Array) -> Array:
    """Values held between 0 and 1. On small arrays this is much quicker than `np.clip`."""
    held: Array = np.minimum(np.maximum(values, 0), 1)
    return held
