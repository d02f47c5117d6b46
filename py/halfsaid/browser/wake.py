"""Keeping the screen awake, and asking the browser to keep our storage."""

import asyncio
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException

from halfsaid.browser.bridge import document, listen, window


class WakeLock:
    """A plain-http page has none, and a low battery may refuse one. The game plays either way."""

    def __init__(self) -> None:
        self._wanted = False
        self._held: Any = None
        self._asking: asyncio.Task[None] | None = None
        listen(window, "click", self._ask_again, capture=True, passive=True)

    def _ask_again(self, _tap: Any) -> None:
        """Safari refuses a page's first lock unless a tap has just happened."""
        if self._wanted and not self._is_held():
            self.renew()

    def _is_held(self) -> bool:
        return bool(self._held) and not self._held.released

    def want(self, wanted: bool) -> None:
        if wanted != self._wanted:
            self._wanted = wanted
            self.renew()

    def renew(self) -> None:
        """The browser drops the lock whenever the page is hidden."""
        if hasattr(window.navigator, "wakeLock") and not (self._asking and not self._asking.done()):
            self._asking = asyncio.ensure_future(self._settle())

    async def _settle(self) -> None:
        with suppress(JsException):
            if self._wanted and not document.hidden and not self._is_held():
                self._held = await window.navigator.wakeLock.request("screen")
            if self._held and not self._wanted:
                held, self._held = self._held, None
                await held.release()


async def ask_to_keep_storage() -> bool:
    """Whether the browser agreed never to clear it unasked. A plain-http page cannot ask."""
    with suppress(JsException, AttributeError):
        return bool(await window.navigator.storage.persist())
    return False
