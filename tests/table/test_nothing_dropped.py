"""What was typed, ticked or tapped in stays until somebody removes it."""

from urllib.parse import parse_qsl, urlsplit

import pytest

from halfsaid.table.dispatch import act
from halfsaid.table.frame import frame_of
from tests.tabs import THREE_DECKS, Tab


def places(table):
    return table.session.save.tally.places


def test_the_set_up_outlives_a_reload_of_its_link():
    table = Tab(3, rules="original").tap("add-player").type("player", "Zed", 3)
    table.type("switch", "500", "target").type("mix", "Long one").type("boxed", "on")
    assert table.reloaded(heads=3, rules="original").form == table.form
    assert table.reloaded(heads=4).form.players[3].name == "Dev"


def test_deck_ticks_outlive_a_restart_and_turning_the_kiosk_on():
    table = Tab(hosted=THREE_DECKS).type("deck", "on", "third").type("deck", "off", "dreams")
    assert table.beside().app.setup.decks == ["third"]
    assert table.reloaded(kiosk="").app.setup.decks == ["third"]


def test_house_rules_and_their_name_outlive_a_seventh_player_and_another_preset():
    table = Tab(6, target=12, bonus_cap=2, mix="Quick").tap("add-player")
    assert table.form.rules[:4] == ("odyssey", None, None, 12)
    assert (table.form.rules.bonus_cap, table.form.mix_name) == (2, "Quick")
    assert "Not used with these rules: Most points for decoys." in table.type("rules", "party").text
    assert (table.form.rules.target, table.form.rules.bonus_cap) == (12, None)
    assert table.type("rules", "odyssey").form.rules.bonus_cap == 2


def test_a_change_of_preset_in_a_game_keeps_what_fits_and_names_the_rest():
    table = Tab(6, show_of_hands="on", hand=4, bonus_cap=1, target=50).until("board")
    table.tap("newcomer").type("dialog", "Zed", "name").tap("join")
    assert "Party <small>Not used with these rules: Most points for decoys." in table.page.dialog
    terms = table.tap("change-preset", "odyssey").game.round.terms
    assert (terms.show_of_hands, terms.hand, terms.bonus_cap) == (True, 4, 1)


def test_two_decoys_that_would_overfill_the_table_are_named_as_they_go():
    table = (
        Tab(6, decoys=2).until("board").tap("newcomer").type("dialog", "Zed", "name").tap("join")
    )
    assert "Odyssey <small>Not used with these rules: Decoys each." in table.page.dialog
    assert "substitute" not in table.page.dialog
    assert table.tap("change-preset", "odyssey").game.round.terms.spread == 7


def test_a_link_waits_for_the_unfinished_game_and_says_so():
    table = Tab(4).until("board").reloaded(rules="original", target=12)
    assert (table.screen, "The link sets up a new game" in table.page.notices) == ("board", True)
    assert table.tap("leave").form.rules[:4] == ("original", None, None, 12)
    assert table.page.notices == ""


def test_a_link_carries_the_score_keeper():
    table = Tab(4).type("boxed", "on").tap("dialog", "house").tap("share-mix")
    link = dict(parse_qsl(urlsplit(table.app.dialogs.current.link).query))
    assert Tab(4, **link).tap("start").game.boxed


@pytest.mark.parametrize("action", ["keep-mix", "share-mix"])
def test_a_target_out_of_range_is_neither_kept_nor_shared(action):
    table = Tab(4).tap("dialog", "house").type("mix", "Long")
    table.type("switch", "50", "target").type("switch", "500", "target").tap(action)
    assert table.refusal.cause == "bad-target"
    assert (table.app.house.mixes(), table.app.dialogs.current.link) == ([], "")


def test_keeping_a_mix_under_a_taken_name_asks_first():
    table = Tab(4, target=12, mix="Quick").tap("dialog", "house").tap("keep-mix")
    table.type("switch", "9", "target").type("mix", "quick").tap("keep-mix")
    assert (table.dialog, table.app.house.mixes()[0].rules.target) == ("replace-mix", 12)
    assert [mix.rules.target for mix in table.tap("replace-mix").app.house.mixes()] == [9]


@pytest.mark.parametrize("refusal", ["full", "blocked"])
def test_a_mix_or_a_pin_that_cannot_be_stored_is_refused_in_words(refusal):
    table = Tab(4, mix="Quick")
    table.device.storage.refusal = refusal
    assert "nothing was changed" in table.tap("dialog", "house").tap("keep-mix").page.dialog
    table.tap("ask-pin").type("dialog", "2468", "pin").type("dialog", "2468", "again")
    assert "nothing was changed" in table.tap("set-pin").page.dialog
    assert (table.app.house.mixes(), table.app.kiosk.on) == ([], False)


