"""Hands on phones. The features that do the work are imported only where a phone is involved."""

from typing import TYPE_CHECKING

from halfsaid.engine.moves import GiveBack
from halfsaid.table.controls import Dialog, Feature, Link, action
from halfsaid.table.device import FRAGMENT
from halfsaid.table.link import SETUP_PARAMETERS
from halfsaid.table.place import GAME_SCREENS
from halfsaid.table.storage.memory import CURRENT, HELD_HAND, IN_POCKET
from halfsaid.table.storage.saves import Visit, people_in

if TYPE_CHECKING:
    from halfsaid.table.application import Application
    from halfsaid.table.features.collect import Collect, CollectView
    from halfsaid.table.features.pairing import CodeView, Pairs
    from halfsaid.table.features.pocket import Pocket

SHORTEST_LINK = 40
# In seconds since the hand was last touched.
SAME_EVENING = 12 * 3600
SAME_GAME = 30 * 24 * 3600


def _is_for_a_hand(fragment: str) -> bool:
    """Even if it is cut short, or garbled at the start."""
    return fragment.startswith("hand") or len(fragment) >= SHORTEST_LINK


class WhosePhone(Dialog):
    kind, screens = "phones", GAME_SCREENS
    own_cards = False
    """The game has cards that no phone can get."""

    def stands(self, app: "Application") -> bool:
        game = app.sitting.session.game
        return game.mode.plays_from_phones and not game.ending


class HandsOnPhones(Feature):
    def __init__(self, app: "Application") -> None:
        super().__init__(app)
        self._table: tuple[Pairs, Collect] | None = None
        self._pocket: Pocket | None = None

    @property
    def pocket(self) -> "Pocket":
        if self._pocket is None:
            from halfsaid.table.features.pocket import Pocket

            self._pocket = self.app.add(Pocket(self.app))
        return self._pocket

    @property
    def table(self) -> tuple["Pairs", "Collect"]:
        if self._table is None:
            from halfsaid.table.features.collect import Collect
            from halfsaid.table.features.pairing import Pairs

            self._table = self.app.add(Pairs(self.app)), self.app.add(Collect(self.app))
        return self._table

    @property
    def in_pocket(self) -> bool:
        """This tab is somebody's hand of cards."""
        return bool(self._pocket and self._pocket.is_open)

    @property
    def pictures(self) -> tuple[str, ...]:
        return self.pocket.pictures if self.in_pocket else ()

    def code(self) -> "CodeView":
        return self.table[0].view()

    def collecting(self) -> "CollectView":
        return self.table[1].view()

    def _held_within(self, seconds: int) -> bool:
        held = self.app.memory.recall(HELD_HAND)
        return bool(held.link) and self.app.device.now() - held.touched < seconds

    def opens_pocket(self, link: Link) -> bool:
        """A tab that held the hand goes back to it, as does a new one with no game to resume."""
        memory = self.app.memory
        if _is_for_a_hand(link.get(FRAGMENT, "")):
            return True
        if not (SETUP_PARAMETERS.isdisjoint(link) and memory.has(HELD_HAND)):
            return False
        if memory.recall(IN_POCKET):
            return self._held_within(SAME_GAME)
        return self._held_within(SAME_EVENING) and not memory.recall(CURRENT)

    def wake(self, link: Link) -> None:
        if self.opens_pocket(link):
            self.open_hand(link.get(FRAGMENT, ""))
        elif self.app.memory.has(HELD_HAND) and self._held_within(SAME_GAME):
            self.app.messages.notify("hand-kept")

    def settle(self) -> None:
        session = self.app.sitting.current
        if session is None:
            return
        visit = session.save.visit
        if session.phones.wanted or (visit and visit.purpose == "pair"):
            self.table[0].fetch()

    @action("fragment", automatic=True)
    def fragment_changed(self, fragment: str) -> None:
        """A code has been scanned into a tab that was open already."""
        if _is_for_a_hand(fragment):
            self.open_hand(fragment)

    @action("open-hand")
    def open_hand(self, fragment: str = "") -> None:
        if self.app.sitting.current:
            self.app.sitting.leave()
        self.pocket.open(fragment if _is_for_a_hand(fragment) else "")

    @action("phones", *GAME_SCREENS)
    def whose(self) -> None:
        dialog = WhosePhone()
        dialog.own_cards = not self.app.library.hosts(self.session.game.cards)
        self.app.dialogs.show(dialog)

    @action("scan-again", *GAME_SCREENS)
    def scan_again(self, seat: int) -> None:
        session = self.session
        if seat in people_in(session.game) and WhosePhone().stands(self.app):
            session.visit(Visit(seat, "pair"))
            self.app.dialogs.close()

    @action("no-phone", "pair", "handover")
    def do_without(self) -> None:
        screen, seat, purpose = self.session.place
        if seat is not None and "pair" in (screen, purpose):
            self.session.play(GiveBack(seat))
            self.session.pair(seat, None)
