"""The rules. `apply` is the one way to change a game, and the views are the one way to see it."""

from halfsaid.engine import moves
from halfsaid.engine.dealing import new_game
from halfsaid.engine.errors import RefusalError
from halfsaid.engine.modes import RULE_SETS
from halfsaid.engine.play import apply
from halfsaid.engine.rules import Rules
from halfsaid.engine.state import Game, Player
from halfsaid.engine.text import Clue
from halfsaid.engine.views import SeatView, TableView, seat_view, table_view

__all__ = [
    "RULE_SETS",
    "Clue",
    "Game",
    "Player",
    "RefusalError",
    "Rules",
    "SeatView",
    "TableView",
    "apply",
    "moves",
    "new_game",
    "seat_view",
    "table_view",
]
