"""The end of a round: the reveal, beat by beat, and the board."""

from typing import TYPE_CHECKING

from halfsaid.engine import moves
from halfsaid.table.controls import Dialog, Feature, action
from halfsaid.table.place import GAME_SCREENS, Place
from halfsaid.table.storage.saves import LAST_BEAT

if TYPE_CHECKING:
    from halfsaid.table.application import Application


class Board(Dialog):
    kind, screens = "board", GAME_SCREENS


class Reveal(Feature):
    dialogs = (Board,)

    def __init__(self, app: "Application") -> None:
        super().__init__(app)
        self.hopping = False
        """The hares are seen to hop. A board that is only reopened shows where they stand."""

    @property
    def beat(self) -> int:
        return self.session.save.beat if self.app.preferences.beats else LAST_BEAT

    def settle(self) -> None:
        session = self.app.sitting.current
        if session and session.place.screen == "gather" and not session.several_vote:
            self.show()

    def arrived(self, before: Place, place: Place) -> None:
        from_reveal = (before.screen, place.screen) == ("reveal", "board")
        self.hopping = from_reveal and not self.app.device.wants_stillness()

    @action("reveal", "gather")
    def show(self) -> None:
        self.session.play(moves.Reveal())

    @action("beat", "reveal")
    def go_to(self, beat: int) -> None:
        self.session.go_to_beat(beat)
        self.app.pages.guard_again()

    @action("hop", "reveal")
    def hop(self) -> None:
        self.session.move_on()

    @action("next-round", "board")
    def next_round(self) -> None:
        self.session.move_on()
