"""A device that nobody tends: idle timers, a bound on kept games, and the PIN."""

from typing import TYPE_CHECKING, NamedTuple

from halfsaid.engine.errors import RefusalError
from halfsaid.table.controls import Dialog, Feature, Link, action
from halfsaid.table.features.preferences import SettingsMenu
from halfsaid.table.link import is_on
from halfsaid.table.place import GAME_SCREENS
from halfsaid.table.storage.memory import WRONG_PINS
from halfsaid.table.storage.saves import Save

if TYPE_CHECKING:
    from halfsaid.table.application import Application

# In seconds.
IDLE_AFTER = 120
CURTAIN_AFTER = 120
ASK_AFTER = 600
ABANDONED_AFTER = ASK_AFTER + 60
PIN_PAUSE = 60
IDLE_TURN = 30

MOST_KEPT_GAMES = 20
PIN_TRIES = 5
PIN_LENGTHS = range(4, 9)


class StillThere(Dialog):
    kind, screens = "still-there", GAME_SCREENS


class Unlock(Dialog):
    kind, screens, forgets = "unlock", ("setup",), True


class NewPin(Dialog):
    kind, screens, forgets = "new-pin", ("setup",), True


class Idle(NamedTuple):
    turn: int
    """It moves the paintings on, so that the screen neither bores nor burns in."""


class Kiosk(Feature):
    def __init__(self, app: "Application") -> None:
        super().__init__(app)
        self.touched = app.device.now()
        self._unlocked = False

    @property
    def on(self) -> bool:
        return self.app.preferences.settings.kiosk

    @property
    def locked(self) -> bool:
        return self.on and not self._unlocked

    @property
    def lacks_pin(self) -> bool:
        return self.on and not self.app.preferences.settings.pin

    def touch(self) -> None:
        self.touched = self.app.device.now()

    def lets_resume(self, save: Save) -> bool:
        """Whether a page that opens may go back into this game."""
        recent = self.app.device.now() - save.updated <= ABANDONED_AFTER
        return not self.on or (save.kiosk and recent)

    def make_room(self) -> None:
        """For one more game. Only those begun in the kiosk go: finished ones, then the oldest."""
        saved = self.app.saved
        if self.on and len(saved.ids()) >= MOST_KEPT_GAMES:
            visitors = [glance for glance in saved.glances() if glance.plausible and glance.kiosk]
            for glance in visitors[MOST_KEPT_GAMES - 1 :]:
                saved.remove(glance.id)

    def wake(self, link: Link) -> None:
        preferences = self.app.preferences
        if is_on(link, "kiosk") and not self.on:
            preferences.change(preferences.settings._replace(kiosk=True))

    def settle(self) -> None:
        """The PIN opens the settings and what they lead to, and no more."""
        app = self.app
        at_work = app.dialogs.current or app.pages.wants_decks
        if self._unlocked and not (at_work or app.place.screen in ("games", "decks")):
            self._lock()

    def _lock(self) -> None:
        self._unlocked = False
        self.app.dialogs.clear()
        if not self.app.sitting.current:
            self.app.messages.clear()

    def _go_idle(self) -> None:
        app = self.app
        app.sitting.get_up()
        app.setup.start_over()
        app.preferences.forget_visitor()
        app.pages.go("idle", lambda: Idle(int(app.device.now() / IDLE_TURN)))
        self._lock()

    @action("tick", automatic=True)
    def tick(self) -> None:
        app = self.app
        alone, session = app.device.now() - self.touched, app.sitting.current
        if not self.on or app.place.screen == "idle":
            return
        if session is None or session.place.screen == "over":
            if alone >= IDLE_AFTER:
                self._go_idle()
        elif alone >= ABANDONED_AFTER:
            self._go_idle()
        elif alone >= CURTAIN_AFTER:
            if session.holder is not None:
                session.cover()
                app.dialogs.close()
            if alone >= ASK_AFTER and not isinstance(app.dialogs.current, StillThere):
                app.dialogs.show(StillThere())

    @action("settings", "setup")
    def settings(self) -> None:
        asking = NewPin() if self.lacks_pin else Unlock()
        self.app.dialogs.show(asking if self.locked else SettingsMenu())

    @action("unlock", "setup")
    def unlock(self) -> None:
        app = self.app
        pin, now = app.dialogs.asking(Unlock).typed.get("pin", "").strip(), int(app.device.now())
        app.dialogs.asking(Unlock).typed.clear()
        wrong = tuple(when for when in app.memory.recall(WRONG_PINS) if 0 <= now - when < PIN_PAUSE)
        if len(wrong) >= PIN_TRIES:
            raise RefusalError("pin-wait")
        right = app.preferences.settings.pin
        if _hashed(pin, right.partition(":")[0]) != right:
            app.memory.remember(WRONG_PINS, (*wrong, now))
            raise RefusalError("pin-wrong")
        app.memory.forget(WRONG_PINS)
        self._unlocked = True
        app.dialogs.show(SettingsMenu())

    @action("lock", "setup")
    def lock(self) -> None:
        self._lock()

    @action("ask-pin", "setup", staff=True)
    def ask_pin(self) -> None:
        self.app.dialogs.show(NewPin())

    @action("set-pin", "setup")
    def set_pin(self) -> None:
        app = self.app
        typed = app.dialogs.asking(NewPin).typed
        pin = typed.get("pin", "").strip()
        if self.locked and not self.lacks_pin:
            raise RefusalError("not-now")
        if not (pin.isdecimal() and len(pin) in PIN_LENGTHS):
            raise RefusalError("pin-form", least=PIN_LENGTHS[0], most=PIN_LENGTHS[-1])
        if pin != typed.get("again", "").strip():
            raise RefusalError("pin-differs")
        settings = app.preferences.settings._replace(kiosk=True, pin=_hashed(pin, app.new_id()))
        app.preferences.change(settings, for_certain=True)
        app.setup.start_over()
        app.games.refresh()
        self._lock()

    @action("end-kiosk", "setup", staff=True)
    def end(self) -> None:
        app = self.app
        settings = app.preferences.settings._replace(kiosk=False, pin="")
        app.preferences.change(settings, for_certain=True)
        app.preferences.forget_visitor()
        app.device.drop_link(["kiosk"])
        app.setup.start_over()
        app.games.refresh()
        self._unlocked = False


def _hashed(pin: str, salt: str) -> str:
    # It keeps a PIN that is also used elsewhere out of plain sight, and no more than that.
    from hashlib import sha256

    return f"{salt}:{sha256(f'{salt}{pin}'.encode()).hexdigest()}"
