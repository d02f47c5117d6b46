import pytest

from halfsaid.bots import Hunch, mind
from halfsaid.bots.mind.texts import read_texts
from halfsaid.engine.chance import Chance
from halfsaid.engine.moves import Tell
from halfsaid.engine.play import apply
from halfsaid.engine.rules import PRESETS
from halfsaid.engine.state import SKILLS
from halfsaid.engine.text import Clue
from halfsaid.engine.views import seat_view
from tests.bots.games import DESCRIPTIONS, FILES
from tests.bots.tables import (
    CLASSIC,
    FOX,
    SHEEP,
    SNAIL,
    TEACUP,
    WHALE,
    holding,
    revealed,
    votes,
    voting_on,
    whole_game,
)

CLUES = read_texts(FILES, "en").clues
TABLES = [("classic", 3), ("original", 4), ("odyssey", 8), ("party", 6), ("teams", 6)]
PHOTOS = {
    "photos/dog": "A puppy chases a ball across the lawn.",
    "photos/rocket": "A rocket lifts off towards the planets.",
    "photos/cake": "A chocolate cake with candles stands on a table.",
    "photos/blank": "",
}


@pytest.fixture(scope="module")
def with_photos():
    return mind.awaken(FILES, (DESCRIPTIONS | PHOTOS).__getitem__)


@pytest.mark.parametrize(("preset", "heads"), TABLES)
@pytest.mark.parametrize("demand", ["any", "one-word"])
def test_every_preset_is_played_to_its_end(computers, preset, heads, demand):
    game = whole_game(computers, PRESETS[preset].rules._replace(clues=demand), heads)[-1]
    clues = [tale.clue.text for tale in game.tales]
    assert all(clues)
    assert len(set(clues)) == len(clues)
    kinds = {computers.hunch(tale, seat).kind for tale in game.tales for seat in tale.votes}
    assert kinds >= {"link", "whim"}


@pytest.mark.parametrize("described", [True, False])
def test_another_deck_is_played_to_its_end(described):
    cards = {f"other/{n}": text * described for n, text in enumerate(DESCRIPTIONS.values())}
    computers = mind.awaken(FILES, cards.__getitem__)
    for tale in whole_game(computers, CLASSIC._replace(clues="one-word"), 4, cards)[-1].tales:
        assert tale.clue.text.isalpha()
        assert tale.clue.text not in cards[tale.told_card].lower().split()


def with_other_secrets(game, seat):
    """The same game as far as the seat can know, with all else changed."""
    now = game.round
    hidden = [c for s, hand in enumerate(game.hands) if s != seat for c in hand] + [*game.draw]
    swap = dict(zip(hidden, Chance(3).shuffled(hidden), strict=True))
    laid = [c for c in now.spread if c not in now.plays.get(seat, ())]
    swap |= dict(zip(laid, laid[1:] + laid[:1], strict=True))

    def swapped(cards):
        return tuple(swap.get(card, card) for card in cards)

    return game._replace(
        hands=tuple(map(swapped, game.hands)),
        draw=swapped(game.draw),
        chance=game.chance + 1,
        round=now._replace(
            plays={s: swapped(cards) for s, cards in now.plays.items()},
            votes={s: cards if s == seat else swapped(cards) for s, cards in now.votes.items()},
            trap=swap.get(now.trap, now.trap),
        ),
    )


@pytest.mark.parametrize(("preset", "heads"), TABLES)
def test_neither_secrets_nor_a_reload_change_a_move(computers, preset, heads):
    for game in whole_game(computers, PRESETS[preset].rules, heads)[:40]:
        for seat, _ in game.waiting[:1]:
            other, reloaded = with_other_secrets(game, seat), mind.awaken(FILES, DESCRIPTIONS.get)
            assert other.hands != game.hands
            move = computers.move(seat_view(game, seat), "medium", 5)
            assert reloaded.move(seat_view(other, seat), "medium", 5) == move


def test_a_guesser_knows_nothing_of_the_written_clues(computers):
    blanked = FILES[mind.CLUES].replace(b'"clues":', b'"unread":')
    assert blanked != FILES[mind.CLUES]
    unread = mind.awaken(FILES | {mind.CLUES: blanked}, DESCRIPTIONS.get)
    guesses = [g for g in whole_game(computers, CLASSIC, 5) if g.phase in ("play", "vote")]
    assert len(guesses) > 50
    for game in guesses:
        assert game.round.clue.text in CLUES[game.round.told_card]
        view = seat_view(game, game.waiting[0][0])
        assert unread.move(view, "hard", 1) == computers.move(view, "hard", 1)


