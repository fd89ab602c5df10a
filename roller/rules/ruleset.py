"""A game's numbers as one immutable, validated value: the book, the switches, the house rules."""

import json
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction
from functools import cached_property, lru_cache
from importlib import import_module
from itertools import pairwise
from typing import Annotated, Any, ClassVar, Generic, Self, TypeVar

from roller import LANGUAGES, datafiles
from roller.errors import DataError, InputError, excerpt
from roller.locales import Words
from roller.rules import house, switches, values
from roller.rules.character import Character
from roller.rules.codec import MisfitError, decode


def _share(data: Any) -> Fraction:
    """`1/2`, or a decimal."""
    top, slash, bottom = data.partition("/") if isinstance(data, str) else (data, "", "")
    return Fraction(values.number(top, 0)) / (values.whole(bottom, 1) if slash else 1)


Share = Annotated[Fraction, _share]


class Origin(StrEnum):
    SOURCE = "source"
    RULING = "ruling"
    HOUSE = "house"


@dataclass(frozen=True, kw_only=True)
class Entry:
    """Some numbers of a game, marked with where they come from."""

    origin: Origin


@dataclass(frozen=True, kw_only=True)
class Row(Entry):
    id: Annotated[str, values.line]
    #: Of a group's own row. The book's rows are named in the locales.
    name: Annotated[str, values.line] = ""
    #: Forms open with this row, and it stands in for one that no longer exists.
    usual: bool = False


@dataclass(frozen=True, kw_only=True)
class Band(Row):
    """A row that a number selects. A missing end is open."""

    min: int | None = None
    max: int | None = None


R = TypeVar("R", bound=Row)
B = TypeVar("B", bound=Band)
T = TypeVar("T", bound="Ruleset")


class Rows(Generic[R]):
    """Rows in the book's order, found by id."""

    def __init__(self, rows: list[R]) -> None:
        self._rows = {row.id: row for row in rows}
        self.ids = tuple(self._rows)
        if not rows or len(self.ids) != len(rows):
            raise InputError("id-twice")
        self.first, self.last = rows[0], rows[-1]
        self.usual = next((row for row in rows if row.usual), self.first)

    def __getitem__(self, row_id: str) -> R:
        return self._rows[row_id]

    def __iter__(self) -> Iterator[R]:
        return iter(self._rows.values())


class Bands(Rows[B]):
    """Rows that cover a run of numbers, without a hole or an overlap."""

    def __init__(self, rows: list[B]) -> None:
        for row in rows:
            if row.min is not None and row.max is not None and row.min > row.max:
                raise InputError("backwards-row", row=row.id)
        rows = sorted(rows, key=lambda row: (row.min is not None, row.min))
        for low, high in pairwise(rows):
            if low.max is None or high.min != low.max + 1:
                raise InputError("hole-or-overlap", low=low.id, high=high.id)
        super().__init__(rows)

    def row_for(self, number: int) -> B:
        return next((row for row in self if row.max is None or number <= row.max), self.last)

    def after(self, row: B) -> B:
        """The next row down; the last one stays."""
        return self.last if row.max is None else self.row_for(row.max + 1)


@dataclass(frozen=True, kw_only=True)
class Ruleset:
    """Each game adds its entries and tables, in the shape of its rules.toml."""

    game: str
    switches: Mapping[str, str]
    #: The group's changes that it was made with, as JSON; blank for none.
    house: str = ""
    #: Each row or phrase that an earlier release called something else, by its old key.
    renamed: Mapping[str, str] = field(default_factory=dict)

    #: The shape of its characters.
    CHARACTER: ClassVar[type[Character]] = Character

    def under(self, chosen: Mapping[str, str], changes: object = None) -> Self:
        """The book with these switches and house rules. Others' switches are left out."""
        own = tuple(
            (name, chosen[name] if chosen.get(name) in positions else positions[0])
            for name, positions in switches.of_game(self.game).items()
        )
        schema: Any = type(self)
        made: Self = _made(schema, self.game, own, house.changes(changes, self.game))
        return made

    def switched(self, chosen: Mapping[str, str]) -> Self:
        return replace(self, switches=chosen)

    @cached_property
    def fingerprint(self) -> str:
        """Whatever is worked out ahead carries this, and is not used under another."""
        whole = json.dumps([datafiles.read(f"{self.game}/rules"), self.switches, self.house])
        return f"{zlib.crc32(whole.encode()):08x}"

    def current_id(self, table: str, saved: str) -> str:
        """What the row that was saved under this id is called now."""
        return self.renamed.get(f"{table}.{saved}", saved).removeprefix(f"{table}.")

    def character(self, data: object, role: str = "character") -> Any:
        """A sheet of this game, read from JSON; None if there is none."""
        if data is None:
            return None
        if isinstance(data, dict) and data.get("game", self.game) != self.game:
            raise InputError("other-game", field=role)
        try:
            return decode(self.CHARACTER, data, role)
        except MisfitError as error:
            raise error.as_input_error() from None

    def tables(self) -> dict[str, Rows[Any]]:
        return {name: rows for name, rows in vars(self).items() if isinstance(rows, Rows)}

    def stand_ins(self) -> dict[str, str]:
        """For phrases that a row may lack, the key to use instead."""
        return {}

    def words(self, language: str, *topics: str) -> Words:
        return Words(language, *topics, self.game, names=self._names, stand_ins=self._stand_ins)

    @cached_property
    def _names(self) -> dict[str, str]:
        return {
            f"{table}.{row.id}": row.name
            for table, rows in self.tables().items()
            for row in rows
            if row.name
        }

    @cached_property
    def _stand_ins(self) -> dict[str, str]:
        return {**self.stand_ins(), **self.renamed}


def load(game: str, schema: type[T]) -> T:
    """The game as its book has it. A fault is worded for whoever edits that file."""
    defaults = tuple((name, first) for name, (first, *_) in switches.of_game(game).items())
    shape: Any = schema
    try:
        rules: T = _made(shape, game, defaults, "")
    except InputError as error:
        details = ", ".join(f"{name} {excerpt(value)}" for name, value in error.details.items())
        raise DataError(f"{game}/rules.toml: {error.code}: {details}") from None
    for table, rows in rules.tables().items():
        for row_id in rows.ids:
            for language in LANGUAGES:
                rules.words(language).template(f"{table}.{row_id}")
    return rules


def book(game: str) -> Any:
    return import_module(f"roller.{game}.rules").RULES


@lru_cache(maxsize=16)
def _made(schema: Any, game: str, chosen: tuple[tuple[str, str], ...], changes: str) -> Any:
    data = house.laid_over(datafiles.read(f"{game}/rules"), changes)
    try:
        return decode(schema, {**data, "game": game, "switches": dict(chosen), "house": changes})
    except MisfitError as error:
        raise house.blamed(error, data, changes) from None
