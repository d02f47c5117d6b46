"""The list of saved games."""

import htpy as h

from halfsaid.screens.modes import preset_name, voice_of
from halfsaid.screens.pieces import (
    confirmation,
    file_button,
    hare_of,
    page_header,
    problem,
    quiet,
    side_name,
    storage_warning,
    strong,
)
from halfsaid.screens.words import _, counted
from halfsaid.table.controls import CLOSE
from halfsaid.table.features.games import Delete, DeleteFinished, GameList, Games, Listed
from halfsaid.table.storage.games import Unreadable
from halfsaid.table.view import View


def games_page(listed: GameList, view: View) -> tuple[str, h.Node]:
    clear = quiet(_("Delete finished games"), Games.ask_delete_finished.tap(), "x", id="clear")
    return "shelf", (
        page_header(
            _("Saved games"),
            clear if listed.finished else None,
            file_button(_("Import a game"), "save", "plus"),
        ),
        storage_warning() if view.may_be_erased else None,
        h.ul("#kept.kept")[map(_kept, listed.games)]
        if listed.games
        else h.p(".empty")[_("No games yet. Every game is saved here as you play.")],
        _pager(listed.page, listed.pages) if listed.pages > 1 else None,
    )


def _pager(page: int, pages: int) -> h.Element:
    return h.nav("#pager.pager")[
        quiet(_("Newer"), Games.turn_to.tap(page - 1), "back", disabled=not page),
        h.span[_("{done} of {total}", done=page + 1, total=pages)],
        quiet(_("Older"), Games.turn_to.tap(page + 1), "next", disabled=page + 1 == pages),
    ]


def _kept(game: Listed | Unreadable) -> h.Element:
    tools = (
        quiet(_("Export"), Games.export.tap(game.id)),
        quiet(_("Delete"), Games.ask_delete.tap(game.id)),
    )
    slip = h.li(".paper.slip", id=f"game-{game.id}", data_game=game.id)
    if isinstance(game, Unreadable):
        return slip[
            h.h2[_("This game cannot be opened")],
            problem(game.error, f"problem-{game.id}"),
            h.div(".answers")[tools],
        ]
    table = voice_of(game.table.mode).named(game.table)
    progress = _("Finished") if table.ending else _("Round {number}", number=len(table.tales) + 1)
    resume = strong(_("Look back") if table.ending else _("Carry on"), Games.resume.tap(game.id))
    return slip[
        h.h2[preset_name(table.rules.preset), " · ", progress],
        h.p(".hint")[game.date],
        h.ul(".company")[
            (
                h.li[hare_of(table, s), side_name(table, s), " ", h.b[table.players[s].score]]
                for s in table.sides
            )
        ],
        h.div(".answers")[tools, resume],
    ]


def delete_dialog(dialog: Delete, _view: View) -> h.Element:
    return confirmation(
        _("Delete this game?"),
        _("It cannot be brought back, unless you have exported it."),
        quiet(_("Never mind"), CLOSE),
        strong(_("Delete"), Games.delete.tap(dialog.game_id)),
    )


def delete_finished_dialog(dialog: DeleteFinished, _view: View) -> h.Element:
    if not dialog.ids:
        none = _("There are no finished games to delete. Export this one to keep it.")
        return confirmation(_("Delete finished games"), none, strong(_("Done"), CLOSE))
    return confirmation(
        counted("Delete {n} finished game?", "Delete {n} finished games?", len(dialog.ids)),
        _("Their scores and clues cannot be brought back, unless you have a backup."),
        quiet(_("Never mind"), CLOSE),
        strong(_("Delete"), Games.delete_finished.tap()),
    )
