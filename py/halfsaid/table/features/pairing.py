"""At the table: setting a pile aside, and showing the code that puts it on a phone."""

from typing import NamedTuple

from halfsaid.engine import moves
from halfsaid.table import hand_link
from halfsaid.table.controls import Feature, action
from halfsaid.table.hand_link import HandLink
from halfsaid.table.phones import Pairing, cards_ahead, is_true, longest_pile, terms_of
from halfsaid.table.symbols import Pair, symbols_of

QR = "qr"
"""The part of the game that draws codes."""


class CodeView(NamedTuple):
    link: str
    """Empty if the game has cards that are only on this device."""
    drawable: bool
    failed: bool


def symbols_in(pairing: Pairing) -> dict[str, Pair]:
    """Of the cards in the hand."""
    given = symbols_of(pairing.seed, pairing.cards, pairing.terms.hand, pairing.played)
    return {card: pair for card, pair in given.items() if card not in pairing.played}


class Pairs(Feature):
    @property
    def _seat(self) -> int:
        seat = self.session.place.seat
        assert seat is not None
        return seat

    def fetch(self) -> None:
        self.app.loader.need(QR)

    def settle(self) -> None:
        session = self.app.sitting.current
        if session and session.place.screen == "pair":
            offer = session.phones.pairings.get(seat := self._seat)
            if not offer or offer.scanned or not is_true(offer, session.game, seat):
                self._offer(seat, offer)

    def _offer(self, seat: int, old: Pairing | None) -> None:
        session, device = self.session, self.app.device
        terms = terms_of(session.game)
        session.play(moves.SetAside(seat, longest_pile(terms.hand)))
        issued = max(int(device.now()), old.issued + 1 if old else 0)
        offer = Pairing(device.entropy(), issued, terms, cards_ahead(session.game, seat))
        # Someone may tap on without scanning, and call out what the phone showed before.
        outdated = set(symbols_in(old).values() if old else ())
        while not outdated.isdisjoint(symbols_in(offer).values()):
            offer = offer._replace(seed=device.entropy())
        session.pair(seat, offer)

    def view(self) -> CodeView:
        loader = self.app.loader
        return CodeView(self._link(), loader.states.get(QR) == "loaded", loader.has_failed(QR))

    def _link(self) -> str:
        app, save, seat = self.app, self.session.save, self._seat
        players, offer = save.game.players, save.phones.pairings[seat]
        if not app.library.hosts(save.game.cards):
            return ""
        link = HandLink(
            game=int(save.id[-8:], 16),
            issued=offer.issued,
            seed=offer.seed,
            check=hand_link.check_of(offer.cards),
            seat=seat,
            hand=offer.terms.hand,
            decoys=offer.terms.decoys,
            spread=offer.terms.spread,
            votes=1 + offer.terms.second_vote,
            hare=players[players[seat].side].hare,
            name=players[seat].name,
            places=hand_link.places_of(offer.cards, app.library),
        )
        return f"{app.device.address()}#{hand_link.written(link)}"

    @action("scanned", "pair")
    def scanned(self) -> None:
        session, seat = self.session, self._seat
        if self._link():
            session.pair(seat, session.phones.pairings[seat]._replace(scanned=True))
            session.visit(None)
