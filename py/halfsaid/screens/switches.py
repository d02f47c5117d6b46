"""The house rules in words."""

from collections.abc import Iterable, Mapping

import htpy as h

from halfsaid.engine.rules import Skill
from halfsaid.screens.words import _, later

SKILL_WORDS: dict[Skill, str] = {
    "easy": later("Easy"),
    "medium": later("Medium"),
    "hard": later("Hard"),
}
USUAL, NO_LIMIT = later("As usual"), later("No limit")
# Each switch: its label, and words for those of its values that are not numbers.
LISTS: dict[str, tuple[str, Mapping[str, str]]] = {
    "turns": (later("Turns each as storyteller"), {"none": NO_LIMIT}),
    "winner": (
        later("Winner"),
        {"most": later("Most points"), "target": later("All on the target")},
    ),
    "clues": (
        later("Clues"),
        {
            "any": later("Any kind"),
            "words": later("Words only"),
            "one-word": later("One word"),
            "sung": later("Sung or hummed"),
            "mimed": later("Mimed"),
            "random": later("A surprise each round"),
        },
    ),
    "hand": (later("Cards in a hand"), {"none": USUAL}),
    "decoys": (later("Decoys each"), {"none": USUAL}),
    "bonus_cap": (later("Most points for decoys"), {"none": NO_LIMIT}),
    "magpie": (
        later("The Magpie’s skill"),
        {str(skill): word for skill, word in SKILL_WORDS.items()},
    ),
}
CHECKS = {
    "last_card": later("End when the last card is drawn"),
    "four_point": later("With three players, a lone finder and the storyteller score 4"),
    "second_vote": later("With seven players or more, a second vote is allowed"),
}


NAMES = {
    **{switch: label for switch, (label, _words) in LISTS.items()},
    "target": later("Target score"),
    "last_card": CHECKS["last_card"],
    "four_point": later("The four-point rule"),
    "second_vote": later("The second vote"),
    "show_of_hands": later("Vote by show of hands"),
}


def switch_names(switches: Iterable[str]) -> str:
    return "; ".join(_(NAMES[switch]) for switch in switches)


def number_field(label: str, name: str, key: str, shown: str, *, wrong: bool) -> h.Element:
    return h.label(".field")[
        h.span[label],
        h.input(
            f"#number-{key}",
            name=name,
            data_value=key,
            value=shown,
            inputmode="numeric",
            autocomplete="off",
            placeholder=_("None"),
            aria_invalid="true" if wrong else None,
            aria_describedby="problem" if wrong else None,
        ),
    ]
