"""JSON to typed values and back, worked out from the types themselves."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, Union, get_args, get_origin

T = TypeVar("T")
Convert = Callable[[Any], Any]

LARGEST_NUMBER = 1 << 53
HEX_DIGITS = frozenset("0123456789abcdef")


class MisreadError(ValueError):
    def __init__(self, place: str = "") -> None:
        super().__init__(place)
        self.place = place


class Allowance(NamedTuple):
    absent: frozenset[str] = frozenset()
    """Fields that take their defaults if they are missing."""
    wrong: bool = False
    """Any field that is wrong or missing takes its default, and a wrong entry is left out."""


STRICT, LENIENT = Allowance(), Allowance(wrong=True)


def read(shape: type[T], data: object, allowance: Allowance = STRICT) -> T:
    """Raises a `MisreadError` that says where the data is wrong. Unknown fields are passed over."""
    value: T = _reader(_hashable(shape), allowance)(data)
    return value


def plain(shape: type[T], value: T) -> Any:
    """The other way, ready for `json.dumps`."""
    write = _writer(_hashable(shape))
    return write(value) if write else value


def is_hex(text: object) -> bool:
    return isinstance(text, str) and len(text) == 16 and HEX_DIGITS.issuperset(text)


def _hashable(shape: object) -> Any:
    return shape


def _unless_none(shape: Any) -> Any:
    return next(option for option in get_args(shape) if option is not NoneType)


def _checked(is_right: Callable[[Any], object], convert: Convert | None = None) -> Convert:
    def check(data: object) -> object:
        if not is_right(data):
            raise MisreadError
        return convert(data) if convert else data

    return check


@cache
def _reader(shape: Any, allowance: Allowance) -> Convert:
    origin, parts = get_origin(shape), get_args(shape)
    if shape is int:
        return _checked(lambda data: type(data) is int and 0 <= data < LARGEST_NUMBER)
    if shape in (str, bool):
        return _checked(lambda data: type(data) is shape)
    if origin is Annotated:
        return _checked(is_hex, lambda text: int(text, 16))
    if origin is Literal:
        return _checked(lambda data: data in parts)
    if origin in (Union, UnionType):
        present = _reader(_unless_none(shape), allowance)
        return lambda data: None if data is None else present(data)
    if origin is tuple:
        item = _reader(parts[0], allowance)
        return _checked(
            lambda data: type(data) is list, lambda data: tuple(_each(item, data, allowance))
        )
    if origin is Mapping:
        key = _reader(str, allowance) if parts[0] is str else _checked(_is_seat, int)
        value = _reader(parts[1], allowance)
        return _checked(
            lambda data: type(data) is dict,
            lambda data: dict(_each(lambda p: (key(p[0]), value(p[1])), data.items(), allowance)),
        )
    return _checked(lambda data: type(data) is dict, _record_reader(shape, allowance))


def _is_seat(key: str) -> bool:
    return key.isdecimal() and len(key) < 6


def _each(convert: Convert, items: Iterable[object], allowance: Allowance) -> Iterable[Any]:
    if not allowance.wrong:
        return map(convert, items)
    sound = []
    for item in items:
        with suppress(MisreadError):
            sound.append(convert(item))
    return sound


def _record_reader(shape: Any, allowance: Allowance) -> Convert:
    readers = {name: _reader(kind, allowance) for name, kind in shape.__annotations__.items()}

    def read_record(data: dict[str, object]) -> object:
        found = {}
        for name, read_field in readers.items():
            try:
                if name in data:
                    found[name] = read_field(data[name])
                elif not (name in allowance.absent and name in shape._field_defaults):
                    raise MisreadError
            except MisreadError as error:
                if not (allowance.wrong and name in shape._field_defaults):
                    raise MisreadError(f"{name}.{error.place}".rstrip(".")) from None
        return shape(**found)

    return read_record


@cache
def _writer(shape: Any) -> Convert | None:
    """None where `json.dumps` can take the value as it is."""
    origin, parts = get_origin(shape), get_args(shape)
    if origin is Annotated:
        return "{:016x}".format
    if origin in (Union, UnionType):
        present = _writer(_unless_none(shape))
        return present and (lambda value: None if value is None else present(value))
    if origin is tuple:
        item = _writer(parts[0])
        return item and (lambda values: list(map(item, values)))
    if origin is Mapping:
        entry = _writer(parts[1])
        return entry and (lambda values: {key: entry(value) for key, value in values.items()})
    if not hasattr(shape, "_fields"):
        return None
    writers = [(name, _writer(kind)) for name, kind in shape.__annotations__.items()]
    return lambda record: {
        name: write(value) if write else value
        for (name, write), value in zip(writers, record, strict=True)
    }
