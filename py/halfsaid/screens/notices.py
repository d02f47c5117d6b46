"""Messages above the screen, which never block the game, and the screen for a crash."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import htpy as h

from halfsaid.screens.pieces import heading, primary, quiet, round_button, typed
from halfsaid.screens.refusals import why
from halfsaid.screens.words import _, later, say
from halfsaid.table.controls import RETRY_PICTURES, Tap
from halfsaid.table.features.games import Games
from halfsaid.table.features.kiosk import Kiosk
from halfsaid.table.features.loader import Loader
from halfsaid.table.features.notices import Notice, NoticeKind, Notices
from halfsaid.table.features.pages import Pages
from halfsaid.table.features.phones import HandsOnPhones
from halfsaid.table.features.sitting import Sitting


class Offer(NamedTuple):
    label: str
    tap: Callable[[str], Tap]
    """From the notice's value."""
    staff: bool = False


EXPORT = Offer(later("Export"), Games.export.tap, staff=True)
NOTICES: dict[NoticeKind, tuple[str, tuple[Offer, ...]]] = {
    "full": (
        later("This device’s storage is full, so the game is not being saved. You can play on."),
        (
            Offer(
                later("Delete finished games"), lambda _id: Games.ask_delete_finished.tap(), True
            ),
            EXPORT,
        ),
    ),
    "blocked": (
        later("This browser blocks storage, so the game is not being saved. You can play on."),
        (EXPORT,),
    ),
    "unreadable": (later("A saved game could not be opened, and is kept."), (EXPORT,)),
    "gone": (later("That game has been deleted, perhaps in another tab."), ()),
    "imported": (later("Imported: {name}"), ()),
    "import-failed": (later("Not imported: {name}."), ()),
    "caught-up": (later("The game went on in another tab. This one has caught up."), ()),
    "link-waiting": (
        later("The link sets up a new game, but this one is not finished."),
        (Offer(later("Save it and use the link"), lambda _value: Sitting.leave.tap()),),
    ),
    "picture": (
        later("A picture did not load."),
        (Offer(later("Try again"), lambda _value: RETRY_PICTURES),),
    ),
    "part-failed": (
        later("Part of the game did not load. Check the connection."),
        (Offer(later("Try again"), Loader.retry.tap),),
    ),
    "deck-not-kept": (later("There is no room to keep {name}, so it needs a connection."), ()),
    "no-pin": (
        later("Kiosk mode is on, but has no PIN yet."),
        (Offer(later("Choose a PIN"), lambda _value: Kiosk.settings.tap()),),
    ),
    "hand-kept": (
        later("This phone still holds a hand of cards."),
        (Offer(later("Show my cards"), HandsOnPhones.open_hand.tap),),
    ),
    "undo-on-phone": (later("{name}, undo that card on your phone too."), ()),
    "refusal": ("", ()),
}


def notices(shown: Iterable[Notice], *, locked: bool) -> h.Node:
    return [_notice(notice, locked) for notice in shown]


def _notice(notice: Notice, locked: bool) -> h.Element:
    words, offers = NOTICES[notice.kind]
    return h.div(".notice", id=f"notice-{notice.kind}", role="status", data_notice=notice.kind)[
        h.p[
            words and say(words, name=typed(notice.value)),
            " ",
            why(notice.error) if notice.error else None,
        ],
        (quiet(_(o.label), o.tap(notice.value)) for o in offers if not (locked and o.staff)),
        round_button("x", _("Close"), Notices.dismiss.tap(notice.kind)),
    ]


def crash(detail: str, *, can_export: bool) -> h.Element:
    return h.main(".meadow", data_screen="error")[
        h.header[
            heading(_("Something went wrong")),
            h.p[_("Your game is safe, as it was after the last move.")],
        ],
        h.p(".hint.detail", lang="en")[detail],
        h.footer[
            quiet(_("Export"), Games.export.tap("")) if can_export else None,
            primary(_("Try again"), Pages.recover.tap(), guarded=False),
            quiet(_("New game"), Pages.recover.tap("home")),
        ],
    ]
