"""The awards in words."""

from typing import assert_never

from halfsaid.screens.words import _, counted
from halfsaid.table.honours import Honour


def honour_words(honour: Honour) -> tuple[str, str]:
    """Its title, and what it is for."""
    n = honour.times
    match honour.feat:
        case "found":
            return _("Mind reader"), counted("{n} card found", "{n} cards found", n)
        case "fooled":
            return _("Trickster"), counted("{n} vote for a decoy", "{n} votes for decoys", n)
        case "told-well":
            return _("Spellbinder"), counted("{n} clue just right", "{n} clues just right", n)
        case "lone-finder":
            return _("Sharp eyes"), counted("{n} card found alone", "{n} cards found alone", n)
        case "agreed":
            return _("Kindred spirit"), counted("{n} shared vote", "{n} shared votes", n)
        case "trapped":
            return _("Sly fox"), counted("{n} vote trapped", "{n} votes trapped", n)
        case "big-round":
            return _("Big hopper"), counted("{n} point in a round", "{n} points in a round", n)
        case "clear":
            return _("Crystal clear"), counted("{n} clue that all got", "{n} clues that all got", n)
        case "riddle":
            return _("Riddler"), counted("{n} unsolved clue", "{n} unsolved clues", n)
        case "company":
            return _("Good company"), _("Part of the evening")
    assert_never(honour.feat)
