"""The reveal: the votes land, cards turn over one by one, and then come the points."""

import htpy as h
from markupsafe import Markup

from halfsaid.engine.state import Round, Seats
from halfsaid.engine.views import TableView
from halfsaid.screens.beats import Beat, beats_of
from halfsaid.screens.board import board_sheet
from halfsaid.screens.cards import slot, table_of, thumbnail
from halfsaid.screens.clue import clue_slip
from halfsaid.screens.modes import voice_of
from halfsaid.screens.pieces import (
    button,
    colour_of,
    hare_of,
    heading,
    icon,
    markup,
    menu_button,
    name_of,
    names_of,
    primary,
    quiet,
)
from halfsaid.screens.points import points_in_words, points_list
from halfsaid.screens.remarks import remark_line, remark_words
from halfsaid.screens.words import _, say
from halfsaid.table.features.album import Album
from halfsaid.table.features.reveal import Board, Reveal
from halfsaid.table.features.tally import Tallying
from halfsaid.table.frame import Frame
from halfsaid.table.storage.saves import LAST_BEAT, Remark
from halfsaid.table.view import View

MOST_NAMED_ON_A_CARD = 2
MOST_BESIDE_A_RAIL = 8


class Show:
    """One round's reveal, at the beat that it has got to."""

    def __init__(self, frame: Frame) -> None:
        self.frame, self.tale = frame, frame.table.tales[-1]
        self.table, self.voice = frame.table.during(self.tale), voice_of(frame.table.mode)
        self.beats = beats_of(self.tale, self.voice.turned(self.tale), self.voice.climax(self.tale))
        self.index = min(frame.beat, len(self.beats) - 1)
        self.beat: Beat = self.beats[self.index]

    def number(self, card: str) -> int:
        return self.tale.spread.index(card) + 1

    @property
    def title(self) -> Markup:
        if self.beat.kind == "votes":
            return say("The votes are in!")
        if self.beat.kind == "last-two":
            return say(self.voice.last_two, name=name_of(self.table, self.tale.teller))
        if self.beat.kind == "points":
            return self.voice.verdict(self.table, self.tale)
        return self.voice.turn_over(self.table, self.tale, self.beat.cards[0]).title

    @property
    def remarks(self) -> list[Remark]:
        """A computer speaks as the card that it chose is turned, and all are heard at the end."""
        tale, kind = self.tale, self.beat.kind

        def is_due(remark: Remark) -> bool:
            chosen = tale.votes.get(remark.seat, (tale.told_card,))
            return kind in ("card", "truth") and self.beat.cards[0] == chosen[0]

        return [remark for remark in self.frame.remarks if kind == "points" or is_due(remark)]


def board_dialog(_dialog: Board, view: View) -> h.Element:
    return board_sheet(view.frame.table)


def reveal(frame: Frame) -> h.Node:
    show = Show(frame)
    table, tale, kind = show.table, show.tale, show.beat.kind
    if kind == "points":
        stage = points_list(table, tale, frame.library)
    else:
        stage = h.div(".limelight", id=f"beat-{show.index}")[
            table_of([_card(show, card) for card in show.beat.cards])
        ]
    # On a wide screen, a bar along the top leaves these more room than a rail at the side.
    bar = kind == "points" or len(show.beat.cards) > MOST_BESIDE_A_RAIL
    return h.div(".show", data_beat=kind, data_bar=bar)[
        h.header("#show-title")[_headline(show)],
        h.div("#show-clue.said")[clue_slip(table, tale)],
        stage,
        h.section("#show-told.told")[
            _story(show) if kind in ("card", "truth") else None,
            h.ul(".asides")[(remark_line(table, remark) for remark in show.remarks)],
            _strip(show) if kind in ("card", "last-two", "truth") else None,
        ],
        h.footer("#show-controls")[_last_controls(show) if kind == "points" else _controls(show)],
        menu_button(),
        # The page contract has every total there from the first beat.
        None
        if kind == "points"
        else h.div(hidden=True)[
            (h.i(data_score_of=side, data_points=table.players[side].score) for side in table.sides)
        ],
    ]


def _headline(show: Show) -> h.Node:
    if show.beat.kind not in ("card", "truth"):
        return heading(show.title)
    turned = show.voice.turn_over(show.table, show.tale, show.beat.cards[0])
    owner = turned.owner
    return h.div(
        ".owner",
        id=f"owner-{show.index}",
        data_hare=None if owner is None else colour_of(show.table, owner),
    )[
        None if owner is None else hare_of(show.table, owner),
        heading(turned.title),
        h.b(".points")[f"+{turned.points}"] if turned.points else None,
    ]


