"""The shape of a table of rules. Each game fills in its own, from its data."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Line:
    #: The first cell heads the row.
    cells: Sequence[object]
    #: The id by which a result lights this row, such as "effects.wound".
    row: str = ""
    #: A second line under the cells, where there is no room for a column of sentences.
    detail: object = ""
    ruling: bool = False


@dataclass(frozen=True)
class Table:
    """Its title and column heads are worded in labels.toml, under `tables.<game>.<id>`."""

    lines: Sequence[Line]
    #: The chips that roll on it.
    chips: Sequence[object] = ()
