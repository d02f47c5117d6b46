"""The game that this tab is playing: sitting down to it, saving it, and getting up."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from halfsaid.engine.dealing import new_game
from halfsaid.engine.errors import UnplayableError
from halfsaid.engine.moves import Finish
from halfsaid.engine.rules import Rules, check_playable, terms_for
from halfsaid.engine.state import Game, Player, Seats
from halfsaid.table.controls import Dialog, Feature, Link, action
from halfsaid.table.library import Deck, deck_key
from halfsaid.table.link import SETUP_PARAMETERS
from halfsaid.table.phones import Phones
from halfsaid.table.place import GAME_SCREENS
from halfsaid.table.session import Session
from halfsaid.table.storage.games import Unreadable
from halfsaid.table.storage.memory import ASIDE, CURRENT, TIMES_SEEN
from halfsaid.table.storage.saves import DeckName, Save, SaveError, only_person

if TYPE_CHECKING:
    from halfsaid.table.application import Application


class Menu(Dialog):
    kind, screens = "menu", GAME_SCREENS


class HowToPlay(Dialog):
    kind, screens = "rules", ("setup", *GAME_SCREENS)


class Finishing(Dialog):
    kind, screens, for_all = "finish", GAME_SCREENS, True

    def stands(self, app: "Application") -> bool:
        return not app.sitting.session.game.ending


class Opening(NamedTuple):
    """A game waits for its decks."""

    save: Save


class NewPictures(NamedTuple):
    deck: Deck
    unseen: int


def decks_in(save: Save) -> list[str]:
    cards = save.game.cards if save.game.mode.has_pictures else ()
    return sorted({deck_key(card) for card in cards})


class Sitting(Feature):
    dialogs = (Menu, HowToPlay, Finishing)

    def __init__(self, app: "Application") -> None:
        super().__init__(app)
        self.current: Session | None = None
        self._written: Save | None = None
        self._opening: Save | None = None

    def wake(self, link: Link) -> None:
        app, game_id = self.app, self.app.memory.adopt(CURRENT)
        if not game_id or app.saved.source(game_id) is None or app.phones.opens_pocket(link):
            return
        found, sets_up = app.saved.take(game_id), not SETUP_PARAMETERS.isdisjoint(link)
        if isinstance(found, Unreadable):
            wanted = not app.kiosk.on
        else:
            wanted = app.kiosk.lets_resume(found) and not (sets_up and found.game.ending)
        if not wanted:
            app.memory.forget(CURRENT)
            return
        self._open(found)
        if sets_up and isinstance(found, Save):
            app.messages.notify("link-waiting")

    def begin(
        self,
        rules: Rules,
        players: Sequence[Player],
        cards: Sequence[str],
        *,
        boxed: bool,
        fresh: bool,
        phones: bool = False,
    ) -> None:
        """With `fresh`, the cards that this device has seen least are dealt first."""
        app = self.app
        seen = app.memory.recall(TIMES_SEEN) if fresh else {}
        game = new_game(rules, players, cards, app.device.entropy(), boxed=boxed, times_seen=seen)
        save = Save(app.new_id(), 0, 0, game, kiosk=app.kiosk.on, alone=only_person(game))
        names = (DeckName(key, app.library.decks[key].name) for key in decks_in(save))
        app.kiosk.make_room()
        self._sit_down(save._replace(decks=tuple(names), phones=Phones(offered=phones)))
        self._written = None

    def open(self, game_id: str) -> None:
        """Take up a kept game. One that cannot be played is left as it is, with a notice."""
        if self.app.saved.source(game_id) is None:
            self.get_up()
            self.app.messages.notify("gone")
        else:
            self._open(self.app.saved.take(game_id))

    def _open(self, found: Save | Unreadable) -> None:
        if isinstance(found, Unreadable):
            self.get_up()
            self.app.messages.notify("unreadable", found.id, found.error)
            return
        self.current, self._opening = None, found
        self.app.hosted.fetch(decks_in(found), again=True)
        if self.app.loader.has_failed("decks"):
            self.app.loader.forget("decks")
        self.app.pages.go("opening", lambda: Opening(found))
        self.settle()

    def settle(self) -> None:
        app, save = self.app, self._opening
        if save is None or app.pages.screen != "opening":
            self._opening = None
            return
        keys = decks_in(save)
        failed = app.hosted.failed_part(keys, pictures=False)
        if not failed and (
            app.hosted.awaits_own(keys) or not app.hosted.fetch(keys, pictures=False)
        ):
            return
        missing = app.library.missing_decks(save.game.cards) if keys else []
        if not missing:
            self._sit_down(save)
            return
        self._put_aside(save)
        self.get_up()
        if failed or app.loader.has_failed("decks"):
            app.messages.notify("part-failed", failed or "decks")
        else:
            name = next((d.name for d in save.decks if d.key == missing[0]), missing[0])
            app.messages.notify("unreadable", save.id, SaveError("deck-missing", name=name))

    def _sit_down(self, save: Save) -> None:
        app = self.app
        app.pages.go("setup", app.setup.view)
        self.current, self._written, self._opening = Session(save), save, None
        app.dialogs.clear()
        app.memory.remember(CURRENT, save.id)

    def get_up(self) -> None:
        self.current = self._opening = None
        self.app.memory.forget(CURRENT)
        self.app.dialogs.clear()
        self.app.pages.home()

    def commit(self) -> None:
        """Save, if there is anything new."""
        app, session, before = self.app, self.current, self._written
        if session is None:
            return
        session.hand_on()
        if session.save != before:
            session.stamp(int(app.device.now()))
            self._written = session.save
            app.saved.put(session.save)
            if before and len(session.game.tales) > len(before.game.tales):
                self._note_seen(session.game)

    def _note_seen(self, game: Game) -> None:
        if game.mode.has_pictures:
            seen = self.app.memory.recall(TIMES_SEEN)
            again = {card: seen.get(card, 0) + 1 for card in game.tales[-1].spread}
            self.app.memory.remember(TIMES_SEEN, {**seen, **again})

    def catch_up(self) -> bool:
        """If another tab has played this game on, follow it. True if so."""
        app, session = self.app, self.current
        if session is None:
            return False
        save = app.saved.reconciled(session.save)
        if save is None:
            self.open(session.save.id)
            if self.current:
                app.messages.notify("caught-up")
        elif save is not session.save:
            session.restamp(save)
            self._written = save
            app.memory.remember(CURRENT, save.id)
        return save is None

    def _put_aside(self, save: Save) -> None:
        if not save.game.ending and not save.kiosk:
            self.app.memory.remember(ASIDE, save.id)

    @action("leave", *GAME_SCREENS)
    def leave(self) -> None:
        self.session.cover()
        self.commit()
        self._put_aside(self.session.save)
        self.get_up()
        self.app.preferences.forget_visitor()

    @action("finish", *GAME_SCREENS)
    def finish(self) -> None:
        self.app.dialogs.close()
        self.session.play(Finish())

    def new_pictures(self) -> NewPictures | None:
        """The deck with most cards that this device has not seen, if this game's have fewer."""
        app, save = self.app, self.session.save
        seen, used = app.memory.recall(TIMES_SEEN), decks_in(save)
        decks = app.library.decks
        unseen = {key: decks[key].size for key in app.hosted.offered() if not decks[key].personal}
        for card in seen:
            if deck_key(card) in unseen:
                unseen[deck_key(card)] -= 1
        left = sum(card not in seen for card in save.game.cards)
        best = max((key for key in unseen if key not in used), key=unseen.__getitem__, default="")
        return (
            NewPictures(decks[best], unseen[best]) if used and unseen.get(best, 0) > left else None
        )

    def _next_table(self) -> tuple[Rules, list[Player]]:
        """Whoever is sitting out plays again too, if the rules have room."""
        game = self.session.game
        present = (s for s in game.order if game.players[s].presence != "left")
        seats: Seats = tuple(seat for seat in present if seat not in game.mode.own_seats)
        try:
            check_playable(game.rules, len(seats), len(game.cards))
        except UnplayableError:
            seats = game.guests
        # A table that has outgrown a show of hands carries on with secret votes.
        rules = game.rules._replace(show_of_hands=terms_for(game.rules, len(seats)).show_of_hands)
        return rules, [game.players[seat] for seat in game.mode.seated_again(game, seats)]

    @action("rematch", "over")
    def rematch(self) -> None:
        game, phones = self.session.game, self.session.phones.wanted
        self.begin(*self._next_table(), game.cards, boxed=game.boxed, fresh=True, phones=phones)

    @action("rematch-with", "over")
    def rematch_with(self, deck: str) -> None:
        """By way of the set-up, which fetches the deck and says if it cannot."""
        (rules, players), setup = self._next_table(), self.app.setup
        rows = tuple(Player(player.name, player.hare, player.computer) for player in players)
        form = setup.form._replace(players=rows, phones=self.session.phones.wanted)
        self.get_up()
        form = form._replace(decks=(deck,), boxed=False, unseen_first=True)
        setup.change(form.with_rules(rules, form.mix_name if rules == setup.form.rules else ""))
        setup.start("")
