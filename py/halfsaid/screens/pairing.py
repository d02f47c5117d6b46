"""Behind the curtain: the code that puts a hand on a phone."""

import re

import htpy as h

from halfsaid.screens.curtain import roll_of_phones, valance
from halfsaid.screens.phones import own_cards
from halfsaid.screens.pieces import (
    colour_of,
    hare_of,
    heading,
    icon,
    menu_button,
    name_of,
    primary,
    quiet,
)
from halfsaid.screens.words import _, say
from halfsaid.table.features.loader import Loader
from halfsaid.table.features.pairing import QR, CodeView, Pairs
from halfsaid.table.features.phones import HandsOnPhones
from halfsaid.table.frame import Frame

ONLY_HERE = r"https?://(localhost|127\.[0-9.]+|\[::1\])[:/]"


def pair(frame: Frame) -> h.Node:
    table, seat, code = frame.table, frame.place.seat, frame.code
    assert code
    assert seat is not None
    ready = bool(code.link) and code.drawable
    return (
        valance(colour_of(table, seat)),
        h.div(".corner")[menu_button()],
        h.header[
            h.div(".duo")[
                h.div(".medallion")[hare_of(table, seat)],
                h.div(".handset")[(h.i for _card in range(6))],
            ],
            heading(say("{name}, scan this with your phone", name=name_of(table, seat))),
            h.p[_("Whoever scans it sees your cards. Everyone else, look away!")],
            _only_here() if re.match(ONLY_HERE, code.link) else None,
        ],
        _code(code) if ready else h.div(".qr.paper", role="status")[_missing(code)],
        quiet(_("No phone"), HandsOnPhones.do_without.tap(), "no"),
        primary(_("I see my cards"), Pairs.scanned.tap(), guarded=frame.guarded, ready=ready),
        roll_of_phones(frame),
    )


def _only_here() -> h.Element:
    words = _(
        "Phones cannot open this address. Use a public one, or start the game with {option} and "
        "open the network address that it prints.",
        option="--host 0.0.0.0",
    )
    return h.p(".only-here")[icon("warn"), words]


def _code(code: CodeView) -> h.Element:
    from halfsaid.screens.qr import qr_code

    label = _("The QR code that opens your cards")
    return h.div(".qr", role="img", aria_label=label, data_hand_link=code.link)[qr_code(code.link)]


def _missing(code: CodeView) -> h.Node:
    if not code.link:
        return h.p[own_cards()]
    if not code.failed:
        return h.p[_("Getting ready…")]
    failed = _("Part of the game did not load. Check the connection.")
    return h.p[failed], quiet(_("Try again"), Loader.retry.tap(QR))
