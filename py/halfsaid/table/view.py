"""All that the screens are given of the page."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from halfsaid.engine.errors import RefusalError
from halfsaid.table.controls import Dialog
from halfsaid.table.features.notices import Notice
from halfsaid.table.features.setup import Home
from halfsaid.table.frame import Frame, frame_of, pictures_ahead
from halfsaid.table.library import Library
from halfsaid.table.place import Place

if TYPE_CHECKING:
    from halfsaid.table.application import Application


class View(NamedTuple):
    place: Place
    main: object
    """A `Frame` during a game, and otherwise the view of whichever feature's page is up."""
    library: Library
    languages: tuple[str, ...]
    dialog: Dialog | None = None
    notices: Sequence[Notice] = ()
    refusal: RefusalError | None = None
    guarded: bool = False
    sound: bool = True
    beats: bool = True
    kiosk: bool = False
    locked: bool = False
    may_be_erased: bool = False
    pictures_ahead: tuple[str, ...] = ()

    @property
    def frame(self) -> Frame:
        assert isinstance(self.main, Frame)
        return self.main

    @property
    def home(self) -> Home:
        assert isinstance(self.main, Home)
        return self.main


def view_of(app: "Application") -> View:
    playing = app.sitting.current is not None
    return View(
        place=app.place,
        main=frame_of(app) if playing else app.pages.view(),
        library=app.library,
        languages=app.languages,
        dialog=app.dialogs.current,
        notices=app.messages.shown(),
        refusal=app.messages.refusal,
        guarded=bool(app.pages.guard),
        sound=app.preferences.sound,
        beats=app.preferences.beats,
        kiosk=app.kiosk.on,
        locked=app.kiosk.locked,
        may_be_erased=app.games.may_be_erased,
        pictures_ahead=pictures_ahead(app) if playing else app.phones.pictures,
    )
