"""Turns a game's rules.toml into typed, validated, immutable values."""

from collections.abc import Iterator
from dataclasses import MISSING, dataclass, fields
from enum import StrEnum
from fractions import Fraction
from itertools import pairwise
from types import UnionType
from typing import Any, Generic, TypeVar, get_args, get_origin

from roller import LANGUAGES, datafiles
from roller.dice.notation import Notation, parse
from roller.errors import DataError, InputError
from roller.locales import Words


class Origin(StrEnum):
    SOURCE = "source"
    RULING = "ruling"


@dataclass(frozen=True, kw_only=True)
class Entry:
    """Some numbers of a game, marked with where they come from."""

    origin: Origin


@dataclass(frozen=True, kw_only=True)
class Row(Entry):
    id: str


@dataclass(frozen=True, kw_only=True)
class Adjustment(Row):
    value: int


@dataclass(frozen=True, kw_only=True)
class Band(Row):
    """A row that a number selects. A missing end is open."""

    min: int | None = None
    max: int | None = None


R = TypeVar("R", bound=Row)
B = TypeVar("B", bound=Band)
T = TypeVar("T")


class Rows(Generic[R]):
    """Rows in the book's order, found by id."""

    def __init__(self, rows: list[R]) -> None:
        self._rows = {row.id: row for row in rows}
        self.ids = tuple(self._rows)
        if not rows or len(self.ids) != len(rows):
            raise ValueError("needs at least one row, and no id twice")

    def __getitem__(self, row_id: str) -> R:
        return self._rows[row_id]

    def __iter__(self) -> Iterator[R]:
        return iter(self._rows.values())


class Bands(Rows[B]):
    """Rows that cover a run of numbers, without a hole or an overlap."""

    def __init__(self, rows: list[B]) -> None:
        super().__init__(rows)
        for row in rows:
            if row.min is not None and row.max is not None and row.min > row.max:
                raise ValueError(f"'{row.id}' ends before it starts")
        for low, high in pairwise(rows):
            if low.max is None or high.min != low.max + 1:
                raise ValueError(f"a hole or an overlap between '{low.id}' and '{high.id}'")
        self.first, self.last = rows[0], rows[-1]

    def row_for(self, number: int) -> B:
        return next((row for row in self if row.max is None or number <= row.max), self.last)

    def after(self, row: B) -> B:
        """The next row down; the last one stays."""
        return self.last if row.max is None else self.row_for(row.max + 1)


def load(game: str, schema: type[T]) -> T:
    """The game's rules. Its switches are read by `roller.switches`, without importing it."""
    data = {k: v for k, v in datafiles.read(f"{game}/rules").items() if k != "switches"}
    rules: T = _build(schema, data, f"{game}/rules.toml")
    for name, rows in vars(rules).items():
        for row_id in rows.ids if isinstance(rows, Rows) else ():
            for language in LANGUAGES:
                Words(language, game).template(f"{name}.{row_id}")
    return rules


def _build(kind: Any, data: Any, where: str) -> Any:
    container = get_origin(kind)
    try:
        if container is UnionType:
            return _build(get_args(kind)[0], data, where)
        if container is not None:
            row = get_args(kind)[0]
            return container([_build(row, one, f"{where}[{n}]") for n, one in enumerate(data)])
        if kind is Notation:
            return parse(data)
        if kind is Fraction or issubclass(kind, StrEnum):
            return kind(data)
        if kind in (int, str, bool):
            if type(data) is not kind:
                raise ValueError(f"expected {kind.__name__}, found {data!r}")
            return data
        return _build_entry(kind, dict(data), where)
    except (ValueError, TypeError, InputError) as error:
        raise DataError(f"{where}: {error}") from None


def _build_entry(kind: Any, data: dict[str, Any], where: str) -> Any:
    known = {field.name: field for field in fields(kind)}
    if unknown := sorted(data.keys() - known.keys()):
        raise ValueError(f"unknown key '{unknown[0]}'")
    for name, field in known.items():
        if name not in data and field.default is MISSING:
            raise ValueError(f"'{name}' is missing")
    return kind(**{k: _build(known[k].type, v, f"{where}.{k}") for k, v in data.items()})
