"""Teams: partners share a hare. In each team one adds a decoy, and the other votes."""

from halfsaid.engine.modes.base import USUAL, switches
from halfsaid.engine.modes.storyteller import Storyteller
from halfsaid.engine.rules import Preset, Rules
from halfsaid.engine.state import Game, Round, Seats
from halfsaid.engine.steps import PLAY, TELL, VOTE, Step

NOMINATE = Step("nominate", lambda now: now.nominees is not None)


class Teams(Storyteller):
    name = "teams"
    presets = (Preset(name, range(6, 13, 2), 4, Rules("teams", turns=1, bonus_cap=3)),)
    house_rules = switches(*USUAL, "bonus_cap")
    steps = (TELL, NOMINATE, PLAY, VOTE)
    side_size = 2
    takes_over = False

    def spread_size(self, heads: int, decoys: int) -> int:
        return heads // 2 + 1

    def seated_again(self, game: Game, seats: Seats) -> Seats:
        """Partners must sit opposite each other."""
        leads = [seat for seat in seats if game.players[seat].side == seat]
        partners = {game.players[seat].side: seat for seat in seats if seat not in leads}
        return (*leads, *(partners[lead] for lead in leads))

    def adders(self, now: Round) -> Seats:
        chosen, telling = now.nominees or (), now.sides[now.teller]
        return tuple(seat for seat in now.seats if seat in chosen or now.sides[seat] == telling)

    def voters(self, now: Round) -> Seats:
        adders = now.adders
        return tuple(seat for seat in now.seats if seat not in adders)

    def is_sound(self, now: Round) -> bool:
        chosen = sorted(now.sides[seat] for seat in now.nominees or () if seat in now.seats)
        return super().is_sound(now) and (now.nominees is None or chosen == now.rival_sides)
