"""The curtain between one player's secret and the next."""

from functools import cache

import htpy as h
from markupsafe import Markup

from halfsaid.screens.clue import clue_slip
from halfsaid.screens.modes import voice_of
from halfsaid.screens.pieces import (
    colour_of,
    hare_of,
    heading,
    icon,
    markup,
    menu_button,
    name_length,
    name_of,
    primary,
    quiet,
)
from halfsaid.screens.words import _, later, say
from halfsaid.table.features.phones import HandsOnPhones
from halfsaid.table.features.turns import Turns
from halfsaid.table.frame import Frame

MOST_LETTERS_IN_QUEUE = 64

CALLS = {
    "tell": later("Time to tell. Everyone else, look away!"),
    "vote": later("Time to vote. Everyone else, look away!"),
    "trap": later("Time to set the trap. Everyone else, look away!"),
    "hand": later("A look at the cards. Everyone else, look away!"),
    "pair": later("Time to scan. Everyone else, look away!"),
    "take-back": later("Time to choose again. Everyone else, look away!"),
}


def call(frame: Frame) -> str:
    purpose = frame.place.purpose
    return _(CALLS.get(purpose) or voice_of(frame.table.mode).decoy_call)


def take_back(frame: Frame) -> h.Node:
    if frame.retaker is None:
        return None
    label = say("Let {name} choose again", name=name_of(frame.table, frame.retaker))
    return quiet(label, Turns.take_back.tap(), "undo")


def handover(frame: Frame) -> h.Node:
    table, (_screen, seat, purpose) = frame.table, frame.place
    assert seat is not None
    name, now = name_of(table, seat), table.round
    length = name_length(table, seat)
    visiting = frame.visiting
    return (
        valance(colour_of(table, seat)),
        h.div(".corner")[
            quiet(_("Never mind"), Turns.end_visit.tap(), "undo") if visiting else take_back(frame),
            quiet(_("No phone"), HandsOnPhones.do_without.tap(), "no")
            if purpose == "pair"
            else None,
            menu_button(),
        ],
        h.div(".call")[
            h.div(".medallion")[hare_of(table, seat)],
            heading(say("Pass to {name}", name=markup(h.b(data_length=length)[name]))),
        ],
        h.div(".why")[
            voice_of(frame.table.mode).demand_banner(now.demand)
            if now and purpose == "tell"
            else None,
            h.p[call(frame)],
            h.p(".sr-only")[_("If the screen is read aloud, use headphones to keep your secret.")],
            clue_slip(table, now),
        ],
        primary(say("I am {name}", name=name), Turns.lift.tap(), guarded=frame.guarded),
        h.div(".queue") if visiting else _queue(frame, seat),
    )


def roll_of_phones(frame: Frame) -> h.Element:
    table = frame.table
    people = [seat for seat in table.playing if not table.players[seat].computer]
    sign = h.i(role="img", aria_label=_("Has a phone"))[icon("phone")]
    return h.ol(".queue", aria_label=_("Players"), data_crowded=_is_crowded(frame, people))[
        (
            h.li(aria_current="step" if seat == frame.place.seat else None)[
                hare_of(table, seat), h.span[name_of(table, seat)], seat in frame.phones and sign
            ]
            for seat in people
        )
    ]


def _is_crowded(frame: Frame, seats: list[int]) -> bool:
    return sum(len(frame.table.players[s].name) + 6 for s in seats) > MOST_LETTERS_IN_QUEUE


def _queue(frame: Frame, seat: int) -> h.Element:
    if frame.place.purpose == "pair":
        return roll_of_phones(frame)
    table, now, purpose = frame.table, frame.round, frame.place.purpose
    turns = (s for s, task in table.waiting if task == purpose or s == seat)
    waiting = [s for s in dict.fromkeys(turns) if not table.players[s].computer]
    waiting = [s for s in waiting if s not in frame.phones]
    crowded = _is_crowded(frame, waiting)
    if purpose == "tell":
        aside = say("Round {number}", number=now.number)
    elif purpose == "vote" and (no_vote := voice_of(table.mode).no_vote):
        aside = say(no_vote, name=name_of(table, now.teller))
    else:
        aside = None
    return h.ol(".queue", aria_label=_("Still to come"), data_crowded=crowded)[
        (
            h.li(aria_current="step" if s == seat else None)[
                hare_of(table, s), h.span[name_of(table, s)]
            ]
            for s in waiting
        ),
        h.li(".hint")[aside] if aside else None,
    ]


EMBLEMS = {
    **{"sky": "drop", "poppy": "heart", "butter": "star", "fern": "leaf"},
    **{"violet": "moon", "snow": "diamond", "marigold": "sun", "rose": "flower"},
    **{"lagoon": "fish", "lime": "bolt", "chestnut": "house", "slate": "ring"},
}


@cache
def valance(colour: str) -> Markup:
    scallop = h.pattern("#scallop", width=118, height=96, x="50%", patternUnits="userSpaceOnUse")[
        h.path(".cloth", d="M0 0H118V44C108 98 10 98 0 44Z"),
        h.path(".stitch", d="M7 40C18 86 100 86 111 40"),
        h.use(href=f"#{EMBLEMS[colour]}", transform="translate(59 40) scale(1.35)"),
    ]
    cloth = h.rect(width="100%", height=96, fill="url(#scallop)")
    return markup(h.svg(".valance", aria_hidden="true")[scallop, cloth])
