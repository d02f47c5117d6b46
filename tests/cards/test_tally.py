"""The tally's counting, on made-up decks."""

from dataclasses import replace

import pytest

from cards.studio.card import Card
from cards.studio.tally import missed, report

MOODS = ["joyful", "funny", "tender", "lonely", "eerie", "angry", "triumphant"]
VIEWPOINTS = ["above", "below", "close-up", "cut-away", "wide", "crowd"]


def borderline_deck():
    """84 cards that meet every aim with nothing to spare."""
    heroes = ["person"] * 17 + ["animal"] * 25 + ["object"] * 21 + ["place"] * 21
    limits = {"moon": 8, "stars": 12, "child": 10}
    return [
        Card(
            description="A card.",
            hero=heroes[n],
            mood=MOODS[n % 7] if n < 56 else "calm",
            light="night" if n < 20 else "pale" if n < 35 else "day",
            viewpoint=VIEWPOINTS[n % 6] if n < 36 else "level",
            indoors=n < 15,
            motifs=tuple(motif for motif, most in limits.items() if n < most),
            props=("ladder",) if n < 4 else (),
            themes=("home",) if n < 3 else (f"theme {n}",),
            interaction=n < 20,
        )
        for n in range(84)
    ]


def missed_labels(deck):
    return [aim.label for aim in missed(deck)]


def test_a_deck_on_every_limit_meets_the_aims():
    assert missed_labels(borderline_deck()) == []


@pytest.mark.parametrize(
    ("index", "change", "label"),
    [
        (0, {"hero": "place"}, "hero: person"),
        (83, {"hero": "animal"}, "hero: animal"),
        *((n, {"mood": "calm"}, f"mood: {mood}") for n, mood in enumerate(MOODS)),
        (83, {"light": "night"}, "light: night"),
        (20, {"light": "day"}, "light: pale"),
        (0, {"indoors": False}, "indoors"),
        *((n, {"viewpoint": "level"}, f"viewpoint: {view}") for n, view in enumerate(VIEWPOINTS)),
        *((83, {"motifs": (motif,)}, f"motif: {motif}") for motif in ("moon", "stars", "child")),
        (83, {"props": ("ladder",)}, "prop: ladder"),
        (0, {"interaction": False}, "interaction"),
    ],
)
def test_one_card_past_a_limit_misses_that_aim_alone(index, change, label):
    deck = borderline_deck()
    deck[index] = replace(deck[index], **change)
    assert missed_labels(deck) == [label]


def test_the_report_marks_misses_and_lists_recurring_themes():
    lines = [" ".join(line.split()) for line in report(borderline_deck()[:-1]).splitlines()]
    assert [line for line in lines if "MISSED" in line] == ["cards 83 exactly 84 MISSED"]
    assert "motif: moon 8 at most 8 met" in lines
    assert lines[-1] == "Recurring themes: home 3"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"mood": "sad"}, "Unknown mood 'sad'"),
        ({"motifs": ("sun",)}, "Unknown motif 'sun'"),
        ({"themes": "home"}, "tuples"),
        ({"description": " "}, "needs a description"),
    ],
)
def test_a_card_refuses_a_label_that_would_go_uncounted(change, message):
    with pytest.raises(ValueError, match=message):
        replace(borderline_deck()[0], **change)
