"""Taking over what was typed and tapped before Python was up."""

from collections.abc import Mapping
from typing import Any

from halfsaid.engine.rules import MOST_PLAYERS
from halfsaid.engine.state import Player
from halfsaid.table.application import Application
from halfsaid.table.dispatch import act, enter
from halfsaid.table.form import free_hare


def take_over(app: Application, early: Mapping[str, Any]) -> None:
    if app.place.screen != "setup":
        return
    if early["people"] is not None:
        # The early form shows only people. Computers from the link or last time sit after them.
        form, players = app.setup.form, [Player(p["name"], p["hare"]) for p in early["people"]]
        computers = [player for player in form.players if player.computer]
        for computer in computers[: MOST_PLAYERS - len(players)]:
            players.append(computer._replace(hare=free_hare(players)))
        app.setup.reseat(form.with_players(players))
    for name, key, text in early["entries"]:
        enter(app, name, key, text)
    if early["tap"]:
        act(app, *early["tap"])
