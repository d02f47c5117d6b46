"""The switches that a `Mode` was made of."""

from halfsaid.engine.modes.base import USUAL, Mode

TRAITS = {
    "blind_clue": lambda mode: not mode.cards_told,
    "everyone_votes": lambda mode: mode.name == "party",
    "trap": lambda mode: mode.name == "party",
    "passes_hands": lambda mode: mode.name == "party",
    "partners": lambda mode: mode.name == "teams",
    "scoring": lambda mode: "agreeing" if mode.name == "party" else "finding",
    "switches": lambda mode: frozenset(mode.house_rules).difference(USUAL),
}
for name, trait in TRAITS.items():
    setattr(Mode, name, property(trait))
