"""The open table and the duet, and the moves that correct a round."""

from contextlib import suppress
from random import Random

import pytest

from halfsaid.engine import RULE_SETS, Clue, Player, RefusalError, apply, moves, new_game, seat_view
from halfsaid.engine.modes.duet import MAGPIE
from halfsaid.engine.rounds import judged, rounds_left, winners
from halfsaid.engine.soundness import check_sound
from halfsaid.engine.state import HARES
from halfsaid.table.storage import saves
from tests.playing import deck, random_move, random_record, random_upset, scores


def begun(preset, heads, cards=84, seed=1, **house):
    players = [Player(f"Seat {seat}", HARES[seat]) for seat in range(heads)]
    game = new_game(RULE_SETS[preset].rules._replace(**house), players, deck(cards), seed)
    return apply(game, moves.Begin(0))


def onward(game, random):
    move = (
        random_record(game.round, random) if game.phase == "record" else random_move(game, random)
    )
    return move._replace(clue=Clue("word")) if isinstance(move, moves.Tell) else move


def until(game, phase, random):
    while game.phase != phase:
        game = apply(game, onward(game, random))
    return game


@pytest.mark.parametrize(
    ("shown", "points"), [([4, 4, 4, 1, 7], [3, 3, 3, 0, 0]), ([4, 2, 2], [0, 2, 2])]
)
def test_the_open_tables_worked_examples(shown, points):
    votes = {seat: (number - 1,) for seat, number in enumerate(shown)}
    game = apply(begun("open", len(shown)), moves.Record(1, {0: votes.pop(0)}, votes))
    assert scores(game) == points
    assert len(game.round.spread) == 8
    assert set(game.round.spread).isdisjoint(game.tales[0].spread)


def test_an_open_table_needs_only_eight_cards_and_keeps_them_up_when_someone_joins():
    game = begun("open", 3, cards=8)
    joined = apply(game, moves.Join((Player("Zed", "slate"),), 0))
    assert joined.round.spread == game.round.spread
    assert len(until(joined, "over", Random(1)).tales) == 8


@pytest.mark.parametrize(("preset", "heads", "rounds"), [("open", 4, 10), ("duet", 2, 10)])
def test_a_last_card_ending_comes_when_it_was_said_to(preset, heads, rounds):
    game = begun(preset, heads, last_card=True, turns=None, target=None)
    assert rounds_left(game) == rounds == len(until(game, "over", Random(1)).tales)


@pytest.mark.parametrize(
    ("partner", "magpie", "points"),
    [(True, False, [3, 0]), (True, True, [1, 2]), (False, True, [0, 3]), (False, False, [0, 1])],
)
def test_the_duets_table(partner, magpie, points):
    game = until(begun("duet", 2), "vote", Random(1))
    told, decoy = game.round.told_card, game.round.plays[MAGPIE][0]
    for seat, finds in ((1, partner), (MAGPIE, magpie)):
        game = apply(game, moves.Vote(seat, (told if finds else decoy,)))
    game = apply(game, moves.Reveal())
    assert (scores(game), game.round.teller) == ([points[0], *points], 1)


def test_the_magpie_picks_five_of_fifteen_and_the_rest_go_under_the_pile():
    game = until(begun("duet", 2), "play", Random(1))
    (choice,) = seat_view(game, MAGPIE).choices
    assert (len(choice.among), choice.least, choice.impartial) == (15, 5, True)
    assert apply(game, moves.Play(MAGPIE, choice.among[:5])).draw[-10:] == choice.among[5:]


def test_the_magpie_is_shown_the_same_whichever_card_was_told():
    game = until(begun("duet", 2), "vote", Random(1))
    (told,), (decoy, *others) = game.round.plays[0], game.round.plays[MAGPIE]
    traded = game._replace(round=game.round._replace(plays={0: (decoy,), MAGPIE: (told, *others)}))
    assert seat_view(traded, MAGPIE) == seat_view(game, MAGPIE)


def test_the_pair_wins_a_tie():
    game = begun("duet", 2)
    level = game._replace(players=tuple(player._replace(score=15) for player in game.players))
    assert winners(judged(level)) == (0,)


@pytest.mark.parametrize("preset", RULE_SETS)
def test_whatever_the_engine_reaches_is_sound_and_reads_back(preset):
    for seed in range(12):
        random = Random(f"{preset} {seed}")
        game = begun(preset, random.choice(RULE_SETS[preset].head_counts), seed=seed)
        cards = sorted(game.cards)
        for _ in range(150):
            move = random_upset(game, random) if random.random() < 0.5 else onward(game, random)
            if isinstance(move, moves.Rename):
                move = move._replace(substitute=True)
            elif hasattr(move, "house_rules"):
                move = move._replace(house_rules=True)
            with suppress(RefusalError):
                game = apply(game, move)
            check_sound(game)
            assert sorted(game.cards) == cards
            if game.ending:
                break
        save = saves.Save("0" * 16, 1, 1, game)
        assert saves.read(saves.Writer().write(save)) == save
