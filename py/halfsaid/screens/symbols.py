"""The twelve symbols that stand for cards."""

import htpy as h

from halfsaid.screens.words import _, later

# Translators: these are called out across a table, so no two may sound alike.
SYMBOLS = (
    ("fox", later("Fox")),
    ("key", later("Key")),
    ("boat", later("Boat")),
    ("apple", later("Apple")),
    ("crown", later("Crown")),
    ("umbrella", later("Umbrella")),
    ("snail", later("Snail")),
    ("drum", later("Drum")),
    ("owl", later("Owl")),
    ("car", later("Car")),
    ("scissors", later("Scissors")),
    ("ice-cream", later("Ice cream")),
)


def symbol_name(symbol: int) -> str:
    return _(SYMBOLS[symbol][1])


def symbol_picture(symbol: int) -> h.Element:
    return h.svg(".symbol", aria_hidden="true")[h.use(href=f"#s-{SYMBOLS[symbol][0]}")]
