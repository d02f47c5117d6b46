"""The list of decks, and one deck's cards."""

from functools import lru_cache
from itertools import islice
from math import ceil

import htpy as h
from markupsafe import Markup

from halfsaid.screens.cards import deck_name, description, thumbnail
from halfsaid.screens.decks.progress import offers, progress, report
from halfsaid.screens.hosted import cover_of
from halfsaid.screens.pieces import check, file_button, icon, problem, quiet, storage_warning, typed
from halfsaid.screens.words import _, counted, forget_on_change
from halfsaid.table.decks.actions import OwnDecks
from halfsaid.table.decks.collection import OwnDeck
from halfsaid.table.decks.limits import MEGABYTE, MOST_CARDS
from halfsaid.table.decks.page import DecksView
from halfsaid.table.features.hosted import DeckView
from halfsaid.table.features.pages import Pages
from halfsaid.table.library import Card
from halfsaid.table.view import View

ZIPS = ".zip,application/zip"
CARDS_IN_A_FAN = 3
# Filled in as text, because a deck may hold a thousand.
TILE = Markup(
    '<li id="card-{id}"><button class="card" type="button" data-action="edit-card" '
    'data-value="{id}" data-card="{id}"><img src="{small}" alt="{alt}" width="400" height="600" '
    'loading="lazy"></button></li>'
)


def decks_page(decks: DecksView, view: View) -> tuple[str, h.Node]:
    return "shelf", _decks(decks, view)


def _decks(decks: DecksView, view: View) -> h.Node:
    deck = decks.opened
    if decks.job and decks.job.kind != "saving":
        return h.header(".page-header")[_title(deck)], progress(decks.job)
    back = quiet(
        _("Back"), OwnDecks.open_deck.tap("") if deck else Pages.home.tap(), "back", id="decks-back"
    )
    return (
        h.header(".page-header")[back, _title(deck), deck and _deck_tools(deck)],
        None if view.dialog else problem(view.refusal),
        None if decks.lasting else _not_lasting(),
        storage_warning() if view.may_be_erased and decks.lasting else None,
        report(decks.report) if decks.report else None,
        offers(decks),
        _one_deck(decks, deck, view) if deck else _all_decks(decks, view),
    )


def _title(deck: OwnDeck | None) -> h.Element:
    return h.h1("#decks-title", tabindex="-1")[typed(deck.name) if deck else _("Decks")]


def _not_lasting() -> h.Element:
    words = _("This browser blocks storage. Decks you make now are gone when you close the page.")
    return h.p("#not-lasting.problem")[icon("warn"), words]


def _sources(decks: DecksView) -> h.Element:
    return h.div("#sources.sources")[
        file_button(
            _("Choose pictures"), "pictures", "picture", multiple=True, accept=f"image/*,{ZIPS}"
        ),
        file_button(_("Choose a folder"), "folder", "folder", webkitdirectory=True)
        if decks.picks_folders
        else None,
        file_button(_("Take a photo"), "camera", "camera", accept="image/*", capture="environment"),
    ]


def _size(cards: int, space: int) -> str:
    count = counted("{n} card", "{n} cards", cards)
    return count + " · " + _("{size} MB", size=ceil(space / MEGABYTE)) if space else count


def _all_decks(decks: DecksView, view: View) -> h.Node:
    space = sum(map(decks.space, decks.own.values()))
    return (
        h.section("#maker.maker.paper.slip")[
            h.div(".blank-cards", aria_hidden="true")[h.i, h.i, h.i[icon("plus")]],
            h.div[
                h.h2[_("Make a deck")],
                h.p[_("Use photos, drawings or scans. They stay on this device.")],
                _sources(decks),
                h.p(".hint.small")[
                    _("You can also drop or paste them here, or choose a deck’s zip file.")
                ],
            ],
        ],
        h.ul("#all-decks.kept")[(_box(decks, shown, view) for shown in decks.every)],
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
                quiet(_("Make a backup"), OwnDecks.back_up.tap(), "down"),
                file_button(_("Restore a backup"), "backup", "undo", accept=f"{ZIPS},.json"),
            ],
        ],
    )


def _box(decks: DecksView, shown: DeckView, view: View) -> h.Element:
    deck, own = shown.deck, decks.own.get(shown.deck.key)
    fan = [thumbnail(view.library, c, decorative=True) for c in islice(deck.cards, CARDS_IN_A_FAN)]
    title = f"name-{deck.key}"
    return h.li(".deck-box.paper.slip", id=f"deck-{deck.key}", data_deck=deck.key)[
        h.div(".deck-fan")[fan or cover_of(deck)],
        h.div(role="group", aria_labelledby=title)[
            h.h2(id=title)[deck_name(deck)],
            h.p(".hint")[_size(deck.size, decks.space(own) if own else 0)],
            check(_("Play with this deck"), "deck", shown.ticked, deck.key),
            own and quiet(_("Change or share"), OwnDecks.open_deck.tap(deck.key)),
        ],
    ]


def _deck_tools(deck: OwnDeck) -> h.Element:
    return h.div("#deck-tools.sources")[
        quiet(_("Rename"), OwnDecks.ask_deck_name.tap()),
        quiet(_("Share as a file"), OwnDecks.share_deck.tap(), "down") if deck.cards else None,
        quiet(_("Delete"), OwnDecks.ask_discard.tap(deck.key), "x"),
    ]


def _one_deck(decks: DecksView, deck: OwnDeck, view: View) -> h.Node:
    cards = view.library.decks[deck.key].cards
    tiles = (_tile(cards[card], number) for number, card in enumerate(deck.cards, 1))
    return (
        h.section("#adder.adder.paper.slip")[
            h.div[
                h.h2[_size(len(deck.cards), decks.space(deck))],
                h.p(".hint")[_("Add more, or tap a card to rotate, crop or describe it.")],
            ],
            _sources(decks),
        ],
        h.ul("#own-cards.gallery")[Markup("").join(tiles)] if deck.cards else None,
    )


@lru_cache(maxsize=MOST_CARDS)
def _tile(card: Card, number: int) -> Markup:
    alt = _("Card {number}: {picture}", number=number, picture=description(card))
    return TILE.format(id=card.id, small=card.small, alt=alt)


forget_on_change.append(_tile.cache_clear)
