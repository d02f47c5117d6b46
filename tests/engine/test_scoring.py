from itertools import product
from random import Random

import pytest

from halfsaid.engine import moves
from halfsaid.engine.play import apply
from halfsaid.engine.scoring import scored
from tests.playing import begun, scores, until

SEATS = "ABCDEFG"


def voted(game, votes):
    """`votes` reads "B>A C>AB": each voter, and whose cards they vote for."""
    for ballot in votes.split():
        voter, owners = ballot.split(">")
        cards = tuple(game.round.plays[SEATS.index(owner)][0] for owner in owners)
        game = apply(game, moves.Vote(SEATS.index(voter), cards))
    return apply(game, moves.Reveal())


def spread(preset, heads, **house):
    return until(begun(preset, heads, **house), "vote", Random(1))


@pytest.mark.parametrize(
    ("preset", "votes", "points"),
    [
        ("classic", "B>A C>B D>B E>C", [3, 5, 1, 0, 0]),
        ("classic", "B>A C>A D>B", [3, 4, 3, 0]),
        ("classic", "B>C C>B D>B", [0, 4, 3, 2]),
        ("classic", "B>A C>A D>A", [0, 2, 2, 2]),
        ("classic", "B>A C>B", [3, 4, 0]),
        ("original", "B>A C>B", [4, 5, 0]),
        ("classic", "B>A C>B D>B E>B F>B", [3, 7, 0, 0, 0, 0]),
        ("odyssey", "B>A C>B D>B E>B F>B", [3, 6, 0, 0, 0, 0]),
        ("odyssey", "B>A C>AB D>BC E>B F>B G>C", [3, 7, 5, 0, 0, 0, 0]),
        ("odyssey", "B>A C>AB D>A E>A F>A G>A", [0, 4, 2, 3, 3, 3, 3]),
    ],
)
def test_worked_examples(preset, votes, points):
    assert scores(voted(spread(preset, len(points)), votes)) == points


@pytest.mark.parametrize(
    ("votes", "points"),
    [
        ("A>B B>B C>B D>F E>F F>A", [3, 3, 3, 0, 0, 0]),
        ("A>B B>B C>B D>B E>B F>B", [5] * 6),
    ],
)
def test_party_scores_agreement_but_not_the_trap(votes, points):
    game = spread("party", 6)
    game = apply(game, moves.SetTrap(0, game.round.plays[5][0]))
    assert scores(voted(game, votes)) == points


def teams_spread():
    game = until(begun("teams", 6), "nominate", Random(1))
    return until(apply(game, moves.Nominate((1, 2))), "vote", Random(1))


def test_teams_worked_example():
    assert scores(voted(teams_spread(), "E>A F>D")) == [4, 3, 0] * 2


def test_a_vote_on_the_partners_card_is_a_miss_without_bonus():
    assert scores(voted(teams_spread(), "E>B F>A")) == [3, 0, 3] * 2


def test_in_a_show_of_hands_a_vote_on_ones_own_card_is_a_miss_without_bonus():
    game = spread("classic", 4, show_of_hands=True)
    assert scores(voted(game, "B>B C>A D>B")) == [3, 1, 3, 0]


def naive(preset, heads, guesses):
    """`guesses[voter - 1]` is whose card the voter chose. Seat 0 tells."""
    points = [0] * heads
    right = guesses.count(0)
    for voter, guess in enumerate(guesses, 1):
        if right in (0, heads - 1):
            points[voter] += 2
        elif guess == 0:
            points[voter] = points[0] = 4 if preset == "original" and heads == 3 else 3
    for owner in range(1, heads):
        points[owner] += min(guesses.count(owner), 3 if preset == "odyssey" else 99)
    return points


@pytest.mark.parametrize("preset", ["classic", "original", "odyssey"])
@pytest.mark.parametrize(("heads", "patterns"), [(3, 9), (4, 27), (5, 256), (6, 3125)])
def test_every_vote_pattern_agrees_with_a_naive_scorer(preset, heads, patterns):
    now = spread(preset, heads).round
    options = [[c for c in now.spread if now.owners[c] != voter] for voter in range(1, heads)]
    ballots = list(product(*options))
    assert len(ballots) == patterns
    for ballot in ballots:
        tale = scored(now._replace(votes={v: (card,) for v, card in enumerate(ballot, 1)}))
        expected = naive(preset, heads, [now.owners[card] for card in ballot])
        assert [tale.gain(seat) for seat in range(heads)] == expected
