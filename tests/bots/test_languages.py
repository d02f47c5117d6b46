from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from halfsaid.bots import mind
from halfsaid.bots.mind.dictionary import Dictionary
from halfsaid.bots.mind.lexicon import Lexicon
from halfsaid.bots.mind.reader import Reader
from halfsaid.bots.mind.texts import read_texts
from tests.bots.games import DATA, DESCRIPTIONS, FILES, LANGUAGES, files_for
from tests.bots.tables import (
    CLASSIC,
    FOX,
    SHEEP,
    SNAIL,
    WHALE,
    revealed,
    votes,
    voting_on,
    whole_game,
)

LEXICON = Lexicon(FILES[mind.WORDS])


@cache
def reader(language):
    file = (DATA / mind.data_files(language)[-1]).read_bytes()
    return Reader(LEXICON, Dictionary(file, LEXICON))


def meanings(language, text):
    terms = reader(language).read(text)
    return {LEXICON.key(row) for term in terms for row in (term.row, *term.others)}


@pytest.mark.parametrize(
    ("language", "typed", "meant"),
    [
        ("de", "den Königen", {"king"}),
        ("de", "Katzenschlüssel", {"cat", "key"}),
        ("de", "SÜSS", {"sweet"}),
        ("de", "Gift", {"poison"}),
        ("es", "¡Las ballenas!", {"whale"}),
        ("fi", "talossamme", {"house"}),
        ("fi", "kissakirja", {"cat", "book"}),
        ("fr", "l’étoile", {"star"}),
        ("fr", "Le cœur", {"heart"}),
        ("it", "dell'orologio", {"clock"}),
        ("lt", "žvaigždėmis", {"star"}),
        ("lt", "zvaigzde", {"star"}),
        ("lt", "Kleopatros nosis", {"nose"}),
        ("lt", "Einšteinas", {"einstein"}),
        ("lv", "ar kaķiem", {"cat"}),
        ("sk", "s mačkami", {"cat"}),
        ("sl", "z zvezdami", {"star"}),
        ("sv", "stjärnorna", {"star"}),
        ("tr", "İKİZLER", {"twin"}),
        ("tr", "IŞIK", {"light"}),
        ("tr", "kedilerimizden", {"cat"}),
        ("tr", "Batman'in", {"batman"}),
        ("tr", "🐙", {"octopus"}),
        ("de", "a gift for the lonely children", {"gift", "lonely"}),
    ],
)
def test_a_word_is_read_in_any_form(language, typed, meant):
    assert meanings(language, typed) >= meant


def test_the_games_language_comes_before_english():
    assert "pain" not in meanings("fr", "pain")
    assert "bread" not in meanings("fr", "the pain of waiting")


@given(st.sampled_from(["de", "tr"]), st.text(st.characters(exclude_categories=()), max_size=40))
def test_any_text_can_be_read(language, text):
    assert all(term.text and 0 < term.weight <= 1 for term in reader(language).read(text))


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_game_is_played_and_explained_in_the_language(language):
    files = files_for(language)
    computers, clues = (
        mind.awaken(files, DESCRIPTIONS.get, language),
        read_texts(files, language).clues,
    )
    names = set(map(reader(language).name, range(len(LEXICON))))
    for tale in whole_game(computers, CLASSIC._replace(target=8), 4)[-1].tales:
        assert tale.clue.text in clues[tale.told_card]
        assert computers.hunch(tale, tale.teller).kind == "meant"
        for hunch in (computers.hunch(tale, seat) for seat in tale.seats):
            assert hunch.language == language
            assert not hunch.card_word or hunch.card_word in names


def test_it_quotes_the_clue_as_typed_and_answers_in_its_language():
    computers = mind.awaken(files_for("lt"), DESCRIPTIONS.get, "lt")
    game = voting_on("Banginių dainos", [WHALE, FOX, SNAIL, SHEEP])
    assert votes(computers, game, 1) == {(WHALE,): 100}
    tale = revealed(game, dict.fromkeys((1, 2, 3), WHALE))
    assert computers.hunch(tale, 1) == ("link", "Banginių", "banginis")


@pytest.mark.parametrize("dog", ["Ein Hund jagt einen Ball.", "A dog chases a ball."])
def test_an_own_deck_may_be_described_in_either_language(dog):
    cards = {"own/dog": dog, "own/1": "Eine Torte", "own/2": "Eine Rakete", "own/3": "Ein Berg"}
    computers = mind.awaken(files_for("de", decks=()), cards.get, "de")
    assert votes(computers, voting_on("Welpen bellen", list(cards)), 1) == {("own/dog",): 100}


def test_a_one_word_clue_is_found_in_the_language_when_none_is_written():
    cards = {f"own/{number}": text for number, text in enumerate(DESCRIPTIONS.values())}
    computers = mind.awaken(files_for("fi", decks=()), cards.get, "fi")
    names = set(map(reader("fi").name, LEXICON.sayable))
    game = whole_game(computers, CLASSIC._replace(clues="one-word", target=8), 4, cards)[-1]
    assert {tale.clue.text for tale in game.tales} <= names
