"""`deck.json`, described in docs/decks.md."""

import json
import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from halfsaid.table.decks.files import check_version, fingerprint, inner_path
from halfsaid.table.decks.limits import (
    LONGEST_DECK_NAME,
    LONGEST_DESCRIPTION,
    DeckError,
    check_card_count,
)

LISTING = "deck.json"
FORMAT = "halfsaid-deck"
VERSION = 1
# No deck that comes with the game has such a key.
OWN_KEY = re.compile("own-[0-9a-f]{16}")
ORIGIN = re.compile("[0-9a-f]{16}(/[0-9a-f]{16})?")
"""The fingerprint of the first file, and one of how it has been turned and cropped since."""
CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")
PLAIN_ID = re.compile("[A-Za-z0-9][A-Za-z0-9_.-]{0,63}")


class Entry(NamedTuple):
    id: str
    """Empty if the picture's fingerprint is to serve."""
    image: str
    description: str
    small: str = ""
    fingerprint: str = ""
    """Written for a hosted deck's page, and never taken from a file that is brought in."""


class Listing(NamedTuple):
    key: str
    """Empty unless Halfsaid wrote the file."""
    name: str
    entries: tuple[Entry, ...]
    origins: Mapping[str, str]
    """By each file's own fingerprint, so that nothing is claimed for a file that was replaced."""


def tidy(text: str, longest: int) -> str:
    """One line of text that can be stored: JSON and file names allow half a surrogate pair."""
    whole = unicodedata.normalize("NFC", text.encode(errors="replace").decode())
    return " ".join(CONTROLS.sub(" ", whole).split())[:longest]


def read_listing(found: Mapping[str, Any]) -> Listing:
    if found.get("format") == FORMAT:
        check_version(found.get("version"), VERSION)
    cards = found.get("cards")
    if not isinstance(cards, list):
        raise DeckError("save-damaged", part="cards")
    check_card_count(len(cards))
    key, origins = found.get("key"), found.get("origins")
    pairs = origins.items() if isinstance(origins, dict) else ()
    return Listing(
        key if isinstance(key, str) and OWN_KEY.fullmatch(key) else "",
        tidy(_text(found, "name", ""), LONGEST_DECK_NAME),
        tuple(_entry(card, f"cards[{n}].") for n, card in enumerate(cards)),
        {
            mark: origin
            for mark, origin in pairs
            if type(origin) is str and ORIGIN.fullmatch(origin)
        },
    )


def _entry(card: object, place: str) -> Entry:
    if not isinstance(card, dict) or not (image := _text(card, "image", place).strip()):
        raise DeckError("save-damaged", part=f"{place}image")
    card_id = tidy(_text(card, "id", place), LONGEST_DESCRIPTION)
    # An id becomes part of a file's name and of an address.
    if card_id and not PLAIN_ID.fullmatch(card_id):
        card_id = fingerprint(card_id.encode())
    description = tidy(_text(card, "description", place), LONGEST_DESCRIPTION)
    return Entry(card_id, inner_path(image), description, inner_path(_text(card, "small", place)))


def _text(found: Mapping[str, Any], field: str, place: str) -> str:
    value = found.get(field)
    if value is not None and type(value) not in (str, int):
        raise DeckError("save-damaged", part=place + field)
    return "" if value is None else str(value).encode(errors="replace").decode()


def first_file(origin: str) -> str:
    return origin.partition("/")[0]


def write_listing(
    key: str, name: str, entries: Iterable[Entry], origins: Mapping[str, str] | None = None
) -> bytes:
    cards = [{k: v for k, v in e._asdict().items() if v or k == "description"} for e in entries]
    listing = {"format": FORMAT, "version": VERSION, "key": key, "name": name, "cards": cards}
    more = {"origins": origins} if origins else {}
    return json.dumps({**listing, **more}, ensure_ascii=False, indent=2).encode()
