"""What the decks screen is doing: the open deck, unsaved edits, and the work under way."""

from collections.abc import Awaitable, Callable

from halfsaid.engine.errors import RefusalError
from halfsaid.table.application import Application
from halfsaid.table.decks.collection import Collection, OwnDeck
from halfsaid.table.decks.edits import Edits
from halfsaid.table.decks.files import LeftOut
from halfsaid.table.decks.limits import DeckError
from halfsaid.table.decks.tools import Tools
from halfsaid.table.decks.updates import Update
from halfsaid.table.device import StorageError

REDRAW_EVERY = 0.5
"""In seconds, while work is under way."""


class Job:
    def __init__(self, kind: str) -> None:
        self.kind = kind
        """"adding" and "packing" show their progress; "saving" is over at once."""
        self.done = self.total = 0
        self.cover = ""
        """The first picture to go in. The browser would keep every later one decoded."""
        self.stopped = False


class Report:
    """What came of the last files that were chosen."""

    def __init__(self, left_out: list[LeftOut]) -> None:
        self.cards = 0
        self.games: int | None = None
        """None unless a backup was restored."""
        self.left_out = left_out
        self.offers: list[Update] = []
        """For decks that were here already, and differ."""
        self.updated: set[str] = set()
        """The cards that an offer changed, once it was taken."""
        self.renamed = False


class Workshop:
    def __init__(self, app: Application, tools: Tools) -> None:
        self.app, self.tools = app, tools
        self.collection = Collection(app, tools.vault)
        self.job: Job | None = None
        self.report: Report | None = None
        self.edits = Edits()
        self._opened = "", 0
        self._drawn_at = 0.0

    async def start(self) -> None:
        await self.collection.load()

    @property
    def open_deck(self) -> OwnDeck | None:
        """Whoever leaves the screen comes back to the list of decks."""
        key, arrival = self._opened
        return self.collection.decks.get(key) if arrival == self.app.pages.arrivals else None

    def open(self, key: str) -> None:
        self._opened = key, self.app.pages.arrivals

    def games_using(self, deck_or_card: str) -> int:
        # By their text, so that saves which this version cannot read count too.
        quoted = f'"{deck_or_card}"' if "/" in deck_or_card else f'"{deck_or_card}/'
        saved = self.app.saved
        return sum(quoted in (saved.source(game) or "") for game in saved.ids())

    def begin(self, kind: str, work: Callable[[Job], Awaitable[None]]) -> None:
        """One thing at a time: a second tap finds the first still at work, and does nothing."""
        if self.job is None:
            self.job = Job(kind)
            self.app.messages.clear_refusal()
            if kind != "saving":
                self.report = None
                self.app.pages.focus("decks-title")
            self.tools.spawn(self._carry_out(self.job, work))

    async def _carry_out(self, job: Job, work: Callable[[Job], Awaitable[None]]) -> None:
        try:
            await work(job)
        except StorageError as error:
            self.app.messages.refuse(DeckError(f"storage-{error.cause}"))
        except RefusalError as refusal:
            self.app.messages.refuse(refusal)
        finally:
            self.job = None
            self.tools.painter.rest()
        if job.kind != "saving":
            self.app.pages.focus("report" if self.report else "decks-title")
        self.tools.redraw()

    def advance(self, job: Job) -> None:
        job.done += 1
        # A kiosk must not take the wait for an empty chair.
        self.app.kiosk.touch()
        now = self.app.device.now()
        if self.app.place.screen == "decks" and abs(now - self._drawn_at) >= REDRAW_EVERY:
            self._drawn_at = now
            self.tools.redraw()
