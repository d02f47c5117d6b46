"""The steps that rounds are made of. Each mode lists those it takes."""

from collections.abc import Callable
from typing import NamedTuple

from halfsaid.engine.state import Phase, Round, Turns


def _nobody(_now: Round) -> Turns:
    return ()


class Step(NamedTuple):
    phase: Phase
    is_done: Callable[[Round], bool]
    turns: Callable[[Round], Turns] = _nobody
    """The secret choices that it still waits for. With none, all take the step at once."""

    @property
    def in_the_open(self) -> bool:
        return self.turns is _nobody


def _unplayed(now: Round) -> Turns:
    return tuple((seat, "decoy") for seat in now.adders if seat not in now.plays)


def _unvoted(now: Round) -> Turns:
    return tuple((seat, "vote") for seat in now.voters if seat not in now.votes)


TELL = Step("tell", lambda now: now.clue is not None, lambda now: ((now.teller, "tell"),))
PLAY = Step("play", lambda now: bool(now.spread), _unplayed)
VOTE = Step("vote", lambda now: not _unvoted(now), _unvoted)
# Entering the numbers closes the round.
RECORD = Step("record", lambda _now: False)
