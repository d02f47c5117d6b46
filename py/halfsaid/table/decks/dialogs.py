"""The dialogs of the decks screen."""

from halfsaid.table.controls import Dialog


class DeckDialog(Dialog):
    screens, staff = ("decks",), True

    def __init__(self, subject: str) -> None:
        super().__init__()
        self.subject = subject
        """A deck's key or a card's id."""


class DeckName(DeckDialog):
    kind = "deck-name"


class CardEditor(DeckDialog):
    kind = "own-card"


class Discard(DeckDialog):
    kind = "discard"

    def __init__(self, subject: str, games: int) -> None:
        super().__init__(subject)
        self.games = games
        """How many saved games use it."""
