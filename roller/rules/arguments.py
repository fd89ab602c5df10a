"""Reads a JSON object into typed values, in the forms that people type."""

import math
import re
from collections.abc import Callable, Collection
from fractions import Fraction
from typing import TypeVar

from roller import limits
from roller.dice.notation import MINUSES, Notation, parse
from roller.errors import InputError, excerpt
from roller.rules.modifiers import Number

T = TypeVar("T")

_DECIMAL = re.compile(r"[+-]?(\d{1,20}\.?\d{0,20}|\.\d{1,20})")
_TYPED = str.maketrans({",": ".", **dict.fromkeys(MINUSES, "-")})
_SPACE_AFTER_SIGN = re.compile(r"^([+-])\s+")
_SEPARATORS = re.compile(r"[\s,;+]+")


class Arguments:
    """Each method takes one argument; `finish` refuses any that nobody asked for.

    Null and a blank string count as absent. An argument without a default is required.
    """

    def __init__(self, values: object, name: str = "args") -> None:
        if not isinstance(values, dict | None):
            raise InputError("not-an-object", field=name)
        self._values = values or {}
        self._asked: dict[str, None] = {}

    def given(self, name: str) -> object:
        """The value untouched, even if it is blank."""
        self._asked[name] = None
        return self._values.get(name)

    def raw(self, name: str) -> object:
        value = self.given(name)
        return None if isinstance(value, str) and not value.strip() else value

    def has(self, name: str) -> bool:
        return self.raw(name) is not None

    def finish(self) -> None:
        for name in self._values:
            if name not in self._asked:
                known = ", ".join(self._asked) or "—"
                raise InputError("unknown-argument", name=excerpt(name), known=known)

    def flag(self, name: str, default: bool = False) -> bool:
        value = self._or(name, default)
        if not isinstance(value, bool):
            raise InputError("not-a-flag", field=name)
        return value

    def number(
        self,
        name: str,
        default: Number | None = None,
        low: Number = -limits.NUMBER,
        high: Number = limits.NUMBER,
    ) -> Number:
        value = self._or(name, default)
        number = _number(value)
        if number is None:
            raise InputError("not-a-number", field=name, value=excerpt(value))
        if not low <= number <= high:
            raise InputError("out-of-range", field=name, low=low, high=high)
        return int(number) if number.denominator == 1 else number

    def integer(
        self,
        name: str,
        default: int | None = None,
        low: int = -limits.NUMBER,
        high: int = limits.NUMBER,
    ) -> int:
        number = self.number(name, default, low, high)
        if not isinstance(number, int):
            raise InputError("not-whole", field=name)
        return number

    def integers(self, name: str, low: int, high: int, most: int) -> tuple[int, ...]:
        """A list, or its numbers typed in a row: `3 5`, `3,5`, `3+5`."""
        value = self._or(name, None)
        if isinstance(value, str):
            value = [part for part in _SEPARATORS.split(value, most + 2) if part]
        elif isinstance(value, int):
            value = [value]
        items = _list(name, value, most)
        return tuple(Arguments({name: item}).integer(name, None, low, high) for item in items)

    def text(self, name: str, default: str | None = None, most: int = limits.NAME_LENGTH) -> str:
        """One line of a user's own text."""
        value = self._or(name, default)
        if not isinstance(value, str):
            raise InputError("not-text", field=name)
        if len(value.strip()) > most:
            raise InputError("text-too-long", field=name, limit=most)
        return " ".join(re.sub(r"[\x00-\x1f\x7f\ud800-\udfff]", " ", value).split())

    def choice(self, name: str, options: Collection[str], default: str | None = None) -> str:
        return _choice(name, self._or(name, default), options)

    def choices(self, name: str, options: Collection[str]) -> tuple[str, ...]:
        """Any of the options, each once and in the options' own order."""
        items = _list(name, self._or(name, ()), limits.FIGHTERS)
        chosen = {_choice(name, item, options) for item in items}
        return tuple(option for option in options if option in chosen)

    def notation(self, name: str, default: Notation | None = None) -> Notation:
        return self.parsed(name, parse, default)

    def parsed(self, name: str, parse: Callable[[str], T], default: T | None = None) -> T:
        value = self.raw(name)
        if value is None and default is not None:
            return default
        if isinstance(value, int) and not isinstance(value, bool):
            value = str(self.integer(name))
        if not isinstance(value, str | None):
            raise InputError("not-text", field=name)
        try:
            return parse(value or "")
        except InputError as error:
            raise error.at(name) from None

    def each(
        self, name: str, read: Callable[["Arguments"], T], most: int = limits.FIGHTERS
    ) -> tuple[T, ...]:
        """A list of at least one object. An error's field is a path: `fighters.0.agility`."""
        results = []
        for index, item in enumerate(_list(name, self._or(name, None), most)):
            inner = Arguments(item, name)
            try:
                results.append(read(inner))
                inner.finish()
            except InputError as error:
                path = ".".join(
                    filter(None, (f"{name}.{index}", str(error.details.get("field", ""))))
                )
                raise InputError(error.code, **{**error.details, "field": path}) from None
        if not results:
            raise InputError("missing", field=name)
        return tuple(results)

    def _or(self, name: str, default: object) -> object:
        value = self.raw(name)
        if value is None and default is None:
            raise InputError("missing", field=name)
        return default if value is None else value


def read_faces(value: object) -> tuple[int, ...] | None:
    """The faces of real dice, or None if the package is to roll its own."""
    if value is None:
        return None
    if isinstance(value, str) and not value.strip():
        return ()
    return Arguments({"dice": value}).integers(
        "dice", -limits.NUMBER, limits.NUMBER, 2 * limits.DICE
    )


def _number(value: object) -> Number | None:
    if isinstance(value, bool):
        return None
    if isinstance(value, int | Fraction):
        return value
    if isinstance(value, float):
        return Fraction(repr(value)) if math.isfinite(value) else None
    if isinstance(value, str):
        typed = _SPACE_AFTER_SIGN.sub(r"\1", value.strip().translate(_TYPED))
        return Fraction(typed) if _DECIMAL.fullmatch(typed) else None
    return None


def _list(name: str, value: object, most: int) -> Collection[object]:
    if not isinstance(value, list | tuple):
        raise InputError("not-a-list", field=name)
    if len(value) > most:
        raise InputError("list-too-long", field=name, limit=most)
    return value


def _choice(name: str, value: object, options: Collection[str]) -> str:
    if not isinstance(value, str) or value not in options:
        raise InputError(
            "unknown-choice", field=name, value=excerpt(value), known=", ".join(options)
        )
    return value
