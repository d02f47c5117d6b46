"""A round's secret turns: the curtain, the choice behind it, and taking it back."""

from typing import TYPE_CHECKING

from halfsaid.engine import moves
from halfsaid.engine.errors import RefusalError
from halfsaid.engine.play import needs_typed_clue
from halfsaid.engine.rounds import proposed_nominees
from halfsaid.engine.state import Cards, Choice, Seats
from halfsaid.engine.text import Clue, ClueForm, checked_clue, forms_for
from halfsaid.engine.views import seat_view
from halfsaid.table.controls import Dialog, Feature, action, field
from halfsaid.table.features.viewer import Zoom
from halfsaid.table.place import GAME_SCREENS, Place, Screen
from halfsaid.table.storage.saves import Visit, people_in

if TYPE_CHECKING:
    from halfsaid.table.application import Application

CHOOSING: tuple[Screen, ...] = ("tell", "decoy", "vote", "trap")


class WhoseHand(Dialog):
    kind, screens = "hands", GAME_SCREENS


class WholeClue(Dialog):
    kind, screens = "clue", GAME_SCREENS

    def __init__(self, number: int) -> None:
        super().__init__()
        self.number = number

    def stands(self, app: "Application") -> bool:
        return app.sitting.session.game.round_numbered(self.number) is not None


class Turns(Feature):
    dialogs = (WhoseHand, WholeClue)

    def __init__(self, app: "Application") -> None:
        super().__init__(app)
        self._chosen: Cards = ()
        self._nominees: Seats = ()

    def _choice(self) -> Choice | None:
        screen, seat, _ = self.session.place
        choices = () if seat is None else seat_view(self.session.game, seat).choices
        return next((choice for choice in choices if choice.task == screen), None)

    @property
    def chosen(self) -> Cards:
        """A round that is played again, or played on in another tab, may have taken one away."""
        choice = self._choice() if self._chosen else None
        return tuple(c for c in self._chosen if c in choice.among)[-choice.most :] if choice else ()

    @property
    def nominees(self) -> Seats:
        game = self.session.game
        assert game.round
        picked = {game.players[seat].side: seat for seat in self._nominees if seat in game.playing}
        proposed = proposed_nominees(game, game.round)
        return tuple(picked.get(game.players[seat].side, seat) for seat in proposed)

    @property
    def clue(self) -> Clue:
        """As it would be given. What was typed is left out of one that is said, sung or mimed."""
        typed, game = self.session.clue, self.session.game
        assert game.round
        forms = forms_for(game.round.demand)
        if typed.form not in forms or needs_typed_clue(game):
            return Clue(typed.text if "typed" in forms else "")
        return typed if typed.form == "typed" else Clue("", typed.form)

    @property
    def clue_problem(self) -> RefusalError | None:
        game = self.session.game
        assert game.round
        try:
            checked_clue(self.clue, game.round.demand, must_be_typed=needs_typed_clue(game))
        except RefusalError as refusal:
            return refusal
        return None

    def arrived(self, before: Place, place: Place) -> None:
        self._chosen = ()
        if place.screen in ("reveal", "first"):
            self._nominees = ()

    @action("first", "first")
    def first(self, seat: int | None) -> None:
        self.session.play(moves.Begin(seat))

    @action("lift", "handover")
    def lift(self) -> None:
        session = self.session
        _, seat, purpose = session.place
        assert seat is not None
        if purpose == "take-back":
            session.play(moves.TakeBack(seat))
        session.lift(seat)

    @action("cover", automatic=True)
    def cover(self) -> None:
        """The page is hidden, or its holder asks: no secret stays up, and no typed clue is lost."""
        if self.app.sitting.current:
            self.session.cover()

    @action("pick", *CHOOSING)
    def pick(self, card: str) -> None:
        choice, chosen = self._choice(), self.chosen
        if not (choice and choice.most and card in choice.among) or card in choice.barred:
            return
        if isinstance(self.app.dialogs.current, Zoom):
            self.app.dialogs.close()
        elif choice.most == 1 and self.app.library.small_screen:
            # A phone's cards are too small to judge, so the choice is confirmed at full size.
            chosen = ()
            self.app.viewer.decide_on(card)
        others = tuple(other for other in chosen if other != card)
        self._chosen = others if card in chosen else (*others, card)[-choice.most :]

    def choose_only(self, card: str) -> None:
        choice = self._choice()
        self._chosen = (card,) if choice and card not in choice.barred else ()

    @field("clue", "tell", "collect", "transcribe")
    def type_clue(self, text: str) -> bool:
        if self.app.place.screen == "transcribe":
            self.app.bots.type_clue(text)
            return True
        before = str(self.clue_problem), self.session.clue.form
        self.session.type_clue(Clue(text))
        return (str(self.clue_problem), "typed") != before

    @action("form", "tell")
    def form(self, form: ClueForm) -> None:
        clue = self.session.clue
        self.session.type_clue(clue._replace(form="typed" if clue.form == form else form))

    @action("confirm", *CHOOSING)
    def confirm(self) -> None:
        (screen, seat, _), chosen = self.session.place, self.chosen
        assert seat is not None
        card = chosen[0] if chosen else None
        asked: dict[str, moves.Move] = {
            "tell": moves.Tell(seat, card, self.clue),
            "decoy": moves.Play(seat, chosen),
            "vote": moves.Vote(seat, chosen),
            "trap": moves.SetTrap(seat, card or ""),
        }
        self.session.play(asked[screen], mover=seat)
        self._chosen = ()

    @action("take-back", *GAME_SCREENS)
    def take_back(self) -> None:
        if (seat := self.session.retaker) is not None:
            self.session.visit(Visit(seat, "take-back"))

    @action("see-hand", *GAME_SCREENS)
    def see_hand(self, seat: int) -> None:
        game = self.session.game
        shut = game.ending or game.mode.hands_are_shut(game.between_rounds)
        if seat in people_in(game) and not shut:
            self.session.visit(Visit(seat, "hand"))
            self.app.dialogs.close()

    @action("end-visit", "handover", "hand")
    def end_visit(self) -> None:
        self.session.visit(None)

    @action("nominee", "nominate")
    def nominee(self, seat: int) -> None:
        self._nominees = (*self.nominees, seat)

    @action("nominate", "nominate")
    def nominate(self) -> None:
        self.session.play(moves.Nominate(self.nominees))
