"""The table of meanings, under English words, read in place. `cards.lexicon` writes it.

Two lines of text come first: the rows fit to be said as a clue, and the sorted keys. Then each
key has a row of bytes: its weight, and the signs of its vector.
"""

from bisect import bisect_left

SIGN_BYTES = 32
ROW_BYTES = 1 + SIGN_BYTES
HEAVIEST = 255
KEY_SEPARATOR = b","


class Lexicon:
    def __init__(self, file: bytes) -> None:
        sayable, self.spellings, self._rows = file.split(b"\n", 2)
        self.sayable = list(map(int, sayable.split()))
        self._keys = self.spellings.split(KEY_SEPARATOR)
        if len(self._rows) != len(self._keys) * ROW_BYTES:
            raise ValueError("The word table is cut short or damaged.")

    def __len__(self) -> int:
        return len(self._keys)

    def find(self, key: str) -> int | None:
        wanted = key.encode(errors="replace")
        row = bisect_left(self._keys, wanted)
        return row if row < len(self._keys) and self._keys[row] == wanted else None

    def begins_a_phrase(self, key: str) -> bool:
        start = key.encode(errors="replace") + b" "
        row = bisect_left(self._keys, start)
        return row < len(self._keys) and self._keys[row].startswith(start)

    def key(self, row: int) -> str:
        return self._keys[row].decode()

    def weight(self, row: int) -> float:
        """From 0 to 1: the commoner a word, the less it says."""
        return self._rows[row * ROW_BYTES] / HEAVIEST

    def signs(self, row: int) -> int:
        start = row * ROW_BYTES + 1
        return int.from_bytes(self._rows[start : start + SIGN_BYTES])


def likeness(signs: int, other: int) -> float:
    """1 for the same meaning, about 0 for unrelated ones."""
    return 1 - (signs ^ other).bit_count() / (4 * SIGN_BYTES)
