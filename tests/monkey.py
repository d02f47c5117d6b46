"""Plays the whole page at random, using only the controls that it draws."""

import re
from html import unescape
from random import Random
from typing import NamedTuple

from halfsaid.screens.rules import SHOWPIECES
from halfsaid.table.features.pairing import symbols_in
from halfsaid.table.storage import saves
from tests.decks.fakes import DecksTab, FakeVault
from tests.decks.pictures import album

TEXTS = ["", " ", "Zed", "Yan", "ada", "7", "500", "2468", "two words", "<b>&\"'", "W" * 30]
# People come and go by these ways through the dialogs, which blind tapping would seldom finish.
ERRANDS = [
    ["dialog=menu", "dialog=people", "person", "withdraw", "walk-off|change-preset", "close"],
    ["dialog=menu", "dialog=people", "person", "substitute", "type", "seat-.*", "close"],
    ["dialog=menu", "dialog=people", "newcomer", "type", "join", "change-preset", "close"],
    ["dialog=menu", "dialog=people", "come-back", "close"],
    ["dialog=menu", "dialog=hands", "see-hand"],
    ["dialog=menu", "phones", "scan-again"],
    ["dialog=menu", "dialog=tales", "correct"],
]
SECOND_THOUGHTS = [*ERRANDS[0], "take-back", "lift"]


class Control(NamedTuple):
    action: str
    value: str
    primary: bool


def attributes_of(tag, html):
    for found in re.findall(rf"<(?:{tag}) ([^>]*)>", html):
        yield {k: unescape(v) for k, v in re.findall(r'([\w-]+)(?:="([^"]*)")?', found)}


def controls_in(html):
    return [
        Control(found["data-action"], found.get("data-value", ""), "data-primary" in found)
        for found in attributes_of("button", html)
        if "disabled" not in found and found["data-action"] != "retry-pictures"
    ]


