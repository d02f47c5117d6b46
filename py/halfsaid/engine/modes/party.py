"""Party: the clue comes before any card is seen, and everyone tries to vote like the others."""

from collections.abc import Iterator

from halfsaid.engine.dealing import passed_left
from halfsaid.engine.modes.base import Mode
from halfsaid.engine.numbers import Cell
from halfsaid.engine.rules import Preset, Rules
from halfsaid.engine.state import Award, Cards, Choice, Game, Round, Seats, Task, Turns
from halfsaid.engine.steps import PLAY, TELL, VOTE, Step

MOST_FOR_AGREEING = 5


def _unvoted(now: Round) -> Turns:
    """The storyteller sets the trap straight after voting."""
    votes = VOTE.turns(now)
    if now.trap is not None or now.teller not in now.seats:
        return votes
    own = now.teller not in now.votes
    return (*votes[:own], (now.teller, "trap"), *votes[own:])


class Party(Mode):
    name = "party"
    presets = (Preset(name, range(6, 13), 5, Rules("party", turns=1)),)
    reasons = ("agreed", "agreed-capped", "alone", "trapped")
    steps = (TELL, PLAY, Step("vote", lambda now: not _unvoted(now), _unvoted))
    cards_told = 0
    takes_over = True

    def hands_are_shut(self, between_rounds: bool) -> bool:
        return between_rounds

    def voters(self, now: Round) -> Seats:
        return now.seats

    def barred(self, now: Round, seat: int) -> Cards:
        return ()

    def choice(self, now: Round, seat: int, task: Task, hand: Cards) -> Choice:
        if task == "trap":
            return Choice(task, now.spread, 1, 1)
        return super().choice(now, seat, task, hand)

    def round_cells(self, now: Round) -> tuple[Cell, ...]:
        card, vote, *others = super().round_cells(now)
        return card, vote, Cell(now.teller, "trap"), *others

    def awards(self, tale: Round) -> Iterator[Award]:
        for seat, (card, *_) in sorted(tale.votes.items()):
            others = tuple(voter for voter in tale.voters_for(card) if voter != seat)
            if card == tale.trap:
                yield Award(seat, "trapped", 0)
            elif not others:
                yield Award(seat, "alone", 0)
            elif len(others) < MOST_FOR_AGREEING:
                yield Award(seat, "agreed", len(others) + 1, others)
            else:
                yield Award(seat, "agreed-capped", MOST_FOR_AGREEING, others)

    def after_refill(self, game: Game) -> Game:
        return passed_left(game)
