"""The language, the sound and the beats. In a locked kiosk they last as long as the visitor."""

from typing import TYPE_CHECKING

from halfsaid.table.controls import Dialog, Feature, Link, action
from halfsaid.table.link import nonsense
from halfsaid.table.storage.memory import SETTINGS, VISITOR, Settings, Visitor

if TYPE_CHECKING:
    from halfsaid.table.application import Application

VISITOR_GONE_AFTER = 660
"""In seconds since the page was last heard from."""


class LanguageChoice(Dialog):
    kind = "language"


class SettingsMenu(Dialog):
    kind, screens, staff = "settings", ("setup",), True


class Preferences(Feature):
    dialogs = (LanguageChoice,)

    def __init__(self, app: "Application") -> None:
        super().__init__(app)
        self.settings = app.memory.recall(SETTINGS)
        self._visitor = Visitor()
        self._language = ""
        """Chosen since the page was opened. Empty is the one that it opened in."""
        self._asked = ""

    @property
    def language(self) -> str:
        """The one to be in. Empty is the one that the page opened in."""
        return self._visitor.language or self._language

    @property
    def sound(self) -> bool:
        return self.settings.sound if self._visitor.sound is None else self._visitor.sound

    @property
    def beats(self) -> bool:
        return self.settings.beats if self._visitor.beats is None else self._visitor.beats

    def wake(self, link: Link) -> None:
        app = self.app
        if link.get("lang") and link["lang"].strip().lower().split("-")[0] not in app.languages:
            app.messages.notify("refusal", error=nonsense(link, "lang"))
        visitor = app.memory.recall(VISITOR)
        if self.settings.kiosk and app.device.now() - visitor.seen_at < VISITOR_GONE_AFTER:
            self._visitor = visitor

    def settle(self) -> None:
        loader = self.app.loader
        if self.language != self._asked and loader.states.get("language") != "loading":
            self._asked = self.language
            loader.forget("language")
            loader.need("language")
        elif loader.has_failed("language"):
            loader.forget("language")
            self.app.messages.notify("part-failed", "language")
        if self._visitor != Visitor():
            self.app.memory.remember(
                VISITOR, self._visitor._replace(seen_at=int(self.app.kiosk.touched))
            )

    def change(self, settings: Settings, *, for_certain: bool = False) -> None:
        memory = self.app.memory
        (memory.promise if for_certain else memory.remember)(SETTINGS, settings)
        if settings.language != self.settings.language:
            self._language = settings.language
        self.settings = settings

    def forget_visitor(self) -> None:
        self._visitor = Visitor()
        self.app.memory.forget(VISITOR)

    def follow_other_tabs(self) -> None:
        """Or the next change here would undo theirs, a PIN included."""
        self.settings = self.app.memory.recall(SETTINGS)

    @action("language")
    def choose_language(self, language: str) -> None:
        if language not in self.app.languages:
            return
        if self.app.kiosk.locked:
            self._visitor = self._visitor._replace(language=language)
        else:
            self._visitor, self._language = self._visitor._replace(language=""), language
            self.change(self.settings._replace(language=language))
            self.app.device.drop_link(["lang"])
        self._asked = self.app.device.language() if self._asked == language else self._asked
        self.app.dialogs.close()

    @action("sound")
    def toggle_sound(self) -> None:
        if self.app.kiosk.locked:
            self._visitor = self._visitor._replace(sound=not self.sound)
        else:
            self.change(self.settings._replace(sound=not self.sound))
            self._visitor = self._visitor._replace(sound=None)

    @action("beats")
    def toggle_beats(self) -> None:
        if self.app.kiosk.locked:
            self._visitor = self._visitor._replace(beats=not self.beats)
        else:
            self.change(self.settings._replace(beats=not self.beats))
            self._visitor = self._visitor._replace(beats=None)
