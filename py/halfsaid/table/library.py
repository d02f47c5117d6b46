"""The decks on this device, and where each card's picture is."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple


class Card(NamedTuple):
    id: str
    description: str
    image: str
    small: str
    fingerprint: str = ""
    """The same for cards that were made from one picture. Empty if not known."""


class Deck(NamedTuple):
    key: str
    name: str
    cards: Mapping[str, Card]
    own: bool = False
    """Made on this device rather than hosted with the site."""

    @property
    def described(self) -> bool:
        return all(card.description for card in self.cards.values())


def hosted_deck(key: str, listing: Mapping[str, Any]) -> Deck:
    """A deck from its `deck.json`."""
    cards = (
        Card(
            f"{key}/{entry['id']}",
            entry.get("description", ""),
            f"cards/{key}/{entry['image']}",
            f"cards/{key}/{entry.get('small', entry['image'])}",
            entry.get("fingerprint", ""),
        )
        for entry in listing["cards"]
    )
    return Deck(key, listing["name"], {card.id: card for card in cards})


def deck_key(card_id: str) -> str:
    return card_id.partition("/")[0]


class Library:
    def __init__(self, listings: Mapping[str, Mapping[str, Any]]) -> None:
        self.decks = {key: hosted_deck(key, listing) for key, listing in listings.items()}
        self.small_screen = False
        """On a phone, only an enlarged card needs its full picture."""

    def card(self, card_id: str) -> Card | None:
        deck = self.decks.get(deck_key(card_id))
        return deck.cards.get(card_id) if deck else None

    def picture(self, card_id: str) -> str:
        """The picture to draw in a hand or a spread."""
        card = self.card(card_id)
        return "" if card is None else card.small if self.small_screen else card.image

    def cards_of(self, keys: Iterable[str]) -> list[str]:
        """One card for each picture, from the first deck that has it."""
        pictures: dict[str, str] = {}
        for deck in (self.decks[key] for key in keys if key in self.decks):
            for card in deck.cards.values():
                pictures.setdefault(card.fingerprint or card.id, card.id)
        return list(pictures.values())

    def missing_decks(self, cards: Iterable[str]) -> list[str]:
        return sorted({deck_key(card) for card in cards if self.card(card) is None})
