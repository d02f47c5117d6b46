"""The house rules, and the mixes of them."""

import htpy as h

from halfsaid.engine.rules import Rules, switch_values, takes_switch
from halfsaid.screens.pieces import (
    button,
    check,
    form,
    problem,
    quiet,
    round_button,
    sheet,
    strong,
    typed,
)
from halfsaid.screens.setup import obstacle
from halfsaid.screens.switches import CHECKS, LISTS, number_field, switch_names
from halfsaid.screens.words import _, say
from halfsaid.table.controls import CLOSE, opens
from halfsaid.table.features.house import DropMix, House, HouseRules, ReplaceMix
from halfsaid.table.form import switch_text
from halfsaid.table.view import View


def _list(rules: Rules, switch: str) -> h.Element:
    label, words = LISTS[switch]
    now = switch_text(getattr(rules, switch))
    options = (
        h.option(value=text, selected=text == now)[_(words[text]) if text in words else text]
        for text in map(switch_text, switch_values(rules, switch))
    )
    chooser = h.select(f"#switch-{switch}", name="switch", data_value=switch)[options]
    return h.label(".field")[h.span[_(label)], chooser]


def house_dialog(dialog: House, view: View) -> h.Element:
    table = view.home.form
    rules, wrong = table.rules, bool(table.trouble_with("target"))
    target = table.house.get("target", str(rules.target or "")).replace("none", "")
    return sheet(
        _("House rules"),
        h.div("#switches.switches")[
            number_field(_("Target score"), "switch", "target", target, wrong=wrong),
            (_list(rules, switch) for switch in LISTS if takes_switch(rules, switch)),
        ],
        h.div("#checks")[
            (
                check(_(label), "switch", getattr(rules, switch), switch)
                for switch, label in CHECKS.items()
                if takes_switch(rules, switch)
            )
        ],
        h.p("#left-out.hint")[
            _("Not used with these rules: {rules}.", rules=switch_names(table.left_out))
        ]
        if table.left_out
        else None,
        obstacle(view.home),
        None if view.locked else _mixes(dialog, view),
        h.div("#house-answers.answers")[
            quiet(_("Back to the usual rules"), HouseRules.usual.tap()), strong(_("Done"), CLOSE)
        ],
        style="roomy",
    )


def _mixes(dialog: House, view: View) -> h.Element:
    name, mixes = view.home.form.mix_name, view.home.mixes
    return h.section("#mixes.parting")[
        form(".inline", HouseRules.keep.tap())[
            h.label(".field")[
                h.span[_("Name this mix")],
                h.input("#mix", name="mix", value=name, dir="auto", autocomplete="off"),
            ],
            quiet(_("Keep"), HouseRules.keep.tap()),
            quiet(_("Share as a link"), HouseRules.share.tap()),
        ],
        problem(view.refusal, "mix-problem"),
        dialog.link
        and h.label(".field")[
            h.span[_("Send this link to share these rules")],
            h.input("#mix-link", value=dialog.link, readonly=True),
        ],
        h.ul(".mixes")[
            (
                h.li[
                    button(".link", typed(mix.name), HouseRules.use.tap(mix.name)),
                    round_button("x", _("Delete: {name}", name=mix.name), opens(DropMix, mix.name)),
                ]
                for mix in mixes
            )
        ]
        if mixes
        else None,
    ]


def _question(title: h.Node, view: View, answer: h.Node) -> h.Element:
    return sheet(
        title,
        h.p[_("The rules kept under that name will be lost.")],
        problem(view.refusal),
        h.div(".answers")[quiet(_("Never mind"), opens(House)), answer],
    )


def replace_mix_dialog(dialog: ReplaceMix, view: View) -> h.Element:
    title = say("Replace “{name}”?", name=typed(dialog.name))
    return _question(title, view, strong(_("Replace"), HouseRules.replace.tap()))


def drop_mix_dialog(dialog: DropMix, view: View) -> h.Element:
    title = say("Delete “{name}”?", name=typed(dialog.name))
    return _question(title, view, strong(_("Delete"), HouseRules.drop.tap(dialog.name)))
