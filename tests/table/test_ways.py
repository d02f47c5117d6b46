"""What the home screen suggests to a table."""

import re

import pytest

from halfsaid.engine.modes import RULE_SETS
from halfsaid.table.features.ways import best_for, minutes_saved
from tests.tabs import Tab


def test_the_head_count_suggests_the_way_to_play():
    assert best_for(Tab().form) == ("classic", 3)
    assert best_for(Tab(8).form) == ("odyssey", 8)
    pair = Tab().type("player", "Ada", 0).type("player", "Bo", 1)
    assert best_for(pair.form) == ("duet", 2)
    assert pair.type("rules", "duet").tap("start").game.rules.preset == "duet"


@pytest.mark.parametrize("preset", RULE_SETS)
def test_a_way_chosen_under_more_is_the_checked_radio(preset):
    table = Tab(6).tap("dialog", "ways").tap("way", preset)
    assert table.dialog is None
    assert re.findall(r'name="rules" value="(\w+)" checked', table.page.main) == [preset]


@pytest.mark.parametrize(
    ("link", "own_deck", "offered"),
    [
        ({"heads": 6}, False, {"phones", "show-of-hands", "open-table"}),
        ({"heads": 6}, True, {"show-of-hands", "open-table"}),
        ({"heads": 6, "show_of_hands": "on"}, False, {"phones", "open-table"}),
        ({"heads": 12}, False, {"phones", "open-table"}),
        ({"heads": 6, "phones": "on"}, False, set()),
        ({"heads": 6, "rules": "open"}, False, set()),
        ({"heads": 1, "bots": 3}, False, set()),
        ({"heads": 2}, False, set()),
    ],
)
def test_only_what_fits_the_table_is_offered_to_save_time(link, own_deck, offered):
    assert set(minutes_saved(Tab(**link).form, 84, own_deck=own_deck)) == offered
