"""The set-up: who plays, in what order, by which rules and with which cards."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from halfsaid.engine.errors import RefusalError
from halfsaid.engine.modes import RULE_SETS
from halfsaid.engine.modes.score_keeper import stand_ins
from halfsaid.engine.rules import MOST_PLAYERS, Skill
from halfsaid.engine.state import Hare, Player
from halfsaid.table import link as links
from halfsaid.table.controls import Dialog, Feature, Link, SeatDialog, action, field
from halfsaid.table.features.hosted import DeckView, Presence
from halfsaid.table.features.kiosk import IDLE_AFTER
from halfsaid.table.form import BLANK_ROWS, GROUPS, Form, LastTable, form_for, name_problems
from halfsaid.table.library import Library
from halfsaid.table.storage.memory import LAST_TABLE, OPEN_FORM, Mix, OpenForm

if TYPE_CHECKING:
    from halfsaid.table.application import Application


class RowDialog(SeatDialog):
    screens = ("setup",)

    def stands(self, app: "Application") -> bool:
        return self.seat < len(app.setup.form.players)


class HareChoice(RowDialog):
    kind = "hare"


class SkillChoice(RowDialog):
    kind = "computer"


class CardChoice(Dialog):
    kind, screens = "mix-decks", ("setup",)


class PutAside(NamedTuple):
    id: str
    players: tuple[Player, ...]


class Home(NamedTuple):
    form: Form
    decks: Sequence[DeckView]
    cards: int
    obstacle: RefusalError | None = None
    name_problems: Mapping[int, RefusalError] = {}
    link_problems: Sequence[RefusalError] = ()
    starting: bool = False
    """Start has been tapped, and waits for a deck."""
    offline_ready: bool = False
    put_aside: PutAside | None = None
    mixes: Sequence[Mix] = ()
    everything: Presence = "away"

    @property
    def has_own_deck(self) -> bool:
        return any(view.ticked and view.deck.own for view in self.decks)

    @property
    def on_phones(self) -> bool:
        """Phones are wanted, and this game can be played from them."""
        return self.form.phones and self.form.mode.plays_from_phones and not self.has_own_deck


def ticked_decks(form: Form, library: Library) -> list[str]:
    """The decks to play with. A remembered one may be gone by now."""
    usual = [key for key, deck in library.decks.items() if not deck.optional]
    known = [key for key in form.decks or () if key in library.decks]
    hosted = [key for key in usual if not library.decks[key].own]
    return usual if form.decks is None else known if known or not form.decks else hosted


def cards_for(form: Form, library: Library) -> int:
    if not form.has_pictures:
        return form.cards_in_box or 0
    return library.count(ticked_decks(form, library))


class Setup(Feature):
    dialogs = (HareChoice, SkillChoice, CardChoice)

    def __init__(self, app: "Application") -> None:
        super().__init__(app)
        self.form = Form()
        self.name_problems: dict[int, RefusalError] = {}
        self.link_problems: list[RefusalError] = []
        self._link = ""
        self._starting: tuple[Player, ...] = ()

    @property
    def decks(self) -> list[str]:
        return ticked_decks(self.form, self.app.library)

    @property
    def about_to_deal(self) -> bool:
        """Start has been tapped, and waits for no more than the list of a deck's cards."""
        decks = self.app.library.decks
        return bool(self._starting) and not any(decks[key].optional for key in self.decks)

    def view(self) -> Home:
        app = self.app
        decks = app.hosted.views(self.decks)
        return Home(
            self.form,
            decks,
            cards_for(self.form, app.library),
            self.obstacle(),
            self.name_problems,
            self.link_problems,
            bool(self._starting),
            app.hosted.all_work_offline(self.decks),
            app.games.put_aside,
            app.house.mixes() if app.dialogs.current and not app.kiosk.locked else (),
            app.hosted.everything(),
        )

    def obstacle(self) -> RefusalError | None:
        form, library = self.form, self.app.library
        if obstacle := form.obstacle(cards_for(form, library)):
            return obstacle
        if not form.has_pictures:
            return None
        computers = form.rules.mode.own_seats or any(player.computer for player in form.players)
        undescribed = library.undescribed(self.decks) if computers else None
        return undescribed or self.app.hosted.trouble_with(self.decks)

    def wake(self, link: Link) -> None:
        app, kiosk = self.app, self.app.kiosk.on
        self._link = "&".join(f"{p}={link[p]}" for p in sorted(links.SETUP_PARAMETERS & {*link}))
        left = app.memory.recall(OPEN_FORM)
        gone = kiosk and app.device.now() - left.changed_at >= IDLE_AFTER
        resumed = bool(left.changed_at and left.form.players and left.kiosk == kiosk and not gone)
        self.form = left.form if resumed else self._usual_form()
        if self._link and not (resumed and left.link == self._link):
            self._fill_in(link)

    def _fill_in(self, link: Link) -> None:
        hosted = [key for key, deck in self.app.library.decks.items() if not deck.own]
        self.form, wrong, too_many = links.filled_in(self.form, link, hosted)
        self.link_problems = [links.nonsense(link, *wrong)] if wrong else []
        if too_many:
            self.link_problems.append(RefusalError("link-too-many", most=MOST_PLAYERS))
        if link.get("players", "").strip(", ") and not self.form.rules.mode.seats_are_groups:
            problems = name_problems(self.form.players).items()
            last_named = self.form.players.index(self.form.named[-1]) if self.form.named else 0
            self.name_problems = {seat: why for seat, why in problems if seat <= last_named}

    def _usual_form(self) -> Form:
        form = form_for(self.app.memory.recall(LAST_TABLE))
        # The next table must not see who played here last.
        return Form(decks=form.decks) if self.app.kiosk.on else form

    def start_over(self) -> None:
        self.form, self.name_problems, self.link_problems = self._usual_form(), {}, []
        self._starting = ()
        self.app.memory.forget(OPEN_FORM)

    def restore(self, last: LastTable) -> None:
        """From a backup, where nobody has been named here. A kiosk keeps no names."""
        ours = form_for(self.app.memory.recall(LAST_TABLE))
        if not (self.app.kiosk.on or ours.named or self.form.named):
            self.change(form_for(last))

    def change(self, form: Form) -> None:
        """The one way to change the form. It is kept at once, so that a reload loses nothing."""
        app, kiosk = self.app, self.app.kiosk
        self.form, self._starting = form, ()
        app.memory.remember(OPEN_FORM, OpenForm(form, self._link, kiosk.on, int(app.device.now())))
        if not kiosk.on:
            app.memory.remember(LAST_TABLE, form.as_last_table())
        elif not kiosk.locked:
            # Only the staff's choice of decks: no name may reach the next table.
            app.memory.remember(
                LAST_TABLE, app.memory.recall(LAST_TABLE)._replace(decks=form.decks)
            )

    def reseat(self, form: Form) -> None:
        """Messages belong to rows, so they must follow when rows move."""
        self.change(form)
        self.name_problems = name_problems(form.players) if self.name_problems else {}

    def _row(self, seat: int) -> Player:
        if seat not in range(len(self.form.players)):
            raise RefusalError("no-such-seat")
        return self.form.players[seat]

    @field("player", "setup")
    def name(self, seat: int, text: str) -> bool:
        if seat < len(self.form.players):
            self.change(self.form.with_player(seat, self._row(seat)._replace(name=text)))
        self.name_problems.pop(seat, None)
        return True

    @action("add-player", "setup")
    def add_player(self) -> None:
        self.change(self.form.with_another())
        self.app.pages.focus(f"player-{len(self.form.players) - 1}")

    @action("add-computer", "setup")
    def add_computer(self) -> None:
        """It takes the last seat that has no name, so that two people need no tap to remove it."""
        players = list(self.form.players)
        if blanks := [seat for seat, p in enumerate(players) if seat and not p.name.strip()]:
            del players[blanks[-1]]
        self.reseat(self.form._replace(players=tuple(players)).with_another("medium"))

    @action("groups", "setup")
    def number_groups(self) -> None:
        self.name_problems = {}
        self.change(self.form._replace(players=BLANK_ROWS[:GROUPS]))

    @action("skill", "setup")
    def skill(self, seat: int, skill: Skill) -> None:
        self.change(self.form.with_player(seat, self._row(seat)._replace(computer=skill)))
        self.app.dialogs.close()

    @action("remove-player", "setup")
    def remove_player(self, seat: int) -> None:
        gone = self._row(seat)
        if len(self.form.players) > 1:
            self.reseat(self.form.with_players([p for p in self.form.players if p is not gone]))
            self.app.dialogs.close()
            self.app.pages.focus("add-player")

    @action("move-up", "setup")
    def move_up(self, seat: int) -> None:
        if seat:
            mover, ahead = self._row(seat), self._row(seat - 1)
            self.reseat(self.form.with_player(seat - 1, mover).with_player(seat, ahead))
            self.app.dialogs.close()
            self.app.pages.focus(f"hare-of-{seat - 1}")

    @action("choose-hare", "setup")
    def choose_hare(self, seat: int, hare: Hare) -> None:
        mine = self._row(seat)
        others = (p._replace(hare=mine.hare) if p.hare == hare else p for p in self.form.players)
        self.change(
            self.form._replace(players=(*others,)).with_player(seat, mine._replace(hare=hare))
        )
        self.app.dialogs.close()

    def choose_preset(self, name: str) -> None:
        if name in RULE_SETS:
            self.name_problems, self.link_problems = {}, []
            self.change(self.form.with_preset(name))

    @field("rules", "setup")
    def preset(self, name: str) -> bool:
        self.choose_preset(name)
        return True

    @field("deck", "setup", "decks")
    def tick_deck(self, key: str, ticked: bool) -> bool:
        if key in self.app.hosted.offered():
            # Own decks that have not been loaded yet stay ticked.
            kept = self.form.decks if self.app.hosted.awaits_own(self.form.decks) else None
            others = [other for other in kept or self.decks if other != key]
            self.change(self.form._replace(decks=(*others, key) if ticked else (*others,)))
            self.app.hosted.fetch([key] * ticked, again=True)
        return True

    @field("unseen_first", "setup")
    def unseen_first(self, on: bool) -> bool:
        self.change(self.form._replace(unseen_first=on))
        return True

    @field("boxed", "setup")
    def keep_score(self, on: bool) -> bool:
        self.change(self.form._replace(boxed=on))
        return True

    @field("phones", "setup")
    def phones(self, on: bool) -> bool:
        self.change(self.form._replace(phones=on))
        return True

    @field("box_cards", "setup")
    def box_cards(self, text: str) -> bool:
        self.change(self.form._replace(box_cards=text))
        return True

    @action("start", "setup")
    def start(self, group_name: str) -> None:
        """`group_name` has a place for a {number}, and is in the page's language."""
        players = self.form.seated(group_name or "{number}")
        self.name_problems = name_problems(players)
        if self.name_problems:
            self.app.pages.focus(f"player-{min(self.name_problems)}")
        else:
            self.app.hosted.fetch(self.decks * self.form.has_pictures, again=True)
            self._starting = players

    def settle(self) -> None:
        app, form = self.app, self.form
        if app.place.screen != "setup":
            self._starting = ()
            return
        arrived = not form.has_pictures or app.hosted.fetch(self.decks)
        if not self._starting or (form.has_pictures and app.hosted.awaits_own(form.decks)):
            return
        if self.obstacle():
            self._starting = ()
            app.pages.focus("obstacle")
        elif arrived:
            self._deal(self._starting)

    def _deal(self, players: Sequence[Player]) -> None:
        app, form = self.app, self.form
        box = form.cards_in_box or 0
        cards = app.library.cards_of(self.decks) if form.has_pictures else stand_ins(box)
        fresh, phones = form.unseen_first, form.phones and self.view().on_phones
        app.sitting.begin(form.rules, players, cards, boxed=form.boxed, fresh=fresh, phones=phones)
        app.device.drop_link(links.SETUP_PARAMETERS)
        self._link, self.link_problems = "", []
        if app.kiosk.on:
            self.start_over()
        else:
            self.change(form._replace(decks=tuple(self.decks)) if form.has_pictures else form)
