"""Looking back at a game's rounds, typing in a spoken clue, and a clue's postcard."""

from collections.abc import Sequence

import htpy as h

from halfsaid.engine.state import Round
from halfsaid.engine.views import TableView
from halfsaid.screens.cards import thumbnail
from halfsaid.screens.clue import MEDIUM, clue_words
from halfsaid.screens.modes import voice_of
from halfsaid.screens.pieces import (
    button,
    colour_of,
    form,
    hare_of,
    icon,
    name_of,
    problem,
    quiet,
    sheet,
    strong,
    text_field,
    typed,
)
from halfsaid.screens.words import _, say
from halfsaid.table.controls import SHARE_POSTCARD
from halfsaid.table.features.album import Album, Caption, LookBack, Postcard
from halfsaid.table.features.tally import Tallying
from halfsaid.table.features.viewer import Viewer
from halfsaid.table.library import Library
from halfsaid.table.sayings import Saying
from halfsaid.table.view import View


def tales_dialog(_dialog: LookBack, view: View) -> h.Element:
    table = view.frame.table
    entries = (_entry(table.during(tale), tale, view.library) for tale in table.tales)
    return sheet(_("Look back"), h.ol(".tales")[entries], style="wide")


def _entry(table: TableView, tale: Round, library: Library) -> h.Element:
    teller, pictures, clue = name_of(table, tale.teller), table.mode.has_pictures, tale.clue
    assert clue
    tools = (
        quiet(_("Type the clue"), Album.caption.tap(tale.number)) if clue.form != "typed" else None,
        quiet(_("Make a postcard"), Album.postcard.tap(tale.number), "picture"),
    )
    return h.li[
        h.div[
            h.h3[say("Round {number}: {name} tells", number=tale.number, name=teller)],
            h.blockquote(dir="auto", data_long=len(clue.text) > MEDIUM)[clue_words(clue)]
            if pictures
            else None,
            h.p(".hint")[voice_of(table.mode).verdict(table, tale)],
            h.div(".tools")[
                tools if pictures else None,
                quiet(_("Correct"), Tallying.correct.tap(tale.number), "undo")
                if table.can_correct(tale)
                else None,
            ],
        ],
        h.div(".laid")[(_laid(table, tale, card, library) for card in tale.spread)]
        if pictures
        else None,
    ]


def _laid(table: TableView, tale: Round, card: str, library: Library) -> h.Element:
    voice, voters = voice_of(table.mode), tale.voters_for(card)
    owner = voice.turn_over(table, tale, card).owner
    votes = (
        h.span(role="img", aria_label=table.players[s].name)[hare_of(table, s)] for s in voters
    )
    return h.figure(data_climax=card == voice.climax(tale))[
        button(".card", thumbnail(library, card), Viewer.look_back.tap(tale.number, card)),
        h.div(".votes", role="group", aria_label=_("Votes:"))[votes] if voters else None,
        None
        if owner is None
        else h.figcaption(data_hare=colour_of(table, owner))[name_of(table, owner)],
    ]


def caption_dialog(dialog: Caption, view: View) -> h.Element:
    tale, keep = view.frame.table.tales[dialog.number - 1], Album.keep_caption.tap()
    teller = name_of(view.frame.table.during(tale), tale.teller)
    return sheet(
        say("What was {name}’s clue?", name=teller),
        form(".inline", keep)[text_field(_("The clue"), "text", dialog), strong(_("Keep"), keep)],
        problem(view.refusal),
    )


def postcard_dialog(dialog: Postcard, view: View) -> h.Element:
    title = _("A postcard")
    if dialog.failed:
        again = strong(_("Try again"), Album.postcard.tap(dialog.number))
        return sheet(title, h.p[_("A picture did not load.")], h.div(".answers")[again])
    if not dialog.url:
        return sheet(title, h.div(".postcard", role="status")[_("Getting ready…")])
    save = h.a(".quiet.strong", href=dialog.url, download=f"halfsaid-{dialog.number}.jpg")
    return sheet(
        title,
        h.div(".postcard")[h.img(src=dialog.url, alt=title, width=1200, height=1800)],
        h.div(".answers")[
            quiet(_("Share"), SHARE_POSTCARD) if dialog.can_share else None,
            # A kiosk has nowhere to put it, and a download would lead out of the game.
            None if view.locked else save[icon("down"), _("Save the picture")],
        ],
    )


def sayings_list(said: Sequence[Saying]) -> h.Node:
    """For a card in the gallery."""
    return (
        bool(said)
        and h.ul(".sayings", aria_label=_("What was said about it"), tabindex="0")[
            (
                h.li[h.q[h.bdi(translate="no")[clue]], " ", typed(by.name, bool(by.computer))]
                for clue, by in said
            )
        ]
    )
