"""Reads what the table needs from WordNet 3.0's database files."""

import re
from pathlib import Path
from typing import NamedTuple

PARTS = {"noun": "1", "verb": "2", "adj": "35", "adv": "4"}
"""Each part of speech, with the digits that stand for it in a sense key."""


class Sense(NamedTuple):
    gloss: str
    topic: int
    """The number of its lexicographer file: 5 is animals, 12 is feelings."""
    is_name: bool
    uses: int
    """How often it was met in WordNet's tagged texts."""
    synset: str
    """As other languages' wordnets name it: 02084071-n."""


def read_senses(folder: Path) -> dict[str, list[Sense]]:
    """Every word and phrase, in lower case, with its commonest sense first."""
    uses = {}
    for line in _lines(folder / "cntlist.rev"):
        key, place, count = line.split()
        lemma, _, code = key.partition("%")
        uses[lemma, code[0], int(place)] = int(count)
    senses: dict[str, list[Sense]] = {}
    for part, digits in PARTS.items():
        synsets = {line[:8]: line for line in _lines(folder / f"data.{part}")}
        for line in _lines(folder / f"index.{part}"):
            lemma, _, count, *rest = line.split()
            for number, offset in enumerate(rest[-int(count) :], 1):
                met = sum(uses.get((lemma, digit, number), 0) for digit in digits)
                senses.setdefault(lemma.replace("_", " "), []).append(_sense(synsets[offset], met))
    return {lemma: sorted(found, key=lambda s: -s.uses) for lemma, found in senses.items()}


def _lines(path: Path) -> list[str]:
    # The licence at the top of each file is indented.
    return [line for line in path.read_text("latin-1").splitlines() if not line.startswith(" ")]


def _sense(synset: str, uses: int) -> Sense:
    fields, _, gloss = synset.partition(" | ")
    definition = re.sub(r"\([^)]*\)", "", gloss.partition('"')[0]).strip(" ;:")
    offset, topic, part, *_ = fields.split()
    name = f"{offset}-{part.replace('s', 'a')}"
    return Sense(" ".join(definition.split()), int(topic), " @i " in fields, uses, name)