@pytest.mark.parametrize("ending", ["submit-tally", "keep-round"])
def test_correcting_an_earlier_round_keeps_this_rounds_numbers(ending):
    table = Tab(4, keep_score="on").until("tally", 2).tap("place", 2).tap("place", 0)
    entered = table.session.save.tally
    table = table.tap("correct", 1).reloaded().tap(ending).until("tally")
    assert table.session.save.tally == entered


def test_a_voter_sitting_out_leaves_the_others_numbers():
    table = Tab(5, show_of_hands="on").until("tally")
    for place in (3, 1, 2):
        table.tap("place", place)
    table.tap("withdraw", f"{table.game.round.voters[1]}:rest").tap("walk-off", "on")
    assert (table.screen, places(table)) == ("tally", (3, 2, None))


def test_the_score_keeper_asks_for_a_second_vote_before_the_next_card():
    table = Tab(7, rules="odyssey", keep_score="on").until("tally")
    for place in (0, 1, 2, 0, 2, 1):
        table.tap("place", place)
    assert places(table.tap("one-vote").tap("place", 3))[:8] == (0, 1, 2, 0, 2, 1, None, 3)


def test_a_card_that_is_taken_blanks_nobodys_entry():
    table = Tab(4, keep_score="on").until("tally").tap("place", 2).tap("place", 2)
    assert places(table)[:2] == (2, None)
    assert "Card 3 belongs to someone else" in table.page.main


def test_a_name_typed_in_a_dialog_outlives_a_tap_outside_it():
    table = Tab(4).until("board").tap("newcomer").type("dialog", "Zed", "name").tap("close")
    assert 'value="Zed"' in table.tap("newcomer").page.dialog
    assert 'value="Zed"' not in table.tap("join").tap("newcomer").page.dialog


def test_a_clue_being_typed_outlives_someone_else_sitting_out():
    table = Tab(5).until("tell").type("clue", "half a tho")
    table.tap("withdraw", f"{(table.app.place.seat + 1) % 5}:rest").tap("close")
    assert "half a tho" in table.tap("lift").page.main


def test_leaving_asks_first_and_says_what_it_costs():
    table = Tab(5).until("board", 3)
    score = table.game.players[1].score
    assert f"its {score} point" in table.tap("withdraw", "1:leave").page.dialog
    assert len(table.game.playing) == 5
    assert table.tap("walk-off", "on").game.players[1].presence == "left"


def test_a_sitting_out_that_ends_the_game_asks_first_and_the_rematch_has_them_back():
    table = Tab(4, turns=1, target="none").until("board", 3)
    assert "ends the game" in table.tap("withdraw", f"{table.game.round.teller}:rest").page.dialog
    assert not table.game.ending
    assert len(table.tap("walk-off", "on").until("over").tap("rematch").game.playing) == 4


def test_a_slip_in_a_show_of_hands_is_corrected_from_the_reveal():
    table = Tab(4, show_of_hands="on").until("tally")
    told = table.game.round.spread.index(table.game.round.told_card)
    for place in (told, told, (told + 1) % 4):
        table.tap("place", place)
    assert 'data-action="correct"' in table.tap("submit-tally").tap("beat", 99).page.main
    table.tap("correct", 1).tap("cell", 2).tap("place", told).tap("submit-tally")
    assert (table.screen, sorted(p.score for p in table.game.players)) == ("reveal", [0, 2, 2, 2])


@pytest.mark.parametrize(
    ("screen", "first", "second", "quiet"),
    [
        ("handover", "lift", "pick", 0.3),
        ("board", "leave", "add-player", 0.3),
        ("board", "next-round", "lift", 0.55),
        ("reveal", "beat", "hop", 0.3),
    ],
)
def test_the_second_half_of_a_double_tap_does_nothing(screen, first, second, quiet):
    table = Tab(4).until(screen).wait(1)
    act(table.app, first, "1")
    mine = table.session and frame_of(table.app).mine

    def changes_something():
        before = table.screen, table.form, table.app.turns.chosen if mine else None
        act(table.app, second, mine.hand[0] if mine else "")
        return before != (table.screen, table.form, table.app.turns.chosen if mine else None)

    table.slow = True
    assert not changes_something()
    table.wait(quiet)
    assert not changes_something()
    table.wait(0.1)
    assert changes_something()
