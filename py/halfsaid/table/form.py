"""The set-up form: a table that has not started yet."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from halfsaid.engine.dealing import check_company
from halfsaid.engine.errors import RefusalError, UnplayableError
from halfsaid.engine.modes import RULE_SETS, Mode
from halfsaid.engine.modes.score_keeper import CARDS_IN_A_BOX
from halfsaid.engine.rules import (
    MOST_PLAYERS,
    SWITCHES,
    Rules,
    Skill,
    SwitchValue,
    check_playable,
    check_show_of_hands,
    check_switches,
    house_rules_in,
    mode_named,
    switch_values,
    takes_switch,
    with_switch,
)
from halfsaid.engine.state import HARES, Hare, Player
from halfsaid.engine.text import checked_name, name_key

USUAL_PRESET = "classic"
FEWEST_PLAYERS = 3
GROUPS = 6
MOST_CARDS_IN_BOXES = 2000
# Names that need no translating, for players that a sign marks as computers.
COMPUTER_NAMES = (
    *("Bibo", "Momo", "Zuzu", "Tiko", "Lumi", "Nilo"),
    *("Fifi", "Orbo", "Kiki", "Dodo", "Vivi", "Ziggi"),
)
BLANK_ROWS = tuple(Player("", hare) for hare in HARES)


def free_hare(players: Sequence[Player]) -> Hare:
    return next(hare for hare in HARES if all(hare != player.hare for player in players))


def computer_name(players: Sequence[Player]) -> str:
    taken = {name_key(player.name) for player in players}
    return next(name for name in COMPUTER_NAMES if name_key(name) not in taken)


def switch_text(value: SwitchValue) -> str:
    """A house rule's value, as a link or a field spells it."""
    if isinstance(value, bool):
        return "on" if value else "off"
    return "none" if value is None else str(value)


def switched(rules: Rules, switch: str, text: str) -> Rules:
    wanted = text.strip().lower() or "none"
    for value in switch_values(rules, switch) if takes_switch(rules, switch) else ():
        if switch_text(value) == wanted:
            return with_switch(rules, switch, value)
    raise UnplayableError("bad-target" if switch == "target" else "bad-switch", name=switch)


def are_known(rules: Rules) -> bool:
    with suppress(UnplayableError):
        check_switches(rules)
        return True
    return False


class LastTable(NamedTuple):
    """The set-up as every tab and a backup know it."""

    players: tuple[Player, ...] = ()
    rules: Rules = RULE_SETS[USUAL_PRESET].rules
    boxed: bool = False
    box_cards: int = CARDS_IN_A_BOX
    decks: tuple[str, ...] | None = None
    unseen_first: bool = False
    mix_name: str = ""
    phones: bool = False


