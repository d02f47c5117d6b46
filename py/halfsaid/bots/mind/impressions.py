"""What a card brings to mind: things to see, things to feel, and tales."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from halfsaid.bots.mind.dictionary import plain
from halfsaid.bots.mind.lexicon import SIGN_BYTES, Lexicon
from halfsaid.bots.mind.reader import Reader
from halfsaid.bots.mind.reading import Term, find_word
from halfsaid.bots.mind.spelling import key_of, stem, words_of

SIDES = SEEN, FELT, TOLD = range(3)
# A word is something seen if it is nearer to the first of these than to the second.
SOLID = "table hat horse door tree boat bottle shoe chair wall bird box wheel rope apple roof"
MOODS = "love sorrow hope loneliness freedom fear joy longing pride regret courage wonder trust"
LIGHTEST_THING = 0.4
# Against 1 for an association.
DESCRIBED, PART_OF_A_PHRASE = 0.5, 0.5
# Names are matched by so many letters, since their endings vary.
NAME_LETTERS = 6


class Side(NamedTuple):
    signs: list[int]
    weights: list[float]
    mass: float


class Impression(NamedTuple):
    sides: list[Side]
    described: list[Term]
    names: dict[int, str]
    """For each row that it brings to mind, the word in the language of the game, if any."""
    echoes: list[frozenset[str]]
    """The telling stems of each saying and name, which a clue may repeat in any order."""


class Study:
    def __init__(self, reader: Reader) -> None:
        self._reader, self._lexicon = reader, reader.lexicon
        self._solid = _between(reader.lexicon, SOLID.split(), MOODS.split())
        self._words: dict[str, int | None] = {}

    def is_solid(self, row: int) -> bool:
        return (self._lexicon.signs(row) ^ self._solid).bit_count() < 4 * SIGN_BYTES

    def impression(
        self, description: str, translation: str, associations: Sequence[str]
    ) -> Impression:
        lexicon, reader = self._lexicon, self._reader
        weights: list[dict[int, float]] = [{} for _ in SIDES]
        names: dict[int, str] = {}
        echoes = []

        def note(side: int, row: int, weight: float) -> None:
            weights[side][row] = weights[side].get(row, 0) + weight

        described = {
            term.row: term
            for text in (description, translation)
            for term in reader.read(text, repairs=0)
            if term.weight >= LIGHTEST_THING
        }
        for row, term in described.items():
            note(SEEN if associations or self.is_solid(row) else FELT, row, DESCRIBED * term.weight)
            names[row] = reader.name(row, term.text)
        for phrase in associations:
            words = words_of(phrase)
            whole = self._find(words[0]) if len(words) == 1 else lexicon.find(key_of(words))
            if whole is not None:
                tale = len(words) > 1 or phrase[0].isupper()
                note(TOLD if tale else SEEN if self.is_solid(whole) else FELT, whole, 1)
                names[whole] = reader.name(whole, phrase)
            if len(words) > 1 or whole is None:
                telling = set()
                for word in words:
                    if (part := self._find(word)) is None:
                        telling.add(name_mark(word))
                    elif (weight := lexicon.weight(part)) >= LIGHTEST_THING / 2:
                        telling.add(stem(lexicon.key(part)))
                        note(TOLD, part, PART_OF_A_PHRASE * weight * weight)
                        names.setdefault(part, reader.name(part, phrase))
                if len(telling) > 1 or (telling and len(words) == 1):
                    echoes.append(frozenset(telling))
        sides = [Side([*map(lexicon.signs, w)], [*w.values()], sum(w.values())) for w in weights]
        return Impression(sides, list(described.values()), names, echoes)

    def _find(self, word: str) -> int | None:
        if word not in self._words:
            self._words[word] = find_word(self._lexicon, word)
        return self._words[word]


def name_mark(word: str) -> str:
    """Stands for a word that the table lacks."""
    return plain(word)[:NAME_LETTERS].upper() or word


def _between(lexicon: Lexicon, these: Iterable[str], those: Iterable[str]) -> int:
    """The signs of the direction from those words to these."""

    def shares(words: Iterable[str]) -> list[float]:
        signs = [lexicon.signs(row) for row in map(lexicon.find, words) if row is not None]
        return [sum(s >> bit & 1 for s in signs) / len(signs) for bit in range(8 * SIGN_BYTES)]

    pairs = enumerate(zip(shares(these), shares(those), strict=True))
    return sum(1 << bit for bit, (this, that) in pairs if this > that)
