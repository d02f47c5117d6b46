"""The open table and the duet at the table, and what computers ask and say."""

import re
from collections import Counter

import pytest

from halfsaid.bots import character_of
from halfsaid.screens.remarks import VOICES, remark_words
from halfsaid.table.features.computers import WORDINGS
from halfsaid.table.place import PRIVATE_SCREENS
from tests.tabs import Tab


def screens_of_a_game(table):
    seen = Counter()
    while table.screen != "over":
        seen[table.screen] += 1
        table.step()
    return seen


def asked(table):
    return int(re.search(r'data-asked="(\d+)"', table.page.main)[1])


def test_a_teacher_starts_six_groups_without_typing_and_nothing_is_ever_passed():
    table = Tab(rules="open").tap("start", "Group {number}")
    assert [player.name for player in table.game.players] == [f"Group {n}" for n in range(1, 7)]
    seen = screens_of_a_game(table)
    assert (seen["tally"], seen.keys() & {"handover", *PRIVATE_SCREENS}) == (12, set())


def test_the_open_table_asks_the_storyteller_first_and_can_be_corrected():
    table = Tab(5, rules="open").tap("start").tap("first", 2).until("tally")
    order = []
    for number in (4, 4, 4, 1, 7):
        order.append(asked(table))
        table.tap("place", number - 1)
    assert order == [2, 3, 4, 0, 1]
    assert [p.score for p in table.tap("submit-tally").game.players] == [0, 0, 3, 3, 3]
    table.tap("correct", 1).tap("cell", 0).tap("place", 7).tap("submit-tally")
    assert [p.score for p in table.game.players] == [2, 2, 0, 2, 2]


def test_the_timer_runs_into_the_countdown_and_can_be_stopped():
    table = Tab(4, rules="open").until("spread").tap("timer", 30)
    assert table.wait(10).tap("timer", 0).wait(60).screen == "spread"
    assert table.tap("timer", 30).wait(29.5).screen == "spread"
    assert table.wait(1).screen == "countdown"
    assert table.wait(3).screen == "tally"


def test_two_names_suggest_the_duet_which_changes_hands_once_a_round():
    table = Tab(2).until("board")
    assert table.game.rules.preset == "duet"
    seen = screens_of_a_game(table)
    assert seen["handover"] == seen["tell"] == seen["vote"] == len(table.game.tales) - 1
    assert seen.keys() == {"tell", "handover", "vote", "reveal", "board"}


def test_in_a_duet_the_next_hand_is_announced_and_a_reload_drops_the_curtain():
    table = Tab(2).until("board")
    assert "look away" in table.page.main
    assert table.reloaded().step().screen == "handover"


def test_a_pairs_best_result_is_kept_by_level():
    table, margins = Tab(2, magpie="hard"), []
    for _ in range(4):
        players = table.until("over").game.players
        margins.append(players[0].score - players[2].score)
        best = table.app.album.view().best
        assert best.ours - best.theirs == max(margins)
        assert (
            f"on Hard: {best.ours} to" in table.text or f"on Hard is {best.ours} to" in table.text
        )
        table.tap("rematch")
    assert len(set(margins)) > 1
    easy = table.tap("leave").type("switch", "easy", "magpie").until("over")
    assert easy.app.album.view().is_best


@pytest.mark.parametrize("link", [{}, {"show_of_hands": "on"}])
def test_a_lone_voter_goes_straight_from_decoy_to_vote_to_reveal(link):
    table, screens = Tab(2, bots=2, **link).tap("start").tap("first", 0), []
    while table.screen != "board":
        screens.append(table.screen)
        table.step()
    assert screens == ["handover", "tell", "handover", "decoy", "vote", "reveal"]


@pytest.mark.parametrize("typed", ["a lullaby", ""])
def test_a_computer_that_takes_over_asks_for_a_spoken_clue(typed):
    table = Tab(4).until("tell").choose().tap("form", "sung").tap("confirm")
    table.tap("seat-computer", table.app.place.seat).tap("close").until("transcribe")
    table.type("clue", typed).until("reveal")
    assert table.game.tales[0].clue == (typed, "sung")


def test_a_typed_clue_that_was_abandoned_for_a_mime_is_not_given():
    table = Tab(4).until("tell").type("clue", "too easy").tap("form", "mimed").choose()
    assert "too easy" in table.tap("form", "mimed").page.main
    assert table.tap("form", "mimed").tap("confirm").game.round.clue == ("", "mimed")


def test_no_remark_repeats_and_at_most_two_are_made_a_round():
    table = Tab(1, bots=11, target=60).until("over")
    remarks = table.session.save.remarks
    assert len({remark_words(remark) for remark in remarks}) == len(remarks) > 6
    assert max(Counter(remark.number for remark in remarks).values()) == 2
    assert len({character_of(remark.seat) for remark in remarks}) == len(VOICES)


def test_each_character_has_words_of_its_own():
    wordings = [words for voice in VOICES.values() for kind in voice.values() for words in kind]
    assert len(set(wordings)) == len(wordings) == len(VOICES) * 5 * WORDINGS


def test_advice_that_cannot_be_followed_is_not_given_during_a_game():
    dialog = Tab(4, clues="mimed").until("board").tap("substitute", 1).page.dialog
    assert "Computers need typed clues" in dialog
    assert "house rules" not in dialog
    assert "seat-computer" not in dialog
