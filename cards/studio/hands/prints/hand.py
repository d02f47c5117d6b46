"""The relief-print hand, as the studio calls it."""

from collections.abc import Callable

from PIL import Image

from .blocks import Print
from .grid import scaled
from .press import pull


def paint(draw: Callable[[], Print], seed: int, draft: bool) -> Image.Image:
    """Cut a scene's blocks and print them. All chance is the studio's, so `seed` goes unused."""
    with scaled(1 if draft else 2):
        return pull(draw(), textured=not draft)
