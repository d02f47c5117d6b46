"""The score-keeper's twin. The cards lie on the real table, so here they are only numbers."""

from halfsaid.engine.modes.score_keeper import ScoreKeeper
from halfsaid.engine.state import Cards, Round
from halfsaid.screens.modes.base import Voice
from halfsaid.screens.words import later


class ScoreKeeperVoice(Voice):
    mode = ScoreKeeper
    aside = later("You play with real cards, and Halfsaid counts the points.")

    def picture(self, card: str) -> str:
        return ""

    def turned(self, tale: Round) -> Cards:
        """The table has turned the real ones over already."""
        return ()
