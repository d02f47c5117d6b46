"""Turns a seat's view into a move, at one of three levels of skill."""

from collections.abc import Sequence
from math import hypot, log
from typing import NamedTuple
from zlib import crc32

from halfsaid.bots import CHARACTERS, Character, Hunch, character_of
from halfsaid.bots.mind.guesser import Fit, Guesser
from halfsaid.bots.mind.teller import Teller
from halfsaid.engine.chance import STATES, Chance
from halfsaid.engine.moves import Move, Play, SetTrap, Tell, Vote
from halfsaid.engine.state import Round
from halfsaid.engine.text import Clue
from halfsaid.engine.views import Choice, RoundView, SeatView


class Level(NamedTuple):
    bias: float
    """How far its character may move a card's fit."""
    haze: float
    """How much chance is added to each card's fit, as a share of the gap from best to worst."""
    care: int
    """How many clues it weighs before telling."""


LEVELS = {"easy": Level(2.0, 0.4, 1), "medium": Level(2.5, 0.2, 4), "hard": Level(1.8, 0.05, 16)}
# Added to that gap, so that cards which fit alike are chosen alike.
DOUBT = 2.0
# Too little noise to reorder cards. With none, an unknown clue would always get the same decoys.
TIE_BREAK = 1e-9
# A second vote forfeits a point, so it is cast only when two cards are this close.
SECOND_VOTE_WITHIN = 0.6


class Mind:
    def __init__(self, guesser: Guesser, teller: Teller) -> None:
        self._guesser, self._teller = guesser, teller

    def study(self, card: str) -> None:
        """Does ahead of time what the first decision about the card would have to."""
        self._guesser.impression(card)

    def move(self, view: SeatView, skill: str, seed: int, heard: Sequence[str] = ()) -> Move:
        now, choice, level = view.table.round, view.choices[0], LEVELS[skill]
        assert now
        chance = Chance(seed)
        if choice.task == "tell":
            return self._tell(view, now, level, heard, chance)
        clue = now.clue.text if now.clue else ""
        if choice.impartial:
            ranked = self._ranked_impartially(clue, choice, level)
        else:
            # The trap draws as the vote did, so it knows which card to spare.
            ranked = self._ranked(clue, choice, level, character_of(view.seat), chance)
        (best, first), *rest = ranked
        if choice.task == "decoy":
            return Play(view.seat, tuple(card for _, card in ranked[: choice.least]))
        if choice.task == "trap":
            return SetTrap(view.seat, rest[0][1] if rest else first)
        close = [card for fit, card in rest if best - fit < SECOND_VOTE_WITHIN]
        return Vote(view.seat, (first, *close)[: choice.most])

    def hunch(self, tale: Round, seat: int) -> Hunch:
        guesser, clue = self._guesser, tale.clue.text if tale.clue else ""
        reading, character = guesser.read(clue), character_of(seat)
        language = guesser.reader.language
        if seat == tale.teller and (told := tale.told_card):
            # A written clue may be a name or an idiom that it cannot read itself.
            things = filter(None, guesser.impression(told).names.values())
            link = guesser.link(reading, told, character) or (clue, next(things, ""))
            return Hunch("meant", *link, language) if all(link) else Hunch("whim", "", "", language)
        if not reading.terms:
            return Hunch("lost", language=language)
        own = tale.mode.barred(tale, seat)
        votes = tale.votes.get(seat, ())
        # A person who held the seat before may have raised a hand for their own card.
        cards = [card for card in tale.spread if card not in own or card in votes]
        fits = self._fits(clue, cards)
        for bias in sorted({0.0, *(level.bias for level in LEVELS.values())}):
            seen = _as_seen_by(character, fits, bias)
            for card in votes:
                if seen[cards.index(card)] == max(seen) and (
                    found := guesser.link(reading, card, character)
                ):
                    return Hunch("link", *found, language)
        return Hunch("whim", language=language)

    def _fits(self, clue: str, cards: Sequence[str]) -> list[Fit]:
        reading = self._guesser.read(clue)
        return [self._guesser.fit(reading, card) for card in cards]

    def _ranked(
        self, clue: str, choice: Choice, level: Level, character: Character, chance: Chance
    ) -> list[tuple[float, str]]:
        """The cards it may pick, each with how well it seems to fit, the best first."""
        cards = [card for card in choice.among if card not in choice.barred]
        fits = _as_seen_by(character, self._fits(clue, cards), level.bias)
        return _hazily(cards, fits, level.haze, [chance] * len(cards))

    def _ranked_impartially(
        self, clue: str, choice: Choice, level: Level
    ) -> list[tuple[float, str]]:
        """With no character, and no chance but what the clue and each card give."""
        cards = [card for card in choice.among if card not in choice.barred]
        fits = [fit[None] for fit in self._fits(clue, cards)]
        chances = [Chance(crc32(f"{clue}/{card}".encode(errors="replace"))) for card in cards]
        return _hazily(cards, fits, level.haze if choice.task == "vote" else TIE_BREAK, chances)

    def _tell(
        self, view: SeatView, now: RoundView, level: Level, heard: Sequence[str], chance: Chance
    ) -> Tell:
        one_word = now.demand == "one-word"
        heard = [*heard, *(tale.clue.text for tale in view.table.tales if tale.clue)]
        if not now.mode.cards_told:
            return Tell(view.seat, None, Clue(self._teller.tell_blind(one_word, heard, chance)))
        rivals = (now.terms.spread - 1) // now.terms.decoys * now.terms.hand
        card, clue = self._teller.tell(view.hand, rivals, level.care, one_word, heard, chance)
        return Tell(view.seat, card, Clue(clue))


def _as_seen_by(character: Character, fits: Sequence[Fit], bias: float) -> list[float]:
    """Each card gains with the characters that it suits best, and loses as much with the others.

    So characters part ways where cards fit alike, and agree where one stands out.
    """
    likings = [
        {c: fit[c] - sum(map(fit.__getitem__, CHARACTERS)) / len(CHARACTERS) for c in CHARACTERS}
        for fit in fits
    ]
    usual = {c: sum(liking[c] for liking in likings) / len(likings) for c in CHARACTERS}
    seen = []
    for fit, liking in zip(fits, likings, strict=True):
        strength = hypot(*(liking[c] - usual[c] for c in CHARACTERS)) or 1
        seen.append(fit[None] + bias * (liking[character] - usual[character]) / strength)
    return seen


def _hazily(
    cards: Sequence[str], fits: Sequence[float], haze: float, chances: Sequence[Chance]
) -> list[tuple[float, str]]:
    haze *= max(fits) - min(fits) + DOUBT
    hazy = [fit + haze * _gumbel(chance) for fit, chance in zip(fits, chances, strict=True)]
    return sorted(zip(hazy, cards, strict=True), reverse=True)


def _gumbel(chance: Chance) -> float:
    """Noise that makes the best of several noisy fits a soft-max draw."""
    return -log(-log(((chance.next() >> 12) + 0.5) / (STATES >> 12)))
