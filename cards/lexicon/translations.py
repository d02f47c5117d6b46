"""What each word of a language may mean, from open wordnets and from our own glossary."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from math import sqrt
from pathlib import Path
from typing import NamedTuple

from wordfreq import get_frequency_dict, zipf_frequency

from cards.lexicon.grammar import INFINITIVES
from cards.lexicon.wordnet import Sense
from halfsaid.bots.mind.dictionary import SENSES, plain
from halfsaid.bots.mind.lexicon import Lexicon
from halfsaid.bots.mind.reading import find_word
from halfsaid.bots.mind.spelling import key_of, words_of
from halfsaid.bots.mind.translating import LONGEST_PHRASE, by_ear

GLOSSARY = Path(__file__).with_name("glossary")
# Each language's code in the Open Multilingual Wordnet, and the folder of its own wordnet there.
# The French one is left out, as it was made by machine and has a licence of its own.
WORDNETS = {
    "de": ("deu", ""),
    "es": ("spa", "mcr"),
    "fi": ("fin", "fin"),
    "fr": ("fra", ""),
    "it": ("ita", "ita"),
    "lt": ("lit", "slk"),
    "lv": ("lav", ""),
    "sk": ("slk", "slk"),
    "sl": ("slv", "slv"),
    "sv": ("swe", "swe"),
    "tr": ("tur", ""),
}
# Wiktionary lists the everyday translations, where a wordnet lists them all.
WIKTIONARY_TRUST = 3.0
# A meaning is dropped if it is this much less likely than the word's likeliest.
UNLIKELY = 0.3
COGNATE_BONUS = 2.0
RARE = 3e-7
GLOSSARY_SURENESS = 20.0


class Meaning(NamedTuple):
    spelling: str
    rows: list[int]
    """The likeliest first."""
    sureness: float


def read_synsets(
    senses: Mapping[str, list[Sense]], lexicon: Lexicon
) -> dict[str, dict[int, float]]:
    """For each synset, the rows that stand for it, by how surely each means that and no other."""
    synsets: dict[str, dict[int, float]] = defaultdict(dict)
    for lemma, meanings in senses.items():
        if (row := lexicon.find(key_of(words_of(lemma)))) is not None:
            shares = [sense.uses + 1 / place for place, sense in enumerate(meanings, 1)]
            commonness = 0.3 if " " in lemma else (1 + zipf_frequency(lemma, "en")) ** 2 / 25
            for sense, share in zip(meanings, shares, strict=True):
                # "Bear" is mostly a verb, but as a noun it is surely the animal.
                rivals = zip(meanings, shares, strict=True)
                alike = sum(n for other, n in rivals if other.synset[-1] == sense.synset[-1])
                sureness = sqrt(share / alike) * (alike / sum(shares)) ** 0.15
                synsets[sense.synset][row] = commonness * sureness
    return dict(synsets)


def read_meanings(
    language: str, corpora: Path, synsets: Mapping[str, Mapping[int, float]], lexicon: Lexicon
) -> dict[str, Meaning]:
    """By the word without capitals. The glossary overrules the wordnets."""
    scores: dict[str, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    spellings: dict[str, str] = {}
    for word, synset, trust in _links(language, corpora):
        spellings[word.casefold()] = max(word, spellings.get(word.casefold(), word))
        for row, share in synsets.get(synset, {}).items():
            scores[word.casefold()][row] += trust * share
    frequencies = get_frequency_dict(language)
    meanings = {
        word: _likeliest(spellings[word], frequencies.get(word, 0), rows, lexicon)
        for word, rows in scores.items()
    }
    for word, english in read_glossary(language):
        rows = [row for phrase in english for row in _rows(phrase, lexicon)]
        if rows or not english:
            known = meanings.get(word.casefold(), Meaning(word, [], 0))
            rows = list(dict.fromkeys(rows))[:SENSES]
            meanings[word.casefold()] = Meaning(word, rows, GLOSSARY_SURENESS + known.sureness)
    for word, meaning in list(meanings.items()):
        for ending in INFINITIVES.get(language, ()):
            if word.endswith(ending) and len(word) > len(ending) + 1:
                meanings.setdefault(
                    root := word.removesuffix(ending), Meaning(root, meaning.rows, 0)
                )
    return meanings


def read_glossary(language: str) -> Iterator[tuple[str, list[str]]]:
    """Its lines are `word=meaning,meaning`. A word with no meaning says nothing by itself."""
    for line in (GLOSSARY / f"{language}.txt").read_text("utf-8").splitlines():
        word, _, english = line.partition("=")
        yield word, [phrase for phrase in english.split(",") if phrase]


def _rows(phrase: str, lexicon: Lexicon) -> list[int]:
    words = words_of(phrase)
    if len(words) > 1 and (row := lexicon.find(key_of(words))) is not None:
        return [row]
    rows = [row for word in words if (row := find_word(lexicon, word)) is not None]
    return sorted(rows, key=lexicon.weight, reverse=True)[:2]


def _links(language: str, corpora: Path) -> Iterator[tuple[str, str, float]]:
    code, folder = WORDNETS.get(language, ("", ""))
    sources = {corpora / f"extended_omw/wikt/wn-wikt-{code}.tab": WIKTIONARY_TRUST} if code else {}
    if folder:
        sources[corpora / f"omw-1.4/{folder}/wn-data-{code}.tab"] = 1.0
    for path, trust in sources.items():
        fields = (line.split("\t") for line in path.read_text("utf-8").splitlines())
        links = [
            (" ".join(row[2].replace("_", " ").replace("-", " ").split()), row[0].replace("s", "a"))
            for row in fields
            if len(row) > 2 and row[1].endswith("lemma")
        ]
        synonyms = Counter(synset for _, synset in links)
        for word, synset in links:
            parts = word.split()
            spelt = all(part.isalpha() and len(plain(part)) >= len(part) for part in parts)
            if spelt and 0 < len(parts) <= LONGEST_PHRASE:
                yield word, synset, trust / synonyms[synset] ** 0.3


def _likeliest(
    spelling: str, frequency: float, scores: Mapping[int, float], lexicon: Lexicon
) -> Meaning:
    heard, frequencies = by_ear(plain(spelling)), get_frequency_dict("en")
    rated = []
    for row, score in scores.items():
        english = by_ear(lexicon.key(row))
        akin = english[0] == heard[0] and SequenceMatcher(None, english, heard).ratio() > 0.7
        # A common word is seldom the translation of a rare one.
        score *= min(1, (frequencies.get(lexicon.key(row), 0) + RARE) / (frequency + RARE)) ** 0.4
        rated.append((score * (COGNATE_BONUS if akin else 1), row))
    rated.sort(reverse=True)
    best = rated[0][0]
    return Meaning(spelling, [r for score, r in rated[:SENSES] if score > UNLIKELY * best], best)
