"""The last beat of a reveal: each side's points, with the reason for every one."""

import htpy as h
from markupsafe import Markup

from halfsaid.engine.state import Award, Round
from halfsaid.engine.views import TableView
from halfsaid.screens.cards import slot, thumbnail
from halfsaid.screens.modes import voice_of
from halfsaid.screens.pieces import colour_of, hare_of, name_length, side_name
from halfsaid.screens.words import _, counted, say
from halfsaid.table.library import Library

MOST_IN_A_ROW = 6


def _in_order(table: TableView, tale: Round) -> list[int]:
    """The storyteller's side first, and then round the table."""
    return list(
        dict.fromkeys(
            (
                tale.sides[tale.teller],
                *(tale.sides[s] for s in tale.seats),
                *tale.sides,
                *table.sides,
            )
        )
    )


def _awards_of(tale: Round, side: int) -> list[Award]:
    return [award for award in tale.awards if tale.sides[award.seat] == side]


def _rows(table: TableView, tale: Round) -> list[int]:
    """Whoever has left keeps a row only if they had a hand in the round."""
    played = {tale.sides[seat] for seat in (*tale.plays, *tale.votes)}
    return [side for side in _in_order(table, tale) if side in table.sides or side in played]


def points_list(table: TableView, tale: Round, library: Library) -> h.Element:
    voice, drawn = voice_of(table.mode), set[str]()
    cards = {side: voice.cards_of(tale, side) for side in _rows(table, tale)}

    def picture(card: str) -> h.Element:
        face, number = voice.picture(card), tale.spread.index(card) + 1
        # The page contract names each card once.
        again = h.div(".card")[thumbnail(library, face)], h.b(".number")[number]
        inside = again if card in drawn else slot(library, face, number=number)
        drawn.add(card)
        return h.div(".slot", data_climax=card == voice.climax(tale))[inside]

    def row(side: int) -> h.Element:
        awards, gain, score = _awards_of(tale, side), tale.gain(side), table.players[side].score
        telling, counts = side == tale.sides[tale.teller], side in table.sides
        return h.li(data_hare=colour_of(table, side), data_cards=len(cards[side]))[
            h.div(".theirs")[[picture(card) for card in cards[side]]],
            h.h2(data_length=name_length(table, side))[
                hare_of(table, side),
                h.span[side_name(table, side)],
                h.i[_("told")] if telling else None,
            ],
            h.ul(".reasons", data_several=len(awards) > 1)[
                (
                    h.li(data_zero=not award.points)[
                        h.b[_signed(award.points)], " ", voice.reason(table, tale, award)
                    ]
                    for award in awards
                ),
                None
                if awards
                else h.li[_("Sat this round out") if not cards[side] else _("No points")],
            ],
            h.p(".gain")[
                h.strong(".points", data_zero=not gain)[_signed(gain)],
                " ",
                h.span(data_score_of=side, data_points=score)[
                    say("{score} in all", score=Markup(h.em[score]))
                ]
                if counts
                else None,
            ],
        ]

    units = sum(max(1, len(theirs)) for theirs in cards.values())
    return h.div("#ledger.ledger")[
        h.ol(data_sides=len(cards), data_units=units, data_rows=1 + (units > MOST_IN_A_ROW))[
            map(row, cards)
        ]
    ]


def _signed(points: int) -> str:
    return f"+{points}" if points else "0"


def points_in_words(table: TableView, tale: Round) -> list[str]:
    lines, voice = [], voice_of(table.mode)
    for side in _rows(table, tale):
        name, score = side_name(table, side).striptags(), table.players[side].score
        for award in _awards_of(tale, side):
            lines.append(
                f"{name} {_signed(award.points)}: {voice.reason(table, tale, award).striptags()}."
            )
        lines.append(counted("{name}: {n} point.", "{name}: {n} points.", score, name=name))
    return lines
