"""The gallery of every deck, and a closer look at any card."""

from collections.abc import Sequence
from typing import NamedTuple

from halfsaid.table.controls import Dialog, Feature, action
from halfsaid.table.features.hosted import DeckView


class Zoom(Dialog):
    kind = "zoom"

    def __init__(self, card: str) -> None:
        super().__init__()
        self.card = card


class Hanging(NamedTuple):
    decks: Sequence[DeckView]


class Gallery(Feature):
    dialogs = (Zoom,)

    def view(self) -> Hanging:
        return Hanging(self.app.hosted.views())

    @action("gallery", "setup")
    def open(self) -> None:
        self.app.pages.go("gallery", self.view)
        self.app.hosted.fetch(d.deck.key for d in self.view().decks if d.presence == "here")
