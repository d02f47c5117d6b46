"""Turns chosen files into cards, one stored card at a time."""

import asyncio
from collections import deque
from collections.abc import Sequence
from contextlib import nullcontext, suppress
from typing import NamedTuple

from halfsaid.table.decks import backup
from halfsaid.table.decks.collection import SMALL, OwnCard, OwnDeck
from halfsaid.table.decks.files import File, LeftOut, fingerprint
from halfsaid.table.decks.headers import checked_header
from halfsaid.table.decks.limits import (
    LARGEST_PICTURE,
    DeckError,
    check_card_count,
    check_file_size,
)
from halfsaid.table.decks.orientation import paint_upright
from halfsaid.table.decks.parcels import Item, Parcel, noting, sort_out
from halfsaid.table.decks.tools import Painted
from halfsaid.table.decks.updates import Comparison, Update, store_next
from halfsaid.table.decks.workshop import Job, Report, Workshop
from halfsaid.table.dispatch import enter

# While two pictures are decoded, a third is being read or stored.
AT_ONCE = 3
# A decoded pixel takes four bytes, so pictures larger than this go one at a time.
MANY_PIXELS = 16_000_000


class Ready(NamedTuple):
    item: Item
    fingerprint: str
    painted: Painted


def take_in(shop: Workshop, files: Sequence[File], *, backup_only: bool = False) -> None:
    """Pictures go into the open deck or a new one. A shared deck or a backup stays what it is."""
    into = shop.open_deck

    async def work(job: Job) -> None:
        parcels, backups, left_out = await sort_out(files)
        if backup_only and not backups:
            # Whatever it has been renamed to, its contents will tell.
            backups, parcels = [file for file in files if file.suffix == "json"], []
            left_out = [] if backups else left_out
        job.total = sum(len(parcel.items) for parcel in parcels)
        report = shop.report = Report(left_out)
        if backups:
            await _restore(shop, job, report, backups, parcels)
        elif backup_only:
            report.left_out = left_out or [LeftOut(files[0].name, DeckError("not-a-backup"))]
        else:
            for parcel in parcels:
                deck = into if into and not parcel.listed else await _deck_for(shop, parcel)
                filling = _Filling(shop, job, report, deck, parcel, compare=parcel.listed)
                await _fill_and_show(filling, shop, deck.key)

    if files and shop.app.place.screen == "decks" and not shop.app.kiosk.locked:
        shop.begin("adding", work)
        shop.tools.redraw()


def take_offer(shop: Workshop, update: Update, offers: list[Update]) -> None:
    """What is stopped or cannot be stored stays on offer, with the other `offers`."""

    async def work(job: Job) -> None:
        job.total = len(update)
        report = shop.report = Report([])
        new_name = update.name
        try:
            while update and not job.stopped:
                if card_id := await store_next(
                    update, shop.collection, shop.tools, report.left_out
                ):
                    report.updated.add(card_id)
                shop.advance(job)
        finally:
            report.renamed = new_name != update.name
            report.offers = [offer for offer in offers if offer]
            shop.collection.publish(update.key)

    shop.begin("adding", work)


async def _fill_and_show(filling: "_Filling", shop: Workshop, key: str) -> None:
    is_new = key not in shop.collection.decks
    try:
        await filling.fill()
    finally:
        if key in shop.collection.decks:
            shop.open(key)
            if is_new:
                enter(shop.app, "deck", key, "on")


async def _restore(
    shop: Workshop, job: Job, report: Report, backups: Sequence[File], parcels: Sequence[Parcel]
) -> None:
    for file in backups:
        with noting(report.left_out, file.path.partition("/")[0]):
            report.games = (report.games or 0) + backup.restore(shop.app, await backup.read(file))
    if report.games is None:
        return
    shop.open("")
    for parcel in parcels:
        await _Filling(shop, job, report, await _deck_for(shop, parcel), parcel).fill()
    if trouble := shop.app.saved.unsaved() and shop.app.store.refusal:
        raise DeckError(f"storage-{trouble}")


async def _deck_for(shop: Workshop, parcel: Parcel) -> OwnDeck:
    key = parcel.key or await _key_for(parcel)
    if deck := shop.collection.decks.get(key):
        return deck
    return OwnDeck(key, shop.collection.free_name(parcel.name or shop.tools.usual_name(), key), {})


