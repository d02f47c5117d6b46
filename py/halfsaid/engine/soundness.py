"""What must be true of any game, so that a damaged save is noticed before it is played."""

from halfsaid.engine.errors import RefusalError
from halfsaid.engine.modes import MODES
from halfsaid.engine.rules import check_playable, terms_for
from halfsaid.engine.state import Game, Round


class UnsoundError(RefusalError):
    """The game is in a state that no sequence of moves leads to. The cause names the part."""


def _expect(holds: object, part: str) -> None:
    if not holds:
        raise UnsoundError(part)


def check_sound(game: Game) -> None:
    seats = range(len(game.players))
    _expect(sorted(game.order) == list(seats) and len(game.hands) == len(seats), "order")
    _expect(len(set(game.cards)) == len(game.cards), "cards")
    _expect(all(seat in seats and game.mode.plays_from_phones for seat in game.piles), "piles")
    try:
        check_playable(game.rules, len(game.guests), len(game.cards))
    except RefusalError as refusal:
        raise UnsoundError("rules") from refusal
    for seat, player in enumerate(game.players):
        team = [other for other in game.players if other.side == player.side]
        own = seat in game.mode.own_seats
        _expect(player.side <= seat and len(team) == (1 if own else game.mode.side_size), "players")
        _expect(not own or (player.computer and player.presence == "playing"), "players")
        _expect(game.players[player.side].side == player.side, "players")
        _expect(
            all((p.score, p.presence) == (player.score, player.presence) for p in team), "players"
        )
    for number, tale in enumerate(game.tales, 1):
        _check_round(tale, number, len(seats), "tales")
        _expect(tale.clue and tale.plays and tale.spread and tale.votes and tale.awards, "tales")
    if game.round:
        _check_round(game.round, len(game.tales) + 1, len(seats), "round")
        _check_open_round(game, game.round)
    else:
        terms = terms_for(game.rules, len(game.guests))
        sizes = (len(game.hands[s]) == game.mode.hand_size(terms, s) for s in game.playing)
        _expect(not game.tales and all(sizes), "hands")


def _check_round(now: Round, number: int, heads: int, part: str) -> None:
    awarded = (seat for award in now.awards for seat in (award.seat, *award.others))
    named = (now.teller, *now.seats, *now.sides, *now.plays, *now.votes, *now.former, *awarded)
    _expect(now.number == number and len(now.sides) <= heads, part)
    _expect(all(seat < len(now.sides) for seat in (*named, *(now.nominees or ()))), part)
    _expect(now.terms.mode in MODES and set(now.shown) <= now.votes.keys(), part)
    _expect(all(award.reason in now.mode.reasons for award in now.awards), part)
    _expect(len(set(now.seats)) == len(now.seats), part)
    _expect(all(len(cards) == now.cards_due(seat) for seat, cards in now.plays.items()), part)
    _expect(not now.plays or now.clue, part)
    _expect(len(now.owners) == sum(map(len, now.plays.values())) and now.mode.is_sound(now), part)
    _expect(not now.plays or now.told_card or not now.mode.cards_told, part)
    _expect(now.trap is None or now.trap in now.spread, part)
    for cards in now.votes.values():
        _expect(cards and all(card in now.spread for card in cards), part)


def _check_open_round(game: Game, now: Round) -> None:
    mode = game.mode
    _expect(now.terms.mode == mode.name and not now.awards, "round")
    _expect(sorted(now.seats) == sorted(game.playing), "round")
    _expect(now.sides == tuple(player.side for player in game.players), "round")
    if game.between_rounds:
        _expect(now.terms == terms_for(game.rules, len(game.guests)), "round")
        _expect(now.teller in game.guests and not now.plays, "round")
        _expect(mode.holds_hands or now.clue, "round")
    else:
        _expect(now.told_card or not mode.cards_told, "round")
    _expect(game.phase != "play" or game.waiting, "round")
    for seat, hand in enumerate(game.hands):
        played, size = now.plays.get(seat, ()), mode.hand_size(now.terms, seat)
        _expect(now.spread or all(card in hand for card in played), "hands")
        if seat in now.seats and not (now.spread and seat in mode.own_seats):
            _expect(len(hand) + (len(played) if now.spread else 0) == size, "hands")
            _expect(not size or seat not in now.adders or size > now.cards_due(seat), "hands")
