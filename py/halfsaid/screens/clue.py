"""The clue, on its slip of paper."""

import htpy as h

from halfsaid.engine.state import Round
from halfsaid.engine.text import Clue, ClueForm
from halfsaid.engine.views import RoundView, TableView
from halfsaid.screens.pieces import button, hare_of, icon, name_of
from halfsaid.screens.words import _, later, say
from halfsaid.table.controls import opens
from halfsaid.table.features.turns import WholeClue

SHORT, MEDIUM = 28, 90
FORMS: dict[ClueForm, tuple[str, str]] = {
    "said": ("say", later("Said aloud")),
    "sung": ("sing", later("Sung or hummed")),
    "mimed": ("mime", later("Mimed")),
}
DEMANDS = {
    "words": later("Words only this round!"),
    "one-word": later("A one-word round!"),
    "sung": later("A singing round!"),
    "mimed": later("A pantomime round!"),
}


def clue_words(clue: Clue) -> h.Node:
    sign, form = FORMS.get(clue.form, ("", ""))
    return (
        h.q[h.bdi(translate="no")[clue.text]] if clue.text else None,
        h.span(".form")[icon(sign), _(form)] if form else None,
    )


def spoken_clue(clue: Clue) -> str:
    return clue.text or _(FORMS.get(clue.form, FORMS["said"])[1])


def clue_slip(table: TableView, now: Round | RoundView | None) -> h.Node:
    """Nothing for a clue that the device has no part in, until somebody types it in."""
    clue = now and now.clue
    if not (now and clue and (clue.text or table.mode.holds_hands)):
        return None
    table, teller = table.during(now), now.teller
    size = len(clue.text)
    length = "short" if size <= SHORT else "medium" if size <= MEDIUM else "long"
    return h.figure(".paper.slip.clue", data_length=length)[
        h.figcaption[
            hare_of(table, teller), h.span[say("{name}’s clue", name=name_of(table, teller))]
        ],
        h.blockquote(dir="auto")[clue_words(clue)],
        button(".link", _("Read all"), opens(WholeClue, now.number)) if length == "long" else None,
    ]


def demand_banner(demand: str) -> h.Node:
    if demand not in DEMANDS:
        return None
    sign = next((sign for form, (sign, _label) in FORMS.items() if form == demand), "say")
    return h.p(".demand")[icon(sign), _(DEMANDS[demand])]
