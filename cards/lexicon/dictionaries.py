"""Writes the file that `halfsaid.bots.mind.dictionary` reads."""

import json
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, chain, zip_longest
from os.path import commonprefix
from typing import NamedTuple

import simplemma
from wordfreq import get_frequency_dict

from cards.lexicon.grammar import PREFIXES, paradigm_endings
from cards.lexicon.translations import Meaning
from cards.lexicon.vocabulary import HALF_WEIGHT
from halfsaid.bots.mind.dictionary import (
    LONGEST_ENDING,
    NO_ENTRY,
    NO_ROW,
    SENSES,
    SHORTEST_STEM,
    Dictionary,
    plain,
)
from halfsaid.bots.mind.lexicon import HEAVIEST, KEY_SEPARATOR, Lexicon
from halfsaid.bots.mind.reading import find_word

FORMS = 60_000
ENDINGS = 2_000
# With the table and the heading, this keeps a language under 3 MB.
ROOM_FOR_ENTRIES = 1_350_000
# A word this common is listed even if nothing says what it means, lest it be taken for another.
EVERYDAY = 2e-4


class Entry(NamedTuple):
    spelling: str
    rows: list[int]
    frequency: float
    """Of all the word's forms together."""
    naming: float = 0
    """How good a name it is for its first row. An inflected form is none."""


def read_forms(language: str) -> dict[str, tuple[str, float]]:
    """The commonest forms of words, each with its lemma and frequency."""
    listed = get_frequency_dict(language).items()
    spelt = [
        (form, share) for form, share in listed if len(plain(form)) >= len(form) and form.isalpha()
    ]
    return {
        form: (simplemma.lemmatize(form, language).casefold(), share)
        for form, share in spelt[:FORMS]
    }


def make_dictionary(
    language: str,
    meanings: Mapping[str, Meaning],
    forms: Mapping[str, tuple[str, float]],
    lexicon: Lexicon,
) -> bytes:
    """It lists lemmas, and those forms that a change of ending would not lead to their lemma."""
    frequencies: dict[str, float] = defaultdict(float)
    for lemma, share in forms.values():
        frequencies[lemma] += share
    entries = {}
    for word, (spelling, rows, sureness) in meanings.items():
        lemma, share = forms.get(word, (word, 0))
        frequency = max(frequencies.get(word, 0), share)
        naming = sureness * (frequency + 1e-7) ** 0.3 * (1 if lemma == word else 0.3)
        if rows and lemma != word and lemma in meanings:
            rows = _mingled(rows, meanings[lemma].rows)
        entries[word] = Entry(spelling, rows, frequency, naming)

    heading = {
        "language": language,
        "table": len(lexicon.spellings),
        "prefixes": PREFIXES.get(language, "").split(),
        "endings": _endings(language, ((form, lemma) for form, (lemma, _) in forms.items())),
    }
    draft = Dictionary(_packed(heading, list(entries.values()), lexicon), lexicon)
    for form, (lemma, share) in forms.items():
        if form in entries:
            continue
        key = plain(form)
        if lemma in meanings:
            found = draft.find(key, form)
            found = draft.uninflected(key, form) if found is None else found
            english = find_word(lexicon, key) is not None
            if english or found is None or draft.spelling(found).casefold() != lemma:
                entries[form] = Entry(form, entries[lemma].rows, entries[lemma].frequency)
        elif share > EVERYDAY:
            entries[form] = Entry(form, [], share)

    wanted = sorted(entries.values(), key=lambda entry: (-entry.frequency, -entry.naming))
    ends = accumulate(len(entry.spelling.encode()) + 2 + 2 * SENSES for entry in wanted)
    kept = [entry for entry, end in zip(wanted, ends, strict=True) if end < ROOM_FOR_ENTRIES]
    return _packed(heading, kept, lexicon)


def _mingled(own: Sequence[int], lemmas: Sequence[int]) -> list[int]:
    """For a word that is also a form of another."""
    rows = dict.fromkeys(chain.from_iterable(zip_longest(own, lemmas)))
    return [row for row in rows if row is not None][:SENSES]


def _endings(language: str, pairs: Iterable[tuple[str, str]]) -> dict[str, dict[str, int]]:
    """The commonest changes from a form's ending to its lemma's, each with its rank."""
    changes: Counter[tuple[str, str]] = Counter()
    for form, lemma in (map(plain, pair) for pair in pairs):
        stem = len(commonprefix([form, lemma]))  # noqa: RUF071  (letters, not paths)
        if form != lemma and stem >= max(SHORTEST_STEM, len(form) - LONGEST_ENDING):
            changes[form[stem:], lemma[stem:]] += 1
    endings: dict[str, dict[str, int]] = defaultdict(dict)
    for rank, ((ending, replacement), count) in enumerate(changes.most_common(ENDINGS)):
        if count > 3:
            endings[ending][replacement] = rank
    for rank, (ending, replacement) in enumerate(paradigm_endings(language), ENDINGS):
        endings[ending].setdefault(replacement, rank)
    return endings


def _packed(heading: Mapping[str, object], entries: Sequence[Entry], lexicon: Lexicon) -> bytes:
    entries = sorted(entries, key=lambda e: (plain(e.spelling), -e.frequency, e.spelling))
    names, senses, weights = array("I", [NO_ENTRY] * len(lexicon)), array("H"), bytearray()
    for index, entry in sorted(enumerate(entries), key=lambda pair: pair[1].naming):
        if entry.rows and entry.naming:
            names[entry.rows[0]] = index
    for entry in entries:
        senses.extend([*entry.rows, *[NO_ROW] * SENSES][:SENSES])
        weight = min(
            [HALF_WEIGHT / (HALF_WEIGHT + entry.frequency), *map(lexicon.weight, entry.rows[:1])]
        )
        weights.append(max(1, round(weight * HEAVIEST)))
    spellings = KEY_SEPARATOR.join(entry.spelling.encode() for entry in entries)
    lines = json.dumps(heading, separators=(",", ":")).encode(), spellings
    return b"\n".join([*lines, names.tobytes() + senses.tobytes() + weights])
