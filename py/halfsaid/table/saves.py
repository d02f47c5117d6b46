"""The save format, described in docs/saves.md. A save is read whole or not at all."""

import json
import re
from itertools import accumulate
from typing import NamedTuple

from halfsaid.engine.errors import RefusalError
from halfsaid.engine.modes import MODES
from halfsaid.engine.rules import CLUE_DEMANDS, PRESETS, Rules, Terms
from halfsaid.engine.scoring import REASONS
from halfsaid.engine.soundness import UnsoundError, check_sound
from halfsaid.engine.state import ENDINGS, HARES, PRESENCES, SKILLS, Award, Game, Player, Round
from halfsaid.engine.text import CLUE_FORMS, Clue
from halfsaid.table.reading import (
    MisreadError,
    by_seat,
    count,
    flag,
    many,
    one_of,
    optional,
    plain,
    record,
    text,
)
from halfsaid.table.tally import Tally, tally_fits

FORMAT = "halfsaid-save"
VERSION = 1
LARGEST_SAVE = 2 * 1024 * 1024
DEEPEST_NESTING = 16
STAGES = ("", "spread", "reveal", "board")


class SaveError(RefusalError):
    """A save cannot be opened."""


class Visit(NamedTuple):
    """Someone has asked for the device out of turn."""

    seat: int
    purpose: str
    """Either "hand" or "take-back"."""


class DeckName(NamedTuple):
    key: str
    name: str


class Save(NamedTuple):
    id: str
    revision: int
    updated: int
    game: Game
    stage: str = ""
    """A public screen that the table has not yet moved on from."""
    mover: int | None = None
    """Who may still take back their move."""
    visit: Visit | None = None
    draft: Clue = Clue()
    tally: Tally | None = None
    kiosk: bool = False
    decks: tuple[DeckName, ...] = ()
    """So that a device which lacks one can say which."""


def _hex(value: object) -> int:
    return int(_id(value), 16)


def _id(value: object) -> str:
    if not re.fullmatch("[0-9a-f]{16}", text(value)):
        raise MisreadError
    return text(value)


_cards, _seats = many(text), many(count)
_clue = record(Clue, text=text, form=one_of(CLUE_FORMS))
read_rules = record(
    Rules,
    preset=one_of(PRESETS),
    hand=optional(count),
    decoys=optional(count),
    target=optional(count),
    last_card=flag,
    turns=optional(count),
    winner=text,
    clues=text,
    bonus_cap=optional(count),
    four_point=flag,
    second_vote=flag,
    show_of_hands=flag,
)
_round = record(
    Round,
    number=count,
    teller=count,
    terms=record(
        Terms,
        mode=one_of(MODES),
        hand=count,
        decoys=count,
        spread=count,
        bonus_cap=optional(count),
        four_point=flag,
        second_vote=flag,
        show_of_hands=flag,
    ),
    seats=_seats,
    sides=_seats,
    demand=one_of(("any", *CLUE_DEMANDS)),
    clue=optional(_clue),
    nominees=optional(_seats),
    plays=by_seat(_cards),
    spread=_cards,
    votes=by_seat(_cards),
    trap=optional(text),
    awards=many(record(Award, seat=count, reason=one_of(REASONS), points=count, others=_seats)),
)
_player = record(
    Player,
    name=text,
    hare=one_of(HARES),
    computer=optional(one_of(SKILLS)),
    side=count,
    presence=one_of(PRESENCES),
    score=count,
    told=count,
)
_save = record(
    Save,
    id=_id,
    revision=count,
    updated=count,
    stage=one_of(STAGES),
    mover=optional(count),
    visit=optional(record(Visit, seat=count, purpose=one_of(("hand", "take-back")))),
    draft=_clue,
    tally=optional(record(Tally, number=count, places=many(optional(count)), cursor=count)),
    kiosk=flag,
    decks=many(record(DeckName, key=text, name=text)),
    game=record(
        Game,
        rules=read_rules,
        players=many(_player),
        order=_seats,
        hands=many(_cards),
        draw=_cards,
        discard=_cards,
        chance=_hex,
        round=optional(_round),
        tales=many(_round),
        ending=optional(one_of(ENDINGS)),
        boxed=flag,
    ),
)


def _dumps(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


class Writer:
    """Writes saves. Past rounds are encoded once, so a long game saves as fast as a short one."""

    def __init__(self) -> None:
        self._tales: tuple[Round, ...] = ()
        self._written = ""

    def write(self, save: Save) -> str:
        tales = save.game.tales
        if tales is not self._tales:
            known = len(self._tales) if tales[: len(self._tales)] == self._tales else 0
            fresh = [_dumps(plain(tale)) for tale in tales[known:]]
            self._written = ",".join([self._written, *fresh] if known else fresh)
            self._tales = tales
        game = {k: plain(v) for k, v in save.game._asdict().items() if k != "tales"}
        table = {k: plain(v) for k, v in save._asdict().items() if k != "game"}
        game["chance"] = f"{save.game.chance:016x}"
        start = _dumps({"format": FORMAT, "version": VERSION, **table, "game": game})
        return f'{start.removesuffix("}}")},"tales":[{self._written}]}}}}'


def check_size(size: int) -> None:
    if size > LARGEST_SAVE:
        raise SaveError("save-too-large", most=LARGEST_SAVE // (1024 * 1024))


def decoded(data: bytes) -> str:
    """The text of a save file, in whichever Unicode encoding an editor left it."""
    check_size(len(data))
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise SaveError("save-encoding" if FORMAT.encode() in data else "not-a-save") from None


def read(source: str) -> Save:
    source = source.strip().strip("\ufeff\u200b\x00\x1a").strip()
    if not source:
        raise SaveError("save-empty")
    if FORMAT not in source:
        raise SaveError("not-a-save")
    data = parsed(source)
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise SaveError("not-a-save")
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise SaveError("save-damaged", part="version")
    if version > VERSION:
        raise SaveError("save-newer", version=version)
    try:
        save = _save(data)
        check_sound(save.game)
    except MisreadError as error:
        raise SaveError("save-damaged", part=error.place) from None
    except UnsoundError as error:
        raise SaveError("save-damaged", part=f"game.{error.cause}") from None
    _check_table(save)
    return save


def parsed(source: str | bytes) -> object:
    # In a browser, a parser that runs out of stack takes the whole runtime with it.
    text = source if isinstance(source, str) else source.decode("latin-1")
    brackets = re.findall(r'"(?:[^"\\]++|\\.)*+"?|([][{}])', text)
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in brackets if bracket)
    if max(depths, default=0) > DEEPEST_NESTING:
        raise SaveError("not-a-save")
    try:
        return json.loads(source)
    except UnicodeDecodeError:
        raise SaveError("save-encoding") from None
    except ValueError as error:
        raise SaveError("save-broken", line=getattr(error, "lineno", 1)) from None


def _check_table(save: Save) -> None:
    game = save.game
    sound = {
        "stage": bool(game.round and game.round.spread)
        if save.stage == "spread"
        else not save.stage or bool(game.tales),
        "mover": save.mover is None or save.mover in game.playing,
        "visit": save.visit is None or save.visit.seat in game.playing,
        "tally": save.tally is None or tally_fits(save.tally, game),
    }
    for part, holds in sound.items():
        if not holds:
            raise SaveError("save-damaged", part=part)
