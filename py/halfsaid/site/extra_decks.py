"""Adds the decks that `--deck` names: a shared zip, or a folder of pictures."""

import asyncio
import json
import logging
import os
import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

import halfsaid.screens.decks  # noqa: F401  (the words for a file that is left out)
from halfsaid.screens.refusals import why
from halfsaid.site.errors import SiteError
from halfsaid.site.files import SiteFiles
from halfsaid.table.decks.files import File, LeftOut, fingerprint
from halfsaid.table.decks.limits import DeckError, check_card_count, check_file_size
from halfsaid.table.decks.listing import LISTING, Entry, first_file, tidy, write_listing
from halfsaid.table.decks.parcels import Parcel, noting, sort_out

try:
    from halfsaid.site.pictures import card_pictures
except ModuleNotFoundError as error:
    raise SiteError("--deck needs Pillow. Install it with: pip install pillow") from error

log = logging.getLogger(__name__)


def add_extra_decks(
    site: SiteFiles, paths: Sequence[Path], taken: Collection[str]
) -> dict[str, Any]:
    """Returns each deck.json by the name of its folder, which is none of those `taken`."""
    decks: dict[str, Any] = {}
    for path in paths:
        decks |= asyncio.run(_add_path(site, path, {*taken, *decks}))
    return decks


async def _add_path(site: SiteFiles, path: Path, taken: Collection[str]) -> dict[str, Any]:
    parcels, _backups, left_out = await sort_out(_files_at(path))
    decks = {}
    for parcel in parcels:
        name = parcel.name or tidy(path.stem, len(path.stem))
        key = parcel.key or _key_for(name)
        if key in taken or key in decks:
            raise SiteError(f"{path}: the site has a deck “{key}” already. Rename one of them.")
        with noting(left_out, name):
            check_card_count(parcel.likely_cards)
            if entries := await _add_cards(site, f"cards/{key}/", parcel, left_out):
                site[f"cards/{key}/{LISTING}"] = listing = write_listing(key, name, entries)
                decks[key] = json.loads(listing)
                log.info(f"Added the deck “{name}”. Cards: {len(entries)}.")
    causes = [f"Left out {file.name}: {why(file.why)}" for file in left_out]
    if not decks:
        raise SiteError("\n".join([f"{path} holds no picture that can be a card.", *causes]))
    for cause in causes:
        log.warning(cause)
    return decks


async def _add_cards(
    site: SiteFiles, folder: str, parcel: Parcel, left_out: list[LeftOut]
) -> list[Entry]:
    entries: dict[str, Entry] = {}
    marks = set()
    for file, listed_id, description in parcel.items:
        with noting(left_out, file.name):
            check_file_size(file.size)
            data = await file.read(0, file.size)
            mark = fingerprint(data)
            if mark in entries or (mark in marks and not parcel.key):
                raise DeckError("picture-twice")
            check_card_count(len(entries) + 1)
            name = listed_id if listed_id and listed_id not in entries else mark
            picture = first_file(parcel.origins.get(mark, mark))
            entry = Entry(name, f"{name}.jpg", description, f"small/{name}.jpg", picture)
            site[folder + entry.image], site[folder + entry.small] = card_pictures(data)
            entries[name] = entry
            marks.add(mark)
    return list(entries.values())


def _key_for(name: str) -> str:
    """From the name alone, so that saved games survive a build with more pictures."""
    slug = re.sub("[^a-z0-9]+", "-", name.lower()).strip("-")
    return slug if slug and name.isascii() else f"{slug or 'deck'}-{fingerprint(name.encode())[:8]}"


def _files_at(path: Path) -> list[File]:
    if not path.exists():
        raise SiteError(f"{path} does not exist. --deck takes a zip or a folder of pictures.")
    # Not resolved, so that a link keeps the name that it was given by.
    path = Path(os.path.normpath(path.absolute()))
    found = sorted(path.rglob("*")) if path.is_dir() else [path]
    return [_on_disk(file, file.relative_to(path.parent)) for file in found if file.is_file()]


def _on_disk(file: Path, shown: Path) -> File:
    async def read(start: int, end: int) -> bytes:
        try:
            with file.open("rb") as opened:
                opened.seek(start)
                return opened.read(end - start)
        except OSError:
            raise DeckError("file-missing") from None

    return File(shown.as_posix(), file.stat().st_size, read)
