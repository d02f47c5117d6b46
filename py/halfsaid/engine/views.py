"""The one way to see a game. A view is built up from what is allowed, never cut down."""

from typing import NamedTuple

from halfsaid.engine.modes import MODES, Mode
from halfsaid.engine.play import needs_typed_clue
from halfsaid.engine.rounds import contenders, proposed_nominees, rounds_left, winners
from halfsaid.engine.rules import Rules, Terms
from halfsaid.engine.state import Cards, Game, Phase, Player, Round, Seats, Task
from halfsaid.engine.text import Clue


class RoundView(NamedTuple):
    """The open round, as the whole table knows it."""

    number: int
    teller: int
    terms: Terms
    seats: Seats
    adders: Seats
    voters: Seats
    demand: str
    clue: Clue | None
    spread: Cards
    proposed_nominees: Seats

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
    waiting: tuple[tuple[int, Task], ...]
    needs_typed_clue: bool
    tales: tuple[Round, ...]
    rounds_left: int | None
    ending: str | None
    winners: Seats


class Choice(NamedTuple):
    """What a seat is asked to pick: from `least` to `most` of `among`, none of them `barred`."""

    task: Task
    among: Cards
    least: int
    most: int
    barred: Cards = ()
    impartial: bool = False
    """To be made from the clue and the cards alone, as the Magpie's are."""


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
    )


def hands_are_shut(table: TableView) -> bool:
    return table.boxed or (table.rules.mode.blind_clue and table.between_rounds)


def seat_view(game: Game, seat: int) -> SeatView:
    table, now = table_view(game), game.round
    played = now.plays.get(seat, ()) if now else ()
    hand = () if hands_are_shut(table) else tuple(c for c in game.hands[seat] if c not in played)
    tasks = [task for waiter, task in table.waiting if waiter == seat]
    choices = tuple(_choice(now, seat, task, hand) for task in tasks) if now else ()
    return SeatView(table, seat, hand, played, choices)


def _choice(now: Round, seat: int, task: Task, hand: Cards) -> Choice:
    if task == "vote":
        own = () if now.mode.everyone_votes else now.plays.get(seat, ())
        return Choice(task, now.spread, 1, 1 + now.terms.second_vote, own)
    if task == "trap":
        return Choice(task, now.spread, 1, 1)
    due = 0 if task == "tell" and now.mode.blind_clue else now.cards_due(seat)
    return Choice(task, hand, due, due)
