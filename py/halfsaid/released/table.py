"""The page as one `App`, on a `Device` that has only what the first release asked for."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import reduce
from operator import attrgetter
from types import SimpleNamespace
from typing import Any, NamedTuple, cast

from halfsaid.screens import words
from halfsaid.table.application import Application
from halfsaid.table.device import Device
from halfsaid.table.library import Library


class Dialog(NamedTuple):
    kind: str
    value: str = ""


class _Extended:
    """Something of the caller's, with what it lacks added."""

    def __init__(self, given: object, **added: object) -> None:
        self._given = given
        vars(self).update({k: v for k, v in added.items() if not hasattr(given, k)})

    def __getattr__(self, name: str) -> Any:
        return getattr(self._given, name)


def _at(data: object, path: str) -> object:
    return reduce(
        lambda part, name: part.get(name) if isinstance(part, dict) else None, path.split("."), data
    )


def picked(text: str | None, paths: Sequence[str]) -> list[object] | None:
    with suppress(ValueError):
        data = json.loads(text or "")
        return [_at(data, path) for path in paths]
    return None if text is None else []


def _completed(device: Any) -> Device:
    items: dict[str, str] = {}
    tab = SimpleNamespace(get=items.get, set=items.__setitem__, remove=lambda k: items.pop(k, None))
    storage = _Extended(
        device.storage,
        pick=lambda keys, paths: [picked(device.storage.get(k), paths) for k in keys],
    )
    whole = _Extended(device, tab_storage=tab, language=words.language, address=str)
    vars(whole)["storage"] = storage
    return cast(Device, whole)


def _alias(path: str, write: Callable[[Any, Any], None] | None = None) -> Any:
    return property(attrgetter(path), write)


def _set_parts(app: Application, parts: Any) -> None:
    app.loader.states = parts


class App(Application):
    def __init__(self, device: Device, library: Library, languages: Sequence[str] = ()) -> None:
        super().__init__(_completed(device), library, languages)

    computers = _alias("bots.mind", lambda app, mind: app.bots.seat(mind))
    parts = _alias("loader.states", _set_parts)
    session, playing = _alias("sitting.current"), _alias("sitting.session")
    page, guard, arrivals = _alias("pages.screen"), _alias("pages.guard"), _alias("pages.arrivals")
    error, notices = _alias("messages.refusal"), _alias("messages.events")
    settings, locked = _alias("preferences.settings"), _alias("kiosk.locked")
    touched, offline_ready = _alias("kiosk.touched"), _alias("loader.offline_ready")
    shelf, notify, need = _alias("saved"), _alias("messages.notify"), _alias("loader.need")
    open_game, leave_game = _alias("sitting.open"), _alias("sitting.get_up")
    catch_up, change_settings = _alias("sitting.catch_up"), _alias("preferences.change")

    @property
    def draft(self) -> Any:
        setup = self.setup
        errors = {f"player-{seat}": why for seat, why in setup.name_problems.items()}
        for why in setup.link_problems:
            about_players = "bots=" in str(why.facts.get("part", "bots="))
            errors["players" if about_players else "rules"] = why
        cards = self.library.cards_of(setup.decks)
        form = _Extended(setup.form, errors=errors, chosen_decks=setup.decks, cards=cards)
        vars(form).update(players=list(setup.form.players), obstacle=setup.obstacle)
        return form

    @property
    def dialog(self) -> Dialog | None:
        current = self.dialogs.current
        return Dialog(current.kind, ":".join(map(str, current.key[1:]))) if current else None

    @property
    def fields(self) -> dict[str, str]:
        current = self.dialogs.current
        return {**current.typed, "link": getattr(current, "link", "")} if current else {}

    @property
    def listed(self) -> object:
        return self.saved.everything() if self.place.screen == "games" else []

    @property
    def put_aside(self) -> object:
        return self.games.put_aside and self.saved.look_at(self.games.put_aside.id)

    def start_game(self, rules: Any, players: Any, cards: Any, *, boxed: bool) -> None:
        self.sitting.begin(rules, players, cards, boxed=boxed, fresh=self.setup.form.unseen_first)
        self.commit()

    def commit(self) -> None:
        self.sitting.session.stamp(int(self.device.now()))
        self.sitting.commit()


def wake(app: Application, link: Mapping[str, str]) -> None:
    app.wake(link)


def import_save(app: Application, name: str, size: int, data: bytes | None) -> None:
    app.games.take_in(name, size, data)


def offer_latest(app: Application) -> None:
    app.games.refresh()


def bound_kept_games(app: Application) -> None:
    app.kiosk.make_room()


def let_computers_move(app: Application) -> None:
    app.bots.settle()
