"""The list of decks, and one deck's cards."""

from functools import lru_cache
from itertools import islice
from math import ceil

import htpy as h
from markupsafe import Markup

from halfsaid.screens.cards import description, thumbnail
from halfsaid.screens.decks.progress import offers, progress, report
from halfsaid.screens.pieces import check, icon, problem, quiet, typed
from halfsaid.screens.shelves import file_button
from halfsaid.screens.words import _, counted, forget_on_change, translated
from halfsaid.table.app import App
from halfsaid.table.decks.collection import OwnDeck
from halfsaid.table.decks.limits import MEGABYTE, MOST_CARDS
from halfsaid.table.decks.workshop import Workshop, workshop_of
from halfsaid.table.library import Card, Deck

ZIPS = ".zip,application/zip"
CARDS_IN_A_FAN = 3
# Filled in as text, because a deck may hold a thousand.
TILE = Markup(
    '<li id="card-{id}"><button class="card" type="button" data-action="edit-card" '
    'data-value="{id}" data-card="{id}"><img src="{small}" alt="{alt}" width="400" height="600" '
    'loading="lazy"></button></li>'
)


def decks(app: App) -> h.Node:
    shop = workshop_of(app)
    deck = shop.open_deck
    if shop.job and shop.job.kind != "saving":
        return h.header(".page-header")[_title(deck)], progress(shop.job)
    back = quiet(_("Back"), "open-deck" if deck else "home", None, "back", id="decks-back")
    return (
        h.header(".page-header")[back, _title(deck), deck and _deck_tools(deck)],
        None if app.dialog else problem(app.error),
        None if shop.tools.vault.lasting else _not_lasting(),
        report(shop.report) if shop.report else None,
        offers(shop),
        _one_deck(shop, deck) if deck else _all_decks(shop),
    )


def _title(deck: OwnDeck | None) -> h.Element:
    return h.h1("#decks-title", tabindex="-1")[typed(deck.name) if deck else _("Decks")]


def _not_lasting() -> h.Element:
    words = _("This browser blocks storage. Decks you make now are gone when you close the page.")
    return h.p("#not-lasting.problem")[icon("warn"), words]


def _sources(shop: Workshop) -> h.Element:
    return h.div("#sources.sources")[
        file_button(
            _("Choose pictures"), "pictures", "picture", multiple=True, accept=f"image/*,{ZIPS}"
        ),
        file_button(_("Choose a folder"), "folder", "folder", webkitdirectory=True)
        if shop.tools.picks_folders
        else None,
        file_button(_("Take a photo"), "camera", "camera", accept="image/*", capture="environment"),
    ]


def _size(cards: int, space: int) -> str:
    count = counted("{n} card", "{n} cards", cards)
    return count + " · " + _("{size} MB", size=ceil(space / MEGABYTE)) if space else count


def _all_decks(shop: Workshop) -> h.Node:
    space = sum(map(shop.collection.space, shop.collection.decks.values()))
    return (
        h.section("#maker.maker.paper.slip")[
            h.div(".blank-cards", aria_hidden="true")[h.i, h.i, h.i[icon("plus")]],
            h.div[
                h.h2[_("Make a deck")],
                h.p[_("Use photos, drawings or scans. They stay on this device.")],
                _sources(shop),
                h.p(".hint.small")[
                    _("You can also drop or paste them here, or choose a deck’s zip file.")
                ],
            ],
        ],
        h.ul("#all-decks.kept")[(_box(shop, deck) for deck in shop.app.library.decks.values())],
        h.section("#backup.backup")[
            h.div[
                h.h2[_("Backup")],
                h.p(".hint")[
                    _("One file holds all your games, decks and settings."),
                    " ",
                    _("Restoring a backup only adds what is missing."),
                ],
                h.p(".hint", data_space=space)[
                    _("Your decks use {size} MB on this device.", size=ceil(space / MEGABYTE))
                ]
                if space
                else None,
            ],
            h.div(".sources")[
                quiet(_("Make a backup"), "back-up", None, "down"),
                file_button(_("Restore a backup"), "backup", "undo", accept=f"{ZIPS},.json"),
            ],
        ],
    )


def _box(shop: Workshop, deck: Deck) -> h.Element:
    app, own = shop.app, shop.collection.decks.get(deck.key)
    shown = islice(deck.cards, CARDS_IN_A_FAN)
    title = f"name-{deck.key}"
    return h.li(".deck-box.paper.slip", id=f"deck-{deck.key}", data_deck=deck.key)[
        h.div(".deck-fan")[(thumbnail(app.library, card, decorative=True) for card in shown)],
        h.div(role="group", aria_labelledby=title)[
            h.h2(id=title)[typed(deck.name if own else translated(deck.name))],
            h.p(".hint")[_size(len(deck.cards), shop.collection.space(own) if own else 0)],
            check(_("Play with this deck"), "deck", deck.key in app.draft.chosen_decks, deck.key),
            own and quiet(_("Change or share"), "open-deck", deck.key),
        ],
    ]


def _deck_tools(deck: OwnDeck) -> h.Element:
    return h.div("#deck-tools.sources")[
        quiet(_("Rename"), "ask-deck-name"),
        quiet(_("Share as a file"), "share-deck", None, "down") if deck.cards else None,
        quiet(_("Delete"), "ask-discard", deck.key, "x"),
    ]


def _one_deck(shop: Workshop, deck: OwnDeck) -> h.Node:
    cards = shop.app.library.decks[deck.key].cards
    tiles = (_tile(cards[card], number) for number, card in enumerate(deck.cards, 1))
    return (
        h.section("#adder.adder.paper.slip")[
            h.div[
                h.h2[_size(len(deck.cards), shop.collection.space(deck))],
                h.p(".hint")[_("Add more, or tap a card to rotate, crop or describe it.")],
            ],
            _sources(shop),
        ],
        h.ul("#own-cards.gallery")[Markup("").join(tiles)] if deck.cards else None,
    )


@lru_cache(maxsize=MOST_CARDS)
def _tile(card: Card, number: int) -> Markup:
    alt = _("Card {number}: {picture}", number=number, picture=description(card))
    return TILE.format(id=card.id, small=card.small, alt=alt)


forget_on_change.append(_tile.cache_clear)
