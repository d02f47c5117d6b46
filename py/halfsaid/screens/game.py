"""Which screen draws each moment of a game."""

from collections.abc import Callable

import htpy as h

from halfsaid.screens import board, curtain, middle, over, private, reveal, tally
from halfsaid.screens.announce import announcement
from halfsaid.screens.modes import voice_of
from halfsaid.screens.pieces import colour_of
from halfsaid.table.frame import Frame
from halfsaid.table.place import Screen


def _pair(frame: Frame) -> h.Node:
    from halfsaid.screens.pairing import pair

    return pair(frame)


def _collect(frame: Frame) -> h.Node:
    from halfsaid.screens.collect import collect

    return collect(frame)


# Each screen, and the layout that it shares with others.
GAME_SCREENS: dict[Screen, tuple[Callable[[Frame], h.Node], str]] = {
    "first": (middle.first, "meadow"),
    "handover": (curtain.handover, ""),
    "pair": (_pair, ""),
    "collect": (_collect, ""),
    "tell": (private.tell, "railed held"),
    "nominate": (middle.nominate, "meadow"),
    "decoy": (private.choose, "railed held"),
    "spread": (middle.spread, "laid-out"),
    "countdown": (middle.countdown, "laid-out"),
    "vote": (private.choose, "railed held"),
    "trap": (private.choose, "railed held"),
    "hand": (private.hand, "railed held"),
    "tally": (tally.tally, "railed"),
    "transcribe": (middle.transcribe, "meadow"),
    "thinking": (middle.thinking, "meadow"),
    "gather": (middle.gather, "meadow"),
    "reveal": (reveal.reveal, ""),
    "board": (board.board, ""),
    "over": (over.over, ""),
}


def in_our_words(frame: Frame) -> Frame:
    return frame._replace(table=voice_of(frame.table.mode).named(frame.table))


def game_screen(frame: Frame) -> tuple[h.Element, str]:
    """The screen, and what a screen reader is told of it."""
    screen, seat, _purpose = frame.place
    draw, usual_layout = GAME_SCREENS[screen]
    layout, content = voice_of(frame.table.mode).own_screen(frame) or (usual_layout, draw(frame))
    main = h.main(
        class_=layout,
        data_screen=screen,
        data_seat=seat,
        data_hare=None if seat is None else colour_of(frame.table, seat),
        data_solo=frame.solo,
        data_guard=frame.guarded,
    )
    return main[content], announcement(frame)
