"""The settings, the sound switch and the choice of language."""

import htpy as h

from halfsaid.screens.pieces import problem, quiet, sheet
from halfsaid.screens.words import LANGUAGES, _, language, later
from halfsaid.table.controls import opens
from halfsaid.table.features.gallery import Gallery
from halfsaid.table.features.games import Games
from halfsaid.table.features.hosted import HostedDecks, Presence
from halfsaid.table.features.house import House
from halfsaid.table.features.kiosk import Kiosk
from halfsaid.table.features.pages import Pages
from halfsaid.table.features.preferences import LanguageChoice, Preferences, SettingsMenu
from halfsaid.table.features.setup import CardChoice
from halfsaid.table.view import View

EVERYTHING: dict[Presence, str] = {
    "away": later("Every deck, and the computers in every language."),
    "coming": later("Fetching…"),
    "here": later("Everything is on this device."),
    "failed": later("Some of it could not be fetched or kept. Check the connection and the room."),
}


def sound_switch(on: bool) -> h.Element:
    label = _("Sound is on") if on else _("Sound is off")
    return quiet(label, Preferences.toggle_sound.tap(), "sound" if on else "mute")


def beats_switch(on: bool) -> h.Element:
    label = _("The reveal goes card by card") if on else _("The reveal goes straight to the points")
    return quiet(label, Preferences.toggle_beats.tap(), "star", id="beats")


def language_button(languages: tuple[str, ...]) -> h.Node:
    if len(languages) < 2:
        return None
    name = LANGUAGES.get(language(), language())
    return quiet(name, opens(LanguageChoice), "globe", id="language")


def language_dialog(_dialog: LanguageChoice, view: View) -> h.Element:
    known = [code for code in LANGUAGES if code in view.languages]
    return sheet(
        _("Language"),
        h.div(".choices")[
            (
                quiet(
                    LANGUAGES.get(code, code),
                    Preferences.choose_language.tap(code),
                    lang=code,
                    aria_pressed=str(code == language()).lower(),
                )
                for code in dict.fromkeys((*known, *view.languages))
            )
        ],
        h.p(".hint.small")[_("The translations are model-written.")],
    )


def settings_dialog(_dialog: SettingsMenu, view: View) -> h.Element:
    if view.kiosk:
        kiosk: h.Node = (
            quiet(_("Decks"), Pages.decks.tap(), "deck"),
            quiet(_("Which cards?"), opens(CardChoice), "picture"),
            quiet(_("House rules"), opens(House), "book"),
            quiet(_("Change the PIN"), Kiosk.ask_pin.tap(), "cog"),
            quiet(_("Turn kiosk mode off"), Kiosk.end.tap(), "door"),
            quiet(_("Lock again"), Kiosk.lock.tap(), "lock"),
        )
    else:
        kiosk = quiet(_("Turn kiosk mode on"), Kiosk.ask_pin.tap(), "lock")
    everything = view.home.everything
    fetch = quiet(
        _("Fetch everything for offline play"), HostedDecks.fetch_everything.tap(), "down"
    )
    return sheet(
        _("Settings"),
        h.div(".choices")[
            quiet(_("Gallery"), Gallery.open.tap(), "picture"),
            quiet(_("Saved games"), Games.open.tap(), "flag"),
            sound_switch(view.sound),
            beats_switch(view.beats),
            language_button(view.languages),
        ],
        h.section(".parting")[
            h.div(".choices")[fetch] if everything in ("away", "failed") else None,
            h.p("#everything.hint", role="status", data_presence=everything)[
                _(EVERYTHING[everything])
            ],
        ],
        h.section(".parting")[
            h.h3[_("Kiosk mode")],
            h.p(".hint")[
                _("For a tablet that many people share. Old games and settings sit behind a PIN.")
            ],
            h.div(".choices")[kiosk],
            problem(view.refusal),
        ],
        None if view.kiosk else h.a(".link", href="third-party-notices.txt")[_("Licences")],
    )
