"""Numbers that one person taps in for the table: a show of hands, or a whole round."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from halfsaid.engine.errors import require
from halfsaid.engine.moves import Record
from halfsaid.engine.state import Cards, Round

CellKind = Literal["card", "vote", "second-vote", "trap"]


class Cell(NamedTuple):
    """One number that is asked for."""

    seat: int
    kind: CellKind


def vote_cells(now: Round, seat: int) -> tuple[Cell, ...]:
    return (Cell(seat, "vote"), Cell(seat, "second-vote"))[: 1 + now.terms.second_vote]


def record_of(number: int, cells: tuple[Cell, ...], places: tuple[int | None, ...]) -> Record:
    """A place in the spread for each cell, gathered by seat."""
    plays: dict[int, tuple[int, ...]] = {}
    votes: dict[int, tuple[int, ...]] = {}
    trap = None
    for (seat, kind), place in zip(cells, places, strict=True):
        if kind == "trap":
            trap = place
        elif place is not None:
            group = plays if kind == "card" else votes
            group[seat] = (*group.get(seat, ()), place)
    return Record(number, plays, votes, trap)


def places_in(tale: Round, cells: tuple[Cell, ...]) -> tuple[int | None, ...]:
    """The other way: what stands in each cell of a round that has been played."""
    plays = {seat: list(cards) for seat, cards in tale.plays.items()}
    votes = {seat: list(cards) for seat, cards in tale.votes.items()}

    def card_in(cell: Cell) -> str | None:
        left = (plays if cell.kind == "card" else votes).get(cell.seat)
        return tale.trap if cell.kind == "trap" else left.pop(0) if left else None

    return tuple(tale.spread.index(card) if card else None for card in map(card_in, cells))


def cards_at(spread: Cards, places: Mapping[int, tuple[int, ...]]) -> dict[int, Cards]:
    return {seat: tuple(spread[place] for place in chosen) for seat, chosen in places.items()}


def check_record(now: Round, move: Record) -> None:
    everywhere = range(now.terms.spread)
    require(move.plays.keys() == set(now.adders), "record-incomplete")
    require(move.votes.keys() == set(now.voters), "record-incomplete")
    has_trap = any(cell.kind == "trap" for cell in now.mode.round_cells(now))
    require(move.trap in everywhere if has_trap else move.trap is None, "record-incomplete")
    for seat, places in move.plays.items():
        require(len(places) == now.cards_due(seat), "record-incomplete")
    played = [place for places in move.plays.values() for place in places]
    require(len(set(played).intersection(everywhere)) == len(played), "record-card-twice")
    for places in move.votes.values():
        require(1 <= len(places) <= 1 + now.terms.second_vote, "record-incomplete")
        require(all(place in everywhere for place in places), "record-incomplete")
        require(len(set(places)) == len(places), "record-vote-twice")


def recorded(now: Round, move: Record, spread: Cards) -> Round:
    check_record(now, move)
    return now._replace(
        spread=spread,
        plays=cards_at(spread, move.plays),
        votes=cards_at(spread, move.votes),
        trap=None if move.trap is None else spread[move.trap],
    )
