"""The screens behind the curtain: a hand to tell or bluff from, a vote, a trap."""

import htpy as h

from halfsaid.engine.state import Cards
from halfsaid.engine.text import ClueForm, forms_for
from halfsaid.engine.views import Choice, SeatView
from halfsaid.screens.cards import slot, table_of
from halfsaid.screens.clue import FORMS, clue_slip
from halfsaid.screens.modes import voice_of
from halfsaid.screens.pieces import (
    hare_of,
    heading,
    menu_button,
    name_length,
    name_of,
    primary,
    problem,
    quiet,
    round_button,
)
from halfsaid.screens.words import _, later, say
from halfsaid.table.features.turns import Turns
from halfsaid.table.frame import Frame

# For each screen: the holder's role, and the tag on a chosen card.
ROLES = {
    "tell": (later("Storyteller"), later("Chosen")),
    "decoy": (later("Your cards"), later("Chosen")),
    "vote": (later("Your vote"), later("My vote")),
    "trap": (later("Storyteller"), later("The trap")),
    "hand": (later("Your cards"), later("Played")),
}


def _mine(frame: Frame) -> SeatView:
    assert frame.mine
    return frame.mine


def choice_of(frame: Frame) -> Choice:
    return next(choice for choice in _mine(frame).choices if choice.task == frame.place.screen)


def cards_held(frame: Frame) -> Cards:
    """The hand, and then what has been played from it this round."""
    return (*_mine(frame).hand, *_mine(frame).played)


def _prompts(frame: Frame) -> tuple[h.Node, h.Node]:
    """What to do, and a hint for a table that has not played before."""
    table, voice = frame.table, voice_of(frame.table.mode)
    match frame.place.screen:
        case "tell":
            return _(voice.tell), _(voice.tell_hint)
        case "decoy" if choice_of(frame).least == 2:
            hint = _("These are your decoys. You score for every vote on them.")
            return _("Pick two cards that fit the clue"), hint
        case "decoy":
            return _(voice.decoy), _(voice.decoy_hint)
        case "vote":
            voice, name = (
                voice.during(table),
                name_of(table.during(frame.round), frame.round.teller),
            )
            return say(voice.vote, name=name), say(voice.vote_hint, name=name)
        case "trap":
            return _("Make one card a trap"), _("Whoever votes for it scores nothing, even you.")
    return _("Just looking"), _("Only you should see them.")


def task_of(frame: Frame) -> h.Node:
    return _prompts(frame)[0]


def hint_of(frame: Frame) -> h.Element:
    return h.p(".hint", data_known=bool(frame.table.tales))[_prompts(frame)[1]]


def can_confirm(frame: Frame) -> bool:
    return len(frame.chosen) >= choice_of(frame).least and not frame.clue_problem


def confirmation(frame: Frame, one_decoy: str) -> str:
    """The words on the button that plays what has been chosen."""
    screen = frame.place.screen
    if screen == "tell":
        return _("Tell it")
    if screen == "decoy":
        return _("Play them") if choice_of(frame).least == 2 else one_decoy
    numbers = sorted(frame.round.spread.index(card) + 1 for card in frame.chosen)
    if screen == "trap":
        return _("Set the trap on {number}", number=numbers[0]) if numbers else _("Set the trap")
    if len(numbers) == 2:
        return _("Vote for {first} and {second}", first=numbers[0], second=numbers[1])
    return _("Vote for {number}", number=numbers[0]) if numbers else _("Vote")


def _screen(frame: Frame, cards: h.Node, *rail: h.Node) -> h.Node:
    table, seat, task = frame.table, _mine(frame).seat, task_of(frame)
    role = _(ROLES[frame.place.screen][0])
    return (
        h.header(".who")[
            hare_of(table, seat),
            heading(
                h.b(data_length=name_length(table, seat))[name_of(table, seat)],
                " ",
                h.span(".role")[role],
                h.span(".task")[task],
            ),
            None if frame.solo else round_button("hide", _("Hide my cards"), Turns.cover.tap()),
            menu_button(),
        ],
        cards,
        h.section(".ask")[h.h2[task], hint_of(frame), rail],
    )


def _choosable(frame: Frame) -> h.Element:
    choice, screen = choice_of(frame), frame.place.screen
    tag = _(ROLES[screen][1])
    slots = [
        slot(
            frame.library,
            card,
            number=number if screen in ("vote", "trap") else 0,
            pressed=card in frame.chosen,
            barred=card in choice.barred,
            tag=_("Your card") if card in choice.barred else tag * (card in frame.chosen),
        )
        for number, card in enumerate(choice.among, 1)
    ]
    return table_of(slots, tap_opens=choice.most == 1)


def _confirm(frame: Frame) -> h.Node:
    """While the viewer decides, the one primary button is there."""
    if frame.deciding:
        return None
    label = confirmation(frame, _("Play it"))
    return primary(label, Turns.confirm.tap(), guarded=frame.guarded, ready=can_confirm(frame))


def tell(frame: Frame) -> h.Node:
    face_down = h.div(".table")[h.div(".face-down")[h.i, h.i, h.i]]
    cards = _choosable(frame) if choice_of(frame).most else face_down
    return _screen(frame, cards, None if frame.deciding else clue_entry(frame)), _confirm(frame)


def clue_entry(frame: Frame) -> h.Node:
    demand, trouble = frame.round.demand, frame.clue_problem
    forms = forms_for(demand)
    # An empty field is no mistake until a card has been picked.
    if trouble and trouble.cause == "clue-untyped" and len(frame.chosen) < choice_of(frame).least:
        trouble = None
    return (
        voice_of(frame.table.mode).demand_banner(demand),
        _clue_field(frame) if "typed" in forms else None,
        problem(trouble),
        None if frame.table.needs_typed_clue else _form_buttons(frame, forms),
    )


def _clue_field(frame: Frame) -> h.Element:
    one_word = frame.round.demand == "one-word"
    set_aside = frame.clue.form != "typed" and not frame.table.needs_typed_clue
    return h.label("#clue-slip.paper.slip", data_set_aside=set_aside)[
        h.span[_("Your clue, set aside") if set_aside else _("Your clue")],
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


def choose(frame: Frame) -> h.Node:
    """A decoy, a vote or a trap."""
    second = frame.place.screen == "vote" and frame.round.terms.second_vote
    order = h.p(".order")[_("You may vote for two cards. One right vote alone earns 1 more.")]
    clue = clue_slip(frame.table, frame.round)
    return _screen(frame, _choosable(frame), clue, order if second else None), _confirm(frame)


def hand(frame: Frame) -> h.Node:
    played, tag = _mine(frame).played, _(ROLES["hand"][1])
    slots = [slot(frame.library, card, tag=tag * (card in played)) for card in cards_held(frame)]
    return (
        _screen(frame, table_of(slots), clue_slip(frame.table, frame.table.round)),
        primary(_("Done"), Turns.end_visit.tap(), guarded=frame.guarded),
    )
