"""People joining, sitting out, leaving and changing seats during a game."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from halfsaid.engine import moves
from halfsaid.engine.errors import RefusalError, UnplayableError
from halfsaid.engine.modes import RULE_SETS
from halfsaid.engine.play import apply
from halfsaid.engine.rules import MOST_PLAYERS, house_rules_in, terms_for
from halfsaid.engine.state import Game, Player
from halfsaid.table.controls import Dialog, Feature, SeatDialog, action
from halfsaid.table.form import computer_name, free_hare
from halfsaid.table.place import GAME_SCREENS

if TYPE_CHECKING:
    from halfsaid.table.application import Application

HeadCountMove = moves.Join | moves.Withdraw | moves.ComeBack


class DuringPlay(Dialog):
    screens, for_all = GAME_SCREENS, True

    def stands(self, app: "Application") -> bool:
        return not app.sitting.session.game.ending


class Roster(DuringPlay):
    kind = "people"


class Person(SeatDialog, DuringPlay):
    kind = "person"


class Substitute(SeatDialog, DuringPlay):
    kind = "substitute"
    no_computer: RefusalError | None = None
    """Why a computer cannot take the seat."""


class Joining(DuringPlay):
    kind = "join"


class Going(DuringPlay):
    """Between rounds, where it costs a score or ends the game."""

    kind = "going"

    def __init__(self, move: moves.Withdraw, ends: bool) -> None:
        super().__init__()
        self.move = move
        self.ends = ends
        """The game would be over, since everyone else has had their turns."""


class WalkOff(Going):
    """In the middle of a round. It `ends` only if the round is played again."""

    kind = "walk-off"


class OtherRules(NamedTuple):
    preset: str
    dropped: tuple[str, ...]
    """The house rules that would stop."""
    ends: bool


class Misfit(DuringPlay):
    kind = "misfit"

    def __init__(
        self, move: HeadCountMove, why: RefusalError, offers: Sequence[OtherRules]
    ) -> None:
        super().__init__()
        self.move, self.why, self.offers = move, why, offers


def _present(game: Game) -> list[Player]:
    return [player for player in game.players if player.presence != "left"]


def _other_rules(game: Game, move: HeadCountMove) -> list[OtherRules]:
    """Those under which a move that was refused can be made."""
    offers = []
    for preset in RULE_SETS:
        try:
            after = apply(game, move._replace(preset=preset, house_rules=True))
        except RefusalError:
            continue
        by_hand = terms_for(after.rules, len(after.guests)).show_of_hands
        rules = after.rules._replace(show_of_hands=by_hand)
        house = house_rules_in(game.rules).items()
        dropped = tuple(switch for switch, value in house if getattr(rules, switch) != value)
        offers.append(OtherRules(preset, dropped, bool(after.ending)))
    return offers


class People(Feature):
    dialogs = (Roster,)

    def _attempt(self, move: moves.RosterMove) -> None:
        """Make the move, or ask the table what to do about a head count that does not fit."""
        dialogs = self.app.dialogs
        try:
            self.session.play(move)
        except UnplayableError as refusal:
            if isinstance(move, moves.Rename):
                raise
            dialogs.show(Misfit(move, refusal, _other_rules(self.session.game, move)))
        else:
            dialogs.answered(*[Joining()] * isinstance(move, moves.Join))
            dialogs.show(Roster())

    @action("person", *GAME_SCREENS)
    def person(self, seat: int) -> None:
        self.app.dialogs.show(Person(seat), name=self.session.game.players[seat].name)

    @action("rename", *GAME_SCREENS)
    def rename(self, seat: int) -> None:
        name = self.app.dialogs.asking(Person).typed["name"]
        self._attempt(moves.Rename(seat, name, self.session.game.players[seat].computer))

    @action("substitute", *GAME_SCREENS)
    def substitute(self, seat: int) -> None:
        dialog = Substitute(seat)
        try:
            apply(self.session.game, self._computer_for(seat))
        except RefusalError as refusal:
            dialog.no_computer = refusal
        self.app.dialogs.show(dialog, name="")

    def _computer_for(self, seat: int) -> moves.Rename:
        save = self.session.save
        if refusal := self.app.library.undescribed(deck.key for deck in save.decks):
            raise refusal
        return moves.Rename(seat, computer_name(_present(save.game)), "medium", substitute=True)

    @action("seat-person", *GAME_SCREENS)
    def seat_person(self, seat: int) -> None:
        name = self.app.dialogs.asking(Substitute).typed["name"]
        self._attempt(moves.Rename(seat, name, substitute=True))

    @action("seat-computer", *GAME_SCREENS)
    def seat_computer(self, seat: int) -> None:
        self._attempt(self._computer_for(seat))

    @action("withdraw", *GAME_SCREENS)
    def withdraw(self, seat: int, how: Literal["rest", "leave"]) -> None:
        game, move = self.session.game, moves.Withdraw(seat, for_good=how == "leave")
        try:
            ends = bool(apply(game, move._replace(replay=seat in game.playing)).ending)
        except UnplayableError:
            return self._attempt(move)
        if not game.between_rounds and seat in game.playing:
            return self.app.dialogs.show(WalkOff(move, ends))
        if move.for_good or ends:
            return self.app.dialogs.show(Going(move, ends))
        return self._attempt(move)

    @action("walk-off", *GAME_SCREENS)
    def go(self, how: Literal["on", "replay"]) -> None:
        self._attempt(self.app.dialogs.asking(Going).move._replace(replay=how == "replay"))

    @action("come-back", *GAME_SCREENS)
    def come_back(self, seat: int) -> None:
        self._attempt(moves.ComeBack(seat))

    @action("newcomer", *GAME_SCREENS)
    def newcomer(self) -> None:
        after = str(self.session.game.playing[-1])
        self.app.dialogs.show(Joining(), name="", partner="", after=after)

    @action("join", *GAME_SCREENS)
    def join(self) -> None:
        game, typed = self.session.game, self.app.dialogs.asking(Joining).typed
        present, newcomers = _present(game), list[Player]()
        # In teams a lone newcomer is refused for the odd head count, and other rules are offered.
        partner = typed["partner"].strip() if game.mode.side_size > 1 else ""
        for name in (typed["name"], *filter(None, [partner])):
            if len(present) + len(newcomers) == MOST_PLAYERS:
                raise UnplayableError("table-full", most=MOST_PLAYERS)
            newcomers.append(Player(name, free_hare([*present, *newcomers])))
        self._attempt(moves.Join(tuple(newcomers), int(typed["after"])))

    @action("change-preset", *GAME_SCREENS)
    def change_preset(self, preset: str) -> None:
        self._attempt(
            self.app.dialogs.asking(Misfit).move._replace(preset=preset, house_rules=True)
        )
