"""The beats of a reveal. A mode's twin says which cards turn over, and what is said of each."""

from typing import Literal, NamedTuple

from markupsafe import Markup

from halfsaid.engine.state import Cards, Round, Seats


class Beat(NamedTuple):
    kind: Literal["votes", "card", "last-two", "truth", "points"]
    cards: Cards = ()


class Turned(NamedTuple):
    """What is said as a card is turned over."""

    title: Markup
    owner: int | None = None
    points: int = 0
    label: str = ""
    """What became of `seats`."""
    seats: Seats = ()


def beats_of(tale: Round, turned: Cards, climax: str | None) -> list[Beat]:
    """Fewest votes first. The last waits beside the climax, in the order of the spread."""
    order = sorted(turned, key=lambda card: len(tale.voters_for(card)))
    beats = [Beat("votes", tale.spread), *(Beat("card", (card,)) for card in order)]
    if climax and order:
        beats.insert(-1, Beat("last-two", (*sorted((order[-1], climax), key=tale.spread.index),)))
    return [*beats, *([Beat("truth", (climax,))] if climax else []), Beat("points")]
