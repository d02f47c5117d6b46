"""Takes a cut-paper scene from source to picture."""

from collections.abc import Callable

import cv2
from PIL import Image

from .box import Box
from .camera import photograph

DRAFT_SCALE = 0.75
FULL_SCALE = 1.3


def paint(draw: Callable[[Box], None], seed: int, draft: bool) -> Image.Image:
    """The scene's picture. A draft is the same picture with fewer pixels."""
    # Most pieces are too small to repay starting threads.
    cv2.setNumThreads(1)
    box = Box(DRAFT_SCALE if draft else FULL_SCALE, seed)
    draw(box)
    return photograph(box.stage)
