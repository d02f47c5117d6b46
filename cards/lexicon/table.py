"""Writes the file that `halfsaid.bots.mind.lexicon` reads."""

from collections.abc import Collection, Sequence

import numpy as np
from numpy.typing import NDArray

from cards.lexicon.vocabulary import Entry
from halfsaid.bots.mind.lexicon import HEAVIEST, KEY_SEPARATOR

# About half of what a language may take. Its dictionary has the rest.
ROWS = 33_696


def packed(entries: Sequence[Entry], signs: NDArray[np.uint8], sayable: Collection[str]) -> bytes:
    order = sorted(range(len(entries)), key=lambda row: entries[row].key.encode())
    keys = [entries[row].key for row in order]
    weights = np.array([[max(1, round(entry.weight * HEAVIEST))] for entry in entries])
    rows = np.hstack([weights, signs])
    lines = (
        " ".join(str(row) for row, key in enumerate(keys) if key in sayable),
        KEY_SEPARATOR.decode().join(keys),
    )
    return "".join(f"{line}\n" for line in lines).encode() + rows[order].astype(np.uint8).tobytes()
