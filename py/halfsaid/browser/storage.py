"""localStorage and sessionStorage, where even asking for it can throw."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

from pyodide.ffi import JsException

from halfsaid.browser.bridge import js, page, window
from halfsaid.table.device import StorageError


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    # A browser with storage turned off may offer null in its place.
    except (JsException, AttributeError) as error:
        full = "quota" in f"{getattr(error, 'name', '')} {error}".lower()
        raise StorageError("full" if full else "blocked") from None


def _text(value: object) -> str | None:
    return value if isinstance(value, str) else None


class WebStorage:
    def __init__(self, area: Literal["localStorage", "sessionStorage"] = "localStorage") -> None:
        self._area = area

    def get(self, key: str) -> str | None:
        with _refusals():
            return _text(getattr(window, self._area).getItem(key))

    def pick(self, keys: Sequence[str], paths: Sequence[str]) -> list[list[object] | None]:
        with _refusals():
            return list(json.loads(page.pickStored(self._area, json.dumps([keys, paths]))))

    def set(self, key: str, value: str) -> None:
        with _refusals():
            getattr(window, self._area).setItem(key, value)

    def remove(self, key: str) -> None:
        with _refusals():
            getattr(window, self._area).removeItem(key)

    def names(self) -> list[str]:
        with _refusals():
            return list(js.Object.keys(getattr(window, self._area)))
