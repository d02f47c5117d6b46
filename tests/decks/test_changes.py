import pytest

from halfsaid.table.decks.framing import Box, Framing
from tests.decks.fakes import DecksTab
from tests.decks.pictures import album
from tests.decks.tour import LONG_NAME, tour


@pytest.fixture
def tab():
    return DecksTab(4).bring(album(3))


def test_a_name_is_checked_kept_and_shown_as_text(tab):
    tab.tap("ask-deck-name")
    for name, cause in ((" ", "name-blank"), ("x" * 41, "name-too-long")):
        assert tab.type("deck-name", name, tab.deck.key).tap("rename-deck").refusal.cause == cause
    tab.type("deck-name", LONG_NAME, tab.deck.key).tap("rename-deck")
    assert "&lt;b&gt;" in tab.page.main
    assert tab.reopened().own_decks[tab.deck.key].name == LONG_NAME


def test_a_description_is_kept_without_painting_the_card_again(tab):
    card, painted = next(iter(tab.deck.cards)), len(tab.painter.orders)
    tab.tap("edit-card", card).type("card-description", 'A "red"\n{fox}', card)
    assert "A &#34;red&#34; {fox}" in tab.tap("keep-card", card).page.main
    assert tab.reopened().app.library.card(card).description == 'A "red" {fox}'
    assert len(tab.painter.orders) == painted


def test_an_unsaved_edit_waits_for_its_card(tab):
    card, other, _ = tab.deck.cards
    tab.tap("edit-card", card).type("card-description", "A fox", card).tap("turn-card")
    assert 'data-action="edit-card"' in tab.tap("ask-discard", card).page.dialog
    dialog = tab.tap("close").tap("edit-card", other).page.dialog
    assert not any(sign in dialog for sign in ("A fox", "rotate(90)", "not saved yet"))
    dialog = tab.tap("close").tap("edit-card", card).page.dialog
    assert all(sign in dialog for sign in ("A fox", "rotate(90)", "not saved yet"))
    assert not tab.app.library.card(card).description
    stored = tab.tap("keep-card", card).reopened().shop.collection.card(card)
    assert (stored.description, stored.framing.turns) == ("A fox", 1)
    assert "not saved yet" not in tab.tap("edit-card", card).page.dialog


def test_an_unsaved_name_waits_until_it_is_undone(tab):
    tab.tap("ask-deck-name").type("deck-name", "Zoo", tab.deck.key).tap("close")
    assert 'value="Zoo"' in tab.tap("ask-deck-name").page.dialog
    assert 'value="My deck"' in tab.tap("drop-edit").page.dialog


def test_a_deleted_card_takes_its_unsaved_edit_with_it(tab):
    card = next(iter(tab.deck.cards))
    tab.tap("edit-card", card).type("card-description", "A fox", card)
    tab.tap("ask-discard", card).tap("discard", card).bring(album(1))
    assert "A fox" not in tab.tap("edit-card", card).page.dialog


def test_a_crop_is_cut_from_the_whole_picture_and_can_be_undone(tab):
    card = next(iter(tab.deck.cards))
    tab.tap("edit-card", card).tap("turn-card").tap("crop-card").type("framing", "0", "across")
    tab.tap("keep-card", card)
    again = tab.reopened().tap("edit-card", card).tap("crop-card").tap("keep-card", card)
    assert tab.painter.orders[-1] == (1, pytest.approx(Box(0, 0, 80 * 2 / 3, 80)))
    assert again.painter.orders == [(1, Box(0, 0, 120, 80))]


def test_a_frame_stays_over_its_corner_when_the_picture_turns():
    top_left = Framing(cropped=True, zoom=200, across=0, down=0)
    box = top_left.turned().box(900, 600)
    assert (box.left + box.width, box.top) == (600, 0)


def test_a_change_that_cannot_be_stored_stays_in_its_dialog(tab):
    card, tab.vault.writes_left = next(iter(tab.deck.cards)), 0
    tab.tap("edit-card", card).type("card-description", "A fox", card).tap("keep-card", card)
    assert "A fox" in tab.page.dialog
    assert "storage is full" in tab.page.dialog
    assert not tab.app.library.card(card).description


def test_deleting_leaves_nothing_behind(tab):
    key, card = tab.deck.key, next(iter(tab.deck.cards))
    assert "saved game" not in tab.tap("ask-discard", card).page.dialog
    assert len(tab.tap("discard", card).reopened().own_decks[key].cards) == 2
    tab.tap("ask-discard", key).tap("discard", key)
    assert (tab.vault.records, tab.vault.pictures, tab.own_decks) == ({}, {}, {})
    assert tab.app.store.get("own-decks") is None


def test_what_a_saved_game_needs_is_not_deleted_unawares(tab):
    key, card = tab.deck.key, next(iter(tab.deck.cards))
    game = tab.tap("home").tap("start").session.save.id
    tab.tap("leave").tap("decks").tap("open-deck", key)
    for subject in (card, key):
        assert "1 saved game will not open" in tab.tap("ask-discard", subject).page.dialog
    tab.tap("discard", key).tap("home").tap("resume", game)
    assert "“My deck”" in tab.page.notices
    assert tab.tap("decks").bring(album(3)).tap("home").tap("resume", game).screen == "first"


def test_a_game_begun_in_another_tab_puts_the_question_again(tab):
    key = tab.deck.key
    tab.tap("ask-discard", key)
    DecksTab(4, vault=tab.vault, storage=tab.device.storage).tap("home").tap("start")
    assert "1 saved game will not open" in tab.tap("discard", key).page.dialog
    assert key in tab.own_decks


def test_every_stop_of_the_tour_shows_the_screen_it_names():
    for name, table in tour():
        assert 'data-screen="decks"' in table.page.main
        assert bool(table.page.dialog) == ("dialog" in name), name
