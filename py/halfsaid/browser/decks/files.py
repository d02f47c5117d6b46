"""Files in and out: chosen, dropped, pasted and downloaded."""

import asyncio
from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException, create_proxy, to_js

from halfsaid.browser.bridge import document, js, listen, options
from halfsaid.browser.device import offer_download
from halfsaid.browser.shell import Shell
from halfsaid.table.decks.files import File
from halfsaid.table.decks.limits import DeckError


def _file(handle: Any, path: str) -> File:
    async def read(start: int, end: int) -> bytes:
        try:
            data: bytes = (await handle.slice(float(start), float(end)).arrayBuffer()).to_bytes()
        except JsException:
            raise DeckError("file-missing") from None
        return data

    return File(path, int(handle.size), read, handle)


def chosen_files(handles: Any) -> list[File]:
    return [_file(handle, handle.webkitRelativePath or handle.name) for handle in handles]


async def _answer(method: Any) -> Any:
    """Calls a method that answers through one of two callbacks. None if it fails."""
    answered: asyncio.Future[Any] = asyncio.get_running_loop().create_future()
    succeed = create_proxy(answered.set_result)
    fail = create_proxy(lambda _error: answered.set_result(None))
    try:
        method(succeed, fail)
        return await answered
    finally:
        succeed.destroy()
        fail.destroy()


async def _files_below(entry: Any) -> list[File]:
    path = entry.fullPath.lstrip("/")
    if entry.isFile:
        handle = await _answer(entry.file)
        return [File(path, 1, _gone) if handle is None else _file(handle, path)]
    files, reader = [], entry.createReader()
    # A folder is listed in batches, and an empty one ends it.
    while batch := list(await _answer(reader.readEntries) or ()):
        for inner in batch:
            files += await _files_below(inner)
    return files


async def _gone(_start: int, _end: int) -> bytes:
    raise DeckError("file-missing")


def listen_for_files(shell: Shell, take: Callable[[list[File]], None]) -> None:
    def is_wanted(transfer: Any) -> bool:
        return bool(
            shell.app.place.screen == "decks" and transfer and "Files" in list(transfer.types)
        )

    async def gather(items: list[tuple[Any, Any]]) -> None:
        files = []
        for entry, handle in items:
            is_folder = entry and entry.isDirectory
            files += await _files_below(entry) if is_folder else [_file(handle, handle.name)]
        take(files)

    def receive(event: Any, transfer: Any) -> None:
        if is_wanted(transfer) and not (shell.app.dialogs.current and event.type == "paste"):
            event.preventDefault()
            # The items are gone once this listener returns.
            found = (item for item in js.Array.from_(transfer.items) if item.kind == "file")
            items = [(item.webkitGetAsEntry(), item.getAsFile()) for item in found]
            if not shell.app.dialogs.current:
                shell.spawn(gather([(entry, handle) for entry, handle in items if handle]))

    def allow_drop(event: Any) -> None:
        if is_wanted(event.dataTransfer):
            event.preventDefault()

    listen(document, "dragover", allow_drop)
    listen(document, "drop", lambda event: receive(event, event.dataTransfer))
    listen(document, "paste", lambda event: receive(event, event.clipboardData))


class BlobDownload:
    """Each part leaves Python's memory as it is added."""

    def __init__(self) -> None:
        self._parts = js.Array.new()

    def add(self, data: bytes) -> None:
        self._parts.push(js.Blob.new(to_js([data])))

    def offer(self, name: str) -> None:
        offer_download(name, js.Blob.new(self._parts, options(type="application/zip")))
