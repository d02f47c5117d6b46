"""Saves and settings, as they were reached through a `Store`."""

import json
import secrets

from halfsaid.engine.rules import Rules
from halfsaid.table.form import are_known
from halfsaid.table.storage import memory, saves, shapes
from halfsaid.table.storage.games import SavedGames
from halfsaid.table.storage.store import Store

STAGES = ("", "spread", "reveal", "board")


class Shelf(SavedGames):
    def __init__(self, store: Store) -> None:
        super().__init__(store, lambda: secrets.token_hex(8))


def decoded(data: bytes) -> str:
    saves.check_size(len(data))
    return json.dumps(saves.parsed(data), ensure_ascii=False)


def read_rules(value: object) -> Rules:
    return shapes.read(Rules, value, shapes.Allowance(saves.LACKING[1]))


def load_settings(store: Store) -> memory.Settings:
    return memory.Memory(store, store).recall(memory.SETTINGS)


def save_settings(store: Store, settings: memory.Settings) -> None:
    memory.Memory(store, store).remember(memory.SETTINGS, settings)


def load_mixes(store: Store) -> list[memory.Mix]:
    return [mix for mix in memory.Memory(store, store).recall(memory.MIXES) if are_known(mix.rules)]


def save_mixes(store: Store, mixes: list[memory.Mix]) -> None:
    memory.Memory(store, store).remember(memory.MIXES, tuple(mixes))


def times_seen(store: Store) -> dict[str, int]:
    return dict(memory.Memory(store, store).recall(memory.TIMES_SEEN))
