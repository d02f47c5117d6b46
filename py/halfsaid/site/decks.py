"""Adds the built-in decks to the site, under the paths they have in the checkout."""

import json
from pathlib import Path
from typing import Any

from halfsaid.site.errors import SiteError
from halfsaid.site.files import SiteFiles
from halfsaid.site.languages import SOURCE_LANGUAGE
from halfsaid.site.sources import read_folder

FIRST_DECK = "dreams"
"""What a first game is dealt from, and so the one deck that every device keeps."""


def add_decks(site: SiteFiles, cards: Path) -> dict[str, Any]:
    """Returns each deck.json by the name of its folder."""
    decks = {}
    listings = sorted(cards.glob("*/deck.json"))
    for listing in sorted(listings, key=lambda listing: listing.parent.name != FIRST_DECK):
        key, files = listing.parent.name, read_folder(listing.parent)
        try:
            deck = decks[key] = json.loads(files["deck.json"])
            pictures = [card.get(size) for card in deck["cards"] for size in ("image", "small")]
            missing = [picture for picture in pictures if picture and picture not in files]
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise SiteError(f"{listing} is not a deck: {error!r}") from error
        if missing:
            raise SiteError(f"{listing} names pictures that do not exist: {', '.join(missing)}")
        site.update({deck_folder(key) + path: content for path, content in files.items()})
    return decks


def deck_folder(key: str) -> str:
    return f"cards/{key}/"


def summarise(site: SiteFiles, key: str, *, is_extra: bool) -> dict[str, Any]:
    """All that the page knows of a deck until it is used. It does not grow with the cards."""
    folder = deck_folder(key)
    try:
        deck = json.loads(site[f"{folder}deck.json"])
        cards = {card["id"]: card.get("small", card["image"]) for card in deck["cards"]}
        name = deck["name"]
    except KeyError as error:
        raise SiteError(f"{folder}deck.json is not a deck: {error} is missing.") from error
    if not cards:
        raise SiteError(f"{folder}deck.json has no cards.")
    cover = deck.get("cover", next(iter(cards)))
    if cover not in cards:
        raise SiteError(f"{folder}deck.json has no card {cover!r} to be its cover.")
    return {
        "name": name,
        "names": {SOURCE_LANGUAGE: name} | _translated_names(site, folder, name),
        "cover": folder + cards[cover],
        "count": len(cards),
        "described": all(card.get("description") for card in deck["cards"]),
        "bytes": sum(len(site[path]) for path in site.within(folder)),
    } | ({"extra": True} if is_extra else {})


def _translated_names(site: SiteFiles, folder: str, name: str) -> dict[str, str]:
    names = {}
    for path in site.within(f"{folder}text/"):
        if not path.endswith(".json"):
            continue
        try:
            text = json.loads(site[path])
            if not all(isinstance(card, dict) for card in text["cards"].values()):
                raise ValueError("each card must be an object")
        except (KeyError, TypeError, AttributeError) as error:
            raise SiteError(f"{path} must have an object called “cards”.") from error
        except ValueError as error:
            raise SiteError(f"{path} is not a deck's text: {error}") from error
        names[Path(path).stem] = text.get("name") or name
    return names
