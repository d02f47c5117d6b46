"""A kiosk's idle screen, its question to an empty chair, and the PIN."""

import htpy as h

from halfsaid.screens.cards import thumbnail
from halfsaid.screens.pieces import (
    confirmation,
    form,
    primary,
    problem,
    sheet,
    strong,
    text_field,
    title,
)
from halfsaid.screens.words import _
from halfsaid.table.controls import CLOSE, Dialog
from halfsaid.table.features.kiosk import Idle, Kiosk, NewPin, StillThere, Unlock
from halfsaid.table.features.pages import Pages
from halfsaid.table.view import View

PAINTINGS_ON_SHOW = 12


def idle_page(idle: Idle, view: View) -> tuple[str, h.Node]:
    library, home = view.library, Pages.home.tap()
    cards = library.cards_of(key for key, deck in library.decks.items() if not deck.personal)
    first = idle.turn * PAINTINGS_ON_SHOW
    shown = [cards[(first + n) % len(cards)] for n in range(PAINTINGS_ON_SHOW) if cards]
    return "", (
        h.div(".wall", data_action=home.action)[
            (thumbnail(library, card, decorative=True) for card in shown)
        ],
        h.div(".invitation")[
            title(),
            h.p(".motto")[_("Say a little. Let the pictures say the rest.")],
            primary(_("Play a game"), home, guarded=view.guarded),
        ],
    )


def still_there_dialog(_dialog: StillThere, _view: View) -> h.Element:
    return confirmation(
        _("Are you still playing?"),
        _("If nobody answers, this game will be put aside in a minute."),
        strong(_("Play on"), CLOSE),
    )


def _pin_field(label: str, key: str, dialog: Dialog) -> h.Element:
    return text_field(label, key, dialog, type="password", inputmode="numeric")


def unlock_dialog(dialog: Unlock, view: View) -> h.Element:
    unlock = Kiosk.unlock.tap()
    return sheet(
        _("For staff"),
        form(".inline", unlock)[_pin_field(_("PIN"), "pin", dialog), strong(_("Unlock"), unlock)],
        problem(view.refusal),
    )


def new_pin_dialog(dialog: NewPin, view: View) -> h.Element:
    return sheet(
        _("Choose a PIN"),
        form(".new-pin", Kiosk.set_pin.tap())[
            h.p(".hint")[_("Write it down. Without it, the only way out is to erase everything.")],
            _pin_field(_("PIN"), "pin", dialog),
            _pin_field(_("The same PIN again"), "again", dialog),
            problem(view.refusal),
            h.div("#pin-answers.answers")[strong(_("Lock"), Kiosk.set_pin.tap())],
        ],
    )
