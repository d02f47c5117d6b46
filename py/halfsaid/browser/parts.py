"""Fetches the parts of the game that the first screen does without."""

import importlib
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from halfsaid.browser.bridge import config, document, fetch_bytes, window
from halfsaid.browser.hosted import fetch_listing, keep
from halfsaid.screens import words
from halfsaid.table.device import StorageError
from halfsaid.table.features.hosted import HostedDecks

if TYPE_CHECKING:
    from halfsaid.browser.shell import Shell

# Each draws the page again.
PROGRESS_STEPS = 20


def use_language(language: str, catalogue: bytes | None) -> None:
    words.use(language if catalogue else "en", catalogue)
    document.documentElement.lang = words.language()


async def load_part(shell: "Shell", part: str) -> None:
    kind, _, key = part.partition(":")
    if part == "language":
        language = shell.app.preferences.language or window.halfsaidEarly.language
        urls = config["languages"].get(language)
        use_language(language, await fetch_bytes(urls["catalogue"]) if urls else None)
    elif part == "postcard":
        await importlib.import_module("halfsaid.browser.postcard").make(shell)
    elif kind == "listing":
        shell.app.library.list_cards(key, await fetch_listing(key, words.language()))
    elif key:
        await _keep_group(shell, part, key)
    else:
        await _install_bundle(shell, part)


async def _keep_group(shell: "Shell", group: str, key: str) -> None:
    shown = 0

    def progress(done: int, total: int) -> None:
        nonlocal shown
        if (step := done * PROGRESS_STEPS // max(1, total)) > shown:
            shown = step
            shell.act(*HostedDecks.progress.tap(key, done, total))

    try:
        await keep(group, progress)
    except StorageError:
        shell.act(*HostedDecks.not_kept.tap(key))


async def _install_bundle(shell: "Shell", part: str) -> None:
    archive = Path(f"/tmp/{part}.zip")
    if str(archive) not in sys.path:
        archive.write_bytes(await fetch_bytes(config["bundles"][part]))
        sys.path.append(str(archive))
        # Its modules belong to packages that have been imported from another archive.
        for name, module in list(sys.modules.items()):
            if name.startswith("halfsaid") and hasattr(module, "__path__"):
                module.__path__.append(f"{archive}/{name.replace('.', '/')}")
    await importlib.import_module(f"halfsaid.browser.{part}").install(shell)
