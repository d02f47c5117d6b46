"""In the middle of the table: who is still awaited, and the twelve symbols to tap."""

import htpy as h

from halfsaid.screens.clue import clue_slip
from halfsaid.screens.curtain import take_back
from halfsaid.screens.modes import voice_of
from halfsaid.screens.pieces import (
    button,
    colour_of,
    hare_of,
    heading,
    icon,
    menu_button,
    name_of,
    primary,
    problem,
    quiet,
)
from halfsaid.screens.symbols import SYMBOLS, symbol_name, symbol_picture
from halfsaid.screens.words import _, say
from halfsaid.table.features.collect import Collect, CollectView
from halfsaid.table.features.phones import HandsOnPhones
from halfsaid.table.frame import Frame


def collect(frame: Frame) -> h.Node:
    table, now, view = frame.table, frame.round, frame.collecting
    assert view
    telling = table.phase == "tell"
    seats = (now.teller,) if telling else now.adders
    return (
        h.header[
            _clue_field(frame) if telling else clue_slip(table, now),
            heading(h.span(aria_live="polite")[_question(frame, view)]),
            menu_button(),
        ],
        h.ul(".callers", data_count=len(seats))[(_caller(frame, view, s) for s in seats)],
        h.div(".word")[problem(view.problem or frame.clue_problem) or _hint(frame)],
        h.div(".keys", role="group", aria_label=_("Symbols"))[
            (
                button(
                    ".paper",
                    (symbol_picture(symbol), h.span[symbol_name(symbol)]),
                    Collect.symbol.tap(symbol),
                    data_symbol=str(symbol),
                    aria_pressed=str(symbol == view.first).lower(),
                )
                for symbol in range(len(SYMBOLS))
            )
        ],
        h.footer[
            quiet(_("Undo"), Collect.undo.tap(), "undo", disabled=not view.can_undo, id="undo"),
            # Always there, so that the keys above it stay where they are.
            quiet(
                _("Scan again"),
                HandsOnPhones.whose.tap()
                if view.caller is None
                else HandsOnPhones.scan_again.tap(view.caller),
                "phone",
            ),
            take_back(frame),
            _onward(frame, view),
        ],
    )


def _question(frame: Frame, view: CollectView) -> h.Node:
    if view.caller is None:
        return _("Whose card is ready?")
    name = h.b(data_hare=colour_of(frame.table, view.caller))[name_of(frame.table, view.caller)]
    if view.first is not None:
        return say("{name}: {symbol}, and then?", name=name, symbol=symbol_name(view.first))
    if frame.table.phase == "tell":
        return say("{name} tells", name=name)
    if view.caller in view.called:
        return say("{name}, and your second card?", name=name)
    return say("{name}, which symbols?", name=name)


def _hint(frame: Frame) -> h.Node:
    now = frame.round
    if frame.table.phase == "tell":
        words = _("Pick a card on your phone and give your clue. Then call out its two symbols.")
        return voice_of(frame.table.mode).demand_banner(now.demand) or h.p(".hint")[words]
    if now.terms.decoys > 1:
        return h.p(".hint")[_("Pick two cards on your phone. Tap your hare, then their symbols.")]
    return h.p(".hint")[_("Pick a card on your phone. Tap your hare, then its two symbols.")]


def _clue_field(frame: Frame) -> h.Node:
    if frame.round.demand in ("sung", "mimed"):
        return None
    typed = frame.table.needs_typed_clue
    return h.label(".paper.slip")[
        h.span[_("The clue")],
        h.textarea(
            "#clue",
            name="clue",
            rows=1,
            dir="auto",
            translate="no",
            enterkeyhint="done",
            autocomplete="off",
            placeholder=_("Type it for the computers") if typed else _("Say it, or type it"),
        )[f"\n{frame.clue.text}"],
    ]


def _caller(frame: Frame, view: CollectView, seat: int) -> h.Element:
    table = frame.table
    who = h.span(".who-is")[hare_of(table, seat), h.b[name_of(table, seat)]]
    if seat in view.awaited:
        tile = button(
            "",
            (who, h.span(".place")[_awaited(view, seat)]),
            Collect.listen_to.tap(seat),
            data_awaited=str(seat),
            aria_pressed=str(seat == view.caller).lower(),
        )
    elif any(seat == waiter for waiter, _task in table.waiting):
        tile = h.div[who, h.span(".place")[icon("bot"), h.small[_("Waiting")]]]
    else:
        done = h.span(".place.in", role="img", aria_label=_("Played"))[icon("check")]
        again = _("Let {name} choose again", name=table.players[seat].name)
        retake = button("", (who, done), Collect.take_back.tap(seat), aria_label=again)
        tile = retake if seat in view.retakers else h.div[who, done]
    return h.li(id=f"caller-{seat}", data_hare=colour_of(table, seat))[tile]


def _awaited(view: CollectView, seat: int) -> h.Node:
    if seat != view.caller:
        return icon("check" if seat in view.called else "phone"), h.small[_("Waiting")]
    blank = h.i(aria_hidden="true")["?"]
    return (blank if view.first is None else h.i(".paper")[symbol_picture(view.first)]), blank


def _onward(frame: Frame, view: CollectView) -> h.Element:
    if frame.table.phase == "tell":
        ready = bool(view.called) and not frame.clue_problem
        return primary(_("Tell it"), Collect.play.tap(), guarded=frame.guarded, ready=ready)
    awaited = view.awaited
    after = 0 if view.caller is None else awaited.index(view.caller) + 1
    seat = awaited[after % len(awaited)]
    tap, ready = Collect.listen_to.tap(seat), seat != view.caller
    return primary(_("Next player"), tap, guarded=frame.guarded, ready=ready)
