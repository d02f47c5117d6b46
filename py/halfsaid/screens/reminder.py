"""The scoring reminder, and the ending in words, for the rules in play."""

import htpy as h

from halfsaid.engine.modes import Mode
from halfsaid.engine.rules import Rules, Terms
from halfsaid.screens.modes import voice_of
from halfsaid.screens.words import _, counted


def scoring_list(mode: Mode, terms: Terms) -> h.Element:
    return h.dl(".scores")[
        (
            (
                h.dt[when],
                h.dd[
                    h.span[who],
                    " ",
                    h.b(".points", data_wide=":" in points, data_zero=points == "0")[points],
                ],
            )
            for when, who, points in voice_of(mode).scoring(terms)
        )
    ]


def ending_sentences(rules: Rules) -> list[str]:
    sentences = []
    if target := rules.target:
        sentences.append(
            counted(
                "The game ends after the round in which someone reaches {n} point.",
                "The game ends after the round in which someone reaches {n} points.",
                target,
            )
        )
    if rules.last_card:
        sentences.append(_("The game ends when the last card is drawn."))
    if turns := rules.turns:
        sentences.append(
            counted(
                "The game ends when everyone has had {n} turn as storyteller.",
                "The game ends when everyone has had {n} turns as storyteller.",
                turns,
            )
        )
    if len(sentences) > 1:
        sentences.append(_("Whichever comes first counts."))
    if rules.winner == "target" and target:
        return [*sentences, _("Everyone on {target} or more wins.", target=target)]
    return [*sentences, _(voice_of(rules.mode).winner)]
