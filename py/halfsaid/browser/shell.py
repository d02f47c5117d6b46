"""Holds the app, and keeps the page in step with it: save, then draw."""

import asyncio
import importlib
import traceback
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from pyodide.ffi import JsException, create_proxy

from halfsaid.browser.bridge import config, document, js, options, page, window
from halfsaid.browser.device import BrowserDevice, later
from halfsaid.browser.hosted import kept_groups
from halfsaid.browser.parts import load_part
from halfsaid.browser.sound import TUNES, Chimes
from halfsaid.browser.wake import WakeLock, ask_to_keep_storage
from halfsaid.screens.notices import crash
from halfsaid.screens.render import Page, render
from halfsaid.table.application import Application
from halfsaid.table.controls import Dialog
from halfsaid.table.dispatch import act
from halfsaid.table.features.games import Games
from halfsaid.table.features.kiosk import IDLE_AFTER, Kiosk
from halfsaid.table.features.loader import Loader
from halfsaid.table.features.pages import DOUBLE_TAP_MS, Pages
from halfsaid.table.library import Library
from halfsaid.table.place import Place

TICK_MS = 5_000
# Long enough for the new screen to have been painted.
AFTER_PAINT_MS = 60
PHONE = "(max-width: 600px), (max-height: 500px)"


class Shell:
    def __init__(self) -> None:
        device = BrowserDevice(self.act, lambda part: self.spawn(self._load(part)))
        self.app = Application(device, Library(config["decks"]), sorted(config["languages"]))
        self.wake_lock = WakeLock()
        self.file_handlers: dict[str, Callable[[Any], Awaitable[None]]] = {}
        """By the name of a file input. Each gets the input's list of files."""
        self.crashed = False
        self._chimes = Chimes()
        self._phone = window.matchMedia(PHONE)
        self._tasks: set[asyncio.Task[None]] = set()
        self._drawn = Page("", "", "", "", ())
        self._place: Place | None = None
        self._dialog: Dialog | None = None
        self._flags: dict[str, bool] = {}
        self._ticking = self._asked_to_keep = self._ready = False
        self._shields = 0

    def act(self, name: str, value: str = "") -> None:
        if name == Pages.recover.name:
            self.crashed, self._place = False, Place("opening")
        self.run(lambda: act(self.app, name, value))

    def run(self, job: Callable[[], bool | None]) -> None:
        """Do something to the app, then draw unless it says False. Never leave a blank page."""
        try:
            if job() is not False and not self.crashed:
                self._draw()
        except Exception as error:
            self._crash(error)

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        async def guarded() -> None:
            try:
                await work
            except Exception as error:
                self._crash(error)

        task = asyncio.ensure_future(guarded())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _load(self, part: str) -> None:
        try:
            await load_part(self, part)
        except (OSError, JsException):
            self.act(*Loader.failed.tap(part))
        else:
            self.act(*Loader.loaded.tap(part))

    def _crash(self, error: Exception) -> None:
        js.console.error("".join(traceback.format_exception(error)))
        self.crashed, self._dialog = True, None
        self.app.pages.unguard(self.app.pages.guard)
        self._drawn = self._drawn._replace(main="", dialog="")
        can_export = self.app.sitting.current is not None and not self.app.kiosk.locked
        page.showDialog("", False)
        # The exception's own words could name a card.
        page.arrive(str(crash(type(error).__name__, can_export=can_export)))
        self._mark_ready()

    def _draw(self) -> None:
        app, before = self.app, self._drawn
        app.library.small_screen = self._phone.matches
        now, place, dialog = render(app), app.place, app.dialogs.current
        # The early set-up is already on the page, with the focus perhaps in it.
        arrived = place != self._place and (self._place or place.screen != "setup")
        if now.dialog != before.dialog and not now.dialog:
            page.showDialog("", False)
        if arrived:
            page.arrive(now.main)
            self._welcome(place)
        elif now.main != before.main:
            page.update(now.main)
        if now.dialog != before.dialog and now.dialog:
            page.showDialog(now.dialog, dialog is not self._dialog)
        if now.notices != before.notices:
            page.showNotices(now.notices)
        if now.announcement != before.announcement:
            document.getElementById("live").textContent = now.announcement
        if now.pictures_ahead and now.pictures_ahead != before.pictures_ahead:
            page.decodeAhead("\n".join(now.pictures_ahead))
        if dialog is not self._dialog:
            self._shield()
        self._drawn, self._place, self._dialog = now, place, dialog
        self._follow_focus()
        self._keep_watch()
        if place.screen != "opening" and not app.setup.about_to_deal:
            self._mark_ready()

    def _mark_ready(self) -> None:
        if not self._ready:
            self._ready = True
            page.markReady()

    def look_around(self) -> None:
        """Once the first screen is up: get the game's screens, and learn what the device holds."""

        async def look() -> None:
            for group in await kept_groups():
                self.app.loader.loaded(group)
            self.run(lambda: True)

        def import_screens() -> None:
            importlib.import_module("halfsaid.screens.game")

        later(AFTER_PAINT_MS, import_screens)
        later(AFTER_PAINT_MS, lambda: self.spawn(look()))

    def _shield(self) -> None:
        """Keep the second half of a double tap off whatever a dialog has just shown or hidden."""
        self._shields = mine = self._shields + 1
        self._flag("data-shielded", True)
        later(DOUBLE_TAP_MS, lambda: self._flag("data-shielded", self._shields != mine))

    def _flag(self, name: str, on: bool) -> None:
        if self._flags.get(name) != on:
            self._flags[name] = on
            document.documentElement.toggleAttribute(name, on)

    def _welcome(self, place: Place) -> None:
        if self._place and self.app.preferences.sound and place.screen in TUNES:
            later(AFTER_PAINT_MS, lambda: self._chimes.play(place.screen))
        # Firefox asks the user, so it waits for a game worth keeping.
        if place.screen in ("board", "games", "decks") and not self._asked_to_keep:
            self._asked_to_keep = True
            self.spawn(self.ask_to_keep())

    async def ask_to_keep(self) -> None:
        self.act(*Games.storage_lasts.tap(await ask_to_keep_storage()))

    def _follow_focus(self) -> None:
        wanted = self.app.pages.take_focus()
        if wanted and (element := document.getElementById(wanted)):
            element.focus()
            if wanted == "mix-link":
                element.select()
        if self.app.place.screen == "tally" and (cell := document.querySelector("[aria-current]")):
            cell.scrollIntoView(options(block="nearest"))

    def _keep_watch(self) -> None:
        app = self.app
        playing = app.sitting.current is not None and app.place.screen != "over"
        playing |= app.phones.in_pocket and app.place.screen != "bad-link"
        # An update waits while there is anything that a reload would lose.
        busy = playing or app.place.screen == "decks" or bool(app.saved.unsaved())
        self._flag("data-playing", busy)
        self._flag("data-pocket", app.phones.in_pocket)
        self._flag("data-kiosk", app.kiosk.on)
        self.wake_lock.want(playing or app.kiosk.on)
        if app.kiosk.on and not self._ticking:
            self._ticking = True
            window.setInterval(create_proxy(self._tick), TICK_MS)

    def _tick(self) -> None:
        app = self.app
        if not self.crashed:
            self.act(*Kiosk.tick.tap())
        elif app.kiosk.on and app.device.now() - app.kiosk.touched >= IDLE_AFTER:
            self.act(*Pages.recover.tap("home"))
