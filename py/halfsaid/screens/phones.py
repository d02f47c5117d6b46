"""Choosing hands on phones, at the set-up or during a game, and what they cannot do."""

import htpy as h

from halfsaid.screens.pieces import check, hare_of, icon, name_of, quiet, sheet
from halfsaid.screens.words import _, counted
from halfsaid.table.features.phones import HandsOnPhones, WhosePhone
from halfsaid.table.features.setup import Home
from halfsaid.table.phones import rounds_a_scan
from halfsaid.table.view import View

FEW_ROUNDS = 5


def phones_switch(home: Home) -> h.Element:
    wanted = home.form.phones
    return h.div("#phones.phones")[
        check((icon("phone"), _("Hands on phones")), "phones", wanted),
        h.p(".hint.small", role="status")[_limits(home)] if wanted else None,
    ]


def _limits(home: Home) -> str:
    mode = home.form.mode
    if not mode.holds_hands:
        return _("This game keeps no hands on the device, so it needs no phones.")
    if not mode.plays_from_phones:
        return _("These rules cannot be played from phones, so the device will go round.")
    if home.has_own_deck:
        return own_cards()
    rounds = rounds_a_scan(home.form.rules, len(home.form.players), home.cards)
    if home.obstacle or rounds > FEW_ROUNDS:
        return _how()
    short = counted(
        "With so few cards, everyone scans again after {n} round. Add a deck.",
        "With so few cards, everyone scans again after {n} rounds. Add a deck.",
        rounds,
    )
    return f"{short} {_how()}"


def own_cards() -> str:
    return _("Your own decks are not on the phones, so the device will go round.")


def _how() -> str:
    return _(
        "Each player scans a code in private, or does without. Phones must be able to open "
        "this site once, and then need no network."
    )


def phones_dialog(dialog: WhosePhone, view: View) -> h.Element:
    table, phones = view.frame.table, view.frame.phones
    if dialog.own_cards:
        return sheet(_("Phones"), h.p[own_cards()])

    def row(seat: int) -> h.Element:
        label = _("Scan again") if seat in phones else _("Use a phone")
        return h.li[
            hare_of(table, seat),
            h.span(f"#phone-of-{seat}")[name_of(table, seat)],
            quiet(
                label,
                HandsOnPhones.scan_again.tap(seat),
                "phone",
                aria_describedby=f"phone-of-{seat}",
            ),
        ]

    people = (seat for seat in table.playing if not table.players[seat].computer)
    return sheet(_("Phones"), h.ul(".roster")[map(row, people)], h.p(".hint")[_how()])
