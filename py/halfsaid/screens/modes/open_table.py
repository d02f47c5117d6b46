"""The words of the open table, and its wall: eight cards, one storyteller, one button."""

from collections.abc import Mapping
from typing import ClassVar

import htpy as h
from markupsafe import Markup

from halfsaid.engine.modes.open_table import OpenTable
from halfsaid.engine.numbers import CellKind
from halfsaid.engine.state import Award, Cards, Round
from halfsaid.engine.views import TableView
from halfsaid.screens.cards import spread_of
from halfsaid.screens.modes.base import Lesson
from halfsaid.screens.modes.storyteller import StorytellerVoice
from halfsaid.screens.pieces import (
    colour_of,
    hare_of,
    heading,
    markup,
    menu_button,
    name_length,
    name_of,
    primary,
    quiet,
)
from halfsaid.screens.words import _, later, say
from halfsaid.table.features.tally import TIMERS, Tallying
from halfsaid.table.frame import Frame


class OpenTableVoice(StorytellerVoice):
    mode = OpenTable
    presets: ClassVar[Mapping[str, tuple[str, str]]] = {
        "open": (later("Open table"), later("No secrets and no passing. Good for a class."))
    }
    lessons = (
        Lesson(
            "tell",
            later("Tell"),
            later("Eight cards lie face up. The storyteller thinks of one, and gives a clue."),
        ),
        Lesson(
            "vote",
            later("Show"),
            later("After the countdown everyone shows a number at once, the storyteller too."),
        ),
    )
    questions: ClassVar[Mapping[CellKind, str]] = {
        "card": later("Which card did {name} mean?"),
        "vote": later("Which number does {name} show?"),
    }
    seating = later("A seat may be a group. One with no name gets a number.")
    first_turn = later("Which one was it?")

    def turned(self, tale: Round) -> Cards:
        """There are no decoys."""
        return ()

    def cards_of(self, tale: Round, side: int) -> Cards:
        return tale.plays.get(side) or tale.votes.get(side, ())

    def reason(self, table: TableView, tale: Round, award: Award) -> Markup:
        if award.reason != "missed":
            return super().reason(table, tale, award)
        return say("Picked card {number}", number=tale.spread.index(tale.votes[award.seat][0]) + 1)

    def own_screen(self, frame: Frame) -> tuple[str, h.Node] | None:
        if frame.place.screen not in ("spread", "countdown"):
            return None
        table, now = frame.table, frame.round
        name = markup(h.b(data_length=name_length(table, now.teller))[name_of(table, now.teller)])
        return "open-wall", (
            menu_button(),
            spread_of(frame.library, now.spread),
            h.section(".teller", data_hare=colour_of(table, now.teller))[
                h.div(".medallion")[hare_of(table, now.teller)],
                heading(say("{name} tells", name=name)),
                self.demand_banner(now.demand),
                _countdown(frame) if frame.countdown else _thinking(frame),
            ],
            primary(_("Show now"), Tallying.show_hands.tap(), guarded=frame.guarded)
            if frame.countdown
            else primary(_("3, 2, 1, show!"), Tallying.start_voting.tap(), guarded=frame.guarded),
        )


def _countdown(frame: Frame) -> h.Element:
    number = h.b(f"#count-{frame.countdown}")[frame.countdown]
    return h.p(".countdown")[number, _("Get your fingers ready!")]


def _thinking(frame: Frame) -> h.Node:
    if left := frame.seconds_left:
        stop = quiet(
            _("Stop the timer"), Tallying.timer.tap(0), id="timer-0", aria_keyshortcuts="t"
        )
        return h.p(".time-left", role="timer")[left], h.div(".timers")[stop]
    timers = (
        quiet(
            _("{seconds} s to think", seconds=seconds),
            Tallying.timer.tap(seconds),
            id=f"timer-{index}",
            aria_keyshortcuts=None if index else "t",
        )
        for index, seconds in enumerate(TIMERS)
    )
    return h.p(".order")[_("Think of one card. Give a clue.")], h.div(".timers")[timers]
