"""The engine's names that have no one successor."""

from typing import get_args

from halfsaid.engine import RULE_SETS, apply, state
from halfsaid.engine.modes import MODES

# Programs play through these on the footing that each has hands, and a card for every owner.
PRESETS = {name: RULE_SETS[name] for name in ("classic", "original", "odyssey", "party", "teams")}
MODE_SWITCHES = frozenset({"bonus_cap", "decoys", "four_point", "second_vote"})
SCORERS = {"finding": MODES["storyteller"].awards, "agreeing": MODES["party"].awards}
REASONS = (*MODES["storyteller"].reasons, *MODES["party"].reasons)
PRESENCES = get_args(state.Presence)
ENDINGS = get_args(state.Ending)
record = apply
