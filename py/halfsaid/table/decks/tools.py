"""What making decks needs from the device. The browser provides it, and so do the tests."""

from collections.abc import Callable, Coroutine, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from halfsaid.table.decks.framing import Box


class Vault(Protocol):
    """IndexedDB: text records and pictures, under keys that are paths."""

    @property
    def lasting(self) -> bool:
        """False where storage is blocked, and all is held in memory."""

    async def load(self) -> dict[str, str]:
        """Every record. Afterwards every picture has its `url`."""

    async def write(
        self, records: Mapping[str, str], pictures: Mapping[str, bytes], drop: Sequence[str] = ()
    ) -> None:
        """All of it or, with a `StorageError`, none. `drop` also takes what is below each key."""

    async def read(self, key: str) -> bytes: ...

    def url(self, key: str) -> str:
        """Empty if there is no such picture."""

    def size(self, key: str) -> int: ...


class Painted(NamedTuple):
    image: bytes
    small: bytes
    width: int
    height: int


class Painter(Protocol):
    async def paint(
        self, picture: object, turns: int = 0, box: Box | None = None, *, mirrored: bool = False
    ) -> Painted | None:
        """From bytes or a file's handle: upright JPEGs of card size, or None if undecodable."""

    def rest(self) -> None:
        """Give back the memory that painting took."""


class Download(Protocol):
    def add(self, data: bytes) -> None: ...

    def offer(self, name: str) -> None: ...


class Tools(NamedTuple):
    vault: Vault
    painter: Painter
    download: Callable[[], Download]
    spawn: Callable[[Coroutine[Any, Any, None]], None]
    redraw: Callable[[], None]
    usual_name: Callable[[], str]
    """For a deck that comes without one, in the page's language."""
    picks_folders: bool = True
