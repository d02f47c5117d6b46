import json
import subprocess
import sys

import pytest

from halfsaid.table.storage import saves
from tests.phones import Room, found, play_on
from tests.tabs import Tab


def screens_until(table, screen, rounds=0):
    seen = []
    while not (table.screen == screen and len(table.game.tales) >= rounds):
        seen.append(table.app.place)
        table.step()
    return seen


def decoys_wanted(heads=4, **link):
    """Seat 0 has told."""
    return Room(heads, **link).until("first").tap("first", 0).step()


def test_five_players_scan_once_for_eleven_rounds_and_never_pass_the_device():
    table = Room(5, target=300).until("first")
    assert "handover" not in {place.screen for place in screens_until(table, "board", 11)}
    table.until("board", 12)
    assert table.scans == [(seat, rounds) for rounds in (0, 11) for seat in range(5)]


@pytest.mark.parametrize(
    "link",
    [
        {"heads": 3, "rules": "original"},
        {"heads": 7, "rules": "odyssey", "target": 9},
        {"heads": 6, "rules": "teams"},
        {"heads": 4, "hand": 9, "decoys": 2, "clues": "random", "turns": 2},
        {"heads": 4, "without": (1, 2), "show_of_hands": "on", "target": 8},
        {"heads": 3, "bots": 2, "without": (0,), "target": 8},
        {"heads": 1, "bots": 3, "target": 8},
    ],
    ids=str,
)
def test_a_whole_game_passes_the_device_only_to_scan_or_to_those_without_a_phone(link):
    table = Room(**link).step()
    cards = sorted(table.game.cards)
    for _screen, seat, purpose in screens_until(table, "over"):
        assert seat is None or seat in table.without or "pair" in (_screen, purpose)
    assert sorted(table.game.cards) == cards
    assert table.tap("rematch").until("pair")


def test_those_without_a_phone_vote_first_and_only_the_others_are_tapped_in():
    table = decoys_wanted(5, without=(3,)).until("spread")
    assert table.step().app.place == ("handover", 3, "vote")
    table.until("board")
    assert table.game.tales[0].shown == (1, 2, 4)


def test_a_lone_voter_with_a_phone_votes_from_it():
    table = Room(2, bots=2).until("first").tap("first", 0)
    passed = [place.screen for place in screens_until(table, "reveal")]
    assert passed == ["collect", "collect", "spread", "countdown", "tally"]


def test_wrong_symbols_play_nothing():
    table = decoys_wanted()
    cards, [(first, second)] = table.choose_on_phone(1)
    game = table.game
    slips = [(first, str(n)) for n in range(12)] + [(str(n), second) for n in range(12)]
    for pair in {*slips, (second, first)} - {(first, second)}:
        assert table.call(1, [pair]).game == game
        assert "nothing was played" in table.page.main
    assert table.call(1, [(first, second)]).game.round.plays[1] == tuple(cards)


def test_what_the_table_shows_is_the_same_whichever_card_was_played():
    shown = set()
    for place in range(6):
        table = decoys_wanted()
        (pair,) = play_on(table.phones[1], [table.game.hands[1][place]])
        shown.add(table.call(1, [pair]).page)
    assert len(shown) == 1
    assert "cards/" not in "".join(shown.pop()[:4])


def test_a_card_is_taken_back_in_the_open_and_keeps_its_symbols():
    table = decoys_wanted()
    cards, pairs = table.choose_on_phone(2)
    table.call(2, pairs).tap("undo-call")
    assert found(table, "awaited") == ["1", "2", "3"]
    assert "undo that card on your phone" in table.page.notices
    assert play_on(table.phones[2].tap("pocket-undo"), cards) == pairs
    table.phones[2].tap("pocket-undo")
    assert len(table.until("board", 2).scans) == 4


def test_a_phone_that_has_run_ahead_is_refused_and_scanning_puts_it_right():
    table = decoys_wanted()
    phone = table.phones[1]
    table.choose_on_phone(1)
    early = found(phone.tap("pocket-go", "pocket"), "card")[-1]
    assert table.call(1, play_on(phone, [early])).refusal.cause == "symbols-unknown"
    assert table.tap("scan-again", 1).until("board", 2).scans[4:] == [(1, 0)]


def test_the_symbols_of_a_lost_phone_are_void_once_another_has_scanned():
    table = decoys_wanted()
    lost, hand = table.phones[1], table.game.hands[1]
    table.tap("scan-again", 1).until("collect")
    for card in hand:
        assert 1 not in table.call(1, play_on(lost, [card])).game.round.plays
        lost.tap("pocket-undo")


@pytest.mark.parametrize("moment", ["collect", "spread", "tally", "board"])
def test_someone_may_change_their_mind_at_any_moment(moment):
    table = decoys_wanted(without=(2,)).until(moment)
    table.without = (0,)
    for seat in (0, 2):
        table.tap("scan-again", seat).tap("lift").step()
    assert table.game.piles.keys() == {1, 2, 3}
    assert {place.seat for place in screens_until(table, "board", 3)} == {None, 0}


def test_one_player_takes_up_a_phone_in_a_game_that_began_without():
    table = Room(4, phones="off").until("board").tap("scan-again", 2)
    assert table.until("board", 3).scans == [(2, 1)]


