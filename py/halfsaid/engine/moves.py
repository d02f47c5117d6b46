"""Everything that can be done to a game. `play.apply` carries a move out."""

from collections.abc import Mapping
from typing import NamedTuple

from halfsaid.engine.rules import Skill
from halfsaid.engine.state import Cards, Player, Seats
from halfsaid.engine.text import Clue


class Begin(NamedTuple):
    """Choose the first storyteller; None draws one."""

    teller: int | None = None


class Tell(NamedTuple):
    seat: int
    card: str | None
    """None where the clue comes before the cards."""
    clue: Clue


class Nominate(NamedTuple):
    """Name the partner who adds a decoy, for each team but the storyteller's."""

    seats: Seats


class Play(NamedTuple):
    seat: int
    cards: Cards


class Vote(NamedTuple):
    seat: int
    cards: Cards


class Show(NamedTuple):
    """Votes shown all at once in the open, or a correction of those shown in an earlier round."""

    number: int
    votes: Mapping[int, Cards]


class Transcribe(NamedTuple):
    """Write down a clue that was not typed."""

    number: int
    text: str


class SetTrap(NamedTuple):
    seat: int
    card: str


class TakeBack(NamedTuple):
    seat: int


class Reveal(NamedTuple):
    """Show the votes, score the round and prepare the next."""


class Finish(NamedTuple):
    """End the game now. Most points wins, and a round under way is not scored."""


class Record(NamedTuple):
    """Enter a whole round by numbers, or correct an earlier one. Places count from 0."""

    number: int
    plays: Mapping[int, tuple[int, ...]]
    votes: Mapping[int, tuple[int, ...]]
    trap: int | None = None


class SetAside(NamedTuple):
    """Give the seat a private pile: its fair share of the cards, and no more than `most`."""

    seat: int
    most: int


class GiveBack(NamedTuple):
    """Shuffle the seat's private pile, and put it under the draw pile."""

    seat: int


class Join(NamedTuple):
    newcomers: tuple[Player, ...]
    """One player, or in teams a pair."""
    after: int
    """The seat to whose left they sit."""
    preset: str | None = None
    """Rules to change to, where the present ones cannot take the new head count."""
    house_rules: bool = False
    """Keep those that fit the new preset."""


class Withdraw(NamedTuple):
    """Sit out or leave. In teams the partner does too, unless the preset changes."""

    seat: int
    for_good: bool = False
    replay: bool = False
    """Start a round that is under way afresh, rather than go on without them."""
    preset: str | None = None
    house_rules: bool = False


class ComeBack(NamedTuple):
    seat: int
    preset: str | None = None
    house_rules: bool = False


class Rename(NamedTuple):
    """Change who sits in a seat. The hand, the hare and the score stay with the seat."""

    seat: int
    name: str
    computer: Skill | None = None
    substitute: bool = False
    """Someone else sits down, so earlier rounds keep the earlier name."""


RosterMove = Join | Withdraw | ComeBack | Rename
RoundMove = Tell | Nominate | Play | Vote | Show | SetTrap | TakeBack | Reveal | Record | Transcribe
Move = Begin | Finish | SetAside | GiveBack | RoundMove | RosterMove
