"""Finds the decks, hands and scenes from their folders."""

from collections.abc import Callable
from dataclasses import dataclass
from difflib import get_close_matches
from importlib import import_module
from pathlib import Path
from typing import Any

from cards.studio.card import Card
from cards.studio.deck import Deck
from cards.studio.errors import StudioError

STUDIO = Path(__file__).parent
SCENES = STUDIO / "scenes"


@dataclass(frozen=True)
class Scene:
    """A card's id, its record and the function that draws it, which only its hand calls."""

    id: str
    card: Card
    draw: Callable[..., Any]


def card_id(name: str) -> str:
    """The id for a name written as an id, a module or a scene's file."""
    return Path(name).stem.replace("_", "-")


def hand_names() -> list[str]:
    """Every hand's name in order."""
    return sorted(path.parent.name for path in STUDIO.glob("hands/*/hand.py"))


def deck_ids() -> list[str]:
    """Every deck's id in order, finished or not."""
    return sorted(path.parent.name for path in SCENES.glob("*/__init__.py"))


def deck_folder(deck_id: str) -> Path:
    """Where a deck's pictures are kept."""
    return STUDIO.parent / deck_id


def load_deck(deck_id: str) -> Deck:
    """Import a deck's record, and none of its scenes."""
    if deck_id not in deck_ids():
        raise StudioError(f"No deck is called {deck_id!r}; choose from {', '.join(deck_ids())}")
    deck = getattr(import_module(f"cards.studio.scenes.{deck_id}"), "DECK", None)
    if not isinstance(deck, Deck):
        raise StudioError(f"scenes/{deck_id}/__init__.py needs `DECK = Deck(...)`")
    return deck


def scene_ids(deck_id: str) -> list[str]:
    """The ids of a deck's scenes in order, found without importing any."""
    return sorted(card_id(path.name) for path in (SCENES / deck_id).glob("[!_.]*.py"))


def _hint(wanted: str, deck_id: str) -> str:
    for other in deck_ids():
        if wanted in scene_ids(other):
            return f"; did you mean --deck {other}?"
    near = get_close_matches(wanted, scene_ids(deck_id), 1)
    return f"; did you mean {near[0]}?" if near else ""


def load_scene(deck_id: str, name: str) -> Scene:
    """Import one scene."""
    wanted = card_id(name)
    if wanted not in scene_ids(deck_id):
        raise StudioError(f"No scene in {deck_id} is called {name!r}{_hint(wanted, deck_id)}")
    module = import_module(f"cards.studio.scenes.{deck_id}.{wanted.replace('-', '_')}")
    card, draw = getattr(module, "CARD", None), getattr(module, "draw", None)
    if not isinstance(card, Card) or not callable(draw):
        raise StudioError(f"The scene {wanted} needs both `CARD = Card(...)` and `def draw`")
    return Scene(wanted, card, draw)


def all_scenes(deck_id: str) -> list[Scene]:
    """Import every scene of a deck."""
    return [load_scene(deck_id, name) for name in scene_ids(deck_id)]
