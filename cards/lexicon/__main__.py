"""Makes the computers' files in static/data. A deck needs none made."""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path

from cards.lexicon import meanings, table, vocabulary
from cards.lexicon.dictionaries import make_dictionary, read_forms
from cards.lexicon.teacher import Teacher
from cards.lexicon.translations import GLOSSARY, read_meanings, read_synsets
from cards.lexicon.wordnet import read_senses
from halfsaid.bots.mind import WORDS, data_files
from halfsaid.bots.mind.lexicon import Lexicon

DATA = Path(__file__).resolve().parents[2] / "static" / "data"
SAYINGS = Path(__file__).with_name("sayings.txt")
LANGUAGES = sorted(path.stem for path in GLOSSARY.glob("*.txt"))


def make_table(teacher: Teacher, senses: vocabulary.Senses) -> bytes:
    needed = SAYINGS.read_text("utf-8").splitlines()
    entries = vocabulary.entries(senses, needed)[: table.ROWS]
    sayable = {phrase for phrase in needed if phrase.isalpha() and phrase.islower()}
    return table.packed(entries, meanings.signs(meanings.entry_vectors(teacher, entries)), sayable)


def make(languages: Sequence[str], corpora: Path, cache: Path) -> Iterator[tuple[str, bytes]]:
    senses = read_senses(corpora / "wordnet")
    words = (DATA / WORDS).read_bytes()
    if "en" in languages:
        # Every dictionary points at the table's rows.
        words, languages = make_table(Teacher(cache), senses), LANGUAGES
        yield WORDS, words
    lexicon = Lexicon(words)
    synsets = read_synsets(senses, lexicon)
    for language in languages:
        known = read_meanings(language, corpora, synsets, lexicon)
        dictionary = make_dictionary(language, known, read_forms(language), lexicon)
        yield data_files(language)[-1], dictionary


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m cards.lexicon", description=__doc__)
    parser.add_argument(
        "languages",
        nargs="*",
        metavar="LANGUAGE",
        help="whose dictionaries to make (default: all). en makes the table, and then all of them",
    )
    parser.add_argument(
        "--nltk-data",
        type=Path,
        default=Path.home() / "nltk_data",
        help="the folder with NLTK's wordnet, omw-1.4 and extended_omw (default: %(default)s)",
    )
    parser.add_argument(
        "--cache",
        type=Path,
        default=Path.home() / ".cache" / "halfsaid" / "lexicon",
        help="where the model's vectors are kept between runs (default: %(default)s)",
    )
    options = parser.parse_args()
    corpora = options.nltk_data / "corpora"
    if unknown := sorted(set(options.languages) - {"en", *LANGUAGES}):
        parser.error(f"{GLOSSARY} has no glossary for {', '.join(unknown)}")
    for corpus in ("wordnet", "omw-1.4", "extended_omw"):
        if not (corpora / corpus).is_dir():
            parser.error(f"{corpora / corpus} is missing. Unzip it there, or give --nltk-data.")
    for name, content in make(options.languages or LANGUAGES, corpora, options.cache):
        print(f"Wrote {DATA / name}: {(DATA / name).write_bytes(content):,} bytes", flush=True)


if __name__ == "__main__":
    main()
