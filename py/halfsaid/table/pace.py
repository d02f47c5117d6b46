"""What a round costs a table, in handovers and in time. The seconds are our own rough guesses."""

from typing import NamedTuple

from halfsaid.engine.rules import Rules, terms_for
from halfsaid.engine.state import Round
from halfsaid.table.phones import rounds_a_scan

POINTS_A_ROUND = 2.5
"""For the leader."""
SECONDS_TO_TELL = 50
SECONDS_TO_PASS_AND_PICK = 25
SECONDS_AT_ONCE = 30
SECONDS_TO_REVEAL = 40


class Pace(NamedTuple):
    handovers: int
    """In a round."""
    minutes: int
    """For the game."""


def pace_of(
    rules: Rules, heads: int, cards: int, *, people: int, secret: bool = True, phones: bool = False
) -> Pace:
    """Without `secret`, no card is picked on the device, so everyone thinks at the same time."""
    mode, terms = rules.mode, terms_for(rules, heads)
    seats = (*range(heads), *mode.own_seats)
    sides = tuple(seat % max(1, heads // mode.side_size) for seat in seats)
    now = Round(1, 0, terms, seats, sides, "any", nominees=seats[1 : heads // 2])
    adders, voters = (sum(seat < people for seat in group) for group in (now.adders, now.voters))
    apart = secret and mode.holds_hands and not phones
    scans = people / rounds_a_scan(rules, heads, cards) if phones and people > 1 else 0
    # A trap is set in secret even where the votes are shown.
    traps = sum(cell.kind == "trap" for cell in mode.round_cells(now))
    turns = adders + (traps if terms.show_of_hands and voters > 1 else voters) if apart else 1
    together = (not apart) * (1 + mode.holds_hands) + (apart and voters > 1)
    seconds = (
        SECONDS_TO_TELL
        + (turns - 1 + scans) * SECONDS_TO_PASS_AND_PICK
        + together * SECONDS_AT_ONCE
        + SECONDS_TO_REVEAL
    )
    limits = (
        (rules.target or 0) / POINTS_A_ROUND,
        (rules.turns or 0) * heads,
        (cards - heads * terms.hand) / terms.spread * rules.last_card,
    )
    rounds = min((limit for limit in limits if limit > 0), default=1)
    # A lone voter keeps the device from the turn before or for the turn after.
    handovers = turns - (voters == 1) if apart and people > 1 else round(scans)
    return Pace(handovers, max(5, 5 * round(rounds * seconds / 300)))
