"""All that outlives a reload besides the saves, and where. The rest starts afresh."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from halfsaid.engine.errors import RefusalError
from halfsaid.engine.rules import Rules, Skill
from halfsaid.table.form import Form, LastTable
from halfsaid.table.storage import shapes
from halfsaid.table.storage.store import Store

T = TypeVar("T")


class Settings(NamedTuple):
    language: str = ""
    """Empty follows the browser."""
    sound: bool = True
    kiosk: bool = False
    pin: str = ""
    """A salt and a hash."""
    beats: bool = True
    """The reveal goes card by card."""


class Visitor(NamedTuple):
    """What a kiosk's visitor has chosen, for as long as they stay."""

    language: str = ""
    sound: bool | None = None
    beats: bool | None = None
    seen_at: int = 0


class OpenForm(NamedTuple):
    form: Form
    link: str
    """The link that it was filled in from, which a reload must not apply again."""
    kiosk: bool
    changed_at: int


class Person(NamedTuple):
    name: str
    hare: str


class Welcome(NamedTuple):
    """Only early.js acts on it. What is empty stays as the build drew it."""

    people: tuple[Person, ...] = ()
    preset: str = ""
    resuming: bool = False


HeldScreen = Literal["pocket", "code", "dial"]


class HeldHand(NamedTuple):
    """All that a phone knows of its hand."""

    link: str = ""
    plays: tuple[tuple[str, ...], ...] = ()
    screen: HeldScreen = "pocket"
    hidden: bool = False
    numbers: tuple[int, ...] = ()
    """On the dial."""
    more_numbers: int = 0
    touched: int = 0


class Mix(NamedTuple):
    name: str
    rules: Rules


class Best(NamedTuple):
    """A pair's best result against a computer of one skill."""

    names: tuple[str, ...]
    skill: Skill
    ours: int
    theirs: int
    game: str


class Kept(Generic[T]):
    def __init__(
        self, key: str, where: Literal["device", "tab", "both"], shape: Any, absent: T
    ) -> None:
        """With "both", a tab goes by its own value, and a new tab by the last that any wrote."""
        self.key, self.where, self.shape, self.absent = key, where, shape, absent


CURRENT = Kept("current", "both", str, "")
ASIDE = Kept("aside", "device", str, "")
SETTINGS = Kept("settings", "device", Settings, Settings())
VISITOR = Kept("visitor", "tab", Visitor, Visitor())
WRONG_PINS: Kept[tuple[int, ...]] = Kept("wrong-pins", "both", tuple[int, ...], ())
LAST_TABLE = Kept("table", "device", LastTable, LastTable())
OPEN_FORM = Kept("form", "tab", OpenForm, OpenForm(Form(), "", False, 0))
WELCOME = Kept("welcome", "both", Welcome, Welcome())
HELD_HAND = Kept("hand", "both", HeldHand, HeldHand())
IN_POCKET = Kept("in-pocket", "tab", bool, False)
MIXES: Kept[tuple[Mix, ...]] = Kept("mixes", "device", tuple[Mix, ...], ())
TIMES_SEEN: Kept[Mapping[str, int]] = Kept("seen", "device", Mapping[str, int], {})
CLUES_HEARD: Kept[tuple[str, ...]] = Kept("heard", "device", tuple[str, ...], ())
BESTS: Kept[tuple[Best, ...]] = Kept("bests", "device", tuple[Best, ...], ())
OWN_DECKS: Kept[Mapping[str, str]] = Kept("own-decks", "device", Mapping[str, str], {})
"""Their names, so that the page knows to fetch the code for them without opening IndexedDB."""


def tolerantly(kept: Kept[T], data: object) -> T:
    """What cannot be read counts as absent, field by field, so one bad entry spoils no other."""
    with suppress(shapes.MisreadError):
        value: T = shapes.read(kept.shape, data, shapes.LENIENT)
        return value
    return kept.absent


class Memory:
    def __init__(self, device: Store, tab: Store) -> None:
        self._stores = {"device": (device,), "tab": (tab,), "both": (tab, device)}

    def has(self, kept: Kept[T]) -> bool:
        return self._text(kept) is not None

    def recall(self, kept: Kept[T]) -> T:
        text = self._text(kept)
        with suppress(ValueError):
            return tolerantly(kept, text if kept.shape is str else json.loads(text or "null"))
        return kept.absent

    def remember(self, kept: Kept[T], value: T) -> None:
        """If it cannot be stored now, it is tried again with the next write."""
        for store in self._stores[kept.where]:
            store.set(kept.key, _written(kept, value))

    def promise(self, kept: Kept[T], value: T) -> None:
        """For what people will rely on: it is stored, or it is refused."""
        for store in self._stores[kept.where]:
            if not store.write(kept.key, _written(kept, value)):
                raise RefusalError(f"not-stored-{store.refusal}")

    def forget(self, kept: Kept[T]) -> None:
        """Of a value that is kept in both places, another tab's stays."""
        first, *others = self._stores[kept.where]
        for store in others:
            if store.get(kept.key) == first.get(kept.key):
                store.set(kept.key, None)
        first.set(kept.key, None)
        self.keep_apart(kept)

    def keep_apart(self, kept: Kept[T]) -> None:
        """If this tab has no value of its own, it is not to take up the one that another wrote."""
        first = self._stores[kept.where][0]
        if first.get(kept.key) is None and self.has(kept):
            first.set(kept.key, _written(kept, kept.absent))

    def adopt(self, kept: Kept[T]) -> T:
        """Recall it, and make it this tab's own."""
        if self.has(kept):
            self._stores[kept.where][0].set(kept.key, self._text(kept))
        return self.recall(kept)

    def _text(self, kept: Kept[T]) -> str | None:
        found = (store.get(kept.key) for store in self._stores[kept.where])
        return next((text for text in found if text is not None), None)


def _written(kept: Kept[T], value: T) -> str:
    if isinstance(value, str):
        return value
    return json.dumps(shapes.plain(kept.shape, value), ensure_ascii=False, separators=(",", ":"))
