"""Taking over what was typed and tapped before Python was up."""

from collections.abc import Mapping, Sequence
from typing import Any

from halfsaid.engine.rules import MOST_PLAYERS
from halfsaid.engine.state import Player
from halfsaid.table.application import Application
from halfsaid.table.dispatch import act, enter
from halfsaid.table.form import BLANK_ROWS, Form, free_hare


def take_over(app: Application, early: Mapping[str, Any]) -> None:
    # Names wait in the set-up even if a game has opened instead.
    if early["people"] is not None:
        app.setup.reseat(_with_people(app.setup.form, early["people"]))
        app.welcome.settle()
    if app.place.screen != "setup":
        return
    for name, key, text in early["entries"]:
        enter(app, name, key, text)
    if early["tap"]:
        act(app, *early["tap"])


def _with_people(form: Form, rows: Sequence[Mapping[str, Any]]) -> Form:
    """The early form shows only people. Computers from the link or last time sit after them."""
    computers = [player for player in form.players if player.computer]
    seats = len(form.players) - len(computers)
    # A spare row is one of the plain form's that nobody used. This table may have no seat for it.
    used = (row for seat, row in enumerate(rows) if seat < seats or not row.get("spare"))
    players = [Player(row["name"], row["hare"]) for row in used] or [BLANK_ROWS[0]]
    for computer in computers[: MOST_PLAYERS - len(players)]:
        players.append(computer._replace(hare=free_hare(players)))
    return form.with_players(players)
