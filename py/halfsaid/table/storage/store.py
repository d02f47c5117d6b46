"""Our keys in a browser's storage, where any call may be refused."""

from collections.abc import Sequence
from contextlib import suppress

from halfsaid.table.device import Refusal, Storage, StorageError

# Every site of one GitHub Pages user shares an origin.
PREFIX = "halfsaid:"


class Store:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unsaved: dict[str, str | None] = {}
        self.refusal: Refusal = "full"
        """Why the last write that failed did."""

    def get(self, key: str) -> str | None:
        if key in self._unsaved:
            return self._unsaved[key]
        with suppress(StorageError):
            return self._storage.get(PREFIX + key)
        return None

    def pick(self, keys: Sequence[str], paths: Sequence[str]) -> list[list[object] | None]:
        with suppress(StorageError):
            return self._storage.pick([PREFIX + key for key in keys], paths)
        return [None] * len(keys)

    def names(self, start: str) -> list[str]:
        with suppress(StorageError):
            ours = (name for name in self._storage.names() if name.startswith(PREFIX + start))
            return [name.removeprefix(PREFIX) for name in ours]
        return []

    def set(self, key: str, value: str | None) -> None:
        """Write a value, or with None remove it. If that fails it waits in memory."""
        if not self.write(key, value):
            self._unsaved[key] = value

    def write(self, key: str, value: str | None) -> bool:
        """Whether it went in. If not, nothing has changed."""
        if not self._put(key, value):
            return False
        self._unsaved.pop(key, None)
        # There may be room now for the rest.
        self._unsaved = {k: v for k, v in self._unsaved.items() if not self._put(k, v)}
        return True

    def _put(self, key: str, value: str | None) -> bool:
        try:
            if value is None:
                self._storage.remove(PREFIX + key)
            else:
                self._storage.set(PREFIX + key, value)
        except StorageError as error:
            self.refusal = error.cause
            return False
        return True
