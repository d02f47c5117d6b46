"""Adds the service worker, and the lists of the files that it keeps."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from halfsaid.site.decks import FIRST_DECK, deck_folder
from halfsaid.site.files import SiteFiles, digest


def add_group_lists(
    site: SiteFiles, decks: Iterable[str], languages: Iterable[str]
) -> dict[str, str]:
    """Returns the URL of each group's list, which has a hash and a size by path."""
    for key in decks:
        site.add_to_group(f"deck:{key}", *site.within(deck_folder(key)))
    for code in languages:
        site.add_to_group(f"language:{code}")
    lists = {}
    for group, paths in site.groups.items():
        files = {path: [digest(site[path]), len(site[path])] for path in sorted(paths)}
        lists[group] = site.add_asset("group.json", json.dumps(files).encode())
    return lists


def add_service_worker(
    site: SiteFiles, static: Path, build: str, lists: Mapping[str, str], covers: Iterable[str]
) -> None:
    """Covers the files added so far. Those in no group are the core, as are the decks' covers."""
    grouped = set(lists.values()).union(*site.groups.values()).difference(covers)
    # A deck's files are known only to its list, so that the worker does not grow with them.
    named = [path for path in sorted(site) if not (path in grouped and path.startswith("cards/"))]
    release = {
        "build": build,
        "hashes": {path: digest(site[path]) for path in named},
        "onDemand": [path for path in named if path in grouped],
        "groups": lists,
        "firstGroup": f"deck:{FIRST_DECK}",
    }
    worker = (static / "sw.js").read_text("utf-8")
    site["sw.js"] = f"const RELEASE = {json.dumps(release)};\n\n{worker}".encode()