class Monkey:
    def __init__(self, seed, link, own_deck=False):
        self.random, self.vault = Random(seed), FakeVault()
        first = DecksTab(vault=self.vault, seed=seed)
        if own_deck:
            first.bring(album(4))
        self.storage = first.device.storage
        self.tabs = [self.opened(first, **link)]
        self.errand, self.trail = [], []
        self.cards, self.last_holder = {}, {}
        self.holder, self.pages, self.read = {}, {}, None

    def opened(self, beside, **how):
        clock, seed = beside.device.clock, self.random.getrandbits(32)
        return DecksTab(
            vault=self.vault, storage=self.storage, seed=seed, clock=clock, home=True, **how
        )

    def page(self, tab):
        if tab not in self.pages:
            self.pages[tab] = tab.page
        return self.pages[tab]

    def run(self, steps):
        for _ in range(steps):
            # Before anything else happens, since a reload would hide what the last tap showed.
            self.check(self.tabs[0])
            tab = self.tabs[0] if self.errand else self.upset()
            self.check(tab)
            self.act(tab)
            self.pages.clear()
            for other in self.tabs[1:]:
                other.tap("storage-changed")
        self.check(self.tabs[0])
        return self

    def upset(self):
        """Now and then something happens to the device. Returns the tab that is in front."""
        random, tabs, luck = self.random, self.tabs, self.random.random()
        if luck < 0.03:
            self.trail.append("reload")
            tabs[0].tap("cover")
            tabs[0] = self.opened(tabs[0], tab_storage=tabs[0].device.tab_storage)
        elif luck < 0.04:
            self.trail.append("other tab")
            self.pages.clear()
            tabs[0].tap("cover")
            tabs[:] = tabs[::-1] if tabs[1:] else [self.opened(tabs[0]), tabs[0]]
        elif luck < 0.05:
            del tabs[1:]
        elif luck < 0.07:
            seconds = random.choice([1, 1, 5, 130, 700])
            self.trail.append(f"wait {seconds}")
            self.pages.clear()
            for tab in tabs:
                tab.wait(seconds).tap("tick")
        elif luck < 0.09:
            self.storage.refusal = random.choice([None, None, None, "full", "blocked"])
            self.trail.append(f"storage {self.storage.refusal}")
        elif tabs[0].session and luck < 0.15:
            self.errand = list(random.choice(ERRANDS))
        elif tabs[0].screen == "handover" and tabs[0].session.retaker is not None and luck < 0.3:
            self.errand = list(SECOND_THOUGHTS)
        return tabs[0]

    def act(self, tab):
        page, random = self.page(tab), self.random
        html = page.dialog or page.main + page.notices
        controls = controls_in(html)
        if self.errand:
            wanted = self.errand.pop(0)
            if wanted == "type":
                return self.type(tab, html, f"New {random.randrange(1000)}")
            named = [c for c in controls if re.match(f"({wanted})\\b", f"{c.action}={c.value}")]
            return named and self.tap(tab, random.choice(named))
        if tab.screen == "collect" and not page.dialog and random.random() < 0.7:
            return self.call(tab, html)
        onward = [c for c in controls if c.primary or c.action == "close"]
        needed = [c for c in controls if c.action in ("pick", "place", "symbol", "awaited")]
        luck = random.random()
        if luck < 0.15 or (not onward and 'name="clue"' in html and luck < 0.5):
            return self.type(tab, html, random.choice(TEXTS))
        if tab.screen == "setup" and not page.dialog and luck < 0.5:
            for seat, player in enumerate(tab.form.players):
                tab.type("player", player.name.strip()[:9] or f"Guest {seat}", seat)
        choice = (onward or needed or controls) if luck < 0.85 else controls
        return choice and self.tap(tab, random.choice(choice))

    def call(self, tab, html):
        """Somebody calls out a card that their phone shows."""
        seat = int(self.random.choice(re.findall(r'data-awaited="(\d+)"', html)))
        symbols = symbols_in(tab.session.phones.pairings[seat])
        assert tuple(symbols) == tab.game.hands[seat], ("a phone is wrong", self.trail[-12:])
        first, second = self.random.choice([*symbols.values()])
        self.trail.append(f"call {seat}")
        tab.type("clue", "word").tap("caller", seat).tap("symbol", first).tap("symbol", second)

    def type(self, tab, html, text):
        fields = [f for f in attributes_of("input|textarea", html) if f.get("type") != "file"]
        if fields := [field for field in fields if "name" in field]:
            field = self.random.choice(fields)
            ticked = "off" if "checked" in field else "on"
            text = {"checkbox": ticked, "radio": field.get("value")}.get(field.get("type"), text)
            self.trail.append(f"type {field['name']} {text!r}")
            tab.type(field["name"], text, field.get("data-value", ""))

    def tap(self, tab, control):
        self.trail.append(f"{tab.screen}: {control.action} {control.value}")
        game = tab.session and tab.session.save.id
        if control.action == "lift":
            self.holder[tab.session] = self.last_holder[game] = tab.app.place.seat
        before = tab.session and tab.game.players
        tab.tap(control.action, control.value)
        if control.action == "seat-person" and tab.session and tab.game.players != before:
            self.holder.pop(tab.session, None)
            if self.last_holder.get(game) == int(control.value):
                del self.last_holder[game]

    def note_holder(self, tab):
        """Whoever begins a game as its only person holds the device."""
        if tab.session and (game := tab.session.save.id) not in self.cards:
            self.cards[game] = sorted(tab.game.cards)
            people = [s for s in tab.game.playing if not tab.game.players[s].computer]
            if len(people) == 1:
                self.last_holder[game] = people[0]

    def check(self, tab):
        if tab in self.pages:
            return
        page, story = self.page(tab), self.trail[-12:]
        ways = {c.action for c in controls_in(page.dialog or page.main)}
        has_primary = any(control.primary for control in controls_in(page.main))
        onward = {"close", "home", "open-deck", "pick", "place", "symbol", "awaited"}
        assert has_primary or ways & onward or 'name="clue"' in page.main, ("stuck", story)
        if not tab.session:
            return
        self.note_holder(tab)
        save, game = tab.session.save, tab.game
        assert save is self.read or self.read_back(save) == save, ("does not read back", story)
        self.read = save
        assert sorted(game.cards) == self.cards[save.id], ("card lost", story)
        public = {*SHOWPIECES, *(card for tale in game.tales for card in tale.spread)}
        drawn = set(
            re.findall(r'"(?:cards/)?(\w+)/(?:small/)?([\w-]++)(?!\.webp#)', "".join(page[:4]))
        )
        alone = sum(not game.players[seat].computer for seat in game.playing) == 1
        allowed = self.holder.get(tab.session), self.last_holder.get(save.id) if alone else None
        if "data-hand-link" in page.main:
            assert tab.app.place.seat in allowed, ("a code is shown", story)
        for seat, hand in enumerate(game.hands):
            if any(tuple(card.split("/")) in drawn for card in set(hand) - public):
                assert seat in allowed, ("a hand is shown", story)

    def read_back(self, save):
        try:
            return saves.read(saves.Writer().write(save))
        except saves.SaveError as refusal:
            return refusal
