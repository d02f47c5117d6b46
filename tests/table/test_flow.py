"""The device going round: handovers, secrets, taking back, and every screen surviving a reload."""

import re
from collections import Counter

import pytest

from halfsaid.table.dispatch import act
from halfsaid.table.frame import frame_of
from halfsaid.table.place import PRIVATE_SCREENS
from tests.tabs import Tab

TABLES = {
    "classic": {"heads": 3, "target": 8},
    "odyssey": {"heads": 7, "rules": "odyssey", "target": 8},
    "party": {"heads": 6, "rules": "party"},
    "teams": {"heads": 6, "rules": "teams"},
    "hands": {"heads": 4, "show_of_hands": "on", "target": 8},
    "party-hands": {"heads": 6, "rules": "party", "show_of_hands": "on"},
    "computers": {"heads": 2, "bots": 2, "target": 8},
    "solo-party": {"heads": 1, "bots": 5, "rules": "party"},
    "solo-teams": {"heads": 1, "bots": 5, "rules": "teams"},
}


def screens_of_a_round(table):
    seen = Counter()
    table.until("first").step()
    while table.screen != "board":
        seen[table.screen] += 1
        table.step()
    return seen


def cards_on(page):
    return set(re.findall(r"dreams/(?:small/)?([\w-]+)", "".join(page[:4])))


@pytest.mark.parametrize(
    ("link", "handovers"),
    [
        ({"heads": 5}, 9),
        ({"heads": 5, "show_of_hands": "on"}, 5),
        ({"heads": 6, "rules": "party"}, 12),
        ({"heads": 6, "rules": "teams"}, 6),
        ({"heads": 1, "bots": 3}, 0),
    ],
)
def test_handovers_in_a_round(link, handovers):
    assert screens_of_a_round(Tab(**link))["handover"] == handovers


def test_computers_cause_no_handovers():
    table = Tab(2, bots=4)
    while table.screen != "over":
        assert table.screen != "handover" or table.app.place.seat in (0, 1)
        table.step()


@pytest.mark.parametrize("name", TABLES)
def test_every_screen_shows_only_what_it_may_and_comes_back_after_a_reload(name):
    table = Tab(**TABLES[name]).until("first")
    while table.screen != "over":
        game, (screen, seat, _) = table.game, table.app.place
        allowed = set(game.round.spread if game.round else ())
        if screen == "reveal":
            allowed = set(game.tales[-1].spread)
        if screen in ("tell", "decoy"):
            allowed = set(game.hands[seat])
        assert cards_on(table.page) <= {card.removeprefix("dreams/") for card in allowed}
        again = table.beside()
        assert again.game == game
        if screen in PRIVATE_SCREENS and not table.session.solo:
            assert again.app.place == ("handover", seat, screen)
        else:
            assert again.screen == {"countdown": "spread"}.get(screen, screen)
        table.step()


def test_a_tap_that_arrives_late_does_nothing():
    table = Tab(4).until("decoy").choose()
    act(table.app, "confirm")
    game = table.game
    act(table.app, "confirm")
    act(table.app, "lift")
    assert (table.screen, table.game) == ("handover", game)


def test_a_second_card_replaces_the_first_unless_two_are_due():
    for heads, kept in ((4, 1), (3, 2)):
        table = Tab(heads).until("decoy")
        hand = frame_of(table.app).mine.hand
        for card in hand[:3]:
            table.tap("pick", card)
        assert frame_of(table.app).chosen == hand[3 - kept : 3]


@pytest.mark.parametrize("screen", ["tell", "decoy", "vote"])
def test_taking_back_goes_through_the_curtain_and_shows_no_choice(screen):
    table = Tab(4).until(screen).type("clue", "Keeping it safe for later")
    seat, untouched = table.app.place.seat, table.page.main
    table.step().tap("take-back")
    assert table.app.place == ("handover", seat, "take-back")
    assert table.tap("lift").page.main == untouched


def test_nothing_is_taken_back_once_a_curtain_has_lifted_or_the_spread_is_out():
    table = Tab(4).until("tell").step()
    assert table.session.retaker is not None
    assert table.tap("lift").tap("cover").session.retaker is None
    assert table.until("spread").session.retaker is None
    assert table.until("gather").session.retaker is not None
    assert table.step().session.retaker is None


def test_asking_to_take_back_can_be_called_off():
    table = Tab(4).until("gather")
    game = table.game
    assert (table.tap("take-back").tap("end-visit").screen, table.game) == ("gather", game)