@pytest.mark.parametrize(("clue", "card"), [("Moby Dick", WHALE), ("so sluggish", SNAIL)])
def test_it_votes_for_the_card_that_fits(computers, clue, card):
    assert votes(computers, voting_on(clue, [WHALE, FOX, SNAIL, SHEEP]), 1) == {(card,): 100}


def test_it_never_votes_for_its_own_card_however_well_it_fits(computers):
    rules = CLASSIC._replace(show_of_hands=True)
    assert (FOX,) not in votes(computers, voting_on("fox", [WHALE, FOX, SNAIL, SHEEP], rules), 1)


def test_its_decoys_are_the_cards_that_fit(computers):
    game = holding([[SHEEP], [FOX, WHALE, TEACUP, SNAIL], []], heads=3)
    game = apply(game, Tell(0, SHEEP, Clue("a whale and a snail")))
    assert set(computers.move(seat_view(game, 1), "hard", 0).cards) == {WHALE, SNAIL}


def test_each_level_guesses_better_than_the_last(computers):
    game = voting_on("rain", [TEACUP, FOX, SNAIL, SHEEP])
    easy, medium, hard = (votes(computers, game, 1, skill)[TEACUP,] for skill in SKILLS)
    assert easy < medium < hard


def test_it_casts_a_second_vote_only_in_doubt(computers):
    cards, rules = [WHALE, *sorted(set(DESCRIPTIONS) - {WHALE})[:6]], PRESETS["odyssey"].rules
    assert votes(computers, voting_on("whale", cards, rules), 1) == {(WHALE,): 100}
    unsure = votes(computers, voting_on("zzqx", cards, rules), 1)
    assert sum(count for cast, count in unsure.items() if len(cast) == 2) > 50


def test_in_a_party_it_votes_with_the_table_and_keeps_out_of_its_own_trap(computers):
    cards = [WHALE, *sorted(set(DESCRIPTIONS) - {WHALE})[:5]]
    game = voting_on("whale", cards, PRESETS["party"].rules)
    assert votes(computers, game, 0) == {(WHALE,): 100}
    for seed in range(30):
        vote = computers.move(seat_view(game, 0), "easy", seed)
        assert computers.move(seat_view(apply(game, vote), 0), "easy", seed).card != vote.cards[0]


def test_it_repeats_a_clue_only_when_all_are_used_and_then_the_oldest(computers):
    view, heard = seat_view(holding([[WHALE], [], [], []]), 0), []
    for seed in range(len(CLUES[WHALE])):
        heard.append(computers.move(view, "hard", seed, heard).clue.text)
    assert sorted(heard) == sorted(CLUES[WHALE])
    assert computers.move(view, "hard", 0, [clue.upper() for clue in heard]).clue.text == heard[0]


@pytest.mark.parametrize(
    ("clue", "card"), [("astronaut", "photos/rocket"), ("Happy birthday", "photos/cake")]
)
def test_a_description_is_enough_even_beside_the_built_in_deck(with_photos, clue, card):
    game = voting_on(clue, [WHALE, FOX, *PHOTOS])
    assert votes(with_photos, game, 1)[card,] > 90


def test_its_own_clues_for_a_described_card_lead_to_that_card(with_photos):
    view = seat_view(holding([["photos/rocket"], [], [], []]), 0)
    clues = {with_photos.move(view, "easy", seed).clue.text for seed in range(20)}
    spread = ["photos/rocket", FOX, "photos/dog", "photos/cake"]
    found = [votes(with_photos, voting_on(clue, spread), 1)[spread[0],] > 50 for clue in clues]
    assert len(clues) > 3
    assert sum(found) > len(found) / 2


def test_a_hunch_tells_the_truth(computers):
    game = voting_on("The leviathans of it", [WHALE, FOX, SNAIL, SHEEP])
    tale = revealed(game, {1: WHALE, 2: FOX, 3: WHALE})
    kind, clue_word, card_word = computers.hunch(tale, 1)
    assert (kind, clue_word) == ("link", "leviathans")
    assert card_word in ("leviathan", "whale")
    assert computers.hunch(tale, 2) == Hunch("whim")


def test_passing_over_its_own_card_is_no_whim(computers):
    game = voting_on("fox fox snail", [SNAIL, FOX, WHALE, SHEEP])
    assert computers.hunch(revealed(game, {1: SNAIL, 2: FOX, 3: FOX}), 1).kind == "link"


@pytest.mark.parametrize("clue", ["", "zzqx", "?!", "тишина"])
def test_with_no_known_word_it_guesses_and_owns_up(computers, clue):
    game = voting_on(clue, [WHALE, FOX, SNAIL, SHEEP])
    assert set(votes(computers, game, 1)) == {(WHALE,), (SNAIL,), (SHEEP,)}
    assert computers.hunch(revealed(game, {1: SNAIL, 2: FOX, 3: FOX}), 1) == Hunch("lost")
