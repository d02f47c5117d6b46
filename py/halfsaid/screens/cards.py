"""Cards on the table."""

from collections.abc import Sequence
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from halfsaid.screens.pieces import button, icon, markup, typed
from halfsaid.screens.words import _, forget_on_change, language
from halfsaid.table.controls import Tap, opens
from halfsaid.table.features.turns import Turns
from halfsaid.table.features.viewer import Zoom
from halfsaid.table.library import Card, Deck, Library

KEYS = 10
"""The number keys, with 0 for ten."""


def description(card: Card | None) -> str:
    return (card and (card.translated or card.description)) or _("A picture")


def deck_name(deck: Deck) -> Markup:
    return typed(deck.name_in(language()))


def thumbnail(library: Library, card_id: str, *, decorative: bool = False) -> h.Node:
    card = library.card(card_id)
    alt = "" if decorative else description(card)
    return card and h.img(src=card.small, alt=alt, width=400, height=600, loading="lazy")


def slot(
    library: Library,
    card_id: str,
    *,
    number: int = 0,
    pressed: bool | None = None,
    barred: bool = False,
    tag: str = "",
    place: Tap | None = None,
) -> Markup:
    """A card with its number and magnifier. With `pressed` it is a button to pick or `place`."""
    known = library.card(card_id)
    picture = library.picture(card_id), description(known)
    return _slot(card_id, *picture, number, pressed, barred, tag, place)


# Most taps change one card of a dozen, and building the rest again would cost most of a frame.
@lru_cache(maxsize=128)
def _slot(
    card_id: str,
    source: str,
    alt: str,
    number: int,
    pressed: bool | None,
    barred: bool,
    tag: str,
    place: Tap | None,
) -> Markup:
    if number:
        alt = _("Card {number}: {picture}", number=number, picture=alt) if source else str(number)
    # Without a picture it stands for a real card, which lies on the real table.
    face = (
        h.img(src=source, alt=alt, width=800, height=1200, decoding="sync", draggable="false")
        if source
        else h.b(".back")[number]
    )
    named = card_id if source else None
    if pressed is None:
        card = h.div(".card", data_card=named)[face]
    else:
        card = button(
            ".card",
            face,
            place or Turns.pick.tap(card_id),
            data_number=place and (number or None),
            aria_keyshortcuts=str(number % KEYS) if place and 0 < number <= KEYS else None,
            data_card=named,
            aria_pressed="true" if pressed else "false",
            aria_disabled="true" if barred else None,
        )
    closer = _("Look closer at card {number}", number=number) if number else _("Look closer")
    sign = icon("no") if barred else icon("check") if pressed else None
    return markup(
        card,
        h.b(".number", aria_hidden="true")[number] if number and source else None,
        h.span(".tag")[sign, tag] if tag else None,
        source and button(".zoom", icon("zoom"), opens(Zoom, card_id), aria_label=closer),
    )


def table_of(slots: Sequence[Markup], *, tap_opens: bool = False) -> h.Element:
    """With `tap_opens`, a phone shows no magnifiers: a tap on a card opens the viewer."""
    items = Markup("").join(Markup(f'<li class="slot">{inside}</li>') for inside in slots)
    return h.div(".table", data_few=len(slots) in (5, 6), data_tap_opens=tap_opens)[
        h.ul(".cards", data_count=len(slots))[items]
    ]


def spread_of(library: Library, spread: Sequence[str]) -> h.Element:
    return table_of([slot(library, card, number=n) for n, card in enumerate(spread, 1)])


forget_on_change.append(_slot.cache_clear)
