"""The one way to change a game."""

from typing import assert_never

from halfsaid.engine import moves, numbers, piles, roster
from halfsaid.engine.chance import Chance
from halfsaid.engine.dealing import given_back, with_round
from halfsaid.engine.errors import require
from halfsaid.engine.rounds import closed, corrected, opened, opened_again
from halfsaid.engine.state import Cards, Game, Round, Task
from halfsaid.engine.text import Clue, checked_clue

# A slip in the last round must stay open to correction.
_AFTER_THE_END = (moves.Record, moves.Show, moves.Transcribe)


def apply(game: Game, move: moves.Move) -> Game:
    """The game after the move. Raises a `RefusalError` if the move cannot be made."""
    require(not game.ending or isinstance(move, _AFTER_THE_END), "game-over")
    match move:
        case moves.Begin():
            return _begin(game, move)
        case moves.Tell():
            return _tell(game, move)
        case moves.Nominate():
            return _nominate(game, move)
        case moves.Play():
            return _play(game, move)
        case moves.Vote():
            return _vote(game, move)
        case moves.Show():
            return _show(game, move)
        case moves.SetTrap():
            return _set_trap(game, move)
        case moves.TakeBack():
            return _take_back(game, move)
        case moves.Reveal():
            return _reveal(game)
        case moves.Record():
            return _record(game, move)
        case moves.Transcribe():
            return _transcribe(game, move)
        case moves.Finish():
            return game._replace(ending="early")
        case moves.SetAside():
            return piles.set_aside(game, move)
        case moves.GiveBack():
            return given_back(game, {move.seat: 0})
        case moves.Join():
            return roster.join(game, move)
        case moves.Withdraw():
            return roster.withdraw(game, move)
        case moves.ComeBack():
            return roster.come_back(game, move)
        case moves.Rename():
            return roster.rename(game, move)
    assert_never(move)


def needs_typed_clue(game: Game) -> bool:
    return any(game.players[seat].computer for seat in game.playing)


def can_take_back(game: Game, seat: int) -> bool:
    """True while the seat's last choice has shown nobody a secret."""
    now = game.round
    if now is None or game.ending or seat not in now.seats:
        return False
    if now.spread:
        return seat in now.votes or (seat == now.teller and now.trap is not None)
    if seat == now.teller and now.told_card:
        return now.plays.keys() == {seat}
    return seat in now.plays


def _turn(game: Game, seat: int, task: Task) -> Round:
    require((seat, task) in game.waiting, "not-now")
    assert game.round
    return game.round


def _check_choice(chosen: Cards, among: Cards, least: int, most: int) -> None:
    require(least <= len(set(chosen)) == len(chosen) <= most, "wrong-count")
    require(all(card in among for card in chosen), "no-such-card")


def _begin(game: Game, move: moves.Begin) -> Game:
    require(game.phase == "first", "not-now")
    chance = Chance(game.chance)
    teller = chance.choice(game.guests) if move.teller is None else move.teller
    require(teller in game.guests, "no-such-seat")
    return opened(game._replace(chance=chance.state), teller)


def _tell(game: Game, move: moves.Tell) -> Game:
    now = _turn(game, move.seat, "tell")
    cards = () if move.card is None else (move.card,)
    due = now.mode.cards_told
    _check_choice(cards, game.hands[move.seat], due, due)
    clue = checked_clue(move.clue, now.demand, must_be_typed=needs_typed_clue(game))
    return with_round(game, now._replace(clue=clue, plays={move.seat: cards} if cards else {}))


def _nominate(game: Game, move: moves.Nominate) -> Game:
    now = game.round
    require(game.phase == "nominate", "not-now")
    assert now
    require(all(seat in now.seats for seat in move.seats), "no-such-seat")
    require(sorted(now.sides[seat] for seat in move.seats) == now.rival_sides, "wrong-count")
    return with_round(game, now._replace(nominees=tuple(move.seats)))


def _play(game: Game, move: moves.Play) -> Game:
    now = _turn(game, move.seat, "decoy")
    due = now.cards_due(move.seat)
    _check_choice(move.cards, game.hands[move.seat], due, due)
    return with_round(game, now._replace(plays={**now.plays, move.seat: tuple(move.cards)}))


def _vote(game: Game, move: moves.Vote) -> Game:
    now = _turn(game, move.seat, "vote")
    _check_choice(move.cards, now.spread, 1, 1 + now.terms.second_vote)
    # In a show of hands, a refusal would tell the table whose card it is.
    if not now.terms.show_of_hands:
        require(set(move.cards).isdisjoint(now.mode.barred(now, move.seat)), "own-card")
    return with_round(game, now._replace(votes={**now.votes, move.seat: tuple(move.cards)}))


def _set_trap(game: Game, move: moves.SetTrap) -> Game:
    now = _turn(game, move.seat, "trap")
    _check_choice((move.card,), now.spread, 1, 1)
    return with_round(game, now._replace(trap=move.card))


def _show(game: Game, move: moves.Show) -> Game:
    """A vote for one's own card is let through, since a refusal would tell whose card it is."""
    now = game.round_numbered(move.number)
    require(now and move.votes, "not-now")
    assert now
    for cards in move.votes.values():
        _check_choice(cards, now.spread, 1, 1 + now.terms.second_vote)
    voted = now._replace(votes={**now.votes, **move.votes})
    if now.awards:
        require(game.between_rounds and move.votes.keys() == set(now.shown), "not-now")
        return corrected(game, voted)
    require(all((seat, "vote") in game.waiting for seat in move.votes), "not-now")
    return with_round(game, voted._replace(shown=(*now.shown, *move.votes)))


def _take_back(game: Game, move: moves.TakeBack) -> Game:
    now, seat = game.round, move.seat
    require(can_take_back(game, seat), "too-late")
    assert now
    if now.spread:
        now = now._replace(
            votes={voter: cards for voter, cards in now.votes.items() if voter != seat},
            shown=tuple(voter for voter in now.shown if voter != seat),
            trap=None if seat == now.teller else now.trap,
        )
    elif seat == now.teller and now.told_card:
        # Someone may have gone since the clue was given.
        return opened_again(game)
    else:
        now = now._replace(plays={s: cards for s, cards in now.plays.items() if s != seat})
    return game._replace(round=now)


def _reveal(game: Game) -> Game:
    require(game.phase == "reveal", "not-now")
    assert game.round
    return closed(game, game.round)


def _record(game: Game, move: moves.Record) -> Game:
    now, mode = game.round_numbered(move.number), game.mode
    require(now and not mode.holds_hands, "not-now")
    assert now
    if now.awards:
        return corrected(game, numbers.recorded(now, move, now.spread))
    require(game.phase == "record", "not-now")
    now = numbers.recorded(now, move, mode.spread_to_record(game, now))
    return closed(mode.laid_out(game, now, now.spread), now)


def _transcribe(game: Game, move: moves.Transcribe) -> Game:
    now = game.round_numbered(move.number)
    require(now and now.clue and now.clue.form != "typed", "not-now")
    assert now
    assert now.clue
    clue = checked_clue(Clue(move.text, now.clue.form), "any")
    return game.with_round_changed(now._replace(clue=clue))
