"""The end of a round: the reveal, the board, and looking back."""

from typing import TYPE_CHECKING, Literal

from halfsaid.engine import moves
from halfsaid.table.controls import Dialog, Feature, action
from halfsaid.table.place import GAME_SCREENS, Place

if TYPE_CHECKING:
    from halfsaid.table.application import Application

VOTES_LAND_MS = 1500

Beat = Literal["", "votes", "points", "hops"]


class Board(Dialog):
    kind, screens = "board", GAME_SCREENS


class LookBack(Dialog):
    kind, screens = "tales", GAME_SCREENS


class Reveal(Feature):
    dialogs = (Board, LookBack)

    def __init__(self, app: "Application") -> None:
        super().__init__(app)
        self.beat: Beat = ""
        """How far the staging of this screen has got."""

    def settle(self) -> None:
        session = self.app.sitting.current
        if session and session.place.screen == "gather" and not session.several_vote:
            self.show()

    def arrived(self, before: Place, place: Place) -> None:
        """Start the reveal or the hops. A game that is only reopened shows how they end."""
        self.beat = ""
        if self.app.device.wants_stillness() or before.screen not in GAME_SCREENS:
            return
        if place.screen == "reveal" and before.screen != "hand":
            self.beat = "votes"
            self.app.after(VOTES_LAND_MS, Reveal.go_to.tap("points"))
        elif place.screen == "board" and before.screen == "reveal":
            self.beat = "hops"

    @action("reveal", "gather")
    def show(self) -> None:
        self.session.play(moves.Reveal())

    @action("beat", "reveal", automatic=True)
    def go_to(self, beat: Beat) -> None:
        self.beat = beat if self.beat else ""

    @action("hop", "reveal")
    def hop(self) -> None:
        self.session.move_on()

    @action("next-round", "board")
    def next_round(self) -> None:
        self.session.move_on()
