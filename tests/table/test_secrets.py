"""A hand is shown only to whoever lifted the curtain, and a kiosk forgets each visitor."""

import pytest

from halfsaid.screens.words import LANGUAGES
from tests.decks.fakes import DecksTab
from tests.decks.pictures import album
from tests.table.test_kiosk import left_alone, unlocked, with_pin
from tests.tabs import THREE_DECKS, Tab

DAY = 24 * 3600


def test_a_clue_taken_back_after_someone_sat_out_is_dealt_for_and_reads_back():
    table = Tab(4).until("tell").step()
    table.tap("withdraw", f"{table.app.place.seat}:rest").tap("walk-off", "on").tap("close")
    game = table.tap("take-back").tap("lift").game
    assert sorted(map(len, game.hands)) == [0, 7, 7, 7]
    assert table.reloaded().game == game


@pytest.mark.parametrize("going", ["0:rest", "0:leave", "computer"])
def test_the_last_person_left_gets_a_curtain_once(going):
    table = Tab(2, bots=2).tap("start").tap("first", 0).tap("lift")
    if going == "computer":
        table.tap("seat-computer", 0)
    else:
        table.tap("withdraw", going).tap("walk-off", "on")
    assert table.tap("close").app.place[:2] == table.reloaded().app.place[:2] == ("handover", 1)
    table.tap("lift").until("board", 2).step()
    assert table.screen == table.reloaded().screen != "handover"


def test_a_substitute_gets_a_curtain_and_not_the_clue_being_typed():
    table = Tab(1, bots=2).tap("start").tap("first", 0).type("clue", "half a tho")
    table.tap("substitute", 0).type("dialog", "Zed", "name").tap("seat-person", 0).tap("close")
    assert table.screen == "handover"
    assert "half a tho" not in table.tap("lift").text


@pytest.mark.parametrize("kiosk_game", [True, False])
def test_a_kiosk_does_not_reopen_an_old_game_whose_deck_loads_late(kiosk_game):
    link = {"kiosk": ""} if kiosk_game else {}
    table = Tab(4, hosted=THREE_DECKS, decks="second", **link).until("decoy")
    table.device.clock += DAY if kiosk_game else 1
    again = table.reloaded(kiosk="", slow=True)
    assert again.screen == again.fetched().screen == "setup"
    assert "Ada" not in again.text


def test_visitors_neither_see_nor_tick_photos_that_the_staff_left_out():
    table = DecksTab().bring(album(3))
    (key,) = table.own_decks
    with_pin(table.type("deck", "off", key).tap("home"))
    assert key not in table.type("deck", "on", key).app.setup.decks
    assert key not in table.tap("dialog", "mix-decks").text + table.tap("gallery").text
    unlocked(table.tap("home")).tap("dialog", "mix-decks").type("deck", "on", key).tap("close")
    assert key in table.tap("gallery").text


@pytest.mark.parametrize("taps", [["close"], ["games", "home"]])
def test_a_kiosk_locks_as_soon_as_the_settings_are_left(taps):
    table = unlocked(with_pin(Tab()))
    for tap in taps:
        assert not table.app.kiosk.locked
        table.tap(tap)
    assert table.app.kiosk.locked


def test_neither_a_reload_nor_a_new_tab_clears_the_wait_after_wrong_pins():
    table = with_pin(Tab())
    for _ in range(5):
        unlocked(table, "0000")
    assert unlocked(table.reloaded()).refusal.cause == "pin-wait"
    assert unlocked(table.beside()).refusal.cause == "pin-wait"


@pytest.mark.parametrize("goes", [lambda t: t.tap("leave"), lambda t: left_alone(t, 700)])
def test_a_visitors_language_and_sound_go_when_they_do(goes):
    table = Tab(4, kiosk="", languages=tuple(LANGUAGES)).tap("language", "fi").until("board")
    table = table.tap("sound").reloaded()
    assert (table.app.preferences.language, table.app.preferences.sound) == ("fi", False)
    for after in (goes(table), table.reloaded()):
        assert (after.app.preferences.language, after.app.preferences.sound) == ("", True)


def test_names_typed_at_a_kiosk_outlive_a_reload_but_not_a_long_absence():
    table = Tab(kiosk="").type("player", "Xena", 0)
    assert "Xena" in table.reloaded().text
    assert "Xena" not in table.beside().text
    table.device.clock += 120
    assert "Xena" not in table.reloaded().text
