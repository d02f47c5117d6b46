import pytest

from halfsaid.table.features.kiosk import MOST_KEPT_GAMES
from tests.tabs import Tab


def left_alone(table, seconds):
    table.device.clock += seconds
    return table.tap("tick")


def with_pin(table, pin="2468"):
    table.tap("settings").tap("ask-pin").type("dialog", pin, "pin").type("dialog", pin, "again")
    return table.tap("set-pin")


def unlocked(table, pin="2468"):
    return table.tap("settings").type("dialog", pin, "pin").tap("unlock")


def test_the_link_or_the_switch_turns_it_on_for_good():
    assert Tab(kiosk="").reloaded().app.kiosk.locked
    assert not Tab(kiosk="off").app.kiosk.locked
    assert with_pin(Tab()).reloaded().app.kiosk.locked
    assert not unlocked(with_pin(Tab())).tap("end-kiosk").reloaded().app.preferences.settings.kiosk


def test_a_game_left_alone_is_covered_then_asked_about_then_put_aside():
    table = Tab(4, kiosk="").until("vote")
    assert left_alone(table, 119).screen == "vote"
    assert left_alone(table, 1).screen == "handover"
    assert left_alone(table, 479).dialog is None
    assert left_alone(table, 1).dialog == "still-there"
    assert left_alone(table, 60).screen == "idle"
    assert len(table.app.saved.ids()) == 1


def test_nothing_times_out_at_home():
    assert left_alone(Tab(4).until("vote"), 9999).screen == "vote"


@pytest.mark.parametrize("how", ["leaves", "walks away", "switches off"])
def test_the_next_table_sees_no_earlier_names_or_clues(how):
    table = Tab(4).until("board").tap("leave")
    table = table.reloaded(kiosk="", players="Xena,Yuri,Zack").until("board")
    if how == "leaves":
        table.tap("leave")
    elif how == "walks away":
        left_alone(table, 700).tap("home")
    else:
        table.device.clock += 700
        table = table.reloaded()
    page = "".join(table.page[:4])
    assert table.screen == "setup"
    assert not any(word in page for word in ("Ada", "Xena", "Keeping"))


@pytest.mark.parametrize("action", ["games", "decks", "end-kiosk", "ask-pin", "export", "resume"])
def test_staff_actions_need_the_pin(action):
    table = with_pin(Tab(4).until("board").tap("leave"))
    before = table.page
    table.tap(action, table.app.saved.ids()[0])
    assert (table.page, table.device.downloads) == (before, [])


def test_the_pin_is_not_stored_as_typed_and_guessing_is_slowed():
    table = with_pin(Tab(), "24682468")
    assert "24682468" not in table.device.storage.items["halfsaid:settings"]
    for _ in range(5):
        assert unlocked(table, "0000").refusal.cause == "pin-wrong"
    assert unlocked(table, "24682468").refusal.cause == "pin-wait"
    table.device.clock += 60
    assert unlocked(table, "24682468").tap("games").screen == "games"
    assert left_alone(table, 120).app.kiosk.locked


def test_kept_games_are_bounded_and_the_owners_stay():
    table = Tab(4).until("board")
    own = table.session.save.id
    table = with_pin(table.tap("leave"))
    for _ in range(MOST_KEPT_GAMES + 5):
        table.device.clock += 1
        table.type("player", "A", 0).type("player", "B", 1).type("player", "C", 2)
        latest = table.tap("start").session.save.id
        table.tap("leave")
    assert len(table.app.saved.ids()) == MOST_KEPT_GAMES + 1
    assert {own, latest} <= set(table.app.saved.ids())
