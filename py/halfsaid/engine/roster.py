"""People come and go. No card is lost, and the next round follows the new head count."""

from halfsaid.engine.dealing import admitted, given_back, with_round
from halfsaid.engine.errors import UnplayableError, require
from halfsaid.engine.modes import RULE_SETS
from halfsaid.engine.moves import ComeBack, Join, Rename, Withdraw
from halfsaid.engine.rounds import opened_again
from halfsaid.engine.rules import MOST_PLAYERS, carried_over, check_playable, cut_to_fit
from halfsaid.engine.state import Game, Player, Presence, Round, Seats, Sitter


def join(game: Game, move: Join) -> Game:
    require(game.between_rounds, "mid-round")
    require(move.after in game.order, "no-such-seat")
    game = _under(game, move)
    require(1 <= len(move.newcomers) <= game.mode.side_size, "wrong-count")
    playing = [game.players[seat] for seat in game.playing]
    # Level with the last hare, and with a turn to come in this lap.
    score, told = min(p.score for p in playing), min(p.told for p in playing)
    side, after = len(game.players), move.after
    for newcomer in move.newcomers:
        if len(_present(game)) == MOST_PLAYERS:
            raise UnplayableError("table-full", most=MOST_PLAYERS)
        player = Player(newcomer.name, newcomer.hare, newcomer.computer, side, "playing")
        seat, place = len(game.players), game.order.index(after) + 1
        game = game._replace(
            players=(
                *game.players,
                admitted(player, _present(game))._replace(score=score, told=told),
            ),
            order=(*game.order[:place], seat, *game.order[place:]),
            hands=(*game.hands, ()),
        )
        circle = game.playing
        after = circle[(circle.index(seat) + len(circle) // 2) % len(circle)]
    return _afresh(game, move.preset)


def withdraw(game: Game, move: Withdraw) -> Game:
    require(move.seat in game.order and game.players[move.seat].presence != "left", "no-such-seat")
    game = _under(game, move)
    going = _team_of(game, move.seat)
    game = _with_presence(game, going, "left" if move.for_good else "resting")
    now = game.round
    if now is None or game.between_rounds or move.replay or move.preset:
        return _afresh(game, move.preset)
    _check(game)
    # What they have played stays in: taking it out would tell whose it was.
    return with_round(game, now._replace(seats=tuple(s for s in now.seats if s not in going)))


def come_back(game: Game, move: ComeBack) -> Game:
    require(game.between_rounds, "mid-round")
    resting = move.seat in game.order and game.players[move.seat].presence == "resting"
    require(resting, "no-such-seat")
    game = _under(game, move)
    # Turns missed while sitting out are not made up.
    lap = min(game.players[seat].told for seat in game.playing)
    back = _team_of(game, move.seat)
    players = tuple(
        player._replace(told=max(player.told, lap)) if seat in back else player
        for seat, player in enumerate(game.players)
    )
    return _afresh(_with_presence(game._replace(players=players), back, "playing"), move.preset)


def rename(game: Game, move: Rename) -> Game:
    require(move.seat in game.order and game.players[move.seat].presence != "left", "no-such-seat")
    require(move.seat not in game.mode.own_seats, "no-such-seat")
    players, before = list(game.players), game.players[move.seat]
    others = [player for player in _present(game) if player is not before]
    players[move.seat] = admitted(before._replace(name=move.name, computer=move.computer), others)
    game = game._replace(players=tuple(players))
    _check(game)
    if move.substitute or bool(move.computer) != bool(before.computer):
        game = given_back(game, {move.seat: 0})
        return _played_by(game, move.seat, Sitter(before.name, before.computer))
    return game


def _played_by(game: Game, seat: int, sitter: Sitter) -> Game:
    """Leave what the seat has done so far under the name of whoever did it."""

    def signed(now: Round) -> Round:
        joined = seat < len(now.sides)
        return now._replace(former={seat: sitter, **now.former}) if joined else now

    now = game.round
    if now and not game.between_rounds and (seat == now.teller or seat in now.votes):
        now = signed(now)
    return game._replace(round=now, tales=tuple(map(signed, game.tales)))


def _present(game: Game) -> list[Player]:
    return [player for player in game.players if player.presence != "left"]


def _team_of(game: Game, seat: int) -> Seats:
    return tuple(s for s in game.order if game.players[s].side == game.players[seat].side)


def _with_presence(game: Game, seats: Seats, presence: Presence) -> Game:
    players = tuple(
        player._replace(presence=presence) if seat in seats else player
        for seat, player in enumerate(game.players)
    )
    return game._replace(players=players)


def _under(game: Game, move: Join | Withdraw | ComeBack) -> Game:
    """The game under another preset. Partners part, and each keeps the team's score."""
    require(not game.mode.own_seats, "fixed-company")
    if (preset := move.preset) is None:
        return game
    require(preset in RULE_SETS and RULE_SETS[preset].rules.mode.takes_over, "no-such-preset")
    require(game.rules.mode.holds_hands, "no-such-preset")
    players = tuple(player._replace(side=seat) for seat, player in enumerate(game.players))
    rules = carried_over(game.rules, preset, house_rules=move.house_rules)
    return game._replace(rules=rules, players=players)


def _check(game: Game) -> None:
    check_playable(game.rules, len(game.guests), len(game.cards))
    game.mode.check_company(game.rules, [game.players[seat] for seat in game.guests])


def _afresh(game: Game, preset: str | None) -> Game:
    if preset:
        game = game._replace(rules=cut_to_fit(game.rules, len(game.guests), len(game.cards)))
    _check(game)
    return opened_again(game)
