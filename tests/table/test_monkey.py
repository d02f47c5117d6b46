import pytest

from halfsaid.engine import play
from halfsaid.table.session import Session
from halfsaid.table.storage.saves import only_person
from tests.monkey import Monkey

STEPS = 250
TABLES = {
    "classic": {"heads": 4},
    "five": {"heads": 5, "target": 8},
    "three": {"heads": 3, "rules": "original"},
    "odyssey": {"heads": 8, "rules": "odyssey"},
    "party": {"heads": 7, "rules": "party", "show_of_hands": "on"},
    "teams": {"heads": 8, "rules": "teams"},
    "hands": {"heads": 5, "show_of_hands": "on", "turns": 1},
    "computers": {"heads": 2, "bots": 2},
    "solo": {"heads": 1, "bots": 3, "target": 8},
    "boxed": {"heads": 7, "rules": "odyssey", "keep_score": "on", "target": 8},
    "open": {"rules": "open"},
    "duet": {"heads": 2, "target": 6},
    "phones": {"heads": 5, "phones": "on"},
    "phones-three": {"heads": 3, "rules": "original", "phones": "on"},
    "phones-teams": {"heads": 6, "rules": "teams", "phones": "on"},
    "phones-computers": {"heads": 2, "bots": 2, "phones": "on"},
    "kiosk": {"heads": 4, "kiosk": ""},
}


@pytest.mark.parametrize("name", TABLES)
def test_random_play_breaks_nothing(name):
    monkey = Monkey(name, TABLES[name], own_deck=name in ("five", "kiosk")).run(STEPS)
    assert monkey.cards, "no game was begun"


def test_it_finds_a_clue_taken_back_under_the_old_head_count(monkeypatch):
    def unsaid(game):
        return game._replace(round=game.round._replace(clue=None, nominees=None, plays={}))

    monkeypatch.setattr(play, "opened_again", unsaid)
    with pytest.raises(AssertionError, match="does not read back"):
        for seed in range(2, 30):
            Monkey(seed, TABLES["classic"]).run(STEPS)


def test_it_finds_the_last_persons_hand_shown_without_a_curtain(monkeypatch):
    solo = property(lambda session: only_person(session.game) is not None)
    monkeypatch.setattr(Session, "solo", solo)
    with pytest.raises(AssertionError, match="a hand is shown"):
        for seed in range(2, 30):
            Monkey(seed, TABLES["computers"]).run(STEPS)
