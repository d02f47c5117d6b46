"""Has workers decode, scale and encode pictures, so that the page keeps answering."""

import asyncio
from typing import Any

from halfsaid.browser.bridge import document, js, options
from halfsaid.browser.decks.waiting import first_event
from halfsaid.table.decks.framing import Box
from halfsaid.table.decks.limits import (
    JPEG_QUALITY,
    LONGER_SIDE,
    LONGER_SIDE_SMALL,
    PAPER,
    DeckError,
)
from halfsaid.table.decks.tools import Painted

WORKERS = 2
# A worker seldom collects its garbage, so the browser would keep every picture that it encoded.
PICTURES_A_WORKER = 20


class WorkerPainter:
    def __init__(self) -> None:
        self._idle: list[tuple[Any, int]] = []
        self._turns = asyncio.Semaphore(WORKERS)

    async def paint(
        self, picture: object, turns: int = 0, box: Box | None = None, *, mirrored: bool = False
    ) -> Painted | None:
        async with self._turns:
            worker, left = self._idle.pop() if self._idle else (_new_worker(), PICTURES_A_WORKER)
            worker.postMessage(
                options(
                    picture=picture,
                    turns=turns,
                    mirrored=mirrored,
                    box=box and list(box),
                    sides=[LONGER_SIDE, LONGER_SIDE_SMALL],
                    paper=PAPER,
                    quality=JPEG_QUALITY / 100,
                )
            )
            answer = await first_event(worker, "message", "error")
            if answer.type == "error":
                worker.terminate()
                raise DeckError("no-painter")
            if left > 1:
                self._idle.append((worker, left - 1))
            else:
                worker.terminate()
        if not (done := answer.data):
            return None
        return Painted(done.image.to_bytes(), done.small.to_bytes(), done.width, done.height)

    def rest(self) -> None:
        while self._idle:
            self._idle.pop()[0].terminate()


def _new_worker() -> Any:
    beside = document.querySelector('script[src$="early.js"]').src
    return js.Worker.new(js.URL.new("decks-worker.js", beside))
