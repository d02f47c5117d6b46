"""What has been typed or cropped but not yet saved. Closing a dialog leaves it here."""

from halfsaid.table.decks.collection import OwnCard, OwnDeck
from halfsaid.table.decks.framing import Framing


class Edits:
    def __init__(self) -> None:
        self.names: dict[str, str] = {}
        self.descriptions: dict[str, str] = {}
        self.framings: dict[str, Framing] = {}
        self.subject = ""
        """The deck's key or the card's id that was last opened for a change."""
        self.resumed = False
        """It was opened with changes from before."""

    def open(self, subject: str, *, changed: bool) -> None:
        self.subject, self.resumed = subject, changed

    def name(self, deck: OwnDeck) -> str:
        return self.names.get(deck.key, deck.name)

    def card(self, card: OwnCard) -> OwnCard:
        return card._replace(
            description=self.descriptions.get(card.id, card.description),
            framing=self.framings.get(card.id, card.framing),
        )

    def forget(self, *subjects: str) -> None:
        for subject in subjects:
            for changes in (self.names, self.descriptions, self.framings):
                changes.pop(subject, None)
