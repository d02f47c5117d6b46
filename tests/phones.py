"""A table and its phones, without a browser. Only what people scan or say goes between them."""

import html
import re

from halfsaid.table.device import FRAGMENT
from tests.tabs import Tab


def found(tab, attribute):
    """The values of a data attribute on the screen, in order."""
    return [html.unescape(v) for v in re.findall(rf'data-{attribute}="([^"]*)"', tab.page.main)]


def scanning(link, phone=None, **how):
    """A new tab, in that phone's browser if there is one."""
    how[FRAGMENT] = link.partition("#")[2]
    return phone.beside(**how) if phone else Tab(**how)


def play_on(phone, cards):
    """Returns the pairs of symbols that it shows."""
    for card in cards:
        phone.tap("pocket-pick", card)
    symbols = found(phone.tap("pocket-play"), "symbol")
    return list(zip(symbols[::2], symbols[1::2], strict=True))


class Room(Tab):
    """The table. Everyone scans when asked, but for the seats that go `without`."""

    def __init__(self, heads=0, without=(), **how):
        super().__init__(heads, **{"phones": "on"} | how)
        self.without, self.phones, self.scans = without, {}, []

    def beside(self, **how):
        other = super().beside(**how)
        other.without, other.phones, other.scans = self.without, self.phones, self.scans
        return other

    def scan(self):
        seat, (link,) = self.app.place.seat, found(self, "hand-link")
        self.phones[seat] = scanning(link, hosted=self.hosted, languages=self.app.languages)
        self.scans.append((seat, len(self.game.tales)))
        return self.tap("scanned")

    def call(self, seat, pairs):
        for first, second in pairs:
            self.tap("caller", seat).tap("symbol", first).tap("symbol", second)
        return self

    def choose_on_phone(self, seat):
        phone = self.phones[seat].tap("pocket-go", "pocket")
        cards = self.random.sample(found(phone, "card"), self.game.round.cards_due(seat))
        return cards, play_on(phone, cards)

    def step(self, **how):
        if self.screen == "pair":
            return self.tap("no-phone") if self.app.place.seat in self.without else self.scan()
        if self.screen != "collect":
            return super().step(**how)
        seat = int(self.random.choice(found(self, "awaited")))
        if self.game.phase == "tell" and any(player.computer for player in self.game.players):
            self.type("clue", "Homesick")
        held = found(self.phones[seat].tap("pocket-go", "pocket"), "card")
        assert held == list(self.game.hands[seat]), "the phone shows another hand"
        cards, pairs = self.choose_on_phone(seat)
        number = self.game.round.number
        assert self.call(seat, pairs).game.round_numbered(number).plays.get(seat) == tuple(cards), (
            self.refusal
        )
        return self
