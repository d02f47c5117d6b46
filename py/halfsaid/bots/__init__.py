"""Computer players. They get a seat's view and nothing else.

This is all that the table knows of them; `mind` is fetched only when one plays.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol, Self

from halfsaid.engine.moves import Move
from halfsaid.engine.state import Round
from halfsaid.engine.views import SeatView

Character = Literal["literal", "romantic", "storied"]
"""How a computer reads a card: by what is in it, by how it feels, or by the tales it recalls."""
CHARACTERS: tuple[Character, ...] = ("literal", "romantic", "storied")


def character_of(seat: int) -> Character:
    return CHARACTERS[seat % len(CHARACTERS)]


class _Reason(NamedTuple):
    kind: str
    """"link": the two words below; "whim": it passed over a better fit; "lost": no known word;
    "meant": it told, and the two words join its clue to its card."""
    clue_word: str = ""
    card_word: str = ""


class Hunch(_Reason):
    """What led a computer to its vote, or what it meant by its clue. It unpacks into three."""

    language = "en"
    """The language of `card_word`. `clue_word` is quoted from the clue."""

    def __new__(
        cls, kind: str, clue_word: str = "", card_word: str = "", language: str = "en"
    ) -> Self:
        hunch = super().__new__(cls, kind, clue_word, card_word)
        hunch.language = language
        return hunch


class Computers(Protocol):
    def move(self, view: SeatView, skill: str, seed: int, heard: Sequence[str] = ()) -> Move:
        """The move for the seat's first choice. `heard` holds recent clues, the latest last."""

    def hunch(self, tale: Round, seat: int) -> Hunch:
        """Why the seat voted, or told, as it did in a round that has been revealed."""
