"""Sorts whatever was chosen into decks and backups, without decoding a picture."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from halfsaid.engine.errors import RefusalError
from halfsaid.table.decks.files import File, LeftOut, is_clutter, read_json
from halfsaid.table.decks.limits import (
    LARGEST_PICTURE,
    LONGEST_DECK_NAME,
    DeckError,
    check_unpacked,
)
from halfsaid.table.decks.listing import LISTING, read_listing, tidy
from halfsaid.table.decks.zips import members_of

BACKUP = "halfsaid-backup.json"
# Browsers and file managers add to the name of a second copy.
BACKUP_NAMES = re.compile(r".*halfsaid-backup.*\.json", re.IGNORECASE)
LISTING_NAMES = re.compile(r"deck( ?\(\d+\)| \d+|( -)? copy)?\.json", re.IGNORECASE)
PICTURE_SUFFIXES = ("jpg", "jpeg", "png", "webp", "gif", "avif", "bmp", "heic")
# What cameras and people keep beside their photos.
OTHER_SUFFIXES = ("aae", "json", "mov", "mp4", "pdf", "txt", "xmp")


class Item(NamedTuple):
    file: File
    id: str = ""
    description: str = ""


class Parcel(NamedTuple):
    """What is to become one deck."""

    name: str
    items: Sequence[Item]
    listed: bool = False
    """It came with a deck.json."""
    key: str = ""
    named: bool = False
    """The name is from its deck.json, not from its zip or folder."""
    origins: Mapping[str, str] = {}

    @property
    def likely_cards(self) -> int:
        files = (item.file for item in self.items)
        return sum(0 < f.size <= LARGEST_PICTURE and f.suffix not in OTHER_SUFFIXES for f in files)


class Delivery(NamedTuple):
    parcels: list[Parcel]
    backups: list[File]
    left_out: list[LeftOut]


@contextmanager
def noting(left_out: list[LeftOut], name: str) -> Iterator[None]:
    """A refusal leaves this one thing out, and the rest goes on."""
    try:
        yield
    except RefusalError as refusal:
        # Its traceback would keep the file's bytes alive.
        left_out.append(LeftOut(name, DeckError(refusal.cause, **refusal.facts)))


async def sort_out(chosen: Sequence[File]) -> Delivery:
    left_out: list[LeftOut] = []
    files: list[File] = []
    for file in chosen:
        with noting(left_out, file.name):
            files += [] if is_clutter(file) else await _unwrapped(file)
    files.sort(key=_in_name_order)
    parcels = []
    backups = [file for file in files if BACKUP_NAMES.fullmatch(file.name)]
    # One for each folder, and deck.json itself before a copy of it.
    candidates = [file for file in files if LISTING_NAMES.fullmatch(file.name)]
    candidates.sort(key=lambda file: file.name.lower() == LISTING)
    listings = {file.folder: file for file in candidates}.values()
    # The deepest first, so that a deck inside another's folder keeps its own pictures.
    for listing in sorted(listings, key=lambda file: -file.path.count("/")):
        inside = [file for file in files if file.path.startswith(listing.folder)]
        files = [file for file in files if not file.path.startswith(listing.folder)]
        with noting(left_out, listing.path):
            parcels.append(await _listed(listing, inside, left_out))
    if loose := [file for file in files if not BACKUP_NAMES.fullmatch(file.name)]:
        tops = {_top_name(file) for file in loose}
        parcels.append(Parcel(tops.pop() if len(tops) == 1 else "", [Item(f) for f in loose]))
    return Delivery(parcels, backups, left_out)


async def _unwrapped(file: File) -> list[File]:
    if file.suffix in PICTURE_SUFFIXES or not file.size:
        return [file]
    if await file.read(0, 4) not in (b"PK\x03\x04", b"PK\x05\x06"):
        return [file]
    members = await members_of(file)
    # A backup holds many decks, so there the limit is for each folder.
    is_backup = any(BACKUP_NAMES.fullmatch(member.name) for member in members)
    unpacked = Counter[str]()
    for member in members:
        unpacked[member.folder if is_backup else ""] += member.size
    check_unpacked(max(unpacked.values(), default=0))
    if not (members := [member for member in members if not is_clutter(member)]):
        raise DeckError("save-empty")
    return members


async def _listed(source: File, inside: Sequence[File], left_out: list[LeftOut]) -> Parcel:
    listing = read_listing(await read_json(source))
    if not listing.entries:
        raise DeckError("save-empty")
    paths = {unicodedata.normalize("NFC", f.path.removeprefix(source.folder)): f for f in inside}
    # Windows and macOS do not mind the case of a name, so neither may its author have.
    any_case = {path.casefold(): file for path, file in paths.items()}
    named = {path.casefold() for entry in listing.entries for path in (entry.image, entry.small)}
    unlisted = [f for path, f in any_case.items() if path not in named and f is not source]
    items, misspelt = [], False
    for entry in listing.entries:
        if file := paths.get(entry.image) or any_case.get(entry.image.casefold()):
            items.append(Item(file, entry.id, entry.description))
        elif not entry.image.isascii() and any(other.garbled for other in unlisted):
            misspelt = True
            left_out.append(LeftOut(entry.image, DeckError("zip-names")))
        else:
            left_out.append(LeftOut(entry.image, DeckError("file-missing")))
    left_out += [
        LeftOut(file.name, DeckError("not-listed"))
        for file in unlisted
        if not (misspelt and file.garbled)
    ]
    name = listing.name or _top_name(source)
    return Parcel(name, items, True, listing.key, bool(listing.name), listing.origins)


def _top_name(file: File) -> str:
    """The name of the zip or folder that was chosen."""
    return tidy(re.sub(r"(?i)\.zip$", "", file.folder.partition("/")[0]), LONGEST_DECK_NAME)


def _in_name_order(file: File) -> tuple[str, str]:
    """Page 2 comes before page 10, and a file before its "copy"."""
    stem = unicodedata.normalize("NFC", file.name).casefold().rsplit(".", 1)[0]
    return re.sub(r"\d+", lambda number: number[0].zfill(12), stem), file.path
