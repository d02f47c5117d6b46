"""Sets a table up for one decision."""

from collections import Counter

from halfsaid.engine.moves import Play, Reveal, Tell, Vote
from halfsaid.engine.play import apply
from halfsaid.engine.rules import PRESETS
from halfsaid.engine.state import SKILLS
from halfsaid.engine.text import Clue
from halfsaid.engine.views import seat_view
from tests.bots.games import DESCRIPTIONS, begun, steps

CLASSIC = PRESETS["classic"].rules
WHALE, FOX, SNAIL, SHEEP, TEACUP = (
    f"dreams/{name}"
    for name in ("whale-window", "fox-spring", "snail-town", "sheep-balloons", "teacup-storm")
)


def whole_game(computers, rules, heads, cards=DESCRIPTIONS):
    def choose(view, seed):
        return computers.move(view, SKILLS[view.seat % len(SKILLS)], seed)

    return list(steps(begun(rules, heads, 7, cards), choose, 7))


def holding(cards, rules=CLASSIC, heads=4):
    """A game about to be told by seat 0, in which each seat holds the cards given."""
    game = begun(rules, heads, 1)
    now = game.round._replace(teller=0, seats=game.order)
    return game._replace(round=now, hands=tuple(map(tuple, cards)))


def voting_on(clue, cards, rules=CLASSIC):
    """Seat N has played cards[N]."""
    game = holding([[card] for card in cards], rules, len(cards))
    game = apply(game, Tell(0, None if rules.mode.blind_clue else cards[0], Clue(clue)))
    for seat, _ in game.waiting:
        game = apply(game, Play(seat, (cards[seat],)))
    return game


def revealed(game, votes):
    for seat, card in votes.items():
        game = apply(game, Vote(seat, (card,)))
    return apply(game, Reveal()).tales[-1]


def votes(computers, game, seat, skill="hard"):
    view = seat_view(game, seat)
    return Counter(computers.move(view, skill, seed).cards for seed in range(100))
