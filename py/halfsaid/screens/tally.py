"""Tapping numbers in: the votes of a show of hands, or a round played with real cards."""

from itertools import groupby

import htpy as h

from halfsaid.screens.cards import slot, table_of
from halfsaid.screens.clue import clue_slip
from halfsaid.screens.modes import voice_of
from halfsaid.screens.pieces import (
    button,
    hare_of,
    heading,
    menu_button,
    name_of,
    primary,
    problem,
    quiet,
)
from halfsaid.screens.words import _, later, say
from halfsaid.table.features.tally import Tallying
from halfsaid.table.frame import Frame, TallyView
from halfsaid.table.tally import missing

# For each kind of cell: the question, and its short label.
CELLS = {
    "card": (later("Which card did {name} play?"), later("played")),
    "vote": (later("Which card did {name} vote for?"), later("voted")),
    "second-vote": (later("Which card got {name}’s second vote?"), later("also")),
    "trap": (later("Which card is {name}’s trap?"), later("trap")),
}


def question(frame: Frame) -> h.Node:
    assert frame.tally
    tally, cells = frame.tally.tally, frame.tally.cells
    if tally.cursor >= len(cells):
        return _("All in. Tap a number to correct it.")
    seat, kind = cells[tally.cursor]
    asked = voice_of(frame.table.mode).questions.get(kind, CELLS[kind][0])
    return say(asked, name=name_of(frame.table, seat))


def tally(frame: Frame) -> h.Node:
    table, view = frame.table, frame.tally
    assert view
    number, places, cursor = view.tally
    correcting = number <= len(table.tales)
    entry = places[cursor] if cursor < len(places) else None
    voice, asked = voice_of(table.mode), view.cells[cursor] if cursor < len(places) else None
    now = table.tales[number - 1] if correcting else frame.round
    spread = [voice.picture(card) for card in now.spread] or [""] * view.spread
    if table.mode.holds_hands and not correcting:
        title = say("Show your numbers!")
    else:
        title = say("Round {number}: {name} tells", number=number, name=name_of(table, view.teller))
    slots = [
        slot(frame.library, card, number=n + 1, pressed=n == entry, place=Tallying.place.tap(n))
        for n, card in enumerate(spread)
    ]
    one_each = len({cell.seat for cell in view.cells}) == len(view.cells)
    return (
        h.header(".who")[heading(title), menu_button()],
        table_of(slots),
        h.section(".ask")[
            clue_slip(table, now) or (None if correcting else voice.demand_banner(now.demand)),
            h.p(".question", aria_live="polite", data_asked=asked and str(asked.seat))[
                question(frame)
            ],
            quiet(
                _("No second vote"), Tallying.one_vote.tap(), id="one-vote", aria_keyshortcuts="-"
            )
            if asked and asked.kind == "second-vote"
            else None,
            problem(view.problem),
            h.ul(".entries", data_kind="hands" if one_each else "boxed")[_rows(frame, view)],
            quiet(_("Leave it as it was"), Tallying.keep_round.tap()) if correcting else None,
        ],
        primary(
            _("Correct the round") if correcting else _("Show the points"),
            Tallying.submit.tap(),
            guarded=frame.guarded,
            ready=not missing(view.tally, view.cells),
        ),
    )


def _rows(frame: Frame, view: TallyView) -> list[h.Element]:
    table, (_number, places, cursor) = frame.table, view.tally

    def cell(index: int) -> h.Element:
        seat, kind = view.cells[index]
        place = places[index]
        label = (
            h.span(".sr-only")[name_of(table, seat), " "],
            h.small[_(CELLS[kind][1])],
            " ",
            h.b["–" if place is None else place + 1],
        )
        current = "true" if index == cursor else None
        return button(
            ".cell",
            label,
            Tallying.cell.tap(index),
            id=f"cell-{index}",
            aria_current=current,
            aria_keyshortcuts="Backspace" if index == cursor - 1 else None,
        )

    by_seat = groupby(range(len(view.cells)), key=lambda index: view.cells[index].seat)
    return [
        h.li[hare_of(table, seat), h.span[name_of(table, seat)], [cell(index) for index in indexes]]
        for seat, indexes in by_seat
    ]
