"""Opening a round, closing it, and ending the game."""

from halfsaid.engine.chance import Chance
from halfsaid.engine.dealing import refilled
from halfsaid.engine.rules import CLUE_DEMANDS, terms_for
from halfsaid.engine.state import Game, Player, Round, Seats
from halfsaid.engine.text import Demand


def _from(seat: int, seats: Seats) -> Seats:
    start = seats.index(seat)
    return seats[start:] + seats[:start]


def opened(game: Game, due: int, demand: Demand | None = None) -> Game:
    """Open a round for `due`, or for the next to their left who is there to tell."""
    guests, turns, chance = game.guests, game.rules.turns, Chance(game.chance)
    able = [seat for seat in _from(due, game.order) if seat in guests]
    teller = next((s for s in able if not turns or game.players[s].told < turns), able[0])
    wanted = demand or game.rules.clues
    now = Round(
        number=len(game.tales) + 1,
        teller=teller,
        terms=terms_for(game.rules, len(guests)),
        seats=_from(teller, game.playing),
        sides=tuple(player.side for player in game.players),
        demand=chance.choice(CLUE_DEMANDS) if wanted == "random" else wanted,
    )
    return game.mode.opened(game._replace(chance=chance.state), now)


def opened_again(game: Game) -> Game:
    """Deal for the head count as it now is, and start the open round afresh."""
    now = game.round
    if now is None:
        return refilled(game)
    return judged(opened(refilled(game.mode.called_off(game, now)), now.teller, now.demand))


def scored(tale: Round) -> Round:
    return tale._replace(awards=tuple(tale.mode.awards(tale)))


def corrected(game: Game, right: Round) -> Game:
    """Score an earlier round again. That may end the game, or open it again."""
    wrong, right = game.tales[right.number - 1], scored(right)
    players = credited(credited(game.players, right), wrong, -1)
    return judged(game.with_round_changed(right)._replace(players=players))


def credited(players: tuple[Player, ...], tale: Round, sign: int = 1) -> tuple[Player, ...]:
    """The players with a round's points added, or with `sign` -1 taken off again."""
    return tuple(
        player._replace(score=max(0, player.score + sign * tale.gain(tale.sides[seat])))
        if seat < len(tale.sides)
        else player
        for seat, player in enumerate(players)
    )


def closed(game: Game, now: Round) -> Game:
    """Score the round, clear the table, refill, and open the next."""
    tale = scored(now)
    players = list(credited(game.players, tale))
    players[tale.teller] = players[tale.teller]._replace(told=players[tale.teller].told + 1)
    game = refilled(
        game._replace(
            players=tuple(players),
            round=None,
            tales=(*game.tales, tale),
            discard=game.discard + tale.spread,
        )
    )
    game = game.mode.after_refill(game)
    if game.rules.last_card and not game.mode.rounds_in_pile(game, tale.terms):
        game = game._replace(ending="last-card")
    return judged(opened(game, _from(tale.teller, game.order)[1]))


def contenders(game: Game) -> Seats:
    """The sides still in the game, sitting out or not."""
    return tuple(sorted({player.side for player in game.players if player.presence != "left"}))


def _on_target(game: Game) -> Seats:
    target = game.rules.target
    return tuple(s for s in contenders(game) if target and game.players[s].score >= target)


def judged(game: Game) -> Game:
    """Between rounds: end the game if it is due to end."""
    turns = game.rules.turns
    if game.ending in ("early", "last-card"):
        return game
    if _on_target(game):
        return game._replace(ending="target")
    if turns and all(game.players[seat].told >= turns for seat in game.guests):
        return game._replace(ending="turns")
    return game._replace(ending=None)


def winners(game: Game) -> Seats:
    if not game.ending:
        return ()
    if game.rules.winner == "target" and (arrived := _on_target(game)):
        return arrived
    best = max(game.players[side].score for side in contenders(game))
    tied = tuple(side for side in contenders(game) if game.players[side].score == best)
    return game.mode.among_the_best(tied)


def rounds_left(game: Game) -> int | None:
    """How many rounds there can still be, the open one included. None if only points end it."""
    limits = []
    if game.rules.last_card:
        terms = terms_for(game.rules, len(game.guests))
        limits.append(max(1, game.mode.rounds_in_pile(game, terms)))
    if turns := game.rules.turns:
        limits.append(sum(max(0, turns - game.players[seat].told) for seat in game.guests))
    return min(limits, default=None)


def proposed_nominees(game: Game, now: Round) -> Seats:
    """For each other team, the partner who did not add the decoy last time."""
    proposed = []
    for side in now.rival_sides:
        pair = sorted(seat for seat in now.seats if now.sides[seat] == side)
        earlier = (s for tale in reversed(game.tales) for s in tale.nominees or () if s in pair)
        proposed.append(pair[1] if next(earlier, None) == pair[0] else pair[0])
    return tuple(proposed)
