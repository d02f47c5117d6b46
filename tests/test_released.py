"""What was written for the first release still works."""

import hashlib
from pathlib import Path

import pytest

from tests import fakes

TESTS = Path(__file__).parent
# These files are the release's own. They run with the rest, and must not be edited to pass.
AS_RELEASED = {
    "fakes.py": "3373ade7efc3eaea",
    "playing.py": "5ec23c1d835e00db",
    "engine/test_random_games.py": "d84baa48b88ad8e7",
    "engine/test_roster.py": "d2318e0230bba2bf",
    "engine/test_rounds.py": "b6ee630a385e0306",
    "engine/test_scoring.py": "d9e698e9b9f6d3d0",
    "engine/test_text.py": "3ec9b59807a40c81",
}
# How the games below ended in that release.
GAMES = {
    "classic": "07feeaa1254aa8c7",
    "original": "6bc22253cc1d9081",
    "odyssey": "aa788ec365bd46bb",
    "party": "94e499b5ea04b31a",
    "teams": "cb8ce6d5e699aeee",
}
TABLES = [
    {"heads": 4, "rules": "classic", "target": 10},
    {"heads": 6, "rules": "original"},
    {"heads": 7, "rules": "odyssey", "target": 10},
    {"heads": 6, "rules": "party", "show_of_hands": "on"},
    {"heads": 2, "bots": 4, "rules": "teams"},
]


@pytest.mark.parametrize("name", AS_RELEASED)
def test_the_releases_tests_are_unedited(name):
    text = (TESTS / name).read_text("utf-8")
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == AS_RELEASED[name]


@pytest.mark.parametrize("link", TABLES, ids=lambda link: link["rules"])
def test_the_releases_tab_plays_each_preset_to_the_end(link):
    table = fakes.Tab(**link).until("board")
    table = table.reloaded().until("over")
    assert "data-winner" in table.page.main


def test_the_releases_tab_keeps_score():
    assert fakes.Tab(7, rules="odyssey").type("boxed", "on").until("over").game.boxed


@pytest.mark.parametrize("link", TABLES, ids=lambda link: link["rules"])
def test_the_same_seed_deals_and_plays_the_same_game(link):
    game = fakes.Tab(**link).until("over").game
    dealt = repr((game.hands, game.draw, game.discard, [player.score for player in game.players]))
    assert hashlib.sha256(dealt.encode()).hexdigest()[:16] == GAMES[link["rules"]]


def test_what_the_page_keeps_is_reached_by_the_old_names():
    from halfsaid.table.saves import decoded, read
    from halfsaid.table.settings import load_mixes, load_settings, times_seen
    from halfsaid.table.shelf import Shelf

    table = fakes.Tab(4, target=9, mix="Quick").tap("keep-mix").tap("sound").until("board")
    store, save = table.app.store, table.app.session.save
    assert (load_settings(store).sound, load_mixes(store)[0].name) == (False, "Quick")
    assert set(times_seen(store)) == set(save.game.tales[0].spread)
    assert read(decoded(Shelf(store).source(save.id).encode("utf-16"))) == save
