"""The gallery of every deck."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from halfsaid.table.controls import Feature, action
from halfsaid.table.features.hosted import DeckView
from halfsaid.table.features.viewer import Zoom

if TYPE_CHECKING:
    from halfsaid.table.application import Application
    from halfsaid.table.sayings import Saying


class Hanging(NamedTuple):
    decks: Sequence[DeckView]
    said: Sequence["Saying"] = ()
    """About the card in the viewer."""


class Gallery(Feature):
    def __init__(self, app: "Application") -> None:
        super().__init__(app)
        self._sayings: dict[str, list[Saying]] | None = None

    def view(self) -> Hanging:
        app, dialog = self.app, self.app.dialogs.current
        if not isinstance(dialog, Zoom) or app.kiosk.on:
            return Hanging(app.hosted.views())
        if self._sayings is None:
            from halfsaid.table.sayings import sayings

            self._sayings = sayings(app.saved)
        return Hanging(app.hosted.views(), self._sayings.get(dialog.card, ()))

    def forget_sayings(self) -> None:
        self._sayings = None

    @action("gallery", "setup")
    def open(self) -> None:
        self.forget_sayings()
        self.app.pages.go("gallery", self.view)
        self.app.hosted.fetch(d.deck.key for d in self.view().decks if d.presence == "here")
