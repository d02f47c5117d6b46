"""One delegated listener for each kind of event."""

import importlib
from typing import Any

from pyodide.ffi import JsException

from halfsaid.browser.bridge import document, js, listen, window
from halfsaid.browser.device import link_parameters
from halfsaid.browser.shell import Shell
from halfsaid.table.controls import CLOSE, RETRY_PICTURES, SHARE_POSTCARD, Tap
from halfsaid.table.device import FRAGMENT
from halfsaid.table.dispatch import enter
from halfsaid.table.features.games import Games
from halfsaid.table.features.loader import Loader
from halfsaid.table.features.notices import Notices
from halfsaid.table.features.pages import Pages
from halfsaid.table.features.phones import HandsOnPhones
from halfsaid.table.features.turns import Turns
from halfsaid.table.storage.saves import LARGEST_SAVE

# The key code of an Enter that accepts a word in an input method.
COMPOSING = 229
IN_GAME = "halfsaid"


def _attribute(element: Any, name: str) -> str:
    return str(element.getAttribute(name) or "")


class Listeners:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._holds_back = False
        shell.file_handlers["save"] = self._import
        listen(document, "click", self._click)
        listen(document, "input", self._input)
        listen(document, "keydown", self._key)
        listen(document, "submit", lambda event: event.preventDefault())
        listen(document, "pointerdown", self._touch, passive=True)
        listen(document, "contextmenu", self._long_press)
        listen(document, "close", self._dialog_closed, capture=True)
        listen(document, "error", self._picture_failed, capture=True)
        listen(document, "visibilitychange", self._visibility)
        listen(window, "popstate", self._back)
        listen(window, "hashchange", self._new_fragment)
        self._on("pagehide", Turns.cover.tap())
        self._on("storage", Games.storage_changed.tap())
        self._on("online", Loader.online.tap())
        self._on("halfsaid:offline-ready", Loader.ready_offline.tap())
        self._on("halfsaid:offline-pending", Loader.not_yet_offline.tap())

    def _on(self, event: str, tap: Tap) -> None:
        listen(window, event, lambda _event: self._shell.act(*tap))

    def _click(self, event: Any) -> None:
        target = event.target
        control = target.closest("[data-action]")
        name = _attribute(control, "data-action") if control else ""
        if name == RETRY_PICTURES.action:
            self._retry_pictures()
        elif name == SHARE_POSTCARD.action:
            importlib.import_module("halfsaid.browser.postcard").share()
        elif name:
            self._shell.act(name, _attribute(control, "data-value"))
            self._hold_back_button()
        elif target.tagName == "DIALOG":
            self._shell.act(*CLOSE)

    def _hold_back_button(self) -> None:
        """Give Back somewhere to go but away. Browsers honour that only after a tap."""
        app = self._shell.app
        if not self._holds_back and (app.dialogs.current or app.place.screen != "setup"):
            self._holds_back = True
            window.history.pushState(IN_GAME, "")

    def _back(self, event: Any) -> None:
        self._holds_back = event.state == IN_GAME
        self._shell.act(*Pages.back.tap())

    def _new_fragment(self, _event: Any) -> None:
        self._shell.act(*HandsOnPhones.fragment_changed.tap(link_parameters()[FRAGMENT]))

    def _input(self, event: Any) -> None:
        field, shell = event.target, self._shell
        name, kind = _attribute(field, "name"), _attribute(field, "type")
        if kind == "file":
            # The list is live, and the input is cleared so that the same file can be chosen again.
            files = js.Array.from_(field.files)
            field.value = ""
            if files.length:
                shell.spawn(self._hand_over(name, files))
        elif name in shell.app.inputs:
            text = ("on" if field.checked else "off") if kind == "checkbox" else field.value
            shell.run(lambda: enter(shell.app, name, _attribute(field, "data-value"), text))

    async def _hand_over(self, name: str, files: Any) -> None:
        await self._shell.file_handlers[name](files)

    async def _import(self, files: Any) -> None:
        for file in files:
            data = None
            try:
                if file.size <= LARGEST_SAVE:
                    data = (await file.arrayBuffer()).to_bytes()
            except JsException:
                data = None
            self._shell.app.games.take_in(file.name, file.size, data)
        self._shell.act(*Games.storage_changed.tap())

    def _key(self, event: Any) -> None:
        self._touch(event)
        field = event.target
        if event.isComposing or event.keyCode == COMPOSING:
            return
        if field.tagName not in ("INPUT", "TEXTAREA", "SELECT"):
            self._shortcut(event)
        elif event.key == "Enter" and field.tagName != "SELECT":
            self._enter(event, field)

    def _shortcut(self, event: Any) -> None:
        """A control names its own key. Enter, where it would do nothing else, moves the game on."""
        if event.ctrlKey or event.metaKey or event.altKey or event.repeat:
            return
        if event.key == "Enter" and event.target.closest("button, a, summary, [tabindex='0']"):
            return
        within = document.querySelector("dialog[open]") or document
        control = within.querySelector(f'[aria-keyshortcuts~="{js.CSS.escape(event.key)}" i]')
        if event.key == "Enter" and not control:
            control = within.querySelector("[data-primary]")
        if control:
            event.preventDefault()
            control.click()

    def _enter(self, event: Any, field: Any) -> None:
        name = _attribute(field, "name")
        if name in ("player", "clue") and not event.shiftKey:
            # On to the next thing to do, which also puts an on-screen keyboard away.
            event.preventDefault()
            row = int(_attribute(field, "data-value") or 0) + 1
            onward = document.getElementById(f"{name}-{row}") or document.querySelector(
                "[data-primary]:enabled"
            )
            (onward or document.querySelector(".card") or field).focus()
        elif form := field.closest("form[data-submit]"):
            event.preventDefault()
            self._shell.act(_attribute(form, "data-submit"), _attribute(form, "data-value"))

    def _touch(self, _event: Any) -> None:
        self._shell.app.kiosk.touch()

    def _long_press(self, event: Any) -> None:
        if self._shell.app.kiosk.on:
            event.preventDefault()

    def _dialog_closed(self, event: Any) -> None:
        # It fires late, by when the next dialog may be open.
        if self._shell.app.dialogs.current and not event.target.open:
            self._shell.act(*CLOSE)

    def _picture_failed(self, event: Any) -> None:
        if event.target.tagName == "IMG" and "picture" not in self._shell.app.messages.events:
            self._shell.act(*Notices.report.tap("picture"))

    def _retry_pictures(self) -> None:
        self._shell.act(*Notices.dismiss.tap("picture"))
        for image in list(document.images):
            if image.complete and not image.naturalWidth:
                image.src = image.getAttribute("src")

    def _visibility(self, _event: Any) -> None:
        self._shell.act(*(Turns.cover if document.hidden else Games.storage_changed).tap())
        self._shell.wake_lock.renew()
