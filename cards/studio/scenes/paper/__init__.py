"""The second deck, in layered cut paper."""

from cards.studio.deck import Deck

DECK = Deck(
    name="Paper",
    cover="sea-bull",
    hand="paper",
    max_bytes=110_000,
    small_max_bytes=28_000,
)
