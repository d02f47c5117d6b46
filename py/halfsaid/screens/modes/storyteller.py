"""The words of the usual game."""

from collections.abc import Mapping
from typing import ClassVar

from markupsafe import Markup

from halfsaid.engine.modes import Mode
from halfsaid.engine.modes.storyteller import Storyteller
from halfsaid.engine.rules import Terms
from halfsaid.engine.state import Round
from halfsaid.engine.views import TableView
from halfsaid.screens.modes.base import TELL_LESSON, Lesson, ScoringLine, Voice
from halfsaid.screens.pieces import name_of
from halfsaid.screens.words import _, later, say, say_counted


class StorytellerVoice(Voice):
    mode: ClassVar[type[Mode]] = Storyteller
    presets: ClassVar[Mapping[str, tuple[str, str]]] = {
        "classic": (later("Classic"), later("Reach 30 points to win.")),
        "original": (later("Original"), later("Play until the cards run out.")),
        "odyssey": (later("Odyssey"), later("A race to 30 for big tables.")),
    }
    lessons: ClassVar[tuple[Lesson, ...]] = (
        TELL_LESSON,
        Lesson(
            "decoy",
            later("Bluff"),
            later("Everyone else secretly adds a decoy: a card of their own that fits the clue."),
        ),
        Lesson(
            "vote",
            later("Guess"),
            later(
                "The cards are shuffled and laid out. Vote for the storyteller’s, never your own."
            ),
        ),
    )
    reasons: ClassVar[Mapping[str, str]] = {
        "told": later("Some found it, not all"),
        "too-clear": later("Too easy: everyone found it"),
        "too-obscure": later("Too hard: nobody found it"),
        "found": later("Found the card"),
        "all-found": later("Everyone found it"),
        "none-found": later("Nobody found it"),
        "single-vote": later("Needed only one vote"),
        "missed": later("Fooled by {names}"),
        "own-card": later("Voted for their own card"),
        "fooled": later("Fooled {names}"),
        "fooled-capped": later("Fooled {names} (top bonus)"),
    }
    finders = later("Storyteller and finders")
    the_rest = later("All but the storyteller")

    def scoring(self, terms: Terms) -> list[ScoringLine]:
        cap = terms.bonus_cap
        each = _("Each vote, up to {most}", most=cap) if cap else _("Its player, for each vote")
        lines = [
            ScoringLine(
                _("Some find the card"), _(self.finders), "+4" if terms.four_point else "+3"
            ),
            ScoringLine(_("All find it, or nobody"), _(self.the_rest), "+2"),
        ]
        if terms.decoys:
            lines.append(ScoringLine(_("A decoy fools someone"), each, "+1"))
        if terms.second_vote:
            lines.append(ScoringLine(_("Found with one vote"), _("No second vote used"), "+1"))
        return lines

    def verdict(self, table: TableView, tale: Round) -> Markup:
        finders = tale.voters_for(tale.told_card)
        if len(finders) in (0, len(tale.votes)):
            return say("Everyone found it!") if finders else say("Nobody found it!")
        if len(finders) == 1:
            return say("Only {name} found it!", name=name_of(table, finders[0]))
        return say_counted("{n} player found it!", "{n} players found it!", len(finders))
