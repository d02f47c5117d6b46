"""A language's words, each with the rows of the table that it may mean. Read in place.

Two lines of text come first: a JSON heading, and the spellings, sorted as `plain` writes them.
Then come three arrays: for each row of the table the entry that names it, for each entry the rows
that it means, and each entry's weight. `cards.lexicon` writes it.
"""

import json
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from operator import eq

from halfsaid.bots.mind.lexicon import HEAVIEST, KEY_SEPARATOR, Lexicon

SENSES = 3
NO_ROW = 0xFFFF
NO_ENTRY = 0xFFFFFFFF
SHORTEST_STEM = 2
LONGEST_ENDING = 9
# A word that is not listed counts as one that it begins like for so many letters, or more.
SHORTEST_ROOT = 4
NEIGHBOURS = 6


def plain(text: str) -> str:
    """Without capitals or accents, which people often leave out. İ, I and ı all become i."""
    lower = text.casefold().replace("ı", "i").replace("œ", "oe")
    return unicodedata.normalize("NFKD", lower).encode("ascii", "ignore").decode()


class Dictionary:
    def __init__(self, file: bytes, lexicon: Lexicon) -> None:
        heading, spellings, arrays = file.split(b"\n", 2)
        about = json.loads(heading)
        self.language: str = about["language"]
        self.prefixes: list[str] = about["prefixes"]
        self._endings: dict[str, dict[str, int]] = about["endings"]
        self._spellings = spellings.split(KEY_SEPARATOR)
        self._keys = plain(spellings.decode()).split(KEY_SEPARATOR.decode())
        senses_at = 4 * len(lexicon)
        weights_at = senses_at + 2 * SENSES * len(self._keys)
        if (about["table"], len(arrays)) != (len(lexicon.spellings), weights_at + len(self._keys)):
            raise ValueError("The dictionary is cut short, or was made for another word table.")
        self._names = memoryview(arrays)[:senses_at].cast("I")
        self._senses = memoryview(arrays)[senses_at:weights_at].cast("H")
        self._weights = arrays[weights_at:]

    def find(self, key: str, typed: str = "") -> int | None:
        """Of entries that differ only in accents, the one most as typed, or else the commonest."""
        first = bisect_left(self._keys, key)
        if first == len(self._keys) or self._keys[first] != key:
            return None
        alike = range(first, bisect_right(self._keys, key, first))
        return max(alike, key=lambda entry: sum(map(eq, self.spelling(entry).lower(), typed)))

    def begins_a_phrase(self, key: str) -> bool:
        entry = bisect_left(self._keys, start := key + " ")
        return entry < len(self._keys) and self._keys[entry].startswith(start)

    def uninflected(self, key: str, typed: str = "") -> int | None:
        """The entry reached by the commonest change of ending that reaches one."""
        bases = (self.find(base, typed) for _, base in sorted(self._bases(key)))
        return next((entry for entry in bases if entry is not None), None)

    def _bases(self, key: str) -> Iterator[tuple[int, str]]:
        for cut in range(max(SHORTEST_STEM, len(key) - LONGEST_ENDING), len(key) + 1):
            for ending, rank in self._endings.get(key[cut:], {}).items():
                yield rank, key[:cut] + ending

    def kin(self, key: str) -> tuple[int, int] | None:
        """How many letters it shares with the entry that it begins most like, and that entry."""
        for shared in range(len(key), SHORTEST_ROOT - 1, -1):
            first = bisect_left(self._keys, root := key[:shared])
            near = [
                (len(other), entry)
                for entry, other in enumerate(self._keys[first : first + NEIGHBOURS], first)
                if other.startswith(root) and len(other) <= shared + shared // 2
            ]
            if near:
                return shared, min(near)[1]
        return None

    def spelling(self, entry: int) -> str:
        return self._spellings[entry].decode()

    def senses(self, entry: int) -> list[int]:
        """The likeliest first. A word that says nothing by itself has none."""
        return [row for row in self._senses[entry * SENSES : (entry + 1) * SENSES] if row != NO_ROW]

    def weight(self, entry: int) -> float:
        return self._weights[entry] / HEAVIEST

    def name(self, row: int) -> str:
        """The language's word for a row of the table, or "" if it has no sure one."""
        entry = self._names[row]
        return "" if entry == NO_ENTRY else self.spelling(entry)
