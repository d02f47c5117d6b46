"""The words of Party."""

from collections.abc import Mapping
from typing import ClassVar

from markupsafe import Markup

from halfsaid.engine.modes.party import MOST_FOR_AGREEING, Party
from halfsaid.engine.rules import Terms
from halfsaid.engine.state import Cards, Round
from halfsaid.engine.views import TableView
from halfsaid.screens.beats import Turned
from halfsaid.screens.modes.base import Lesson, ScoringLine, Voice
from halfsaid.screens.pieces import name_of
from halfsaid.screens.words import _, later, say, say_counted


class PartyVoice(Voice):
    mode = Party
    presets: ClassVar[Mapping[str, tuple[str, str]]] = {
        "party": (later("Party"), later("Vote like the others, and dodge the trap."))
    }
    lessons = (
        Lesson(
            "clue",
            later("Tell"),
            later("The storyteller gives a clue before anyone has looked at a card."),
        ),
        Lesson(
            "decoy",
            later("Play"),
            later("Everyone, the storyteller too, plays the card that fits the clue best."),
        ),
        Lesson(
            "vote", later("Agree"), later("Everyone votes for the best card. Your own is allowed.")
        ),
        Lesson(
            "trap",
            later("Beware"),
            later("The storyteller makes one card a trap. After the round, hands pass left."),
        ),
    )
    reasons: ClassVar[Mapping[str, str]] = {
        "agreed": later("Agreed with {names}"),
        "agreed-capped": later("Agreed with {names} (top score)"),
        "alone": later("Nobody agreed"),
        "trapped": later("Fell into the trap"),
    }
    tell = later("Give a clue before you see your cards")
    tell_hint = later("Anything will do. Then everyone plays a card for it, and so do you.")
    decoy = later("Pick your best card for the clue")
    decoy_hint = later("Everyone will vote for the card that fits best.")
    decoy_call = later("Time to pick a card. Everyone else, look away!")
    vote = later("Which card fits best?")
    vote_hint = later("You score by agreeing with others, unless you pick the trap.")
    spread_hint = later("Look together. Everyone votes, and {name} also sets a trap.")
    no_vote = ""
    first_turn = later("Which ones score?")
    last_two = later("Two cards left. Which is the trap?")

    def during(self, table: TableView) -> Voice:
        now = table.round
        return WithoutTrap() if now and now.teller not in now.seats else self

    def climax(self, tale: Round) -> str | None:
        return tale.trap

    def turned(self, tale: Round) -> Cards:
        """Those on which several agreed."""
        return tuple(c for c in tale.spread if c != tale.trap and len(tale.voters_for(c)) > 1)

    def turn_over(self, table: TableView, tale: Round, card: str) -> Turned:
        voters, owner = tale.voters_for(card), tale.owners[card]
        if card == tale.trap:
            caught = _("It caught") if voters else _("Nobody fell into the trap!")
            return Turned(say("The trap!"), owner, 0, caught, voters)
        points = min(len(voters), MOST_FOR_AGREEING)
        return Turned(say("Safe!"), owner, points, _("Each of these scores"), voters)

    def scoring(self, terms: Terms) -> list[ScoringLine]:
        each = _("Each vote, up to {most}", most=MOST_FOR_AGREEING)
        return [
            ScoringLine(_("Several pick one card"), each, "+1"),
            ScoringLine(_("A lone vote"), _("No points"), "0"),
            ScoringLine(_("A vote for the trap"), _("No points"), "0"),
        ]

    def verdict(self, table: TableView, tale: Round) -> Markup:
        if tale.trap is None:
            return say("No trap was set this time.")
        trapped = tale.voters_for(tale.trap)
        if len(trapped) == 1:
            return say("{name} fell into the trap!", name=name_of(table, trapped[0]))
        if trapped:
            return say_counted("{n} fell into the trap!", "{n} fell into the trap!", len(trapped))
        return say("Nobody fell into the trap!")


class WithoutTrap(PartyVoice):
    """The storyteller has gone, and may not have set one."""

    vote_hint = later("You score by agreeing with others.")
    spread_hint = later("Look together. Everyone votes.")
