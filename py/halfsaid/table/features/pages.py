"""Which page is up when no game is, where the focus goes, and the guard against double taps."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

from halfsaid.table.controls import Feature, Link, action
from halfsaid.table.place import PageScreen, Place
from halfsaid.table.storage.memory import OWN_DECKS

if TYPE_CHECKING:
    from halfsaid.table.application import Application

CURTAIN_GUARD_MS = 600
DOUBLE_TAP_MS = 350
AFTER_FIRST_SCREEN_MS = 100


class Pages(Feature):
    def __init__(self, app: "Application") -> None:
        super().__init__(app)
        self.screen: PageScreen = "setup"
        self.view: Callable[[], object] = app.setup.view
        """`<screen>_page` draws what it returns, in the twin of the module that defines it."""
        self.guard = 0
        """Non-zero while a screen that has just arrived ignores taps."""
        self.arrivals = 0
        self.wants_decks = False
        """The page of own decks has been asked for, and its part of the game opens it."""
        self._guards = 0
        self._focus = ""

    def go(self, screen: PageScreen, view: Callable[[], object]) -> None:
        self.screen, self.view, self.wants_decks = screen, view, False
        self.app.dialogs.close()

    def focus(self, element_id: str) -> None:
        self._focus = element_id

    def take_focus(self) -> str:
        wanted, self._focus = self._focus, ""
        return wanted

    def wake(self, link: Link) -> None:
        if self.app.memory.has(OWN_DECKS):
            self.app.after(AFTER_FIRST_SCREEN_MS, Pages.fetch_decks.tap())

    def settle(self) -> None:
        if self.wants_decks and self.app.loader.has_failed("decks"):
            self.wants_decks = False
            self.app.messages.notify("part-failed", "decks")

    def arrived(self, before: Place, place: Place) -> None:
        """Keep the second half of a double tap off the screen that the first half brought up."""
        self.arrivals += 1
        self.guard = 0
        if before.screen != "opening":
            self.guard_again(CURTAIN_GUARD_MS if place.screen == "handover" else DOUBLE_TAP_MS)

    def guard_again(self, milliseconds: int = DOUBLE_TAP_MS) -> None:
        self._guards += 1
        self.guard = self._guards
        self.app.after(milliseconds, Pages.unguard.tap(self.guard))

    @action("unguard", automatic=True)
    def unguard(self, guard: int) -> None:
        if guard == self.guard:
            self.guard = 0

    @action("home")
    def home(self) -> None:
        if not self.app.sitting.current:
            self.go("setup", self.app.setup.view)
            self.app.games.refresh()

    @action("fetch-decks", automatic=True)
    def fetch_decks(self) -> None:
        self.app.loader.need("decks")

    @action("decks", "setup", staff=True)
    def decks(self) -> None:
        self.app.dialogs.close()
        self.app.loader.retry("decks")
        self.wants_decks = True

    @action("back", automatic=True)
    def back(self) -> None:
        if not self.app.dialogs.current:
            self.home()
        self.app.turns.cover()
        self.app.dialogs.close()

    @action("recover", automatic=True)
    def recover(self, where: Literal["", "home"] = "") -> None:
        """After an unexpected exception: go back to what was last saved."""
        session = self.app.sitting.current
        self.app.sitting.get_up()
        self.app.messages.clear_refusal()
        if session and where != "home":
            self.app.sitting.open(session.save.id)
