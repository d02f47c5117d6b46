"""Reads and names things in the language of the game."""

from halfsaid.bots.mind.dictionary import Dictionary
from halfsaid.bots.mind.lexicon import Lexicon
from halfsaid.bots.mind.reading import MOST_REPAIRS, Term, read
from halfsaid.bots.mind.translating import Translator


class Reader:
    def __init__(self, lexicon: Lexicon, dictionary: Dictionary | None = None) -> None:
        """English needs no dictionary."""
        self.lexicon, self._dictionary = lexicon, dictionary
        self.language = dictionary.language if dictionary else "en"
        self._translator = Translator(lexicon, dictionary) if dictionary else None

    def read(self, text: str, repairs: int = MOST_REPAIRS) -> list[Term]:
        if self._translator:
            return self._translator.read(text, repairs)
        return read(self.lexicon, text, repairs)

    def name(self, row: int, english: str = "") -> str:
        """What a row of the table is called, or "" if the language has no sure word for it."""
        return self._dictionary.name(row) if self._dictionary else english or self.lexicon.key(row)
