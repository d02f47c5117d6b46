"""The one choice of how to play: three ways at hand, and the rest under More."""

from functools import lru_cache
from itertools import cycle, islice

import htpy as h
from markupsafe import Markup

from halfsaid.engine.modes import RULE_SETS
from halfsaid.engine.rules import takes_switch
from halfsaid.screens.modes import preset_name, voice_of
from halfsaid.screens.pieces import button, check, hare, icon, markup, quiet, sheet, strong, typed
from halfsaid.screens.switches import LISTS, switch_names
from halfsaid.screens.words import _, counted, forget_on_change, later, listed, say
from halfsaid.table.controls import CLOSE, opens
from halfsaid.table.features.house import House
from halfsaid.table.features.setup import CardChoice, Home
from halfsaid.table.features.ways import MoreWays, Shortcut, Ways, best_for, minutes_saved, pace_at
from halfsaid.table.form import USUAL_PRESET, Form
from halfsaid.table.view import View

AT_HAND = ("open", "duet")
SHORTCUTS: dict[Shortcut, str] = {
    # Translators: a number of minutes, in the list of "Minutes you could save: {ways}."
    "phones": later("{minutes} with phones"),
    # Translators: a number of minutes, in the list of "Minutes you could save: {ways}."
    "show-of-hands": later("{minutes} with a show of hands"),
    # Translators: a number of minutes, in the list of "Minutes you could save: {ways}."
    "open-table": later("{minutes} at the open table"),
}


def ways_to_play(home: Home) -> h.Node:
    form = home.form
    covers = tuple(shown.deck.cover for shown in home.decks if not shown.deck.personal)
    return (
        _tiles(form.preset, *best_for(form), len(form.players), covers),
        h.p("#rule.hint.rule")[_summary(home), " ", _savings(home)],
        _magpie(form) if takes_switch(form.rules, "magpie") else None,
    )


def _badge(preset: str, best: str, heads: int, rows: int) -> h.Node:
    counts = RULE_SETS[preset].head_counts
    if preset == best and heads in counts:
        # Translators: a small badge. The number is of players.
        return h.small(".best")[_("Best for {heads}", heads=heads)]
    span = "–".join(map(str, sorted({counts[0], counts[-1]})))
    # Translators: a small badge, with a number of players such as "2" or "6–12".
    return None if rows in counts else h.small[_("For {heads}", heads=span)]


def _art(preset: str, covers: tuple[str, ...]) -> h.Element:
    """Made of pictures that the home screen has fetched anyway."""
    pictures = (h.img(src=cover, alt="") for cover in cycle(covers))
    if preset == "duet":
        return h.span(".art")[hare("sky"), hare("poppy")]
    if preset == "open":
        return h.span(".art.laid")[list(islice(pictures, 8))]
    return h.span(".art.fanned")[h.i, h.i, list(islice(pictures, 1))]


# Typing a name draws the page again, and seldom changes these.
@lru_cache(maxsize=8)
def _tiles(chosen: str, best: str, heads: int, rows: int, covers: tuple[str, ...]) -> Markup:
    """Every preset has its radio. The styles show one under More only while it is checked."""
    first = USUAL_PRESET if best in AT_HAND else best

    def tile(name: str) -> h.Element:
        rank = "first" if name == first else "at-hand" if name in AT_HAND else "more"
        misfit = not {heads, rows} & {*RULE_SETS[name].head_counts}
        return h.label(id=f"way-{name}", data_rank=rank, data_misfit=misfit)[
            h.input(type="radio", name="rules", value=name, checked=name == chosen),
            _art(name, covers),
            h.b[preset_name(name)],
            " ",
            _badge(name, best, heads, rows),
        ]

    more = h.span(".art")[icon("more")], h.b[_("More…")]
    return markup(
        h.fieldset("#presets.presets")[
            h.legend[_("How shall we play?")],
            map(tile, (*(name for name in RULE_SETS if name not in AT_HAND), *AT_HAND)),
            button("#more-ways", more, opens(MoreWays)),
        ]
    )


def _summary(home: Home) -> h.Node:
    table, rules = home.form, home.form.rules
    usual = rules._replace(show_of_hands=False) == RULE_SETS[rules.preset].rules
    minutes = pace_at(table, home.cards, own_deck=home.has_own_deck).minutes
    voice = voice_of(table.mode)
    return (
        (h.b[typed(table.mix_name)], " ") if table.mix_name.strip() and not usual else None,
        voice.aside and _(voice.aside) + " ",
        _(voice.presets[rules.preset][1]) if usual else _("With house rules."),
        " ",
        (_("Votes are by show of hands."), " ")
        if rules.show_of_hands and takes_switch(rules, "show_of_hands")
        else None,
        counted("About {n} minute.", "About {n} minutes.", minutes),
        (" ", _("Not used with these rules: {rules}.", rules=switch_names(table.left_out)))
        if table.left_out
        else None,
    )


def _savings(home: Home) -> h.Node:
    saved = minutes_saved(home.form, home.cards, own_deck=home.has_own_deck)
    if not saved:
        return None
    ways = listed([say(SHORTCUTS[way], minutes=minutes) for way, minutes in saved.items()])
    return h.span("#savings")[say("Minutes you could save: {ways}.", ways=ways)]


def _magpie(form: Form) -> h.Element:
    label, skills = LISTS["magpie"]
    now = form.rules.magpie
    return h.div("#magpie.levels", role="radiogroup", aria_labelledby="magpie-label")[
        h.span("#magpie-label")[hare("magpie"), _(label)],
        (
            h.label[
                h.input(
                    type="radio", name="switch", data_value="magpie", value=s, checked=s == now
                ),
                _(word),
            ]
            for s, word in skills.items()
        ),
    ]


def ways_dialog(_dialog: MoreWays, view: View) -> h.Element:
    home = view.home
    form, rules, (best, heads) = home.form, home.form.rules, best_for(home.form)

    def way(name: str) -> h.Element:
        line = voice_of(RULE_SETS[name].rules.mode).presets[name][1]
        badge = _badge(name, best, heads, len(form.players))
        label = h.b[preset_name(name)], " ", badge, " ", h.span[_(line)]
        pressed = str(name == form.preset).lower()
        return button(".quiet", label, Ways.choose.tap(name), aria_pressed=pressed)

    return sheet(
        _("How shall we play?"),
        h.div(".choices.ways")[map(way, RULE_SETS)],
        h.div("#options")[
            check(_("Vote by show of hands"), "switch", rules.show_of_hands, "show_of_hands")
            if takes_switch(rules, "show_of_hands")
            else None,
            check(_("Only keep score"), "boxed", form.boxed),
        ],
        h.div("#ways-answers.answers")[
            quiet(_("House rules"), opens(House), "book", id="house"),
            quiet(counted("{n} card", "{n} cards", home.cards), opens(CardChoice), "deck"),
            strong(_("Done"), CLOSE),
        ],
        style="roomy",
    )


forget_on_change.append(_tiles.cache_clear)
