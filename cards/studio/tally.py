"""Counts a deck's cards against the aims that keep it varied."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

from cards.studio.card import Card, Hero

DECK_SIZE = 84
MOST_OF_A_PROP = 4
MOODS = ("joyful", "funny", "tender", "lonely", "eerie", "angry", "triumphant")
VIEWPOINTS = ("above", "below", "close-up", "cut-away", "wide", "crowd")


@dataclass(frozen=True)
class Aim:
    """How many cards should carry a label."""

    label: str
    least: int = 0
    most: int | None = None

    def met_by(self, count: int) -> bool:
        return count >= self.least and (self.most is None or count <= self.most)

    def wording(self) -> str:
        if self.most is None:
            return f"at least {self.least}"
        if self.least == self.most:
            return f"exactly {self.most}"
        return f"{self.least} to {self.most}" if self.least else f"at most {self.most}"


AIMS = (
    Aim("cards", DECK_SIZE, DECK_SIZE),
    # About a quarter each: 20% to 30% of the deck.
    *(Aim(f"hero: {hero}", 17, 25) for hero in get_args(Hero)),
    *(Aim(f"mood: {mood}", least=8) for mood in MOODS),
    Aim("light: night", most=20),
    Aim("light: pale", least=15),
    Aim("indoors", least=15),
    *(Aim(f"viewpoint: {viewpoint}", least=6) for viewpoint in VIEWPOINTS),
    Aim("motif: moon", most=8),
    Aim("motif: stars", most=12),
    Aim("motif: child", most=10),
    Aim("interaction", least=20),
)


def _labels(card: Card) -> set[str]:
    return {
        "cards",
        f"hero: {card.hero}",
        f"mood: {card.mood}",
        f"light: {card.light}",
        f"viewpoint: {card.viewpoint}",
        *(f"motif: {motif}" for motif in card.motifs),
        *(f"prop: {prop}" for prop in card.props),
        *(["indoors"] if card.indoors else []),
        *(["interaction"] if card.interaction else []),
    }


def tally(cards: Sequence[Card]) -> dict[Aim, int]:
    """The number of cards that count towards each aim, and of each prop that recurs."""
    counts = Counter(label for card in cards for label in _labels(card))
    props = [
        Aim(label, most=MOST_OF_A_PROP)
        for label, count in sorted(counts.items())
        if label.startswith("prop: ") and count > 1
    ]
    return {aim: counts[aim.label] for aim in (*AIMS, *props)}


def missed(cards: Sequence[Card]) -> list[Aim]:
    """The aims that a deck does not meet."""
    return [aim for aim, count in tally(cards).items() if not aim.met_by(count)]


def report(cards: Sequence[Card]) -> str:
    """A line for each aim, then the themes that recur."""
    lines = [
        f"{aim.label:<20}{count:>3}  {aim.wording():<12} {'met' if aim.met_by(count) else 'MISSED'}"
        for aim, count in tally(cards).items()
    ]
    themes = Counter(theme for card in cards for theme in dict.fromkeys(card.themes))
    recurring = [f"{theme} {count}" for theme, count in themes.most_common() if count > 1]
    return "\n".join([*lines, "", f"Recurring themes: {', '.join(recurring) or 'none'}"])
