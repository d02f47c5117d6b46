"""This device's own decks: as they are stored, and as the library offers them."""

import json
from collections.abc import Mapping
from itertools import count
from typing import NamedTuple

from halfsaid.table.application import Application
from halfsaid.table.decks.files import fingerprint
from halfsaid.table.decks.framing import Framing
from halfsaid.table.decks.listing import first_file
from halfsaid.table.decks.tools import Painted, Vault
from halfsaid.table.library import Card, Deck, deck_key
from halfsaid.table.storage import shapes
from halfsaid.table.storage.memory import OWN_DECKS

# A card's pictures. The whole one never changes, so turning and cropping can be undone.
WHOLE, FRAMED, SMALL = "whole", "framed", "small"


class OwnCard(NamedTuple):
    id: str
    place: int
    fingerprint: str
    """Of the file that it was made from."""
    width: int
    height: int
    description: str = ""
    framing: Framing = Framing()
    origin: str = ""
    """What that file was made from, if it came in a shared deck. See `listing.ORIGIN`."""

    @property
    def as_brought(self) -> str:
        return self.origin or self.fingerprint

    @property
    def as_shown(self) -> str:
        """The origin to pass on. It outlasts being encoded again on each device."""
        size = self.width, self.height
        if not self.framing.turns and self.framing.box(*size) == self.framing.whole(*size):
            return self.as_brought
        changes = fingerprint(repr((self.as_brought, *self.framing)).encode())
        return f"{first_file(self.as_brought)}/{changes}"


class OwnDeck(NamedTuple):
    key: str
    name: str
    cards: dict[str, OwnCard]


class Collection:
    """Each change is stored first, and shows only once that has worked."""

    def __init__(self, app: Application, vault: Vault) -> None:
        self._app, self._vault = app, vault
        self.decks: dict[str, OwnDeck] = {}

    async def load(self) -> None:
        records, before = await self._vault.load(), list(self.decks)
        names = {key: name for key, name in records.items() if "/" not in key}
        self.decks = {
            key: OwnDeck(key, names[key], {}) for key in sorted(names, key=names.__getitem__)
        }
        found = [json.loads(record) for key, record in records.items() if "/" in key]
        cards = shapes.read(tuple[OwnCard, ...], found, shapes.LENIENT)
        for card in sorted(cards, key=lambda card: card.place):
            if deck := self.decks.get(deck_key(card.id)):
                deck.cards[card.id] = card
        for key in (*before, *self.decks):
            self.publish(key)
        self._write_index()

    def card(self, card_id: str) -> OwnCard | None:
        deck = self.decks.get(deck_key(card_id))
        return deck.cards.get(card_id) if deck else None

    def picture_key(self, card_id: str) -> str:
        return f"{card_id}/{FRAMED if self._vault.url(f'{card_id}/{FRAMED}') else WHOLE}"

    def free_name(self, wanted: str, key: str) -> str:
        """With a number, if another deck has that name."""
        taken = {deck.name for deck in self._app.library.decks.values() if deck.key != key}
        names = (f"{wanted} {number}" if number > 1 else wanted for number in count(1))
        return next(name for name in names if name not in taken)

    def space(self, deck: OwnDeck) -> int:
        kinds = (WHOLE, FRAMED, SMALL)
        return sum(self._vault.size(f"{card}/{kind}") for card in deck.cards for kind in kinds)

    async def add(self, deck: OwnDeck, card: OwnCard, painted: Painted) -> None:
        """A new deck is stored with its first card. `publish` it after the last."""
        pictures = {f"{card.id}/{WHOLE}": painted.image, f"{card.id}/{SMALL}": painted.small}
        await self._vault.write({deck.key: deck.name, **_record(card)}, pictures)
        deck.cards[card.id] = card
        if deck.key not in self.decks:
            self.decks[deck.key] = deck
            self._write_index()

    async def change(self, card: OwnCard, painted: Painted | None) -> None:
        """`publish` its deck after the last change."""
        pictures = {FRAMED: painted.image, SMALL: painted.small} if painted else {}
        await self._vault.write(_record(card), {f"{card.id}/{k}": v for k, v in pictures.items()})
        self.decks[deck_key(card.id)].cards[card.id] = card

    async def replace(self, card: OwnCard, painted: Painted) -> None:
        """Another picture under the same id, so that saved games keep their card."""
        pictures = {f"{card.id}/{WHOLE}": painted.image, f"{card.id}/{SMALL}": painted.small}
        await self._vault.write(_record(card), pictures, [card.id])
        self.decks[deck_key(card.id)].cards[card.id] = card

    async def rename(self, key: str, name: str) -> None:
        await self._vault.write({key: name}, {})
        self.decks[key] = self.decks[key]._replace(name=name)
        self.publish(key)
        self._write_index()

    async def remove(self, deck_or_card: str) -> None:
        await self._vault.write({}, {}, [deck_or_card])
        key = deck_key(deck_or_card)
        if key == deck_or_card:
            del self.decks[key]
            self._write_index()
        else:
            del self.decks[key].cards[deck_or_card]
        self.publish(key)

    def publish(self, key: str) -> None:
        """Bring the library up to date."""
        deck = self.decks.get(key)
        cards = {card.id: self._for_the_table(card) for card in deck.cards.values()} if deck else {}
        self._app.library.put_own(key, deck and Deck(key, deck.name, cards, own=True))

    def _for_the_table(self, card: OwnCard) -> Card:
        image, small = map(self._vault.url, (self.picture_key(card.id), f"{card.id}/{SMALL}"))
        return Card(card.id, card.description, image, small, first_file(card.as_brought))

    def _write_index(self) -> None:
        memory, names = self._app.memory, {key: deck.name for key, deck in self.decks.items()}
        if not self._vault.lasting or names == memory.recall(OWN_DECKS):
            return
        if names:
            memory.remember(OWN_DECKS, names)
        else:
            memory.forget(OWN_DECKS)


def _record(card: OwnCard) -> Mapping[str, str]:
    return {card.id: json.dumps(shapes.plain(OwnCard, card))}
