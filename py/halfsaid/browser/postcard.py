"""Draws a clue's postcard on a canvas, so that the browser shapes every script."""

import asyncio
from typing import TYPE_CHECKING, Any

from pyodide.ffi import create_once_callable, to_js

from halfsaid.browser.bridge import document, js, options, window
from halfsaid.screens import words
from halfsaid.screens.clue import spoken_clue
from halfsaid.screens.words import _
from halfsaid.table.features.album import Postcard, card_of

if TYPE_CHECKING:
    from halfsaid.browser.shell import Shell

WIDTH, HEIGHT, MARGIN, TOP = 1200, 1800, 140, 96
FOOT = 1630
PAPER, INK, SOFT_INK, GOLD, NIGHT = "#fbf1dc", "#1c1a3c", "#5a4e66", "#a8742a", "#141a3c"
# A longer clue takes smaller type, and then room from the picture.
PICTURE_AND_TYPE = ((920, 72), (920, 52), (860, 46), (780, 40), (620, 30), (400, 24), (240, 16))
LEADING = 1.2

_latest: list[tuple[str, Any]] = []


async def make(shell: "Shell") -> None:
    app = shell.app
    dialog = app.dialogs.current
    if not isinstance(dialog, Postcard):
        return
    save = app.sitting.session.save
    tale = save.game.tales[dialog.number - 1]
    card = app.library.card(card_of(tale))
    assert card
    assert tale.clue
    teller = tale.former.get(tale.teller, save.game.players[tale.teller]).name
    clue = " ".join(spoken_clue(tale.clue).split())
    clue = _("“{clue}”", clue=_isolated(clue)) if tale.clue.text else clue
    byline = _("Told by {name}", name=_isolated(teller))
    day = js.Date.new(float(save.updated) * 1000)
    date = day.toLocaleDateString(words.language(), options(dateStyle="long"))

    picture = js.Image.new()
    picture.src = card.image
    await picture.decode()
    for font in ("italic 500 9px Fraunces", "700 9px Fraunces", "600 9px Nunito"):
        await document.fonts.load(font, f"{clue}{byline}{date}Halfsaid")
    canvas = document.createElement("canvas")
    canvas.width, canvas.height = WIDTH, HEIGHT
    _draw(canvas.getContext("2d"), picture, clue, byline, date)

    made: asyncio.Future[Any] = asyncio.get_running_loop().create_future()
    canvas.toBlob(create_once_callable(made.set_result), "image/jpeg", 0.92)
    file = js.File.new(
        to_js([await made]), f"halfsaid-{tale.number}.jpg", options(type="image/jpeg")
    )
    while _latest:
        js.URL.revokeObjectURL(_latest.pop()[0])
    _latest.append((js.URL.createObjectURL(file), file))
    can_share = hasattr(window.navigator, "canShare") and window.navigator.canShare(_sharing())
    app.album.made(dialog, _latest[0][0], can_share=can_share and not app.kiosk.locked)


def _isolated(text: str) -> str:
    """So that right-to-left text cannot turn the words round it."""
    return f"\u2068{text}\u2069"


def _sharing() -> Any:
    return options(files=to_js([_latest[0][1]]))


def share() -> None:
    # Closing the share sheet counts as a refusal, and is none.
    js.Promise.allSettled(to_js([window.navigator.share(_sharing())]))


def _draw(pen: Any, picture: Any, clue: str, byline: str, date: str) -> None:
    pen.fillStyle, pen.strokeStyle, pen.lineWidth = PAPER, GOLD, 3
    pen.fillRect(0, 0, WIDTH, HEIGHT)
    pen.strokeRect(36, 36, WIDTH - 72, HEIGHT - 72)
    for width, size in PICTURE_AND_TYPE:
        pen.font = f"italic 500 {size}px Fraunces, serif"
        lines, below = _wrapped(pen, clue), TOP + width * 1.5
        if len(lines) * size * LEADING <= FOOT - below - 24:
            break
    _draw_card(pen, picture, width)
    pen.fillStyle, pen.textAlign, pen.textBaseline = INK, "center", "middle"
    for row, line in enumerate(lines):
        y = (below + FOOT) / 2 + (row - (len(lines) - 1) / 2) * size * LEADING
        pen.fillText(line, WIDTH / 2, y)

    pen.textAlign, pen.font = "right", "italic 500 48px Fraunces, serif"
    pen.fillStyle, said = GOLD, pen.measureText("said").width
    pen.fillText("said", WIDTH - MARGIN, FOOT + 62)
    pen.fillStyle, pen.font = INK, "700 48px Fraunces, serif"
    pen.fillText("Half", WIDTH - MARGIN - said - 2, FOOT + 62)
    pen.textAlign, pen.font = "left", "700 38px Fraunces, serif"
    pen.fillText(byline, MARGIN, FOOT + 40, WIDTH - 2 * MARGIN - 250)
    pen.fillStyle, pen.font = SOFT_INK, "600 28px Nunito, sans-serif"
    pen.fillText(date, MARGIN, FOOT + 84)


def _draw_card(pen: Any, picture: Any, width: float) -> None:
    """A photo that is not 2:3 is shown whole, as it is in the game."""
    height = width * 1.5
    scale = min(width / picture.naturalWidth, height / picture.naturalHeight)
    across, down = picture.naturalWidth * scale, picture.naturalHeight * scale
    pen.save()
    pen.beginPath()
    pen.roundRect((WIDTH - width) / 2, TOP, width, height, 28)
    pen.fillStyle = NIGHT
    pen.fill()
    pen.clip()
    pen.drawImage(picture, (WIDTH - across) / 2, TOP + (height - down) / 2, across, down)
    pen.restore()


def _wrapped(pen: Any, text: str) -> list[str]:
    """Lines break at spaces, and inside a run without any where it is too long for a line."""
    lines, room = [""], WIDTH - 2 * MARGIN
    for word in text.split(" "):
        fits = pen.measureText(word).width <= room
        for piece in [f" {word}"] if fits else [" ", *_letters(word)]:
            if lines[-1] and pen.measureText(lines[-1] + piece).width > room:
                lines.append("")
            lines[-1] = (lines[-1] + piece).lstrip()
    return lines


def _letters(word: str) -> list[str]:
    """As a reader counts them, where the browser can: Firefox only from version 125."""
    if not hasattr(js.Intl, "Segmenter"):
        return list(word)
    return [part.segment for part in js.Intl.Segmenter.new().segment(word)]
