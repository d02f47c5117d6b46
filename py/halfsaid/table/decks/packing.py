"""Hands over a deck, or a backup of everything, as one zip."""

import re
import time
from collections.abc import Mapping

from halfsaid.table.decks import backup
from halfsaid.table.decks.collection import OwnDeck
from halfsaid.table.decks.files import fingerprint
from halfsaid.table.decks.listing import LISTING, Entry, write_listing
from halfsaid.table.decks.parcels import BACKUP
from halfsaid.table.decks.workshop import Job, Workshop
from halfsaid.table.decks.zips import ZipWriter


def share(shop: Workshop, deck: OwnDeck) -> None:
    name = re.sub(r'[\x00-\x1f<>:"/\\|?*]+', " ", deck.name).strip(" .") or deck.key
    _pack(shop, f"{name}.zip", {"": deck}, {})


def back_up(shop: Workshop) -> None:
    day = time.strftime("%Y-%m-%d", time.localtime(shop.app.device.now()))
    decks = {f"cards/{key}/": deck for key, deck in shop.collection.decks.items() if deck.cards}
    _pack(shop, f"halfsaid-backup-{day}.zip", decks, {BACKUP: backup.write(shop.app)})


def _pack(
    shop: Workshop, name: str, decks: Mapping[str, OwnDeck], others: Mapping[str, bytes]
) -> None:
    async def work(job: Job) -> None:
        job.total = sum(len(deck.cards) for deck in decks.values())
        download = shop.tools.download()
        archive = ZipWriter(download.add)
        try:
            for path, data in others.items():
                archive.add(path, data)
            for folder, deck in decks.items():
                await _add_deck(shop, job, archive, folder, deck)
        finally:
            archive.close()
        if not job.stopped:
            download.offer(name)

    shop.begin("packing", work)


async def _add_deck(
    shop: Workshop, job: Job, archive: ZipWriter, folder: str, deck: OwnDeck
) -> None:
    entries, origins = [], {}
    for card in deck.cards.values():
        if job.stopped:
            return
        name = card.id.partition("/")[2]
        entries.append(Entry(name, f"{name}.jpg", card.description))
        # As the card shows it: what was cropped away is not passed on.
        picture = await shop.tools.vault.read(shop.collection.picture_key(card.id))
        archive.add(folder + entries[-1].image, picture)
        origins[fingerprint(picture)] = card.as_shown
        shop.advance(job)
    archive.add(folder + LISTING, write_listing(deck.key, deck.name, entries, origins))
