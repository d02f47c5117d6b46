"""The gallery of every deck."""

from collections.abc import Sequence
from typing import NamedTuple

from halfsaid.table.controls import Feature, action
from halfsaid.table.features.hosted import DeckView


class Hanging(NamedTuple):
    decks: Sequence[DeckView]


class Gallery(Feature):
    def view(self) -> Hanging:
        return Hanging(self.app.hosted.views())

    @action("gallery", "setup")
    def open(self) -> None:
        self.app.pages.go("gallery", self.view)
        self.app.hosted.fetch(d.deck.key for d in self.view().decks if d.presence == "here")
