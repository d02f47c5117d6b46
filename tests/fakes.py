"""A device without a browser, and a table of people who tap on it."""

import json
import random
from pathlib import Path
from urllib.parse import urlencode

from halfsaid.bots import Hunch
from halfsaid.engine import moves
from halfsaid.engine.text import Clue
from halfsaid.screens.render import render
from halfsaid.table.actions.page import wake
from halfsaid.table.app import App
from halfsaid.table.device import StorageError
from halfsaid.table.dispatch import act, enter
from halfsaid.table.frame import frame_of
from halfsaid.table.library import Library

NAMES = ["Ada", "Bo", "Cleo", "Dev", "Emi", "Finn", "Gus", "Hana", "Ivo", "Juno", "Kit", "Lou"]
DREAMS = json.loads((Path(__file__).parents[1] / "cards/dreams/deck.json").read_text("utf-8"))
ONWARD = {
    "first": "first",
    "handover": "lift",
    "nominate": "nominate",
    "spread": "start-voting",
    "countdown": "show-hands",
    "hand": "end-visit",
    "gather": "reveal",
    "reveal": "hop",
    "board": "next-round",
}


class FakeStorage:
    def __init__(self):
        self.items = {}
        self.refusal = None

    def _check(self, writing=False):
        if self.refusal == "blocked" or (self.refusal and writing):
            raise StorageError(self.refusal)

    def get(self, key):
        self._check()
        return self.items.get(key)

    def head(self, key, length):
        value = self.get(key)
        return value and value[:length]

    def set(self, key, value):
        self._check(writing=True)
        self.items[key] = value

    def remove(self, key):
        self._check()
        self.items.pop(key, None)

    def names(self):
        self._check()
        return list(self.items)


class FakeDevice:
    def __init__(self, storage, seed):
        self.storage = storage
        self.clock = 1_800_000_000.0
        self.still = True
        self.timers, self.loads, self.downloads = [], [], []
        self._random = random.Random(seed)

    def now(self):
        return self.clock

    def date(self, seconds):
        return "15 January 2027, 08:00"

    def wants_stillness(self):
        return self.still

    def entropy(self):
        return self._random.getrandbits(64)

    def after(self, milliseconds, action, value=""):
        self.timers.append((action, value))

    def load(self, part):
        self.loads.append(part)

    def download(self, name, text):
        self.downloads.append((name, text))

    def share(self, parameters):
        return f"https://example.org/?{urlencode(parameters)}"

    def drop_link(self, parameters):
        pass


class FirstCardComputers:
    """Takes the first cards allowed, so that the table can be tested apart from the real mind."""

    def move(self, view, skill, seed, heard=()):
        choice = view.choices[0]
        cards = tuple(c for c in choice.among if c not in choice.barred)[: choice.least]
        if choice.task == "tell":
            return moves.Tell(view.seat, cards[0] if cards else None, Clue("beep"))
        if choice.task == "trap":
            return moves.SetTrap(view.seat, cards[0])
        return (moves.Play if choice.task == "decoy" else moves.Vote)(view.seat, cards)

    def hunch(self, tale, seat):
        return [Hunch("link", "safe", "shelter"), Hunch("whim"), Hunch("lost")][seat % 3]


class Tab:
    """One open page. Two with the same storage are two tabs, or one that was reloaded."""

    def __init__(self, heads=0, storage=None, seed=1, languages=(), **link):
        self.device = FakeDevice(storage or FakeStorage(), seed)
        self.random = random.Random(seed)
        self.app = App(self.device, Library({"dreams": DREAMS}), languages)
        self.app.computers = FirstCardComputers()
        self.app.parts.update(computers="loaded", decks="loaded")
        if heads:
            link["players"] = ",".join(NAMES[:heads])
        wake(self.app, {name: str(value) for name, value in link.items()})

    @property
    def screen(self):
        return self.app.place.screen

    @property
    def game(self):
        return self.app.session.game

    @property
    def page(self):
        return render(self.app)

    def reloaded(self, **link):
        return Tab(storage=self.device.storage, seed=self.random.getrandbits(32), **link)

    def tap(self, name, value=""):
        """A tap, and enough of a pause for the next one to count."""
        act(self.app, name, str(value))
        if self.app.guard:
            act(self.app, "unguard", str(self.app.guard))
        return self

    def type(self, name, text, key=""):
        enter(self.app, name, str(key), text)
        return self

    def choose(self):
        """Pick as many cards as the private screen allows or needs."""
        frame = frame_of(self.app)
        choice = next(c for c in frame.mine.choices if c.task == self.screen)
        allowed = [card for card in choice.among if card not in choice.barred]
        for card in self.random.sample(allowed, self.random.randint(choice.least, choice.most)):
            if card not in frame.chosen:
                self.tap("pick", card)
        return self

    def fill_tally(self):
        view = frame_of(self.app).tally
        unplayed = self.random.sample(range(view.spread), view.spread)
        for index, cell in enumerate(view.cells):
            if cell.kind != "second-vote":
                place = (
                    unplayed.pop() if cell.kind == "card" else self.random.randrange(view.spread)
                )
                self.tap("cell", index).tap("place", place)
        return self

    def step(self, clue="Keeping it safe for later"):
        if self.screen == "setup":
            return self.tap("start")
        if self.screen == "tally":
            return self.fill_tally().tap("submit-tally")
        if self.screen in ONWARD:
            return self.tap(ONWARD[self.screen])
        if self.screen == "tell" and self.game.round.demand not in ("sung", "mimed"):
            self.type("clue", clue.split()[0] if self.game.round.demand == "one-word" else clue)
        return self.choose().tap("confirm")

    def until(self, screen, rounds=0, **how):
        """Play on to that screen, with at least so many rounds revealed."""
        for _ in range(20_000):
            if self.screen == screen and (not rounds or len(self.game.tales) >= rounds):
                return self
            self.step(**how)
            assert not self.app.error, self.app.error
        raise AssertionError(f"never came to {screen}: stuck on {self.screen}")
