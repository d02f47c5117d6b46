"""A phone's screens: the hand, the symbols to call out, and the dial."""

import htpy as h

from halfsaid.engine.rules import LARGEST_SPREAD
from halfsaid.screens.cards import description, slot, table_of
from halfsaid.screens.pieces import (
    button,
    confirmation,
    hare,
    heading,
    icon,
    primary,
    problem,
    quiet,
    round_button,
    sheet,
    strong,
    title,
    typed,
)
from halfsaid.screens.preferences import language_button
from halfsaid.screens.symbols import symbol_name, symbol_picture
from halfsaid.screens.viewer import Row, viewer
from halfsaid.screens.words import _, later, say
from halfsaid.table.controls import CLOSE, opens
from halfsaid.table.features.pocket import Closer, Hand, Pocket, PocketMenu, PuttingAway, Waiting
from halfsaid.table.symbols import Pair
from halfsaid.table.view import View

# Upside down, each of these reads as the other.
UNDERLINED = (6, 9)


def _header(hand: Hand, words: str, *tools: h.Node) -> h.Element:
    name = h.b[typed(hand.link.name)]
    return h.header(data_hare=hand.link.hare)[
        hare(hand.link.hare),
        heading(say(words, name=name)),
        tools,
        round_button("menu", _("Menu"), opens(PocketMenu), id="menu"),
    ]


def _play_label(hand: Hand) -> str:
    if len(hand.chosen) > 1:
        return _("Play them")
    return _("Tell it") if hand.chosen and hand.link.decoys > 1 else _("Play it")


def _pocket_hint(hand: Hand) -> h.Node:
    if len(hand.cards) < hand.link.hand:
        return h.p(".order")[_("Your pile has run out. After this round, scan again at the table.")]
    if hand.link.decoys > 1:
        return h.p(".hint")[_("Pick one card to tell, or two as decoys.")]
    return None


def pocket_page(hand: Hand, view: View) -> tuple[str, h.Node]:
    hidden, single = hand.held.hidden, hand.link.decoys == 1
    slots = [
        slot(view.library, card, pressed=card in hand.chosen, place=Pocket.pick.tap(card))
        for card in hand.cards
    ]
    show = (h.span(".face-down")[h.i, h.i, h.i], h.b[_("Show my cards")])
    hide = round_button(
        "hide",
        _("Hide my cards"),
        Pocket.hide.tap(not hidden),
        aria_pressed=str(hidden).lower(),
        id="hide",
    )
    ready, in_viewer = bool(hand.chosen), single and isinstance(view.dialog, Closer)
    return "pocket", (
        _header(hand, later("{name}’s cards"), quiet(_("Vote"), Pocket.go.tap("dial")), hide),
        h.div(".table")[button(".hidden-hand", show, Pocket.hide.tap(False))]
        if hidden
        else table_of(slots, tap_opens=single),
        _pocket_hint(hand),
        None
        if in_viewer
        else primary(_play_label(hand), Pocket.play.tap(), guarded=view.guarded, ready=ready),
    )


def closer_dialog(dialog: Closer, view: View) -> h.Element:
    hand, card = view.main, dialog.card
    assert isinstance(hand, Hand)
    if hand.link.decoys == 1:
        answer = primary(_("Play it"), Pocket.play.tap(), guarded=False)
    else:
        label = _("Put it back") if card in hand.chosen else _("Choose this")
        answer = button(".primary", h.span[label], Pocket.pick.tap(card))
    whose = say("{name}’s cards", name=typed(hand.link.name))
    return viewer(view.library, card, Row(hand.cards, chosen=hand.chosen), whose, answer=answer)


def _call(pair: Pair) -> h.Element:
    first, second = (
        h.p(".paper", data_symbol=str(symbol))[symbol_picture(symbol), h.b[symbol_name(symbol)]]
        for symbol in pair
    )
    # Translators: between two symbols, as in "Owl, then umbrella".
    return h.li[first, h.span(".then")[_("then")], second]


