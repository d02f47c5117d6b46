"""Opens this device's own decks, and connects the decks screen to the browser."""

from typing import Any

from halfsaid.browser.bridge import js, listen
from halfsaid.browser.decks.files import BlobDownload, chosen_files, listen_for_files
from halfsaid.browser.decks.painter import WorkerPainter
from halfsaid.browser.decks.vault import DATABASE, IndexedVault
from halfsaid.browser.device import later
from halfsaid.browser.shell import Shell
from halfsaid.screens.decks import usual_name
from halfsaid.table.decks.actions import OwnDecks
from halfsaid.table.decks.intake import take_in
from halfsaid.table.decks.pickers import picks_folders
from halfsaid.table.decks.tools import Tools
from halfsaid.table.decks.workshop import Workshop

CATCH_UP_MS = 1000


async def install(shell: Shell) -> None:
    other_tabs = js.BroadcastChannel.new(DATABASE)
    vault = IndexedVault(lambda: other_tabs.postMessage("changed"))

    def redraw() -> None:
        shell.run(lambda: True)

    folders = picks_folders(js.navigator.userAgent, touch=js.navigator.maxTouchPoints > 1)
    tools = Tools(vault, WorkerPainter(), BlobDownload, shell.spawn, redraw, usual_name, folders)
    shop = Workshop(shell.app, tools)
    await shop.start()
    shell.app.add(OwnDecks(shop))

    async def pictures(files: Any) -> None:
        take_in(shop, chosen_files(files))
        await shell.ask_to_keep()

    async def backup(files: Any) -> None:
        take_in(shop, chosen_files(files), backup_only=True)
        await shell.ask_to_keep()

    shell.file_handlers.update(pictures=pictures, folder=pictures, camera=pictures, backup=backup)
    listen_for_files(shell, lambda files: take_in(shop, files))
    _follow(shop, other_tabs)


def _follow(shop: Workshop, other_tabs: Any) -> None:
    """Load what another tab has changed, once that disturbs no game and no work here."""
    behind = False

    def catch_up() -> None:
        nonlocal behind
        behind = bool(shop.job or shop.app.sitting.current)
        if behind:
            later(CATCH_UP_MS, catch_up)
        else:
            shop.begin("saving", lambda _job: shop.collection.load())

    def changed(_event: Any) -> None:
        nonlocal behind
        if not behind:
            behind = True
            later(CATCH_UP_MS, catch_up)

    listen(other_tabs, "message", changed)
