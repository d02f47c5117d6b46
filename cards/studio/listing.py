"""Writes deck.json, the list of cards that the game reads."""

import json
from collections.abc import Sequence
from pathlib import Path

from cards.studio.catalogue import Scene
from cards.studio.deck import Deck
from cards.studio.errors import StudioError
from cards.studio.pictures import FULL, SMALL, picture_path


def write_listing(deck: Deck, scenes: Sequence[Scene], folder: Path) -> Path:
    """List the scenes in the folder's deck.json. Each must have been rendered."""
    cards = [
        {
            "id": scene.id,
            "image": picture_path(scene.id, folder, FULL).relative_to(folder).as_posix(),
            "small": picture_path(scene.id, folder, SMALL).relative_to(folder).as_posix(),
            "description": scene.card.description,
        }
        for scene in scenes
    ]
    if all(scene.id != deck.cover for scene in scenes):
        raise StudioError(f"The cover, {deck.cover}, is not one of the deck's cards")
    listing = {"name": deck.name, "cover": deck.cover, "cards": cards}
    path = folder / "deck.json"
    path.write_text(json.dumps(listing, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")
    return path
