"""IndexedDB. Pictures are Blobs, which stay on disk until they are drawn."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from pyodide.ffi import JsException, to_js

from halfsaid.browser.bridge import js, options, window
from halfsaid.browser.decks.waiting import first_event
from halfsaid.table.device import StorageError
from halfsaid.table.storage.store import PREFIX

DATABASE, VERSION = f"{PREFIX}decks", 1
RECORDS, PICTURES = "records", "pictures"
TRIAL = "trial"
# Safari has been known never to answer.
OPEN_WITHIN_SECONDS = 20
ADDRESSES_AT_ONCE = 100


class Held(NamedTuple):
    blob: Any
    url: str
    size: int


def _blob(value: Any) -> Any:
    if hasattr(value, "size"):
        return value
    return js.Blob.new(js.Array.of(value), options(type="image/jpeg"))


def _failure(error: Any) -> StorageError:
    return StorageError("full" if "Quota" in getattr(error, "name", "") else "blocked")


class IndexedVault:
    def __init__(self, changed: Callable[[], None]) -> None:
        self.lasting = True
        self._changed = changed
        self._database: Any = None
        self._takes_blobs: bool | None = None
        self._held: dict[str, Held] = {}

    def url(self, key: str) -> str:
        return self._held[key].url if key in self._held else ""

    def size(self, key: str) -> int:
        return self._held[key].size if key in self._held else 0

    async def read(self, key: str) -> bytes:
        try:
            data: bytes = (await self._held[key].blob.arrayBuffer()).to_bytes()
        except (JsException, KeyError):
            raise StorageError("blocked") from None
        return data

    async def load(self) -> dict[str, str]:
        def ask(*stores: Any) -> list[Any]:
            return [request for s in stores for request in (s.getAllKeys(), s.getAll())]

        try:
            names, records, keys, pictures = await self._transact("readonly", ask)
        except StorageError:
            if self._held:
                raise
            self.lasting = False
            return {}
        found = dict(zip(keys, map(_blob, pictures), strict=True))
        for key in self._held.keys() - found.keys():
            self._let_go(key)
        for number, (key, blob) in enumerate(found.items(), 1):
            if blob.size != self.size(key):
                self._hold(key, blob)
            if number % ADDRESSES_AT_ONCE == 0:
                await asyncio.sleep(0)
        return dict(zip(names, records, strict=True))

    async def write(
        self, records: Mapping[str, str], pictures: Mapping[str, bytes], drop: Sequence[str] = ()
    ) -> None:
        buffers = {key: to_js(data).buffer for key, data in pictures.items()}
        stored = await self._store(records, buffers, drop) if self.lasting else buffers.values()
        for gone in drop:
            for key in [key for key in self._held if key.startswith(f"{gone}/")]:
                self._let_go(key)
        for key, value in zip(pictures, stored, strict=True):
            self._hold(key, _blob(value))

    async def _store(
        self, records: Mapping[str, str], buffers: Mapping[str, Any], drop: Sequence[str]
    ) -> list[Any]:
        def change(record_store: Any, picture_store: Any) -> list[Any]:
            for key in drop:
                record_store.delete(key)
                for store in (record_store, picture_store):
                    store.delete(js.IDBKeyRange.bound(f"{key}/", f"{key}/\uffff"))
            for key, record in records.items():
                record_store.put(record, key)
            for key, buffer in buffers.items():
                picture_store.put(_blob(buffer) if self._takes_blobs else buffer, key)
            return []

        if buffers and self._takes_blobs is None:
            self._takes_blobs = await self._try_a_blob()
        await self._transact("readwrite", change)
        self._changed()
        # Read back, to hold the copy on disk and not the one in memory.
        return await self._transact("readonly", lambda _, store: [store.get(k) for k in buffers])

    async def _try_a_blob(self) -> bool:
        """Safari's private mode refuses one, and hangs if it is not alone in its transaction."""
        blob = js.Blob.new(js.Array.of(TRIAL))
        try:
            await self._transact("readwrite", lambda _, store: [store.put(blob, TRIAL)])
        except StorageError as error:
            if error.cause == "full":
                raise
            return False
        await self._transact("readwrite", lambda _, store: [store.delete(TRIAL)])
        return True

    async def _transact(self, mode: str, ask: Callable[[Any, Any], list[Any]]) -> list[Any]:
        transaction = None
        try:
            transaction = await self._begin(mode)
            requests = ask(transaction.objectStore(RECORDS), transaction.objectStore(PICTURES))
        except JsException as error:
            # What was asked for before the failure would otherwise be committed.
            if transaction is not None:
                with suppress(JsException):
                    transaction.abort()
            raise _failure(error) from None
        if (await first_event(transaction, "complete", "abort")).type == "abort":
            raise _failure(transaction.error)
        return [request.result for request in requests]

    async def _begin(self, mode: str) -> Any:
        stores = js.Array.of(RECORDS, PICTURES)
        if self._database is not None:
            # iOS closes the connection of a page that has slept.
            with suppress(JsException):
                return self._database.transaction(stores, mode)
        self._database = await _open()
        return self._database.transaction(stores, mode)

    def _hold(self, key: str, blob: Any) -> None:
        self._let_go(key)
        self._held[key] = Held(blob, js.URL.createObjectURL(blob), blob.size)

    def _let_go(self, key: str) -> None:
        if held := self._held.pop(key, None):
            js.URL.revokeObjectURL(held.url)


async def _open() -> Any:
    def make_stores(event: Any) -> None:
        for name in (RECORDS, PICTURES):
            event.target.result.createObjectStore(name)

    try:
        request = window.indexedDB.open(DATABASE, VERSION)
        request.onupgradeneeded = make_stores
        async with asyncio.timeout(OPEN_WITHIN_SECONDS):
            answer = await first_event(request, "success", "error")
    except (AttributeError, TimeoutError):
        raise StorageError("blocked") from None
    if answer.type == "error":
        raise _failure(request.error)
    return request.result
