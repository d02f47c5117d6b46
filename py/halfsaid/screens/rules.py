"""The illustrated rules, for the preset and house rules in play."""

import htpy as h

from halfsaid.engine.modes import RULE_SETS
from halfsaid.engine.rules import Rules, Terms, switch_values, terms_for
from halfsaid.screens.cards import thumbnail
from halfsaid.screens.clue import DEMANDS
from halfsaid.screens.modes import preset_name, voice_of
from halfsaid.screens.pieces import hare, icon, sheet
from halfsaid.screens.reminder import ending_sentences, scoring_list
from halfsaid.screens.words import _, counted
from halfsaid.table.library import Library

SHOWPIECES = ("dreams/sheep-balloons", "dreams/night-koi", "dreams/fox-spring")


def _picture(kind: str, library: Library) -> h.Element:
    sheep, koi, fox = (thumbnail(library, card, decorative=True) for card in SHOWPIECES)
    bubble = h.q(".bubble")[_("A long sleep")]
    parts: dict[str, h.Node] = {
        "tell": (hare("sky"), fox, bubble),
        "clue": (hare("sky"), h.i, bubble),
        "decoy": (hare("poppy"), koi, sheep, hare("butter")),
        "vote": (koi, h.span(".marked")[fox, icon("check")], sheep),
        "trap": (koi, h.span(".marked")[fox, icon("no")], hare("sky")),
        "magpie": (hare("sky"), h.span(".marked")[fox, icon("check")], hare("magpie")),
        "team": (hare("fern"), h.i, h.i, hare("fern")),
    }
    return h.div(".vignette", data_kind=kind, aria_hidden="true")[parts[kind]]


def _particulars(rules: Rules, terms: Terms) -> list[str]:
    notes = [counted("Everyone holds {n} card.", "Everyone holds {n} cards.", terms.hand)]
    notes = notes if terms.hand else []
    if terms.decoys == 2:
        notes.append(_("Each player adds two decoys."))
    if terms.second_vote:
        notes.append(_("You may vote for two cards. One right vote alone earns 1 more."))
    if terms.show_of_hands:
        notes.append(_("Everyone votes at once, by showing a number on their fingers."))
    if rules.clues == "random":
        notes.append(_("Each round asks for its own kind of clue."))
    elif rules.clues in DEMANDS and "any" in switch_values(rules, "clues"):
        notes.append(_(DEMANDS[rules.clues]))
    return [*notes, _(voice_of(rules.mode).next_teller)]


def rules_sheet(rules: Rules, heads: int, library: Library) -> h.Element:
    counts = RULE_SETS[rules.preset].head_counts
    terms = terms_for(rules, heads if heads in counts else counts[len(counts) > 1])
    return sheet(
        _("How to play: {rules}", rules=preset_name(rules.preset)),
        h.ol(".steps")[
            (
                h.li[_picture(kind, library), h.h3[_(title)], h.p[_(sentence)]]
                for kind, title, sentence in voice_of(rules.mode).lessons
            )
        ],
        h.div(".columns")[
            h.section[h.h3[_("How to score")], scoring_list(rules.mode, terms)],
            h.section[h.h3[_("Good to know")], (h.p[note] for note in _particulars(rules, terms))],
            h.section[h.h3[_("The end")], (h.p[line] for line in ending_sentences(rules))],
        ],
        h.p(".hint.small")[
            _(
                "Halfsaid is an unofficial game that plays by the rules of Dixit, a trademark of "
                "Libellud. Its cards are original, and drawn by model-written code."
            )
        ],
        style="wide",
    )
