"""What a game screen is given: views, and never the game itself."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from halfsaid.engine.errors import RefusalError
from halfsaid.engine.numbers import Cell
from halfsaid.engine.state import Cards, Seats
from halfsaid.engine.text import Clue
from halfsaid.engine.views import RoundView, SeatView, TableView, seat_view, table_view
from halfsaid.table.features.album import AlbumView
from halfsaid.table.features.sitting import NewPictures
from halfsaid.table.library import Library
from halfsaid.table.place import PRIVATE_SCREENS, Place
from halfsaid.table.session import Session
from halfsaid.table.storage.saves import Remark
from halfsaid.table.tally import Tally, cells, round_of, size_of_spread

if TYPE_CHECKING:
    from halfsaid.table.application import Application
    from halfsaid.table.features.collect import CollectView
    from halfsaid.table.features.pairing import CodeView


class TallyView(NamedTuple):
    tally: Tally
    cells: tuple[Cell, ...]
    spread: int
    teller: int
    problem: RefusalError | None = None


class Frame(NamedTuple):
    place: Place
    table: TableView
    library: Library
    guarded: bool
    solo: bool
    by_show_of_hands: bool
    """Everyone who is still awaited votes in the open."""
    retaker: int | None
    nominees: Seats
    countdown: int
    beat: int
    tally: TallyView | None
    remarks: Sequence[Remark]
    computers_failed: bool
    mine: SeatView | None = None
    """Only on a private screen, as are the next three."""
    chosen: Cards = ()
    clue: Clue = Clue()
    """As it is being typed."""
    clue_problem: RefusalError | None = None
    deciding: bool = False
    """The viewer is open on the chosen card, and has the button that plays it."""
    holder: int | None = None
    """Whose screen opens next without a curtain."""
    seconds_left: int = 0
    hopping: bool = False
    album: AlbumView = AlbumView()
    new_pictures: NewPictures | None = None
    visiting: bool = False
    """Someone has asked for the device out of turn."""
    phones: Seats = ()
    """Those who play from one."""
    code: "CodeView | None" = None
    collecting: "CollectView | None" = None

    @property
    def round(self) -> RoundView:
        assert self.table.round
        return self.table.round


def frame_of(app: "Application") -> Frame:
    session = app.sitting.session
    game, place = session.game, session.place
    screen = place.screen
    mine = seat_view(game, place.seat or 0) if screen in PRIVATE_SCREENS else None
    waiting = session.people_waiting
    frame = Frame(
        place=place,
        table=mine.table if mine else table_view(game),
        library=app.library,
        guarded=bool(app.pages.guard),
        solo=session.solo,
        by_show_of_hands=all(task == "vote" and session.shows_vote(s) for s, task in waiting),
        retaker=session.retaker,
        nominees=app.turns.nominees if screen == "nominate" else (),
        countdown=session.countdown,
        beat=app.reveal.beat,
        tally=_tally_view(session, app.messages.refusal),
        remarks=app.bots.remarks() if screen == "reveal" else (),
        computers_failed=app.bots.failed,
        mine=mine,
        chosen=app.turns.chosen if mine else (),
        deciding=app.viewer.deciding,
        hopping=app.reveal.hopping,
        album=app.album.view() if screen == "over" else AlbumView(),
        holder=session.holder,
        seconds_left=app.tally.seconds_left,
        new_pictures=app.sitting.new_pictures() if screen == "over" else None,
        visiting=bool(session.save.visit),
        phones=tuple(filter(session.phones.has, game.playing)),
        code=app.phones.code() if screen == "pair" else None,
        collecting=app.phones.collecting() if screen == "collect" else None,
    )
    if screen == "collect" and game.phase == "tell":
        called = frame.collecting and frame.collecting.called
        # An empty field is no mistake until a card has been called.
        trouble = app.turns.clue_problem if session.clue.text or called else None
        return frame._replace(clue=session.clue, clue_problem=trouble)
    if screen == "tell":
        return frame._replace(clue=session.clue, clue_problem=app.turns.clue_problem)
    return frame._replace(clue=Clue(app.bots.typed_clue)) if screen == "transcribe" else frame


def _tally_view(session: Session, problem: RefusalError | None) -> TallyView | None:
    game, tally = session.game, session.save.tally
    if tally is None:
        return None
    number = tally.number
    teller = round_of(game, number).teller
    return TallyView(tally, cells(game, number), size_of_spread(game, number), teller, problem)


def pictures_ahead(app: "Application") -> tuple[str, ...]:
    """What the next screen shows, sorted so that the order of requests tells nothing."""
    session = app.sitting.session
    (screen, seat, purpose), now = session.place, session.game.round
    cards: Cards = ()
    if screen == "handover" and seat is not None and purpose not in ("vote", "trap", "pair"):
        cards = seat_view(session.game, seat).hand
    elif session.solo and screen in ("first", "board"):
        cards = seat_view(session.game, session.save.alone or 0).hand
    if now and screen in ("handover", "gather", "board"):
        cards += now.spread
    return tuple(sorted(map(app.library.picture, cards)))
