"""Computers take their turns once no person is awaited, so they cause no handovers."""

from typing import TYPE_CHECKING, NamedTuple

from halfsaid.bots import Computers, character_of
from halfsaid.engine.chance import Chance
from halfsaid.engine.moves import Tell, Transcribe
from halfsaid.engine.views import seat_view
from halfsaid.table.controls import Feature, action
from halfsaid.table.place import Place
from halfsaid.table.storage.memory import CLUES_HEARD
from halfsaid.table.storage.saves import Remark

if TYPE_CHECKING:
    from halfsaid.table.application import Application

CLUES_REMEMBERED = 400
REMARKS_A_ROUND = 2
WORDINGS = 3
"""How many ways each character has to put each kind of remark."""


class Brief(NamedTuple):
    """What the computers must know for a game."""

    language: str
    decks: tuple[str, ...]


class ComputerPlayers(Feature):
    def __init__(self, app: "Application") -> None:
        super().__init__(app)
        self.wanted = Brief("", ())
        self.typed_clue = ""
        """What someone is typing of a clue that was spoken."""
        self._mind: Computers | None = None
        self._known: Brief | None = None

    def seat(self, mind: Computers | None, brief: Brief | None = None) -> None:
        """With no brief, it knows every language and deck."""
        self._mind, self._known = mind, brief

    @property
    def mind(self) -> Computers | None:
        """One that knows the decks plays on while another language is fetched."""
        return self._mind if not self._known or self._known.decks == self.wanted.decks else None

    @property
    def failed(self) -> bool:
        return self.app.loader.has_failed("computers")

    def settle(self) -> None:
        app, session = self.app, self.app.sitting.current
        if session and any(player.computer for player in session.game.players):
            wanted = Brief(app.device.language(), tuple(deck.key for deck in session.save.decks))
            outdated = self._known not in (None, wanted)
            if outdated and (wanted != self.wanted or not self.failed):
                app.loader.forget("computers")
            self.wanted = wanted
            app.loader.need("computers")
            self.take_turns()
            self.app.reveal.settle()
            if self.mind and session.place.screen == "reveal" and not self.remarks():
                self._remark(self.mind)

    def take_turns(self) -> None:
        session, memory = self.session, self.app.memory
        while (mind := self.mind) and session.place.screen == "thinking":
            game = session.game
            seat, task = game.waiting[0]
            # Nothing secret goes into the seed, and a reload leaves it the same.
            seed = Chance(int(session.save.id, 16) + (len(game.tales) << 16) + seat).next()
            heard = memory.recall(CLUES_HEARD) if task == "tell" else ()
            move = mind.move(seat_view(game, seat), game.players[seat].computer or "", seed, heard)
            session.play(move)
            if isinstance(move, Tell):
                memory.remember(CLUES_HEARD, (*heard, move.clue.text)[-CLUES_REMEMBERED:])

    def remarks(self) -> list[Remark]:
        """What they say of the last round."""
        save = self.session.save
        return [remark for remark in save.remarks if remark.number == len(save.game.tales)]

    def _remark(self, mind: Computers) -> None:
        """One that told says what it meant, and the voters take turns to say what they thought."""
        save = self.session.save
        game, said = save.game, list(save.remarks)
        tale, before = game.tales[-1], len(said)
        spoken = [remark.seat for remark in said]
        seats = [*[tale.teller] * bool(tale.told_card), *sorted(tale.votes, key=spoken.count)]
        for seat in (s for s in seats if game.players[s].computer and s not in tale.former):
            if len(said) - before == REMARKS_A_ROUND:
                break
            hunch = mind.hunch(tale, seat)
            words = hunch.kind, hunch.clue_word, hunch.card_word
            alike = [r for r in said if character_of(r.seat) == character_of(seat)]
            start = sum(r.kind == hunch.kind for r in alike)
            used = {r.wording for r in alike if (r.kind, r.clue_word, r.card_word) == words}
            wordings = ((start + n) % WORDINGS for n in range(WORDINGS))
            if (wording := next((w for w in wordings if w not in used), None)) is not None:
                said.append(Remark(tale.number, seat, *words, hunch.language, wording))
        self.session.note_remarks(said[before:])

    def arrived(self, before: Place, place: Place) -> None:
        if place.screen == "reveal":
            self.typed_clue = ""

    @action("wake-computers", "thinking")
    def wake_up(self) -> None:
        self.app.loader.retry("computers")

    def type_clue(self, text: str) -> None:
        self.typed_clue = text

    @action("transcribe", "transcribe")
    def transcribe(self) -> None:
        """With nothing typed, they are left to guess."""
        session = self.session
        if self.typed_clue.strip():
            session.play(Transcribe(len(session.game.tales) + 1, self.typed_clue))
        else:
            session.leave_unheard()
