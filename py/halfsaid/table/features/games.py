"""The list of saved games: carrying on, exporting, importing and deleting."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from halfsaid.engine.errors import RefusalError
from halfsaid.engine.views import TableView, table_view
from halfsaid.table.controls import Dialog, Feature, Link, action
from halfsaid.table.features.setup import PutAside
from halfsaid.table.storage import saves
from halfsaid.table.storage.games import Glance, Unreadable
from halfsaid.table.storage.memory import ASIDE, CURRENT

if TYPE_CHECKING:
    from halfsaid.table.application import Application

GAMES_A_PAGE = 24


class Delete(Dialog):
    kind, screens, staff = "delete", ("games",), True

    def __init__(self, game_id: str) -> None:
        super().__init__()
        self.game_id = game_id


class DeleteFinished(Dialog):
    kind, staff, for_all = "delete-finished", True, True

    def __init__(self, ids: Sequence[str]) -> None:
        super().__init__()
        self.ids = ids


class Listed(NamedTuple):
    id: str
    date: str
    table: TableView


class GameList(NamedTuple):
    games: Sequence[Listed | Unreadable]
    page: int
    pages: int
    finished: int


class Games(Feature):
    def __init__(self, app: "Application") -> None:
        super().__init__(app)
        self.put_aside: PutAside | None = None
        """The unfinished game that the set-up offers to carry on."""
        self.may_be_erased = False
        """The browser has declined to keep our storage for good."""
        self._glances: list[Glance] = []
        self._read: dict[Glance, Listed | Unreadable] = {}
        self._page = 0

    def wake(self, link: Link) -> None:
        self.refresh()

    def refresh(self) -> None:
        app, screen = self.app, self.app.place.screen
        self._glances = app.saved.glances() if screen == "games" else []
        aside = app.memory.recall(ASIDE) if screen == "setup" and not app.kiosk.on else ""
        found = app.saved.look_at(aside) if aside else None
        unfinished = isinstance(found, saves.Save) and not found.game.ending and found
        self.put_aside = PutAside(aside, unfinished.game.players) if unfinished else None

    def view(self) -> GameList:
        """Only the games on this page of the list are read, however many there are."""
        pages = max(1, -(-len(self._glances) // GAMES_A_PAGE))
        page = min(self._page, pages - 1)
        shown = self._glances[page * GAMES_A_PAGE :][:GAMES_A_PAGE]
        self._read = {glance: self._read.get(glance) or self._listed(glance) for glance in shown}
        finished = sum(glance.plausible and glance.finished for glance in self._glances)
        return GameList(list(self._read.values()), page, pages, finished)

    def _listed(self, glance: Glance) -> Listed | Unreadable:
        found = self.app.saved.look_at(glance.id)
        if isinstance(found, Unreadable):
            return found
        return Listed(found.id, self.app.device.date(found.updated), table_view(found.game))

    @action("games", "setup", staff=True)
    def open(self) -> None:
        self._page, self._read = 0, {}
        self.app.pages.go("games", self.view)
        self.refresh()

    @action("games-page", "games")
    def turn_to(self, page: int) -> None:
        self._page = page
        self.app.pages.focus("page-title")

    @action("resume", "setup", "games", staff=True)
    def resume(self, game_id: str) -> None:
        self.app.sitting.open(game_id)

    @action("ask-delete", "games", staff=True)
    def ask_delete(self, game_id: str) -> None:
        self.app.dialogs.show(Delete(game_id))

    @action("delete", "games", staff=True)
    def delete(self, game_id: str) -> None:
        self._remove([game_id])

    @action("ask-delete-finished", staff=True)
    def ask_delete_finished(self) -> None:
        session = self.app.sitting.current
        finished = (g.id for g in self.app.saved.glances() if g.plausible and g.finished)
        others = [game_id for game_id in finished if not session or game_id != session.save.id]
        self.app.dialogs.show(DeleteFinished(others))

    @action("delete-finished", staff=True)
    def delete_finished(self) -> None:
        self._remove(self.app.dialogs.asking(DeleteFinished).ids)

    def _remove(self, ids: Sequence[str]) -> None:
        app, gone = self.app, set(ids)
        for game_id in ids:
            app.saved.remove(game_id)
            app.messages.withdraw("unreadable", game_id)
        app.saved.write_held()
        app.messages.withdraw("imported")
        app.dialogs.close()
        self._glances = [glance for glance in self._glances if glance.id not in gone]

    @action("export", staff=True)
    def export(self, game_id: str) -> None:
        """Hand over the save as it is stored, so that an unreadable one loses nothing."""
        app, session = self.app, self.app.sitting.current
        game_id = game_id or (session.save.id if session else "")
        source = app.saved.source(game_id)
        if source is None and session and session.save.id == game_id:
            source = saves.Writer().write(session.save)
        if source is None:
            app.messages.withdraw("unreadable", game_id)
            app.messages.notify("gone")
            self.refresh()
        else:
            safe = "".join(character for character in game_id if character.isalnum())
            app.device.download(f"halfsaid-{safe[:8]}.json", source)

    def take_in(self, name: str, size: int, data: bytes | None) -> None:
        """A chosen file. It is not read, and `data` is None, if it is too large."""
        app = self.app
        if app.kiosk.locked:
            return
        app.messages.withdraw("imported")
        app.messages.withdraw("import-failed")
        try:
            saves.check_size(size)
            save = saves.read(data or b"")
        except RefusalError as refusal:
            app.messages.notify("import-failed", name, refusal)
        else:
            app.saved.add_all([save._replace(kiosk=False)])
            app.messages.notify("imported", name)

    @action("storage-changed", automatic=True)
    def storage_changed(self) -> None:
        """An open game has caught up already, as it does before every action."""
        app, was_kiosk = self.app, self.app.kiosk.on
        app.memory.keep_apart(CURRENT)
        app.preferences.follow_other_tabs()
        if app.kiosk.on != was_kiosk:
            app.setup.start_over()
            app.pages.home()
        app.saved.write_held()
        app.gallery.forget_sayings()
        if (kept := app.messages.events.get("unreadable")) and app.saved.source(kept.value) is None:
            app.messages.withdraw("unreadable")
        self.refresh()

    @action("storage-lasts", automatic=True)
    def storage_lasts(self, lasts: bool) -> None:
        self.may_be_erased = not lasts
