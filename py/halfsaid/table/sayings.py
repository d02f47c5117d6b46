"""What this device's tables have said about each card. It is read from the saved games alone."""

from collections.abc import Mapping
from typing import NamedTuple

from halfsaid.engine.modes import MODES
from halfsaid.engine.state import Cards, Sitter
from halfsaid.engine.text import Clue
from halfsaid.table.storage import shapes
from halfsaid.table.storage.games import SavedGames


class Saying(NamedTuple):
    clue: str
    by: Sitter


# Only as much of a save as is needed, since there may be hundreds.
class _Terms(NamedTuple):
    mode: str


class _Tale(NamedTuple):
    teller: int
    terms: _Terms
    clue: Clue
    plays: Mapping[int, Cards]
    former: Mapping[int, Sitter] = {}


def sayings(saved: SavedGames) -> dict[str, list[Saying]]:
    """By card, the latest first. A clue that was never typed is left out."""
    found: dict[str, list[Saying]] = {}
    for players, tales in saved.parts(("game.players", "game.tales")):
        if not (isinstance(players, list) and isinstance(tales, list)):
            continue
        sitters = dict(enumerate(shapes.read(tuple[Sitter, ...], players, shapes.LENIENT)))
        for tale in reversed(shapes.read(tuple[_Tale, ...], tales, shapes.LENIENT)):
            mode, by = MODES.get(tale.terms.mode), {**sitters, **tale.former}.get(tale.teller)
            if mode and mode.cards_told and by and tale.clue.text:
                for card in tale.plays.get(tale.teller, ()):
                    said = found.setdefault(card, [])
                    said += [saying] if (saying := Saying(tale.clue.text, by)) not in said else []
    return found
