"""Dialogs for people who join, sit out, leave or hand over their seat."""

import htpy as h

from halfsaid.engine.moves import Withdraw
from halfsaid.engine.rules import MOST_PLAYERS
from halfsaid.screens.modes import preset_name, voice_of
from halfsaid.screens.pieces import (
    confirmation,
    form,
    hare_of,
    name_of,
    problem,
    quiet,
    sheet,
    side_name,
    strong,
    text_field,
)
from halfsaid.screens.refusals import why
from halfsaid.screens.switches import switch_names
from halfsaid.screens.words import _, counted, say
from halfsaid.table.controls import CLOSE, opens
from halfsaid.table.features.people import (
    Going,
    Joining,
    Misfit,
    OtherRules,
    People,
    Person,
    Roster,
    Substitute,
    WalkOff,
)
from halfsaid.table.features.sitting import Finishing, Sitting
from halfsaid.table.view import View


def people_dialog(_dialog: Roster, view: View) -> h.Element:
    table, fixed = view.frame.table, view.frame.table.mode.own_seats
    present = [s for s in table.order if table.players[s].presence != "left" and s not in fixed]

    def row(seat: int) -> h.Element:
        resting = table.players[seat].presence == "resting"
        change = _("Change: {name}", name=table.players[seat].name)
        return h.li[
            hare_of(table, seat),
            h.span[name_of(table, seat), h.i[" ", _("sitting out")] if resting else None],
            quiet(_("Come back"), People.come_back.tap(seat))
            if resting and table.between_rounds
            else None,
            quiet(_("Change"), People.person.tap(seat), aria_label=change),
        ]

    if fixed or (table.between_rounds and len(present) >= MOST_PLAYERS):
        more = None
    elif table.between_rounds:
        more = h.div(".answers")[quiet(_("Someone joins"), People.newcomer.tap(), "plus")]
    else:
        more = h.p(".hint")[_("People can join or come back when this round is over.")]
    return sheet(_("Players"), h.ul(".roster")[map(row, present)], problem(view.refusal), more)


def person_dialog(dialog: Person, view: View) -> h.Element:
    table, seat = view.frame.table, dialog.seat
    playing, rename = table.players[seat].presence == "playing", People.rename.tap(seat)
    going = (
        quiet(_("Sit out for now"), People.withdraw.tap(seat, "rest"), "hide") if playing else None,
        quiet(_("Leave the game"), People.withdraw.tap(seat, "leave"), "door"),
    )
    together = voice_of(table.mode).going
    return sheet(
        name_of(table, seat),
        form(".inline", rename)[text_field(_("Name"), "name", dialog), quiet(_("Rename"), rename)],
        problem(view.refusal),
        h.div(".choices.parting")[
            None if table.mode.own_seats else going,
            quiet(_("Find a substitute"), People.substitute.tap(seat), "people"),
        ],
        together and h.p(".hint")[_(together)],
    )


def substitute_dialog(dialog: Substitute, view: View) -> h.Element:
    seat, take_over = dialog.seat, People.seat_person.tap(dialog.seat)
    computer = quiet(_("Let a computer take over"), People.seat_computer.tap(seat), "bot")
    return sheet(
        say("Who takes over from {name}?", name=name_of(view.frame.table, seat)),
        h.p[_("The hare, the cards and the points stay with the seat.")],
        form(".inline", take_over)[
            text_field(_("Name"), "name", dialog), strong(_("Take over"), take_over)
        ],
        problem(view.refusal),
        h.p(".hint")[why(dialog.no_computer)]
        if dialog.no_computer
        else h.div(".answers")[computer],
    )


def join_dialog(dialog: Joining, view: View) -> h.Element:
    table = view.frame.table
    options = (
        h.option(value=seat, selected=str(seat) == dialog.typed["after"])[table.players[seat].name]
        for seat in table.playing
    )
    return sheet(
        _("Someone joins"),
        form(".joining", People.join.tap())[
            text_field(_("Name"), "name", dialog),
            text_field(_("Partner"), "partner", dialog) if table.mode.side_size > 1 else None,
            h.label(".field")[
                h.span[_("Sits to the left of")],
                h.select(name="dialog", data_value="after", translate="no")[options],
            ],
            h.p(".hint")[_("A newcomer starts level with the last hare.")],
            problem(view.refusal),
            h.div(".answers")[strong(_("Join"), People.join.tap())],
        ],
    )


def _cost(move: object, view: View) -> str:
    if not (isinstance(move, Withdraw) and move.for_good):
        return ""
    return counted(
        "Their hare leaves the track with its {n} point, and cannot come back.",
        "Their hare leaves the track with its {n} points, and cannot come back.",
        view.frame.table.players[move.seat].score,
    )


def going_dialog(dialog: Going, view: View) -> h.Element:
    table, move = view.frame.table, dialog.move
    name = side_name(table, table.players[move.seat].side)
    ends = _("Everyone else has told, so this ends the game.") * dialog.ends
    return confirmation(
        say("Leaving: {name}", name=name)
        if move.for_good
        else say("Sitting out: {name}", name=name),
        f"{_cost(move, view)} {ends}",
        quiet(_("Never mind"), opens(Roster)),
        strong(_("Leave the game") if move.for_good else _("Sit out for now"), People.go.tap("on")),
    )


def walk_off_dialog(dialog: WalkOff, view: View) -> h.Element:
    name = name_of(view.frame.table, dialog.move.seat)
    counts = _(
        "A card or a vote that is already in still counts, unless the round is played again."
    )
    undo = _("If it is played again before the cards are shown, undo them on the phones.")
    again = _("Drop the round and end the game") if dialog.ends else _("Play the round again")
    return confirmation(
        say("{name} is leaving in the middle of a round", name=name),
        f"{counts} {undo * bool(view.frame.phones)} {_cost(dialog.move, view)}",
        quiet(again, People.go.tap("replay")),
        strong(_("Go on without them"), People.go.tap("on")),
    )


def _other_rules(offer: OtherRules) -> h.Element:
    notes = (
        offer.dropped
        and _("Not used with these rules: {rules}.", rules=switch_names(offer.dropped)),
        offer.ends and _("Everyone else has told, so this ends the game."),
    )
    label = (
        _("Change the rules: {rules}", rules=preset_name(offer.preset)),
        [(" ", h.small[note]) for note in notes if note],
    )
    return quiet(label, People.change_preset.tap(offer.preset), "book")


def misfit_dialog(dialog: Misfit, view: View) -> h.Element:
    move, mid_round = dialog.move, not view.frame.table.between_rounds
    notes = (_("Under other rules this round is played again.") * mid_round, _cost(move, view))
    leave = _("Leave the game") if view.kiosk else _("Save and leave")
    return sheet(
        _("The game cannot go on like that"),
        problem(dialog.why),
        h.p(".hint")[" ".join(notes)] if dialog.offers and any(notes) else None,
        h.div(".choices")[
            quiet(_("Find a substitute"), People.substitute.tap(move.seat), "people")
            if isinstance(move, Withdraw)
            else None,
            map(_other_rules, dialog.offers),
            quiet(_("Play on"), CLOSE, "undo"),
            quiet(leave, Sitting.leave.tap(), "door"),
            quiet(_("Finish now"), opens(Finishing), "star"),
        ],
    )
