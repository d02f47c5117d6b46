from urllib.parse import parse_qsl, urlsplit

import pytest

from halfsaid.engine import RULE_SETS
from tests.tabs import Tab


def names(table):
    return [player.name for player in table.form.players]


def test_the_last_table_is_remembered():
    table = Tab(4, rules="original").tap("move-up", 2).tap("choose-hare", "0:poppy")
    draft = table.tap("start").tap("leave").reloaded().form
    assert [(p.name, p.hare) for p in draft.players] == [
        ("Ada", "poppy"),
        ("Cleo", "butter"),
        ("Bo", "sky"),
        ("Dev", "fern"),
    ]
    assert draft.rules.preset == "original"


@pytest.mark.parametrize("key", ["table", "settings", "mixes", "seen", "heard", "aside", "current"])
@pytest.mark.parametrize("junk", ["{", "[1]", '{"players": 3}', "null"])
def test_junk_in_a_convenience_is_passed_over(key, junk):
    table = Tab()
    table.device.storage.items[f"halfsaid:{key}"] = junk
    table = table.reloaded(heads=2, bots=1).tap("dialog", "house")
    assert "House rules" in table.page.dialog
    assert table.tap("close").until("board", 3).screen == "board"


def test_bad_names_are_marked_and_the_form_is_kept():
    table = Tab(players="Ada, ,ADA ,Dev").tap("start")
    causes = {field: error.cause for field, error in table.app.setup.name_problems.items()}
    assert causes == {1: "name-blank", 2: "name-taken"}
    assert (table.screen, names(table)) == ("setup", ["Ada", "", "ADA", "Dev"])
    assert table.tap("remove-player", 1).app.setup.name_problems.keys() == {1}


@pytest.mark.parametrize(
    "link",
    [
        {"rules": "chess"},
        {"target": "4"},
        {"hand": "many"},
        {"bots": "-1"},
        {"bots": "10"},
        {"bots": "²"},
        {"decks": "nightmares"},
        {"rules": "chess", "bots": "x", "target": "4"},
    ],
)
def test_nonsense_in_the_link_is_named_and_the_rest_is_used(link):
    table = Tab(3, **link)
    assert ", ".join(f"{name}={value}" for name, value in link.items()) in table.page.main
    assert names(table) == ["Ada", "Bo", "Cleo"]
    assert table.tap("start").screen == "first"


def test_a_link_seats_computers_last_and_picks_rules_that_fit():
    draft = Tab(5, bots=2).form
    assert [bool(player.computer) for player in draft.players] == [False] * 5 + [True] * 2
    assert draft.rules.preset == "odyssey"


def test_a_game_in_progress_outranks_the_link_but_a_finished_one_does_not():
    table = Tab(4).until("spread")
    assert table.reloaded(players="X,Y,Z").screen == "spread"
    assert table.tap("finish").reloaded().screen == "over"
    assert names(table.reloaded(players="X,Y,Z")) == ["X", "Y", "Z"]


def test_a_mix_is_kept_and_travels_as_a_link():
    table = Tab(4, rules="odyssey").tap("dialog", "house").type("mix", "Quick & <odd>")
    for switch, text in {"target": "", "turns": "2", "bonus_cap": "none", "clues": "mimed"}.items():
        table.type("switch", text, switch)
    wanted = RULE_SETS["odyssey"].rules._replace(
        target=None, turns=2, bonus_cap=None, clues="mimed"
    )
    link = dict(
        parse_qsl(urlsplit(table.tap("keep-mix").tap("share-mix").app.dialogs.current.link).query)
    )
    elsewhere = Tab(**link).form
    assert (elsewhere.rules, elsewhere.mix_name) == (wanted, "Quick & <odd>")
    assert table.reloaded().tap("use-mix", "Quick & <odd>").form.rules == wanted


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ({"heads": 12, "hand": 7}, "Needed: 96. Chosen: 84."),
        ({"heads": 4, "target": "none"}, "would never end"),
        ({"heads": 5, "rules": "party"}, "6 to 12 players, not 5"),
        ({"heads": 2, "bots": 1, "clues": "sung"}, "Computers need typed clues"),
    ],
)
def test_a_table_that_cannot_play_is_told_why(link, words):
    table = Tab(**link).tap("start")
    assert table.screen == "setup"
    assert words in table.page.main


def test_a_target_that_is_no_number_stops_the_start():
    table = Tab(4).type("switch", "lots", "target").tap("start")
    assert "from 5 to 300" in table.page.main


def test_a_clue_must_be_typed_for_computers():
    table = Tab(1, bots=2).tap("start").tap("first", 0).choose().tap("confirm")
    assert (table.screen, table.refusal.cause) == ("tell", "clue-untyped")


def test_cards_seen_least_come_first_next_time():
    table = Tab(4).until("board", 10)
    seen = {card for tale in table.game.tales for card in tale.spread}
    table.tap("leave").type("unseen_first", "on").tap("start")
    assert seen.isdisjoint(card for hand in table.game.hands for card in hand)
