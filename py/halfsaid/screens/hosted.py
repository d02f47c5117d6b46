"""Decks to choose from: their covers, and how far each is from being on the device."""

from collections.abc import Sequence

import htpy as h

from halfsaid.screens.cards import deck_name
from halfsaid.screens.pieces import check
from halfsaid.screens.words import _, counted
from halfsaid.table.features.hosted import DeckView
from halfsaid.table.library import Deck


def cover_of(deck: Deck) -> h.Node:
    return deck.cover and h.img(src=deck.cover, alt="", width=400, height=600, loading="lazy")


def presence_of(shown: DeckView) -> h.Node:
    if shown.presence == "coming":
        return h.progress(value=f"{shown.progress:.2f}", aria_label=_("Fetching…"))
    return None if shown.presence == "here" else h.small[_("Not on this device yet")]


def deck_covers(decks: Sequence[DeckView]) -> h.Element:
    return h.div(".fan")[(cover_of(shown.deck) for shown in decks[:3])]


def deck_checks(decks: Sequence[DeckView]) -> h.Node:
    def label(shown: DeckView) -> h.Node:
        size = h.small[counted("{n} card", "{n} cards", shown.deck.size)]
        return deck_name(shown.deck), " ", size, " ", presence_of(shown)

    return [check(label(shown), "deck", shown.ticked, shown.deck.key) for shown in decks]
