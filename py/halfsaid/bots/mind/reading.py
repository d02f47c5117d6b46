"""Finds the words and sayings of the table in an English text."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from halfsaid.bots.mind.lexicon import Lexicon
from halfsaid.bots.mind.spelling import FILLERS, base_forms, key_of, slips, stem, words_of

# These bound the time that a very long clue can take.
MOST_WORDS = 60
MOST_REPAIRS = 3
REPAIRABLE = range(4, 19)
SHORTEST_HALF = 4
PREFIXES = ("un", "out", "mis", "dis")


class Term(NamedTuple):
    text: str
    row: int
    weight: float
    others: tuple[int, ...] = ()
    """The rows of what else a translated word may mean."""


def read(lexicon: Lexicon, text: str, repairs: int = MOST_REPAIRS) -> list[Term]:
    """Each known word and saying once. Up to `repairs` unknown words are taken for typos."""
    words = words_of(text)[:MOST_WORDS]
    found: dict[int, str] = {}
    meant = []
    for word in words:
        row = find_word(lexicon, word)
        rows = [] if row is None else [row]
        if not rows and repairs and len(word) in REPAIRABLE and word.isascii() and word.isalpha():
            repairs -= 1
            rows = _repaired(lexicon, word)
            meant += [lexicon.key(row) for row in rows] or [word]
        else:
            meant.append(word)
        for row in rows:
            found.setdefault(row, word)
    for row, saying in _sayings(lexicon, meant):
        found.setdefault(row, saying)
    return [Term(typed, row, lexicon.weight(row)) for row, typed in found.items()]


def find_word(lexicon: Lexicon, word: str) -> int | None:
    word = key_of([word])
    row = lexicon.find(word)
    return _first(lexicon, base_forms(word)) if row is None else row


def _first(lexicon: Lexicon, keys: Iterator[str]) -> int | None:
    return next((row for row in map(lexicon.find, keys) if row is not None), None)


def _repaired(lexicon: Lexicon, word: str) -> list[int]:
    """The commonest word one slip away, or else a prefixed word, or two run together."""
    plural = word.endswith("s") and len(word) > SHORTEST_HALF + 1
    for spelling in (word, word[:-1]) if plural else (word,):
        for group in slips(spelling):
            if rows := [row for row in map(lexicon.find, group) if row is not None]:
                return [min(rows, key=lexicon.weight)]
    for prefix in PREFIXES:
        if word.startswith(prefix) and (row := find_word(lexicon, word[len(prefix) :])) is not None:
            return [row]
    for cut in range(SHORTEST_HALF, len(word) - SHORTEST_HALF + 1):
        head, tail = lexicon.find(word[:cut]), find_word(lexicon, word[cut:])
        if head is not None and tail is not None:
            return [head, tail]
    return []


def _sayings(lexicon: Lexicon, words: Sequence[str]) -> Iterator[tuple[int, str]]:
    """The longest saying that starts at each word, unless it lies within the one before."""
    stems = [(at, stem(word)) for at, word in enumerate(words) if word not in FILLERS]
    covered = 0
    for index, (start, key) in enumerate(stems):
        longest = None
        for end, following in stems[index + 1 :]:
            if not lexicon.begins_a_phrase(key):
                break
            key = f"{key} {following}"
            if end > covered and (row := lexicon.find(key)) is not None:
                longest, covered = row, end
        if longest is not None:
            yield longest, " ".join(words[start : covered + 1])
