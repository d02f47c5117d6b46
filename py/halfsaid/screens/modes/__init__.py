"""The twins of the engine's modes: what each says, and how its own screens differ."""

from functools import cache

from halfsaid.engine import modes
from halfsaid.screens.modes import duet, open_table, party, score_keeper, storyteller, teams
from halfsaid.screens.modes.base import Voice
from halfsaid.screens.words import _

TWINS: tuple[type[Voice], ...] = (
    storyteller.StorytellerVoice,
    party.PartyVoice,
    teams.TeamsVoice,
    open_table.OpenTableVoice,
    duet.DuetVoice,
    score_keeper.ScoreKeeperVoice,
)


@cache
def voice_of(mode: modes.Mode) -> Voice:
    """Twins lie over each other as their modes do, the score-keeper's on top."""
    twins = (twin for kind in type(mode).__mro__ for twin in TWINS if twin.mode is kind)
    voice: Voice = type(Voice.__name__, tuple(twins), {})()
    return voice


def preset_name(preset: str) -> str:
    return _(voice_of(modes.RULE_SETS[preset].rules.mode).presets[preset][0])
