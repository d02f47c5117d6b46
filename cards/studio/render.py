"""Takes a scene to its deck's hand."""

import zlib
from importlib import import_module

from PIL import Image

from cards.studio.catalogue import Scene, hand_names
from cards.studio.deck import Deck
from cards.studio.errors import StudioError
from cards.studio.kit import chance


def picture(deck: Deck, scene: Scene, draft: bool = False) -> Image.Image:
    """The scene's picture at whatever size the hand works, the same every time."""
    if deck.hand not in hand_names():
        raise StudioError(f"No hand is called {deck.hand!r}; choose from {', '.join(hand_names())}")
    hand = import_module(f"cards.studio.hands.{deck.hand}.hand")
    chance.seed(scene.id)
    painted: Image.Image = hand.paint(scene.draw, zlib.crc32(scene.id.encode()), draft)
    return painted
