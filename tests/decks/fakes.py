"""A decks screen without a browser."""

import asyncio
import io
from concurrent.futures import ThreadPoolExecutor

from PIL import Image, ImageOps

from halfsaid.screens.decks import usual_name
from halfsaid.table.decks.actions import OwnDecks
from halfsaid.table.decks.files import File
from halfsaid.table.decks.intake import take_in
from halfsaid.table.decks.tools import Painted, Tools
from halfsaid.table.decks.workshop import Workshop
from halfsaid.table.device import StorageError
from tests.decks.pictures import encoded
from tests.tabs import Tab


def apart(job, *arguments):
    """In a thread, since Playwright keeps an event loop running in this one."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(job, *arguments).result()


def as_file(path, data, size=None):
    async def read(start, end):
        return data[start:end]

    return File(path, len(data) if size is None else size, read)


class FakeVault:
    def __init__(self):
        self.records, self.pictures = {}, {}
        self.lasting = True
        self.writes_left = float("inf")

    async def load(self):
        return dict(self.records)

    async def write(self, records, pictures, drop=()):
        self.writes_left -= 1
        if self.writes_left < 0:
            raise StorageError("full")
        for kept, new in ((self.records, records), (self.pictures, pictures)):
            for key in [key for key in kept if any(f"{key}/".startswith(f"{d}/") for d in drop)]:
                del kept[key]
            kept.update(new)

    async def read(self, key):
        return self.pictures[key]

    def url(self, key):
        """One of the site's own pictures, so that the page can be drawn in a browser."""
        return f"cards/dreams/small/tuba-river.webp#{key}" if key in self.pictures else ""

    def size(self, key):
        return len(self.pictures.get(key, b""))


class FakePainter:
    def __init__(self):
        self.orders = []

    async def paint(self, picture, turns=0, box=None, *, mirrored=False):
        self.orders.append((turns, box))
        try:
            opened = Image.open(io.BytesIO(picture))
            image, self.exif = opened.convert("RGB"), opened.getexif()
        except (OSError, SyntaxError):
            return None
        image = (ImageOps.mirror(image) if mirrored else image).rotate(-90 * turns, expand=True)
        if box:
            image = image.crop((box.left, box.top, box.left + box.width, box.top + box.height))
        return Painted(encoded(image), encoded(image.reduce(2)), *image.size)

    def rest(self):
        pass


class FakeDownload:
    def __init__(self, offered):
        self._offered, self._data = offered, b""

    def add(self, data):
        self._data += data

    def offer(self, name):
        self._offered.append((name, self._data))


class DecksTab(Tab):
    """A page with the decks screen open. Each tap waits for the work that it starts."""

    def __init__(self, heads=0, vault=None, home=False, **how):
        self.waiting = []
        slow, how["slow"] = how.get("slow", False), True
        super().__init__(heads, **how)
        self.vault, self.painter = vault or FakeVault(), FakePainter()
        self.downloads = []
        self.on_redraw = lambda: None
        tools = Tools(
            self.vault,
            self.painter,
            lambda: FakeDownload(self.downloads),
            self.waiting.append,
            lambda: self.on_redraw(),
            usual_name,
        )
        self.shop = Workshop(self.app, tools)
        self.waiting.append(self.shop.start())
        self.settle().app.add(OwnDecks(self.shop))
        self.slow = slow
        self.tap("storage-changed" if home else "decks")

    def settle(self):
        while self.waiting:
            apart(asyncio.run, self.waiting.pop(0))
        return self

    def tap(self, name, value=""):
        return super().tap(name, value).settle()

    def offer(self, files, **how):
        """Choose files, and leave the work waiting."""
        take_in(self.shop, [as_file(path, data) for path, data in files.items()], **how)
        return self

    def bring(self, files, **how):
        return self.offer(files, **how).settle()

    def describe(self, card, text):
        return (
            self.tap("edit-card", card).type("card-description", text, card).tap("keep-card", card)
        )

    def rename(self, name):
        return self.tap("ask-deck-name").type("deck-name", name, self.deck.key).tap("rename-deck")

    def shared(self):
        return dict([self.tap("share-deck").downloads[-1]])

    def reopened(self):
        return DecksTab(vault=self.vault, storage=self.device.storage, seed=self.random.random())

    @property
    def deck(self):
        return self.shop.open_deck

    @property
    def own_decks(self):
        decks = self.app.library.decks
        return {key: deck for key, deck in decks.items() if deck.own}

    @property
    def left_out(self):
        return {file.name: file.why.cause for file in self.shop.report.left_out}
