"""Numbers tapped in for the table: a show of hands, or a whole round."""

from typing import NamedTuple

from halfsaid.engine import numbers
from halfsaid.engine.errors import RefusalError
from halfsaid.engine.moves import Move
from halfsaid.engine.numbers import Cell
from halfsaid.engine.state import Game, Round


class Tally(NamedTuple):
    number: int
    """The round that it is for."""
    places: tuple[int | None, ...]
    """A place in the spread for each cell."""
    cursor: int
    """The cell that the next tap fills; past the last when there is none."""


def round_of(game: Game, number: int) -> Round:
    found = game.round_numbered(number)
    assert found
    return found


def cells(game: Game, number: int) -> tuple[Cell, ...]:
    now = round_of(game, number)
    people = (seat for seat in now.voters if not game.players[seat].computer)
    showing = now.shown if now.awards else tuple(s for s in people if s not in now.votes)
    return game.mode.cells(now, showing)


def size_of_spread(game: Game, number: int) -> int:
    now = round_of(game, number)
    return len(now.spread) or now.terms.spread


def opened_tally(game: Game, number: int) -> Tally:
    """Blank for the open round, and filled in for one that is being corrected."""
    wanted = cells(game, number)
    if number > len(game.tales):
        return Tally(number, (None,) * len(wanted), 0)
    return Tally(number, numbers.places_in(round_of(game, number), wanted), len(wanted))


def _can_be_tallied(game: Game, number: int) -> bool:
    if number <= len(game.tales):
        return number > 0 and game.between_rounds and bool(cells(game, number))
    is_open = number == len(game.tales) + 1 and game.phase in ("record", "vote")
    return is_open and bool(cells(game, number))


def tally_fits(tally: Tally, game: Game) -> bool:
    if not _can_be_tallied(game, tally.number):
        return False
    spread = size_of_spread(game, tally.number)
    return len(tally.places) == len(cells(game, tally.number)) >= tally.cursor and all(
        place is None or place < spread for place in tally.places
    )


def carried(tally: Tally | None, before: Game, game: Game) -> Tally | None:
    """The numbers that still mean what they did, now that someone has come or gone."""
    if tally is None or not _can_be_tallied(game, tally.number):
        return None
    number, known = tally.number, dict[Cell, list[int | None]]()
    if round_of(game, number).spread != round_of(before, number).spread:
        return None
    if cells(before, number) == cells(game, number) and tally_fits(tally, game):
        return tally
    for cell, place in zip(cells(before, number), tally.places, strict=True):
        if place is not None and place < size_of_spread(game, number):
            known.setdefault(cell, []).append(place)
    wanted = cells(game, number)
    places = tuple(known[cell].pop(0) if known.get(cell) else None for cell in wanted)
    return moved_on(Tally(number, places, -1), wanted)


def missing(tally: Tally, wanted: tuple[Cell, ...]) -> list[int]:
    pairs = enumerate(zip(wanted, tally.places, strict=True))
    return [i for i, (cell, place) in pairs if place is None and cell.kind != "second-vote"]


def moved_on(tally: Tally, wanted: tuple[Cell, ...]) -> Tally:
    """With the cursor on the next cell that needs filling."""
    gaps = missing(tally, wanted)
    ahead = [index for index in gaps if index > tally.cursor]
    return tally._replace(cursor=(ahead or gaps or [len(wanted)])[0])


def entered(tally: Tally, wanted: tuple[Cell, ...], place: int) -> Tally:
    """Fill the cell at the cursor and move on. After a first vote comes the chance of a second."""
    if tally.cursor >= len(wanted):
        return tally
    at, places = tally.cursor, list(tally.places)
    (seat, kind), was = wanted[at], places[at]
    second = Cell(seat, "second-vote")
    if kind == "second-vote" and place in places[at - 1 : at + 1]:
        # Either of the voter's numbers again takes the second vote away.
        places[at] = None
    else:
        for index, other in enumerate(wanted):
            clashes = kind == other.kind == "card" or (kind == "vote" and other == second)
            if clashes and places[index] == place:
                if was is None and kind == "card":
                    raise RefusalError("card-taken", number=place + 1)
                # A card has one player, and two votes need two cards: the entries trade places.
                places[index] = was
        places[at] = place
    tally = tally._replace(places=tuple(places))
    if kind == "vote" and was is None and second in wanted:
        return tally._replace(cursor=at + 1)
    return moved_on(tally, wanted)


def move_for(tally: Tally, game: Game) -> Move:
    """The move that a complete tally stands for."""
    record = numbers.record_of(tally.number, cells(game, tally.number), tally.places)
    return game.mode.move_for(round_of(game, tally.number), record)
