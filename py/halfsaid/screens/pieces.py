"""Small parts that every screen uses: icons, hares, names and buttons."""

from collections.abc import Iterable
from functools import cache, lru_cache

import htpy as h
from markupsafe import Markup

from halfsaid.engine.errors import RefusalError
from halfsaid.engine.views import TableView
from halfsaid.screens.refusals import why
from halfsaid.screens.words import _, forget_on_change, later, listed
from halfsaid.table.controls import CLOSE, Dialog, Tap, opens
from halfsaid.table.features.pages import Pages
from halfsaid.table.features.sitting import Menu

LONG_NAME = 12

HARE_NAMES = {
    "sky": later("Blue hare with a drop"),
    "poppy": later("Red hare with a heart"),
    "butter": later("Yellow hare with a star"),
    "fern": later("Green hare with a leaf"),
    "violet": later("Violet hare with a moon"),
    "snow": later("White hare with a diamond"),
    "marigold": later("Orange hare with a sun"),
    "rose": later("Pink hare with a flower"),
    "lagoon": later("Turquoise hare with a fish"),
    "lime": later("Lime hare with a bolt"),
    "chestnut": later("Brown hare with a house"),
    "slate": later("Grey hare with a ring"),
}


def markup(*nodes: h.Node) -> Markup:
    return Markup(h.fragment[nodes])


@cache
def icon(name: str) -> Markup:
    return markup(h.svg(".icon", aria_hidden="true")[h.use(href=f"#i-{name}")])


@cache
def hare(colour: str) -> Markup:
    return markup(
        h.svg(".hare", data_hare=colour, aria_hidden="true")[h.use(href=f"#hare-{colour}")]
    )


def colour_of(table: TableView, seat: int) -> str:
    """Partners share one hare."""
    return table.players[table.players[seat].side].hare


def hare_of(table: TableView, seat: int) -> Markup:
    return hare(colour_of(table, seat))


@lru_cache(maxsize=64)
def typed(text: str, computer: bool = False) -> Markup:
    """Something a person typed. Isolated, so that right-to-left text cannot turn a sentence."""
    sign = h.span(".computer", role="img", aria_label=_("computer"))[icon("bot")]
    # The outer one may shrink, and the inner one then cuts what cannot break.
    long = _width(text) > LONG_NAME
    name = h.bdi(translate="no", data_long=long)[h.bdi[text] if long else text]
    return markup(sign if computer else None, name)


def name_of(table: TableView, seat: int) -> Markup:
    player = table.players[seat]
    return typed(player.name, bool(player.computer))


def _width(text: str) -> int:
    """Wide scripts and emoji count double."""
    return sum(2 if character > "\u2e7f" else 1 for character in text)


def name_length(table: TableView, seat: int) -> str:
    width = _width(table.players[seat].name)
    return "short" if width <= 3 else "medium" if width <= 8 else "long"


def names_of(table: TableView, seats: Iterable[int]) -> Markup:
    return listed([name_of(table, seat) for seat in seats])


def members(table: TableView, side: int) -> list[int]:
    return [seat for seat, player in enumerate(table.players) if player.side == side]


def side_name(table: TableView, side: int) -> Markup:
    return names_of(table, members(table, side))


def heading(*content: h.Node) -> h.Element:
    """A screen's title. The focus lands on it when the screen arrives."""
    return h.h1(tabindex="-1")[content]


def button(style: str, label: h.Node, tap: Tap, /, **attributes: h.Attribute) -> h.Element:
    given = {"data_action": tap.action, "data_value": tap.value or None, **attributes}
    return h.button(style, type="button", **given)[label]


def quiet(label: h.Node, tap: Tap, sign: str = "", /, **attributes: h.Attribute) -> h.Element:
    return button(".quiet", (sign and icon(sign), h.span[label]), tap, **attributes)


def strong(label: h.Node, tap: Tap) -> h.Element:
    """A dialog's main answer. Only a screen has a gold primary."""
    return button(".quiet.strong", label, tap)


def round_button(sign: str, label: str, tap: Tap, /, **attributes: h.Attribute) -> h.Element:
    return button(".round", icon(sign), tap, aria_label=label, **attributes)


def file_button(label: str, name: str, sign: str, **attributes: h.Attribute) -> h.Element:
    chooser = h.input(".sr-only", type="file", name=name, **attributes)
    return h.label(".quiet")[icon(sign), h.span[label], chooser]


def form(style: str, submit: Tap, **attributes: h.Attribute) -> h.Element:
    """Enter in one of its fields does as the tap would."""
    return h.form(style, data_submit=submit.action, data_value=submit.value or None, **attributes)


def text_field(label: str, key: str, dialog: Dialog, **attributes: h.Attribute) -> h.Element:
    return h.label(".field")[
        h.span[label],
        h.input(
            f"#field-{key}",
            name="dialog",
            data_value=key,
            value=dialog.typed.get(key, ""),
            dir="auto",
            autocomplete="off",
            **attributes,
        ),
    ]


def primary(
    label: h.Node, tap: Tap, *, guarded: bool, ready: bool = True, **more: h.Attribute
) -> h.Element:
    """The one button that moves the game on."""
    return button(
        ".primary",
        (h.span[label], icon("next")),
        tap,
        data_primary=True,
        disabled=guarded or not ready,
        data_unready=not ready,
        **more,
    )


@cache
def menu_button() -> Markup:
    return markup(h.div(".menu")[round_button("menu", _("Menu"), opens(Menu), id="menu")])


def problem(
    refusal: RefusalError | None, element_id: str = "problem", advice: str | None = None
) -> h.Node:
    if refusal is None:
        return None
    return h.p(".problem", id=element_id, role="alert", tabindex="-1")[
        icon("warn"), why(refusal), advice and f" {advice}"
    ]


def check(label: h.Node, name: str, on: bool, key: str = "") -> h.Element:
    box = h.input(type="checkbox", name=name, data_value=key, checked=on)
    return h.label(".check")[box, h.span[label]]


def sheet(title: h.Node, *content: h.Node, style: str = "") -> h.Element:
    """The inside of a dialog."""
    return h.div(".sheet.paper", data_style=style or None)[
        h.header[h.h2("#dialog-title", tabindex="-1")[title], round_button("x", _("Close"), CLOSE)],
        h.div(".body", tabindex="0", role="group", aria_labelledby="dialog-title")[content],
    ]


def confirmation(title: h.Node, text: h.Node, *answers: h.Node) -> h.Element:
    return sheet(title, h.p[text], h.div(".answers")[answers])


def page_header(name: str, *tools: h.Node) -> h.Element:
    back = quiet(_("Back"), Pages.home.tap(), "back")
    return h.header(".page-header")[back, h.h1("#page-title", tabindex="-1")[name], tools]


def title() -> h.Element:
    return heading(h.span(translate="no", lang="en")["Half", h.em["said"]])


def storage_warning() -> h.Element:
    words = _(
        "This browser may erase games and decks if you stay away for a week. To keep them, add "
        "Halfsaid to your home screen, and make a backup under Decks to restore there."
    )
    return h.p("#may-be-erased.hint.may-be-erased")[icon("warn"), words]


forget_on_change += [typed.cache_clear, menu_button.cache_clear]
