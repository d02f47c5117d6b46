"""What the table needs from the device. The browser provides it, and so do the tests."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, Protocol

Refusal = Literal["full", "blocked"]
FRAGMENT = "#"
"""Among a link's parameters, the name of what follows its hash sign."""


class StorageError(Exception):
    def __init__(self, cause: Refusal) -> None:
        super().__init__(cause)
        self.cause: Refusal = cause


class Storage(Protocol):
    """localStorage or sessionStorage. Any call may raise `StorageError`."""

    def get(self, key: str) -> str | None: ...

    def pick(self, keys: Sequence[str], paths: Sequence[str]) -> list[list[object] | None]:
        """From the JSON under each key, the values at these dotted paths, without copying the rest.

        None for a key that is absent, and an empty list for one that holds no JSON.
        """

    def set(self, key: str, value: str) -> None: ...

    def remove(self, key: str) -> None: ...

    def names(self) -> list[str]: ...


class Device(Protocol):
    @property
    def storage(self) -> Storage: ...

    @property
    def tab_storage(self) -> Storage:
        """It outlives a reload, and no other tab sees it."""

    def language(self) -> str:
        """The one that the page is in now."""

    def now(self) -> float:
        """Seconds since 1970."""

    def date(self, seconds: int) -> str:
        """A day and time, written as the page's language does."""

    def wants_stillness(self) -> bool:
        """Whether the device asks for reduced motion."""

    def entropy(self) -> int:
        """64 bits from the system."""

    def after(self, milliseconds: int, action: str, value: str = "") -> None:
        """Carry out an action later."""

    def load(self, part: str) -> None:
        """Fetch a lazy part of the game, then act "part-loaded" or "part-failed"."""

    def download(self, name: str, text: str) -> None: ...

    def share(self, parameters: Mapping[str, str]) -> str:
        """A link to this site with these parameters, put on the clipboard where that is allowed."""

    def address(self) -> str:
        """This site's, with no parameters."""

    def drop_link(self, parameters: Iterable[str]) -> None:
        """Take these parameters, or the `FRAGMENT`, out of the address, once they are used."""
