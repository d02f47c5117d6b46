"""The ways to play. Each module owns its head counts, steps, scoring and ending."""

from halfsaid.engine.modes.base import Mode
from halfsaid.engine.modes.duet import Duet
from halfsaid.engine.modes.open_table import OpenTable
from halfsaid.engine.modes.party import Party
from halfsaid.engine.modes.storyteller import Storyteller
from halfsaid.engine.modes.teams import Teams

__all__ = ["MODES", "RULE_SETS", "Mode"]

MODES: dict[str, Mode] = {
    mode.name: mode for mode in (Storyteller(), Party(), Teams(), OpenTable(), Duet())
}
RULE_SETS = {preset.rules.preset: preset for mode in MODES.values() for preset in mode.presets}
