"""How a deck that is brought in again differs from the copy on this device."""

from typing import NamedTuple

from halfsaid.table.decks.collection import Collection, OwnCard, OwnDeck
from halfsaid.table.decks.files import File, LeftOut, fingerprint
from halfsaid.table.decks.framing import Framing
from halfsaid.table.decks.headers import checked_header
from halfsaid.table.decks.limits import check_file_size
from halfsaid.table.decks.orientation import paint_upright
from halfsaid.table.decks.parcels import Item, Parcel, noting
from halfsaid.table.decks.tools import Tools


class NewPicture(NamedTuple):
    file: File
    origin: str


class Update:
    """Each part is taken off as it is stored, so a second try does only the rest."""

    def __init__(self, key: str) -> None:
        self.key = key
        self.name = ""
        self.descriptions: dict[str, str] = {}
        self.pictures: dict[str, NewPicture] = {}
        self.matched: set[str] = set()
        """The cards that both copies have."""

    def __len__(self) -> int:
        return bool(self.name) + len(self.descriptions) + len(self.pictures)


class Comparison:
    """Fills an `Update` from a parcel, a card at a time."""

    def __init__(self, collection: Collection, tools: Tools, deck: OwnDeck, parcel: Parcel) -> None:
        self._collection, self._vault, self._parcel = collection, tools.vault, parcel
        self._had = dict(deck.cards)
        self.update = Update(deck.key)
        if parcel.named and (name := collection.free_name(parcel.name, deck.key)) != deck.name:
            self.update.name = name

    async def knows(self, item: Item, mark: str) -> bool:
        """Whether the device has this card. If so, what differs is noted."""
        card, update = self._had.get(f"{self.update.key}/{item.id or mark}"), self.update
        if card is None or card.id in update.matched:
            return False
        update.matched.add(card.id)
        # A copy without a description never erases one.
        if item.description and item.description != card.description:
            update.descriptions[card.id] = item.description
        origin = self._parcel.origins.get(mark, "")
        if not await self._has_picture(card, mark, origin):
            update.pictures[card.id] = NewPicture(item.file, origin)
        return True

    async def _has_picture(self, card: OwnCard, mark: str, origin: str) -> bool:
        if mark == card.fingerprint or (origin or mark) in (card.as_brought, card.as_shown):
            return True
        # It may be this device's own zip, from a version that wrote no origins.
        return mark == fingerprint(await self._vault.read(self._collection.picture_key(card.id)))


async def store_next(
    update: Update, collection: Collection, tools: Tools, left_out: list[LeftOut]
) -> str:
    """Stores one part, and returns the id of the card that changed, if one did."""
    changed = ""
    if update.name:
        await collection.rename(update.key, update.name)
        update.name = ""
    elif update.descriptions:
        card_id, description = next(iter(update.descriptions.items()))
        if card := collection.card(card_id):
            await collection.change(card._replace(description=description), None)
            changed = card_id
        del update.descriptions[card_id]
    else:
        card_id, picture = next(iter(update.pictures.items()))
        if card := collection.card(card_id):
            with noting(left_out, picture.file.name):
                await _replace(card, picture, collection, tools)
                changed = card_id
        del update.pictures[card_id]
    return changed


async def _replace(card: OwnCard, new: NewPicture, collection: Collection, tools: Tools) -> None:
    check_file_size(new.file.size)
    data = await new.file.read(0, new.file.size)
    painted = await paint_upright(tools.painter, new.file, data, checked_header(data)[0])
    card = card._replace(
        fingerprint=fingerprint(data),
        origin=new.origin,
        width=painted.width,
        height=painted.height,
        framing=Framing(),
    )
    await collection.replace(card, painted)
