"""The decks screen and its dialogs, at their plainest and at their most crowded."""

from halfsaid.screens.words import LANGUAGES
from tests.decks.fakes import DecksTab
from tests.decks.pictures import album, misfits, zoo_zips

LONG_NAME = '<b>"Zoë"</b> 🦊 ' + "W" * 25


def tour():
    """Yields a name and the tab that shows it. The tab moves on afterwards."""
    table = DecksTab(4, languages=tuple(LANGUAGES))
    yield "decks-none", table
    table.offer(album(9))
    table.shop.job.done, table.shop.job.total = 4, 9
    yield "decks-working", table
    yield "decks-deck", table.settle()
    key, card = table.deck.key, next(iter(table.deck.cards))
    files = {name: data for name, (data, _cause) in misfits().items()}
    yield "decks-left-out", table.bring(files | album(1) | {"W" * 200: b"?"})
    table.tap("close-report").tap("ask-deck-name").type("deck-name", " ", key)
    yield "decks-dialog-name", table.tap("rename-deck")
    yield "decks-long-name", table.type("deck-name", LONG_NAME, key).tap("rename-deck")
    yield "decks-dialog-card", table.tap("edit-card", card)
    yield "decks-dialog-crop", table.tap("turn-card").tap("crop-card")
    yield "decks-dialog-delete-card", table.tap("ask-discard", card)
    yield "decks-dialog-unsaved", table.tap("edit-card", card)
    copy = DecksTab().bring(table.tap("close").shared()).rename("W" * 40).describe(card, "A fox")
    copy.tap("edit-card", card).tap("turn-card").tap("keep-card", card)
    yield "decks-update", table.bring(copy.shared())
    table.bring({"zoo.zip": zoo_zips()["clean"]})
    table.tap("home").tap("start").tap("leave").tap("decks")
    yield "decks-several", table.tap("close-report")
    yield "decks-dialog-delete-deck", table.tap("open-deck", key).tap("ask-discard", key)
    table.vault.lasting, table.vault.writes_left = False, 0
    yield "decks-storage-trouble", table.tap("close").tap("open-deck").bring(album(1, 50))
