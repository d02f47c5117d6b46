"""Links that fill in the set-up. What makes no sense is named, and the rest is used."""

from collections.abc import Container
from typing import NamedTuple

from halfsaid.engine.errors import RefusalError
from halfsaid.engine.modes import RULE_SETS
from halfsaid.engine.rules import MOST_PLAYERS, SWITCHES, Rules, house_rules_in
from halfsaid.engine.state import HARES, Player
from halfsaid.engine.text import LONGEST_NAME
from halfsaid.table.controls import Link
from halfsaid.table.form import FEWEST_PLAYERS, Form, free_hare, switch_text

RULE_PARAMETERS = frozenset({"players", "bots", "rules", "mix", "keep_score", "phones", *SWITCHES})
SETUP_PARAMETERS = RULE_PARAMETERS | {"decks"}
LONGEST_QUOTE = 40
NOT_ON = ("off", "0", "no", "false")


class FilledIn(NamedTuple):
    form: Form
    nonsense: list[str]
    """The parameters that were left out."""
    too_many: bool = False


def is_on(link: Link, name: str) -> bool:
    return link.get(name, "off").strip().lower() not in NOT_ON


def link_for(
    rules: Rules, name: str, *, keep_score: bool = False, phones: bool = False
) -> dict[str, str]:
    house = {switch: switch_text(value) for switch, value in house_rules_in(rules).items()}
    ways = {"keep_score": "on" * keep_score, "phones": "on" * phones}
    link = {"rules": rules.preset, **house, **ways, "mix": name}
    return {parameter: value for parameter, value in link.items() if value}


def nonsense(link: Link, *names: str) -> RefusalError:
    parts = (f"{name}={link[name][:LONGEST_QUOTE]}" for name in names)
    return RefusalError("link-nonsense", part=", ".join(parts))


def filled_in(form: Form, link: Link, decks: Container[str]) -> FilledIn:
    wrong, names = list[str](), _listed(link, "players")
    if not RULE_PARAMETERS.isdisjoint(link):
        preset = link.get("rules", "").strip().lower()
        wrong += ["rules"] if preset and preset not in RULE_SETS else []
        form = form._replace(
            chosen_preset=preset if preset in RULE_SETS else "",
            house={},
            boxed=is_on(link, "keep_score"),
            phones=is_on(link, "phones"),
            mix_name=link.get("mix", "").strip()[: LONGEST_NAME * 2],
        )
        if link.keys() & {"players", "bots"}:
            form = _seated(form, names, link.get("bots", "").strip() or "0", wrong)
        if form.chosen_preset:
            form = form.with_preset(form.chosen_preset)
        for switch in (switch for switch in SWITCHES if switch in link):
            wished = form.with_switch(switch, link[switch].strip().lower())
            if wished.trouble_with(switch):
                wrong.append(switch)
            else:
                form = wished
    if "decks" in link:
        keys = [key.lower() for key in _listed(link, "decks")]
        known = tuple(dict.fromkeys(key for key in keys if key in decks))
        wrong += [] if keys and set(keys) == set(known) else ["decks"]
        form = form._replace(decks=known or form.decks)
    return FilledIn(form, wrong, len(names) > MOST_PLAYERS)


def _listed(link: Link, name: str) -> list[str]:
    items = [item.strip() for item in link.get(name, "").split(",")]
    while items and not items[-1]:
        items.pop()
    return items


def _seated(form: Form, names: list[str], asked: str, wrong: list[str]) -> Form:
    people = [Player(name, hare) for name, hare in zip(names, HARES, strict=False)]
    room = MOST_PLAYERS - max(1, len(people))
    if asked not in map(str, range(room + 1)):
        wrong.append("bots")
        asked = "0"
    preset = RULE_SETS[form._replace(players=tuple(people)).preset]
    fewest = FEWEST_PLAYERS if int(asked) else min(FEWEST_PLAYERS, preset.head_counts[0])
    while len(people) < max(1, fewest - int(asked)):
        people.append(Player("", free_hare(people)))
    seated = form._replace(players=tuple(people))
    for _ in range(int(asked)):
        seated = seated.with_another("medium")
    return form._replace(players=seated.players)
