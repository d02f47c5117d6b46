"""What features are made of: actions, fields and dialogs.

A control carries a name and a string through the DOM. Here it is made from typed values, and read
back into them by the annotations of the method that it calls.
"""

from collections.abc import Callable, Mapping
from types import MethodType, NoneType
from typing import (
    TYPE_CHECKING,
    Any,
    ClassVar,
    Concatenate,
    Generic,
    Literal,
    NamedTuple,
    ParamSpec,
    Self,
    get_args,
    get_origin,
    overload,
)

from halfsaid.table.place import Place, Screen

if TYPE_CHECKING:
    from halfsaid.table.application import Application
    from halfsaid.table.session import Session

P = ParamSpec("P")
Link = Mapping[str, str]


class Tap(NamedTuple):
    action: str
    value: str = ""


def _payload(values: tuple[object, ...]) -> str:
    spelt = {None: "", True: "on", False: "off"}
    return ":".join(spelt[v] if v is None or isinstance(v, bool) else str(v) for v in values)


def _parsed(kind: Any, text: str) -> object:
    if get_origin(kind) is Literal:
        return get_args(kind)[get_args(kind).index(text)]
    if NoneType in get_args(kind):
        return _parsed(get_args(kind)[0], text) if text else None
    return text == "on" if kind is bool else kind(text)


def _kinds(function: Callable[..., object]) -> list[Any]:
    return [kind for name, kind in function.__annotations__.items() if name != "return"]


def arguments(function: Callable[..., object], payload: str) -> list[object]:
    """Only the last may hold a colon."""
    kinds = _kinds(function)
    texts = payload.split(":", len(kinds) - 1)
    return [_parsed(kind, text) for kind, text in zip(kinds, texts, strict=False)]


class Action(Generic[P]):
    """A feature's method that a control or a timer can call."""

    def __init__(
        self,
        name: str,
        method: Callable[Concatenate[Any, P], None],
        screens: tuple[Screen, ...],
        staff: bool,
        automatic: bool,
    ) -> None:
        self.name, self.method = name, method
        self.screens = screens
        """Where it applies; empty for anywhere. A tap that comes late finds another screen."""
        self.staff = staff
        """In a kiosk it needs the PIN."""
        self.automatic = automatic
        """It comes from a timer or the browser, or is too harmless to guard."""

    def tap(self, *values: P.args, **_named: P.kwargs) -> Tap:
        return Tap(self.name, _payload(values))

    @overload
    def __get__(self, feature: None, owner: type) -> Self: ...
    @overload
    def __get__(self, feature: "Feature", owner: type) -> Callable[P, None]: ...
    def __get__(self, feature: "Feature | None", owner: type) -> Self | Callable[P, None]:
        return self if feature is None else MethodType(self.method, feature)


def action(
    name: str, *screens: Screen, staff: bool = False, automatic: bool = False
) -> Callable[[Callable[Concatenate[Any, P], None]], Action[P]]:
    return lambda method: Action(name, method, screens, staff, automatic)


class Field(NamedTuple):
    """A method that gets an input's key, if it asks for one, and its text. True redraws."""

    name: str
    method: Callable[..., bool]
    screens: tuple[Screen, ...]

    def enter(self, feature: "Feature", key: str, text: str) -> bool:
        kinds = _kinds(self.method)
        return self.method(feature, *map(_parsed, kinds, (key, text)[-len(kinds) :]))


def field(name: str, *screens: Screen) -> Callable[[Callable[..., bool]], Field]:
    return lambda method: Field(name, method, screens)


class Dialog:
    """`<kind>_dialog` draws it, in the module of `screens` that is named as its feature is."""

    kind: ClassVar[str]
    screens: ClassVar[tuple[Screen, ...]] = ()
    """Where it can stand; empty for anywhere."""
    staff: ClassVar[bool] = False
    for_all: ClassVar[bool] = False
    """The whole table will look at it, so the curtain drops."""
    forgets: ClassVar[bool] = False
    """What was typed in it does not come back when it is opened again."""

    def __init__(self) -> None:
        self.typed: dict[str, str] = {}

    @property
    def key(self) -> tuple[object, ...]:
        """Equal for two dialogs that ask the same question."""
        return (self.kind,)

    def stands(self, app: "Application") -> bool:
        """Whether what it is about is still there."""
        return True


class SeatDialog(Dialog):
    def __init__(self, seat: int) -> None:
        super().__init__()
        self.seat = seat

    @property
    def key(self) -> tuple[object, ...]:
        return self.kind, self.seat


def opens(dialog: Callable[P, Dialog], *values: P.args, **_named: P.kwargs) -> Tap:
    """For a dialog that its feature lists among its `dialogs`."""
    return Tap("dialog", _payload((dialog.kind, *values)))  # type: ignore[attr-defined]


CLOSE = Tap("close")
# The browser layer answers these by itself.
RETRY_PICTURES = Tap("retry-pictures")
SHARE_POSTCARD = Tap("share-postcard")


class Feature:
    """It alone writes its attributes. Other features ask it, through its methods."""

    dialogs: ClassVar[tuple[type[Dialog], ...]] = ()
    """Those that a control may open directly."""

    def __init__(self, app: "Application") -> None:
        self.app = app

    @property
    def session(self) -> "Session":
        session = self.app.sitting.current
        assert session, "this action needs a game"
        return session

    def wake(self, link: Link) -> None:
        """The page has been opened, with these parameters in its address."""

    def settle(self) -> None:
        """An action is over: do whatever follows from it."""

    def arrived(self, before: Place, place: Place) -> None:
        """Another screen has come up."""
