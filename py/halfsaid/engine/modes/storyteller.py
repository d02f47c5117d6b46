"""The usual game: one card is the storyteller's, and the others look for it among their decoys."""

from collections.abc import Iterator
from typing import ClassVar

from halfsaid.engine.modes.base import USUAL, Mode, switches
from halfsaid.engine.rules import Preset, Rules
from halfsaid.engine.state import Award, Round


class Storyteller(Mode):
    name = "storyteller"
    presets: ClassVar[tuple[Preset, ...]] = (
        Preset(name, range(3, 7), 6, Rules("classic", target=30, winner="target")),
        Preset(name, range(3, 7), 6, Rules("original", last_card=True, four_point=True)),
        Preset(name, range(3, 13), 6, Rules("odyssey", target=30, bonus_cap=3, second_vote=True)),
    )
    house_rules = switches(*USUAL, "bonus_cap", "decoys", "four_point", "second_vote")
    reasons = (
        *("told", "too-clear", "too-obscure", "found", "all-found", "none-found", "single-vote"),
        *("missed", "own-card", "fooled", "fooled-capped"),
    )
    takes_over = plays_from_phones = True

    def awards(self, tale: Round) -> Iterator[Award]:
        yield from _for_finding(tale)
        yield from _for_fooling(tale)


def _for_finding(tale: Round) -> Iterator[Award]:
    told, owners = tale.told_card, tale.owners
    finders = tale.voters_for(told)
    some = 0 < len(finders) < len(tale.votes)
    prize = 4 if tale.terms.four_point else 3
    if some:
        yield Award(tale.teller, "told", prize)
    else:
        yield Award(tale.teller, "too-clear" if finders else "too-obscure", 0)

    for seat, cards in sorted(tale.votes.items()):
        if not some:
            yield Award(seat, "all-found" if finders else "none-found", 2)
        elif seat in finders:
            yield Award(seat, "found", prize)
        else:
            played_by = {owners[card] for card in cards if card in owners}
            rivals = sorted(owner for owner in played_by if tale.sides[owner] != tale.sides[seat])
            yield Award(seat, "own-card" if played_by and not rivals else "missed", 0, (*rivals,))
        if tale.terms.second_vote and cards == (told,):
            yield Award(seat, "single-vote", 1)


def _for_fooling(tale: Round) -> Iterator[Award]:
    for owner in sorted(tale.plays.keys() - {tale.teller}):
        fooled = [
            voter
            for voter, cards in sorted(tale.votes.items())
            for card in cards
            if card in tale.plays[owner] and tale.sides[voter] != tale.sides[owner]
        ]
        if bonus := min(len(fooled), tale.terms.bonus_cap or len(fooled)):
            reason = "fooled" if bonus == len(fooled) else "fooled-capped"
            yield Award(owner, reason, bonus, tuple(dict.fromkeys(fooled)))
