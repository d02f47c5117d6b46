"""What the decks' folders say of their cards, in `cards/<deck>/text/<language>.json`."""

import json
import re
from collections.abc import Mapping
from typing import NamedTuple

TEXT_PATH = re.compile(r"cards/([^/]+)/text/([^/]+)\.json$")


class Texts(NamedTuple):
    """Each by card id. A guesser is never given the clues."""

    associations: Mapping[str, list[str]]
    """In English, whatever the language of the game."""
    translations: Mapping[str, str]
    clues: Mapping[str, list[str]]


def text_path(deck: str, language: str) -> str:
    return f"cards/{deck}/text/{language}.json"


def read_texts(files: Mapping[str, bytes], language: str) -> Texts:
    associations, translations, clues = {}, {}, {}
    for path, content in files.items():
        if not (match := TEXT_PATH.search(path)):
            continue
        deck, written_in = match.groups()
        for name, text in json.loads(content)["cards"].items():
            card = f"{deck}/{name}"
            if written_in == "en":
                associations[card] = text.get("associations", [])
            if written_in == language:
                translations[card] = text.get("description", "")
                clues[card] = text.get("clues", [])
    return Texts(associations, translations, clues)
