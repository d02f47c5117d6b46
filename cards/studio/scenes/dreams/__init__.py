"""The first deck, in picture-book gouache."""

from cards.studio.deck import Deck

DECK = Deck(
    name="Dreams",
    cover="night-koi",
    hand="gouache",
    max_bytes=84_000,
    small_max_bytes=22_000,
)
