"""Where PyScript starts the game."""

import json

from halfsaid.browser.bridge import window
from halfsaid.browser.device import link_parameters
from halfsaid.browser.events import Listeners
from halfsaid.browser.parts import use_language
from halfsaid.browser.shell import Shell
from halfsaid.table.early import take_over


def start() -> None:
    early = window.halfsaidEarly
    catalogue = early.catalogueBytes
    use_language(early.language, catalogue.to_bytes() if catalogue else None)
    shell = Shell()
    Listeners(shell)

    def open_page() -> None:
        kept = json.loads(early.takeOver())
        shell.app.wake(link_parameters())
        take_over(shell.app, kept)

    shell.run(open_page)
    shell.look_around()
