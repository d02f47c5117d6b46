"""The decks and languages that the site hosts: fetching them, and keeping them for offline play."""

import asyncio
import json
from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException, create_proxy

from halfsaid.browser.bridge import config, fetch_bytes, window
from halfsaid.table.device import StorageError


async def fetch_listing(key: str, language: str) -> dict[str, Any]:
    """A deck's deck.json. A card that is described in `language` also has "translated"."""
    files = ["deck.json"]
    if language != "en" and language in config["decks"][key]["names"]:
        files.append(f"text/{language}.json")
    listing, *texts = await asyncio.gather(*(_fetch_json(f"cards/{key}/{file}") for file in files))
    for text in texts:
        for card in listing["cards"]:
            if description := text["cards"].get(card["id"], {}).get("description"):
                card["translated"] = description
    return listing


async def _fetch_json(url: str) -> dict[str, Any]:
    try:
        return dict(json.loads(await fetch_bytes(url)))
    except (JsException, ValueError) as error:
        # A network that wants a sign-in answers with a page of its own.
        raise OSError(f"{url}: {error}") from error


async def keep(group: str, progress: Callable[[int, int], None]) -> None:
    """Fetch "deck:<key>" or "language:<code>". `progress` gets the bytes so far, and in all."""
    report = create_proxy(progress)
    try:
        outcome = await window.halfsaidOffline.keep(group, report)
    finally:
        report.destroy()
    if outcome == "full":
        raise StorageError("full")
    if outcome != "kept":
        raise OSError(f"{group} could not be fetched")


async def kept_groups() -> set[str]:
    """Those that are whole on this device. There are none without a service worker."""
    return set(await window.halfsaidOffline.keptGroups())
