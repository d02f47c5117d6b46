"""A game, whole, secrets included. Only the engine and the save format look inside."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Literal, NamedTuple, get_args

from halfsaid.engine.rules import Rules, Skill, Terms, mode_named, preset_named
from halfsaid.engine.text import Clue, Demand

if TYPE_CHECKING:
    from halfsaid.engine.modes.base import Mode
    from halfsaid.engine.steps import Step

Hare = Literal[
    "sky",
    "poppy",
    "butter",
    "fern",
    "violet",
    "snow",
    "marigold",
    "rose",
    "lagoon",
    "lime",
    "chestnut",
    "slate",
]
Pawn = Literal[Hare, "magpie"]
Presence = Literal["playing", "resting", "left"]
Ending = Literal["target", "last-card", "turns", "early"]
Task = Literal["tell", "decoy", "vote", "trap"]
Phase = Literal["first", "tell", "nominate", "play", "vote", "reveal", "record", "over"]

HARES: tuple[Hare, ...] = get_args(Hare)
SKILLS: tuple[Skill, ...] = get_args(Skill)

Bits64 = Annotated[int, "more than a JSON number holds"]
Cards = tuple[str, ...]
Seats = tuple[int, ...]
Turns = tuple[tuple[int, Task], ...]


class Player(NamedTuple):
    """All of it is public. A seat is a player's place in `Game.players`, and never changes."""

    name: str
    hare: Pawn
    computer: Skill | None = None
    """A computer's skill, or None for a person."""
    side: int = 0
    """The seat that the score is shown under: their own, or their team's lowest."""
    presence: Presence = "playing"
    score: int = 0
    told: int = 0


class Sitter(NamedTuple):
    name: str
    computer: Skill | None


class Award(NamedTuple):
    seat: int
    reason: str
    """One of its mode's `reasons`."""
    points: int
    others: Seats = ()
    """Who else the reason is about: those fooled, say."""


class Choice(NamedTuple):
    """What a seat is asked to pick: from `least` to `most` of `among`, none of them `barred`."""

    task: Task
    among: Cards
    least: int
    most: int
    barred: Cards = ()
    impartial: bool = False
    """A computer must go by the clue and these cards alone."""


class Round(NamedTuple):
    number: int
    teller: int
    terms: Terms
    seats: Seats
    """Those taking part, from the storyteller leftwards."""
    sides: Seats
    """Each seat's side when the round began."""
    demand: Demand
    clue: Clue | None = None
    nominees: Seats | None = None
    """In teams, the partners chosen to add a decoy."""
    plays: Mapping[int, Cards] = {}
    """These stay in the hands until the spread is laid, so taking one back shows nothing."""
    spread: Cards = ()
    votes: Mapping[int, Cards] = {}
    trap: str | None = None
    awards: tuple[Award, ...] = ()
    shown: Seats = ()
    """Those whose votes somebody tapped in for them, and may have got wrong."""
    former: Mapping[int, Sitter] = {}
    """Who played this round in the seats that have changed hands since."""

    @property
    def mode(self) -> "Mode":
        return mode_named(self.terms.mode)

    @property
    def adders(self) -> Seats:
        """Who puts cards in the spread, the storyteller included."""
        return self.mode.adders(self)

    @property
    def voters(self) -> Seats:
        return self.mode.voters(self)

    @property
    def owners(self) -> dict[str, int]:
        return {card: seat for seat, cards in self.plays.items() for card in cards}

    @property
    def told_card(self) -> str | None:
        cards = self.plays.get(self.teller)
        return cards[0] if cards and self.mode.cards_told else None

    @property
    def rival_sides(self) -> list[int]:
        """Those of the sides taking part that the storyteller is not on."""
        return sorted({self.sides[seat] for seat in self.seats} - {self.sides[self.teller]})

    def cards_due(self, seat: int) -> int:
        return 1 if seat == self.teller else self.terms.decoys

    def voters_for(self, card: str | None) -> Seats:
        return tuple(seat for seat, cards in sorted(self.votes.items()) if card in cards)

    def gain(self, side: int) -> int:
        return sum(award.points for award in self.awards if self.sides[award.seat] == side)


class Game(NamedTuple):
    rules: Rules
    players: tuple[Player, ...]
    order: Seats
    """The seats round the table, each to the left of the one before."""
    hands: tuple[Cards, ...]
    draw: Cards
    discard: Cards
    chance: Bits64
    round: Round | None = None
    """None until the first storyteller is chosen."""
    tales: tuple[Round, ...] = ()
    """The rounds that have been revealed."""
    ending: Ending | None = None
    boxed: bool = False
    """The table plays with real cards, and the game only keeps the score."""
    piles: Mapping[int, Cards] = {}
    """Cards set aside for the seats that play from phones, in the order that they are drawn."""

    @property
    def mode(self) -> "Mode":
        return mode_named(preset_named(self.rules.preset).mode, self.boxed)

    @property
    def playing(self) -> Seats:
        return tuple(seat for seat in self.order if self.players[seat].presence == "playing")

    @property
    def guests(self) -> Seats:
        """Those who take turns to tell: all who play, but for a seat that the mode fills."""
        return tuple(seat for seat in self.playing if seat not in self.mode.own_seats)

    @property
    def cards(self) -> Cards:
        held = (card for hand in (*self.hands, *self.piles.values()) for card in hand)
        return (*self.draw, *self.discard, *held, *(self.round.spread if self.round else ()))

    @property
    def undealt(self) -> int:
        return len(self.draw) + sum(map(len, self.piles.values()))

    @property
    def between_rounds(self) -> bool:
        """Nothing secret has been done yet in the open round."""
        return self.round is None or self.round.clue is None or not self.mode.holds_hands

    @property
    def step(self) -> "Step | None":
        """The first of the mode's steps that the open round has not done."""
        if self.round and not self.ending:
            for step in self.mode.steps:
                if not step.is_done(self.round):
                    return step
        return None

    @property
    def phase(self) -> Phase:
        if step := self.step:
            return step.phase
        return "over" if self.ending else "reveal" if self.round else "first"

    @property
    def waiting(self) -> Turns:
        """The secret choices still to be made, in the order that the device goes round."""
        step = self.step
        return step.turns(self.round) if step and self.round else ()

    def round_numbered(self, number: int) -> Round | None:
        if 1 <= number <= len(self.tales):
            return self.tales[number - 1]
        return self.round if self.round and self.round.number == number else None

    def with_round_changed(self, changed: Round) -> "Game":
        if changed.number > len(self.tales):
            return self._replace(round=changed)
        tales = (changed if tale.number == changed.number else tale for tale in self.tales)
        return self._replace(tales=tuple(tales))
