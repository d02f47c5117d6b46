"""Duet: two people against the Magpie, a computer that hears the clue too."""

from collections.abc import Iterator, Sequence

from halfsaid.engine.errors import UnplayableError
from halfsaid.engine.modes.base import ENDING, Mode, switches
from halfsaid.engine.rules import Preset, Rules, Terms, preset_named
from halfsaid.engine.state import Award, Cards, Choice, Game, Player, Round, Seats, Task

PAIR, MAGPIE = 0, 2
DRAWN, DECOYS = 15, 5
# By whether the partner and the Magpie found the card: the reason, and each side's points.
OUTCOMES = {
    (True, False): ("only-partner", 3, 0),
    (True, True): ("both-found", 1, 2),
    (False, True): ("only-magpie", 0, 3),
    (False, False): ("neither-found", 0, 1),
}


def partner_in(now: Round) -> int:
    return 1 - now.teller


class Duet(Mode):
    """The Magpie's hand is the fifteen cards drawn, and it plays the decoys without noting them."""

    name = "duet"
    presets = (Preset(name, range(2, 3), 6, Rules("duet", target=15, clues="words")),)
    house_rules = switches(*ENDING, "hand", "magpie", clues=("words", "one-word"))
    reasons = tuple(reason for reason, *_points in OUTCOMES.values())
    side_size = 2
    own_seats = (MAGPIE,)
    holder_stays = True
    plays_from_a_box = False

    def terms(self, rules: Rules, heads: int) -> Terms:
        hand = rules.hand or preset_named(rules.preset).hand
        return Terms(self.name, hand, DECOYS, 1 + DECOYS, None, False, False, False)

    def cards_needed(self, terms: Terms, heads: int) -> int:
        return heads * terms.hand + DRAWN + 1

    def seated(self, rules: Rules, players: Sequence[Player]) -> list[Player]:
        return [*super().seated(rules, players), Player("Magpie", "magpie", rules.magpie, MAGPIE)]

    def check_company(self, rules: Rules, guests: Sequence[Player]) -> None:
        if any(player.computer for player in guests):
            raise UnplayableError("computers-duet")

    def hand_size(self, terms: Terms, seat: int) -> int:
        return DRAWN if seat == MAGPIE else terms.hand

    def adders(self, now: Round) -> Seats:
        return now.teller, MAGPIE

    def known_to(self, now: Round, seat: int) -> Cards:
        return () if seat == MAGPIE else super().known_to(now, seat)

    def choice(self, now: Round, seat: int, task: Task, hand: Cards) -> Choice:
        return super().choice(now, seat, task, hand)._replace(impartial=seat == MAGPIE)

    def laid_out(self, game: Game, now: Round, spread: Cards) -> Game:
        game = super().laid_out(game, now, spread)
        return game._replace(hands=(*game.hands[:MAGPIE], ()), draw=game.draw + game.hands[MAGPIE])

    def awards(self, tale: Round) -> Iterator[Award]:
        finders, partner = tale.voters_for(tale.told_card), partner_in(tale)
        reason, for_pair, for_magpie = OUTCOMES[partner in finders, MAGPIE in finders]
        yield Award(partner, reason, for_pair)
        yield Award(MAGPIE, reason, for_magpie)

    def among_the_best(self, tied: Seats) -> Seats:
        return (PAIR,) if PAIR in tied else tied
