"""Work under way, and what came of it."""

import htpy as h

from halfsaid.screens.pieces import icon, quiet, round_button, strong, typed
from halfsaid.screens.refusals import why
from halfsaid.screens.words import _, say
from halfsaid.table.decks.actions import OwnDecks
from halfsaid.table.decks.collection import OwnDeck
from halfsaid.table.decks.page import DecksView
from halfsaid.table.decks.updates import Update
from halfsaid.table.decks.workshop import Job, Report


def progress(job: Job) -> h.Element:
    return h.section("#working.working.paper.slip", data_job=job.kind)[
        h.div(".card")[h.img(src=job.cover, alt="") if job.cover else h.b(".back")],
        h.h2("#working-title")[
            _("Making cards…") if job.kind == "adding" else _("Making the file…")
        ],
        h.progress(max=job.total or 1, value=job.done, aria_labelledby="working-title"),
        h.p(".tally-line")[
            _("{done} of {total}", done=job.done, total=job.total)
            if job.total
            else _("Getting ready…")
        ],
        quiet(_("Stop"), OwnDecks.stop_work.tap(), "x", id="stop-work"),
    ]


def offers(decks: DecksView) -> list[h.Element]:
    own, updates = decks.own, decks.report.offers if decks.report else []
    return [_offer(update, own[update.key]) for update in updates if update.key in own]


def _offer(update: Update, deck: OwnDeck) -> h.Element:
    title, words, pictures = f"offer-{deck.key}", len(update.descriptions), len(update.pictures)
    changes = (
        update.name and say("Its name becomes “{name}”.", name=typed(update.name)),
        words and _("Descriptions that change: {count}.", count=words),
        pictures and _("Pictures or crops that change: {count}.", count=pictures),
    )
    return h.section(".offer.paper.slip", id=f"update-{deck.key}", aria_labelledby=title)[
        h.h2(id=title)[say("Update “{name}” from this file?", name=typed(deck.name))],
        h.ul[(h.li[change] for change in changes if change)],
        h.p(".hint")[_("These replace what is on this device. No card is deleted.")],
        h.div(".answers")[
            quiet(_("Keep mine"), OwnDecks.decline_update.tap(deck.key)),
            strong(_("Update the deck"), OwnDecks.update_deck.tap(deck.key)),
        ],
    ]


def _what_was_done(outcome: Report) -> str:
    if outcome.updated:
        return _("Cards updated: {count}.", count=len(outcome.updated))
    if outcome.renamed:
        return _("The deck has its new name.")
    if outcome.offers and not outcome.cards:
        return _("This deck is here already, but the file differs from it.")
    return _("Cards added: {count}.", count=outcome.cards)


def report(outcome: Report) -> h.Element:
    left_out = outcome.left_out
    summary = (
        _what_was_done(outcome),
        None if outcome.games is None else _("Games added: {count}.", count=outcome.games),
        _("Files left out: {count}.", count=len(left_out)) if left_out else None,
    )
    return h.section("#report.report", tabindex="-1", aria_labelledby="report-summary")[
        h.p("#report-summary")[
            icon("warn" if left_out else "check"), h.span[" ".join(filter(None, summary))]
        ],
        round_button("x", _("Close"), OwnDecks.close_report.tap()),
        h.ul(tabindex="0", aria_labelledby="report-summary")[
            (
                h.li(data_cause=file.why.cause)[h.b[h.bdi[file.name]], " ", why(file.why)]
                for file in left_out
            )
        ]
        if left_out
        else None,
    ]
