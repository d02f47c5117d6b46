"""Where a card's pictures live, and how they are kept within their byte budgets."""

from collections.abc import Mapping
from dataclasses import dataclass
from io import BytesIO
from math import log
from pathlib import Path

from PIL import Image

from cards.studio.errors import StudioError

BEST_QUALITY = 92
USUAL_QUALITY = 76


@dataclass(frozen=True)
class Format:
    """One of the sizes in which every card is kept."""

    prefix: str
    size: tuple[int, int]

    def file(self, card_id: str) -> str:
        """The picture's path within the deck's folder."""
        return f"{self.prefix}{card_id}.webp"


FULL = Format("", (800, 1200))
SMALL = Format("small/", (400, 600))


def encode(picture: Image.Image, form: Format, max_bytes: int) -> bytes:
    """The picture as WebP, at the best quality that fits a budget."""
    resized = picture.resize(form.size, Image.Resampling.HAMMING)
    best = None
    low, high = 0, BEST_QUALITY
    guess = USUAL_QUALITY
    while low <= high:
        quality = min(max(guess, low), high)
        buffer = BytesIO()
        resized.save(buffer, "WEBP", quality=quality)
        if buffer.tell() <= max_bytes:
            best, low = buffer.getvalue(), quality + 1
        else:
            high = quality - 1
        # A point of quality costs about 1% of the bytes at 40, and 9% at 90.
        cost = 0.01 + 0.11 * (quality / 100) ** 5
        guess = quality + round(log(max_bytes / buffer.tell()) / cost)
    if best is None:
        raise StudioError(f"The picture has too much fine detail to fit {max_bytes:,} bytes")
    return best


def save_card(
    picture: Image.Image, card_id: str, folder: Path, budgets: Mapping[Format, int]
) -> None:
    """Write a card in both formats, or in neither if one does not fit."""
    files = {
        folder / form.file(card_id): encode(picture, form, most) for form, most in budgets.items()
    }
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def picture_path(card_id: str, folder: Path, form: Format = FULL) -> Path:
    """The file of a card that has been rendered."""
    path = folder / form.file(card_id)
    if not path.is_file():
        raise StudioError(f"{path} is missing; run `render {card_id}` for its deck")
    return path


def open_card(card_id: str, folder: Path, form: Format = FULL) -> Image.Image:
    """The picture of a card that has been rendered."""
    with Image.open(picture_path(card_id, folder, form)) as picture:
        return picture.convert("RGB")


def painted_ids(folder: Path) -> list[str]:
    """The ids of the pictures in a deck's folder, in order."""
    return sorted(path.stem for path in folder.glob("*.webp"))
