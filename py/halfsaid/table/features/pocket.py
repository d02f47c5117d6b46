"""On a phone: the hand that a code brought, the symbols of the card played, and the dial."""

from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple, get_args

from halfsaid.engine.errors import RefusalError
from halfsaid.engine.rules import LARGEST_SPREAD
from halfsaid.engine.state import Cards
from halfsaid.table import hand_link
from halfsaid.table.controls import Dialog, Feature, action
from halfsaid.table.device import FRAGMENT
from halfsaid.table.features.viewer import Zoom
from halfsaid.table.hand_link import HandLink
from halfsaid.table.place import PageScreen, Place
from halfsaid.table.storage.memory import HELD_HAND, IN_POCKET, HeldHand, HeldScreen
from halfsaid.table.symbols import Pair, symbols_of

if TYPE_CHECKING:
    from halfsaid.table.application import Application

HOLDING: tuple[HeldScreen, ...] = get_args(HeldScreen)
# Another build of the page may understand these, so a reload must find the link again.
WORTH_A_RELOAD = ("hand-newer", "hand-other-cards", "hand-away")


class PocketMenu(Dialog):
    kind, screens = "pocket-menu", HOLDING


class PuttingAway(Dialog):
    kind, screens = "put-away", HOLDING


class Closer(Zoom):
    kind, screens = "closer", ("pocket",)


class Waiting(NamedTuple):
    """The link's decks are on their way, or it has been refused."""

    problem: RefusalError | None
    has_hand: bool


class Hand(NamedTuple):
    link: HandLink
    held: HeldHand
    cards: Cards
    chosen: Cards
    calls: tuple[tuple[str, Pair], ...]
    """The cards played last, with their symbols."""
    peeking: bool

    @property
    def numbers(self) -> range:
        return range(1, min(LARGEST_SPREAD, self.link.spread + self.held.more_numbers) + 1)


