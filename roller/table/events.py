"""What happened, as data. Applying it reads no rule, so no later correction rewrites the past."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from roller.table.codec import MisfitError, decode, encode, field_types
from roller.table.state import Count, F, Fighter, S, Table

SCENE = 0


@dataclass(frozen=True)
class Change:
    """One field of a fighter or of the scene; with no `field`, a fighter who comes or goes."""

    who: Count
    field: str
    before: Any
    after: Any


@dataclass(frozen=True)
class Added:
    """A modifier, as it stood."""

    reason: str
    value: float
    applied: bool


@dataclass(frozen=True, kw_only=True)
class Line:
    """A sentence of the story, not yet in any language."""

    key: str
    values: Mapping[str, str | float]
    #: Placeholders whose values are keys in the locale themselves.
    terms: Mapping[str, str]
    modifiers: tuple[Added, ...] = ()
    #: It gives numbers of the referee's own fighters.
    secret: bool = False


@dataclass(frozen=True)
class Face:
    sides: Count
    face: Count
    kept: bool


@dataclass(frozen=True, kw_only=True)
class Event:
    #: Events with the same action are undone together.
    action: Count
    fight: Count
    round: Count
    command: str
    rolls: tuple[tuple[Face, ...], ...]
    typed: bool
    lines: tuple[Line, ...]
    changes: tuple[Change, ...]

    @property
    def size(self) -> int:
        return len(json.dumps(encode(self), ensure_ascii=False, separators=(",", ":")).encode())


def differences(who: int, before: object, after: object) -> Iterator[Change]:
    if before is None or after is None:
        yield Change(who, "", encode(before), encode(after))
        return
    for name, old in vars(before).items():
        if (new := getattr(after, name)) != old:
            yield Change(who, name, encode(old), encode(new))


def apply(table: Table[F, S], event: Event, fighter: type[Fighter]) -> Table[F, S]:
    return _shift(table, event, fighter, forward=True)


def revert(table: Table[F, S], event: Event, fighter: type[Fighter]) -> Table[F, S]:
    return _shift(table, event, fighter, forward=False)


def _shift(
    table: Table[F, S], event: Event, fighter: type[Fighter], *, forward: bool
) -> Table[F, S]:
    """Raises `MisfitError` unless the event follows on from this very state."""
    parts: dict[int, Any] = {SCENE: table.scene, **table.fighters}
    for change in event.changes if forward else reversed(event.changes):
        old, new = (change.before, change.after) if forward else (change.after, change.before)
        part: Any = parts.get(change.who)
        if change.field:
            kind = (
                field_types(part.__class__).get(change.field)
                if part and change.field != "id"
                else None
            )
            if kind is None or encode(getattr(part, change.field)) != old:
                raise MisfitError(change.field)
            parts[change.who] = replace(part, **{change.field: decode(kind, new, change.field)})
        elif change.who == SCENE or encode(part) != old or (part is None) == (new is None):
            raise MisfitError(change.who)
        elif new is None:
            del parts[change.who]
        elif (joined := decode(fighter, new, change.who)).id == change.who:
            parts = dict(sorted((parts | {change.who: joined}).items()))
        else:
            raise MisfitError(change.who)
    sign = 1 if forward else -1
    scene = parts.pop(SCENE)
    entries, size = table.entries + sign, table.size + sign * event.size
    return replace(table, scene=scene, fighters=parts, entries=entries, size=size)
