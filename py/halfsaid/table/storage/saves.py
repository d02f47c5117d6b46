"""The save format, described in docs/saves.md. A save is read whole or not at all."""

import json
import re
from contextlib import suppress
from itertools import accumulate
from typing import Literal, NamedTuple

from halfsaid.engine.errors import RefusalError
from halfsaid.engine.rounds import opened_again
from halfsaid.engine.rules import terms_for
from halfsaid.engine.soundness import UnsoundError, check_sound
from halfsaid.engine.state import Game, Round, Seats
from halfsaid.engine.text import Clue
from halfsaid.table.phones import Phones
from halfsaid.table.storage import shapes
from halfsaid.table.tally import Tally, tally_fits

FORMAT = "halfsaid-save"
VERSION = 2
# What each earlier version lacks. These fields take their defaults.
LACKING = {
    1: frozenset(
        {"alone", "parked", "beat", "remarks", "magpie", "shown", "former", "piles", "phones"}
    )
}
LAST_BEAT = 99
LARGEST_SAVE = 2 * 1024 * 1024
DEEPEST_NESTING = 64
# What mail programs and old editors leave round a text.
STRAY = rb"(?:\s|\x1a|\xc2\xa0|\xe2\x80\x8b|\xef\xbb\xbf)+"


class SaveError(RefusalError):
    """A save cannot be opened."""


class Visit(NamedTuple):
    """Someone has asked for the device out of turn."""

    seat: int
    purpose: Literal["hand", "take-back", "pair"]


class DeckName(NamedTuple):
    key: str
    name: str


class Remark(NamedTuple):
    """Something that a computer said at a reveal."""

    number: int
    seat: int
    kind: str
    """This and the next three are its `Hunch`."""
    clue_word: str
    card_word: str
    language: str
    wording: int = 0
    """Which of its character's ways of putting it."""


class Save(NamedTuple):
    id: str
    revision: int
    updated: int
    game: Game
    stage: Literal["", "spread", "reveal", "board"] = ""
    """A public screen that the table has not yet moved on from."""
    mover: int | None = None
    """Who may still take back their move."""
    visit: Visit | None = None
    draft: Clue = Clue()
    """The clue being typed."""
    tally: Tally | None = None
    kiosk: bool = False
    decks: tuple[DeckName, ...] = ()
    """So that a device which lacks one can say which."""
    alone: int | None = None
    """The only person playing, once they hold the device. They need no curtain."""
    parked: Tally | None = None
    """The open round's numbers, while an earlier round is corrected."""
    remarks: tuple[Remark, ...] = ()
    beat: int = LAST_BEAT
    """How far the reveal has got. Past its last beat, it shows the points."""
    phones: Phones = Phones()


def people_in(game: Game) -> Seats:
    return tuple(seat for seat in game.playing if not game.players[seat].computer)


def only_person(game: Game) -> int | None:
    people = people_in(game)
    return people[0] if len(people) == 1 else None


class Writer:
    """Writes saves. Each past round is made plain once, since a long game has many."""

    def __init__(self) -> None:
        self._tales: tuple[Round, ...] = ()
        self._plain: list[object] = []

    def write(self, save: Save) -> str:
        tales = save.game.tales
        if tales is not self._tales:
            known = len(self._tales) if tales[: len(self._tales)] == self._tales else 0
            self._plain[known:] = (shapes.plain(Round, tale) for tale in tales[known:])
            self._tales = tales
        data = shapes.plain(Save, save._replace(game=save.game._replace(tales=())))
        data["game"]["tales"] = self._plain
        data = {"format": FORMAT, "version": VERSION, **data}
        return json.dumps(data, ensure_ascii=False, check_circular=False, separators=(",", ":"))


def check_size(size: int) -> None:
    if size > LARGEST_SAVE:
        raise SaveError("save-too-large", most=LARGEST_SAVE // (1024 * 1024))


def read(source: str | bytes) -> Save:
    ascii_part = _as_bytes(source).replace(b"\0", b"")
    if re.fullmatch(rb"(?:\xff\xfe|\xfe\xff)?(?:%s)?" % STRAY, ascii_part):
        raise SaveError("save-empty")
    data = parsed(source) if FORMAT.encode() in ascii_part else None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise SaveError("not-a-save")
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise SaveError("save-damaged", part="version")
    if version > VERSION:
        raise SaveError("save-newer", version=version)
    try:
        save = shapes.read(Save, data, shapes.Allowance(LACKING.get(version, frozenset())))
        if version == 1:
            save = save._replace(game=_dealt_again(save.game))
        check_sound(save.game)
    except shapes.MisreadError as error:
        raise SaveError("save-damaged", part=error.place) from None
    except UnsoundError as error:
        raise SaveError("save-damaged", part=f"game.{error.cause}") from None
    _check_table(save)
    return save if "alone" in data else save._replace(alone=only_person(save.game))


def _dealt_again(game: Game) -> Game:
    """Format 1 holds a clue that was taken back after someone went as if they were still there."""
    now = game.round
    if now is None or now.clue or now.teller >= len(game.hands):
        return game
    told = now._replace(clue=Clue(), plays={now.teller: game.hands[now.teller][:1]})
    with suppress(UnsoundError):
        check_sound(game._replace(round=told))
        if now.terms != terms_for(game.rules, len(game.guests)):
            return opened_again(game)
    return game


def _as_bytes(source: str | bytes) -> bytes:
    return source.encode(errors="surrogatepass") if isinstance(source, str) else source


def parsed(source: str | bytes) -> object:
    data = re.sub(rb"\A%s(?=\{)|(?<=\})%s\Z" % (STRAY, STRAY), b"", _as_bytes(source))
    # In a browser, a parser that runs out of stack takes the whole runtime with it.
    brackets = re.findall(rb'"(?:[^"\\]++|\\.)*+"?|([][{}])', data.replace(b"\0", b""))
    depths = accumulate(1 if bracket in b"[{" else -1 for bracket in brackets if bracket)
    if max(depths, default=0) > DEEPEST_NESTING:
        raise SaveError("not-a-save")
    try:
        return json.loads(data)
    except UnicodeDecodeError:
        raise SaveError("save-encoding") from None
    except ValueError as error:
        raise SaveError("save-broken", line=getattr(error, "lineno", 1)) from None


def _check_table(save: Save) -> None:
    game = save.game
    sound = {
        "id": shapes.is_hex(save.id),
        "stage": bool(game.round and game.round.spread)
        if save.stage == "spread"
        else not save.stage or bool(game.tales),
        "mover": save.mover is None or save.mover in game.playing,
        "visit": save.visit is None or save.visit.seat in game.playing,
        "remarks": all(remark.seat < len(game.players) for remark in save.remarks),
        "phones": save.phones.fit(game),
        "tally": save.tally is None or tally_fits(save.tally, game),
        "parked": save.parked is None or tally_fits(save.parked, game),
    }
    for part, holds in sound.items():
        if not holds:
            raise SaveError("save-damaged", part=part)
