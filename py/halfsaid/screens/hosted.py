"""Decks to choose from: their covers, and how far each is from being on the device."""

from collections.abc import Sequence

import htpy as h

from halfsaid.screens.cards import deck_name
from halfsaid.screens.pieces import check, icon
from halfsaid.screens.words import _, counted
from halfsaid.table.features.hosted import DeckView
from halfsaid.table.library import Deck


def cover_of(deck: Deck) -> h.Node:
    return deck.cover and h.img(src=deck.cover, alt="", width=400, height=600, loading="lazy")


def presence_of(shown: DeckView) -> h.Node:
    if shown.presence == "coming":
        return h.progress(value=f"{shown.progress:.2f}", aria_label=_("Fetching…"))
    return None if shown.presence == "here" else h.small[_("Not on this device yet")]


def deck_covers(decks: Sequence[DeckView]) -> h.Node:
    away = any(shown.presence == "away" for shown in decks)
    return (
        h.div(".deck-shelf")[
            h.div("#covers.covers", role="group", aria_labelledby="covers-hint")[map(_box, decks)]
        ],
        h.p(".covers-hint")[
            h.span("#covers-hint")[_("Tick the decks to play with")],
            h.small[icon("down"), _("Not on this device yet")] if away else None,
        ],
    )


def _box(shown: DeckView) -> h.Element:
    deck = shown.deck
    return h.label(".box", id=f"box-{deck.key}", data_presence=shown.presence)[
        h.input(type="checkbox", name="deck", data_value=deck.key, checked=shown.ticked),
        h.span(".lid")[
            deck.cover and h.img(src=deck.cover, alt="", width=400, height=600),
            icon("check"),
            h.span(".away")[icon("down")] if shown.presence == "away" else None,
        ],
        h.b[deck_name(deck)],
        " ",
        presence_of(shown),
    ]


def deck_checks(decks: Sequence[DeckView]) -> h.Node:
    def label(shown: DeckView) -> h.Node:
        size = h.small[counted("{n} card", "{n} cards", shown.deck.size)]
        return deck_name(shown.deck), " ", size, " ", presence_of(shown)

    return [check(label(shown), "deck", shown.ticked, shown.deck.key) for shown in decks]
