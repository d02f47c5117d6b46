"""Takes a gouache scene from source to picture."""

from collections.abc import Callable

from PIL import Image

from cards.studio import kit
from cards.studio.hands.gouache.rasteriser import rasterise


def paint(draw: Callable[[], kit.Drawing], seed: int, draft: bool) -> Image.Image:
    """The scene's picture. A draft has no brush pass."""
    svg = kit.document(draw())
    if draft:
        return rasterise(svg, 1)
    # Imported here so that a draft does not wait for NumPy and OpenCV.
    from cards.studio.hands.gouache import brush

    return brush.paint(rasterise(svg, brush.RASTER_SCALE), seed)
