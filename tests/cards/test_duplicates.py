"""No card is another card again, even mirrored or recoloured."""

from itertools import combinations

import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

from cards.studio.catalogue import deck_folder, deck_ids
from cards.studio.pictures import SMALL, open_card, painted_ids

TOO_ALIKE = 0.55


def fingerprint(picture):
    """Where the edges are, whatever the colours on either side of them."""
    # Every print has the same margin, which would outweigh its picture.
    within = ImageOps.crop(picture, picture.width // 16)
    pixels = np.asarray(within.resize((64, 96), Image.Resampling.BOX), dtype=np.float32)
    slopes = np.gradient(pixels, axis=(0, 1))
    edges = np.sqrt(np.linalg.norm(np.concatenate(slopes, axis=2), axis=2))
    # Without the wide blur, any two cards with a busy middle would look alike.
    local = cv2.GaussianBlur(edges, (0, 0), 1) - cv2.GaussianBlur(edges, (0, 0), 5)
    return local / np.linalg.norm(local)


def likeness(first, second):
    return max(float((first * view).sum()) for view in (second, second[:, ::-1]))


def near_duplicates(pictures):
    prints = {name: fingerprint(picture) for name, picture in pictures.items()}
    return [
        (a, b) for a, b in combinations(prints, 2) if likeness(prints[a], prints[b]) > TOO_ALIKE
    ]


def hue_shifted(picture):
    hue, saturation, value = picture.convert("HSV").split()
    turned = hue.point(lambda level: (level + 100) % 256)
    return Image.merge("HSV", (turned, saturation, value)).convert("RGB")


def with_a_new_prop(picture):
    changed = picture.copy()
    ImageDraw.Draw(changed).ellipse((240, 400, 320, 480), "gold")
    return changed


def nudged(picture):
    return picture.crop((6, 9, picture.width, picture.height))


def mirrored_and_recoloured(picture):
    return ImageOps.mirror(hue_shifted(picture))


@pytest.fixture(scope="module")
def cards():
    folders = [deck_folder(deck) for deck in deck_ids()]
    return {
        name: open_card(name, folder, SMALL) for folder in folders for name in painted_ids(folder)
    }


def test_no_two_pictures_are_near_duplicates(cards):
    assert len(cards) > 1
    assert near_duplicates(cards) == []


@pytest.mark.parametrize(
    "disguise",
    [
        ImageOps.mirror,
        ImageOps.invert,
        hue_shifted,
        mirrored_and_recoloured,
        with_a_new_prop,
        nudged,
    ],
)
def test_a_disguised_copy_is_caught(cards, disguise):
    escaped = [
        name
        for name, picture in list(cards.items())[::3]
        if near_duplicates({name: picture, "copy": disguise(picture)}) != [(name, "copy")]
    ]
    assert escaped == []
