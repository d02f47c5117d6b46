"""Keeps the names of earlier releases working from where they were. No other code uses them."""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from operator import attrgetter
from types import ModuleType

# For each module, those that hold its names now.
MOVED: dict[str, tuple[str, ...]] = {
    "bots.mind": ("released.bots",),
    "engine.boxed": ("engine.modes.score_keeper", "engine.numbers", "released.engine"),
    "engine.modes": ("released.engine",),
    "engine.rules": ("released.engine",),
    "engine.scoring": ("engine.rounds", "engine.modes.party", "released.engine"),
    "engine.state": ("released.engine",),
    "table.actions": (),
    "table.actions.early": ("table.early",),
    "table.actions.games": ("released.table",),
    "table.actions.kiosk": ("table.features.kiosk", "released.table"),
    "table.actions.page": ("released.table",),
    "table.app": ("released.table", "table.features.notices"),
    "table.computers": ("table.features.computers", "released.table"),
    "table.dispatch": ("table.features.pages",),
    "table.draft": ("table.form", "released.storage"),
    "table.saves": ("table.storage.saves", "released.storage"),
    "table.settings": ("table.storage.memory", "table.features.house", "released.storage"),
    "table.shelf": ("table.storage.games", "released.storage"),
    "table.store": ("table.storage.store",),
}


def _moved(homes: Sequence[str], name: str) -> object:
    for home in () if name.startswith("_") else homes:
        if name in (names := vars(import_module(f"halfsaid.{home}"))):
            return names[name]
    raise AttributeError(name)


class _OldNames:
    """Finds a module that is gone, and lends one that is still there the names that it has lost."""

    def find_spec(self, name: str, path: Sequence[str] | None, *_: object) -> ModuleSpec | None:
        if not name.startswith("halfsaid.") or name.removeprefix("halfsaid.") not in MOVED:
            return None
        found = PathFinder.find_spec(name, path)
        if found and found.loader:
            found.loader_state, found.loader = found.loader, self  # type: ignore[assignment]
            return found
        return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if loader := attrgetter("__spec__.loader_state")(module):
            module.__loader__ = attrgetter("__spec__")(module).loader = loader
            loader.exec_module(module)
        name = module.__name__.removeprefix("halfsaid.")
        vars(module)["__getattr__"] = partial(_moved, MOVED[name])
        if name == "engine.modes":
            import_module("halfsaid.released.traits")


def keep_old_names() -> None:
    sys.meta_path.insert(0, _OldNames())
