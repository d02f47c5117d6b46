"""How computer players read a clue, bluff, vote and tell. See docs/computers.md."""

from collections.abc import Callable, Mapping

from halfsaid.bots.mind.dictionary import Dictionary
from halfsaid.bots.mind.guesser import Guesser
from halfsaid.bots.mind.lexicon import Lexicon
from halfsaid.bots.mind.player import Mind
from halfsaid.bots.mind.reader import Reader
from halfsaid.bots.mind.teller import Teller
from halfsaid.bots.mind.texts import read_texts, text_path

FILES = WORDS, CLUES = ("words.bin", f"../../{text_path('dreams', 'en')}")
"""What the Dreams deck needs in English, from `static/data/`."""


def data_files(language: str) -> list[str]:
    """What a language needs of `static/data/`."""
    return [WORDS] if language == "en" else [WORDS, f"words-{language}.bin"]


def awaken(
    files: Mapping[str, bytes], describe: Callable[[str], str], language: str = "en"
) -> Mind:
    """`files` holds the language's `data_files`, and each deck's text in English and in the
    language, if it has any, under its `text_path`.

    `describe` gives a card's description, in either language, or "" if it has none.
    """
    lexicon, texts = Lexicon(files[WORDS]), read_texts(files, language)
    reader = Reader(lexicon, *(Dictionary(files[n], lexicon) for n in data_files(language)[1:]))
    guesser = Guesser(reader, texts.associations, texts.translations, describe)
    return Mind(guesser, Teller(guesser, texts.clues))