class Pocket(Feature):
    dialogs = (PocketMenu, PuttingAway)

    def __init__(self, app: "Application") -> None:
        super().__init__(app)
        self.is_open = False
        self._held = HeldHand()
        self._link: HandLink | None = None
        self._cards: Cards = ()
        """The link's, once its decks are here."""
        self._problem: RefusalError | None = None
        self._chosen: Cards = ()
        self._peeking = False

    def open(self, fragment: str) -> None:
        """The link's hand, or with no link the one that this phone keeps."""
        app, kept = self.app, self.app.memory.recall(HELD_HAND)
        self.is_open, self._link, self._problem = True, None, None
        self._cards = self._chosen = ()
        self._held = kept if fragment in ("", kept.link) else HeldHand(fragment)
        app.messages.withdraw("hand-kept")
        app.dialogs.close()
        try:
            self._link = link = hand_link.read(self._held.link)
            if _is_replaced(link, kept.link):
                raise RefusalError("hand-old")
        except RefusalError as refusal:
            self._refuse(refusal)
        else:
            app.hosted.fetch(link.decks, again=True, pictures=False)

    def _refuse(self, refusal: RefusalError) -> None:
        self._link, self._problem = None, refusal
        if refusal.cause not in WORTH_A_RELOAD:
            self.app.device.drop_link([FRAGMENT])

    def settle(self) -> None:
        app = self.app
        if not self.is_open:
            return
        if self._link and not self._cards:
            self._take_cards(self._link)
        if self._link and app.loader.offline_ready:
            # Whole decks, so that the next scan needs no network either.
            app.hosted.fetch(self._link.decks)
        screen: PageScreen = "bad-link" if self._problem else "opening"
        screen = self._held.screen if self._cards else screen
        if (app.pages.screen, app.pages.view) != (screen, self.view):
            app.pages.go(screen, self.view)
        self._follow_viewer()

    def _take_cards(self, link: HandLink) -> None:
        app = self.app
        try:
            if app.hosted.failed_part(link.decks, pictures=False):
                raise RefusalError("hand-away")
            if not app.hosted.fetch(link.decks, pictures=False):
                return
            self._cards = link.cards_in(app.library)
        except RefusalError as refusal:
            self._refuse(refusal)
        else:
            app.memory.remember(IN_POCKET, True)
            self._keep(self._held)
            app.device.drop_link([FRAGMENT])

    def _follow_viewer(self) -> None:
        """A magnifier opens the usual viewer, which knows nothing of this hand."""
        dialogs = self.app.dialogs
        if type(dialogs.current) is Zoom:
            dialogs.show(Closer(dialogs.current.card))
        if isinstance(dialogs.current, Closer) and self._link and self._link.decoys == 1:
            self._chosen = (dialogs.current.card,)

    def _keep(self, held: HeldHand) -> None:
        self._held = held._replace(touched=int(self.app.device.now()))
        self.app.memory.remember(HELD_HAND, self._held)

    @property
    def pictures(self) -> tuple[str, ...]:
        """Held in memory from the start, since a plain-http page can keep them nowhere else."""
        cards = [card for card in map(self.app.library.card, sorted(self._cards)) if card]
        return (*(card.small for card in cards), *(card.image for card in cards))

    @property
    def hand(self) -> Hand:
        link, held = self._link, self._held
        assert link
        played = [card for cards in held.plays for card in cards]
        symbols = symbols_of(link.seed, self._cards, link.hand, played)
        cards = tuple(card for card in symbols if card not in played)
        last = held.plays[-1] if held.plays else ()
        calls = tuple((card, symbols[card]) for card in last if card in symbols)
        chosen = tuple(card for card in self._chosen if card in cards)
        return Hand(link, held, cards, chosen, calls, self._peeking)

    def view(self) -> Hand | Waiting:
        if self._cards:
            return self.hand
        return Waiting(self._problem, self._has_another_hand)

    @property
    def _has_another_hand(self) -> bool:
        return self.app.memory.recall(HELD_HAND).link not in ("", self._held.link)

    def arrived(self, before: Place, place: Place) -> None:
        self._peeking = False

    @action("pocket-pick", "pocket")
    def pick(self, card: str) -> None:
        hand, dialogs = self.hand, self.app.dialogs
        if card not in hand.cards:
            return
        if hand.link.decoys == 1 and self.app.library.small_screen:
            dialogs.show(Closer(card))
            return
        others = tuple(other for other in hand.chosen if other != card)
        self._chosen = others if card in hand.chosen else (*others, card)[-hand.link.decoys :]
        dialogs.close()

    @action("pocket-play", "pocket")
    def play(self) -> None:
        held = self._held
        if chosen := self.hand.chosen:
            self._keep(held._replace(plays=(*held.plays, chosen), screen="code", numbers=()))
            self._chosen = ()

    @action("pocket-undo", *HOLDING)
    def undo(self) -> None:
        held = self._held
        self._keep(held._replace(plays=held.plays[:-1], screen="pocket", hidden=False))
        self.app.dialogs.close()

    @action("pocket-go", *HOLDING)
    def go(self, screen: HeldScreen) -> None:
        if screen != "code" or self._held.plays:
            self._keep(self._held._replace(screen=screen, numbers=()))
        self.app.dialogs.close()

    @action("pocket-hide", "pocket")
    def hide(self, hidden: bool) -> None:
        self._keep(self._held._replace(hidden=hidden))
        self._chosen = ()

    @action("peek", "code")
    def peek(self) -> None:
        self._peeking = not self._peeking

    @action("dial", "dial")
    def dial(self, number: int) -> None:
        link, held = self.hand.link, self._held
        others = tuple(other for other in held.numbers if other != number)
        again = number in held.numbers and link.votes > 1
        self._keep(held._replace(numbers=others if again else (*others, number)[-link.votes :]))

    @action("dial-more", "dial")
    def add_number(self) -> None:
        """The spread grows when somebody joins, which the phone cannot know."""
        self._keep(self._held._replace(more_numbers=self._held.more_numbers + 1))

    @action("retry-hand", "bad-link")
    def retry(self) -> None:
        self.open(self._held.link)

    @action("leave-link", "bad-link")
    def leave_link(self) -> None:
        self.app.device.drop_link([FRAGMENT])
        if self._has_another_hand:
            self.open("")
        else:
            self._close()

    @action("put-away", *HOLDING)
    def put_away(self) -> None:
        self.app.memory.forget(HELD_HAND)
        self._close()

    def _close(self) -> None:
        """The page is as it would have been without the hand."""
        app, self.is_open = self.app, False
        app.memory.forget(IN_POCKET)
        app.pages.home()
        app.sitting.wake({})


def _is_replaced(link: HandLink, kept: str) -> bool:
    """A browser's history holds every link that was ever scanned."""
    with suppress(RefusalError):
        ours = hand_link.read(kept)
        return (ours.game, ours.seat) == (link.game, link.seat) and ours.issued > link.issued
    return False
