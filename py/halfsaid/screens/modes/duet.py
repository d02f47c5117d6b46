"""The words of Duet."""

from collections.abc import Mapping
from typing import ClassVar

import htpy as h
from markupsafe import Markup

from halfsaid.engine.modes.duet import MAGPIE, OUTCOMES, Duet, partner_in
from halfsaid.engine.rules import Terms
from halfsaid.engine.state import Award, Cards, Round
from halfsaid.engine.text import Demand
from halfsaid.engine.views import TableView
from halfsaid.screens.beats import Turned
from halfsaid.screens.modes.base import Lesson, ScoringLine, Voice
from halfsaid.screens.pieces import name_of
from halfsaid.screens.words import _, later, say

VERDICTS = {
    "only-partner": later("Only {name} found it!"),
    "both-found": later("{name} found it, and so did the Magpie!"),
    "only-magpie": later("Only the Magpie found it!"),
    "neither-found": later("Nobody found it!"),
}


class DuetVoice(Voice):
    mode = Duet
    presets: ClassVar[Mapping[str, tuple[str, str]]] = {
        "duet": (later("Duet"), later("The two of you against the Magpie."))
    }
    lessons = (
        Lesson(
            "tell",
            later("Tell"),
            later("Pick a card, and type a clue that only your partner will understand."),
        ),
        Lesson(
            "decoy",
            later("Beware"),
            later("Five cards that fit the clue are drawn from the pile and mixed in."),
        ),
        Lesson(
            "magpie",
            later("Guess"),
            later("Your partner votes, and so does the Magpie, who has heard the clue too."),
        ),
    )
    reasons: ClassVar[Mapping[str, str]] = {
        "only-partner": later("Only the partner finds it"),
        "both-found": later("Both find it"),
        "only-magpie": later("Only the Magpie finds it"),
        "neither-found": later("Neither finds it"),
    }
    seating = later("You play together, and share a hare.")
    next_teller = later("Whoever voted tells next.")
    winner = later("Most points wins, and the pair wins a tie.")
    tell_hint = later("The Magpie hears it too. A shared memory beats a description.")
    vote_hint = later("Tap the card you think {name} chose. The Magpie votes too.")
    no_vote = ""
    first_turn = later("Which one was it?")

    def scoring(self, terms: Terms) -> list[ScoringLine]:
        sides = _("The pair : the Magpie")
        outcomes = OUTCOMES.values()
        return [
            ScoringLine(_(self.reasons[why]), sides, f"{us} : {it}") for why, us, it in outcomes
        ]

    def verdict(self, table: TableView, tale: Round) -> Markup:
        return say(VERDICTS[tale.awards[0].reason], name=name_of(table, partner_in(tale)))

    def turned(self, tale: Round) -> Cards:
        return tuple(c for c in tale.spread if c != tale.told_card and tale.voters_for(c))

    def turn_over(self, table: TableView, tale: Round, card: str) -> Turned:
        """The decoys came off the pile, and are nobody's."""
        if card == tale.told_card:
            return super().turn_over(table, tale, card)
        return Turned(say("Not this one!"), None, 0, _("It fooled"), tale.voters_for(card))

    def cards_of(self, tale: Round, side: int) -> Cards:
        return tale.votes[MAGPIE] if side == MAGPIE else tale.plays[tale.teller]

    def reason(self, table: TableView, tale: Round, award: Award) -> Markup:
        card, name = tale.votes[award.seat][0], name_of(table, award.seat)
        if card == tale.told_card:
            return say("{name} found the card", name=name)
        return say("{name} picked card {number}", name=name, number=tale.spread.index(card) + 1)

    def named(self, table: TableView) -> TableView:
        magpie = table.players[MAGPIE]._replace(name=_("Magpie"))
        return table._replace(players=(*table.players[:MAGPIE], magpie))

    def demand_banner(self, demand: Demand) -> h.Node:
        """Every clue is in words here, so that is no news."""
        return None if demand == "words" else super().demand_banner(demand)
