"""The part that draws QR codes."""

import importlib

from halfsaid.browser.shell import Shell


async def install(_shell: Shell) -> None:
    """Imported now, so that the first code does not wait for it."""
    importlib.import_module("halfsaid.screens.qr")
