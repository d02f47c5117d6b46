"""The words of Teams."""

from collections.abc import Mapping
from typing import ClassVar

from markupsafe import Markup

from halfsaid.engine.modes.teams import Teams
from halfsaid.engine.state import Award, Round
from halfsaid.engine.views import TableView
from halfsaid.screens.modes.base import TELL_LESSON, Lesson
from halfsaid.screens.modes.storyteller import StorytellerVoice
from halfsaid.screens.pieces import name_of, names_of
from halfsaid.screens.words import later, say

# A team's points stand together, so these say which partner voted.
VOTERS = {
    "found": later("{name} found the card"),
    "missed": later("{name} was fooled by {names}"),
    "own-card": later("{name} voted for their partner’s card"),
}


class TeamsVoice(StorytellerVoice):
    mode = Teams
    presets: ClassVar[Mapping[str, tuple[str, str]]] = {
        "teams": (later("Teams"), later("Play in pairs, sitting opposite."))
    }
    lessons = (
        Lesson(
            "team",
            later("Pair up"),
            later("Partners sit opposite and share a hare. They never show or describe cards."),
        ),
        TELL_LESSON,
        Lesson(
            "decoy",
            later("Bluff"),
            later("The storyteller’s partner adds a decoy, and so does one of each other team."),
        ),
        Lesson(
            "vote",
            later("Guess"),
            later("In each other team, the partner who added no card votes."),
        ),
    )
    seating = later("In the order you sit. Your partner is the one opposite.")
    going = later("Partners sit out and leave together.")
    decoy_hint = later("This is your team’s decoy. You score when other teams vote for it.")
    vote_hint = later("You vote for your team. One of these cards is your partner’s.")
    spread_hint = later("Look together, and keep your guess secret. {name}’s team does not vote.")
    no_vote = later("{name}’s team does not vote")
    finders = later("Telling team and finders")
    the_rest = later("All but the telling team")

    def reason(self, table: TableView, tale: Round, award: Award) -> Markup:
        if award.reason not in VOTERS:
            return super().reason(table, tale, award)
        name, names = name_of(table, award.seat), names_of(table, award.others)
        return say(VOTERS[award.reason], name=name, names=names)
