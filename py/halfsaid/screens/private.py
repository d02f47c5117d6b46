"""The screens behind the curtain: a hand to tell or bluff from, a vote, a trap."""

import htpy as h

from halfsaid.engine.text import ClueForm, forms_for
from halfsaid.engine.views import Choice, SeatView
from halfsaid.screens.cards import slot, table_of
from halfsaid.screens.clue import FORMS, clue_slip
from halfsaid.screens.modes import voice_of
from halfsaid.screens.pieces import (
    hare_of,
    heading,
    menu_button,
    name_of,
    primary,
    problem,
    quiet,
    round_button,
)
from halfsaid.screens.words import _, say
from halfsaid.table.features.turns import Turns
from halfsaid.table.frame import Frame


def _mine(frame: Frame) -> SeatView:
    assert frame.mine
    return frame.mine


def _choice(frame: Frame) -> Choice:
    return next(choice for choice in _mine(frame).choices if choice.task == frame.place.screen)


def _who(frame: Frame, role: str, task: h.Node) -> h.Element:
    table, seat = frame.table, _mine(frame).seat
    return h.header(".who")[
        hare_of(table, seat),
        heading(
            h.b[name_of(table, seat)],
            " ",
            h.span(".role")[role],
            h.span(".task")[task],
        ),
        None if frame.solo else round_button("hide", _("Hide my cards"), Turns.cover.tap()),
        menu_button(),
    ]


def _choosable(frame: Frame, tag: str, *, numbered: bool) -> h.Element:
    choice = _choice(frame)
    return table_of(
        [
            slot(
                frame.library,
                card,
                number=number if numbered else 0,
                pressed=card in frame.chosen,
                barred=card in choice.barred,
                tag=_("Your card") if card in choice.barred else tag * (card in frame.chosen),
            )
            for number, card in enumerate(choice.among, 1)
        ]
    )


def _screen(
    frame: Frame, role: str, task: h.Node, hint: h.Node, cards: h.Node, *rail: h.Node
) -> h.Node:
    return (
        _who(frame, role, task),
        cards,
        h.section(".ask")[h.h2[task], h.p(".hint", data_known=bool(frame.table.tales))[hint], rail],
    )


def _confirm(frame: Frame, label: str) -> h.Element:
    ready = len(frame.chosen) >= _choice(frame).least and not frame.clue_problem
    return primary(label, Turns.confirm.tap(), guarded=frame.guarded, ready=ready)


def _clue(frame: Frame) -> h.Node:
    return clue_slip(frame.table, frame.table.round)


def tell(frame: Frame) -> h.Node:
    now, voice = frame.round, voice_of(frame.table.mode)
    forms = forms_for(now.demand)
    if not _choice(frame).most:
        cards = h.div(".table")[h.div(".face-down")[h.i, h.i, h.i]]
    else:
        cards = _choosable(frame, _("Chosen"), numbered=False)
    trouble = frame.clue_problem
    # An empty field is no mistake until a card has been picked.
    if trouble and trouble.cause == "clue-untyped" and len(frame.chosen) < _choice(frame).least:
        trouble = None
    return (
        _screen(
            frame,
            _("Storyteller"),
            _(voice.tell),
            _(voice.tell_hint),
            cards,
            voice_of(frame.table.mode).demand_banner(now.demand),
            _clue_field(frame) if "typed" in forms else None,
            problem(trouble),
            None if frame.table.needs_typed_clue else _form_buttons(frame, forms),
        ),
        _confirm(frame, _("Tell it")),
    )


def _clue_field(frame: Frame) -> h.Element:
    one_word = frame.round.demand == "one-word"
    set_aside = frame.clue.form != "typed" and not frame.table.needs_typed_clue
    return h.label(".paper.slip", data_set_aside=set_aside)[
        h.span[_("Your clue")],
        h.textarea(
            "#clue",
            name="clue",
            rows=3,
            dir="auto",
            translate="no",
            enterkeyhint="done",
            autocomplete="off",
            placeholder=_("One word") if one_word else _("A word, a line, anything"),
            aria_describedby="problem" if frame.clue_problem else None,
        )[f"\n{frame.clue.text}"],  # A parser drops the first line break.
    ]


def _form_buttons(frame: Frame, forms: tuple[ClueForm, ...]) -> h.Node:
    if "typed" not in forms:
        sung = forms == ("sung",)
        return h.p(".order")[
            _("Sing or hum your clue.") if sung else _("Mime your clue. No words!")
        ]
    return h.p("#or.or")[_("or skip the typing")], h.div(
        ".forms", role="group", aria_labelledby="or"
    )[
        (
            quiet(
                _(label),
                Turns.form.tap(form),
                sign,
                aria_pressed=str(frame.clue.form == form).lower(),
            )
            for form, (sign, label) in FORMS.items()
            if form in forms
        ),
    ]


def decoy(frame: Frame) -> h.Node:
    voice, two = voice_of(frame.table.mode), _choice(frame).least == 2
    task = _("Pick two cards that fit the clue") if two else _(voice.decoy)
    hint = _("These are your decoys. You score for every vote on them.")
    cards = _choosable(frame, _("Chosen"), numbered=False)
    return (
        _screen(
            frame,
            _("Your cards"),
            task,
            hint if two else _(voice.decoy_hint),
            cards,
            _clue(frame),
        ),
        _confirm(frame, _("Play them") if two else _("Play it")),
    )


def _numbers(frame: Frame) -> list[int]:
    return sorted(frame.round.spread.index(card) + 1 for card in frame.chosen)


def vote(frame: Frame) -> h.Node:
    now, numbers = frame.round, _numbers(frame)
    voice = voice_of(frame.table.mode).during(frame.table)
    teller = name_of(frame.table.during(now), now.teller)
    if len(numbers) == 2:
        label = _("Vote for {first} and {second}", first=numbers[0], second=numbers[1])
    else:
        label = _("Vote for {number}", number=numbers[0]) if numbers else _("Vote")
    second = _("You may vote for two cards. One right vote alone earns 1 more.")
    return (
        _screen(
            frame,
            _("Your vote"),
            say(voice.vote, name=teller),
            say(voice.vote_hint, name=teller),
            _choosable(frame, _("My vote"), numbered=True),
            _clue(frame),
            h.p(".order")[second] if now.terms.second_vote else None,
        ),
        _confirm(frame, label),
    )


def trap(frame: Frame) -> h.Node:
    numbers = _numbers(frame)
    hint = _("Whoever votes for it scores nothing, even you.")
    cards = _choosable(frame, _("The trap"), numbered=True)
    label = _("Set the trap on {number}", number=numbers[0]) if numbers else _("Set the trap")
    return (
        _screen(frame, _("Storyteller"), _("Make one card a trap"), hint, cards, _clue(frame)),
        _confirm(frame, label),
    )


def hand(frame: Frame) -> h.Node:
    cards = table_of([slot(frame.library, card) for card in _mine(frame).hand])
    hint = _("Only you should see them.")
    return (
        _screen(frame, _("Your cards"), _("Just looking"), hint, cards, _clue(frame)),
        primary(_("Done"), Turns.end_visit.tap(), guarded=frame.guarded),
    )
