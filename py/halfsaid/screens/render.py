"""The whole page, from a view of it. Each module of screens is imported when it is first needed."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

import htpy as h

from halfsaid.screens.notices import notices
from halfsaid.screens.pieces import markup
from halfsaid.table.frame import Frame
from halfsaid.table.view import View, view_of

if TYPE_CHECKING:
    from halfsaid.table.application import Application


class Page(NamedTuple):
    main: str
    dialog: str
    notices: str
    announcement: str
    pictures_ahead: tuple[str, ...]
    """Pictures that the next screen needs, to be decoded meanwhile."""


def drawer(kind: type, name: str) -> Callable[[Any, View], Any]:
    """That function in the twin of the module that defines a dialog, or a page's view."""
    module = kind.__module__.replace(".features.", ".").replace(".table.", ".screens.")
    found: Callable[[Any, View], Any] = getattr(import_module(module), name.replace("-", "_"))
    return found


def render(app: "Application") -> Page:
    return page_of(view_of(app))


def page_of(view: View) -> Page:
    if isinstance(view.main, Frame):
        from halfsaid.screens.game import game_screen, in_our_words

        view = view._replace(main=in_our_words(view.main))
        main, said = game_screen(view.frame)
    else:
        main, said = page_main(view), ""
    dialog = view.dialog and drawer(type(view.dialog), f"{view.dialog.kind}_dialog")
    sheet = dialog(view.dialog, view) if dialog else None
    shown = notices(view.notices, locked=view.locked)
    return Page(_html(main), _html(sheet), _html(shown), said, view.pictures_ahead)


def page_main(view: View, *more: h.Node) -> h.Element:
    screen = view.place.screen
    layout, content = drawer(type(view.main), f"{screen}_page")(view.main, view)
    return h.main(class_=layout or None, data_screen=screen, data_guard=view.guarded)[content, more]


def _html(node: h.Node) -> str:
    return str(markup(node))
