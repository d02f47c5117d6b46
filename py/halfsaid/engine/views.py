"""The one way to see a game. A view is built up from what is allowed, never cut down."""

from collections.abc import Mapping
from typing import NamedTuple

from halfsaid.engine.modes import MODES, Mode
from halfsaid.engine.play import needs_typed_clue
from halfsaid.engine.rounds import contenders, proposed_nominees, rounds_left, winners
from halfsaid.engine.rules import Rules, Terms, mode_named, terms_for
from halfsaid.engine.state import Cards, Ending, Game, Phase, Player, Round, Seats, Sitter, Turns
from halfsaid.engine.state import Choice as Choice
from halfsaid.engine.text import Clue, Demand


class RoundView(NamedTuple):
    """The open round, as the whole table knows it."""

    number: int
    teller: int
    terms: Terms
    seats: Seats
    adders: Seats
    voters: Seats
    demand: Demand
    clue: Clue | None
    spread: Cards
    proposed_nominees: Seats
    former: Mapping[int, Sitter] = {}

    @property
    def mode(self) -> Mode:
        return MODES[self.terms.mode]


class TableView(NamedTuple):
    rules: Rules
    boxed: bool
    players: tuple[Player, ...]
    order: Seats
    playing: Seats
    sides: Seats
    """Those with a hare on the track."""
    phase: Phase
    between_rounds: bool
    round: RoundView | None
    waiting: Turns
    needs_typed_clue: bool
    tales: tuple[Round, ...]
    rounds_left: int | None
    ending: Ending | None
    winners: Seats

    @property
    def mode(self) -> Mode:
        return mode_named(self.rules.mode.name, self.boxed)

    @property
    def guests(self) -> Seats:
        return tuple(seat for seat in self.playing if seat not in self.mode.own_seats)

    @property
    def terms(self) -> Terms:
        """For the head count as it is now."""
        return terms_for(self.rules, len(self.guests))

    def can_correct(self, tale: Round) -> bool:
        """Whether any of the round was tapped in for the table, and may be tapped in again."""
        return self.between_rounds and bool(self.mode.cells(tale, tale.shown))

    def during(self, now: Round | RoundView) -> "TableView":
        """With each seat under the name of whoever played that round in it."""
        players = list(self.players)
        for seat, (name, computer) in now.former.items():
            players[seat] = players[seat]._replace(name=name, computer=computer)
        return self._replace(players=tuple(players)) if now.former else self


class SeatView(NamedTuple):
    table: TableView
    seat: int
    hand: Cards
    """Empty while the rules keep every hand shut."""
    played: Cards
    choices: tuple[Choice, ...]
    """What it still has to pick, in order."""


def table_view(game: Game) -> TableView:
    now, phase = game.round, game.phase
    return TableView(
        rules=game.rules,
        boxed=game.boxed,
        players=game.players,
        order=game.order,
        playing=game.playing,
        sides=contenders(game),
        phase=phase,
        between_rounds=game.between_rounds,
        round=None if now is None else _round_view(game, now, phase),
        waiting=game.waiting,
        needs_typed_clue=needs_typed_clue(game),
        tales=game.tales,
        rounds_left=rounds_left(game),
        ending=game.ending,
        winners=winners(game),
    )


def _round_view(game: Game, now: Round, phase: Phase) -> RoundView:
    return RoundView(
        number=now.number,
        teller=now.teller,
        terms=now.terms,
        seats=now.seats,
        adders=now.adders,
        voters=now.voters,
        demand=now.demand,
        clue=now.clue,
        spread=now.spread,
        proposed_nominees=proposed_nominees(game, now) if phase == "nominate" else (),
        former=now.former,
    )


def hands_are_shut(table: TableView) -> bool:
    return table.mode.hands_are_shut(table.between_rounds)


def seat_view(game: Game, seat: int) -> SeatView:
    table, now = table_view(game), game.round
    played = now.mode.known_to(now, seat) if now else ()
    hand = () if hands_are_shut(table) else tuple(c for c in game.hands[seat] if c not in played)
    tasks = [task for waiter, task in table.waiting if waiter == seat]
    choices = tuple(now.mode.choice(now, seat, task, hand) for task in tasks) if now else ()
    return SeatView(table, seat, hand, played, choices)
