"""From the spread to the votes: the thinking timer, the countdown, and tapping numbers in."""

from typing import TYPE_CHECKING

from halfsaid.engine.moves import Reveal
from halfsaid.engine.numbers import Cell
from halfsaid.engine.views import table_view
from halfsaid.table import tally as tallies
from halfsaid.table.controls import Feature, action
from halfsaid.table.place import GAME_SCREENS, Place

if TYPE_CHECKING:
    from halfsaid.table.application import Application

COUNT_FROM = 3
SECOND_MS = 1000
TIMERS = (30, 60)


class Tallying(Feature):
    def __init__(self, app: "Application") -> None:
        super().__init__(app)
        self.seconds_left = 0
        """Of the time to think, while it runs."""
        self._timers = 0

    @property
    def _tally(self) -> tallies.Tally:
        assert self.session.save.tally
        return self.session.save.tally

    @property
    def _cells(self) -> tuple[Cell, ...]:
        return tallies.cells(self.session.game, self._tally.number)

    def arrived(self, before: Place, place: Place) -> None:
        self.seconds_left = 0

    @action("timer", "spread")
    def timer(self, seconds: int) -> None:
        """Start it, or with 0 stop it."""
        self.seconds_left, self._timers = seconds, self._timers + 1
        self.app.after(SECOND_MS, Tallying.second_gone.tap(self._timers))

    @action("second-gone", "spread", automatic=True)
    def second_gone(self, timer: int) -> None:
        if timer != self._timers or not self.seconds_left:
            return
        self.seconds_left -= not self.app.dialogs.current
        if self.seconds_left:
            self.app.after(SECOND_MS, Tallying.second_gone.tap(timer))
        else:
            self.start_voting()

    @action("start-voting", "spread")
    def start_voting(self) -> None:
        self.session.move_on()
        # Still the spread: nobody needs the device, so the table shows its numbers.
        if self.session.place.screen == "spread":
            self._count(COUNT_FROM)

    def _count(self, number: int) -> None:
        self.session.count(number)
        self.app.after(SECOND_MS, Tallying.count_down.tap(number))

    @action("count", "countdown", automatic=True)
    def count_down(self, number: int) -> None:
        if number == self.session.countdown == 1:
            self.show_hands()
        elif number == self.session.countdown:
            self._count(number - 1)

    @action("show-hands", "countdown")
    def show_hands(self) -> None:
        game = self.session.game
        self.session.put_tally(tallies.opened_tally(game, len(game.tales) + 1))

    @action("cell", "tally")
    def cell(self, index: int) -> None:
        if index < len(self._cells):
            self.session.put_tally(self._tally._replace(cursor=index))

    @action("place", "tally")
    def place(self, place: int) -> None:
        if place < tallies.size_of_spread(self.session.game, self._tally.number):
            self.session.put_tally(tallies.entered(self._tally, self._cells, place))

    @action("one-vote", "tally")
    def one_vote(self) -> None:
        tally, cells, at = self._tally, self._cells, self._tally.cursor
        if at < len(cells) and cells[at].kind == "second-vote":
            places = (*tally.places[:at], None, *tally.places[at + 1 :])
            self.session.put_tally(tallies.moved_on(tally._replace(places=places), cells))

    @action("submit-tally", "tally")
    def submit(self) -> None:
        session, tally = self.session, self._tally
        if tallies.missing(tally, self._cells):
            return
        correcting = tally.number <= len(session.game.tales)
        session.play(tallies.move_for(tally, session.game))
        if correcting:
            session.end_correction(changed=True)
            return
        self.app.bots.take_turns()
        if session.game.phase == "reveal":
            session.play(Reveal())

    @action("correct", *GAME_SCREENS)
    def correct(self, number: int) -> None:
        session = self.session
        tale = session.game.round_numbered(number)
        if tale and tale.awards and table_view(session.game).can_correct(tale):
            session.visit(None)
            session.put_tally(tallies.opened_tally(session.game, number))
            self.app.dialogs.close()

    @action("keep-round", "tally")
    def keep_round(self) -> None:
        if self._tally.number <= len(self.session.game.tales):
            self.session.end_correction(changed=False)
