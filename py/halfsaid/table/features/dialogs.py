"""The one dialog that can be open, and what has been typed in those that were closed."""

from typing import TYPE_CHECKING, TypeVar

from halfsaid.engine.errors import RefusalError
from halfsaid.table.controls import Dialog, Feature, action, arguments, field

if TYPE_CHECKING:
    from halfsaid.table.application import Application

D = TypeVar("D", bound=Dialog)


class Dialogs(Feature):
    def __init__(self, app: "Application") -> None:
        super().__init__(app)
        self.current: Dialog | None = None
        self._typed: dict[tuple[object, ...], dict[str, str]] = {}

    def show(self, dialog: Dialog, **typed: str) -> None:
        """`typed` is what its fields hold, unless something has been typed in them before."""
        if not self._can_stand(dialog):
            return
        if dialog.for_all and self.app.sitting.current:
            self.session.cover()
        dialog.typed |= typed | self._typed.get(dialog.key, {})
        self.current = dialog

    def asking(self, kind: type[D]) -> D:
        """The open dialog, for an action that answers it."""
        if not isinstance(self.current, kind):
            raise RefusalError("not-now")
        return self.current

    def answered(self, *dialogs: Dialog) -> None:
        """Close it. What was typed in it, or in these, has been used."""
        for dialog in filter(None, (self.current, *dialogs)):
            self._typed.pop(dialog.key, None)
        self.current = None

    def clear(self) -> None:
        self.current, self._typed = None, {}

    def settle(self) -> None:
        if self.current and not self._can_stand(self.current):
            self.current = None

    def _can_stand(self, dialog: Dialog) -> bool:
        if dialog.staff and self.app.kiosk.locked:
            return False
        in_place = not dialog.screens or self.app.place.screen in dialog.screens
        return in_place and dialog.stands(self.app)

    @action("dialog")
    def open(self, kind: str, payload: str = "") -> None:
        dialog = self.app.openable[kind]
        self.show(dialog(*arguments(dialog.__init__, payload)))

    @action("close", automatic=True)
    def close(self) -> None:
        self.current = None
        self.app.messages.clear_refusal()

    @field("dialog")
    def fill(self, key: str, text: str) -> bool:
        if dialog := self.current:
            dialog.typed[key] = text
            if not dialog.forgets:
                self._typed.setdefault(dialog.key, {})[key] = text
        return False
