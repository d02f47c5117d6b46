"""The third deck, in colour relief prints."""

from cards.studio.deck import Deck

DECK = Deck(
    name="Prints",
    cover="sunset-cat",
    hand="prints",
    max_bytes=130_000,
    small_max_bytes=36_000,
)
