"""The site's decks. Each is fetched when it is first wanted, and is then kept for offline play."""

from collections.abc import Collection, Iterable, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from halfsaid.engine.errors import RefusalError
from halfsaid.table.controls import Feature, Link, action
from halfsaid.table.library import Deck, Library
from halfsaid.table.storage.memory import LAST_TABLE, OWN_DECKS

if TYPE_CHECKING:
    from halfsaid.table.application import Application

Presence = Literal["here", "away", "coming", "failed"]


class DeckView(NamedTuple):
    deck: Deck
    ticked: bool = False
    presence: Presence = "here"
    progress: float = 0.0


def first_views(library: Library) -> list[DeckView]:
    """As a device that has never been here sees them."""
    decks = library.decks.values()
    return [DeckView(d, not d.optional, "away" if d.optional else "here") for d in decks]


class HostedDecks(Feature):
    """Its parts: "listing:<deck>", all of a "deck:<deck>", and the computers' "language:<code>"."""

    def __init__(self, app: "Application") -> None:
        super().__init__(app)
        self._progress: dict[str, float] = {}
        self._not_kept: set[str] = set()
        self._language = app.device.language()
        self._fetching_all = False

    def _parts(self, key: str, *, pictures: bool = True) -> list[str]:
        deck = self.app.library.hosted.get(key)
        if deck is None or deck.summary is None:
            return []
        return [f"listing:{key}", *[f"deck:{key}"] * (pictures and deck.optional)]

    def fetch(self, keys: Iterable[str], *, again: bool = False, pictures: bool = True) -> bool:
        """Whether they are all there. `again` tries those that failed once more."""
        loader, arrived = self.app.loader, True
        for key in keys:
            for part in self._parts(key, pictures=pictures):
                if again:
                    loader.retry(part)
                listed = part.startswith("listing:") and bool(self.app.library.hosted[key].cards)
                arrived &= loader.need(part) or listed
        return arrived

    def failed_part(self, keys: Iterable[str], *, pictures: bool = True) -> str | None:
        library, loader = self.app.library, self.app.loader
        for key in keys:
            for part in self._parts(key, pictures=pictures):
                listed = part.startswith("listing:") and library.hosted[key].cards
                if loader.has_failed(part) and not listed:
                    return part
        return None

    def trouble_with(self, keys: Iterable[str]) -> RefusalError | None:
        if part := self.failed_part(keys):
            deck = self.app.library.decks[part.partition(":")[2]]
            return RefusalError("deck-away", name=deck.name_in(self._language))
        return None

    def awaits_own(self, keys: Collection[str] | None) -> bool:
        """Whether any of these, or with None of the usual decks, is an own deck still to load."""
        app = self.app
        if keys is None:
            unknown = app.memory.has(OWN_DECKS)
        else:
            unknown = any(key not in app.library.decks for key in keys)
        return unknown and not app.loader.need("decks") and not app.loader.has_failed("decks")

    def offered(self) -> list[str]:
        """A kiosk's visitors see no photos but those that the staff have ticked."""
        app = self.app
        ticked = app.memory.recall(LAST_TABLE).decks if app.kiosk.locked else None
        decks = app.library.decks.items()
        return [key for key, deck in decks if not deck.personal or ticked is None or key in ticked]

    def views(self, ticked: Sequence[str] = ()) -> list[DeckView]:
        decks = self.app.library.decks
        return [
            DeckView(decks[key], key in ticked, self._presence(key), self._progress.get(key, 0.0))
            for key in self.offered()
        ]

    def _presence(self, key: str) -> Presence:
        if self.failed_part([key]):
            return "failed"
        if not self.app.library.decks[key].optional:
            return "here"
        state = self.app.loader.states.get(f"deck:{key}")
        return "here" if state == "loaded" else "coming" if state else "away"

    def all_work_offline(self, keys: Iterable[str]) -> bool:
        """The game, the computers in the page's language, and these decks."""
        here = all(self._presence(key) == "here" and key not in self._not_kept for key in keys)
        return self.app.loader.offline_ready and here

    def wake(self, link: Link) -> None:
        self.fetch(list(self.app.library.decks)[:1])

    def settle(self) -> None:
        app = self.app
        if (language := app.device.language()) != self._language:
            self._language = language
            for part in [part for part in app.loader.states if part.startswith("listing:")]:
                app.loader.forget(part)
                app.loader.need(part)
        if self._fetching_all or (app.kiosk.on and app.loader.offline_ready):
            self.fetch(list(app.library.decks))
            for part in self._language_parts():
                app.loader.need(part)

    def everything(self) -> Presence:
        """How far the device is from having every deck, and the computers in every language."""
        app = self.app
        parts = [part for key in app.library.hosted for part in self._parts(key)]
        states = {app.loader.states.get(p) for p in (*parts, *self._language_parts())}
        if "failed" in states or self._not_kept:
            return "failed"
        return "coming" if "loading" in states else "away" if None in states else "here"

    def _language_parts(self) -> list[str]:
        return [f"language:{language}" for language in self.app.languages]

    @action("fetch-everything", "setup", staff=True)
    def fetch_everything(self) -> None:
        self._fetching_all = True
        self.app.loader.online()

    @action("fetch-deck")
    def fetch_one(self, key: str) -> None:
        self.fetch([key], again=True)

    @action("deck-progress", automatic=True)
    def progress(self, key: str, done: int, total: int) -> None:
        self._progress[key] = done / max(1, total)

    @action("deck-not-kept", automatic=True)
    def not_kept(self, key: str) -> None:
        """There is no room for it, so it is played from the network."""
        self._not_kept.add(key)
        if deck := self.app.library.decks.get(key):
            self.app.messages.notify("deck-not-kept", deck.name_in(self._language))
