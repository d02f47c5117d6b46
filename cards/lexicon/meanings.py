"""From the model's vectors to the signs that the table keeps."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from cards.lexicon.teacher import Matrix, Teacher
from cards.lexicon.vocabulary import Entry
from halfsaid.bots.mind.lexicon import SIGN_BYTES

GLOSS_SHARE = 0.7
COMMON_COMPONENTS = 3
ROTATIONS = 30


def unit(vectors: Matrix) -> Matrix:
    scaled: Matrix = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return scaled


def entry_vectors(teacher: Teacher, entries: Sequence[Entry]) -> Matrix:
    vectors = teacher.embed([entry.text for entry in entries])
    vectors -= vectors.mean(0)
    glossed = [row for row, entry in enumerate(entries) if entry.gloss]
    glosses = teacher.embed([f"{entries[row].text}: {entries[row].gloss}" for row in glossed])
    vectors[glossed] += GLOSS_SHARE * (glosses - glosses.mean(0))
    # The strongest components tell of a word's form and frequency, not its meaning.
    common = _components(vectors)[:, :COMMON_COMPONENTS]
    return unit(vectors - vectors @ common @ common.T)


def _components(vectors: Matrix) -> Matrix:
    components: Matrix = np.linalg.eigh(vectors.T @ vectors)[1][:, ::-1]
    return components


def signs(vectors: Matrix) -> NDArray[np.uint8]:
    """One bit a dimension, after the rotation that loses least by it (iterative quantisation)."""
    reduced = vectors @ _components(vectors)[:, : 8 * SIGN_BYTES]
    start = np.random.default_rng(0).standard_normal((8 * SIGN_BYTES,) * 2, np.float32)
    rotation = np.linalg.qr(start)[0]
    for _ in range(ROTATIONS):
        left, _, right = np.linalg.svd(reduced.T @ np.sign(reduced @ rotation))
        rotation = left @ right
    return np.packbits(reduced @ rotation > 0, axis=1)
