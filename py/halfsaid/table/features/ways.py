"""The ways to play that the home screen keeps under More, and which one suits the table."""

from typing import Literal

from halfsaid.engine.modes import RULE_SETS
from halfsaid.table.controls import Dialog, Feature, action
from halfsaid.table.form import FEWEST_PLAYERS, Form
from halfsaid.table.pace import Pace, pace_of

Shortcut = Literal["phones", "show-of-hands", "open-table"]


class MoreWays(Dialog):
    kind, screens = "ways", ("setup",)


class Ways(Feature):
    dialogs = (MoreWays,)

    @action("way", "setup")
    def choose(self, preset: str) -> None:
        self.app.setup.choose_preset(preset)
        self.app.dialogs.close()


def best_for(form: Form) -> tuple[str, int]:
    """A preset, and the head count that suggests it. A blank third row may not be wanted."""
    a_pair = len(form.named) == 2 and len(form.players) == FEWEST_PLAYERS
    players = form.named if a_pair else form.players
    return form.suggested(players), len(players)


def pace_at(form: Form, cards: int, *, own_deck: bool) -> Pace:
    counts = RULE_SETS[form.preset].head_counts
    heads = len(form.players) if len(form.players) in counts else counts[0]
    people = heads - sum(bool(player.computer) for player in form.players)
    on_phones = form.phones and form.mode.plays_from_phones and not own_deck
    return pace_of(
        form.rules, heads, cards, people=people, secret=form.has_pictures, phones=on_phones
    )


def minutes_saved(form: Form, cards: int, *, own_deck: bool) -> dict[Shortcut, int]:
    """By each change that this table could start a game with, where it saves anything."""
    now = pace_at(form, cards, own_deck=own_deck)
    changes: dict[Shortcut, Form] = {
        "phones": form._replace(phones=True),
        "show-of-hands": form.with_switch("show_of_hands", "on"),
        "open-table": form._replace(chosen_preset="open"),
    }
    if now.handovers < FEWEST_PLAYERS or form.obstacle(cards):
        return {}
    saved = {
        shortcut: now.minutes - pace_at(changed, cards, own_deck=own_deck).minutes
        for shortcut, changed in changes.items()
        if not changed.obstacle(cards)
    }
    return {shortcut: minutes for shortcut, minutes in saved.items() if minutes > 0}
