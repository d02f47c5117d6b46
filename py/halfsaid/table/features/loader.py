"""Parts of the game that are fetched when they are first needed."""

from typing import TYPE_CHECKING, Literal

from halfsaid.table.controls import Feature, action

if TYPE_CHECKING:
    from halfsaid.table.application import Application

State = Literal["loading", "loaded", "failed"]


class Loader(Feature):
    def __init__(self, app: "Application") -> None:
        super().__init__(app)
        self.states: dict[str, State] = {}
        self.offline_ready = False

    def need(self, part: str) -> bool:
        """Whether the part is there. If it has never been asked for, it is now."""
        if part not in self.states:
            self.states[part] = "loading"
            self.app.device.load(part)
        return self.states[part] == "loaded"

    def has_failed(self, part: str) -> bool:
        return self.states.get(part) == "failed"

    def forget(self, part: str) -> None:
        """Have the next `need` fetch it again, unless it is on its way."""
        if self.states.get(part) != "loading":
            self.states.pop(part, None)

    @action("part-loaded", automatic=True)
    def loaded(self, part: str) -> None:
        self.states[part] = "loaded"
        self.app.messages.withdraw("part-failed", part)

    @action("part-failed", automatic=True)
    def failed(self, part: str) -> None:
        self.states[part] = "failed"

    @action("part-retry")
    def retry(self, part: str) -> None:
        self.app.messages.withdraw("part-failed", part)
        if self.has_failed(part):
            self.forget(part)
        self.need(part)

    @action("online", automatic=True)
    def online(self) -> None:
        for part in [part for part in self.states if self.has_failed(part)]:
            self.retry(part)

    @action("offline-ready", automatic=True)
    def ready_offline(self) -> None:
        self.offline_ready = True

    @action("offline-pending", automatic=True)
    def not_yet_offline(self) -> None:
        self.offline_ready = False
