"""The work for a long list of games is counted here, and timed in tests/bench/shelf.py."""

import pytest

from halfsaid.table.features.games import GAMES_A_PAGE
from halfsaid.table.storage import saves
from tests.tabs import Tab


@pytest.fixture(scope="module")
def finished():
    return Tab(3, target=5).until("over").session.save


def copies(save, count):
    games = (save.game._replace(chance=number) for number in range(count))
    return [save._replace(id=f"{n:016x}", updated=n, game=game) for n, game in enumerate(games)]


@pytest.fixture
def reads(monkeypatch):
    sources, read = [], saves.read
    monkeypatch.setattr(saves, "read", lambda source: sources.append(source) or read(source))
    return sources


def test_only_the_page_on_show_is_read(finished, reads):
    table = Tab()
    table.app.saved.add_all(copies(finished, 100))
    assert f'data-game="{99:016x}"' in table.tap("games").page.main
    assert len(reads) == GAMES_A_PAGE
    assert f'data-game="{99:016x}"' not in table.tap("delete", f"{99:016x}").page.main
    assert len(reads) == GAMES_A_PAGE + 1
    assert f'data-game="{0:016x}"' in table.tap("games-page", 4).page.main


def test_restoring_games_whose_ids_match_reads_each_once(finished, reads):
    saved, games = Tab().app.saved, copies(finished, 40)
    saved.add_all(games)
    saved.add_all([save._replace(revision=save.revision + 1) for save in games])
    assert (len(saved.ids()), len(reads)) == (40, 40)


def test_the_full_notice_offers_to_delete_finished_games_and_the_game_is_then_saved(finished):
    table = Tab(4).until("board").tap("leave")
    table.app.saved.add_all(copies(finished, 3))
    table.tap("start").device.storage.fill()
    assert "ask-delete-finished" in table.until("board").page.notices
    assert "Delete 3 finished games?" in table.tap("ask-delete-finished").page.dialog
    assert table.tap("delete-finished").page.notices == ""
    assert (len(table.app.saved.ids()), table.reloaded().game) == (2, table.game)


def test_notices_go_with_their_cause():
    table = Tab(4).until("board")
    source = table.app.saved.source(table.session.save.id).encode()
    table.tap("leave").tap("games").app.games.take_in("game.json", len(source), source)
    assert "Imported" in table.tap("storage-changed").page.notices
    assert table.tap("home").page.notices == ""
    table.device.storage.items["halfsaid:game:broken"] = "{"
    assert "could not be opened" in table.tap("resume", "broken").page.notices
    assert table.tap("start").page.notices == ""


def test_a_browser_that_will_not_keep_storage_is_said_to_beside_the_games():
    table = Tab().tap("games")
    assert "may erase" not in table.tap("storage-lasts", "on").page.main
    assert "home screen" in table.tap("storage-lasts", "off").page.main
