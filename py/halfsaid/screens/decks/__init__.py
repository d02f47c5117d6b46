"""The decks screen."""

from halfsaid.screens.words import _


def usual_name() -> str:
    return _("My deck")
