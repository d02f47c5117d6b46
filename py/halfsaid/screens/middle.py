"""Public screens of a round, for which the device lies in the middle."""

from collections.abc import Iterable

import htpy as h

from halfsaid.engine.views import TableView, hands_are_shut
from halfsaid.screens.cards import spread_of
from halfsaid.screens.clue import clue_slip
from halfsaid.screens.curtain import take_back
from halfsaid.screens.modes import voice_of
from halfsaid.screens.pieces import (
    button,
    colour_of,
    hare_of,
    heading,
    icon,
    members,
    menu_button,
    name_of,
    primary,
    quiet,
)
from halfsaid.screens.words import _, say
from halfsaid.table.controls import opens
from halfsaid.table.features.computers import ComputerPlayers
from halfsaid.table.features.reveal import Reveal
from halfsaid.table.features.sitting import HowToPlay
from halfsaid.table.features.tally import Tallying
from halfsaid.table.features.turns import Turns, WhoseHand
from halfsaid.table.frame import Frame


def hares_in_a_row(table: TableView, seats: Iterable[int], style: str, label: str) -> h.Element:
    items = [h.li[hare_of(table, seat), h.span[name_of(table, seat)]] for seat in seats]
    return h.ul(style, aria_label=label, data_count=len(items))[items]


def _clue(frame: Frame) -> h.Node:
    return clue_slip(frame.table, frame.round)


def first(frame: Frame) -> h.Node:
    table = frame.table
    return (
        menu_button(),
        h.header[
            heading(_("Who will tell first?")),
            h.p[_("The storyteller gives the clue. Tap whoever is ready.")],
        ],
        h.ul(".flock", data_count=len(table.guests))[
            (
                h.li[
                    button(
                        ".volunteer",
                        (hare_of(table, s), h.span[name_of(table, s)]),
                        Turns.first.tap(s),
                    )
                ]
                for s in table.guests
            )
        ],
        h.footer[
            None if hands_are_shut(table) else quiet(_("See my cards"), opens(WhoseHand), "deck"),
            primary(_("Pick for us"), Turns.first.tap(None), guarded=frame.guarded),
            quiet(_("How to play"), opens(HowToPlay), "book"),
        ],
    )


def nominate(frame: Frame) -> h.Node:
    table, nominees = frame.table, frame.nominees

    def partner(seat: int) -> h.Element:
        adds = seat in nominees
        job = (icon("deck"), _("adds a decoy")) if adds else (icon("check"), _("votes"))
        label = (h.b[name_of(table, seat)], h.small[job])
        return button(".partner", label, Turns.nominee.tap(seat), aria_pressed=str(adds).lower())

    return (
        menu_button(),
        h.header[
            heading(_("Who adds each team’s decoy?")),
            h.p[_("Talk it over, but do not show or describe your cards.")],
            _clue(frame),
        ],
        h.ul(".teams")[
            (
                h.li(data_hare=colour_of(table, nominee))[
                    hare_of(table, nominee),
                    map(partner, members(table, table.players[nominee].side)),
                ]
                for nominee in nominees
            )
        ],
        h.footer[
            take_back(frame),
            primary(_("Agreed"), Turns.nominate.tap(), guarded=frame.guarded),
            None if hands_are_shut(table) else quiet(_("See my cards"), opens(WhoseHand), "deck"),
        ],
    )


def _laid_out(frame: Frame, *foot: h.Node) -> h.Node:
    now = frame.round
    question = say(
        voice_of(frame.table.mode).vote, name=name_of(frame.table.during(now), now.teller)
    )
    return (
        h.header(".banner")[heading(question), _clue(frame), menu_button()],
        spread_of(frame.library, now.spread),
        h.footer(".foot")[foot],
    )


def spread(frame: Frame) -> h.Node:
    table, now = frame.table, frame.round
    voters = [seat for seat, task in table.waiting if task == "vote"]
    hint = say(voice_of(table.mode).during(table).spread_hint, name=name_of(table, now.teller))
    by_hand = frame.by_show_of_hands
    return _laid_out(
        frame,
        h.div[
            hares_in_a_row(table, voters, ".waiting", _("Still to vote")),
            h.p(".hint", data_known=bool(table.tales))[hint, " ", _how_to_show(frame)],
        ],
        take_back(frame),
        primary(
            _("Count down") if by_hand else _("Start voting"),
            Tallying.start_voting.tap(),
            guarded=frame.guarded,
        ),
    )


def _how_to_show(frame: Frame) -> str:
    if set(frame.phones).intersection(frame.round.voters):
        return _("Set its number on your phone, and lay the phone face down.")
    return _("After the countdown, show its number on your fingers.") * frame.by_show_of_hands


def countdown(frame: Frame) -> h.Node:
    return _laid_out(
        frame,
        h.p(".countdown")[
            h.b(f"#count-{frame.countdown}")[frame.countdown],
            _("Get ready to turn your phones over!")
            if set(frame.phones).intersection(frame.round.voters)
            else _("Get your fingers ready!"),
        ],
        primary(_("Show now"), Tallying.show_hands.tap(), guarded=frame.guarded),
    )


def gather(frame: Frame) -> h.Node:
    return (
        menu_button(),
        h.header[
            heading(_("Back to the middle!")),
            h.p[_("All the votes are in. Put the screen where everyone can see it.")],
        ],
        h.div(".gathered")[
            _clue(frame), hares_in_a_row(frame.table, frame.round.seats, ".flock", _("Players"))
        ],
        h.footer[
            take_back(frame), primary(_("Show the votes"), Reveal.show.tap(), guarded=frame.guarded)
        ],
    )


def thinking(frame: Frame) -> h.Node:
    """Only while the computers' part of the game is on its way."""
    table, failed = frame.table, frame.computers_failed
    waiting = dict.fromkeys(seat for seat, _task in table.waiting)
    return (
        menu_button(),
        h.header[
            heading(
                _("The computers could not be loaded") if failed else _("Waking the computers…")
            )
        ],
        hares_in_a_row(table, waiting, ".flock", _("Players")),
        h.footer[
            primary(
                _("Try again"), ComputerPlayers.wake_up.tap(), guarded=frame.guarded, ready=failed
            )
        ],
    )


def transcribe(frame: Frame) -> h.Node:
    """A clue was given aloud, and a computer has to play or vote on it."""
    table, now, text = frame.table.during(frame.round), frame.round, frame.clue.text
    onward = _("Tell the computers") if text.strip() else _("Let them guess")
    return (
        menu_button(),
        h.header[
            heading(say("What was {name}’s clue?", name=name_of(table, now.teller))),
            h.p[_("Computers cannot hear. Will somebody type it for them?")],
        ],
        h.label(".paper.slip.transcript")[
            h.span[_("The clue")],
            h.textarea(
                "#clue", name="clue", rows=2, dir="auto", translate="no", enterkeyhint="done"
            )[f"\n{text}"],
        ],
        h.footer[primary(onward, ComputerPlayers.transcribe.tap(), guarded=frame.guarded)],
    )
