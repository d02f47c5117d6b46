"""What a table keeps of its evening: the clues with their cards, postcards, and a pair's bests."""

from typing import TYPE_CHECKING, NamedTuple

from halfsaid.engine.moves import Transcribe
from halfsaid.engine.state import Game, Round
from halfsaid.engine.text import name_key
from halfsaid.table.controls import Dialog, Feature, action
from halfsaid.table.place import GAME_SCREENS, Place
from halfsaid.table.storage.memory import BESTS, Best

if TYPE_CHECKING:
    from halfsaid.table.application import Application

MOST_BESTS = 60


class LookBack(Dialog):
    kind, screens = "tales", GAME_SCREENS


class TaleDialog(Dialog):
    screens = GAME_SCREENS

    def __init__(self, number: int) -> None:
        super().__init__()
        self.number = number

    @property
    def key(self) -> tuple[object, ...]:
        return self.kind, self.number

    def stands(self, app: "Application") -> bool:
        return 1 <= self.number <= len(app.sitting.session.game.tales)


class Caption(TaleDialog):
    """For typing in a clue that was spoken."""

    kind = "caption"


class Postcard(TaleDialog):
    kind = "postcard"
    url = ""
    """Of the picture, once it has been made."""
    can_share = False
    failed = False


class AlbumView(NamedTuple):
    open_at: int = 0
    """The round in the middle of the line, or 0 for the last."""
    best: Best | None = None
    """Of these players against this opponent."""
    is_best: bool = False


def card_of(tale: Round) -> str:
    """The storyteller's card, or where there is none the table's favourite."""
    return tale.told_card or max(tale.spread, key=lambda card: len(tale.voters_for(card)))


def _result(game_id: str, game: Game) -> Best | None:
    """Of a game that was played to its end against a seat of the mode's own."""
    if not game.mode.own_seats:
        return None
    rival, guests = game.players[game.mode.own_seats[0]], [game.players[s] for s in game.guests]
    names = tuple(sorted(name_key(player.name) for player in guests))
    return Best(names, rival.computer or "medium", guests[0].score, rival.score, game_id)


def _same_match(one: Best, other: Best) -> bool:
    return (one.names, one.skill) == (other.names, other.skill)


class Album(Feature):
    dialogs = (LookBack,)

    def __init__(self, app: "Application") -> None:
        super().__init__(app)
        self._open_at = 0
        self._beneath: Dialog | None = None

    def view(self) -> AlbumView:
        save = self.session.save
        result = None if self.app.kiosk.on else _result(save.id, save.game)
        bests = self.app.memory.recall(BESTS) if result else ()
        best = next((best for best in bests if result and _same_match(best, result)), None)
        return AlbumView(self._open_at, best, best == result)

    def keep_bests(self, results: tuple[Best, ...]) -> None:
        """The widest win stands, or the narrowest loss."""
        bests = kept = self.app.memory.recall(BESTS)
        for result in results:
            old = next((best for best in bests if _same_match(best, result)), None)
            if not old or result.ours - result.theirs > old.ours - old.theirs:
                bests = (*(best for best in bests if best is not old), result)[-MOST_BESTS:]
        if bests != kept:
            self.app.memory.remember(BESTS, bests)

    def arrived(self, before: Place, place: Place) -> None:
        self._open_at, self._beneath = 0, None

    def settle(self) -> None:
        app, session = self.app, self.app.sitting.current
        if session and session.game.ending not in (None, "early") and not app.kiosk.on:
            result = _result(session.save.id, session.game)
            self.keep_bests((result,) if result else ())
        dialog = app.dialogs.current
        if isinstance(dialog, Postcard) and not (dialog.url or dialog.failed):
            dialog.failed = app.loader.has_failed("postcard")
            app.loader.forget("postcard")
            if not dialog.failed:
                app.loader.need("postcard")
        elif self._beneath and not isinstance(dialog, TaleDialog):
            beneath, self._beneath = self._beneath, None
            if dialog is None:
                app.dialogs.show(beneath)

    def _over_the_look_back(self, dialog: TaleDialog, **typed: str) -> None:
        current = self.app.dialogs.current
        self._beneath = current if isinstance(current, LookBack) else self._beneath
        self.app.dialogs.show(dialog, **typed)

    @action("album", "over")
    def turn_to(self, number: int) -> None:
        self._open_at = number

    @action("caption", *GAME_SCREENS)
    def caption(self, number: int) -> None:
        tale = self.session.game.round_numbered(number)
        self._over_the_look_back(Caption(number), text=tale.clue.text if tale and tale.clue else "")

    @action("keep-caption", *GAME_SCREENS)
    def keep_caption(self) -> None:
        dialog = self.app.dialogs.asking(Caption)
        self.session.play(Transcribe(dialog.number, dialog.typed["text"]))
        self.app.dialogs.answered()

    @action("postcard", *GAME_SCREENS)
    def postcard(self, number: int) -> None:
        self.app.loader.forget("postcard")
        self._over_the_look_back(Postcard(number))

    def made(self, dialog: Postcard, url: str, *, can_share: bool) -> None:
        dialog.url, dialog.can_share = url, can_share
