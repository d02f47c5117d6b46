"""Chooses a card and a clue that some, but not all, should find."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice
from math import log

from halfsaid.bots.mind.dictionary import plain
from halfsaid.bots.mind.guesser import Guesser
from halfsaid.bots.mind.spelling import stem
from halfsaid.engine.chance import Chance

# A clue should fit its card about as well as it fits the best card in the others' hands, and that
# grows with the logarithm of their number.
IDEAL_FIT = 0.6
BLIND_CARDS = 4
# For cards without written clues: how many it tries, and how many words for each.
MOST_IMPROVISED = 3
NEIGHBOURS = 5
# In differing signs, of which unrelated words have about 128.
FARTHEST = 108
# Words that begin with this many letters in common would give the description away.
SAME_ROOT = 4


class Teller:
    def __init__(self, guesser: Guesser, clues: Mapping[str, Sequence[str]]) -> None:
        self._guesser, self._lexicon, self._clues = guesser, guesser.reader.lexicon, clues

    def tell(
        self,
        hand: Sequence[str],
        rivals: int,
        care: int,
        one_word: bool,
        heard: Sequence[str],
        chance: Chance,
    ) -> tuple[str, str]:
        """The best card and clue of `care` that it tries, against so many rival cards."""
        options = [(card, clue) for card in hand for clue in self._written(card, one_word)]
        unwritten = (card for card in chance.shuffled(hand) if not self._written(card, one_word))
        described = (card for card in unwritten if self._guesser.impression(card).described)
        for card in islice(described, MOST_IMPROVISED):
            options += [(card, clue) for clue in self._improvised(card, chance)]
        if not options:
            return chance.choice(hand), self.tell_blind(one_word, heard, chance)
        tried = _freshest(chance.shuffled(options), heard)[:care]
        return min(tried, key=lambda option: self._misjudgement(option[0], option[1], rivals))

    def tell_blind(self, one_word: bool, heard: Sequence[str], chance: Chance) -> str:
        """A clue for no card in particular."""
        cards = chance.shuffled(sorted(self._clues))[:BLIND_CARDS]
        options = [(card, clue) for card in cards for clue in self._written(card, one_word)]
        options.append(("", chance.choice(self._sayable[0])))
        return _freshest(chance.shuffled(options), heard)[0][1]

    def _written(self, card: str, one_word: bool) -> list[str]:
        return [clue for clue in self._clues.get(card, ()) if not (one_word and clue.split()[1:])]

    @cached_property
    def _sayable(self) -> tuple[list[str], list[int]]:
        """The words that it may give as a clue, and their signs."""
        names = {row: self._guesser.reader.name(row) for row in self._lexicon.sayable}
        rows = [row for row, name in names.items() if name.isalpha()]
        return [names[row] for row in rows], [self._lexicon.signs(row) for row in rows]

    def _improvised(self, card: str, chance: Chance) -> Iterator[str]:
        """Words close to something in the card's description, but not in it."""
        impression, (words, signs) = self._guesser.impression(card), self._sayable
        things = impression.described
        roots = {_root(word) for t in things for word in (t.text, impression.names[t.row])}
        weightiest = sorted(things, key=lambda thing: -thing.weight)[: len(things) // 2 + 1]
        chosen = self._lexicon.signs(chance.choice(weightiest).row)
        pairs = zip(map(int.bit_count, map(chosen.__xor__, signs)), words, strict=True)
        near = (word for _, word in sorted([pair for pair in pairs if pair[0] < FARTHEST]))
        return islice((word for word in near if _root(word) not in roots), NEIGHBOURS)

    def _misjudgement(self, card: str, clue: str, rivals: int) -> float:
        fit = self._guesser.fit(self._guesser.read(clue), card)[None]
        return abs(fit - IDEAL_FIT * log(rivals))


def _root(word: str) -> str:
    return stem(plain(word))[:SAME_ROOT]


def _freshest(options: Sequence[tuple[str, str]], heard: Sequence[str]) -> list[tuple[str, str]]:
    """Those whose clue has not been heard, or failing that, was heard longest ago."""
    last_heard = {clue.casefold(): turn for turn, clue in enumerate(heard)}
    turns = [last_heard.get(clue.casefold(), -1) for _, clue in options]
    earliest = min(turns)
    return [option for option, turn in zip(options, turns, strict=True) if turn == earliest]
