"""At the table: the cards that people play from their phones, two symbols each, in the open."""

from typing import TYPE_CHECKING, NamedTuple

from halfsaid.engine import moves
from halfsaid.engine.errors import RefusalError
from halfsaid.engine.play import can_take_back
from halfsaid.engine.state import Cards, Seats
from halfsaid.table.controls import Feature, action
from halfsaid.table.features.pairing import symbols_in
from halfsaid.table.phones import owing_cards

if TYPE_CHECKING:
    from halfsaid.table.application import Application


class CollectView(NamedTuple):
    """Nothing in it depends on which card anybody chose."""

    awaited: Seats
    caller: int | None
    """Whose symbols the keys take now."""
    first: int | None
    """The symbol that has been tapped."""
    called: Seats
    """Those who have a card in that is not yet a move."""
    retakers: Seats
    can_undo: bool
    problem: RefusalError | None


class Collect(Feature):
    def __init__(self, app: "Application") -> None:
        super().__init__(app)
        self._caller: int | None = None
        self._first: int | None = None

    @property
    def _awaited(self) -> Seats:
        return tuple(filter(self.session.phones.has, owing_cards(self.session.game)))

    @property
    def caller(self) -> int | None:
        awaited = self._awaited
        if self._caller in awaited:
            return self._caller
        return awaited[0] if len(awaited) == 1 else None

    @property
    def _retakers(self) -> Seats:
        """In the order in which they played."""
        game, phones = self.session.game, self.session.phones
        played = game.round.plays if game.round else ()
        return tuple(seat for seat in played if phones.has(seat) and can_take_back(game, seat))

    def _called(self, seat: int | None) -> Cards:
        return () if seat is None else self.session.phones.pairings[seat].called

    def _note(self, seat: int, called: Cards) -> None:
        self.session.pair(seat, self.session.phones.pairings[seat]._replace(called=called))

    def view(self) -> CollectView:
        awaited, caller, retakers = self._awaited, self.caller, self._retakers
        can_undo = bool(self._first is not None or self._called(caller) or retakers)
        called, refusal = tuple(filter(self._called, awaited)), self.app.messages.refusal
        return CollectView(awaited, caller, self._first, called, retakers, can_undo, refusal)

    def settle(self) -> None:
        if self.app.place.screen != "collect" or self._caller not in self._awaited:
            self._caller = self._first = None

    @action("caller", "collect")
    def listen_to(self, seat: int) -> None:
        self._caller, self._first = seat, None

    @action("symbol", "collect")
    def symbol(self, symbol: int) -> None:
        if (seat := self.caller) is None:
            raise RefusalError("symbols-whose")
        self._caller, first = seat, self._first
        self._first = symbol if first is None else None
        if first is None:
            return
        cards = {
            pair: card for card, pair in symbols_in(self.session.phones.pairings[seat]).items()
        }
        if (card := cards.get((first, symbol))) is None:
            raise RefusalError("symbols-unknown")
        now, called = self.session.game.round, self._called(seat)
        assert now
        due = now.cards_due(seat)
        if due > 1 and card in called:
            raise RefusalError("symbols-twice")
        self._note(seat, (*called, card)[-due:])
        if len(self._called(seat)) == due:
            self.play()

    @action("play-called", "collect")
    def play(self) -> None:
        """A storyteller's card waits here for as long as the clue is refused."""
        session, seat = self.session, self.caller
        if seat is not None and (cards := self._called(seat)):
            tell = moves.Tell(seat, cards[0], self.app.turns.clue)
            session.play(tell if session.game.phase == "tell" else moves.Play(seat, cards))
            self._caller = self._first = None
            self.app.messages.withdraw("undo-on-phone")

    @action("undo-call", "collect")
    def undo(self) -> None:
        if self._first is not None:
            self._first = None
        elif (seat := self.caller) is not None and self._called(seat):
            self._note(seat, ())
        elif self._retakers:
            self.take_back(self._retakers[-1])

    @action("take-back-call", "collect")
    def take_back(self, seat: int) -> None:
        if seat in self._retakers:
            self.session.play(moves.TakeBack(seat))
            self.listen_to(seat)
            self.app.messages.notify("undo-on-phone", self.session.game.players[seat].name)
