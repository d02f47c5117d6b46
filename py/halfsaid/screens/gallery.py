"""The gallery of every deck."""

import htpy as h

from halfsaid.screens.cards import deck_name, thumbnail
from halfsaid.screens.hosted import cover_of, presence_of
from halfsaid.screens.pieces import button, page_header, quiet
from halfsaid.screens.words import _, counted
from halfsaid.table.controls import opens
from halfsaid.table.features.gallery import Hanging
from halfsaid.table.features.hosted import DeckView, HostedDecks
from halfsaid.table.features.viewer import Zoom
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
