"""Tabs of today's page, without a browser. They tap as the first release's `Tab` does."""

import random

from halfsaid.released.table import picked
from halfsaid.screens import words
from halfsaid.table.application import Application
from halfsaid.table.dispatch import act
from halfsaid.table.library import Library
from tests import fakes
from tests.fakes import DREAMS, NAMES, FirstCardComputers


class FakeStorage(fakes.FakeStorage):
    def __init__(self, room=None):
        super().__init__()
        self.room = room

    def set(self, key, value):
        others = sum(len(text) for name, text in self.items.items() if name != key)
        if self.room is not None and others + len(value) > self.room:
            raise fakes.StorageError("full")
        super().set(key, value)

    def fill(self):
        """No room for anything to grow."""
        self.room = sum(map(len, self.items.values()))

    def pick(self, keys, paths):
        return [picked(self.get(key), paths) for key in keys]


class FakeDevice(fakes.FakeDevice):
    def __init__(self, storage, tab_storage, seed):
        super().__init__(storage, seed)
        self.tab_storage = tab_storage
        self.due = []

    def language(self):
        return words.language()

    def address(self):
        return "https://example.org/"

    def after(self, milliseconds, action, value=""):
        self.due.append((self.clock + milliseconds / 1000, action, value))


def summary_of(name, **more):
    """A hosted deck as the page knows it before it is fetched. All have the pictures of Dreams."""
    cover = "cards/dreams/small/fox-spring.webp"
    about = {"name": name, "names": {"en": name}, "cover": cover, "count": 84, "described": True}
    return about | more


THREE_DECKS = {key: summary_of(key.title()) for key in ("dreams", "second", "third")}


class Tab(fakes.Tab):
    """One open page. With `decks` it is given summaries, and with `slow` no part until it asks."""

    def __init__(
        self,
        heads=0,
        storage=None,
        seed=1,
        languages=(),
        *,
        tab_storage=None,
        clock=None,
        hosted=None,
        slow=False,
        **link,
    ):
        self.device = FakeDevice(storage or FakeStorage(), tab_storage or FakeStorage(), seed)
        self.device.clock = clock or self.device.clock
        self.random, self.hosted, self.slow = random.Random(seed), hosted, slow
        self.app = Application(self.device, Library(hosted or {"dreams": DREAMS}), languages)
        if heads:
            link["players"] = ",".join(NAMES[:heads])
        self.app.wake({name: str(value) for name, value in link.items()})
        self._fetch()

    @property
    def session(self):
        return self.app.sitting.current

    @property
    def game(self):
        return self.session.game

    @property
    def form(self):
        return self.app.setup.form

    @property
    def dialog(self):
        return self.app.dialogs.current and self.app.dialogs.current.kind

    @property
    def refusal(self):
        return self.app.messages.refusal

    @property
    def text(self):
        return "".join(self.page[:4])

    def beside(self, **how):
        """Another tab of the same browser."""
        same = {"clock": self.device.clock, "hosted": self.hosted, "slow": self.slow}
        seed = self.random.getrandbits(32)
        how = same | {"languages": self.app.languages} | how
        return type(self)(storage=self.device.storage, seed=seed, **how)

    def reloaded(self, **link):
        return self.tap("cover").beside(tab_storage=self.device.tab_storage, **link)

    def tap(self, name, value=""):
        act(self.app, name, str(value))
        return self._fetch().unguarded()

    def type(self, name, text, key=""):
        return super().type(name, text, key)._fetch()

    def unguarded(self):
        if self.app.pages.guard:
            act(self.app, "unguard", str(self.app.pages.guard))
        return self

    def wait(self, seconds):
        """Let the clock run, and the timers with it."""
        device, until = self.device, self.device.clock + seconds
        while device.due and min(device.due)[0] <= until:
            device.due.remove(timer := min(device.due))
            device.clock = max(device.clock, timer[0])
            act(self.app, *timer[1:])
        device.clock = until
        return self._fetch()

    def _fetch(self):
        return self if self.slow else self.fetched()

    def fetched(self, succeeds=True):
        """Whatever has been asked for arrives, or fails to."""
        while self.device.loads:
            part = self.device.loads.pop(0)
            if succeeds:
                self.install(part)
            act(self.app, "part-loaded" if succeeds else "part-failed", part)
        return self.unguarded()

    def install(self, part):
        if part == "computers":
            self.app.bots.seat(FirstCardComputers(), self.app.bots.wanted)
        elif part == "postcard":
            picture = "cards/dreams/small/fox-spring.webp"
            self.app.album.made(self.app.dialogs.current, picture, can_share=True)
        elif part.startswith("listing:"):
            self.app.library.list_cards(part.partition(":")[2], DREAMS)

    def step(self, **how):
        if self.screen == "transcribe":
            return self.tap("transcribe")
        return super().step(**how)

    def until(self, screen, rounds=0, **how):
        for _ in range(20_000):
            if self.screen == screen and (not rounds or len(self.game.tales) >= rounds):
                return self
            self.step(**how)
            assert not self.refusal, self.refusal
        raise AssertionError(f"never came to {screen}: stuck on {self.screen}")
