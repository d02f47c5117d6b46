"""What the decks screen is given."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from halfsaid.table.decks.collection import OwnCard, OwnDeck
from halfsaid.table.decks.edits import Edits
from halfsaid.table.decks.workshop import Job, Report, Workshop
from halfsaid.table.features.hosted import DeckView
from halfsaid.table.library import deck_key


class DecksView(NamedTuple):
    every: Sequence[DeckView]
    own: Mapping[str, OwnDeck]
    opened: OwnDeck | None
    job: Job | None
    report: Report | None
    edits: Edits
    lasting: bool
    picks_folders: bool
    space: Callable[[OwnDeck], int]
    """In bytes."""
    url: Callable[[str], str]

    def card(self, card_id: str) -> OwnCard | None:
        deck = self.own.get(deck_key(card_id))
        return deck.cards.get(card_id) if deck else None


def decks_view(shop: Workshop) -> DecksView:
    return DecksView(
        shop.app.hosted.views(shop.app.setup.decks),
        shop.collection.decks,
        shop.open_deck,
        shop.job,
        shop.report,
        shop.edits,
        shop.tools.vault.lasting,
        shop.tools.picks_folders,
        shop.collection.space,
        shop.tools.vault.url,
    )
