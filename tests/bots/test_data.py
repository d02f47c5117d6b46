import json

import pytest

from halfsaid.bots import mind
from halfsaid.bots.mind.dictionary import Dictionary
from halfsaid.bots.mind.spelling import key_of, stem, words_of
from halfsaid.bots.mind.texts import read_texts
from halfsaid.site.files import SiteFiles
from halfsaid.site.knowledge import add_knowledge
from tests.bots.games import DATA, DESCRIPTIONS, FILES, LANGUAGES, SOURCES, files_for

ASSOCIATIONS, _, CLUES = read_texts(FILES, "en")
DECKS = sorted(path.parents[1].name for path in SOURCES.root.glob("cards/*/text/en.json"))


def stems(text):
    return stem(key_of(words_of(text)))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_takes_three_megabytes_at_most_and_a_deck_a_tenth_of_that(language):
    alone = sum(map(len, files_for(language, decks=()).values()))
    assert alone <= 3_000_000
    for deck in DECKS:
        assert 0 < sum(map(len, files_for(language, [deck]).values())) - alone <= 300_000


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_has_six_clues_in_every_language(language):
    clues = read_texts(files_for(language), language).clues
    assert {card for card in clues if len(set(clues[card])) >= 6} == set(DESCRIPTIONS)


@pytest.mark.parametrize("deck", DECKS)
def test_a_decks_associations_are_for_its_own_cards(deck):
    listing = json.loads((SOURCES.root / "cards" / deck / "deck.json").read_bytes())
    known = read_texts(files_for("en", [deck]), "en").associations
    assert set(known) == {f"{deck}/{card['id']}" for card in listing["cards"]}


def test_every_dream_has_associations_and_clues_for_any_demand():
    for card in DESCRIPTIONS:
        assert len(set(ASSOCIATIONS[card])) >= 80, card
        assert len(set(CLUES[card])) >= 12, card
        assert sum(" " not in clue for clue in CLUES[card]) >= 3, card


@pytest.mark.parametrize("card", DESCRIPTIONS)
def test_no_clue_is_an_association_or_a_caption(card):
    known = set(map(stems, ASSOCIATIONS[card]))
    caption = f" {' '.join(map(stem, stems(DESCRIPTIONS[card]).split()))} "
    clues = CLUES[card]
    assert [clue for clue in clues if stems(clue) in known or f" {stems(clue)} " in caption] == []


def test_a_dictionary_cut_short_is_refused(lexicon):
    with pytest.raises(ValueError, match="cut short"):
        Dictionary((DATA / "words-lv.bin").read_bytes()[:-1], lexicon)


def test_the_site_keeps_each_dictionary_with_its_own_language_only():
    site = SiteFiles()
    site.update(dict.fromkeys(["cards/a/text/en.json", "cards/a/text/lt.json", "cards/b/x"], b""))
    knowledge = add_knowledge(site, DATA, ["en", "lt", "xx"])
    table, lithuanian = (knowledge["files"][name] for name in mind.data_files("lt"))
    assert len(knowledge["files"]) == 2
    assert knowledge["texts"] == {"a": "en lt"}
    assert {group: set(urls) for group, urls in site.groups.items()} == {
        "language:en": {table},
        "language:lt": {table, lithuanian},
        "language:xx": {table},
    }
