"""Finds the table's meanings in a text that is in another language, or in English after all."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from halfsaid.bots.mind.dictionary import SHORTEST_ROOT, Dictionary, plain
from halfsaid.bots.mind.lexicon import KEY_SEPARATOR, Lexicon
from halfsaid.bots.mind.reading import MOST_WORDS, Term, find_word, read

# These bound the time that a very long clue can take.
MOST_GUESSES = 8
LONGEST_WORD = 40
LONGEST_PHRASE = 4
SHORTEST_PART = 3
LONGEST_NAME_ENDING = 4
# How much a word counts that was only found by changing its ending, or by its likeness to another.
INFLECTED, GUESSED = 0.8, 0.7
# Names and loan words are respelt by ear: Hitchcock is Hičkokas in Lithuanian.
SOUNDS = (
    *(("tch", "k"), ("sch", "s"), ("sh", "s"), ("ch", "k"), ("ph", "f"), ("th", "t"), ("qu", "kv")),
    *(("c", "k"), ("x", "ks"), ("w", "v"), ("z", "s"), ("y", "i"), ("j", "i")),
    *((letter * 2, letter) for letter in "bdfgklmnprst"),
)


def by_ear(text: str) -> str:
    for written, heard in SOUNDS:
        text = text.replace(written, heard)
    return text


class Translator:
    def __init__(self, lexicon: Lexicon, dictionary: Dictionary) -> None:
        self._lexicon, self._dictionary = lexicon, dictionary
        heard = by_ear(lexicon.spellings.decode()).split(KEY_SEPARATOR.decode())
        self._by_ear = dict(zip(heard, range(len(heard)), strict=True))
        self._turkish = dictionary.language == "tr"

    def read(self, text: str, repairs: int) -> list[Term]:
        text = unicodedata.normalize("NFKC", text)
        if self._turkish:
            # It puts a name's ending after an apostrophe, where French puts the word itself.
            text = re.sub(r"(?<=\w)['’]\w+", "", text)
        typed = re.findall(r"\w+", text)[:MOST_WORDS]
        words = [(word, key) for word in typed if 0 < len(key := plain(word)) <= LONGEST_WORD]
        listed = [self._listed(word, key) for word, key in words]
        english = sum(find_word(self._lexicon, key) is not None for _, key in words)
        if english > sum(sureness for sureness, _ in listed):
            return read(self._lexicon, text, repairs)
        terms, guesses = list(self._phrases(words)), MOST_GUESSES
        for (word, key), (_, entry) in zip(words, listed, strict=True):
            if entry is not None:
                terms += self._terms(word, entry)
            elif guesses:
                guesses -= 1
                terms += self._guessed(word, key)
        emoji = "".join(sign for sign in text if unicodedata.category(sign) == "So")
        terms += read(self._lexicon, emoji, repairs=0)
        return list({term.row: term for term in terms}.values())

    def _listed(self, word: str, key: str) -> tuple[float, int | None]:
        typed = (word.replace("İ", "i").replace("I", "ı") if self._turkish else word).lower()
        if (entry := self._dictionary.find(key, typed)) is not None:
            return 1, entry
        entry = self._dictionary.uninflected(key, typed)
        return (0 if entry is None else INFLECTED), entry

    def _terms(self, word: str, entry: int, sureness: float = 1) -> list[Term]:
        rows, weight = self._dictionary.senses(entry), self._dictionary.weight(entry)
        return [Term(word, rows[0], sureness * weight, tuple(rows[1:]))] if rows else []

    def _phrases(self, words: Sequence[tuple[str, str]]) -> Iterator[Term]:
        for start, (_, first) in enumerate(words):
            if not self._dictionary.begins_a_phrase(first):
                continue
            for end in range(start + 2, min(start + LONGEST_PHRASE, len(words)) + 1):
                typed, key = map(" ".join, zip(*words[start:end], strict=True))
                if (entry := self._listed(typed, key)[1]) is not None:
                    yield from self._terms(typed, entry)

    def _guessed(self, word: str, key: str) -> list[Term]:
        """A word that is not listed, as a name, a prefixed word, a compound or a relative."""
        if (row := self._borrowed(key, longest_ending=2)) is not None:
            return [Term(word, row, self._lexicon.weight(row))]
        for prefix in self._dictionary.prefixes:
            rest = key.removeprefix(prefix)
            if len(key) > len(rest) >= SHORTEST_ROOT and (whole := self._part(word, rest)):
                return whole
        shared, kin = self._dictionary.kin(key) or (0, 0)
        if shared < len(key) - 2 and (parts := self._compound(word, key)):
            return parts
        if 2 * shared > len(key):
            return self._terms(word, kin, GUESSED)
        if (row := self._borrowed(key, LONGEST_NAME_ENDING)) is not None:
            return [Term(word, row, GUESSED * self._lexicon.weight(row))]
        # Turkish and Finnish pile one ending on another.
        roots = (self._dictionary.find(key[:end]) for end in range(len(key), SHORTEST_PART - 1, -1))
        root = next((entry for entry in roots if entry is not None), None)
        return [] if root is None else self._terms(word, root, GUESSED * GUESSED)

    def _borrowed(self, key: str, longest_ending: int) -> int | None:
        if (row := find_word(self._lexicon, key)) is not None:
            return row
        heard = by_ear(key)
        ends = range(len(heard), max(SHORTEST_ROOT, len(heard) - longest_ending - 1), -1)
        return next(
            (self._by_ear[heard[:end]] for end in ends if heard[:end] in self._by_ear), None
        )

    def _part(self, word: str, key: str) -> list[Term]:
        entry = self._listed("", key)[1]
        return [] if entry is None else self._terms(word, entry, GUESSED)

    def _compound(self, word: str, key: str) -> list[Term]:
        """Two words run together, the more even the split the likelier."""
        cuts = range(SHORTEST_PART, len(key) - SHORTEST_PART + 1)
        for cut in sorted(cuts, key=lambda cut: abs(2 * cut - len(key))):
            head, tail = key[:cut], key[cut:]
            if last := self._part(word, tail):
                # The first may end in a linking letter, as in German "Umzugstag".
                first = self._part(word, head) or self._part(word, head.removesuffix("s"))
                if first:
                    return first + last
        return []
