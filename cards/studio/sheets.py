"""Pictures for judging cards: one beside its thumbnail, or many on a contact sheet."""

from collections.abc import Mapping, Sequence
from math import ceil, sqrt

from PIL import Image, ImageDraw, ImageFont

BACKGROUND = "#1c1a24"
GAP = 10
LABEL_HEIGHT = 20
PREVIEW_WIDTH = 800
COMPARED_WIDTH = 600
THUMBNAIL_WIDTH = 120


def _at_width(picture: Image.Image, width: int) -> Image.Image:
    return picture.resize((width, width * 3 // 2), Image.Resampling.LANCZOS)


def preview(picture: Image.Image) -> Image.Image:
    """A card at full size, with a thumbnail beside it."""
    picture = _at_width(picture, PREVIEW_WIDTH)
    page = Image.new("RGB", (picture.width + THUMBNAIL_WIDTH + 2 * GAP, picture.height), BACKGROUND)
    page.paste(picture)
    page.paste(_at_width(picture, THUMBNAIL_WIDTH), (picture.width + GAP, GAP))
    return page


def side_by_side(pictures: Sequence[Image.Image]) -> Image.Image:
    """Cards in a row, each with a thumbnail under it."""
    across, height = COMPARED_WIDTH + GAP, COMPARED_WIDTH * 3 // 2 + GAP
    size = len(pictures) * across - GAP, height + THUMBNAIL_WIDTH * 3 // 2
    page = Image.new("RGB", size, BACKGROUND)
    for index, picture in enumerate(pictures):
        page.paste(_at_width(picture, COMPARED_WIDTH), (index * across, 0))
        page.paste(_at_width(picture, THUMBNAIL_WIDTH), (index * across, height))
    return page


def contact_sheet(pictures: Mapping[str, Image.Image], width: int, labels: bool) -> Image.Image:
    """Cards in a roughly square grid, each over its id if `labels` is set."""
    columns = min(len(pictures), ceil(sqrt(len(pictures) * 1.5)))
    rows = ceil(len(pictures) / columns)
    across, down = width + GAP, width * 3 // 2 + GAP + (LABEL_HEIGHT if labels else 0)
    page = Image.new("RGB", (columns * across + GAP, rows * down + GAP), BACKGROUND)
    pen, font = ImageDraw.Draw(page), ImageFont.load_default(13)
    for index, (card_id, picture) in enumerate(pictures.items()):
        x, y = GAP + index % columns * across, GAP + index // columns * down
        card = _at_width(picture, width)
        page.paste(card, (x, y))
        if labels:
            pen.text((x, y + card.height + 3), card_id, fill="#f0e8d8", font=font)
    return page
