"""A group's changes to a game's numbers and rows, laid over the data of its rules.toml."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any

from roller import limits
from roller.errors import InputError, excerpt
from roller.rules import values
from roller.rules.codec import MisfitError, decode

#: What says which row or entry a thing is, and so cannot be changed.
_FIXED = ("id", "origin", "switches", "renamed")
_PLAIN = str | int | float | None


@dataclass(frozen=True, kw_only=True)
class House:
    game: str
    name: Annotated[str, values.line]
    #: By their paths in rules.toml, with a row named by its id: "shooting.point-blank.value".
    numbers: Mapping[str, Any] = field(default_factory=dict)
    #: The rows that are added to each table.
    rows: Mapping[str, tuple[Mapping[str, Any], ...]] = field(default_factory=dict)


def changes(given: object, game: str) -> str:
    """A request's house rules as text that is the same whenever they change the same."""
    if given is None:
        return ""
    try:
        rules: House = decode(House, given, "house")
    except MisfitError as error:
        raise error.as_input_error() from None
    if rules.game != game:
        raise InputError("other-game", field="house")
    added = [row for rows in rules.rows.values() for row in rows]
    if len(rules.numbers) + len(added) > limits.HOUSE_CHANGES:
        raise InputError("list-too-long", field="house", limit=limits.HOUSE_CHANGES)
    for entry in (rules.numbers, *added):
        for path, value in entry.items():
            if not isinstance(value, _PLAIN) or excerpt(value) == "…":
                raise InputError("not-a-number", field=path, value=excerpt(value))
    return json.dumps([rules.numbers, rules.rows], sort_keys=True) if rules.numbers or added else ""


def laid_over(book: dict[str, Any], changed: str) -> dict[str, Any]:
    if not changed:
        return book
    data: dict[str, Any] = json.loads(json.dumps(book))
    numbers, rows = json.loads(changed)
    for table, added in rows.items():
        if not isinstance(data.get(table), list):
            raise InputError("unknown-path", field=table)
        for row in added:
            if values.blank(row.get("name")):
                raise InputError("missing", field=f"{table}.{excerpt(row.get('id'))}.name")
            data[table].append({**row, "origin": "house"})
    for path, value in numbers.items():
        *outer, key = path.split(".")
        entry = _entry_at(data, outer)
        if entry is None or key in _FIXED:
            raise InputError("unknown-path", field=path)
        entry[key] = value
    return data


def _entry_at(data: dict[str, Any], path: list[str]) -> dict[str, Any] | None:
    found = data.get(path[0]) if path and path[0] not in _FIXED else None
    if isinstance(found, list) and len(path) == 2:
        return next((row for row in found if row.get("id") == path[1]), None)
    return found if isinstance(found, dict) and len(path) == 1 else None


def blamed(error: MisfitError, data: dict[str, Any], changed: str) -> InputError:
    """The fault, at the path of the change that most likely caused it."""
    parts = list(error.args)
    if len(parts) > 1 and isinstance(parts[1], int):
        parts[1] = data[parts[0]][parts[1]].get("id", parts[1])
    path, cause = ".".join(map(str, parts)), error.cause
    rows = [str(cause.details[name]) for name in ("row", "low", "high") if name in cause.details]
    numbers = json.loads(changed)[0] if changed else ()
    for prefix in (*(f"{path}.{row}." for row in rows), f"{path}."):
        if suspect := next((one for one in numbers if one.startswith(prefix)), None):
            path = suspect
            break
    code = "unknown-path" if cause.code == "unknown-argument" else cause.code
    return InputError(code, **{**cause.details, "field": path, "label": excerpt(path)})
