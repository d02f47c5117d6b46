"""Keeping score for real cards. Stand-ins are dealt, so every ending works as it does on screen."""

from collections.abc import Sequence

from halfsaid.engine.dealing import told_aloud
from halfsaid.engine.errors import UnplayableError
from halfsaid.engine.modes.base import Mode
from halfsaid.engine.rules import Rules
from halfsaid.engine.state import Cards, Game, Player, Round
from halfsaid.engine.steps import RECORD

CARDS_IN_A_BOX = 84


def stand_ins(count: int) -> Cards:
    return tuple(f"box/{number}" for number in range(1, count + 1))


class ScoreKeeper(Mode):
    """Laid over the mode whose score it keeps."""

    holds_hands = has_pictures = plays_from_phones = False

    def __init__(self) -> None:
        self.steps = (*(step for step in self.steps if step.in_the_open), RECORD)

    def check_company(self, rules: Rules, guests: Sequence[Player]) -> None:
        if not self.plays_from_a_box:
            raise UnplayableError("not-from-a-box")
        if any(player.computer for player in guests):
            alone = all(player.computer for player in guests)
            raise UnplayableError("no-people" if alone else "computers-boxed")

    def hands_are_shut(self, between_rounds: bool) -> bool:
        return True

    def opened(self, game: Game, now: Round) -> Game:
        return super().opened(game, told_aloud(now))

    def spread_to_record(self, game: Game, now: Round) -> Cards:
        return tuple(card for s in now.adders for card in game.hands[s][: now.cards_due(s)])


def for_mode(mode: Mode) -> Mode:
    keeper: Mode = type(ScoreKeeper.__name__, (ScoreKeeper, type(mode)), {})()
    return keeper
