"""The link that puts a hand on a phone, as docs/phones.md describes it."""

import re
import struct
from base64 import urlsafe_b64decode, urlsafe_b64encode
from binascii import crc32
from typing import NamedTuple

from halfsaid.engine.errors import RefusalError
from halfsaid.engine.rules import LARGEST_SPREAD, SWITCHES
from halfsaid.engine.state import HARES, Cards, Pawn
from halfsaid.table.library import Library, deck_key
from halfsaid.table.phones import longest_pile

VERSION = 1
HEAD = struct.Struct(">IIQI7B")
CARD = struct.Struct(">BH")
CHECK = struct.Struct(">I")


class HandLink(NamedTuple):
    game: int
    issued: int
    seed: int
    check: int
    """Of the cards' ids, since another build's decks may have other cards in those places."""
    seat: int
    hand: int
    decoys: int
    spread: int
    votes: int
    hare: Pawn
    name: str
    places: tuple[tuple[str, int], ...]
    """Each card's deck, and its place in that deck's listing."""

    @property
    def decks(self) -> list[str]:
        return sorted({key for key, _place in self.places})

    def cards_in(self, library: Library) -> Cards:
        listed = {key: list(deck.cards) for key, deck in library.hosted.items()}
        cards = tuple(c for key, n in self.places for c in listed.get(key, [])[n : n + 1])
        if check_of(cards) != self.check:
            raise RefusalError("hand-other-cards")
        return cards


def check_of(cards: Cards) -> int:
    return crc32(" ".join(cards).encode())


def places_of(cards: Cards, library: Library) -> tuple[tuple[str, int], ...]:
    return tuple((deck_key(c), list(library.hosted[deck_key(c)].cards).index(c)) for c in cards)


def written(link: HandLink) -> str:
    """The address's fragment."""
    decks = link.decks
    data = HEAD.pack(*link[:9], HARES.index(link.hare), len(link.places))
    data += b"".join(CARD.pack(decks.index(key), place) for key, place in link.places)
    data += f"{','.join(decks)}/{link.name}".encode(errors="replace")
    data += CHECK.pack(crc32(data))
    return f"hand{VERSION}.{urlsafe_b64encode(data).decode().rstrip('=')}"


def read(fragment: str) -> HandLink:
    parts = re.fullmatch(r"hand([0-9]{1,4})\.(.*)", fragment)
    if parts and int(parts[1]) != VERSION:
        raise RefusalError("hand-newer" if int(parts[1]) > VERSION else "hand-old")
    try:
        link = _unpacked(urlsafe_b64decode(f"{parts[2] if parts else ''}=="))
    except (ValueError, IndexError, struct.error):
        raise RefusalError("hand-damaged") from None
    # Written again, it has the same checksum only if nothing was changed on the way.
    if written(link) != fragment or not _is_playable(link):
        raise RefusalError("hand-damaged")
    return link


def _unpacked(data: bytes) -> HandLink:
    *numbers, hare, count = HEAD.unpack_from(data)
    end = HEAD.size + count * CARD.size
    keys, _, name = data[end : -CHECK.size].decode().partition("/")
    places = tuple((keys.split(",")[d], n) for d, n in CARD.iter_unpack(data[HEAD.size : end]))
    return HandLink._make((*numbers, HARES[hare], name, places))


def _is_playable(link: HandLink) -> bool:
    fits = link.hand in SWITCHES["hand"] and 0 < link.spread <= LARGEST_SPREAD
    most = link.hand + longest_pile(link.hand)
    return fits and {link.decoys, link.votes} <= {1, 2} and 0 < len(link.places) <= most
