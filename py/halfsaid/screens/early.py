"""What the build draws, to be shown before Python is up."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import htpy as h

from halfsaid.engine.state import HARES, Player
from halfsaid.screens.render import page_main
from halfsaid.screens.setup import player_row
from halfsaid.screens.words import _
from halfsaid.table.features.hosted import first_views
from halfsaid.table.features.setup import Home, cards_for
from halfsaid.table.form import Form
from halfsaid.table.library import Library
from halfsaid.table.place import Place
from halfsaid.table.view import View


def early_markup(decks: Mapping[str, Mapping[str, Any]]) -> str:
    library = Library(decks)
    catalogues = (Path(__file__).parent.parent / "locale").glob("*.po")
    home = Home(Form(), first_views(library), cards_for(Form(), library))
    view = View(Place("setup"), home, library, ("en", *(path.stem for path in catalogues)))
    # A row for every seat, so that early.js can add players without knowing how one looks.
    rows = (player_row(seat, Player("", hare)) for seat, hare in enumerate(HARES))
    return str(page_main(view, h.template("#rows")[rows]))


def boot_messages() -> dict[str, str]:
    return {
        "loading": _("Getting ready…"),
        "resuming": _("Opening your game…"),
        "failed": _("Halfsaid could not start. Check the connection. Your saved games are safe."),
        "retry": _("Try again"),
        "no_wasm": _("Halfsaid needs WebAssembly, which is turned off or missing in this browser."),
        "old_browser": _("This browser is too old for Halfsaid. Please update it."),
    }
