"""The set-up's switch for hands on phones, and what it cannot do."""

import htpy as h

from halfsaid.screens.pieces import check, icon
from halfsaid.screens.words import _
from halfsaid.table.features.setup import Home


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
        return _("Your own decks are not on the phones, so the device will go round.")
    return _(
        "Each player scans a code in private, or does without. Phones must be able to open "
        "this site once, and then need no network."
    )