def voters_on(table: TableView, seats: Seats, style: str = ".on-card") -> h.Node:
    """A hare on a card is a vote."""
    return (
        seats
        and h.ul(style, aria_label=_("Votes:"), data_crowded=len(seats) > MOST_NAMED_ON_A_CARD)[
            (
                h.li(data_hare=colour_of(table, seat))[
                    hare_of(table, seat), h.b[name_of(table, seat)]
                ]
                for seat in seats
            )
        ]
    )


def _card(show: Show, card: str) -> Markup:
    face = slot(show.frame.library, show.voice.picture(card), number=show.number(card))
    is_turned = show.beat.kind in ("card", "truth")
    return face + markup(None if is_turned else voters_on(show.table, show.tale.voters_for(card)))


def _story(show: Show) -> h.Node:
    turned = show.voice.turn_over(show.table, show.tale, show.beat.cards[0])
    return h.div(".outcome", id=f"outcome-{show.index}")[
        h.p[turned.label], voters_on(show.table, turned.seats, ".those")
    ]


def _strip(show: Show) -> h.Element:
    """The whole spread, with the owners that are known so far."""
    table, tale = show.table, show.tale
    known = {b.cards[0] for b in show.beats[: show.index + 1] if b.kind in ("card", "truth")}

    def item(card: str) -> h.Element:
        owner = show.voice.turn_over(table, tale, card).owner if card in known else None
        colour = None if owner is None else colour_of(table, owner)
        return h.li(data_hare=colour, data_now=card in show.beat.cards, data_known=card in known)[
            thumbnail(show.frame.library, show.voice.picture(card), decorative=True) or h.i,
            h.b[show.number(card)],
            h.span[
                "?" if card not in known else icon("x") if owner is None else hare_of(table, owner)
            ],
        ]

    return h.ol(".so-far", aria_hidden="true")[map(item, tale.spread)]


def _controls(show: Show) -> h.Node:
    """Nothing in them may tell what the next card is."""
    to_points = show.beats[show.index + 1].kind == "points"
    label = _("Points") if to_points else _("Next card") if show.index else _(show.voice.first_turn)
    guarded = show.frame.guarded
    return (
        button("#skip.link", _("Skip to points"), Reveal.go_to.tap(LAST_BEAT), disabled=guarded)
        if not to_points
        else None,
        button(
            "#leave.link", _("Hop along"), Reveal.hop.tap(), data_primary=True, disabled=guarded
        ),
        button(
            "#onward.primary",
            (h.span[label], icon("next")),
            Reveal.go_to.tap(show.index + 1),
            aria_keyshortcuts="Enter ArrowRight",
        ),
    )


def _last_controls(show: Show) -> h.Node:
    tale, table = show.tale, show.table
    spoken = table.mode.has_pictures and tale.clue and not tale.clue.text
    return (
        quiet(_("Type the clue"), Album.caption.tap(tale.number), id="caption") if spoken else None,
        quiet(_("Correct"), Tallying.correct.tap(tale.number), "undo", id="correct")
        if table.can_correct(tale)
        else None,
        primary(_("Hop along"), Reveal.hop.tap(), guarded=show.frame.guarded, id="onward"),
    )


def reveal_in_words(frame: Frame) -> list[str]:
    """For a screen reader: all that this beat shows."""
    show = Show(frame)
    table, tale, (kind, cards) = show.table, show.tale, show.beat
    lines = [show.title.striptags()]
    if kind == "points":
        lines += points_in_words(table, tale)
    elif kind in ("card", "truth"):
        turned = show.voice.turn_over(table, tale, cards[0])
        who = names_of(table, turned.seats).striptags()
        lines += [_("Card {number}.", number=show.number(cards[0])), turned.label, who]
    else:
        lines += (
            _votes_in_words(show, tale, card)
            for card in cards
            if kind != "votes" or tale.voters_for(card)
        )
    for remark in show.remarks:
        lines.append(f"{table.players[remark.seat].name}: {remark_words(remark).striptags()}")
    return lines


def _votes_in_words(show: Show, tale: Round, card: str) -> str:
    if not tale.voters_for(card):
        return _("Card {number}.", number=show.number(card))
    names = names_of(show.table, tale.voters_for(card)).striptags()
    return _("Votes for card {number}: {names}.", number=show.number(card), names=names)
