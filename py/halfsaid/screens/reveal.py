"""The reveal: who played and who voted for each card, and the reason for every point."""

from collections.abc import Iterator

import htpy as h
from markupsafe import Markup

from halfsaid.engine.state import Award, Round
from halfsaid.engine.views import TableView
from halfsaid.screens.board import board_sheet
from halfsaid.screens.cards import slot
from halfsaid.screens.clue import clue_slip
from halfsaid.screens.modes import voice_of
from halfsaid.screens.over import tales_sheet
from halfsaid.screens.pieces import (
    colour_of,
    hare_of,
    heading,
    menu_button,
    name_of,
    primary,
    quiet,
    side_name,
)
from halfsaid.screens.remarks import remark_line
from halfsaid.screens.words import _, say
from halfsaid.table.features.reveal import Board, LookBack, Reveal
from halfsaid.table.features.tally import Tallying
from halfsaid.table.frame import Frame
from halfsaid.table.view import View

MOST_IN_A_ROW = 6


def board_dialog(_dialog: Board, view: View) -> h.Element:
    return board_sheet(view.frame.table)


def tales_dialog(_dialog: LookBack, view: View) -> h.Element:
    return tales_sheet(view.frame.table, view.library)


def reveal(frame: Frame) -> h.Node:
    tale = frame.table.tales[-1]
    frame = frame._replace(table=frame.table.during(tale))
    table, homes = frame.table, _homes(tale)
    unseen = [side for side in table.sides if side not in homes]
    layout = "row" if len(tale.spread) <= MOST_IN_A_ROW else "tiles"
    return (
        h.header(".banner")[
            heading(voice_of(table.mode).verdict(table, tale)),
            clue_slip(table, tale),
            menu_button(),
        ],
        h.ol(".results", data_count=len(tale.spread), data_layout=layout, data_action="beat")[
            (_result(frame, tale, card, homes) for card in tale.spread)
        ],
        h.footer(".foot")[
            h.ul(".asides")[
                (remark_line(table, remark) for remark in frame.remarks),
                (h.li[side_name(table, side), _total(table, tale, side)] for side in unseen),
            ],
            quiet(_("Correct"), Tallying.correct.tap(tale.number), "undo")
            if table.can_correct(tale)
            else None,
            primary(_("Hop along"), Reveal.hop.tap(), guarded=frame.guarded),
        ],
    )


def _homes(tale: Round) -> dict[int, str]:
    """The card under which each side's total stands: its first, or the storyteller's."""
    owners = tale.owners
    homes = {tale.sides[owners[card]]: card for card in reversed(tale.spread) if card in owners}
    if told := tale.told_card:
        homes[tale.sides[tale.teller]] = told
    return homes


def _result(frame: Frame, tale: Round, card: str, homes: dict[int, str]) -> h.Element:
    table, owner = frame.table, tale.owners.get(card, tale.teller)
    side, told, trap = tale.sides[owner], card == tale.told_card, card == tale.trap
    tag = _("Storyteller’s card") if told else _("The trap") if trap else ""
    voters = [seat for seat, cards in tale.votes.items() if card in cards]
    first_of_owner = card == min(tale.plays[owner], key=tale.spread.index)
    awards = [
        award
        for award in tale.awards
        if (first_of_owner and award.seat == owner)
        # A partner who only voted has no card, so their points go under the team's.
        or (award.seat not in tale.plays and homes.get(tale.sides[award.seat]) == card)
    ]
    picture = voice_of(table.mode).picture(card)
    return h.li(".result", data_hare=colour_of(table, owner), data_told=told, data_trap=trap)[
        h.div(".slot")[slot(frame.library, picture, number=tale.spread.index(card) + 1, tag=tag)],
        h.p(".votes", data_count=len(voters))[
            h.span(".none")[_("Votes:") if voters else _("No votes")],
            (h.span(".voter")[hare_of(table, s), h.b[name_of(table, s)], " "] for s in voters),
        ],
        h.div(".ledger")[
            h.h2[hare_of(table, owner), h.span[say("{name}’s card", name=name_of(table, owner))]],
            h.ul[_lines(table, tale, awards)] if awards else None,
            _total(table, tale, side) if homes[side] == card and side in table.sides else None,
        ],
    ]


def _lines(table: TableView, tale: Round, awards: list[Award]) -> Iterator[h.Element]:
    for award in awards:
        yield h.li(data_zero=not award.points)[
            h.b[f"+{award.points}" if award.points else "0"],
            " ",
            h.span[voice_of(table.mode).reason(table, tale, award)],
        ]


def _total(table: TableView, tale: Round, side: int) -> h.Element:
    score = table.players[side].score
    shown = Markup(h.b[score])
    return h.p(".total", data_score_of=side, data_points=score)[
        say("Hops to {score}", score=shown)
        if tale.gain(side)
        else say("Stays on {score}", score=shown)
    ]
