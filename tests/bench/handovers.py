"""Counts the handovers and the taps on the shared device in a round, for each way to play.

    python -m tests.bench.handovers

It plays the page's own screens without a browser, with nobody changing their mind.
"""

from typing import NamedTuple

from halfsaid.table.frame import frame_of
from tests.phones import Room, found

ROUNDS = 12
HEADS = (2, 3, 5, 6, 12)
HANDS, PHONES = {"show_of_hands": "on"}, {"phones": "on"}
WAYS = {
    "Classic": {"rules": "classic"},
    "Classic, show of hands": {"rules": "classic", **HANDS},
    "Classic, phones": {"rules": "classic", **PHONES},
    "Original": {"rules": "original"},
    "Odyssey": {"rules": "odyssey"},
    "Odyssey, show of hands": {"rules": "odyssey", **HANDS},
    "Odyssey, phones": {"rules": "odyssey", **PHONES},
    "Party": {"rules": "party"},
    "Party, show of hands": {"rules": "party", **HANDS},
    "Teams": {"rules": "teams"},
    "Teams, show of hands": {"rules": "teams", **HANDS},
    "Teams, phones": {"rules": "teams", **PHONES},
    "Open table": {"rules": "open"},
    "Duet": {"rules": "duet"},
}
ENDLESS = {"target": 300, "turns": "none", "last_card": "off"}


class Cost(NamedTuple):
    handovers: float
    taps: float


class Counting(Room):
    """People who tap no more than they must."""

    def __init__(self, heads, **link):
        self.taps = []
        super().__init__(heads, **{"phones": "off"} | ENDLESS | link)

    def tap(self, name, value=""):
        self.taps.append(name)
        return super().tap(name, value)

    def choose(self):
        choice = next(c for c in frame_of(self.app).mine.choices if c.task == self.screen)
        for card in [card for card in choice.among if card not in choice.barred][: choice.least]:
            self.tap("pick", card)
        return self

    def call(self, seat, pairs):
        if len(found(self, "awaited")) > 1:
            self.tap("caller", seat)
        for symbol in (symbol for pair in pairs for symbol in pair):
            self.tap("symbol", symbol)
        return self

    def fill_tally(self):
        view = frame_of(self.app).tally
        for cell in view.cells:
            if cell.kind == "second-vote":
                self.tap("one-vote")
            else:
                self.tap("place", self.random.randrange(view.spread))
        return self

    def step(self, **how):
        return self.wait(5).unguarded() if self.screen == "countdown" else super().step(**how)


def cost_of(heads, rounds=ROUNDS, **link):
    """From the end of the first round, so the first scans are left out and later ones are not."""
    table = Counting(heads, **link)
    if table.app.setup.obstacle() or len(table.form.players) != heads:
        return None
    table.until("board").taps.clear()
    taps = table.until("board", 1 + rounds).taps
    return Cost(taps.count("lift") / rounds, len(taps) / rounds)


def table_of_costs():
    def cell(cost):
        return f"{round(cost.handovers, 1):g} / {cost.taps:.0f}" if cost else ""

    rows = [["Players", *map(str, HEADS)], ["---"] * (1 + len(HEADS))]
    rows += [[way, *(cell(cost_of(n, **link)) for n in HEADS)] for way, link in WAYS.items()]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


if __name__ == "__main__":
    print(table_of_costs())
