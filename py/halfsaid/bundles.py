"""Parts of the game that are fetched only when they are needed, by module prefix."""

LAZY: dict[str, tuple[str, ...]] = {
    "computers": ("halfsaid.bots.mind", "halfsaid.browser.computers"),
    "decks": ("halfsaid.table.decks", "halfsaid.screens.decks", "halfsaid.browser.decks"),
    "qr": ("segno", "halfsaid.screens.qr", "halfsaid.browser.qr"),
}
