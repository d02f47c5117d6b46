"""The viewer: one card at full size, with the cards that lay beside it within reach."""

from typing import TYPE_CHECKING

from halfsaid.table.controls import Dialog, Feature, action
from halfsaid.table.place import GAME_SCREENS, Place

if TYPE_CHECKING:
    from halfsaid.table.application import Application


class Zoom(Dialog):
    kind = "zoom"

    def __init__(self, card: str) -> None:
        super().__init__()
        self.card = card
        self.deciding = False
        """The card on show is the chosen one, and the viewer's button plays it."""
        self.round_number = 0
        """Of the finished round whose spread it shows, if it was opened from a look back."""


class Viewer(Feature):
    dialogs = (Zoom,)

    def __init__(self, app: "Application") -> None:
        super().__init__(app)
        self._beneath: Dialog | None = None

    @property
    def deciding(self) -> bool:
        dialog = self.app.dialogs.current
        return isinstance(dialog, Zoom) and dialog.deciding

    def decide_on(self, card: str) -> None:
        zoom = Zoom(card)
        zoom.deciding = True
        self.app.dialogs.show(zoom)

    @action("view-round", *GAME_SCREENS)
    def look_back(self, number: int, card: str) -> None:
        """A card of a finished round. Closing it returns to the dialog that showed the round."""
        if 0 < number <= len(self.session.game.tales):
            zoom = Zoom(card)
            zoom.round_number, self._beneath = number, self.app.dialogs.current
            self.app.dialogs.show(zoom)

    @action("view-card")
    def turn_to(self, card: str) -> None:
        zoom = self.app.dialogs.asking(Zoom)
        zoom.card = card
        if zoom.deciding:
            self.app.turns.choose_only(card)

    def settle(self) -> None:
        dialogs = self.app.dialogs
        if self._beneath and not isinstance(dialogs.current, Zoom):
            beneath, self._beneath = self._beneath, None
            if dialogs.current is None:
                dialogs.show(beneath)

    def arrived(self, before: Place, place: Place) -> None:
        # It may show a card of the screen that has gone.
        self._beneath = None
        if isinstance(self.app.dialogs.current, Zoom):
            self.app.dialogs.close()
