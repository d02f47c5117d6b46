"""One game at the table: which screen is up, and who holds the device."""

from collections.abc import Iterable

from halfsaid.engine import moves
from halfsaid.engine.play import apply, can_take_back
from halfsaid.engine.state import Game, Task
from halfsaid.engine.text import Clue
from halfsaid.table import tally as tallies
from halfsaid.table.phones import Pairing, Phones
from halfsaid.table.place import PRIVATE_SCREENS, Place, Purpose
from halfsaid.table.storage.saves import LAST_BEAT, Remark, Save, Visit, only_person
from halfsaid.table.tally import Tally


class Session:
    def __init__(self, save: Save) -> None:
        self.save = save
        # None of the rest is saved, which is why a reload lands on the curtain.
        self.holder: int | None = None
        self.countdown = 0
        self.clue = save.draft
        """As it is being typed. It goes into the save with the next write."""
        self._unheard = 0
        """The round in which the computers were left to guess at a clue that nobody typed."""
        self._open_tally()

    @property
    def game(self) -> Game:
        return self.save.game

    @property
    def phones(self) -> Phones:
        return self.save.phones

    @property
    def solo(self) -> bool:
        """One person plays and holds the device, so there is nobody to hide anything from."""
        return self.save.alone is not None and self.save.alone == only_person(self.game)

    @property
    def people_waiting(self) -> list[tuple[int, Task]]:
        return [turn for turn in self.game.waiting if not self.game.players[turn[0]].computer]

    @property
    def several_vote(self) -> bool:
        """If not, there are no votes to keep apart."""
        game = self.game
        voters = game.round.voters if game.round else ()
        return sum(not game.players[seat].computer for seat in voters) > 1

    def shows_vote(self, seat: int) -> bool:
        """Whether the seat votes in the open, after the countdown."""
        now = self.game.round
        return self.phones.has(seat) or bool(now and now.terms.show_of_hands and self.several_vote)

    @property
    def place(self) -> Place:
        save, phase = self.save, self.game.phase
        if save.visit:
            return self._behind_curtain(*save.visit)
        if save.tally and (save.tally.number <= len(save.game.tales) or not save.stage):
            return Place("tally")
        if save.stage:
            return Place(save.stage)
        if (unpaired := self.phones.next_to_scan(self.game)) is not None:
            return self._behind_curtain(unpaired, "pair")
        if phase == "over" or phase == "first" or phase == "nominate":
            return Place(phase)
        if phase == "reveal":
            return Place("gather")
        waiting = self.people_waiting
        for seat, task in waiting:
            if not (self.shows_vote(seat) if task == "vote" else self.phones.has(seat)):
                return self._behind_curtain(seat, task)
        if waiting and phase != "vote":
            return Place("collect")
        if waiting or phase == "record":
            return Place("countdown" if self.countdown else "spread")
        now = self.game.round
        unheard = now and now.clue and not now.clue.text and self._unheard != now.number
        return Place("transcribe" if unheard else "thinking")

    def _behind_curtain(self, seat: int, purpose: Purpose) -> Place:
        if purpose != "take-back" and purpose != "" and (self.holder == seat or self.solo):
            return Place(purpose, seat)
        return Place("handover", seat, purpose)

    @property
    def retaker(self) -> int | None:
        """Who may take back their move from the present screen."""
        mover, save = self.save.mover, self.save
        if mover is None or save.visit or self.holder is not None or self.countdown:
            return None
        if save.tally or self.game.players[mover].computer:
            return None
        return mover if can_take_back(self.game, mover) else None

    def stamp(self, now: int) -> None:
        """It is about to be written."""
        self.save = self.save._replace(
            revision=self.save.revision + 1, updated=now, draft=self.clue
        )

    def restamp(self, save: Save) -> None:
        """Another tab's write has made it take a new id or revision."""
        self.save = save

    def lift(self, seat: int) -> None:
        """The curtain goes up, and nobody may take back an earlier move."""
        self.holder = seat
        self.save = self.save._replace(mover=None, alone=only_person(self.game))

    def cover(self) -> None:
        """Drop the curtain, and keep whatever clue was being typed behind it."""
        self.holder = None
        self.save = self.save._replace(draft=self.clue)

    def hand_on(self) -> None:
        """The curtain stays up only for someone whose own turn comes straight next."""
        screen = self.place.screen
        stays = self.game.mode.holder_stays and screen in ("reveal", "board")
        if screen not in PRIVATE_SCREENS and not stays:
            self.holder = None

    def visit(self, visit: Visit | None) -> None:
        """Someone asks for the device out of turn, or is done with it."""
        place = self.place
        if not (visit and place.screen in PRIVATE_SCREENS and place.seat == visit.seat):
            self.cover()
        self.save, self.countdown = self.save._replace(visit=visit), 0

    def pair(self, seat: int, pairing: Pairing | None) -> None:
        self.save = self.save._replace(phones=self.phones.with_pairing(seat, pairing))

    def type_clue(self, clue: Clue) -> None:
        self.clue = clue

    def leave_unheard(self) -> None:
        self._unheard = len(self.game.tales) + 1

    def note_remarks(self, remarks: Iterable[Remark]) -> None:
        self.save = self.save._replace(remarks=(*self.save.remarks, *remarks))

    def count(self, number: int) -> None:
        self.countdown = number

    def go_to_beat(self, beat: int) -> None:
        self.save = self.save._replace(beat=beat)

    def move_on(self) -> None:
        """Leave a public screen for what follows it."""
        self.save = self.save._replace(stage="board" if self.save.stage == "reveal" else "")

    def put_tally(self, tally: Tally) -> None:
        """The open round's numbers wait while an earlier round's are up."""
        save, rounds = self.save, len(self.game.tales)
        parks = tally.number <= rounds and save.tally and save.tally.number > rounds
        self.save = save._replace(tally=tally, parked=save.tally if parks else save.parked)
        self.save, self.countdown = self.save._replace(mover=None), 0

    def end_correction(self, *, changed: bool) -> None:
        save = self.save
        assert save.tally
        if changed:
            last = save.tally.number == len(self.game.tales)
            save = save._replace(stage="reveal" if last else "board", beat=LAST_BEAT)
        self.save = save._replace(tally=save.parked, parked=None)
        self._open_tally()

    def play(self, move: moves.Move, *, mover: int | None = None) -> None:
        """Make a move, and bring up whichever public screen follows. `mover` may take it back."""
        before, save = self.game, self.save
        game = apply(before, move)
        taken_over = move.seat if isinstance(move, moves.Rename) and move.substitute else None
        if isinstance(move, moves.RosterMove):
            self.holder, self.countdown = None, 0
        # A clue is kept for whoever takes back its card, and for nobody else.
        if _telling(game) != _telling(before) or (game.round and game.round.teller == taken_over):
            self.clue = Clue()
        mover = save.mover if mover is None else None if self.solo else mover
        self.save = save._replace(
            game=game,
            visit=save.visit if isinstance(move, moves.Transcribe | moves.SetAside) else None,
            phones=save.phones.following(before, game, taken_over),
            draft=self.clue,
            mover=mover if mover in game.playing and mover != taken_over else None,
            alone=save.alone if taken_over != save.alone == only_person(game) else None,
            tally=None
            if isinstance(move, moves.Finish)
            else tallies.carried(save.tally, before, game),
            parked=tallies.carried(save.parked, before, game),
        )
        self._stage(before, move)
        self._open_tally()

    def _stage(self, before: Game, move: moves.Move) -> None:
        game, save = self.game, self.save
        had_spread, has_spread = (bool(g.round and g.round.spread) for g in (before, game))
        if len(game.tales) > len(before.tales):
            self.save = save._replace(stage="reveal", tally=None, beat=0)
        elif isinstance(move, moves.Finish) or (had_spread and not has_spread):
            self.save = save._replace(stage="")
        elif has_spread and not had_spread and game.phase == "vote" and self.several_vote:
            self.save = save._replace(stage="spread")

    def _open_tally(self) -> None:
        """With no spread to look at first, a round that is entered by numbers starts with them."""
        save, now = self.save, self.game.round
        if not save.tally and self.game.phase == "record" and now and not now.spread:
            self.save = save._replace(tally=tallies.opened_tally(self.game, now.number))


def _telling(game: Game) -> tuple[int, int] | None:
    return (game.round.number, game.round.teller) if game.round else None
