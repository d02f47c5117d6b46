"""The third deck, in colour relief prints."""

from cards.studio.deck import Deck

DECK = Deck(
    name="Prints",
    cover="storm-bull",
    hand="prints",
    max_bytes=130_000,
    small_max_bytes=32_000,
)