def test_a_hand_is_seen_through_its_own_curtain():
    table = Tab(4).until("vote")
    voter = table.app.place.seat
    other = (voter + 1) % 4
    assert table.tap("see-hand", other).app.place == ("handover", other, "hand")
    assert frame_of(table.tap("lift").app).mine.hand == table.game.hands[other]
    assert table.reloaded().app.place == ("handover", other, "hand")
    assert table.tap("end-visit").app.place == ("handover", voter, "vote")


def test_party_hands_stay_shut_until_the_clue():
    table = Tab(6, rules="party").until("handover").tap("see-hand", 1)
    assert table.app.place.purpose == "tell"
    assert table.page.pictures_ahead == ()


def test_a_show_of_hands_looks_the_same_whoever_played_what():
    table = Tab(4, show_of_hands="on").until("tally")
    now, voter = table.game.round, table.game.round.voters[0]
    page = table.tap("place", now.spread.index(now.plays[voter][0])).page
    rotated = dict(zip(now.plays, [*now.plays.values()][::-1], strict=True))
    session = table.session
    session.save = session.save._replace(
        game=table.game._replace(round=now._replace(plays=rotated))
    )
    assert table.page == page


def test_a_slip_in_the_tally_is_corrected_before_the_reveal():
    table = Tab(4, show_of_hands="on").until("tally")
    now = table.game.round
    told = now.spread.index(now.told_card)
    for place in (told, (told + 1) % 4, told):
        table.tap("place", place)
    table = table.reloaded().tap("cell", 1).tap("place", told).tap("submit-tally")
    assert table.screen == "reveal"
    assert sorted(player.score for player in table.game.players) == [0, 2, 2, 2]


@pytest.mark.parametrize(
    ("heads", "preset"),
    [(3, "classic"), (5, "original"), (9, "odyssey"), (6, "party"), (8, "teams")],
)
def test_the_score_keeper_plays_every_preset_and_corrects_rounds(heads, preset):
    table = Tab(heads, rules=preset).type("boxed", "on").until("board", 2)
    before = table.game
    assert table.tap("correct", 1).tap("submit-tally").game == before
    table.tap("correct", 1).reloaded().fill_tally().tap("submit-tally")
    table.tap("storage-changed")
    assert table.game.tales[0] != before.tales[0]
    game = table.until("over").game
    for player in game.players:
        assert player.score == sum(tale.gain(player.side) for tale in game.tales)


def test_the_score_keeper_takes_two_taps_a_player():
    table = Tab(5).type("boxed", "on").until("tally")
    for place in (0, 1, 0, 2, 1, 3, 1, 4, 2):
        table.tap("place", place)
    tale = table.tap("submit-tally").game.tales[0]
    assert [tale.gain(seat) for seat in tale.seats] == [3, 5, 1, 0, 0]


def test_a_walk_off_asks_the_table_and_a_misfit_offers_ways_out():
    table = Tab(4).until("vote").tap("withdraw", "1:leave")
    assert table.dialog == "walk-off"
    table.tap("walk-off", "replay").tap("withdraw", "2:rest")
    assert (table.game.phase, table.dialog) == ("tell", "misfit")
    for way in ("Find a substitute", "Save and leave", "Finish now"):
        assert way in table.page.dialog
    hand = table.game.hands[2]
    table.tap("substitute", 2).type("dialog", "Zed", "name").tap("seat-person", 2)
    assert (table.game.players[2].name, table.game.hands[2]) == ("Zed", hand)
    assert table.tap("close").until("over").tap("rematch").screen == "first"


def test_a_seventh_player_is_offered_rules_that_fit():
    table = Tab(6).until("board").tap("newcomer").type("dialog", "Zed", "name").tap("join")
    assert "Change the rules: Odyssey" in table.page.dialog
    assert len(table.tap("change-preset", "odyssey").game.playing) == 7


def test_a_computer_takes_over_mid_round():
    table = Tab(3).until("vote")
    seat = table.app.place.seat
    table.tap("seat-computer", seat).tap("close").until("reveal")
    assert seat in table.game.tales[0].votes


def test_the_game_waits_for_computers_that_have_not_loaded():
    table = Tab(1, bots=2, slow=True).tap("start").tap("first", 1)
    assert (table.screen, table.device.loads) == ("thinking", ["computers"])
    table.fetched(succeeds=False).tap("wake-computers")
    assert table.device.loads == ["computers"]
    assert table.fetched().screen == "decoy"


def test_a_rematch_seats_partners_opposite_again():
    table = Tab(6, rules="teams").until("board").tap("newcomer")
    table.type("dialog", "Zed", "name").type("dialog", "Yan", "partner").tap("join")
    players = table.tap("finish").tap("rematch").game.players
    pairs = {(players[side].name, players[side + 4].name) for side in range(4)}
    assert pairs == {("Ada", "Dev"), ("Bo", "Emi"), ("Cleo", "Finn"), ("Zed", "Yan")}
