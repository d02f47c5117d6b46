"""Messages that never block the game. None outlives its cause, or the screen that it was for."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from halfsaid.engine.errors import RefusalError
from halfsaid.table.controls import Feature, action
from halfsaid.table.device import Refusal
from halfsaid.table.place import Place

if TYPE_CHECKING:
    from halfsaid.table.application import Application

NoticeKind = Literal[
    Refusal,
    "unreadable",
    "gone",
    "imported",
    "import-failed",
    "caught-up",
    "link-waiting",
    "picture",
    "part-failed",
    "deck-not-kept",
    "no-pin",
    "hand-kept",
    "undo-on-phone",
    "refusal",
]


class Notice(NamedTuple):
    kind: NoticeKind
    value: str = ""
    error: RefusalError | None = None


class Notices(Feature):
    def __init__(self, app: "Application") -> None:
        super().__init__(app)
        self.events: dict[NoticeKind, Notice] = {}
        self.refusal: RefusalError | None = None
        """Why the last action was refused."""
        self._fresh: set[NoticeKind] = set()
        self._dismissed: set[NoticeKind] = set()

    def notify(self, kind: NoticeKind, value: str = "", error: RefusalError | None = None) -> None:
        self.events[kind] = Notice(kind, value, error)
        self._fresh.add(kind)

    def withdraw(self, kind: NoticeKind, value: str | None = None) -> None:
        if kind in self.events and value in (None, self.events[kind].value):
            del self.events[kind]

    def refuse(self, refusal: RefusalError) -> None:
        self.refusal = refusal

    def clear_refusal(self) -> bool:
        had, self.refusal = self.refusal is not None, None
        return had

    def clear(self) -> None:
        self.events, self.refusal, self._dismissed = {}, None, set()

    def arrived(self, before: Place, place: Place) -> None:
        if before.screen != "opening":
            self.events = {kind: n for kind, n in self.events.items() if kind in self._fresh}

    def age(self) -> None:
        """What has been notified so far goes with the present screen."""
        self._fresh = set()

    def settle(self) -> None:
        self._dismissed &= {notice.kind for notice in self._standing()}

    def shown(self) -> list[Notice]:
        app, shown = self.app, list(self.events.values())
        has_own_place = app.dialogs.current or app.place.screen in ("decks", "tally", "collect")
        if self.refusal and not has_own_place:
            shown.append(Notice("refusal", error=self.refusal))
        return shown + [n for n in self._standing() if n.kind not in self._dismissed]

    def _standing(self) -> list[Notice]:
        app, session, standing = self.app, self.app.sitting.current, []
        unsaved = app.saved.unsaved()
        if session and session.save.id in unsaved:
            standing.append(Notice(app.store.refusal, session.save.id))
        elif unsaved and not app.kiosk.locked:
            standing.append(Notice(app.store.refusal, unsaved[0]))
        if app.kiosk.lacks_pin and not session and app.pages.screen == "setup":
            standing.append(Notice("no-pin"))
        return standing

    @action("notify", automatic=True)
    def report(self, kind: NoticeKind) -> None:
        self.notify(kind)

    @action("dismiss", automatic=True)
    def dismiss(self, kind: NoticeKind) -> None:
        self._dismissed.add(kind)
        self.clear_refusal()
        self.withdraw(kind)
