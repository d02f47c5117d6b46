"""The games kept on this device. An older copy never replaces a newer one."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from halfsaid.table.storage import saves
from halfsaid.table.storage.saves import Save, SaveError
from halfsaid.table.storage.store import Store

GAME = "game:"
GLANCED_AT = ("version", "revision", "updated", "kiosk", "game.ending", "game.chance")


class Unreadable(NamedTuple):
    id: str
    error: SaveError


class Glance(NamedTuple):
    """What can be told of a save at a small part of the cost of reading it."""

    id: str
    plausible: bool = False
    revision: int = 0
    updated: int = 0
    kiosk: bool = False
    finished: bool = False
    chance: str = ""


def _glance(game_id: str, picked: Sequence[object]) -> Glance:
    match picked:
        case [int(version), int(revision), int(updated), bool(kiosk), ending, str(chance)]:
            readable = version <= saves.VERSION
            return Glance(game_id, readable, revision, updated, kiosk, bool(ending), chance)
    return Glance(game_id)


def _glance_at(save: Save) -> Glance:
    finished, chance = bool(save.game.ending), f"{save.game.chance:016x}"
    return Glance(save.id, True, save.revision, save.updated, save.kiosk, finished, chance)


class SavedGames:
    def __init__(self, store: Store, new_id: Callable[[], str]) -> None:
        self._store, self._new_id = store, new_id
        self._writer = saves.Writer()
        self._held: dict[str, Save] = {}
        """Games that could not be written, and are in memory only."""
        self._stored: dict[str, Save] = {}
        """What this tab last found or left in storage, for the games that it has played."""

    def ids(self) -> list[str]:
        stored = (name.removeprefix(GAME) for name in self._store.names(GAME))
        return list(dict.fromkeys((*stored, *self._held)))

    def unsaved(self) -> list[str]:
        """The games that a reload would lose or set back."""
        return list(self._held)

    def source(self, game_id: str) -> str | None:
        if held := self._held.get(game_id):
            return saves.Writer().write(held)
        return self._store.get(GAME + game_id)

    def look_at(self, game_id: str) -> Save | Unreadable:
        return self._held.get(game_id) or self._read(game_id)

    def glances(self) -> list[Glance]:
        """Unreadable saves first, then unfinished games, the latest first."""
        stored = self._glances([game_id for game_id in self.ids() if game_id not in self._held])
        found = [*filter(None, stored), *map(_glance_at, self._held.values())]
        return sorted(found, key=lambda g: (g.plausible, g.finished, -g.updated))

    def everything(self) -> list[Save | Unreadable]:
        return [self.look_at(glance.id) for glance in self.glances()]

    def parts(self, paths: Sequence[str]) -> list[list[object]]:
        """The JSON at these dotted paths in each stored game, the latest first."""
        latest = sorted(self.glances(), key=lambda glance: -glance.updated)
        keys = [GAME + glance.id for glance in latest if glance.plausible]
        return list(filter(None, self._store.pick(keys, paths)))

    def take(self, game_id: str) -> Save | Unreadable:
        """Look at a game in order to play it."""
        found = self.look_at(game_id)
        if isinstance(found, Save) and game_id not in self._held:
            self._stored = {k: v for k, v in self._stored.items() if k in self._held}
            self._stored[game_id] = found
        return found

    def put(self, save: Save) -> None:
        """Save the game being played. It must have been `reconciled` since the last tap."""
        if self._write(save, self._writer):
            self.write_held()

    def reconciled(self, save: Save) -> Save | None:
        """The game to play on with, after whatever another tab wrote. None to follow that tab."""
        [theirs], known = self._glances([save.id]), self._stored.get(save.id)
        if theirs is None or (known and theirs == _glance_at(known)):
            return save
        if save.id not in self._held and theirs.revision >= save.revision:
            return None
        other = self._read(save.id)
        self._held.pop(save.id, None)
        if isinstance(other, Save) and known and other.game == known.game:
            self._stored[save.id] = other
            save = save._replace(revision=max(save.revision, other.revision + 1))
        elif theirs.revision:
            # Both have played on from the same point, so both are kept.
            save = save._replace(id=self._new_id())
        self._write(save, self._writer)
        return save

    def write_held(self) -> None:
        """There may be room now."""
        for held in list(self._held.values()):
            if self.reconciled(held) is held:
                self._write(held, saves.Writer())

    def add_all(self, arrivals: Iterable[Save]) -> None:
        """Keep games from elsewhere. One that differs from ours of the same id goes beside it."""
        glances = self.glances()
        taken, by_chance = {glance.id for glance in glances}, dict[str, list[str]]()
        for glance in glances:
            by_chance.setdefault(glance.chance, []).append(glance.id)
        for save in arrivals:
            alike = by_chance.setdefault(_glance_at(save).chance, [])
            if save.id in taken:
                kept = map(self.look_at, alike)
                if any(isinstance(ours, Save) and ours.game == save.game for ours in kept):
                    continue
                save = save._replace(id=self._new_id())
            taken.add(save.id)
            alike.append(save.id)
            self._write(save, saves.Writer())
            self._stored.pop(save.id, None)

    def add_unreadable(self, game_id: str, source: str) -> bool:
        """Keep a text as it is, for a later version or a patient hand to open."""
        free = game_id.isalnum() and self.source(game_id) is None
        return self._store.write(GAME + (game_id if free else self._new_id()), source)

    def remove(self, game_id: str) -> None:
        self._held.pop(game_id, None)
        self._stored.pop(game_id, None)
        self._store.write(GAME + game_id, None)

    def _write(self, save: Save, writer: saves.Writer) -> bool:
        if written := self._store.write(GAME + save.id, writer.write(save)):
            self._held.pop(save.id, None)
            self._stored[save.id] = save
        else:
            self._held[save.id] = save
        return written

    def _read(self, game_id: str) -> Save | Unreadable:
        try:
            return saves.read(self._store.get(GAME + game_id) or "")._replace(id=game_id)
        except SaveError as error:
            return Unreadable(game_id, error)

    def _glances(self, ids: Sequence[str]) -> list[Glance | None]:
        picked = self._store.pick([GAME + game_id for game_id in ids], GLANCED_AT)
        return [None if p is None else _glance(i, p) for i, p in zip(ids, picked, strict=True)]
