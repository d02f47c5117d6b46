"""A file from anywhere: chosen, dropped, on a disk or inside a zip."""

import re
import unicodedata
from collections.abc import Awaitable, Callable
from hashlib import blake2b
from typing import Any, NamedTuple

from halfsaid.engine.errors import RefusalError
from halfsaid.table.decks.limits import MEGABYTE, DeckError, check_file_size
from halfsaid.table.storage import saves

CLUTTER = ("__macosx", "thumbs.db", "ehthumbs.db", "desktop.ini", "icon\r")
LARGEST_JSON = 16 * MEGABYTE


class File(NamedTuple):
    path: str
    size: int
    read: Callable[[int, int], Awaitable[bytes]]
    """The bytes from a start to an end. Raises `DeckError`."""
    handle: object = None
    """The browser's own file, which its decoder reads without a copy."""
    garbled: bool = False
    """Its zip does not say in which code page the path is written."""

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]

    @property
    def folder(self) -> str:
        """With its closing slash, or empty."""
        return self.path.removesuffix(self.name)

    @property
    def suffix(self) -> str:
        return self.name.rpartition(".")[2].lower()


class LeftOut(NamedTuple):
    name: str
    why: RefusalError


def fingerprint(data: bytes) -> str:
    return blake2b(data, digest_size=8).hexdigest()


def inner_path(path: str) -> str:
    """A path as any system spells it, which must stay inside its zip or folder."""
    path = unicodedata.normalize("NFC", path).replace("\\", "/")
    parts = [part for part in path.split("/") if part not in ("", ".")]
    if ".." in parts or re.match("/|[A-Za-z]:/", path):
        raise DeckError("path-climbs", path=path[:100])
    return "/".join(parts)


def is_clutter(file: File) -> bool:
    """What Windows and macOS leave in a folder. A hidden folder counts unless it was chosen."""
    parts = file.path.lower().split("/")
    return any(part.startswith(".") or part in CLUTTER for part in parts[1:] or parts)


async def read_json(file: File) -> dict[str, Any]:
    """Empty unless the file holds an object, so that the caller names the part that it lacks."""
    check_file_size(file.size, LARGEST_JSON)
    try:
        found = saves.parsed(await file.read(0, file.size))
    except saves.SaveError as error:
        if error.cause == "save-broken":
            raise DeckError("json-mistake", **error.facts) from None
        if error.cause == "save-encoding":
            raise
        return {}
    return found if isinstance(found, dict) else {}


def check_version(found: object, newest: int) -> None:
    if type(found) is not int or found < 1:
        raise DeckError("save-damaged", part="version")
    if found > newest:
        raise DeckError("save-newer", version=found)
