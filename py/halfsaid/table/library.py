"""The decks on this device, and where each card's picture is."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any, NamedTuple

from halfsaid.engine.errors import UnplayableError


class Card(NamedTuple):
    id: str
    description: str
    image: str
    small: str
    fingerprint: str = ""
    """The same for cards that were made from one picture. Empty if not known."""
    translated: str = ""
    """The description in the page's language, if there is one."""


class Summary(NamedTuple):
    """What the page knows of a hosted deck before it fetches the listing."""

    names: Mapping[str, str]
    cover: str
    size: int
    described: bool
    extra: bool
    """Whoever built the site added it."""
    first: bool


class Deck(NamedTuple):
    key: str
    name: str
    cards: Mapping[str, Card]
    own: bool = False
    """Made on this device rather than hosted with the site."""
    summary: Summary | None = None
    """Of a deck whose cards are listed only once it is wanted."""

    @property
    def size(self) -> int:
        return self.summary.size if self.summary else len(self.cards)

    @property
    def described(self) -> bool:
        if self.summary:
            return self.summary.described
        return all(card.description for card in self.cards.values())

    @property
    def cover(self) -> str:
        return (
            self.summary.cover if self.summary else next((c.small for c in self.cards.values()), "")
        )

    @property
    def personal(self) -> bool:
        """It may hold somebody's photos."""
        return self.own or bool(self.summary and self.summary.extra)

    @property
    def optional(self) -> bool:
        """It is played, and fetched whole, only when somebody chooses it."""
        return bool(self.summary and not (self.summary.first or self.summary.extra))

    def name_in(self, language: str) -> str:
        return self.summary.names.get(language, self.name) if self.summary else self.name


def hosted_deck(key: str, listing: Mapping[str, Any]) -> Deck:
    """A deck from its `deck.json`."""
    cards = (
        Card(
            f"{key}/{entry['id']}",
            entry.get("description", ""),
            f"cards/{key}/{entry['image']}",
            f"cards/{key}/{entry.get('small', entry['image'])}",
            entry.get("fingerprint", ""),
            entry.get("translated", ""),
        )
        for entry in listing["cards"]
    )
    return Deck(key, listing["name"], {card.id: card for card in cards})


def _unlisted_deck(key: str, about: Mapping[str, Any], first: bool) -> Deck:
    extra = about.get("extra", False)
    summary = Summary(
        about["names"], about["cover"], about["count"], about["described"], extra, first
    )
    return Deck(key, about["name"], {}, summary=summary)


def deck_key(card_id: str) -> str:
    return card_id.partition("/")[0]


class Library:
    def __init__(self, listings: Mapping[str, Mapping[str, Any]]) -> None:
        """Each is a whole `deck.json`, or the page's summary of one."""
        self.hosted = {
            key: hosted_deck(key, about) if "cards" in about else _unlisted_deck(key, about, not n)
            for n, (key, about) in enumerate(listings.items())
        }
        self._own: dict[str, Deck] = {}
        self.decks = dict(self.hosted)
        self.small_screen = False
        """On a phone, only an enlarged card needs its full picture."""

    def list_cards(self, key: str, listing: Mapping[str, Any]) -> None:
        self.hosted[key] = self.hosted[key]._replace(cards=hosted_deck(key, listing).cards)
        self.put_own(key, self._own.get(key))

    def put_own(self, key: str, deck: Deck | None) -> None:
        """None removes it. The site may host the same deck, with other cards."""
        hosted = self.hosted.get(key)
        self._own.pop(key, None)
        if deck:
            self._own[key] = deck
            self.decks[key] = (
                deck._replace(cards={**hosted.cards, **deck.cards}) if hosted else deck
            )
        elif hosted:
            self.decks[key] = hosted
        else:
            self.decks.pop(key, None)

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

    def count(self, keys: Collection[str]) -> int:
        unlisted = (self.decks[key].size for key in keys if not self.decks[key].cards)
        return len(self.cards_of(keys)) + sum(unlisted)

    def undescribed(self, keys: Iterable[str]) -> UnplayableError | None:
        """Why computers cannot play with these decks."""
        decks = (self.decks[key] for key in keys if key in self.decks)
        deck = next((deck for deck in decks if not deck.described), None)
        return deck and UnplayableError("computers-need-descriptions", name=deck.name)

    def hosts(self, cards: Iterable[str]) -> bool:
        """Whether they all come from the site, where another device can get them too."""
        return all(
            deck_key(c) in self.hosted and c in self.hosted[deck_key(c)].cards for c in cards
        )

    def missing_decks(self, cards: Iterable[str]) -> list[str]:
        return sorted({deck_key(card) for card in cards if self.card(card) is None})
