"""How well a clue fits a card. Nothing here ever sees the computers' written clues."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from math import hypot, sqrt
from operator import mul
from typing import NamedTuple

from halfsaid.bots import Character
from halfsaid.bots.mind.impressions import Impression, Side, Study, name_mark
from halfsaid.bots.mind.lexicon import SIGN_BYTES, likeness
from halfsaid.bots.mind.reader import Reader
from halfsaid.bots.mind.reading import MOST_WORDS, Term
from halfsaid.bots.mind.spelling import stem, words_of


class Outlook(NamedTuple):
    sides: tuple[float, float, float]
    """How much it makes of what is seen, felt and told in a card."""
    solid: float
    """How much more it makes of a clue's solid words, and less of the others."""


OUTLOOKS: dict[Character | None, Outlook] = {
    None: Outlook((1, 1, 1), 0),
    "literal": Outlook((1, 0.2, 0.2), 0.3),
    "romantic": Outlook((0.2, 1, 0.2), -0.3),
    "storied": Outlook((0.2, 0.2, 1), 0),
}
# How hard a thing pulls a word, by the signs in which they differ. Many loose likenesses add up,
# and a close one counts for far more.
CLOSE = 1.5
PULLS = [
    near**2 + CLOSE * near**5
    for near in (max(0, 1 - apart / (4 * SIGN_BYTES)) for apart in range(8 * SIGN_BYTES + 1))
]
SENSE_SHARES = (1, 0.8, 0.7)
# For a clue that has all the words of one of the card's sayings, or one of its names.
ECHO = 3.0
# The pull of an unrelated word, and how far it strays. It is a little less, the less is known of
# a card, which must not count against that card.
USUAL_PULL, STRAY, SPARSE = 0.053, 0.016, 0.009
# This bounds the time that a very long clue can take.
MOST_SENSES = 12

Fit = Mapping[Character | None, float]
"""About 0 for a card that has nothing to do with the clue, and 3 or more for a match. Under
None is the reading that favours no side."""


class Reading(NamedTuple):
    terms: tuple[Term, ...]
    """Weighted so that long and short clues give fits of one size."""
    stems: frozenset[str] = frozenset()


class Guesser:
    def __init__(
        self,
        reader: Reader,
        associations: Mapping[str, Sequence[str]],
        translations: Mapping[str, str],
        describe: Callable[[str], str],
    ) -> None:
        self.reader, self._lexicon, self._study = reader, reader.lexicon, Study(reader)
        self._associations, self._translations = associations, translations
        self._describe = describe
        # Every computer at the table weighs the same clue and cards. A description may be edited.
        self.read = lru_cache(maxsize=32)(self._read)
        self._fit = lru_cache(maxsize=256)(self._weigh)
        self._impression = lru_cache(maxsize=1024)(self._study_card)

    def impression(self, card: str) -> Impression:
        return self._impression(card, self._describe(card))

    def fit(self, reading: Reading, card: str) -> Fit:
        return self._fit(reading, card, self._describe(card))

    def link(self, reading: Reading, card: str, character: Character) -> tuple[str, str] | None:
        """The clue's word that counts most for the card, and the nearest thing that it can name."""
        names = {row: name for row, name in self.impression(card).names.items() if name}
        if not (names and reading.terms):
            return None
        term = max(reading.terms, key=lambda term: self.fit(Reading((term,)), card)[character])
        senses, signs = (term.row, *term.others), self._lexicon.signs
        pairs = ((likeness(signs(sense), signs(row)), row) for sense in senses for row in names)
        return term.text, names[max(pairs)[1]]

    def _study_card(self, card: str, description: str) -> Impression:
        translation = self._translations.get(card, "")
        return self._study.impression(description, translation, self._associations.get(card, ()))

    def _read(self, clue: str) -> Reading:
        terms = self.reader.read(clue)
        stems = {stem(self._lexicon.key(row)) for term in terms for row in (term.row, *term.others)}
        stems.update(map(name_mark, words_of(clue)[:MOST_WORDS]))
        terms = sorted(terms, key=lambda term: -term.weight)
        spent = accumulate(1 + len(term.others) for term in terms)
        terms = terms[: sum(senses <= MOST_SENSES for senses in spent)]
        length = hypot(*(term.weight for term in terms))
        weighted = (term._replace(weight=term.weight / length) for term in terms)
        return Reading(tuple(weighted), frozenset(stems))

    def _weigh(self, reading: Reading, card: str, description: str) -> Fit:
        impression = self._impression(card, description)
        masses = [side.mass for side in impression.sides]
        if not any(masses):
            return dict.fromkeys(OUTLOOKS, 0.0)
        usual = USUAL_PULL - SPARSE / sqrt(sum(masses))
        echo = ECHO * any(map(reading.stems.issuperset, impression.echoes))
        fit = {character: echo * outlook.sides[-1] for character, outlook in OUTLOOKS.items()}
        for term in reading.terms:
            pulls = self._pulls(term, impression)
            solid = 1 if self._study.is_solid(term.row) else -1
            for character, (sides, liking) in OUTLOOKS.items():
                pull = sqrt(sum(map(mul, sides, pulls)) / sum(map(mul, sides, masses)))
                fit[character] += term.weight * (1 + solid * liking) * (pull - usual) / STRAY
        return fit

    def _pulls(self, term: Term, impression: Impression) -> list[float]:
        """How hard each side of the card pulls the term, in the sense that suits the card best."""
        senses = []
        for row, share in zip((term.row, *term.others), SENSE_SHARES, strict=False):
            signs = self._lexicon.signs(row)
            senses.append([share * _pull(signs, side) for side in impression.sides])
        return max(senses, key=sum)


def _pull(signs: int, side: Side) -> float:
    apart = map(int.bit_count, map(signs.__xor__, side.signs))
    return sum(map(mul, side.weights, map(PULLS.__getitem__, apart)), 0.0)
