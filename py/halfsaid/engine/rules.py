"""Rule sets as data: a preset, the house rules, and what they come to for a head count."""

from functools import cache
from typing import TYPE_CHECKING, Literal, NamedTuple, get_args

from halfsaid.engine.errors import UnplayableError
from halfsaid.engine.text import Demand

if TYPE_CHECKING:
    from halfsaid.engine.modes.base import Mode

MOST_PLAYERS = 12
LARGEST_SPREAD = 12
FINGERS = 10
SECOND_VOTE_FROM = 7
CLUE_DEMANDS: tuple[Demand, ...] = ("words", "one-word", "sung", "mimed")

Skill = Literal["easy", "medium", "hard"]


class Rules(NamedTuple):
    preset: str
    hand: int | None = None
    """None follows the preset and the head count, as it does for `decoys`."""
    decoys: int | None = None
    target: int | None = None
    last_card: bool = False
    turns: int | None = None
    winner: Literal["most", "target"] = "most"
    clues: Literal[Demand, "random"] = "any"
    bonus_cap: int | None = None
    four_point: bool = False
    second_vote: bool = False
    show_of_hands: bool = False
    magpie: Skill = "medium"

    @property
    def mode(self) -> "Mode":
        return mode_named(preset_named(self.preset).mode)


class Preset(NamedTuple):
    mode: str
    head_counts: range
    hand: int
    rules: Rules


SwitchValue = int | str | None
SWITCHES: dict[str, tuple[SwitchValue, ...]] = {
    "hand": (None, *range(3, 10)),
    "decoys": (None, 1, 2),
    "target": (None, *range(5, 301)),
    "last_card": (False, True),
    "turns": (None, *range(1, 6)),
    "winner": ("most", "target"),
    "clues": ("any", *CLUE_DEMANDS, "random"),
    "bonus_cap": (None, *range(1, 6)),
    "four_point": (False, True),
    "second_vote": (False, True),
    "show_of_hands": (False, True),
    "magpie": get_args(Skill),
}


class Terms(NamedTuple):
    """The rules as they stand for one round. They hold even if someone walks off."""

    mode: str
    hand: int
    decoys: int
    spread: int
    bonus_cap: int | None
    four_point: bool
    second_vote: bool
    show_of_hands: bool


# The modes are written in terms of this module, so it looks them up only when asked.
@cache
def mode_named(name: str, boxed: bool = False) -> "Mode":
    from halfsaid.engine.modes import MODES, score_keeper

    return score_keeper.for_mode(MODES[name]) if boxed else MODES[name]


@cache
def preset_named(name: str) -> Preset:
    from halfsaid.engine.modes import RULE_SETS

    if name not in RULE_SETS:
        raise UnplayableError("unknown-preset", name=name)
    return RULE_SETS[name]


def terms_for(rules: Rules, heads: int) -> Terms:
    return rules.mode.terms(rules, heads)


def cards_needed(rules: Rules, heads: int) -> int:
    return rules.mode.cards_needed(terms_for(rules, heads), heads)


def takes_switch(rules: Rules, switch: str) -> bool:
    return switch in rules.mode.house_rules


def switch_values(rules: Rules, switch: str) -> tuple[SwitchValue, ...]:
    """What the switch may be set to under this preset."""
    if takes_switch(rules, switch):
        return rules.mode.house_rules[switch]
    return (getattr(preset_named(rules.preset).rules, switch),)


def with_switch(rules: Rules, switch: str, value: SwitchValue) -> Rules:
    return Rules(**{**rules._asdict(), switch: value})


def house_rules_in(rules: Rules) -> dict[str, SwitchValue]:
    """The switches that differ from the preset's."""
    usual = preset_named(rules.preset).rules
    return {s: getattr(rules, s) for s in SWITCHES if getattr(rules, s) != getattr(usual, s)}


def check_switches(rules: Rules) -> None:
    for switch in SWITCHES:
        if getattr(rules, switch) not in switch_values(rules, switch):
            raise UnplayableError("bad-switch", name=switch)


def check_playable(rules: Rules, heads: int, cards: int) -> None:
    """Refuse a game that could not be played to its end."""
    check_switches(rules)
    counts = preset_named(rules.preset).head_counts
    if heads not in counts:
        cause = "head-count" if counts.step == 1 else "head-count-even"
        cause = "head-count-exact" if len(counts) == 1 else cause
        raise UnplayableError(cause, least=counts[0], most=counts[-1], heads=heads)
    if not (rules.target or rules.last_card or rules.turns):
        raise UnplayableError("no-ending")
    if (spread := terms_for(rules, heads).spread) > LARGEST_SPREAD:
        raise UnplayableError("spread-too-large", spread=spread, most=LARGEST_SPREAD)
    if cards < (needed := cards_needed(rules, heads)):
        raise UnplayableError("too-few-cards", needed=needed, cards=cards)


def check_show_of_hands(rules: Rules, heads: int) -> None:
    """Refuse it at set-up. If the head count outgrows it later, votes are secret instead."""
    terms = terms_for(rules, heads)
    if rules.show_of_hands and not terms.show_of_hands:
        raise UnplayableError("hands-spread" if terms.spread > FINGERS else "hands-second-vote")


def carried_over(rules: Rules, preset: str, *, house_rules: bool = False) -> Rules:
    """Another preset for a game under way: it ends, and takes clues and votes, as before."""
    always = ("target", "last_card", "turns", "winner", "clues", "show_of_hands")
    changed = preset_named(preset).rules
    for switch in (*always, *(house_rules_in(rules) if house_rules else ())):
        if getattr(rules, switch) in switch_values(changed, switch):
            changed = with_switch(changed, switch, getattr(rules, switch))
    # The table chose its show of hands, and never asked for a second vote.
    return changed._replace(second_vote=False) if house_rules and changed.show_of_hands else changed


def cut_to_fit(rules: Rules, heads: int, cards: int) -> Rules:
    """Without the house rules that need more room on the table, or more cards, than there are."""
    if terms_for(rules, heads).spread > LARGEST_SPREAD:
        rules = rules._replace(decoys=None)
    return rules._replace(hand=None) if cards < cards_needed(rules, heads) else rules
