import json

import pytest

from tests.decks.fakes import DecksTab
from tests.decks.pictures import (
    BLUE,
    GREEN,
    RED,
    YELLOW,
    album,
    assert_card,
    listing,
    unzipped,
    zipped,
)


@pytest.fixture
def author():
    return DecksTab().bring(album(3))


@pytest.fixture
def friend(author):
    return DecksTab(seed=2).bring(author.shared())


def corrected(author):
    first, second, _ = author.deck.cards
    author.rename("Zoo").describe(first, "A fox")
    author.tap("edit-card", second).tap("turn-card").tap("keep-card", second)
    return author.bring(album(1, 3)).shared()


def test_a_corrected_copy_says_what_would_change_and_waits(author, friend):
    page = friend.bring(corrected(author)).page.main
    assert "Cards added: 1." in page
    assert "Descriptions that change: 1." in page
    assert "Pictures or crops that change: 1." in page
    assert "Zoo" in page
    before = dict(friend.vault.records)
    assert "Update the deck" not in friend.tap("decline-update", friend.deck.key).page.main
    assert (friend.vault.records, friend.deck.name) == (before, "My deck")


def test_an_update_brings_the_name_the_descriptions_and_the_crops(author, friend):
    key, (_, second, _) = friend.deck.key, friend.deck.cards
    friend.tap("edit-card", second).tap("crop-card").type("framing", "200", "zoom")
    friend.tap("keep-card", second).bring(copy := corrected(author)).tap("update-deck", key)
    assert "Cards updated: 2." in friend.page.main
    again = friend.reopened()
    assert again.own_decks[key].name == "Zoo"
    assert [card.description for card in again.own_decks[key].cards.values()] == [
        "A fox",
        "",
        "",
        "",
    ]
    picture = again.vault.pictures[again.shop.collection.picture_key(second)]
    assert_card(picture, (120, 80), (BLUE, RED, YELLOW, GREEN))
    assert not again.bring(copy).shop.report.offers


def test_a_copy_that_comes_back_offers_only_what_was_changed(author, friend):
    first, second, _ = author.deck.cards
    author.describe(second, "An elk")
    (offer,) = author.bring(friend.describe(first, "A fox").shared()).shop.report.offers
    assert (offer.name, offer.descriptions, offer.pictures) == ("", {first: "A fox"}, {})
    assert "Cards added: 0" not in author.page.main
    assert author.tap("decline-update", offer.key).shop.report is None


def test_ones_own_zip_without_origins_changes_nothing(author):
    files = unzipped(*author.shared().values())
    files["deck.json"] = json.dumps(json.loads(files["deck.json"]) | {"origins": None})
    assert not author.bring({"z.zip": zipped(files)}).shop.report.offers


def test_a_listing_written_by_hand_can_be_corrected():
    def deck(words):
        return album(1) | listing([{"image": "photo 0.png", "description": words}])

    tab = DecksTab().bring(deck("A fix")).bring(deck("A fox"))
    assert tab.left_out == {}
    (card,) = tab.tap("update-deck", tab.deck.key).deck.cards.values()
    assert card.description == "A fox"


def test_what_cannot_be_stored_stays_on_offer(author, friend):
    key = friend.bring(corrected(author)).deck.key
    friend.vault.writes_left = 2
    page = friend.tap("update-deck", key).page.main
    assert "storage is full" in page
    assert "Pictures or crops that change: 1." in page
    assert "Descriptions that change" not in page
    friend.vault.writes_left = 1
    assert not friend.tap("update-deck", key).shop.report.offers
