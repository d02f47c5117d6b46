"""What a backup holds beside its decks. Restoring only ever adds."""

import json
from collections.abc import Mapping
from typing import Any

from halfsaid.table.application import Application
from halfsaid.table.decks.files import File, check_version, read_json
from halfsaid.table.decks.limits import DeckError
from halfsaid.table.device import StorageError
from halfsaid.table.form import LastTable
from halfsaid.table.storage import saves, shapes
from halfsaid.table.storage.memory import (
    BESTS,
    LAST_TABLE,
    MIXES,
    SETTINGS,
    TIMES_SEEN,
    Best,
    Mix,
    tolerantly,
)

FORMAT = "halfsaid-backup"
VERSION = 1


def write(app: Application) -> bytes:
    """Games go in as the text that is stored, so that an unreadable one loses nothing."""
    settings, memory = app.preferences.settings, app.memory
    table = shapes.plain(LastTable, memory.recall(LAST_TABLE)) if memory.has(LAST_TABLE) else None
    contents = {
        "format": FORMAT,
        "version": VERSION,
        "settings": {
            "language": settings.language,
            "sound": settings.sound,
            "beats": settings.beats,
        },
        "mixes": shapes.plain(tuple[Mix, ...], tuple(app.house.mixes())),
        "table": table,
        "seen": memory.recall(TIMES_SEEN),
        "bests": shapes.plain(tuple[Best, ...], memory.recall(BESTS)),
        "games": {game: app.saved.source(game) or "" for game in app.saved.ids()},
    }
    return json.dumps(contents, indent=1).encode()


async def read(file: File) -> dict[str, Any]:
    contents = await read_json(file)
    if contents.get("format") != FORMAT:
        raise DeckError("not-a-backup")
    check_version(contents.get("version"), VERSION)
    for part, kind in (("games", str), ("seen", int), ("settings", object)):
        found = contents.get(part)
        if not isinstance(found, dict) or not all(isinstance(v, kind) for v in found.values()):
            raise DeckError("save-damaged", part=part)
    return contents


def restore(app: Application, contents: Mapping[str, Any]) -> int:
    """Returns how many games were new to this device."""
    memory, before = app.memory, len(app.saved.ids())
    _restore_settings(app, contents["settings"])
    app.house.add_mixes(tolerantly(MIXES, contents.get("mixes")))
    app.album.keep_bests(tolerantly(BESTS, contents.get("bests")))
    if contents["seen"]:
        memory.remember(TIMES_SEEN, contents["seen"] | memory.recall(TIMES_SEEN))
    if contents.get("table"):
        app.setup.restore(tolerantly(LAST_TABLE, contents["table"]))
    _restore_games(app, contents["games"])
    return len(app.saved.ids()) - before


def _restore_games(app: Application, games: Mapping[str, str]) -> None:
    here, readable, all_kept = set(map(app.saved.source, app.saved.ids())), [], True
    for game_id, source in games.items():
        if source in here:
            continue
        try:
            # A kiosk clears away its visitors' games, and this is none of them.
            readable.append(saves.read(source)._replace(kiosk=False))
        except saves.SaveError:
            all_kept &= app.saved.add_unreadable(game_id, source)
    app.saved.add_all(readable)
    if not all_kept:
        raise StorageError(app.store.refusal)


def _restore_settings(app: Application, settings: Mapping[str, object]) -> None:
    """Only where none have been chosen, and never a kiosk or its PIN."""
    language = next((known for known in app.languages if known == settings.get("language")), "")
    ours = app.preferences.settings
    sound, beats = (settings.get(name) is not False for name in ("sound", "beats"))
    wanted = ours._replace(language=language, sound=sound, beats=beats)
    if wanted != ours and not app.memory.has(SETTINGS):
        app.preferences.change(wanted)
