"""What is always at hand during a game, and the screen while one opens."""

import htpy as h

from halfsaid.screens.pieces import confirmation, quiet, sheet, strong, title
from halfsaid.screens.preferences import beats_switch, language_button, sound_switch
from halfsaid.screens.rules import rules_sheet
from halfsaid.screens.words import _
from halfsaid.table.controls import CLOSE, opens
from halfsaid.table.features.album import LookBack
from halfsaid.table.features.people import Roster
from halfsaid.table.features.phones import HandsOnPhones
from halfsaid.table.features.reveal import Board
from halfsaid.table.features.sitting import Finishing, HowToPlay, Menu, Opening, Sitting
from halfsaid.table.features.turns import WhoseHand
from halfsaid.table.frame import Frame
from halfsaid.table.view import View


def opening_page(_opening: Opening, _view: View) -> tuple[str, h.Node]:
    return "meadow", h.header[title(), h.p[_("Opening your game…")]]


def menu_dialog(_dialog: Menu, view: View) -> h.Element:
    table = view.frame.table
    on, leave = not table.ending, _("Leave the game") if view.kiosk else _("Save and leave")
    return sheet(
        _("Menu"),
        h.div(".choices")[
            quiet(_("See my cards"), opens(WhoseHand), "deck")
            if on and table.mode.holds_hands
            else None,
            quiet(_("The board"), opens(Board), "flag"),
            quiet(_("How to play"), opens(HowToPlay), "book"),
            quiet(_("Look back"), opens(LookBack), "undo") if table.tales else None,
            quiet(_("Players"), opens(Roster), "people") if on else None,
            quiet(_("Phones"), HandsOnPhones.whose.tap(), "phone")
            if on and table.mode.plays_from_phones
            else None,
            sound_switch(view.sound),
            beats_switch(view.beats),
            language_button(view.languages),
        ],
        h.div(".choices.parting")[
            quiet(leave if on else _("New game"), Sitting.leave.tap(), "door"),
            quiet(_("Finish now"), opens(Finishing), "star") if on else None,
        ],
    )


def rules_dialog(_dialog: HowToPlay, view: View) -> h.Element:
    if isinstance(view.main, Frame):
        return rules_sheet(view.main.table.rules, len(view.main.table.guests), view.library)
    return rules_sheet(view.home.form.rules, len(view.home.form.players), view.library)


def finish_dialog(_dialog: Finishing, _view: View) -> h.Element:
    return confirmation(
        _("Finish now?"),
        _("Whoever has the most points wins. A round that is under way does not count."),
        quiet(_("Play on"), CLOSE),
        strong(_("Finish now"), Sitting.finish.tap()),
    )