async def _key_for(parcel: Parcel) -> str:
    """The same files make the same deck on any device, and a second try finishes the first."""
    sample = b""
    for file in [item.file for item in parcel.items if item.file.size <= LARGEST_PICTURE][:1]:
        with suppress(DeckError):
            sample = await file.read(0, file.size)
    outline = repr([(item.id, item.file.size) for item in parcel.items])
    return f"own-{fingerprint(f'{outline}{fingerprint(sample)}'.encode())}"


class _Filling:
    def __init__(
        self,
        shop: Workshop,
        job: Job,
        report: Report,
        deck: OwnDeck,
        parcel: Parcel,
        *,
        compare: bool = False,
    ) -> None:
        self._shop, self._job, self._report = shop, job, report
        self._deck, self._parcel = deck, parcel
        self._large_picture = asyncio.Lock()
        self._had = set(deck.cards)
        compare = compare and deck.key in shop.collection.decks
        self._comparison = (
            Comparison(shop.collection, shop.tools, deck, parcel) if compare else None
        )
        self._fingerprints = {
            mark for card in deck.cards.values() for mark in (card.fingerprint, card.origin)
        }
        self._place = max((card.place for card in deck.cards.values()), default=0)

    async def fill(self) -> None:
        deck, parcel, collection = self._deck, self._parcel, self._shop.collection
        try:
            with noting(self._report.left_out, deck.name):
                # Otherwise the deck was found by these very files, and its cards are among them.
                is_added_to = deck is self._shop.open_deck and not parcel.listed
                check_card_count(parcel.likely_cards + (len(deck.cards) if is_added_to else 0))
                await self._add_items()
                if self._comparison and self._comparison.update and not self._job.stopped:
                    self._report.offers.append(self._comparison.update)
        finally:
            collection.publish(deck.key)

    async def _add_items(self) -> None:
        under_way: deque[asyncio.Task[Ready | None]] = deque()
        items = deque(self._parcel.items)
        try:
            while (items or under_way) and not self._job.stopped:
                while items and len(under_way) < AT_ONCE:
                    under_way.append(asyncio.ensure_future(self._prepared(items.popleft())))
                if ready := await under_way.popleft():
                    await self._store(ready)
                self._shop.advance(self._job)
        finally:
            await asyncio.gather(*under_way)

    async def _prepared(self, item: Item) -> Ready | None:
        file = item.file
        if not self._comparison and f"{self._deck.key}/{item.id}" in self._had:
            return None
        with noting(self._report.left_out, file.name):
            check_file_size(file.size)
            data = await file.read(0, file.size)
            (kind, pixels), mark = checked_header(data), fingerprint(data)
            if self._comparison and await self._comparison.knows(item, mark):
                return None
            self._check_new(mark)
            async with self._large_picture if pixels > MANY_PIXELS else nullcontext():
                painted = await paint_upright(self._shop.tools.painter, file, data, kind)
            return Ready(item, mark, painted)
        return None

    def _check_new(self, mark: str) -> None:
        # A deck that Halfsaid wrote keeps every card, since a saved game may hold any of them.
        twice = mark in self._fingerprints and not self._parcel.key
        if twice or f"{self._deck.key}/{mark}" in self._deck.cards:
            raise DeckError("picture-twice")

    async def _store(self, ready: Ready) -> None:
        deck, (item, mark, painted) = self._deck, ready
        with noting(self._report.left_out, item.file.name):
            self._check_new(mark)
            check_card_count(len(deck.cards) + 1)
            free = item.id and f"{deck.key}/{item.id}" not in deck.cards
            card_id = f"{deck.key}/{item.id if free else mark}"
            self._place += 1
            size = painted.width, painted.height
            origin = self._parcel.origins.get(mark, "")
            card = OwnCard(card_id, self._place, mark, *size, item.description, origin=origin)
            await self._shop.collection.add(deck, card, painted)
            self._fingerprints.add(mark)
            self._report.cards += 1
            self._job.cover = self._job.cover or self._shop.tools.vault.url(f"{card_id}/{SMALL}")
