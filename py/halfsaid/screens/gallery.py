"""The gallery, and one card enlarged."""

import htpy as h

from halfsaid.screens.cards import deck_name, description, thumbnail
from halfsaid.screens.hosted import cover_of, presence_of
from halfsaid.screens.pieces import button, page_header, quiet, round_button
from halfsaid.screens.words import _, counted
from halfsaid.table.controls import CLOSE, opens
from halfsaid.table.features.gallery import Hanging, Zoom
from halfsaid.table.features.hosted import DeckView, HostedDecks
from halfsaid.table.library import Library
from halfsaid.table.view import View


def gallery_page(hanging: Hanging, view: View) -> tuple[str, h.Node]:
    return "shelf", (page_header(_("Gallery")), [_deck(d, view.library) for d in hanging.decks])


def _deck(shown: DeckView, library: Library) -> h.Element:
    deck = shown.deck

    def tile(card: str) -> h.Element:
        picture = thumbnail(library, card)
        return h.li[button(".card", picture, opens(Zoom, card), data_card=card)]

    return h.section(id=f"gallery-{deck.key}")[
        h.h2[deck_name(deck), " ", h.small[counted("{n} card", "{n} cards", deck.size)]],
        h.ul(".gallery")[map(tile, deck.cards)] if shown.presence == "here" else _unopened(shown),
    ]


def _unopened(shown: DeckView) -> h.Element:
    failed = h.p(".problem")[_("It could not be fetched. Check the connection.")]
    fetch = quiet(_("Open this deck"), HostedDecks.fetch_one.tap(shown.deck.key), "down")
    return h.div(".unopened")[
        cover_of(shown.deck),
        h.div[
            failed if shown.presence == "failed" else h.p[presence_of(shown)],
            None if shown.presence == "coming" else fetch,
        ],
    ]


def zoom_dialog(dialog: Zoom, view: View) -> h.Element:
    card = view.library.card(dialog.card)
    return h.div(".enlarged", data_action=CLOSE.action)[
        h.h2("#dialog-title.sr-only", tabindex="-1")[_("A closer look")],
        card and h.img(src=card.image, alt=description(card), width=800, height=1200),
        round_button("x", _("Close"), CLOSE),
    ]