def test_two_decoys_may_be_called_one_at_a_time_with_a_reload_between():
    table = decoys_wanted(3)
    phone, hand = table.phones[1], table.game.hands[1]
    first = play_on(phone, hand[3:4])
    table = table.call(1, first).reloaded()
    assert table.call(1, first).refusal.cause == "symbols-twice"
    table.call(1, play_on(phone.tap("pocket-go", "pocket"), hand[:1]))
    assert table.game.round.plays[1] == (hand[3], hand[0])
    assert len(table.until("board", 6).scans) == 3


def test_a_computer_needs_the_clue_typed_and_the_card_waits_for_it():
    table = Room(2, bots=2).until("first").tap("first", 0)
    cards, pairs = table.choose_on_phone(0)
    assert table.call(0, pairs).refusal.cause == "clue-untyped"
    now = table.type("clue", "Homesick").tap("play-called").game.round
    assert (now.clue.text, now.plays[0]) == ("Homesick", tuple(cards))


def test_only_the_newcomer_scans_when_someone_joins():
    table = Room(4).until("board", 2).tap("newcomer").type("dialog", "Zed", "name").tap("join")
    assert table.tap("close").until("board", 4).scans[4:] == [(4, 2)]
    dial = table.phones[0].tap("pocket-go", "dial").tap("dial-more")
    assert found(dial, "number") == ["1", "2", "3", "4", "5"]


def test_someone_who_sat_out_or_took_over_a_seat_scans():
    table = Room(5).until("board").tap("withdraw", "1:rest").tap("close").until("board", 2)
    assert 1 not in table.game.piles
    table.tap("come-back", 1).tap("substitute", 3).type("dialog", "Zed", "name")
    table.tap("seat-person", 3).tap("close")
    assert table.until("board", 4).scans[5:] == [(1, 2), (3, 2)]


@pytest.mark.parametrize("laid", [False, True])
def test_a_round_is_played_again_without_a_new_scan(laid):
    table = decoys_wanted(5)
    if laid:
        table.until("spread")
    else:
        table.phones[0].tap("pocket-undo")
    table.tap("withdraw", "4:leave").tap("walk-off", "replay").tap("close")
    assert len(table.until("board", 2).scans) == 5
    assert len(set(table.game.cards)) == 84


def test_an_exported_game_goes_on_with_the_same_phones_on_another_device():
    table = decoys_wanted().until("board", 2)
    text = saves.Writer().write(table.session.save).encode()
    other = Room(seed=9, clock=table.device.clock + 7 * 24 * 3600)
    other.app.games.take_in("game.json", len(text), text)
    other.phones = {seat: phone.reloaded() for seat, phone in table.phones.items()}
    assert other.tap("resume", table.session.save.id).until("board", 4).scans == []


def test_a_save_whose_phones_do_not_fit_its_game_is_refused():
    data = json.loads(saves.Writer().write(decoys_wanted().session.save))
    data["phones"]["pairings"]["0"]["played"] = ["dreams/no-such-card"]
    with pytest.raises(saves.SaveError, match="phones"):
        saves.read(json.dumps(data))


def test_the_code_is_behind_the_curtain_and_the_same_after_a_reload():
    table = Room(4).until("pair")
    link, table = found(table, "hand-link"), table.reloaded()
    assert table.screen == "handover"
    assert "hand1" not in table.text
    assert found(table.tap("lift"), "hand-link") == link


def test_the_table_goes_on_if_the_code_cannot_be_drawn():
    table = Room(3, slow=True).fetched().until("pair").fetched(succeeds=False)
    assert "did not load" in table.page.main
    assert found(table.tap("part-retry", "qr").fetched(), "hand-link")


def test_a_phone_keeps_its_place_hides_its_cards_and_takes_two_votes():
    phone = Room(7, rules="odyssey").until("first").phones[0]
    assert "cards/" not in phone.tap("pocket-hide", "on").reloaded().page.main
    pairs = play_on(phone.tap("pocket-hide", "off"), found(phone, "card")[:1])
    assert found(phone.reloaded(), "symbol") == list(pairs[0])
    assert "cards/" not in phone.page.main
    phone.tap("pocket-go", "dial").tap("dial", 1).tap("dial", 6).tap("dial", 3)
    assert "<b>3</b><b data-underlined>6</b>" in phone.reloaded().page.main


@pytest.mark.parametrize(
    ("link", "words"),
    [({"rules": "party"}, "cannot be played from phones"), ({"keep_score": "on"}, "no phones")],
)
def test_the_setup_says_where_phones_cannot_be_used(link, words):
    table = Tab(6, phones="on", **link)
    assert words in table.page.main
    assert table.tap("start").screen == "first"


def test_the_setup_says_how_soon_a_large_table_scans_again():
    table = Room(12, rules="odyssey")
    assert "again after 2 rounds" in table.page.main
    assert table.until("board", 3).scans[12] == (0, 2)


def test_a_game_without_phones_imports_none_of_their_code():
    script = (
        "import sys; from tests.tabs import Tab; Tab(3).until('board').page; print(*sys.modules)"
    )
    imported = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    theirs = {"pairing", "collect", "pocket", "hand_link", "symbols", "segno"}
    assert theirs.isdisjoint(name.rpartition(".")[2] for name in imported)
