"""The viewer, and how a phone chooses a card with it."""

import re

from tests.tabs import Tab


def on_a_phone(screen, heads=5, **link):
    table = Tab(heads, **link).until(screen)
    table.app.library.small_screen = True
    return table


def hand_of(table):
    return table.game.hands[table.app.place.seat]


def strip_of(table):
    return re.findall(r'class="thumb"[^>]*data-value="([^"]+)"', table.page.dialog)


def test_a_tap_on_a_phone_opens_the_viewer_which_plays_the_card_on_show():
    table = on_a_phone("decoy")
    seat, hand = table.app.place.seat, hand_of(table)
    table.tap("pick", hand[0])
    assert strip_of(table) == list(hand)
    assert "data-primary" in table.page.dialog
    assert "data-primary" not in table.page.main
    table.tap("view-card", hand[3]).tap("confirm")
    assert table.game.round.plays[seat] == (hand[3],)
    assert (table.screen, table.dialog) == ("handover", None)


def test_the_clue_and_the_choice_outlast_the_viewer():
    table = on_a_phone("tell")
    card = hand_of(table)[2]
    table.tap("pick", card).type("clue", "homesick")
    assert table.text.count('name="clue"') == table.page.dialog.count('name="clue"') == 1
    table.tap("close")
    assert "homesick" in table.page.main
    assert table.tap("confirm").game.round.told_card == card


def test_nobody_votes_for_their_own_card_by_swiping_to_it():
    table = on_a_phone("vote")
    (mine,) = table.game.round.plays[table.app.place.seat]
    table.choose().tap("view-card", mine)
    assert re.search(r"data-primary disabled", table.page.dialog)
    assert not table.tap("confirm").game.round.votes


def test_the_viewer_stays_shut_while_a_second_card_can_be_added():
    table = on_a_phone("decoy", 3)
    assert table.tap("pick", hand_of(table)[0]).dialog is None


def test_on_a_tablet_choose_this_selects_and_plays_nothing():
    table = Tab(5).until("decoy")
    hand, plays = hand_of(table), table.game.round.plays
    table.tap("dialog", f"zoom:{hand[0]}").tap("view-card", hand[1])
    assert "data-primary" not in table.page.dialog
    assert table.app.turns.chosen == ()
    table.tap("pick", hand[1])
    assert (table.dialog, table.app.turns.chosen) == (None, (hand[1],))
    assert table.game.round.plays == plays


def test_the_curtain_takes_the_viewer_with_it():
    table = on_a_phone("decoy")
    assert "cards/" not in table.choose().tap("cover").text


def test_a_look_back_shows_that_rounds_spread_and_returns_to_the_list():
    table = Tab(4).until("board", 2).tap("dialog", "tales")
    spread = table.game.tales[0].spread
    assert strip_of(table.tap("view-round", f"1:{spread[1]}")) == list(spread)
    assert table.tap("close").dialog == "tales"
    assert table.tap("close").dialog is None


def test_see_my_cards_shows_the_card_played_this_round():
    table = Tab(4).until("spread").tap("see-hand", 2).tap("lift")
    (played,) = table.game.round.plays[2]
    shown = re.findall(r'data-card="([^"]+)"', table.page.main)
    assert (len(shown), shown[-1]) == (6, played)
    assert table.page.main.count("Played") == 1
