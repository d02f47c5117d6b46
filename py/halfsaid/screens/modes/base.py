"""What a mode's twin decides. A twin overrides whatever differs from these usual words."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, NamedTuple

import htpy as h
from markupsafe import Markup

from halfsaid.engine.modes import Mode
from halfsaid.engine.numbers import CellKind
from halfsaid.engine.rules import Terms
from halfsaid.engine.state import Award, Cards, Round, Seats
from halfsaid.engine.text import Demand
from halfsaid.engine.views import TableView
from halfsaid.screens.beats import Turned
from halfsaid.screens.clue import demand_banner
from halfsaid.screens.pieces import name_of, names_of
from halfsaid.screens.words import _, later, say, say_counted
from halfsaid.table.frame import Frame

MOST_NAMED = 3


class Lesson(NamedTuple):
    """One step on the rules page."""

    picture: str
    title: str
    sentence: str


class ScoringLine(NamedTuple):
    when: str
    who: str
    points: str


TELL_LESSON = Lesson(
    "tell",
    later("Tell"),
    later(
        "The storyteller secretly picks a card and gives a clue: a word, a line, a song or a mime."
    ),
)


def _fooled(tale: Round, card: str) -> Seats:
    side = tale.sides[tale.owners[card]]
    return tuple(seat for seat in tale.voters_for(card) if tale.sides[seat] != side)


class Voice(ABC):
    """A prompt may use {name}, the storyteller."""

    mode: ClassVar[type[Mode]]
    presets: ClassVar[Mapping[str, tuple[str, str]]]
    """Each one's name, and a line about it."""
    lessons: ClassVar[tuple[Lesson, ...]]
    reasons: ClassVar[Mapping[str, str]]
    """They may use {names}, the others whom an award is about."""
    questions: ClassVar[Mapping[CellKind, str]] = {}
    """Those that differ, when numbers are tapped in."""

    seating = later("In the order you sit. Tap a hare to change, move or remove.")
    aside = ""
    going = ""
    next_teller = later("The player to the left tells next.")
    winner = later("Most points wins, and a tie is shared.")
    tell = later("Pick a card. Give it a clue.")
    tell_hint = later("A good clue lets some players find your card, but not all.")
    decoy = later("Pick a card that fits the clue")
    decoy_hint = later("This is your decoy. You score for everyone who votes for it.")
    decoy_call = later("Time to pick a decoy. Everyone else, look away!")
    vote = later("Which card is {name}’s?")
    vote_hint = later("Tap the card you think {name} chose. You cannot vote for your own.")
    spread_hint = later("Look together, and keep your guess secret. {name} does not vote.")
    no_vote = later("{name} does not vote")
    first_turn = later("Whose are they?")
    last_two = later("Two cards left. Which is {name}’s?")

    @abstractmethod
    def scoring(self, terms: Terms) -> list[ScoringLine]: ...

    @abstractmethod
    def verdict(self, table: TableView, tale: Round) -> Markup:
        """What came of a round, in a line."""

    def climax(self, tale: Round) -> str | None:
        """The card that a reveal leads up to."""
        return tale.told_card

    def turned(self, tale: Round) -> Cards:
        """Those that are turned over before it: the decoys that fooled someone."""
        return tuple(card for card in tale.spread if card != tale.told_card and _fooled(tale, card))

    def turn_over(self, table: TableView, tale: Round, card: str) -> Turned:
        if (owner := tale.owners.get(card)) is None:
            return Turned(say("Not this one!"))
        title, voters = say("{name}’s card!", name=name_of(table, owner)), tale.voters_for(card)
        if card == tale.told_card:
            return Turned(
                title, owner, 0, _("Found by") if voters else _("Nobody found it!"), voters
            )
        fooled = _fooled(tale, card)
        # A capped bonus cannot be shared out between two decoys.
        earned = sum(len(_fooled(tale, decoy)) for decoy in tale.plays[owner])
        cap = tale.terms.bonus_cap or earned
        points = min(cap, len(fooled)) if earned <= cap or earned == len(fooled) else 0
        return Turned(title, owner, points, _("It fooled"), fooled)

    def cards_of(self, tale: Round, side: int) -> Cards:
        """What stands beside a side's points."""
        seats = sorted(tale.plays, key=lambda seat: seat != tale.teller)
        return tuple(
            card for seat in seats if tale.sides[seat] == side for card in tale.plays[seat]
        )

    def reason(self, table: TableView, tale: Round, award: Award) -> Markup:
        many = len(award.others)
        names = (
            # Translators: stands for {names} in "Fooled {names}" and "Agreed with {names}".
            say_counted("{n} player", "{n} players", many)
            if many > MOST_NAMED
            else names_of(table, award.others)
        )
        return say(self.reasons[award.reason], names=names)

    def during(self, table: TableView) -> "Voice":
        """The prompts that are true of the open round as it has gone."""
        return self

    def picture(self, card: str) -> str:
        """The card to draw, or "" for one that is only a number."""
        return card

    def named(self, table: TableView) -> TableView:
        """With the seats that the mode fills named in the page's language."""
        return table

    def demand_banner(self, demand: Demand) -> h.Node:
        return demand_banner(demand)

    def own_screen(self, frame: Frame) -> tuple[str, h.Node] | None:
        """Its layout and content, where the mode does not use the usual screen."""
        return None
