"""Leaves word of what the page would open on, for early.js to show until Python is up."""

from typing import TYPE_CHECKING

from halfsaid.table.controls import Feature
from halfsaid.table.form import Form
from halfsaid.table.storage.memory import WELCOME, Person, Welcome

if TYPE_CHECKING:
    from halfsaid.table.application import Application


def _welcome_for(form: Form) -> Welcome:
    people = (Person(player.name, player.hare) for player in form.players if not player.computer)
    return Welcome(tuple(people), form.preset)


class Welcoming(Feature):
    def __init__(self, app: "Application") -> None:
        super().__init__(app)
        self._left = app.memory.adopt(WELCOME)
        self._form, self._for_form = Form(), Welcome()

    def settle(self) -> None:
        app = self.app
        # The next table at a kiosk must not see who played last.
        form = Form() if app.kiosk.on else app.setup.form
        if form != self._form:
            self._form, self._for_form = form, _welcome_for(form)
        resuming = app.sitting.current is not None or app.place.screen == "opening"
        resuming |= app.phones.in_pocket
        if (welcome := self._for_form._replace(resuming=resuming)) != self._left:
            self._left = welcome
            app.memory.remember(WELCOME, welcome)
