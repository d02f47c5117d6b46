"""The open table: eight cards face up, a clue aloud, and everyone shows a number at once."""

from collections.abc import Sequence

from halfsaid.engine.dealing import drawn, told_aloud
from halfsaid.engine.errors import UnplayableError
from halfsaid.engine.modes.base import ENDING, switches
from halfsaid.engine.modes.storyteller import Storyteller
from halfsaid.engine.rules import Preset, Rules, Terms
from halfsaid.engine.state import Game, Player, Round, Seats
from halfsaid.engine.steps import RECORD

SPREAD = 8


class OpenTable(Storyteller):
    name = "open"
    presets = (Preset(name, range(3, 13), 0, Rules("open", turns=2)),)
    house_rules = switches(*ENDING, "winner", "clues")
    steps = (RECORD,)
    holds_hands = takes_over = plays_from_a_box = plays_from_phones = False
    seats_are_groups = True

    def terms(self, rules: Rules, heads: int) -> Terms:
        return Terms(self.name, 0, 0, SPREAD, None, False, False, False)

    def check_company(self, rules: Rules, guests: Sequence[Player]) -> None:
        if any(player.computer for player in guests):
            raise UnplayableError("computers-open")

    def opened(self, game: Game, now: Round) -> Game:
        game, spread = drawn(game, SPREAD)
        return game._replace(round=told_aloud(now)._replace(spread=spread))

    def called_off(self, game: Game, now: Round) -> Game:
        """The same eight are laid again, since the table may be thinking about them."""
        return game._replace(round=None, draw=now.spread + game.draw)

    def adders(self, now: Round) -> Seats:
        return (now.teller,)

    def is_sound(self, now: Round) -> bool:
        return len(set(now.spread)) == SPREAD and now.owners.keys() <= set(now.spread)

    def rounds_in_pile(self, game: Game, terms: Terms) -> int:
        return len(game.draw) // SPREAD + bool(game.round and game.round.spread)
