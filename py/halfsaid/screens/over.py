"""The end of a game, and the look back at its rounds."""

import htpy as h
from markupsafe import Markup

from halfsaid.engine.state import Round
from halfsaid.engine.views import TableView
from halfsaid.screens.board import ranked
from halfsaid.screens.cards import deck_name, thumbnail
from halfsaid.screens.clue import MEDIUM, clue_words
from halfsaid.screens.modes import voice_of
from halfsaid.screens.pieces import (
    hare_of,
    heading,
    members,
    menu_button,
    name_of,
    names_of,
    primary,
    quiet,
    sheet,
    side_name,
)
from halfsaid.screens.words import _, counted, say, say_counted
from halfsaid.table.controls import opens
from halfsaid.table.features.reveal import LookBack
from halfsaid.table.features.sitting import Sitting
from halfsaid.table.features.tally import Tallying
from halfsaid.table.frame import Frame
from halfsaid.table.library import Library

TALES_ON_THE_LINE = 4
MOST_NAMED = 3
SHORT_TITLE = 11


def outcome(table: TableView) -> Markup:
    seats = [seat for side in table.winners for seat in members(table, side)]
    if len(seats) == 1:
        return say("{name} wins!", name=name_of(table, seats[0]))
    if len(table.winners) == len(table.sides):
        return say("Everyone wins!")
    if len(seats) > MOST_NAMED:
        return say_counted("{n} player wins!", "{n} players win!", len(seats))
    return say("{names} win!", names=names_of(table, seats))


def card_of(tale: Round) -> str:
    """The storyteller's card, or where there is none the table's favourite."""
    votes = [card for cards in tale.votes.values() for card in cards]
    return tale.told_card or max(tale.spread, key=votes.count)


def over(frame: Frame) -> h.Node:
    table, title = frame.table, outcome(frame.table)
    others = [side for side in ranked(table) if side not in table.winners]
    tales = table.tales[-TALES_ON_THE_LINE:] if table.mode.has_pictures else ()

    def place(side: int) -> h.Element:
        score = table.players[side].score
        return h.li(data_score_of=side, data_points=score, data_winner=side in table.winners)[
            hare_of(table, side),
            h.p[
                h.b[side_name(table, side)], " ", h.span[counted("{n} point", "{n} points", score)]
            ],
        ]

    return (
        menu_button(),
        h.header(data_long=len(title.striptags()) > SHORT_TITLE)[heading(title)],
        _line(frame.library, tales) if tales else None,
        h.div(".podium")[
            h.ul(".winners", data_count=min(len(table.winners), 4))[
                (place(side) for side in ranked(table) if side in table.winners)
            ],
            h.ol(".others", data_many=len(others) > 5)[map(place, others)] if others else None,
        ],
        h.footer[
            quiet(_("Look back"), opens(LookBack), "book") if table.tales else None,
            primary(_("Play again"), Sitting.rematch.tap(), guarded=frame.guarded),
            _new_pictures(frame),
            quiet(_("New game"), Sitting.leave.tap()),
        ],
    )


def _new_pictures(frame: Frame) -> h.Node:
    if frame.new_pictures is None:
        return None
    deck, unseen = frame.new_pictures
    label = say_counted(
        "Play with {deck}: {n} new picture",
        "Play with {deck}: {n} new pictures",
        unseen,
        deck=deck_name(deck),
    )
    return quiet(label, Sitting.rematch_with.tap(deck.key), "deck", id="new-pictures")


def _line(library: Library, tales: tuple[Round, ...]) -> h.Node:
    string = h.path(d="M0 118Q240 230 372 0M1180 118Q940 230 808 0")
    return (
        h.svg(".garland", viewBox="0 0 1180 200", preserveAspectRatio="none", aria_hidden="true")[
            string
        ],
        h.ul(".line", aria_label=_("The last tales"))[
            (
                h.li(".paper")[
                    thumbnail(library, card_of(tale)), h.p[tale.clue and clue_words(tale.clue)]
                ]
                for tale in tales
            )
        ],
    )


def tales_sheet(table: TableView, library: Library) -> h.Element:
    def entry(tale: Round) -> h.Element:
        teller = name_of(table.during(tale), tale.teller)
        wordy = bool(tale.clue and len(tale.clue.text) > MEDIUM)
        return h.li[
            thumbnail(library, card_of(tale)),
            h.div[
                h.h3[say("Round {number}: {name} tells", number=tale.number, name=teller)],
                h.blockquote(dir="auto", data_long=wordy)[tale.clue and clue_words(tale.clue)]
                if table.mode.has_pictures
                else None,
                h.p(".hint")[voice_of(table.mode).verdict(table.during(tale), tale)],
                quiet(_("Correct"), Tallying.correct.tap(tale.number), "undo")
                if table.can_correct(tale)
                else None,
            ],
        ]

    return sheet(_("Look back"), h.ol(".tales")[map(entry, table.tales)], style="wide")
