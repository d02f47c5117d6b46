"""Private piles. A seat draws from its own in order, so its phone knows every card to come."""

from halfsaid.engine.dealing import drawn, given_back
from halfsaid.engine.errors import require
from halfsaid.engine.moves import SetAside
from halfsaid.engine.rules import terms_for
from halfsaid.engine.state import Game


def set_aside(game: Game, move: SetAside) -> Game:
    """Bring the seat's pile to its share, as far as there are cards that no other pile holds."""
    require(game.mode.plays_from_phones, "not-now")
    require(move.seat in game.playing, "no-such-seat")
    # A game that ends on the last card deals no card twice.
    loose = len(game.draw) + (0 if game.rules.last_card else len(game.discard))
    size, pile = min(move.most, _share(game)), game.piles.get(move.seat, ())
    game = given_back(game, {move.seat: size})
    game, cards = drawn(game, min(loose, max(0, size - len(pile))))
    return game._replace(piles={**game.piles, move.seat: pile[:size] + cards})


def _share(game: Game) -> int:
    heads = len(game.playing)
    spare = len(game.cards) - heads * terms_for(game.rules, heads).hand
    return (game.undealt if game.rules.last_card else spare) // heads
