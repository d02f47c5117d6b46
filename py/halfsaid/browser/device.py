"""The browser as a `Device`."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from pyodide.ffi import create_once_callable, to_js

from halfsaid.browser.bridge import document, js, options, window
from halfsaid.browser.storage import WebStorage
from halfsaid.screens import words
from halfsaid.table.device import FRAGMENT

KEEP_DOWNLOAD_MS = 60_000


def later(milliseconds: int, job: Callable[[], None]) -> None:
    window.setTimeout(create_once_callable(job), milliseconds)


def offer_download(name: str, blob: Any) -> None:
    anchor = document.createElement("a")
    anchor.href = url = js.URL.createObjectURL(blob)
    anchor.download = name
    anchor.click()
    later(KEEP_DOWNLOAD_MS, lambda: js.URL.revokeObjectURL(url))


def link_parameters() -> dict[str, str]:
    query = js.URLSearchParams.new(window.location.search)
    parameters = {name: query.get(name) for name in js.Array.from_(query.keys())}
    return parameters | {FRAGMENT: window.location.hash.removeprefix("#")}


class BrowserDevice:
    def __init__(self, act: Callable[[str, str], None], load: Callable[[str], None]) -> None:
        self.storage = WebStorage("localStorage")
        self.tab_storage = WebStorage("sessionStorage")
        self._act, self._load = act, load
        self._stillness = window.matchMedia("(prefers-reduced-motion: reduce)")

    def language(self) -> str:
        return words.language()

    def now(self) -> float:
        return float(js.Date.now()) / 1000

    def date(self, seconds: int) -> str:
        language = words.language()
        # The browser's own region knows the order of day and month.
        tags = [tag for tag in window.navigator.languages if tag.partition("-")[0] == language]
        style = options(dateStyle="long", timeStyle="short")
        return str(js.Date.new(float(seconds) * 1000).toLocaleString([*tags, language][0], style))

    def wants_stillness(self) -> bool:
        return bool(self._stillness.matches)

    def entropy(self) -> int:
        return int.from_bytes(window.crypto.getRandomValues(js.Uint8Array.new(8)).to_bytes())

    def after(self, milliseconds: int, action: str, value: str = "") -> None:
        later(milliseconds, lambda: self._act(action, value))

    def load(self, part: str) -> None:
        self._load(part)

    def download(self, name: str, text: str) -> None:
        offer_download(name, js.Blob.new(to_js([text]), options(type="application/json")))

    def address(self) -> str:
        return f"{window.location.origin}{window.location.pathname}"

    def share(self, parameters: Mapping[str, str]) -> str:
        query = js.URLSearchParams.new(options(**parameters)).toString()
        link = f"{self.address()}?{query}"
        # A plain-http page has no clipboard, and a refusal is no loss: the link is shown too.
        if clipboard := getattr(window.navigator, "clipboard", None):
            js.Promise.allSettled(to_js([clipboard.writeText(link)]))
        return link

    def drop_link(self, parameters: Iterable[str]) -> None:
        address = js.URL.new(window.location.href)
        for name in link_parameters().keys() & set(parameters):
            if name == FRAGMENT:
                address.hash = ""
            address.searchParams.delete(name)
        window.history.replaceState(window.history.state, "", address)
