"""The viewer: one card at full size, a strip of its neighbours, and what can be done with it."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from halfsaid.engine.state import Round
from halfsaid.engine.views import RoundView
from halfsaid.screens import private
from halfsaid.screens.album import sayings_list
from halfsaid.screens.cards import deck_name, description
from halfsaid.screens.clue import clue_slip
from halfsaid.screens.pieces import button, icon, markup, round_button
from halfsaid.screens.words import _, forget_on_change
from halfsaid.table.controls import CLOSE
from halfsaid.table.features.gallery import Hanging
from halfsaid.table.features.turns import CHOOSING, Turns
from halfsaid.table.features.viewer import Viewer, Zoom
from halfsaid.table.frame import Frame
from halfsaid.table.library import Library, deck_key
from halfsaid.table.view import View

MOST_IN_STRIP = 15


class Row(NamedTuple):
    """The cards that the viewer leafs through."""

    cards: Sequence[str]
    numbered: bool = False
    chosen: Collection[str] = ()
    barred: Collection[str] = ()


def zoom_dialog(dialog: Zoom, view: View) -> h.Element:
    card, library = dialog.card, view.library
    if not isinstance(view.main, Frame):
        deck = library.decks.get(deck_key(card))
        said = sayings_list(view.main.said) if isinstance(view.main, Hanging) else None
        row = Row([*deck.cards] if deck else [])
        return viewer(library, card, row, deck and deck_name(deck), more=said)
    frame, screen = view.main, view.place.screen
    table, tally = frame.table, frame.tally
    if screen == "hand" and not dialog.round_number:
        row = Row(private.cards_held(frame))
        return viewer(library, card, row, _("Your cards"), clue=clue_slip(table, table.round))
    if screen in CHOOSING and not dialog.round_number:
        return _choosing(frame, dialog)
    number = dialog.round_number or (tally.tally.number if tally and screen == "tally" else 0)
    now: Round | RoundView | None
    if 0 < number <= len(table.tales):
        now = table.tales[number - 1]
    elif screen in ("spread", "countdown", "tally"):
        now = frame.round
    else:
        now = next((tale for tale in reversed(table.tales) if card in tale.spread), None)
    if now is None or card not in now.spread:
        return viewer(library, card, Row([]), None)
    title = _("Card {number}", number=now.spread.index(card) + 1)
    return viewer(library, card, Row(now.spread, numbered=True), title, clue=clue_slip(table, now))


def _choosing(frame: Frame, dialog: Zoom) -> h.Element:
    card, choice = dialog.card, private.choice_of(frame)
    row = Row(choice.among, frame.place.screen in ("vote", "trap"), frame.chosen, choice.barred)
    if card in choice.barred:
        label, sign = _("Your card"), "no"
    elif dialog.deciding:
        label, sign = private.confirmation(frame, _("Choose this")), "check"
    else:
        label, sign = (_("Put it back"), "x") if card in row.chosen else (_("Choose this"), "check")
    ready = private.can_confirm(frame) if dialog.deciding else card not in choice.barred
    answer = button(
        "#choose.primary",
        (h.span[label], icon(sign)),
        Turns.confirm.tap() if dialog.deciding else Turns.pick.tap(card),
        data_primary=dialog.deciding,
        disabled=not ready,
        data_unready=not ready,
    )
    telling = dialog.deciding and frame.place.screen == "tell"
    return viewer(
        frame.library,
        card,
        row,
        private.task_of(frame),
        clue=clue_slip(frame.table, frame.round),
        answer=answer,
        more=(private.hint_of(frame), private.clue_entry(frame)) if telling else None,
    )


def viewer(
    library: Library,
    card: str,
    row: Row,
    title: h.Node,
    *,
    clue: h.Node = None,
    answer: h.Node = None,
    more: h.Node = None,
) -> h.Element:
    """`answer` is a button that goes between the arrows, and `more` goes above them."""
    cards = row.cards if card in row.cards else [card]
    at, shown = cards.index(card), library.card(card)
    before, after = cards[at - 1], cards[(at + 1) % len(cards)]

    def arrow(sign: str, label: str, to: str, key: str) -> h.Node:
        if to == card:
            return None
        neighbour = library.card(to)
        named = {"id": f"view-{sign}", "aria_keyshortcuts": key}
        ahead = neighbour and neighbour.image
        return round_button(sign, label, Viewer.turn_to.tap(to), data_ahead=ahead, **named)

    return h.div(".viewer")[
        h.header[
            round_button("x", _("Close"), CLOSE),
            h.div(".paper.slip.brief")[
                h.h2("#dialog-title", tabindex="-1")[title or _("A closer look")], clue
            ],
        ],
        h.div(".stage", aria_live="polite")[
            shown
            and h.div(".picture", id=f"view-{card}")[
                h.img(src=shown.image, alt=description(shown), draggable="false"),
                # It is on the device already, and stands in while the large one comes.
                h.img(".rough", src=shown.small, alt=""),
            ]
        ],
        _strip(library, row, at) if len(cards) > 1 else None,
        h.div(".ask")[more] if more else None,
        h.footer[
            arrow("left", _("Previous card"), before, "ArrowLeft"),
            answer or h.p(".place")[f"{at + 1} / {len(cards)}"],
            arrow("right", _("Next card"), after, "ArrowRight"),
        ],
    ]


def _strip(library: Library, row: Row, at: int) -> h.Element:
    first = max(0, min(at - MOST_IN_STRIP // 2, len(row.cards) - MOST_IN_STRIP))
    thumbs = (
        _thumb(
            card,
            known.small,
            index + 1,
            row.numbered,
            index == at,
            "no" if card in row.barred else "check" if card in row.chosen else "",
        )
        for index, card in enumerate(row.cards[first : first + MOST_IN_STRIP], first)
        if (known := library.card(card))
    )
    return h.ol(".strip")[thumbs]


@lru_cache(maxsize=64)
def _thumb(card: str, source: str, number: int, numbered: bool, shown: bool, sign: str) -> Markup:
    face = (
        h.img(src=source, alt="", draggable="false"),
        h.b[number] if numbered else None,
        sign and icon(sign),
    )
    thumb = button(
        ".thumb",
        face,
        Viewer.turn_to.tap(card),
        aria_label=_("Card {number}", number=number),
        aria_current="true" if shown else None,
        data_sign=sign or None,
    )
    return markup(h.li(id=f"thumb-{number}")[thumb])


forget_on_change.append(_thumb.cache_clear)
