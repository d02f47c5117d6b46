from collections import Counter

import pytest

from halfsaid.bots import CHARACTERS, character_of, mind
from halfsaid.engine.chance import Chance
from halfsaid.engine.modes import RULE_SETS
from halfsaid.engine.moves import Tell
from halfsaid.engine.play import apply
from halfsaid.engine.state import SKILLS
from halfsaid.engine.text import Clue
from halfsaid.engine.views import seat_view
from tests.bench.guess import read_clues, voter
from tests.bots.games import DESCRIPTIONS, FILES, SOURCES, begun
from tests.bots.tables import FOX, SHEEP, SNAIL, WHALE, revealed, voting_on

CLUES = read_clues(SOURCES.root / "tests" / "bench" / "clues.csv", DESCRIPTIONS)
MAGPIE = 2


def test_each_character_goes_for_its_own_side_of_a_card():
    text = b"""{"cards": {
        "literal": {"associations": ["kettle", "patience", "Hamlet"]},
        "romantic": {"associations": ["ladder", "jealousy", "Tarzan"]},
        "storied": {"associations": ["carpet", "courage", "Cinderella"]}
    }}"""
    files = {mind.WORDS: FILES[mind.WORDS], "cards/d/text/en.json": text}
    vote, spread = voter(mind.awaken(files, lambda _: ""), "hard"), [f"d/{c}" for c in CHARACTERS]
    for seat in range(len(CHARACTERS)):
        assert (
            vote("Cinderella, jealousy and a kettle", tuple(spread), 1, seat)
            == f"d/{character_of(seat)}"
        )


def test_a_storyteller_says_what_it_meant(computers):
    game = voting_on("Call me a leviathan", [WHALE, FOX, SNAIL, SHEEP])
    tale = revealed(game, {1: WHALE, 2: FOX, 3: WHALE})
    assert computers.hunch(tale, 0) == ("meant", "leviathan", "leviathan")


def test_cards_known_only_by_description_draw_their_share_of_votes():
    cards = list(DESCRIPTIONS)
    computers = mind.awaken(FILES, lambda card: DESCRIPTIONS[card.removeprefix("own-")])
    vote, chance, drawn = voter(computers, "hard"), Chance(0), Counter()
    for card, clue in CLUES:
        others = [other for other in chance.shuffled(cards)[:7] if other != card][:6]
        spread = (*others[:3], *(f"own-{other}" for other in others[3:]))
        drawn[vote(clue, spread, chance.next()).partition("/")[0]] += 1
    assert 0.42 < drawn["dreams"] / drawn.total() < 0.58


def magpies_view(clue, seed):
    game = begun(RULE_SETS["duet"].rules, 2, seed)
    teller = game.round.teller
    return apply(game, Tell(teller, game.hands[teller][0], Clue(clue)))


def test_the_magpies_decoys_are_the_best_fits_at_any_level(computers):
    view = seat_view(magpies_view("a whale, a fox, a snail, a sheep and an octopus", 1), MAGPIE)
    best = {WHALE, FOX, SNAIL, SHEEP, "dreams/octopus-cradle"}
    among = (*sorted(set(DESCRIPTIONS) - best)[:10], *best)
    view = view._replace(choices=(view.choices[0]._replace(among=among),))
    for seed, skill in enumerate(SKILLS):
        assert set(computers.move(view, skill, seed).cards) == best


@pytest.mark.parametrize("skill", SKILLS)
def test_the_magpies_vote_depends_only_on_the_clue_and_the_six_cards(computers, skill):
    other_mind, places = mind.awaken(FILES, DESCRIPTIONS.get), set()
    for seed, clue in enumerate(["zzqx", *(clue for _, clue in CLUES[::20])]):
        games = [magpies_view(clue, seed), magpies_view(clue, seed + 100)]
        laid = (apply(g, computers.move(seat_view(g, MAGPIE), skill, 0)) for g in games)
        view, other = (seat_view(game, MAGPIE) for game in laid)
        spread = view.choices[0].among
        assert len(spread) == 6
        shuffled = other.choices[0]._replace(among=tuple(Chance(seed).shuffled(spread)))
        other = other._replace(seat=seed % 2, choices=(shuffled,))
        vote = computers.move(view, skill, seed).cards
        assert other_mind.move(other, skill, seed + 1, [clue]).cards == vote
        places.add(sorted(spread).index(vote[0]))
    assert len(places) > 3
