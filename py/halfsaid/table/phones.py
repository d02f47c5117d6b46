"""What the table knows of the phones: who has one, and whether it still shows the true hand."""

from collections.abc import Mapping
from typing import NamedTuple

from halfsaid.engine.rules import Rules, Terms, terms_for
from halfsaid.engine.state import Bits64, Cards, Game, Seats


class Pairing(NamedTuple):
    """What one code told a phone, and what has been played from it since."""

    seed: Bits64
    """The cards' symbols follow from it."""
    issued: int
    terms: Terms
    cards: Cards
    """The hand, and then the pile."""
    scanned: bool = False
    played: Cards = ()
    called: Cards = ()
    """Called, but no move yet: the first of two decoys, or a card that lacks its clue."""


class Phones(NamedTuple):
    offered: bool = False
    """Everyone is asked to scan."""
    pairings: Mapping[int, Pairing] = {}
    declined: Seats = ()

    @property
    def wanted(self) -> bool:
        return self.offered or bool(self.pairings)

    def has(self, seat: int) -> bool:
        return seat in self.pairings and self.pairings[seat].scanned

    def with_pairing(self, seat: int, pairing: Pairing | None) -> "Phones":
        """With None, the seat does without a phone."""
        pairings = {s: known for s, known in self.pairings.items() if s != seat}
        declined = tuple(s for s in self.declined if s != seat)
        if pairing:
            return self._replace(pairings={**pairings, seat: pairing}, declined=declined)
        return self._replace(pairings=pairings, declined=(*declined, seat))

    def next_to_scan(self, game: Game) -> int | None:
        """Once a round is under way, only someone whose card is wanted is asked."""
        if not self.wanted or game.ending or not game.mode.plays_from_phones:
            return None
        for seat in game.playing if game.between_rounds else owing_cards(game):
            if pairing := self.pairings.get(seat):
                if not (pairing.scanned and is_true(pairing, game, seat)):
                    return seat
            elif self.offered and seat not in self.declined and not game.players[seat].computer:
                return seat
        return None

    def following(self, before: Game, game: Game, taken_over: int | None) -> "Phones":
        """After a move. A pairing lasts as long as the seat's person does."""
        if not (self.pairings or self.declined):
            return self
        was, now, owing = before.round, game.round, owing_cards(game)
        laid = now.plays if now and now.spread and not (was and was.spread) else {}
        pairings = {
            seat: pairing._replace(
                played=(*pairing.played, *(c for c in laid.get(seat, ()) if c in pairing.cards)),
                called=pairing.called if seat in owing and _goes_on(before, game) else (),
            )
            for seat, pairing in self.pairings.items()
            if seat != taken_over and game.players[seat].presence != "left"
            if game.mode.plays_from_phones and not game.players[seat].computer
        }
        return Phones(self.offered, pairings, tuple(s for s in self.declined if s != taken_over))

    def fit(self, game: Game) -> bool:
        """Whether a save's phones can belong to its game."""
        seats, cards = range(len(game.players)), set(game.cards)
        return all(seat in seats for seat in (*self.pairings, *self.declined)) and all(
            len(cards.intersection(p.cards)) == len(p.cards)
            and len(set(p.cards).intersection(p.played)) == len(p.played)
            and set(p.called) <= set(p.cards)
            and 0 < p.terms.hand < SYMBOL_COUNT
            and len(p.cards) <= p.terms.hand + longest_pile(p.terms.hand)
            for p in self.pairings.values()
        )


SYMBOL_COUNT = 12
LONGEST_PILE = 24
"""A phone keeps the pictures of all its cards in memory."""


def longest_pile(hand: int) -> int:
    """So that every card that is drawn finds an unused pair of symbols: see symbols.py."""
    free = SYMBOL_COUNT - (hand - 1)
    return min(LONGEST_PILE, free * (free - 2) - 1)


def rounds_a_scan(rules: Rules, heads: int, cards: int) -> int:
    """About how long a hand and its pile last."""
    terms = terms_for(rules, heads)
    pile = min(longest_pile(terms.hand), max(0, cards // heads - terms.hand))
    return 1 + pile * heads // terms.spread


def _goes_on(before: Game, game: Game) -> bool:
    return before.phase == game.phase and before.playing == game.playing


def owing_cards(game: Game) -> Seats:
    return tuple(seat for seat, task in game.waiting if task in ("tell", "decoy"))


def cards_ahead(game: Game, seat: int) -> Cards:
    """All that the seat has still to play, in the order in which it gets them."""
    played = game.round.plays.get(seat, ()) if game.round else ()
    return (*(card for card in game.hands[seat] if card not in played), *game.piles.get(seat, ()))


def terms_of(game: Game) -> Terms:
    return game.round.terms if game.round else terms_for(game.rules, len(game.guests))


def is_true(pairing: Pairing, game: Game, seat: int) -> bool:
    """Whether a phone that has made no slip shows the seat's hand, and offers the right choices."""
    gone = (*pairing.played, *(game.round.plays.get(seat, ()) if game.round else ()))
    told, now = pairing.terms, terms_of(game)
    alike = (told.hand, told.decoys, told.second_vote) == (now.hand, now.decoys, now.second_vote)
    return alike and tuple(c for c in pairing.cards if c not in gone) == cards_ahead(game, seat)
