"""What a way to play decides. A mode overrides whatever differs from these usual answers."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from halfsaid.engine import moves, numbers
from halfsaid.engine.dealing import admitted, laid_out
from halfsaid.engine.errors import UnplayableError
from halfsaid.engine.numbers import Cell
from halfsaid.engine.rules import (
    FINGERS,
    SECOND_VOTE_FROM,
    SWITCHES,
    Preset,
    Rules,
    SwitchValue,
    Terms,
    preset_named,
)
from halfsaid.engine.state import Award, Cards, Choice, Game, Player, Round, Seats, Task
from halfsaid.engine.steps import PLAY, TELL, VOTE, Step

HouseRules = Mapping[str, tuple[SwitchValue, ...]]
ENDING = ("target", "last_card", "turns")
USUAL = (*ENDING, "winner", "clues", "hand", "show_of_hands")


def switches(*names: str, **narrowed: tuple[SwitchValue, ...]) -> HouseRules:
    return {name: SWITCHES[name] for name in names} | narrowed


class Mode(ABC):
    name: ClassVar[str]
    presets: ClassVar[tuple[Preset, ...]]
    reasons: ClassVar[tuple[str, ...]]
    """Those that its awards give."""
    house_rules: ClassVar[HouseRules] = switches(*USUAL)
    steps: tuple[Step, ...] = (TELL, PLAY, VOTE)

    cards_told: ClassVar[int] = 1
    """How many cards the storyteller picks with the clue."""
    side_size: ClassVar[int] = 1
    """How many players join, sit out and leave together."""
    own_seats: ClassVar[Seats] = ()
    """Seats that the mode fills by itself."""
    holds_hands: ClassVar[bool] = True
    """The device keeps secret hands. If not, a round is entered by numbers."""
    has_pictures: ClassVar[bool] = True
    holder_stays: ClassVar[bool] = False
    """Whoever voted keeps the device through the reveal, to tell next."""
    takes_over: ClassVar[bool] = False
    """A game under way may change to it."""
    plays_from_a_box: ClassVar[bool] = True
    plays_from_phones: ClassVar[bool] = False
    """A hand stays with its seat and is open to it all game, so a phone can hold it."""
    seats_are_groups: ClassVar[bool] = False
    """A seat that is given no name gets a number."""

    # The table

    def terms(self, rules: Rules, heads: int) -> Terms:
        decoys = rules.decoys or (2 if heads == 3 else 1)
        spread = self.spread_size(heads, decoys)
        second_vote = rules.second_vote and heads >= SECOND_VOTE_FROM
        return Terms(
            mode=self.name,
            hand=rules.hand or preset_named(rules.preset).hand + (heads == 3 and decoys == 2),
            decoys=decoys,
            spread=spread,
            bonus_cap=rules.bonus_cap,
            four_point=rules.four_point and heads == 3,
            second_vote=second_vote,
            show_of_hands=rules.show_of_hands and not second_vote and spread <= FINGERS,
        )

    def spread_size(self, heads: int, decoys: int) -> int:
        return 1 + (heads - 1) * decoys

    def cards_needed(self, terms: Terms, heads: int) -> int:
        return heads * terms.hand + terms.spread

    def seated(self, rules: Rules, players: Sequence[Player]) -> list[Player]:
        """Everyone at the start of a game, each on their side."""
        seated: list[Player] = []
        for seat, player in enumerate(players):
            side = seat % (len(players) // self.side_size)
            seated.append(admitted(Player(player.name, player.hare, player.computer, side), seated))
        return seated

    def seated_again(self, game: Game, seats: Seats) -> Seats:
        """The order in which these sit down to another game."""
        return seats

    def check_company(self, rules: Rules, guests: Sequence[Player]) -> None:
        """Refuse a table that the computer players at it could not play with."""
        if not any(player.computer for player in guests):
            return
        if all(player.computer for player in guests):
            raise UnplayableError("no-people")
        if rules.clues in ("sung", "mimed", "random"):
            raise UnplayableError("computers-need-words")

    # A round

    def hand_size(self, terms: Terms, seat: int) -> int:
        return terms.hand

    def hands_are_shut(self, between_rounds: bool) -> bool:
        return not self.holds_hands

    def opened(self, game: Game, now: Round) -> Game:
        return game._replace(round=now)

    def called_off(self, game: Game, now: Round) -> Game:
        """Clear away a round that is to be played again. A spread that was seen is spent."""
        return game._replace(round=None, discard=game.discard + now.spread)

    def adders(self, now: Round) -> Seats:
        return now.seats

    def voters(self, now: Round) -> Seats:
        return tuple(seat for seat in now.seats if seat != now.teller)

    def known_to(self, now: Round, seat: int) -> Cards:
        """The cards in play that the seat knows for its own."""
        return now.plays.get(seat, ())

    def barred(self, now: Round, seat: int) -> Cards:
        """What the seat may not vote for."""
        return self.known_to(now, seat)

    def choice(self, now: Round, seat: int, task: Task, hand: Cards) -> Choice:
        if task == "vote":
            return Choice(task, now.spread, 1, 1 + now.terms.second_vote, self.barred(now, seat))
        due = self.cards_told if task == "tell" else now.cards_due(seat)
        return Choice(task, hand, due, due)

    def laid_out(self, game: Game, now: Round, spread: Cards) -> Game:
        return laid_out(game, now, spread)

    @abstractmethod
    def awards(self, tale: Round) -> Iterable[Award]:
        """The round's points, each with its reason."""

    def after_refill(self, game: Game) -> Game:
        return game

    def is_sound(self, now: Round) -> bool:
        """Whether a round's spread and plays agree, as far as it has got."""
        played = sorted(card for cards in now.plays.values() for card in cards)
        return not now.spread or sorted(now.spread) == played

    # Numbers tapped in

    def round_cells(self, now: Round) -> tuple[Cell, ...]:
        """Every number that tells what happened in a round."""
        adders, voters, cells = now.adders, now.voters, list[Cell]()
        for seat in now.seats:
            cells += [Cell(seat, "card")] * now.cards_due(seat) if seat in adders else ()
            cells += numbers.vote_cells(now, seat) if seat in voters else ()
        return tuple(cells)

    def cells(self, now: Round, showing: Seats) -> tuple[Cell, ...]:
        """The numbers to ask the table for, when these voters show theirs."""
        if not self.holds_hands:
            return self.round_cells(now)
        return tuple(cell for seat in showing for cell in numbers.vote_cells(now, seat))

    def move_for(self, now: Round, record: moves.Record) -> moves.Move:
        """The move that those numbers stand for."""
        if not self.holds_hands:
            return record
        return moves.Show(now.number, numbers.cards_at(now.spread, record.votes))

    def spread_to_record(self, game: Game, now: Round) -> Cards:
        return now.spread

    # The end

    def rounds_in_pile(self, game: Game, terms: Terms) -> int:
        """How many more rounds the undealt cards last, once hands are refilled."""
        return -(-game.undealt // terms.spread)

    def among_the_best(self, tied: Seats) -> Seats:
        """Which of the sides with most points win."""
        return tied
