"""Adds what the computer players know of languages. What they know of a deck is in its folder."""

from collections.abc import Iterable
from pathlib import Path
from typing import TypedDict

from halfsaid.bots.mind import data_files
from halfsaid.bots.mind.texts import TEXT_PATH
from halfsaid.site.files import SiteFiles
from halfsaid.site.sources import read_folder


class Knowledge(TypedDict):
    files: dict[str, str]
    """The URL of each file of `static/data/`."""
    texts: dict[str, str]
    """For each deck that has text files, their languages, between spaces."""


def add_knowledge(site: SiteFiles, data: Path, languages: Iterable[str]) -> Knowledge:
    """The decks must be in the site already."""
    files = read_folder(data)
    urls = {}
    for language in languages:
        # A new translation may come before its dictionary. Computers read English meanwhile.
        for name in filter(files.__contains__, data_files(language)):
            urls[name] = site.add_asset(name, files[name])
            site.add_to_group(f"language:{language}", urls[name])
    texts: dict[str, list[str]] = {}
    for match in filter(None, map(TEXT_PATH.match, sorted(site))):
        texts.setdefault(match[1], []).append(match[2])
    return {"files": urls, "texts": {deck: " ".join(codes) for deck, codes in texts.items()}}
