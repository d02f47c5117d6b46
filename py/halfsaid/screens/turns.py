"""The dialogs of a round: whose hand to look at, and a long clue in full."""

import htpy as h

from halfsaid.engine.views import hands_are_shut
from halfsaid.screens.pieces import button, hare_of, name_of, sheet
from halfsaid.screens.words import _, say
from halfsaid.table.features.turns import Turns, WholeClue, WhoseHand
from halfsaid.table.view import View


def hands_dialog(_dialog: WhoseHand, view: View) -> h.Element:
    table = view.frame.table
    if hands_are_shut(table):
        return sheet(_("Whose cards?"), h.p[_("Nobody may look until the clue has been given.")])

    def choice(seat: int) -> h.Element:
        label = hare_of(table, seat), h.span[name_of(table, seat)]
        return button(".hare-choice", label, Turns.see_hand.tap(seat))

    people = (seat for seat in table.playing if not table.players[seat].computer)
    return sheet(_("Whose cards?"), h.div(".hares")[map(choice, people)])


def clue_dialog(dialog: WholeClue, view: View) -> h.Element:
    table, number = view.frame.table, dialog.number
    now = table.tales[number - 1] if number <= len(table.tales) else view.frame.round
    return sheet(
        say("{name}’s clue", name=name_of(table.during(now), now.teller)),
        h.p(".whole-clue", dir="auto", translate="no")[now.clue.text if now.clue else ""],
    )
