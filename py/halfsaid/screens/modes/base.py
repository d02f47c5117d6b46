"""What a mode's twin decides. A twin overrides whatever differs from these usual words."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, NamedTuple

import htpy as h
from markupsafe import Markup

from halfsaid.engine.modes import Mode
from halfsaid.engine.numbers import CellKind
from halfsaid.engine.rules import Terms
from halfsaid.engine.state import Award, Round
from halfsaid.engine.text import Demand
from halfsaid.engine.views import TableView
from halfsaid.screens.clue import demand_banner
from halfsaid.screens.pieces import names_of
from halfsaid.screens.words import later, say, say_counted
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

    seating = later("In the order you sit. Tap a hare to change it.")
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

    @abstractmethod
    def scoring(self, terms: Terms) -> list[ScoringLine]: ...

    @abstractmethod
    def verdict(self, table: TableView, tale: Round) -> Markup:
        """What came of a round, in a line."""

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
