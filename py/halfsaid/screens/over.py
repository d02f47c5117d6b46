"""The end of a game: who won, the evening's clues on a line, and an award for everyone."""

import htpy as h
from markupsafe import Markup

from halfsaid.engine.state import Round
from halfsaid.engine.views import TableView
from halfsaid.screens.board import ranked
from halfsaid.screens.cards import deck_name, description
from halfsaid.screens.clue import clue_words
from halfsaid.screens.honours import honour_words
from halfsaid.screens.pieces import (
    button,
    colour_of,
    hare_of,
    heading,
    icon,
    members,
    menu_button,
    name_of,
    names_of,
    primary,
    quiet,
    round_button,
)
from halfsaid.screens.switches import SKILL_WORDS
from halfsaid.screens.words import _, counted, say, say_counted
from halfsaid.table.controls import opens
from halfsaid.table.features.album import Album, AlbumView, LookBack, card_of
from halfsaid.table.features.sitting import Sitting
from halfsaid.table.frame import Frame
from halfsaid.table.honours import honours

MOST_NAMED = 3
EITHER_SIDE = 2


def outcome(table: TableView) -> Markup:
    seats = [seat for side in table.winners for seat in members(table, side)]
    if len(seats) == 1:
        return say("{name} wins!", name=name_of(table, seats[0]))
    if len(table.winners) == len(table.sides):
        return say("Everyone wins!")
    if len(seats) > MOST_NAMED:
        return say_counted("{n} player wins!", "{n} players win!", len(seats))
    return say("{names} win!", names=names_of(table, seats))


def over(frame: Frame) -> h.Node:
    table = frame.table
    has_album = bool(table.tales) and table.mode.has_pictures
    return h.div(".evening", data_album=has_album)[
        h.header[heading(outcome(table)), _best(frame.album)],
        menu_button(),
        _album(frame) if has_album else None,
        _honours(table),
        h.footer[
            quiet(_("Look back"), opens(LookBack), "book") if table.tales else None,
            quiet(_("New game"), Sitting.leave.tap()),
            _new_pictures(frame),
            primary(_("Play again"), Sitting.rematch.tap(), guarded=frame.guarded),
        ],
    ]


def _best(album: AlbumView) -> h.Node:
    if (best := album.best) is None:
        return None
    values = {"skill": _(SKILL_WORDS[best.skill]), "ours": best.ours, "theirs": best.theirs}
    return h.p(".best")[
        icon("star"),
        _("This is the pair’s best on {skill}: {ours} to {theirs}.", **values)
        if album.is_best
        else _("The pair’s best on {skill} is {ours} to {theirs}.", **values),
    ]


def _album(frame: Frame) -> h.Element:
    table, count = frame.table, len(frame.table.tales)
    middle = table.tales[min(frame.album.open_at or count, count) - 1]
    reach = min(EITHER_SIDE, (count - 1) // 2)

    def beside(steps: int) -> Round:
        return table.tales[(middle.number - 1 + steps) % count]

    def pegged(steps: int) -> h.Element:
        tale = beside(steps)
        then, card = table.during(tale), frame.library.card(card_of(tale))
        source = card and (card.small if steps else frame.library.picture(card.id))
        face = (
            card and h.img(src=source, alt=description(card), width=400, height=600),
            h.span(".words", dir="auto")[tale.clue and clue_words(tale.clue)],
            h.small[hare_of(then, tale.teller), h.span[name_of(then, tale.teller)]],
        )
        tap = (Album.turn_to if steps else Album.postcard).tap(tale.number)
        return h.li(id=f"tale-{tale.number}", data_steps=str(steps))[button(".paper", face, tap)]

    def arrow(steps: int, sign: str, label: str, key: str) -> h.Node:
        turn = Album.turn_to.tap(beside(steps).number)
        return round_button(sign, label, turn, id=f"album-{sign}", aria_keyshortcuts=key)

    spoken = middle.clue and not middle.clue.text
    return h.section(".album", aria_label=_("Our evening"))[
        h.ul(".line")[map(pegged, range(-reach, reach + 1))],
        h.div(".turning")[
            arrow(-1, "back", _("The clue before"), "ArrowLeft") if count > 1 else None,
            quiet(_("Type the clue"), Album.caption.tap(middle.number), id="caption")
            if spoken
            else None,
            quiet(
                _("Make a postcard"), Album.postcard.tap(middle.number), "picture", id="postcard"
            ),
            arrow(1, "next", _("The next clue"), "ArrowRight") if count > 1 else None,
        ],
    ]


def _honours(table: TableView) -> h.Element:
    given = honours(table)

    def person(seat: int) -> h.Element:
        title, why = honour_words(given[seat])
        return h.div[h.b[name_of(table, seat)], h.strong[title], h.small[why]]

    def place(side: int) -> h.Element:
        score, won = table.players[side].score, side in table.winners
        return h.li(
            data_hare=colour_of(table, side), data_score_of=side, data_points=score, data_winner=won
        )[
            hare_of(table, side),
            h.p[
                h.span(role="img", aria_label=_("Winner"))[icon("star")] if won else None,
                counted("{n} point", "{n} points", score),
            ],
            map(person, members(table, side)),
        ]

    return h.ol(".honours", aria_label=_("Standings"), data_many=len(given) > 6)[
        map(place, ranked(table))
    ]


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
