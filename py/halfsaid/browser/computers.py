"""Fetches what the computer players know, and seats them."""

import asyncio
from collections.abc import Sequence

from pyodide.ffi import JsException

from halfsaid.bots import Computers, mind
from halfsaid.bots.mind.texts import text_path
from halfsaid.browser.bridge import config, fetch_bytes
from halfsaid.browser.shell import Shell
from halfsaid.table.library import Library

_fetched: dict[str, bytes] = {}
_studies: set["asyncio.Task[None]"] = set()
# Between cards, so that a tap never waits for more than one.
STUDY_PAUSE = 0.01


async def awaken_for(language: str, decks: Sequence[str], library: Library) -> Computers:
    """Computers for a game in `language` with those decks. They understand English too."""
    knowledge = config["knowledge"]
    if not knowledge["files"].keys() >= set(mind.data_files(language)):
        language = "en"
    urls = {name: knowledge["files"][name] for name in mind.data_files(language)}
    for deck in decks:
        for code in {"en", language}.intersection(knowledge["texts"].get(deck, "").split()):
            urls[text_path(deck, code)] = text_path(deck, code)

    def describe(card_id: str) -> str:
        card = library.card(card_id)
        return card.description if card else ""

    try:
        contents = await asyncio.gather(*map(_fetch, urls.values()))
        computers = mind.awaken(dict(zip(urls, contents, strict=True)), describe, language)
    except (JsException, ValueError) as error:
        # A network that wants a sign-in answers with a page of its own, which must not be kept.
        raise OSError(f"The computers' knowledge could not be fetched: {error}") from error
    _fetched.update(zip(urls.values(), contents, strict=True))

    async def study() -> None:
        for card in library.cards_of(decks):
            await asyncio.sleep(STUDY_PAUSE)
            computers.study(card)

    while _studies:
        _studies.pop().cancel()
    _studies.add(asyncio.ensure_future(study()))
    return computers


async def _fetch(url: str) -> bytes:
    return _fetched.get(url) or await fetch_bytes(url)


async def install(shell: Shell) -> None:
    bots, brief = shell.app.bots, shell.app.bots.wanted
    bots.seat(await awaken_for(*brief, shell.app.library), brief)
