"""Tabs share one storage, which may be full."""

from halfsaid.table.storage import saves
from tests.tabs import Tab


def stored(table):
    games = (text for key, text in table.device.storage.items.items() if ":game:" in key)
    return [saves.read(text).game for text in games]


def behind_a_full_store():
    """Round 1 is stored, and the table has played on to round 6."""
    table = Tab(4).until("board", 1)
    table.device.storage.fill()
    table.device.storage.room += 40
    return table.until("board", 6)


def test_a_stale_tab_that_leaves_does_not_set_the_game_back():
    table = behind_a_full_store()
    game = table.game
    table.beside().tap("leave")
    assert table.tap("storage-changed").game == game
    table.device.storage.room = None
    assert stored(table.tap("storage-changed")) == [game]


def test_two_tabs_that_have_both_played_on_keep_both_games():
    table = behind_a_full_store()
    table.device.storage.room = None
    other = table.beside().until("board", 8)
    game = table.game
    assert table.tap("storage-changed").game == game == table.reloaded().game
    assert other.tap("storage-changed").game in stored(table)
    assert sorted(len(kept.tales) for kept in stored(table)) == [6, 8]


def test_a_game_held_in_memory_is_not_written_over_a_newer_one():
    table = behind_a_full_store().tap("leave")
    table.device.storage.room = None
    newer = table.beside()
    newer.tap("resume", newer.app.saved.ids()[0]).until("board", 8)
    table.tap("start")
    assert sorted(len(kept.tales) for kept in stored(table)) == [0, 6, 8]


def test_each_tab_reloads_into_its_own_game_or_none():
    at_home = Tab()
    first, second = at_home.beside(heads=3), at_home.beside(heads=4)
    first.until("board")
    second.until("spread")
    assert at_home.tap("storage-changed").reloaded().screen == "setup"
    assert (first.reloaded().game, second.reloaded().game) == (first.game, second.game)
    assert first.tap("leave").reloaded().screen == "setup"
    assert first.beside().game == second.game


def test_a_game_deleted_in_another_tab_is_said_to_be_gone():
    table = Tab(4).until("board").tap("leave")
    (game_id,) = table.app.saved.ids()
    table.beside().tap("games").tap("delete", game_id)
    notices = table.tap("resume", game_id).page.notices
    assert "has been deleted" in notices
    assert "is kept" not in notices
    assert "Export" not in notices
    assert "Carry on" not in table.page.main


def test_a_setting_changed_in_one_tab_does_not_undo_a_pin_set_in_another():
    table = Tab()
    other = table.beside().tap("ask-pin").type("dialog", "2468", "pin")
    other.type("dialog", "2468", "again").tap("set-pin")
    assert table.tap("storage-changed").tap("sound").reloaded().app.kiosk.locked
