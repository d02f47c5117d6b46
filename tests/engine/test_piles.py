from contextlib import suppress
from random import Random

import pytest

from halfsaid.engine import RULE_SETS, Clue, Player, RefusalError, apply, moves, new_game, seat_view
from halfsaid.engine.rounds import proposed_nominees, rounds_left
from halfsaid.engine.soundness import UnsoundError, check_sound
from halfsaid.engine.state import HARES

DECK = [f"deck/{number}" for number in range(84)]


def dealt(preset, heads, cards=84, **house):
    players = [Player(hare, hare) for hare in HARES[:heads]]
    return new_game(RULE_SETS[preset].rules._replace(**house), players, DECK[:cards], 7)


def with_piles(game):
    for seat in game.playing:
        game = apply(game, moves.SetAside(seat, 24))
    return game


def next_move(game):
    if not game.waiting:
        if game.phase == "nominate":
            return moves.Nominate(proposed_nominees(game, game.round))
        return moves.Begin(game.playing[0]) if game.phase == "first" else moves.Reveal()
    seat, task = game.waiting[0]
    choice = seat_view(game, seat).choices[0]
    cards = tuple(card for card in choice.among if card not in choice.barred)[: choice.least]
    if task == "tell":
        return moves.Tell(seat, cards[0], Clue("clue"))
    return (moves.Play if task == "decoy" else moves.Vote)(seat, cards)


def played(game, rounds):
    while len(game.tales) < rounds and not game.ending:
        game = apply(game, next_move(game))
    return game


def test_a_pile_is_a_fair_share_off_the_top_and_is_drawn_in_order():
    start = dealt("classic", 5, target=300)
    game = with_piles(start)
    assert [game.piles[seat] for seat in range(5)] == [
        start.draw[seat * 10 : seat * 10 + 10] for seat in range(5)
    ]
    assert [hand[-4:] for hand in played(game, 4).hands] == [p[:4] for p in game.piles.values()]


def test_a_pile_that_is_given_back_goes_under_the_rest_in_another_order():
    game = with_piles(dealt("classic", 5))
    after = apply(game, moves.GiveBack(2))
    assert 2 not in after.piles
    assert after.draw[:4] == game.draw
    assert after.draw[4:] != game.piles[2]
    assert sorted(after.draw[4:]) == sorted(game.piles[2])


def test_a_newcomer_is_dealt_from_one_pile_when_the_piles_hold_everything():
    game = apply(with_piles(dealt("classic", 5)), moves.Join((Player("New", HARES[5]),), 0))
    assert len(game.hands[5]) == 6
    assert sorted(map(len, game.piles.values())) == [8, 10, 10, 10, 10]


@pytest.mark.parametrize(("preset", "heads"), [("original", 3), ("original", 5), ("teams", 8)])
def test_a_game_to_the_last_card_is_as_long_with_piles(preset, heads):
    game = dealt(preset, heads, last_card=True, turns=None)
    assert rounds_left(with_piles(game)) == rounds_left(game)
    ended = played(with_piles(game), 99)
    assert (ended.ending, len(ended.tales)) == ("last-card", len(played(game, 99).tales))
    shown = [card for tale in ended.tales for card in tale.spread]
    assert len(shown) == len(set(shown))


def test_rules_that_pass_hands_round_have_no_piles():
    with pytest.raises(RefusalError):
        apply(dealt("party", 6), moves.SetAside(0, 5))
    seventh = moves.Join((Player("New", HARES[6]),), 0, preset="party")
    assert apply(with_piles(dealt("classic", 6)), seventh).piles == {}


def test_a_card_in_a_pile_and_a_hand_is_unsound():
    game = dealt("classic", 4)
    with pytest.raises(UnsoundError):
        check_sound(game._replace(piles={0: game.hands[1][:1]}))


@pytest.mark.parametrize("seed", range(24))
def test_no_card_is_lost_whoever_comes_or_goes(seed):
    random = Random(seed)
    preset = random.choice(["classic", "original", "odyssey", "teams"])
    cards = random.choice([42, 49, 84])
    game = with_piles(dealt(preset, 6 if preset == "teams" else random.randint(3, 6), cards))
    for step in range(300):
        seat, hare = random.choice(game.order), random.choice(HARES)
        upsets = [
            moves.SetAside(seat, random.choice([2, 24, 24])),
            moves.GiveBack(seat),
            moves.Join((Player(f"New {step}", hare),), seat, random.choice([None, "odyssey"])),
            moves.Withdraw(seat, replay=random.random() < 0.5),
            moves.ComeBack(seat),
            moves.TakeBack(seat),
            moves.Rename(seat, f"Other {step}", substitute=True),
        ]
        if game.ending:
            break
        if random.random() < 0.4:
            with suppress(RefusalError):
                game = apply(game, random.choice(upsets))
        else:
            game = apply(game, next_move(game))
        check_sound(game)
        assert sorted(game.cards) == sorted(DECK[:cards])
