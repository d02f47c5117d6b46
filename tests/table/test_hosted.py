"""Choosing and fetching the site's decks."""

from halfsaid.table.library import deck_key
from tests.tabs import THREE_DECKS, Tab


def decks_dealt(table):
    return {deck_key(card) for card in table.game.cards}


def test_a_first_game_uses_the_first_deck_and_fetches_no_other():
    table = Tab(4, hosted=THREE_DECKS, slow=True)
    assert table.device.loads == ["listing:dreams"]
    assert decks_dealt(table.tap("start").fetched()) == {"dreams"}


def test_a_link_mixes_decks_and_the_start_waits_for_them():
    table = Tab(4, hosted=THREE_DECKS, slow=True, decks="dreams,third").tap("start")
    assert (table.screen, "deck:third" in table.device.loads) == ("setup", True)
    assert "data-primary disabled" in table.page.main
    assert (len(table.fetched().game.cards), decks_dealt(table)) == (168, {"dreams", "third"})


def test_a_deck_that_cannot_be_fetched_stops_the_start_and_is_tried_again():
    table = Tab(4, hosted=THREE_DECKS, slow=True).fetched().tap("offline-ready")
    assert "Ready to play offline" in table.text
    table.type("deck", "on", "second").tap("start").fetched(succeeds=False)
    assert "“Second” is not on this device" in table.page.main
    assert "Ready to play offline" not in table.text
    assert table.tap("online").fetched().screen == "setup"
    assert decks_dealt(table.tap("start")) == {"dreams", "second"}


def test_a_game_whose_deck_cannot_be_listed_is_kept_to_carry_on():
    game = (played := Tab(4, hosted=THREE_DECKS, decks="second").until("board")).game
    table = played.reloaded(slow=True).fetched(succeeds=False)
    assert (table.screen, "did not load" in table.page.notices) == ("setup", True)
    assert table.tap("resume", table.app.games.put_aside.id).fetched().game == game


def test_play_again_deals_unseen_cards_first_and_offers_an_unseen_deck():
    table = Tab(4, hosted=THREE_DECKS, target=10).until("over")
    seen = {card for tale in table.game.tales for card in tale.spread}
    assert "84 new pictures" in table.page.main
    assert seen.isdisjoint(card for hand in table.tap("rematch").game.hands for card in hand)
    table.until("over").tap("rematch-with", "second")
    assert (decks_dealt(table), table.game.rules.target) == ({"second"}, 10)


def test_the_settings_and_a_kiosk_fetch_everything():
    asked = Tab(hosted=THREE_DECKS, slow=True, languages=("fi",)).tap("fetch-everything")
    kiosk = Tab(hosted=THREE_DECKS, slow=True, languages=("fi",), kiosk="").tap("offline-ready")
    for table in (asked, kiosk):
        assert {"deck:second", "deck:third", "language:fi"} <= set(table.device.loads)
    assert "Everything is on this device" in asked.fetched().tap("settings").page.dialog
