"""The first release's way to read the Dreams deck's clues. Nothing here uses it."""

from collections.abc import Mapping

from halfsaid.bots.mind.texts import read_texts, text_path

Notes = Mapping[str, list[str]]


def read_notes(file: bytes) -> Notes:
    return read_texts({text_path("dreams", "en"): file}, "en").clues


def phrases(notes: Notes, card: str) -> list[str]:
    return notes.get(card, [])