class Form(NamedTuple):
    players: tuple[Player, ...] = BLANK_ROWS[:FEWEST_PLAYERS]
    chosen_preset: str = ""
    """Empty follows the head count."""
    house: Mapping[str, str] = {}
    """The house rules as they were entered. They outlast a preset that cannot take them."""
    mix_name: str = ""
    boxed: bool = False
    box_cards: str = str(CARDS_IN_A_BOX)
    decks: tuple[str, ...] | None = None
    """None until somebody has chosen."""
    unseen_first: bool = False
    phones: bool = False
    """As it was ticked. It outlasts rules and decks that phones cannot play."""

    @property
    def preset(self) -> str:
        chosen = self.chosen_preset
        return chosen if chosen in RULE_SETS else self.suggested(self.players)

    def suggested(self, players: Sequence[Player]) -> str:
        """The first rule set that these could play."""
        for name, preset in RULE_SETS.items():
            with suppress(UnplayableError):
                check_company(preset.rules, players, boxed=self.boxed)
                if len(players) in preset.head_counts:
                    return name
        return next((n for n, p in RULE_SETS.items() if len(players) <= p.head_counts[-1]))

    @property
    def named(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if player.name.strip())

    @property
    def rules(self) -> Rules:
        rules = RULE_SETS[self.preset].rules
        for switch in self.house.keys() & SWITCHES.keys():
            with suppress(UnplayableError):
                rules = switched(rules, switch, self.house[switch])
        return rules

    @property
    def mode(self) -> Mode:
        return mode_named(RULE_SETS[self.preset].mode, self.boxed)

    @property
    def has_pictures(self) -> bool:
        return self.mode.has_pictures

    def trouble_with(self, switch: str) -> RefusalError | None:
        try:
            if switch in self.house:
                switched(RULE_SETS[self.preset].rules, switch, self.house[switch])
        except UnplayableError as refusal:
            return refusal
        return None

    @property
    def left_out(self) -> tuple[str, ...]:
        """The house rules that this preset does not take."""
        return tuple(s for s in SWITCHES if s != "target" and self.trouble_with(s))

    @property
    def cards_in_box(self) -> int | None:
        text = self.box_cards.strip()
        fits = text.isdecimal() and len(text) < 6 and int(text) <= MOST_CARDS_IN_BOXES
        return int(text) if fits else None

    def with_rules(self, rules: Rules, name: str = "") -> "Form":
        house = {switch: switch_text(value) for switch, value in house_rules_in(rules).items()}
        chosen = "" if rules.preset == self.suggested(self.players) else rules.preset
        return self._replace(chosen_preset=chosen, house=house, mix_name=name)

    def with_switch(self, switch: str, text: str) -> "Form":
        usual = switch_text(getattr(RULE_SETS[self.preset].rules, switch))
        house = {name: entered for name, entered in self.house.items() if name != switch}
        return self._replace(house=house if text == usual else {**house, switch: text})

    def with_preset(self, name: str) -> "Form":
        """Rows with no name in them come and go to suit it."""
        preset, form = RULE_SETS[name], self._replace(chosen_preset=name)
        players = list(form.players)
        while len(players) > preset.head_counts[-1] and len(form.named) < len(players):
            players.remove(next(p for p in reversed(players) if not p.name.strip()))
        while preset.rules.mode.seats_are_groups and not form.named and len(players) < GROUPS:
            players.append(Player("", free_hare(players)))
        return form._replace(players=tuple(players))

    def with_players(self, players: Sequence[Player]) -> "Form":
        """A table that outgrows its preset gets one that fits."""
        outgrown = len(players) > max(RULE_SETS[self.preset].head_counts[-1], len(self.players))
        chosen = "" if outgrown else self.chosen_preset
        return self._replace(players=tuple(players), chosen_preset=chosen)

    def with_player(self, seat: int, player: Player) -> "Form":
        return self._replace(players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def with_another(self, computer: Skill | None = None) -> "Form":
        if len(self.players) >= MOST_PLAYERS:
            return self
        name = computer_name(self.players) if computer else ""
        return self.with_players((*self.players, Player(name, free_hare(self.players), computer)))

    def seated(self, group_name: str) -> tuple[Player, ...]:
        """The players. Where a seat may be a group, one with no name gets `group_name`."""
        if not self.rules.mode.seats_are_groups:
            return self.players
        return tuple(
            p if p.name.strip() else p._replace(name=group_name.format(number=number))
            for number, p in enumerate(self.players, 1)
        )

    def obstacle(self, cards: int) -> RefusalError | None:
        """Why these rules, this many players and so many cards cannot make a game."""
        if not self.has_pictures and self.cards_in_box is None:
            return RefusalError("bad-box", most=MOST_CARDS_IN_BOXES)
        rules = self.rules
        try:
            check_playable(rules, len(self.players), cards)
            check_show_of_hands(rules, len(self.players))
            check_company(rules, self.players, boxed=self.boxed)
        except RefusalError as refusal:
            return self.trouble_with("target") or refusal
        return self.trouble_with("target")

    def as_last_table(self) -> LastTable:
        box = CARDS_IN_A_BOX if self.cards_in_box is None else self.cards_in_box
        cards = (self.boxed, box, self.decks, self.unseen_first)
        return LastTable(self.players, self.rules, *cards, self.mix_name, self.phones)


def form_for(last: LastTable) -> Form:
    form = Form(decks=last.decks, unseen_first=last.unseen_first, phones=last.phones)
    hares = {player.hare for player in last.players}.intersection(HARES)
    if not (len(hares) == len(last.players) > 0 and are_known(last.rules)):
        return form
    box_cards = str(min(last.box_cards, MOST_CARDS_IN_BOXES))
    form = form._replace(players=last.players, boxed=last.boxed, box_cards=box_cards)
    return form.with_rules(last.rules, last.mix_name)


def name_problems(players: Sequence[Player]) -> dict[int, RefusalError]:
    problems = {}
    for seat, player in enumerate(players):
        try:
            checked_name(player.name, (other.name for other in players[:seat]))
        except RefusalError as refusal:
            problems[seat] = refusal
    return problems