def code_page(hand: Hand, view: View) -> tuple[str, h.Node]:
    def face(card: str) -> h.Node:
        if not hand.peeking:
            return h.i
        return h.img(src=view.library.picture(card), alt=description(view.library.card(card)))

    words = _("Tap to hide") if hand.peeking else _("Tap to peek")
    played = _("Your cards") if len(hand.calls) > 1 else _("Your card")
    peek = ([face(card) for card, _pair in hand.calls], h.span[h.b[played], " ", h.small[words]])
    return "pocket", (
        _header(hand, later("{name}, call out")),
        h.ol(".calls")[(_call(pair) for _card, pair in hand.calls)],
        h.div(".played")[
            button(".peek", peek, Pocket.peek.tap()), quiet(_("Undo"), Pocket.undo.tap(), "undo")
        ],
        primary(_("Now vote"), Pocket.go.tap("dial"), guarded=view.guarded),
    )


def dial_page(hand: Hand, view: View) -> tuple[str, h.Node]:
    chosen, numbers = sorted(hand.held.numbers), hand.numbers
    if chosen:
        advice = _("Lay it face down until the countdown ends.")
    elif hand.link.votes > 1:
        advice = _("You may vote for two cards. One right vote alone earns 1 more.")
    else:
        advice = _("Tap the number of the storyteller’s card. If you told, go back to your cards.")
    keys = [
        button(
            "",
            str(number),
            Pocket.dial.tap(number),
            data_number=number,
            aria_pressed=str(number in chosen).lower(),
            aria_keyshortcuts=str(number % 10) if number <= 10 else None,
        )
        for number in numbers
    ]
    if len(numbers) < LARGEST_SPREAD:
        keys.append(button("", icon("plus"), Pocket.add_number.tap(), aria_label=_("More numbers")))
    return "pocket", (
        _header(hand, later("{name}’s vote")),
        h.div(".dial", data_hare=hand.link.hare)[
            h.div(".shown", data_digits=len("".join(map(str, chosen))), data_count=len(chosen))[
                [h.b(data_underlined=n in UNDERLINED)[n] for n in chosen] or h.b(".unset")["?"]
            ],
            h.p[advice],
        ],
        h.div(".numbers", role="group", aria_label=_("Your vote"), data_count=len(keys))[keys],
        primary(_("Back to my cards"), Pocket.go.tap("pocket"), guarded=view.guarded),
    )


def opening_page(_waiting: Waiting, _view: View) -> tuple[str, h.Node]:
    return "meadow", h.header[title(), h.p[_("Getting ready…")]]


def bad_link_page(waiting: Waiting, view: View) -> tuple[str, h.Node]:
    away = waiting.problem and waiting.problem.cause == "hand-away"
    label = _("Back to my cards") if waiting.has_hand else _("Close")
    leave, retry = (label, Pocket.leave_link.tap()), (_("Try again"), Pocket.retry.tap())
    return "meadow", (
        h.header[heading(_("These cards cannot be opened")), problem(waiting.problem)],
        h.div,
        h.footer[
            quiet(*leave) if away else None,
            primary(*(retry if away else leave), guarded=view.guarded),
        ],
    )


def pocket_menu_dialog(_dialog: PocketMenu, view: View) -> h.Element:
    assert isinstance(view.main, Hand)
    played = (
        quiet(_("Show my last symbols"), Pocket.go.tap("code"), "say"),
        quiet(_("Undo my last card"), Pocket.undo.tap(), "undo"),
    )
    return sheet(
        _("Menu"),
        h.div(".choices")[played if view.main.calls else None, language_button(view.languages)],
        h.p(".hint")[_("If this phone and the table disagree, scan again at the table.")],
        h.div(".choices.parting")[quiet(_("Put these cards away"), opens(PuttingAway), "door")],
    )


def put_away_dialog(_dialog: PuttingAway, _view: View) -> h.Element:
    return confirmation(
        _("Put these cards away?"),
        _("This phone will forget them. The table keeps them, and you can scan again there."),
        quiet(_("Play on"), CLOSE),
        strong(_("Put these cards away"), Pocket.put_away.tap()),
    )
