"""The board between rounds: the track, the standings, and how near the end is."""

import htpy as h
from markupsafe import Markup

from halfsaid.engine.views import TableView
from halfsaid.screens.modes import voice_of
from halfsaid.screens.pieces import (
    hare_of,
    heading,
    icon,
    menu_button,
    name_of,
    primary,
    sheet,
    side_name,
)
from halfsaid.screens.reminder import scoring_list
from halfsaid.screens.track import track
from halfsaid.screens.words import _, counted, say
from halfsaid.table.features.reveal import Reveal
from halfsaid.table.frame import Frame


def ranked(table: TableView) -> list[int]:
    return sorted(table.sides, key=lambda side: -table.players[side].score)


def _lead(table: TableView) -> Markup:
    first, second = ranked(table)[:2]
    if table.players[first].score == table.players[second].score:
        return say("Neck and neck")
    return say("In the lead: {name}", name=side_name(table, first))


def nearness(table: TableView) -> str:
    if table.ending:
        return _("That was the last round.")
    parts = []
    if target := table.rules.target:
        to_go = target - max(table.players[side].score for side in table.sides)
        parts.append(counted("{n} point to the finish.", "{n} points to the finish.", to_go))
    if left := table.rounds_left:
        parts.append(counted("{n} round left.", "{n} rounds left.", left))
    return " ".join(parts)


def _standings(table: TableView, *, marked: bool) -> h.Element:
    """`marked` adds the page contract's attributes, which may stand only once on a page."""
    best = table.players[ranked(table)[0]].score

    def row(side: int) -> h.Element:
        player, gain = table.players[side], table.tales[-1].gain(side) if table.tales else 0
        return h.li(
            data_score_of=side if marked else None,
            data_points=player.score if marked else None,
            data_leads=0 < player.score == best,
        )[
            hare_of(table, side),
            h.span[
                side_name(table, side),
                h.i[" ", _("sitting out")] if player.presence == "resting" else None,
            ],
            " ",
            h.small[f"+{gain}"] if gain else None,
            " ",
            h.b[player.score],
        ]

    count = len(table.sides)
    return h.ol(".standings", aria_label=_("Standings"), data_many=count > 6)[
        map(row, ranked(table))
    ]


def board(frame: Frame) -> h.Node:
    table, now = frame.table, frame.round
    onward = (
        say("Who won?")
        if table.ending
        else say("{name} tells next", name=name_of(table, now.teller))
    )
    return (
        track(table, hopping=frame.hopping),
        h.section(".side")[
            h.header[
                heading(
                    h.span[_("After round {number}", number=len(table.tales))],
                    " ",
                    h.b[_lead(table)],
                ),
                menu_button(),
            ],
            h.p(".nearness")[nearness(table)],
            _standings(table, marked=True),
            h.section(".paper.slip.scoring")[
                h.h2[_("How to score")], scoring_list(table.mode, table.terms)
            ],
            None if table.ending else voice_of(table.mode).demand_banner(now.demand),
            None
            if table.ending or frame.holder is None
            else h.p(".look-away")[icon("hide"), _("Cards come next. Everyone else, look away!")],
            primary(onward, Reveal.next_round.tap(), guarded=frame.guarded),
        ],
    )


def board_sheet(table: TableView) -> h.Element:
    return sheet(
        _("The board"),
        track(table, hopping=False),
        h.div[
            h.p(".nearness")[nearness(table)],
            _standings(table, marked=False),
            h.div(".parting")[scoring_list(table.mode, table.terms)],
        ],
        style="board",
    )
