from collections import Counter
from itertools import combinations
from random import Random

import pytest

from halfsaid.engine.errors import RefusalError
from halfsaid.table import hand_link
from halfsaid.table.phones import longest_pile
from halfsaid.table.symbols import symbols_of
from tests.phones import Room, found, scanning
from tests.tabs import THREE_DECKS, Tab
from tests.tour import LONG_NAMES


def link_at(table):
    return found(table.until("pair"), "hand-link")[0]


def read(link):
    return hand_link.read(link.partition("#")[2])


@pytest.mark.parametrize("hand", range(3, 10))
@pytest.mark.parametrize("habit", ["newest", "any"])
def test_no_slip_of_one_tap_turns_a_card_into_another_and_no_pair_is_used_twice(hand, habit):
    cards = [str(number) for number in range(hand + longest_pile(hand))]
    for seed in range(4):
        played, before, random = [], {}, Random(seed)
        while len(played) < len(cards):
            given = symbols_of(seed, cards, hand, played)
            held = [card for card in given if card not in played]
            assert given.items() >= before.items()
            assert len(set(given.values())) == len(given)
            for (a, b), (c, d) in combinations((given[card] for card in held), 2):
                assert a != c and b != d and (a, b) != (d, c)
            played.append(held[-1] if habit == "newest" else random.choice(held))
            before = given


@pytest.mark.parametrize("card", ["0", "5", "6"])
def test_the_symbols_tell_nothing_of_the_card(card):
    cards, draws = [str(number) for number in range(16)], 132 * 8
    heard = Counter(symbols_of(seed, cards, 6, ["2"])[card] for seed in range(draws))
    chi_squared = sum(count**2 / 8 for count in heard.values()) - draws
    # With 131 degrees of freedom, an even spread exceeds this once in a thousand.
    assert chi_squared < 187


def test_a_link_holds_its_own_seat_and_nothing_of_another():
    table = Room(5).until("pair").step()
    link, game = link_at(table), table.game
    assert read(link).cards_in(table.app.library) == game.hands[1] + game.piles[1]
    assert (read(link).name, read(link).hare) == ("Bo", game.players[1].hare)
    hands = (*game.hands[:2], *game.hands[:1:-1])
    players = (game.players[0]._replace(name="Zed"), *game.players[1:])
    other = game._replace(hands=hands, players=players, draw=game.draw[::-1], chance=1)
    table.session.save = table.session.save._replace(game=other)
    assert found(table, "hand-link") == [link]
    assert len(link) < 160


@pytest.mark.parametrize("name", [*LONG_NAMES, "a/b#c:d"])
def test_any_name_reaches_the_phone(name):
    assert read(link_at(Room(players=f"{name},Bo,Cy"))).name == name


def test_cards_of_several_decks_reach_the_phone():
    table = Room(4, hosted=THREE_DECKS, decks="dreams,third").until("first")
    assert {card.partition("/")[0] for card in table.game.piles[0]} == {"dreams", "third"}
    assert found(table.phones[0], "card") == list(table.game.hands[0])


def test_every_changed_or_missing_character_is_noticed():
    fragment = link_at(Room(4)).partition("#")[2]
    for at, character in enumerate(fragment):
        changed = fragment[:at] + ("B" if character == "A" else "A") + fragment[at + 1 :]
        for damaged in (changed, fragment[:at], fragment[:at] + fragment[at + 1 :]):
            with pytest.raises(RefusalError, match="hand-damaged"):
                hand_link.read(damaged)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda link: link[:-9], "damaged"),
        (lambda link: link.replace("#hand", "#hXnd"), "damaged"),
        (lambda link: link + "é", "damaged"),
        (lambda link: link.replace("#hand1", "#hand2"), "newer version"),
        (lambda link: link.replace("#hand1", "#hand0"), "out of date"),
        (lambda link: "#" + hand_link.written(read(link)._replace(hand=12)), "damaged"),
        (lambda link: "#" + hand_link.written(read(link)._replace(check=1)), "different versions"),
    ],
)
def test_a_bad_link_says_why_and_leaves_the_hand_that_was_there(change, words):
    table = Room(4)
    good = scanning(link := link_at(table))
    phone = scanning(change(link), good)
    assert (phone.screen, found(phone, "card")) == ("bad-link", [])
    assert words in phone.text
    assert found(phone.tap("leave-link"), "card") == list(table.game.hands[0])
    assert scanning(change(link)).tap("leave-link").screen == "setup"


def test_a_link_from_the_history_neither_rewinds_nor_replaces_the_hand():
    table = Room(4)
    first = link_at(table)
    phone = table.until("board").phones[0].tap("pocket-go", "pocket")
    assert found(scanning(first, phone), "card") == list(table.game.hands[0])
    phone = scanning(link_at(table.tap("scan-again", 0)), phone)
    assert "out of date" in scanning(first, phone).text


def test_a_phone_waits_for_the_cards_and_says_if_they_do_not_come():
    link = link_at(Room(4, hosted=THREE_DECKS, decks="second"))
    phone = scanning(link, hosted=THREE_DECKS, slow=True)
    assert phone.screen == "opening"
    assert "Check the connection" in phone.fetched(succeeds=False).text
    assert phone.tap("retry-hand").fetched().screen == "pocket"
    assert not {"computers", "qr", "deck:second"} & phone.app.loader.states.keys()
    assert "deck:second" in phone.tap("offline-ready").device.loads


def test_a_hand_leaves_a_game_on_that_phone_alone():
    own = Tab(3).until("board")
    saved = {key: text for key, text in own.device.storage.items.items() if "game:" in key}
    phone = scanning(link_at(Room(4)), own)
    assert phone.reloaded().screen == phone.tap("back").screen == "pocket"
    assert own.device.storage.items.items() >= saved.items()
    later = phone.beside()
    assert later.game == own.game
    assert later.tap("open-hand").screen == "pocket"
    assert phone.tap("put-away").game == own.game


def test_a_closed_tab_finds_its_hand_that_evening_and_offers_it_next_week():
    phone = scanning(link_at(Room(4)))
    assert phone.beside().screen == "pocket"
    assert phone.beside(players="Al,Bo,Cy").screen == "setup"
    later = phone.wait(7 * 24 * 3600).beside()
    assert later.screen == "setup"
    assert "still holds a hand" in later.text
    assert found(later.tap("open-hand"), "card") == found(phone, "card")
