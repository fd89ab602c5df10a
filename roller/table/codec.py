"""Between the table's dataclasses and JSON. Reading checks every value against its type."""

import re
from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from roller.errors import InputError

_MOST = {"number": 10**12, "text": 2000, "items": 5000}
_SURROGATE = re.compile(r"[\ud800-\udfff]")

Reader = Callable[[Any], Any]


class MisfitError(Exception):
    """A value is not of its type. `args` is the path to it."""

    def as_input_error(self) -> InputError:
        return InputError("damaged", where=".".join(map(str, self.args)) or "—")


def encode(value: Any) -> Any:
    if isinstance(value, str | int | float | None):
        return value
    if isinstance(value, tuple | list):
        return [encode(item) for item in value]
    return {k: encode(v) for k, v in (value if isinstance(value, Mapping) else vars(value)).items()}


def decode(kind: Any, data: Any, *path: object) -> Any:
    return _inside(_reader(kind), data, *path)


@cache
def field_types(kind: Any) -> dict[str, Any]:
    return {field.name: field.type for field in fields(kind)}


def _inside(read: Reader, data: Any, *path: object) -> Any:
    try:
        return read(data)
    except MisfitError as error:
        raise MisfitError(*path, *error.args) from None


def _only(fits: Callable[[Any], object], make: Reader = lambda data: data) -> Reader:
    def read(data: Any) -> Any:
        if not fits(data):
            raise MisfitError
        return make(data)

    return read


def _is_text(data: Any) -> bool:
    return type(data) is str and len(data) <= _MOST["text"] and not _SURROGATE.search(data)


_PLAIN: dict[Any, Callable[[Any], object]] = {
    Any: lambda _: True,
    NoneType: lambda data: data is None,
    bool: lambda data: type(data) is bool,
    str: _is_text,
    int: lambda data: type(data) is int and abs(data) <= _MOST["number"],
    float: lambda data: type(data) in (int, float) and abs(data) <= _MOST["number"],
}


@cache
def _reader(kind: Any) -> Reader:
    origin, args = get_origin(kind), get_args(kind)
    if kind in _PLAIN:
        return _only(_PLAIN[kind])
    if origin is Annotated:
        return _only(lambda data: _PLAIN[args[0]](data) and data >= 0)
    if origin is Literal:
        return _only(lambda data: type(data) is str and data in args)
    if origin in (Union, UnionType):
        return _any_of([_reader(option) for option in args])
    inner = _reader(args[0] if origin is tuple else args[1]) if origin else _reader(Any)
    if origin is tuple:
        return _only(
            lambda data: type(data) is list and len(data) <= _MOST["items"],
            lambda data: tuple(_inside(inner, item, index) for index, item in enumerate(data)),
        )
    if not is_dataclass(kind):
        return _only(
            lambda data: type(data) is dict and all(map(_is_text, data)),
            lambda data: {key: _inside(inner, item, key) for key, item in data.items()},
        )
    return _record(kind)


def _record(kind: Any) -> Reader:
    readers = {name: _reader(one) for name, one in field_types(kind).items()}
    return _only(
        lambda data: type(data) is dict and data.keys() == readers.keys(),
        lambda data: kind(
            **{name: _inside(read, data[name], name) for name, read in readers.items()}
        ),
    )


def _any_of(readers: list[Reader]) -> Reader:
    def read(data: Any) -> Any:
        for reader in readers[:-1]:
            try:
                return reader(data)
            except MisfitError:
                continue
        return readers[-1](data)

    return read
